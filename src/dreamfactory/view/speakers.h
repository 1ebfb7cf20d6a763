/* Makes the mixer play what the game's channels say, from where they have got to. A DfSpeakers starts zeroed. */
#pragma once
#include "asset/mixer.h"
#include "dreamfactory/game/game.h"

typedef struct {
    struct {
        Voice voice;
        uint32_t starts;
        float gain, pan;
    } channels[DF_CHANNELS];
    bool paused;
} DfSpeakers;

/* After each tick. */
void df_speakers_follow(DfSpeakers *speakers, DfGame *game, Mixer *mixer);
