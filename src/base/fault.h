/* Errors as values. A Fault starts zeroed and keeps the first failure it is told of, so a parser may read a whole
 * record and check once. Every setter returns false, so that a failing function can return it. */
#pragma once
#include "base/common.h"

typedef struct {
    bool failed;
    char message[1024];
} Fault;

/* "cause", for a failure that belongs to no file. */
bool fault_set(Fault *fault, const char *format, ...) PRINTF_LIKE(2, 3);
/* "file: cause" */
bool fault_in(Fault *fault, const char *file, const char *format, ...) PRINTF_LIKE(3, 4);
/* "file: offset 0x2fe: cause" */
bool fault_at(Fault *fault, const char *file, uint64_t offset, const char *format, ...) PRINTF_LIKE(4, 5);
/* "file: line 12: cause" */
bool fault_line(Fault *fault, const char *file, int line, const char *format, ...) PRINTF_LIKE(4, 5);
