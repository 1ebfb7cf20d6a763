/* RIG_CALENDAR is the date, in seconds since 1970. */
#include <stdint.h>
#include <stdlib.h>

int64_t __real_clock_calendar(void);

int64_t __wrap_clock_calendar(void) {
    const char *date = getenv("RIG_CALENDAR");
    return date ? strtoll(date, NULL, 10) : __real_clock_calendar();
}
