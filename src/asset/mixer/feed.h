/* The stretch of a sound that a voice's filter is passing over, one plane for each channel. It reads ahead as needed,
 * joins the ends of a loop, and gives silence before the start and after the end. */
#pragma once
#include "asset/sound.h"

enum { FEED_MAX_STEP = 16 /* source frames for one of output */ };

typedef struct {
    Sound *sound;
    bool loop;
    int channels;      /* that are kept */
    uint64_t position; /* of the filter's first tap in the planes, with 32 bits of fraction */
    uint64_t step;
    int16_t *planes, *interleaved;
    size_t capacity, filled; /* in frames */
    bool exhausted;
    int64_t end; /* once exhausted: where in the planes the sound stops */
} Feed;

/* Takes the sound. `step` is how many of its frames one frame of output covers. */
void feed_open(Feed *feed, Sound *sound, bool loop, double step, size_t longest_block);
void feed_close(Feed *feed);

/* Makes the planes reach far enough for `frames` of output. */
void feed_prepare(Feed *feed, size_t frames);
const int16_t *feed_plane(const Feed *feed, int channel);
void feed_advance(Feed *feed, size_t frames);
bool feed_has_ended(const Feed *feed);
