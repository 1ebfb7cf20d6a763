#include "common/synth.h"

#include "base/random.h"
#include "common/curves.h"

#include <string.h>

enum { FORMANTS = 3, CONTROL_STEP = 32, LONGEST_STRING = 2048 };

typedef struct {
    double low, band, tuning;
} Resonator;

/* The state of one tone while it sounds. */
typedef struct {
    Tone tone;
    Random random;
    double phase, step; /* in cycles */
    double progress;    /* 0..1 */
    double smoothed;
    Resonator resonators[FORMANTS];
    double string[LONGEST_STRING];
    size_t plucked;
} Player;

double pitch_of_note(double note) {
    return 440 * pow(2, (note - 69) / 12);
}

/* Within 0.1% of the sine of so many cycles, and much faster. */
static double quick_sine(double cycles) {
    double x = 2 * (cycles - (double)(int64_t)cycles) - 1;
    double parabola = 4 * x * (fabs(x) - 1);
    return parabola * (0.775 + 0.225 * fabs(parabola));
}

static double hiss(Player *player) {
    return 2 * (double)random_unit(&player->random) - 1;
}

static double resonate(Resonator *resonator, double input, double width) {
    resonator->low += resonator->tuning * resonator->band;
    resonator->band += resonator->tuning * (input - resonator->low - width * resonator->band);
    return resonator->band * width;
}

static void tune(Resonator *resonator, double pitch, int rate) {
    resonator->tuning = 2 * quick_sine(MIN(pitch / rate, 0.17) / 2);
}

static const double *formants_of(char vowel) {
    static const char vowels[] = "aeiou";
    static const double formants[][FORMANTS] = {
        {730, 1090, 2440}, {530, 1840, 2480}, {300, 2200, 3000}, {500, 840, 2410}, {310, 750, 2240}};
    const char *found = vowel ? strchr(vowels, vowel) : NULL;
    return formants[found ? found - vowels : 0];
}

static void steer(Player *player, int rate) {
    const Tone *tone = &player->tone;
    double pitch =
        tone->last_pitch > 0 ? tone->pitch * pow(tone->last_pitch / tone->pitch, player->progress) : tone->pitch;
    pitch *= 1 + tone->vibrato * quick_sine(player->progress * tone->length * 5.5);
    player->step = pitch / rate;
    if (tone->timbre != TIMBRE_VOICE) {
        tune(&player->resonators[0], pitch, rate);
        return;
    }
    player->step *= 1 + 0.25 * tone->rasp * hiss(player);
    const double *first = formants_of(tone->vowel);
    const double *last = tone->last_vowel ? formants_of(tone->last_vowel) : first;
    double throat = sqrt(sqrt(tone->pitch / 130)); /* a small throat has high formants */
    for (int i = 0; i < FORMANTS; i++)
        tune(&player->resonators[i], throat * between(first[i], last[i], player->progress), rate);
}

static double sing(Player *player) {
    double growl = 1 - 0.6 * player->tone.rasp * (1 + quick_sine(player->phase / 3));
    double source = (2 * fraction(player->phase) - 1) * growl + player->tone.rasp * 0.6 * hiss(player);
    return 2 * resonate(&player->resonators[0], source, 0.18) + 1.8 * resonate(&player->resonators[1], source, 0.12) +
           resonate(&player->resonators[2], source, 0.1);
}

static double ring(const Player *player) {
    double fading = (1 - player->progress) * (1 - player->progress);
    return 0.5 * quick_sine(player->phase) + 0.3 * fading * quick_sine(player->phase * 2.76) +
           0.2 * quick_sine(player->phase * 2.01) + 0.2 * fading * fading * quick_sine(player->phase * 5.4);
}

static double pluck(Player *player) {
    size_t period = (size_t)CLAMP(1 / player->step + 1, 2, LONGEST_STRING);
    double *cell = &player->string[player->plucked % period];
    double next = player->string[(player->plucked + 1) % period];
    *cell = player->plucked++ < period ? hiss(player) : 0.499 * (*cell + next);
    return *cell;
}

static double oscillate(Player *player) {
    player->phase += player->step;
    switch (player->tone.timbre) {
    case TIMBRE_SINE: return quick_sine(player->phase);
    case TIMBRE_SAW: return 2 * fraction(player->phase) - 1;
    case TIMBRE_SQUARE: return fraction(player->phase) < 0.5 ? 0.7 : -0.7;
    case TIMBRE_NOISE:
        return resonate(&player->resonators[0], hiss(player), 0.15 + 0.8 * player->tone.rasp) * 0.5 /
               sqrt(player->step);
    case TIMBRE_BELL: return ring(player);
    case TIMBRE_PLUCK: return pluck(player);
    default: return sing(player);
    }
}

static void lengthen(Track *track, size_t count) {
    if (count > track->samples.count)
        ARRAY_RESIZE(&track->samples, count);
}

void track_play(Track *track, Tone tone) {
    size_t first = (size_t)(tone.start * track->rate);
    int count = (int)(tone.length * track->rate);
    lengthen(track, first + (size_t)count);
    Player player = {.tone = tone, .random = {first + (uint64_t)tone.pitch}};
    double opening = tone.cutoff > 0 ? 1 - exp(-FULL_TURN * tone.cutoff / track->rate) : 1;
    double rise = 1 / (MAX(tone.attack, 0.002) * track->rate);
    double fall = 1 / (MIN(0.25 * tone.length, MAX(tone.attack, 0.04)) * track->rate);
    double fading = exp(-tone.decay / count);
    double volume = tone.volume;
    for (int i = 0; i < count; i++) {
        if (i % CONTROL_STEP == 0) {
            player.progress = (double)i / count;
            steer(&player, track->rate);
        }
        player.smoothed += opening * (oscillate(&player) - player.smoothed);
        volume *= fading;
        track->samples.items[first + (size_t)i] +=
            player.smoothed * volume * MIN(1, i * rise) * MIN(1, (count - i) * fall);
    }
}

void track_reverb(Track *track, double seconds, double amount) {
    static const double delays[] = {0.0297, 0.0371, 0.0411, 0.0533, 0.0677, 0.0893};
    lengthen(track, track->samples.count + (size_t)(seconds * track->rate / 2));
    size_t count = track->samples.count;
    double *dry = memory_copy(track->samples.items, count * sizeof *dry);
    double *echo = NEW_ARRAY(double, count);
    for (size_t wall = 0; wall < COUNT_OF(delays); wall++) {
        size_t delay = (size_t)(delays[wall] * track->rate);
        double feedback = pow(0.001, delays[wall] / seconds);
        double damped = 0;
        for (size_t i = delay; i < count; i++) {
            damped += 0.5 * (dry[i - delay] + echo[i - delay] - damped);
            echo[i] = damped * feedback;
            track->samples.items[i] += echo[i] * amount / 3;
        }
    }
    free(echo);
    free(dry);
}

void track_loop(Track *track, double seconds) {
    size_t count = (size_t)(seconds * track->rate);
    for (size_t i = count; i < track->samples.count; i++)
        track->samples.items[i % count] += track->samples.items[i];
    ARRAY_RESIZE(&track->samples, count);
}

void track_normalise(Track *track, double peak) {
    double loudest = 1e-9;
    ARRAY_EACH (double, sample, &track->samples)
        loudest = MAX(loudest, fabs(*sample));
    ARRAY_EACH (double, sample, &track->samples)
        *sample *= peak / loudest;
}

void track_free(Track *track) {
    ARRAY_FREE(&track->samples);
}
