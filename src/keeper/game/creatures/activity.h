/* Activities. Each is a row of one table: a step function and a few traits. An activity belongs to the creature and is
 * simply dropped: beginning another gives back all that the old one had reserved. */
#pragma once
#include "keeper/game/creatures/creature.h"

enum {
    WATCHES = 1,  /* it looks out for enemies */
    YIELDS = 2,   /* its needs may call it away */
    HELPLESS = 4, /* not on its own feet */
    CONFINED = 8, /* in a cell, on a rack or in the pool */
    BREAKS_DOORS = 16,
    NIMBLE = 32,    /* it goes on during a swing or cast */
    HAS_PLACE = 64, /* Creature.place is a slab */
};

typedef void ActivityStep(World *world, Creature *creature);

typedef struct {
    const char *word;
    ActivityStep *turn;
    unsigned traits;
    Occupation occupation;
    Pose pose;           /* while it stands still */
    RoomKind room;       /* it takes a place in such a room at Creature.place */
    ActivityStep *lands; /* what a swing of work does; may be NULL */
    ActivityStep *end;   /* may be NULL */
} ActivityInfo;

extern const ActivityInfo activities[ACTIVITY_COUNT];

static inline bool activity_has(const Creature *creature, unsigned traits) {
    return activities[creature->activity].traits & traits;
}

void activity_begin(World *world, Creature *creature, Activity activity);
/* The same, with the slab that it is about. */
void activity_begin_at(World *world, Creature *creature, Activity activity, int slab);
/* Keeps task, target and cargo. */
void activity_continue_as(World *world, Creature *creature, Activity activity);
/* It chooses anew on its next turn. */
void activity_finish(World *world, Creature *creature);
/* It stands for a moment, so that a choice that has failed is not made again at once. */
void activity_give_up(World *world, Creature *creature);
/* Cargo follows its bearer until the activity ends. False once it has gone. */
bool activity_drag_cargo(World *world, Creature *creature);
