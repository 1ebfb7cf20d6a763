#include "app/browse/facts_view.h"

#include "base/text.h"

#include <stdio.h>
#include <string.h>

enum { TEXT_SIZE = 15, ROW = 22 };
#define LINK_COLOUR 0x78C4F0FFU

/* A value too long for its row goes on under it. */
static void draw_fact(Ui *ui, Rect *area, const Fact *fact) {
    char name[96];
    char number[32];
    snprintf(name, sizeof name, "%s%s%s", fact->group ? fact->group : "", fact->group ? " " : "",
             fact->name ? fact->name : "");
    for (char *bar = strchr(name, '_'); bar; bar = strchr(bar, '_'))
        *bar = ' ';
    snprintf(number, sizeof number, fact->number > 1e5 ? "%.0f" : "%g", fact->number);
    const char *value = fact->text ? fact->text : fact->name ? number : "";

    TextStyle style = {ui_px(ui, TEXT_SIZE), UI_DIM};
    Rect row = rect_cut_top(area, ui_px(ui, ROW));
    font_draw_in(ui->font, ui->canvas, &style, row, name);
    rect_cut_left(&row, font_width(ui->font, &style, name) + ui_px(ui, UI_GAP));
    style.colour = UI_TEXT;
    style.align = ALIGN_RIGHT;
    if (font_width(ui->font, &style, value) <= row.w)
        font_draw_in(ui->font, ui->canvas, &style, row, value);
    else
        rect_cut_top(area, font_draw_wrapped(ui->font, ui->canvas, &style, *area, value) + ui_px(ui, 4));
}

/* The last two steps say enough: a type and an id. */
static const char *tail_of(const char *path) {
    const char *tail = path_name(path);
    for (tail -= tail > path; tail > path && tail[-1] != '/';)
        tail--;
    return tail;
}

static void draw_reference(Subject *subject, Rect row, const char *path) {
    Ui *ui = subject->ui;
    if (ui_row(ui, row, false) && !subject->wanted_path)
        subject->wanted_path = memory_text(path);
    TextStyle style = {ui_px(ui, TEXT_SIZE), LINK_COLOUR};
    font_draw_in(ui->font, ui->canvas, &style, rect_cut_left(&row, row.h), "\u2192");
    font_draw_in(ui->font, ui->canvas, &style, row, tail_of(path));
}

/* A fact that only lists the links by name would push them out of sight. */
static bool repeats_links(const Facts *facts, const Fact *fact) {
    const char *rest = fact->text;
    if (!rest || !strchr(rest, ','))
        return false;
    for (size_t i = 0; i < facts->references.count && *rest; i++) {
        const char *name = path_name(facts->references.items[i]);
        if (!text_starts_with(rest, name))
            return false;
        rest += strlen(name);
        rest += strspn(rest, ", ");
    }
    return !*rest;
}

void facts_draw(Subject *subject, UiScroll *scroll, Rect area) {
    Ui *ui = subject->ui;
    const Facts *facts = &subject->facts;
    size_t count = facts->list.count + facts->references.count;
    ui_panel(ui, area);
    area = rect_inset(area, ui_px(ui, 12));
    /* Rows differ in height, so their mean is taken from how many fitted in the last frame. */
    ui_scroll(ui, scroll, &area, count, area.h / ((float)(scroll->visible ? scroll->visible : count) + 0.5F));
    scroll->visible = 0;
    Rect clip = canvas_clip(ui->canvas, area);
    for (size_t i = (size_t)scroll->first; i < count && area.h >= ui_px(ui, ROW); i++, scroll->visible++) {
        if (i >= facts->list.count)
            draw_reference(subject, rect_cut_top(&area, ui_px(ui, ROW)),
                           facts->references.items[i - facts->list.count]);
        else if (!repeats_links(facts, &facts->list.items[i]))
            draw_fact(ui, &area, &facts->list.items[i]);
    }
    canvas_clip(ui->canvas, clip);
}
