/* SOUND.DAT and SPEECH.DAT: whole WAV files, then a table whose positions are the sound ids. Only the table is read.
 * In the asset tree a bank's sounds are children named by id, so node_find(bank, "75") and node_sound give the slap. */
#pragma once
#include "base/source.h"

enum { SOUND_NAME_SIZE = 18 };

typedef struct {
    char name[SOUND_NAME_SIZE + 1];
    uint64_t offset, size; /* inside the file; size is 0 where the id has no sound */
} BankSound;

typedef struct {
    BankSound *sounds; /* the first is a dummy */
    size_t count;
} SoundBank;

bool sound_bank_read(SoundBank *bank, Source *source, Arena *arena, Fault *fault);
