#include "dreamfactory/formats/frame.h"
#include "base/endian.h"
#include "base/limits.h"
#include "base/memory.h"

#include <string.h>

/* Works on a padded copy of the code, so that only whole runs and rows need checking. */
typedef struct {
    DfFrameBuffer *buffer;
    const uint8_t *at, *end;
    bool big_endian;
    const char *error;
} Decoder;

static size_t pixel_count(const DfFrameBuffer *buffer) {
    return (size_t)buffer->width * (size_t)buffer->height;
}

void df_frame_resize(DfFrameBuffer *buffer, int width, int height) {
    if (buffer->storage && width == buffer->width && height == buffer->height)
        return;
    /* Zero rows above and below make references outside the picture harmless. */
    size_t margin = (size_t)width * DF_ROW_REACH + DF_DELTA_GROUP;
    size_t pixels = (size_t)width * (size_t)height;
    uint8_t *storage = NEW_ARRAY(uint8_t, 2 * (margin + pixels));
    if (buffer->storage)
        memcpy(storage + margin, buffer->pixels, MIN(pixels, pixel_count(buffer)));
    free(buffer->storage);
    buffer->storage = storage;
    buffer->pixels = storage + margin;
    buffer->depth = buffer->pixels + pixels + margin;
    buffer->has_depth = false;
    buffer->width = width;
    buffer->height = height;
}

void df_frame_clear(DfFrameBuffer *buffer) {
    if (buffer->storage)
        memset(buffer->pixels, 0, pixel_count(buffer));
    buffer->has_depth = false;
}

void df_frame_free(DfFrameBuffer *buffer) {
    free(buffer->storage);
    free(buffer->deltas);
    buffer_free(&buffer->code);
    *buffer = (DfFrameBuffer){0};
}

/* The original moves an odd byte, then a pair, then fours, which shows when the distance is under 4. */
static void copy_overlapping(uint8_t *out, size_t distance, size_t count) {
    for (size_t unit = 1; count > 0; unit = MIN(unit * 2, 4))
        if (unit == 4 || count & unit) {
            memmove(out, out - distance, unit);
            out += unit;
            count -= unit;
        }
}

static void copy_back(Decoder *d, uint8_t *out, size_t count) {
    size_t distance = d->big_endian ? load_u16be(d->at) : load_u16le(d->at);
    d->at += 2;
    if (distance > (size_t)(out - d->buffer->storage))
        d->error = "a run copies from before the picture";
    else if (distance >= count)
        memcpy(out, out - distance, count);
    else
        copy_overlapping(out, distance, count);
}

static ALWAYS_INLINE void decode_run(Decoder *d, DfRunCode code, uint8_t *out, const uint8_t *reference, size_t count) {
    switch (code) {
    case DF_RUN_DELTAS_FROM_LEFT:
        out[0] = *d->at;
        d->at = df_deltas_from_left(d->buffer->deltas, d->at + 1, out[0], out + 1, count - 1);
        break;
    case DF_RUN_DELTAS_FROM_ROW: d->at = df_deltas_from_row(d->buffer->deltas, d->at, reference, out, count); break;
    case DF_RUN_KEEP: break;
    case DF_RUN_COPY_ROW: memcpy(out, reference, count); break;
    case DF_RUN_REPEAT_LEFT: memset(out, out[-1], count); break;
    case DF_RUN_LITERAL:
        memcpy(out, d->at, count);
        d->at += count;
        break;
    case DF_RUN_FILL: memset(out, *d->at++, count); break;
    case DF_RUN_COPY_BACK: copy_back(d, out, count); break;
    }
}

static void decode_runs(Decoder *d, uint8_t *out, ptrdiff_t to_reference) {
    const uint8_t *row_end = out + d->buffer->width;
    while (out < row_end && d->at <= d->end) {
        unsigned first = *d->at++;
        size_t count = first >> 3;
        if (count == 0)
            count = DF_SHORT_RUNS + (size_t)*d->at++;
        if (count > (size_t)(row_end - out)) {
            d->error = "a run passes the end of its row";
            return;
        }
        decode_run(d, (DfRunCode)(first & 7), out, out + to_reference, count);
        out += count;
    }
}

static void decode_row(Decoder *d, uint8_t *row) {
    static const ptrdiff_t rows_away[] = {-4, -3, -2, -1, 1, 2, 3, 4};
    ptrdiff_t width = d->buffer->width;
    unsigned first = *d->at++;
    unsigned mode = first / 4;
    if (first % 4 || mode < DF_ROW_LITERAL || mode >= DF_ROW_MODES) {
        d->error = "unknown row mode";
    } else if (mode == DF_ROW_LITERAL) {
        memcpy(row, d->at, (size_t)width);
        d->at += width;
    } else if (mode < DF_ROW_KEEP) {
        decode_runs(d, row, rows_away[mode - DF_ROW_RUNS] * width);
    } else if (mode >= DF_ROW_COPY) {
        memcpy(row, row + rows_away[mode - DF_ROW_COPY] * width, (size_t)width);
    }
    if (d->at > d->end)
        d->error = "the picture is cut short";
}

static bool decode_depth_row(Reader layer, size_t y, uint8_t *out, size_t width) {
    reader_seek(&layer, y * 2);
    reader_seek(&layer, reader_u16(&layer));
    size_t runs = reader_u8(&layer);
    const uint8_t *pairs = reader_take(&layer, runs * 2);
    size_t x = 0;
    for (size_t run = 0; pairs && run < runs; run++) {
        size_t length = MIN(pairs[run * 2], width - x);
        memset(out + x, pairs[run * 2 + 1], length);
        x += length;
    }
    memset(out + x, UINT8_MAX, width - x);
    return reader_ok(&layer);
}

/* A tail too short for the table of rows is padding. */
static bool decode_depth(DfFrameBuffer *buffer, Reader layer) {
    size_t width = (size_t)buffer->width;
    buffer->has_depth = layer.size > (size_t)buffer->height * 2;
    for (size_t y = 0; buffer->has_depth && y < (size_t)buffer->height; y++)
        buffer->has_depth = decode_depth_row(layer, y, buffer->depth + y * width, width);
    return reader_ok(&layer);
}

static bool prepare(DfFrameBuffer *buffer, Reader *frame) {
    int height = reader_i16(frame);
    int width = reader_i16(frame);
    if (!reader_ok(frame))
        return false;
    if (width <= 0 || height <= 0 || (size_t)height > reader_left(frame))
        return reader_fail(frame, "%zu bytes cannot be a picture of %d by %d", frame->size, width, height);
    if (!limit_movie_frame((uint64_t)width, (uint64_t)height, frame->file, frame->fault))
        return false;
    df_frame_resize(buffer, width, height);
    if (!buffer->deltas) {
        buffer->deltas = NEW(DfDeltaTable);
        df_deltas_prepare(buffer->deltas);
    }
    buffer_truncate(&buffer->code, 0);
    buffer_append(&buffer->code, frame->data + frame->pos, reader_left(frame));
    buffer_extend(&buffer->code, (size_t)width + DF_DELTA_REACH);
    return true;
}

bool df_frame_decode(DfFrameBuffer *buffer, Reader frame) {
    if (!prepare(buffer, &frame))
        return false;
    const uint8_t *start = buffer->code.data;
    Decoder d = {buffer, start, start + reader_left(&frame), frame.big_endian, NULL};
    int y = 0;
    while (y < buffer->height && !d.error)
        decode_row(&d, buffer->pixels + (ptrdiff_t)y++ * buffer->width);
    reader_skip(&frame, (size_t)(MIN(d.at, d.end) - start));
    if (d.error)
        return reader_fail(&frame, "row %d: %s", y - 1, d.error);
    return decode_depth(buffer, reader_part(&frame, reader_left(&frame)));
}

bool df_frame_load(DfFrameBuffer *buffer, DfFile *file, int id, Fault *fault) {
    Arena scratch = {0};
    Reader frame = df_file_read(file, id > 0 ? id : -1, &scratch, fault);
    if (frame.size > 0)
        df_frame_decode(buffer, frame);
    arena_free(&scratch);
    return !fault->failed;
}
