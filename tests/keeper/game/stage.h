/* Small levels for testing the rules through orders. The usual stage is 44 by 30 slabs of earth. Red has a hall from
 * 2,2 to 30,10 with his heart at 4,4, knows every room and power, and has neither gold nor creatures. Nobody is lucky.
 */
#pragma once
#include "harness/check.h"
#include "keeper/game/sketch.h"

enum { ROOM_ROW = 12 };

Level stage_level(void);
/* A perfect square room south of the hall, whose north-west slab is x, ROOM_ROW. */
void stage_add_room(Level *level, RoomKind kind, int x, int side);
/* Frees the level. */
World *stage_open(Level *level);
World *stage_open_plain(void);
/* The usual stage with one perfect 3 by 3 room from 10,12 to 12,14. */
World *stage_open_with(RoomKind kind);
/* Checks the invariants, and that a save made now goes on as the world itself does. */
void stage_close(World *world);

/* Applies a line of an input file at once. Says whether the rules allowed it. */
bool stage_order(World *world, const char *format, ...) PRINTF_LIKE(2, 3);
Creature *stage_spawn(World *world, CreatureKind kind, Owner owner, int level, int x, int y);
/* One that stays where it is and does nothing. */
Creature *stage_dummy(World *world, CreatureKind kind, Owner owner, int level, int x, int y);
/* Picks it up and drops it, and runs until it has landed. */
void stage_carry(World *world, Creature *creature, int x, int y);
/* A red creature of level 1, dropped there. */
Creature *stage_employ(World *world, CreatureKind kind, int x, int y);
/* Makes it want neither bed nor food. */
void stage_free_of_needs(World *world, CreatureKind kind);
void stage_run(World *world, int turns);

Slab *stage_slab(World *world, int x, int y);
Room *stage_room(World *world, int x, int y);
int stage_count_things(const World *world, ThingSort sort);
Creature *stage_find(const World *world, CreatureKind kind);
Player *stage_red(World *world);

/* Runs until the condition holds, which it must within `most` turns, and gives the turns that it took. */
#define RUN_UNTIL(world, condition, most)                                                                              \
    __extension__({                                                                                                    \
        int turns_run = 0;                                                                                             \
        for (; !(condition) && turns_run < (most); turns_run++)                                                        \
            world_tick(world);                                                                                         \
        CHECK(condition);                                                                                              \
        turns_run;                                                                                                     \
    })
