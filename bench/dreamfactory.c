/* DreamFactory's frame codec against a plain bit-by-bit decoder. */
#include "bench/harness/bench.h"
#include "bench/harness/instructions.h"
#include "dreamfactory/formats/frame.h"
#include "dreamfactory/plain_frame.h"
#include "dreamfactory/writers/documents.h"
#include "system/file.h"

#include <string.h>

enum { WIDTH = 512, HEIGHT = 264, MADE_FRAMES = 48 };

typedef struct {
    Arena arena;
    Fault fault;
    ARRAY(Reader) frames;
    DfFrameBuffer ours, plain;
} Work;

static void run_ours(void *context) {
    Work *work = context;
    ARRAY_EACH (const Reader, frame, &work->frames)
        df_frame_decode(&work->ours, *frame);
}

static void run_plain(void *context) {
    Work *work = context;
    ARRAY_EACH (const Reader, frame, &work->frames)
        plain_frame(frame->data, work->plain.pixels);
}

static void load_frames(Work *work, const char *path) {
    Source *source = file_open(path, &work->fault);
    DfDocument *document = source ? df_document_open(source, DF_KIND_MOVIE, &work->fault) : NULL;
    bench_require(document && df_document_read(document, &work->fault), work->fault.message);
    const DfSegment *segment = &document->movie.segments[0];
    for (int i = 0; i < segment->frame_count; i++)
        ARRAY_PUSH(&work->frames, df_file_read(document->file, segment->frames[i].picture, &work->arena, &work->fault));
    ARRAY_EACH (Reader, frame, &work->frames)
        frame->file = "frame";
    df_document_close(document);
    source_release(source);
}

/* A slope with a little grain, which is coded as deltas. */
static void make_frames(Work *work) {
    Random random = {1};
    uint8_t *pixels = ARENA_NEW(&work->arena, uint8_t, (size_t)WIDTH * HEIGHT);
    for (int frame = 0; frame < MADE_FRAMES; frame++) {
        for (int i = 0; i < WIDTH * HEIGHT; i++)
            pixels[i] = (uint8_t)((i % WIDTH + frame) / 9 + i / WIDTH / 7 + (random_below(&random, 8) == 0));
        DfBlock block = {0};
        df_encode_frame(&block, &(DfFrameSource){WIDTH, HEIGHT, pixels});
        Bytes code = {arena_copy(&work->arena, block.bytes.data, block.bytes.size), block.bytes.size};
        ARRAY_PUSH(&work->frames, reader_over(code, "frame", &work->fault));
        buffer_free(&block.bytes);
    }
}

/* Of the program beside this one, from its start to its end. */
static void report_instructions(const char *movie, size_t frames) {
    char *program = bench_beside("oldhaunt");
    Counts counts = instructions_per_call((const char *[]){program, "cat", movie, "--as", "indexed", NULL}, NULL);
    double each = counts.count > 0 ? counts.items[0] / ((double)frames * WIDTH * HEIGHT) : 0;
    if (each > 0)
        bench_report("The same, the whole of `cat --as indexed`", "the best public decoder: 18.5", "under 7", each < 7,
                     "%.1f instructions a pixel", each);
    ARRAY_FREE(&counts);
    free(program);
}

int main(void) {
    Work work = {0};
    char *path = bench_corpus("dreamfactory/codec/pan.mov");
    if (path)
        load_frames(&work, path);
    else
        make_frames(&work);
    df_frame_resize(&work.plain, WIDTH, HEIGHT);
    ARRAY_EACH (const Reader, frame, &work.frames) {
        plain_frame(frame->data, work.plain.pixels);
        bench_require(df_frame_decode(&work.ours, *frame) &&
                          !memcmp(work.ours.pixels, work.plain.pixels, (size_t)WIDTH * HEIGHT),
                      "DreamFactory frames: the two outputs differ");
    }
    bench_compare(path ? "DreamFactory frames, a 512x264 pan" : "DreamFactory frames, generated",
                  (Contender){"oldhaunt", run_ours, &work}, (Contender){"bit-by-bit decoder", run_plain, &work}, 4);
    if (path)
        report_instructions(path, work.frames.count);
    free(path);
    df_frame_free(&work.ours);
    df_frame_free(&work.plain);
    ARRAY_FREE(&work.frames);
    arena_free(&work.arena);
    return 0;
}
