#include "quantic/game/story.h"

#include "base/limits.h"
#include "quantic/game/script/framework.h"

/* Four hours, the longest video. */
enum { LONGEST_SKIP = QD_STAGE_TICK_RATE * 3600 * 4, MOST_CUES = 4096 };

QdStory *qd_story_open(QdSet *set, Node *folder, const char *name, uint64_t seed) {
    QdStory *story = NEW(QdStory);
    story->set = set;
    story->registry = story->lines.registry = set ? qd_registry_open(set->node, &(Fault){0}) : NULL;
    story->stage = qd_stage_open(story->registry);
    story->video.folder = folder;
    story->sandbox =
        (QdSandbox){.name = name, .journal = &story->journal, .owner = story, .is_strict = !set, .random = {seed}};
    if (story->registry) {
        qd_zones_boot(story);
        qd_scenes_gather(story);
    }
    return story;
}

static void end_everything(QdStory *story) {
    ARRAY_FREE(&story->controllers);
    qd_player_stop(story);
    qd_prompt_close(&story->prompt);
    qd_video_stop(&story->video);
    qd_effects_clear(&story->effects);
    qd_stage_clear(story->stage);
}

void qd_story_close(QdStory *story) {
    if (!story)
        return;
    end_everything(story);
    qd_sandbox_close(&story->sandbox);
    qd_stage_close(story->stage);
    qd_scenes_free(&story->scenes);
    qd_zones_free(&story->zones);
    qd_overrides_free(&story->lines.overrides);
    qd_registry_close(story->registry);
    qd_journal_free(&story->journal);
    ARRAY_FREE(&story->cues);
    free(story);
}

void qd_story_clear(QdStory *story) {
    end_everything(story);
    qd_zones_unload_scene(story);
    story->input = (QdInput){0};
    story->scenes.next = NULL;
    story->scenes.is_ending = story->is_paused = story->shows_scene_list = story->wants_skip = false;
    story->cues.count = 0;
    qd_story_cue(story, (QdCue){.kind = QD_CUE_STOP_ALL});
    qd_sandbox_open(&story->sandbox);
    qd_framework_open(&story->sandbox);
}

void qd_story_cue(QdStory *story, QdCue cue) {
    if (story->cues.count < MOST_CUES)
        ARRAY_PUSH(&story->cues, cue);
}

uint32_t qd_story_new_channel(QdStory *story) {
    return QD_FIRST_FREE_CHANNEL + story->channels++ % (UINT32_MAX / 2);
}

static void step(QdStory *story) {
    bool showed_video = qd_video_is_playing(&story->video);
    qd_video_tick(&story->video);
    story->beat += showed_video && !qd_video_is_playing(&story->video);
    qd_effects_tick(story);
    qd_controllers_tick(story);
    qd_stage_tick(story->stage);
    story->input.presses = story->input.pushes = story->input.choice = 0;
}

bool qd_story_can_skip(const QdStory *story) {
    return qd_video_is_playing(&story->video) || (story->player.movie && !qd_prompt_is_taken(&story->prompt));
}

static void drop_passing_sounds(QdCues *cues) {
    size_t kept = 0;
    ARRAY_EACH (const QdCue, cue, cues) {
        if (cue->kind != QD_CUE_PLAY || cue->loops)
            cues->items[kept++] = *cue;
    }
    cues->count = kept;
}

/* Runs the very ticks that watching would, so the two cannot differ. It stops at the end of the movie or video, or
 * once its ticks' scripts have together done the work that one tick may. */
static void skip(QdStory *story) {
    uint32_t beat = story->beat;
    qd_story_cue(story, (QdCue){.kind = QD_CUE_HUSH});
    int64_t steps = 0;
    for (int i = 0; i < LONGEST_SKIP && steps < LIMIT_SCRIPT_STEPS; i++) {
        drop_passing_sounds(&story->cues);
        step(story);
        steps += qd_sandbox_rest(&story->sandbox);
        bool leaves_scene = story->scenes.is_ending || story->scenes.next || story->wish;
        if (story->beat != beat || !qd_story_can_skip(story) || leaves_scene || story->sandbox.fault.failed)
            break;
    }
}

void qd_story_offer_scenes(QdStory *story) {
    bool is_adrift = story->set && !story->scenes.current && !story->scenes.next && story->controllers.count == 0;
    if (story->wish == QD_WISH_SCENE_LIST || (is_adrift && !story->wish)) {
        story->shows_scene_list = story->set != NULL;
        story->wish = QD_WISH_NOTHING;
    }
}

static void advance(QdStory *story) {
    qd_sandbox_rest(&story->sandbox);
    qd_scenes_move_on(story);
    if (story->wish == QD_WISH_QUIT)
        return;
    if (story->wants_skip && qd_story_can_skip(story))
        skip(story);
    else
        step(story);
    qd_story_offer_scenes(story);
}

void qd_story_tick(QdStory *story) {
    if (!story->is_paused && !story->shows_scene_list)
        advance(story);
    story->wants_skip = false;
    story->tick++;
}
