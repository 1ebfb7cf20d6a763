#include "system/clock.h"

#include "system/windows/wide.h"

double clock_seconds(void) {
    LARGE_INTEGER count;
    LARGE_INTEGER rate;
    QueryPerformanceCounter(&count);
    QueryPerformanceFrequency(&rate);
    return (double)count.QuadPart / (double)rate.QuadPart;
}

void clock_sleep(double seconds) {
    if (seconds > 0)
        Sleep((DWORD)(seconds * 1000));
}
