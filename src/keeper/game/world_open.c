/* Makes a world of a level. */
#include "keeper/game/creatures/captivity.h"
#include "keeper/game/creatures/hero.h"
#include "keeper/game/creatures/work.h"
#include "keeper/game/hooks.h"
#include "keeper/game/map/terrain.h"
#include "keeper/game/things/door.h"
#include "keeper/game/things/trap.h"

static void copy_slabs(Map *map, const Level *level) {
    map_open(map, level->width, level->height);
    for (int slab = 0; slab < map->count; slab++) {
        int kind = level->slabs[slab];
        bool has_no_owner = kind == SLAB_PATH || slab_is_liquid(kind) || (slab_is_solid(kind) && !slab_is_wall(kind));
        map->slabs[slab].kind = (uint8_t)kind;
        map->slabs[slab].owner = has_no_owner ? OWNER_NEUTRAL : level->owners[slab];
        map->slabs[slab].liquid = level->liquids[slab];
    }
}

static void place_door(World *world, const LevelThing *placed, int slab) {
    terrain_set(world, slab, slab_of_door((DoorKind)placed->model, placed->direction), placed->owner);
    Thing *door = door_fit(world, slab);
    if (door)
        door_lock(world, door, placed->locked);
}

static void place_trap(World *world, const LevelThing *placed, Point at) {
    Thing *trap = trap_add(world, (TrapKind)placed->model, placed->owner, map_slab_at(&world->map, at));
    if (trap)
        trap_arm(world, trap);
}

static bool is_placeable(const World *world, const LevelThing *placed, int model_count) {
    Point at = {placed->x, placed->y};
    return placed->model > 0 && placed->model < model_count && map_has_point(&world->map, at) &&
           !map_is_edge(&world->map, map_slab_at(&world->map, at));
}

static void place_thing(World *world, const LevelThing *placed) {
    Point at = {placed->x, placed->y};
    if (placed->thing_class == CLASS_OBJECT)
        thing_add_object(world, placed->model, placed->owner, at, placed->gold ? placed->gold : placed->gate_number);
    else if (placed->thing_class == CLASS_TRAP && is_placeable(world, placed, TRAP_KIND_COUNT))
        place_trap(world, placed, at);
    else if (placed->thing_class == CLASS_DOOR && is_placeable(world, placed, DOOR_KIND_COUNT) &&
             map_is_open(&world->map, map_slab_at(&world->map, at)))
        place_door(world, placed, map_slab_at(&world->map, at));
}

static void place_creature(World *world, const LevelThing *placed) {
    if (placed->thing_class != CLASS_CREATURE || !is_placeable(world, placed, CREATURE_KIND_COUNT))
        return;
    Creature *creature =
        creature_spawn(world, (CreatureKind)placed->model, placed->owner, placed->level, (Point){placed->x, placed->y});
    if (!creature)
        return;
    creature_give_gold(world, creature, placed->gold);
    world->players[creature->owner].has_met[creature->kind] = true;
}

static bool is_held_by(const World *world, const Room *room, const Creature *creature) {
    if (room->kind != ROOM_PRISON && room->kind != ROOM_TORTURE)
        return false;
    if (creature->owner == OWNER_NEUTRAL)
        return !world_has_quirk(world, QUIRK_NEUTRAL_CAPTIVES_WANDER);
    return world_is_enemy(world, room->owner, creature->owner);
}

/* The room in which the map or the script's opening lines leave a creature may make it a captive or a guard. */
static void take_station(World *world, Creature *creature, Room *room) {
    bool has_errand = creature->party || creature->quest.heading != HEADING_NONE;
    if (is_held_by(world, room, creature))
        captivity_begin(world, creature, room);
    else if (room->kind != ROOM_GUARD_POST || room->owner != creature->owner || has_errand)
        return;
    else if (creature->owner == OWNER_HEROES)
        hero_set_objective(world, creature, OBJECTIVE_DEFEND_LOCATION, 0);
    else if (owner_is_keeper(creature->owner) && !creature_is_imp(world, creature))
        work_assign(world, creature, room);
}

static void take_stations(World *world) {
    EACH_CREATURE (creature, world) {
        Room *room = room_at(world, creature->slab);
        if (room)
            take_station(world, creature, room);
    }
}

static void populate(World *world, const Level *level) {
    ARRAY_EACH (const LevelThing, placed, &level->things)
        place_thing(world, placed);
    for (int slab = 0; slab < world->map.count; slab++)
        if (slab_is_door(world->map.slabs[slab].kind) && map_is_open(&world->map, slab))
            door_fit(world, slab);
    world_settle(world);
    for (Owner keeper = 0; owner_is_keeper(keeper); keeper++)
        fog_reveal_start(world, keeper);
    ARRAY_EACH (const LevelThing, placed, &level->things)
        place_creature(world, placed);
}

static void inherit(World *world, const Legacy *legacy) {
    CreatureRecord heir = legacy->transferred;
    Point home = world->players[OWNER_RED].home;
    world->legacy = *legacy;
    world->legacy.transferred = (CreatureRecord){0};
    world->legacy.found_hidden_world = false;
    if (heir.kind != CREATURE_NONE && heir.kind < CREATURE_KIND_COUNT && world->players[OWNER_RED].heart.id)
        creature_spawn(world, heir.kind, OWNER_RED, heir.level, point_step(home, ANGLE_HALF, SLAB_UNITS));
}

World *world_open(const WorldStart *start, Fault *fault) {
    World *world = NEW(World);
    world->random = (Random){start->seed};
    world->is_skirmish = start->is_skirmish;
    world->is_dev = start->is_dev;
    rules_set_defaults(&world->rules);
    if (start->sheet)
        rules_apply_sheet(&world->rules, start->sheet);
    players_open(world);
    copy_slabs(&world->map, start->level);
    world_derive(world);
    populate(world, start->level);
    inherit(world, &start->legacy);
    world_settle(world);
    world->cues.count = 0;

    computers_open(world);
    for (Owner rival = OWNER_BLUE; start->is_skirmish && owner_is_keeper(rival); rival++)
        if (world->players[rival].heart.id)
            computers_assign(world, rival, COMPUTER_SKIRMISH);
    if (!script_open(world, start->level, start->trace, fault)) {
        world_close(world);
        return NULL;
    }
    world_settle(world);
    take_stations(world);
    world_settle(world);
    if (start->autoplay)
        computers_assign(world, OWNER_RED, COMPUTER_AUTOPLAY);
    return world;
}
