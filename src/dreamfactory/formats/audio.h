/* One container of mono sound, in the 8-bit codec of Titanic and Dust or the 16-bit one of later titles. */
#pragma once
#include "asset/sound.h"
#include "dreamfactory/formats/container.h"

enum {
    DF_TICKS_PER_SECOND = 60,
    DF_AUDIO_BLOCK_TABLE = 0x2C,
    DF_AUDIO_SILENCE = 64, /* of the 8-bit codec's 7-bit values */
};

typedef struct {
    int sample_bytes, rate;
    int block_samples, block_count;
    size_t samples;
} DfAudioHeader;

int df_audio_block_samples(int rate);
bool df_audio_header(Reader r, DfAudioHeader *out);
bool df_audio_decode(Reader r, Samples *out);

/* These take a container that is absent or empty as a sound of no length. */
bool df_audio_measure(DfFile *file, int id, DfAudioHeader *out, Fault *fault);
bool df_audio_load(DfFile *file, int id, Samples *out, Fault *fault);

/* Rounded up. */
int64_t df_audio_ticks(const DfAudioHeader *header);
