#include "asset/mixer.h"
#include "base/random.h"
#include "harness/check.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { LENGTH = 4800, HALFWAY = LENGTH / 2, LEVEL = 10000 };

/* In one channel, with the others silent. A frequency of 0 is a steady level. */
static Samples tone(int rate, int channels, int channel, double hertz) {
    Samples samples = {rate, channels, (size_t)rate / 5, calloc((size_t)rate / 5 * (size_t)channels, sizeof(int16_t))};
    for (size_t i = 0; i < samples.frames; i++)
        samples.data[i * (size_t)channels + (size_t)channel] =
            (int16_t)lround(LEVEL * cos(2 * M_PI * hertz * (double)i / rate));
    return samples;
}

static void hear(int16_t *heard, Samples samples, int speakers, VoiceSettings settings) {
    Mixer *mixer = mixer_open(speakers);
    mixer_play(mixer, &samples, &settings);
    mixer_render(mixer, heard, LENGTH);
    mixer_close(mixer);
    samples_free(&samples);
}

/* What is left in the left speaker once a pure tone is taken away, relative to full level. */
static double error_in_decibels(const int16_t *heard, double hertz, double level) {
    double sum = 0;
    for (size_t i = 100; i < LENGTH; i++)
        sum += pow(heard[i * 2] - level * cos(2 * M_PI * hertz * (double)i / MIXER_RATE), 2);
    return 10 * log10(sum / (LENGTH - 100) / (LEVEL * LEVEL / 2.0));
}

TEST(mixer_passes_its_own_rate_through_unchanged) {
    int16_t heard[LENGTH * 6];
    int16_t noise[1000 * 2];
    Random random = {1};
    for (size_t i = 0; i < COUNT_OF(noise); i++)
        noise[i] = (int16_t)random_next(&random);
    Mixer *mixer = mixer_open(2);
    Voice voice = mixer_play(mixer, &(Samples){MIXER_RATE, 2, 1000, noise}, &(VoiceSettings){.gain = 1});
    mixer_render(mixer, heard, 999);
    CHECK(mixer_is_playing(mixer, voice));
    mixer_render(mixer, heard + (size_t)999 * 2, 2);
    CHECK(!mixer_is_playing(mixer, voice));
    CHECK(memcmp(heard, noise, sizeof noise) == 0);
    CHECK_EQUAL(heard[2000], 0);
    mixer_close(mixer);
}

TEST(mixer_resamples_cleanly) {
    int16_t heard[LENGTH * 6];
    hear(heard, tone(22050, 1, 0, 1000), 2, (VoiceSettings){.gain = 1});
    CHECK(error_in_decibels(heard, 1000, LEVEL) < -65);
    hear(heard, tone(11025, 1, 0, 3000), 2, (VoiceSettings){.gain = 1});
    CHECK(error_in_decibels(heard, 3000, LEVEL) < -50);
    hear(heard, tone(22050, 1, 0, 1000), 2, (VoiceSettings){.gain = 1, .pitch = 1.5F});
    CHECK(error_in_decibels(heard, 1500, LEVEL) < -65);
    hear(heard, tone(96000, 1, 0, 44000), 2, (VoiceSettings){.gain = 1});
    CHECK(error_in_decibels(heard, 0, 0) < -60);
}

TEST(mixer_loops_without_a_seam) {
    int16_t heard[LENGTH * 6];
    Samples samples = tone(8000, 1, 0, 1000);
    samples.frames = 8;
    hear(heard, samples, 2, (VoiceSettings){.gain = 1, .loop = true});
    CHECK(error_in_decibels(heard, 1000, LEVEL) < -55);
    hear(heard, (Samples){8000, 1, 0, NULL}, 2, (VoiceSettings){.gain = 1, .loop = true});
    CHECK_EQUAL(heard[10], 0);
}

static void check_speakers(int16_t *heard, int speakers, const int *expected) {
    for (int speaker = 0; speaker < speakers; speaker++)
        CHECK_NEAR(heard[1000 * speakers + speaker], expected[speaker], 2);
}

static void hear_from(int16_t *heard, int speakers, float x, float z) {
    hear(heard, tone(MIXER_RATE, 1, 0, 0), speakers,
         (VoiceSettings){.gain = 1, .position = {x, 0, z}, .full_within = 2, .silent_beyond = 10});
}

TEST(mixer_places_a_voice_by_direction_and_distance) {
    int16_t heard[LENGTH * 6];
    hear_from(heard, 2, -1, 0);
    check_speakers(heard, 2, (int[]){LEVEL, 0});
    hear_from(heard, 2, 6, 0);
    check_speakers(heard, 2, (int[]){0, LEVEL / 4});
    hear_from(heard, 2, 0, 10);
    check_speakers(heard, 2, (int[]){0, 0});
    hear_from(heard, 6, 0, 1);
    check_speakers(heard, 6, (int[]){0, 0, LEVEL, 0, 0, 0});
    hear_from(heard, 6, 0, -1);
    check_speakers(heard, 6, (int[]){0, 0, 0, 0, 7071, 7071});
}

TEST(mixer_keeps_surround_channels_apart_and_folds_them_down) {
    int16_t heard[LENGTH * 6];
    static const int folded[6][2] = {{LEVEL, 0}, {0, LEVEL}, {7071, 7071}, {2500, 2500}, {7071, 0}, {0, 7071}};
    for (int channel = 0; channel < 6; channel++) {
        int apart[6] = {0};
        apart[channel] = LEVEL;
        hear(heard, tone(44100, 6, channel, 0), 6, (VoiceSettings){.gain = 1});
        check_speakers(heard, 6, apart);
        hear(heard, tone(44100, 6, channel, 0), 2, (VoiceSettings){.gain = 1});
        check_speakers(heard, 2, folded[channel]);
    }
}

TEST(mixer_fades_pauses_and_obeys_its_buses) {
    int16_t heard[LENGTH * 6];
    Samples samples = tone(MIXER_RATE, 1, 0, 0);
    Mixer *mixer = mixer_open(2);
    mixer_set_bus_gain(mixer, BUS_MUSIC, 0.5F);
    Voice voice = mixer_play(mixer, &samples, &(VoiceSettings){BUS_MUSIC, 1, .loop = true, .fade_in = 0.1F});
    mixer_render(mixer, heard, LENGTH);
    CHECK_NEAR(heard[LENGTH], LEVEL / 4.0, 5);
    mixer_pause(mixer, voice, true);
    mixer_render(mixer, heard, LENGTH);
    CHECK_EQUAL(heard[LENGTH], 0);
    mixer_pause(mixer, voice, false);
    mixer_stop(mixer, voice, 0.05F);
    mixer_render(mixer, heard, LENGTH);
    CHECK_NEAR(heard[0], LEVEL / 2.0, 5);
    CHECK_NEAR(heard[HALFWAY], LEVEL / 4.0, 5);
    CHECK(!mixer_is_playing(mixer, voice));
    mixer_close(mixer);
    samples_free(&samples);
}

TEST(mixer_turns_a_crowd_down_and_does_not_clip) {
    int16_t heard[LENGTH * 6];
    Samples samples = tone(MIXER_RATE, 1, 0, 1000);
    Mixer *mixer = mixer_open(2);
    for (int i = 0; i < 100; i++)
        mixer_play(mixer, &samples, &(VoiceSettings){.gain = 1});
    mixer_render(mixer, heard, LENGTH);
    CHECK(error_in_decibels(heard, 1000, INT16_MAX) < -10);
    mixer_close(mixer);
    samples_free(&samples);
}

static void mix_at_random(const char *cpu, int16_t *out) {
    setenv("OLDHAUNT_CPU", cpu, 1);
    Mixer *mixer = mixer_open(6);
    unsetenv("OLDHAUNT_CPU");
    Random random = {7};
    int16_t noise[6000];
    for (size_t i = 0; i < COUNT_OF(noise); i++)
        noise[i] = (int16_t)random_next(&random);
    for (size_t done = 0, frames; done < LENGTH; done += frames) {
        int rate = 4000 + random_below(&random, 200000);
        VoiceSettings settings = {.gain = 0.2F, .pan = random_unit(&random), .loop = done % 2, .fade_in = 0.01F};
        mixer_play(mixer, &(Samples){rate, 1 + (int)done % 6, 1000, noise}, &settings);
        frames = (size_t)random_below(&random, 700);
        frames = MIN(frames, LENGTH - done);
        mixer_render(mixer, out + done * 6, frames);
    }
    mixer_close(mixer);
}

TEST(mixer_gives_the_same_samples_at_every_cpu_level) {
    int16_t heard[LENGTH * 6];
    static int16_t plain[COUNT_OF(heard)];
    mix_at_random("plain", plain);
    mix_at_random("avx2", heard);
    CHECK(memcmp(plain, heard, sizeof heard) == 0);
}
