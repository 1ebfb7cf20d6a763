#include "codec/mp3.h"

#include "base/buffer.h"
#include "codec/ffmpeg/library.h"

#include <string.h>

enum { HEADER_SIZE = 4, VERSION_1 = 3, LAYER_3 = 1, MODE_MONO = 3 };

struct Mp3Decoder {
    Ffmpeg av;
    FfmpegCodec codec;
    char *file;
    Mp3Frame first;
    Buffer waiting; /* the start of a frame that is not yet whole */
};

bool mp3_frame_header(Bytes bytes, Mp3Frame *out) {
    static const int kilobits[2][16] = {{0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160, 0},
                                        {0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320, 0}};
    static const int rates[4][4] = {{11025, 12000, 8000}, {0}, {22050, 24000, 16000}, {44100, 48000, 32000}};
    const uint8_t *header = bytes.data;
    if (bytes.size < HEADER_SIZE || header[0] != 0xFF || header[1] < 0xE0 || (header[1] >> 1 & 3) != LAYER_3)
        return false;
    int version = header[1] >> 3 & 3;
    int bit_rate = kilobits[version == VERSION_1][header[2] >> 4] * 1000;
    int rate = rates[version][header[2] >> 2 & 3];
    if (bit_rate == 0 || rate == 0)
        return false;
    int frames = version == VERSION_1 ? 1152 : 576;
    int size = frames / 8 * bit_rate / rate + (header[2] >> 1 & 1);
    *out = (Mp3Frame){rate, header[3] >> 6 == MODE_MONO ? 1 : 2, (size_t)size, (size_t)frames};
    return true;
}

Mp3Decoder *mp3_open(const char *file, Fault *fault) {
    Ffmpeg av;
    if (!ffmpeg_load(&av, file, fault))
        return NULL;
    Mp3Decoder *decoder = NEW(Mp3Decoder);
    decoder->av = av;
    decoder->file = memory_text(file);
    int error = ffmpeg_codec_create(&av, av.avcodec_find_decoder(AV_CODEC_ID_MP3), &decoder->codec);
    if (error >= 0)
        error = av.avcodec_open2(decoder->codec.context, NULL, NULL);
    if (error >= 0)
        return decoder;
    ffmpeg_fail(&av, error, file, 0, "start the MP3 decoder", fault);
    mp3_close(decoder);
    return NULL;
}

/* Returns how many bytes it has dealt with: 0 if the frame is not whole yet, or on a fault. */
static size_t take_frame(Mp3Decoder *decoder, Bytes rest, uint64_t offset, Pcm *out, Fault *fault) {
    Mp3Frame frame;
    if (rest.size > 0 && rest.data[0] == 0)
        return 1;
    if (rest.size < HEADER_SIZE)
        return 0;
    if (!mp3_frame_header(rest, &frame))
        return fault_at(fault, decoder->file, offset, "no MP3 frame starts here");
    if (!decoder->first.rate)
        decoder->first = frame;
    if (frame.rate != decoder->first.rate || frame.channels != decoder->first.channels)
        return fault_at(fault, decoder->file, offset, "the MP3 stream changes its rate or channels");
    if (rest.size < frame.size)
        return 0;
    int error = ffmpeg_decode_sound(&decoder->av, &decoder->codec, (Bytes){rest.data, frame.size}, out);
    return error < 0 ? ffmpeg_fail(&decoder->av, error, decoder->file, offset, "decode an MP3 frame", fault)
                     : frame.size;
}

bool mp3_decode(Mp3Decoder *decoder, Bytes bytes, uint64_t offset, Pcm *out, Fault *fault) {
    Buffer *waiting = &decoder->waiting;
    size_t carried = waiting->size;
    buffer_append(waiting, bytes.data, bytes.size);
    size_t done = 0;
    for (size_t taken = 1; taken > 0 && done < waiting->size; done += taken) {
        Bytes rest = {waiting->data + done, waiting->size - done};
        taken = take_frame(decoder, rest, offset + MAX(done, carried) - carried, out, fault);
    }
    if (done > 0) {
        memmove(waiting->data, waiting->data + done, waiting->size - done);
        buffer_truncate(waiting, waiting->size - done);
    }
    return !fault->failed;
}

void mp3_reset(Mp3Decoder *decoder) {
    decoder->av.avcodec_flush_buffers(decoder->codec.context);
    decoder->first = (Mp3Frame){0};
    buffer_truncate(&decoder->waiting, 0);
}

void mp3_close(Mp3Decoder *decoder) {
    if (!decoder)
        return;
    ffmpeg_codec_free(&decoder->av, &decoder->codec);
    buffer_free(&decoder->waiting);
    free(decoder->file);
    free(decoder);
}
