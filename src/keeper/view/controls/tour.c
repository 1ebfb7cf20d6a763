#include "keeper/view/controls/tour.h"

/* Of the stops that are offered: the first, and the first after the one visited last. */
typedef struct {
    int key;
    Point at;
} Stop;

typedef struct {
    int last;
    Stop first, next;
} Tour;

/* Keys are above 0. */
static void offer(Tour *tour, int key, Point at) {
    if (!tour->first.key || key < tour->first.key)
        tour->first = (Stop){key, at};
    if (key > tour->last && (!tour->next.key || key < tour->next.key))
        tour->next = (Stop){key, at};
}

static void go(Seat *seat, const Tour *tour) {
    Stop stop = tour->next.key ? tour->next : tour->first;
    if (!stop.key)
        return;
    seat->last_visited = stop.key;
    seat->shows_parchment = false;
    camera_go_to(&seat->camera, stop.at);
}

bool tour_matches(const Seat *seat, const Creature *creature, CreatureFilter filter) {
    return creature->owner == seat->player && (!filter.kind || creature->kind == filter.kind) &&
           creature->activity != ACTIVITY_HELD && !creature_is_captive(seat->world, creature) &&
           (filter.occupation == ANY_OCCUPATION || (int)creature_occupation(creature) == filter.occupation) &&
           (!filter.is_angry || creature_mood(seat->world, creature) != MOOD_CONTENT);
}

void tour_creatures(Seat *seat, CreatureFilter filter) {
    Tour tour = {.last = seat->last_visited};
    EACH_CREATURE (creature, seat->world)
        if (tour_matches(seat, creature, filter))
            offer(&tour, creature->ref.id, creature->at);
    go(seat, &tour);
}

void tour_rooms(Seat *seat, RoomKind kind) {
    Tour tour = {.last = seat->last_visited};
    EACH_ROOM (room, seat->world)
        if (room->kind == kind && room->owner == seat->player)
            offer(&tour, room->centre, map_centre(&seat->world->map, room->centre));
    go(seat, &tour);
}

void tour_wares(Seat *seat, Ware ware) {
    Tour tour = {.last = seat->last_visited};
    EACH_THING (thing, seat->world) {
        bool is_one = thing->sort == THING_TRAP
                          ? thing->kind == ware
                          : thing->sort == THING_DOOR && ware_of_door((DoorKind)thing->kind) == ware;
        if (is_one && thing->owner == seat->player)
            offer(&tour, thing->ref.id, thing->at);
    }
    go(seat, &tour);
}
