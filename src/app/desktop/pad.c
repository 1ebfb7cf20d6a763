#include "app/desktop/pad.h"

#include <math.h>

enum { LEFT_STICK, RIGHT_STICK, ARROW_LEAN = 40 };
/* At full lean. */
static const float screens_a_second = 1.1F;
static const float notches_a_second = 12;
static const double longest_step = 0.1;

static const struct {
    Key button, in_menu, in_game;
} buttons[] = {
    {KEY_PAD_A, KEY_MOUSE_LEFT, KEY_MOUSE_LEFT},
    {KEY_PAD_B, KEY_ESCAPE, KEY_MOUSE_RIGHT},
    {KEY_PAD_X, KEY_ENTER, KEY_SPACE},
    {KEY_PAD_Y, KEY_BACKSPACE, KEY_ENTER},
    {KEY_PAD_BACK, KEY_ESCAPE, KEY_ESCAPE},
    {KEY_PAD_START, KEY_F1, KEY_F1},
    {KEY_PAD_L1, KEY_PAGE_UP, KEY_NONE},
    {KEY_PAD_R1, KEY_PAGE_DOWN, KEY_NONE},
    {KEY_PAD_UP, KEY_UP, KEY_UP},
    {KEY_PAD_DOWN, KEY_DOWN, KEY_DOWN},
    {KEY_PAD_LEFT, KEY_LEFT, KEY_LEFT},
    {KEY_PAD_RIGHT, KEY_RIGHT, KEY_RIGHT},
};

static Event *emit(Pad *pad, EventType type, Key key) {
    Event *event = ARRAY_ADD(&pad->pending);
    *event = (Event){.type = type, .key = key, .x = (int)pad->x, .y = (int)pad->y, .from_pad = true};
    return event;
}

static Key key_for(const Pad *pad, Key button) {
    for (const Control *control = pad->controls; pad->mode == PAD_IN_GAME && control && control->label; control++)
        if (control->pad == button)
            return control->key;
    for (size_t i = 0; i < COUNT_OF(buttons); i++)
        if (buttons[i].button == button)
            return pad->mode == PAD_IN_MENU ? buttons[i].in_menu : buttons[i].in_game;
    return KEY_NONE;
}

static void lean_as_arrows(Pad *pad, int before, int after, Key low, Key high) {
    if ((before < -ARROW_LEAN) != (after < -ARROW_LEAN))
        emit(pad, after < -ARROW_LEAN ? EVENT_PRESS : EVENT_RELEASE, low);
    if ((before > ARROW_LEAN) != (after > ARROW_LEAN))
        emit(pad, after > ARROW_LEAN ? EVENT_PRESS : EVENT_RELEASE, high);
}

static void take_stick(Pad *pad, const Event *event) {
    int *stick = pad->sticks[event->amount];
    if (event->amount == RIGHT_STICK && pad->mode == PAD_IN_GAME) {
        lean_as_arrows(pad, stick[0], event->dx, KEY_LEFT, KEY_RIGHT);
        lean_as_arrows(pad, stick[1], event->dy, KEY_UP, KEY_DOWN);
    }
    stick[0] = event->dx;
    stick[1] = event->dy;
}

bool pad_take_event(Pad *pad, const Event *event) {
    bool is_button = (event->type == EVENT_PRESS || event->type == EVENT_RELEASE) && event->key >= KEY_PAD_A;
    if (event->type == EVENT_MOVE && hypotf((float)event->x - pad->x, (float)event->y - pad->y) >= 2) {
        pad->x = (float)event->x;
        pad->y = (float)event->y;
    }
    if (event->type == EVENT_STICK)
        take_stick(pad, event);
    if (pad->mode == PAD_AS_IT_IS && event->key != KEY_PAD_START)
        return false;
    if (is_button && key_for(pad, event->key) != KEY_NONE)
        emit(pad, event->type, key_for(pad, event->key));
    return is_button || event->type == EVENT_STICK;
}

bool pad_next_event(Pad *pad, Event *out) {
    if (pad->pending.count == 0)
        return false;
    *out = pad->pending.items[0];
    ARRAY_REMOVE(&pad->pending, 0);
    return true;
}

bool pad_is_moving(const Pad *pad) {
    bool leans = pad->sticks[LEFT_STICK][0] || pad->sticks[LEFT_STICK][1] || pad->sticks[RIGHT_STICK][1];
    return pad->pending.count > 0 || (leans && pad->mode != PAD_AS_IT_IS);
}

/* Squared, so that a light touch is precise. */
static float strength(int lean) {
    return (float)(lean * abs(lean)) / 10000;
}

static void scroll(Pad *pad, float seconds) {
    pad->scrolled -= strength(pad->sticks[RIGHT_STICK][1]) * notches_a_second * seconds;
    int notches = (int)pad->scrolled;
    if (notches)
        emit(pad, EVENT_WHEEL, KEY_NONE)->amount = notches;
    pad->scrolled -= (float)notches;
}

void pad_move_pointer(Pad *pad, Window *window, double now) {
    float seconds = (float)MIN(now - pad->moved_at, longest_step);
    pad->moved_at = now;
    if (pad->mode == PAD_IN_MENU)
        scroll(pad, seconds);
    const int *stick = pad->sticks[LEFT_STICK];
    if (pad->mode == PAD_AS_IT_IS || (!stick[0] && !stick[1]))
        return;
    const WindowState *state = window_state(window);
    float reach = (float)state->height * screens_a_second * seconds;
    float dx = strength(stick[0]) * reach;
    float dy = strength(stick[1]) * reach;
    pad->x = CLAMP(pad->x + dx, 0.0F, (float)(state->width - 1));
    pad->y = CLAMP(pad->y + dy, 0.0F, (float)(state->height - 1));
    Event *move = emit(pad, EVENT_MOVE, KEY_NONE);
    move->dx = (int)lroundf(dx);
    move->dy = (int)lroundf(dy);
    window_move_pointer(window, move->x, move->y);
}
