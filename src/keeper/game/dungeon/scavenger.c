#include "keeper/game/dungeon/scavenger.h"

#include "keeper/game/combat/harm.h"
#include "keeper/game/world.h"

enum { POINTS_LIMIT = 2000000000, REVIEW_GAP = 64, NOBODY = OWNER_COUNT };

/* The first other side that has creatures of the worker's kind at large. */
static Owner rival_with_kind(const World *world, const Creature *worker) {
    for (Owner owner = 0; owner < OWNER_COUNT; owner++) {
        const Census *census = &world->players[owner].census;
        if (census->kinds[worker->kind] > census->captive[worker->kind] &&
            !player_is_friend(world, worker->owner, owner))
            return owner;
    }
    return (Owner)NOBODY;
}

bool scavenger_has_quarry(const World *world, const Creature *worker) {
    return world->pool[worker->kind] > 0 || (int)rival_with_kind(world, worker) != NOBODY;
}

static Creature *weakest_quarry(const World *world, const Creature *worker) {
    Creature *weakest = NULL;
    EACH_CREATURE (other, world)
        if (other->kind == worker->kind && !player_is_friend(world, worker->owner, other->owner) &&
            harm_can_reach(other) && other->activity != ACTIVITY_POSSESSED &&
            !creature_is_under(world, other, CONDITION_BLESSED) && (!weakest || other->level < weakest->level))
            weakest = other;
    return weakest;
}

static int64_t points_needed(const World *world, const Creature *worker, int level) {
    int64_t won = world->players[worker->owner].scavenged[worker->kind];
    return (won + 1) * rules_scale(creature_rules(world, worker)->scavenge_need, level) * WHOLE;
}

static bool win_over(World *world, const Creature *worker) {
    Creature *quarry = weakest_quarry(world, worker);
    if (quarry) {
        if (world->players[worker->owner].scavenge_points[worker->kind] <= points_needed(world, worker, quarry->level))
            return false;
        player_count(world, quarry->owner, STAT_SCAVENGED_LOST, 1);
        alert_raise(world, quarry->owner, ALERT_DEFECTED, quarry->at, (int)quarry->kind);
        cue_effect(world, EFFECT_TELEPORT, quarry->at, (int)quarry->owner);
        creature_set_owner(world, quarry, worker->owner);
        creature_teleport(world, quarry, worker->at);
        return true;
    }
    if (world->pool[worker->kind] <= 0 || !creature_spawn(world, worker->kind, worker->owner, 1, worker->at))
        return false;
    world->pool[worker->kind]--;
    return true;
}

/* With p of the kind at prayer, the first 2p - 1 scavengers achieve nothing. */
static int after_prayers(const World *world, const Creature *worker, Owner rival, int points) {
    int praying = world->players[rival].census.praying[worker->kind];
    int calling = MAX(world->players[worker->owner].census.scavenging[worker->kind], 1);
    return praying ? (int)((int64_t)points * MAX(calling - (2 * praying - 1), 0) / calling) : points;
}

void scavenger_call(World *world, Creature *worker, int points) {
    Player *player = &world->players[worker->owner];
    Owner rival = rival_with_kind(world, worker);
    if ((int)rival != NOBODY) {
        points = after_prayers(world, worker, rival, points);
        alert_raise(world, rival, ALERT_SCAVENGED, world->players[rival].home, (int)worker->kind);
    }
    int *sum = &player->scavenge_points[worker->kind];
    int64_t least = points_needed(world, worker, 1);
    bool was_short = *sum <= least;
    *sum = (int)MIN((int64_t)*sum + points, POINTS_LIMIT);
    if (*sum <= least || !(was_short || creature_every(world, worker, REVIEW_GAP)) || !win_over(world, worker))
        return;
    *sum = 0;
    player->scavenged[worker->kind]++;
    player_count(world, worker->owner, STAT_SCAVENGED_GAINED, 1);
    alert_raise(world, worker->owner, ALERT_JOINED, worker->at, (int)worker->kind);
    cue_effect(world, EFFECT_TELEPORT, worker->at, (int)worker->owner);
}
