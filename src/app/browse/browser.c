#include "app/browse/browser.h"

#include "app/browse/exporting.h"
#include "app/browse/outline_view.h"
#include "app/browse/preview.h"
#include "app/installer.h"
#include "system/file.h"

#include <string.h>

enum { TREE_WIDTH = 372, MARGIN = 12 };

typedef struct {
    Desktop *desktop;
    Node *top;
    Outline outline;
    UiScroll scroll;
    Preview preview;
    OutlineRow shown;
    bool is_shown, can_go_back, goes_back;
} Browser;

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

static void reveal(Browser *browser, const char *path) {
    if (outline_reveal(&browser->outline, path))
        ui_scroll_to(&browser->scroll, browser->outline.chosen);
}

static void go_up(Browser *browser) {
    Node *below = node_retain(browser->top);
    set_top(browser, node_retain(node_parent(below)));
    reveal(browser, below->path);
    node_release(below);
}

/* A node with nothing inside is shown among its neighbours. */
static bool open_path(Browser *browser, const char *path, Fault *fault) {
    char *real = installer_resolve(path, fault);
    char *absolute = real ? path_absolute(real) : NULL;
    Node *node = real ? node_open(browser->desktop->catalog, absolute ? absolute : real, fault) : NULL;
    free(absolute);
    free(real);
    if (!node)
        return false;
    set_top(browser, node);
    if (browser->outline.rows.count == 1 && node->stored && node_parent(node))
        go_up(browser);
    return true;
}

static void go_to(Browser *browser, char **path) {
    Fault fault = {0};
    if (outline_reveal(&browser->outline, *path))
        ui_scroll_to(&browser->scroll, browser->outline.chosen);
    else if (!open_path(browser, *path, &fault))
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

static void draw(Browser *browser) {
    Ui *ui = browser->desktop->ui;
    Subject *subject = &browser->preview.subject;
    Rect area = canvas_bounds(ui->canvas);
    Rect header = rect_cut_top(&area, ui_px(ui, UI_BUTTON + 2 * UI_GAP));
    Rect tree = rect_cut_left(&area, MIN(ui_px(ui, TREE_WIDTH), area.w * 0.4F));
    canvas_fill(ui->canvas, header, UI_PANEL);
    canvas_fill(ui->canvas, tree, UI_PANEL);
    canvas_fill(ui->canvas, (Rect){0, header.h - 1, header.w, 1}, UI_LINE);
    if (subject->has_keys && ((ui->now.pressed && ui_hovers(ui, tree)) || ui_key(ui, KEY_ESCAPE)))
        subject->has_keys = false;
    if (!subject->has_keys && *browser->outline.filter)
        ui_key(ui, KEY_SPACE);
    outline_draw(&browser->outline, &browser->scroll, ui, rect_inset(tree, ui_px(ui, UI_GAP)), !subject->has_keys);
    show_chosen(browser);
    preview_draw(&browser->preview, rect_inset(area, ui_px(ui, MARGIN)));
    draw_header(browser, rect_inset(header, ui_px(ui, UI_GAP)));
    browser->goes_back |= browser->can_go_back && ui_key(ui, KEY_ESCAPE);
}

bool browser_run(Desktop *desktop, const char *path, bool can_go_back, Fault *fault) {
    Browser browser = {.desktop = desktop, .can_go_back = can_go_back};
    if (!open_path(&browser, path, fault))
        return false;
    preview_open(&browser.preview, desktop);
    window_set_pointer(desktop->window, true, false, false);
    desktop->ui->wants_frame = true;
    while (!browser.goes_back && desktop_next_frame(desktop)) {
        draw(&browser);
        desktop_end_frame(desktop);
        exporting_run(&browser.preview.subject);
        if (browser.preview.subject.wanted_path)
            go_to(&browser, &browser.preview.subject.wanted_path);
        if (desktop->dropped)
            go_to(&browser, &desktop->dropped);
    }
    desktop->ui->wants_frame = true;
    preview_close(&browser.preview);
    set_top(&browser, NULL);
    return true;
}
