#include "quantic/game/timeline.h"

#include "base/unicode.h"
#include "quantic/formats/text/subtitles.h"
#include "quantic/game/story.h"

enum { BASE_LAYER, INSERT_LAYER };

static void play_sound(QdStory *story, const QdEvent *event) {
    qd_story_cue(story, (QdCue){QD_CUE_PLAY, 0, event->asset, event->subject, event->value, false});
}

static void play_soundtrack(QdStory *story, const QdEvent *event) {
    qd_story_cue(story, (QdCue){QD_CUE_PLAY, QD_CHANNEL_SOUNDTRACK, event->asset, {0}, event->value, true});
}

static void end_line(QdStory *story) {
    qd_stage_speak(story->stage, story->effects.line.speaker, (QdRef){0});
    free(story->effects.line.text);
    story->effects.line.text = NULL;
}

static void speak(QdStory *story, const QdEvent *event) {
    QdLine line = qd_lines_find(&story->lines, story->player.sequence->texts, event->text);
    QdEffects *effects = &story->effects;
    end_line(story);
    effects->line.text = memory_text(line.text);
    effects->line.speaker = event->subject;
    effects->line.voice = line.voice;
    effects->line.elapsed = 0;
    effects->line.length = event->length;
    qd_stage_speak(story->stage, event->subject, line.voice);
    qd_story_cue(story, (QdCue){QD_CUE_PLAY, QD_CHANNEL_DIALOGUE, line.voice, event->subject, 100, false});
}

static void animate(QdStory *story, const QdEvent *event) {
    qd_stage_animate(story->stage, event->subject, event->asset, (int)event->length, event->value == 1);
}

static void cut_to(QdStory *story, const QdEvent *event) {
    qd_stage_shot(story->stage, event->asset, BASE_LAYER);
}

static void insert(QdStory *story, const QdEvent *event) {
    qd_stage_shot(story->stage, event->asset, INSERT_LAYER);
    story->effects.insert_left = MAX(event->length, 1);
}

static void fade(QdStory *story, const QdEvent *event) {
    QdEffects *effects = &story->effects;
    effects->fade.from = qd_effects_darkness(effects);
    effects->fade.to = CLAMP(event->value, 0, 100);
    effects->fade.elapsed = 0;
    effects->fade.length = event->length;
}

static void play_video(QdStory *story, const QdEvent *event) {
    qd_video_play(&story->video, event->text);
}

static void call(QdStory *story, const QdEvent *event) {
    qd_sandbox_run(&story->sandbox, utf8_bytes(event->text), story->player.movie->name);
}

static void place(QdStory *story, const QdEvent *event) {
    qd_stage_place(story->stage, event->subject, event->asset);
}

static void walk(QdStory *story, const QdEvent *event) {
    qd_stage_walk_to(story->stage, event->subject, event->asset, (int)event->length);
    if (event->length == 0)
        story->player.walker = event->subject;
}

static void show(QdStory *story, const QdEvent *event) {
    qd_stage_show(story->stage, event->subject, event->value != 0);
}

void qd_timeline_fire(QdStory *story, const QdEvent *event) {
    static void (*const kinds[QD_EVENT_KINDS])(QdStory *, const QdEvent *) = {
        [QD_EVENT_SOUND] = play_sound, [QD_EVENT_SOUNDTRACK] = play_soundtrack,
        [QD_EVENT_DIALOGUE] = speak,   [QD_EVENT_ANIMATION] = animate,
        [QD_EVENT_SHOT] = cut_to,      [QD_EVENT_INSERT] = insert,
        [QD_EVENT_FADE] = fade,        [QD_EVENT_VIDEO] = play_video,
        [QD_EVENT_CALL] = call,        [QD_EVENT_PLACE] = place,
        [QD_EVENT_WALK] = walk,        [QD_EVENT_SHOW] = show,
    };
    kinds[event->kind](story, event);
}

void qd_effects_tick(QdStory *story) {
    QdEffects *effects = &story->effects;
    effects->fade.elapsed += effects->fade.elapsed < effects->fade.length;
    if (effects->line.text && ++effects->line.elapsed >= effects->line.length)
        end_line(story);
    if (effects->insert_left > 0 && --effects->insert_left == 0)
        qd_stage_shot(story->stage, (QdRef){0}, INSERT_LAYER);
}

void qd_effects_clear(QdEffects *effects) {
    free(effects->line.text);
    *effects = (QdEffects){0};
}

int32_t qd_effects_darkness(const QdEffects *effects) {
    int32_t left = (int32_t)(effects->fade.length - effects->fade.elapsed);
    return effects->fade.to +
           (left ? (effects->fade.from - effects->fade.to) * left / (int32_t)effects->fade.length : 0);
}

void qd_effects_subtitle(const QdStory *story, Buffer *out) {
    const QdEffects *effects = &story->effects;
    if (effects->line.text)
        qd_subtitle_at(effects->line.text, qd_speech_times(qd_registry_try(story->registry, effects->line.voice)),
                       (float)effects->line.elapsed / QD_STAGE_TICK_RATE,
                       (float)effects->line.length / QD_STAGE_TICK_RATE, out);
}
