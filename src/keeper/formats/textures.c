#include "keeper/formats/textures.h"

#include <string.h>

enum { TILE_ROW_BYTES = TEXTURE_SHEET_WIDTH * TEXTURE_SIDE };

bool texture_sheet_read(TextureSheet *sheet, Reader *r) {
    size_t size = MIN(reader_left(r), sizeof sheet->pixels);
    if (size == 0 || size % TILE_ROW_BYTES != 0)
        return fault_at(r->fault, r->file, size, "the textures end inside a row of tiles");
    const uint8_t *pixels = reader_take(r, size);
    if (!pixels)
        return false;
    memcpy(sheet, pixels, size);
    memset((uint8_t *)sheet + size, 0, sizeof *sheet - size);
    return true;
}

bool texture_animations_read(TextureAnimations *animations, Reader *r) {
    *animations = (TextureAnimations){0};
    for (size_t i = 0; i < TEXTURE_ANIMATION_COUNT && (i == 0 || reader_left(r)); i++)
        for (size_t frame = 0; frame < TEXTURE_ANIMATION_FRAMES; frame++) {
            uint16_t tile = reader_u16le(r);
            animations->tiles[i][frame] = tile < TEXTURE_TILE_COUNT ? tile : 0;
        }
    return reader_ok(r);
}

bool cube_set_read(CubeSet *cubes, Reader *r) {
    uint32_t stated = reader_u32le(r);
    size_t count = MIN(stated, CUBE_COUNT);
    if (!reader_has(r, count, CUBE_RECORD_SIZE))
        return false;
    *cubes = (CubeSet){0};
    for (size_t cube = 0; cube < count; cube++) {
        Reader record = reader_part(r, CUBE_RECORD_SIZE);
        for (int face = 0; face < CUBE_FACE_COUNT; face++)
            cubes->textures[cube][face] = reader_u16le(&record);
    }
    return true;
}

int texture_tile(const TextureAnimations *animations, int texture, int64_t turn) {
    if (texture < 0 || texture >= TEXTURE_TILE_COUNT + TEXTURE_ANIMATION_COUNT)
        return 0;
    if (texture < TEXTURE_TILE_COUNT)
        return texture;
    return animations->tiles[texture - TEXTURE_TILE_COUNT][(uint64_t)turn % TEXTURE_ANIMATION_FRAMES];
}
