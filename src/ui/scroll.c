#include "ui/ui.h"

#include <math.h>

enum { ROWS_A_NOTCH = 3, BAR_WIDTH = 12, SHORTEST_THUMB = 28 };

static uint64_t moved(uint64_t row, int64_t by, uint64_t last) {
    if (by < 0)
        row -= MIN(row, (uint64_t)-by);
    else
        row += (uint64_t)by;
    return MIN(row, last);
}

static void scroll_bar(Ui *ui, UiScroll *scroll, Rect bar, uint64_t rows) {
    double last = (double)(rows - scroll->visible);
    float length = MAX(bar.h * (float)scroll->visible / (float)rows, ui_px(ui, SHORTEST_THUMB));
    double travel = MAX(bar.h - length, 1.0F);
    if (ui_drags(ui, bar)) {
        double share = (ui->y - bar.y - length / 2) / travel;
        scroll->first = (uint64_t)round(CLAMP(share, 0.0, 1.0) * last);
    }
    Rect thumb = {bar.x, bar.y + (float)(travel * (double)scroll->first / last), bar.w, length};
    canvas_rounded(ui->canvas, rect_inset(thumb, ui_px(ui, 3)), bar.w,
                   ui_hovers(ui, bar) || ui_drags(ui, bar) ? UI_DIM : UI_HOVER);
}

void ui_scroll(Ui *ui, UiScroll *scroll, Rect *area, uint64_t rows, float row_height) {
    scroll->visible = (uint64_t)MAX(area->h / row_height, 1.0F);
    int64_t by = 0;
    if (ui_hovers(ui, *area)) {
        by = (int64_t)-ui->now.wheel * (int64_t)MIN(ROWS_A_NOTCH, (scroll->visible + 3) / 4);
        ui->now.wheel = 0;
    }
    scroll->first = moved(scroll->first, by, rows - MIN(rows, scroll->visible));
    if (rows > scroll->visible)
        scroll_bar(ui, scroll, rect_cut_right(area, ui_px(ui, BAR_WIDTH)), rows);
}

/* The arrow keys move the pointer, so at the first or last row in view they move the list under it. */
void ui_scroll_under_pointer(Ui *ui, UiScroll *scroll, Rect area, uint64_t rows, float row_height) {
    if (!ui_hovers(ui, area))
        return;
    uint64_t row = (uint64_t)((ui->y - area.y) / row_height);
    if (row == 0 && scroll->first > 0 && ui_key(ui, KEY_UP))
        scroll->first--;
    else if (row + 1 == scroll->visible && scroll->first + scroll->visible < rows && ui_key(ui, KEY_DOWN))
        scroll->first++;
}

void ui_scroll_to(UiScroll *scroll, uint64_t row) {
    if (row < scroll->first || scroll->visible == 0)
        scroll->first = row;
    else if (row >= scroll->first + scroll->visible)
        scroll->first = row - scroll->visible + 1;
}

bool ui_scroll_keys(Ui *ui, UiScroll *scroll, uint64_t rows, uint64_t *row) {
    int64_t page = (int64_t)scroll->visible;
    const struct {
        Key key;
        int64_t by;
    } moves[] = {{KEY_UP, -1},
                 {KEY_DOWN, 1},
                 {KEY_PAGE_UP, -page},
                 {KEY_PAGE_DOWN, page},
                 {KEY_HOME, -(int64_t)rows},
                 {KEY_END, (int64_t)rows}};
    uint64_t before = *row;
    for (size_t i = 0; i < COUNT_OF(moves) && rows > 0; i++)
        if (ui_key(ui, moves[i].key)) {
            *row = moved(*row, moves[i].by, rows - 1);
            ui_scroll_to(scroll, *row);
        }
    return *row != before;
}
