#include "quantic/view/speakers.h"

#include "base/log.h"
#include "quantic/formats/partition.h"
#include "quantic/formats/recording.h"
#include "quantic/view/scene/stage_view.h"

enum { MOST_VOICES = 64 };
static const float music_fade = 1.2F;
static const float quick_fade = 0.06F;
/* In metres. */
static const float full_within = 6;
static const float silent_beyond = 80;

Voice qd_play_object(Host *host, const QdObject *object, const VoiceSettings *settings, Fault *fault) {
    if (!object || host->silent)
        return 0;
    Sound *sound = (qd_is_recorded(object) ? qd_recording_sound : qd_partition_sound)(object, fault);
    return mixer_stream(host->mixer, sound, settings);
}

static bool silences(const QdCue *cue, const QdCue *playing) {
    if (cue->kind == QD_CUE_HUSH)
        return !playing->loops;
    return cue->kind == QD_CUE_STOP_ALL || (cue->channel != 0 && cue->channel == playing->channel);
}

static void start(QdSpeakers *speakers, const QdCue *cue) {
    Bus bus = cue->channel == QD_CHANNEL_DIALOGUE ? BUS_SPEECH : BUS_EFFECTS;
    VoiceSettings settings = {cue->channel == QD_CHANNEL_SOUNDTRACK ? BUS_MUSIC : bus,
                              (float)CLAMP(cue->percent, 0, 400) / 100, .loop = cue->loops,
                              .fade_in = cue->loops ? music_fade : 0};
    if (qd_stage_hear(speakers->story->stage, cue->source, &settings.position)) {
        settings.full_within = full_within;
        settings.silent_beyond = silent_beyond;
    }
    Fault fault = {0};
    const QdObject *sound = qd_registry_get(speakers->story->registry, cue->sound);
    Voice voice = qd_play_object(speakers->host, sound, &settings, &fault);
    if (fault.failed)
        log_warning("%s", fault.message);
    if (voice)
        ARRAY_PUSH(&speakers->playing, (QdPlaying){voice, *cue});
}

static void follow(QdSpeakers *speakers, const QdCue *cue) {
    ARRAY_EACH (const QdPlaying, playing, &speakers->playing) {
        if (silences(cue, &playing->cue))
            mixer_stop(speakers->host->mixer, playing->voice, playing->cue.loops ? music_fade : quick_fade);
    }
    if (cue->kind == QD_CUE_PLAY && speakers->playing.count < MOST_VOICES)
        start(speakers, cue);
}

void qd_speakers_tick(QdSpeakers *speakers, bool is_halted) {
    Mixer *mixer = speakers->host->mixer;
    QdCues *cues = &speakers->story->cues;
    for (size_t i = 0; i < cues->count && !speakers->host->silent; i++)
        follow(speakers, &cues->items[i]);
    cues->count = 0;
    for (size_t i = speakers->playing.count; i-- > 0;) {
        const QdPlaying *playing = &speakers->playing.items[i];
        SoundPosition position;
        mixer_pause(mixer, playing->voice, is_halted);
        if (qd_stage_hear(speakers->story->stage, playing->cue.source, &position))
            mixer_move(mixer, playing->voice, position);
        if (!mixer_is_playing(mixer, playing->voice))
            ARRAY_REMOVE(&speakers->playing, i);
    }
}

void qd_speakers_free(QdSpeakers *speakers) {
    ARRAY_FREE(&speakers->playing);
}
