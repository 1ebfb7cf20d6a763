/* The page of a game's scenes and spoken lines, two lists under one search, with room for the browser beside them. A
 * retail copy opens on it. */
#pragma once
#include "asset/mixer.h"
#include "quantic/view/spoken_lines.h"
#include "ui/ui.h"

struct QdView;

typedef enum { QD_SHELF_SCENES, QD_SHELF_LINES, QD_SHELF_COUNT } QdShelfKind;

/* The rows of one list that match the search. */
typedef struct {
    ARRAY(size_t) matches;
    size_t searched; /* how many rows `matches` covers */
    uint64_t selected;
    UiScroll scroll;
} QdShelf;

/* A row, and what stands dimly at its right end. */
typedef struct {
    const char *text, *note;
} QdShelfRow;

typedef struct {
    struct QdView *view;
    Ui *ui;
    char search[128];
    QdShelf shelves[QD_SHELF_COUNT];
    QdShelfKind focus;
    QdSpokenLines lines;
    bool has_all_lines;
    Node *showpiece; /* what the browser opens on */
    Voice voice;
    Fault unheard; /* why the line last chosen was not played */
} QdLibrary;

QdLibrary *qd_library_open(struct QdView *view);
/* Accepts NULL. */
void qd_library_close(QdLibrary *library);
void qd_library_event(QdLibrary *library, const Event *event);

/* Gathers more lines, for a moment, and brings the matches up to date. */
void qd_library_update(QdLibrary *library);
/* `match` counts among the matches. */
QdShelfRow qd_library_row(const QdLibrary *library, QdShelfKind kind, size_t match);
/* Starts the selected scene, or plays the selected line. */
void qd_library_activate(QdLibrary *library);

/* library_page.c */
void qd_library_draw(QdLibrary *library, Canvas *canvas);
