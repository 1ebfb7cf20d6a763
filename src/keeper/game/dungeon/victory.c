#include "keeper/game/dungeon/victory.h"

#include "keeper/game/map/terrain.h"
#include "keeper/game/powers/hand.h"
#include "keeper/game/powers/possession.h"
#include "keeper/game/world.h"

enum { RUIN_TURNS_A_SLAB = 2 };

Thing *heart_of(const World *world, Owner player) {
    return world_thing(world, world->players[player].heart);
}

/* A few levels give a player several hearts; the game is lost with the last. */
static bool promote_spare_heart(World *world, Owner player) {
    EACH_THING (spare, world) {
        if (spare->sort == THING_HEART && spare->owner == player) {
            world->players[player].heart = spare->ref;
            world->players[player].home = spare->at;
            return true;
        }
    }
    return false;
}

static void heart_fall(World *world, Thing *heart, Owner attacker) {
    Owner loser = heart->owner;
    Point at = heart->at;
    cue_effect(world, EFFECT_HEART_BURST, at, (int)loser);
    cue_sound(world, SFX_HEART_DIES, at);
    thing_remove(world, heart);
    terrain_update_bars(world, map_slab_at(&world->map, at));
    if (heart_of(world, loser) || promote_spare_heart(world, loser))
        return;
    world->players[loser].heart = NO_REF;
    if (!owner_is_keeper(loser))
        return;
    world->players[loser].ruin_since = world->turn + 1;
    player_count(world, attacker, STAT_KEEPERS_DESTROYED, 1);
    victory_lose(world, loser);
    for (Owner rival = 0; owner_is_keeper(rival); rival++)
        if (world_is_enemy(world, rival, loser))
            alert_raise(world, rival, ALERT_RIVAL_DEFEATED, at, (int)loser);
}

void heart_set_health(World *world, Owner player, int health) {
    Thing *heart = heart_of(world, player);
    if (heart && health > 0)
        heart->amount = MIN(health, world->rules.general.heart_health);
    else if (heart)
        heart_fall(world, heart, OWNER_NEUTRAL);
}

void heart_damage(World *world, Thing *heart, int damage, Owner attacker) {
    alert_raise(world, heart->owner, ALERT_HEART_ATTACKED, heart->at, 0);
    world->players[heart->owner].battle = (Beacon){heart->at, 0, world->turn, world->turn + TURNS_A_SECOND * 5};
    heart->amount -= damage;
    if (heart->amount <= 0)
        heart_fall(world, heart, attacker);
}

void heart_turn(World *world, Thing *heart) {
    const GeneralRules *rules = &world->rules.general;
    if (world->turn % rules->heart_heal_gap == 0)
        heart->amount = MIN(heart->amount + rules->heart_heal, rules->heart_health);
}

static bool decide(World *world, Owner player, Outcome outcome) {
    Player *p = &world->players[player];
    if (p->outcome != OUTCOME_PLAYING)
        return false;
    p->outcome = outcome;
    p->decided_turn = world->turn;
    alert_raise(world, player, outcome == OUTCOME_WON ? ALERT_WON : ALERT_LOST, p->home, 0);
    return true;
}

void victory_win(World *world, Owner player) {
    decide(world, player, OUTCOME_WON);
}

void victory_lose(World *world, Owner player) {
    Player *p = &world->players[player];
    if (!decide(world, player, OUTCOME_LOST))
        return;
    hand_put_back(world, player);
    possession_end(world, player);
    p->call_to_arms.until = p->sight.until = 0;
    p->must_obey = false;
}

bool victory_stands_alone(const World *world, Owner player) {
    for (Owner other = 0; other < OWNER_NEUTRAL; other++)
        if (heart_of(world, other) && !player_is_friend(world, player, other))
            return false;
    return true;
}

/* Bridges stay, so that the victors are not dropped in the lava. */
static void ruin_slab(World *world, int slab) {
    int kind = world->map.slabs[slab].kind;
    if (kind == SLAB_ENTRANCE || kind == SLAB_BRIDGE)
        terrain_set(world, slab, (SlabKind)kind, OWNER_NEUTRAL);
    else if (slab_is_wall(kind))
        terrain_set(world, slab, SLAB_EARTH, OWNER_NEUTRAL);
    else if (map_is_land_of(&world->map, slab, world->map.slabs[slab].owner))
        terrain_raze(world, slab);
}

static void spread_ruin(World *world, Owner player) {
    const Map *map = &world->map;
    const Player *p = &world->players[player];
    int age = world->turn + 1 - p->ruin_since;
    int reach = age / RUIN_TURNS_A_SLAB;
    if (age < 0 || reach > MAX(map->width, map->height))
        return;
    SlabBox box = map_box_around(map, p->home, reach);
    for (int y = box.top; y <= box.bottom; y++) {
        int stride = y == box.top || y == box.bottom ? 1 : MAX(box.right - box.left, 1);
        for (int x = box.left; x <= box.right; x += stride)
            if (map->slabs[map_index(map, x, y)].owner == player)
                ruin_slab(world, map_index(map, x, y));
    }
}

static bool has_outlived_rivals(const World *world, Owner player) {
    bool has_had_rival = false;
    for (Owner other = 0; owner_is_keeper(other); other++) {
        if (heart_of(world, other) && !player_is_friend(world, player, other))
            return false;
        has_had_rival |= world->players[other].ruin_since != 0;
    }
    return has_had_rival && heart_of(world, player);
}

void victory_turn(World *world) {
    for (Owner player = 0; owner_is_keeper(player); player++) {
        if (world->players[player].ruin_since)
            spread_ruin(world, player);
        else if (world->is_skirmish && has_outlived_rivals(world, player))
            victory_win(world, player);
    }
}
