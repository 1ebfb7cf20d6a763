/* How a creature appears to the view and in reports. */
#include "keeper/game/combat/action.h"
#include "keeper/game/creatures/activity.h"
#include "keeper/game/world.h"

enum { FLINCH_TURNS = 4 };

const char *creature_doing(const World *world, const Creature *creature) {
    static const char *const tasks[TASK_KIND_COUNT] = {
        [TASK_JAIL] = "fetching a prisoner", [TASK_BURY] = "fetching a corpse",
        [TASK_SHELVE] = "fetching a find",   [TASK_ARM] = "arming a trap",
        [TASK_STORE] = "fetching a crate",   [TASK_COLLECT] = "collecting gold",
        [TASK_MINE_GEMS] = "mining",         [TASK_DIG] = "digging",
        [TASK_CLAIM] = "claiming",           [TASK_FORTIFY] = "fortifying",
    };
    if (creature->task.kind == TASK_DIG && world->map.slabs[creature->task.slab].kind == SLAB_GOLD)
        return "mining";
    return creature->task.kind != TASK_NONE && creature->activity == ACTIVITY_TASK
               ? tasks[creature->task.kind]
               : activities[creature->activity].word;
}

Occupation creature_occupation(const Creature *creature) {
    return activities[creature->activity].occupation;
}

Pose creature_pose(const World *world, const Creature *creature, int *since) {
    const ActivityInfo *activity = &activities[creature->activity];
    *since = creature->activity == ACTIVITY_DRAGGED ? creature->born_turn : creature->since;
    if (activity->traits & HELPLESS)
        return activity->pose;
    if (creature->action.ability != ABILITY_NONE) {
        *since = world->turn - creature->action.elapsed;
        return ability_info(creature->action.ability)->pose;
    }
    if (!point_same(creature->at, creature->was)) {
        *since = creature->born_turn;
        return creature->cargo.ref.id ? POSE_DRAG : POSE_WALK;
    }
    if (creature->hurt_turn > 0 && world->turn - creature->hurt_turn <= FLINCH_TURNS && activity->pose == POSE_STAND) {
        *since = creature->hurt_turn;
        return POSE_HIT;
    }
    return creature->walk.is_active ? POSE_STAND : activity->pose;
}

Thought creature_thought(const World *world, const Creature *creature) {
    if (creature->activity == ACTIVITY_FIGHT)
        return THOUGHT_FIGHT;
    if (creature_is_hungry(world, creature) || creature->activity == ACTIVITY_EAT)
        return THOUGHT_HUNGRY;
    if (!creature_has_needs(world, creature))
        return THOUGHT_NONE;
    if (creature_mood(world, creature) != MOOD_CONTENT)
        return THOUGHT_ANGRY;
    if (creature->wages_owed > 0)
        return THOUGHT_PAY;
    if (creature->activity == ACTIVITY_SLEEP)
        return THOUGHT_SLEEP;
    return creature->bed.id || creature_rules(world, creature)->lair_size == 0 ? THOUGHT_NONE : THOUGHT_LAIR;
}

bool creature_is_concealed(const World *world, const Creature *creature) {
    return creature_is_under(world, creature, CONDITION_INVISIBLE) &&
           !creature_is_under(world, creature, CONDITION_EXPOSED);
}

bool creature_is_visible_to(const World *world, const Creature *creature, Owner player) {
    if (creature->activity == ACTIVITY_HELD || !fog_is_visible(world, player, creature->slab))
        return false;
    return player_is_friend(world, player, creature->captor) || !creature_is_concealed(world, creature);
}
