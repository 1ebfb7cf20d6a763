#include "keeper/view/scene/voxels.h"

#include "base/vector.h"

#include <string.h>

enum { FOG_PIECE = SLAB_EARTH * SLAB_PIECES_A_KIND + SLAB_PIECE_ENCLOSED, LAMP_CUBE = 3, HIGHEST_STEP = 3 };

static size_t slab_count(const Voxels *voxels) {
    return (size_t)voxels->width * (size_t)voxels->height;
}

static size_t subtile_index(const Voxels *voxels, int x, int y) {
    return (size_t)y * (size_t)voxels->width * SLAB_SIDE + (size_t)x;
}

static void mark_unbuilt(Voxels *voxels, int slab) {
    if (!voxels->unbuilt[slab])
        ARRAY_PUSH(&voxels->unbuilt_slabs, slab);
    voxels->unbuilt[slab] = true;
}

static void mark_all_stale(Voxels *voxels) {
    memset(voxels->stale_chunks, true, (size_t)voxels->chunks_across * (size_t)voxels->chunks_down);
    voxels->revision++;
}

/* A slab's neighbours draw the faces and corners that they share with it. */
static void mark_stale_around(Voxels *voxels, int slab) {
    int x = slab % voxels->width;
    int y = slab / voxels->width;
    int last_column = MIN(x + 1, voxels->width - 1) / CHUNK_SLABS;
    int last_row = MIN(y + 1, voxels->height - 1) / CHUNK_SLABS;
    for (int row = MAX(y - 1, 0) / CHUNK_SLABS; row <= last_row; row++)
        for (int column = MAX(x - 1, 0) / CHUNK_SLABS; column <= last_column; column++)
            voxels->stale_chunks[row * voxels->chunks_across + column] = true;
    voxels->revision++;
}

static void find_what_blocks_light(Voxels *voxels, int slab) {
    for (int subtile = 0; subtile < SLAB_SUBTILES; subtile++) {
        int x = slab % voxels->width * SLAB_SIDE + subtile % SLAB_SIDE;
        int y = slab / voxels->width * SLAB_SIDE + subtile / SLAB_SIDE;
        size_t at = subtile_index(voxels, x, y);
        voxels->blocks_light[at] = !voxels->looks[slab].seen || voxels->columns[at].cubes[LAMP_CUBE];
    }
}

static void build_columns(Voxels *voxels, int slab) {
    SlabGrid grid = voxels_grid(voxels);
    int slab_x = slab % voxels->width;
    int slab_y = slab / voxels->width;
    BuiltSlab built;
    slab_build(voxels->set, &grid, slab_x, slab_y, voxels->looks[slab].door_frame, &built);
    for (int subtile = 0; subtile < SLAB_SUBTILES; subtile++) {
        int x = slab_x * SLAB_SIDE + subtile % SLAB_SIDE;
        int y = slab_y * SLAB_SIDE + subtile / SLAB_SIDE;
        voxels->columns[subtile_index(voxels, x, y)] = built.columns[subtile];
        voxels->wobbles[subtile_index(voxels, x, y)] = (uint8_t)slab_wobble(&grid, x, y);
    }
    find_what_blocks_light(voxels, slab);
    mark_stale_around(voxels, slab);
}

static void take_level(Voxels *voxels, const Level *level) {
    size_t slabs = slab_count(voxels);
    memcpy(voxels->kinds, level->slabs, slabs);
    memcpy(voxels->owners, level->owners, slabs);
    for (size_t slab = 0; slab < slabs; slab++)
        voxels->looks[slab] = (SlabLook){.kind = level->slabs[slab], .owner = level->owners[slab]};
    if (level->columns)
        memcpy(voxels->columns, level->columns, slabs * SLAB_SUBTILES * sizeof(Column));
    SlabGrid grid = voxels_grid(voxels);
    for (int y = 0; y < voxels->height * SLAB_SIDE; y++) {
        for (int x = 0; x < voxels->width * SLAB_SIDE; x++) {
            size_t at = subtile_index(voxels, x, y);
            voxels->wobbles[at] = level->wobbles ? level->wobbles[at] : (uint8_t)slab_wobble(&grid, x, y);
        }
    }
}

void voxels_init(Voxels *voxels, const SlabSet *set, int width, int height, const Level *level) {
    *voxels = (Voxels){.set = set, .width = width, .height = height};
    size_t slabs = slab_count(voxels);
    voxels->looks = NEW_ARRAY(SlabLook, slabs);
    voxels->kinds = NEW_ARRAY(uint8_t, slabs);
    voxels->owners = NEW_ARRAY(uint8_t, slabs);
    voxels->unbuilt = NEW_ARRAY(bool, slabs);
    voxels->columns = NEW_ARRAY(Column, slabs * SLAB_SUBTILES);
    voxels->wobbles = NEW_ARRAY(uint8_t, slabs * SLAB_SUBTILES);
    voxels->blocks_light = NEW_ARRAY(uint8_t, slabs * SLAB_SUBTILES);
    memset(voxels->blocks_light, true, slabs * SLAB_SUBTILES);
    voxels->chunks_across = (width + CHUNK_SLABS - 1) / CHUNK_SLABS;
    voxels->chunks_down = (height + CHUNK_SLABS - 1) / CHUNK_SLABS;
    voxels->stale_chunks = NEW_ARRAY(bool, (size_t)voxels->chunks_across *(size_t)voxels->chunks_down);
    mark_all_stale(voxels);
    if (level)
        take_level(voxels, level);
    for (int slab = 0; slab < width * height; slab++) {
        if (!level)
            mark_unbuilt(voxels, slab);
        else if (!level->columns)
            build_columns(voxels, slab);
    }
}

void voxels_free(Voxels *voxels) {
    free(voxels->looks);
    free(voxels->kinds);
    free(voxels->owners);
    free(voxels->unbuilt);
    free(voxels->columns);
    free(voxels->wobbles);
    free(voxels->blocks_light);
    free(voxels->stale_chunks);
    ARRAY_FREE(&voxels->unbuilt_slabs);
    *voxels = (Voxels){0};
}

static void mark_unbuilt_around(Voxels *voxels, int slab) {
    int slab_x = slab % voxels->width;
    int slab_y = slab / voxels->width;
    for (int y = MAX(slab_y - 1, 0); y <= MIN(slab_y + 1, voxels->height - 1); y++)
        for (int x = MAX(slab_x - 1, 0); x <= MIN(slab_x + 1, voxels->width - 1); x++)
            mark_unbuilt(voxels, y * voxels->width + x);
}

void voxels_set_slab(Voxels *voxels, int slab, SlabLook look) {
    SlabLook before = voxels->looks[slab];
    voxels->looks[slab] = look;
    voxels->kinds[slab] = look.kind;
    voxels->owners[slab] = look.owner;
    if (look.kind != before.kind || look.owner != before.owner)
        mark_unbuilt_around(voxels, slab);
    else if (look.door_frame != before.door_frame)
        mark_unbuilt(voxels, slab);
    find_what_blocks_light(voxels, slab);
    mark_stale_around(voxels, slab);
}

void voxels_set_style(Voxels *voxels, WallStyle style) {
    if (style != voxels->style)
        mark_all_stale(voxels);
    voxels->style = style;
}

void voxels_settle(Voxels *voxels, SlabIndices *rebuilt) {
    ARRAY_EACH (int, slab, &voxels->unbuilt_slabs) {
        build_columns(voxels, *slab);
        voxels->unbuilt[*slab] = false;
        ARRAY_PUSH(rebuilt, *slab);
    }
    voxels->unbuilt_slabs.count = 0;
}

/* A wall keeps its foot and its top cube. What only hangs overhead, such as an arch, goes. */
static Column lowered(Column column) {
    uint16_t top = column.cubes[WALL_HEIGHT - 1];
    if (top && column.cubes[LOW_WALL_HEIGHT - 1])
        column.cubes[LOW_WALL_HEIGHT - 1] = top;
    for (int z = LOW_WALL_HEIGHT; z < COLUMN_CUBES; z++)
        column.cubes[z] = 0;
    return column;
}

Column voxels_column(const Voxels *voxels, int x, int y) {
    if (!voxels_hold(voxels, x, y))
        return (Column){0};
    const SlabSet *set = voxels->set;
    Column column = voxels_look(voxels, x, y)->seen
                        ? voxels->columns[subtile_index(voxels, x, y)]
                        : set->columns[set->pieces[FOG_PIECE][y % SLAB_SIDE * SLAB_SIDE + x % SLAB_SIDE]];
    return voxels->style == WALLS_LOW ? lowered(column) : column;
}

static bool is_seen_open(const Voxels *voxels, int x, int y) {
    return voxels_is_seen(voxels, x, y) && !slab_is_solid(voxels_look(voxels, x, y)->kind);
}

/* A stored wobble tells what lies on all four sides of its corner, so it counts only where the player can look. */
Wobble voxels_wobble(const Voxels *voxels, int x, int y) {
    if (!voxels_hold(voxels, x, y))
        return WOBBLE_NONE;
    int seen = 0;
    bool open = false;
    for (int corner = 0; corner < 4; corner++) {
        seen += voxels_is_seen(voxels, x - corner % 2, y - corner / 2);
        open = open || is_seen_open(voxels, x - corner % 2, y - corner / 2);
    }
    return open || seen == 4 ? (Wobble)voxels->wobbles[subtile_index(voxels, x, y)] : WOBBLE_DUG;
}

static float step_height(const Voxels *voxels, int x, int y, float otherwise) {
    if (!voxels_is_seen(voxels, x, y))
        return otherwise;
    int height = column_floor_height(&voxels->columns[subtile_index(voxels, x, y)]);
    return height <= HIGHEST_STEP ? (float)height : otherwise;
}

float voxels_ground(const Voxels *voxels, float x, float y) {
    float own = step_height(voxels, (int)x, (int)y, FLOOR_HEIGHT);
    int left = (int)floorf(x - 0.5F);
    int top = (int)floorf(y - 0.5F);
    float across = x - 0.5F - (float)left;
    float north = float_mix(step_height(voxels, left, top, own), step_height(voxels, left + 1, top, own), across);
    float south =
        float_mix(step_height(voxels, left, top + 1, own), step_height(voxels, left + 1, top + 1, own), across);
    return MAX(own, float_mix(north, south, y - 0.5F - (float)top));
}

int voxels_top(const Voxels *voxels, int x, int y) {
    Column column = voxels_column(voxels, x, y);
    int height = COLUMN_CUBES;
    while (height > 0 && !column.cubes[height - 1])
        height--;
    return height;
}
