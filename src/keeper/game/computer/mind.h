/* What a computer keeper remembers, and what its parts share. A mind has duties, each of which looks at the world now
 * and then and gives orders. It keeps only its aims: the ways to them are worked out afresh, so no plan goes stale. */
#pragma once
#include "keeper/game/computer/tuning.h"

/* What a model does at all. */
enum {
    SKILL_BUILD = 1,
    SKILL_MINE = 2,
    SKILL_MOVE = 4, /* puts creatures to work */
    SKILL_DEFEND = 8,
    SKILL_ATTACK = 16,
    SKILL_EXPLORE = 32,    /* seeks out heroes and rivals that it has not met */
    SKILL_KNOW_MAP = 64,   /* plans by the true slabs, as a script's rivals must to find their way */
    SKILL_SHARE_MAP = 128, /* a person gives orders too, so it takes back no tag and unlocks no door */
};

/* Duties that no script can name. */
typedef enum { REFLEX_DEFEND, REFLEX_AID, REFLEX_WORKS, REFLEX_SPECIALS, REFLEX_SPY, REFLEX_COUNT } Reflex;

/* What the values of processes and routines mean. */
enum { VALUE_WIDTH, VALUE_HEIGHT, VALUE_KIND };
enum { VALUE_PORTAL_WAIT };
enum { VALUE_SIGHT_CHARGE, VALUE_SIGHT_FIRST_TURN = 2 };
enum { VALUE_ENOUGH_GOLD, VALUE_RANGE_GAP, VALUE_SEAMS, VALUE_FIRST_RANGE };
enum { VALUE_ATTACK_SHARE, VALUE_ATTACK_LEAST, VALUE_ATTACK_OF_LIMIT };
enum { VALUE_LEAST_GOLD };
enum { VALUE_HATE_TURN };
enum { VALUE_IMPS_WANTED, VALUE_IMPS_LEAST };
enum { VALUE_SHARE, VALUE_ROOM };
enum { VALUE_RAID_SHARE, VALUE_RAID_TURNS, VALUE_RAID_LEAST };
enum { VALUE_PRISON_SWITCH, VALUE_LEAST_CELLS, VALUE_FULL_HOUSE };
/* Which ways a mind may turn its keeper's imprison switch. */
enum { SWITCH_NEVER, SWITCH_BOTH_WAYS, SWITCH_ON, SWITCH_OFF };

enum { FAIR_ODDS = 90, LARGEST_SETTING = 1 << 28, NO_VICTIM = OWNER_NEUTRAL };

typedef struct {
    bool is_on;
    int priority;
    int values[PROCESS_VALUES];
} Process;

typedef struct {
    int gap; /* 0 when it is off */
    int last_turn;
    int values[ROUTINE_VALUES];
} Routine;

/* When a reaction is open to a mind: for a while in every `gap` turns, from the first on. */
typedef struct {
    int first_turn, gap;
} Season;

/* A room that is being dug out or bought. */
typedef struct {
    RoomKind kind;
    SlabBox box;
    int slabs_left, since; /* the turn on which that count last fell */
} Site;

typedef enum { TUNNEL_CLAIM, TUNNEL_ORDERED, TUNNEL_EXPLORE, TUNNEL_PURPOSE_COUNT } TunnelPurpose;

typedef struct {
    TunnelPurpose purpose;
    int goal;
    int face, since; /* where the work is, and from which turn it has been there */
} Tunnel;

/* A slab that ways avoid for a time, because nothing came of trying it. */
typedef struct {
    int slab, until;
} Setback;

typedef struct {
    unsigned skills; /* none for a keeper without a mind */
    Random random;   /* its own, so that a game depends on its orders and not on its thoughts */
    ComputerPace pace;
    Process processes[PROCESS_COUNT];
    Routine routines[ROUTINE_COUNT];
    int reactions[REACTION_COUNT]; /* read them by think_reaction */
    Season seasons[REACTION_COUNT];
    int reflex_turns[REFLEX_COUNT]; /* when each is next due */
    int busy_until;                 /* orders come in handfuls, and the clicks are waited out afterwards */

    ARRAY(Site) sites;
    int next_site_turns[ROOM_KIND_COUNT];
    unsigned rooms_had; /* a bit for each RoomKind */
    ARRAY(Tunnel) tunnels;
    ARRAY(Setback) setbacks;

    int victim;                     /* the rival that it hates, or NO_VICTIM */
    bool is_at_war;                 /* it has judged itself strong enough to go looking for trouble */
    int most_creatures, grown_turn; /* the largest army so far, and when it reached that */
    int assault_end;                /* the turn on which its creatures are let go home; 0 between assaults */
    int next_assault;
} Mind;

typedef struct Computers {
    Mind minds[KEEPER_COUNT];
} Computers;

/* One duty being done. */
typedef struct {
    World *world;
    const Map *map;
    Owner me;
    const Player *player;
    Mind *mind;
    int home;          /* the heart's slab */
    int money;         /* less what has been spent in this turn's orders */
    const int *values; /* a routine's */
    struct Survey *survey;
} Think;

void mind_set_model(Mind *mind, int model);
/* Gives a mind from a save of the first release the settings that it lacks. */
void mind_upgrade(Mind *mind);

static inline bool think_chance(Think *t, int percent) {
    return random_below(&t->mind->random, 100) < percent;
}

/* The value of a reaction, or 0 while it is off or out of season. */
int think_reaction(const Think *t, ComputerReaction reaction);

void think_order(Think *t, Order order);
/* Each gives the order only if the rules allow it and the money is there, and says whether it did. */
bool think_try(Think *t, Order order);
bool think_cast(Think *t, PowerKind power, int charge, int slab, const Creature *target);
/* Picks a creature up and drops it on a slab of own land. */
bool think_carry(Think *t, const Creature *creature, int slab);
Order think_order_at(const Think *t, OrderVerb verb, int slab);

/* Own land where the hand can let go of a creature without harm. */
bool think_can_land(const Think *t, int slab);
/* The nearest such slab within a few steps' walk, or NO_SLAB. */
int think_landing_near(const Think *t, int slab);
/* One of its own, free and on its feet; imps do not count. */
bool think_commands(const Think *t, const Creature *creature);
/* An enemy on its feet that the keeper can see. */
bool think_sees_foe(const Think *t, const Creature *creature);
/* A hostile keeper whose heart still beats. */
bool think_is_rival(const Think *t, int owner);
int think_health_percent(const Think *t, const Creature *creature);
/* The money that is not needed for the coming pay day. */
int think_spare_money(const Think *t);
/* The own room of that kind with most space left, or NULL. */
const Room *think_roomiest(const Think *t, RoomKind kind);

typedef void Duty(Think *t);

Duty works_plan, rooms_expand, tunnels_seek_neutral, tunnels_seek_portal;
Duty imps_hire, imps_slap, imps_move, staff_speed_up, staff_fill_room, staff_assign_work, captives_keep;
Duty wares_place_trap, wares_place_door, wares_raise_money, specials_use;
Duty battle_defend, battle_aid, rivals_choose_victim, rivals_spy, war_raid;

/* The steps of works_plan. */
Duty rooms_plan, sites_advance, mining_plan, tunnels_advance, war_plan, war_break_doors, exploring_plan;

/* Chooses where a room of about that size can go. False if there is nowhere. */
bool sites_add(Think *t, RoomKind kind, int width, int height);
void tunnels_add(Mind *mind, TunnelPurpose purpose, int goal, int turn);
int tunnels_count(const Mind *mind, TunnelPurpose purpose);
/* Own land with no enemy near it, as close to a place as can be; NO_SLAB if there is none. */
int battle_refuge(const Think *t, int slab);
/* The strength of its whole army, in percent of that of the enemies that it sees round a place. */
int battle_odds(const Think *t, Point at);
/* Drops a share of its fit creatures on a slab, leaving those who are there or fighting. */
void battle_send(Think *t, int landing, int percent);
