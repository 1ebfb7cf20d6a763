#include "base/fault.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

/* Of a longer path only the end is kept, so that the cause always has room. */
enum { LONGEST_PATH = 500 };

PRINTF_LIKE(4, 0)
static void record(Fault *fault, const char *file, const char *place, const char *format, va_list arguments) {
    if (fault->failed)
        return;
    int used = 0;
    if (file) {
        size_t length = strlen(file);
        size_t cut = length > LONGEST_PATH ? length - LONGEST_PATH : 0;
        used = snprintf(fault->message, sizeof fault->message, "%s%s: %s", cut ? "..." : "", file + cut, place);
    }
    vsnprintf(fault->message + used, sizeof fault->message - (size_t)used, format, arguments);
    fault->failed = true;
}

bool fault_set(Fault *fault, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    record(fault, NULL, "", format, arguments);
    va_end(arguments);
    return false;
}

bool fault_in(Fault *fault, const char *file, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    record(fault, file, "", format, arguments);
    va_end(arguments);
    return false;
}

bool fault_at(Fault *fault, const char *file, uint64_t offset, const char *format, ...) {
    char place[40];
    snprintf(place, sizeof place, "offset 0x%" PRIx64 ": ", offset);
    va_list arguments;
    va_start(arguments, format);
    record(fault, file, place, format, arguments);
    va_end(arguments);
    return false;
}

bool fault_line(Fault *fault, const char *file, int line, const char *format, ...) {
    char place[40];
    snprintf(place, sizeof place, "line %d: ", line);
    va_list arguments;
    va_start(arguments, format);
    record(fault, file, place, format, arguments);
    va_end(arguments);
    return false;
}
