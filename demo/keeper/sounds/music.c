/* Six pieces for one small band. Each goes twice round its chords: first bare, then with the tune. */
#include "keeper/sounds/sounds.h"

#include <stdio.h>
#include <string.h>

enum { FIRST_TRACK = 2, STEPS_A_BAR = 8, BARS = 8, SCALE_NOTES = 7 };

/* Digits are degrees of the scale from 0; in a line, '-' holds a note and '.' rests. A step is half a beat. */
typedef struct {
    int key;
    const int *scale;
    double step;
    Timbre lead;
    const char *chords; /* one for each bar */
    const char *ripple; /* one bar, above the chord's root */
    const char *drums;  /* one bar: 'o' deep, 'x' light */
    const char *tune;
} Piece;

static const int minor[] = {0, 2, 3, 5, 7, 8, 10};
static const int harmonic[] = {0, 2, 3, 5, 7, 8, 11};
static const int phrygian[] = {0, 1, 3, 5, 7, 8, 10};
static const int dorian[] = {0, 2, 3, 5, 7, 9, 10};

static const Piece pieces[] = {
    {50, dorian, 0.3, TIMBRE_SINE, "00330644", "04742474", "........",
     "4--32-0-2-4-7---5--43-5-7-5-3---4--32-4-6-8-6-3-4---6-5-4-------"},
    {45, minor, 0.34, TIMBRE_BELL, "00550034", "0.4.7.4.", "o.......",
     "7---4---2-3-4---5---7---9-8-7---7---4---2-1-0---3---5---4-------"},
    {43, phrygian, 0.3, TIMBRE_VOICE, "00110061", "0.04.01.", "o..o..x.",
     "4-------3-4-2---1---3---5-------4-------7-6-4---3-------1-------"},
    {47, minor, 0.38, TIMBRE_BELL, "05260534", "07494749", "........",
     "9---7---7---5-4-6---4-2-3-------9---b---c---9-7-7---5---6-------"},
    {41, harmonic, 0.24, TIMBRE_SAW, "00530544", "00400474", "o.xoo.x.",
     "0--02-4-7---4---5--57-5-3---5---4--42-0-2-5-7-9-8---6---4-------"},
    {50, harmonic, 0.27, TIMBRE_VOICE, "05340540", "02474247", "o...o.x.",
     "7---4-7-9---7---a--97-5-8-------7---9-b-c---9-7-8---6---7-------"},
};

static int degree_of(char digit) {
    return digit <= '9' ? digit - '0' : digit - 'a' + 10;
}

static double pitch_of(const Piece *piece, int degree, int octave) {
    int note = piece->key + 12 * (octave + degree / SCALE_NOTES) + piece->scale[degree % SCALE_NOTES];
    return pitch_of_note(note);
}

static void play_bar(Track *track, const Piece *piece, int bar, double start) {
    int root = degree_of(piece->chords[bar]);
    double length = piece->step * STEPS_A_BAR;
    track_play(track, (Tone){TIMBRE_SAW, start, length * 1.15, 0.4, pitch_of(piece, root, -1), 0, 0.25, 0.6, 170});
    for (int note = 2; note <= 4; note += 2)
        track_play(track, (Tone){TIMBRE_SAW, start, length * 1.25, 0.13,
                                 pitch_of(piece, (root + note) % SCALE_NOTES, 1), 0, length * 0.3, 0, 380, 0.003});
    for (int step = 0; step < STEPS_A_BAR; step++) {
        double time = start + step * piece->step;
        if (piece->ripple[step] != '.')
            track_play(track, (Tone){TIMBRE_PLUCK, time, piece->step * 2.5, step ? 0.3 : 0.4,
                                     pitch_of(piece, root + degree_of(piece->ripple[step]), 0), 0, 0, 2, 1500});
        if (piece->drums[step] == 'o')
            track_play(track, (Tone){TIMBRE_SINE, time, 0.45, 0.7, 85, 40, 0, 4.5});
        else if (piece->drums[step] == 'x')
            track_play(track, (Tone){TIMBRE_NOISE, time, 0.14, 0.15, 900, 500, 0, 5, .rasp = 0.8});
    }
}

static void play_tune(Track *track, const Piece *piece, double start) {
    bool struck = piece->lead == TIMBRE_BELL;
    for (const char *note = piece->tune; *note; note++) {
        if (*note == '-' || *note == '.')
            continue;
        double length = piece->step * (double)(1 + strspn(note + 1, "-"));
        track_play(track,
                   (Tone){piece->lead, start + piece->step * (double)(note - piece->tune), length + (struck ? 1 : 0.1),
                          0.26, pitch_of(piece, degree_of(*note), struck || piece->lead == TIMBRE_SINE ? 2 : 1), 0,
                          struck ? 0 : 0.07, struck ? 3.5 : 0.5, 1400, struck ? 0 : 0.006, 0.03, 'o', 'a'});
    }
}

static void play_round(Track *track, const Piece *piece, double start) {
    for (int bar = 0; bar < BARS; bar++)
        play_bar(track, piece, bar, start + bar * piece->step * STEPS_A_BAR);
}

Track ember_compose(int number, double seconds) {
    Track track = {.rate = LOW_SOUND_RATE};
    play_round(&track, &pieces[number - FIRST_TRACK], 0);
    play_tune(&track, &pieces[number - FIRST_TRACK], 0);
    track_reverb(&track, 2, 0.6);
    size_t count = (size_t)(seconds * LOW_SOUND_RATE);
    ARRAY_RESIZE(&track.samples, count);
    for (size_t i = 0; i < LOW_SOUND_RATE; i++)
        track.samples.items[count - 1 - i] *= (double)i / LOW_SOUND_RATE;
    track_normalise(&track, 0.7);
    return track;
}

void ember_write_music(Package *package) {
    for (int i = 0; i < (int)COUNT_OF(pieces); i++) {
        double round_length = pieces[i].step * STEPS_A_BAR * BARS;
        Track track = {.rate = LOW_SOUND_RATE};
        play_round(&track, &pieces[i], 0);
        play_round(&track, &pieces[i], round_length);
        play_tune(&track, &pieces[i], round_length);
        track_reverb(&track, 2.4, 0.7);
        track_loop(&track, 2 * round_length);
        track_normalise(&track, 0.5);
        char path[32];
        snprintf(path, sizeof path, "keeper%02d.wav", FIRST_TRACK + i);
        ember_add_wav(package, path, &track);
    }
}
