/* 64 looping voices, each resampled and placed, mixed to stereo. */
#include "asset/mixer.h"
#include "base/memory.h"
#include "base/random.h"
#include "bench/harness/bench.h"

enum { VOICES = 64, RATE = 22050, TICKS_A_SECOND = 20, TICK_FRAMES = MIXER_RATE / TICKS_A_SECOND };

static void mix_one_second(void *mixer) {
    int16_t out[2 * TICK_FRAMES];
    for (int tick = 0; tick < TICKS_A_SECOND; tick++)
        mixer_render(mixer, out, TICK_FRAMES);
}

int main(void) {
    Random random = {1};
    Samples noise = {RATE, 1, RATE, NEW_ARRAY(int16_t, RATE)};
    for (int i = 0; i < RATE; i++)
        noise.data[i] = (int16_t)random_below(&random, 2000);
    Mixer *mixer = mixer_open(2);
    for (int voice = 0; voice < VOICES; voice++)
        mixer_play(mixer, &noise,
                   &(VoiceSettings){.gain = 1,
                                    .pitch = 0.9F + (float)voice / 300,
                                    .loop = true,
                                    .position = {(float)voice - 32, 0, 5},
                                    .full_within = 10,
                                    .silent_beyond = 100});
    double share = bench_seconds((Contender){"oldhaunt", mix_one_second, mixer});
    bench_report("Mixing 64 voices", "real time", "under 1% of a core", share < 0.01, "%.2f%%", share * 100);
    mixer_close(mixer);
    samples_free(&noise);
    return 0;
}
