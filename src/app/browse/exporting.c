#include "app/browse/exporting.h"

#include "asset/batch/extract.h"
#include "base/log.h"
#include "base/text.h"
#include "system/file.h"
#include "system/process.h"

#include <stdio.h>

enum { PANEL_WIDTH = 420, PANEL_HEIGHT = 180 };
static const char folder_setting[] = "export-folder";

char *exporting_folder(const Settings *settings) {
    const char *chosen = settings_text(settings, folder_setting, "");
    if (*chosen)
        return memory_text(chosen);
    char *home = process_user_folder(USER_HOME);
    char *folder = path_join(home ? home : ".", "oldhaunt-export");
    free(home);
    return folder;
}

void exporting_set_folder(Settings *settings, const char *folder) {
    settings_set_text(settings, folder_setting, folder);
}

static bool show_progress(void *context, size_t done, size_t total) {
    Desktop *desktop = context;
    Ui *ui = desktop->ui;
    ui->wants_frame = true;
    if (done == total || !desktop_next_frame(desktop))
        return false;
    Rect area = ui_dialog(ui, PANEL_WIDTH, PANEL_HEIGHT, "Exporting");
    char text[64];
    snprintf(text, sizeof text, "%zu of %zu", done, total);
    ui_label(ui, rect_cut_top(&area, ui_px(ui, UI_BUTTON)), UI_TEXT, text);
    Rect bar = rect_cut_top(&area, ui_px(ui, UI_GAP));
    canvas_fill(ui->canvas, bar, UI_CONTROL);
    canvas_fill(ui->canvas, rect_cut_left(&bar, bar.w * (float)done / (float)total), UI_ACCENT);
    Rect buttons = rect_cut_bottom(&area, ui_px(ui, UI_BUTTON));
    bool stops = ui_button_right(ui, &buttons, "Stop", BUTTON_PLAIN) || ui_key(ui, KEY_ESCAPE);
    desktop_end_frame(desktop);
    return !stops;
}

/* Each export gets a folder of its own, so that nothing is overwritten. The caller frees it. */
static char *fresh_folder(const Settings *settings, const Node *node) {
    char name[64];
    text_copy(name, sizeof name, node->entry.name);
    for (char *at = name; *at; at++)
        if ((text_lower_char(*at) < 'a' || text_lower_char(*at) > 'z') && (*at < '0' || *at > '9'))
            *at = '_';
    char *parent = exporting_folder(settings);
    char *folder = NULL;
    for (int number = 1; !folder || file_status(folder).type != FILE_ABSENT; number++) {
        free(folder);
        folder = memory_format("%s/%s-%d", parent, name, number);
    }
    free(parent);
    return folder;
}

static void tell_outcome(Desktop *desktop, const Batch *batch, size_t written, const char *folder) {
    const char *first = NULL;
    size_t failed = 0;
    ARRAY_EACH (const Job, job, &batch->jobs) {
        if (job->fault) {
            log_error("%s", job->fault);
            first = failed++ ? first : job->fault;
        }
    }
    if (failed)
        desktop_notify(desktop, "%zu exported to %s, %zu failed. %s", written, folder, failed, first);
    else
        desktop_notify(desktop, "Exported %zu file%s to %s", written, written == 1 ? "" : "s", folder);
}

void exporting_run(Subject *subject) {
    if (!subject->export && !subject->exports_below)
        return;
    char *folder = fresh_folder(subject->desktop->settings, subject->node);
    Extraction extraction = {.folder = folder,
                             .form = subject->export,
                             .writes_archives = !subject->exports_below,
                             .progress = {show_progress, subject->desktop}};
    Batch batch = {0};
    if (subject->exports_below)
        batch_plan(&batch, subject->node, &(Selection){.reach = REACH_ASSETS});
    else
        batch_plan_alone(&batch, subject->node);
    Fault fault = {0};
    if (folder_make(folder, &fault))
        tell_outcome(subject->desktop, &batch, extract_batch(&batch, &extraction), folder);
    else
        desktop_notify(subject->desktop, "%s", fault.message);
    batch_free(&batch);
    free(folder);
    subject->export = NULL;
    subject->exports_below = false;
}
