#include "codec/ffmpeg/library.h"

#include "system/process.h"

#include <string.h>

enum { IO_BUFFER_SIZE = 32 << 10 };

#ifdef OLDHAUNT_STATIC_FFMPEG
static bool find_functions(Ffmpeg *av) {
#define FFMPEG_ADDRESS(library, name) name,
    *av = (Ffmpeg){FFMPEG_FUNCTIONS(FFMPEG_ADDRESS)};
    return true;
}
#else
/* `member` is a function pointer, which ISO C cannot assign from a void pointer. */
static bool find_function(void *library, const char *name, void *member) {
    void *address = library ? library_symbol(library, name) : NULL;
    memcpy(member, &address, sizeof address);
    return address != NULL;
}

/* The structs that we touch change between major versions, so only those that we were built for will do. */
static bool find_functions(Ffmpeg *av) {
    void *avutil = library_open("libavutil.so." AV_STRINGIFY(LIBAVUTIL_VERSION_MAJOR));
    void *avcodec = library_open("libavcodec.so." AV_STRINGIFY(LIBAVCODEC_VERSION_MAJOR));
    void *avformat = library_open("libavformat.so." AV_STRINGIFY(LIBAVFORMAT_VERSION_MAJOR));
    bool found = true;
#define FFMPEG_FIND(library, name) found &= find_function(library, #name, &av->name);
    FFMPEG_FUNCTIONS(FFMPEG_FIND)
    return found;
}
#endif

bool ffmpeg_load(Ffmpeg *av, const char *file, Fault *fault) {
    if (!find_functions(av))
        return fault_in(fault, file, "this needs FFmpeg's libraries; install the package libavformat%d",
                        LIBAVFORMAT_VERSION_MAJOR);
    av->av_log_set_level(AV_LOG_QUIET);
    return true;
}

bool ffmpeg_fail(const Ffmpeg *av, int error, const char *file, uint64_t offset, const char *doing, Fault *fault) {
    char cause[AV_ERROR_MAX_STRING_SIZE] = "";
    av->av_strerror(error, cause, sizeof cause);
    return fault_at(fault, file, offset, "cannot %s: %s", doing, cause);
}

AVIOContext *ffmpeg_io_open(const Ffmpeg *av, const FfmpegCallbacks *callbacks, void *context) {
    uint8_t *buffer = av->av_malloc(IO_BUFFER_SIZE);
    if (!buffer)
        return NULL;
    AVIOContext *io = av->avio_alloc_context(buffer, IO_BUFFER_SIZE, callbacks->write != NULL, context, callbacks->read,
                                             callbacks->write, callbacks->seek);
    if (!io)
        av->av_free(buffer);
    return io;
}

void ffmpeg_io_close(const Ffmpeg *av, AVIOContext *io) {
    if (!io)
        return;
    av->av_free(io->buffer);
    av->avio_context_free(&io);
}

int ffmpeg_codec_create(const Ffmpeg *av, const AVCodec *kind, FfmpegCodec *out) {
    if (!kind)
        return AVERROR_DECODER_NOT_FOUND;
    out->context = av->avcodec_alloc_context3(kind);
    out->packet = av->av_packet_alloc();
    out->frame = av->av_frame_alloc();
    return out->context && out->packet && out->frame ? 0 : AVERROR(ENOMEM);
}

void ffmpeg_codec_free(const Ffmpeg *av, FfmpegCodec *codec) {
    av->avcodec_free_context(&codec->context);
    av->av_packet_free(&codec->packet);
    av->av_frame_free(&codec->frame);
}

bool ffmpeg_append_samples(const AVFrame *frame, Pcm *out) {
    bool is_planar = frame->format == AV_SAMPLE_FMT_FLTP;
    if (!is_planar && frame->format != AV_SAMPLE_FMT_FLT)
        return false;
    size_t channels = (size_t)frame->ch_layout.nb_channels;
    size_t frames = (size_t)frame->nb_samples;
    int16_t *samples = pcm_extend(out, frames * channels);
    for (size_t channel = 0; channel < channels; channel++) {
        const float *plane = (const float *)frame->extended_data[is_planar ? channel : 0];
        for (size_t i = 0; i < frames; i++)
            samples[i * channels + channel] = pcm_from_float(plane[is_planar ? i : i * channels + channel]);
    }
    return true;
}

int ffmpeg_decode_sound(const Ffmpeg *av, const FfmpegCodec *codec, Bytes packet, Pcm *out) {
    av->av_packet_unref(codec->packet);
    int error = av->av_new_packet(codec->packet, (int)packet.size);
    if (error < 0)
        return error;
    memcpy(codec->packet->data, packet.data, packet.size);
    error = av->avcodec_send_packet(codec->context, codec->packet);
    while (error >= 0 && (error = av->avcodec_receive_frame(codec->context, codec->frame)) >= 0)
        error = ffmpeg_append_samples(codec->frame, out) ? 0 : AVERROR_PATCHWELCOME;
    return error == AVERROR(EAGAIN) ? 0 : error;
}
