/* Which enemy a creature goes for. */
#include "keeper/game/combat/action.h"
#include "keeper/game/combat/fight.h"
#include "keeper/game/combat/harm.h"
#include "keeper/game/world.h"

/* Only so many are weighed, so that a fighter in a vast crowd costs no more than one in a skirmish. */
enum { MOST_WEIGHED = 16, CLOSE_RANGE = SLAB_UNITS, ATTACKER_WEIGHT = 2 * SLAB_UNITS };

typedef struct {
    const World *world;
    const Creature *creature;
    const CreatureRules *rules;
    int range; /* of its attacks, or -1 until needed */
    Creature *best;
    int least;
} Lookout;

static bool is_hidden_from(const Lookout *lookout, const Creature *enemy) {
    return creature_is_concealed(lookout->world, enemy) && !lookout->rules->sees_invisible &&
           !creature_is_under(lookout->world, lookout->creature, CONDITION_SIGHT);
}

static bool is_in_front(const Lookout *lookout, const Creature *enemy) {
    const Creature *creature = lookout->creature;
    return 2 * abs(angle_between(creature->angle, point_angle(creature->at, enemy->at))) <=
           lookout->rules->field_of_view;
}

/* Whether a walk along a row and then a column, or the other way about, leads there. */
static bool is_round_a_corner(const Lookout *lookout, Point there) {
    const Map *map = &lookout->world->map;
    Point here = lookout->creature->at;
    Point corners[] = {{here.x, there.y}, {there.x, here.y}};
    unsigned bars = creature_gait(lookout->world, lookout->creature) | BARS_SIGHT;
    for (size_t i = 0; i < COUNT_OF(corners); i++)
        if (map_step_is_clear(map, here, corners[i], bars) && map_step_is_clear(map, corners[i], there, bars))
            return true;
    return false;
}

static bool can_get_at(Lookout *lookout, const Creature *enemy, int distance) {
    const World *world = lookout->world;
    if (distance <= MELEE_REACH + 2 * BODY_RADIUS ||
        map_step_is_clear(&world->map, lookout->creature->at, enemy->at, creature_gait(world, lookout->creature)))
        return true;
    if (lookout->range < 0)
        lookout->range = action_range(world, lookout->creature);
    return distance <= lookout->range;
}

static bool is_a_target(Lookout *lookout, const Creature *enemy, int distance) {
    bool is_in_earshot = distance <= lookout->rules->hearing * SUBTILE_UNITS;
    if (is_hidden_from(lookout, enemy) || (!is_in_earshot && !is_in_front(lookout, enemy)))
        return false;
    if (map_line_is_clear(&lookout->world->map, lookout->creature->at, enemy->at, BARS_SIGHT))
        return can_get_at(lookout, enemy, distance);
    return is_in_earshot && is_round_a_corner(lookout, enemy->at);
}

/* Says whether there were more than it could weigh. */
static bool weigh(Lookout *lookout, int radius) {
    const Creature *creature = lookout->creature;
    unsigned foes = creature->is_berserk ? ALL_OWNERS : lookout->world->players[creature->owner].enemies;
    Nearby search = nearby_search(lookout->world, creature->at, radius, foes);
    int weighed = 0;
    for (Creature *enemy; weighed < MOST_WEIGHED && (enemy = nearby_next(&search));) {
        if (enemy == creature || !harm_can_reach(enemy))
            continue;
        weighed++;
        int crowding = (enemy->melee_attackers + enemy->ranged_attackers) * ATTACKER_WEIGHT;
        if (crowding >= lookout->least || !point_within(creature->at, enemy->at, lookout->least - crowding))
            continue;
        int distance = point_distance(creature->at, enemy->at);
        int score = distance + crowding;
        if (score < lookout->least && is_a_target(lookout, enemy, distance)) {
            lookout->least = score;
            lookout->best = enemy;
        }
    }
    return weighed == MOST_WEIGHED;
}

Creature *fight_find_enemy(World *world, const Creature *creature) {
    Lookout lookout = {world, creature, creature_rules(world, creature), -1, NULL, INT32_MAX};
    int radius = MAX(lookout.rules->sight, lookout.rules->hearing) * SUBTILE_UNITS;
    bool is_in_a_crush = weigh(&lookout, MIN(CLOSE_RANGE, radius)) && lookout.best;
    if (lookout.least > ATTACKER_WEIGHT && !is_in_a_crush)
        weigh(&lookout, radius);
    return lookout.best;
}
