#include "keeper/view/hud/hud.h"

#include "keeper/view/hud/parts.h"

static Hud begin(Seat *seat, Canvas *canvas) {
    float scale = seat_panel_scale(seat);
    return (Hud){
        .seat = seat,
        .canvas = canvas,
        .font = {&seat->art->font, seat->host->font},
        .window = {0, 0, (float)seat->host->width, (float)seat->host->height},
        .view = seat_viewport(seat),
        .scale = scale,
        .small_scale = MAX(scale * 0.7F, MIN(scale, 1)),
    };
}

static void give_pointer(Hud *hud, bool has_it) {
    hud->x = has_it ? (float)hud->seat->pointer_x : -1;
    hud->y = has_it ? (float)hud->seat->pointer_y : -1;
}

/* From back to front. */
static bool run(Hud *hud) {
    Seat *seat = hud->seat;
    bool had_dialog = seat->dialog.kind != DIALOG_NONE;
    give_pointer(hud, !had_dialog && !seat->press.is_on && !seat_is_possessing(seat));
    if (seat->shows_parchment) {
        parchment_run(hud);
    } else {
        if (hud->canvas) {
            marks_draw(hud);
            first_person_draw(hud);
            dev_display_draw(hud);
        }
        panel_run(hud);
        notice_tabs_run(hud);
    }
    banners_run(hud);
    give_pointer(hud, true);
    if (had_dialog)
        dialog_run(hud);
    return hud->is_covered;
}

void hud_draw(Seat *seat, Canvas *canvas) {
    Hud hud = begin(seat, canvas);
    run(&hud);
    if (seat->pointer_x < 0 || (seat_is_possessing(seat) && !seat->dialog.kind))
        return;
    pointer_draw(&hud);
    tooltip_draw(&hud);
}

bool hud_covers_pointer(Seat *seat) {
    Hud hud = begin(seat, NULL);
    return run(&hud);
}

bool hud_click(Seat *seat, Key button) {
    Hud hud = begin(seat, NULL);
    hud.click = button;
    return run(&hud);
}

bool hud_wheel(Seat *seat, int notches) {
    Hud hud = begin(seat, NULL);
    hud.wheel = notches;
    return run(&hud);
}

void hud_dialog_key(Seat *seat, Key key) {
    Hud hud = begin(seat, NULL);
    hud.step = (key == KEY_DOWN) - (key == KEY_UP);
    hud.click = key == KEY_ENTER || key == KEY_SPACE ? KEY_MOUSE_LEFT : KEY_NONE;
    run(&hud);
}
