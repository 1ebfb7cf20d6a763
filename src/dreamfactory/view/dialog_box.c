/* The look of a dialog. */
#include "dreamfactory/view/painting.h"
#include "system/clock.h"
#include "ui/ui.h"

#include <string.h>

enum { BASELINE = 13, TEXT_INSET = 6, SHADE = 130, DATE_WIDTH = 112, BAR_WIDTH = 3 };

typedef struct {
    const DfGame *game;
    Picture *picture;
    Colour colour; /* of the text being written */
} Painter;

static DfRect on_picture(const Painter *painter, DfRect rect) {
    return df_rect_overlap(rect, (DfRect){0, 0, painter->picture->width, painter->picture->height});
}

static void fill(const Painter *painter, DfRect rect, Colour colour) {
    rect = on_picture(painter, rect);
    for (int y = rect.top; y < rect.bottom; y++)
        for (int x = rect.left; x < rect.right; x++)
            df_paint_pixel(painter->picture, x, y, colour >> 8, (int)(colour & UINT8_MAX));
}

static void panel(const Painter *painter, DfRect rect, Colour edge, Colour inside) {
    fill(painter, rect, edge);
    fill(painter, (DfRect){rect.left + 1, rect.top + 1, rect.right - 1, rect.bottom - 1}, inside);
}

static void plot(void *target, int x, int y, uint8_t opacity) {
    const Painter *painter = target;
    df_paint_pixel(painter->picture, x, y, painter->colour >> 8, opacity);
}

static int width_of(const Painter *painter, const char *text) {
    return df_text_width(painter->game->typeface, text, DF_DIALOG_TEXT_SIZE);
}

/* One line from x, centred from top to bottom in the box and clipped to it. */
static void write_part(Painter *painter, DfRect box, int x, const char *text, size_t length, Colour colour) {
    DfPoint pen = {x, box.top + (df_rect_height(box) - DF_DIALOG_LINE) / 2 + BASELINE};
    painter->colour = colour;
    df_text_draw(painter->game->typeface, text, length, DF_DIALOG_TEXT_SIZE, pen,
                 &(DfInkwell){plot, painter, on_picture(painter, box)});
}

static void write_line(Painter *painter, DfRect box, int x, const char *text, Colour colour) {
    write_part(painter, box, x, text, strlen(text), colour);
}

static DfRect line_of(DfRect area, int index) {
    return df_rect_at((DfPoint){area.left, area.top + index * DF_DIALOG_LINE}, df_rect_width(area), DF_DIALOG_LINE);
}

static void paint_prompt(Painter *painter, DfRect area, const char *text) {
    for (int line = 0; line < df_rect_height(area) / DF_DIALOG_LINE; line++) {
        size_t length = df_text_first_line(painter->game->typeface, text, DF_DIALOG_TEXT_SIZE, df_rect_width(area));
        write_part(painter, line_of(area, line), area.left, text, length, UI_TEXT);
        text += length;
    }
}

static void paint_entry(Painter *painter, DfRect field, const DfDialog *dialog) {
    int width = width_of(painter, dialog->entry);
    int end = MIN(field.left + TEXT_INSET + width, field.right - TEXT_INSET);
    panel(painter, field, UI_ACCENT, UI_BACKGROUND);
    if (dialog->entry_is_offer)
        fill(painter, (DfRect){MAX(end - width, field.left + 1), field.top + 4, end, field.bottom - 4}, UI_SELECTED);
    write_line(painter, field, end - width, dialog->entry, UI_TEXT);
    fill(painter, (DfRect){end, field.top + 4, end + 1, field.bottom - 4}, UI_TEXT);
}

static void paint_save(Painter *painter, DfRect line, const DfSaveRow *row) {
    char date[DF_LONG_NAME_SIZE] = "";
    if (row->modified > 0)
        clock_format(date, sizeof date, "%Y-%m-%d %H:%M", row->modified);
    write_line(painter, line, line.right - DATE_WIDTH, date, UI_DIM);
    line.right -= DATE_WIDTH + TEXT_INSET;
    write_line(painter, line, line.left + TEXT_INSET, row->label, UI_TEXT);
}

static void paint_saves(Painter *painter, DfRect list, const DfDialog *dialog) {
    int count = (int)dialog->saves.rows.count;
    fill(painter, list, UI_BACKGROUND);
    if (count == 0) {
        write_line(painter, line_of(list, 1), list.left + TEXT_INSET, "No saved games were found.", UI_TEXT);
        write_line(painter, line_of(list, 2), list.left + TEXT_INSET, "Old .ti files can go in the game's folder.",
                   UI_DIM);
    }
    for (int line = 0; line < DF_DIALOG_ROWS && dialog->first_row + line < count; line++) {
        if (dialog->first_row + line == dialog->row)
            fill(painter, line_of(list, line), UI_SELECTED);
        paint_save(painter, line_of(list, line), &dialog->saves.rows.items[dialog->first_row + line]);
    }
    if (count > DF_DIALOG_ROWS) {
        int top = list.top + df_rect_height(list) * dialog->first_row / count;
        fill(painter,
             df_rect_at((DfPoint){list.right - BAR_WIDTH, top}, BAR_WIDTH,
                        df_rect_height(list) * DF_DIALOG_ROWS / count + 1),
             UI_DIM);
    }
}

void df_paint_dialog(const DfGame *game, Picture *out) {
    const DfDialog *dialog = &game->dialog;
    DfDialogLayout layout = df_dialog_layout(game);
    Painter painter = {game, out, UI_TEXT};
    fill(&painter, df_screen_rect(&game->screen), SHADE);
    panel(&painter, layout.box, UI_HOVER, UI_PANEL);
    paint_prompt(&painter, layout.prompt, dialog->prompt);
    if (dialog->kind == DF_DIALOG_ENTRY)
        paint_entry(&painter, layout.content, dialog);
    else if (dialog->kind == DF_DIALOG_SAVES)
        paint_saves(&painter, layout.content, dialog);
    for (int i = 0; i < DF_DIALOG_BUTTONS; i++) {
        DfRect button = layout.buttons[i];
        panel(&painter, button, i == dialog->focus ? UI_ACCENT : UI_LINE,
              df_rect_holds(button, game->input.pointer) ? UI_HOVER : UI_CONTROL);
        write_line(&painter, button, button.left + (df_rect_width(button) - width_of(&painter, dialog->buttons[i])) / 2,
                   dialog->buttons[i], UI_TEXT);
    }
}
