#include "keeper/formats/screen.h"

#include <string.h>

enum { CHANNEL_MAX = 63 };

static const struct {
    int width, height;
} screen_sizes[] = {
    {64, 64},
    {320, 200},
    {640, 400},
    {640, 480},
    {LAND_WINDOW_WIDTH, LAND_WINDOW_HEIGHT},
    {LAND_MAP_WIDTH, LAND_MAP_HEIGHT},
};

bool keeper_palette_read(Palette *out, Reader *r) {
    const uint8_t *stored = reader_take(r, PALETTE_FILE_SIZE);
    if (!stored)
        return false;
    for (size_t i = 0; i < PALETTE_FILE_SIZE; i++) {
        unsigned value = MIN(stored[i], CHANNEL_MAX);
        out->rgb[i / 3][i % 3] = (uint8_t)(value << 2 | value >> 4);
    }
    return true;
}

bool keeper_screen_size(uint64_t length, int *width, int *height) {
    for (size_t i = 0; i < COUNT_OF(screen_sizes); i++) {
        *width = screen_sizes[i].width;
        *height = screen_sizes[i].height;
        if (length == (uint64_t)*width * (uint64_t)*height)
            return true;
    }
    return false;
}

bool keeper_screen_read(Picture *out, Reader *r) {
    int width = 0;
    int height = 0;
    size_t length = reader_left(r);
    if (!keeper_screen_size(length, &width, &height))
        return fault_at(r->fault, r->file, length, "the screen ends here, and none is %zu bytes long", length);
    const uint8_t *pixels = reader_take(r, length);
    if (!pixels || !picture_create(out, width, height, PLANE_INDEXED, r->file, r->fault))
        return false;
    memcpy(out->indexed, pixels, length);
    return true;
}

/* Runs of drawn and of transparent pixels take turns. */
static bool read_window_row(uint8_t *indexed, uint8_t *mask, Reader *r) {
    for (size_t x = 0; x < LAND_WINDOW_WIDTH;) {
        size_t drawn = reader_u32le(r);
        if (drawn > LAND_WINDOW_WIDTH - x)
            return reader_fail(r, "a run of %zu pixels passes the end of its row", drawn);
        const uint8_t *pixels = reader_take(r, drawn);
        if (!reader_ok(r))
            return false;
        memcpy(indexed + x, pixels, drawn);
        memset(mask + x, 1, drawn);
        x += drawn;
        size_t skipped = x < LAND_WINDOW_WIDTH ? reader_u32le(r) : 0;
        if (drawn == 0 && skipped == 0 && x > 0)
            return reader_fail(r, "a row stops short at pixel %zu", x);
        x += MIN(skipped, LAND_WINDOW_WIDTH);
    }
    return reader_ok(r);
}

bool land_window_read(Picture *out, Reader *r) {
    Reader offsets = reader_part(r, (size_t)LAND_WINDOW_HEIGHT * 4);
    size_t rows_start = r->pos;
    if (!reader_ok(r) ||
        !picture_create(out, LAND_WINDOW_WIDTH, LAND_WINDOW_HEIGHT, PLANE_INDEXED | PLANE_MASK, r->file, r->fault))
        return false;
    for (size_t at = 0; at < picture_pixels(out); at += LAND_WINDOW_WIDTH)
        if (!reader_seek(r, (uint64_t)rows_start + reader_u32le(&offsets)) ||
            !read_window_row(out->indexed + at, out->mask + at, r)) {
            picture_free(out);
            return false;
        }
    return true;
}
