/* KeeperFX's commands that reveal or change the map. */
#include "keeper/game/dungeon/gold.h"
#include "keeper/game/map/terrain.h"
#include "keeper/game/script/actions.h"
#include "keeper/game/things/door.h"

enum { WHOLE_AREA = -1, LARGEST_SIDE = 1 << 12 };

typedef ARRAY(int) SlabList;

/* The slabs under a rectangle of subtiles, given by its centre. */
static SlabBox box_around(const World *world, Point centre, int width, int height) {
    width = CLAMP(width, 1, LARGEST_SIDE);
    height = CLAMP(height, 1, LARGEST_SIDE);
    int left = centre.x / SUBTILE_UNITS - width / 2;
    int top = centre.y / SUBTILE_UNITS - height / 2;
    Point first = script_subtile(world, left, top);
    Point last = script_subtile(world, left + width - 1, top + height - 1);
    return (SlabBox){first.x / SLAB_UNITS, first.y / SLAB_UNITS, last.x / SLAB_UNITS, last.y / SLAB_UNITS};
}

static SlabBox box_of_arguments(const ScriptCall *call) {
    const int *a = call->arguments;
    return box_around(call->world, script_subtile(call->world, a[1], a[2]), a[3], a[4]);
}

static void reveal_box(const ScriptCall *call, SlabBox box) {
    for (int y = box.top; y <= box.bottom; y++)
        for (int x = box.left; x <= box.right; x++)
            fog_reveal(call->world, call->owner, map_index(&call->world->map, x, y));
}

static void reveal_map_rect(const ScriptCall *call) {
    reveal_box(call, box_of_arguments(call));
}

static void reveal_map_location(const ScriptCall *call) {
    Point at;
    int side = call->arguments[2];
    if (!script_locate(call->world, call->arguments[1], &at))
        return;
    if (side == WHOLE_AREA)
        fog_reveal_area(call->world, call->owner, map_slab_at(&call->world->map, at));
    else
        reveal_box(call, box_around(call->world, at, side, side));
}

static void conceal_map_rect(const ScriptCall *call) {
    const Map *map = &call->world->map;
    SlabBox box = box_of_arguments(call);
    for (int y = box.top; y <= box.bottom; y++)
        for (int x = box.left; x <= box.right; x++) {
            int kind = map->slabs[map_index(map, x, y)].kind;
            if (call->arguments[5] || (kind != SLAB_ROCK && kind != SLAB_GOLD && kind != SLAB_GEMS))
                fog_conceal(call->world, call->owner, map_index(map, x, y));
        }
}

static bool fill_spreads(ScriptFill fill, int first_kind, int kind) {
    bool is_floor = !slab_is_solid(kind) && !slab_is_liquid(kind) && !slab_is_door(kind);
    switch (fill) {
    case FILL_MATCH: return kind == first_kind;
    case FILL_FLOOR: return is_floor && kind != SLAB_BRIDGE;
    case FILL_BRIDGE: return is_floor;
    default: return false;
    }
}

/* The slab that the first two arguments name, and those that the fourth spreads to. */
static SlabList find_filled(const ScriptCall *call) {
    const Map *map = &call->world->map;
    const int *a = call->arguments;
    SlabList found = {0};
    if (!map_is_inner(map, a[0], a[1]))
        return found;
    bool *taken = NEW_ARRAY(bool, (size_t)map->count);
    int first = map_index(map, a[0], a[1]);
    taken[first] = true;
    ARRAY_PUSH(&found, first);
    for (size_t i = 0; i < found.count; i++)
        for (int side = 0; side < SIDE_COUNT; side++) {
            int next = found.items[i] + map->steps[side];
            if (!taken[next] && !map_is_edge(map, next) &&
                fill_spreads((ScriptFill)a[3], map->slabs[first].kind, map->slabs[next].kind))
                ARRAY_PUSH(&found, next);
            taken[next] = true;
        }
    free(taken);
    return found;
}

static bool can_be_owned(int kind) {
    return slab_is_wall(kind) || (!slab_is_solid(kind) && !slab_is_liquid(kind) && kind != SLAB_PATH);
}

static void change_slab_type(const ScriptCall *call) {
    int kind = call->arguments[2];
    SlabList slabs = find_filled(call);
    ARRAY_EACH (const int, slab, &slabs)
        terrain_set(call->world, *slab, (SlabKind)kind,
                    can_be_owned(kind) ? (Owner)call->world->map.slabs[*slab].owner : OWNER_NEUTRAL);
    ARRAY_FREE(&slabs);
}

/* Path that is given to a player becomes claimed floor, and earth a wall. */
static void change_slab_owner(const ScriptCall *call) {
    World *world = call->world;
    Owner owner = (Owner)call->arguments[2];
    SlabList slabs = find_filled(call);
    ARRAY_EACH (const int, slab, &slabs) {
        const Slab *old = &world->map.slabs[*slab];
        if (can_be_owned(old->kind) && old->owner != owner)
            terrain_set_owner(world, *slab, owner);
        else if (old->kind == SLAB_PATH && owner != OWNER_NEUTRAL)
            terrain_set(world, *slab, SLAB_CLAIMED, owner);
        else if (slab_is_earth(old->kind) && owner != OWNER_NEUTRAL)
            terrain_raise_wall(world, *slab, owner);
    }
    ARRAY_FREE(&slabs);
}

static void set_door(const ScriptCall *call) {
    int slab = script_slab(call->world, call->arguments[1], call->arguments[2]);
    Thing *door = slab == NO_SLAB ? NULL : thing_find_on(call->world, slab, THING_DOOR);
    if (door)
        door_lock(call->world, door, call->arguments[0] != 0);
}

static void hide_hero_gate(const ScriptCall *call) {
    Thing *gate = thing_find_gate(call->world, call->arguments[0]);
    if (gate)
        gate->is_hidden = call->arguments[1] != 0;
}

static void add_object_to_level(const ScriptCall *call) {
    const int *a = call->arguments;
    Point at;
    Owner owner = call->statement->count > 3 ? (Owner)a[3] : OWNER_NEUTRAL;
    if (!script_locate(call->world, a[1], &at) || !map_find_footing(&call->world->map, at, BARS_SOLID, &at))
        return;
    if (thing_object_has_rules(a[0]))
        thing_add_object(call->world, a[0], owner, at, CLAMP(a[2], 0, GOLD_LIMIT));
    else if (call->script->display.ornaments.count < MOST_ORNAMENTS)
        ARRAY_PUSH(&call->script->display.ornaments, (Ornament){a[0], at});
}

ScriptActions script_map_actions = {
    [COMMAND_REVEAL_MAP_LOCATION] = reveal_map_location, [COMMAND_REVEAL_MAP_RECT] = reveal_map_rect,
    [COMMAND_CONCEAL_MAP_RECT] = conceal_map_rect,       [COMMAND_CHANGE_SLAB_TYPE] = change_slab_type,
    [COMMAND_CHANGE_SLAB_OWNER] = change_slab_owner,     [COMMAND_SET_DOOR] = set_door,
    [COMMAND_HIDE_HERO_GATE] = hide_hero_gate,           [COMMAND_ADD_OBJECT_TO_LEVEL] = add_object_to_level,
};
