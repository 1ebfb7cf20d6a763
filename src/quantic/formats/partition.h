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

typedef struct {
    int rate, channels; /* of one stream */
    uint64_t frames;
} QdSoundShape;

/* Our own chunk OH_SOUND: the part of the decoded sound that is meant, so that a loop has no gap. */
typedef struct {
    uint32_t first, frames;
} QdSoundLoop;

const void *qd_read_sound_loop(Reader *r, QdObject *object, uint32_t version);

/* Where in its entry the last block ends. */
uint32_t qd_partition_end(const QdObject *object);
/* Whether the first block of a piece of music has the one layout that is known. */
bool qd_music_is_known(const QdObject *music);
/* Of speech or music. The caller frees out->list. */
bool qd_partition_blocks(const QdObject *object, QdBlocks *out, Fault *fault);
/* Replaces the buffer's contents with one stream's bytes of a block. */
bool qd_partition_frames(Source *source, QdSpan span, Buffer *out, Fault *fault);
size_t qd_silent_frames(const QdBlock *block, int rate);
bool qd_partition_measure(const QdObject *object, const QdBlocks *blocks, QdSoundShape *out, Fault *fault);
/* The length, from the frames' headers: it needs no decoder, so rules may use it. */
bool qd_partition_milliseconds(const QdObject *object, uint32_t *out, Fault *fault);
/* Three stereo streams are heard as 5.1. */
Sound *qd_partition_sound(const QdObject *object, Fault *fault);

extern const Format qd_speech_format, qd_music_format, qd_unknown_music_format;
