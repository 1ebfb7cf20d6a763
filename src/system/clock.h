/* Wall-clock time, for pacing and labels. Rules never read it. */
#pragma once
#include "base/common.h"

/* Seconds from an arbitrary start; never goes back. */
double clock_seconds(void);
void clock_sleep(double seconds);
/* Seconds since 1970. */
int64_t clock_calendar(void);
/* As strftime, in local time. */
void clock_format(char *out, size_t capacity, const char *format, int64_t calendar);
