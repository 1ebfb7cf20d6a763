#include "keeper/view/art/atlas.h"

#include <string.h>

/* A clear border keeps a filtered picture from picking up its neighbours. */
enum { BORDER = 1, TEXEL_SIZE = 4 };

void atlas_prepare(Atlas *atlas, Gpu *gpu, int side, bool smooth) {
    if (atlas->texture)
        return;
    GpuTextureShape shape = {.texel = TEXEL_RGBA, .width = side, .height = side, .smooth = smooth};
    atlas->texture = gpu_texture(gpu, &shape, NULL);
    atlas->side = side;
}

void atlas_free(Atlas *atlas) {
    gpu_texture_free(atlas->texture);
    ARRAY_FREE(&atlas->places);
    *atlas = (Atlas){0};
}

const Rect *atlas_find(const Atlas *atlas, size_t number) {
    bool packed = number < atlas->places.count && atlas->places.items[number].w > 0;
    return packed ? &atlas->places.items[number] : NULL;
}

static bool make_room(Atlas *atlas, int width, int height) {
    if (atlas->shelf_x + width > atlas->side) {
        atlas->shelf_x = 0;
        atlas->shelf_y += atlas->shelf_height;
        atlas->shelf_height = 0;
    }
    if (width > atlas->side || atlas->shelf_y + height > atlas->side)
        return false;
    atlas->shelf_height = MAX(atlas->shelf_height, height);
    return true;
}

static void upload_with_border(Atlas *atlas, const uint8_t *rgba, int width, int height) {
    int outer_width = width + 2 * BORDER;
    int outer_height = height + 2 * BORDER;
    size_t row_size = (size_t)width * TEXEL_SIZE;
    size_t outer_row_size = (size_t)outer_width * TEXEL_SIZE;
    uint8_t *outer = memory_alloc((size_t)outer_height, outer_row_size);
    for (size_t y = 0; y < (size_t)height; y++)
        memcpy(outer + (y + BORDER) * outer_row_size + (size_t)BORDER * TEXEL_SIZE, rgba + y * row_size, row_size);
    gpu_texture_update(atlas->texture, atlas->shelf_x, atlas->shelf_y, outer_width, outer_height, outer);
    free(outer);
}

const Rect *atlas_add(Atlas *atlas, size_t number, const uint8_t *rgba, int width, int height) {
    if (!make_room(atlas, width + 2 * BORDER, height + 2 * BORDER))
        return NULL;
    upload_with_border(atlas, rgba, width, height);
    if (number >= atlas->places.count)
        ARRAY_RESIZE(&atlas->places, number + 1);
    Rect *place = &atlas->places.items[number];
    *place = (Rect){(float)(atlas->shelf_x + BORDER), (float)(atlas->shelf_y + BORDER), (float)width, (float)height};
    atlas->shelf_x += width + 2 * BORDER;
    return place;
}

void atlas_empty(Atlas *atlas) {
    atlas->shelf_x = atlas->shelf_y = atlas->shelf_height = 0;
    atlas->places.count = 0;
}
