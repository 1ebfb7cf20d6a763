#include "app/desktop/settings_page.h"

#include "app/options.h"

#include <math.h>
#include <stdio.h>

static int edit_choice(Ui *ui, Rect rect, const Option *option, int value) {
    int count = 1;
    while (option->choices[count])
        count++;
    return (value + count + ui_stepper(ui, rect, option->choices[value])) % count;
}

static int edit_number(Ui *ui, Rect rect, const Option *option, int value) {
    char text[16];
    snprintf(text, sizeof text, "%d", value);
    ui_label(ui, rect_cut_right(&rect, ui_px(ui, 36)), UI_DIM, text);
    rect_cut_right(&rect, ui_px(ui, UI_GAP));
    int step = MAX(option->step, 1);
    float steps = (float)MAX((option->high - option->low) / step, 1);
    float share = (float)(value - option->low) / (float)step / steps;
    return ui_slider(ui, rect, &share, 1 / steps) ? option->low + (int)lroundf(share * steps) * step : value;
}

static void option_row(Desktop *desktop, Rect row, const Option *option) {
    Ui *ui = desktop->ui;
    Rect control = rect_inset(rect_cut_right(&row, row.w * 0.45F), ui_px(ui, 3));
    ui_label(ui, row, UI_TEXT, option->label);
    int value = settings_option(desktop->settings, option);
    int edited = (option->choices ? edit_choice : edit_number)(ui, control, option, value);
    if (edited != value)
        settings_set_option(desktop->settings, option, edited);
}

void settings_page_draw(Desktop *desktop, Rect area, const Option *more, UiScroll *scroll) {
    uint64_t rows = OPTION_COUNT;
    for (const Option *option = more; option && option->name; option++)
        rows++;
    float row_height = ui_px(desktop->ui, UI_BUTTON);
    ui_scroll(desktop->ui, scroll, &area, rows, row_height);
    ui_scroll_under_pointer(desktop->ui, scroll, area, rows, row_height);
    for (uint64_t i = scroll->first; i < MIN(rows, scroll->first + scroll->visible); i++)
        option_row(desktop, rect_cut_top(&area, row_height),
                   i < OPTION_COUNT ? &common_options[i] : &more[i - OPTION_COUNT]);
}
