/* Speech: a partition of one-second blocks. Each holds MP3 frames or silence, and may hold a second stream. Ours carry
 * facial animation there; what retail ones carry is not known. */
#pragma once
#include "quantic/formats/partition.h"

typedef struct {
    float start, end; /* seconds */
} QdCueTime;

typedef struct {
    const QdCueTime *times;
    size_t count;
} QdCueTimes;

/* The caller frees the blocks. */
bool qd_speech_blocks(const QdObject *speech, QdBlocks *out, Fault *fault);
/* The second stream of one block; empty when it has none or there is no such block. */
bool qd_speech_face(const QdObject *speech, const QdBlocks *blocks, size_t second, Arena *arena, Bytes *out,
                    Fault *fault);
/* When each subtitle is shown. Never NULL. */
const QdCueTimes *qd_speech_times(const QdObject *speech);
/* Pairs of f32, in units of which a second has `per_second`. NULL on a fault. */
const QdCueTimes *qd_read_cue_times(Reader *r, QdObject *object, uint32_t count, float per_second);
void qd_cue_times_describe(const QdCueTimes *times, Facts *facts);

const void *qd_read_speech_link(Reader *r, QdObject *object, uint32_t version);
const void *qd_read_speech_times(Reader *r, QdObject *object, uint32_t version);
const void *qd_read_empty_header(Reader *r, QdObject *object, uint32_t version);
const void *qd_read_speech_offsets(Reader *r, QdObject *object, uint32_t version);
