/* Writes the game's sounds: WAV files in Microsoft ADPCM, which takes four bits a sample, and banks of them. */
#pragma once
#include "common/package.h"
#include "common/synth.h"

/* Voices and music have little above 5 kHz, and take most of the room. */
enum { SOUND_RATE = 22050, LOW_SOUND_RATE = 12000 };

/* Adds the file and frees the track. */
void ember_add_wav(Package *package, const char *path, Track *track);

typedef struct {
    size_t offset, size;
} Take;

/* Sounds by id; it starts zeroed. */
typedef struct {
    Buffer wavs;
    ARRAY(Take) takes;
} SoundShelf;

/* Frees the track. */
Take ember_shelf_store(SoundShelf *shelf, Track *track);
/* Several ids may share a take. */
void ember_shelf_set(SoundShelf *shelf, int id, Take take);
/* Adds the bank and frees the shelf. */
void ember_shelf_write(SoundShelf *shelf, Package *package, const char *path);
