#include "keeper/game/stage.h"

#include "keeper/game/dungeon/gold.h"

enum { TURNS_AFTER_SAVE = 40, FIRST_SAVE = 8, SAVE_SPACING = 6, FOR_EVER = 1000000 };

Level stage_level(void) {
    Level level = sketch_level(44, 30);
    sketch_fill(&level, SLAB_CLAIMED, OWNER_RED, (SlabBox){2, 2, 30, 10});
    sketch_heart(&level, OWNER_RED, 4, 4);
    return level;
}

void stage_add_room(Level *level, RoomKind kind, int x, int side) {
    sketch_room(level, kind, OWNER_RED, (SlabBox){x, ROOM_ROW, x + side - 1, ROOM_ROW + side - 1});
}

World *stage_open(Level *level) {
    Fault fault = {0};
    World *world = world_open(&(WorldStart){level, .seed = 1, .is_dev = true}, &fault);
    CHECK_NO_FAULT(&fault);
    level_free(level);
    for (int kind = 0; kind < CREATURE_KIND_COUNT; kind++)
        world->rules.creatures[kind].luck = 0;
    for (int room = ROOM_TREASURE; room < ROOM_KIND_COUNT; room++)
        stage_red(world)->has_room[room] = true;
    for (int power = POWER_HAND; power < POWER_KIND_COUNT; power++)
        stage_red(world)->has_power[power] = true;
    return world;
}

World *stage_open_plain(void) {
    Level level = stage_level();
    return stage_open(&level);
}

World *stage_open_with(RoomKind kind) {
    Level level = stage_level();
    stage_add_room(&level, kind, 10, 3);
    return stage_open(&level);
}

void stage_close(World *world) {
    Fault fault = {0};
    world_settle(world);
    world_check(world, &fault);
    World *copy = sketch_reload(world, &fault);
    CHECK_NO_FAULT(&fault);
    if (copy) {
        stage_run(world, TURNS_AFTER_SAVE);
        stage_run(copy, TURNS_AFTER_SAVE);
        CHECK(world_hash(copy) == world_hash(world));
    }
    world_close(copy);
    world_close(world);
}

bool stage_order(World *world, const char *format, ...) {
    Buffer line = {0};
    Fault fault = {0};
    Order order;
    va_list arguments;
    va_start(arguments, format);
    buffer_vformat(&line, format, arguments);
    va_end(arguments);
    order_parse(&order, buffer_string(&line), &fault);
    buffer_free(&line);
    CHECK_NO_FAULT(&fault);
    bool is_allowed = order_is_allowed(world, &order);
    order_queue(world, order);
    orders_apply(world);
    return is_allowed;
}

Creature *stage_spawn(World *world, CreatureKind kind, Owner owner, int level, int x, int y) {
    stage_order(world, "dev-spawn %s %d %d %d %s", creature_names[kind], x, y, level, owner_names[owner]);
    return pool_find_id(&world->creatures, world->last_id);
}

Creature *stage_dummy(World *world, CreatureKind kind, Owner owner, int level, int x, int y) {
    Creature *creature = stage_spawn(world, kind, owner, level, x, y);
    creature_afflict(world, creature, CONDITION_FROZEN, FOR_EVER);
    return creature;
}

void stage_carry(World *world, Creature *creature, int x, int y) {
    CHECK(stage_order(world, "grab 0 0 %d", creature->ref.id));
    CHECK(stage_order(world, "drop %d %d", x, y));
    RUN_UNTIL(world, creature->activity != ACTIVITY_ARRIVE, 30);
}

/* Makes it want neither bed nor food. */
static void stage_free_of_needs(World *world, CreatureKind kind) {
    world->rules.creatures[kind].lair_size = 0;
    world->rules.creatures[kind].hunger_rate = 0;
}

Creature *stage_employ(World *world, CreatureKind kind, int x, int y) {
    Creature *creature = stage_spawn(world, kind, OWNER_RED, 1, 8, 8);
    stage_free_of_needs(world, kind);
    stage_carry(world, creature, x, y);
    return creature;
}

void stage_run(World *world, int turns) {
    for (int i = 0; i < turns; i++)
        world_tick(world);
}

Slab *stage_slab(World *world, int x, int y) {
    return &world->map.slabs[map_index(&world->map, x, y)];
}

Room *stage_room(World *world, int x, int y) {
    return room_at(world, map_index(&world->map, x, y));
}

int stage_count_things(const World *world, ThingSort sort) {
    int count = 0;
    EACH_THING (thing, world)
        count += thing->sort == sort;
    return count;
}

Creature *stage_find(const World *world, CreatureKind kind) {
    EACH_CREATURE (creature, world)
        if (creature->kind == kind)
            return creature;
    return NULL;
}

Player *stage_red(World *world) {
    return &world->players[OWNER_RED];
}

Level stage_home_level(void) {
    Level level = stage_level();
    stage_add_room(&level, ROOM_LAIR, 4, 3);
    stage_add_room(&level, ROOM_TREASURE, 10, 3);
    stage_add_room(&level, ROOM_GARDEN, 16, 3);
    sketch_fill(&level, SLAB_ENTRANCE, OWNER_RED, (SlabBox){27, 3, 29, 5});
    return level;
}

Creature *stage_settle(World *world, CreatureKind kind, int level) {
    Creature *creature = stage_spawn(world, kind, OWNER_RED, level, 5, 13);
    RUN_UNTIL(world, creature->bed.id, 300);
    return creature;
}

void stage_add_heap(World *world, int x, int y, int gold) {
    gold_mint(world, gold);
    gold_add_to_heap(world, map_index(&world->map, x, y), gold);
}

void stage_teach_only(World *world, CreatureKind kind, Ability ability) {
    CreatureRules *rules = &world->rules.creatures[kind];
    for (int slot = 0; slot < ABILITY_SLOTS; slot++) {
        rules->abilities[slot] = slot ? ABILITY_NONE : (int)ability;
        rules->ability_levels[slot] = 1;
    }
    stage_free_of_needs(world, kind);
    stage_red(world)->level_limits[kind] = 1;
}

int stage_next_wound(World *world, const Creature *victim) {
    int health = victim->health;
    RUN_UNTIL(world, victim->health != health, 600);
    return health - victim->health;
}

bool stage_is_at(const Creature *creature, SlabBox box) {
    int x = creature->at.x / SLAB_UNITS;
    int y = creature->at.y / SLAB_UNITS;
    return x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
}

StageRun stage_run_begin(World *world) {
    world_settle(world);
    return (StageRun){world, .next_save = FIRST_SAVE};
}

static void dismiss_twin(StageRun *run) {
    CHECK(!run->twin || world_hash(run->twin) == world_hash(run->world));
    world_close(run->twin);
}

/* Saves are made ever more seldom, so that long runs stay quick. */
void stage_run_step(StageRun *run) {
    if (run->turns == run->next_save) {
        run->next_save *= SAVE_SPACING;
        Fault fault = {0};
        dismiss_twin(run);
        run->twin = sketch_reload(run->world, &fault);
        CHECK_NO_FAULT(&fault);
    }
    world_tick(run->world);
    if (run->twin)
        world_tick(run->twin);
    run->turns++;
}

int stage_run_end(StageRun *run) {
    dismiss_twin(run);
    return run->turns;
}
