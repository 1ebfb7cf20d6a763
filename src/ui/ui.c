/* Input, and moving between widgets. */
#include "ui/ui.h"

#include "base/text.h"
#include "system/clock.h"

#include <math.h>

static const double double_click_seconds = 0.4;

Ui *ui_open(Font *font) {
    Ui *ui = NEW(Ui);
    *ui = (Ui){.font = font, .scale = 1, .x = -1, .y = -1, .wants_frame = true};
    return ui;
}

void ui_close(Ui *ui) {
    if (!ui)
        return;
    ARRAY_FREE(&ui->queue);
    ARRAY_FREE(&ui->targets);
    free(ui);
}

void ui_event(Ui *ui, const Event *event) {
    UiQueued *queued = ARRAY_ADD(&ui->queue);
    queued->event = *event;
    text_copy(queued->text, sizeof queued->text, event->type == EVENT_TEXT ? event->text : "");
}

bool ui_is_busy(const Ui *ui) {
    return ui->wants_frame || ui->queue.count > 0;
}

static void press_left(Ui *ui) {
    double time = clock_seconds();
    bool same_place = hypotf(ui->x - ui->press_x, ui->y - ui->press_y) < ui_px(ui, 4);
    ui->now.pressed = true;
    ui->now.double_clicked = same_place && time - ui->last_press_time < double_click_seconds;
    ui->last_press_time = ui->now.double_clicked ? 0 : time;
    ui->press_x = ui->x;
    ui->press_y = ui->y;
}

/* Returns whether the frame is full. */
static bool take_button(Ui *ui, Key key, bool down) {
    switch (key) {
    case KEY_MOUSE_LEFT:
        if (down)
            press_left(ui);
        ui->now.released = !down && ui->down;
        ui->down = down;
        return true;
    case KEY_MOUSE_RIGHT: ui->right_down = down; return true;
    case KEY_MOUSE_MIDDLE: ui->middle_down = down; return true;
    default: ui->now.key = down ? key : KEY_NONE; return down;
    }
}

static bool take_event(Ui *ui, const UiQueued *queued) {
    const Event *event = &queued->event;
    ui->modifiers = event->modifiers;
    switch (event->type) {
    case EVENT_PRESS:
    case EVENT_RELEASE: return take_button(ui, event->key, event->type == EVENT_PRESS);
    case EVENT_TEXT: text_copy(ui->now.text, sizeof ui->now.text, queued->text); return true;
    case EVENT_WHEEL: ui->now.wheel += event->amount; return false;
    case EVENT_MOVE:
        ui->now.dx += (float)event->dx;
        ui->now.dy += (float)event->dy;
        ui->x = (float)event->x;
        ui->y = (float)event->y;
        return false;
    default: return false;
    }
}

/* A frame's movement is read with the buttons as they end up, so the end of a drag, or the start of one that `pressed`
 * does not tell of, must not share a frame with the movement before it. */
static bool waits_for_next_frame(const Ui *ui, const Event *event) {
    bool is_side_button = event->key == KEY_MOUSE_RIGHT || event->key == KEY_MOUSE_MIDDLE;
    bool ends_drag = event->type == EVENT_RELEASE && (is_side_button || event->key == KEY_MOUSE_LEFT);
    return (ui->now.dx != 0 || ui->now.dy != 0) && (ends_drag || (event->type == EVENT_PRESS && is_side_button));
}

void ui_begin(Ui *ui, Canvas *canvas) {
    Rect bounds = canvas_bounds(canvas);
    float fitting = MIN(bounds.w / 1280, bounds.h / 800);
    ui->canvas = canvas;
    ui->scale = MAX(0.75F, roundf(fitting * 4) / 4);
    ui->now = (UiFrame){0};
    ui->targets.count = 0;
    ui->navigating = ui->wants_text = false;
    /* What an event changes may have been drawn already, so one more frame follows each. */
    ui->wants_frame = ui->queue.count > 0;
    for (bool full = false; !full && ui->queue.count > 0 && !waits_for_next_frame(ui, &ui->queue.items[0].event);) {
        full = take_event(ui, &ui->queue.items[0]);
        ARRAY_REMOVE(&ui->queue, 0);
    }
}

/* How far the pointer is from a target that lies in that direction; sideways distance counts several times. */
static float distance_towards(const Ui *ui, Rect target, float dx, float dy) {
    float across = CLAMP(ui->x, target.x, target.x + target.w) - ui->x;
    float down = CLAMP(ui->y, target.y, target.y + target.h) - ui->y;
    float ahead = across * dx + down * dy;
    return ahead > 0 ? ahead + 3 * fabsf(across * dy + down * dx) : INFINITY;
}

static void point_at(Ui *ui, const Rect *target) {
    ui->x = target->x + target->w / 2;
    ui->y = target->y + target->h * 0.75F; /* below the label */
    ui->wants_frame = true;
}

static void navigate(Ui *ui, float dx, float dy) {
    const Rect *best = NULL;
    float nearest = INFINITY;
    bool on_target = false;
    ARRAY_EACH (const Rect, target, &ui->targets) {
        float distance = distance_towards(ui, *target, dx, dy);
        on_target |= ui_hovers(ui, *target);
        if (distance < nearest) {
            nearest = distance;
            best = target;
        }
    }
    if (!on_target)
        ui->wants_first_target = true;
    else if (best)
        point_at(ui, best);
}

void ui_end(Ui *ui) {
    Key key = ui->now.key;
    if (ui->navigating && key >= KEY_UP && key <= KEY_RIGHT)
        navigate(ui, (float)((key == KEY_RIGHT) - (key == KEY_LEFT)), (float)((key == KEY_DOWN) - (key == KEY_UP)));
    if (ui->wants_first_target && ui->targets.count > 0)
        point_at(ui, ui->targets.items);
    ui->wants_first_target = false;
    canvas_flush(ui->canvas);
}

float ui_px(const Ui *ui, float points) {
    return roundf(points * ui->scale);
}

bool ui_hovers(const Ui *ui, Rect rect) {
    return !ui->covered && rect_contains(rect, ui->x, ui->y);
}

bool ui_drags(const Ui *ui, Rect rect) {
    return !ui->covered && ui->down && rect_contains(rect, ui->press_x, ui->press_y);
}

bool ui_clicked(Ui *ui, Rect rect) {
    if (!ui->covered)
        ARRAY_PUSH(&ui->targets, rect);
    if (!ui_hovers(ui, rect))
        return false;
    if (!ui->now.released || !rect_contains(rect, ui->press_x, ui->press_y))
        return ui->navigating && ui_key(ui, KEY_ENTER);
    ui->now.released = false;
    return true;
}

bool ui_key(Ui *ui, Key key) {
    if (ui->now.key != key)
        return false;
    ui->now.key = KEY_NONE;
    return true;
}
