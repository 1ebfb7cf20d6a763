#include "asset/mixer.h"

#include "asset/mixer/feed.h"
#include "asset/mixer/kernels.h"
#include "asset/mixer/speakers.h"
#include "base/array.h"

#include <math.h>
#include <string.h>

enum { BLOCK_FRAMES = 512, FILTER_COUNT = 4 };

/* How much of the way back to full gain the limiter goes in one frame: most of it in a quarter of a second. */
static const float limiter_release = 8.0F / MIXER_RATE;
static const float loudest_gain = 1000;

typedef struct {
    Voice id;
    VoiceSettings settings; /* its gain is the present one */
    Feed feed;
    const Filter *filter;
    Routing routing; /* at the end of the last block; a change is spread over the next, so that it does not click */
    bool started, paused, needs_routing, stops_after_fade;
    float fade_target;
    size_t fade_frames;
} Playing;

struct Mixer {
    int channels;
    ARRAY(Playing) voices;
    Voice last_id;
    float bus_gains[BUS_COUNT];
    float limiter;
    MixKernels kernels;
    Filter *filters[FILTER_COUNT]; /* designed on first use */
    float resampled[BLOCK_FRAMES], sums[SPEAKER_COUNT][BLOCK_FRAMES];
};

Mixer *mixer_open(int channels) {
    Mixer *mixer = NEW(Mixer);
    mixer->channels = channels == SPEAKER_COUNT ? SPEAKER_COUNT : 2;
    mixer->limiter = 1;
    mixer->kernels = mix_kernels(cpu_level());
    for (int bus = 0; bus < BUS_COUNT; bus++)
        mixer->bus_gains[bus] = 1;
    return mixer;
}

void mixer_close(Mixer *mixer) {
    if (!mixer)
        return;
    mixer_stop_all(mixer);
    ARRAY_FREE(&mixer->voices);
    for (size_t i = 0; i < FILTER_COUNT; i++)
        free(mixer->filters[i]);
    free(mixer);
}

int mixer_channels(const Mixer *mixer) {
    return mixer->channels;
}

/* A sound that is read faster than it is played must lose what would fold back as noise. */
static const Filter *filter_for_step(Mixer *mixer, double step) {
    static const double greatest_steps[FILTER_COUNT] = {1, 1.4, 2, 4};
    size_t choice = 0;
    while (choice + 1 < FILTER_COUNT && step > greatest_steps[choice])
        choice++;
    if (!mixer->filters[choice]) {
        mixer->filters[choice] = NEW(Filter);
        filter_design(mixer->filters[choice], 1 / greatest_steps[choice]);
    }
    return mixer->filters[choice];
}

/* Gains come from game data and scripts, so they may be anything. */
static float sane_gain(float gain) {
    return gain > 0 ? MIN(gain, loudest_gain) : 0;
}

static void start_fade(Playing *voice, float gain, float seconds) {
    enum { LONGEST_FADE_SECONDS = 3600 };
    voice->fade_target = sane_gain(gain);
    voice->fade_frames = seconds > 0 ? (size_t)(MIN(seconds, (float)LONGEST_FADE_SECONDS) * MIXER_RATE) : 0;
    if (voice->fade_frames == 0)
        voice->settings.gain = voice->fade_target;
    voice->needs_routing = true;
}

Voice mixer_stream(Mixer *mixer, Sound *sound, const VoiceSettings *settings) {
    if (!sound || sound->rate < 1 || sound->channels < 1) {
        sound_close(sound);
        return 0;
    }
    double step = (double)sound->rate / MIXER_RATE * (settings->pitch > 0 ? settings->pitch : 1);
    Playing *voice = ARRAY_ADD(&mixer->voices);
    mixer->last_id = mixer->last_id % UINT32_MAX + 1;
    voice->id = mixer->last_id;
    voice->settings = *settings;
    voice->settings.gain = 0;
    voice->filter = filter_for_step(mixer, step);
    feed_open(&voice->feed, sound, settings->loop, step, BLOCK_FRAMES);
    start_fade(voice, settings->gain, settings->fade_in);
    return voice->id;
}

Voice mixer_play(Mixer *mixer, const Samples *samples, const VoiceSettings *settings) {
    return mixer_stream(mixer, sound_over_samples(samples), settings);
}

static Playing *find_voice(const Mixer *mixer, Voice id) {
    ARRAY_EACH (Playing, voice, &mixer->voices) {
        if (voice->id == id)
            return voice;
    }
    return NULL;
}

static void remove_voice(Mixer *mixer, Playing *voice) {
    feed_close(&voice->feed);
    *voice = mixer->voices.items[--mixer->voices.count];
}

bool mixer_is_playing(const Mixer *mixer, Voice voice) {
    return find_voice(mixer, voice) != NULL;
}

void mixer_fade(Mixer *mixer, Voice voice, float gain, float seconds) {
    Playing *playing = find_voice(mixer, voice);
    if (playing && !playing->stops_after_fade)
        start_fade(playing, gain, seconds);
}

void mixer_pan(Mixer *mixer, Voice voice, float pan) {
    Playing *playing = find_voice(mixer, voice);
    if (playing) {
        playing->settings.pan = pan;
        playing->needs_routing = true;
    }
}

void mixer_move(Mixer *mixer, Voice voice, SoundPosition position) {
    Playing *playing = find_voice(mixer, voice);
    if (playing) {
        playing->settings.position = position;
        playing->needs_routing = true;
    }
}

void mixer_pause(Mixer *mixer, Voice voice, bool paused) {
    Playing *playing = find_voice(mixer, voice);
    if (playing)
        playing->paused = paused;
}

void mixer_stop(Mixer *mixer, Voice voice, float fade_seconds) {
    Playing *playing = find_voice(mixer, voice);
    if (!playing)
        return;
    start_fade(playing, 0, fade_seconds);
    playing->stops_after_fade = true;
    if (playing->fade_frames == 0 || playing->paused)
        remove_voice(mixer, playing);
}

void mixer_stop_all(Mixer *mixer) {
    while (mixer->voices.count > 0)
        remove_voice(mixer, &mixer->voices.items[0]);
}

void mixer_set_bus_gain(Mixer *mixer, Bus bus, float gain) {
    mixer->bus_gains[bus] = sane_gain(gain);
    ARRAY_EACH (Playing, voice, &mixer->voices) {
        voice->needs_routing = true;
    }
}

static void route(const Mixer *mixer, Playing *voice) {
    float gain = voice->settings.gain * mixer->bus_gains[voice->settings.bus] / FILTER_UNIT;
    voice->routing = speakers_route(&voice->settings, voice->feed.channels, mixer->channels, gain);
    voice->needs_routing = false;
}

static void advance_fade(Playing *voice, size_t frames) {
    if (voice->fade_frames == 0)
        return;
    size_t part = MIN(frames, voice->fade_frames);
    float way_left = (float)(voice->fade_frames - part) / (float)voice->fade_frames;
    voice->settings.gain = voice->fade_target + (voice->settings.gain - voice->fade_target) * way_left;
    voice->fade_frames -= part;
    voice->needs_routing = true;
}

/* A channel that no speaker gets is not even resampled. */
static void mix_channel(Mixer *mixer, const Playing *voice, int channel, const float *gains_before, size_t frames) {
    const Feed *feed = &voice->feed;
    bool is_resampled = false;
    for (int speaker = 0; speaker < mixer->channels; speaker++) {
        float from = gains_before[speaker];
        float to = voice->routing.gains[channel][speaker];
        if (from == 0 && to == 0)
            continue;
        if (!is_resampled)
            mixer->kernels.resample(voice->filter, feed_plane(feed, channel), feed->position, feed->step,
                                    mixer->resampled, frames);
        is_resampled = true;
        mixer->kernels.add(mixer->sums[speaker], mixer->resampled, from, (to - from) / (float)frames, frames);
    }
}

/* Returns whether the voice goes on. */
static bool mix_voice(Mixer *mixer, Playing *voice, size_t frames) {
    if (!voice->started)
        route(mixer, voice);
    voice->started = true;
    Routing before = voice->routing;
    advance_fade(voice, frames);
    if (voice->needs_routing)
        route(mixer, voice);
    feed_prepare(&voice->feed, frames);
    for (int channel = 0; channel < voice->feed.channels; channel++)
        mix_channel(mixer, voice, channel, before.gains[channel], frames);
    feed_advance(&voice->feed, frames);
    return !feed_has_ended(&voice->feed) && !(voice->stops_after_fade && voice->fade_frames == 0);
}

/* A sum that would clip is turned down at once and brought back slowly. One that fits is left exactly as it is. */
static void write_limited(Mixer *mixer, int16_t *out, size_t frames) {
    static const float full_scale = -(float)INT16_MIN;
    static const float nearly_one = 0.999F;
    for (size_t i = 0; i < frames; i++) {
        float gain = mixer->limiter > nearly_one ? 1 : mixer->limiter + (1 - mixer->limiter) * limiter_release;
        for (int speaker = 0; speaker < mixer->channels; speaker++)
            if (fabsf(mixer->sums[speaker][i]) * gain > full_scale)
                gain = full_scale / fabsf(mixer->sums[speaker][i]);
        for (int speaker = 0; speaker < mixer->channels; speaker++) {
            float sample = mixer->sums[speaker][i] * gain;
            int32_t rounded = (int32_t)(sample + copysignf(0.5F, sample));
            *out++ = (int16_t)CLAMP(rounded, INT16_MIN, INT16_MAX);
        }
        mixer->limiter = gain;
    }
}

static void render_block(Mixer *mixer, int16_t *out, size_t frames) {
    memset(mixer->sums, 0, (size_t)mixer->channels * sizeof mixer->sums[0]);
    for (size_t i = mixer->voices.count; i-- > 0;) {
        Playing *voice = &mixer->voices.items[i];
        if (!voice->paused && !mix_voice(mixer, voice, frames))
            remove_voice(mixer, voice);
    }
    write_limited(mixer, out, frames);
}

void mixer_render(Mixer *mixer, int16_t *out, size_t frames) {
    size_t channels = (size_t)mixer->channels;
    size_t done = 0;
    for (; done < frames && mixer->voices.count > 0; done += MIN(frames - done, BLOCK_FRAMES))
        render_block(mixer, out + done * channels, MIN(frames - done, BLOCK_FRAMES));
    if (done < frames) {
        memset(out + done * channels, 0, (frames - done) * channels * sizeof *out);
        mixer->limiter = 1;
    }
}
