/* Smacker pictures to indices against libavcodec, from memory, with the trees set up afresh each time. */
#include "asset/formats/formats.h"
#include "base/hash.h"
#include "base/random.h"
#include "base/text.h"
#include "bench/harness/bench.h"
#include "demo/common/smacker_writer.h"
#include "system/file.h"
#include "system/output.h"

#include <libavcodec/avcodec.h>
#include <libavformat/avformat.h>
#include <stdio.h>
#include <unistd.h>

typedef struct {
    Catalog catalog;
    Bytes file;
    AVFormatContext *demuxer;
    ARRAY(AVPacket *) packets;
    bool hashes; /* only for the check, not while timing */
    uint64_t hash;
} Trial;

static void hash_rows(Trial *trial, const uint8_t *pixels, int stride, int width, int height) {
    for (int y = 0; trial->hashes && y < height; y++)
        trial->hash = hash_bytes(trial->hash, pixels + y * stride, (size_t)width);
}

static void decode_ours(void *context) {
    Trial *trial = context;
    Fault fault = {0};
    Source *source = source_of_bytes(trial->file, "movie");
    Node *node = node_of_source(&trial->catalog, source);
    Movie *movie = node_movie(node, &fault);
    for (MovieFrame frame; movie && movie->next_frame(movie, &frame, &fault);)
        hash_rows(trial, frame.picture->indexed, movie->width, movie->width, movie->height);
    bench_require(!fault.failed, fault.message);
    movie_close(movie);
    node_release(node);
    source_release(source);
}

/* Its packets were split beforehand, which counts in its favour. */
static void decode_theirs(void *context) {
    Trial *trial = context;
    const AVCodec *codec = avcodec_find_decoder(AV_CODEC_ID_SMACKVIDEO);
    AVCodecContext *decoder = avcodec_alloc_context3(codec);
    AVFrame *frame = av_frame_alloc();
    avcodec_parameters_to_context(decoder, trial->demuxer->streams[0]->codecpar);
    bench_require(avcodec_open2(decoder, codec, NULL) == 0, "libavcodec refuses the movie");
    ARRAY_EACH (AVPacket *, packet, &trial->packets) {
        avcodec_send_packet(decoder, *packet);
        while (avcodec_receive_frame(decoder, frame) == 0)
            hash_rows(trial, frame->data[0], frame->linesize[0], frame->width, frame->height);
    }
    av_frame_free(&frame);
    avcodec_free_context(&decoder);
}

static uint64_t hash_of(Trial *trial, void (*decode)(void *)) {
    trial->hashes = true;
    trial->hash = 0;
    decode(trial);
    trial->hashes = false;
    return trial->hash;
}

static void compare(const char *work, const char *path) {
    Trial trial = {0};
    Arena arena = {0};
    catalog_add(&trial.catalog, (const Format *const[]){&smacker_format, NULL});
    bench_require(file_load(path, &arena, &trial.file, &(Fault){0}) &&
                      avformat_open_input(&trial.demuxer, path, NULL, NULL) == 0,
                  path);
    AVPacket *packet = av_packet_alloc();
    for (; av_read_frame(trial.demuxer, packet) == 0; av_packet_unref(packet))
        if (packet->stream_index == 0)
            ARRAY_PUSH(&trial.packets, av_packet_clone(packet));
    bench_require(hash_of(&trial, decode_ours) == hash_of(&trial, decode_theirs), "the pictures differ");
    bench_compare(work, (Contender){"oldhaunt", decode_ours, &trial}, (Contender){"libavcodec", decode_theirs, &trial},
                  4);
    av_packet_free(&packet);
    ARRAY_EACH (AVPacket *, kept, &trial.packets)
        av_packet_free(kept);
    ARRAY_FREE(&trial.packets);
    avformat_close_input(&trial.demuxer);
    catalog_free(&trial.catalog);
    arena_free(&arena);
}

static void compare_generated(void) {
    enum { WIDTH = 320, HEIGHT = 200, FRAMES = 60 };
    Random random = {1};
    SmackerWriter *writer = smacker_writer_open(&(SmackerPlan){WIDTH, HEIGHT, 66});
    for (int frame = 0; frame < FRAMES; frame++) {
        uint8_t pixels[HEIGHT][WIDTH];
        for (int y = 0; y < HEIGHT; y++)
            for (int x = 0; x < WIDTH; x++)
                pixels[y][x] = (uint8_t)((x * y / (frame + 60) + (y > 120 ? random_below(&random, 12) : 0)) / 8);
        smacker_writer_add(writer, pixels[0], &(Palette){0});
    }
    Buffer file = {0};
    smacker_writer_finish(writer, &file);
    char *path = memory_format("%s/oldhaunt-bench-%d.smk", P_tmpdir, (int)getpid());
    output_write_file(path, buffer_bytes(&file), OUTPUT_QUICK, &(Fault){0});
    compare("Smacker, generated", path);
    file_remove(path);
    free(path);
    buffer_free(&file);
}

int main(void) {
    char *small = bench_corpus("video/made/movie-320x200.smk");
    char *large = bench_corpus("video/made/movie-640x480.smk");
    if (small && large) {
        compare("Smacker, 320x200", small);
        compare("Smacker, 640x480", large);
    } else {
        compare_generated();
    }
    free(small);
    free(large);
    return 0;
}
