/* A keyboard on the screen, for typing with a game pad. It starts zeroed. */
#pragma once
#include "ui/ui.h"

typedef struct {
    bool is_open, has_capitals;
    int row, column;
} PadKeyboard;

/* What that pad button types, which lasts for good: "\b" for a backspace, or NULL for nothing. */
const char *pad_keyboard_press(PadKeyboard *keyboard, Key button);
void pad_keyboard_draw(const PadKeyboard *keyboard, Ui *ui);
