#include "app/desktop/pad_keyboard.h"

enum { ROWS = 4, COLUMNS = 10, KEY_WIDTH = 60, KEY_HEIGHT = 40, MARGIN = 12 };

static const char keys[2][ROWS][COLUMNS][2] = {
    {{"1", "2", "3", "4", "5", "6", "7", "8", "9", "0"},
     {"q", "w", "e", "r", "t", "y", "u", "i", "o", "p"},
     {"a", "s", "d", "f", "g", "h", "j", "k", "l", "'"},
     {"z", "x", "c", "v", "b", "n", "m", ",", ".", "-"}},
    {{"!", "?", "#", "&", "*", "+", "=", "/", "(", ")"},
     {"Q", "W", "E", "R", "T", "Y", "U", "I", "O", "P"},
     {"A", "S", "D", "F", "G", "H", "J", "K", "L", "\""},
     {"Z", "X", "C", "V", "B", "N", "M", ";", ":", "_"}},
};

const char *pad_keyboard_press(PadKeyboard *keyboard, Key button) {
    keyboard->row = (keyboard->row + ROWS + (button == KEY_PAD_DOWN) - (button == KEY_PAD_UP)) % ROWS;
    keyboard->column = (keyboard->column + COLUMNS + (button == KEY_PAD_RIGHT) - (button == KEY_PAD_LEFT)) % COLUMNS;
    keyboard->has_capitals ^= button == KEY_PAD_L1 || button == KEY_PAD_R1;
    keyboard->is_open = button != KEY_PAD_B && button != KEY_PAD_START && button != KEY_PAD_BACK;
    switch (button) {
    case KEY_PAD_A: return keys[keyboard->has_capitals][keyboard->row][keyboard->column];
    case KEY_PAD_X: return "\b";
    case KEY_PAD_Y: return " ";
    default: return NULL;
    }
}

void pad_keyboard_draw(const PadKeyboard *keyboard, Ui *ui) {
    float width = ui_px(ui, KEY_WIDTH);
    float height = ui_px(ui, KEY_HEIGHT);
    Rect window = rect_inset(canvas_bounds(ui->canvas), ui_px(ui, 2 * MARGIN));
    Rect area = rect_cut_bottom(&window, ROWS * height + ui_px(ui, UI_ROW));
    area = rect_centred(area, COLUMNS * width, area.h);
    ui_panel(ui, rect_inset(area, -ui_px(ui, MARGIN)));
    TextStyle style = {ui_px(ui, UI_TEXT_SIZE), UI_DIM, FACE_SANS, ALIGN_CENTRE};
    font_draw_in(ui->font, ui->canvas, &style, rect_cut_bottom(&area, ui_px(ui, UI_ROW)),
                 "A type     X rub out     Y space     L1 capitals     B done");
    style.size = ui_px(ui, 22);
    for (int row = 0; row < ROWS; row++)
        for (int column = 0; column < COLUMNS; column++) {
            bool is_chosen = row == keyboard->row && column == keyboard->column;
            Rect key = {area.x + (float)column * width, area.y + (float)row * height, width, height};
            canvas_rounded(ui->canvas, rect_inset(key, ui_px(ui, 2)), ui_px(ui, 6), is_chosen ? UI_ACCENT : UI_CONTROL);
            style.colour = is_chosen ? UI_BACKGROUND : UI_TEXT;
            font_draw_in(ui->font, ui->canvas, &style, key, keys[keyboard->has_capitals][row][column]);
        }
}
