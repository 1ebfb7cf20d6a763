/* The event tabs beside the panel, and the box that shows the open one. */
#include "keeper/view/hud/parts.h"

/* Each is the first of a pair. */
enum {
    SPRITE_ROOM = 250,
    SPRITE_SPELL = 252,
    SPRITE_WARE = 254,
    SPRITE_CREATURE = 256,
    SPRITE_OBJECTIVE = 258,
    SPRITE_WARNING = 260,
    SPRITE_FIGHT = 262,
    SPRITE_NEWS = 266,
    SPRITE_INFORMATION = 268,
    SPRITE_ACCEPT = 274,
    SPRITE_SHOW = 276,
};
enum { TUTORIAL_FIRST_TAB = 40, FRESH_TURNS = 10 * TURNS_A_SECOND };
static const float WIDEST_BOX = 560;

static int sprite_of(const Notice *notice) {
    static const uint16_t sprites[ALERT_COUNT] = {
        [ALERT_FIGHT] = SPRITE_FIGHT,     [ALERT_HEART_ATTACKED] = SPRITE_FIGHT,  [ALERT_ROOM_ATTACKED] = SPRITE_FIGHT,
        [ALERT_NEW_ROOM] = SPRITE_ROOM,   [ALERT_ROOM_TAKEN] = SPRITE_ROOM,       [ALERT_PORTAL_TAKEN] = SPRITE_ROOM,
        [ALERT_NEW_POWER] = SPRITE_SPELL, [ALERT_SPECIAL_FOUND] = SPRITE_SPELL,   [ALERT_NEW_TRAP] = SPRITE_WARE,
        [ALERT_NEW_DOOR] = SPRITE_WARE,   [ALERT_NEW_CREATURE] = SPRITE_CREATURE, [ALERT_JOINED] = SPRITE_CREATURE,
        [ALERT_PAY_DAY] = SPRITE_NEWS,    [ALERT_NEW_AREA] = SPRITE_NEWS,
    };
    if (notice->kind != NOTICE_ALERT)
        return notice->kind == NOTICE_OBJECTIVE ? SPRITE_OBJECTIVE : SPRITE_INFORMATION;
    return sprites[notice->number] ? sprites[notice->number] : SPRITE_WARNING;
}

static void offer_tip(Hud *hud, Rect box, const Notice *notice) {
    if (notice->kind != NOTICE_ALERT) {
        hud_tip(hud, box, notice->kind == NOTICE_OBJECTIVE ? "Objective (O)" : "Information", "");
        return;
    }
    Buffer words = {0};
    notice_words(notice, hud->seat->world, &hud->seat->art->strings, &words);
    hud_tip(hud, box, "", buffer_string(&words));
    buffer_free(&words);
}

static void run_tab(Hud *hud, int index) {
    Seat *seat = hud->seat;
    const Notice *notice = &seat->notices.list[index];
    Rect box = hud_place(hud, 0, (float)(360 - 30 * index), 24, 30);
    box.x = MAX(hud->view.x - 2 * hud->scale, 0);
    bool calls = !notice->is_read && seat->world->turn - notice->turn < FRESH_TURNS && hud_blink(hud);
    bool is_lit = notice->is_open || calls || hud_hover(hud, box) || hud_flashes(hud, TUTORIAL_FIRST_TAB + index);
    hud_icon(hud, sprite_of(notice) + !is_lit, box);
    if (hud_hover(hud, box) && !notice->is_open)
        offer_tip(hud, box, notice);
    if (hud_clicked(hud, box, KEY_MOUSE_LEFT))
        notices_toggle(&seat->notices, index, seat->world->turn);
    else if (hud_clicked(hud, box, KEY_MOUSE_RIGHT))
        notices_dismiss(&seat->notices, index);
}

static void run_box_buttons(Hud *hud, Rect box, int index) {
    Seat *seat = hud->seat;
    Point at = seat->notices.list[index].at;
    float unit = hud->small_scale;
    Rect button = {box.x + box.w - 38 * unit, box.y + box.h - 33 * unit, 28 * unit, 24 * unit};
    Rect above = {button.x, button.y - 26 * unit, button.w, button.h};
    if (at.x && hud_button(hud, above, SPRITE_SHOW, "Go there", ""))
        camera_go_to(&seat->camera, at);
    if (hud_button(hud, button, SPRITE_ACCEPT, "Close (Space)", "") || hud_clicked(hud, box, KEY_MOUSE_RIGHT))
        notices_dismiss(&seat->notices, index);
}

static void run_box(Hud *hud, int index) {
    const Notice *notice = &hud->seat->notices.list[index];
    Buffer words = {0};
    notice_words(notice, hud->seat->world, &hud->seat->art->strings, &words);
    float unit = hud->small_scale;
    float room = hud->view.w - 26 * hud->scale - 6 * unit;
    float width = MIN(room, WIDEST_BOX * unit);
    TextStyle style = hud_style(hud, 16, ALIGN_LEFT, notice->kind == NOTICE_OBJECTIVE ? INK_GOLD : INK_PLAIN);
    Rect text = {0, 0, width - 60 * unit, 0};
    text.h = lettering_draw_wrapped(&hud->font, NULL, &style, text, buffer_string(&words));
    float height = MAX(text.h + 24 * unit, (notice->at.x ? 68 : 42) * unit);
    Rect box = {hud->view.x + 26 * hud->scale + (room - width) / 2, hud->view.h - height - 8 * unit, width, height};
    text.x = box.x + 16 * unit;
    text.y = box.y + (height - text.h) / 2;
    hud_framed(hud, box);
    if (hud->canvas)
        lettering_draw_wrapped(&hud->font, hud->canvas, &style, text, buffer_string(&words));
    buffer_free(&words);
    run_box_buttons(hud, box, index);
}

void notice_tabs_run(Hud *hud) {
    const Notices *notices = &hud->seat->notices;
    for (int index = 0; index < notices->count; index++)
        run_tab(hud, index);
    int open = notices_find_open(notices);
    if (open >= 0)
        run_box(hud, open);
}
