#include "app/browse/finder.h"

#include "base/text.h"
#include "system/clock.h"

#include <string.h>

enum { PLACE_WIDTH = 190, PIECE = 1 << 16 };
static const double searching_seconds = 0.012;

static int hex_digit(char letter) {
    static const char digits[] = "0123456789abcdef";
    const char *found = letter ? strchr(digits, text_lower_char(letter)) : NULL;
    return found ? (int)(found - digits) : -1;
}

static void start_search(Finder *finder, const Source *source) {
    buffer_truncate(&finder->pattern, 0);
    finder->ignores_case = !text_starts_with(finder->wanted, "0x");
    for (const char *at = finder->wanted + (finder->ignores_case ? 0 : 2); *at; at++) {
        if (finder->ignores_case) {
            buffer_u8(&finder->pattern, text_lower_char(*at));
        } else if (hex_digit(at[0]) >= 0 && hex_digit(at[1]) >= 0) {
            buffer_u8(&finder->pattern, hex_digit(at[0]) * 16 + hex_digit(at[1]));
            at++;
        }
    }
    finder->next = finder->mark_size ? finder->mark + 1 : 0;
    finder->left = finder->pattern.size ? source->size : 0;
}

static bool search_piece(Finder *finder, Source *source, Fault *fault) {
    uint8_t piece[PIECE + sizeof finder->wanted];
    finder->next = finder->next < source->size ? finder->next : 0;
    size_t size = (size_t)MIN(sizeof piece, source->size - finder->next);
    size_t starts = (size_t)MIN(MIN(size, PIECE), finder->left);
    if (!source_read(source, finder->next, piece, size, fault))
        size = 0;
    for (size_t i = 0; finder->ignores_case && i < size; i++)
        piece[i] = (uint8_t)text_lower_char((char)piece[i]);
    Bytes pattern = buffer_bytes(&finder->pattern);
    for (size_t i = 0; i < starts && i + pattern.size <= size; i++) {
        if (piece[i] == pattern.data[0] && memcmp(piece + i, pattern.data, pattern.size) == 0) {
            finder->mark = finder->next + i;
            finder->mark_size = pattern.size;
            finder->left = 0;
            return true;
        }
    }
    finder->next += starts;
    finder->left = fault->failed ? 0 : finder->left - starts;
    return false;
}

static FinderNews search_on(Finder *finder, Subject *subject, Source *source) {
    subject->ui->wants_frame |= finder->left > 0;
    for (double deadline = clock_seconds() + searching_seconds; finder->left > 0 && clock_seconds() < deadline;) {
        if (search_piece(finder, source, &subject->fault))
            return FINDER_FOUND;
        if (finder->left == 0)
            desktop_notify(subject->desktop, "Not found: %s", finder->wanted);
    }
    return FINDER_IDLE;
}

static FinderNews go_to_place(Finder *finder, Subject *subject) {
    char *end = NULL;
    uint64_t place = strtoull(finder->place, &end, text_starts_with(finder->place, "0x") ? 16 : 10);
    if (*end || end == finder->place) {
        desktop_notify(subject->desktop, "Give a number, such as 120 or 0x78");
        return FINDER_IDLE;
    }
    finder->mark = place;
    finder->mark_size = 1;
    return FINDER_GO;
}

static bool takes_focus(Ui *ui, Rect field, Key letter) {
    return ui_clicked(ui, field) || (ui->modifiers & MODIFIER_CTRL && ui_key(ui, letter));
}

FinderNews finder_draw(Finder *finder, Subject *subject, Rect bar, const char *place_hint, Source *source) {
    Ui *ui = subject->ui;
    Rect place = rect_cut_left(&bar, MIN(ui_px(ui, PLACE_WIDTH), bar.w / 2));
    rect_cut_left(&bar, ui_px(ui, UI_GAP));
    bool wants_place = takes_focus(ui, place, 'g');
    if (wants_place || takes_focus(ui, bar, 'f')) {
        subject->has_keys = true;
        finder->edits_place = wants_place;
    }
    ui_field(ui, place, finder->place, sizeof finder->place, place_hint, subject->has_keys && finder->edits_place);
    ui_field(ui, bar, finder->wanted, sizeof finder->wanted, " Find text or 0x4d5a (Ctrl+F)",
             subject->has_keys && !finder->edits_place);
    bool entered = subject->has_keys && ui_key(ui, KEY_ENTER);
    if (entered && finder->edits_place)
        return go_to_place(finder, subject);
    if (entered)
        start_search(finder, source);
    return search_on(finder, subject, source);
}

bool finder_marks(const Finder *finder, uint64_t offset) {
    return offset >= finder->mark && offset - finder->mark < finder->mark_size;
}

void finder_scroll_by_keys(Subject *subject, UiScroll *scroll, uint64_t rows) {
    uint64_t first = scroll->first;
    if (subject->has_keys && ui_scroll_keys(subject->ui, scroll, rows, &first))
        scroll->first = first;
}

void finder_free(Finder *finder) {
    buffer_free(&finder->pattern);
}
