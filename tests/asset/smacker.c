#include "asset/formats/movies.h"
#include "base/random.h"
#include "demo/common/smacker_writer.h"
#include "harness/check.h"

#include <stdlib.h>
#include <string.h>

enum { WIDTH = 96, HEIGHT = 72, PIXELS = WIDTH * HEIGHT, FRAMES = 5, SOUND_FRAMES = 1500 };

typedef struct {
    uint8_t pictures[FRAMES][PIXELS];
    Palette palettes[FRAMES];
    int16_t samples[SOUND_FRAMES * 2];
} Content;

/* Rectangles of each texture that has a block kind of its own: flat, two colours, noise, and noise in pairs. */
static void paint_patch(Random *random, uint8_t *picture) {
    int left = random_below(random, WIDTH);
    int top = random_below(random, HEIGHT);
    int texture = random_below(random, 5);
    int colour = random_below(random, 256);
    uint64_t seed = random_next(random);
    for (int y = top; y < MIN(top + 30, HEIGHT); y++) {
        for (int x = left; x < MIN(left + 50, WIDTH); x++) {
            Random cell = {seed + (uint64_t)((texture >= 3 ? y / 2 : y) * WIDTH + (texture == 4 ? x / 2 : x))};
            picture[y * WIDTH + x] = (uint8_t)(colour + random_below(&cell, texture < 2 ? texture + 1 : 200));
        }
    }
}

static void invent(Random *random, Content *content) {
    for (int frame = 0; frame < FRAMES; frame++) {
        memcpy(content->pictures[frame], content->pictures[MAX(frame - 1, 0)], frame ? PIXELS : 0);
        content->palettes[frame] = content->palettes[MAX(frame - 1, 0)];
        for (int patches = random_below(random, 6); patches > 0; patches--)
            paint_patch(random, content->pictures[frame]);
        for (int changes = random_below(random, 2) * 200; changes > 0; changes--) {
            int level = random_below(random, 64);
            int entry = random_below(random, 256);
            content->palettes[frame].rgb[entry][changes % 3] = (uint8_t)(level << 2 | level >> 4);
        }
    }
    for (size_t i = 0; i < COUNT_OF(content->samples); i++)
        content->samples[i] = (int16_t)random_next(random);
}

static void check_pictures(Movie *movie, const Content *content) {
    Fault fault = {0};
    MovieFrame frame;
    for (int i = 0; i < FRAMES; i++) {
        REQUIRE(movie->next_frame(movie, &frame, &fault));
        CHECK(memcmp(frame.picture->indexed, content->pictures[i], PIXELS) == 0);
        CHECK(memcmp(&frame.picture->palette, &content->palettes[i], sizeof(Palette)) == 0);
        CHECK_EQUAL(frame.start_us, i * 40000);
    }
    CHECK(!movie->next_frame(movie, &frame, &fault));
    CHECK_NO_FAULT(&fault);
}

static void check_sound(Movie *movie, const SmackerPlan *plan) {
    Fault fault = {0};
    Samples heard;
    REQUIRE(sound_load(movie->open_track(movie, 0, &fault), "movie", &heard, &fault));
    CHECK_EQUAL(heard.frames, SOUND_FRAMES);
    size_t wrong = 0;
    for (size_t i = 0; i < heard.frames * (size_t)heard.channels; i++)
        wrong += heard.data[i] != (plan->sound->data[i] & (plan->sound_8_bit ? ~0xFF : ~0));
    CHECK_EQUAL(wrong, 0);
    samples_free(&heard);
}

static void check_round_trip(uint64_t seed) {
    Content *content = calloc(1, sizeof *content);
    invent(&(Random){seed}, content);
    Samples sound = {8000, seed & 1 ? 2 : 1, SOUND_FRAMES, content->samples};
    SmackerPlan plan = {WIDTH, HEIGHT, 40, .version_4 = seed & 2, .sound = &sound, .sound_8_bit = seed & 4};
    SmackerWriter *writer = smacker_writer_open(&plan);
    for (int frame = 0; frame < FRAMES; frame++)
        smacker_writer_add(writer, content->pictures[frame], &content->palettes[frame]);
    Buffer file = {0};
    smacker_writer_finish(writer, &file);
    Fault fault = {0};
    Source *source = source_of_buffer(&file, "made.smk");
    Movie *movie = smacker_movie_open(source, &fault);
    source_release(source);
    if (CHECK_NO_FAULT(&fault)) {
        check_pictures(movie, content);
        CHECK(movie->rewind(movie, &fault));
        check_pictures(movie, content);
        check_sound(movie, &plan);
    }
    movie_close(movie);
    free(content);
}

TEST(smacker_gives_back_what_was_written_at_every_cpu_level) {
    for (uint64_t seed = 0; seed < 16; seed++) {
        setenv("OLDHAUNT_CPU", seed < 8 ? "plain" : "avx2", 1);
        check_round_trip(seed);
    }
    unsetenv("OLDHAUNT_CPU");
}
