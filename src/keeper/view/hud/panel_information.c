/* The information tab: tendencies, pay day, research, the workshop and the keepers. */
#include "keeper/game/dungeon/research.h"
#include "keeper/game/dungeon/workshop.h"
#include "keeper/view/hud/parts.h"

/* A switch has a pair of sprites for on and the next pair for off. */
enum { SPRITE_FLEE = 346, SPRITE_IMPRISON = 350, SPRITE_KEEPER_SYMBOLS = 323, SPRITE_WAGE = 334, SPRITE_QUERY = 475 };

static void run_switch(Hud *hud, Rect box, int sprite, Order order, bool is_on, const char *name, const char *tip) {
    order.amount = !is_on;
    if (hud_button(hud, box, sprite + (is_on ? 0 : 2),
                   short_text("%s (%s)", name, hud_words(hud, is_on ? "on" : "off").text).text, tip))
        seat_try(hud->seat, order);
    if (is_on)
        hud_outline(hud, box, INK_GOLD);
}

static void run_progress(Hud *hud, Rect box, int icon, int64_t part, int64_t whole, Colour colour) {
    float side = box.h;
    hud_icon(hud, icon, (Rect){box.x, box.y, side, side});
    hud_bar(hud, (Rect){box.x + side * 1.1F, box.y + side * 0.3F, box.w - side * 1.1F, side * 0.4F}, part, whole,
            colour);
}

static void run_pay_day(Hud *hud) {
    const Seat *seat = hud->seat;
    Rect box = hud_place(hud, 8, 222, 124, 22);
    int64_t gap = (int64_t)seat->world->rules.general.pay_day_gap * 100;
    run_progress(hud, box, SPRITE_WAGE, seat_player(seat)->pay_day_progress, gap, INK_GOLD);
    if (hud_hover(hud, box))
        hud_tip(hud, box, "Pay day", short_text("Wages: %d gold", player_payroll(seat->world, seat->player)).text);
}

static void run_research(Hud *hud) {
    const Seat *seat = hud->seat;
    const ResearchItem *item = research_current(seat->world, seat->player);
    Rect box = hud_place(hud, 8, 247, 59, 22);
    run_progress(hud, box, look_of_room(ROOM_RESEARCH)->icon, seat_player(seat)->research_points,
                 item ? (int64_t)item->points * WHOLE : 0, INK_MAGIC);
    hud_tip(hud, box, "Research", item ? "How near the next discovery is." : "There is nothing more to discover here.");
}

static void run_workshop(Hud *hud) {
    const Seat *seat = hud->seat;
    Ware ware = seat_player(seat)->making;
    Rect box = hud_place(hud, 73, 247, 59, 22);
    run_progress(hud, box, look_of_room(ROOM_WORKSHOP)->icon, seat_player(seat)->workshop_points,
                 ware ? (int64_t)ware_rules(seat->world, ware)->points * WHOLE : 0, INK_GOOD);
    hud_tip(hud, box, "Workshop",
            ware ? words_for_item(&seat->art->strings, look_of_ware(ware)).text : "Nothing is being made.");
}

static void run_count(Hud *hud, float x, float y, int icon, int count, const char *title) {
    hud_icon(hud, icon, hud_place(hud, x, y, 22, 22));
    hud_number(hud, hud_place(hud, x + 22, y, 28, 22), 15, INK_PLAIN, count);
    hud_tip(hud, hud_place(hud, x, y, 50, 22), title, "");
}

static void run_alliance(Hud *hud, Rect box, Owner keeper) {
    Seat *seat = hud->seat;
    bool is_offered = seat_player(seat)->allies >> keeper & 1;
    bool is_mutual = player_is_friend(seat->world, seat->player, keeper);
    hud_fill(hud, box, INK_SHADE);
    hud_fill(hud, rect_inset(box, box.w / 4), is_mutual ? INK_GOOD : is_offered ? INK_GOLD : INK_BAD);
    hud_tip(hud, box,
            is_mutual    ? "Ally"
            : is_offered ? "Alliance offered"
                         : "Enemy",
            "Click to offer or end an alliance.");
    if (hud_clicked(hud, box, KEY_MOUSE_LEFT))
        seat_try(seat, (Order){ORDER_ALLY, .kind = (int)keeper, .amount = !is_offered});
}

static int count_rooms(const World *world, Owner keeper) {
    int count = 0;
    EACH_ROOM (room, world)
        count += room->owner == keeper && room->kind != ROOM_ENTRANCE && room->kind != ROOM_DUNGEON_HEART;
    return count;
}

static void run_keepers(Hud *hud) {
    const World *world = hud->seat->world;
    float y = 274;
    for (Owner keeper = 0; owner_is_keeper(keeper); keeper++) {
        const Player *player = &world->players[keeper];
        if (keeper != hud->seat->player && !world_thing(world, player->heart))
            continue;
        int symbols = SPRITE_KEEPER_SYMBOLS + 2 * (player->colour < KEEPER_COUNT ? player->colour : (int)keeper);
        run_count(hud, 8, y, symbols + 1, count_rooms(world, keeper), "Rooms");
        run_count(hud, 82, y, symbols, player->census.creatures, "Creatures");
        if (keeper != hud->seat->player)
            run_alliance(hud, hud_place(hud, 63, y + 4, 14, 14), keeper);
        y += 24;
    }
}

void panel_information_run(Hud *hud) {
    Seat *seat = hud->seat;
    const Player *player = seat_player(seat);
    run_switch(hud, hud_place(hud, 35, 193, 32, 26), SPRITE_IMPRISON, (Order){ORDER_IMPRISON}, player->imprisons,
               "Imprison", "Your creatures knock enemies out, for your imps to drag to a prison.");
    run_switch(hud, hud_place(hud, 73, 193, 32, 26), SPRITE_FLEE, (Order){ORDER_FLEE}, player->flees, "Flee",
               "Your creatures run when they are badly hurt.");
    run_pay_day(hud);
    run_research(hud);
    run_workshop(hud);
    run_keepers(hud);
    Rect query = hud_place(hud, 44, 373, 52, 20);
    if (hud_button(hud, query, SPRITE_QUERY, "Query (I)", "Click a creature to learn all about it."))
        seat_take_tool(seat, (Tool){seat->tool.kind == TOOL_QUERY ? TOOL_HAND : TOOL_QUERY});
    if (seat->tool.kind == TOOL_QUERY)
        hud_outline(hud, query, INK_GOLD);
}
