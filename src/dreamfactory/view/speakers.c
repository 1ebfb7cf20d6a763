#include "dreamfactory/view/speakers.h"

#include "dreamfactory/formats/audio.h"
#include "dreamfactory/formats/timeline.h"

#include <math.h>

static const float quarter_turn = 1.57079632679F;
/* Long enough not to click, and too short to hear as a fade. */
static const float glide_seconds = 0.01F;

static Sound *open_sound(DfGame *game, const DfChannel *channel, bool is_theme, Fault *fault) {
    DfFile *file = df_document(game, channel->file)->file;
    int64_t elapsed = MAX(game->now - 1 - channel->started, 0);
    if (is_theme) {
        const DfTheme *theme = df_theme_of(game, channel->file, channel->container);
        return theme ? df_theme_sound(file, theme, true, MIN(elapsed, INT32_MAX) * DF_TIME_PER_TICK, fault) : NULL;
    }
    Samples samples;
    if (!df_audio_load(file, channel->container, &samples, fault))
        return NULL;
    Sound *sound = sound_of_samples(&samples);
    sound_skip(sound, (uint64_t)(elapsed % MAX(channel->ticks, 1) * sound->rate / DF_TICKS_PER_SECOND), fault);
    return sound;
}

/* The original turns the far side down in a straight line, where the mixer follows a cosine. */
static float mixer_pan_of(int pan) {
    pan = CLAMP(pan, 0, DF_FULL_VOLUME);
    if (pan < DF_CENTRE_PAN)
        return -acosf((float)pan / DF_CENTRE_PAN) / quarter_turn;
    return acosf((float)(DF_FULL_VOLUME - pan) / (DF_FULL_VOLUME - DF_CENTRE_PAN)) / quarter_turn;
}

static void follow(DfSpeakers *speakers, DfGame *game, Mixer *mixer, int index) {
    static const Bus buses[DF_CHANNELS] = {BUS_SPEECH, BUS_EFFECTS, BUS_EFFECTS, BUS_MUSIC};
    const DfChannel *channel = &game->channels[index];
    Voice *voice = &speakers->channels[index].voice;
    bool is_new = speakers->channels[index].starts != channel->starts;
    float gain = (float)(CLAMP(channel->sound.volume, 0, DF_FULL_VOLUME) * game->switches.wave_volume) /
                 (DF_FULL_VOLUME * DF_LOUDEST_WAVE);
    float pan = mixer_pan_of(channel->sound.pan);
    if (is_new || df_channel_is_silent(channel)) {
        mixer_stop(mixer, *voice, glide_seconds);
        *voice = 0;
    }
    if (is_new && !df_channel_is_silent(channel)) {
        Fault fault = {0};
        Sound *sound = open_sound(game, channel, index == DF_THEME, &fault);
        VoiceSettings settings = {buses[index], gain, .pan = pan, .loop = channel->sound.loops && index != DF_THEME};
        *voice = sound ? mixer_stream(mixer, sound, &settings) : 0;
        df_report_damage(game, &fault);
    } else if (gain != speakers->channels[index].gain || pan != speakers->channels[index].pan) {
        mixer_fade(mixer, *voice, gain, glide_seconds);
        mixer_pan(mixer, *voice, pan);
    }
    speakers->channels[index].starts = channel->starts;
    speakers->channels[index].gain = gain;
    speakers->channels[index].pan = pan;
}

void df_speakers_follow(DfSpeakers *speakers, DfGame *game, Mixer *mixer) {
    bool paused = game->dialog.kind != DF_DIALOG_NONE;
    for (int index = 0; index < DF_CHANNELS; index++) {
        follow(speakers, game, mixer, index);
        if (paused || speakers->paused)
            mixer_pause(mixer, speakers->channels[index].voice, paused);
    }
    speakers->paused = paused;
}
