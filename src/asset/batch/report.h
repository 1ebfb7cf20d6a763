/* Checks the nodes of a batch, and gathers what is not a fault. The result is the same with any number of workers. */
#pragma once
#include "asset/batch/batch.h"

typedef struct {
    const char *path; /* as the format gave it, which is a node's own */
    int line;
    const char *message;
} Warning;

typedef struct {
    const char *what;
    size_t count;
} Tally;

typedef ARRAY(Tally) Tallies;

typedef struct {
    size_t checked, unknown;
    ARRAY(Warning) warnings; /* by path and line, each once */
    Tallies unknown_kinds, own_layouts;
    Arena arena;
} Report;

/* Faults are left in the jobs. */
void report_check(Report *report, Batch *batch, int workers, Progress progress);
void report_free(Report *report);
