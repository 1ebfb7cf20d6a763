/* SDL's events as ours. */
#include "media/sdl/sdl_window.h"

#include "base/memory.h"
#include "system/file.h"

#include <math.h>

enum { STICK_DEAD_ZONE = 7000, TRIGGER_PULLED = 12000 };

static const struct {
    SDL_Keycode code;
    Key key;
    unsigned modifier;
} special_keys[] = {
    {SDLK_UP, KEY_UP},
    {SDLK_DOWN, KEY_DOWN},
    {SDLK_LEFT, KEY_LEFT},
    {SDLK_RIGHT, KEY_RIGHT},
    {SDLK_RETURN, KEY_ENTER},
    {SDLK_KP_ENTER, KEY_ENTER},
    {SDLK_ESCAPE, KEY_ESCAPE},
    {SDLK_TAB, KEY_TAB},
    {SDLK_BACKSPACE, KEY_BACKSPACE},
    {SDLK_DELETE, KEY_DELETE},
    {SDLK_INSERT, KEY_INSERT},
    {SDLK_HOME, KEY_HOME},
    {SDLK_END, KEY_END},
    {SDLK_PAGEUP, KEY_PAGE_UP},
    {SDLK_PAGEDOWN, KEY_PAGE_DOWN},
    {SDLK_KP_0, KEY_KEYPAD_0},
    {SDLK_KP_PLUS, '+'},
    {SDLK_KP_MINUS, '-'},
    {SDLK_LSHIFT, KEY_SHIFT, MODIFIER_SHIFT},
    {SDLK_RSHIFT, KEY_SHIFT, MODIFIER_SHIFT},
    {SDLK_LCTRL, KEY_CTRL, MODIFIER_CTRL},
    {SDLK_RCTRL, KEY_CTRL, MODIFIER_CTRL},
    {SDLK_LALT, KEY_ALT, MODIFIER_ALT},
    {SDLK_RALT, KEY_ALT, MODIFIER_ALT},
};

static const Key pad_buttons[SDL_CONTROLLER_BUTTON_MAX] = {
    [SDL_CONTROLLER_BUTTON_A] = KEY_PAD_A,
    [SDL_CONTROLLER_BUTTON_B] = KEY_PAD_B,
    [SDL_CONTROLLER_BUTTON_X] = KEY_PAD_X,
    [SDL_CONTROLLER_BUTTON_Y] = KEY_PAD_Y,
    [SDL_CONTROLLER_BUTTON_BACK] = KEY_PAD_BACK,
    [SDL_CONTROLLER_BUTTON_START] = KEY_PAD_START,
    [SDL_CONTROLLER_BUTTON_LEFTSTICK] = KEY_PAD_L3,
    [SDL_CONTROLLER_BUTTON_RIGHTSTICK] = KEY_PAD_R3,
    [SDL_CONTROLLER_BUTTON_LEFTSHOULDER] = KEY_PAD_L1,
    [SDL_CONTROLLER_BUTTON_RIGHTSHOULDER] = KEY_PAD_R1,
    [SDL_CONTROLLER_BUTTON_DPAD_UP] = KEY_PAD_UP,
    [SDL_CONTROLLER_BUTTON_DPAD_DOWN] = KEY_PAD_DOWN,
    [SDL_CONTROLLER_BUTTON_DPAD_LEFT] = KEY_PAD_LEFT,
    [SDL_CONTROLLER_BUTTON_DPAD_RIGHT] = KEY_PAD_RIGHT,
};

static bool button(Key key, bool down, Event *out) {
    out->type = down ? EVENT_PRESS : EVENT_RELEASE;
    out->key = key;
    return key != KEY_NONE;
}

/* Digits, and the letters of a keyboard that is not Latin, go by where they lie. */
static Key ordinary_key(const SDL_Keysym *symbol) {
    if (symbol->sym >= SDLK_F1 && symbol->sym <= SDLK_F12)
        return (Key)(KEY_F1 + (symbol->sym - SDLK_F1));
    if (symbol->scancode >= SDL_SCANCODE_1 && symbol->scancode <= SDL_SCANCODE_0)
        return (Key)('0' + (symbol->scancode - SDL_SCANCODE_1 + 1) % 10);
    if (symbol->sym >= ' ' && symbol->sym < 127 && *key_name((Key)symbol->sym))
        return (Key)symbol->sym;
    if (symbol->scancode >= SDL_SCANCODE_A && symbol->scancode <= SDL_SCANCODE_Z)
        return (Key)('a' + (symbol->scancode - SDL_SCANCODE_A));
    return KEY_NONE;
}

static bool keyboard(Window *window, const SDL_KeyboardEvent *event, Event *out) {
    bool down = event->type == SDL_KEYDOWN;
    out->repeat = event->repeat;
    for (size_t i = 0; i < COUNT_OF(special_keys); i++) {
        if (special_keys[i].code != event->keysym.sym)
            continue;
        window->modifiers =
            down ? window->modifiers | special_keys[i].modifier : window->modifiers & ~special_keys[i].modifier;
        return button(special_keys[i].key, down, out);
    }
    return button(ordinary_key(&event->keysym), down, out);
}

static Key mouse_button(uint8_t number) {
    static const Key keys[] = {[SDL_BUTTON_LEFT] = KEY_MOUSE_LEFT,
                               [SDL_BUTTON_MIDDLE] = KEY_MOUSE_MIDDLE,
                               [SDL_BUTTON_RIGHT] = KEY_MOUSE_RIGHT};
    return number < COUNT_OF(keys) ? keys[number] : KEY_NONE;
}

static int to_pixels(const Window *window, int points) {
    return (int)lroundf((float)points * window->density);
}

static bool motion(Window *window, const SDL_MouseMotionEvent *event, Event *out) {
    window->pointer_x = to_pixels(window, event->x);
    window->pointer_y = to_pixels(window, event->y);
    *out = (Event){.type = EVENT_MOVE, .dx = to_pixels(window, event->xrel), .dy = to_pixels(window, event->yrel)};
    return true;
}

static bool trigger(Window *window, int side, int value, Event *out) {
    bool pulled = value > TRIGGER_PULLED;
    bool changed = pulled != window->triggers[side];
    window->triggers[side] = pulled;
    return changed && button(side ? KEY_PAD_R2 : KEY_PAD_L2, pulled, out);
}

static bool axis(Window *window, const SDL_ControllerAxisEvent *event, Event *out) {
    if (event->axis >= SDL_CONTROLLER_AXIS_TRIGGERLEFT)
        return trigger(window, event->axis == SDL_CONTROLLER_AXIS_TRIGGERRIGHT, event->value, out);
    int *stick = window->sticks[event->axis / 2];
    int lean = MAX(abs(event->value) - STICK_DEAD_ZONE, 0) * 100 / (SDL_JOYSTICK_AXIS_MAX - STICK_DEAD_ZONE);
    int before = stick[event->axis % 2];
    stick[event->axis % 2] = event->value < 0 ? -lean : lean;
    *out = (Event){.type = EVENT_STICK, .amount = event->axis / 2, .dx = stick[0], .dy = stick[1]};
    return stick[event->axis % 2] != before;
}

static bool text(Window *window, EventType type, const char *value, Event *out) {
    free(window->text);
    window->text = memory_text(value);
    *out = (Event){.type = type, .text = window->text};
    return true;
}

static bool drop(Window *window, char *path, Event *out) {
    path_from_system(path);
    text(window, EVENT_DROP, path, out);
    SDL_free(path);
    return true;
}

static bool note_change(Window *window, uint8_t change, Event *out) {
    if (change == SDL_WINDOWEVENT_LEAVE) {
        window->pointer_x = window->pointer_y = -1;
        out->type = EVENT_MOVE;
        return true;
    }
    if (change == SDL_WINDOWEVENT_FOCUS_GAINED || change == SDL_WINDOWEVENT_FOCUS_LOST)
        window->state.focused = change == SDL_WINDOWEVENT_FOCUS_GAINED;
    window->state.minimised = SDL_GetWindowFlags(window->handle) & SDL_WINDOW_MINIMIZED;
    window_measure(window);
    return false;
}

static bool translate(Window *window, const SDL_Event *event, Event *out) {
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP: return keyboard(window, &event->key, out);
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP: return button(mouse_button(event->button.button), event->button.state, out);
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        return event->cbutton.button < COUNT_OF(pad_buttons) &&
               button(pad_buttons[event->cbutton.button], event->cbutton.state, out);
    case SDL_MOUSEMOTION: return motion(window, &event->motion, out);
    case SDL_MOUSEWHEEL: *out = (Event){.type = EVENT_WHEEL, .amount = event->wheel.y}; return out->amount != 0;
    case SDL_CONTROLLERAXISMOTION: return axis(window, &event->caxis, out);
    case SDL_TEXTINPUT: return text(window, EVENT_TEXT, event->text.text, out);
    case SDL_DROPFILE: return drop(window, event->drop.file, out);
    case SDL_CONTROLLERDEVICEADDED: SDL_GameControllerOpen(event->cdevice.which); return false;
    case SDL_WINDOWEVENT: return note_change(window, event->window.event, out);
    case SDL_QUIT: window->state.closing = true; return false;
    default: return false;
    }
}

bool window_poll(Window *window, Event *out) {
    for (SDL_Event event; SDL_PollEvent(&event);) {
        *out = (Event){0};
        if (!translate(window, &event, out))
            continue;
        out->x = window->pointer_x;
        out->y = window->pointer_y;
        out->modifiers = window->modifiers;
        return true;
    }
    return false;
}

/* With pads enabled SDL's own wait wakes every millisecond, so this sleeps in longer slices. */
void window_wait(Window *window, double seconds) {
    (void)window;
    const double slice_ms = 8;
    double left = seconds * 1000;
    while (left > 0 && !SDL_PollEvent(NULL)) {
        SDL_Delay((uint32_t)ceil(MIN(left, slice_ms)));
        left -= slice_ms;
    }
}
