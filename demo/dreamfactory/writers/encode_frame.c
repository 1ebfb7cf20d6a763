#include "dreamfactory/writers/encode.h"

#include "dreamfactory/formats/frame.h"

#include <string.h>

enum { RUN_CODES = 8, ROW_CHOICES = 8, ONE_ABOVE = 3, WORTHWHILE_RUN = 12, LONGEST_UNARY = 7, MOST_DEPTH_RUNS = 255 };

typedef struct {
    const DfFrameSource *source;
    DfBlock *out;
    DfFrameBuffer decoded; /* as the decoder will have it */
    bool has_reference;
    ptrdiff_t to_reference;
    size_t distance; /* for copying back */
    unsigned bits, bit_count;
} Encoder;

static void put_bits(Encoder *e, unsigned value, unsigned count) {
    while (count-- > 0) {
        e->bits = e->bits << 1 | (value >> count & 1);
        if (++e->bit_count % 8 == 0)
            buffer_u8(&e->out->bytes, e->bits);
    }
}

static unsigned delta_bits(int8_t delta) {
    return delta == 0 ? 1 : abs(delta) <= LONGEST_UNARY ? (unsigned)abs(delta) + 2 : 16;
}

static int8_t delta_at(const Encoder *e, DfRunCode code, ptrdiff_t at) {
    const uint8_t *pixels = e->source->pixels;
    return (int8_t)(pixels[at] -
                    (code == DF_RUN_DELTAS_FROM_ROW ? e->decoded.pixels[at + e->to_reference] : pixels[at - 1]));
}

static void put_deltas(Encoder *e, DfRunCode code, ptrdiff_t from, ptrdiff_t to) {
    for (ptrdiff_t at = from; at < to; at++) {
        int8_t delta = delta_at(e, code, at);
        put_bits(e, delta == 0 ? 1 : abs(delta) > LONGEST_UNARY ? (uint8_t)delta : 2U + (delta > 0), delta_bits(delta));
    }
    put_bits(e, 0, -e->bit_count % 8);
}

/* Whether a run of that code which starts at `start` can hold the pixel at `at`. */
static bool can_hold(const Encoder *e, DfRunCode code, ptrdiff_t start, ptrdiff_t at) {
    const uint8_t *pixels = e->source->pixels;
    switch (code) {
    case DF_RUN_DELTAS_FROM_ROW: return e->has_reference;
    case DF_RUN_KEEP: return e->source->previous && e->source->previous[at] == pixels[at];
    case DF_RUN_COPY_ROW: return e->has_reference && e->decoded.pixels[at + e->to_reference] == pixels[at];
    case DF_RUN_REPEAT_LEFT: return start > 0 && pixels[start - 1] == pixels[at];
    case DF_RUN_FILL: return pixels[start] == pixels[at];
    case DF_RUN_COPY_BACK: return (size_t)start >= e->distance && pixels[at - (ptrdiff_t)e->distance] == pixels[at];
    default: return true;
    }
}

static ptrdiff_t run_end(const Encoder *e, DfRunCode code, ptrdiff_t start, ptrdiff_t limit) {
    ptrdiff_t at = start;
    while (at < limit && can_hold(e, code, start, at))
        at++;
    return at;
}

static void put_run(Encoder *e, DfRunCode code, ptrdiff_t start, ptrdiff_t end) {
    const uint8_t *pixels = e->source->pixels;
    ptrdiff_t count = end - start;
    /* The original runs away on one pixel of deltas from the left. */
    code = code == DF_RUN_DELTAS_FROM_LEFT && count == 1 ? DF_RUN_LITERAL : code;
    buffer_u8(&e->out->bytes, (count < DF_SHORT_RUNS ? count * RUN_CODES : 0) + code);
    if (count >= DF_SHORT_RUNS)
        buffer_u8(&e->out->bytes, count - DF_SHORT_RUNS);
    if (code == DF_RUN_DELTAS_FROM_LEFT || code == DF_RUN_FILL || code == DF_RUN_LITERAL)
        buffer_append(&e->out->bytes, pixels + start, code == DF_RUN_LITERAL ? (size_t)count : 1);
    if (code <= DF_RUN_DELTAS_FROM_ROW)
        put_deltas(e, code, start + (code == DF_RUN_DELTAS_FROM_LEFT), end);
    if (code == DF_RUN_COPY_BACK)
        df_put_i16(e->out, e->out->bytes.size, (int64_t)e->distance);
}

/* The longest run that needs no byte for each pixel. */
static ptrdiff_t longest_repeat(const Encoder *e, ptrdiff_t start, ptrdiff_t limit, DfRunCode *code) {
    static const DfRunCode codes[] = {DF_RUN_KEEP, DF_RUN_COPY_ROW, DF_RUN_REPEAT_LEFT, DF_RUN_FILL, DF_RUN_COPY_BACK};
    ptrdiff_t best = start;
    for (size_t i = 0; i < COUNT_OF(codes); i++) {
        ptrdiff_t end = run_end(e, codes[i], start, limit);
        *code = end > best ? codes[i] : *code;
        best = MAX(best, end);
    }
    return best;
}

static DfRunCode cheapest_spelling(const Encoder *e, ptrdiff_t start, ptrdiff_t end) {
    unsigned from_left = 8;
    unsigned from_row = e->has_reference ? 0 : UINT16_MAX;
    for (ptrdiff_t at = start; at < end; at++) {
        from_left += at > start ? delta_bits(delta_at(e, DF_RUN_DELTAS_FROM_LEFT, at)) : 0;
        from_row += delta_bits(delta_at(e, DF_RUN_DELTAS_FROM_ROW, at));
    }
    /* The demo is deflated afterwards, which does far better on whole bytes than on deltas. */
    if (MIN(from_left, from_row) >= (unsigned)(end - start) * 2)
        return DF_RUN_LITERAL;
    return from_left < from_row ? DF_RUN_DELTAS_FROM_LEFT : DF_RUN_DELTAS_FROM_ROW;
}

static ptrdiff_t choose_run(Encoder *e, ptrdiff_t start, ptrdiff_t limit, DfRunCode *code) {
    Random *whim = e->source->whim;
    if (whim) {
        *code = (DfRunCode)random_below(whim, RUN_CODES);
        e->distance = (size_t)4 * (1 + (size_t)random_below(whim, 4));
        return run_end(e, *code, start, start + 1 + random_below(whim, (int)(limit - start)));
    }
    ptrdiff_t end = longest_repeat(e, start, limit, code);
    if (end - start >= WORTHWHILE_RUN)
        return end;
    for (end = start + 1;
         end < limit && longest_repeat(e, end, MIN(limit, end + WORTHWHILE_RUN), code) - end < WORTHWHILE_RUN;)
        end++;
    *code = cheapest_spelling(e, start, end);
    return end;
}

static void put_row(Encoder *e, int y) {
    static const int rows_away[ROW_CHOICES] = {-4, -3, -2, -1, 1, 2, 3, 4};
    const DfFrameSource *source = e->source;
    int choice = source->whim ? random_below(source->whim, ROW_CHOICES + 1) : ONE_ABOVE;
    int other = y + rows_away[choice % ROW_CHOICES];
    ptrdiff_t start = (ptrdiff_t)y * source->width;
    ptrdiff_t end = start + source->width;
    e->has_reference = other >= 0 && other < source->height && (other < y || source->previous);
    e->to_reference = (ptrdiff_t)(other - y) * source->width;
    if (choice == ROW_CHOICES) {
        buffer_u8(&e->out->bytes, (int64_t)DF_ROW_LITERAL * 4);
        buffer_append(&e->out->bytes, source->pixels + start, (size_t)source->width);
    } else if (run_end(e, DF_RUN_KEEP, start, end) == end) {
        buffer_u8(&e->out->bytes, (int64_t)DF_ROW_KEEP * 4);
    } else if (run_end(e, DF_RUN_COPY_ROW, start, end) == end) {
        buffer_u8(&e->out->bytes, (int64_t)(DF_ROW_COPY + choice) * 4);
    } else {
        buffer_u8(&e->out->bytes, (int64_t)(DF_ROW_RUNS + choice) * 4);
        for (ptrdiff_t at = start, next; at < end; at = next) {
            DfRunCode code = DF_RUN_LITERAL;
            next = choose_run(e, at, MIN(end, at + DF_LONGEST_RUN), &code);
            if (next > at)
                put_run(e, code, at, next);
        }
    }
    memcpy(e->decoded.pixels + start, source->pixels + start, (size_t)source->width);
}

static void put_depth(DfBlock *out, const DfFrameSource *source) {
    size_t table = out->bytes.size;
    buffer_extend(&out->bytes, (size_t)source->height * 2);
    for (int y = 0; y < source->height; y++) {
        const uint8_t *row = source->depth + (ptrdiff_t)y * source->width;
        size_t count_at = out->bytes.size;
        df_put_i16(out, table + (size_t)y * 2, (int64_t)(count_at - table));
        buffer_u8(&out->bytes, 0);
        for (int x = 0, length; x < source->width && out->bytes.data[count_at] < MOST_DEPTH_RUNS; x += length) {
            for (length = 1; x + length < source->width && length < UINT8_MAX && row[x + length] == row[x];)
                length++;
            buffer_u8(&out->bytes, length);
            buffer_u8(&out->bytes, row[x]);
            out->bytes.data[count_at]++;
        }
    }
}

void df_encode_frame(DfBlock *out, const DfFrameSource *source) {
    Encoder e = {source, out, .distance = 4};
    df_frame_resize(&e.decoded, source->width, source->height);
    if (source->previous)
        memcpy(e.decoded.pixels, source->previous, (size_t)source->width * (size_t)source->height);
    df_put_point(out, out->bytes.size, (DfPoint){source->width, source->height});
    for (int y = 0; y < source->height; y++)
        put_row(&e, y);
    if (source->depth)
        put_depth(out, source);
    df_frame_free(&e.decoded);
}
