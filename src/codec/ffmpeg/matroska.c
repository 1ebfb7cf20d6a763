#include "codec/matroska.h"

#include "base/endian.h"
#include "codec/ffmpeg/library.h"

static const AVRational microseconds = {1, 1000000};

struct Matroska {
    Ffmpeg av;
    Sink *sink;
    const char *file;
    Fault *fault;
    uint64_t start, position; /* of the file in the sink, and of the muxer in the file */
    AVIOContext *io;
    AVFormatContext *muxer;
    FfmpegCodec encoder;
    int64_t frames_written[MATROSKA_MAX_TRACKS];
};

/* The muxer goes back to fill in lengths and the index. */
static int write_sink(void *context, FfmpegOutputByte *bytes, int count) {
    Matroska *writer = context;
    Sink *sink = writer->sink;
    uint64_t at = writer->start + writer->position;
    if (writer->fault->failed || at > sink->written)
        return AVERROR(EIO);
    size_t rewritten = (size_t)MIN((uint64_t)count, sink->written - at);
    if (rewritten > 0 && !sink->patch(sink, at, bytes, rewritten, writer->fault))
        return AVERROR(EIO);
    writer->position += (uint64_t)count;
    return sink_write(sink, bytes + rewritten, (size_t)count - rewritten, writer->fault) ? count : AVERROR(EIO);
}

static int64_t seek_sink(void *context, int64_t offset, int whence) {
    Matroska *writer = context;
    if (whence != SEEK_SET || offset < 0)
        return AVERROR(EINVAL);
    writer->position = (uint64_t)offset;
    return offset;
}

static bool succeeded(const Matroska *writer, int error) {
    return error >= 0 ||
           ffmpeg_fail(&writer->av, error, writer->file, writer->position, "write Matroska", writer->fault);
}

static int open_muxer(Matroska *writer) {
    int error = writer->av.avformat_alloc_output_context2(&writer->muxer, NULL, "matroska", NULL);
    if (error < 0)
        return error;
    FfmpegCallbacks callbacks = {.write = write_sink, .seek = writer->sink->patch ? seek_sink : NULL};
    writer->muxer->pb = writer->io = ffmpeg_io_open(&writer->av, &callbacks, writer);
    writer->muxer->flags |= AVFMT_FLAG_BITEXACT; /* no random identifiers: the same movie gives the same file */
    return writer->io ? 0 : AVERROR(ENOMEM);
}

static int add_picture_stream(Matroska *writer, const MatroskaPlan *plan) {
    enum { RATE_UNIT = 10000 };
    const Ffmpeg *av = &writer->av;
    int error = ffmpeg_codec_create(av, av->avcodec_find_encoder(AV_CODEC_ID_FFV1), &writer->encoder);
    AVStream *stream = av->avformat_new_stream(writer->muxer, NULL);
    if (error < 0 || !stream)
        return error < 0 ? error : AVERROR(ENOMEM);
    AVCodecContext *encoder = writer->encoder.context;
    AVFrame *frame = writer->encoder.frame;
    frame->width = encoder->width = plan->width;
    frame->height = encoder->height = plan->height;
    frame->format = encoder->pix_fmt = plan->is_yuv ? AV_PIX_FMT_YUV420P : AV_PIX_FMT_BGR0;
    stream->time_base = encoder->time_base = microseconds;
    stream->avg_frame_rate = (AVRational){(int)(CLAMP(plan->fps, 0.01, 1000) * RATE_UNIT + 0.5), RATE_UNIT};
    stream->sample_aspect_ratio = (AVRational){plan->height, plan->display_height};
    frame->sample_aspect_ratio = encoder->sample_aspect_ratio = stream->sample_aspect_ratio;
    encoder->flags |= AV_CODEC_FLAG_GLOBAL_HEADER | AV_CODEC_FLAG_BITEXACT;
    error = av->avcodec_open2(encoder, NULL, NULL);
    return error < 0 ? error : av->avcodec_parameters_from_context(stream->codecpar, encoder);
}

static int add_sound_stream(Matroska *writer, int rate, int channels) {
    AVStream *stream = writer->av.avformat_new_stream(writer->muxer, NULL);
    if (!stream)
        return AVERROR(ENOMEM);
    AVCodecParameters *sound = stream->codecpar;
    sound->codec_type = AVMEDIA_TYPE_AUDIO;
    sound->codec_id = AV_CODEC_ID_PCM_S16LE;
    sound->format = AV_SAMPLE_FMT_S16;
    sound->sample_rate = rate;
    writer->av.av_channel_layout_default(&sound->ch_layout, channels);
    return 0;
}

Matroska *matroska_open(const MatroskaPlan *plan, Sink *sink, const char *file, Fault *fault) {
    Ffmpeg av;
    if (!ffmpeg_load(&av, file, fault))
        return NULL;
    Matroska *writer = NEW(Matroska);
    *writer = (Matroska){.av = av, .sink = sink, .file = file, .fault = fault, .start = sink->written};
    bool is_open = succeeded(writer, open_muxer(writer)) && succeeded(writer, add_picture_stream(writer, plan));
    for (int track = 0; is_open && track < plan->track_count; track++)
        is_open = succeeded(writer, add_sound_stream(writer, plan->tracks[track].rate, plan->tracks[track].channels));
    if (is_open && succeeded(writer, av.avformat_write_header(writer->muxer, NULL)))
        return writer;
    matroska_close(writer);
    return NULL;
}

static int write_packet(Matroska *writer, int stream, int64_t start, int64_t duration, AVRational unit) {
    AVPacket *packet = writer->encoder.packet;
    AVRational stream_unit = writer->muxer->streams[stream]->time_base;
    packet->stream_index = stream;
    packet->pts = packet->dts = writer->av.av_rescale_q(start, unit, stream_unit);
    packet->duration = writer->av.av_rescale_q(duration, unit, stream_unit);
    return writer->av.av_interleaved_write_frame(writer->muxer, packet);
}

/* FFV1 gives each picture's packet at once. */
bool matroska_add_picture(Matroska *writer, const uint8_t *const planes[3], const int strides[3], int64_t start_us,
                          int64_t duration_us) {
    const FfmpegCodec *encoder = &writer->encoder;
    for (int plane = 0; plane < 3; plane++) {
        encoder->frame->data[plane] = (uint8_t *)planes[plane];
        encoder->frame->linesize[plane] = strides[plane];
    }
    encoder->frame->pts = start_us;
    return succeeded(writer, writer->av.avcodec_send_frame(encoder->context, encoder->frame)) &&
           succeeded(writer, writer->av.avcodec_receive_packet(encoder->context, encoder->packet)) &&
           succeeded(writer, write_packet(writer, 0, start_us, duration_us, microseconds));
}

bool matroska_add_sound(Matroska *writer, int track, const int16_t *samples, size_t frames) {
    const AVCodecParameters *sound = writer->muxer->streams[1 + track]->codecpar;
    AVPacket *packet = writer->encoder.packet;
    size_t count = frames * (size_t)sound->ch_layout.nb_channels;
    if (!succeeded(writer, writer->av.av_new_packet(packet, (int)(count * sizeof *samples))))
        return false;
    for (size_t i = 0; i < count; i++)
        store_u16le(packet->data + i * sizeof *samples, (uint16_t)samples[i]);
    packet->flags |= AV_PKT_FLAG_KEY;
    int64_t start = writer->frames_written[track];
    writer->frames_written[track] += (int64_t)frames;
    return succeeded(writer,
                     write_packet(writer, 1 + track, start, (int64_t)frames, (AVRational){1, sound->sample_rate}));
}

bool matroska_close(Matroska *writer) {
    if (!writer)
        return false;
    bool is_whole = !writer->fault->failed && succeeded(writer, writer->av.av_write_trailer(writer->muxer));
    ffmpeg_codec_free(&writer->av, &writer->encoder);
    writer->av.avformat_free_context(writer->muxer);
    ffmpeg_io_close(&writer->av, writer->io);
    free(writer);
    return is_whole;
}
