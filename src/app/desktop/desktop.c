#include "app/desktop/desktop.h"

#include "app/desktop/icon.h"
#include "app/options.h"
#include "system/clock.h"

#include <stdio.h>
#include <string.h>

enum { ICON_SIZE = 64 };
static const double notice_seconds = 2;
static const double notice_seconds_a_letter = 0.05;
static const double shortest_widget_frame = 1.0 / 60;
static const double idle_seconds = 0.25;
static const double stick_step_seconds = 0.008;

Desktop *desktop_open(const Catalog *catalog, int width, int height, Fault *fault) {
    Desktop *desktop = NEW(Desktop);
    desktop->catalog = catalog;
    desktop->window = window_open(width, height, fault);
    desktop->canvas = desktop->window ? canvas_open(window_gpu(desktop->window), fault) : NULL;
    if (!desktop->canvas) {
        desktop_close(desktop);
        return NULL;
    }
    desktop->font = font_open();
    desktop->ui = ui_open(desktop->font);
    desktop->settings = options_open_settings(false);
    Picture icon = icon_draw(ICON_SIZE);
    window_set_icon(desktop->window, &icon);
    picture_free(&icon);
    return desktop;
}

void desktop_close(Desktop *desktop) {
    if (!desktop)
        return;
    settings_close(desktop->settings);
    ui_close(desktop->ui);
    font_close(desktop->font);
    canvas_close(desktop->canvas);
    window_close(desktop->window);
    ARRAY_FREE(&desktop->pad.pending);
    free(desktop->dropped);
    free(desktop);
}

void desktop_set_title(Desktop *desktop, const char *subject) {
    char *title = subject ? memory_format("%s - oldhaunt", subject) : memory_text("oldhaunt");
    window_set_title(desktop->window, title);
    free(title);
}

static void follow_full_screen_setting(Desktop *desktop) {
    bool wanted = option_value(desktop->settings, OPTION_FULL_SCREEN);
    if (wanted != desktop->full_screen)
        window_set_full_screen(desktop->window, wanted);
    desktop->full_screen = wanted;
}

static bool serves_full_screen(Desktop *desktop, const Event *event) {
    if (event->type != EVENT_PRESS || event->key != KEY_ENTER || !(event->modifiers & MODIFIER_ALT))
        return false;
    if (!event->repeat)
        settings_set_option(desktop->settings, &common_options[OPTION_FULL_SCREEN], !desktop->full_screen);
    return true;
}

static void show_system_pointer(Desktop *desktop) {
    PointerMode mode = desktop->pad.is_in_hand ? POINTER_HIDDEN : desktop->pointer;
    window_set_pointer(desktop->window, mode == POINTER_SYSTEM, desktop->confines_pointer, mode == POINTER_LOOK);
}

bool desktop_poll(Desktop *desktop, Event *out) {
    while (!pad_next_event(&desktop->pad, out)) {
        if (!window_poll(desktop->window, out))
            return false;
        if (!serves_full_screen(desktop, out) && !pad_take_event(&desktop->pad, out))
            break;
    }
    return true;
}

void desktop_update(Desktop *desktop) {
    const WindowState *state = window_state(desktop->window);
    follow_full_screen_setting(desktop);
    show_system_pointer(desktop);
    pad_pass_time(&desktop->pad, clock_seconds(), state->width, state->height);
}

bool desktop_needs_frame(const Desktop *desktop) {
    bool notice_changes = *desktop->notice && (desktop->notice_until == 0 || clock_seconds() > desktop->notice_until);
    return window_state(desktop->window)->damaged || ui_is_busy(desktop->ui) || desktop->pad.has_changed ||
           notice_changes;
}

void desktop_wait(Desktop *desktop, double seconds) {
    window_wait(desktop->window, pad_is_busy(&desktop->pad) ? MIN(seconds, stick_step_seconds) : seconds);
}

void desktop_begin_frame(Desktop *desktop, Colour background) {
    const WindowState *state = window_state(desktop->window);
    canvas_begin_cleared(desktop->canvas, state->width, state->height, background);
    ui_begin(desktop->ui, desktop->canvas);
}

static void give_events_to_widgets(Desktop *desktop) {
    desktop->pad.use = (PadUse){PAD_IN_MENU, .wants_text = desktop->ui->wants_text};
    desktop->pointer = POINTER_SYSTEM;
    desktop->confines_pointer = false;
    desktop_update(desktop);
    for (Event event; desktop_poll(desktop, &event); ui_event(desktop->ui, &event)) {
        if (event.type == EVENT_DROP) {
            free(desktop->dropped);
            desktop->dropped = memory_text(event.text);
        }
    }
}

bool desktop_next_frame(Desktop *desktop) {
    for (give_events_to_widgets(desktop); !window_state(desktop->window)->closing; give_events_to_widgets(desktop)) {
        double too_early = desktop->frame_time + shortest_widget_frame - clock_seconds();
        bool is_needed = desktop_needs_frame(desktop);
        if (is_needed && (too_early <= 0 || desktop->ui->queue.count > 0)) {
            desktop->frame_time = clock_seconds();
            desktop_begin_frame(desktop, UI_BACKGROUND);
            return true;
        }
        desktop_wait(desktop, is_needed ? too_early : idle_seconds);
    }
    return false;
}

static void draw_notice(Desktop *desktop) {
    /* Its time counts from when it is first seen. */
    if (*desktop->notice && desktop->notice_until == 0)
        desktop->notice_until =
            clock_seconds() + notice_seconds + notice_seconds_a_letter * (double)strlen(desktop->notice);
    if (clock_seconds() > desktop->notice_until)
        *desktop->notice = '\0';
    if (*desktop->notice)
        ui_toast(desktop->ui, desktop->notice);
}

/* The arrow keys move the widgets' pointer, and the stick goes on from there. */
static void follow_widgets(Pad *pad, const Ui *ui) {
    if (pad->use.mode == PAD_IN_MENU && ui->x >= 0 && ui->queue.count == 0)
        pad_place_pointer(pad, (int)ui->x, (int)ui->y);
}

static void draw_pad(const Desktop *desktop) {
    const Pad *pad = &desktop->pad;
    Ui *ui = desktop->ui;
    if (pad->keyboard.is_open)
        pad_keyboard_draw(&pad->keyboard, ui);
    else if (pad->use.wants_text && !*desktop->notice)
        ui_toast(ui, "X: keyboard");
    if (pad->has_pointer && desktop->pointer == POINTER_SYSTEM && pad->use.mode != PAD_AS_IT_IS)
        ui_pointer(ui, (float)pad->x, (float)pad->y);
}

void desktop_end_frame(Desktop *desktop) {
    Ui *ui = desktop->ui;
    ui->wants_first_target |= ui->navigating && ui->x < 0 && desktop->pad.is_in_hand;
    ui_end(ui);
    draw_notice(desktop);
    if (desktop->pad.is_in_hand) {
        follow_widgets(&desktop->pad, ui);
        draw_pad(desktop);
    }
    desktop->pad.has_changed = false;
    canvas_flush(desktop->canvas);
    window_present(desktop->window);
}

void desktop_notify(Desktop *desktop, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(desktop->notice, sizeof desktop->notice, format, arguments);
    va_end(arguments);
    desktop->notice_until = 0;
}
