/* Everything outside a level: start-up screens, menus, the land view, statistics, and the campaign's progress. While a
 * level is played the Front stays open but gets no call, so it silences itself before it asks for one. */
#pragma once
#include "keeper/view/play.h"

typedef struct Front Front;

typedef enum { FRONT_STAYS, FRONT_PLAYS, FRONT_QUITS } FrontWish;

/* Starts at the splash screen, and makes do with whatever the copy has. The copy and the host are borrowed; every level
 * that it asks for starts from a copy of `defaults`. After a level that was started directly or from a save,
 * front_level_ended follows at once. */
Front *front_open(KeeperCopy *copy, Host *host, const LevelChoice *defaults);
/* Accepts NULL. Call it while the Gpu is open. */
void front_close(Front *front);

/* These are as the Engine's. An EVENT_COMMAND is a level's order, and is ignored. */
bool front_event(Front *front, const Event *event);
/* With FRONT_PLAYS it fills in `choice`, and one of the next two calls comes before any other. */
FrontWish front_tick(Front *front, LevelChoice *choice);
void front_draw(Front *front, const Frame *frame);
/* Adds `messages`, `screen` and `result`. */
void front_report(Front *front, Json *json);

/* The player has left a level: won, lost or given up, as OWNER_RED's outcome tells. Neither argument is kept. */
void front_level_ended(Front *front, const LevelChoice *choice, const World *world);
/* The game is closing in the middle of a level, which counts if it is won already. */
void front_keep_win(KeeperCopy *copy, const Host *host, const LevelChoice *choice, const World *world);
/* The level that it asked for could not be opened. */
void front_level_refused(Front *front, const char *reason);
