#include "keeper/view/controls/aim.h"

static bool is_tagging(OrderVerb verb) {
    return verb == ORDER_DIG || verb == ORDER_UNDIG;
}

static void aim_at_point(Seat *seat, Point at) {
    seat->aim.at = map_clamp(&seat->world->map, at);
    seat->aim.slab = map_slab_at(&seat->world->map, seat->aim.at);
}

/* A wall's face lies on its slab's edge, so the point is drawn a little way into the subtile that was hit. */
static Point point_of_hit(VoxelHit hit) {
    Point at = point_of_place(hit.point);
    Point corner = {hit.x * SUBTILE_UNITS, hit.y * SUBTILE_UNITS};
    return (Point){CLAMP(at.x, corner.x, corner.x + SUBTILE_UNITS - 1),
                   CLAMP(at.y, corner.y, corner.y + SUBTILE_UNITS - 1)};
}

/* A drag stays at the height at which it began, so its corner does not jump as it passes over walls and pits. */
static void keep_drag_level(Seat *seat, const Viewpoint *view) {
    bool wants_top = is_tagging(seat->press.order.verb);
    const Map *map = &seat->world->map;
    int slab = seat->aim.slab;
    if (slab != NO_SLAB && wants_top == (!map_is_seen(map, slab, seat->player) || !map_is_open(map, slab)))
        return;
    float height = !wants_top ? FLOOR_HEIGHT : view->low_walls ? LOW_WALL_HEIGHT : WALL_HEIGHT;
    Vec3 place = lens_point_at_height(&view->lens, (float)seat->pointer_x, (float)seat->pointer_y, height);
    aim_at_point(seat, point_of_place(place));
}

/* These tools work only on the floor, so a wall in front of it is looked through. */
static void look_past_wall(Seat *seat, const Viewpoint *view) {
    const Map *map = &seat->world->map;
    ToolKind tool = seat->tool.kind;
    if ((tool != TOOL_ROOM && tool != TOOL_WARE && tool != TOOL_SELL) || seat->aim.slab == NO_SLAB ||
        (map_is_seen(map, seat->aim.slab, seat->player) && !slab_is_solid(map->slabs[seat->aim.slab].kind)))
        return;
    Vec3 floor = lens_point_at_height(&view->lens, (float)seat->pointer_x, (float)seat->pointer_y, FLOOR_HEIGHT);
    aim_at_point(seat, point_of_place(floor));
}

static void aim_at_figure(Seat *seat, int id) {
    const Creature *creature = id ? pool_find_id(&seat->world->creatures, id) : NULL;
    const Thing *thing = id && !creature ? pool_find_id(&seat->world->things, id) : NULL;
    seat->aim.figure = id;
    seat->aim.creature = creature ? creature->ref : NO_REF;
    seat->aim.thing = thing ? thing->ref : NO_REF;
}

void aim_update(Seat *seat) {
    if (seat->pointer_x < 0 && seat->press.is_on)
        return;
    seat->aim = (Aim){.slab = NO_SLAB};
    if (seat->pointer_x < 0 || seat_is_possessing(seat))
        return;
    Viewpoint view = seat_viewpoint(seat);
    ScenePick pick = scene_pick(&seat->scene, &view, (float)seat->pointer_x, (float)seat->pointer_y);
    if (pick.ground.found)
        aim_at_point(seat, point_of_hit(pick.ground));
    look_past_wall(seat, &view);
    if (seat->press.is_on && verb_is_dragged(seat->press.order.verb))
        keep_drag_level(seat, &view);
    else
        aim_at_figure(seat, pick.figure);
}
