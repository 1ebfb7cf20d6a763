/* Bytes of any length that are read on demand: a file, part of one, a disc track, an inflated stream. Sources are
 * counted references and belong to one thread. An implementation puts a Source first in its own struct. */
#pragma once
#include "base/arena.h"
#include "base/buffer.h"
#include "base/fault.h"
#include "base/sink.h"

typedef struct Source Source;

typedef struct {
    /* The range has been checked against the size. */
    bool (*read_at)(Source *source, uint64_t offset, void *out, size_t count, Fault *fault);
    /* Releases what the implementation holds, but not the struct itself. May be NULL. */
    void (*close)(Source *source);
} SourceType;

struct Source {
    const SourceType *type;
    char *name; /* for messages */
    uint64_t size;
    int references;
};

/* For implementations: a zeroed struct of struct_size bytes with its Source filled in. */
void *source_new(size_t struct_size, const SourceType *type, const char *name, uint64_t size);

/* Over memory that outlives the source. */
Source *source_of_bytes(Bytes bytes, const char *name);
/* Takes the buffer's memory and leaves it empty. */
Source *source_of_buffer(Buffer *buffer, const char *name);
/* Part of another source, which it keeps alive. NULL when the range is outside it. */
Source *source_slice(Source *whole, uint64_t offset, uint64_t size, const char *name, Fault *fault);

Source *source_retain(Source *source);
/* Accepts NULL. */
void source_release(Source *source);

/* Reads exactly count bytes. */
bool source_read(Source *source, uint64_t offset, void *out, size_t count, Fault *fault);
/* The same into an arena, after checking range and memory limit. A zero byte follows the bytes. */
bool source_load(Source *source, uint64_t offset, uint64_t size, Arena *arena, Bytes *out, Fault *fault);
/* The whole contents, where the source already holds them in memory. */
bool source_in_memory(const Source *source, Bytes *out);
/* Writes all of it, a piece at a time. */
bool source_copy(Source *source, Sink *out, Fault *fault);
