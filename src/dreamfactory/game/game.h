/* A running DreamFactory game: everything that scripts can see or change, and the 8-bit screen. It knows no name from
 * any game's scripts. Each `file` is an index into `files`, or DF_NO_FILE. Time counts ticks of 1/60 s. */
#pragma once
#include "base/random.h"
#include "dreamfactory/game/conversation/puppet.h"
#include "dreamfactory/game/cursor.h"
#include "dreamfactory/game/dialog.h"
#include "dreamfactory/game/files.h"
#include "dreamfactory/game/input.h"
#include "dreamfactory/game/menu.h"
#include "dreamfactory/game/movie/playback.h"
#include "dreamfactory/game/screen/screen.h"
#include "dreamfactory/game/screen/typeface.h"
#include "dreamfactory/game/script/machine.h"
#include "dreamfactory/game/sound/channels.h"
#include "dreamfactory/game/world/room.h"
#include "dreamfactory/game/world/stage.h"

enum { DF_SCREEN_WIDTH = 512, DF_SCREEN_HEIGHT = 384, DF_MOST_RECORDS = 4096 /* in any one of the tables */ };

typedef enum { DF_PLAYING, DF_QUITTING, DF_REBOOTING, DF_ENDED } DfPhase;

/* What the player has chosen, where that changes the rules. */
typedef enum { DF_RULE_PACE, DF_RULE_ERRORS, DF_RULES } DfRule;
typedef enum { DF_PACE_ORIGINAL, DF_PACE_GENTLE, DF_PACE_BRISK, DF_PACE_INSTANT, DF_PACES } DfPace;
typedef enum { DF_ERRORS_STOP, DF_ERRORS_SKIP, DF_ERROR_POLICIES } DfErrorPolicy;

/* What scripts may set that a .ti file does not hold. */
typedef struct {
    char result[DF_TEXT_SIZE];      /* the second answer of some builtins */
    char cursor[DF_LONG_NAME_SIZE]; /* a resource of the original program; empty for the arrow */
    bool cursor_hidden, key_aborts, menu_visible;
    int open_menu; /* or DF_NO_MENU */
    int wave_volume;
    int32_t hints[2][2]; /* for the original's caches of sets and stages */
} DfSwitches;

struct DfGame {
    DfInstall install;
    Node *lone_movie;        /* played without a game around it; or NULL */
    const char *save_folder; /* or NULL */
    bool traces;
    bool is_jumping;   /* to a room: movies are left out, and the main loop goes no further than `boot` */
    Fault failure;     /* why the game cannot go on */
    Fault damage;      /* the latest, for the player to be told of */
    bool is_put_aside; /* the player left rather than fetch a disc; a save made now waits for it again */

    DfFiles files;
    int boot_file;
    DfMachine machine;
    DfTables tables;
    DfSwitches switches;
    DfPhase phase;
    int64_t now, last_pass;
    Random random;
    int rules[DF_RULES];
    DfEncoding encoding;
    Buffer messages; /* each ends with a zero byte */

    DfInput input;
    DfScreen screen;
    DfTypeface *typeface;
    DfRoom room;
    DfOpenStage stage;
    DfTalk talk;
    DfPlayback movie;
    DfChannel channels[DF_CHANNELS];
    DfDialog dialog;
};

/* Takes the install. Follow it with df_game_start, or with df_game_visit to load a save. */
DfGame *df_game_new(DfInstall install, Node *lone_movie, uint64_t seed);
bool df_game_start(DfGame *game, Fault *fault);
void df_game_free(DfGame *game);
/* Runs scripts until they wait. False, with game->failure set, when the game cannot go on. */
bool df_game_tick(DfGame *game);

/* Forgets all that is open, without a word to any script. */
void df_game_clear(DfGame *game);
/* The state that a game boots in. */
void df_game_reset(DfGame *game);
/* 1 to n, or 0 when n is not positive. */
int df_random(DfGame *game, int n);
