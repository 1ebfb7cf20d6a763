/* Imps' tasks. A task belongs to the keeper: it is listed while the map offers it, is reserved by the imp that sets out
 * for it, and is free again as soon as that imp does anything else. */
#pragma once
#include "keeper/game/map/map.h"

typedef struct World World;
typedef struct Creature Creature;

typedef enum {
    TASK_NONE,
    TASK_JAIL,   /* subject: an unconscious enemy */
    TASK_BURY,   /* subject: a corpse */
    TASK_SHELVE, /* subject: a book or a special */
    TASK_ARM,    /* subject: an empty trap */
    TASK_STORE,  /* subject: a stray crate */
    TASK_COLLECT,
    TASK_MINE_GEMS,
    TASK_DIG,
    TASK_CLAIM,
    TASK_FORTIFY,
    TASK_KIND_COUNT
} TaskKind;

typedef struct {
    TaskKind kind;
    int slab;
    Side side; /* once reserved: the face that is worked from, or SIDE_NONE */
    int place; /* once reserved: which of the places at that face */
    Ref subject;
} Task;

typedef struct {
    ARRAY(Task) list; /* by kind */
    int listed_turn;
    bool is_stale;  /* the map has changed since */
    bool is_urgent; /* the keeper has given new orders since */
} Tasks;

/* Each reserves what it finds for the imp, and returns whether it found anything. */
bool task_take_listed(World *world, Creature *imp);
bool task_take_more(World *world, Creature *imp, TaskKind finished);
bool task_take_at_hand(World *world, Creature *imp);
/* Whether the imp's task still wants doing. */
bool task_is_wanted(const World *world, const Creature *imp);
/* Where the imp stands to do it. */
Point task_spot(const World *world, const Creature *imp);
void task_release(World *world, Creature *imp);
/* Marks a loaded imp's reservation on the map. */
void task_restore(World *world, const Creature *imp);
