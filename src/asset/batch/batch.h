/* Does something to every chosen node below a root, on all cores. The jobs are listed first, so that names, reports and
 * progress do not depend on which thread was quicker. Each worker then opens a tree of its own. */
#pragma once
#include "asset/batch/walk.h"

/* Job 0 is the root itself, and its own parent. Parents come before their children. */
typedef struct {
    const char *path; /* from the root; for the root, its name */
    size_t parent, index;
    Kind kind;
    bool is_selected, has_children;
    char *fault; /* why it could not be done, or NULL */
} Job;

/* Starts zeroed. */
typedef struct {
    Node *root;
    ARRAY(Job) jobs;
    Budget budget;
    Arena arena;
} Batch;

/* The root is borrowed. One that cannot be opened is job 0's fault, and a budget that runs out is too. */
void batch_plan(Batch *batch, Node *root, const Selection *selection);
/* The root and nothing below it. */
void batch_plan_alone(Batch *batch, Node *root);
void batch_free(Batch *batch);

/* Hears now and then, on the caller's thread, how far the work is. Returning false ends it early. */
typedef struct {
    bool (*report)(void *context, size_t done, size_t total); /* may be NULL */
    void *context;
} Progress;

typedef struct {
    /* Called from any thread, once for each selected job that has no fault yet. */
    void (*run)(void *context, size_t job, Node *node, Fault *fault);
    void *context;
    int workers; /* below 1 for one a core */
    Progress progress;
} BatchWork;

/* Goes on past faults, until the budget is spent. */
void batch_run(Batch *batch, const BatchWork *work);
