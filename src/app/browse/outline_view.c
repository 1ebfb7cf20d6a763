#include "app/browse/outline_view.h"

#include "system/clock.h"

#include <stdio.h>

enum { INDENT = 16, MARK_WIDTH = 22, SIZE_WIDTH = 76, SMALL_TEXT = 14 };
/* How long a frame may spend on reading files. */
static const double reading_seconds = 0.008;

static const struct {
    const char *sign;
    Colour colour;
} marks[KIND_COUNT] = {
    [KIND_UNKNOWN] = {"", UI_DIM},           [KIND_FOLDER] = {"\u25A0", UI_ACCENT},
    [KIND_ARCHIVE] = {"\u25A4", 0xE0C080FF}, [KIND_PICTURE] = {"\u25E9", 0x7FD49AFF},
    [KIND_SOUND] = {"\u266B", 0x78C4F0FF},   [KIND_MOVIE] = {"\u25B6", 0xF08A9CFF},
    [KIND_MODEL] = {"\u25C8", 0xC49CF4FF},   [KIND_LEVEL] = {"\u25A6", 0xF4D860FF},
    [KIND_SCRIPT] = {"\u00A7", 0x70DCD0FF},  [KIND_TEXT] = {"\u2261", UI_TEXT},
    [KIND_DATA] = {"\u25AB", UI_DIM},
};

static void format_size(char *out, size_t capacity, uint64_t size) {
    static const char *const units[] = {"B", "KiB", "MiB", "GiB", "TiB"};
    double amount = (double)size;
    size_t unit = 0;
    for (; amount >= 1000 && unit + 1 < COUNT_OF(units); unit++)
        amount /= 1024;
    snprintf(out, capacity, "%.*f %s", unit > 0 && amount < 10, amount, units[unit]);
}

static void draw_names(Ui *ui, Rect rect, const RowLook *look) {
    if (look->kind != KIND_FOLDER) {
        char size[32];
        format_size(size, sizeof size, look->size);
        font_draw_in(ui->font, ui->canvas, &(TextStyle){ui_px(ui, SMALL_TEXT), UI_DIM, FACE_SANS, ALIGN_RIGHT},
                     rect_cut_right(&rect, ui_px(ui, SIZE_WIDTH)), size);
    }
    TextStyle style = ui_style(ui, UI_TEXT);
    ui_label(ui, rect_cut_left(&rect, font_width(ui->font, &style, look->name) + ui_px(ui, UI_GAP)), UI_TEXT,
             look->name);
    if (look->label)
        ui_label(ui, rect, UI_DIM, look->label);
}

/* Returns whether the row is to be opened or closed. */
static bool draw_row(Outline *outline, Ui *ui, Rect rect, size_t row) {
    RowLook look = outline_look(outline, row);
    bool pressed = ui->now.pressed && ui_hovers(ui, rect);
    ui_row(ui, rect, row == outline->chosen);
    rect_cut_right(&rect, ui_px(ui, UI_GAP));
    rect_cut_left(&rect, ui_px(ui, (float)(4 + INDENT * look.depth)));
    Rect arrow = rect_cut_left(&rect, ui_px(ui, INDENT));
    if (look.has_children)
        ui_label(ui, arrow, UI_DIM, look.is_open ? "\u25BE" : "\u25B8");
    ui_label(ui, rect_cut_left(&rect, ui_px(ui, MARK_WIDTH)), marks[look.kind].colour, marks[look.kind].sign);
    draw_names(ui, rect, &look);
    if (pressed)
        outline->chosen = row;
    return pressed && look.has_children && (ui_hovers(ui, arrow) || ui->now.double_clicked);
}

static void follow_keys(Outline *outline, UiScroll *scroll, Ui *ui) {
    uint64_t row = outline->chosen;
    ui_scroll_keys(ui, scroll, outline->rows.count, &row);
    outline->chosen = (size_t)row;
    RowLook look = outline_look(outline, outline->chosen);
    bool goes_in = ui_key(ui, KEY_RIGHT);
    bool goes_out = ui_key(ui, KEY_LEFT);
    if (goes_in && look.is_open)
        outline->chosen++;
    else if (goes_out && (!look.is_open || *outline->filter))
        outline->chosen = outline_parent_row(outline, outline->chosen);
    else if (goes_in || goes_out || (look.has_children && ui_key(ui, KEY_ENTER)))
        outline_set_open(outline, outline->chosen, !look.is_open);
    if (goes_in || goes_out)
        ui_scroll_to(scroll, outline->chosen);
}

static void draw_filter(Outline *outline, UiScroll *scroll, Ui *ui, Rect rect, bool has_keys) {
    bool changed = has_keys && *outline->filter && ui_key(ui, KEY_ESCAPE);
    if (changed)
        *outline->filter = '\0';
    /* A space that starts nothing is the player's pause key. */
    if (has_keys && !*outline->filter && *ui->now.text == ' ')
        *ui->now.text = '\0';
    if (ui_field(ui, rect, outline->filter, sizeof outline->filter, " Type to filter", has_keys) || changed) {
        outline_refilter(outline);
        ui_scroll_to(scroll, outline->chosen);
    }
}

static void draw_count(const Outline *outline, Ui *ui, Rect rect, bool searching) {
    char text[64];
    size_t count = outline->rows.count - 1;
    snprintf(text, sizeof text, "  %zu row%s%s", count, count == 1 ? "" : "s", searching ? ", searching\u2026" : "");
    font_draw_in(ui->font, ui->canvas, &(TextStyle){ui_px(ui, SMALL_TEXT), UI_DIM}, rect, text);
}

void outline_draw(Outline *outline, UiScroll *scroll, Ui *ui, Rect area, bool has_keys) {
    double deadline = clock_seconds() + reading_seconds;
    draw_filter(outline, scroll, ui, rect_cut_top(&area, ui_px(ui, UI_BUTTON)), has_keys);
    rect_cut_top(&area, ui_px(ui, UI_GAP));
    bool searching = outline_search(outline, deadline);
    ui->wants_frame |= searching;
    if (has_keys)
        follow_keys(outline, scroll, ui);
    draw_count(outline, ui, rect_cut_bottom(&area, ui_px(ui, UI_ROW)), searching);

    float height = ui_px(ui, UI_ROW);
    ui_scroll(ui, scroll, &area, outline->rows.count, height);
    deadline = clock_seconds() + reading_seconds;
    bool toggled = false;
    for (size_t row = (size_t)scroll->first; row < MIN(outline->rows.count, scroll->first + scroll->visible); row++) {
        bool is_unknown = outline_look(outline, row).kind == KIND_UNKNOWN;
        ui->wants_frame |= is_unknown;
        if (is_unknown && clock_seconds() < deadline)
            outline_examine(outline, row);
        toggled |= draw_row(outline, ui, rect_cut_top(&area, height), row);
    }
    if (toggled)
        outline_set_open(outline, outline->chosen, !outline_look(outline, outline->chosen).is_open);
}
