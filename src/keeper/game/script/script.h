/* The level script at run time. hooks.h has what the world calls; this is what else may be read of it. */
#pragma once
#include "keeper/formats/script/program.h"
#include "keeper/game/hooks.h"

enum { FLASH_FOR_EVER = -1, MOST_ORNAMENTS = 4096 };

/* An object without rules, such as a barrel, that ADD_OBJECT_TO_LEVEL has put down. */
typedef struct {
    int object;
    Point at;
} Ornament;

/* What the script asks the view to show. */
typedef struct {
    int countdown_end;                    /* the turn at which BONUS_LEVEL_TIME reaches zero; 0 while it is hidden */
    int flashing_button;                  /* TUTORIAL_FLASH_BUTTON's number, or 0 */
    int flash_end;                        /* a turn, or FLASH_FOR_EVER */
    int music_track;                      /* 0 for the level's usual one */
    int texture_sets[OWNER_COUNT];        /* for that owner's slabs, plus 1; 0 for the level's */
    int box_tooltips[SCRIPTED_BOX_COUNT]; /* string numbers; 0 for none */
    int object_animations[OBJECT_KIND_COUNT]; /* first-person ids; 0 for the usual */
    int corpse_effects[CREATURE_KIND_COUNT];  /* the ScriptEffect in which each vanishes */
    ARRAY(Ornament) ornaments;
} ScriptDisplay;

/* A line of effects that is being laid. */
typedef struct {
    Point from, to, bend;
    int effect, steps;
    int speed, progress; /* in quarter steps */
} Trail;

typedef struct {
    int party;
    CreatureKind kind;
    int level, gold;
    Objective objective;
    int countdown;
} PartyMember;

typedef struct Script {
    ScriptDisplay display;
    ScriptSetting setting;   /* has the action points */
    ARRAY(unsigned) reached; /* by action point: a bit for each player */
    int flags[OWNER_COUNT][SCRIPT_FLAG_COUNT];
    int timer_starts[OWNER_COUNT][SCRIPT_FLAG_COUNT];
    unsigned running_timers[OWNER_COUNT]; /* a bit for each */
    ARRAY(PartyMember) members;
    unsigned reordered_research; /* a bit for each player whose list RESEARCH_ORDER has emptied */
    bool runs_after_victory;
    int heart_lost_string, heart_lost_place; /* the string plus 1, until it is shown; else 0 */
    ARRAY(int) waiting;                      /* actions that are not spent, in the order in which they run */
    char *text, *path;

    /* Derived, or no part of the state. */
    ScriptProgram program;
    ARRAY(int) conditions;
    ARRAY(Trail) trails;
    bool *holds; /* by statement: what each condition gave this turn */
    bool trace;  /* logs each line that fires; set it again after a load */
} Script;

/* Turns since it was started; 0 before. */
int script_timer(const World *world, Owner player, int timer);
/* The animation that the script has given an object, else `usual`. */
int script_object_animation(const World *world, int object, int usual);
/* The panel button to blink just now, or 0. */
int script_flashing_button(const World *world);
