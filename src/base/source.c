#include "base/source.h"

#include "base/limits.h"
#include "base/memory.h"

#include <inttypes.h>
#include <string.h>

void *source_new(size_t struct_size, const SourceType *type, const char *name, uint64_t size) {
    size_t name_size = strlen(name) + 1;
    Source *source = memset(memory_resize(NULL, struct_size + name_size, 1), 0, struct_size);
    *source = (Source){.type = type, .size = size, .references = 1};
    source->name = memcpy((char *)source + struct_size, name, name_size);
    return source;
}

Source *source_retain(Source *source) {
    source->references++;
    return source;
}

void source_release(Source *source) {
    if (!source || --source->references > 0)
        return;
    if (source->type->close)
        source->type->close(source);
    free(source);
}

static bool holds_range(const Source *source, uint64_t offset, uint64_t size, Fault *fault) {
    uint64_t left = offset < source->size ? source->size - offset : 0;
    if (offset > source->size || size > left)
        return fault_at(fault, source->name, offset, "needs %" PRIu64 " bytes, %" PRIu64 " left", size, left);
    return true;
}

bool source_read(Source *source, uint64_t offset, void *out, size_t count, Fault *fault) {
    if (!holds_range(source, offset, count, fault))
        return false;
    return count == 0 || source->type->read_at(source, offset, out, count, fault);
}

bool source_load(Source *source, uint64_t offset, uint64_t size, Arena *arena, Bytes *out, Fault *fault) {
    *out = (Bytes){0};
    if (!holds_range(source, offset, size, fault) || !limit_in_memory(size, source->name, fault))
        return false;
    uint8_t *bytes = arena_alloc(arena, (size_t)size + 1, 1);
    if (!source_read(source, offset, bytes, (size_t)size, fault))
        return false;
    *out = (Bytes){bytes, (size_t)size};
    return true;
}

typedef struct {
    Source source;
    const uint8_t *data;
    Buffer owned;
} MemorySource;

static bool read_memory(Source *source, uint64_t offset, void *out, size_t count, Fault *fault) {
    (void)fault;
    memcpy(out, ((MemorySource *)source)->data + offset, count);
    return true;
}

static void close_memory(Source *source) {
    buffer_free(&((MemorySource *)source)->owned);
}

static const SourceType memory_type = {read_memory, close_memory};

Source *source_of_bytes(Bytes bytes, const char *name) {
    MemorySource *memory = source_new(sizeof *memory, &memory_type, name, bytes.size);
    memory->data = bytes.data ? bytes.data : (const uint8_t *)"";
    return &memory->source;
}

Source *source_of_buffer(Buffer *buffer, const char *name) {
    Source *source = source_of_bytes(buffer_bytes(buffer), name);
    ((MemorySource *)source)->owned = *buffer;
    *buffer = (Buffer){0};
    return source;
}

typedef struct {
    Source source;
    Source *whole;
    uint64_t start;
} Slice;

static bool read_slice(Source *source, uint64_t offset, void *out, size_t count, Fault *fault) {
    Slice *slice = (Slice *)source;
    return source_read(slice->whole, slice->start + offset, out, count, fault);
}

static void close_slice(Source *source) {
    source_release(((Slice *)source)->whole);
}

static const SourceType slice_type = {read_slice, close_slice};

Source *source_slice(Source *whole, uint64_t offset, uint64_t size, const char *name, Fault *fault) {
    if (!holds_range(whole, offset, size, fault))
        return NULL;
    Slice *slice = source_new(sizeof *slice, &slice_type, name, size);
    slice->whole = source_retain(whole);
    slice->start = offset;
    return &slice->source;
}

bool source_in_memory(const Source *source, Bytes *out) {
    uint64_t start = 0;
    uint64_t size = source->size;
    for (; source->type == &slice_type; source = ((const Slice *)source)->whole)
        start += ((const Slice *)source)->start;
    if (source->type != &memory_type)
        return false;
    *out = (Bytes){((const MemorySource *)source)->data + start, (size_t)size};
    return true;
}

bool source_copy(Source *source, Sink *out, Fault *fault) {
    enum { PIECE_SIZE = 4 << 20 };
    Bytes whole;
    if (source_in_memory(source, &whole))
        return sink_write(out, whole.data, whole.size, fault);
    uint8_t *piece = memory_resize(NULL, (size_t)MIN(source->size, PIECE_SIZE) + 1, 1);
    bool ok = true;
    for (uint64_t at = 0; ok && at < source->size; at += PIECE_SIZE) {
        size_t size = (size_t)MIN(source->size - at, PIECE_SIZE);
        ok = source_read(source, at, piece, size, fault) && sink_write(out, piece, size, fault);
    }
    free(piece);
    return ok;
}
