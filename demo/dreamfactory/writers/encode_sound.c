#include "dreamfactory/writers/encode.h"

#include "dreamfactory/formats/audio.h"

enum { LONGEST_RUN = 64, CODE_NIBBLES = 0x80, CODE_REPEAT = 0xC0, COARSE = 512, FINE = 32 };

static int level_of(int16_t sample) {
    return CLAMP((sample + 128 + DF_AUDIO_SILENCE * 256) / 256, 0, 127);
}

static int step_to(const int16_t *sample) {
    return level_of(sample[0]) - level_of(sample[-1]);
}

static bool is_small(int step) {
    return step >= -8 && step < 8;
}

/* Returns how many samples it took. */
static size_t put_code(Buffer *out, const int16_t *at, size_t left) {
    size_t same = 0;
    size_t pairs = 0;
    while (same < MIN(left, LONGEST_RUN) && step_to(at + same) == 0)
        same++;
    while (pairs < MIN(left / 2, LONGEST_RUN) && is_small(step_to(at + pairs * 2)) &&
           is_small(step_to(at + pairs * 2 + 1)))
        pairs++;
    if (same >= 4) {
        buffer_u8(out, CODE_REPEAT + (int64_t)same - 1);
        return same;
    }
    buffer_u8(out, pairs > 0 ? CODE_NIBBLES + (int64_t)pairs - 1 : level_of(*at));
    for (size_t i = 0; i < pairs; i++)
        buffer_u8(out, (step_to(at + i * 2) & 15) * 16 + (step_to(at + i * 2 + 1) & 15));
    return MAX(pairs * 2, 1);
}

static void put_8_bit(DfBlock *out, const Samples *samples) {
    size_t block_samples = (size_t)df_audio_block_samples(samples->rate);
    size_t blocks = (samples->frames + block_samples - 1) / block_samples;
    df_put_i32(out, 0x28, (int64_t)blocks);
    buffer_extend(&out->bytes, blocks * 4);
    for (size_t block = 0; block < blocks; block++) {
        size_t at = block * block_samples;
        size_t end = MIN(at + block_samples, samples->frames);
        df_put_i32(out, DF_AUDIO_BLOCK_TABLE + block * 4, (int64_t)out->bytes.size);
        buffer_u8(&out->bytes, level_of(samples->data[at++]));
        while (at < end)
            at += put_code(&out->bytes, samples->data + at, end - at);
    }
}

static void put_16_bit(DfBlock *out, const Samples *samples) {
    df_put_i32(out, DF_AUDIO_BLOCK_TABLE, DF_AUDIO_BLOCK_TABLE + 4);
    int value = 0;
    for (size_t i = 0; i < samples->frames; i++) {
        int step = (samples->data[i] - value) / FINE;
        bool is_near = step >= -64 && step < 64;
        value = is_near ? value + step * FINE : samples->data[i] / COARSE * COARSE;
        buffer_u8(&out->bytes, is_near ? step & 0x7F : value / COARSE | 0x80);
    }
}

void df_encode_sound(DfBlock *out, const Samples *samples, int sample_bytes) {
    df_put_i32(out, 0, DF_FILE_MAGIC);
    df_put_i16(out, 0x1A, sample_bytes);
    df_put_i32(out, 0x1C, samples->rate);
    df_put_i32(out, 0x20, df_audio_block_samples(samples->rate));
    df_put_i32(out, 0x24, (int64_t)samples->frames * sample_bytes);
    (sample_bytes == 1 ? put_8_bit : put_16_bit)(out, samples);
}
