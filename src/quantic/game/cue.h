/* What the rules want heard. The view drains these after each tick. */
#pragma once
#include "base/array.h"
#include "quantic/formats/types.h"

typedef enum {
    QD_CUE_PLAY,     /* replaces what its channel has */
    QD_CUE_STOP,     /* its channel */
    QD_CUE_HUSH,     /* all but loops, because time has been skipped */
    QD_CUE_STOP_ALL, /* the scene is over */
} QdCueKind;

/* Channel 0 is shared by the sounds that nothing will stop. */
enum { QD_CHANNEL_SOUNDTRACK = 1, QD_CHANNEL_DIALOGUE, QD_FIRST_FREE_CHANNEL };

typedef struct {
    QdCueKind kind;
    uint32_t channel;
    QdRef sound;
    QdRef source; /* a character or a mark; none for a sound from all around */
    int32_t percent;
    bool loops;
} QdCue;

typedef ARRAY(QdCue) QdCues;
