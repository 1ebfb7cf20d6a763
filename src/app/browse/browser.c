#include "app/browse/browser.h"

#include "app/browse/exporting.h"
#include "app/browse/outline_view.h"
#include "app/browse/preview.h"
#include "app/installer.h"
#include "base/text.h"
#include "system/file.h"

#include <string.h>

enum { TREE_WIDTH = 372, MARGIN = 12 };

struct Browser {
    Desktop *desktop;
    Node *top;
    Outline outline;
    UiScroll scroll;
    Preview preview;
    OutlineRow shown;
    bool is_shown, can_go_back, goes_back;
    bool has_window; /* to itself, and so names it */
};

/* Takes the node. */
static void set_top(Browser *browser, Node *top) {
    outline_close(&browser->outline);
    node_release(browser->top);
    browser->top = top;
    browser->scroll.first = 0;
    browser->is_shown = false;
    if (top)
        outline_open(&browser->outline, top);
}

static bool reveal(Browser *browser, const char *path) {
    bool has_row = outline_reveal(&browser->outline, path);
    if (has_row)
        ui_scroll_to(&browser->scroll, browser->outline.chosen);
    return has_row;
}

void browser_reveal(Browser *browser, const char *below) {
    char *path = path_join(browser->top->path, below);
    reveal(browser, path);
    free(path);
}

/* Returns whether the node that was at the top has a row below the new one. */
static bool go_up(Browser *browser) {
    Node *below = node_retain(browser->top);
    set_top(browser, node_retain(node_parent(below)));
    bool has_row = reveal(browser, below->path);
    node_release(below);
    return has_row;
}

/* A node with nothing inside is shown among its neighbours, if it is listed with them. */
static bool open_path(Browser *browser, const char *path, Fault *fault) {
    char *real = installer_resolve(path, fault);
    char *absolute = real ? path_absolute(real) : NULL;
    Node *node = real ? node_open(browser->desktop->catalog, absolute ? absolute : real, fault) : NULL;
    free(absolute);
    free(real);
    if (!node)
        return false;
    set_top(browser, node_retain(node));
    if (browser->outline.rows.count == 1 && node->stored && node_parent(node) && !go_up(browser))
        set_top(browser, node_retain(node));
    node_release(node);
    return true;
}

static void go_to(Browser *browser, char **path) {
    Fault fault = {0};
    if (!reveal(browser, *path) && !open_path(browser, *path, &fault))
        desktop_notify(browser->desktop, "%s", fault.message);
    free(*path);
    *path = NULL;
    browser->desktop->ui->wants_frame = true;
}

/* While keys are still waiting, as when one is held down, the rows passed over are not decoded. */
static void show_chosen(Browser *browser) {
    OutlineRow chosen = browser->outline.rows.items[browser->outline.chosen];
    bool is_same = browser->is_shown && chosen.parent == browser->shown.parent && chosen.index == browser->shown.index;
    const Ui *ui = browser->desktop->ui;
    Key coming = ui->queue.count ? ui->queue.items[0].event.key : KEY_NONE;
    if (is_same || coming == KEY_UP || coming == KEY_DOWN)
        return;
    Fault fault = {0};
    Node *node = outline_node(&browser->outline, browser->outline.chosen, &fault);
    preview_show(&browser->preview, node, &fault);
    if (browser->has_window)
        desktop_set_title(browser->desktop, outline_look(&browser->outline, browser->outline.chosen).name);
    browser->shown = chosen;
    browser->is_shown = true;
}

static void draw_header(Browser *browser, Rect bar) {
    Ui *ui = browser->desktop->ui;
    if (browser->can_go_back)
        browser->goes_back |= ui_button_left(ui, &bar, "\u2190 Back", BUTTON_PLAIN);
    if (ui_button_left(ui, &bar, "\u2191 Up", node_parent(browser->top) ? BUTTON_PLAIN : BUTTON_DISABLED))
        go_up(browser);
    const Node *node = browser->preview.subject.node;
    const char *path = node ? node->path : "";
    TextStyle style = ui_style(ui, UI_TEXT);
    while (font_width(ui->font, &style, path) > bar.w && strchr(path + 1, '/'))
        path = strchr(path + 1, '/');
    ui_label(ui, bar, UI_TEXT, path);
}

void browser_draw(Browser *browser, Rect area, bool has_keys) {
    Ui *ui = browser->desktop->ui;
    Subject *subject = &browser->preview.subject;
    Rect header = rect_cut_top(&area, ui_px(ui, UI_BUTTON + 2 * UI_GAP));
    Rect tree = rect_cut_left(&area, MIN(ui_px(ui, TREE_WIDTH), area.w * 0.4F));
    canvas_fill(ui->canvas, header, UI_PANEL);
    canvas_fill(ui->canvas, tree, UI_PANEL);
    canvas_fill(ui->canvas, (Rect){header.x, header.y + header.h - 1, header.w, 1}, UI_LINE);
    if (subject->has_keys && ((ui->now.pressed && ui_hovers(ui, tree)) || ui_key(ui, KEY_ESCAPE)))
        subject->has_keys = false;
    if (!subject->has_keys && *browser->outline.filter)
        ui_key(ui, KEY_SPACE);
    outline_draw(&browser->outline, &browser->scroll, ui, rect_inset(tree, ui_px(ui, UI_GAP)),
                 has_keys && !subject->has_keys);
    show_chosen(browser);
    preview_draw(&browser->preview, rect_inset(area, ui_px(ui, MARGIN)));
    draw_header(browser, rect_inset(header, ui_px(ui, UI_GAP)));
    browser->goes_back |= browser->can_go_back && ui_key(ui, KEY_ESCAPE);
}

void browser_act(Browser *browser) {
    exporting_run(&browser->preview.subject);
    if (browser->preview.subject.wanted_path)
        go_to(browser, &browser->preview.subject.wanted_path);
    if (browser->desktop->dropped)
        go_to(browser, &browser->desktop->dropped);
}

Browser *browser_open(Desktop *desktop, const char *path, Fault *fault) {
    Browser *browser = NEW(Browser);
    browser->desktop = desktop;
    preview_open(&browser->preview, desktop);
    if (open_path(browser, path, fault))
        return browser;
    browser_close(browser);
    return NULL;
}

void browser_close(Browser *browser) {
    if (!browser)
        return;
    preview_close(&browser->preview);
    set_top(browser, NULL);
    free(browser);
}

void browser_fill_window(Browser *browser, bool can_go_back) {
    Desktop *desktop = browser->desktop;
    browser->has_window = true;
    browser->can_go_back = can_go_back;
    desktop_set_title(desktop, outline_look(&browser->outline, browser->outline.chosen).name);
    desktop->ui->wants_frame = true;
    while (!browser->goes_back && desktop_next_frame(desktop)) {
        browser_draw(browser, canvas_bounds(desktop->canvas), true);
        desktop_end_frame(desktop);
        browser_act(browser);
    }
    desktop->ui->wants_frame = true;
    browser->has_window = browser->can_go_back = browser->goes_back = false;
}

bool browser_run(Desktop *desktop, const char *path, bool can_go_back, Fault *fault) {
    Browser *browser = browser_open(desktop, path, fault);
    if (!browser)
        return false;
    browser_fill_window(browser, can_go_back);
    browser_close(browser);
    return true;
}
