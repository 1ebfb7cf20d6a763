#include "base/endian.h"
#include "codec/pcm.h"
#include "codec/wav.h"

#include <string.h>

enum { ADPCM_UNIT = 256, ADPCM_LEAST_STEP = 16, ADPCM_GREATEST_STEP = INT32_MAX / 768 };

typedef struct {
    const int16_t *predictor;
    int32_t step, last, before_last;
} AdpcmChannel;

size_t wav_adpcm_frames(size_t block_size, int channels) {
    size_t header_size = (size_t)channels * WAV_ADPCM_HEADER_SIZE;
    return block_size < header_size ? 0 : 2 + (block_size - header_size) * 2 / (size_t)channels;
}

uint64_t wav_frames_in(const WavLayout *layout, uint64_t size) {
    uint64_t frames = size / layout->block_size * layout->block_frames;
    if (layout->coding == WAV_ADPCM)
        frames += wav_adpcm_frames((size_t)(size % layout->block_size), layout->channels);
    return frames;
}

static int16_t adpcm_next(AdpcmChannel *channel, int code) {
    static const int32_t step_change[16] = {230, 230, 230, 230, 307, 409, 512, 614,
                                            768, 614, 512, 409, 307, 230, 230, 230};
    int64_t weighted =
        (int64_t)channel->last * channel->predictor[0] + (int64_t)channel->before_last * channel->predictor[1];
    int64_t sample = weighted / ADPCM_UNIT + (int64_t)(code < 8 ? code : code - 16) * channel->step;
    int32_t step = channel->step * step_change[code] >> 8;
    channel->step = CLAMP(step, ADPCM_LEAST_STEP, ADPCM_GREATEST_STEP);
    channel->before_last = channel->last;
    channel->last = (int32_t)CLAMP(sample, INT16_MIN, INT16_MAX);
    return (int16_t)channel->last;
}

/* The header gives each field for every channel in turn; its two samples are the block's first. */
static bool decode_adpcm_block(const WavLayout *layout, Bytes block, int16_t *out) {
    size_t count = (size_t)layout->channels;
    AdpcmChannel channels[2] = {{layout->predictors[0], 0, 0, 0}, {layout->predictors[0], 0, 0, 0}};
    for (size_t c = 0; c < count; c++) {
        if (block.data[c] >= layout->predictor_count)
            return false;
        const uint8_t *words = block.data + count + 2 * c;
        channels[c].predictor = layout->predictors[block.data[c]];
        channels[c].step = (int16_t)load_u16le(words);
        channels[c].last = out[count + c] = (int16_t)load_u16le(words + 2 * count);
        channels[c].before_last = out[c] = (int16_t)load_u16le(words + 4 * count);
    }
    out += 2 * count;
    for (size_t at = count * WAV_ADPCM_HEADER_SIZE; at < block.size; at++) {
        *out++ = adpcm_next(&channels[0], block.data[at] >> 4);
        *out++ = adpcm_next(&channels[count == 2], block.data[at] & 15);
    }
    return true;
}

static bool decode_adpcm(const WavLayout *layout, Bytes blocks, int16_t *out) {
    size_t header_size = (size_t)layout->channels * WAV_ADPCM_HEADER_SIZE;
    for (size_t at = 0; at + header_size <= blocks.size; at += layout->block_size) {
        if (!decode_adpcm_block(layout, (Bytes){blocks.data + at, MIN(layout->block_size, blocks.size - at)}, out))
            return false;
        out += layout->block_frames * (size_t)layout->channels;
    }
    return true;
}

static int16_t load_float_sample(const uint8_t *bytes) {
    uint32_t bits = load_u32le(bytes);
    float sample;
    memcpy(&sample, &bits, sizeof sample);
    return pcm_from_float(sample);
}

bool wav_decode(const WavLayout *layout, Bytes blocks, int16_t *out) {
    if (layout->coding == WAV_ADPCM)
        return decode_adpcm(layout, blocks, out);
    size_t width = (size_t)layout->bits / 8;
    size_t count = blocks.size / layout->block_size * (size_t)layout->channels;
    for (size_t i = 0; i < count; i++) {
        const uint8_t *sample = blocks.data + i * width;
        if (layout->coding == WAV_FLOAT)
            out[i] = load_float_sample(sample);
        else if (width == 1)
            out[i] = pcm_from_u8(*sample);
        else
            out[i] = (int16_t)load_u16le(sample + width - 2);
    }
    return true;
}
