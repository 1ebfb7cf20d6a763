#include "base/event.h"

#include "base/text.h"

/* clang-format off */
static const char *const key_names[KEY_COUNT] = {
    [KEY_SPACE] = "space",
    ['\''] = "'", [','] = ",", ['-'] = "-", ['.'] = ".", ['/'] = "/", [';'] = ";", ['='] = "=", ['`'] = "`",
    ['['] = "[", ['\\'] = "\\", [']'] = "]", ['+'] = "+", ['*'] = "*",
    ['0'] = "0", "1", "2", "3", "4", "5", "6", "7", "8", "9",
    ['a'] = "a", "b", "c", "d", "e", "f", "g", "h", "i", "j", "k", "l", "m",
            "n", "o", "p", "q", "r", "s", "t", "u", "v", "w", "x", "y", "z",
    [KEY_UP] = "up", "down", "left", "right", "enter", "escape", "tab", "backspace", "delete", "insert",
    [KEY_HOME] = "home", "end", "page-up", "page-down", "shift", "ctrl", "alt", "keypad-0",
    [KEY_F1] = "f1", "f2", "f3", "f4", "f5", "f6", "f7", "f8", "f9", "f10", "f11", "f12",
    [KEY_MOUSE_LEFT] = "mouse-left", "mouse-right", "mouse-middle",
    [KEY_PAD_A] = "pad-a", "pad-b", "pad-x", "pad-y", "pad-l1", "pad-r1", "pad-l2", "pad-r2", "pad-back", "pad-start",
    [KEY_PAD_UP] = "pad-up", "pad-down", "pad-left", "pad-right", "pad-l3", "pad-r3",
};
/* clang-format on */

static const struct {
    const char *name;
    Key key;
} other_spellings[] = {
    {"return", KEY_ENTER},       {"esc", KEY_ESCAPE},   {"pageup", KEY_PAGE_UP},
    {"pagedown", KEY_PAGE_DOWN}, {"control", KEY_CTRL},
};

const char *key_name(Key key) {
    return key < KEY_COUNT && key_names[key] ? key_names[key] : "";
}

Key key_from_name(const char *name) {
    for (size_t i = 0; i < COUNT_OF(other_spellings); i++)
        if (text_same(name, other_spellings[i].name))
            return other_spellings[i].key;
    int key = text_find(name, key_names, KEY_COUNT);
    return key < 0 ? KEY_NONE : (Key)key;
}
