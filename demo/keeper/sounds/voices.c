/* The creatures' cries, and the mentor, who murmurs in a tongue of his own while captions give his meaning. */
#include "base/text.h"
#include "common/noise.h"
#include "keeper/files/sprite_writer.h"
#include "keeper/levels/levels.h"
#include "keeper/sounds/sounds.h"

#include <string.h>

enum { LAST_SPEECH = 110 };

/* A kind's first voice id, and its throat. The orc shares the troll's. */
static const struct {
    int first;
    double pitch, rasp;
} throats[] = {
    {332, 62, 0.8},   {349, 210, 1},    {366, 105, 0.6}, {383, 52, 0.9},   {400, 240, 0.7},  {417, 420, 0.5},
    {434, 290, 0.1},  {451, 125, 0.35}, {468, 68, 0.55}, {485, 480, 0.2},  {502, 330, 0.95}, {519, 135, 0.2},
    {536, 560, 0.9},  {553, 165, 0.75}, {570, 250, 0},   {587, 88, 0.45},  {604, 150, 0.15}, {621, 108, 0.3},
    {638, 175, 0.1},  {655, 130, 0.05}, {672, 142, 0.4}, {689, 120, 0.15}, {706, 96, 0.1},   {723, 132, 0.35},
    {740, 300, 0.05}, {757, 70, 0.3},   {774, 620, 0},   {791, 185, 0.25}, {808, 155, 0.3},
};

/* Pitches are times the throat's own. */
static const struct {
    double length, from, to;
    char vowels[3];
    int times;
} cries[] = {
    {0.25, 1.3, 0.9, "aa", 1}, {0.3, 1, 1.4, "ia", 1},    /* fighting */
    {0.1, 1.3, 1.5, "ee", 3},  {0.5, 1.1, 0.7, "ou", 1},  /* happy, sad */
    {0.16, 1.5, 1.1, "uo", 1}, {0.2, 1.7, 1.2, "au", 1},  /* hurt */
    {0.8, 1.7, 0.5, "au", 1},                             /* dying */
    {0.22, 1, 1.7, "ue", 1},   {0.14, 1.1, 0.8, "ou", 1}, /* held, dropped */
    {0.5, 1.5, 2, "ai", 1},    {0.22, 2, 1.3, "au", 1},   /* tortured, slapped */
};

/* For each of a kind's ids. */
static const int cry_of_id[] = {0, 1, 0, 2, 3, 4, 5, 4, 6, 6, 7, 8, 9, 10, 9, 10};

static Track cry(size_t throat, size_t which) {
    Track track = {.rate = LOW_SOUND_RATE};
    double pitch = throats[throat].pitch;
    double length = cries[which].length * (pitch < 100 ? 1.4 : 1);
    for (int i = 0; i < cries[which].times; i++)
        track_play(&track,
                   (Tone){TIMBRE_VOICE, i * length * 1.3, length, 1, pitch * cries[which].from, pitch * cries[which].to,
                          0.02, 1.2, 0, 0.03, throats[throat].rasp, cries[which].vowels[0], cries[which].vowels[1]});
    track_normalise(&track, 0.55);
    return track;
}

void ember_record_creatures(SoundShelf *shelf) {
    for (size_t throat = 0; throat < COUNT_OF(throats); throat++) {
        Take takes[COUNT_OF(cries)];
        for (size_t which = 0; which < COUNT_OF(cries); which++) {
            Track track = cry(throat, which);
            takes[which] = ember_shelf_store(shelf, &track);
        }
        for (int id = 0; id < (int)COUNT_OF(cry_of_id); id++)
            ember_shelf_set(shelf, throats[throat].first + id, takes[cry_of_id[id]]);
    }
}

/* Returns how long the letter takes. `strain` falls from 1 through a phrase, and the voice with it. */
static double pronounce(Track *track, double time, char letter, char next, double strain) {
    if (strchr("aeiou", letter)) {
        double pitch = 62 + 26 * strain + 10 * noise_at(letter, next, 1);
        track_play(track, (Tone){TIMBRE_VOICE, time, 0.17, 1, pitch, pitch * 0.92, 0.03, 0.4, 0, 0.01, 0.3, letter,
                                 strchr("rwlmn", next) ? 'u' : letter});
        return 0.12;
    }
    if (strchr("sfzh", letter))
        track_play(track, (Tone){TIMBRE_NOISE, time, 0.08, 0.08, 2600, 0, 0.03, .rasp = 0.5});
    else if (strchr("ktpcgdb", letter))
        track_play(track, (Tone){TIMBRE_NOISE, time, 0.03, 0.2, 700 + 14 * letter, 0, 0, 3, .rasp = 0.8});
    return strchr(".,", letter) ? 0.3 : 0.022;
}

static Track murmur(const char *words) {
    Track track = {.rate = LOW_SOUND_RATE};
    double time = 0;
    double strain = 1;
    for (; *words; words++) {
        time += pronounce(&track, time, text_lower_char(*words), words[1], strain);
        strain = *words == '.' ? 1 : strain * 0.95;
    }
    track_reverb(&track, 1.1, 0.5);
    track_normalise(&track, 0.6);
    return track;
}

/* The caption beside the sound is a file of our own; retail has none. */
static void narrate(Package *package, const char *mood, int level, const char *words) {
    Arena names = {0};
    Track track = murmur(words);
    ember_add_wav(package, arena_format(&names, "SOUND/ATLAS/%s%02d.WAV", mood, level), &track);
    package_add(package, arena_format(&names, "SOUND/ATLAS/%s%02d.TXT", mood, level),
                (Bytes){(const uint8_t *)words, strlen(words)});
    arena_free(&names);
}

void ember_write_speech(Package *package) {
    static const char *const phrases[] = {"Ashka dor umbral", "Koth vesu tarn",   "Ur zagath omu",  "Draku sol fenora",
                                          "Mor ekath suul",   "Thaal kirum ador", "Osk barun ithak"};
    SoundShelf shelf = {0};
    Take takes[COUNT_OF(phrases)];
    for (size_t i = 0; i < COUNT_OF(phrases); i++) {
        Track track = murmur(phrases[i]);
        takes[i] = ember_shelf_store(&shelf, &track);
    }
    for (int id = 1; id <= LAST_SPEECH; id++)
        ember_shelf_set(&shelf, id, takes[(size_t)id % COUNT_OF(takes)]);
    ember_shelf_write(&shelf, package, "SOUND/SPEECH.DAT");
    for (const Realm *realm = ember_realms; realm->before; realm++) {
        narrate(package, "GOOD", realm->number, realm->before);
        narrate(package, "BAD", realm->number, realm->after);
    }
}
