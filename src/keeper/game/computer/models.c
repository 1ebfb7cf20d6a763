/* The characters that COMPUTER_PLAYER chooses among. */
#include "keeper/game/computer/mind.h"

#include <string.h>

enum {
    SETTLER = SKILL_BUILD | SKILL_MINE | SKILL_MOVE | SKILL_DEFEND | SKILL_KNOW_MAP,
    WARLORD = SETTLER | SKILL_ATTACK,
    EXPLORER = (WARLORD | SKILL_EXPLORE) & ~SKILL_KNOW_MAP,
};

/* Where a model departs from the usual. */
enum {
    HABIT_NONE = 0,
    HABIT_SCARES = 1,       /* casts Sight of Evil on a rival without hating it */
    HABIT_BREAKS_DOORS = 2, /* those on its border */
    HABIT_NEVER_RAIDS = 4,
    HABIT_ONLY_RAIDS = 8, /* digs no way to its victim */
    HABIT_RUSHES = 16,
};

enum { DOOR_BREAKERS = 5 };

typedef struct {
    unsigned skills;
    int click_gap, first_turn;
    ComputerProcess size; /* PROCESS_ALL_3X3 or _4X4 for a small dungeon; else PROCESS_TREASURE */
    ComputerProcess gold, attack;
    int imps;
    unsigned habits;
} Model;

/* By a script's number. */
static const Model models[] = {
    {WARLORD, 1, 100, PROCESS_TREASURE, PROCESS_CLOSE_GOLD, PROCESS_ATTACK, 16, HABIT_NONE},
    {WARLORD, 8, 100, PROCESS_TREASURE, PROCESS_GREEDY_GOLD, PROCESS_SAFE_ATTACK, 16, HABIT_NONE},
    {SETTLER, 10, 100, PROCESS_TREASURE, PROCESS_CLOSE_GOLD, PROCESS_ATTACK, 16, HABIT_SCARES},
    {SETTLER, 10, 100, PROCESS_ALL_3X3, PROCESS_GOLD, PROCESS_ATTACK, 9, HABIT_NONE},
    {SETTLER, 6, 100, PROCESS_ALL_4X4, PROCESS_GOLD, PROCESS_ATTACK, 9, HABIT_NONE},
    {SETTLER, 10, 500, PROCESS_ALL_4X4, PROCESS_GOLD, PROCESS_ATTACK, 9, HABIT_NONE},
    {WARLORD, 1, 0, PROCESS_TREASURE, PROCESS_CLOSE_GOLD, PROCESS_ATTACK, 16, HABIT_NONE},
    {SETTLER, 1, 0, PROCESS_TREASURE, PROCESS_CLOSE_GOLD, PROCESS_ATTACK, 16, HABIT_NONE},
    {SKILL_BUILD | SKILL_MINE | SKILL_KNOW_MAP, 1, 0, PROCESS_TREASURE, PROCESS_CLOSE_GOLD, PROCESS_ATTACK, 16,
     HABIT_NONE},
    {SKILL_MOVE | SKILL_DEFEND, 1, 0, PROCESS_TREASURE, PROCESS_CLOSE_GOLD, PROCESS_ATTACK, 16, HABIT_NONE},
    {WARLORD, 6, 200, PROCESS_TREASURE, PROCESS_CLOSE_GOLD, PROCESS_ATTACK, 16, HABIT_NONE},
    {WARLORD & ~SKILL_MINE, 1, 100, PROCESS_TREASURE, PROCESS_CLOSE_GOLD, PROCESS_ATTACK, 16, HABIT_NONE},
    {SKILL_MINE | SKILL_KNOW_MAP, 1, 100, PROCESS_TREASURE, PROCESS_GREEDY_GOLD_2, PROCESS_ATTACK, 30, HABIT_NONE},
    {WARLORD, 1, 100, PROCESS_TREASURE, PROCESS_CLOSE_GOLD, PROCESS_SAFE_ATTACK, 16,
     HABIT_BREAKS_DOORS | HABIT_NEVER_RAIDS},
    {WARLORD, 1, 100, PROCESS_ALL_4X4, PROCESS_CLOSE_GOLD, PROCESS_SAFE_ATTACK, 16,
     HABIT_BREAKS_DOORS | HABIT_NEVER_RAIDS},
    {WARLORD, 1, 100, PROCESS_TREASURE, PROCESS_CLOSE_GOLD, PROCESS_ATTACK, 16, HABIT_BREAKS_DOORS | HABIT_ONLY_RAIDS},
    {WARLORD, 1, 60, PROCESS_TREASURE, PROCESS_GREEDY_GOLD, PROCESS_ATTACK, 16, HABIT_BREAKS_DOORS | HABIT_RUSHES},
};

static const Model autoplayer = {EXPLORER, 1, 0, PROCESS_TREASURE, PROCESS_GREEDY_GOLD, PROCESS_ATTACK, 12, HABIT_NONE};

static const Process usual_processes[PROCESS_COUNT] = {
    [PROCESS_TREASURE] = {true, 10, {5, 5}},
    [PROCESS_LAIR] = {true, 9, {5, 5}},
    [PROCESS_ENTRANCE] = {true, 8, {1700}},
    [PROCESS_HATCHERY] = {true, 7, {6, 5}},
    [PROCESS_RESEARCH] = {true, 6, {5, 5}},
    [PROCESS_WORKSHOP] = {true, 5, {6, 6}},
    [PROCESS_TRAINING] = {true, 4, {5, 6}},
    [PROCESS_PRISON] = {true, 0, {3, 4}},
    [PROCESS_TORTURE] = {true, -1, {3, 4}},
    [PROCESS_BARRACKS] = {true, -2, {3, 4}},
    [PROCESS_GRAVEYARD] = {true, -3, {3, 4}},
    [PROCESS_TEMPLE] = {true, -4, {3, 3}},
    [PROCESS_SCAVENGER] = {true, -5, {3, 3}},
    [PROCESS_TREASURE_4X4] = {false, 12, {4, 4}},
    [PROCESS_LAIR_4X4] = {false, 11, {4, 4}},
    [PROCESS_ALL_3X3] = {false, 0, {3, 3}},
    [PROCESS_ALL_4X4] = {false, 0, {4, 4}},
    [PROCESS_GOLD] = {false, 0, {10999, 150, 7, 50}},
    [PROCESS_CLOSE_GOLD] = {false, 0, {30999, 500, 5, 71}},
    [PROCESS_GREEDY_GOLD] = {false, 0, {80999, 200, 8, 71}},
    [PROCESS_GREEDY_GOLD_2] = {false, 0, {LARGEST_SETTING, 50, 16, 200}},
    [PROCESS_SIGHT] = {true, 0, {0, 0, 1500}},
    [PROCESS_SIGHT_SCARE] = {false, 0, {0, 0, 5000}},
    [PROCESS_ATTACK] = {false, 0, {75, 6, 80}},
    [PROCESS_SAFE_ATTACK] = {false, 0, {75, 6, 80}},
};

static const Routine usual_routines[ROUTINE_COUNT] = {
    [ROUTINE_MONEY] = {100, 0, {500}},
    [ROUTINE_IMPS] = {200, 0, {16, 9}},
    [ROUTINE_EXPAND] = {300, 0, {0}},
    [ROUTINE_TRAP] = {430, 0, {0}},
    [ROUTINE_DOOR] = {330, 0, {0}},
    [ROUTINE_NEUTRAL_PLACES] = {2000, 0, {0}},
    [ROUTINE_ENEMY_ENTRANCES] = {5580, 0, {0}},
    [ROUTINE_SLAP] = {250, 0, {0}},
    [ROUTINE_SPEED_UP] = {200, 0, {0}},
    [ROUTINE_PRETTY] = {400, 0, {0}},
    [ROUTINE_MOVE_TO_ROOM] = {400, 0, {40, ROOM_TRAINING}},
    [ROUTINE_MOVE_TO_BEST_ROOM] = {270, 0, {40}},
    [ROUTINE_QUICK_ATTACK] = {690, 0, {75, 1200, 12}},
    [ROUTINE_HATES] = {400, 0, {8000}},
    [ROUTINE_IMPRISONMENT] = {400, 0, {SWITCH_BOTH_WAYS, 2, 50}},
};

static void shrink_dungeon(Mind *mind, ComputerProcess size) {
    for (int process = 0; process <= PROCESS_SCAVENGER; process++)
        mind->processes[process].is_on = process == PROCESS_ENTRANCE;
    mind->processes[size].is_on = true;
    mind->processes[PROCESS_TREASURE_4X4].is_on = mind->processes[PROCESS_LAIR_4X4].is_on = size == PROCESS_ALL_4X4;
}

static void take_up_habits(Mind *mind, unsigned habits) {
    enum { RUSH_TURN = 3000, RUSH_OF_LIMIT = 50 };
    mind->processes[PROCESS_SIGHT_SCARE].is_on = habits & HABIT_SCARES;
    mind->reactions[REACTION_ENEMY_DOOR] = habits & HABIT_BREAKS_DOORS ? DOOR_BREAKERS : 0;
    if (habits & HABIT_NEVER_RAIDS)
        mind->routines[ROUTINE_QUICK_ATTACK].gap = 0;
    if (habits & HABIT_ONLY_RAIDS)
        mind->processes[PROCESS_ATTACK].values[VALUE_ATTACK_LEAST] = LARGEST_SETTING;
    if (habits & HABIT_RUSHES) {
        mind->routines[ROUTINE_HATES].values[VALUE_HATE_TURN] = RUSH_TURN;
        mind->processes[PROCESS_ATTACK].values[VALUE_ATTACK_OF_LIMIT] = RUSH_OF_LIMIT;
        mind->processes[PROCESS_TRAINING].priority = mind->processes[PROCESS_LAIR].priority;
    }
}

/* It is here to win: it trains everyone, sends everyone, and keeps no prisoners, who would count as heroes alive. */
static void sharpen(Mind *mind) {
    mind->pace.rooms_at_once = 3;
    mind->processes[PROCESS_TRAINING].priority = mind->processes[PROCESS_HATCHERY].priority;
    mind->processes[PROCESS_WORKSHOP] = (Process){true, 0, {4, 4}};
    mind->processes[PROCESS_HATCHERY].values[VALUE_WIDTH] = 5;
    mind->processes[PROCESS_ATTACK].values[VALUE_ATTACK_SHARE] = 100;
    mind->processes[PROCESS_SIGHT].is_on = mind->processes[PROCESS_PRISON].is_on = false;
    mind->processes[PROCESS_ENTRANCE].values[VALUE_PORTAL_WAIT] = 0;
    mind->routines[ROUTINE_IMPS] = (Routine){60, 0, {autoplayer.imps, 6}};
    mind->routines[ROUTINE_PRETTY].gap = 100;
    mind->routines[ROUTINE_NEUTRAL_PLACES].gap = 600;
    mind->routines[ROUTINE_MOVE_TO_BEST_ROOM] = (Routine){100, 0, {100}};
    mind->routines[ROUTINE_MOVE_TO_ROOM].gap = mind->routines[ROUTINE_IMPRISONMENT].gap = 0;
    mind->routines[ROUTINE_QUICK_ATTACK].gap = mind->routines[ROUTINE_ENEMY_ENTRANCES].gap = 0;
    for (int reaction = 0; reaction < REACTION_COUNT; reaction++)
        mind->reactions[reaction] = reaction == REACTION_ENEMY_DOOR ? 0 : 100;
}

void mind_set_model(Mind *mind, int model) {
    const Model *chosen = model >= 0 && (size_t)model < COUNT_OF(models) ? &models[model] : &models[0];
    if (model == COMPUTER_AUTOPLAY)
        chosen = &autoplayer;
    mind->skills = chosen->skills;
    mind->victim = NO_VICTIM;
    mind->pace = (ComputerPace){true, chosen->click_gap, 2, chosen->first_turn};
    memcpy(mind->processes, usual_processes, sizeof usual_processes);
    memcpy(mind->routines, usual_routines, sizeof usual_routines);
    mind->processes[chosen->gold].is_on = mind->processes[chosen->attack].is_on = true;
    mind->routines[ROUTINE_IMPS].values[VALUE_IMPS_WANTED] = chosen->imps;
    for (int reaction = 0; reaction < REACTION_COUNT; reaction++)
        mind->reactions[reaction] = reaction == REACTION_HEART_ATTACK ? 99 : 75;
    take_up_habits(mind, chosen->habits);
    if (chosen->size != PROCESS_TREASURE)
        shrink_dungeon(mind, chosen->size);
    if (model == COMPUTER_AUTOPLAY)
        sharpen(mind);
}

void mind_upgrade(Mind *mind) {
    Routine *imprisonment = &mind->routines[ROUTINE_IMPRISONMENT];
    if (imprisonment->values[VALUE_FULL_HOUSE] == 0)
        memcpy(imprisonment->values, usual_routines[ROUTINE_IMPRISONMENT].values, sizeof imprisonment->values);
    mind->reactions[REACTION_ENEMY_DOOR] = 0;
}
