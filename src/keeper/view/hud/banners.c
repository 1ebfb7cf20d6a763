/* Lines of text across the top of the dungeon. */
#include "keeper/game/script/script.h"
#include "keeper/view/hud/parts.h"
#include "keeper/view/options.h"

static void add_line(const Hud *hud, float *y, float size, Colour colour, const char *text) {
    Rect area = hud->seat->shows_parchment ? hud->window : hud->view;
    *y += hud_plate(hud, area.x + area.w / 2, *y, size, colour, text).h + 4 * hud->small_scale;
}

static void add_armageddon(const Hud *hud, float *y) {
    const World *world = hud->seat->world;
    int turns_left = world->armageddon.since + world->rules.general.armageddon_delay - world->turn;
    ShortText name = words_for_item(&hud->seat->art->strings, look_of_power(POWER_ARMAGEDDON));
    if (world->armageddon.since && turns_left > 0)
        add_line(hud, y, 22, INK_BAD, short_text("%s %s", name.text, words_for_turns(turns_left).text).text);
}

static void draw_lines(const Hud *hud) {
    const Seat *seat = hud->seat;
    const World *world = seat->world;
    int countdown_end = world->script->display.countdown_end;
    float y = 8 * hud->small_scale;
    if (countdown_end)
        add_line(hud, &y, 22, INK_GOLD, words_for_turns(MAX(countdown_end - world->turn, 0)).text);
    add_armageddon(hud, &y);
    if (seat->is_paused && !seat->dialog.kind)
        add_line(hud, &y, 20, INK_GOLD, hud_words(hud, "Paused (P)").text);
    else if (seat->speed_percent != USUAL_SPEED)
        add_line(hud, &y, 16, INK_DIM, short_text("%s %d%%", hud_words(hud, "Speed").text, seat->speed_percent).text);
    /* A line with no voice would be lost without its words. */
    if (seat->mentor.caption[0] && (!seat->mentor.voice || keeper_option(seat->host->settings, OPTION_CAPTIONS)))
        add_line(hud, &y, 17, INK_PLAIN, seat->mentor.caption);
}

static void run_result(Hud *hud, bool has_won) {
    float unit = hud->small_scale;
    Rect box = {hud->view.x + hud->view.w / 2 - 130 * unit, hud->view.h / 6, 260 * unit, 100 * unit};
    hud_framed(hud, box);
    TextStyle style = hud_style(hud, 34, ALIGN_CENTRE, has_won ? INK_GOLD : INK_BAD);
    if (hud->canvas)
        lettering_draw_in(&hud->font, hud->canvas, &style, (Rect){box.x, box.y + 12 * unit, box.w, 40 * unit},
                          hud_words(hud, has_won ? "Victory" : "Defeat").text);
    if (hud_text_button(hud, (Rect){box.x + 30 * unit, box.y + 58 * unit, 200 * unit, 28 * unit}, "Continue (Space)"))
        seat_wish(hud->seat, PLAY_LEFT);
}

void banners_run(Hud *hud) {
    Outcome outcome = seat_player(hud->seat)->outcome;
    if (hud->canvas)
        draw_lines(hud);
    if (outcome != OUTCOME_PLAYING && !hud->seat->shows_parchment && !hud->seat->dialog.kind)
        run_result(hud, outcome == OUTCOME_WON);
}
