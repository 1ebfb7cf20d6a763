#include "keeper/files/sound_writer.h"

#include "codec/wav.h"
#include "keeper/files/sprite_writer.h"
#include "keeper/formats/sound_bank.h"

#include <math.h>
#include <stdio.h>

enum { BLOCK_SIZE = 256, BLOCK_FRAMES = 2 + 2 * (BLOCK_SIZE - WAV_ADPCM_HEADER_SIZE), LEAST_STEP = 16 };

/* The seven that every such file lists, in 256ths. */
static const int predictors[][2] = {{256, 0}, {512, -256}, {0, 0}, {192, 64}, {240, 0}, {460, -208}, {392, -232}};

static int sample_at(const Track *track, size_t frame) {
    return frame < track->samples.count ? (int)(CLAMP(track->samples.items[frame], -1, 1) * INT16_MAX) : 0;
}

static int predict(int predictor, int last, int before_last) {
    return (last * predictors[predictor][0] + before_last * predictors[predictor][1]) / 256;
}

/* Returns the predictor that misses least, and its mean miss. */
static int choose_predictor(const int *samples, int *miss) {
    int best = 0;
    *miss = INT32_MAX;
    for (int predictor = 0; predictor < (int)COUNT_OF(predictors); predictor++) {
        int sum = 0;
        for (int i = 2; i < BLOCK_FRAMES; i++)
            sum += abs(samples[i] - predict(predictor, samples[i - 1], samples[i - 2]));
        if (sum / BLOCK_FRAMES < *miss) {
            *miss = sum / BLOCK_FRAMES;
            best = predictor;
        }
    }
    return best;
}

static void encode_block(const Track *track, size_t first, Buffer *out) {
    static const int growth[] = {230, 230, 230, 230, 307, 409, 512, 614, 768};
    int samples[BLOCK_FRAMES];
    for (size_t i = 0; i < BLOCK_FRAMES; i++)
        samples[i] = sample_at(track, first + i);
    int step = 0;
    int predictor = choose_predictor(samples, &step);
    step = MAX(step / 2, LEAST_STEP);
    buffer_u8(out, predictor);
    buffer_u16le(out, step);
    buffer_u16le(out, samples[1]);
    buffer_u16le(out, samples[0]);
    int pair = 0;
    for (int i = 2; i < BLOCK_FRAMES; i++) {
        int guess = predict(predictor, samples[i - 1], samples[i - 2]);
        int steps = (int)lround((double)(samples[i] - guess) / step);
        steps = CLAMP(steps, -8, 7);
        samples[i] = CLAMP(guess + steps * step, INT16_MIN, INT16_MAX);
        step = MAX(step * growth[abs(steps)] / 256, LEAST_STEP);
        pair = (pair & 15) << 4 | (steps & 15);
        if (i % 2)
            buffer_u8(out, pair);
    }
}

static void write_format(int rate, Buffer *out) {
    buffer_u16le(out, WAV_ADPCM);
    buffer_u16le(out, 1);
    buffer_u32le(out, rate);
    buffer_u32le(out, rate * BLOCK_SIZE / BLOCK_FRAMES);
    buffer_u16le(out, BLOCK_SIZE);
    buffer_u16le(out, 4);
    buffer_u16le(out, 4 + 4 * COUNT_OF(predictors));
    buffer_u16le(out, BLOCK_FRAMES);
    buffer_u16le(out, COUNT_OF(predictors));
    for (size_t i = 0; i < 2 * COUNT_OF(predictors); i++)
        buffer_u16le(out, predictors[i / 2][i % 2]);
}

/* Empties the contents. */
static void write_chunk(Buffer *out, const char *name, Buffer *contents) {
    buffer_text(out, name);
    buffer_u32le(out, (int64_t)contents->size);
    buffer_append(out, contents->data, contents->size);
    buffer_free(contents);
}

static void write_wav(Track *track, Buffer *out) {
    Buffer wave = {0};
    Buffer chunk = {0};
    buffer_text(&wave, "WAVE");
    write_format(track->rate, &chunk);
    write_chunk(&wave, "fmt ", &chunk);
    buffer_u32le(&chunk, (int64_t)track->samples.count);
    write_chunk(&wave, "fact", &chunk);
    for (size_t first = 0; first < track->samples.count; first += BLOCK_FRAMES)
        encode_block(track, first, &chunk);
    write_chunk(&wave, "data", &chunk);
    write_chunk(out, "RIFF", &wave);
    track_free(track);
}

void ember_add_wav(Package *package, const char *path, Track *track) {
    Buffer file = {0};
    write_wav(track, &file);
    ember_add_file(package, path, &file);
}

Take ember_shelf_store(SoundShelf *shelf, Track *track) {
    size_t offset = shelf->wavs.size;
    write_wav(track, &shelf->wavs);
    buffer_align(&shelf->wavs, 16);
    return (Take){offset, shelf->wavs.size - offset};
}

void ember_shelf_set(SoundShelf *shelf, int id, Take take) {
    if ((size_t)id >= shelf->takes.count)
        ARRAY_RESIZE(&shelf->takes, (size_t)id + 1);
    shelf->takes.items[id] = take;
}

static void write_tail(Buffer *file, size_t table_at) {
    enum { LEAD = 18, SLOTS = 9, SLOT_SIZE = 16, USED_SLOT = 2, SPARE = 72 };
    size_t tail_at = file->size;
    buffer_extend(file, LEAD + USED_SLOT * SLOT_SIZE);
    buffer_u32le(file, (int64_t)table_at);
    buffer_u32le(file, 0);
    buffer_u32le(file, (int64_t)(tail_at - table_at));
    buffer_u32le(file, 0);
    buffer_extend(file, (SLOTS - USED_SLOT - 1) * SLOT_SIZE + SPARE);
    buffer_u32le(file, (int64_t)tail_at);
}

void ember_shelf_write(SoundShelf *shelf, Package *package, const char *path) {
    Buffer *file = &shelf->wavs;
    size_t table_at = file->size;
    for (size_t id = 0; id < shelf->takes.count; id++) {
        Take take = shelf->takes.items[id];
        snprintf((char *)buffer_extend(file, SOUND_NAME_SIZE), SOUND_NAME_SIZE,
                 take.size ? "EMBER%03d.WAV" : "NULL.WAV", (int)id);
        buffer_u32le(file, (int64_t)take.offset);
        buffer_u32le(file, SOUND_RATE);
        buffer_u32le(file, (int64_t)take.size);
        buffer_u16le(file, 0);
    }
    write_tail(file, table_at);
    ember_add_file(package, path, file);
    ARRAY_FREE(&shelf->takes);
}
