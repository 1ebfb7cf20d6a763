#include "system/clock.h"

#include <time.h>

int64_t clock_calendar(void) {
    return time(NULL);
}

void clock_format(char *out, size_t capacity, const char *format, int64_t calendar) {
    time_t when = (time_t)calendar;
    const struct tm *local = localtime(&when);
    if (!local || strftime(out, capacity, format, local) == 0)
        *out = '\0';
}
