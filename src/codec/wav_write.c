#include "base/endian.h"
#include "codec/wav.h"

enum { TAG_EXTENSIBLE = 0xFFFE, SPEAKERS_5_1 = 0x3F, SAMPLE_SIZE = 2, BATCH = 8192 };

/* Over two channels, only the extensible form can say which speaker each one is for. */
static void append_format_chunk(Buffer *out, int rate, int channels) {
    static const uint8_t pcm_guid[16] = {1, 0, 0, 0, 0, 0, 0x10, 0, 0x80, 0, 0, 0xAA, 0, 0x38, 0x9B, 0x71};
    bool is_extensible = channels > 2;
    buffer_text(out, "fmt ");
    buffer_u32le(out, is_extensible ? 40 : 16);
    buffer_u16le(out, is_extensible ? TAG_EXTENSIBLE : WAV_PCM);
    buffer_u16le(out, channels);
    buffer_u32le(out, rate);
    buffer_u32le(out, (int64_t)rate * channels * SAMPLE_SIZE);
    buffer_u16le(out, (int64_t)channels * SAMPLE_SIZE);
    buffer_u16le(out, 16);
    if (is_extensible) {
        buffer_u16le(out, 22); /* the size of the rest */
        buffer_u16le(out, 16); /* bits in use */
        buffer_u32le(out, channels == 6 ? SPEAKERS_5_1 : 0);
        buffer_append(out, pcm_guid, sizeof pcm_guid);
    }
}

static Buffer make_header(const WavWriter *writer, uint64_t frames) {
    uint64_t data_size = MIN(frames, UINT32_MAX) * (uint64_t)writer->channels * SAMPLE_SIZE;
    Buffer header = {0};
    buffer_text(&header, "RIFFsizeWAVE");
    append_format_chunk(&header, writer->rate, writer->channels);
    buffer_text(&header, "data");
    buffer_u32le(&header, (int64_t)MIN(data_size, UINT32_MAX));
    store_u32le(header.data + 4, (uint32_t)MIN(header.size - 8 + data_size, UINT32_MAX));
    return header;
}

bool wav_begin(WavWriter *writer, Sink *sink, int rate, int channels, uint64_t frames, Fault *fault) {
    *writer = (WavWriter){sink, rate, channels, .header_at = sink->written, .promised = frames ? frames : UINT64_MAX};
    Buffer header = make_header(writer, writer->promised);
    bool written = sink_write(sink, header.data, header.size, fault);
    buffer_free(&header);
    return written;
}

bool wav_write_samples(Sink *sink, const int16_t *samples, size_t count, Fault *fault) {
    uint8_t bytes[BATCH * SAMPLE_SIZE];
    for (size_t done = 0; done < count; done += BATCH) {
        size_t part = MIN(count - done, BATCH);
        for (size_t i = 0; i < part; i++)
            store_u16le(bytes + i * SAMPLE_SIZE, (uint16_t)samples[done + i]);
        if (!sink_write(sink, bytes, part * SAMPLE_SIZE, fault))
            return false;
    }
    return true;
}

bool wav_write(WavWriter *writer, const int16_t *samples, size_t frames, Fault *fault) {
    writer->frames += frames;
    return wav_write_samples(writer->sink, samples, frames * (size_t)writer->channels, fault);
}

bool wav_end(WavWriter *writer, Fault *fault) {
    if (writer->frames == writer->promised || !writer->sink->patch)
        return true;
    Buffer header = make_header(writer, writer->frames);
    bool patched = writer->sink->patch(writer->sink, writer->header_at, header.data, header.size, fault);
    buffer_free(&header);
    return patched;
}
