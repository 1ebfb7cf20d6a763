/* The window with what every screen in it needs. The launcher, the browser and a game take turns at one Desktop. */
#pragma once
#include "app/desktop/pad.h"
#include "asset/node.h"
#include "engine/settings.h"
#include "media/window.h"
#include "ui/ui.h"

typedef struct {
    const Catalog *catalog;
    Window *window;
    Canvas *canvas;
    Font *font;
    Ui *ui;
    Settings *settings;
    Pad pad;
    PointerMode pointer;
    bool confines_pointer;
    bool full_screen;
    char *dropped; /* the path of a file dropped on a screen of widgets, for it to take and free */
    double frame_time;
    char notice[512];
    double notice_until;
} Desktop;

/* A width of 0 leaves the size to the screen. */
Desktop *desktop_open(const Catalog *catalog, int width, int height, Fault *fault);
void desktop_close(Desktop *desktop);
/* "SUBJECT - oldhaunt"; with NULL the name alone. */
void desktop_set_title(Desktop *desktop, const char *subject);

/* Follows the clock, the settings and the pointer's mode. Call it before each round of desktop_poll. */
void desktop_update(Desktop *desktop);
/* The next event, with Alt+Enter served and the pad translated as desktop->pad.use says. */
bool desktop_poll(Desktop *desktop, Event *out);
/* Whether the window, the widgets or a notice call for a frame. */
bool desktop_needs_frame(const Desktop *desktop);
/* Sleeps until an event comes, for that long at most. */
void desktop_wait(Desktop *desktop, double seconds);
/* A frame starts cleared to that colour, with canvas and widgets begun. */
void desktop_begin_frame(Desktop *desktop, Colour background);
/* For a screen of widgets alone: sleeps until there is something to show, then begins a frame. False once the window is
 * closing. */
bool desktop_next_frame(Desktop *desktop);
void desktop_end_frame(Desktop *desktop);
/* Shows a line over whatever is on the screen, for a few seconds. */
void desktop_notify(Desktop *desktop, const char *format, ...) PRINTF_LIKE(2, 3);
