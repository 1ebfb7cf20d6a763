/* Mixes any number of voices to stereo or 5.1 at MIXER_RATE. It has no device and no thread: the play loop renders one
 * tick's worth after each tick, so what is heard is the same with or without a window. Rules must not ask it anything.
 */
#pragma once
#include "asset/sound.h"

enum { MIXER_RATE = 48000 };

typedef struct Mixer Mixer;
typedef uint32_t Voice; /* 0 is none. Calls on a voice that has ended do nothing */

typedef enum { BUS_EFFECTS, BUS_MUSIC, BUS_SPEECH, BUS_COUNT } Bus;

/* Seen from the listener: x to the right, y up, z ahead. */
typedef struct {
    float x, y, z;
} SoundPosition;

typedef struct {
    Bus bus;
    float gain;  /* 1 is unchanged */
    float pitch; /* a factor; 0 is taken as 1 */
    float pan;   /* -1 left to 1 right, for a voice with no position */
    bool loop;
    float fade_in; /* seconds */
    /* With silent_beyond above 0 the voice is heard from `position`, at full gain up to full_within. */
    SoundPosition position;
    float full_within, silent_beyond;
} VoiceSettings;

/* 2 or 6 channels. */
Mixer *mixer_open(int channels);
void mixer_close(Mixer *mixer);
int mixer_channels(const Mixer *mixer);

/* The samples must outlive the voice. */
Voice mixer_play(Mixer *mixer, const Samples *samples, const VoiceSettings *settings);
/* Takes the sound and closes it when done. A fault while streaming is logged and ends the voice. */
Voice mixer_stream(Mixer *mixer, Sound *sound, const VoiceSettings *settings);

bool mixer_is_playing(const Mixer *mixer, Voice voice);
void mixer_fade(Mixer *mixer, Voice voice, float gain, float seconds);
void mixer_pan(Mixer *mixer, Voice voice, float pan);
void mixer_move(Mixer *mixer, Voice voice, SoundPosition position);
void mixer_pause(Mixer *mixer, Voice voice, bool paused);
/* With 0 seconds the voice is gone on return. */
void mixer_stop(Mixer *mixer, Voice voice, float fade_seconds);
void mixer_stop_all(Mixer *mixer);
void mixer_set_bus_gain(Mixer *mixer, Bus bus, float gain);

void mixer_render(Mixer *mixer, int16_t *out, size_t frames);
