/* KeeperFX's criteria, which choose one creature. */
#include "keeper/game/dungeon/victory.h"
#include "keeper/game/script/actions.h"

static bool is_near_heart(const World *world, const Creature *creature, bool of_enemy) {
    enum { NEAR_HEART = 11 * SUBTILE_UNITS };
    for (Owner owner = 0; owner < OWNER_NEUTRAL; owner++) {
        const Thing *heart = heart_of(world, owner);
        bool counts = of_enemy ? world_is_enemy(world, creature->owner, owner) : owner == creature->owner;
        if (heart && counts && point_within(heart->at, creature->at, NEAR_HEART))
            return true;
    }
    return false;
}

static bool meets(const World *world, const Creature *creature, int criterion) {
    const ScriptSetting *setting = &world->script->setting;
    Owner ground = (Owner)world->map.slabs[map_slab_at(&world->map, creature->at)].owner;
    switch ((ScriptCriterion)argument_sort(criterion)) {
    case PICK_MOST_EXP_WANDERING:
    case PICK_LEAST_EXP_WANDERING: return creature_occupation(creature) == OCCUPATION_IDLE;
    case PICK_MOST_EXP_WORKING:
    case PICK_LEAST_EXP_WORKING: return creature_occupation(creature) == OCCUPATION_WORKING;
    case PICK_MOST_EXP_FIGHTING:
    case PICK_LEAST_EXP_FIGHTING: return creature_occupation(creature) == OCCUPATION_FIGHTING;
    case PICK_NEAR_OWN_HEART: return is_near_heart(world, creature, false);
    case PICK_NEAR_ENEMY_HEART: return is_near_heart(world, creature, true);
    case PICK_ON_FRIENDLY_GROUND: return player_is_friend(world, creature->owner, ground);
    case PICK_ON_ENEMY_GROUND: return world_is_enemy(world, creature->owner, ground);
    case PICK_ON_NEUTRAL_GROUND: return ground == OWNER_NEUTRAL;
    case PICK_AT_ACTION_POINT:
        return script_point_holds(&setting->points.items[script_find_point(setting, argument_which(criterion))],
                                  creature->at);
    default: return true;
    }
}

/* The highest is chosen. */
static int64_t rank(World *world, const Creature *creature, int criterion) {
    int64_t experience = ((int64_t)creature->level << 32) + creature->experience;
    if (criterion >= PICK_MOST_EXPERIENCED && criterion <= PICK_MOST_EXP_FIGHTING)
        return experience;
    if (criterion >= PICK_LEAST_EXPERIENCED && criterion <= PICK_LEAST_EXP_FIGHTING)
        return -experience;
    return random_next(&world->random);
}

Creature *script_pick_creature(World *world, Owner owner, CreatureKind kind, int criterion) {
    Creature *best = NULL;
    int64_t best_rank = INT64_MIN;
    EACH_CREATURE (creature, world) {
        bool is_kind = kind == CREATURE_NONE ? !creature_is_imp(world, creature) : creature->kind == kind;
        if (creature->owner != owner || !is_kind || !meets(world, creature, criterion))
            continue;
        int64_t its_rank = rank(world, creature, criterion);
        if (its_rank > best_rank) {
            best = creature;
            best_rank = its_rank;
        }
    }
    return best;
}
