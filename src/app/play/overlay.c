#include "app/play/overlay.h"

#include "app/desktop/settings_page.h"
#include "app/play/bindings.h"
#include "app/play/saves.h"

enum { PANEL_WIDTH = 820, PANEL_HEIGHT = 560, MARGIN = 20, MENU_WIDTH = 190, SAVE_ROW = 84 };

void overlay_show(Overlay *overlay, Session *session, OverlayPage page) {
    canvas_flush(session->canvas);
    save_list_free(&overlay->saves);
    *overlay = (Overlay){.page = page};
    if (page == PAGE_SAVES)
        save_list_read(session->save_folder, &overlay->saves);
    session_set_volumes(session);
}

static bool save_row(Ui *ui, Rect row, ListedSave *save) {
    bool clicked = ui_row(ui, row, false);
    row = rect_inset(row, ui_px(ui, 6));
    Rect frame = rect_cut_left(&row, row.h * 1.6F);
    canvas_fill(ui->canvas, frame, UI_BACKGROUND);
    GpuTexture *picture = save_list_picture(save, ui->canvas);
    if (picture)
        canvas_picture(ui->canvas, picture, rect_fit_texture(frame, picture));
    rect_cut_left(&row, ui_px(ui, 14));
    row = rect_centred(row, row.w, ui_px(ui, 2 * UI_ROW));
    ui_label(ui, rect_cut_top(&row, row.h / 2), save->damaged ? UI_ERROR : UI_TEXT,
             save->damaged ? "Cannot be loaded" : save->header.label);
    ui_label(ui, row, UI_DIM, save->detail);
    return clicked;
}

static void saves_page(Overlay *overlay, Session *session, Rect area) {
    Ui *ui = session->desktop->ui;
    bool possible = saves_possible(session);
    overlay->wants_save |= ui_button(ui, rect_cut_top(&area, ui_px(ui, UI_BUTTON)),
                                     possible ? "Save now" : "The game cannot be saved just now",
                                     possible ? BUTTON_PLAIN : BUTTON_DISABLED);
    rect_cut_top(&area, ui_px(ui, UI_GAP));
    size_t count = overlay->saves.saves.count;
    ui_label(ui, rect_cut_top(&area, ui_px(ui, UI_ROW)), UI_DIM,
             count ? "Choose a game to load" : "There are no saved games yet");
    float row_height = ui_px(ui, SAVE_ROW);
    ui_scroll(ui, &overlay->scroll, &area, count, row_height);
    ui_scroll_under_pointer(ui, &overlay->scroll, area, count, row_height);
    for (uint64_t i = overlay->scroll.first; i < MIN(count, overlay->scroll.first + overlay->scroll.visible); i++)
        if (save_row(ui, rect_cut_top(&area, row_height), &overlay->saves.saves.items[i]))
            overlay->wants_load = overlay->saves.saves.items[i].path;
}

/* Its name does the thing, which is how a pad reaches the keys that it has no button for. */
static void key_row(Overlay *overlay, Session *session, Rect row, const Control *control) {
    Ui *ui = session->desktop->ui;
    Rect button = rect_inset(rect_cut_right(&row, row.w * 0.3F), ui_px(ui, 3));
    if (ui_row(ui, rect_inset(row, ui_px(ui, 3)), false))
        overlay->wants_key = control->key;
    rect_cut_left(&row, ui_px(ui, 12));
    if (session->desktop->pad.is_in_hand)
        ui_label(ui, rect_cut_right(&row, ui_px(ui, 56)), UI_ACCENT,
                 pad_button_label(session->engine->controls, control->key));
    ui_label(ui, row, UI_TEXT, control->label);
    bool waiting = overlay->rebinding == control;
    const char *name = key_name(bindings_pressed_for(session->host.settings, session->engine, control));
    if (ui_button(ui, button, waiting ? "Press a key" : name, waiting ? BUTTON_CHOSEN : BUTTON_PLAIN))
        overlay->rebinding = control;
}

static void keys_page(Overlay *overlay, Session *session, Rect area) {
    Ui *ui = session->desktop->ui;
    const Control *controls = session->engine->controls;
    uint64_t count = 0;
    while (controls[count].label)
        count++;
    float row_height = ui_px(ui, UI_BUTTON);
    ui_label(ui, rect_cut_top(&area, ui_px(ui, UI_ROW)), UI_DIM, "Choose an action to do it, or its key to change it");
    Rect reset = rect_cut_bottom(&area, row_height);
    ui_scroll(ui, &overlay->scroll, &area, count, row_height);
    ui_scroll_under_pointer(ui, &overlay->scroll, area, count, row_height);
    for (uint64_t i = overlay->scroll.first; i < MIN(count, overlay->scroll.first + overlay->scroll.visible); i++)
        key_row(overlay, session, rect_cut_top(&area, row_height), &controls[i]);
    if (ui_button(ui, reset, "Back to the usual keys", BUTTON_PLAIN))
        bindings_reset(session->host.settings, session->engine);
}

static void take_new_key(Overlay *overlay, Session *session) {
    Ui *ui = session->desktop->ui;
    Key key = ui->now.key;
    if (key == KEY_NONE)
        return;
    if (key != KEY_ESCAPE && key != KEY_F1 && !session->desktop->pad.is_in_hand)
        bindings_assign(session->host.settings, session->engine, overlay->rebinding, key);
    ui->now.key = KEY_NONE;
    overlay->rebinding = NULL;
}

static bool menu_button(Ui *ui, Rect *column, const char *label, ButtonLook look) {
    Rect button = rect_cut_top(column, ui_px(ui, UI_BUTTON));
    rect_cut_top(column, ui_px(ui, UI_GAP));
    return ui_button(ui, button, label, look);
}

static void menu(Overlay *overlay, Session *session, Rect column) {
    Ui *ui = session->desktop->ui;
    const struct {
        const char *label;
        OverlayPage page;
        bool offered;
    } pages[] = {
        {"Resume", PAGE_CLOSED, true},
        {"Save and load", PAGE_SAVES, session->engine->describe_save != NULL},
        {"Settings", PAGE_SETTINGS, true},
        {"Keys", PAGE_KEYS, session->engine->controls != NULL},
    };
    for (size_t i = 0; i < COUNT_OF(pages); i++) {
        ButtonLook look = i == 0 ? BUTTON_MAIN : pages[i].page == overlay->page ? BUTTON_CHOSEN : BUTTON_PLAIN;
        if (pages[i].offered && menu_button(ui, &column, pages[i].label, look))
            overlay_show(overlay, session, pages[i].page);
    }
    rect_cut_top(&column, ui_px(ui, MARGIN));
    if (session->engine->rewinds && menu_button(ui, &column, "Rewind", BUTTON_PLAIN))
        overlay->wants_key = KEY_F8;
    if (menu_button(ui, &column, "Screenshot", BUTTON_PLAIN))
        overlay->wants_key = KEY_F12;
    overlay->wants_quit |= ui_button(ui, rect_cut_bottom(&column, ui_px(ui, UI_BUTTON)), "Quit", BUTTON_PLAIN);
}

static const char *hint(const Session *session) {
    if (session->desktop->pad.is_in_hand)
        return "Cross or left stick: choose    A: press    Right stick: scroll    B: back to the game";
    return session->engine->rewinds ? "F5 quick save    F9 quick load    F8 rewind    F12 screenshot"
                                    : "F5 quick save    F9 quick load    F12 screenshot";
}

void overlay_draw(Overlay *overlay, Session *session) {
    Ui *ui = session->desktop->ui;
    ui->navigating = true;
    if (overlay->rebinding)
        take_new_key(overlay, session);
    Rect area = ui_dialog(ui, PANEL_WIDTH, PANEL_HEIGHT, session->title);
    ui_label(ui, rect_cut_bottom(&area, ui_px(ui, UI_ROW)), UI_DIM, hint(session));
    area = rect_centred(area, area.w, area.h - ui_px(ui, MARGIN));
    menu(overlay, session, rect_cut_left(&area, ui_px(ui, MENU_WIDTH)));
    rect_cut_left(&area, ui_px(ui, MARGIN));
    if (overlay->page == PAGE_SAVES)
        saves_page(overlay, session, area);
    else if (overlay->page == PAGE_SETTINGS)
        settings_page_draw(session->desktop, area, session->engine->options, &overlay->scroll);
    else if (overlay->page == PAGE_KEYS)
        keys_page(overlay, session, area);
    if (ui_key(ui, KEY_ESCAPE) || ui_key(ui, KEY_F1))
        overlay_show(overlay, session, PAGE_CLOSED);
}

void overlay_act(Overlay *overlay, Session *session) {
    if (overlay->wants_save) {
        saves_add_new(session);
        overlay_show(overlay, session, PAGE_SAVES);
    } else if (overlay->wants_load && saves_switch_to(session, overlay->wants_load)) {
        overlay_show(overlay, session, PAGE_CLOSED);
    } else if (overlay->wants_key) {
        session_event(session, &(Event){.type = EVENT_PRESS, .key = overlay->wants_key});
        session_event(session, &(Event){.type = EVENT_RELEASE, .key = overlay->wants_key});
        overlay_show(overlay, session, PAGE_CLOSED);
    }
    overlay->wants_load = NULL;
}
