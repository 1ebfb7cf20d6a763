/* Imps' tasks. A task belongs to the keeper: it is listed while the map offers it, is reserved by the imp that sets out
 * for it, and is free again as soon as that imp does anything else. */
#pragma once
#include "keeper/game/map/map.h"

typedef struct World World;
typedef struct Creature Creature;
typedef struct Room Room;

enum { PLACES_A_FACE = 3, FACE_GAP = 130 /* between a digger and the face */ };

/* Saves count on this order. */
typedef enum {
    TASK_NONE,
    TASK_JAIL,    /* subject: an unconscious enemy */
    TASK_BURY,    /* subject: a corpse */
    TASK_SHELVE,  /* subject: a book or a special */
    TASK_ARM,     /* subject: an empty trap */
    TASK_STORE,   /* subject: a stray crate */
    TASK_COLLECT, /* subject: loose gold */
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

/* The lists may be behind the times, so each entry is checked when an imp considers it. */
typedef struct {
    ARRAY(Task) lists[TASK_KIND_COUNT];
    int listed_turn;
    bool is_stale;  /* the map has changed since */
    bool is_urgent; /* the keeper has given new orders since */
} Tasks;

/* Whether it is about a slab, and has no subject. */
static inline bool task_is_on_slab(TaskKind kind) {
    return kind >= TASK_MINE_GEMS;
}

/* Whether it wants doing, whoever has reserved it. */
bool task_is_offered(const World *world, Owner keeper, const Task *task);
/* The kind of task that a thing would be the subject of. */
TaskKind task_kind_of_thing(int sort);
/* Lists a keeper's tasks anew, if it is time. */
void tasks_refresh(World *world, Owner keeper);
/* The room to which a task's subject is taken, if one has space and can be reached. */
const Room *task_destination(const World *world, const Creature *imp, TaskKind kind);

/* Each reserves what it finds for the imp in place of any task that it has, and returns whether it found anything.
 * The first looks for anything but fortifying, and likes more of what was just finished. */
bool task_take_next(World *world, Creature *imp, Task finished);
bool task_take_wall(World *world, Creature *imp);
bool task_take_at_hand(World *world, Creature *imp);
/* Where the imp stands to work on a slab. */
Point task_spot(const World *world, const Creature *imp);
void task_release(World *world, Creature *imp);
/* Marks a loaded imp's reservation on the map. */
void task_restore(World *world, const Creature *imp);
