#include "quantic/game/player.h"

#include "base/log.h"
#include "quantic/game/story.h"

/* Movies of no length follow each other within a tick, but a ring of them must not hold the game. */
enum { MOST_MOVIES_A_TICK = 16 };

static void begin_movie(QdStory *story, int32_t index) {
    QdPlayer *player = &story->player;
    player->movie = index == QD_SEQUENCE_END ? NULL : &player->sequence->movies[index];
    player->time = 0;
    player->next_event = 0;
    story->beat++;
    if (player->movie && story->journal.traces)
        log_note("-- movie %s", player->movie->name);
}

void qd_player_start(QdStory *story, QdRef sequence) {
    const QdObject *object = qd_registry_get(story->registry, sequence);
    Fault fault = {0};
    story->player = (QdPlayer){true, .sequence = object ? qd_object_require(object, "sequence", &fault) : NULL};
    if (fault.failed)
        log_warning("%s", fault.message);
    if (!object || !story->player.sequence)
        return;
    story->player.holder = node_retain(object->node);
    begin_movie(story, 0);
}

void qd_player_stop(QdStory *story) {
    if (story->player.is_asking)
        qd_prompt_close(&story->prompt);
    node_release(story->player.holder);
    story->player = (QdPlayer){0};
}

static bool is_held_up(QdStory *story) {
    if (!qd_stage_is_walking(story->stage, story->player.walker))
        story->player.walker = (QdRef){0};
    return qd_video_is_playing(&story->video) || !qd_ref_is_none(story->player.walker);
}

/* Returns whether the timeline is at its end. */
static bool run_timeline(QdStory *story) {
    QdPlayer *player = &story->player;
    const QdMovie *movie = player->movie;
    while (!is_held_up(story)) {
        if (player->next_event < movie->event_count && movie->events[player->next_event].start <= player->time) {
            qd_timeline_fire(story, &movie->events[player->next_event++]);
        } else {
            bool is_over = player->time == movie->length;
            player->time += !is_over;
            return is_over;
        }
    }
    return false;
}

static void ask(QdStory *story) {
    const QdMovie *movie = story->player.movie;
    QdRef texts = story->player.sequence->texts;
    QdAsk shown = movie->ask;
    shown.label = qd_lines_find(&story->lines, texts, shown.label).text;
    qd_prompt_open(&story->prompt, shown);
    story->player.is_asking = true;
    for (size_t i = 0; i < movie->link_count; i++) {
        const QdLink *link = &movie->links[i];
        if (link->kind == QD_LINK_CHOICE && qd_sandbox_holds(&story->sandbox, link->condition))
            qd_prompt_offer(&story->prompt, qd_lines_find(&story->lines, texts, link->label).text, link->mark, i);
    }
}

static int32_t follow(QdStory *story, QdLinkKind outcome) {
    const QdMovie *movie = story->player.movie;
    for (const QdLink *link = movie->links; link < movie->links + movie->link_count; link++)
        if ((link->kind == QD_LINK_ALWAYS || link->kind == outcome) &&
            qd_sandbox_holds(&story->sandbox, link->condition))
            return link->target;
    return QD_SEQUENCE_END;
}

static void take_answer(QdStory *story) {
    QdLinkKind outcome = story->prompt.outcome;
    size_t link = story->prompt.answer;
    qd_prompt_close(&story->prompt);
    story->player.is_asking = false;
    begin_movie(story, outcome == QD_LINK_CHOICE ? story->player.movie->links[link].target : follow(story, outcome));
}

bool qd_player_tick(QdStory *story) {
    QdPlayer *player = &story->player;
    if (player->is_asking && qd_prompt_tick(&story->prompt, &story->input, story->stage))
        take_answer(story);
    for (int i = 0; i < MOST_MOVIES_A_TICK && player->movie && !player->is_asking && run_timeline(story); i++) {
        if (player->movie->ask.kind == QD_ASK_NOTHING)
            begin_movie(story, follow(story, QD_LINK_ALWAYS));
        else if (!qd_prompt_is_taken(&story->prompt))
            ask(story);
    }
    return player->movie != NULL;
}
