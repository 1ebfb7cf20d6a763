#include "app/play/side_browser.h"

#include <string.h>

static void open_browser(SideBrowser *side, Session *session) {
    const char *game = session->paths.items[0]->path;
    const char *first = session->host.browser_start;
    Fault fault = {0};
    side->browser = browser_open(session->desktop, game, &fault);
    side->has_failed = !side->browser;
    if (side->has_failed)
        desktop_notify(session->desktop, "%s", fault.message);
    else if (first)
        browser_reveal(side->browser, strcmp(game, ".") == 0 ? first : first + MIN(strlen(game) + 1, strlen(first)));
}

static bool is_open(SideBrowser *side, Session *session) {
    if (!side->browser && !side->has_failed)
        open_browser(side, session);
    return side->browser != NULL;
}

static bool is_typing(const Event *event) {
    bool is_function_key = event->key >= KEY_F1 && event->key <= KEY_F12;
    return event->type == EVENT_TEXT || (event->type == EVENT_PRESS && !is_function_key && event->key < KEY_MOUSE_LEFT);
}

bool side_browser_take(Session *session, const Event *event) {
    Host *host = &session->host;
    if (host->browser_area.w <= 0)
        return host->browser_has_keys = false;
    bool is_over = rect_contains(host->browser_area, (float)session->given.x, (float)session->given.y);
    bool is_click = event->type == EVENT_PRESS && event->key >= KEY_MOUSE_LEFT && event->key <= KEY_MOUSE_MIDDLE;
    if (is_click)
        host->browser_has_keys = is_over;
    bool takes = is_click || event->type == EVENT_WHEEL ? is_over : host->browser_has_keys && is_typing(event);
    if (takes || event->type == EVENT_MOVE || event->type == EVENT_RELEASE)
        ui_event(session->desktop->ui, event);
    return takes;
}

void side_browser_draw(SideBrowser *side, Session *session, bool is_covered) {
    Host *host = &session->host;
    Ui *ui = session->desktop->ui;
    if (host->browser_area.w <= 0 || !is_open(side, session))
        return;
    UiFrame dialog_input = ui->now;
    ui->covered = is_covered;
    if (is_covered)
        ui->now = (UiFrame){0};
    browser_draw(side->browser, host->browser_area, host->browser_has_keys && !is_covered);
    host->browser_has_keys &= !ui_key(ui, KEY_ESCAPE);
    ui->covered = false;
    if (is_covered)
        ui->now = dialog_input;
}

void side_browser_act(SideBrowser *side) {
    if (side->browser)
        browser_act(side->browser);
}

void side_browser_enlarge(SideBrowser *side, Session *session) {
    session_release_keys(session);
    if (is_open(side, session))
        browser_fill_window(side->browser, true);
    desktop_set_title(session->desktop, session->title);
}

void side_browser_close(SideBrowser *side) {
    browser_close(side->browser);
    *side = (SideBrowser){0};
}
