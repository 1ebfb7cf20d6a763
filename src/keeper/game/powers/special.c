#include "keeper/game/powers/special.h"

#include "keeper/game/combat/harm.h"
#include "keeper/game/map/terrain.h"
#include "keeper/game/world.h"

static bool is_of_kind(const Thing *box, ObjectKind object) {
    if (object != OBJECT_NONE)
        return box->kind == (int)object;
    return box->kind != OBJECT_SPECIAL_RESURRECT && box->kind != OBJECT_SPECIAL_TRANSFER;
}

Thing *special_find(const World *world, Owner player, int slab, int id, ObjectKind object) {
    const Thing *named = id ? pool_find_id(&world->things, id) : NULL;
    if (named)
        slab = named->slab;
    if (!map_is_land_of(&world->map, slab, player))
        return NULL;
    EACH_THING_ON (box, world, slab)
        if (box->sort == THING_SPECIAL && (!id || box == named) && is_of_kind(box, object))
            return box;
    return NULL;
}

static Point open_box(World *world, Owner player, Thing *box) {
    Point at = box->at;
    player_count(world, player, STAT_SPECIALS_USED, 1);
    cue_effect(world, EFFECT_SPECIAL, at, box->kind);
    if (box->kind >= OBJECT_SPECIAL_REVEAL_MAP && box->kind <= OBJECT_SPECIAL_HIDDEN_LAND)
        alert_raise(world, player, (Alert)(ALERT_MAP_REVEALED + box->kind - OBJECT_SPECIAL_REVEAL_MAP), at, 0);
    thing_remove(world, box);
    return at;
}

static void steal_hero(World *world, Owner player, Point at) {
    Creature *stolen = NULL;
    int count = 0;
    EACH_CREATURE (hero, world)
        if (hero->owner == OWNER_HEROES && !creature_rules(world, hero)->is_lord && harm_can_reach(hero) &&
            world_random(world, ++count) == 0)
            stolen = hero;
    if (!stolen) {
        creature_spawn(world, (CreatureKind)world->rules.general.stolen_heroes[world_random(world, 2)], player, 1, at);
        return;
    }
    creature_set_owner(world, stolen, player);
    creature_teleport(world, stolen, at);
}

static void multiply(World *world, Owner player) {
    int newest = world->last_id;
    EACH_CREATURE (creature, world) {
        Creature *copy = creature->owner == player && creature->ref.id <= newest
                             ? creature_spawn(world, creature->kind, player, creature->level, creature->at)
                             : NULL;
        if (!copy)
            continue;
        copy->health = creature->health;
        creature_arrive(world, copy, ARRIVAL_FROM_GATE);
    }
}

static void raise_levels(World *world, Owner player) {
    EACH_CREATURE (creature, world)
        if (creature->owner == player && creature_points_to_rise(world, creature) > 0)
            creature_set_level(world, creature, creature->level + 1);
}

static void make_safe(World *world, Owner player) {
    const Map *map = &world->map;
    bool *is_joined = NEW_ARRAY(bool, (size_t)map->count);
    ARRAY(int) queue = {0};
    if (world->players[player].heart.id)
        ARRAY_PUSH(&queue, map_slab_at(map, world->players[player].home));
    for (size_t at = 0; at < queue.count; at++) {
        for (int i = 0; i < SLAB_SUBTILES; i++) {
            int slab = queue.items[at] + (i / SLAB_SIDE - 1) * map->width + i % SLAB_SIDE - 1;
            bool shares_an_edge = i % 2 == 1;
            if (slab_is_earth(map->slabs[slab].kind)) {
                terrain_raise_wall(world, slab, player);
            } else if (shares_an_edge && !is_joined[slab] && map_is_land_of(map, slab, player)) {
                is_joined[slab] = true;
                ARRAY_PUSH(&queue, slab);
            }
        }
    }
    ARRAY_FREE(&queue);
    free(is_joined);
}

void special_use(World *world, Owner player, Thing *box) {
    int object = box->kind;
    int number = box->amount;
    Point at = open_box(world, player, box);
    switch (object) {
    case OBJECT_SPECIAL_REVEAL_MAP: fog_reveal_all(world, player); break;
    case OBJECT_SPECIAL_STEAL_HERO: steal_hero(world, player, at); break;
    case OBJECT_SPECIAL_MULTIPLY: multiply(world, player); break;
    case OBJECT_SPECIAL_RAISE_LEVEL: raise_levels(world, player); break;
    case OBJECT_SPECIAL_MAKE_SAFE: make_safe(world, player); break;
    case OBJECT_SPECIAL_HIDDEN_LAND: world->legacy.found_hidden_world = true; break;
    default: world->players[player].boxes_used[number % SCRIPTED_BOX_COUNT]++;
    }
}

void special_resurrect(World *world, Owner player, Thing *box, CreatureKind kind, int level) {
    if (creature_spawn(world, kind, player, level, open_box(world, player, box)) &&
        !world_has_quirk(world, QUIRK_ENDLESS_RESURRECTION))
        world->players[player].dead[kind][level - 1]--;
}

void special_transfer(World *world, Owner player, Thing *box, Creature *creature) {
    open_box(world, player, box);
    if (player == OWNER_RED)
        world->legacy.transferred = (CreatureRecord){creature->kind, creature->level};
    player_count(world, player, STAT_TRANSFERRED, 1);
    cue_effect(world, EFFECT_TELEPORT, creature->at, (int)player);
    creature_remove(world, creature);
}
