/* Where a script's locations are, and who is at them. */
#include "keeper/game/script/actions.h"

enum { POINT_TEST_GAP = 8 };

Point script_subtile(const World *world, int x, int y) {
    x = CLAMP(x, 0, world->map.width * SLAB_SIDE - 1);
    y = CLAMP(y, 0, world->map.height * SLAB_SIDE - 1);
    return (Point){x * SUBTILE_UNITS + SUBTILE_UNITS / 2, y * SUBTILE_UNITS + SUBTILE_UNITS / 2};
}

int script_slab(const World *world, int x, int y) {
    return map_has(&world->map, x, y) ? map_index(&world->map, x, y) : NO_SLAB;
}

static Point newest_alert_place(const Player *player) {
    int newest = 0;
    for (int alert = 0; alert < ALERT_COUNT; alert++)
        if (player->alert_turns[alert] > player->alert_turns[newest])
            newest = alert;
    return player->alert_places[newest];
}

static Point event_place(const World *world, ScriptEventPlace event, const Player *player) {
    switch (event) {
    case WHERE_COMBAT: return player->alert_places[ALERT_FIGHT];
    case WHERE_CTA: return player->call_to_arms.at;
    case WHERE_LAST_DEATH_EVENT: return world->last_death;
    case WHERE_LAST_TRAP_EVENT: return player->alert_places[ALERT_ALARM];
    default: return newest_alert_place(player);
    }
}

static Point place_or_origin(const World *world, int place) {
    int sort = argument_sort(place);
    int which = argument_which(place);
    if (sort == PLACE_POINT) {
        const ScriptSetting *setting = &world->script->setting;
        int index = script_find_point(setting, which);
        return index < 0 ? (Point){0} : (Point){setting->points.items[index].x, setting->points.items[index].y};
    }
    if (sort == PLACE_GATE) {
        const Thing *gate = thing_find_gate(world, which);
        return gate ? gate->at : (Point){0};
    }
    if (sort == PLACE_NOWHERE)
        return (Point){0};
    const Player *player = &world->players[which];
    return sort == PLACE_HEART ? player->home : event_place(world, (ScriptEventPlace)(sort - PLACE_EVENT), player);
}

bool script_locate(const World *world, int place, Point *out) {
    *out = map_clamp(&world->map, place_or_origin(world, place));
    return out->x != 0 || out->y != 0;
}

bool script_point_holds(const LevelActionPoint *point, Point at) {
    if (point->radius == 0)
        return at.x / SUBTILE_UNITS == point->x / SUBTILE_UNITS && at.y / SUBTILE_UNITS == point->y / SUBTILE_UNITS;
    return point_distance_squared(at, (Point){point->x, point->y}) < (int64_t)point->radius * point->radius;
}

static unsigned owners_at(const World *world, const LevelActionPoint *point, unsigned wanted) {
    unsigned found = 0;
    Nearby search = nearby_search(world, (Point){point->x, point->y}, MAX(point->radius, SLAB_UNITS), wanted);
    for (const Creature *creature = nearby_next(&search); creature; creature = nearby_next(&search))
        if (creature_is_afoot(creature) && script_point_holds(point, creature->at))
            found |= 1U << creature->owner;
    return found;
}

void script_watch_points(World *world) {
    Script *script = world->script;
    for (size_t i = 0; i < script->setting.points.count; i++) {
        const LevelActionPoint *point = &script->setting.points.items[i];
        if (((unsigned)point->number + (unsigned)world->turn) % POINT_TEST_GAP == 0)
            script->reached.items[i] |= owners_at(world, point, ALL_OWNERS & ~script->reached.items[i]);
    }
}
