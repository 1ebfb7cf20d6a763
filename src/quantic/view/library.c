/* What the library lists, and what the keys do in it. */
#include "quantic/view/library.h"

#include "base/text.h"
#include "quantic/view/view.h"
#include "system/clock.h"

#include <string.h>

enum { ROWS_A_PAGE = 10 };
static const double gathering_time = 0.015;

static const struct {
    Key button, key;
} pad_keys[] = {{KEY_PAD_UP, KEY_UP},       {KEY_PAD_DOWN, KEY_DOWN},  {KEY_PAD_LEFT, KEY_TAB},
                {KEY_PAD_RIGHT, KEY_TAB},   {KEY_PAD_A, KEY_ENTER},    {KEY_PAD_B, KEY_ESCAPE},
                {KEY_PAD_BACK, KEY_ESCAPE}, {KEY_PAD_L1, KEY_PAGE_UP}, {KEY_PAD_R1, KEY_PAGE_DOWN},
                {KEY_PAD_Y, KEY_F4},        {KEY_F2, KEY_ESCAPE}};

/* The GameManager, whose script is the first thing to read; or any entry, so that the types are in view. */
static Node *find_showpiece(QdSet *set) {
    Node *manager = qd_open_game_manager(set, &(QdRef){0});
    return manager || set->index.rows.count == 0 ? manager : qd_set_open_row(set, set->index.rows.items, &(Fault){0});
}

QdLibrary *qd_library_open(QdView *view) {
    QdLibrary *library = NEW(QdLibrary);
    library->view = view;
    library->ui = ui_open(view->host->font);
    library->focus = view->story->scenes.offered.count > 0 ? QD_SHELF_SCENES : QD_SHELF_LINES;
    library->showpiece = find_showpiece(view->story->set);
    return library;
}

void qd_library_close(QdLibrary *library) {
    if (!library)
        return;
    ui_close(library->ui);
    node_release(library->showpiece);
    qd_spoken_lines_free(&library->lines);
    for (size_t i = 0; i < QD_SHELF_COUNT; i++)
        ARRAY_FREE(&library->shelves[i].matches);
    free(library);
}

static QdShelfRow row_at(const QdLibrary *library, QdShelfKind kind, size_t index) {
    if (kind == QD_SHELF_LINES) {
        const QdSpokenLine *line = &library->lines.list.items[index];
        return (QdShelfRow){line->text, line->key};
    }
    const QdScene *scene = library->view->story->scenes.offered.items[index]->scene;
    return (QdShelfRow){scene->label, scene->save_label};
}

QdShelfRow qd_library_row(const QdLibrary *library, QdShelfKind kind, size_t match) {
    return row_at(library, kind, library->shelves[kind].matches.items[match]);
}

static void find_matches(QdLibrary *library, QdShelfKind kind, size_t row_count) {
    QdShelf *shelf = &library->shelves[kind];
    for (; shelf->searched < row_count; shelf->searched++) {
        QdShelfRow row = row_at(library, kind, shelf->searched);
        if (text_contains(row.text, library->search) || text_contains(row.note, library->search))
            ARRAY_PUSH(&shelf->matches, shelf->searched);
    }
}

void qd_library_update(QdLibrary *library) {
    QdStory *story = library->view->story;
    double deadline = clock_seconds() + gathering_time;
    while (!library->has_all_lines && (library->view->host->headless || clock_seconds() < deadline))
        library->has_all_lines = !qd_spoken_lines_gather(&library->lines, story);
    library->ui->wants_frame |= !library->has_all_lines;
    find_matches(library, QD_SHELF_SCENES, story->scenes.offered.count);
    find_matches(library, QD_SHELF_LINES, library->lines.list.count);
}

static QdShelfKind other_shelf(const QdLibrary *library) {
    return library->focus == QD_SHELF_SCENES ? QD_SHELF_LINES : QD_SHELF_SCENES;
}

/* The keys follow the search to the list that has what was typed. */
static void search_afresh(QdLibrary *library) {
    for (QdShelf *shelf = library->shelves; shelf < library->shelves + QD_SHELF_COUNT; shelf++)
        shelf->matches.count = shelf->searched = shelf->selected = shelf->scroll.first = 0;
    qd_library_update(library);
    if (library->shelves[library->focus].matches.count == 0 && library->shelves[other_shelf(library)].matches.count > 0)
        library->focus = other_shelf(library);
}

static void play_line(QdLibrary *library, const QdSpokenLine *line) {
    QdView *view = library->view;
    Node *node = qd_ref_is_none(line->voice) ? NULL : qd_follow(view->story->set->node, line->voice);
    if (qd_ref_is_none(line->voice))
        fault_set(&library->unheard, "This line has no voice.");
    else if (!node)
        fault_set(&library->unheard, "Its voice, %s, is not in this copy.", qd_ref_name(line->voice).text);
    const QdObject *speech = node ? qd_object_of(node, &library->unheard) : NULL;
    library->voice = qd_play_object(view->host, speech, &(VoiceSettings){BUS_SPEECH, .gain = 1}, &library->unheard);
    node_release(node);
}

void qd_library_activate(QdLibrary *library) {
    const QdShelf *shelf = &library->shelves[library->focus];
    if (shelf->selected >= shelf->matches.count)
        return;
    size_t index = shelf->matches.items[shelf->selected];
    mixer_stop(library->view->host->mixer, library->voice, 0);
    library->unheard.failed = false;
    if (library->focus == QD_SHELF_SCENES)
        qd_view_order(library->view, "choose %zu", index + 1);
    else
        play_line(library, &library->lines.list.items[index]);
}

static void leave(QdLibrary *library) {
    mixer_stop(library->view->host->mixer, library->voice, 0);
    if (library->view->story->scenes.current)
        qd_view_order(library->view, "scenes");
    else
        library->view->host->request = REQUEST_OVERLAY;
}

static void move_selection(QdLibrary *library, int64_t by) {
    QdShelf *shelf = &library->shelves[library->focus];
    int64_t last = (int64_t)MAX(shelf->matches.count, 1) - 1;
    shelf->selected = (uint64_t)CLAMP((int64_t)shelf->selected + by, 0, last);
    ui_scroll_to(&shelf->scroll, shelf->selected);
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
    qd_library_update(library);
    library->unheard.failed = false;
    switch (key) {
    case KEY_UP:
    case KEY_DOWN: move_selection(library, key == KEY_UP ? -1 : 1); break;
    case KEY_PAGE_UP:
    case KEY_PAGE_DOWN: move_selection(library, key == KEY_PAGE_UP ? -ROWS_A_PAGE : ROWS_A_PAGE); break;
    case KEY_TAB: library->focus = other_shelf(library); break;
    case KEY_BACKSPACE: erase_letter(library); break;
    case KEY_ENTER: qd_library_activate(library); break;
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
