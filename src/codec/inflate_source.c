#include "codec/inflate_source.h"

#include "base/array.h"
#include "base/limits.h"
#include "codec/deflate.h"

#include <string.h>
#include <zlib.h>

enum {
    BLOCK_SIZE = 32 << 10,
    CACHED_BLOCKS = 32, /* enough for a movie's picture and sound to be read side by side */
    INPUT_SIZE = 32 << 10,
    LEAST_BLOCKS_BETWEEN_POINTS = 32,
    MOST_POINTS = 512, /* each holds a 32 KiB window */
    WHOLE_READ_LIMIT = 64 << 20,
};

typedef struct {
    uint8_t *bytes;
    uint64_t number;
    bool filled;
} Block;

/* zlib's state refers back to its stream, so streams stay where they were allocated. */
typedef struct {
    z_stream *stream;
    uint64_t packed_at;
} SeekPoint;

typedef struct {
    Source source;
    Source *packed;
    z_stream *stream; /* NULL before the first read, and after a fault */
    uint64_t next_block, packed_at;
    uint8_t *input;
    uint64_t blocks_between_points;
    ARRAY(SeekPoint) points; /* point n is the state before block (n + 1) * blocks_between_points */
    Block cache[CACHED_BLOCKS];
} InflateSource;

static voidpf stream_alloc(voidpf context, uInt count, uInt size) {
    (void)context;
    return memory_resize(NULL, count, size);
}

/* A copy of `original`, or with NULL a stream at its start. Neither can fail, as stream_alloc does not. */
static z_stream *stream_new(z_stream *original) {
    z_stream *stream = NEW(z_stream);
    stream->zalloc = stream_alloc;
    if (original)
        inflateCopy(stream, original);
    else
        inflateInit2(stream, -MAX_WBITS);
    stream->avail_in = 0;
    return stream;
}

static void stream_free(z_stream *stream) {
    if (stream)
        inflateEnd(stream);
    free(stream);
}

/* Leaves the stream at the nearest place before `block` from which it can go on. */
static void approach(InflateSource *self, uint64_t block) {
    size_t passed = (size_t)MIN(block / self->blocks_between_points, self->points.count);
    uint64_t start = passed * self->blocks_between_points;
    if (self->stream && self->next_block <= block && self->next_block >= start)
        return;
    SeekPoint point = passed ? self->points.items[passed - 1] : (SeekPoint){0};
    stream_free(self->stream);
    self->stream = stream_new(point.stream);
    self->packed_at = point.packed_at;
    self->next_block = start;
}

static uint64_t packed_position(const InflateSource *self) {
    return self->packed_at - self->stream->avail_in;
}

static bool feed(InflateSource *self, Fault *fault) {
    size_t count = (size_t)MIN(self->packed->size - self->packed_at, INPUT_SIZE);
    if (!self->input)
        self->input = NEW_ARRAY(uint8_t, (size_t)MIN(self->packed->size, INPUT_SIZE) + 1);
    if (!source_read(self->packed, self->packed_at, self->input, count, fault))
        return false;
    self->stream->next_in = self->input;
    self->stream->avail_in = (uInt)count;
    self->packed_at += count;
    return true;
}

static bool fill_output(InflateSource *self, Fault *fault) {
    z_stream *stream = self->stream;
    while (stream->avail_out > 0) {
        if (stream->avail_in == 0 && !feed(self, fault))
            return false;
        int result = inflate(stream, Z_NO_FLUSH);
        if (result == Z_OK || (result == Z_STREAM_END && stream->avail_out == 0))
            continue;
        const char *cause = result == Z_DATA_ERROR ? stream->msg : "it ends before its stated size";
        return fault_at(fault, self->source.name, packed_position(self), "damaged deflate stream: %s", cause);
    }
    return true;
}

static bool unpack_next_block(InflateSource *self, Fault *fault) {
    if (self->next_block == (self->points.count + 1) * self->blocks_between_points)
        ARRAY_PUSH(&self->points, (SeekPoint){stream_new(self->stream), packed_position(self)});
    Block *block = &self->cache[self->next_block % CACHED_BLOCKS];
    if (!block->bytes)
        block->bytes = memory_resize(NULL, (size_t)MIN(self->source.size, BLOCK_SIZE), 1);
    self->stream->next_out = block->bytes;
    self->stream->avail_out = (uInt)MIN(self->source.size - self->next_block * BLOCK_SIZE, BLOCK_SIZE);
    block->number = self->next_block++;
    block->filled = fill_output(self, fault);
    return block->filled;
}

static const uint8_t *block_bytes(InflateSource *self, uint64_t number, Fault *fault) {
    const Block *block = &self->cache[number % CACHED_BLOCKS];
    if (block->filled && block->number == number)
        return block->bytes;
    approach(self, number);
    while (self->next_block <= number) {
        if (!unpack_next_block(self, fault)) {
            stream_free(self->stream);
            self->stream = NULL;
            return NULL;
        }
    }
    return block->bytes;
}

/* Several times quicker than streaming, but unable to say what is wrong with a stream. */
static bool unpack_whole(InflateSource *self, uint8_t *out) {
    Arena arena = {0};
    Fault ignored = {0};
    Bytes packed;
    bool done = source_load(self->packed, 0, self->packed->size, &arena, &packed, &ignored) &&
                deflate_unpack(packed, DEFLATE_RAW, out, (size_t)self->source.size);
    arena_free(&arena);
    return done;
}

static bool inflate_read(Source *source, uint64_t offset, void *out, size_t count, Fault *fault) {
    InflateSource *self = (InflateSource *)source;
    bool is_whole = count == source->size && count > BLOCK_SIZE && self->packed->size <= WHOLE_READ_LIMIT;
    if (is_whole && unpack_whole(self, out))
        return true;
    for (size_t done = 0; done < count;) {
        const uint8_t *block = block_bytes(self, (offset + done) / BLOCK_SIZE, fault);
        if (!block)
            return false;
        size_t within = (size_t)((offset + done) % BLOCK_SIZE);
        size_t part = MIN(count - done, BLOCK_SIZE - within);
        memcpy((uint8_t *)out + done, block + within, part);
        done += part;
    }
    return true;
}

static void inflate_close(Source *source) {
    InflateSource *self = (InflateSource *)source;
    ARRAY_EACH (SeekPoint, point, &self->points) {
        stream_free(point->stream);
    }
    ARRAY_FREE(&self->points);
    for (size_t i = 0; i < CACHED_BLOCKS; i++)
        free(self->cache[i].bytes);
    stream_free(self->stream);
    free(self->input);
    source_release(self->packed);
}

Source *inflate_source_open(Source *packed, uint64_t size, const char *name, Fault *fault) {
    static const SourceType type = {inflate_read, inflate_close};
    if (!limit_unpacked(size, packed->size, DEFLATE_BEST_RATIO, name, fault))
        return NULL;
    InflateSource *self = source_new(sizeof *self, &type, name, size);
    self->packed = source_retain(packed);
    self->blocks_between_points = MAX(size / BLOCK_SIZE / MOST_POINTS, LEAST_BLOCKS_BETWEEN_POINTS);
    return &self->source;
}
