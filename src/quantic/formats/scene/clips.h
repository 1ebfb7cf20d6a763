/* Body animation. Two codecs give the same header: Detroit's windows of byte deltas, and our own bitstream, which
 * stands in for Heavy Rain's unpublished one. Either keeps its samples in the object's first part and streams them. */
#pragma once
#include "asset/clip.h"
#include "quantic/formats/scene/fields.h"

#define QD_GIVES_CLIP "clip"

/* Our codec stores each number of a frame as a whole count of steps. */
enum {
    QD_DELTA_TRACK_CHANNELS = 10, /* as they lie in a Transform */
    QD_DELTA_WIDTH_BITS = 5,
};

typedef struct QdClipHeader QdClipHeader;

/* A codec puts this first in its own struct. */
struct QdClipHeader {
    const char *codec;
    Clip shape; /* its name, counts, keys and frame time */
    int64_t milliseconds;
    /* NULL for a variant whose layout is not known. Takes the samples, and copies what it needs of the header. */
    Clip *(*open)(const QdClipHeader *header, Source *samples);
};

const void *qd_read_window_clip(Reader *r, QdObject *object, uint32_t version);
const void *qd_read_delta_clip(Reader *r, QdObject *object, uint32_t version);
/* For the codecs: checks the shape that was read and works out the length. */
bool qd_clip_header_finish(QdClipHeader *header, Reader *r);

/* The clip outlives the object. NULL on a fault. */
Clip *qd_clip_open(const QdObject *object, Fault *fault);

extern const Format qd_clip_format;
