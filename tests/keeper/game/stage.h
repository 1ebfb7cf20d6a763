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
/* The usual stage with a lair at 4,12, a treasure room at 10,12, a hatchery at 16,12 and a portal round 28,4. */
Level stage_home_level(void);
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
/* A red creature that has made its bed in the lair at 4,12. */
Creature *stage_settle(World *world, CreatureKind kind, int level);
void stage_run(World *world, int turns);

Slab *stage_slab(World *world, int x, int y);
Room *stage_room(World *world, int x, int y);
int stage_count_things(const World *world, ThingSort sort);
Creature *stage_find(const World *world, CreatureKind kind);
Player *stage_red(World *world);

/* Gives a keeper gold in a heap. */
void stage_add_heap(World *world, int x, int y, int gold);
/* Makes a kind know that ability alone, want nothing and gain no level. */
void stage_teach_only(World *world, CreatureKind kind, Ability ability);
/* Runs until its health changes, and gives the loss. */
int stage_next_wound(World *world, const Creature *victim);
bool stage_is_at(const Creature *creature, SlabBox box);

/* A run of turns beside a twin that is loaded from a save again and again, and must keep the same hash. */
typedef struct {
    World *world, *twin;
    int turns, next_save;
} StageRun;

StageRun stage_run_begin(World *world);
void stage_run_step(StageRun *run);
/* Gives the turns that were run. */
int stage_run_end(StageRun *run);

/* Runs until the condition holds, which it must within `most` turns, and gives the turns that it took. */
#define RUN_UNTIL(world, condition, most)                                                                              \
    __extension__({                                                                                                    \
        StageRun run = stage_run_begin(world);                                                                         \
        while (!(condition) && run.turns < (most))                                                                     \
            stage_run_step(&run);                                                                                      \
        CHECK(condition);                                                                                              \
        stage_run_end(&run);                                                                                           \
    })

/* Runs so many turns, before each of which the condition must hold. */
#define RUN_WHILE(world, condition, count)                                                                             \
    do {                                                                                                               \
        StageRun run = stage_run_begin(world);                                                                         \
        while (run.turns < (count) && CHECK(condition))                                                                \
            stage_run_step(&run);                                                                                      \
        stage_run_end(&run);                                                                                           \
    } while (0)
