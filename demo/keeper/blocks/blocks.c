#include "keeper/blocks/blocks.h"

/* Retail levels name five path textures directly, as the ground of a hatchery. */
enum { GROUND_TILE = 27, GROUND_TILES = 5 };

Image ember_blank_tile(const Blocks *blocks, Surface surface) {
    return ember_paint_surface(surface, blocks->theme, TEXTURE_SIDE, TEXTURE_SIDE);
}

static int put_tile(Blocks *blocks, int id, Image tile) {
    image_stamp(&blocks->sheet, tile, id % TEXTURES_A_ROW * TEXTURE_SIDE, id / TEXTURES_A_ROW * TEXTURE_SIDE);
    return id;
}

int ember_add_tile(Blocks *blocks, Image tile) {
    if (blocks->tile_count == GROUND_TILE)
        blocks->tile_count += GROUND_TILES;
    return put_tile(blocks, blocks->tile_count++, tile);
}

void ember_set_cube(Blocks *blocks, int cube, int side, int top) {
    for (int face = 0; face < CUBE_FACE_COUNT; face++)
        blocks->cubes.textures[cube][face] = (uint16_t)(face < FACE_TOP ? side : top);
}

Blocks *ember_blocks_paint(Theme theme) {
    Blocks *blocks = NEW(Blocks);
    blocks->theme = theme;
    blocks->sheet = image_new(TEXTURE_SHEET_WIDTH, TEXTURE_SHEET_HEIGHT);
    for (int surface = 0; surface < SURFACE_COUNT; surface++)
        blocks->surface_tiles[surface] = ember_add_tile(blocks, ember_blank_tile(blocks, (Surface)surface));
    for (int i = 0; i < GROUND_TILES; i++) {
        Material pecked = {PATTERN_STRAW, 0x4C4818, 0xA8A040, i};
        put_tile(blocks, GROUND_TILE + i, ember_swatch(pecked, TEXTURE_SIDE, TEXTURE_SIDE));
    }
    ember_paint_animations(blocks);
    ember_paint_cubes(blocks);
    ember_paint_walls(blocks);
    return blocks;
}

static void write_tables(const Blocks *blocks, Package *package) {
    Buffer file = {0};
    buffer_u32le(&file, CUBE_COUNT);
    for (int cube = 0; cube < CUBE_COUNT; cube++) {
        for (int face = 0; face < CUBE_FACE_COUNT; face++)
            buffer_u16le(&file, blocks->cubes.textures[cube][face]);
        buffer_extend(&file, CUBE_FACE_COUNT);
    }
    ember_add_file(package, "DATA/CUBE.DAT", &file);
    for (int animation = 0; animation < TEXTURE_ANIMATION_COUNT; animation++)
        for (int frame = 0; frame < TEXTURE_ANIMATION_FRAMES; frame++)
            buffer_u16le(&file, blocks->animations.tiles[animation][frame]);
    ember_add_file(package, "DATA/TMAPANIM.DAT", &file);
}

void ember_blocks_write(Blocks *blocks, Inks *inks, Package *package) {
    Buffer file = {0};
    inks_reduce(inks, &blocks->sheet, 0, &file);
    char *path = memory_format("DATA/TMAPA%03d.DAT", (int)blocks->theme);
    ember_add_file(package, path, &file);
    free(path);
    if (blocks->theme == THEME_EMBER)
        write_tables(blocks, package);
    image_free(&blocks->sheet);
    free(blocks);
}
