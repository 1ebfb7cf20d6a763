/* The sound forms. */
#include "asset/export/writers.h"

#include "codec/wav.h"

enum { BATCH_FRAMES = 8192 };

static Sound *open_sound(const Export *export) {
    Node *node = export->node;
    if (node->format->movie) {
        Movie *movie = node_movie(node, export->fault);
        bool has_track = movie && movie_has_track(movie, export->track, node->path, export->fault);
        Sound *sound = has_track ? movie->open_track(movie, export->track, export->fault) : NULL;
        movie_close(movie);
        return sound;
    }
    if (export->track == 0)
        return node_sound(node, export->fault);
    fault_in(export->fault, node->path, "there is no sound track %d; the last is 0", export->track);
    return NULL;
}

/* Writes to the WAV file if there is one, and else to the sink. */
static bool write_samples(const Export *export, Sound *sound, WavWriter *wav) {
    size_t channels = (size_t)sound->channels;
    int16_t *samples = NEW_ARRAY(int16_t, BATCH_FRAMES * channels);
    size_t frames;
    do {
        frames = sound->read(sound, samples, BATCH_FRAMES, export->fault);
        if (wav)
            wav_write(wav, samples, frames, export->fault);
        else
            wav_write_samples(export->sink, samples, frames * channels, export->fault);
    } while (frames == BATCH_FRAMES && !export->fault->failed);
    free(samples);
    return !export->fault->failed;
}

bool export_s16le(const Export *export) {
    Sound *sound = open_sound(export);
    bool written = sound && write_samples(export, sound, NULL);
    sound_close(sound);
    return written;
}

/* A header that went into a pipe cannot be corrected, so there the sound is decoded twice. */
static bool find_length(const Export *export, Sound *sound, uint64_t *frames) {
    *frames = sound->frames;
    if (*frames || export->sink->patch)
        return true;
    *frames = sound_skip(sound, UINT32_MAX, export->fault);
    return !export->fault->failed && sound->rewind(sound, export->fault);
}

bool export_wav(const Export *export) {
    Sound *sound = open_sound(export);
    WavWriter wav;
    uint64_t frames;
    bool written = sound && find_length(export, sound, &frames) &&
                   wav_begin(&wav, export->sink, sound->rate, sound->channels, frames, export->fault) &&
                   write_samples(export, sound, &wav) && wav_end(&wav, export->fault);
    sound_close(sound);
    return written;
}
