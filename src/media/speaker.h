/* The sound device, fed with what the mixer rendered. A machine without one gives a NULL speaker, which every function
 * accepts: the game then plays silently. */
#pragma once
#include "base/common.h"

typedef struct Speaker Speaker;

Speaker *speaker_open(int channels);
void speaker_close(Speaker *speaker);
/* Queues frames at MIXER_RATE. Never blocks: what would fall too far behind the picture is dropped. */
void speaker_write(Speaker *speaker, const int16_t *samples, size_t frames);
