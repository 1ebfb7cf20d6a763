/* A game of Dungeon Keeper: a function of level, rules, seed and orders. Anyone may read a World; only the rules, the
 * level script and queued orders change it. It knows no local player, no art and no clock. */
#pragma once
#include "base/random.h"
#include "codec/json.h"
#include "keeper/game/combat/shot.h"
#include "keeper/game/creatures/creature.h"
#include "keeper/game/dungeon/room.h"
#include "keeper/game/map/fog.h"
#include "keeper/game/map/nearby.h"
#include "keeper/game/orders/order.h"
#include "keeper/game/things/thing.h"

enum { TURNS_A_SECOND = 20 };

/* What one level of a campaign hands to the next. */
typedef struct {
    CreatureRecord transferred; /* CREATURE_NONE for none */
    int campaign_flags[OWNER_COUNT][CAMPAIGN_FLAG_COUNT];
    bool found_hidden_world;
} Legacy;

typedef struct {
    const Level *level;
    const RuleSheet *sheet; /* CREATURE.TXT, or NULL */
    uint64_t seed;
    Legacy legacy;
    bool is_skirmish; /* computers play the other keepers, and the last heart wins */
    bool autoplay;    /* a computer plays red */
    bool is_dev, trace;
} WorldStart;

typedef struct {
    Owner caster;
    int since; /* the turn of the cast, plus 1; else 0 */
    ARRAY(Ref) waiting;
} Armageddon;

struct World {
    int turn; /* the one that is running, or the next to run */
    Random random;
    int last_id;
    bool is_skirmish, is_dev;
    Rules rules;
    Map map;
    Pool creatures, things, shots;
    Player players[OWNER_COUNT];
    int pool[CREATURE_KIND_COUNT]; /* what portals can still deliver */
    Armageddon armageddon;
    Point last_death;     /* of a lord */
    int64_t gold_in_play; /* minted less burnt */
    Legacy legacy;        /* for the next level */
    ARRAY(Message) messages;
    ARRAY(Order) orders;
    struct Script *script;
    struct Computers *computers;

    /* Derived, or no part of the state. */
    Rooms rooms;
    Fog fog;
    Router *router;
    CreatureGrid grid;
    ARRAY(Ref) hearts;
    ARRAY(Cue) cues;
    bool warned_of_limit;
};

/* NULL with a fault for a level that cannot be played. Nothing of `start` is kept. */
World *world_open(const WorldStart *start, Fault *fault);
/* From the fields that world_visit saved. NULL, with the visitor's fault set, for a damaged save. */
World *world_load(Visitor *v);
void world_close(World *world);

/* One turn: orders, things, creatures, shots, dungeons, the script, computer keepers. */
void world_tick(World *world);
/* Brings rooms, censuses and the creature grid up to date. Turns and orders end with it; call it after changing the
 * world in any other way. */
void world_settle(World *world);

/* Hashes or saves. */
void world_visit(World *world, Visitor *v);
uint64_t world_hash(World *world);
void legacy_visit(Visitor *v, Legacy *legacy);

/* The words of a string of the game's table, as UTF-8. */
typedef void StringSource(void *context, int string, Buffer *out);
/* Adds messages, result, players, creatures, slabs, owners and seen to an open object. `strings` may be NULL. */
void world_report(const World *world, Json *json, StringSource *strings, void *context);

/* Whether all that must always hold does: gold is conserved, nobody is inside a wall or stuck, no task is held by the
 * dead, and what is derived agrees with the state. The fault names the first breach. Slow: call it every 100 turns. */
bool world_check(const World *world, Fault *fault);

/* Works out all that is derived, once the state of a new or loaded world is there. */
void world_derive(World *world);
/* Whether a creature, thing or shot may be added; warns once when not. */
bool world_has_space(World *world);

static inline Creature *world_creature(const World *world, Ref ref) {
    return pool_get(&world->creatures, ref);
}
static inline Thing *world_thing(const World *world, Ref ref) {
    return pool_get(&world->things, ref);
}
static inline Creature *target_creature(const World *world, Target target) {
    return target.is_thing ? NULL : world_creature(world, target.ref);
}
static inline Thing *target_thing(const World *world, Target target) {
    return target.is_thing ? world_thing(world, target.ref) : NULL;
}
static inline Target target_of_creature(const Creature *creature) {
    return (Target){creature->ref, false};
}
static inline Target target_of_thing(const Thing *thing) {
    return (Target){thing->ref, true};
}
static inline int world_random(World *world, int bound) {
    return random_below(&world->random, bound);
}
static inline bool world_chance(World *world, int percent) {
    return world_random(world, 100) < percent;
}
static inline bool world_has_quirk(const World *world, Quirk quirk) {
    return world->rules.general.classic_bugs & (int)quirk;
}
static inline bool world_is_enemy(const World *world, Owner a, Owner b) {
    return world->players[a].enemies >> b & 1;
}

static inline const CreatureRules *creature_rules(const World *world, const Creature *creature) {
    return &world->rules.creatures[creature->kind];
}
static inline bool creature_is_imp(const World *world, const Creature *creature) {
    return (int)creature->kind == world->rules.general.digger;
}
static inline bool creature_is_under(const World *world, const Creature *creature, Condition condition) {
    return world->turn < creature->condition_ends[condition];
}
/* True once in so many turns, on different turns for different creatures. */
static inline bool creature_every(const World *world, const Creature *creature, int turns) {
    return (unsigned)(world->turn + creature->ref.index) % (unsigned)turns == 0;
}
/* Whether it wants pay, food and a bed: a creature of a keeper with a dungeon, and no imp. */
static inline bool creature_has_needs(const World *world, const Creature *creature) {
    return owner_is_keeper(creature->owner) && !creature_is_imp(world, creature) &&
           world->players[creature->owner].heart.id;
}
/* The level whose abilities it has. */
static inline int creature_skill(const Creature *creature) {
    return MAX(creature->level, creature->skill_level);
}
/* The ability in a slot, or ABILITY_NONE while its level is too low. */
static inline Ability creature_ability(const World *world, const Creature *creature, int slot) {
    const CreatureRules *rules = creature_rules(world, creature);
    return rules->ability_levels[slot] <= creature_skill(creature) ? (Ability)rules->abilities[slot] : ABILITY_NONE;
}
static inline Mood creature_mood(const World *world, const Creature *creature) {
    const int *anger = creature->anger;
    int limit = creature_rules(world, creature)->anger_limit;
    int worst = MAX(MAX(anger[ANGER_UNPAID], anger[ANGER_HUNGRY]), MAX(anger[ANGER_NO_BED], anger[ANGER_OTHER]));
    if (worst < limit || limit == 0)
        return MOOD_CONTENT;
    return worst < 2 * limit ? MOOD_ANGRY : MOOD_LIVID;
}
static inline bool creature_is_hungry(const World *world, const Creature *creature) {
    int rate = creature_rules(world, creature)->hunger_rate;
    return rate > 0 && creature->hunger > rate;
}
/* NULL where there is none, and for NO_SLAB. */
static inline Room *room_at(const World *world, int slab) {
    int number = slab == NO_SLAB ? 0 : world->map.slabs[slab].room;
    return number ? &world->rooms.list.items[number - 1] : NULL;
}
