#include "codec/smacker/decode.h"

enum { LARGEST_DECODED_CHUNK = 16 << 20, MOST_BYTES_IN_A_FRAME = 4 };

static bool decode_raw(const SmackerTrack *track, const Reader *chunk, Pcm *out) {
    size_t count = chunk->size / (size_t)(track->sample_size * track->channels) * (size_t)track->channels;
    int16_t *samples = pcm_extend(out, count);
    for (size_t i = 0; i < count; i++)
        samples[i] =
            (int16_t)(track->sample_size == 1 ? pcm_from_u8(chunk->data[i]) : (int16_t)load_u16le(chunk->data + 2 * i));
    return true;
}

/* Samples are kept as 16 bits throughout, an 8-bit one in the high byte, so that both widths wrap alike. */
static void read_first_samples(const SmackerTrack *track, BitReader *bits, int16_t *samples) {
    for (int channel = track->channels; channel-- > 0;) {
        uint32_t high = bits_read(bits, 8);
        uint32_t sample = track->sample_size == 1 ? (high ^ 0x80) << 8 : high << 8 | bits_read(bits, 8);
        samples[channel] = (int16_t)sample;
    }
}

static void read_differences(const SmackerTrack *track, const SmackerTree *trees, BitReader *bits, int16_t *samples,
                             size_t count) {
    size_t channels = (size_t)track->channels;
    CodeReader reader = {*bits, 0};
    for (size_t i = channels; i < count; i++) {
        const SmackerTree *tree = trees + (i & (channels - 1)) * (size_t)track->sample_size;
        code_refill(&reader);
        uint32_t difference = track->sample_size == 2 ? code_read(&reader, code_table(tree++)) >> CODE_VALUE_SHIFT : 0;
        difference |= code_read(&reader, code_table(tree)) >> CODE_VALUE_SHIFT << 8;
        samples[i] = (int16_t)((uint32_t)samples[i - channels] + difference);
    }
    *bits = reader.bits;
}

static bool read_packed_samples(const SmackerTrack *track, BitReader *bits, size_t count, Pcm *out) {
    SmackerTree trees[MOST_BYTES_IN_A_FRAME] = {0};
    bool fits = true;
    for (int i = 0; fits && i < track->channels * track->sample_size; i++)
        fits = smacker_read_byte_tree(&trees[i], bits);
    if (fits) {
        int16_t *samples = pcm_extend(out, count);
        read_first_samples(track, bits, samples);
        read_differences(track, trees, bits, samples, count);
    }
    for (size_t i = 0; i < COUNT_OF(trees); i++)
        smacker_tree_free(&trees[i]);
    return fits;
}

static bool decode_packed(const SmackerTrack *track, Reader *chunk, Pcm *out) {
    size_t size = reader_u32le(chunk);
    if (size > LARGEST_DECODED_CHUNK)
        return reader_fail(chunk, "a sound chunk of %zu bytes is over the limit of 16 MiB", size);
    if (size % (size_t)(track->channels * track->sample_size) != 0)
        return reader_fail(chunk, "a sound chunk of %zu bytes is not a whole number of samples", size);
    BitReader bits = {chunk->data + chunk->pos, reader_left(chunk), 0};
    if (size == 0 || !bits_read(&bits, 1))
        return reader_ok(chunk);
    int channels = (int)bits_read(&bits, 1) + 1;
    int sample_size = (int)bits_read(&bits, 1) + 1;
    if (channels != track->channels || sample_size != track->sample_size)
        return reader_fail(chunk, "a sound chunk differs from its track in channels or sample size");
    if (!read_packed_samples(track, &bits, size / (size_t)sample_size, out))
        return reader_fail(chunk, "a sound chunk's tree has over 256 leaves");
    return !bits_overrun(&bits) || reader_fail(chunk, "a sound chunk ends before its last sample");
}

bool smacker_decode_sound(const SmackerTrack *track, Reader *chunk, Pcm *out) {
    return track->is_packed ? decode_packed(track, chunk, out) : decode_raw(track, chunk, out);
}
