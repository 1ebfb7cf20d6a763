/* The central directory of a zip archive, zip64 included. Reading it touches nothing else in the file. */
#pragma once
#include "base/array.h"
#include "base/source.h"

typedef struct {
    /* UTF-8 where possible, with forward slashes and no empty, "." or ".." step. A folder's ends with a slash. */
    const char *path;
    uint64_t header_at, stored_size, size;
    uint32_t crc;
    uint16_t method, flags;
} ZipMember;

/* Sorted by path, so that what a folder holds lies together. */
typedef ARRAY(ZipMember) ZipIndex;

/* Paths go into the arena. The caller frees the index, also after a fault. */
bool zip_read_index(Source *zip, Arena *arena, ZipIndex *out, Fault *fault);
