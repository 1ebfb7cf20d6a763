/* Visits what lies below a node, parents before their children. An entry is opened only when its kind is unknown or it
 * may hold something wanted, so walking a large archive reads little more than its index. */
#pragma once
#include "asset/batch/budget.h"

typedef enum {
    REACH_CHILDREN,
    REACH_ASSETS,     /* all the way down, except into the blocks that a sound is stored in */
    REACH_EVERYTHING, /* into those too */
} Reach;

typedef struct {
    const char *glob; /* NULL for any path */
    Kind kind;        /* KIND_UNKNOWN for any */
    Reach reach;
    bool takes_contents; /* what lies in a folder or archive that matches the glob matches too */
} Selection;

/* Valid during the visit. */
typedef struct {
    const char *path; /* from the root */
    const Entry *entry;
    size_t index; /* among its parent's entries */
    int depth;    /* 0 for the root's children */
    Kind kind;
    bool is_selected, has_children;
    const char *fault; /* why it cannot be opened or listed, or NULL */
} WalkStep;

/* Returns whether to go on. */
typedef bool (*WalkVisit)(void *context, const WalkStep *step);

/* Visits what is selected, what may lead to it, and what could not be looked into. Real files add to the budget's
 * input. False if the root cannot be listed or the budget runs out, with the fault set, or if a visit says so. */
bool walk_below(Node *root, const Selection *selection, Budget *budget, WalkVisit visit, void *context, Fault *fault);
