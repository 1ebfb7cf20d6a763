/* One tick's worth of the mixer, to the speaker and to --audio-out. */
#include "app/play/session.h"

#include "app/options.h"

enum { STEREO = 2, SURROUND = 6, SWEEP_TICKS = 256 };

void session_set_volumes(Session *session) {
    static const CommonOption volumes[BUS_COUNT] = {
        [BUS_EFFECTS] = OPTION_EFFECTS_VOLUME, [BUS_MUSIC] = OPTION_MUSIC_VOLUME, [BUS_SPEECH] = OPTION_SPEECH_VOLUME};
    const Settings *settings = session->host.settings;
    for (Bus bus = 0; bus < BUS_COUNT; bus++) {
        float level = (float)(option_value(settings, OPTION_VOLUME) * option_value(settings, volumes[bus])) / 10000;
        /* Squared, so that half way sounds about half as loud. */
        mixer_set_bus_gain(session->host.mixer, bus, level * level);
    }
}

static int choose_channels(const Session *session) {
    if (session->arguments->channels > 0)
        return session->arguments->channels > STEREO ? SURROUND : STEREO;
    if (!session->desktop && session->engine->mixes_surround)
        return SURROUND;
    return option_value(session->host.settings, OPTION_SPEAKERS) == SPEAKERS_SURROUND ? SURROUND : STEREO;
}

bool session_open_sound(Session *session, Fault *fault) {
    int channels = choose_channels(session);
    const char *path = session->arguments->audio_out;
    session->host.mixer = mixer_open(channels);
    session_set_volumes(session);
    session->speaker = session->desktop ? speaker_open(channels) : NULL;
    session->host.silent = !session->speaker && !path;
    session->audio_out = path ? output_open(path, OUTPUT_QUICK, fault) : NULL;
    return !path || (session->audio_out &&
                     wav_begin(&session->wav, output_sink(session->audio_out), MIXER_RATE, channels, 0, fault));
}

bool session_render_sound(Session *session, Fault *fault) {
    Host *host = &session->host;
    if (host->silent) {
        /* Voices that are never rendered never end. */
        if (host->tick % SWEEP_TICKS == 0)
            mixer_stop_all(host->mixer);
        return true;
    }
    int64_t rate = (int64_t)session->engine->ticks_per_second * (session->desktop ? host->speed_percent : 100);
    session->frames_owed += (int64_t)MIXER_RATE * 100;
    size_t frames = (size_t)(session->frames_owed / rate);
    session->frames_owed %= rate;
    ARRAY_RESIZE(&session->samples, frames * (size_t)mixer_channels(host->mixer));
    mixer_render(host->mixer, session->samples.items, frames);
    speaker_write(session->speaker, session->samples.items, frames);
    return !session->audio_out || wav_write(&session->wav, session->samples.items, frames, fault);
}

bool session_close_sound(Session *session, Fault *fault) {
    if (session->host.mixer)
        mixer_stop_all(session->host.mixer);
    speaker_close(session->speaker);
    if (session->audio_out) {
        if (!fault->failed)
            wav_end(&session->wav, fault);
        output_close(session->audio_out, fault);
    }
    session->speaker = NULL;
    session->audio_out = NULL;
    ARRAY_FREE(&session->samples);
    return !fault->failed;
}
