/* What picks and feet do to slabs: tagging, digging, claiming, fortifying and wrecking. */
#include "keeper/formats/slab_builder.h"
#include "keeper/game/dungeon/gold.h"
#include "keeper/game/map/terrain.h"
#include "keeper/game/world.h"

bool terrain_can_dig(const World *world, int slab, Owner digger) {
    const Slab *s = &world->map.slabs[slab];
    if (world->map.bars[slab] & BARS_EDGE)
        return false;
    return slab_is_earth(s->kind) || s->kind == SLAB_GOLD || s->kind == SLAB_GEMS ||
           (slab_is_wall(s->kind) && s->owner == digger);
}

bool terrain_can_tag(const World *world, int slab, Owner player) {
    if (world->map.bars[slab] & BARS_EDGE)
        return false;
    return !map_is_seen(&world->map, slab, player) || terrain_can_dig(world, slab, player);
}

bool terrain_can_claim(const World *world, int slab, Owner player) {
    const Map *map = &world->map;
    const Slab *s = &map->slabs[slab];
    if (!map_is_open(map, slab) || !map_is_seen(map, slab, player))
        return false;
    if (s->kind != SLAB_PATH) {
        bool can_change_hands = s->kind == SLAB_CLAIMED || (s->room && s->kind != SLAB_DUNGEON_HEART);
        if (!can_change_hands || player_is_friend(world, player, s->owner))
            return false;
    }
    return map_touches_land_of(map, slab, player);
}

bool terrain_can_fortify(const World *world, int slab, Owner player) {
    const Map *map = &world->map;
    return slab_is_earth(map->slabs[slab].kind) && map_is_seen(map, slab, player) &&
           !map_is_tagged(map, slab, player) && map_touches_land_of(map, slab, player);
}

void terrain_tag(World *world, int slab, Owner player, bool tagged) {
    if (map_is_tagged(&world->map, slab, player) == tagged)
        return;
    world->map.slabs[slab].tags ^= (uint8_t)(1U << player);
    map_sort_into_sets(&world->map, slab);
    world->players[player].tag_count += tagged ? 1 : -1;
    world->players[player].tasks.is_urgent |= tagged;
}

static int full_health(const World *world, int kind) {
    const GeneralRules *rules = &world->rules.general;
    if (slab_is_earth(kind))
        return rules->earth_health;
    if (slab_is_wall(kind))
        return rules->wall_health;
    if (kind == SLAB_GOLD)
        return rules->seam_health;
    return kind == SLAB_CLAIMED ? rules->floor_health : rules->room_health;
}

/* Says whether the slab has had enough. */
static bool strike(World *world, int slab, int damage) {
    Slab *s = &world->map.slabs[slab];
    int health = full_health(world, s->kind);
    s->damage = (uint16_t)MIN(s->damage + damage, health);
    return s->damage == health;
}

static void announce_opening(World *world, int slab, Owner digger) {
    const Map *map = &world->map;
    Point at = map_centre(map, slab);
    for (int side = 0; side < SIDE_COUNT; side++) {
        int beyond = slab + map->steps[side];
        Owner owner = map->slabs[beyond].owner;
        if (map_is_open(map, beyond) && !map_is_seen(map, beyond, digger))
            alert_raise(world, digger, ALERT_NEW_AREA, at, 0);
        if (!map_is_land_of(map, beyond, owner) || !world_is_enemy(world, digger, owner))
            continue;
        if (!alert_is_recent(world, owner, ALERT_BREACH, alert_info(ALERT_BREACH)->quiet_turns))
            player_count(world, owner, STAT_TIMES_BROKEN_INTO, 1);
        alert_raise(world, owner, ALERT_BREACH, at, 0);
    }
}

static void dig_out(World *world, int slab, Owner digger) {
    Point at = map_centre(&world->map, slab);
    terrain_set(world, slab, SLAB_PATH, OWNER_NEUTRAL);
    announce_opening(world, slab, digger);
    fog_look(world, digger, at, FOG_SIGHT_SLABS);
    player_count(world, digger, STAT_SLABS_DUG, 1);
    cue_effect(world, EFFECT_RUBBLE, at, 0);
    cue_sound(world, SFX_ROCK_FALL, at);
}

/* What a seam has given up after so much damage. The last swing brings the remainder. */
static int seam_yield(const GeneralRules *rules, int damage) {
    return damage >= rules->seam_health ? rules->seam_gold : damage * (rules->seam_gold / rules->seam_health);
}

int terrain_dig(World *world, int slab, Owner digger) {
    const GeneralRules *rules = &world->rules.general;
    const Slab *s = &world->map.slabs[slab];
    int gold = s->kind == SLAB_GEMS ? rules->gem_gold : 0;
    int yielded = seam_yield(rules, s->damage);
    bool falls =
        s->kind != SLAB_GEMS && strike(world, slab, s->owner == digger ? rules->own_dig_damage : rules->dig_damage);
    if (s->kind == SLAB_GOLD)
        gold = MAX(seam_yield(rules, s->damage) - yielded, 0);
    if (falls)
        dig_out(world, slab, digger);
    gold_mint(world, gold);
    player_count(world, digger, STAT_GOLD_MINED, gold);
    return gold;
}

static void crumble_abandoned_walls(World *world, int slab, Owner player) {
    const Map *map = &world->map;
    for (int side = 0; side < SIDE_COUNT; side++) {
        int wall = slab + map->steps[side];
        Owner owner = map->slabs[wall].owner;
        if (slab_is_wall(map->slabs[wall].kind) && !player_is_friend(world, owner, player) &&
            !map_touches_land_of(map, wall, owner))
            terrain_set(world, wall, SLAB_EARTH, OWNER_NEUTRAL);
    }
}

static void capture(World *world, int slab, Owner player) {
    const Room *room = room_at(world, slab);
    /* The damage is spread over the room, so that a large one can take more than one slab could count. */
    int at = 0;
    while (at + 1 < room->slab_count &&
           world->map.slabs[room->slabs[at]].progress >= world->rules.general.capture_swings)
        at++;
    Slab *weakest = &world->map.slabs[room->slabs[at]];
    weakest->progress = (uint8_t)MIN(weakest->progress + 1, UINT8_MAX);
    alert_raise(world, room->owner, ALERT_ROOM_ATTACKED, map_centre(&world->map, slab), 0);
    if (room_health(world, room) == 0)
        terrain_set_owner(world, slab, player);
}

void terrain_claim(World *world, int slab, Owner player) {
    const Slab *s = &world->map.slabs[slab];
    cue_sound(world, s->kind == SLAB_PATH ? SFX_CLAIM : SFX_UNCLAIM, map_centre(&world->map, slab));
    if (s->room) {
        capture(world, slab, player);
    } else if (s->kind == SLAB_CLAIMED) {
        if (strike(world, slab, 1))
            terrain_raze(world, slab);
    } else {
        terrain_set(world, slab, SLAB_CLAIMED, player);
        crumble_abandoned_walls(world, slab, player);
        player_count(world, player, STAT_SLABS_CLAIMED, 1);
        cue_effect(world, EFFECT_CLAIM, map_centre(&world->map, slab), (int)player);
    }
}

/* The slab builder's choice looks at the neighbours, and at the position only modulo ten, so a small copy serves. */
static SlabKind choose_wall(const World *world, int slab, Owner player) {
    enum { PERIOD = 10, SIDE = 2 * PERIOD + 1 };
    const Map *map = &world->map;
    uint8_t kinds[SIDE * SIDE] = {0};
    uint8_t owners[SIDE * SIDE] = {0};
    int x = map_x(map, slab) % PERIOD + PERIOD;
    int y = map_y(map, slab) % PERIOD + PERIOD;
    for (int dy = -1; dy <= 1; dy++) {
        for (int dx = -1; dx <= 1; dx++) {
            kinds[(y + dy) * SIDE + x + dx] = map->slabs[slab + dy * map->width + dx].kind;
            owners[(y + dy) * SIDE + x + dx] = map->slabs[slab + dy * map->width + dx].owner;
        }
    }
    int heart_distance = point_distance(map_centre(map, slab), world->players[player].home) / SLAB_UNITS;
    return slab_choose_wall(&(SlabGrid){SIDE, SIDE, kinds, owners}, x, y, heart_distance);
}

void terrain_raise_wall(World *world, int slab, Owner player) {
    if (world->map.bars[slab] & BARS_EDGE)
        return;
    terrain_set(world, slab, choose_wall(world, slab, player), player);
    cue_effect(world, EFFECT_CLAIM, map_centre(&world->map, slab), (int)player);
}

/* Earth in the corner between two walls touches no floor, and is fortified along with them. */
static void fortify_corners_beside(World *world, int wall, Owner player) {
    const Map *map = &world->map;
    for (int side = 0; side < SIDE_COUNT; side++) {
        int corner = wall + map->steps[side];
        if (!slab_is_earth(map->slabs[corner].kind) || map->bars[corner] & BARS_EDGE ||
            map_is_tagged(map, corner, player))
            continue;
        for (int turn = 1; turn < SIDE_COUNT; turn += 2) {
            int step = map->steps[(side + turn) % SIDE_COUNT];
            const Slab *other = &map->slabs[corner + step];
            if (slab_is_wall(other->kind) && other->owner == player && map_is_land_of(map, wall + step, player))
                terrain_raise_wall(world, corner, player);
        }
    }
}

void terrain_fortify(World *world, int slab, Owner player) {
    Slab *s = &world->map.slabs[slab];
    if (s->progress + 1 < world->rules.general.fortify_swings) {
        s->progress++;
        return;
    }
    cue_sound(world, SFX_WALL_RAISED, map_centre(&world->map, slab));
    terrain_raise_wall(world, slab, player);
    fortify_corners_beside(world, slab, player);
}

void terrain_vandalise(World *world, int slab) {
    const Slab *s = &world->map.slabs[slab];
    Point at = map_centre(&world->map, slab);
    if (s->room)
        alert_raise(world, s->owner, ALERT_ROOM_ATTACKED, at, 0);
    if (!strike(world, slab, world->rules.general.vandal_damage))
        return;
    cue_effect(world, EFFECT_RUBBLE, at, 0);
    if (slab_is_wall(s->kind)) {
        terrain_set(world, slab, SLAB_EARTH, OWNER_NEUTRAL);
        return;
    }
    player_count(world, s->owner, STAT_ROOMS_DESTROYED, 1);
    terrain_raze(world, slab);
}
