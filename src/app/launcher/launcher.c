#include "app/launcher/launcher.h"

#include "app/browse/browser.h"
#include "app/desktop/icon.h"
#include "app/desktop/settings_page.h"
#include "app/launcher/card_view.h"
#include "app/launcher/picker.h"
#include "app/play/player.h"
#include "base/log.h"

#include <math.h>

enum { MARGIN = 24, HEADER = 56, NARROWEST_CARD = 370, DIALOG_WIDTH = 760, DIALOG_HEIGHT = 540, EMBLEM_PIXELS = 128 };

typedef enum { DIALOG_NONE, DIALOG_ADD, DIALOG_SETTINGS, DIALOG_EXPLANATION, DIALOG_ERROR, DIALOG_WAIT } Dialog;

typedef struct {
    Desktop *desktop;
    const Arguments *arguments;
    Shelf shelf;
    GpuTexture *emblem;
    UiScroll scroll, dialog_scroll;
    Dialog dialog;
    Picker picker;
    Fault fault;

    /* What the player asked for, which is done between frames. */
    CardWish wish;
    size_t card;
    bool quits;
} Launcher;

static void offer_to_add(Launcher *launcher) {
    launcher->dialog = DIALOG_ADD;
    picker_open(&launcher->picker);
}

static void draw_header(Launcher *launcher, Rect bar) {
    Ui *ui = launcher->desktop->ui;
    canvas_picture(ui->canvas, launcher->emblem, rect_cut_left(&bar, bar.h));
    rect_cut_left(&bar, ui_px(ui, 14));
    Rect buttons = rect_centred(bar, bar.w, ui_px(ui, UI_BUTTON));
    launcher->quits |= ui_button_right(ui, &buttons, "Quit", BUTTON_PLAIN);
    if (ui_button_right(ui, &buttons, "Settings", BUTTON_PLAIN))
        launcher->dialog = DIALOG_SETTINGS;
    if (ui_button_right(ui, &buttons, "Add a game", BUTTON_PLAIN))
        offer_to_add(launcher);
    bar.w = buttons.w;
    font_draw_in(ui->font, ui->canvas, &(TextStyle){ui_px(ui, 30), UI_TEXT, FACE_BOLD},
                 rect_cut_top(&bar, bar.h * 0.6F), "oldhaunt");
    ui_label(ui, bar, UI_DIM, "Dungeon Keeper, DreamFactory and Quantic Dream, from your own files");
}

static void draw_card(Launcher *launcher, size_t index, Rect area) {
    Ui *ui = launcher->desktop->ui;
    bool is_blank = index == launcher->shelf.cards.count;
    if (is_blank && card_draw_blank(ui, area))
        offer_to_add(launcher);
    CardWish wish = is_blank ? CARD_IDLE : card_draw(&launcher->shelf.cards.items[index], ui, area);
    if (wish != CARD_IDLE) {
        launcher->wish = wish;
        launcher->card = index;
    }
}

static void draw_cards(Launcher *launcher, Rect area) {
    Ui *ui = launcher->desktop->ui;
    size_t count = launcher->shelf.cards.count + 1;
    float gap = ui_px(ui, 16);
    area = rect_inset(area, -gap / 2);
    size_t columns = (size_t)MAX(area.w / ui_px(ui, NARROWEST_CARD), 1.0F);
    float height = MIN(card_height(ui, area.w / (float)columns - gap) + gap, area.h);
    size_t rows = (count + columns - 1) / columns;
    ui_scroll(ui, &launcher->scroll, &area, rows, height);
    ui_scroll_under_pointer(ui, &launcher->scroll, area, rows, height);
    float width = floorf(area.w / (float)columns);
    size_t first = (size_t)launcher->scroll.first * columns;
    for (size_t i = first; i < MIN(count, first + (size_t)launcher->scroll.visible * columns); i++) {
        size_t row = (i - first) / columns;
        Rect cell = {area.x + width * (float)(i % columns), area.y + height * (float)row, width, height};
        draw_card(launcher, i, rect_inset(cell, gap / 2));
    }
}

static void draw_dialog_body(Launcher *launcher, Rect area, Rect buttons) {
    Desktop *desktop = launcher->desktop;
    if (launcher->dialog == DIALOG_ADD && !desktop->dropped)
        desktop->dropped = picker_draw(&launcher->picker, desktop->ui, area, buttons);
    else if (launcher->dialog == DIALOG_SETTINGS)
        settings_page_draw(desktop, area, NULL, &launcher->dialog_scroll);
    else if (launcher->dialog == DIALOG_EXPLANATION)
        card_draw_explanation(&launcher->shelf.cards.items[launcher->card], desktop->ui, area);
    else if (launcher->dialog == DIALOG_ERROR)
        ui_paragraph(desktop->ui, &area, UI_TEXT, launcher->fault.message);
}

static void draw_dialog(Launcher *launcher) {
    static const char *const titles[] = {[DIALOG_ADD] = "Choose a game's folder, disc image or installer",
                                         [DIALOG_SETTINGS] = "Settings",
                                         [DIALOG_EXPLANATION] = "About this copy",
                                         [DIALOG_ERROR] = "That did not work"};
    Ui *ui = launcher->desktop->ui;
    Rect area = ui_dialog(ui, DIALOG_WIDTH, launcher->dialog == DIALOG_ERROR ? DIALOG_HEIGHT / 2 : DIALOG_HEIGHT,
                          titles[launcher->dialog]);
    Rect buttons = rect_cut_bottom(&area, ui_px(ui, UI_BUTTON));
    area = rect_centred(area, area.w, area.h - ui_px(ui, 2 * UI_GAP));
    Rect close = rect_cut_right(&buttons, ui_px(ui, 100));
    rect_cut_right(&buttons, ui_px(ui, UI_GAP));
    draw_dialog_body(launcher, area, buttons);
    if (ui_button(ui, close, "Close", BUTTON_PLAIN) || ui_key(ui, KEY_ESCAPE))
        launcher->dialog = DIALOG_NONE;
}

/* Under a dialog the cards are only drawn. The cards come first, so that the first arrow key finds one. */
static void draw(Launcher *launcher) {
    Ui *ui = launcher->desktop->ui;
    ui->navigating = true;
    Rect area = rect_inset(canvas_bounds(ui->canvas), ui_px(ui, MARGIN));
    Rect header = rect_cut_top(&area, ui_px(ui, HEADER));
    rect_cut_top(&area, ui_px(ui, MARGIN));
    bool has_dialog = launcher->dialog != DIALOG_NONE;
    ui->covered = has_dialog;
    draw_cards(launcher, area);
    draw_header(launcher, header);
    ui->covered = false;
    if (launcher->dialog == DIALOG_WAIT)
        ui_toast(ui, "Looking for a game there. An installer takes a few minutes to unpack.");
    else if (has_dialog)
        draw_dialog(launcher);
}

static void play(Launcher *launcher, Card *card, Fault *fault) {
    Arguments arguments = *launcher->arguments;
    arguments.load = launcher->wish == CARD_CONTINUE ? card_newest_save(card)->path : NULL;
    player_run(&card->game, &arguments, launcher->desktop, fault);
    card_read_saves(card);
}

static void grant_wish(Launcher *launcher, Fault *fault) {
    Card *card = &launcher->shelf.cards.items[launcher->card];
    if (launcher->wish == CARD_BROWSE)
        browser_run(launcher->desktop, card->game.node->path, true, fault);
    else if (launcher->wish == CARD_EXPLAIN)
        launcher->dialog = DIALOG_EXPLANATION;
    else if (launcher->wish == CARD_FORGET)
        shelf_forget(&launcher->shelf, card);
    else
        play(launcher, card, fault);
    launcher->wish = CARD_IDLE;
    desktop_set_title(launcher->desktop, NULL);
}

/* Returns whether anything was done. */
static bool act(Launcher *launcher) {
    Desktop *desktop = launcher->desktop;
    Fault fault = {0};
    if (launcher->wish != CARD_IDLE) {
        grant_wish(launcher, &fault);
    } else if (desktop->dropped && launcher->dialog != DIALOG_WAIT) {
        launcher->dialog = DIALOG_WAIT;
    } else if (desktop->dropped) {
        launcher->dialog = DIALOG_NONE;
        shelf_add(&launcher->shelf, desktop->dropped, &fault);
        free(desktop->dropped);
        desktop->dropped = NULL;
    } else {
        return launcher->dialog != DIALOG_EXPLANATION && shelf_search(&launcher->shelf);
    }
    if (fault.failed) {
        log_error("%s", fault.message);
        launcher->fault = fault;
        launcher->dialog = DIALOG_ERROR;
    }
    return true;
}

void launcher_run(Desktop *desktop, const Arguments *arguments) {
    Launcher launcher = {.desktop = desktop, .arguments = arguments};
    shelf_open(&launcher.shelf, desktop);
    Picture emblem = icon_draw(EMBLEM_PIXELS);
    canvas_upload(desktop->canvas, &launcher.emblem, &emblem, true);
    picture_free(&emblem);
    desktop_set_title(desktop, NULL);
    while (!launcher.quits && desktop_next_frame(desktop)) {
        draw(&launcher);
        desktop_end_frame(desktop);
        if (act(&launcher))
            desktop->ui->wants_frame = true;
    }
    gpu_texture_free(launcher.emblem);
    picker_close(&launcher.picker);
    shelf_close(&launcher.shelf);
}
