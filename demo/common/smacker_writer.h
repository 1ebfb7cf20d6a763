/* Writes Smacker movies, without loss: decoding gives back every index and sample, and each colour to six bits. */
#pragma once
#include "asset/picture.h"
#include "asset/sound.h"

typedef struct SmackerWriter SmackerWriter;

typedef struct {
    int width, height; /* multiples of 4 */
    int frame_ms;      /* how long a frame lasts */
    bool version_4;    /* SMK4, which is smaller where pixels come in pairs of rows or in 2x2 squares */
    bool half_height;  /* to be shown at twice the height */
    /* One track of mono or stereo sound, or NULL. It must last until smacker_writer_finish. */
    const Samples *sound;
    bool sound_8_bit; /* keep only each sample's high byte, which packs far better */
} SmackerPlan;

SmackerWriter *smacker_writer_open(const SmackerPlan *plan);
/* width by height palette indices, top row first. */
void smacker_writer_add(SmackerWriter *writer, const uint8_t *indices, const Palette *palette);
/* Appends the file and releases the writer. */
void smacker_writer_finish(SmackerWriter *writer, Buffer *out);
