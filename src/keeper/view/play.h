/* One level being played: its World, and all that the player sees, hears and touches of it. Gestures become orders,
 * and only those are recorded, so a recording does not depend on the window or the camera. */
#pragma once
#include "keeper/copy.h"
#include "keeper/game/world.h"

typedef struct LevelPlay LevelPlay;

typedef struct {
    int number; /* for keeper_copy_open_level */
    uint64_t seed;
    Legacy legacy;
    bool is_skirmish; /* also taken as true for a level that is meant for several players */
    bool autoplay, is_dev, trace;
} LevelChoice;

typedef enum {
    PLAY_GOING_ON,
    PLAY_LEFT,    /* the player goes on after the result, or gives up */
    PLAY_RESTART, /* open it again with the same choice */
} PlayWish;

/* The copy and the host are borrowed. */
LevelPlay *level_play_open(KeeperCopy *copy, Host *host, const LevelChoice *choice, Fault *fault);
/* From what level_play_visit saved; of `wanted` only the last three flags count. `fault` must be the visitor's. */
LevelPlay *level_play_load(KeeperCopy *copy, Host *host, const LevelChoice *wanted, Visitor *v, Fault *fault);
/* Stops its sounds and gives the host's pointer and speed back. Accepts NULL. Call it while the Gpu is open. */
void level_play_close(LevelPlay *play);

/* These are as the Engine's. */
bool level_play_check_command(const char *command, Fault *fault);
bool level_play_event(LevelPlay *play, const Event *event);
void level_play_tick(LevelPlay *play);
bool level_play_draw(LevelPlay *play, const Frame *frame, Fault *fault);
void level_play_visit(LevelPlay *play, Visitor *v);
void level_play_describe(const LevelPlay *play, char *label, size_t capacity);
void level_play_report(LevelPlay *play, Json *json);

const World *level_play_world(const LevelPlay *play);
const LevelChoice *level_play_choice(const LevelPlay *play);
Outcome level_play_outcome(const LevelPlay *play);
PlayWish level_play_wish(const LevelPlay *play);
/* The level goes on, and the player is told why. */
void level_play_refuse_wish(LevelPlay *play, const char *reason);
/* After a restart: keeps the pointer, and for a map maker the camera too. */
void level_play_take_over(LevelPlay *play, const LevelPlay *old);
