/* The story's state, as a hash and as JSON. */
#include "quantic/game/story.h"

#include "base/limits.h"
#include "quantic/game/script/variables.h"

static void visit_controller(Visitor *v, QdController *controller) {
    uint32_t type = controller->kind->type;
    VISIT_VALUE(v, "type", type);
    VISIT(v, controller, ending);
    VISIT(v, controller, has_started);
    VISIT(v, controller, ticks_left);
}

static void visit_position(QdStory *story, Visitor *v) {
    const QdListedScene *scene = story->scenes.current;
    const QdPlayer *player = &story->player;
    int64_t position[] = {scene ? (int64_t)scene->board.id : -1,
                          scene ? scene->index : -1,
                          player->movie ? (int64_t)player->holder->entry.id : -1,
                          player->movie ? player->movie - player->sequence->movies : -1,
                          player->time,
                          story->video.ticks_left,
                          qd_effects_darkness(&story->effects),
                          story->prompt.ask.kind,
                          story->prompt.elapsed,
                          story->prompt.progress};
    VISIT_NUMBERS(v, "position", position, COUNT_OF(position));
}

void qd_story_visit(QdStory *story, Visitor *v) {
    if (!visit_is_hashing(v)) {
        qd_checkpoint_visit(story, v);
        return;
    }
    Buffer variables = {0};
    qd_variables_write(&story->sandbox, &variables);
    visit_buffer(v, "variables", &variables);
    buffer_free(&variables);
    VISIT_VALUE(v, "random", story->sandbox.random.state);
    qd_journal_visit(&story->journal, story->journal.messages.count, v);
    VISIT_LIST(v, "controllers", &story->controllers, LIMIT_THINGS, visit_controller);
    visit_position(story, v);
    qd_stage_visit(story->stage, v);
}

static void report_choices(const QdStory *story, Json *json) {
    json_open_array(json, "choices");
    for (size_t i = 0; story->shows_scene_list && i < story->scenes.offered.count; i++)
        json_text(json, NULL, story->scenes.offered.items[i]->scene->label);
    for (size_t i = 0; !story->shows_scene_list && i < story->prompt.choices.count; i++)
        json_text(json, NULL, story->prompt.choices.items[i].text);
    json_close_array(json);
}

static const char *prompt_name(const QdStory *story) {
    if (story->shows_scene_list)
        return "scene-list";
    if (!qd_prompt_is_taken(&story->prompt))
        return NULL;
    return story->prompt.title ? "menu" : qd_ask_names[story->prompt.ask.kind];
}

void qd_story_report(const QdStory *story, Json *json) {
    const QdPlayer *player = &story->player;
    json_text(json, "scene", story->scenes.current ? story->scenes.current->scene->label : NULL);
    json_text(json, "sequence", player->movie ? player->sequence->name : NULL);
    json_text(json, "movie", player->movie ? player->movie->name : NULL);
    json_text(json, "video", story->video.file ? story->video.file->entry.name : NULL);
    json_text(json, "prompt", prompt_name(story));
    report_choices(story, json);
    Buffer subtitle = {0};
    qd_effects_subtitle(story, &subtitle);
    json_text(json, "subtitle", subtitle.size ? buffer_string(&subtitle) : NULL);
    buffer_free(&subtitle);
    json_bool(json, "paused", story->is_paused);
    qd_journal_report(&story->journal, json);
}
