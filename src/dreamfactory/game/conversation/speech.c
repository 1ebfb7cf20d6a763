/* Speaking lines, and waiting for the player's choice. */
#include "base/text.h"
#include "dreamfactory/formats/audio.h"
#include "dreamfactory/game/script/builtins.h"

#include <stdio.h>
#include <string.h>

enum { TICKS_A_RECORD = 2, ESCAPED = -1, TIMED_OUT = -2 };
enum { CHANGING_STANCE, SPEAKING };
enum { AT_START, WAITING, HELD_DOWN, AFTER_IDLE_LINE, REPLAYING, REPLYING };

static bool may_talk(DfGame *game) {
    return df_need_puppet(game) && (game->talk.visible || df_error(game, "the puppet is hidden"));
}

static bool is_interrupted(DfGame *game) {
    if (!df_input_pick(&game->input, DF_INPUT_INTERRUPT, NULL))
        return false;
    df_channel_stop(&game->channels[DF_VOICE]);
    game->talk.skipping = true;
    return true;
}

static int idle_line(const DfPuppet *puppet, int which) {
    char name[DF_NAME_SIZE];
    snprintf(name, sizeof name, "idle %d", which + 1);
    return DF_FIND(DfLine, puppet->lines, puppet->line_count, name);
}

static bool has_subtitle(const DfGame *game, const DfLine *line) {
    bool is_idle =
        text_matches_glob(line->name, "idle ?") && line->name[5] >= '1' && line->name[5] < '1' + DF_IDLE_LINES;
    return game->tables.puppet_parameters[DF_PARAMETER_SUBTITLES] && line->text[strspn(line->text, " ")] &&
           line->text[0] != '*' && !is_idle;
}

static void push_line(DfGame *game, int line) {
    DfTask *speech = df_push(game, DF_TASK_SPEAK, false);
    speech->index = line;
    speech->mark = game->now;
}

/* Returns whether the new stance is reached. */
static bool change_stance(DfGame *game, const DfLine *line, int64_t elapsed) {
    const DfTrack *track = df_stance_change(df_open_puppet(game), game->talk.stance, line->stance);
    int64_t picture = elapsed / TICKS_A_RECORD;
    if (line->stance == game->talk.stance || picture >= track->count)
        return true;
    df_talk_draw_change(game, line, track,
                        (int)(line->stance > game->talk.stance ? picture : track->count - 1 - picture));
    return false;
}

/* `mark` is when the step began. */
void df_run_speech(DfGame *game, DfTask *task) {
    const DfPuppet *puppet = df_open_puppet(game);
    if (!puppet || task->index < 0 || task->index >= puppet->line_count)
        return;
    const DfLine *line = &puppet->lines[task->index];
    if (task->step == CHANGING_STANCE && change_stance(game, line, game->now - task->mark)) {
        game->talk.stance = line->stance;
        if (has_subtitle(game, line))
            df_talk_draw_subtitle(game, line->text);
        df_voice_play(game, game->talk.file, line->sound, line->name, false);
        task->mark = game->now;
        task->step = SPEAKING;
    }
    int64_t elapsed = CLAMP(game->now - task->mark, 0, INT32_MAX);
    if (task->step == SPEAKING && (is_interrupted(game) || df_channel_is_silent(&game->channels[DF_VOICE]))) {
        df_talk_draw_line(game, line, INT32_MAX, false);
        return;
    }
    if (task->step == SPEAKING && elapsed % TICKS_A_RECORD == 0)
        df_talk_draw_line(game, line, (int)(elapsed / TICKS_A_RECORD), has_subtitle(game, line));
    df_wait(game);
}

static void speak(DfGame *game, DfTask *task) {
    enum { SPOKEN = 1, SUBTITLE_ALONE };
    DfTalk *talk = &game->talk;
    if (task->step == SPOKEN || !may_talk(game))
        return;
    if (task->step == SUBTITLE_ALONE) {
        if (is_interrupted(game) || df_reached(game, task->mark))
            df_talk_draw_resting(game, true);
        return;
    }
    int line = df_find_line(df_open_puppet(game)->lines, df_open_puppet(game)->line_count, df_text(task, 0));
    if (line != DF_NO_LINE && talk->remembered_count < DF_REMEMBERED_LINES)
        talk->remembered[talk->remembered_count++] = line;
    if (talk->skipping)
        return;
    task->step = line == DF_NO_LINE ? SUBTITLE_ALONE : SPOKEN;
    if (line != DF_NO_LINE) {
        push_line(game, line);
        return;
    }
    int64_t ticks = (int64_t)strlen(df_text(task, 0)) * game->tables.puppet_parameters[DF_PARAMETER_TICKS_A_LETTER];
    task->mark = game->now + MAX(ticks, DF_TICKS_PER_SECOND);
    df_talk_draw_subtitle(game, df_text(task, 0));
    df_wait(game);
}

static void restart_idle_wait(DfGame *game, int which) {
    const DfPuppet *puppet = df_open_puppet(game);
    int least = CLAMP(puppet->idle_least[which], 1, INT32_MAX / 2);
    game->talk.idle_waits[which] = least + df_random(game, CLAMP(puppet->idle_most[which], 0, INT32_MAX / 2) - least);
}

/* Returns whether one was started. */
static bool idle(DfGame *game) {
    for (int which = 0; which < DF_IDLE_LINES && !game->tables.puppet_parameters[DF_PARAMETER_NO_IDLING]; which++) {
        if (game->talk.idle_waits[which] > 0 && --game->talk.idle_waits[which] > 0)
            continue;
        restart_idle_wait(game, which);
        int line = idle_line(df_open_puppet(game), which);
        if (line != DF_NO_LINE) {
            push_line(game, line);
            return true;
        }
    }
    return false;
}

static void offer_choices(DfGame *game, DfTask *task) {
    game->talk.skipping = false;
    game->talk.marked = 0;
    df_show_arrow(game);
    df_talk_draw_choices(game, &game->talk.choices, DF_NO_CHOICE);
    task->step = WAITING;
    df_again(game);
}

static void answer(DfGame *game, int32_t id) {
    game->talk.remembered_count = 0;
    game->talk.skipping = false;
    df_give_number(game, id);
}

static void choose(DfGame *game, DfTask *task) {
    DfTalk *talk = &game->talk;
    const DfPuppet *puppet = df_open_puppet(game);
    talk->last_choices = talk->choices;
    talk->last_chosen = task->index;
    df_talk_draw_choices(game, &talk->choices, task->index);
    df_show_busy_cursor(game);
    task->mark = game->now;
    int reply = df_find_line(puppet->replies, puppet->reply_count, talk->choices.items[task->index].text);
    if (reply != DF_NO_LINE) {
        df_voice_play(game, talk->file, puppet->replies[reply].sound, puppet->replies[reply].name, false);
        task->mark += game->channels[DF_VOICE].ticks;
    }
    task->step = REPLYING;
    df_again(game);
}

static void move_mark(DfGame *game, bool down) {
    DfTalk *talk = &game->talk;
    if (down)
        talk->marked = talk->marked < talk->choices.count ? talk->marked + 1 : 1;
    else
        talk->marked = talk->marked > 1 ? talk->marked - 1 : talk->choices.count;
    df_talk_draw_choices(game, &talk->choices, talk->marked - 1);
}

/* Our addition: 1 to 5 pick a row, and so do the arrows with Enter or Space. Returns the row picked, if any. */
static int take_key(DfGame *game, const DfInputEvent *event) {
    bool is_down = text_same(event->key, "downarrow");
    if (event->kind != DF_INPUT_KEY)
        return DF_NO_CHOICE;
    if (is_down || text_same(event->key, "uparrow"))
        move_mark(game, is_down);
    return *event->key == '\r' || *event->key == ' ' ? game->talk.marked - 1 : *event->key - '1';
}

static void take_event(DfGame *game, DfTask *task, const DfInputEvent *event) {
    bool is_click = event->kind == DF_INPUT_CLICK;
    task->index = is_click ? df_talk_choice_at(game, event->point) : take_key(game, event);
    df_again(game);
    if (task->index >= 0 && task->index < game->talk.choices.count) {
        task->step = HELD_DOWN;
        if (!is_click)
            choose(game, task);
    } else if (is_click && df_talk_is_on_character(game, event->point) && game->talk.remembered_count > 0) {
        df_talk_draw_choices(game, &game->talk.last_choices, game->talk.last_chosen);
        task->index = 0;
        task->step = REPLAYING;
    }
}

/* `mark` is when the wait began. */
static void wait_for_choice(DfGame *game, DfTask *task) {
    DfInputEvent event;
    if (game->talk.skipping || df_input_pick(&game->input, DF_INPUT_INTERRUPT, NULL))
        answer(game, ESCAPED);
    else if (df_input_next(&game->input, &event))
        take_event(game, task, &event);
    else if (df_count(task) > 0 && df_number(task, 0) >= 0 && game->now - task->mark >= df_number(task, 0))
        answer(game, TIMED_OUT);
    else if (!idle(game))
        df_wait(game);
    else
        task->step = AFTER_IDLE_LINE;
}

static void held_down(DfGame *game, DfTask *task) {
    if (game->input.button) {
        df_wait(game);
    } else if (task->index != DF_NO_CHOICE && df_talk_choice_at(game, game->input.released_at) == task->index) {
        choose(game, task);
    } else {
        task->step = WAITING;
        df_again(game);
    }
}

static void replay(DfGame *game, DfTask *task) {
    if (!game->talk.skipping && task->index >= 0 && task->index < game->talk.remembered_count)
        push_line(game, game->talk.remembered[task->index++]);
    else
        offer_choices(game, task);
}

static void await_choice(DfGame *game, DfTask *task) {
    if (!may_talk(game))
        return;
    switch (task->step) {
    case AT_START:
        df_input_flush(&game->input);
        for (int which = 0; which < DF_IDLE_LINES; which++)
            restart_idle_wait(game, which);
        task->mark = game->now;
        offer_choices(game, task);
        break;
    case WAITING: wait_for_choice(game, task); break;
    case HELD_DOWN: held_down(game, task); break;
    case AFTER_IDLE_LINE:
        task->step = WAITING;
        df_wait(game);
        break;
    case REPLAYING: replay(game, task); break;
    default:
        if (is_interrupted(game) || df_reached(game, task->mark))
            answer(game, game->talk.choices.items[CLAMP(task->index, 0, DF_CHOICES - 1)].id);
    }
}

const DfBuiltin df_speech_builtins[] = {{"puppetspeak", "t", speak}, {"puppetevent", "=|n", await_choice}, {NULL}};
