/* How much of each of a voice's channels goes to each speaker: panning, position, distance and fold-down. */
#pragma once
#include "asset/mixer.h"

enum { SPEAKER_L, SPEAKER_R, SPEAKER_C, SPEAKER_LFE, SPEAKER_LS, SPEAKER_RS, SPEAKER_COUNT };

/* Channels past the sixth are not heard. */
typedef struct {
    float gains[SPEAKER_COUNT][SPEAKER_COUNT]; /* [channel][speaker] */
} Routing;

/* `speakers` is 2 or 6. `gain` multiplies everything, in place of the settings' own. */
Routing speakers_route(const VoiceSettings *settings, int channels, int speakers, float gain);
