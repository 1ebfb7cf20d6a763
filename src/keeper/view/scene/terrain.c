#include "keeper/view/scene/terrain.h"

#include <string.h>

enum { FOG_PIECE = SLAB_EARTH * SLAB_PIECES_A_KIND + SLAB_PIECE_ENCLOSED, LAMP_CUBE = 2 };

static size_t slab_count(const Terrain *terrain) {
    return (size_t)terrain->width * (size_t)terrain->height;
}

static size_t subtile_index(const Terrain *terrain, int x, int y) {
    return (size_t)y * (size_t)terrain->width * SLAB_SIDE + (size_t)x;
}

static void mark_unbuilt(Terrain *terrain, int slab) {
    if (!terrain->unbuilt[slab])
        ARRAY_PUSH(&terrain->unbuilt_slabs, slab);
    terrain->unbuilt[slab] = true;
}

static void mark_all_stale(Terrain *terrain) {
    memset(terrain->stale_chunks, true, (size_t)terrain->chunks_across * (size_t)terrain->chunks_down);
    terrain->revision++;
}

/* A slab's neighbours draw the faces and corners that they share with it. */
static void mark_stale_around(Terrain *terrain, int slab) {
    int x = slab % terrain->width;
    int y = slab / terrain->width;
    int last_column = MIN(x + 1, terrain->width - 1) / CHUNK_SLABS;
    int last_row = MIN(y + 1, terrain->height - 1) / CHUNK_SLABS;
    for (int row = MAX(y - 1, 0) / CHUNK_SLABS; row <= last_row; row++)
        for (int column = MAX(x - 1, 0) / CHUNK_SLABS; column <= last_column; column++)
            terrain->stale_chunks[row * terrain->chunks_across + column] = true;
    terrain->revision++;
}

static void find_what_blocks_light(Terrain *terrain, int slab) {
    for (int subtile = 0; subtile < SLAB_SUBTILES; subtile++) {
        int x = slab % terrain->width * SLAB_SIDE + subtile % SLAB_SIDE;
        int y = slab / terrain->width * SLAB_SIDE + subtile / SLAB_SIDE;
        size_t at = subtile_index(terrain, x, y);
        terrain->blocks_light[at] = !terrain->looks[slab].seen || terrain->columns[at].cubes[LAMP_CUBE];
    }
}

static void build_columns(Terrain *terrain, int slab) {
    SlabGrid grid = terrain_grid(terrain);
    int slab_x = slab % terrain->width;
    int slab_y = slab / terrain->width;
    BuiltSlab built;
    slab_build(terrain->set, &grid, slab_x, slab_y, terrain->looks[slab].door_frame, &built);
    for (int subtile = 0; subtile < SLAB_SUBTILES; subtile++) {
        int x = slab_x * SLAB_SIDE + subtile % SLAB_SIDE;
        int y = slab_y * SLAB_SIDE + subtile / SLAB_SIDE;
        terrain->columns[subtile_index(terrain, x, y)] = built.columns[subtile];
        terrain->wobbles[subtile_index(terrain, x, y)] = (uint8_t)slab_wobble(&grid, x, y);
    }
    find_what_blocks_light(terrain, slab);
    mark_stale_around(terrain, slab);
}

static void take_level(Terrain *terrain, const Level *level) {
    size_t slabs = slab_count(terrain);
    memcpy(terrain->kinds, level->slabs, slabs);
    memcpy(terrain->owners, level->owners, slabs);
    for (size_t slab = 0; slab < slabs; slab++)
        terrain->looks[slab] = (SlabLook){.kind = level->slabs[slab], .owner = level->owners[slab]};
    if (level->columns)
        memcpy(terrain->columns, level->columns, slabs * SLAB_SUBTILES * sizeof(Column));
    SlabGrid grid = terrain_grid(terrain);
    for (int y = 0; y < terrain->height * SLAB_SIDE; y++) {
        for (int x = 0; x < terrain->width * SLAB_SIDE; x++) {
            size_t at = subtile_index(terrain, x, y);
            terrain->wobbles[at] = level->wobbles ? level->wobbles[at] : (uint8_t)slab_wobble(&grid, x, y);
        }
    }
}

void terrain_init(Terrain *terrain, const SlabSet *set, int width, int height, const Level *level) {
    *terrain = (Terrain){.set = set, .width = width, .height = height};
    size_t slabs = slab_count(terrain);
    terrain->looks = NEW_ARRAY(SlabLook, slabs);
    terrain->kinds = NEW_ARRAY(uint8_t, slabs);
    terrain->owners = NEW_ARRAY(uint8_t, slabs);
    terrain->unbuilt = NEW_ARRAY(bool, slabs);
    terrain->columns = NEW_ARRAY(Column, slabs * SLAB_SUBTILES);
    terrain->wobbles = NEW_ARRAY(uint8_t, slabs * SLAB_SUBTILES);
    terrain->blocks_light = NEW_ARRAY(uint8_t, slabs * SLAB_SUBTILES);
    memset(terrain->blocks_light, true, slabs * SLAB_SUBTILES);
    terrain->chunks_across = (width + CHUNK_SLABS - 1) / CHUNK_SLABS;
    terrain->chunks_down = (height + CHUNK_SLABS - 1) / CHUNK_SLABS;
    terrain->stale_chunks = NEW_ARRAY(bool, (size_t)terrain->chunks_across *(size_t)terrain->chunks_down);
    mark_all_stale(terrain);
    if (level)
        take_level(terrain, level);
    for (int slab = 0; slab < width * height; slab++) {
        if (!level)
            mark_unbuilt(terrain, slab);
        else if (!level->columns)
            build_columns(terrain, slab);
    }
}

void terrain_free(Terrain *terrain) {
    free(terrain->looks);
    free(terrain->kinds);
    free(terrain->owners);
    free(terrain->unbuilt);
    free(terrain->columns);
    free(terrain->wobbles);
    free(terrain->blocks_light);
    free(terrain->stale_chunks);
    ARRAY_FREE(&terrain->unbuilt_slabs);
    *terrain = (Terrain){0};
}

static void mark_unbuilt_around(Terrain *terrain, int slab) {
    int slab_x = slab % terrain->width;
    int slab_y = slab / terrain->width;
    for (int y = MAX(slab_y - 1, 0); y <= MIN(slab_y + 1, terrain->height - 1); y++)
        for (int x = MAX(slab_x - 1, 0); x <= MIN(slab_x + 1, terrain->width - 1); x++)
            mark_unbuilt(terrain, y * terrain->width + x);
}

void terrain_set_slab(Terrain *terrain, int slab, SlabLook look) {
    SlabLook before = terrain->looks[slab];
    if (memcmp(&before, &look, sizeof look) == 0)
        return;
    terrain->looks[slab] = look;
    terrain->kinds[slab] = look.kind;
    terrain->owners[slab] = look.owner;
    if (look.kind != before.kind || look.owner != before.owner)
        mark_unbuilt_around(terrain, slab);
    else if (look.door_frame != before.door_frame)
        mark_unbuilt(terrain, slab);
    find_what_blocks_light(terrain, slab);
    mark_stale_around(terrain, slab);
}

void terrain_set_style(Terrain *terrain, TerrainStyle style) {
    if (style != terrain->style)
        mark_all_stale(terrain);
    terrain->style = style;
}

void terrain_settle(Terrain *terrain, SlabIndices *rebuilt) {
    ARRAY_EACH (int, slab, &terrain->unbuilt_slabs) {
        build_columns(terrain, *slab);
        terrain->unbuilt[*slab] = false;
        ARRAY_PUSH(rebuilt, *slab);
    }
    terrain->unbuilt_slabs.count = 0;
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

Column terrain_column(const Terrain *terrain, int x, int y) {
    if (!terrain_holds(terrain, x, y))
        return (Column){0};
    const SlabSet *set = terrain->set;
    Column column = terrain_look(terrain, x, y)->seen
                        ? terrain->columns[subtile_index(terrain, x, y)]
                        : set->columns[set->pieces[FOG_PIECE][y % SLAB_SIDE * SLAB_SIDE + x % SLAB_SIDE]];
    return terrain->style == TERRAIN_LOW_WALLS ? lowered(column) : column;
}

static bool is_seen_open(const Terrain *terrain, int x, int y) {
    return terrain_is_seen(terrain, x, y) && !slab_is_solid(terrain_look(terrain, x, y)->kind);
}

/* A stored wobble tells what lies on all four sides of its corner, so it counts only where the player can look. */
Wobble terrain_wobble(const Terrain *terrain, int x, int y) {
    if (!terrain_holds(terrain, x, y))
        return WOBBLE_NONE;
    int seen = 0;
    bool open = false;
    for (int corner = 0; corner < 4; corner++) {
        seen += terrain_is_seen(terrain, x - corner % 2, y - corner / 2);
        open = open || is_seen_open(terrain, x - corner % 2, y - corner / 2);
    }
    return open || seen == 4 ? (Wobble)terrain->wobbles[subtile_index(terrain, x, y)] : WOBBLE_DUG;
}
