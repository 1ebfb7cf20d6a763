/* Counts instructions with callgrind. */
#pragma once
#include "base/array.h"

typedef ARRAY(double) Counts;

/* Runs a NULL-terminated command, and gives the instructions of each call to a function, in rising order; with a NULL
 * function, of the whole run. Empty without valgrind. */
Counts instructions_per_call(const char *const *command, const char *function);
