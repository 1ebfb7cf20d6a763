/* The one routine that hashes, saves and loads a world. */
#include "base/limits.h"
#include "keeper/game/combat/fight.h"
#include "keeper/game/dungeon/gold.h"
#include "keeper/game/hooks.h"
#include "keeper/game/save/fields.h"

#include <string.h>

enum { LEAST_SIDE = 1 };

/* One member of every slab, as a run of numbers. */
static void visit_layer(Visitor *v, Map *map, const char *name, size_t member, size_t size, uint32_t most) {
    uint32_t *values = NEW_ARRAY(uint32_t, (size_t)map->count);
    for (int slab = 0; slab < map->count; slab++) {
        const void *field = (const char *)&map->slabs[slab] + member;
        values[slab] = size == 1   ? *(const uint8_t *)field
                       : size == 2 ? *(const uint16_t *)field
                                   : *(const uint32_t *)field;
    }
    VISIT_NUMBERS(v, name, values, (size_t)map->count);
    for (int slab = 0; visit_is_loading(v) && slab < map->count; slab++) {
        void *field = (char *)&map->slabs[slab] + member;
        save_check_range(v, name, values[slab], 0, most);
        if (size == 1)
            *(uint8_t *)field = (uint8_t)values[slab];
        else if (size == 2)
            *(uint16_t *)field = (uint16_t)values[slab];
        else
            *(uint32_t *)field = values[slab];
    }
    free(values);
}

#define VISIT_LAYER(v, map, field, most)                                                                               \
    visit_layer(v, map, #field, offsetof(Slab, field), sizeof(map)->slabs->field, most)

static void visit_map(Visitor *v, Map *map) {
    visit_enter(v, "map");
    VISIT_WITHIN(v, map, width, LEAST_SIDE, LIMIT_MAP_SIDE);
    VISIT_WITHIN(v, map, height, LEAST_SIDE, LIMIT_MAP_SIDE);
    if (visit_is_loading(v) && visit_ok(v))
        map_open(map, map->width, map->height);
    VISIT_LAYER(v, map, kind, SLAB_KIND_COUNT - 1);
    VISIT_LAYER(v, map, owner, OWNER_COUNT - 1);
    VISIT_LAYER(v, map, liquid, LIQUID_WATER);
    VISIT_LAYER(v, map, seen, (1 << KEEPER_COUNT) - 1);
    VISIT_LAYER(v, map, tags, (1 << KEEPER_COUNT) - 1);
    VISIT_LAYER(v, map, progress, UINT8_MAX);
    VISIT_LAYER(v, map, damage, INT16_MAX);
    VISIT_LAYER(v, map, gold, GOLD_LIMIT);
    visit_leave(v);
}

static void visit_position(Visitor *v, const Map *map, Point *at, Point *was) {
    save_visit_point(v, map, "at", at);
    if (!visit_is_loading(v) || !visit_ok(v))
        return;
    *was = *at;
    visit_require(v, !map_is_edge(map, map_slab_at(map, *at)), "something is on the edge of the map");
}

static void visit_thing(Visitor *v, const Map *map, void *item) {
    static const int kind_counts[THING_SORT_COUNT] = {
        [THING_GOLD] = OBJECT_KIND_COUNT,     [THING_BOOK] = POWER_KIND_COUNT,   [THING_SPECIAL] = OBJECT_KIND_COUNT,
        [THING_CRATE] = WARE_COUNT,           [THING_EGG] = OBJECT_KIND_COUNT,   [THING_CHICKEN] = OBJECT_KIND_COUNT,
        [THING_CORPSE] = CREATURE_KIND_COUNT, [THING_BED] = CREATURE_KIND_COUNT, [THING_HEART] = OBJECT_KIND_COUNT,
        [THING_GATE] = OBJECT_KIND_COUNT,     [THING_TRAP] = TRAP_KIND_COUNT,    [THING_DOOR] = DOOR_KIND_COUNT,
    };
    Thing *thing = item;
    VISIT_WITHIN(v, thing, sort, 0, THING_SORT_COUNT - 1);
    VISIT_WITHIN(v, thing, kind, 1, visit_ok(v) ? kind_counts[thing->sort] - 1 : 0);
    VISIT_WITHIN(v, thing, amount, 0, thing->sort == THING_BED ? WHOLE : GOLD_LIMIT);
    VISIT_WITHIN(v, thing, owner, 0, OWNER_COUNT - 1);
    visit_position(v, map, &thing->at, &thing->was);
    VISIT_WITHIN(v, thing, angle, 0, ANGLE_CIRCLE - 1);
    VISIT_WITHIN(v, thing, since, 0, BIG);
    VISIT_WITHIN(v, thing, timer, 0, 2 * MILLION);
    VISIT_WITHIN(v, thing, openness, 0, DOOR_FULLY_OPEN);
    VISIT(v, thing, is_locked);
    VISIT(v, thing, is_hidden);
    VISIT(v, thing, is_held);
    save_visit_ref(v, "user", &thing->user);
}

static void visit_shot(Visitor *v, const Map *map, void *item) {
    Shot *shot = item;
    VISIT_WITHIN(v, shot, kind, 1, SHOT_KIND_COUNT - 1);
    VISIT_WITHIN(v, shot, owner, 0, OWNER_COUNT - 1);
    save_visit_ref(v, "shooter", &shot->shooter);
    save_visit_target(v, "target", &shot->target);
    visit_position(v, map, &shot->at, &shot->was);
    VISIT_WITHIN(v, shot, angle, 0, ANGLE_CIRCLE - 1);
    VISIT_WITHIN(v, shot, speed, 0, TOP_SPEED);
    VISIT_WITHIN(v, shot, age, 0, MILLION);
    VISIT_WITHIN(v, shot, life, -BIG, MILLION);
    VISIT_WITHIN(v, shot, damage, 0, MILLION);
}

static void visit_creature(Visitor *v, const Map *map, void *item) {
    save_visit_creature(v, map, item);
}

static void visit_pool(Visitor *v, World *world, const char *name, Pool *pool, size_t item_size,
                       void (*visit_item)(Visitor *, const Map *, void *)) {
    visit_enter(v, name);
    pool_reserve(pool, item_size, visit_count(v, "places", pool->places.count, LIMIT_THINGS));
    for (size_t at = 0; at < pool->places.count && visit_ok(v); at++) {
        Ref *item = pool->places.items[at];
        visit_enter(v, "item");
        VISIT_WITHIN(v, item, id, 0, world->last_id);
        if (item->id)
            visit_item(v, &world->map, item);
        visit_leave(v);
    }
    pool_recount(pool);
    visit_leave(v);
}

static void visit_message(Visitor *v, Message *message) {
    VISIT(v, message, string);
    visit_string(v, "text", &message->text);
    VISIT(v, message, is_objective);
    VISIT_WITHIN(v, message, at.x, 0, MILLION);
    VISIT_WITHIN(v, message, at.y, 0, MILLION);
    VISIT_WITHIN(v, message, turn, 0, BIG);
}

/* An order is checked when it is applied. */
static void visit_order(Visitor *v, Order *order) {
    VISIT(v, order, verb);
    VISIT(v, order, player);
    VISIT(v, order, kind);
    VISIT(v, order, amount);
    VISIT(v, order, x);
    VISIT(v, order, y);
    VISIT(v, order, x2);
    VISIT(v, order, y2);
    VISIT(v, order, subtile);
    VISIT(v, order, id);
}

static void visit_waiting(Visitor *v, Ref *ref) {
    save_visit_ref(v, "ref", ref);
}

static void visit_armageddon(Visitor *v, Armageddon *armageddon) {
    visit_enter(v, "armageddon");
    VISIT_WITHIN(v, armageddon, caster, 0, OWNER_COUNT - 1);
    VISIT_WITHIN(v, armageddon, since, 0, BIG);
    VISIT_LIST(v, "waiting", &armageddon->waiting, LIMIT_THINGS, visit_waiting);
    visit_leave(v);
}

void legacy_visit(Visitor *v, Legacy *legacy) {
    visit_enter(v, "legacy");
    VISIT_WITHIN(v, legacy, transferred.kind, 0, CREATURE_KIND_COUNT - 1);
    VISIT_WITHIN(v, legacy, transferred.level, 0, MAX_LEVEL);
    VISIT_INTS(v, legacy, campaign_flags, INT32_MIN, INT32_MAX);
    VISIT(v, legacy, found_hidden_world);
    visit_leave(v);
}

static void visit_state(World *world, Visitor *v) {
    VISIT_WITHIN(v, world, turn, 0, BIG);
    VISIT(v, world, random.state);
    VISIT_WITHIN(v, world, last_id, 0, INT32_MAX);
    VISIT(v, world, is_skirmish);
    if (!visit_is_hashing(v))
        VISIT(v, world, is_dev);
    rules_visit(v, &world->rules);
    visit_map(v, &world->map);
    if (!visit_ok(v))
        return;
    visit_pool(v, world, "creatures", &world->creatures, sizeof(Creature), visit_creature);
    visit_pool(v, world, "things", &world->things, sizeof(Thing), visit_thing);
    visit_pool(v, world, "shots", &world->shots, sizeof(Shot), visit_shot);
    for (Owner player = 0; player < OWNER_COUNT; player++)
        save_visit_player(v, &world->map, &world->players[player]);
    VISIT_INTS(v, world, pool, 0, MILLION);
    visit_armageddon(v, &world->armageddon);
    save_visit_point(v, &world->map, "last_death", &world->last_death);
    VISIT_WITHIN(v, world, gold_in_play, -INT64_MAX / 2, INT64_MAX / 2);
    legacy_visit(v, &world->legacy);
    VISIT_LIST(v, "messages", &world->messages, MESSAGE_LIMIT, visit_message);
    /* What a computer keeper has queued for the next turn is not yet in a recording. */
    if (!visit_is_hashing(v))
        VISIT_LIST(v, "orders", &world->orders, MILLION, visit_order);
}

static bool is_in_a_hand(const World *world, Target target) {
    const Creature *creature = target_creature(world, target);
    const Thing *thing = target_thing(world, target);
    return creature ? creature->activity == ACTIVITY_HELD
                    : thing && thing->is_held && (thing->sort == THING_GOLD || thing->sort == THING_CHICKEN);
}

static void check_player(const World *world, Visitor *v, Owner owner) {
    const Player *player = &world->players[owner];
    const Thing *heart = world_thing(world, player->heart);
    visit_require(v,
                  !player->heart.id || (heart && heart->sort == THING_HEART && heart->owner == owner &&
                                        point_same(heart->at, player->home)),
                  "a heart is missing");
    visit_require(v, owner_is_keeper(owner) || player->held_count == 0, "only keepers have hands");
    for (int i = 0; i < player->held_count; i++)
        visit_require(v, is_in_a_hand(world, player->hand[i]), "a hand holds what is not there");
}

/* A creature may move or remove what it has reserved or sleeps in, which no fixture could bear. */
static void check_claims(const World *world, Visitor *v) {
    EACH_THING (thing, world) {
        bool is_fixture = thing->sort == THING_HEART || thing->sort == THING_DOOR || thing->sort == THING_GATE;
        visit_require(v, !is_fixture || (!thing->user.id && !thing->is_held), "a fixture is being carried");
    }
    EACH_CREATURE (creature, world) {
        const Thing *bed = world_thing(world, creature->bed);
        visit_require(v, !bed || bed->sort == THING_BED, "a creature sleeps in what is no bed");
    }
}

static void restore_derived(World *world) {
    EACH_THING (thing, world)
        thing_link(world, thing);
    EACH_CREATURE (creature, world) {
        task_restore(world, creature);
        fight_restore(world, creature);
    }
    world_derive(world);
}

World *world_load(Visitor *v) {
    World *world = NEW(World);
    rules_set_defaults(&world->rules);
    players_open(world);
    visit_state(world, v);
    for (Owner player = 0; visit_ok(v) && player < OWNER_COUNT; player++)
        check_player(world, v, player);
    if (visit_ok(v))
        check_claims(world, v);
    if (visit_ok(v)) {
        restore_derived(world);
        script_visit(world, v);
    }
    if (visit_ok(v))
        computers_visit(world, v);
    if (visit_ok(v))
        return world;
    world_close(world);
    return NULL;
}

void world_visit(World *world, Visitor *v) {
    visit_state(world, v);
    script_visit(world, v);
    computers_visit(world, v);
}

uint64_t world_hash(World *world) {
    Visitor *v = visitor_open_hash();
    world_visit(world, v);
    uint64_t hash = visitor_hash(v);
    visitor_close(v);
    return hash;
}
