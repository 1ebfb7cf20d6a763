#include "ui/ui.h"

#include "base/text.h"

#include <string.h>

enum { CORNER = 6, DIALOG_MARGIN = 20 };

TextStyle ui_style(const Ui *ui, Colour colour) {
    return (TextStyle){.size = ui_px(ui, UI_TEXT_SIZE), .colour = colour};
}

static void centred_label(Ui *ui, Rect rect, Colour colour, Face face, const char *text) {
    font_draw_in(ui->font, ui->canvas, &(TextStyle){ui_px(ui, UI_TEXT_SIZE), colour, face, ALIGN_CENTRE}, rect, text);
}

void ui_label(Ui *ui, Rect rect, Colour colour, const char *text) {
    TextStyle style = ui_style(ui, colour);
    font_draw_in(ui->font, ui->canvas, &style, rect, text);
}

void ui_heading(Ui *ui, Rect rect, const char *text) {
    font_draw_in(ui->font, ui->canvas, &(TextStyle){ui_px(ui, 23), UI_TEXT, FACE_BOLD}, rect, text);
}

void ui_paragraph(Ui *ui, Rect *area, Colour colour, const char *text) {
    TextStyle style = ui_style(ui, colour);
    rect_cut_top(area, font_draw_wrapped(ui->font, ui->canvas, &style, *area, text));
}

void ui_panel(Ui *ui, Rect rect) {
    canvas_rounded(ui->canvas, rect_inset(rect, -1), ui_px(ui, 2 * CORNER) + 1, UI_LINE);
    canvas_rounded(ui->canvas, rect, ui_px(ui, 2 * CORNER), UI_PANEL);
}

Rect ui_dialog(Ui *ui, int width, int height, const char *title) {
    Rect window = canvas_bounds(ui->canvas);
    canvas_fill(ui->canvas, window, 0x0A0810B0U);
    Rect area = rect_centred(rect_inset(window, ui_px(ui, UI_GAP)), ui_px(ui, (float)width), ui_px(ui, (float)height));
    ui_panel(ui, area);
    area = rect_inset(area, ui_px(ui, DIALOG_MARGIN));
    ui_heading(ui, rect_cut_top(&area, ui_px(ui, UI_BUTTON)), title);
    return area;
}

void ui_toast(Ui *ui, const char *text) {
    Rect room = rect_inset(canvas_bounds(ui->canvas), ui_px(ui, 40));
    TextStyle style = ui_style(ui, UI_TEXT);
    style.align = ALIGN_CENTRE;
    float margin = ui_px(ui, 12);
    Rect box = rect_centred(room, font_width(ui->font, &style, text), room.h);
    box = rect_cut_bottom(&box, font_draw_wrapped(ui->font, NULL, &style, box, text));
    ui_panel(ui, rect_inset(box, -margin));
    font_draw_wrapped(ui->font, ui->canvas, &style, box, text);
}

static void arrow(Ui *ui, float x, float y, float size, Colour colour) {
    const CanvasCorner corners[] = {{x, y, .colour = colour},
                                    {x + size * 0.72F, y + size * 0.72F, .colour = colour},
                                    {x + size * 0.28F, y + size * 0.7F, .colour = colour},
                                    {x, y + size, .colour = colour}};
    canvas_quad(ui->canvas, NULL, corners);
}

void ui_pointer(Ui *ui, float x, float y) {
    arrow(ui, x - ui_px(ui, 2), y - ui_px(ui, 4), ui_px(ui, 30), COLOUR_BLACK);
    arrow(ui, x, y, ui_px(ui, 22), COLOUR_WHITE);
}

bool ui_button(Ui *ui, Rect rect, const char *label, ButtonLook look) {
    static const struct {
        Colour idle, hovered, text;
    } looks[] = {
        [BUTTON_PLAIN] = {UI_CONTROL, UI_HOVER, UI_TEXT},
        [BUTTON_MAIN] = {UI_ACCENT, 0xFFCB85FFU, UI_BACKGROUND},
        [BUTTON_CHOSEN] = {UI_SELECTED, 0x76592FFFU, UI_TEXT},
        [BUTTON_DISABLED] = {0x25222FFFU, 0x25222FFFU, 0x625C72FFU},
    };
    canvas_rounded(ui->canvas, rect, ui_px(ui, CORNER), ui_hovers(ui, rect) ? looks[look].hovered : looks[look].idle);
    centred_label(ui, rect_inset(rect, ui_px(ui, 3)), looks[look].text, look == BUTTON_MAIN ? FACE_BOLD : FACE_SANS,
                  label);
    return look != BUTTON_DISABLED && ui_clicked(ui, rect);
}

static bool button_in_bar(Ui *ui, Rect *bar, Rect (*cut)(Rect *, float), const char *label, ButtonLook look) {
    TextStyle style = ui_style(ui, UI_TEXT);
    style.face = look == BUTTON_MAIN ? FACE_BOLD : FACE_SANS;
    Rect rect = cut(bar, font_width(ui->font, &style, label) + ui_px(ui, 3 * UI_GAP));
    cut(bar, ui_px(ui, UI_GAP));
    return ui_button(ui, rect, label, look);
}

bool ui_button_left(Ui *ui, Rect *bar, const char *label, ButtonLook look) {
    return button_in_bar(ui, bar, rect_cut_left, label, look);
}

bool ui_button_right(Ui *ui, Rect *bar, const char *label, ButtonLook look) {
    return button_in_bar(ui, bar, rect_cut_right, label, look);
}

bool ui_row(Ui *ui, Rect rect, bool selected) {
    if (selected || ui_hovers(ui, rect))
        canvas_rounded(ui->canvas, rect, ui_px(ui, CORNER - 2), selected ? UI_SELECTED : UI_CONTROL);
    return ui_clicked(ui, rect);
}

static int sideways_key(Ui *ui, Rect rect) {
    if (!ui->navigating || !ui_hovers(ui, rect))
        return 0;
    return ui_key(ui, KEY_LEFT) ? -1 : ui_key(ui, KEY_RIGHT);
}

int ui_stepper(Ui *ui, Rect rect, const char *text) {
    Rect middle = rect;
    canvas_rounded(ui->canvas, rect, ui_px(ui, CORNER), ui_hovers(ui, rect) ? UI_HOVER : UI_CONTROL);
    Rect back = rect_cut_left(&middle, rect.h);
    centred_label(ui, back, UI_ACCENT, FACE_SANS, "\xE2\x97\x82");
    centred_label(ui, rect_cut_right(&middle, rect.h), UI_ACCENT, FACE_SANS, "\xE2\x96\xB8");
    centred_label(ui, middle, UI_TEXT, FACE_SANS, text);
    if (ui_clicked(ui, rect))
        return ui_hovers(ui, back) ? -1 : 1;
    return sideways_key(ui, rect);
}

bool ui_slider(Ui *ui, Rect rect, float *value, float step) {
    float knob = ui_px(ui, 16);
    float before = *value;
    Rect track = rect_centred(rect, rect.w - knob, ui_px(ui, 6));
    ui_clicked(ui, rect);
    float wanted =
        ui_drags(ui, rect) ? (ui->x - track.x) / MAX(track.w, 1.0F) : *value + step * (float)sideways_key(ui, rect);
    *value = CLAMP(wanted, 0.0F, 1.0F);
    canvas_rounded(ui->canvas, track, track.h, UI_HOVER);
    track.w *= *value;
    canvas_rounded(ui->canvas, track, track.h, UI_ACCENT);
    Rect handle = {track.x + track.w - knob / 2, rect.y + (rect.h - knob) / 2, knob, knob};
    canvas_rounded(ui->canvas, handle, knob, ui_hovers(ui, rect) ? COLOUR_WHITE : UI_ACCENT);
    return *value != before;
}

static bool edit(Ui *ui, char *text, size_t capacity) {
    size_t length = strlen(text);
    if (length > 0 && ui_key(ui, KEY_BACKSPACE)) {
        text_copy(text, ui->modifiers & MODIFIER_CTRL ? 1 : length, text);
        return true;
    }
    if (!*ui->now.text)
        return false;
    text_copy(text + length, capacity - length, ui->now.text);
    *ui->now.text = '\0';
    return true;
}

bool ui_field(Ui *ui, Rect rect, char *text, size_t capacity, const char *hint, bool focused) {
    ui->wants_text |= focused;
    bool changed = focused && edit(ui, text, capacity);
    canvas_rounded(ui->canvas, rect, ui_px(ui, CORNER), focused ? UI_SELECTED : UI_LINE);
    canvas_rounded(ui->canvas, rect_inset(rect, 1), ui_px(ui, CORNER) - 1, UI_BACKGROUND);
    Rect inner = rect_centred(rect, rect.w - ui_px(ui, 2 * UI_GAP), ui_px(ui, UI_TEXT_SIZE));
    TextStyle style = ui_style(ui, UI_TEXT);
    const char *shown = text;
    while (*shown && font_width(ui->font, &style, shown) > inner.w)
        shown++;
    ui_label(ui, inner, *text ? UI_TEXT : UI_DIM, *text ? shown : hint);
    if (focused)
        canvas_fill(ui->canvas, (Rect){inner.x + font_width(ui->font, &style, shown), inner.y, ui_px(ui, 1), inner.h},
                    UI_ACCENT);
    return changed;
}
