/* Builds a container file in memory. Containers grow to hold whatever is put in them, and the gaps are zeros. */
#pragma once
#include "asset/picture.h"
#include "base/array.h"
#include "dreamfactory/formats/set.h"

typedef struct {
    Buffer bytes;
    bool big_endian;
    bool is_free; /* a deleted number */
} DfBlock;

/* Starts zeroed, but for the byte order. */
typedef struct {
    bool big_endian;
    ARRAY(DfBlock *) blocks;
} DfWriter;

/* Adds a container of at least that size, and gives its number. */
DfBlock *df_writer_add(DfWriter *writer, size_t size, int *id);
/* Appends the file and empties the writer. The eight letters of the type codes are given the right way round. */
void df_writer_finish(DfWriter *writer, const char *type_codes, Buffer *out);

void df_put_i16(DfBlock *block, size_t offset, int64_t value);
void df_put_i32(DfBlock *block, size_t offset, int64_t value);
void df_put_point(DfBlock *block, size_t offset, DfPoint point);
void df_put_rect(DfBlock *block, size_t offset, DfRect rect);
void df_put_place(DfBlock *block, size_t offset, DfPlace place);
/* Fills a field of `size` bytes. */
void df_put_string(DfBlock *block, size_t offset, const char *text, size_t size);
void df_put_palette(DfBlock *block, size_t offset, const Palette *palette);
/* The whole of a route container. */
void df_put_route(DfBlock *block, const DfWaypoint *points, size_t count);
