#include "app/launcher/picker.h"

#include "base/text.h"
#include "system/file.h"
#include "system/process.h"

#include <string.h>

enum { ROW = 30 };

static char *path_of(const Picker *picker, const char *name) {
    return *picker->folder ? path_join(picker->folder, name) : memory_text(name);
}

static void add_name(void *context, const char *name) {
    Picker *picker = context;
    char *path = path_of(picker, name);
    Paths *list = !*picker->folder || file_status(path).type == FILE_FOLDER ? &picker->folders : &picker->files;
    ARRAY_PUSH(list, arena_text(&picker->arena, name));
    free(path);
}

/* Hidden folders come last: Steam and Wine keep their games in them. */
static int compare_names(const void *left, const void *right) {
    const char *a = *(const char *const *)left;
    const char *b = *(const char *const *)right;
    return (*a == '.') != (*b == '.') ? (*a == '.') - (*b == '.') : text_compare(a, b);
}

static void sort_names(Paths *names) {
    if (names->count)
        qsort(names->items, names->count, sizeof *names->items, compare_names);
}

/* Takes the path. */
static void enter(Picker *picker, char *folder) {
    picker_close(picker);
    *picker = (Picker){0};
    text_copy(picker->folder, sizeof picker->folder, folder);
    free(folder);
    if (*picker->folder)
        folder_list(picker->folder, add_name, picker, &(Fault){0});
    else
        drives_list(add_name, picker);
    sort_names(&picker->folders);
    sort_names(&picker->files);
}

void picker_open(Picker *picker) {
    char *home = process_user_folder(USER_HOME);
    enter(picker, home ? home : memory_text("/"));
}

void picker_close(Picker *picker) {
    ARRAY_FREE(&picker->folders);
    ARRAY_FREE(&picker->files);
    arena_free(&picker->arena);
}

static char *folder_above(const char *folder) {
    char *above = memory_text(folder);
    char *slash = strrchr(above, '/');
    *(slash ? slash + (slash == above) : above) = '\0';
    return above;
}

char *picker_draw(Picker *picker, Ui *ui, Rect area, Rect buttons) {
    Rect bar = rect_cut_top(&area, ui_px(ui, UI_BUTTON));
    rect_cut_top(&area, ui_px(ui, UI_GAP));
    if (ui_button_left(ui, &bar, "\u2191 Up", BUTTON_PLAIN) || ui_key(ui, KEY_BACKSPACE))
        enter(picker, folder_above(picker->folder));
    ui_label(ui, bar, UI_DIM, picker->folder);

    size_t count = picker->folders.count + picker->files.count;
    float height = ui_px(ui, ROW);
    ui_scroll(ui, &picker->scroll, &area, count, height);
    ui_scroll_under_pointer(ui, &picker->scroll, area, count, height);
    char *chosen = NULL;
    for (size_t i = (size_t)picker->scroll.first; i < MIN(count, picker->scroll.first + picker->scroll.visible); i++) {
        bool is_folder = i < picker->folders.count;
        const char *name = is_folder ? picker->folders.items[i] : picker->files.items[i - picker->folders.count];
        Rect row = rect_cut_top(&area, height);
        if (ui_row(ui, row, false))
            chosen = path_of(picker, name);
        ui_label(ui, rect_cut_left(&row, height), is_folder ? UI_ACCENT : UI_DIM, is_folder ? " \u25A0" : " \u25AB");
        ui_label(ui, row, UI_TEXT, name);
    }
    if (chosen && (!*picker->folder || file_status(chosen).type == FILE_FOLDER)) {
        enter(picker, chosen);
        chosen = NULL;
    }
    return ui_button_right(ui, &buttons, "Add this folder", BUTTON_MAIN) ? memory_text(picker->folder) : chosen;
}
