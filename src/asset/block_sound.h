/* The common part of sounds whose decoder yields a block at a time: it hands the blocks out in any portions. An
 * implementation puts a BlockSound first in its own struct and calls block_sound_init. */
#pragma once
#include "asset/sound.h"
#include "codec/pcm.h"

typedef struct BlockSound BlockSound;

typedef struct {
    /* Appends whole frames, which may be none. False at the end, or on a fault. */
    bool (*next_block)(BlockSound *sound, Pcm *out, Fault *fault);
    bool (*rewind)(BlockSound *sound, Fault *fault);
    /* Releases what the implementation holds, but not the struct itself. */
    void (*close)(BlockSound *sound);
} BlockSoundType;

struct BlockSound {
    Sound sound;
    const BlockSoundType *type;
    Pcm block;
    size_t used; /* samples of the block */
};

Sound *block_sound_init(BlockSound *self, const BlockSoundType *type, int rate, int channels, uint64_t frames);
