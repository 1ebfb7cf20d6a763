/* The forms that the node can be written in, and where to. */
#include "app/browse/exporting.h"
#include "base/text.h"

enum { FORM_WIDTH = 104 };

typedef struct {
    char folder[1024];
    bool was_edited;
} ExportView;

static bool applies(Node *node) {
    return node->stored || node->entries.count > 0;
}

static void open_view(void *state, Subject *subject) {
    ExportView *view = state;
    char *folder = exporting_folder(subject->desktop->settings);
    text_copy(view->folder, sizeof view->folder, folder);
    free(folder);
}

static void keep_folder(void *state, Subject *subject) {
    ExportView *view = state;
    if (view->was_edited)
        exporting_set_folder(subject->desktop->settings, view->folder);
    view->was_edited = false;
}

static void draw_forms(Subject *subject, Rect *area) {
    Ui *ui = subject->ui;
    const Form *usual = export_usual_form(subject->node);
    ui_label(ui, rect_cut_top(area, ui_px(ui, UI_BUTTON)), UI_DIM, "Write this as");
    Rect bar = {0};
    for (const Form *form = export_forms; form->name; form++) {
        if (!export_offers(subject->node, form))
            continue;
        if (bar.w < ui_px(ui, FORM_WIDTH))
            bar = pane_toolbar(ui, area);
        if (ui_button(ui, rect_cut_left(&bar, ui_px(ui, FORM_WIDTH)), form->name,
                      form == usual ? BUTTON_MAIN : BUTTON_PLAIN))
            subject->export = form;
        rect_cut_left(&bar, ui_px(ui, UI_GAP));
    }
}

static void draw(void *state, Subject *subject, Rect area) {
    ExportView *view = state;
    Ui *ui = subject->ui;
    ui_label(ui, rect_cut_top(&area, ui_px(ui, UI_BUTTON)), UI_DIM, "Each export gets a new folder in");
    Rect field = pane_toolbar(ui, &area);
    subject->has_keys |= ui_clicked(ui, field);
    view->was_edited |= ui_field(ui, field, view->folder, sizeof view->folder, "", subject->has_keys);
    if (subject->node->stored)
        draw_forms(subject, &area);
    if (subject->node->entries.count > 0) {
        ui_label(ui, rect_cut_top(&area, ui_px(ui, UI_BUTTON)), UI_DIM, "Or as PNG, WAV, glTF, text and Matroska");
        Rect bar = pane_toolbar(ui, &area);
        subject->exports_below |= ui_button_left(ui, &bar, "Everything inside", BUTTON_MAIN);
    }
    if (subject->export || subject->exports_below)
        keep_folder(view, subject);
}

const Pane export_pane = {"Export", applies, sizeof(ExportView), open_view, draw, .close = keep_folder};
