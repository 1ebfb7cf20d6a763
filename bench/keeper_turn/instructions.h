/* Counts instructions with callgrind. */
#pragma once
#include "base/array.h"

typedef ARRAY(double) Counts;

/* Runs a program with one argument, and gives the instructions of each call to a function, in rising order. Empty
 * without valgrind. */
Counts instructions_per_call(const char *program, const char *argument, const char *function);
