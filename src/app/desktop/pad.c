#include "app/desktop/pad.h"

enum { LEFT_STICK, RIGHT_STICK, ARROW_LEAN = 40 };
/* At full lean. */
static const float screens_a_second = 1.1F;
static const float notches_a_second = 12;
static const double longest_step = 0.1;
static const double repeat_delay = 0.45;
static const double repeat_period = 0.09;

static const struct {
    Key button;
    const char *label;
    Key in_menu, in_game;
} buttons[] = {
    {KEY_PAD_A, "A", KEY_MOUSE_LEFT, KEY_MOUSE_LEFT},
    {KEY_PAD_B, "B", KEY_ESCAPE, KEY_MOUSE_RIGHT},
    {KEY_PAD_X, "X", KEY_ENTER, KEY_SPACE},
    {KEY_PAD_Y, "Y", KEY_BACKSPACE, KEY_ENTER},
    {KEY_PAD_BACK, "Back", KEY_ESCAPE, KEY_ESCAPE},
    {KEY_PAD_START, "Start", KEY_F1, KEY_F1},
    {KEY_PAD_L1, "L1", KEY_PAGE_UP},
    {KEY_PAD_R1, "R1", KEY_PAGE_DOWN},
    {KEY_PAD_L2, "L2"},
    {KEY_PAD_R2, "R2", KEY_TAB},
    {KEY_PAD_L3, "L3", KEY_NONE, KEY_SHIFT},
    {KEY_PAD_R3, "R3"},
    {KEY_PAD_UP, "\u2191", KEY_UP, KEY_UP},
    {KEY_PAD_DOWN, "\u2193", KEY_DOWN, KEY_DOWN},
    {KEY_PAD_LEFT, "\u2190", KEY_LEFT, KEY_LEFT},
    {KEY_PAD_RIGHT, "\u2192", KEY_RIGHT, KEY_RIGHT},
};

static Key key_for(const PadUse *use, Key button) {
    for (const Control *control = use->controls; use->mode == PAD_IN_GAME && control && control->label; control++)
        if (control->pad == button)
            return control->key;
    if (use->mode == PAD_AS_IT_IS && button != KEY_PAD_START)
        return button;
    for (size_t i = 0; i < COUNT_OF(buttons); i++)
        if (buttons[i].button == button)
            return use->mode == PAD_IN_MENU ? buttons[i].in_menu : buttons[i].in_game;
    return KEY_NONE;
}

const char *pad_button_label(const Control *controls, Key key) {
    for (size_t i = 0; i < COUNT_OF(buttons); i++)
        if (key_for(&(PadUse){PAD_IN_GAME, controls}, buttons[i].button) == key)
            return buttons[i].label;
    return "";
}

static Event *emit(Pad *pad, EventType type, Key key) {
    Event *event = ARRAY_ADD(&pad->pending);
    *event = (Event){.type = type, .key = key, .x = pad->x, .y = pad->y, .from_pad = true};
    return event;
}

static void type(Pad *pad, Key button) {
    const char *text = pad_keyboard_press(&pad->keyboard, button);
    pad->has_changed = true;
    if (text && *text == '\b') {
        emit(pad, EVENT_PRESS, KEY_BACKSPACE);
        emit(pad, EVENT_RELEASE, KEY_BACKSPACE);
    } else if (text) {
        emit(pad, EVENT_TEXT, KEY_NONE)->text = text;
    }
}

static void press(Pad *pad, Key button) {
    bool is_arrow = button >= KEY_PAD_UP && button <= KEY_PAD_RIGHT;
    pad->repeating = is_arrow && (pad->keyboard.is_open || pad->use.mode == PAD_IN_MENU) ? button : KEY_NONE;
    pad->repeats_at = pad->now + repeat_delay;
    if (pad->keyboard.is_open) {
        type(pad, button);
    } else if (button == KEY_PAD_X && pad->use.wants_text) {
        pad->keyboard.is_open = pad->has_changed = true;
    } else {
        pad->pressed_as[button] = key_for(&pad->use, button);
        if (pad->pressed_as[button] != KEY_NONE)
            emit(pad, EVENT_PRESS, pad->pressed_as[button]);
    }
}

static void release(Pad *pad, Key button) {
    if (pad->pressed_as[button] != KEY_NONE)
        emit(pad, EVENT_RELEASE, pad->pressed_as[button]);
    pad->pressed_as[button] = KEY_NONE;
    if (pad->repeating == button)
        pad->repeating = KEY_NONE;
}

static void lean_as_button(Pad *pad, int before, int after, Key button) {
    if ((before > ARROW_LEAN) != (after > ARROW_LEAN))
        (after > ARROW_LEAN ? press : release)(pad, button);
}

static void take_stick(Pad *pad, const Event *event) {
    int *stick = pad->sticks[event->amount];
    if (pad->keyboard.is_open || (event->amount == RIGHT_STICK && pad->use.mode == PAD_IN_GAME)) {
        lean_as_button(pad, -stick[0], -event->dx, KEY_PAD_LEFT);
        lean_as_button(pad, stick[0], event->dx, KEY_PAD_RIGHT);
        lean_as_button(pad, -stick[1], -event->dy, KEY_PAD_UP);
        lean_as_button(pad, stick[1], event->dy, KEY_PAD_DOWN);
    } else if (pad->use.mode == PAD_AS_IT_IS) {
        ARRAY_PUSH(&pad->pending, *event);
    }
    stick[0] = event->dx;
    stick[1] = event->dy;
}

void pad_place_pointer(Pad *pad, int x, int y) {
    pad->x = x;
    pad->y = y;
    pad->has_pointer = true;
}

bool pad_take_event(Pad *pad, const Event *event) {
    bool is_button = (event->type == EVENT_PRESS || event->type == EVENT_RELEASE) && event->key >= KEY_PAD_A;
    bool is_pad = is_button || event->type == EVENT_STICK;
    bool is_mouse_move = event->type == EVENT_MOVE && event->x >= 0;
    if (is_mouse_move)
        pad_place_pointer(pad, event->x, event->y);
    if (is_pad || is_mouse_move || event->type == EVENT_PRESS) {
        pad->has_changed |= pad->is_in_hand != is_pad;
        pad->is_in_hand = is_pad;
    }
    if (event->type == EVENT_STICK)
        take_stick(pad, event);
    else if (is_button)
        (event->type == EVENT_PRESS ? press : release)(pad, event->key);
    return is_pad;
}

bool pad_next_event(Pad *pad, Event *out) {
    if (pad->pending.count == 0)
        return false;
    *out = pad->pending.items[0];
    ARRAY_REMOVE(&pad->pending, 0);
    return true;
}

static bool points(const Pad *pad) {
    const int *stick = pad->sticks[LEFT_STICK];
    return (stick[0] || stick[1]) && pad->use.mode != PAD_AS_IT_IS && !pad->keyboard.is_open;
}

static bool scrolls(const Pad *pad) {
    return pad->sticks[RIGHT_STICK][1] && pad->use.mode == PAD_IN_MENU && !pad->keyboard.is_open;
}

bool pad_is_busy(const Pad *pad) {
    return points(pad) || scrolls(pad) || pad->repeating != KEY_NONE;
}

/* The whole steps that a lean makes, with the part left over kept. It is squared, so that a light touch is precise. */
static int travel(int lean, float reach, float *left_over) {
    *left_over += (float)(lean * abs(lean)) / 10000 * reach;
    int steps = (int)*left_over;
    *left_over -= (float)steps;
    return steps;
}

static void move_pointer(Pad *pad, float seconds, int width, int height) {
    float reach = (float)height * screens_a_second * seconds;
    int dx = travel(pad->sticks[LEFT_STICK][0], reach, &pad->unmoved[0]);
    int dy = travel(pad->sticks[LEFT_STICK][1], reach, &pad->unmoved[1]);
    if (!dx && !dy)
        return;
    if (!pad->use.looks) {
        pad->x = CLAMP(pad->x + dx, 0, width - 1);
        pad->y = CLAMP(pad->y + dy, 0, height - 1);
    }
    pad->has_pointer = true;
    Event *move = emit(pad, EVENT_MOVE, KEY_NONE);
    move->dx = dx;
    move->dy = dy;
}

static void repeat(Pad *pad) {
    pad->repeats_at = pad->now + repeat_period;
    if (pad->keyboard.is_open)
        type(pad, pad->repeating);
    else if (pad->pressed_as[pad->repeating] != KEY_NONE)
        emit(pad, EVENT_PRESS, pad->pressed_as[pad->repeating])->repeat = true;
}

void pad_pass_time(Pad *pad, double now, int width, int height) {
    float seconds = (float)MIN(now - pad->now, longest_step);
    pad->now = now;
    pad->keyboard.is_open &= pad->use.wants_text && pad->is_in_hand;
    if (!pad->has_pointer) {
        pad->x = width / 2;
        pad->y = height / 2;
    }
    if (points(pad))
        move_pointer(pad, seconds, width, height);
    int notches = scrolls(pad) ? travel(pad->sticks[RIGHT_STICK][1], notches_a_second * seconds, &pad->unscrolled) : 0;
    if (notches)
        emit(pad, EVENT_WHEEL, KEY_NONE)->amount = -notches;
    if (pad->repeating != KEY_NONE && now >= pad->repeats_at)
        repeat(pad);
}
