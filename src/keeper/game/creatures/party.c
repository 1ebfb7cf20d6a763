/* Parties: all follow one leader, and take his objective. */
#include "keeper/game/combat/fight.h"
#include "keeper/game/creatures/activity.h"
#include "keeper/game/creatures/hero.h"
#include "keeper/game/creatures/mischief.h"
#include "keeper/game/creatures/walk.h"
#include "keeper/game/world.h"

enum { NEAR_ENOUGH = 2 * SUBTILE_UNITS, SPACING = 160, RANKS = 4, ASSIST_RANGE = 3 * SLAB_UNITS };

static int64_t rank_of(const World *world, const Creature *member) {
    int64_t standing =
        2 * (member->quest.heading != HEADING_NONE) + (member->quest.objective != OBJECTIVE_DEFEND_PARTY);
    return ((standing * (MAX_LEVEL + 1) + member->level) << 32) + creature_might(world, member);
}

static void appoint(Creature *member, const Creature *leader) {
    member->leader = member == leader ? NO_REF : leader->ref;
}

void party_form(World *world, Creature *const *members, size_t count) {
    const Creature *leader = NULL;
    for (size_t i = 0; i < count; i++)
        if (!leader || rank_of(world, members[i]) > rank_of(world, leader))
            leader = members[i];
    for (size_t i = 0; i < count; i++) {
        members[i]->party = leader->ref.id;
        appoint(members[i], leader);
    }
}

void party_choose_leader(World *world, int party) {
    const Creature *leader = NULL;
    if (party == 0)
        return;
    EACH_CREATURE (member, world)
        if (member->party == party && (!leader || rank_of(world, member) > rank_of(world, leader)))
            leader = member;
    EACH_CREATURE (member, world)
        if (member->party == party)
            appoint(member, leader);
}

void party_leave(World *world, Creature *member) {
    int led = member->leader.id ? 0 : member->party;
    member->party = 0;
    member->leader = NO_REF;
    party_choose_leader(world, led);
}

/* A keeper's creatures follow only one who is possessed or tunnelling. */
bool party_has_leader(const World *world, const Creature *member) {
    const Creature *leader = world_creature(world, member->leader);
    return leader && leader->owner == member->owner &&
           (member->owner == OWNER_HEROES || leader->activity == ACTIVITY_POSSESSED ||
            leader->quest.heading != HEADING_NONE);
}

/* Joins in what the leader has come to do, and says whether it did. */
static bool lend_a_hand(World *world, Creature *member, const Creature *leader) {
    Thing *obstacle = leader->activity == ACTIVITY_ASSAULT ? target_thing(world, leader->target) : NULL;
    if (obstacle && fight_can_get_at(world, member, obstacle)) {
        fight_assault(world, member, obstacle);
        return true;
    }
    const Room *room = room_at(world, leader->place);
    if (!room || room != room_at(world, leader->slab))
        return false;
    if (leader->activity == ACTIVITY_STEAL_GOLD)
        return !member->quest.has_loot && mischief_steal_gold(world, member, room->owner);
    return leader->activity == ACTIVITY_WRECK && mischief_wreck(world, member, room->owner);
}

void party_follow_turn(World *world, Creature *member) {
    if (!party_has_leader(world, member)) {
        activity_finish(world, member);
        return;
    }
    const Creature *leader = world_creature(world, member->leader);
    if (point_within(member->at, leader->at, ASSIST_RANGE) && lend_a_hand(world, member, leader))
        return;
    if (point_within(member->at, leader->at, NEAR_ENOUGH + member->ref.id % RANKS * SPACING) &&
        map_line_is_clear(&world->map, member->at, leader->at, BARS_SIGHT)) {
        walk_stop(member);
    } else if (world->map.bars[leader->slab] & creature_gait(world, member)) {
        /* He is flying over lava, and may come back. */
        walk_stop(member);
    } else if (walk_after(world, member, walk_spot_on(world, member, leader->slab)) == WALK_BLOCKED) {
        party_leave(world, member);
        activity_give_up(world, member);
    }
}
