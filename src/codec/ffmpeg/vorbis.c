#include "codec/vorbis.h"

#include "base/buffer.h"
#include "codec/ffmpeg/library.h"

#include <string.h>

enum { TYPE_IDENTITY = 1, TYPE_COMMENT = 3, TYPE_SETUP = 5, IDENTITY_SIZE = 30, COMMENT_SIZE = 16 };

struct VorbisDecoder {
    Ffmpeg av;
    FfmpegCodec codec;
    const char *file;
};

static void begin_header(Buffer *out, int type) {
    buffer_u8(out, type);
    buffer_text(out, "vorbis");
}

/* As FFmpeg takes them: one less than their number, the sizes of the first two, and then all three. */
static void lace_headers(const VorbisHeaders *headers, Buffer *out) {
    buffer_append(out, (const uint8_t[]){2, IDENTITY_SIZE, COMMENT_SIZE}, 3);
    begin_header(out, TYPE_IDENTITY);
    buffer_u32le(out, 0); /* version */
    buffer_u8(out, headers->channels);
    buffer_u32le(out, headers->rate);
    buffer_extend(out, 12); /* bit rates */
    buffer_u8(out, headers->long_block << 4 | headers->short_block);
    buffer_u8(out, 1);
    begin_header(out, TYPE_COMMENT);
    buffer_extend(out, 8); /* no maker and no comments */
    buffer_u8(out, 1);
    begin_header(out, TYPE_SETUP);
    buffer_append(out, headers->setup.data, headers->setup.size);
}

static int start(VorbisDecoder *decoder, const VorbisHeaders *headers) {
    const Ffmpeg *av = &decoder->av;
    int error = ffmpeg_codec_create(av, av->avcodec_find_decoder(AV_CODEC_ID_VORBIS), &decoder->codec);
    if (error < 0)
        return error;
    AVCodecContext *context = decoder->codec.context;
    Buffer laced = {0};
    lace_headers(headers, &laced);
    context->extradata_size = (int)laced.size;
    buffer_extend(&laced, AV_INPUT_BUFFER_PADDING_SIZE);
    context->extradata = memcpy(memory_or_exit(av->av_malloc(laced.size)), laced.data, laced.size);
    buffer_free(&laced);
    return av->avcodec_open2(context, NULL, NULL);
}

VorbisDecoder *vorbis_open(const VorbisHeaders *headers, const char *file, Fault *fault) {
    Ffmpeg av;
    if (!ffmpeg_load(&av, file, fault))
        return NULL;
    VorbisDecoder *decoder = NEW(VorbisDecoder);
    *decoder = (VorbisDecoder){av, .file = file};
    int error = start(decoder, headers);
    if (error >= 0)
        return decoder;
    ffmpeg_fail(&av, error, file, 0, "start the Vorbis decoder", fault);
    vorbis_close(decoder);
    return NULL;
}

bool vorbis_decode(VorbisDecoder *decoder, Bytes packet, uint64_t offset, Pcm *out, Fault *fault) {
    int error = ffmpeg_decode_sound(&decoder->av, &decoder->codec, packet, out);
    return error >= 0 || ffmpeg_fail(&decoder->av, error, decoder->file, offset, "decode a Vorbis packet", fault);
}

void vorbis_close(VorbisDecoder *decoder) {
    if (!decoder)
        return;
    ffmpeg_codec_free(&decoder->av, &decoder->codec);
    free(decoder);
}
