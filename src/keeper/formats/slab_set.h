/* SLABS.DAT, SLABS.CLM and SLABS.TNG: the pieces that slabs are built from, and what is attached to each. */
#pragma once
#include "keeper/formats/column.h"
#include "keeper/formats/ids.h"

enum {
    SLAB_PIECE_COUNT = 1304,
    SLAB_ATTACHMENT_SLOTS = 512,
    SLAB_SHAPE_COUNT = 9,
    SLAB_PIECES_A_KIND = 28, /* three styles of nine shapes, then the enclosed piece */
    SLAB_PIECE_ENCLOSED = 27,
    SLAB_FRAME_COUNT = 8, /* pieces of each kind from the doors up */
    SLAB_FRAMED_BASE = 840,
    DOOR_FRAME_OPEN = 3,
};

typedef struct {
    bool is_light;
    uint16_t piece;
    uint8_t subtile;
    int16_t x, y, z;            /* from the subtile's north-west corner */
    uint8_t thing_class, model; /* a light has its intensity for a model */
    uint8_t radius;             /* in subtiles */
} SlabAttachment;

/* About 70 KB, with no pointers: keep it on the heap. Every index in it is in range. */
typedef struct {
    Column columns[COLUMN_TABLE_SIZE];
    uint16_t pieces[SLAB_PIECE_COUNT][SLAB_SUBTILES]; /* column numbers */
    int16_t first_attachment[SLAB_PIECE_COUNT];       /* or -1; a piece's attachments are consecutive */
    SlabAttachment attachments[SLAB_ATTACHMENT_SLOTS];
    int attachment_count;
} SlabSet;

/* One for each file. The set starts zeroed. */
bool slab_set_read_columns(SlabSet *set, Reader *r);
bool slab_set_read_pieces(SlabSet *set, Reader *r);
bool slab_set_read_attachments(SlabSet *set, Reader *r);
