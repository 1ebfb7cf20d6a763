/* Dungeon Keeper's row of the engine table. It passes between the front end and a level. */
#include "keeper/detect.h"
#include "keeper/formats/rows.h"
#include "keeper/view/controls/keys.h"
#include "keeper/view/front/front.h"
#include "keeper/view/options.h"

typedef struct {
    Host *host;
    KeeperCopy copy;
    LevelChoice defaults; /* what the command line asks of every level */
    Front *front;         /* NULL until it is first needed */
    LevelPlay *play;      /* NULL while the front end is shown */
    bool is_direct;       /* the level was not chosen in the front end */
} Keeper;

static Keeper *keeper_of(Game *game) {
    return (Keeper *)game;
}

static void keeper_close(Game *game) {
    Keeper *keeper = keeper_of(game);
    if (keeper->play && !keeper->copy.lone_level)
        front_keep_win(&keeper->copy, keeper->host, level_play_choice(keeper->play), level_play_world(keeper->play));
    level_play_close(keeper->play);
    front_close(keeper->front);
    keeper_copy_close(&keeper->copy);
    free(keeper);
}

static Front *front_of(Keeper *keeper) {
    if (!keeper->front)
        keeper->front = front_open(&keeper->copy, keeper->host, &keeper->defaults);
    return keeper->front;
}

static bool open_first_screen(Keeper *keeper, const GameStart *start, Fault *fault) {
    const Node *lone_level = keeper->copy.lone_level;
    LevelChoice choice = keeper->defaults;
    choice.number = start->level < 0 && lone_level ? level_number_of_file(lone_level->entry.name) : start->level;
    keeper->is_direct = start->saved || lone_level || start->level >= 0;
    if (!keeper->is_direct)
        return front_of(keeper) != NULL;
    keeper->play = start->saved ? level_play_load(&keeper->copy, keeper->host, &choice, start->saved, fault)
                                : level_play_open(&keeper->copy, keeper->host, &choice, fault);
    return keeper->play != NULL;
}

static Game *keeper_open(const GameStart *start, Host *host, Fault *fault) {
    Keeper *keeper = NEW(Keeper);
    keeper->host = host;
    keeper->defaults =
        (LevelChoice){.seed = start->seed, .autoplay = start->autoplay, .is_dev = start->dev, .trace = start->trace};
    if (start->scene)
        fault_set(fault, "Dungeon Keeper has no scenes: start a level with --level");
    if (fault->failed || !keeper_copy_open(&keeper->copy, start, host, fault) ||
        !open_first_screen(keeper, start, fault)) {
        keeper_close((Game *)keeper);
        return NULL;
    }
    if (!start->saved)
        keeper_copy_tell_missing(&keeper->copy);
    return (Game *)keeper;
}

static bool keeper_event(Game *game, const Event *event) {
    Keeper *keeper = keeper_of(game);
    return keeper->play ? level_play_event(keeper->play, event) : front_event(keeper->front, event);
}

/* A level that will not open is the player's to hear of, and no reason to end the game. */
static GameStatus tick_front(Keeper *keeper) {
    LevelChoice choice;
    FrontWish wish = front_tick(keeper->front, &choice);
    if (wish == FRONT_PLAYS) {
        Fault refusal = {0};
        keeper->play = level_play_open(&keeper->copy, keeper->host, &choice, &refusal);
        if (!keeper->play)
            front_level_refused(keeper->front, refusal.message);
    }
    return wish == FRONT_QUITS ? GAME_QUIT : GAME_RUNNING;
}

static void restart_level(Keeper *keeper) {
    Fault refusal = {0};
    LevelPlay *fresh = level_play_open(&keeper->copy, keeper->host, level_play_choice(keeper->play), &refusal);
    if (!fresh) {
        level_play_refuse_wish(keeper->play, refusal.message);
        return;
    }
    level_play_take_over(fresh, keeper->play);
    level_play_close(keeper->play);
    keeper->play = fresh;
}

static GameStatus leave_level(Keeper *keeper) {
    if (keeper->copy.lone_level)
        return GAME_QUIT;
    front_level_ended(front_of(keeper), level_play_choice(keeper->play), level_play_world(keeper->play));
    level_play_close(keeper->play);
    keeper->play = NULL;
    keeper->is_direct = false;
    return GAME_RUNNING;
}

static GameStatus tick_level(Keeper *keeper) {
    if (level_play_wish(keeper->play) == PLAY_LEFT)
        return leave_level(keeper);
    if (level_play_wish(keeper->play) == PLAY_RESTART)
        restart_level(keeper);
    level_play_tick(keeper->play);
    return keeper->is_direct && level_play_outcome(keeper->play) != OUTCOME_PLAYING ? GAME_DECIDED : GAME_RUNNING;
}

static GameStatus keeper_tick(Game *game, Fault *fault) {
    Keeper *keeper = keeper_of(game);
    GameStatus status = keeper->play ? tick_level(keeper) : tick_front(keeper);
    return fault->failed ? GAME_FAILED : status;
}

static bool keeper_draw(Game *game, const Frame *frame, Fault *fault) {
    Keeper *keeper = keeper_of(game);
    if (keeper->play)
        return level_play_draw(keeper->play, frame, fault);
    front_draw(keeper->front, frame);
    return true;
}

static void keeper_visit(Game *game, Visitor *v) {
    Keeper *keeper = keeper_of(game);
    if (keeper->play)
        level_play_visit(keeper->play, v);
}

static bool keeper_describe_save(Game *game, char *label, size_t capacity) {
    Keeper *keeper = keeper_of(game);
    if (keeper->play)
        level_play_describe(keeper->play, label, capacity);
    return keeper->play != NULL;
}

static void keeper_report(Game *game, Json *json) {
    Keeper *keeper = keeper_of(game);
    if (keeper->play)
        level_play_report(keeper->play, json);
    else
        front_report(keeper->front, json);
}

const Engine keeper_engine = {
    .name = "keeper",
    .title = "Dungeon Keeper",
    .ticks_per_second = TURNS_A_SECOND,
    .formats = keeper_formats,
    .options = keeper_options,
    .controls = keeper_controls,
    .rewinds = true,
    .detect = keeper_detect,
    .open = keeper_open,
    .close = keeper_close,
    .check_command = level_play_check_command,
    .event = keeper_event,
    .tick = keeper_tick,
    .draw = keeper_draw,
    .visit = keeper_visit,
    .describe_save = keeper_describe_save,
    .report = keeper_report,
};
