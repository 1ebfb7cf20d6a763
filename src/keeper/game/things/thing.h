/* Everything with rules that is neither a creature nor a shot. Decoration is the view's. Treasure heaps are not things
 * but Slab.gold. */
#pragma once
#include "keeper/game/map/map.h"

typedef struct World World;

/* What `kind` and `amount` mean for each. */
typedef enum {
    THING_GOLD,    /* ObjectKind: a pile or a pot; the gold */
    THING_BOOK,    /* PowerKind */
    THING_SPECIAL, /* ObjectKind; a scripted box's number */
    THING_CRATE,   /* a Ware */
    THING_EGG,     /* `timer` counts up to EGG_HATCH_TURNS */
    THING_CHICKEN,
    THING_CORPSE, /* CreatureKind; its level. `since` is the turn of death */
    THING_BED,    /* CreatureKind; the places that it takes */
    THING_HEART,  /* its health */
    THING_GATE,   /* its number */
    THING_TRAP,   /* TrapKind; charges left, 0 while it waits for a crate */
    THING_DOOR,   /* DoorKind; its health */
    THING_SORT_COUNT
} ThingSort;

enum { EGG_HATCH_TURNS = 200, DOOR_FULLY_OPEN = 6, HEART_RADIUS = 384 };

typedef struct Thing {
    Ref ref;
    ThingSort sort;
    int kind, amount;
    Owner owner; /* books, specials and crates are neutral until they are stored */
    Point at;
    Point was; /* where it stood a turn ago, for drawing */
    int angle;
    int since, timer;
    int openness;   /* doors: 0 to DOOR_FULLY_OPEN */
    bool is_locked; /* doors */
    bool is_hidden; /* a trap that its enemies have not seen, or a gate that is not drawn */
    bool is_held;   /* in a hand, and so on no slab */
    Ref user;       /* the creature that sleeps in it, drags it or is on its way to it */

    int slab, next_on_slab; /* derived */
} Thing;

#define EACH_THING(thing, world) POOL_EACH (Thing, thing, &(world)->things)
/* The body must not move or remove the thing unless it then leaves the loop. */
/* NOLINTBEGIN(bugprone-macro-parentheses) */
#define EACH_THING_ON(thing, world, slab)                                                                              \
    for (Thing *thing = thing_first_on(world, slab); thing; thing = thing_next_on(world, thing))
/* NOLINTEND(bugprone-macro-parentheses) */

/* NULL, with one warning, past the limit of things. The point must be on the map. */
Thing *thing_add(World *world, ThingSort sort, int kind, Owner owner, Point at);
/* Makes what an object of a level file or script stands for. NULL for decoration, and for gold that joins a heap.
 * `value` is an amount of gold (0 for the usual), or a gate's or box's number. */
Thing *thing_add_object(World *world, int object, Owner owner, Point at, int value);
/* Whether the rules keep that object, so that the view need not. */
bool thing_object_has_rules(int object);
/* The object that shows a thing; OBJECT_NONE for corpses, traps and doors. */
ObjectKind thing_object(const Thing *thing);
void thing_remove(World *world, Thing *thing);
void thing_move(World *world, Thing *thing, Point to);
/* Takes it off the ground, and puts it back. */
void thing_lift(World *world, Thing *thing);
void thing_put_down(World *world, Thing *thing, Point at);
/* Finds a loaded thing's slab, and enters it in that slab's list unless it is held. */
void thing_link(World *world, Thing *thing);

/* In order of index. */
Thing *thing_first_on(const World *world, int slab);
Thing *thing_next_on(const World *world, const Thing *thing);
Thing *thing_find_on(const World *world, int slab, ThingSort sort);
Thing *thing_find_gate(const World *world, int number);

/* A book, special or crate belongs to the library or workshop in which it lies, and elsewhere to nobody. */
void thing_come_to_rest(World *world, Thing *thing);
/* Removes, moves or hands over what lies on a slab that has just changed. */
void things_slab_changed(World *world, int slab, Owner old_owner);
void things_turn(World *world);
