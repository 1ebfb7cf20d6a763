/* The side panel's background, the buttons round the minimap, the money and the tabs. */
#include "keeper/game/dungeon/gold.h"
#include "keeper/view/hud/parts.h"

#include <string.h>

enum {
    SPRITE_FIRST_DIGIT = 71, /* of the dialogs' bank */
    SPRITE_FIRST_TAB = 7,
    SPRITE_ZOOM_IN = 237,
    SPRITE_ZOOM_OUT = 239,
    SPRITE_FULL_MAP = 304,
    SPRITE_ASSISTANT = 492,
    SPRITE_ASSISTANT_AT_WORK = 494,
    SPRITE_OPTIONS = 499,
    TUTORIAL_FULL_MAP = 37,
    TUTORIAL_ZOOM_IN,
    TUTORIAL_ZOOM_OUT,
};

/* The pieces are placed by their own sizes, and then made to fill the panel exactly. */
static void draw_background(const Hud *hud, Rect panel) {
    static const int lefts[] = {1, 3, 5, 21};
    Sheet *sheet = &hud->seat->art->panel;
    float total = 0;
    for (size_t row = 0; row < COUNT_OF(lefts); row++)
        total += sheet_size(sheet, lefts[row]).h;
    if (panel.h < hud->window.h)
        hud_tiles(hud, (Rect){0, panel.h, panel.w, hud->window.h - panel.h}, 0x808080FF);
    float top = 0;
    for (size_t row = 0; row < COUNT_OF(lefts) && total > 0; row++) {
        Rect left = sheet_size(sheet, lefts[row]);
        float split = panel.w * left.w / MAX(left.w + sheet_size(sheet, lefts[row] + 1).w, 1);
        float height = left.h * panel.h / total;
        sheet_draw(sheet, hud->canvas, lefts[row], (Rect){0, top, split, height}, COLOUR_WHITE);
        sheet_draw(sheet, hud->canvas, lefts[row] + 1, (Rect){split, top, panel.w - split, height}, COLOUR_WHITE);
        top += height;
    }
}

static bool flashing_button(Hud *hud, Rect box, int lit, int tutorial, const char *title) {
    bool clicked = hud_button(hud, box, lit, title, "");
    if (hud_flashes(hud, tutorial))
        hud_outline(hud, box, INK_GOLD);
    return clicked;
}

static void run_map_buttons(Hud *hud) {
    Seat *seat = hud->seat;
    int assistant = seat->assistant == NO_ASSISTANT ? SPRITE_ASSISTANT : SPRITE_ASSISTANT_AT_WORK;
    if (flashing_button(hud, hud_place(hud, 0, 0, 30, 31), SPRITE_FULL_MAP, TUTORIAL_FULL_MAP, "Full map (M)"))
        seat->shows_parchment = true;
    if (hud_button(hud, hud_place(hud, 68, 0, 68, 16), SPRITE_OPTIONS, "Menu (Esc)", ""))
        seat_show_dialog(seat, DIALOG_MENU);
    if (hud_button(hud, hud_place(hud, 0, 70, 16, 67), assistant, "Assistant",
                   "Lets the computer do part of the work."))
        seat_show_dialog(seat, DIALOG_ASSISTANT);
    if (flashing_button(hud, hud_place(hud, 114, 4, 26, 66), SPRITE_ZOOM_IN, TUTORIAL_ZOOM_IN, "Zoom the map in"))
        seat->panel.map_zoom = MIN(seat->panel.map_zoom + 1, CLOSEST_MAP_ZOOM);
    if (flashing_button(hud, hud_place(hud, 114, 70, 26, 66), SPRITE_ZOOM_OUT, TUTORIAL_ZOOM_OUT, "Zoom the map out"))
        seat->panel.map_zoom = MAX(seat->panel.map_zoom - 1, 0);
}

static void draw_money(const Hud *hud, Rect box, int money) {
    Sheet *sheet = &hud->seat->art->dialogs;
    ShortText digits = short_text("%d", MAX(money, 0));
    Rect size = sheet_size(sheet, SPRITE_FIRST_DIGIT);
    if (size.w == 0) {
        hud_number(hud, box, 19, INK_GOLD, money);
        return;
    }
    float width = size.w * (float)strlen(digits.text);
    float scale = MIN(hud->scale, MIN(box.w / width, box.h / size.h));
    Rect place = {box.x + (box.w - width * scale) / 2, box.y, size.w * scale, box.h};
    for (const char *digit = digits.text; *digit; digit++) {
        sheet_draw_in(sheet, hud->canvas, SPRITE_FIRST_DIGIT + *digit - '0', place, scale, COLOUR_WHITE);
        place.x += place.w;
    }
}

static void run_money(Hud *hud) {
    const Seat *seat = hud->seat;
    Rect box = hud_place(hud, 22, 131, 94, 20);
    if (hud->canvas)
        draw_money(hud, box, gold_money(seat->world, seat->player));
    if (hud_hover(hud, box))
        hud_tip(hud, box, "Gold", short_text("Wages on pay day: %d", player_payroll(seat->world, seat->player)).text);
}

static void run_tabs(Hud *hud) {
    static const char *const titles[TAB_COUNT] = {"Information (1)", "Rooms (2)", "Spells (3)", "Workshop (4)",
                                                  "Creatures (5)"};
    for (PanelTab tab = 0; tab < TAB_COUNT; tab++) {
        Rect box = hud_place(hud, 28 * (float)tab, 154, 28, 34);
        bool is_open = tab == hud->seat->panel.tab;
        hud_icon(hud, SPRITE_FIRST_TAB + 2 * (int)tab + !is_open, box);
        if (hud_flashes(hud, (int)tab + 1) || (!is_open && hud_flashes(hud, panel_items_flashing_in(hud, tab))))
            hud_outline(hud, box, INK_GOLD);
        hud_tip(hud, box, titles[tab], "");
        if (hud_clicked(hud, box, KEY_MOUSE_LEFT))
            seat_show_tab(hud->seat, tab);
    }
}

static void run_page(Hud *hud) {
    Seat *seat = hud->seat;
    const Creature *shown = seat_body(seat) ? seat_body(seat) : world_creature(seat->world, seat->panel.queried);
    if (shown && creature_is_visible_to(seat->world, shown, seat->player) &&
        (shown->owner == seat->player || fog_is_visible(seat->world, seat->player, shown->slab)))
        panel_query_run(hud, shown);
    else if (seat->panel.tab == TAB_INFORMATION)
        panel_information_run(hud);
    else if (seat->panel.tab == TAB_CREATURES)
        panel_creatures_run(hud);
    else
        panel_items_run(hud, seat->panel.tab);
}

void panel_run(Hud *hud) {
    if (hud->seat->panel.is_hidden)
        return;
    Rect panel = hud_place(hud, 0, 0, PANEL_WIDTH, PANEL_HEIGHT);
    hud_hover(hud, (Rect){0, 0, panel.w, hud->window.h});
    if (hud->canvas)
        draw_background(hud, panel);
    /* The corners of the buttons' boxes reach under the round map, which has the pointer there. */
    float x = hud->x;
    if (minimap_run(hud))
        hud->x = -1;
    run_map_buttons(hud);
    hud->x = x;
    run_money(hud);
    run_tabs(hud);
    run_page(hud);
}
