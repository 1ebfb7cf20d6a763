#include "dreamfactory/formats/audio.h"
#include "base/limits.h"
#include "base/memory.h"
#include "dreamfactory/formats/fields.h"

enum { LOWEST_RATE = 4000, HIGHEST_RATE = 96000, USUAL_RATE = 22050, BEST_RATIO = 64 };
enum { CODE_NIBBLES = 0x80, CODE_REPEAT = 0xC0, CODE_COUNT_MASK = 0x3F };

int df_audio_block_samples(int rate) {
    return rate < USUAL_RATE ? 512 : rate < 2 * USUAL_RATE ? 1024 : 2048;
}

bool df_audio_header(Reader r, DfAudioHeader *out) {
    *out = (DfAudioHeader){.sample_bytes = df_i16_at(r, 0x1A), .rate = df_i32_at(r, 0x1C)};
    int32_t decoded_bytes = df_i32_at(r, 0x24);
    out->block_count = df_i32_at(r, 0x28);
    out->block_samples = df_audio_block_samples(out->rate);
    if (df_i32_at(r, 0) != DF_FILE_MAGIC || decoded_bytes < 0 || out->block_count < 0)
        return reader_fail(&r, "not a sound");
    if (out->sample_bytes != 1 && out->sample_bytes != 2)
        return reader_fail(&r, "unknown sound codec %d", out->sample_bytes);
    if (out->rate < LOWEST_RATE || out->rate > HIGHEST_RATE)
        return reader_fail(&r, "a sound cannot have %d samples a second", out->rate);
    out->samples = (size_t)(decoded_bytes / out->sample_bytes);
    return reader_ok(&r);
}

typedef struct {
    int16_t *out;
    size_t left;
    uint8_t value;
} Block;

static void emit(Block *block, int value) {
    block->value = (uint8_t)value;
    if (block->left == 0)
        return;
    *block->out++ = (int16_t)((int8_t)(block->value - DF_AUDIO_SILENCE) * 256);
    block->left--;
}

static int signed_nibble(int bits) {
    return ((bits & 15) ^ 8) - 8;
}

static void decode_block(Reader *r, Block block) {
    emit(&block, reader_u8(r));
    while (block.left > 0 && reader_ok(r)) {
        int code = reader_u8(r);
        int count = code < CODE_NIBBLES ? 1 : (code & CODE_COUNT_MASK) + 1;
        for (; count > 0 && block.left > 0; count--) {
            if (code < CODE_NIBBLES) {
                emit(&block, code);
            } else if (code < CODE_REPEAT) {
                int pair = reader_u8(r);
                emit(&block, block.value + signed_nibble(pair >> 4));
                emit(&block, block.value + signed_nibble(pair));
            } else {
                emit(&block, block.value);
            }
        }
    }
}

/* Samples past the last block stay silent. Without a table, all is one block. */
static void decode_8_bit(Reader r, const DfAudioHeader *header, int16_t *out) {
    size_t block_samples = header->block_count ? (size_t)header->block_samples : header->samples;
    size_t done = 0;
    for (size_t i = 0; i < (size_t)MAX(header->block_count, 1) && done < header->samples && reader_ok(&r); i++) {
        size_t count = MIN(block_samples, header->samples - done);
        reader_seek(&r, (uint32_t)df_i32_at(r, DF_AUDIO_BLOCK_TABLE + i * 4));
        decode_block(&r, (Block){.out = out + done, .left = count});
        done += count;
    }
}

static void decode_16_bit(Reader r, const DfAudioHeader *header, int16_t *out) {
    reader_seek(&r, (uint32_t)df_i32_at(r, DF_AUDIO_BLOCK_TABLE));
    const uint8_t *codes = reader_take(&r, header->samples);
    int16_t value = 0;
    for (size_t i = 0; codes && i < header->samples; i++) {
        int amount = ((codes[i] & 0x7F) ^ 0x40) - 0x40;
        value = (int16_t)(codes[i] & 0x80 ? amount * 512 : value + amount * 32);
        out[i] = value;
    }
}

bool df_audio_decode(Reader r, Samples *out) {
    DfAudioHeader header;
    if (!df_audio_header(r, &header) || !limit_unpacked(header.samples, r.size, BEST_RATIO, r.file, r.fault))
        return false;
    *out = (Samples){header.rate, 1, header.samples, NEW_ARRAY(int16_t, header.samples)};
    if (header.samples > 0)
        (header.sample_bytes == 1 ? decode_8_bit : decode_16_bit)(r, &header, out->data);
    if (!reader_ok(&r))
        samples_free(out);
    return reader_ok(&r);
}

bool df_audio_measure(DfFile *file, int id, DfAudioHeader *out, Fault *fault) {
    Arena scratch = {0};
    Reader r = df_file_read_start(file, id > 0 ? id : -1, DF_AUDIO_BLOCK_TABLE, &scratch, fault);
    if (r.size == 0 || !df_audio_header(r, out) ||
        !limit_unpacked(out->samples, file->slots[id].size, BEST_RATIO, r.file, fault))
        *out = (DfAudioHeader){.sample_bytes = 1, .rate = USUAL_RATE};
    arena_free(&scratch);
    return !fault->failed;
}

bool df_audio_load(DfFile *file, int id, Samples *out, Fault *fault) {
    Arena scratch = {0};
    Reader r = df_file_read(file, id > 0 ? id : -1, &scratch, fault);
    *out = (Samples){.rate = USUAL_RATE, .channels = 1};
    if (r.size > 0)
        df_audio_decode(r, out);
    arena_free(&scratch);
    return !fault->failed;
}

int64_t df_audio_ticks(const DfAudioHeader *header) {
    return ((int64_t)header->samples * DF_TICKS_PER_SECOND + header->rate - 1) / header->rate;
}
