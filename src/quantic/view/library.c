#include "quantic/view/library.h"

#include "base/text.h"
#include "quantic/view/spoken_lines.h"
#include "quantic/view/view.h"
#include "system/clock.h"
#include "ui/ui.h"

#include <stdio.h>
#include <string.h>

typedef enum { TAB_SCENES, TAB_LINES, TAB_COUNT } Tab;

enum { ROWS_A_PAGE = 10 };
static const double gathering_time = 0.015;

static const char retail_notice[] =
    "A retail copy cannot be played: how its sequences, scenes and most script methods work is not public. What works: "
    "browsing and extracting its files, reading its scripts, reading and hearing its spoken lines, and running a "
    "scene's scripts to list what they need. To see the engine at work, play demo:quantic.";

static const struct {
    Key button, key;
} pad_keys[] = {{KEY_PAD_UP, KEY_UP},       {KEY_PAD_DOWN, KEY_DOWN},  {KEY_PAD_LEFT, KEY_TAB},
                {KEY_PAD_RIGHT, KEY_TAB},   {KEY_PAD_A, KEY_ENTER},    {KEY_PAD_B, KEY_ESCAPE},
                {KEY_PAD_BACK, KEY_ESCAPE}, {KEY_PAD_L1, KEY_PAGE_UP}, {KEY_PAD_R1, KEY_PAGE_DOWN},
                {KEY_PAD_Y, KEY_F4},        {KEY_F2, KEY_ESCAPE}};

struct QdLibrary {
    QdView *view;
    Ui *ui;
    Tab tab;
    QdSpokenLines lines;
    bool has_all_lines;
    char search[128];
    ARRAY(size_t) matches;
    size_t searched; /* how many rows `matches` covers */
    UiScroll scroll;
    uint64_t selected;
    Voice voice;
};

QdLibrary *qd_library_open(QdView *view) {
    QdLibrary *library = NEW(QdLibrary);
    library->view = view;
    library->ui = ui_open(view->host->font);
    library->tab = view->story->scenes.offered.count > 0 ? TAB_SCENES : TAB_LINES;
    return library;
}

void qd_library_close(QdLibrary *library) {
    if (!library)
        return;
    ui_close(library->ui);
    qd_spoken_lines_free(&library->lines);
    ARRAY_FREE(&library->matches);
    free(library);
}

bool qd_library_is_busy(const QdLibrary *library) {
    return ui_is_busy(library->ui);
}

/* A line of the list, and what stands dimly at its right end. */
typedef struct {
    const char *text, *note;
} Row;

static size_t row_count(const QdLibrary *library) {
    return library->tab == TAB_SCENES ? library->view->story->scenes.offered.count : library->lines.list.count;
}

static Row row_at(const QdLibrary *library, size_t index) {
    if (library->tab == TAB_LINES) {
        const QdSpokenLine *line = &library->lines.list.items[index];
        return (Row){line->text, qd_ref_is_none(line->voice) ? "no voice" : line->key};
    }
    const QdScene *scene = library->view->story->scenes.offered.items[index]->scene;
    return (Row){scene->label, scene->save_label};
}

static void search_afresh(QdLibrary *library) {
    library->matches.count = library->searched = 0;
    library->selected = library->scroll.first = 0;
}

static void update_matches(QdLibrary *library) {
    double deadline = clock_seconds() + gathering_time;
    while (library->tab == TAB_LINES && !library->has_all_lines &&
           (library->view->host->headless || clock_seconds() < deadline))
        library->has_all_lines = !qd_spoken_lines_gather(&library->lines, library->view->story);
    library->ui->wants_frame |= library->tab == TAB_LINES && !library->has_all_lines;
    for (; library->searched < row_count(library); library->searched++) {
        Row row = row_at(library, library->searched);
        if (text_contains(row.text, library->search) || text_contains(row.note, library->search))
            ARRAY_PUSH(&library->matches, library->searched);
    }
}

static void play_line(QdLibrary *library, const QdSpokenLine *line) {
    QdView *view = library->view;
    Node *node = qd_follow(view->story->set->node, line->voice);
    const QdObject *speech = node ? qd_object_of(node, &(Fault){0}) : NULL;
    library->voice = qd_play_object(view->host, speech, &(VoiceSettings){BUS_SPEECH, .gain = 1});
    node_release(node);
}

static void activate(QdLibrary *library) {
    if (library->selected >= library->matches.count)
        return;
    size_t index = library->matches.items[library->selected];
    mixer_stop(library->view->host->mixer, library->voice, 0);
    if (library->tab == TAB_SCENES)
        qd_view_order(library->view, "choose %zu", index + 1);
    else
        play_line(library, &library->lines.list.items[index]);
}

static void leave(QdLibrary *library) {
    if (library->view->story->scenes.current)
        qd_view_order(library->view, "scenes");
    else
        library->view->host->request = REQUEST_OVERLAY;
}

static void show_tab(QdLibrary *library, Tab tab) {
    library->tab = tab;
    search_afresh(library);
}

static void move_selection(QdLibrary *library, int64_t by) {
    int64_t last = (int64_t)MAX(library->matches.count, 1) - 1;
    library->selected = (uint64_t)CLAMP((int64_t)library->selected + by, 0, last);
    ui_scroll_to(&library->scroll, library->selected);
}

static void erase_letter(QdLibrary *library) {
    size_t length = strlen(library->search);
    while (length > 0 && (library->search[--length] & 0xC0) == 0x80)
        continue;
    library->search[length] = '\0';
    search_afresh(library);
}

static void press(QdLibrary *library, Key key) {
    for (size_t i = 0; i < COUNT_OF(pad_keys); i++)
        key = key == pad_keys[i].button ? pad_keys[i].key : key;
    update_matches(library);
    switch (key) {
    case KEY_UP:
    case KEY_DOWN: move_selection(library, key == KEY_UP ? -1 : 1); break;
    case KEY_PAGE_UP:
    case KEY_PAGE_DOWN: move_selection(library, key == KEY_PAGE_UP ? -ROWS_A_PAGE : ROWS_A_PAGE); break;
    case KEY_TAB: show_tab(library, (library->tab + 1) % TAB_COUNT); break;
    case KEY_BACKSPACE: erase_letter(library); break;
    case KEY_ENTER: activate(library); break;
    case KEY_ESCAPE: leave(library); break;
    case KEY_F4: library->view->host->request = REQUEST_BROWSE; break;
    default: break;
    }
}

/* Widgets act only when they are drawn. So they get the mouse alone, and keys do the same with or without a window. */
void qd_library_event(QdLibrary *library, const Event *event) {
    bool is_mouse = event->key == KEY_MOUSE_LEFT || event->type == EVENT_MOVE || event->type == EVENT_WHEEL;
    size_t length = strlen(library->search);
    library->ui->wants_frame = true;
    if (is_mouse && !library->view->host->headless) {
        ui_event(library->ui, event);
    } else if (event->type == EVENT_PRESS) {
        press(library, event->key);
    } else if (event->type == EVENT_TEXT) {
        text_copy(library->search + length, sizeof library->search - length, event->text);
        search_afresh(library);
    }
}

static void draw_toolbar(QdLibrary *library, Rect bar) {
    static const char *const names[TAB_COUNT] = {"Scenes", "Spoken lines"};
    Ui *ui = library->ui;
    float gap = ui_px(ui, UI_GAP);
    for (Tab tab = 0; tab < TAB_COUNT; tab++) {
        if (ui_button(ui, rect_cut_left(&bar, ui_px(ui, 130)), names[tab],
                      tab == library->tab ? BUTTON_CHOSEN : BUTTON_PLAIN))
            show_tab(library, tab);
        rect_cut_left(&bar, gap);
    }
    if (ui_button(ui, rect_cut_right(&bar, ui_px(ui, 170)), "Browse the files", BUTTON_MAIN))
        library->view->host->request = REQUEST_BROWSE;
    rect_cut_right(&bar, gap);
    ui_field(ui, bar, library->search, sizeof library->search, "Type to search", true);
}

static void draw_rows(QdLibrary *library, Rect area) {
    Ui *ui = library->ui;
    float height = ui_px(ui, UI_ROW + 4);
    bool is_chosen = false;
    ui_scroll(ui, &library->scroll, &area, library->matches.count, height);
    for (uint64_t i = library->scroll.first; i < library->matches.count && area.h >= height; i++) {
        Rect line = rect_cut_top(&area, height);
        Row row = row_at(library, library->matches.items[i]);
        if (ui_row(ui, line, i == library->selected)) {
            library->selected = i;
            is_chosen = true;
        }
        rect_cut_left(&line, ui_px(ui, UI_GAP));
        ui_label(ui, rect_cut_right(&line, line.w * (library->tab == TAB_LINES ? 0.18F : 0.5F)), UI_DIM, row.note);
        ui_label(ui, line, UI_TEXT, row.text);
    }
    if (is_chosen)
        activate(library);
}

static void draw_footer(QdLibrary *library, Rect *page) {
    Ui *ui = library->ui;
    bool has_lines = library->tab == TAB_LINES;
    char text[200];
    snprintf(text, sizeof text, "%zu of %zu%s.   %s: %s   %s: other list   %s: files   %s: back",
             library->matches.count, row_count(library), has_lines && !library->has_all_lines ? " so far" : "",
             library->view->uses_pad ? "A" : "Enter", has_lines ? "hear" : "start",
             library->view->uses_pad ? "Right" : "Tab", library->view->uses_pad ? "Y" : "F4",
             library->view->uses_pad ? "B" : "Esc");
    ui_label(ui, rect_cut_bottom(page, ui_px(ui, UI_BUTTON)), UI_DIM, text);
    if (!has_lines || library->selected >= library->matches.count)
        return;
    Rect whole = rect_cut_bottom(page, ui_px(ui, 3 * UI_ROW));
    rect_cut_top(&whole, ui_px(ui, UI_GAP));
    ui_paragraph(ui, &whole, UI_ACCENT, row_at(library, library->matches.items[library->selected]).text);
}

void qd_library_draw(QdLibrary *library, Canvas *canvas) {
    Ui *ui = library->ui;
    const QdScenes *scenes = &library->view->story->scenes;
    const QdStoryRules *own = scenes->all.count > 0 ? scenes->all.items[0].rules : NULL;
    ui_begin(ui, canvas);
    canvas_fill(canvas, canvas_bounds(canvas), UI_BACKGROUND);
    Rect page = rect_inset(canvas_bounds(canvas), ui_px(ui, 3 * UI_GAP));
    ui_heading(ui, rect_cut_top(&page, ui_px(ui, UI_BUTTON + UI_GAP)), own ? own->title : "Scenes and spoken lines");
    ui_paragraph(ui, &page, own ? UI_DIM : UI_TEXT,
                 own ? "Starting a scene from here begins the story afresh." : retail_notice);
    rect_cut_top(&page, ui_px(ui, UI_GAP));
    draw_toolbar(library, rect_cut_top(&page, ui_px(ui, UI_BUTTON)));
    rect_cut_top(&page, ui_px(ui, UI_GAP));
    update_matches(library);
    draw_footer(library, &page);
    ui_panel(ui, page);
    draw_rows(library, rect_inset(page, ui_px(ui, 4)));
    ui_end(ui);
}
