#include "app/desktop/error_dialog.h"

#include "app/desktop/desktop.h"

enum { WINDOW_WIDTH = 640, WINDOW_HEIGHT = 260 };

/* Returns whether it was dismissed. */
static bool draw(Ui *ui, const char *message) {
    ui->scale = canvas_bounds(ui->canvas).w / WINDOW_WIDTH;
    ui->navigating = true;
    Rect area = ui_dialog(ui, WINDOW_WIDTH, WINDOW_HEIGHT, "That did not work");
    Rect buttons = rect_cut_bottom(&area, ui_px(ui, UI_BUTTON));
    ui_paragraph(ui, &area, UI_TEXT, message);
    return ui_button_right(ui, &buttons, "Close", BUTTON_MAIN) || ui_key(ui, KEY_ENTER) || ui_key(ui, KEY_ESCAPE);
}

void error_dialog_show(const char *message) {
    Desktop *desktop = desktop_open(NULL, WINDOW_WIDTH, WINDOW_HEIGHT, &(Fault){0});
    if (!desktop) {
        window_show_error(message);
        return;
    }
    desktop_set_title(desktop, "Error");
    for (bool dismissed = false; !dismissed && desktop_next_frame(desktop); desktop_end_frame(desktop))
        dismissed = draw(desktop->ui, message);
    desktop_close(desktop);
}
