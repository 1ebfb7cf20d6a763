/* A small synthesiser. A Track is mono sound being mixed: start it as `Track track = {.rate = 22050};`, play Tones into
 * it, and it grows to hold them. Times are in seconds and pitches in hertz. */
#pragma once
#include "base/array.h"
#include "base/buffer.h"

typedef struct {
    int rate;
    ARRAY(double) samples;
} Track;

typedef enum {
    TIMBRE_SINE,
    TIMBRE_SAW,
    TIMBRE_SQUARE,
    TIMBRE_NOISE, /* a band round the pitch */
    TIMBRE_BELL,  /* struck metal */
    TIMBRE_PLUCK, /* a string */
    TIMBRE_VOICE, /* sings `vowel`, gliding to `last_vowel` */
} Timbre;

typedef struct {
    Timbre timbre;
    double start, length, volume;
    double pitch, last_pitch; /* a last pitch of 0 holds the first */
    double attack;            /* time to full volume */
    double decay;             /* how many times the volume falls by e over the length; 0 sustains */
    double cutoff;            /* takes off what lies above; 0 for nothing */
    double vibrato;           /* depth, as a share of the pitch */
    double rasp;              /* 0..1: breath and growl in a voice; the width of a noise */
    char vowel, last_vowel;   /* one of "aeiou" */
} Tone;

void track_play(Track *track, Tone tone);
/* Adds the echo of a hall that dies away over `seconds`. */
void track_reverb(Track *track, double seconds, double amount);
/* Cuts the track to this length, mixing what lay beyond into the start so that it loops without a seam. */
void track_loop(Track *track, double seconds);
/* Scales the loudest sample to `peak`, where 1 is full scale. */
void track_normalise(Track *track, double peak);
void track_free(Track *track);

/* 69 is the A at 440 Hz, and 12 make an octave. */
double pitch_of_note(double note);
