/* A clock that the test winds on, so that a game played in a real window goes the same way on any machine, and no
 * slower than it can be computed. */
#include "rig/rig.h"

#include <SDL.h>
#include <math.h>

enum { DEAD_ZONE = 7000, FULL_LEAN = 32767 };
static const double step_seconds = 0.1;
/* How far a full lean carries the pointer in a step, as a share of the window's height. */
static const double reach_a_step = 0.11;

double __real_clock_seconds(void);
const WindowState *__real_window_state(const Window *window);
void __real_window_wait(Window *window, double seconds);
Desktop *__real_desktop_open(const Catalog *catalog, int width, int height, Fault *fault);

typedef struct {
    const Desktop *desktop;
    bool is_held, is_busy, is_drawn, is_pointing, is_leaning;
    double now, seconds_left;
    int x, y;
} Clock;

/* The functions that the rig stands in for take no context. */
static Clock *rig(void) {
    static Clock state;
    return &state;
}

Desktop *__wrap_desktop_open(const Catalog *catalog, int width, int height, Fault *fault) {
    Desktop *desktop = __real_desktop_open(catalog, width, height, fault);
    rig()->desktop = desktop;
    return desktop;
}

double __wrap_clock_seconds(void) {
    return rig()->is_held ? rig()->now : __real_clock_seconds();
}

/* A game in a minimised window is played but not drawn. */
const WindowState *__wrap_window_state(const Window *window) {
    static WindowState state;
    state = *__real_window_state(window);
    state.minimised |= rig()->is_held && !rig()->is_drawn;
    return rig()->is_held ? &state : __real_window_state(window);
}

void rig_pass_time(double seconds, bool is_drawn) {
    rig()->now = __wrap_clock_seconds();
    rig()->is_held = rig()->is_busy = true;
    rig()->seconds_left = seconds;
    rig()->is_drawn = is_drawn;
}

void rig_point(int x, int y) {
    rig_pass_time(0, false);
    rig()->is_pointing = true;
    rig()->x = x;
    rig()->y = y;
}

bool rig_is_busy(void) {
    return rig()->is_busy;
}

static void lean_towards(const char *axis, int pixels) {
    double reach = reach_a_step * __real_window_state(rig()->desktop->window)->height;
    double share = sqrt(MIN(abs(pixels) / reach, 1.0));
    rig_lean(axis, pixels ? (int)copysign(DEAD_ZONE + share * (FULL_LEAN - DEAD_ZONE), pixels) : 0);
}

/* The program reads the stick on one turn of its loop, and time passes for it on the next. */
static void go_on_pointing(void) {
    const Pad *pad = &rig()->desktop->pad;
    if (rig()->is_leaning) {
        rig()->now += step_seconds;
    } else {
        lean_towards("leftx", rig()->x - pad->x);
        lean_towards("lefty", rig()->y - pad->y);
        rig()->is_pointing = pad->x != rig()->x || pad->y != rig()->y;
    }
    rig()->is_leaning = rig()->is_pointing && !rig()->is_leaning;
}

/* The program has done all that there is to do at this moment. */
void __wrap_window_wait(Window *window, double seconds) {
    if (!rig()->is_held) {
        __real_window_wait(window, seconds);
    } else if (rig()->is_pointing) {
        go_on_pointing();
    } else if (rig()->seconds_left > 0) {
        rig()->now += MIN(rig()->seconds_left, step_seconds);
        rig()->seconds_left -= step_seconds;
    } else if (rig()->is_busy) {
        rig()->is_busy = false;
    } else {
        SDL_Delay(2);
    }
}
