#include "asset/sound.h"

#include "base/limits.h"
#include "base/memory.h"

#include <string.h>

typedef struct {
    Sound sound;
    Samples samples;
    size_t next;
} MemorySound;

void sound_close(Sound *sound) {
    if (sound)
        sound->close(sound);
}

static size_t read_memory(Sound *sound, int16_t *out, size_t frames, Fault *fault) {
    (void)fault;
    MemorySound *memory = (MemorySound *)sound;
    size_t channels = (size_t)sound->channels;
    size_t count = MIN(frames, memory->samples.frames - memory->next);
    if (count)
        memcpy(out, memory->samples.data + memory->next * channels, count * channels * sizeof *out);
    memory->next += count;
    return count;
}

static bool rewind_memory(Sound *sound, Fault *fault) {
    (void)fault;
    ((MemorySound *)sound)->next = 0;
    return true;
}

static void close_borrowed(Sound *sound) {
    free(sound);
}

static void close_owned(Sound *sound) {
    samples_free(&((MemorySound *)sound)->samples);
    free(sound);
}

Sound *sound_over_samples(const Samples *samples) {
    MemorySound *memory = NEW(MemorySound);
    memory->sound =
        (Sound){samples->rate, samples->channels, samples->frames, read_memory, rewind_memory, close_borrowed};
    memory->samples = *samples;
    return &memory->sound;
}

Sound *sound_of_samples(Samples *samples) {
    Sound *sound = sound_over_samples(samples);
    sound->close = close_owned;
    *samples = (Samples){0};
    return sound;
}

bool sound_load(Sound *sound, const char *file, Samples *out, Fault *fault) {
    *out = (Samples){0};
    if (!sound)
        return false;
    *out = (Samples){.rate = sound->rate, .channels = sound->channels};
    size_t frame_size = (size_t)sound->channels * sizeof *out->data;
    /* The stated length comes from the file, so room follows what really arrives. */
    for (size_t room = 4096; !fault->failed && limit_in_memory((uint64_t)room * frame_size, file, fault); room *= 2) {
        out->data = memory_resize(out->data, room, frame_size);
        out->frames += sound->read(sound, out->data + out->frames * (size_t)sound->channels, room - out->frames, fault);
        if (out->frames < room)
            break;
    }
    sound_close(sound);
    if (fault->failed)
        samples_free(out);
    else
        out->data = memory_resize(out->data, out->frames, frame_size);
    return !fault->failed;
}

void samples_free(Samples *samples) {
    free(samples->data);
    *samples = (Samples){0};
}

uint64_t sound_skip(Sound *sound, uint64_t frames, Fault *fault) {
    enum { BATCH = 4096 };
    int16_t *discarded = NEW_ARRAY(int16_t, BATCH * (size_t)sound->channels);
    uint64_t skipped = 0;
    for (size_t count = BATCH; count == BATCH && skipped < frames; skipped += count)
        count = sound->read(sound, discarded, (size_t)MIN(frames - skipped, BATCH), fault);
    free(discarded);
    return skipped;
}
