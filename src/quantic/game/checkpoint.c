/* The start of a scene: what is kept from before it, and how it begins from that. */
#include "quantic/game/scenes.h"

#include "base/log.h"
#include "base/text.h"
#include "quantic/game/script/framework.h"
#include "quantic/game/script/variables.h"
#include "quantic/game/story.h"

static bool rebuild_scripts(QdStory *story, Fault *fault) {
    const QdCheckpoint *checkpoint = &story->scenes.checkpoint;
    qd_story_clear(story);
    story->journal.is_muted = true;
    qd_zones_run_lasting_scripts(story);
    story->journal.is_muted = false;
    story->scenes.next = NULL;
    story->scenes.is_ending = false;
    story->wish = QD_WISH_NOTHING;
    story->sandbox.random = checkpoint->random;
    return qd_variables_restore(&story->sandbox, buffer_bytes(&checkpoint->variables), fault);
}

static bool begin(QdStory *story, const QdListedScene *listed, Fault *fault) {
    const QdScene *scene = listed->scene;
    story->scenes.current = listed;
    if (story->journal.traces)
        log_note("-- scene %s", scene->label);
    if (!rebuild_scripts(story, fault))
        return false;
    for (size_t i = 0; i < scene->element_count; i++) {
        qd_zones_load(story, scene->elements[i].zone);
        qd_zones_load(story, scene->elements[i].scene);
    }
    qd_zones_run_scripts(story);
    for (size_t i = 0; i < scene->element_count; i++)
        qd_framework_initialise(&story->sandbox, scene->elements[i].scene);
    return true;
}

void qd_checkpoint_pass(QdStory *story, const QdListedScene *next) {
    QdCheckpoint *checkpoint = &story->scenes.checkpoint;
    qd_controllers_kill(story);
    qd_variables_write(&story->sandbox, &checkpoint->variables);
    free(checkpoint->label);
    checkpoint->label = memory_text(next->scene->label);
    checkpoint->board = next->board.id;
    checkpoint->tick = story->tick;
    checkpoint->random = story->sandbox.random;
    checkpoint->message_count = story->journal.messages.count;
    if (!story->sandbox.fault.failed)
        begin(story, next, &story->sandbox.fault);
}

void qd_checkpoint_visit(QdStory *story, Visitor *v) {
    QdCheckpoint *checkpoint = &story->scenes.checkpoint;
    visit_enter(v, "checkpoint");
    VISIT(v, checkpoint, board);
    visit_string(v, "scene", &checkpoint->label);
    VISIT(v, checkpoint, tick);
    VISIT_VALUE(v, "random", checkpoint->random.state);
    visit_buffer(v, "variables", &checkpoint->variables);
    qd_journal_visit(&story->journal, checkpoint->message_count, v);
    visit_require(v, checkpoint->label && checkpoint->tick >= 0 && checkpoint->tick < INT64_MAX / 2, "its checkpoint");
    visit_leave(v);
    if (visit_is_loading(v))
        checkpoint->message_count = story->journal.messages.count;
}

bool qd_checkpoint_resume(QdStory *story, Fault *fault) {
    const QdCheckpoint *checkpoint = &story->scenes.checkpoint;
    story->tick = checkpoint->tick;
    ARRAY_EACH (const QdListedScene, listed, &story->scenes.all) {
        if (listed->board.id == checkpoint->board && text_same(listed->scene->label, checkpoint->label))
            return begin(story, listed, fault);
    }
    return fault_in(fault, story->sandbox.name, "the save is of the scene %.100s, which this game does not have",
                    checkpoint->label);
}
