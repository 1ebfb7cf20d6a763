#include "asset/mixer/feed.h"

#include "asset/mixer/kernels.h"
#include "asset/mixer/speakers.h"
#include "base/log.h"
#include "base/memory.h"

#include <string.h>

enum { READ_AHEAD = 512 };

static const double one_frame = 4294967296.0;

void feed_open(Feed *feed, Sound *sound, bool loop, double step, size_t longest_block) {
    *feed = (Feed){.sound = sound, .loop = loop, .filled = FILTER_DELAY};
    feed->channels = MIN(sound->channels, SPEAKER_COUNT);
    feed->step = (uint64_t)(CLAMP(step, 1 / 4096.0, FEED_MAX_STEP) * one_frame + 0.5);
    feed->capacity = (size_t)(feed->step * longest_block >> 32) + FILTER_TAPS + READ_AHEAD;
    feed->planes = NEW_ARRAY(int16_t, feed->capacity * (size_t)feed->channels);
    if (sound->channels > 1)
        feed->interleaved = NEW_ARRAY(int16_t, feed->capacity * (size_t)sound->channels);
}

void feed_close(Feed *feed) {
    sound_close(feed->sound);
    free(feed->planes);
    free(feed->interleaved);
}

static int16_t *plane_of(const Feed *feed, int channel) {
    return feed->planes + (size_t)channel * feed->capacity;
}

const int16_t *feed_plane(const Feed *feed, int channel) {
    return plane_of(feed, channel);
}

static void drop_passed_frames(Feed *feed) {
    size_t passed = (size_t)(feed->position >> 32);
    feed->filled -= passed;
    feed->end -= (int64_t)passed;
    feed->position &= UINT32_MAX;
    for (int channel = 0; channel < feed->channels; channel++) {
        int16_t *plane = plane_of(feed, channel);
        memmove(plane, plane + passed, feed->filled * sizeof *plane);
    }
}

static size_t read_frames(Feed *feed, Fault *fault) {
    Sound *sound = feed->sound;
    int16_t *target = feed->interleaved ? feed->interleaved : feed->planes + feed->filled;
    size_t count = sound->read(sound, target, feed->capacity - feed->filled, fault);
    size_t stride = (size_t)sound->channels;
    for (int channel = 0; feed->interleaved && channel < feed->channels; channel++) {
        int16_t *plane = plane_of(feed, channel) + feed->filled;
        for (size_t i = 0; i < count; i++)
            plane[i] = target[i * stride + (size_t)channel];
    }
    feed->filled += count;
    return count;
}

static void read_to_capacity(Feed *feed) {
    Fault fault;
    fault.failed = false;
    read_frames(feed, &fault);
    bool goes_on = feed->loop;
    while (feed->filled < feed->capacity && goes_on && !fault.failed)
        goes_on = feed->sound->rewind(feed->sound, &fault) && read_frames(feed, &fault) > 0;
    if (fault.failed)
        log_warning("%s", fault.message);
    feed->exhausted = feed->filled < feed->capacity;
    feed->end = (int64_t)feed->filled;
}

void feed_prepare(Feed *feed, size_t frames) {
    if (((feed->position + feed->step * frames) >> 32) + FILTER_TAPS <= feed->filled)
        return;
    drop_passed_frames(feed);
    if (!feed->exhausted)
        read_to_capacity(feed);
    for (int channel = 0; channel < feed->channels; channel++)
        memset(plane_of(feed, channel) + feed->filled, 0, (feed->capacity - feed->filled) * sizeof *feed->planes);
    feed->filled = feed->capacity;
}

void feed_advance(Feed *feed, size_t frames) {
    feed->position += feed->step * frames;
}

bool feed_has_ended(const Feed *feed) {
    return feed->exhausted && (int64_t)(feed->position >> 32) + FILTER_DELAY >= feed->end;
}
