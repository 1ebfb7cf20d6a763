/* Text, scripts and shaders, wrapped, with line numbers. */
#include "app/browse/finder.h"
#include "base/unicode.h"

#include <stdio.h>

enum { TEXT_SIZE = 15, NUMBER_COLUMNS = 7, TAB_COLUMNS = 4, ROWS_ABOVE_MARK = 4 };

/* A node in memory is under 4 GiB. */
typedef struct {
    uint32_t start, line;
} TextRow;

typedef struct {
    Source *source;
    Bytes text;
    ARRAY(TextRow) rows;
    size_t columns; /* that the rows were wrapped to */
    Finder finder;
    UiScroll scroll;
} TextView;

static bool has_text(Node *node) {
    return node->format->text != NULL;
}

static bool has_shader(Node *node) {
    return node->format->glsl != NULL;
}

static void open_with(TextView *view, Subject *subject, bool (*decode)(Node *, Buffer *, Fault *)) {
    Buffer text = {0};
    decode(subject->node, &text, &subject->fault);
    view->source = source_of_buffer(&text, subject->node->path);
    source_in_memory(view->source, &view->text);
}

static void open_text(void *state, Subject *subject) {
    open_with(state, subject, node_text);
}

static void open_shader(void *state, Subject *subject) {
    open_with(state, subject, subject->node->format->glsl);
}

static size_t columns_of(uint32_t character) {
    return character == '\t' ? TAB_COLUMNS : 1;
}

static void wrap(TextView *view, size_t columns) {
    view->columns = columns;
    view->rows.count = 0;
    uint32_t line = 1;
    for (size_t at = 0; at < view->text.size;) {
        ARRAY_PUSH(&view->rows, (TextRow){(uint32_t)at, line});
        uint32_t character = 0;
        size_t after_space = 0;
        for (size_t used = 0; at < view->text.size && character != '\n'; used += columns_of(character)) {
            if (used >= columns && view->text.data[at] != '\n') {
                at = after_space ? after_space : at;
                break;
            }
            character = utf8_next(view->text, &at);
            after_space = character == ' ' ? at : after_space;
        }
        line += character == '\n';
    }
}

static void show_mark(TextView *view, FinderNews news) {
    Finder *finder = &view->finder;
    size_t row = 0;
    while (row + 1 < view->rows.count && (news == FINDER_GO ? view->rows.items[row].line < finder->mark
                                                            : view->rows.items[row + 1].start <= finder->mark))
        row++;
    if (news == FINDER_GO)
        finder->mark = view->rows.count ? view->rows.items[row].start : 0;
    view->scroll.first = MAX(row, ROWS_ABOVE_MARK) - ROWS_ABOVE_MARK;
}

static void draw_row(TextView *view, Ui *ui, Rect rect, size_t row, float letter) {
    const TextRow *own = &view->rows.items[row];
    if (row == 0 || own[-1].line != own->line) {
        char number[16];
        snprintf(number, sizeof number, "%u", (unsigned)own->line);
        font_draw(ui->font, ui->canvas, &(TextStyle){ui_px(ui, TEXT_SIZE), 0x756E88FF, FACE_MONO, ALIGN_RIGHT},
                  rect.x + letter * (NUMBER_COLUMNS - 2), rect.y + 2, number);
    }
    float x = rect.x + letter * NUMBER_COLUMNS;
    Buffer one = {0};
    for (size_t at = own->start; at < (row + 1 < view->rows.count ? own[1].start : view->text.size);) {
        if (finder_marks(&view->finder, at))
            canvas_fill(ui->canvas, (Rect){x, rect.y, letter, rect.h}, UI_SELECTED);
        uint32_t character = utf8_next(view->text, &at);
        buffer_truncate(&one, 0);
        utf8_append(&one, MAX(character, ' '));
        font_draw(ui->font, ui->canvas, &(TextStyle){ui_px(ui, TEXT_SIZE), UI_TEXT, FACE_MONO}, x, rect.y + 2,
                  buffer_string(&one));
        x += letter * (float)columns_of(character);
    }
    buffer_free(&one);
}

static void draw(void *state, Subject *subject, Rect area) {
    TextView *view = state;
    Ui *ui = subject->ui;
    TextStyle style = {ui_px(ui, TEXT_SIZE), UI_TEXT, FACE_MONO};
    float letter = font_width(ui->font, &style, "0");
    size_t columns = (size_t)MAX(area.w / letter - NUMBER_COLUMNS - 2, 8.0F);
    if (columns != view->columns)
        wrap(view, columns);
    FinderNews news = finder_draw(&view->finder, subject, pane_toolbar(ui, &area), " Line (Ctrl+G)", view->source);
    if (news != FINDER_IDLE)
        show_mark(view, news);
    float height = style.size + 4;
    finder_scroll_by_keys(subject, &view->scroll, view->rows.count);
    ui_scroll(ui, &view->scroll, &area, view->rows.count, height);
    for (uint64_t row = view->scroll.first; row < MIN(view->rows.count, view->scroll.first + view->scroll.visible);
         row++)
        draw_row(view, ui, rect_cut_top(&area, height), (size_t)row, letter);
}

static void close_view(void *state, Subject *subject) {
    (void)subject;
    TextView *view = state;
    source_release(view->source);
    ARRAY_FREE(&view->rows);
    finder_free(&view->finder);
}

const Pane text_pane = {"Text", has_text, sizeof(TextView), open_text, draw, .close = close_view};
const Pane shader_pane = {"GLSL", has_shader, sizeof(TextView), open_shader, draw, .close = close_view};
