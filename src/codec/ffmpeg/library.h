/* The FFmpeg functions that we call. They are loaded when first needed, because linking them would make every start
 * fifty times slower and would stop the program from running without them. With OLDHAUNT_STATIC_FFMPEG they are linked
 * in. Only this folder includes this header. */
#pragma once
#include "codec/pcm.h"

#include "base/fault.h"

#include <libavcodec/avcodec.h>
#include <libavformat/avformat.h>

#define FFMPEG_FUNCTIONS(X)                                                                                            \
    X(avutil, av_channel_layout_default)                                                                               \
    X(avutil, av_frame_alloc)                                                                                          \
    X(avutil, av_frame_free)                                                                                           \
    X(avutil, av_free)                                                                                                 \
    X(avutil, av_log_set_level)                                                                                        \
    X(avutil, av_malloc)                                                                                               \
    X(avutil, av_rescale_q)                                                                                            \
    X(avutil, av_strerror)                                                                                             \
    X(avcodec, av_new_packet)                                                                                          \
    X(avcodec, av_packet_alloc)                                                                                        \
    X(avcodec, av_packet_free)                                                                                         \
    X(avcodec, av_packet_unref)                                                                                        \
    X(avcodec, avcodec_alloc_context3)                                                                                 \
    X(avcodec, avcodec_find_decoder)                                                                                   \
    X(avcodec, avcodec_find_encoder)                                                                                   \
    X(avcodec, avcodec_flush_buffers)                                                                                  \
    X(avcodec, avcodec_free_context)                                                                                   \
    X(avcodec, avcodec_open2)                                                                                          \
    X(avcodec, avcodec_parameters_from_context)                                                                        \
    X(avcodec, avcodec_parameters_to_context)                                                                          \
    X(avcodec, avcodec_receive_frame)                                                                                  \
    X(avcodec, avcodec_receive_packet)                                                                                 \
    X(avcodec, avcodec_send_frame)                                                                                     \
    X(avcodec, avcodec_send_packet)                                                                                    \
    X(avformat, av_find_input_format)                                                                                  \
    X(avformat, av_interleaved_write_frame)                                                                            \
    X(avformat, av_read_frame)                                                                                         \
    X(avformat, av_write_trailer)                                                                                      \
    X(avformat, avformat_alloc_context)                                                                                \
    X(avformat, avformat_alloc_output_context2)                                                                        \
    X(avformat, avformat_close_input)                                                                                  \
    X(avformat, avformat_free_context)                                                                                 \
    X(avformat, avformat_new_stream)                                                                                   \
    X(avformat, avformat_open_input)                                                                                   \
    X(avformat, avformat_write_header)                                                                                 \
    X(avformat, avio_alloc_context)                                                                                    \
    X(avformat, avio_context_free)

#define FFMPEG_MEMBER(library, name) __typeof__(name) *name; /* NOLINT(bugprone-macro-parentheses) */

typedef struct {
    FFMPEG_FUNCTIONS(FFMPEG_MEMBER)
} Ffmpeg;

/* The fault names `file` as what needed FFmpeg, and says what to install. */
bool ffmpeg_load(Ffmpeg *av, const char *file, Fault *fault);

/* Sets the fault from one of FFmpeg's error codes. Always false. */
bool ffmpeg_fail(const Ffmpeg *av, int error, const char *file, uint64_t offset, const char *doing, Fault *fault);

/* FFmpeg 7 made the bytes that it hands to a writer constant. */
#if LIBAVFORMAT_VERSION_MAJOR >= 61
typedef const uint8_t FfmpegOutputByte;
#else
typedef uint8_t FfmpegOutputByte;
#endif

typedef struct {
    int (*read)(void *context, uint8_t *bytes, int count);
    int (*write)(void *context, FfmpegOutputByte *bytes, int count);
    int64_t (*seek)(void *context, int64_t offset, int whence);
} FfmpegCallbacks;

/* NULL when memory runs out. */
AVIOContext *ffmpeg_io_open(const Ffmpeg *av, const FfmpegCallbacks *callbacks, void *context);
void ffmpeg_io_close(const Ffmpeg *av, AVIOContext *io);

typedef struct {
    AVCodecContext *context;
    AVPacket *packet;
    AVFrame *frame;
} FfmpegCodec;

/* Allocates all three, and leaves the context to be set up and opened. Returns 0 or an error code. */
int ffmpeg_codec_create(const Ffmpeg *av, const AVCodec *kind, FfmpegCodec *out);
void ffmpeg_codec_free(const Ffmpeg *av, FfmpegCodec *codec);

/* False for a sample format that none of our decoders should give. */
bool ffmpeg_append_samples(const AVFrame *frame, Pcm *out);
/* Appends all the samples that one packet gives. Returns 0 or an error code. */
int ffmpeg_decode_sound(const Ffmpeg *av, const FfmpegCodec *codec, Bytes packet, Pcm *out);
