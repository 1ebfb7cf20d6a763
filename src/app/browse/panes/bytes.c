/* A node's bytes in hex and as characters. Only the rows in view are read. */
#include "app/browse/finder.h"

#include <inttypes.h>
#include <stdio.h>

enum { WIDEST_ROW = 16, OFFSET_COLUMNS = 11, TEXT_SIZE = 15, ROWS_ABOVE_MARK = 4 };

typedef struct {
    Source *source;
    Finder finder;
    UiScroll scroll;
    bool swaps_words;
} BytesView;

typedef struct {
    TextStyle style;
    float letter; /* its width */
    size_t bytes; /* in a row */
} Grid;

static bool applies(Node *node) {
    return node->stored != NULL;
}

/* What cannot be unpacked is shown as it is stored. */
static void open_view(void *state, Subject *subject) {
    Source *unpacked = node_source(subject->node, &(Fault){0});
    ((BytesView *)state)->source = unpacked ? unpacked : subject->node->stored;
}

/* The widest row that fits: three columns for a byte in hex, and one for its character. */
static Grid choose_grid(Ui *ui, Rect area) {
    Grid grid = {.style = {ui_px(ui, TEXT_SIZE), UI_TEXT, FACE_MONO}, .bytes = WIDEST_ROW};
    grid.letter = font_width(ui->font, &grid.style, "0");
    while (grid.bytes > 4 && grid.letter * (float)(OFFSET_COLUMNS + 4 * grid.bytes + 3) > area.w)
        grid.bytes /= 2;
    return grid;
}

static void draw_cell(Ui *ui, const Grid *grid, Rect row, size_t column, const char *text, Colour colour, bool marked) {
    TextStyle style = grid->style;
    style.colour = colour;
    float x = row.x + grid->letter * (float)column;
    if (marked)
        canvas_fill(ui->canvas, (Rect){x, row.y, font_width(ui->font, &style, text), row.h}, UI_SELECTED);
    font_draw(ui->font, ui->canvas, &style, x, row.y + 2, text);
}

static void draw_row(BytesView *view, Subject *subject, const Grid *grid, Rect row, uint64_t offset) {
    uint8_t bytes[WIDEST_ROW];
    size_t count = (size_t)MIN(grid->bytes, view->source->size - offset);
    if (!source_read(view->source, offset, bytes, count, &subject->fault))
        return;
    char text[24];
    snprintf(text, sizeof text, "%09" PRIx64, offset);
    draw_cell(subject->ui, grid, row, 0, text, UI_ACCENT, false);
    for (size_t i = 0; i < count; i++) {
        size_t from = view->swaps_words && (i | 3) < count ? i ^ 3 : i;
        uint8_t byte = bytes[from];
        bool marked = finder_marks(&view->finder, offset + from);
        bool is_printable = byte >= ' ' && byte <= '~';
        snprintf(text, sizeof text, "%02x", byte);
        draw_cell(subject->ui, grid, row, OFFSET_COLUMNS + 3 * i, text, byte ? UI_TEXT : 0x625C72FF, marked);
        snprintf(text, sizeof text, "%c", is_printable ? byte : '.');
        draw_cell(subject->ui, grid, row, OFFSET_COLUMNS + 3 * grid->bytes + 1 + i, text,
                  is_printable ? 0x9CD8B0FF : 0x625C72FF, marked);
    }
}

static void draw(void *state, Subject *subject, Rect area) {
    BytesView *view = state;
    Ui *ui = subject->ui;
    Rect bar = pane_toolbar(ui, &area);
    Grid grid = choose_grid(ui, area);
    view->swaps_words ^= ui_button_right(ui, &bar, "Swap words", view->swaps_words ? BUTTON_CHOSEN : BUTTON_PLAIN);
    if (finder_draw(&view->finder, subject, bar, " Offset (Ctrl+G)", view->source) != FINDER_IDLE)
        view->scroll.first = MAX(view->finder.mark / grid.bytes, ROWS_ABOVE_MARK) - ROWS_ABOVE_MARK;
    uint64_t rows = (view->source->size + grid.bytes - 1) / grid.bytes;
    float height = grid.style.size + 4;
    finder_scroll_by_keys(subject, &view->scroll, rows);
    ui_scroll(ui, &view->scroll, &area, rows, height);
    for (uint64_t row = view->scroll.first; row < MIN(rows, view->scroll.first + view->scroll.visible); row++)
        draw_row(view, subject, &grid, rect_cut_top(&area, height), row * grid.bytes);
}

static void close_view(void *state, Subject *subject) {
    (void)subject;
    finder_free(&((BytesView *)state)->finder);
}

const Pane bytes_pane = {"Bytes", applies, sizeof(BytesView), open_view, draw, .close = close_view};
