#include "base/endian.h"
#include "base/reader.h"
#include "codec/wav.h"

#include <string.h>

enum {
    RIFF_HEADER_SIZE = 12,
    CHUNK_HEADER_SIZE = 8,
    MOST_CHUNKS = 1024,
    TAG_EXTENSIBLE = 0xFFFE,
    LONGEST_FORMAT_CHUNK = 22 + WAV_MAX_PREDICTORS * 4,
};

bool wav_recognise(Bytes head) {
    return head.size >= RIFF_HEADER_SIZE && memcmp(head.data, "RIFF", 4) == 0 && memcmp(head.data + 8, "WAVE", 4) == 0;
}

WavLayout wav_pcm_layout(int rate, int channels, int bits, uint64_t offset, uint64_t size) {
    size_t frame_size = (size_t)(channels * bits / 8);
    return (WavLayout){WAV_PCM, rate, channels, bits, frame_size, 1, offset, size, .frames = size / frame_size};
}

static bool read_adpcm_format(Reader *r, WavLayout *out) {
    static const int16_t standard[][2] = {{256, 0}, {512, -256}, {0, 0}, {192, 64}, {240, 0}, {460, -208}, {392, -232}};
    if (out->channels > 2 || out->block_size < (size_t)out->channels * WAV_ADPCM_HEADER_SIZE)
        return reader_fail(r, "ADPCM blocks of %zu bytes cannot hold %d channels", out->block_size, out->channels);
    out->block_frames = wav_adpcm_frames(out->block_size, out->channels);
    out->predictor_count = COUNT_OF(standard);
    memcpy(out->predictors, standard, sizeof standard);
    if (reader_left(r) < 6)
        return true;
    reader_skip(r, 4); /* the size of the rest, and the frames in a block */
    size_t count = reader_u16le(r);
    count = MIN(count, reader_left(r) / 4);
    for (size_t i = 0; i < count * 2; i++)
        out->predictors[i / 2][i % 2] = reader_i16le(r);
    out->predictor_count = MAX(count, out->predictor_count);
    return true;
}

static bool is_known_coding(unsigned tag, int bits) {
    return (tag == WAV_PCM && bits % 8 == 0 && bits >= 8 && bits <= 32) || (tag == WAV_FLOAT && bits == 32) ||
           (tag == WAV_ADPCM && bits == 4);
}

static bool read_format(Reader *r, WavLayout *out) {
    unsigned tag = reader_u16le(r);
    out->channels = reader_u16le(r);
    uint32_t rate = reader_u32le(r);
    reader_skip(r, 4); /* bytes a second */
    out->block_size = reader_u16le(r);
    out->bits = reader_u16le(r);
    if (tag == TAG_EXTENSIBLE) {
        reader_skip(r, 8); /* the size of the rest, bits in use, speakers */
        /* Wwise's PCM ends the chunk here. */
        tag = reader_left(r) > 0 ? reader_u16le(r) : WAV_PCM;
    }
    if (out->channels < 1 || out->channels > WAV_MAX_CHANNELS || rate < 1 || rate > WAV_MAX_RATE)
        return reader_fail(r, "%d channels at %u samples a second is no sound", out->channels, (unsigned)rate);
    if (!is_known_coding(tag, out->bits))
        return reader_fail(r, "WAV coding 0x%x with %d bits is not read, only PCM, float and Microsoft ADPCM are", tag,
                           out->bits);
    out->coding = (WavCoding)tag;
    out->rate = (int)rate;
    if (out->coding == WAV_ADPCM)
        return read_adpcm_format(r, out) && reader_ok(r);
    out->block_size = (size_t)(out->channels * out->bits / 8); /* the stated one is often wrong */
    out->block_frames = 1;
    return reader_ok(r);
}

static bool load_format(Source *source, uint64_t offset, uint64_t size, WavLayout *out, Fault *fault) {
    uint8_t chunk[LONGEST_FORMAT_CHUNK];
    Reader r = reader_over((Bytes){chunk, (size_t)MIN(size, sizeof chunk)}, source->name, fault);
    r.origin = offset;
    return source_read(source, offset, chunk, r.size, fault) && read_format(&r, out);
}

bool wav_read_layout(Source *source, WavLayout *out, Fault *fault) {
    *out = (WavLayout){0};
    uint8_t header[RIFF_HEADER_SIZE];
    if (!source_read(source, 0, header, sizeof header, fault))
        return false;
    if (!wav_recognise((Bytes){header, sizeof header}))
        return fault_at(fault, source->name, 0, "not a WAV file");
    uint64_t at = RIFF_HEADER_SIZE;
    for (int chunks = 0; chunks < MOST_CHUNKS && at + CHUNK_HEADER_SIZE <= source->size; chunks++) {
        if (!source_read(source, at, header, CHUNK_HEADER_SIZE, fault))
            return false;
        at += CHUNK_HEADER_SIZE;
        uint32_t size = load_u32le(header + 4);
        if (memcmp(header, "fmt ", 4) == 0 && !load_format(source, at, size, out, fault))
            return false;
        if (memcmp(header, "data", 4) == 0 && out->rate) {
            out->offset = at;
            out->size = size == UINT32_MAX ? source->size - at : MIN(size, source->size - at);
            out->frames = wav_frames_in(out, out->size);
            out->is_cut = size != UINT32_MAX && size > out->size;
            return true;
        }
        at += (uint64_t)size + size % 2;
    }
    return fault_at(fault, source->name, MIN(at, source->size), "the WAV file has no %s chunk",
                    out->rate ? "data" : "format");
}
