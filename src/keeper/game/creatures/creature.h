/* Creatures, imps and heroes. What a kind is like is in the rules; what one is doing is its Activity. */
#pragma once
#include "keeper/game/creatures/task.h"
#include "keeper/game/dungeon/player.h"
#include "keeper/game/map/routes.h"

/* Saves count on this order: add at the end. */
typedef enum {
    ACTIVITY_IDLE,
    ACTIVITY_WANDER,
    ACTIVITY_ARRIVE, /* falling from a hand or the ceiling, or leaping from a gate */
    ACTIVITY_HELD,
    ACTIVITY_POSSESSED,
    ACTIVITY_COWER,
    ACTIVITY_UNCONSCIOUS,
    ACTIVITY_DRAGGED,
    ACTIVITY_CELEBRATE,
    ACTIVITY_TASK,
    ACTIVITY_HAUL,
    ACTIVITY_BANK,
    ACTIVITY_SMOKE,
    ACTIVITY_MAKE_BED,
    ACTIVITY_SLEEP,
    ACTIVITY_EAT,
    ACTIVITY_COLLECT_PAY,
    ACTIVITY_TRAIN,
    ACTIVITY_RESEARCH,
    ACTIVITY_MANUFACTURE,
    ACTIVITY_SCAVENGE,
    ACTIVITY_PRAY,
    ACTIVITY_GUARD,
    ACTIVITY_BARRACKS,
    ACTIVITY_ENJOY_TORTURE,
    ACTIVITY_EXPLORE,
    ACTIVITY_SEEK,
    ACTIVITY_FREEZE_PRISONERS,
    ACTIVITY_JAILED,
    ACTIVITY_TORTURED,
    ACTIVITY_SACRIFICED,
    ACTIVITY_FIGHT,
    ACTIVITY_ASSAULT, /* on a door or a heart */
    ACTIVITY_FLEE,
    ACTIVITY_RALLY,
    ACTIVITY_AUDIENCE,
    ACTIVITY_FOLLOW,
    ACTIVITY_SULK,
    ACTIVITY_LEAVE,
    ACTIVITY_WRECK,
    ACTIVITY_DAMAGE_WALLS,
    ACTIVITY_STEAL_GOLD,
    ACTIVITY_STEAL_BOOK,
    ACTIVITY_MURDER,
    ACTIVITY_INCITE,
    ACTIVITY_DEFECT,
    ACTIVITY_INVADE,
    ACTIVITY_TUNNEL,
    ACTIVITY_ESCAPE, /* with loot, to a hero gate */
    ACTIVITY_REBUKE, /* a scholar goes for an intruder in the library */
    ACTIVITY_COUNT
} Activity;

/* The three columns of the creature panel. */
typedef enum { OCCUPATION_IDLE, OCCUPATION_WORKING, OCCUPATION_FIGHTING } Occupation;

typedef enum {
    POSE_STAND,
    POSE_WALK,
    POSE_ATTACK,
    POSE_HIT,
    POSE_SCREAM,
    POSE_DYING, /* unconscious: hold the last frame */
    POSE_HELD,
    POSE_CELEBRATE,
    POSE_SLEEP,
    POSE_SLAPPED,
    POSE_EAT,
    POSE_DIG,
    POSE_CLAIM,
    POSE_DRAG,
    POSE_SMOKE,
    POSE_TORTURED,
    POSE_COUNT
} Pose;

typedef enum {
    THOUGHT_NONE,
    THOUGHT_PAY,
    THOUGHT_SLEEP,
    THOUGHT_ANGRY,
    THOUGHT_LAIR,
    THOUGHT_HUNGRY,
    THOUGHT_FIGHT
} Thought;
typedef enum { ANGER_UNPAID, ANGER_HUNGRY, ANGER_NO_BED, ANGER_OTHER, ANGER_COUNT } Anger;
typedef enum { MOOD_CONTENT, MOOD_ANGRY, MOOD_LIVID } Mood;

typedef enum {
    OBJECTIVE_NONE, /* as heroes placed on the map: attack once there is a way */
    OBJECTIVE_ATTACK_ENEMIES,
    OBJECTIVE_ATTACK_HEART,
    OBJECTIVE_STEAL_GOLD,
    OBJECTIVE_DEFEND_PARTY,
    OBJECTIVE_STEAL_SPELLS,
    OBJECTIVE_ATTACK_ROOMS,
    OBJECTIVE_DEFEND_LOCATION,
    OBJECTIVE_DEFEND_ROOMS,
    OBJECTIVE_DEFEND_HEART,
    OBJECTIVE_SNIPE_HEART,
    OBJECTIVE_SABOTAGE_ROOMS,
    OBJECTIVE_COUNT
} Objective;

typedef enum {
    HEADING_NONE,
    HEADING_POINT,
    HEADING_DUNGEON,
    HEADING_HEART,
    HEADING_BEST_DUNGEON,
    HEADING_COUNT
} Heading;

typedef struct {
    bool is_active, is_planned;
    Point goal;
    Route route;
    int leg; /* the turn that it is making for; route.count for the goal */
    Point leg_end;
    int leg_left; /* units; 0 when the leg must be measured */
    int moved_turn;
} Walk;

/* A swing or cast under way. */
typedef struct {
    Ability ability;
    int elapsed, lands, length;
    Target target;
    Point aim;
} Action;

/* A hero's errand. */
typedef struct {
    Objective objective;
    int wait_until;
    Point post; /* where it appeared */
    Heading heading;
    int victim;     /* the keeper that it is sent against, or OWNER_NEUTRAL for any */
    Point dig_goal; /* once chosen */
    int dig_slab;   /* the next slab of the tunnel, or NO_SLAB */
    bool has_loot;
} Quest;

/* What other creatures and every turn look at comes first, so that a crowd touches little memory. */
typedef struct Creature {
    Ref ref;
    CreatureKind kind;
    Owner owner;
    Owner captor; /* who holds, drags, jails or tortures it; else its owner */
    Activity activity;
    Point at;
    Point was;                             /* where it stood a turn ago, for drawing */
    int slab;                              /* derived */
    int melee_attackers, ranged_attackers; /* derived */
    int level, health;
    int hunger;
    int anger[ANGER_COUNT];
    int condition_ends[CONDITION_COUNT];

    int step, timer; /* the activity's own; both start at 0 */
    int place;       /* a slab that the activity is about, or NO_SLAB */
    Target target;   /* what the activity is about */
    int next_search; /* it looks for no work, or no other foe, before this turn */
    Action action;
    Task task;
    Walk walk;
    int since;    /* the turn on which the activity began */
    Target cargo; /* what it drags */
    Ref handler;  /* the imp that has come for it or drags it */

    int height, angle; /* height is above the floor, while it falls or leaps */
    int born_turn, hurt_turn;
    int experience;  /* in 256ths, towards the next level */
    int skill_level; /* the level whose abilities it has, if higher than its own */
    int ready_turns[ABILITY_SLOTS];
    int gold;
    Owner infected_by;

    int meals_wanted, wages_owed;
    Ref bed;
    int job, job_place;   /* the Job that it was last dropped into, and where */
    int torture_progress; /* in 256ths of a turn */
    bool is_called, is_berserk;
    bool is_ranged_attacker, is_brawling; /* in this fight: it shoots; its foe is of its own side */

    int party;  /* shared by its members; 0 for none */
    Ref leader; /* none for the leader itself */
    Quest quest;
} Creature;

#define EACH_CREATURE(creature, world) POOL_EACH (Creature, creature, &(world)->creatures)

typedef enum { ARRIVAL_AT_ONCE, ARRIVAL_FROM_CEILING, ARRIVAL_FROM_GATE, ARRIVAL_FROM_HAND } Arrival;

/* A place inside a wall or off the map is moved to the nearest free one. NULL past the limit of things, or on a map
 * with no open slab. */
Creature *creature_spawn(World *world, CreatureKind kind, Owner owner, int level, Point at);
/* How a creature that has just been spawned makes its entrance. It announces a lord. */
void creature_arrive(World *world, Creature *creature, Arrival arrival);
/* New gold for it to carry. */
void creature_give_gold(World *world, Creature *creature, int gold);
/* It leaves a corpse and its gold, with no knock-out and no rebirth. */
void creature_kill(World *world, Creature *creature);
/* It is gone without trace, with whatever gold it carries. */
void creature_remove(World *world, Creature *creature);
void creature_set_owner(World *world, Creature *creature, Owner owner);
/* Keeps its share of health. The level is held within 1 to 10. */
void creature_set_level(World *world, Creature *creature, int level);
/* Whole points from the start of its level to the next, or to growing up; 0 when it can rise no further. */
int creature_points_to_rise(const World *world, const Creature *creature);
/* In 256ths of a point. */
void creature_gain_experience(World *world, Creature *creature, int points);
/* To the nearest place that can bear it, with no walk. */
void creature_teleport(World *world, Creature *creature, Point to);
/* Puts it under a condition for so many turns. */
void creature_afflict(World *world, Creature *creature, Condition condition, int turns);
void creature_heal(World *world, Creature *creature, int health);
/* Changes a kind's level 1 health; the living get the new maximum. */
void creatures_set_kind_health(World *world, CreatureKind kind, int health);

int creature_max_health(const World *world, const Creature *creature);
int creature_strength(const World *world, const Creature *creature);
int creature_armour(const World *world, const Creature *creature);
int creature_dexterity(const World *world, const Creature *creature);
int creature_defence(const World *world, const Creature *creature);
int creature_speed(const World *world, const Creature *creature);
int creature_pay(const World *world, const Creature *creature);
/* A rough measure of its worth in a fight. */
int creature_might(const World *world, const Creature *creature);
/* 256ths of a point a turn, from a value in 256ths that is already scaled by level. */
int creature_work_rate(const World *world, const Creature *creature, int value, int efficiency);
/* Turns that a swing or cast of that usual length takes it now. */
int creature_action_time(const World *world, const Creature *creature, int turns);
/* In another player's hand, prison or torture chamber, or on the way there. */
bool creature_is_captive(const World *world, const Creature *creature);
/* On its own feet: not held, falling, unconscious or dragged. */
bool creature_is_afoot(const Creature *creature);
bool creature_burns_in_lava(const World *world, const Creature *creature);
/* Invisible, and not showing itself by an attack. */
bool creature_is_concealed(const World *world, const Creature *creature);
/* How it walks in what it is doing now. */
Gait creature_gait(const World *world, const Creature *creature);
/* How it walks on an errand that is not worth breaking a door for. */
Gait creature_peace_gait(const World *world, const Creature *creature);
/* How it walks when it is ready to break doors. */
Gait creature_war_gait(const World *world, const Creature *creature);

/* A word for reports, such as "digging". */
const char *creature_doing(const World *world, const Creature *creature);
Occupation creature_occupation(const Creature *creature);
/* `since` is the turn on which the pose began, or one long past for those that loop. */
Pose creature_pose(const World *world, const Creature *creature, int *since);
Thought creature_thought(const World *world, const Creature *creature);
bool creature_is_visible_to(const World *world, const Creature *creature, Owner player);
/* In English, such as "Fireball". */
const char *ability_label(Ability ability);
