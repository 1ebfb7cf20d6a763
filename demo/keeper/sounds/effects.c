#include "common/noise.h"
#include "keeper/sounds/sounds.h"

enum { MOST_TAKES = 3 };

/* Each id of a run is a take of the same recipe at a slightly different pitch. */
typedef struct {
    int first_id, last_id;
    double loudness;
    Tone tones[3];
    int repeats;   /* the last tone sounds this many times more, scattered... */
    double spread; /* ...over so many seconds */
    double loop;   /* its length, if it loops */
} Recipe;

/* clang-format off */
/* Each takes a start, a length and a volume, then one pitch or two. */
#define THUD(start, length, volume, pitch) {TIMBRE_SINE, start, length, volume, pitch, (pitch) * 0.4, 0, 5}
#define CRUNCH(start, length, volume, from, to) {TIMBRE_NOISE, start, length, volume, from, to, 0, 4.5, .rasp = 0.8}
#define WHOOSH(start, length, volume, from, to) {TIMBRE_NOISE, start, length, volume, from, to, (length) * 0.4, 1.5, .rasp = 0.2}
#define CLANG(start, length, volume, pitch) {TIMBRE_BELL, start, length, volume, pitch, 0, 0, 5}
#define GLIDE(start, length, volume, from, to) {TIMBRE_SINE, start, length, volume, from, to, (length) * 0.15, 2.5, .vibrato = 0.02}
#define BUZZ(start, length, volume, from, to) {TIMBRE_SAW, start, length, volume, from, to, (length) * 0.1, 1, 1100}
#define CALL(start, length, volume, from, to, first, last) {TIMBRE_VOICE, start, length, volume, from, to, (length) * 0.15, 1, 0, 0.02, 0.15, first, last}
#define DRONE(length, volume, pitch) {TIMBRE_NOISE, 0, length, volume, pitch, 0, (length) * 0.2, .rasp = 0.3}

static const Recipe recipes[] = {
    /* Steps. */
    {1, 4, 0.25, {THUD(0, 0.1, 1, 150), CRUNCH(0, 0.07, 0.3, 900, 500)}},
    {5, 8, 0.28, {THUD(0, 0.1, 1, 140), CLANG(0.01, 0.1, 0.3, 1900)}},
    {9, 12, 0.16, {CRUNCH(0, 0.06, 1, 600, 300)}},
    {13, 16, 0.16, {THUD(0, 0.04, 1, 700), CRUNCH(0, 0.03, 0.4, 2400, 1800)}},
    {17, 20, 0.4, {THUD(0, 0.25, 1, 85), CRUNCH(0, 0.12, 0.3, 400, 200)}},
    {21, 24, 0.28, {WHOOSH(0, 0.2, 1, 900, 2200), GLIDE(0.03, 0.06, 0.5, 500, 1100)}},
    {25, 25, 0.2, {BUZZ(0, 0.6, 1, 190, 215)}},
    {182, 185, 0.22, {CRUNCH(0, 0.04, 1, 1700, 1300)}, 3, 0.08},

    /* Work. */
    {32, 34, 0.5, {CLANG(0, 0.16, 1, 2900)}, 6, 0.3},
    {63, 68, 0.7, {CLANG(0, 0.12, 0.5, 1250), THUD(0, 0.12, 1, 170), CRUNCH(0.01, 0.1, 0.5, 1100, 500)}, 2, 0.12},
    {69, 71, 0.7, {CLANG(0, 0.15, 0.5, 820), THUD(0, 0.16, 1, 120), CRUNCH(0.01, 0.14, 0.5, 700, 300)}, 2, 0.14},
    {72, 74, 0.8, {THUD(0, 0.5, 1, 75), CRUNCH(0, 0.7, 0.8, 300, 100), CRUNCH(0.03, 0.1, 0.4, 900, 400)}, 9, 0.55},
    {76, 76, 0.3, {WHOOSH(0, 0.25, 0.5, 1200, 2800), CLANG(0.02, 0.15, 0.7, 1760)}, 3, 0.2},
    {41, 41, 0.55, {CRUNCH(0, 0.35, 1, 200, 600), THUD(0.28, 0.2, 1, 100), CLANG(0.3, 0.3, 0.25, 880)}},
    {77, 77, 0.7, {THUD(0, 0.25, 1, 120), CRUNCH(0, 0.2, 0.5, 700, 250), CLANG(0.05, 0.4, 0.2, 660)}},
    {79, 79, 0.6, {THUD(0, 0.15, 1, 130), CLANG(0, 0.1, 0.4, 2500)}, 7, 0.18},
    {88, 88, 0.6, {CLANG(0, 0.2, 1, 3100)}, 14, 0.6},
    {85, 85, 0.25, {CRUNCH(0, 0.12, 1, 500, 250)}, 5, 2.6, 3},
    {86, 86, 0.25, {DRONE(3.6, 0.25, 140), CLANG(0, 0.5, 1, 900)}, 4, 2.6, 3},
    {158, 158, 0.5, {WHOOSH(0, 0.3, 1, 500, 1400), THUD(0.2, 0.2, 1, 110)}},

    /* Interface. */
    {60, 62, 0.45, {THUD(0, 0.05, 1, 620), CRUNCH(0, 0.03, 0.5, 2200, 1400)}},
    {89, 89, 0.45, {BUZZ(0, 0.25, 1, 110, 104)}},
    {115, 115, 0.6, {CRUNCH(0, 0.2, 0.7, 600, 250), CLANG(0.08, 0.3, 0.7, 2093), CLANG(0.16, 0.45, 0.7, 2794)}},
    {116, 116, 0.6, {CLANG(0, 0.9, 1, 440), CLANG(0.12, 0.9, 1, 523), CLANG(0.24, 1.1, 1, 659)}},
    {117, 117, 0.6, {THUD(0, 0.15, 1, 160), CLANG(0.1, 0.08, 0.5, 1400)}, 2, 0.2},
    {118, 118, 0.3, {CRUNCH(0, 0.06, 1, 1500, 900), THUD(0, 0.05, 0.6, 330)}},
    {119, 119, 0.45, {BUZZ(0, 0.1, 1, 147, 139), BUZZ(0.12, 0.18, 1, 110, 98)}},
    {159, 160, 0.55, {GLIDE(0, 0.8, 0.5, 440, 880), CLANG(0.1, 0.6, 1, 1320)}, 5, 0.6},

    /* Fighting. */
    {26, 31, 0.4, {WHOOSH(0, 0.2, 1, 1500, 450)}},
    {44, 44, 0.5, {{TIMBRE_PLUCK, 0, 0.2, 1, 170, 0, 0, 4}, WHOOSH(0.02, 0.22, 0.4, 2600, 1400)}},
    {120, 127, 0.65, {CLANG(0, 0.3, 0.8, 1500), CLANG(0, 0.2, 0.5, 2170), CRUNCH(0, 0.07, 0.8, 1800, 700)}},
    {128, 130, 0.6, {CLANG(0, 0.15, 0.8, 1900), CRUNCH(0, 0.12, 1, 1500, 700)}},
    {131, 133, 0.65, {THUD(0, 0.12, 1, 260), CRUNCH(0, 0.12, 0.7, 1000, 600)}},
    {134, 136, 0.75, {CLANG(0, 0.7, 0.7, 310), THUD(0, 0.3, 1, 90)}},
    {137, 143, 0.65, {THUD(0, 0.14, 1, 180), CRUNCH(0, 0.06, 0.7, 1200, 500)}},
    {144, 146, 0.75, {THUD(0, 0.35, 1, 80), CLANG(0, 0.5, 0.3, 230)}},
    {75, 75, 0.85, {WHOOSH(0, 0.07, 0.3, 700, 1600), CRUNCH(0.06, 0.1, 1.4, 2400, 1200), THUD(0.06, 0.08, 1, 300)}},

    /* Magic. */
    {37, 37, 0.55, {GLIDE(0, 0.7, 1, 523, 784), CLANG(0.1, 0.5, 0.5, 1568)}, 4, 0.5},
    {38, 38, 0.5, {GLIDE(0, 0.45, 1, 300, 1900), WHOOSH(0, 0.45, 0.6, 600, 3000)}},
    {39, 39, 0.65, {WHOOSH(0, 1, 1, 2600, 180), CALL(0.1, 0.9, 0.7, 130, 65, 'a', 'u')}},
    {42, 42, 0.9, {THUD(0, 0.9, 1, 70), CRUNCH(0, 1.1, 1, 700, 90), CRUNCH(0.1, 0.12, 0.4, 900, 400)}, 10, 0.8},
    {43, 43, 0.6, {WHOOSH(0, 0.5, 1, 300, 1100), CRUNCH(0, 0.5, 0.6, 250, 150)}},
    {47, 47, 0.9, {THUD(0, 0.6, 1, 90), CRUNCH(0, 0.9, 1.2, 900, 80)}},
    {49, 49, 0.5, {WHOOSH(0, 0.5, 0.5, 3400, 2400), CLANG(0, 0.2, 0.6, 3300)}, 8, 0.45},
    {51, 51, 0.5, {GLIDE(0, 1.2, 1, 392, 415), GLIDE(0.1, 1.2, 0.8, 587, 622), WHOOSH(0, 1.1, 0.3, 800, 2400)}},
    {55, 55, 0.9, {CRUNCH(0, 1.2, 1, 350, 60), BUZZ(0, 0.25, 0.5, 90, 60), CRUNCH(0, 0.07, 1.2, 3400, 2200)}, 5, 0.22},
    {58, 58, 0.75, {CLANG(0, 1.8, 1, 147), CLANG(0, 1.4, 0.5, 220)}},
    {59, 59, 0.55, {BUZZ(0, 0.7, 0.6, 90, 60), GLIDE(0, 0.08, 1, 250, 600)}, 8, 0.6},
    {83, 83, 0.7, {BUZZ(0, 0.3, 1, 147, 147), BUZZ(0.3, 1, 1, 220, 222), BUZZ(0.3, 1, 0.5, 110, 111)}},
    {153, 153, 0.55, {CLANG(0, 0.9, 1, 620), GLIDE(0, 0.5, 0.6, 200, 620)}},
    {154, 154, 0.45, {GLIDE(0, 0.7, 1, 1400, 250), WHOOSH(0, 0.7, 0.6, 3000, 700)}},
    {180, 180, 0.95, {CLANG(0, 3, 1, 73), CALL(0, 2.5, 0.6, 55, 110, 'o', 'a'), CRUNCH(0.2, 0.9, 0.7, 300, 60)}, 4, 1.8},

    /* The world. */
    {35, 35, 0.6, {DRONE(1.4, 1, 90), THUD(0, 0.15, 0.7, 70)}, 6, 1.1},
    {36, 36, 0.55, {CRUNCH(0, 0.45, 1, 2200, 900), GLIDE(0.05, 0.06, 0.5, 450, 1100)}, 5, 0.4},
    {45, 45, 0.2, {DRONE(3.6, 1, 420), GLIDE(0.5, 2, 0.3, 330, 290)}, .loop = 3},
    {78, 78, 0.15, {DRONE(2.4, 0.5, 260), CRUNCH(0, 0.02, 1, 2600, 2000)}, 12, 1.9, 2},
    {90, 90, 0.7, {CLANG(0, 0.5, 1, 990), CLANG(0.25, 0.5, 1, 990), CLANG(0.5, 0.9, 1, 990)}},
    {91, 91, 0.5, {BUZZ(0, 0.4, 0.5, 55, 95), WHOOSH(0, 0.4, 1, 250, 500)}},
    {92, 92, 0.6, {WHOOSH(0, 0.25, 0.6, 500, 250), THUD(0.22, 0.3, 1, 100)}},
    {93, 93, 0.25, {{TIMBRE_SINE, 0, 2.4, 1, 55, 0, 0.4}, {TIMBRE_SINE, 0, 2.4, 0.5, 110.5, 0, 0.4}}, .loop = 2},
    {100, 111, 0.35, {CALL(0, 0.07, 1, 520, 700, 'o', 'a')}, 2, 0.35},
    {112, 114, 0.5, {CALL(0, 0.3, 1, 700, 1100, 'a', 'e'), CRUNCH(0.25, 0.08, 0.8, 1300, 600)}},
    {147, 149, 0.35, {CRUNCH(0, 0.4, 0.4, 200, 120), GLIDE(0, 0.12, 1, 90, 260)}, 2, 0.4},
    {150, 151, 0.7, {THUD(0, 0.22, 1, 78), THUD(0.2, 0.3, 0.8, 66)}},
    {152, 152, 0.95, {CALL(0, 2.2, 0.7, 160, 40, 'a', 'u'), THUD(0, 1.5, 1, 70), CRUNCH(0, 0.8, 0.9, 700, 70)}, 4, 1.5},
    {155, 155, 0.2, {CALL(0, 3.5, 1, 110, 110, 'o', 'a'), CALL(0, 3.5, 0.7, 165, 165, 'u', 'o')}, .loop = 3},
    {156, 156, 0.2, {DRONE(3.6, 0.4, 900), GLIDE(0, 0.7, 1, 500, 700)}, 3, 2.5, 3},
    {176, 176, 0.7, {CLANG(0, 0.05, 1, 1700), THUD(0.07, 0.2, 1, 190), CRUNCH(0.07, 0.2, 0.7, 1600, 500)}},
    {189, 189, 0.2, {DRONE(7, 0.2, 700), GLIDE(0, 0.09, 1, 2500, 3500)}, 16, 5.6, 6},
    {190, 190, 0.3, {DRONE(7, 1, 230), CALL(0, 0.25, 0.4, 420, 330, 'a', 'a')}, 2, 5, 6},
};
/* clang-format on */

static void play_at(Track *track, Tone tone, double delay, double shift) {
    tone.start += delay;
    tone.pitch *= shift;
    tone.last_pitch *= shift;
    track_play(track, tone);
}

static Track cook(const Recipe *recipe, int id) {
    Track track = {.rate = SOUND_RATE};
    double shift = id == recipe->first_id ? 1 : 0.85 + 0.3 * noise_at(id, 0, 1);
    size_t count = 0;
    for (; count < COUNT_OF(recipe->tones) && recipe->tones[count].length > 0; count++)
        play_at(&track, recipe->tones[count], 0, shift);
    for (int i = 1; i <= recipe->repeats; i++)
        play_at(&track, recipe->tones[count - 1], recipe->spread * (i - 0.7 * noise_at(id, i, 2)) / recipe->repeats,
                shift * (0.8 + 0.4 * noise_at(id, i, 3)));
    track_reverb(&track, 0.4, 0.35);
    if (recipe->loop > 0)
        track_loop(&track, recipe->loop);
    track_normalise(&track, recipe->loudness);
    return track;
}

void ember_record_effects(SoundShelf *shelf) {
    for (const Recipe *recipe = recipes; recipe < recipes + COUNT_OF(recipes); recipe++) {
        for (int id = recipe->first_id; id <= recipe->last_id; id++) {
            bool is_new = id - recipe->first_id < MOST_TAKES;
            Track track = is_new ? cook(recipe, id) : (Track){0};
            ember_shelf_set(shelf, id, is_new ? ember_shelf_store(shelf, &track) : shelf->takes.items[id - MOST_TAKES]);
        }
    }
}
