/* The codec of room pictures, movie frames and flats. A frame is decoded in place, on top of the one before it, so a
 * DfFrameBuffer starts zeroed and is kept from frame to frame. A faulty frame may leave it partly decoded. */
#pragma once
#include "dreamfactory/formats/container.h"
#include "dreamfactory/formats/deltas.h"

typedef enum {
    DF_ROW_LITERAL = 1,
    DF_ROW_RUNS = 2, /* to 9: against the row 4, 3, 2, 1 above or 1, 2, 3, 4 below */
    DF_ROW_KEEP = 10,
    DF_ROW_COPY = 11, /* to 18: of those same rows */
    DF_ROW_MODES = 19,
} DfRowMode;

typedef enum {
    DF_RUN_DELTAS_FROM_LEFT,
    DF_RUN_DELTAS_FROM_ROW,
    DF_RUN_KEEP,
    DF_RUN_COPY_ROW,
    DF_RUN_REPEAT_LEFT,
    DF_RUN_LITERAL,
    DF_RUN_FILL,
    DF_RUN_COPY_BACK,
} DfRunCode;

enum { DF_ROW_REACH = 4, DF_SHORT_RUNS = 32 };

typedef struct {
    int width, height;
    uint8_t *pixels; /* top row first, no padding */
    uint8_t *depth;  /* the same, when has_depth */
    bool has_depth;

    uint8_t *storage;
    DfDeltaTable *deltas;
    Buffer code;
} DfFrameBuffer;

/* Keeps the bytes that fit, as the original's one buffer does. The size must be within the limits. */
void df_frame_resize(DfFrameBuffer *buffer, int width, int height);
void df_frame_clear(DfFrameBuffer *buffer);
void df_frame_free(DfFrameBuffer *buffer);

bool df_frame_decode(DfFrameBuffer *buffer, Reader frame);
/* An absent or empty container leaves the buffer as it is. */
bool df_frame_load(DfFrameBuffer *buffer, DfFile *file, int id, Fault *fault);
