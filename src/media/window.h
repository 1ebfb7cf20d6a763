/* The one window, with its OpenGL context, keyboard, mouse and pads. Sizes and points are real pixels, also on a screen
 * of high density. */
#pragma once
#include "asset/picture.h"
#include "base/event.h"
#include "media/gpu.h"

typedef struct Window Window;

typedef struct {
    int width, height;
    bool focused, minimised;
    bool closing; /* the player, or a signal, asked to quit */
    bool damaged; /* must be drawn again; window_present clears it */
} WindowState;

/* Fails when there is no display to show it on. With a width of 0 it picks a size that suits the screen. */
Window *window_open(int width, int height, Fault *fault);
/* Only for drawing and reading back. It needs no display. */
Window *window_open_hidden(int width, int height, Fault *fault);
/* Accepts NULL. */
void window_close(Window *window);

Gpu *window_gpu(Window *window);
const WindowState *window_state(const Window *window);
void window_present(Window *window);

/* False when no event is waiting. */
bool window_poll(Window *window, Event *out);
/* Sleeps until an event arrives, for that long at most. */
void window_wait(Window *window, double seconds);

void window_set_title(Window *window, const char *title);
/* The picture must be RGBA. */
void window_set_icon(Window *window, const Picture *icon);
void window_set_full_screen(Window *window, bool full);
/* A relative pointer is hidden and held, and reports only how it moves. */
void window_set_pointer(Window *window, bool visible, bool confined, bool relative);

/* A system dialog, which needs no open window. */
void window_show_error(const char *message);
