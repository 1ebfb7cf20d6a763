/* What the files that carry out commands share. */
#pragma once
#include "keeper/game/script/script.h"

/* One statement being carried out. A command whose first argument can be ALL_PLAYERS is called for each in turn. */
typedef struct {
    World *world;
    Script *script;
    const Statement *statement;
    const int *arguments;
    Owner owner; /* the first argument, where that is a player */
    Player *player;
} ScriptCall;

typedef void ScriptAction(const ScriptCall *call);
typedef ScriptAction *const ScriptActions[COMMAND_COUNT];

/* Each file fills in its own commands. */
extern ScriptActions script_flow_actions, script_dungeon_actions, script_rule_actions, script_creature_actions,
    script_map_actions, script_display_actions, script_effect_actions, script_computer_actions;

/* Lists the program's conditions and makes room for what they give. */
void script_prepare(Script *script);
/* Lists the actions that wait for a turn, leaving out those that ran at load. */
void script_list_waiting(Script *script);

/* Whether an argument that may be ALL_PLAYERS takes in that owner. Neutrals are no player. */
static inline bool script_means(int players, int owner) {
    return players == ALL_PLAYERS ? owner != OWNER_NEUTRAL : players == owner;
}

static inline int script_saturate(int64_t value) {
    return (int)CLAMP(value, -INT32_MAX, INT32_MAX);
}

enum { LARGEST_COUNT = 1000000 };

static inline int script_as_count(int64_t number) {
    return (int)CLAMP(number, 0, LARGEST_COUNT);
}

typedef enum { READ_OWNED, READ_CONTROLLED, READ_AVAILABLE } Reading;

int script_read(const World *world, Owner player, int variable, Reading reading);
bool script_condition_holds(const World *world, const Statement *condition);

/* The middle of a ScriptPlace; false where it names none just now. */
bool script_locate(const World *world, int place, Point *out);
/* The middle of a subtile, moved onto the map. */
Point script_subtile(const World *world, int x, int y);
/* NO_SLAB off the map. */
int script_slab(const World *world, int x, int y);
bool script_point_holds(const LevelActionPoint *point, Point at);
/* Marks who has reached the action points whose turn it is. */
void script_watch_points(World *world);
/* One creature by a criterion, or NULL. */
Creature *script_pick_creature(World *world, Owner owner, CreatureKind kind, int criterion);
/* Shows HEART_LOST_OBJECTIVE once its time has come. */
void script_mourn_heart(World *world);
/* Shows the next steps of each CREATE_EFFECTS_LINE. */
void script_lay_trails(World *world);
