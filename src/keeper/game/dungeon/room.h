/* Rooms: the connected groups of slabs of one kind and owner. They are derived from the map and made anew whenever one
 * gains or loses a slab, so keep a slab's index and never a room's. */
#pragma once
#include "keeper/game/cue.h"
#include "keeper/game/map/map.h"
#include "keeper/game/rules/rules.h"
#include "keeper/game/things/thing.h"

typedef struct Room {
    RoomKind kind;
    Owner owner;
    const int *slabs;
    int slab_count;
    int centre;     /* the slab nearest its middle, where the flag stands */
    int score;      /* of its shape and walls */
    int efficiency; /* 0 to WHOLE */
    int capacity;   /* in places; for a treasure room in gold */
    int used;       /* likewise: workers, captives, beds, chickens, books, crates and corpses */
    int stored;     /* of those, books and crates; in a hatchery, the chickens that nobody has come for */
    int inner_count;
    bool has_new_walls; /* so its score is out of date */
} Room;

typedef struct {
    ARRAY(Room) list;
    int *slabs;    /* of all rooms */
    bool is_stale; /* a room has gained or lost a slab */
} Rooms;

#define EACH_ROOM(room, world) ARRAY_EACH (Room, room, &(world)->rooms.list)

void rooms_rebuild(World *world);
/* Works out score, efficiency and capacity. */
void room_appraise(const World *world, Room *room);
void rooms_close(Rooms *rooms);

/* NULL unless the slab has a room of that kind and owner. */
Room *room_of_kind_at(const World *world, int slab, RoomKind kind, Owner owner);
/* The nearest with so many places free that a walker can reach. */
Room *room_find(const World *world, RoomKind kind, Owner owner, Gait gait, Point from, int places);
/* The nearest that passes a test, which is given `detail`. */
typedef bool RoomTest(const World *world, const Room *room, int detail);
Room *room_find_where(const World *world, RoomKind kind, Owner owner, Gait gait, Point from, RoomTest *test,
                      int detail);
/* Whether it can keep one more book or crate, if need be in a worker's place. */
bool room_can_store(const World *world, const Room *room, int count);
/* A slab of such a room for a new book or crate, or NO_SLAB. It takes the place. */
int room_take_shelf(World *world, RoomKind kind, Owner owner);
static inline bool room_has_space(const Room *room, int places) {
    return room->used + places <= room->capacity;
}
/* Whether all eight neighbours of a slab are the same room. Furniture and the temple's pool are on such slabs. */
bool room_is_inner(const World *world, int slab);
/* What is left of it before it is captured, from 0 to WHOLE. */
int room_health(const World *world, const Room *room);
/* Somewhere in it, at random. */
Point room_pick_spot(World *world, const Room *room);
/* A slab of it with no thing of that sort, at random; any slab if there is none. */
int room_pick_bare_slab(World *world, const Room *room, ThingSort sort);
/* Tells a keeper that a room of this kind is lacking, too small or out of reach from there. */
void room_complain(World *world, Owner player, RoomKind kind, Point at);

bool room_can_build(const World *world, int slab, RoomKind kind, Owner player);
/* Whether a room, trap or door can be sold there. */
bool room_can_sell(const World *world, int slab, Owner player);
void room_build(World *world, int slab, RoomKind kind, Owner player);
void room_sell(World *world, int slab, Owner player);
