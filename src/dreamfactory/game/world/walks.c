#include "dreamfactory/game/world/walks.h"

#include "base/text.h"
#include "dreamfactory/game/script/builtins.h"
#include "dreamfactory/game/script/messages.h"
#include "dreamfactory/game/world/angles.h"
#include "dreamfactory/game/world/members.h"
#include "dreamfactory/game/world/slots.h"

/* An actor's star while it is on its way. */
static const char *const stars_meanwhile[] = {NULL,         "walktostar", "walktoxyz",
                                              "walkonpath", "walkonroad", "walkonframes"};

static void aim_straight(DfWalk *walk, const DfMember *actor, DfPlace end) {
    walk->span = (DfPlace){actor->place.x - end.x, actor->place.y - end.y, actor->place.z - end.z};
    walk->length = MAX(df_distance(actor->place, end), 1);
    walk->turn_to = df_bearing(actor->place, end);
}

static void measure_route(DfWaypoints *route) {
    for (size_t i = 1; i < route->count; i++)
        route->items[i].distance = df_distance(route->items[i - 1].place, route->items[i].place);
}

static void aim_along_route(DfWalk *walk) {
    DfWaypoints *route = &walk->route;
    int64_t length = route->items[0].distance = 0;
    ARRAY_EACH (const DfWaypoint, point, route)
        length += point->distance;
    walk->length = (int32_t)(walk->kind == DF_WALK_FRAMES ? (int64_t)route->count - 1 : MIN(length, INT32_MAX));
    walk->turn_to = df_bearing(route->items[0].place, route->items[route->count > 1].place);
}

static void copy_route(DfWalk *walk, const DfRoute *route, bool backwards) {
    for (int i = 0; i < route->count; i++) {
        DfWaypoint point = route->points[backwards ? route->count - 1 - i : i];
        if (backwards && i > 0)
            point.distance = route->points[route->count - i].distance;
        ARRAY_PUSH(&walk->route, point);
    }
}

static void join_route(DfWaypoints *route, DfPlace place) {
    size_t nearest = 0;
    for (size_t i = 1; i < route->count; i++)
        if (df_distance(route->items[i].place, place) < df_distance(route->items[nearest].place, place))
            nearest = i;
    for (nearest -= nearest > 0 && nearest == route->count - 1; nearest > 0; nearest--)
        ARRAY_REMOVE(route, 0);
    route->items[0].place = place;
    measure_route(route);
}

static bool plan_path(DfGame *game, DfWalk *walk, const DfMember *actor) {
    const DfSet *set = df_open_set(game);
    const char *from = walk->arguments[0];
    const char *to = walk->arguments[1];
    bool resumes = text_same(from, "resume");
    for (const DfRoute *route = set->routes; route < set->routes + set->route_count; route++) {
        bool forwards = text_same(route->to->name, to) && (resumes || text_same(route->from->name, from));
        bool backwards = text_same(route->from->name, to) && (resumes || text_same(route->to->name, from));
        if (!forwards && !backwards)
            continue;
        copy_route(walk, route, !forwards);
        if (resumes)
            join_route(&walk->route, actor->place);
        return true;
    }
    return df_error(game, "no route leads from %s to %s", from, to);
}

static bool plan_road(DfGame *game, DfWalk *walk) {
    const DfScene *scene = df_need_scene(game, walk->arguments[0]);
    const DfView *view = df_need_view(game, scene, walk->arguments[1]);
    const DfShots *road = view ? df_road_ahead(scene, (int)(view - scene->views)) : NULL;
    if (!road)
        return df_error(game, "no road leads ahead from %s %s", walk->arguments[0], walk->arguments[1]);
    for (int i = 0; i < road->count; i++) {
        DfPlace place = road->items[i].camera;
        place.z = (int16_t)(place.z - df_open_set(game)->eye_height);
        ARRAY_PUSH(&walk->route, (DfWaypoint){place});
    }
    measure_route(&walk->route);
    return true;
}

static void mark_as_walking(const DfWalk *walk, DfMember *actor) {
    actor->in_world = true;
    DF_COPY(actor->star, walk->deferred ? "defer" : stars_meanwhile[walk->kind]);
}

/* For the kinds that need the actor's set. */
static void begin(DfGame *game, DfWalk *walk, DfMember *actor) {
    const DfStar *star = NULL;
    walk->deferred = !df_set_is_open(game, actor->set);
    walk->start = actor->place;
    if (walk->deferred) {
        mark_as_walking(walk, actor);
    } else if (walk->kind == DF_WALK_STAR && (star = df_need_star(game, walk->destination))) {
        aim_straight(walk, actor, star->place);
        mark_as_walking(walk, actor);
    } else if (walk->kind >= DF_WALK_PATH &&
               (walk->kind == DF_WALK_PATH ? plan_path(game, walk, actor) : plan_road(game, walk))) {
        aim_along_route(walk);
        mark_as_walking(walk, actor);
    } else {
        df_slot_free(game, DF_WALKS, DF_LOOP_FREE, actor->name);
    }
}

void df_walks_begin_deferred(DfGame *game) {
    for (DfWalk *walk = game->tables.walks; walk < game->tables.walks + DF_WALK_SLOTS; walk++) {
        DfMember *actor = walk->head.used && walk->deferred ? df_find_member(game, DF_ACTOR, walk->head.name) : NULL;
        if (actor)
            begin(game, walk, actor);
    }
    /* One actor's lost way has been logged, and must not keep the room from opening. */
    game->machine.failed = false;
}

static DfPlace between(DfPlace from, DfPlace to, int64_t part, int64_t whole) {
    if (part >= whole)
        return to;
    return (DfPlace){(int16_t)(from.x + (to.x - from.x) * part / whole),
                     (int16_t)(from.y + (to.y - from.y) * part / whole),
                     (int16_t)(from.z + (to.z - from.z) * part / whole)};
}

/* Returns whether it has reached the end. */
static bool follow_route(const DfWalk *walk, DfMember *actor) {
    const DfWaypoint *points = walk->route.items;
    int64_t left = walk->covered;
    for (size_t i = 1; i < walk->route.count; i++) {
        int64_t leg = walk->kind == DF_WALK_FRAMES ? 1 : points[i].distance;
        if (left < leg) {
            actor->place = between(points[i - 1].place, points[i].place, left, leg);
            actor->angle = df_bearing(points[i - 1].place, points[i].place);
            return false;
        }
        left -= leg;
    }
    actor->place = points[walk->route.count - 1].place;
    return true;
}

static bool move(DfWalk *walk, DfMember *actor) {
    int64_t covered = (int64_t)MAX(walk->covered, 0) + (walk->kind == DF_WALK_FRAMES ? 1 : MAX(actor->speed, 1));
    walk->covered = (int32_t)MIN(covered, INT32_MAX);
    if (walk->route.count > 0)
        return follow_route(walk, actor);
    DfPlace end = {(int16_t)(walk->start.x - (int64_t)walk->span.x), (int16_t)(walk->start.y - (int64_t)walk->span.y),
                   (int16_t)(walk->start.z - (int64_t)walk->span.z)};
    actor->place = between(walk->start, end, walk->covered, walk->length);
    return walk->covered >= walk->length;
}

bool df_walk_step(DfGame *game, int slot) {
    DfWalk *walk = &game->tables.walks[slot];
    bool is_active = walk->head.used && walk->head.pauses <= 0 && !walk->deferred;
    DfMember *actor = is_active ? df_find_member(game, DF_ACTOR, walk->head.name) : NULL;
    if (!actor)
        return false;
    bool turns = walk->turn_to != DF_WALK_MOVING;
    if (turns) {
        actor->angle = df_turn(actor->angle & DF_ANGLE_MASK, walk->turn_to & DF_ANGLE_MASK, MAX(actor->turn_rate, 1));
        if (actor->angle != (walk->turn_to & DF_ANGLE_MASK))
            return false;
        walk->turn_to = DF_WALK_MOVING;
    } else if (move(walk, actor)) {
        DF_COPY(actor->star, walk->destination);
    } else {
        return false;
    }
    if (!turns || walk->kind == DF_WALK_TURN)
        df_slot_free(game, DF_WALKS, DF_LOOP_FREE, actor->name);
    return df_send(game, DF_TO_ACTOR, actor->name, turns ? "endturn" : "endwalk");
}

static void start_walk(DfGame *game, DfTask *task) {
    DfMember *actor = df_need_member(game, DF_ACTOR, df_text(task, 0));
    DfWalk *walk = actor ? df_slot_take(game, DF_WALKS, DF_LOOP_FREE, actor->name) : NULL;
    if (!walk)
        return;
    DfWalkKind kind = walk->kind = (DfWalkKind)df_variant(task);
    walk->start = actor->place;
    DF_COPY(walk->arguments[0], df_text(task, 1));
    DF_COPY(walk->arguments[1], df_text(task, 2));
    DF_COPY(walk->destination, kind == DF_WALK_TURN   ? actor->star
                               : kind == DF_WALK_STAR ? df_text(task, 1)
                               : kind == DF_WALK_PATH ? df_text(task, 2)
                                                      : "custom");
    if (kind == DF_WALK_TURN) {
        walk->turn_to = df_number(task, 1) & DF_ANGLE_MASK;
    } else if (kind == DF_WALK_POINT) {
        aim_straight(walk, actor, (DfPlace){df_short(task, 1), df_short(task, 2), df_short(task, 3)});
        mark_as_walking(walk, actor);
    } else {
        begin(game, walk, actor);
    }
}

static void walk_destination(DfGame *game, DfTask *task) {
    const DfWalk *walk = (const DfWalk *)df_slot_find(game, DF_WALKS, DF_LOOP_FREE, df_text(task, 0));
    df_give_text(game, walk ? walk->destination : DF_NONE);
}

const DfBuiltin df_walk_builtins[] = {
    {"turntodeg", "tn", start_walk, DF_WALK_TURN},
    {"walktostar", "tt", start_walk, DF_WALK_STAR},
    {"walktoxyz", "tnnn", start_walk, DF_WALK_POINT},
    {"walkonpath", "ttt", start_walk, DF_WALK_PATH},
    {"walkonroad", "ttt", start_walk, DF_WALK_ROAD},
    {"walkonframes", "ttt", start_walk, DF_WALK_FRAMES},
    {"walkdest", "=t", walk_destination},
    {NULL},
};
