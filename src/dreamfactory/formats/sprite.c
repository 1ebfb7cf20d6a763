#include "dreamfactory/formats/sprite.h"
#include "base/limits.h"

#include <string.h>

/* Rows may stop early, so no ratio is exact; this one only keeps a few bytes from claiming a huge picture. */
enum { BEST_RATIO = 1024 };

static void decode_span(Reader *row, DfSpanCode code, const DfSprite *sprite, size_t at, size_t count) {
    size_t width = (size_t)sprite->width;
    if (code == DF_SPAN_ABOVE && at >= width) {
        memcpy(sprite->pixels + at, sprite->pixels + at - width, count);
        memcpy(sprite->mask + at, sprite->mask + at - width, count);
    } else if (code == DF_SPAN_FILL) {
        memset(sprite->pixels + at, reader_u8(row), count);
        memset(sprite->mask + at, 1, count);
    } else if (code == DF_SPAN_LITERAL) {
        const uint8_t *bytes = reader_take(row, count);
        if (bytes)
            memcpy(sprite->pixels + at, bytes, count);
        memset(sprite->mask + at, 1, count);
    }
}

static void decode_row(Reader row, const DfSprite *sprite, size_t y) {
    size_t width = (size_t)sprite->width;
    for (size_t x = 0; x < width && reader_left(&row) > 0 && reader_ok(&row);) {
        unsigned first = reader_u8(&row);
        size_t count = MIN(first >> 2, width - x);
        decode_span(&row, (DfSpanCode)(first & 3), sprite, y * width + x, count);
        x += count;
    }
}

bool df_sprite_decode(Reader *r, Arena *arena, DfSprite *out) {
    *out = (DfSprite){.height = df_i16_at(*r, 0), .width = df_i16_at(*r, 2), .origin = df_point_at(*r, 4)};
    if (out->width < 0 || out->height < 0)
        return reader_fail(r, "a sprite cannot be %d by %d", out->width, out->height);
    size_t pixels = (size_t)out->width * (size_t)out->height;
    if (!reader_seek(r, 8) || !limit_picture((uint64_t)out->width, (uint64_t)out->height, r->file, r->fault) ||
        !limit_unpacked(pixels, r->size, BEST_RATIO, r->file, r->fault))
        return false;
    out->pixels = ARENA_NEW(arena, uint8_t, pixels);
    out->mask = ARENA_NEW(arena, uint8_t, pixels);
    for (int y = 0; y < out->height && reader_ok(r); y++)
        decode_row(reader_part(r, reader_u16(r)), out, (size_t)y);
    return reader_ok(r);
}
