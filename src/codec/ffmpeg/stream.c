#include "codec/stream.h"

#include "codec/ffmpeg/library.h"

struct Stream {
    Ffmpeg av;
    Source *source;
    Container container;
    int number;
    uint64_t position, packet_at;
    Fault read_fault; /* says more than the error code that FFmpeg passes on */
    AVIOContext *io;
    AVFormatContext *demuxer;
    FfmpegCodec decoder;
};

static int read_source(void *context, uint8_t *bytes, int count) {
    Stream *stream = context;
    if (stream->position >= stream->source->size)
        return AVERROR_EOF;
    size_t part = (size_t)MIN((uint64_t)count, stream->source->size - stream->position);
    if (!source_read(stream->source, stream->position, bytes, part, &stream->read_fault))
        return AVERROR(EIO);
    stream->position += part;
    return (int)part;
}

static int64_t seek_source(void *context, int64_t offset, int whence) {
    Stream *stream = context;
    if (whence & AVSEEK_SIZE)
        return (int64_t)stream->source->size;
    if ((whence & ~AVSEEK_FORCE) != SEEK_SET || offset < 0)
        return AVERROR(EINVAL);
    stream->position = (uint64_t)offset;
    return offset;
}

static bool stream_fail(const Stream *stream, int error, const char *doing, Fault *fault) {
    if (stream->read_fault.failed)
        return fault_set(fault, "%s", stream->read_fault.message);
    return ffmpeg_fail(&stream->av, error, stream->source->name, stream->packet_at, doing, fault);
}

static int open_demuxer(Stream *stream) {
    static const char *const names[] = {[CONTAINER_BINK] = "bink", [CONTAINER_OGG] = "ogg", [CONTAINER_MP3] = "mp3"};
    const Ffmpeg *av = &stream->av;
    const AVInputFormat *format = av->av_find_input_format(names[stream->container]);
    if (!format)
        return AVERROR_DEMUXER_NOT_FOUND;
    stream->io = ffmpeg_io_open(av, &(FfmpegCallbacks){.read = read_source, .seek = seek_source}, stream);
    stream->demuxer = av->avformat_alloc_context();
    if (!stream->io || !stream->demuxer)
        return AVERROR(ENOMEM);
    stream->demuxer->pb = stream->io;
    stream->demuxer->flags |= AVFMT_FLAG_CUSTOM_IO;
    return av->avformat_open_input(&stream->demuxer, "", format, NULL);
}

/* Game data must not be able to steer FFmpeg into its hundreds of other decoders. */
static bool is_expected_codec(enum AVCodecID codec) {
    return codec == AV_CODEC_ID_BINKVIDEO || codec == AV_CODEC_ID_BINKAUDIO_DCT ||
           codec == AV_CODEC_ID_BINKAUDIO_RDFT || codec == AV_CODEC_ID_VORBIS || codec == AV_CODEC_ID_MP3;
}

static int open_decoder(Stream *stream) {
    const Ffmpeg *av = &stream->av;
    if ((unsigned)stream->number >= stream->demuxer->nb_streams)
        return AVERROR_STREAM_NOT_FOUND;
    const AVStream *chosen = stream->demuxer->streams[stream->number];
    enum AVCodecID id = chosen->codecpar->codec_id;
    int error = ffmpeg_codec_create(av, is_expected_codec(id) ? av->avcodec_find_decoder(id) : NULL, &stream->decoder);
    if (error >= 0)
        error = av->avcodec_parameters_to_context(stream->decoder.context, chosen->codecpar);
    if (error < 0)
        return error;
    stream->decoder.context->pkt_timebase = chosen->time_base;
    return av->avcodec_open2(stream->decoder.context, NULL, NULL);
}

Stream *stream_open(Source *source, Container container, int number, Fault *fault) {
    Ffmpeg av;
    if (!ffmpeg_load(&av, source->name, fault))
        return NULL;
    Stream *stream = NEW(Stream);
    *stream = (Stream){.av = av, .source = source_retain(source), .container = container, .number = number};
    int error = open_demuxer(stream);
    if (error >= 0)
        error = open_decoder(stream);
    if (error >= 0)
        return stream;
    stream_fail(stream, error, "read the header", fault);
    stream_close(stream);
    return NULL;
}

void stream_close(Stream *stream) {
    if (!stream)
        return;
    ffmpeg_codec_free(&stream->av, &stream->decoder);
    stream->av.avformat_close_input(&stream->demuxer);
    ffmpeg_io_close(&stream->av, stream->io);
    source_release(stream->source);
    free(stream);
}

static int read_packet(Stream *stream) {
    AVPacket *packet = stream->decoder.packet;
    int error;
    do {
        stream->av.av_packet_unref(packet);
        error = stream->av.av_read_frame(stream->demuxer, packet);
    } while (error >= 0 && packet->stream_index != stream->number);
    if (error >= 0 && packet->pos >= 0)
        stream->packet_at = (uint64_t)packet->pos;
    return error;
}

static int feed_decoder(Stream *stream) {
    int error = read_packet(stream);
    if (error >= 0)
        error = stream->av.avcodec_send_packet(stream->decoder.context, stream->decoder.packet);
    /* MP3 files often end in tags, or in half a frame. */
    if (error == AVERROR_INVALIDDATA && stream->container == CONTAINER_MP3 && read_packet(stream) == AVERROR_EOF)
        error = AVERROR_EOF;
    return error == AVERROR_EOF ? stream->av.avcodec_send_packet(stream->decoder.context, NULL) : error;
}

static const AVFrame *decode_next(Stream *stream, Fault *fault) {
    int error;
    while ((error = stream->av.avcodec_receive_frame(stream->decoder.context, stream->decoder.frame)) < 0) {
        if (error == AVERROR(EAGAIN))
            error = feed_decoder(stream);
        if (error >= 0)
            continue;
        if (error != AVERROR_EOF || stream->read_fault.failed)
            stream_fail(stream, error, "decode", fault);
        return NULL;
    }
    return stream->decoder.frame;
}

bool stream_next_sound(Stream *stream, int *rate, int *channels, Pcm *out, Fault *fault) {
    const AVFrame *frame = decode_next(stream, fault);
    if (!frame)
        return false;
    *rate = frame->sample_rate;
    *channels = frame->ch_layout.nb_channels;
    return ffmpeg_append_samples(frame, out) || stream_fail(stream, AVERROR_PATCHWELCOME, "convert the sound", fault);
}

bool stream_next_picture(Stream *stream, int width, int height, const uint8_t *planes[3], int strides[3],
                         Fault *fault) {
    const AVFrame *frame = decode_next(stream, fault);
    if (!frame)
        return false;
    bool is_yuv = frame->format == AV_PIX_FMT_YUV420P || frame->format == AV_PIX_FMT_YUVA420P;
    if (!is_yuv || frame->width != width || frame->height != height)
        return stream_fail(stream, AVERROR_PATCHWELCOME, "convert the picture", fault);
    for (int plane = 0; plane < 3; plane++) {
        planes[plane] = frame->data[plane];
        strides[plane] = frame->linesize[plane];
    }
    return true;
}
