/* Plays the story's cues, and keeps each voice where its source stands as the camera moves. */
#pragma once
#include "engine/engine.h"
#include "quantic/game/story.h"

typedef struct {
    Voice voice;
    QdCue cue;
} QdPlaying;

typedef struct {
    QdStory *story;
    Host *host;
    ARRAY(QdPlaying) playing;
} QdSpeakers;

void qd_speakers_tick(QdSpeakers *speakers, bool is_halted);
void qd_speakers_free(QdSpeakers *speakers);
/* Streams speech or music. 0 if nothing plays. Accepts a NULL object. */
Voice qd_play_object(Host *host, const QdObject *object, const VoiceSettings *settings, Fault *fault);
