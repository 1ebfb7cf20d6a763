#include "dreamfactory/game/loop.h"

#include "dreamfactory/formats/audio.h"
#include "dreamfactory/game/screen/compose.h"
#include "dreamfactory/game/script/builtins.h"
#include "dreamfactory/game/script/messages.h"
#include "dreamfactory/game/sound/crickets.h"
#include "dreamfactory/game/world/angles.h"
#include "dreamfactory/game/world/members.h"
#include "dreamfactory/game/world/slots.h"
#include "dreamfactory/game/world/walks.h"

enum { MAIN_BOOT, MAIN_IDLE, MAIN_EVENT, MAIN_END_OF_ROUND, MAIN_CLOSED, MAIN_MENU_ITEM };
enum { PASS_WALKS, PASS_LOOPS, PASS_WORLD, PASS_SHOW };
enum { CLOSE_CASTS, CLOSE_SHOPS, CLOSE_SET, CLOSE_STAGE, CLOSE_PUPPET };

/* A command's key is kept as the task's name, for the second of its two messages. */
static void deliver_event(DfGame *game, DfTask *task) {
    static const char *const messages[DF_INPUT_KINDS] = {"mousedown", "keydown", "keyrepeat", "menustate", "menustate"};
    DfInputEvent event;
    if (!df_input_next(&game->input, &event))
        return;
    df_send(game, DF_TO_BOOT, NULL, messages[event.kind]);
    if (event.kind == DF_INPUT_CLICK) {
        df_push_value(game, &(DfValue){DF_NUMBER, df_point_pack(event.point)});
    } else if (event.kind == DF_INPUT_KEY || event.kind == DF_INPUT_REPEAT) {
        df_push_text(game, event.key);
    } else {
        DF_COPY(task->name, event.key);
        task->step = MAIN_MENU_ITEM;
    }
}

static void deliver_menu_item(DfGame *game, DfTask *task) {
    const char *item = df_menu_item_of(task->name[0]);
    task->step = MAIN_END_OF_ROUND;
    task->name[0] = '\0';
    if (item && df_send(game, DF_TO_BOOT, NULL, "menuselect"))
        df_push_text(game, item);
}

static void run_lone_movie(DfGame *game, DfTask *task) {
    if (task->step == MAIN_BOOT)
        df_movie_push(game, game->boot_file);
    else
        game->phase = DF_ENDED;
    task->step = MAIN_CLOSED;
}

/* `mark` is the tick on which the round began, so that a round that never waits ends the tick. */
static void run_round(DfGame *game, DfTask *task) {
    int step = task->step++;
    if (step == MAIN_BOOT) {
        df_send(game, DF_TO_BOOT, NULL, "boot");
    } else if (step == MAIN_IDLE) {
        task->mark = game->now;
        df_send(game, DF_TO_BOOT, NULL, "idle");
    } else if (step == MAIN_EVENT) {
        deliver_event(game, task);
    } else if (step == MAIN_MENU_ITEM) {
        deliver_menu_item(game, task);
    } else {
        task->step = MAIN_IDLE;
        df_reached(game, task->mark + 1);
    }
}

void df_run_main_loop(DfGame *game, DfTask *task) {
    df_again(game);
    if (game->phase == DF_ENDED || (game->is_jumping && task->step != MAIN_BOOT)) {
        df_wait(game);
    } else if (game->lone_movie) {
        run_lone_movie(game, task);
    } else if (game->phase == DF_PLAYING) {
        run_round(game, task);
    } else if (task->step != MAIN_CLOSED) {
        task->step = MAIN_CLOSED;
        df_push(game, DF_TASK_SHUT_DOWN, false);
    } else if (game->phase == DF_REBOOTING) {
        task->step = MAIN_BOOT;
        df_game_reset(game);
        df_wait(game);
    } else {
        game->phase = DF_ENDED;
    }
}

void df_skip_boot(DfGame *game) {
    game->machine.tasks[0].step = MAIN_IDLE;
}

bool df_is_at_rest(const DfGame *game) {
    return game->movie.file == DF_NO_FILE && game->talk.file == DF_NO_FILE && game->dialog.kind == DF_DIALOG_NONE &&
           game->room.move == DF_AT_REST;
}

/* Steps slots until one sends a message. Returns whether all are done. */
static bool step_slots(DfGame *game, DfTask *task, int count, bool (*step_slot)(DfGame *game, int slot)) {
    while (task->index >= 0 && task->index < count)
        if (step_slot(game, task->index++))
            return false;
    task->index = 0;
    task->step++;
    return true;
}

/* A pass takes a tick even at frame rate 0, where the original ran as fast as the computer. */
static void show_pass(DfGame *game, const DfTask *task) {
    if (!df_reached(game, game->last_pass + MAX(game->tables.frame_rate, 1)))
        return;
    game->last_pass = game->now;
    if (df_talk_is_shown(game)) {
        df_talk_draw_resting(game, !task->mark);
        return;
    }
    df_members_animate(game);
    df_compose(game, !task->mark);
}

void df_run_pass(DfGame *game, DfTask *task) {
    if (task->step == PASS_WALKS && step_slots(game, task, DF_WALK_SLOTS, df_walk_step))
        df_crickets_step(game);
    if (task->step == PASS_LOOPS && step_slots(game, task, DF_LOOP_SLOTS, df_loop_step))
        game->tables.frame = (int32_t)((uint32_t)game->tables.frame + 1);
    if (task->step == PASS_WORLD) {
        task->step = PASS_SHOW;
        df_again(game);
        if (!df_talk_is_shown(game))
            df_room_step(game);
    } else if (task->step >= PASS_SHOW) {
        show_pass(game, task);
    }
}

void df_run_shut_down(DfGame *game, DfTask *task) {
    if (task->step <= CLOSE_SHOPS) {
        const DfOpenTroupes *open = &game->tables.troupes[task->step == CLOSE_CASTS ? DF_ACTOR : DF_PROP];
        if (open->count > 0)
            df_push_builtin(game, task->step == CLOSE_CASTS ? "closecastfile" : "closeshopfile", open->items[0].name);
        task->step += open->count == 0;
        df_again(game);
        return;
    }
    int step = task->step++;
    if (step <= CLOSE_PUPPET)
        df_again(game);
    if (step == CLOSE_SET && game->room.file != DF_NO_FILE)
        df_push_builtin(game, "closesetfile", NULL);
    else if (step == CLOSE_STAGE && game->stage.file != DF_NO_FILE)
        df_push_builtin(game, "closestagefile", NULL);
    else if (step == CLOSE_PUPPET && game->talk.file != DF_NO_FILE)
        df_push_builtin(game, "closepuppetfile", NULL);
}

static void force_update(DfGame *game, DfTask *task) {
    if (task->step++ == 0)
        df_push(game, DF_TASK_PASS, false);
}

static void delay(DfGame *game, DfTask *task) {
    if (task->step == 0)
        task->mark = game->now + df_number(task, 0);
    task->step = 1;
    df_reached(game, task->mark);
}

static void get_tick(DfGame *game, DfTask *task) {
    (void)task;
    if (df_poll(game))
        df_give_number(game, game->now);
}

static void get_frame(DfGame *game, DfTask *task) {
    (void)task;
    df_give_number(game, game->tables.frame);
}

static void get_frame_rate(DfGame *game, DfTask *task) {
    (void)task;
    df_give_number(game, game->tables.frame_rate);
}

static void set_frame_rate(DfGame *game, DfTask *task) {
    game->tables.frame_rate = CLAMP(df_number(task, 0), 0, DF_TICKS_PER_SECOND);
}

static void set_phase(DfGame *game, DfTask *task) {
    game->phase = (DfPhase)df_variant(task);
}

const DfBuiltin df_loop_builtins[] = {
    {"forceupdate", "", force_update},
    {"delay", "n", delay},
    {"tick", "=", get_tick},
    {"frame", "=", get_frame},
    {"framerate", "=", get_frame_rate},
    {"framerate", "n", set_frame_rate},
    {"quit", "", set_phase, DF_QUITTING},
    {"reboot", "", set_phase, DF_REBOOTING},
    {NULL},
};
