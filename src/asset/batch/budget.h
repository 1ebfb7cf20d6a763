/* Stops a small file from keeping `extract` or `check` busy for ever: work ends once the output passes both 4 GiB and
 * a thousand times the input. Any thread may spend. */
#pragma once
#include "asset/node.h"
#include "base/sink.h"

#include <stdatomic.h>

/* What one entry counts for, however small: about what a file takes on a disk. */
enum { BUDGET_ENTRY_COST = 4096 };

/* Starts zeroed. */
typedef struct {
    bool unlimited;
    uint64_t input;
    _Atomic uint64_t output;
} Budget;

/* Counts the real file that the node lies in, with its neighbours of the same stem, which hold a sheet's tracks and an
 * index's volumes. */
void budget_add_origin(Budget *budget, Node *node);
bool budget_is_spent(const Budget *budget);
bool budget_spend(Budget *budget, uint64_t bytes, const char *path, Fault *fault);

/* Spends whatever passes through it. */
typedef struct {
    Sink sink;
    Sink *inner;
    Budget *budget;
    const char *path;
} BudgetSink;

BudgetSink budget_sink(Budget *budget, Sink *inner, const char *path);
