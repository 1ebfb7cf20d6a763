/* The music and the sound effects. */
#include "common/noise.h"
#include "dreamfactory/kit.h"

enum { BARS = 4, BEATS = 3, MOST_TONES = 3 };

static const double beat = 0.62;

/* Each bar is a chord to pluck and three notes of tune; 0 holds the one before. */
typedef struct {
    int chord[BEATS], tune[BEATS];
} Bar;

static const Bar verses[][BARS] = {
    {{{45, 52, 60}, {69, 0, 72}},
     {{43, 50, 59}, {71, 0, 67}},
     {{41, 48, 57}, {69, 72, 77}},
     {{40, 47, 56}, {76, 0, 0}}},
    {{{38, 50, 57}, {74, 0, 77}},
     {{45, 52, 60}, {76, 74, 72}},
     {{40, 47, 56}, {71, 0, 68}},
     {{45, 52, 57}, {69, 0, 0}}},
};
static const Bar daybreak[BARS] = {{{45, 52, 61}, {69, 73, 76}},
                                   {{50, 57, 62}, {78, 0, 81}},
                                   {{52, 56, 59}, {80, 78, 80}},
                                   {{45, 52, 61}, {81, 0, 0}}};

static const struct {
    const char *name;
    double peak;
    Tone tones[MOST_TONES];
} effects[] = {
    {"click",
     0.5,
     {{TIMBRE_NOISE, 0, 0.04, 1, 2400, 0, 0, 5, .rasp = 0.4}, {TIMBRE_BELL, 0, 0.08, 0.4, 1300, 0, 0, 6}}},
    {"locked",
     0.8,
     {{TIMBRE_NOISE, 0, 0.09, 1, 500, 0, 0, 4, .rasp = 0.5}, {TIMBRE_NOISE, 0.14, 0.12, 1, 380, 0, 0, 4, .rasp = 0.5}}},
    {"door",
     0.7,
     {{TIMBRE_SAW, 0, 0.55, 0.4, 190, 310, 0.1, 1, 1400, 0.06},
      {TIMBRE_NOISE, 0.55, 0.3, 1, 120, 0, 0, 5, .rasp = 0.6}}},
    {"page", 0.4, {{TIMBRE_NOISE, 0, 0.3, 1, 1800, 3200, 0.12, 2, .rasp = 0.9}}},
    {"found",
     0.7,
     {{TIMBRE_BELL, 0, 0.9, 1, 880, 0, 0, 5},
      {TIMBRE_BELL, 0.14, 0.9, 1, 1109, 0, 0, 5},
      {TIMBRE_BELL, 0.28, 1.2, 1, 1319, 0, 0, 5}}},
};

static Track waltz(const Bar *bars) {
    Track track = {.rate = SOUND_RATE};
    for (int i = 0; i < BARS * BEATS; i++) {
        const Bar *bar = &bars[i / BEATS];
        track_play(&track, (Tone){TIMBRE_PLUCK, i * beat, beat * 2.5, 0.6, pitch_of_note(bar->chord[i % BEATS]), 0, 0,
                                  3, 1500});
        if (bar->tune[i % BEATS])
            track_play(&track, (Tone){TIMBRE_SINE, i * beat, beat * 2.2, 0.4, pitch_of_note(bar->tune[i % BEATS]), 0,
                                      0.06, 2.5, .vibrato = 0.004});
    }
    track_reverb(&track, 1.4, 0.25);
    track_loop(&track, BARS * BEATS * beat);
    return track;
}

Track sound_of_sea(void) {
    Track track = {.rate = SOUND_RATE};
    for (int wave = 0; wave < 3; wave++)
        track_play(&track, (Tone){TIMBRE_NOISE, wave * 2.6, 4.6, 0.8, 520, 240, 1.5, 2.5, .rasp = 1});
    track_play(&track, (Tone){TIMBRE_BELL, 2.4, 3.5, 0.35, 220, 0, 0, 4});
    track_loop(&track, 7.8);
    return track;
}

Track sound_of_daybreak(void) {
    return waltz(daybreak);
}

Track sound_of_horn(void) {
    Track track = {.rate = SOUND_RATE};
    track_play(&track, (Tone){TIMBRE_SAW, 0, 1.6, 1, 110, 0, 0.15, 0.5, 600});
    track_play(&track, (Tone){TIMBRE_SAW, 0, 1.6, 0.7, 165, 0, 0.2, 0.5, 600});
    track_reverb(&track, 1.5, 0.4);
    return track;
}

static Track sound_of_fire(void) {
    Track track = {.rate = SOUND_RATE};
    track_play(&track, (Tone){TIMBRE_NOISE, 0, 3.2, 0.2, 160, 0, 0.2, 0, .rasp = 1});
    for (int i = 0; i < 26; i++)
        track_play(&track, (Tone){TIMBRE_NOISE, 3 * noise_at(i, 0, 16), 0.02, noise_at(i, 1, 16),
                                  1500 + 2000 * noise_at(i, 2, 16), 0, 0, 4, .rasp = 0.7});
    track_loop(&track, 3);
    return track;
}

void make_sounds(Kit *kit) {
    DfWriter writer = df_begin_file(DF_KIND_BANK);
    DfSoundEntry sounds[COUNT_OF(effects) + 1] = {{"fire", kit_add_sound(&writer, sound_of_fire(), 0.5)}};
    for (size_t i = 0; i < COUNT_OF(effects); i++) {
        Track track = {.rate = 2 * SOUND_RATE};
        for (const Tone *tone = effects[i].tones; tone < effects[i].tones + MOST_TONES && tone->length > 0; tone++)
            track_play(&track, *tone);
        DF_COPY(sounds[i + 1].name, effects[i].name);
        sounds[i + 1].container = kit_add_sound(&writer, track, effects[i].peak);
    }
    DfSoundEntry pieces[] = {{"verse"}, {"answer"}};
    for (size_t i = 0; i < COUNT_OF(pieces); i++)
        pieces[i].container = kit_add_sound(&writer, waltz(verses[i]), 1);
    DfBank bank = {"house.trk",
                   {sounds, (int)COUNT_OF(sounds)},
                   {.pieces = {pieces, (int)COUNT_OF(pieces)}, (int[]){0, 0, 1, 0, 1}, 5}};
    Buffer file = {0};
    df_finish_bank(&writer, &bank, &file);
    kit_deliver(kit, "HOUSE.TRK", &file);
}
