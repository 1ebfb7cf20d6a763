/* Round trips through each codec, on seeded random input. */
#include "dreamfactory/formats/audio.h"
#include "dreamfactory/formats/frame.h"
#include "dreamfactory/formats/saved.h"
#include "dreamfactory/formats/script.h"
#include "dreamfactory/plain_frame.h"
#include "dreamfactory/writers/assembler.h"
#include "dreamfactory/writers/encode.h"
#include "harness/check.h"
#include "system/file.h"

#include <string.h>

enum { ROUNDS = 150, MOST_WIDTH = 330, MOST_HEIGHT = 12, MOST_PIXELS = MOST_WIDTH * MOST_HEIGHT };

static Reader reader_of(const DfBlock *block, Fault *fault) {
    Reader r = reader_over(buffer_bytes(&block->bytes), "made", fault);
    r.big_endian = block->big_endian;
    return r;
}

/* Stretches of noise, slopes, repeats and what was there before, so that every code finds a use. */
static void scribble(Random *random, uint8_t *pixels, int width, int height) {
    for (int at = 0, manner = 0; at < width * height; at++) {
        manner = random_below(random, 60) ? manner : random_below(random, 6);
        int back = manner == 3 ? width * (1 + at / width % 4) : manner == 4 ? 8 : 1;
        if (manner == 0 || (manner < 5 && at < back))
            pixels[at] = (uint8_t)random_next(random);
        else if (manner < 5)
            pixels[at] = (uint8_t)(pixels[at - back] + (manner == 1 ? random_below(random, 17) - 8 : 0));
    }
}

TEST(frames_survive_every_row_mode_and_run_code) {
    Random random = {1};
    for (int round = 0; round < ROUNDS; round++) {
        int width = 2 + 2 * random_below(&random, MOST_WIDTH / 2);
        int height = 1 + random_below(&random, MOST_HEIGHT);
        size_t count = (size_t)width * (size_t)height;
        uint8_t pixels[MOST_PIXELS] = {0};
        uint8_t depth[MOST_PIXELS];
        DfFrameBuffer fast = {0};
        DfFrameBuffer plain = {0};
        df_frame_resize(&plain, width, height);
        for (int frame = 0; frame < 3; frame++) {
            scribble(&random, pixels, width, height);
            for (size_t i = 0; i < count; i++)
                depth[i] = pixels[i - i % 2] / 11;
            Fault fault = {0};
            DfBlock block = {.big_endian = round % 3 == 0};
            df_encode_frame(&block, &(DfFrameSource){width, height, pixels, frame ? fast.pixels : NULL,
                                                     frame == 1 ? depth : NULL, round % 5 ? &random : NULL});
            CHECK(df_frame_decode(&fast, reader_of(&block, &fault)) && !memcmp(fast.pixels, pixels, count));
            CHECK(fast.has_depth == (frame == 1) && (frame != 1 || !memcmp(fast.depth, depth, count)));
            if (!block.big_endian) {
                plain_frame(block.bytes.data, plain.pixels);
                CHECK(!memcmp(plain.pixels, pixels, count));
            }
            buffer_free(&block.bytes);
        }
        df_frame_free(&fast);
        df_frame_free(&plain);
    }
}

TEST(a_copy_from_under_four_back_moves_as_the_original_does) {
    static const uint8_t frame[] = {1, 0, 10, 0, 5 * 4, 3 * 8 + 5, 1, 2, 3, 7 * 8 + 7, 2, 0};
    static const uint8_t expected[] = {1, 2, 3, 2, 3, 2, 3, 2, 0, 0};
    DfFrameBuffer buffer = {0};
    CHECK(df_frame_decode(&buffer, reader_over((Bytes){frame, sizeof frame}, "made", &(Fault){0})));
    CHECK(!memcmp(buffer.pixels, expected, sizeof expected));
    df_frame_free(&buffer);
}

TEST(a_frame_cut_short_anywhere_is_a_fault) {
    Random random = {2};
    uint8_t pixels[MOST_PIXELS] = {0};
    DfBlock block = {0};
    DfFrameBuffer buffer = {0};
    scribble(&random, pixels, 64, MOST_HEIGHT);
    df_encode_frame(&block, &(DfFrameSource){64, MOST_HEIGHT, pixels, .whim = &random});
    while (block.bytes.size-- > 0)
        CHECK(!df_frame_decode(&buffer, reader_of(&block, &(Fault){0})));
    df_frame_free(&buffer);
    buffer_free(&block.bytes);
}

TEST(sprites_survive) {
    Random random = {3};
    for (int round = 0; round < ROUNDS; round++) {
        uint8_t pixels[MOST_PIXELS] = {0};
        uint8_t mask[MOST_PIXELS];
        DfSprite sprite = {1 + random_below(&random, MOST_WIDTH),
                           1 + random_below(&random, MOST_HEIGHT),
                           {round, -round},
                           pixels,
                           mask};
        size_t count = (size_t)sprite.width * (size_t)sprite.height;
        scribble(&random, pixels, sprite.width, sprite.height);
        for (size_t i = 0; i < count; i++) {
            mask[i] = pixels[i] % 5 != 1;
            pixels[i] = mask[i] ? pixels[i] : 0;
        }
        Arena arena = {0};
        Fault fault = {0};
        DfBlock block = {.big_endian = round % 2};
        DfSprite decoded;
        df_encode_sprite(&block, &sprite);
        Reader r = reader_of(&block, &fault);
        CHECK(df_sprite_decode(&r, &arena, &decoded) && decoded.origin.x == round && decoded.origin.y == -round &&
              !memcmp(decoded.pixels, pixels, count) && !memcmp(decoded.mask, mask, count));
        buffer_free(&block.bytes);
        arena_free(&arena);
    }
}

TEST(sounds_survive_both_codecs) {
    Random random = {4};
    for (int round = 0; round < ROUNDS; round++) {
        uint8_t levels[MOST_PIXELS] = {0};
        int16_t data[MOST_PIXELS];
        int sample_bytes = 1 + round % 2;
        Samples samples = {11025 << round % 3, 1, 1 + (size_t)random_below(&random, MOST_PIXELS), data};
        scribble(&random, levels, MOST_WIDTH, MOST_HEIGHT);
        for (size_t i = 0; i < samples.frames; i++)
            data[i] = (int16_t)((levels[i] % 128 - DF_AUDIO_SILENCE) * 256 * sample_bytes);
        DfBlock block = {.big_endian = round % 5 == 0};
        Samples decoded = {0};
        df_encode_sound(&block, &samples, sample_bytes);
        CHECK(df_audio_decode(reader_of(&block, &(Fault){0}), &decoded) && decoded.rate == samples.rate &&
              decoded.frames == samples.frames && !memcmp(decoded.data, data, samples.frames * sizeof *data));
        samples_free(&decoded);
        buffer_free(&block.bytes);
    }
}

TEST(a_script_prints_as_it_was_written) {
    static const char text[] =
        "code go (a, b)\n\tif a >= -2 & b != \"x y\"\n\t\tvisualeffect (wipeup, 30)\n\tendif\nendcode\n";
    Arena arena = {0};
    DfBlock block = {0};
    DfScript script;
    Buffer printed = {0};
    df_assemble(&block, text);
    df_script_read(reader_of(&block, &(Fault){0}), &arena, &script);
    df_script_print(&script, 4, &printed);
    CHECK_TEXT(buffer_string(&printed), text);
    buffer_free(&printed);
    buffer_free(&block.bytes);
    arena_free(&arena);
}

/* Takes the source, and gives the save's text and the file written from it. */
static void rewrite(Source *source, Buffer *text, Buffer *file) {
    Fault fault = {0};
    DfSaved *saved = NEW(DfSaved);
    df_saved_read(source, saved, &fault);
    CHECK_NO_FAULT(&fault);
    df_saved_print(saved, text);
    df_saved_write(saved, file);
    df_saved_free(saved);
    free(saved);
    source_release(source);
}

TEST(the_real_save_writes_back_to_the_same_state) {
    const char *path = check_corpus("dreamfactory/published/M4P0FCL.ti");
    if (!path)
        return;
    Buffer texts[2] = {0};
    Buffer files[2] = {0};
    rewrite(file_open(path, &(Fault){0}), &texts[0], &files[0]);
    rewrite(source_of_bytes(buffer_bytes(&files[0]), "written"), &texts[1], &files[1]);
    CHECK_TEXT(buffer_string(&texts[1]), buffer_string(&texts[0]));
    CHECK(files[0].size == files[1].size && !memcmp(files[0].data, files[1].data, files[0].size));
    for (int i = 0; i < 2; i++) {
        buffer_free(&texts[i]);
        buffer_free(&files[i]);
    }
}
