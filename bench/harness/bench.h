/* Side-by-side measurement. A benchmark first checks that both sides give the same output, then calls bench_compare,
 * which prints one row of the table that scripts/bench assembles. */
#pragma once
#include "base/common.h"

typedef struct {
    const char *name;
    void (*run)(void *context);
    void *context;
} Contender;

/* Runs the two in turn, so that both meet the same load. Prints the median of baseline time over our time, with its
 * quartiles, beside the ratio that is the target. Returns the median. */
double bench_compare(const char *work, Contender ours, Contender baseline, double target);
/* The median time of one run. */
double bench_seconds(Contender contender);
/* Into rising order. */
void bench_sort(double *values, size_t count);
/* A row that is no ratio of two contenders. */
void bench_report(const char *work, const char *baseline, const char *target, bool met, const char *result, ...)
    PRINTF_LIKE(5, 6);

/* Ends the benchmark with that message unless the condition holds. */
void bench_require(bool condition, const char *message);
/* A path in the folder that the benchmark was built into, which the caller frees. */
char *bench_beside(const char *path);
/* A path inside the corpus, which the caller frees; NULL without one, when the benchmark makes its own data. */
char *bench_corpus(const char *path);
