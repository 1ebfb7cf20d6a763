/* Decoded sound: interleaved signed 16-bit samples; 5.1 is in the order L, R, C, LFE, Ls, Rs. A frame is one sample of
 * every channel. A Sound streams at any length and keeps alive what it reads from; Samples lie whole in memory. */
#pragma once
#include "base/fault.h"

typedef struct Sound Sound;

/* An implementation puts this first in its own struct. */
struct Sound {
    int rate, channels;
    uint64_t frames; /* 0 when only reading to the end would tell */
    /* Fewer than `frames` means the end, or a fault. */
    size_t (*read)(Sound *sound, int16_t *out, size_t frames, Fault *fault);
    bool (*rewind)(Sound *sound, Fault *fault);
    /* Releases everything, the struct too. */
    void (*close)(Sound *sound);
};

typedef struct {
    int rate, channels;
    size_t frames;
    int16_t *data;
} Samples;

/* Accepts NULL. */
void sound_close(Sound *sound);
/* Takes the samples' memory and leaves them empty. */
Sound *sound_of_samples(Samples *samples);
/* The samples' memory must outlive the sound. */
Sound *sound_over_samples(const Samples *samples);
/* Reads all that is left, within the memory limit, and closes the sound. A NULL sound gives false. */
bool sound_load(Sound *sound, const char *file, Samples *out, Fault *fault);
/* Reads and discards up to that many frames. Returns how many there were. */
uint64_t sound_skip(Sound *sound, uint64_t frames, Fault *fault);
void samples_free(Samples *samples);
