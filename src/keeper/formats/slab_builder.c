/* Each subtile of a slab chooses a kind, a style and a shape, which name a piece, and takes its own column of that. */
#include "keeper/formats/slab_builder.h"

enum { STYLE_PLAIN, STYLE_BY_LAVA, STYLE_BY_WATER };
enum { SHAPE_INNER_CORNER = 8, SHAPE_ENCLOSED = -1, OFF_MAP = -1 };

typedef struct {
    int kind, style, shape;
    bool decorated; /* the middle of a room's wall */
} Choice;

/* A slab being built. */
typedef struct {
    const SlabGrid *grid;
    int x, y, kind, owner;
    Choice choices[SLAB_SUBTILES];
} Site;

/* North, east, south, west. `corner` is the subtile between a side and the next. */
static const struct {
    int dx, dy;
    int subtiles[SLAB_SIDE];
    int corner;
} sides[] = {
    {0, -1, {0, 1, 2}, 2},
    {1, 0, {2, 5, 8}, 8},
    {0, 1, {6, 7, 8}, 6},
    {-1, 0, {0, 3, 6}, 0},
};

enum { SIDE_COUNT = COUNT_OF(sides) };

/* Each subtile's shape, by which sides are foreign: 8 north, 4 east, 2 south, 1 west. */
static const char shapes_by_sides[16][SLAB_SUBTILES + 1] = {
    "000331222" /* a room floor with only a foreign corner */,
    "111111111",
    "000000000",
    "444444444",
    "333333333",
    "113113113",
    "777777777",
    "447487487",
    "222222222",
    "555555555",
    "222222000",
    "555885444",
    "666666666",
    "586586556",
    "666688777",
    "888888888",
};

/* A cube in either range becomes the one for the slab's owner. */
static const struct {
    uint16_t first, last, also;
    uint16_t by_owner[OWNER_COUNT];
} owner_cubes[] = {
    {67, 71, 67, {67, 68, 69, 70, 71, 4}},           {160, 160, 160, {160, 410, 413, 416, 419, 77}},
    {161, 161, 161, {161, 411, 414, 417, 420, 77}},  {162, 162, 162, {162, 412, 415, 418, 421, 77}},
    {192, 199, 192, {192, 193, 194, 195, 199, 198}}, {422, 426, 382, {382, 422, 423, 424, 426, 425}},
    {393, 393, 393, {393, 427, 428, 429, 431, 430}},
};

int slab_grid_kind(const SlabGrid *grid, int x, int y) {
    return x >= 0 && y >= 0 && x < grid->width && y < grid->height ? grid->kinds[y * grid->width + x] : OFF_MAP;
}

static int kind_beside(const Site *site, int dx, int dy) {
    return slab_grid_kind(site->grid, site->x + dx, site->y + dy);
}

/* Slabs of one group join without an edge. A group is named by one of its kinds. */
static int group_of(int kind) {
    if (kind >= SLAB_ENTRANCE && kind < SLAB_DOOR_WOOD)
        return kind - kind % 2;
    if (slab_is_door(kind))
        return SLAB_CLAIMED;
    if (kind == SLAB_BRIDGE || kind == SLAB_GUARD_POST)
        return SLAB_PATH;
    return slab_is_solid(kind) ? SLAB_ROCK : kind;
}

static bool is_foreign(const Site *site, int dx, int dy) {
    int kind = kind_beside(site, dx, dy);
    if (kind == OFF_MAP || group_of(kind) != group_of(site->kind))
        return true;
    int owner = site->grid->owners[(site->y + dy) * site->grid->width + site->x + dx];
    return owner != site->owner && owner != OWNER_NEUTRAL;
}

static bool has_foreign_corner(const Site *site) {
    return is_foreign(site, -1, -1) || is_foreign(site, 1, -1) || is_foreign(site, -1, 1) || is_foreign(site, 1, 1);
}

static void choose_shapes(Site *site) {
    int foreign = 0;
    for (int side = 0; side < SIDE_COUNT; side++)
        foreign = foreign * 2 + is_foreign(site, sides[side].dx, sides[side].dy);
    bool enclosed = foreign == 0 && !(slab_is_room_floor(site->kind) && has_foreign_corner(site));
    for (int i = 0; i < SLAB_SUBTILES; i++)
        site->choices[i] =
            (Choice){.kind = site->kind, .shape = enclosed ? SHAPE_ENCLOSED : shapes_by_sides[foreign][i] - '0'};
}

static void choose_styles(Site *site) {
    for (int side = 0; side < SIDE_COUNT; side++) {
        int kind = kind_beside(site, sides[side].dx, sides[side].dy);
        if (!slab_is_liquid(kind))
            continue;
        int style = kind == SLAB_LAVA ? STYLE_BY_LAVA : STYLE_BY_WATER;
        for (int i = 0; i < SLAB_SIDE; i++) {
            Choice *choice = &site->choices[sides[side].subtiles[i]];
            choice->style = MAX(choice->style, style);
        }
    }
}

static void choose_room_walls(Site *site) {
    for (int side = 0; side < SIDE_COUNT; side++) {
        int dx = sides[side].dx;
        int dy = sides[side].dy;
        int room = kind_beside(site, dx, dy);
        if (!slab_is_room_floor(room))
            continue;
        bool middle = kind_beside(site, dx + dy, dy + dx) == room && kind_beside(site, dx - dy, dy - dx) == room;
        for (int i = 0; i < SLAB_SIDE; i++) {
            Choice *choice = &site->choices[sides[side].subtiles[i]];
            choice->kind = room + 1;
            choice->decorated |= middle;
        }
    }
}

/* A torch slab could carry one on each side; all but one side turn plain. */
static void choose_torch(Site *site) {
    static const int plain_subtiles[2][2][3] = {{{3, 5, 7}, {3, 5, 1}}, {{1, 7, 5}, {1, 7, 3}}};
    TorchAxis axis = slab_torch_axis(site->grid, site->x, site->y);
    if (axis == TORCH_NONE)
        return;
    const int *plain = plain_subtiles[axis == TORCH_EAST_WEST][(site->x + site->y) % 2];
    for (int i = 0; i < 3; i++)
        site->choices[plain[i]].kind = site->kind == SLAB_EARTH_TORCH ? SLAB_EARTH : SLAB_WALL_DAMAGED;
}

static void choose_inner_corners(Site *site) {
    for (int side = 0; side < SIDE_COUNT; side++) {
        int next = (side + 1) % SIDE_COUNT;
        int diagonal = kind_beside(site, sides[side].dx + sides[next].dx, sides[side].dy + sides[next].dy);
        if (slab_is_wall(kind_beside(site, sides[side].dx, sides[side].dy)) &&
            slab_is_wall(kind_beside(site, sides[next].dx, sides[next].dy)) && !slab_is_solid(diagonal) &&
            diagonal != SLAB_PATH) {
            Choice *choice = &site->choices[sides[side].corner];
            *choice = (Choice){SLAB_WALL_TWINS, choice->style, SHAPE_INNER_CORNER, false};
        }
    }
}

static int piece_of(const Choice *choice) {
    int first = choice->kind * SLAB_PIECES_A_KIND;
    if (choice->shape == SHAPE_ENCLOSED)
        return first + SLAB_PIECE_ENCLOSED;
    return first + MIN(choice->style + choice->decorated, STYLE_BY_WATER) * SLAB_SHAPE_COUNT + choice->shape;
}

static void choose_pieces(Site *site, int door_frame, uint16_t pieces[SLAB_SUBTILES]) {
    if (site->kind >= SLAB_DOOR_WOOD) {
        int frame = slab_is_door(site->kind) ? CLAMP(door_frame, 0, DOOR_FRAME_OPEN) : 0;
        for (int i = 0; i < SLAB_SUBTILES; i++)
            pieces[i] = (uint16_t)(SLAB_FRAMED_BASE + SLAB_FRAME_COUNT * site->kind + frame);
        return;
    }
    choose_shapes(site);
    choose_styles(site);
    if (slab_is_wall(site->kind))
        choose_room_walls(site);
    if (site->kind == SLAB_EARTH_TORCH || site->kind == SLAB_WALL_TORCH)
        choose_torch(site);
    if (slab_is_wall(site->kind))
        choose_inner_corners(site);
    for (int i = 0; i < SLAB_SUBTILES; i++)
        pieces[i] = (uint16_t)piece_of(&site->choices[i]);
}

static uint16_t owners_cube(uint16_t cube, int owner) {
    if (cube < owner_cubes[0].first)
        return cube;
    for (size_t i = 0; i < COUNT_OF(owner_cubes); i++)
        if ((cube >= owner_cubes[i].first && cube <= owner_cubes[i].last) || cube == owner_cubes[i].also)
            return owner_cubes[i].by_owner[owner];
    return cube;
}

void slab_build(const SlabSet *set, const SlabGrid *grid, int x, int y, int door_frame, BuiltSlab *out) {
    int at = y * grid->width + x;
    Site site = {.grid = grid, .x = x, .y = y, .kind = grid->kinds[at], .owner = grid->owners[at]};
    choose_pieces(&site, door_frame, out->pieces);
    for (int i = 0; i < SLAB_SUBTILES; i++) {
        Column *column = &out->columns[i];
        *column = set->columns[set->pieces[out->pieces[i]][i]];
        for (int height = 0; height < COLUMN_CUBES; height++)
            column->cubes[height] = owners_cube(column->cubes[height], site.owner);
    }
}
