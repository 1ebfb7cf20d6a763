/* Partitions: entries streamed in blocks of a second. Speech and music frame their blocks differently, and both come
 * down to this list of where each block's MP3 frames lie. */
#pragma once
#include "quantic/formats/object.h"

enum { QD_PARTITION_START = 2048, QD_MAX_STREAMS = 3 };

typedef struct {
    uint32_t offset, size;
} QdSpan;

typedef struct {
    QdSpan audio[QD_MAX_STREAMS]; /* empty in a silent block */
    QdSpan face;
    float seconds; /* that a silent block lasts */
} QdBlock;

typedef struct {
    ARRAY(QdBlock) list;
    int streams;
} QdBlocks;

/* Of speech or music. The caller frees out->list. */
bool qd_partition_blocks(const QdObject *object, QdBlocks *out, Fault *fault);
/* The length, from the frames' headers: it needs no decoder, so rules may use it. */
bool qd_partition_milliseconds(const QdObject *object, uint32_t *out, Fault *fault);
/* Three stereo streams are heard as 5.1. */
Sound *qd_partition_sound(const QdObject *object, Fault *fault);

extern const Format qd_speech_format, qd_music_format;
