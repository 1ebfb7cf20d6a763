#include "app/browse/pane.h"

#include <stdio.h>

enum { PLAY_WIDTH = 84, TIME_WIDTH = 150, SQUARE = 16 };

Rect pane_toolbar(const Ui *ui, Rect *area) {
    Rect bar = rect_cut_top(area, ui_px(ui, UI_BUTTON));
    rect_cut_top(area, ui_px(ui, UI_GAP));
    return bar;
}

static void format_time(char *out, size_t capacity, double seconds) {
    int tenths = (int)MIN(seconds * 10, 1e8);
    snprintf(out, capacity, "%d:%02d.%d", tenths / 600, tenths / 10 % 60, tenths % 10);
}

bool pane_transport(Subject *subject, Rect *area, double seconds, float *position) {
    Ui *ui = subject->ui;
    Rect bar = rect_cut_bottom(area, ui_px(ui, UI_BUTTON));
    rect_cut_bottom(area, ui_px(ui, UI_GAP));
    subject->is_playing ^= ui_button(ui, rect_cut_left(&bar, ui_px(ui, PLAY_WIDTH)),
                                     subject->is_playing ? "Pause" : "Play", BUTTON_MAIN) ||
                           ui_key(ui, KEY_SPACE);
    rect_cut_left(&bar, ui_px(ui, UI_GAP));

    char now[24];
    char total[24];
    char text[56];
    format_time(now, sizeof now, seconds * *position);
    format_time(total, sizeof total, seconds);
    snprintf(text, sizeof text, "%s / %s", now, total);
    TextStyle style = ui_style(ui, UI_DIM);
    style.align = ALIGN_RIGHT;
    font_draw_in(ui->font, ui->canvas, &style, rect_cut_right(&bar, ui_px(ui, TIME_WIDTH)), text);
    return ui_slider(ui, bar, position, 0);
}

void pane_chequer(Ui *ui, Rect area) {
    float side = ui_px(ui, SQUARE);
    canvas_fill(ui->canvas, area, 0x26232EFF);
    for (int row = 0; area.h > 0; row++) {
        Rect strip = rect_cut_top(&area, side);
        for (int column = row; strip.w > 0; column++) {
            Rect square = rect_cut_left(&strip, side);
            if (column % 2)
                canvas_fill(ui->canvas, square, 0x302C3AFF);
        }
    }
}
