#include "dreamfactory/writers/encode.h"

enum { WORTHWHILE_SPAN = 3 };

static int span_length(const DfSprite *sprite, DfSpanCode code, int x, int y) {
    const uint8_t *pixels = sprite->pixels + (ptrdiff_t)y * sprite->width + x;
    const uint8_t *mask = sprite->mask + (ptrdiff_t)y * sprite->width + x;
    int n = 0;
    for (; n < DF_LONGEST_SPAN && x + n < sprite->width; n++) {
        bool is_as_above = y > 0 && mask[n - sprite->width] && pixels[n - sprite->width] == pixels[n];
        bool fits =
            code == DF_SPAN_CLEAR ? !mask[n] : mask[n] && (code == DF_SPAN_FILL ? pixels[n] == pixels[0] : is_as_above);
        if (!fits)
            break;
    }
    return n;
}

/* A length of 0 means that the pixel is best spelt out. */
static int best_span(const DfSprite *sprite, int x, int y, DfSpanCode *code) {
    for (*code = DF_SPAN_ABOVE; *code < DF_SPAN_LITERAL; (*code)++) {
        int length = span_length(sprite, *code, x, y);
        if (length >= (*code == DF_SPAN_CLEAR ? 1 : WORTHWHILE_SPAN))
            return length;
    }
    return 0;
}

static int put_span(Buffer *out, const DfSprite *sprite, int x, int y) {
    DfSpanCode code;
    DfSpanCode ignored;
    int length = best_span(sprite, x, y, &code);
    while (code == DF_SPAN_LITERAL && length < DF_LONGEST_SPAN && x + length < sprite->width &&
           !best_span(sprite, x + length, y, &ignored))
        length++;
    buffer_u8(out, (int64_t)length * 4 + code);
    if (code >= DF_SPAN_FILL)
        buffer_append(out, sprite->pixels + (ptrdiff_t)y * sprite->width + x,
                      code == DF_SPAN_FILL ? 1 : (size_t)length);
    return length;
}

void df_encode_sprite(DfBlock *out, const DfSprite *sprite) {
    df_put_point(out, 0, (DfPoint){sprite->width, sprite->height});
    df_put_point(out, 4, sprite->origin);
    for (int y = 0; y < sprite->height; y++) {
        size_t start = out->bytes.size;
        buffer_extend(&out->bytes, 2);
        for (int x = 0; x < sprite->width;)
            x += put_span(&out->bytes, sprite, x, y);
        df_put_i16(out, start, (int64_t)(out->bytes.size - start - 2));
    }
}
