/* The look of a dialog. */
#include "dreamfactory/view/painter.h"
#include "dreamfactory/view/painting.h"
#include "system/clock.h"
#include "ui/ui.h"

#include <string.h>

enum { SHADE = 130, DATE_WIDTH = 112, BAR_WIDTH = 3 };

static DfRect line_of(DfRect area, int index) {
    return df_rect_at((DfPoint){area.left, area.top + index * DF_DIALOG_LINE}, df_rect_width(area), DF_DIALOG_LINE);
}

static void paint_prompt(const DfPainter *painter, DfRect area, const char *text) {
    for (int line = 0; line < df_rect_height(area) / DF_DIALOG_LINE; line++) {
        size_t length = df_text_first_line(painter->typeface, text, DF_DIALOG_TEXT_SIZE, df_rect_width(area));
        df_paint_part(painter, line_of(area, line), area.left, text, length, UI_TEXT);
        text += length;
    }
}

static void paint_entry(const DfPainter *painter, DfRect field, const DfDialog *dialog) {
    int width = df_painted_width(painter, dialog->entry);
    int end = MIN(field.left + DF_TEXT_INSET + width, field.right - DF_TEXT_INSET);
    df_paint_panel(painter, field, UI_ACCENT, UI_BACKGROUND);
    if (dialog->entry_is_offer)
        df_paint_fill(painter, (DfRect){MAX(end - width, field.left + 1), field.top + 4, end, field.bottom - 4},
                      UI_SELECTED);
    df_paint_text(painter, field, end - width, dialog->entry, UI_TEXT);
    df_paint_fill(painter, (DfRect){end, field.top + 4, end + 1, field.bottom - 4}, UI_TEXT);
}

static void paint_save(const DfPainter *painter, DfRect line, const DfSaveRow *row) {
    char date[DF_LONG_NAME_SIZE] = "";
    if (row->modified > 0)
        clock_format(date, sizeof date, "%Y-%m-%d %H:%M", row->modified);
    df_paint_text(painter, line, line.right - DATE_WIDTH, date, UI_DIM);
    line.right -= DATE_WIDTH + DF_TEXT_INSET;
    df_paint_text(painter, line, line.left + DF_TEXT_INSET, row->label, UI_TEXT);
}

static void paint_saves(const DfPainter *painter, DfRect list, const DfDialog *dialog) {
    int count = (int)dialog->saves.rows.count;
    df_paint_fill(painter, list, UI_BACKGROUND);
    if (count == 0) {
        df_paint_text(painter, line_of(list, 1), list.left + DF_TEXT_INSET, "No saved games were found.", UI_TEXT);
        df_paint_text(painter, line_of(list, 2), list.left + DF_TEXT_INSET,
                      "Old .ti files can go in the game's folder.", UI_DIM);
    }
    for (int line = 0; line < DF_DIALOG_ROWS && dialog->first_row + line < count; line++) {
        if (dialog->first_row + line == dialog->row)
            df_paint_fill(painter, line_of(list, line), UI_SELECTED);
        paint_save(painter, line_of(list, line), &dialog->saves.rows.items[dialog->first_row + line]);
    }
    if (count > DF_DIALOG_ROWS) {
        int top = list.top + df_rect_height(list) * dialog->first_row / count;
        df_paint_fill(painter,
                      df_rect_at((DfPoint){list.right - BAR_WIDTH, top}, BAR_WIDTH,
                                 df_rect_height(list) * DF_DIALOG_ROWS / count + 1),
                      UI_DIM);
    }
}

void df_paint_dialog(const DfGame *game, Picture *out) {
    const DfDialog *dialog = &game->dialog;
    DfDialogLayout layout = df_dialog_layout(game);
    DfPainter painter = {game->typeface, DF_DIALOG_TEXT_SIZE, out};
    df_paint_fill(&painter, df_screen_rect(&game->screen), SHADE);
    df_paint_panel(&painter, layout.box, UI_HOVER, UI_PANEL);
    paint_prompt(&painter, layout.prompt, dialog->prompt);
    if (dialog->kind == DF_DIALOG_ENTRY)
        paint_entry(&painter, layout.content, dialog);
    else if (dialog->kind == DF_DIALOG_SAVES)
        paint_saves(&painter, layout.content, dialog);
    for (int i = 0; i < DF_DIALOG_BUTTONS; i++) {
        DfRect button = layout.buttons[i];
        df_paint_panel(&painter, button, i == dialog->focus ? UI_ACCENT : UI_LINE,
                       df_rect_holds(button, game->input.pointer) ? UI_HOVER : UI_CONTROL);
        df_paint_label(&painter, button, dialog->buttons[i], UI_TEXT);
    }
}
