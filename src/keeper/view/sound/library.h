/* A copy's sounds and music. A sound is read when it is first played and then kept. Nothing here fails: what the copy
 * lacks is silence, and what is damaged is a warning. */
#pragma once
#include "asset/mixer.h"
#include "keeper/formats/install.h"

typedef struct SoundLibrary SoundLibrary;

typedef enum { SOUNDS_EFFECTS, SOUNDS_SPEECH, SOUNDS_BANK_COUNT } SoundBankKind;

/* Both are borrowed. The install's language counts as it is when speech is first played. */
SoundLibrary *sound_library_open(Install *install, Mixer *mixer);
/* Stops every voice that it started. Accepts NULL. */
void sound_library_close(SoundLibrary *library);

/* 0 when there is no such sound. */
Voice sound_library_play(SoundLibrary *library, SoundBankKind bank, int id, const VoiceSettings *settings);
/* Loops a CD track, 2 to 7, unless it is playing already. Track 0 fades the music out. */
void sound_library_music(SoundLibrary *library, int track);
