/* What belongs to one owner. Heroes and neutrals have a Player too, though most of it stays empty. */
#pragma once
#include "keeper/game/creatures/task.h"
#include "keeper/game/cue.h"
#include "keeper/game/rules/rules.h"

enum {
    HAND_LIMIT = 8,
    CAMPAIGN_FLAG_COUNT = 8,
    SCRIPTED_BOX_COUNT = 256,
    /* A Ware is a trap or a door: traps keep their numbers, and doors follow. */
    WARE_FIRST_DOOR = TRAP_KIND_COUNT,
    WARE_COUNT = WARE_FIRST_DOOR + DOOR_KIND_COUNT - 1,
};
typedef int Ware;

static inline Ware ware_of_door(DoorKind door) {
    return WARE_FIRST_DOOR + (int)door - 1;
}
static inline DoorKind door_of_ware(Ware ware) {
    return ware >= WARE_FIRST_DOOR ? (DoorKind)(ware - WARE_FIRST_DOOR + 1) : DOOR_NONE;
}

typedef enum { OUTCOME_PLAYING, OUTCOME_WON, OUTCOME_LOST } Outcome;

/* How a room that a keeper lacks can be gained; the numbers of ROOM_AVAILABLE. */
typedef enum { GAIN_NEVER, GAIN_RESEARCH, GAIN_RESEARCH_OR_CAPTURE, GAIN_CAPTURE, GAIN_RESEARCH_AFTER_CAPTURE } Gain;

/* Running totals, for scripts and the statistics screen. Saves count on this order: add at the end. */
typedef enum {
    STAT_GOLD_MINED,
    STAT_RESEARCH, /* whole points */
    STAT_CREATURES_ATTRACTED,
    STAT_CREATURES_LEFT,
    STAT_BATTLES_WON,
    STAT_BATTLES_LOST,
    STAT_ROOMS_DESTROYED,
    STAT_DOORS_DESTROYED,
    STAT_TIMES_BROKEN_INTO,
    STAT_SPELLS_STOLEN,
    STAT_GOLD_POTS_STOLEN,
    STAT_SCAVENGED_GAINED,
    STAT_SCAVENGED_LOST,
    STAT_LEVELS_TRAINED,
    STAT_TRANSFERRED,
    STAT_VAMPIRES_RAISED,
    STAT_GHOSTS_RAISED,
    STAT_SKELETONS_RAISED,
    STAT_GOOD_CONVERTED,
    STAT_EVIL_CONVERTED,
    STAT_TIMES_ANNOYED,
    STAT_TIMES_TORTURED,
    STAT_DOORS_MADE,
    STAT_TRAPS_MADE,
    STAT_DOORS_USED,
    STAT_TRAPS_USED,
    STAT_DOORS_SOLD,
    STAT_TRAPS_SOLD,
    STAT_SALES_GOLD,
    STAT_KEEPERS_DESTROYED,
    STAT_SACRIFICED,
    STAT_FROM_SACRIFICE,
    STAT_WAGES_PAID,
    STAT_SLAPS,
    STAT_SLABS_DUG,
    STAT_SLABS_CLAIMED,
    STAT_POWERS_CAST,
    STAT_CHICKENS_EATEN,
    STAT_IMPS_CREATED,
    STAT_SPECIALS_USED,
    STAT_ROOMS_CAPTURED,
    STAT_ROOMS_LOST,
    STAT_COUNT
} Statistic;

/* A creature or a thing. */
typedef struct {
    Ref ref;
    bool is_thing;
} Target;

/* A power that works on a place for a time. */
typedef struct {
    Point at;
    int charge;
    int since, until; /* it is on while World.turn < until */
} Beacon;

/* How a possessed creature is being driven. */
typedef struct {
    Target body;           /* a creature or a chicken; no ref when nothing is possessed */
    int forward, sideways; /* -100 to 100 percent of its speed; sideways is to the right */
    int slot;              /* the ability chosen */
    bool is_attacking;
    bool is_fortifying; /* a digger's swings raise walls instead of felling them */
} Possession;

typedef struct {
    CreatureKind kind;
    int level;
} CreatureRecord;

/* Derived: counted anew after every turn and order. */
typedef struct {
    int kinds[CREATURE_KIND_COUNT];   /* imps too, and those in enemy custody */
    int captive[CREATURE_KIND_COUNT]; /* of those, the ones jailed or tortured by an enemy */
    int creatures, imps;              /* `creatures` leaves imps out */
    int angry, fighting;
    int wages[CREATURE_KIND_COUNT]; /* at the full rate, of those at liberty */
    int tortured[CREATURE_KIND_COUNT], praying[CREATURE_KIND_COUNT], scavenging[CREATURE_KIND_COUNT];
    int staff[TASK_KIND_COUNT]; /* imps on each kind of task */
    int crates[WARE_COUNT];     /* in workshops or on their way to a trap */
    int placed[WARE_COUNT];     /* traps and doors that stand */
    int unarmed[WARE_COUNT];    /* traps that wait for a crate */
    int room_slabs[ROOM_KIND_COUNT];
    int banked; /* gold in heaps */
} Census;

typedef struct {
    Outcome outcome;
    int decided_turn;
    Ref heart;
    Point home;                        /* where the heart is or was; 0, 0 for a player who never had one */
    int ruin_since;                    /* the turn on which the heart fell, plus 1; else 0 */
    int colour;                        /* for looks: 0 to 7 as red, blue, green, yellow, white, purple, black, orange */
    unsigned allies, locked_alliances; /* a bit for each player; alliance counts when it is mutual */
    bool imprisons, flees;

    int purse;
    int pay_day_progress;         /* in hundredths of a turn */
    int portal_gap, last_arrival; /* turns between arrivals, and the turn of the last */
    int creature_limit;
    bool may_attract[CREATURE_KIND_COUNT];
    int free_arrivals[CREATURE_KIND_COUNT]; /* so many come without their demands being met */
    int level_limits[CREATURE_KIND_COUNT];  /* 0 for none */
    bool has_met[CREATURE_KIND_COUNT];

    bool has_room[ROOM_KIND_COUNT], has_power[POWER_KIND_COUNT];
    int room_gains[ROOM_KIND_COUNT]; /* Gain */
    bool may_research_power[POWER_KIND_COUNT];
    bool power_needs_book[POWER_KIND_COUNT]; /* it came with a book, and goes with it */
    ResearchList research;
    int research_points, research_fraction; /* in 256ths: towards the current item, and towards STAT_RESEARCH */

    bool may_make[WARE_COUNT];
    int free_stock[WARE_COUNT]; /* given by the script; needs no crate */
    Ware making;                /* 0 for nothing */
    int workshop_points;        /* in 256ths */

    int bodies_rotted, imp_discount;
    int offerings[CREATURE_KIND_COUNT]; /* in the pool and not yet part of a recipe */
    int offering_levels[CREATURE_KIND_COUNT];
    int sacrificed[CREATURE_KIND_COUNT], rewarded[CREATURE_KIND_COUNT];
    int scavenge_points[CREATURE_KIND_COUNT], scavenged[CREATURE_KIND_COUNT];
    int dead[CREATURE_KIND_COUNT][MAX_LEVEL]; /* how many can be resurrected, by level - 1 */

    Target hand[HAND_LIMIT]; /* the last is dropped first */
    int held_count;
    int last_grab_slab, last_grab_gold;
    Possession possession;
    Beacon sight, call_to_arms, alarm;
    bool must_obey;
    Beacon battle; /* where its creatures last came to blows */

    Tasks tasks;
    int stats[STAT_COUNT];
    int boxes_used[SCRIPTED_BOX_COUNT];
    int alert_turns[ALERT_COUNT]; /* the turn on which each was last raised, plus 1; else 0 */
    Point alert_places[ALERT_COUNT];

    /* Derived. */
    Census census;
    int area;         /* slabs of own land */
    int tag_count;    /* slabs tagged for digging */
    unsigned enemies; /* a bit for each player whose creatures this one's attack */
} Player;

static inline bool owner_is_keeper(Owner owner) {
    return (int)owner < (int)KEEPER_COUNT;
}

void players_open(World *world);
/* Derives Player.enemies. */
void players_update_enmity(World *world);
/* A bit for each owner whom this one's shots and traps hurt. Nobody's traps hurt everybody. */
unsigned player_victims(const World *world, Owner player);
/* Itself, or a mutual ally. */
bool player_is_friend(const World *world, Owner a, Owner b);
/* One side's word; scripts give it for both. */
void player_set_alliance(World *world, Owner player, Owner other, bool allied);
/* Adds to a running total, which stops short of overflow. */
void player_count(World *world, Owner player, Statistic statistic, int amount);
/* The wages of one pay day. */
int player_payroll(const World *world, Owner player);
/* Counts towards pay day, on which each creature is owed a wage. */
void player_pay_day_turn(World *world, Owner player);
/* How well the dungeon is run: rises with rooms, creatures, victories, research and wealth. */
int player_score(const World *world, Owner player);
/* In English, for the statistics screen. */
const char *statistic_label(Statistic statistic);
