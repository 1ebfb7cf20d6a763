/* Drawing the library: a notice, the two lists in a column, and beside them the browser's place. */
#include "quantic/view/view.h"

#include <stdio.h>

/* In points. */
enum { COLUMN_WIDTH = 430, NARROWEST_WITH_BROWSER = 1040, LIST_MARGIN = 4, MOST_SCENE_ROWS = 7 };

static const char retail_notice[] =
    "A retail copy cannot be played: how its sequences, scenes and most script methods work is not public. What works: "
    "browsing and extracting its files, reading its scripts, reading and hearing its spoken lines, and running a "
    "scene's scripts to list what they need. To see the engine at work, play demo:quantic.";

static const struct {
    const char *title, *verb, *absence;
} shelf_words[QD_SHELF_COUNT] = {
    [QD_SHELF_SCENES] = {"Scenes", "start", "This copy has no storyboard in a known layout."},
    [QD_SHELF_LINES] = {"Spoken lines", "hear", "This copy has no spoken lines in a known layout."},
};

static bool has_keys(const QdLibrary *library, QdShelfKind kind) {
    return library->focus == kind && !library->view->host->browser_has_keys;
}

static bool is_growing(const QdLibrary *library, QdShelfKind kind) {
    return kind == QD_SHELF_LINES && !library->has_all_lines;
}

static void draw_row(Ui *ui, Rect rect, QdShelfRow row, bool shows_note) {
    TextStyle style = ui_style(ui, UI_DIM);
    rect_cut_left(&rect, ui_px(ui, UI_GAP));
    float note_width = MIN(font_width(ui->font, &style, row.note) + ui_px(ui, UI_GAP), rect.w * 0.4F);
    if (shows_note)
        ui_label(ui, rect_cut_right(&rect, note_width), UI_DIM, row.note);
    rect_cut_right(&rect, ui_px(ui, UI_GAP));
    ui_label(ui, rect, UI_TEXT, row.text);
}

static void draw_rows(QdLibrary *library, QdShelfKind kind, Rect area) {
    Ui *ui = library->ui;
    QdShelf *shelf = &library->shelves[kind];
    float height = ui_px(ui, UI_ROW);
    ui_scroll(ui, &shelf->scroll, &area, shelf->matches.count, height);
    for (uint64_t i = shelf->scroll.first; i < shelf->matches.count && area.h >= height; i++) {
        Rect rect = rect_cut_top(&area, height);
        if (ui_row(ui, rect, i == shelf->selected && has_keys(library, kind))) {
            library->focus = kind;
            shelf->selected = i;
            qd_library_activate(library);
        }
        draw_row(ui, rect, qd_library_row(library, kind, (size_t)i), kind == QD_SHELF_SCENES);
    }
}

static void draw_shelf(QdLibrary *library, QdShelfKind kind, Rect area) {
    Ui *ui = library->ui;
    const QdShelf *shelf = &library->shelves[kind];
    char title[96];
    snprintf(title, sizeof title, "%s: %zu of %zu%s", shelf_words[kind].title, shelf->matches.count, shelf->searched,
             is_growing(library, kind) ? " so far" : "");
    ui_label(ui, rect_cut_top(&area, ui_px(ui, UI_ROW)), has_keys(library, kind) ? UI_ACCENT : UI_DIM, title);
    ui_panel(ui, area);
    area = rect_inset(area, ui_px(ui, LIST_MARGIN));
    if (shelf->matches.count > 0 || is_growing(library, kind)) {
        draw_rows(library, kind, area);
        return;
    }
    rect_cut_left(&area, ui_px(ui, UI_GAP));
    ui_label(ui, rect_cut_top(&area, ui_px(ui, UI_ROW)), UI_DIM,
             shelf->searched ? "Nothing matches." : shelf_words[kind].absence);
}

/* A row has no room for a long line, nor for its key. */
static void draw_selected_line(QdLibrary *library, Rect area) {
    Ui *ui = library->ui;
    const QdShelf *shelf = &library->shelves[QD_SHELF_LINES];
    if (library->focus != QD_SHELF_LINES || shelf->selected >= shelf->matches.count)
        return;
    QdShelfRow row = qd_library_row(library, QD_SHELF_LINES, (size_t)shelf->selected);
    rect_cut_top(&area, ui_px(ui, UI_GAP));
    ui_paragraph(ui, &area, library->unheard.failed ? UI_ERROR : UI_ACCENT,
                 library->unheard.failed ? library->unheard.message : row.text);
    if (area.h >= ui_px(ui, UI_ROW))
        ui_label(ui, rect_cut_top(&area, ui_px(ui, UI_ROW)), UI_DIM, row.note);
}

static void draw_column(QdLibrary *library, Rect column) {
    Ui *ui = library->ui;
    float row = ui_px(ui, UI_ROW);
    ui_field(ui, rect_cut_top(&column, ui_px(ui, UI_BUTTON)), library->search, sizeof library->search,
             " Type to search the scenes and lines", !library->view->host->browser_has_keys);
    rect_cut_top(&column, ui_px(ui, LIST_MARGIN));
    float scene_rows = (float)CLAMP(library->shelves[QD_SHELF_SCENES].searched, 1, MOST_SCENE_ROWS);
    float scenes_height = MIN((1 + scene_rows) * row + ui_px(ui, 2 * LIST_MARGIN), column.h / 2);
    draw_shelf(library, QD_SHELF_SCENES, rect_cut_top(&column, scenes_height));
    rect_cut_top(&column, ui_px(ui, LIST_MARGIN));
    if (library->lines.list.count > 0)
        draw_selected_line(library, rect_cut_bottom(&column, MIN(4 * row, column.h / 3)));
    draw_shelf(library, QD_SHELF_LINES, column);
}

static void draw_footer(QdLibrary *library, Rect bar) {
    const QdView *view = library->view;
    char text[160];
    snprintf(text, sizeof text,
             view->host->uses_pad ? "A: %s    Right: other list    Y: files    B: %s"
                                  : "Enter: %s    Tab: other list    F4: files    Esc: %s",
             shelf_words[library->focus].verb, view->story->scenes.current ? "back" : "menu");
    ui_label(library->ui, bar, UI_DIM, view->host->browser_has_keys ? "F4: whole window    Esc: to the lists" : text);
}

/* Cuts it off the right of the page. */
static void leave_room_for_browser(QdLibrary *library, Rect *page) {
    Ui *ui = library->ui;
    Rect frame = rect_cut_right(page, page->w - ui_px(ui, COLUMN_WIDTH + 2 * UI_GAP));
    rect_cut_right(page, ui_px(ui, 2 * UI_GAP));
    library->view->host->browser_area = rect_inset(frame, 1);
    canvas_fill(ui->canvas, frame, library->view->host->browser_has_keys ? UI_ACCENT : UI_LINE);
    canvas_fill(ui->canvas, rect_inset(frame, 1), UI_BACKGROUND);
}

void qd_library_draw(QdLibrary *library, Canvas *canvas) {
    Ui *ui = library->ui;
    Host *host = library->view->host;
    const QdScenes *scenes = &library->view->story->scenes;
    const QdStoryRules *own = scenes->all.count > 0 ? scenes->all.items[0].rules : NULL;
    ui_begin(ui, canvas);
    qd_library_update(library);
    host->browser_start = library->showpiece ? library->showpiece->path : NULL;
    canvas_fill(canvas, canvas_bounds(canvas), UI_BACKGROUND);
    Rect page = rect_inset(canvas_bounds(canvas), ui_px(ui, 2 * UI_GAP));
    bool shows_browser = !own && !host->headless && page.w >= ui_px(ui, NARROWEST_WITH_BROWSER);
    Rect header = rect_cut_top(&page, ui_px(ui, UI_BUTTON));
    if (ui_button_right(ui, &header, shows_browser ? "Enlarge the browser" : "Browse the files", BUTTON_PLAIN))
        host->request = REQUEST_BROWSE;
    ui_heading(ui, header, own ? own->title : "Scenes, spoken lines and files");
    rect_cut_top(&page, ui_px(ui, UI_GAP));
    ui_paragraph(ui, &page, own ? UI_DIM : UI_TEXT,
                 own ? "Starting a scene from here begins the story afresh." : retail_notice);
    rect_cut_top(&page, ui_px(ui, UI_GAP));
    draw_footer(library, rect_cut_bottom(&page, ui_px(ui, UI_ROW)));
    rect_cut_bottom(&page, ui_px(ui, UI_GAP));
    if (shows_browser)
        leave_room_for_browser(library, &page);
    draw_column(library, page);
    ui_end(ui);
}
