/* The three tabs that are grids of things to build, cast or place. */
#include "keeper/game/dungeon/gold.h"
#include "keeper/game/dungeon/workshop.h"
#include "keeper/game/powers/power.h"
#include "keeper/game/script/script.h"
#include "keeper/view/controls/tour.h"
#include "keeper/view/hud/parts.h"

enum { GRID_SIDE = 4, GRID_SLOTS = GRID_SIDE * GRID_SIDE, SELL = -1 };
enum { SPRITE_SLOT = 24, SPRITE_UNKNOWN = 25, SPRITE_WIDE_SLOT = 26, SPRITE_SELL = 107, TUTORIAL_SELL = 20 };

static const ItemLook sell_look = {
    "Sell", 0, SPRITE_SELL, SPRITE_SELL, 0, TUTORIAL_SELL, "Sells rooms, traps and doors.", 462};

static const struct {
    ToolKind tool;
    int items[GRID_SLOTS];
    const char *invitation;
} grids[TAB_COUNT] = {
    [TAB_ROOMS] = {TOOL_ROOM,
                   {ROOM_TREASURE, ROOM_LAIR, ROOM_GARDEN, ROOM_TRAINING, ROOM_RESEARCH, ROOM_BRIDGE, ROOM_GUARD_POST,
                    ROOM_WORKSHOP, ROOM_PRISON, ROOM_TORTURE, ROOM_BARRACKS, ROOM_TEMPLE, ROOM_GRAVEYARD,
                    ROOM_SCAVENGER, 0, SELL},
                   "Choose a room"},
    [TAB_POWERS] = {TOOL_POWER,
                    {POWER_POSSESS, POWER_IMP, POWER_SIGHT, POWER_SPEED, POWER_OBEY, POWER_CALL_TO_ARMS, POWER_CONCEAL,
                     POWER_HOLD_AUDIENCE, POWER_CAVE_IN, POWER_HEAL_CREATURE, POWER_LIGHTNING, POWER_PROTECT,
                     POWER_CHICKEN, POWER_DISEASE, POWER_ARMAGEDDON, POWER_DESTROY_WALLS},
                    "Choose a spell"},
    [TAB_WORKSHOP] = {TOOL_WARE,
                      {TRAP_ALARM, TRAP_POISON_GAS, TRAP_LIGHTNING, TRAP_LAVA, TRAP_BOULDER, TRAP_WORD_OF_POWER, 0, 0,
                       WARE_FIRST_DOOR, WARE_FIRST_DOOR + 1, WARE_FIRST_DOOR + 2, WARE_FIRST_DOOR + 3, 0, 0, 0, SELL},
                      "Choose a trap or door"},
};

typedef enum { STANDING_ABSENT, STANDING_TO_COME, STANDING_OUT_OF_REACH, STANDING_READY } Standing;

typedef struct {
    Tool tool;
    const ItemLook *look;
    Standing standing;
    int number; /* its price, or for a ware the stock */
    bool is_working;
} Offer;

static Standing standing_of(bool is_known, bool may_come, bool is_within_reach) {
    if (!is_known)
        return may_come ? STANDING_TO_COME : STANDING_ABSENT;
    return is_within_reach ? STANDING_READY : STANDING_OUT_OF_REACH;
}

static Offer offer_room(const Seat *seat, RoomKind room) {
    const Player *player = seat_player(seat);
    int price = seat->world->rules.rooms[room].cost;
    bool affords = price <= gold_money(seat->world, seat->player);
    return (Offer){{TOOL_ROOM, (int)room},
                   look_of_room((int)room),
                   standing_of(player->has_room[room], player->room_gains[room] != GAIN_NEVER, affords),
                   price};
}

static Offer offer_power(const Seat *seat, PowerKind power) {
    const World *world = seat->world;
    const Player *player = seat_player(seat);
    int price = power_price(world, seat->player, power, 0);
    bool is_working = (power == POWER_OBEY && player->must_obey) ||
                      (power == POWER_CALL_TO_ARMS && power_is_calling(world, seat->player)) ||
                      (power == POWER_SIGHT && power_sight_radius(world, seat->player) > 0);
    bool affords = is_working || price <= gold_money(world, seat->player);
    Standing standing = standing_of(player->has_power[power], player->may_research_power[power], affords);
    return (Offer){{TOOL_POWER, (int)power},
                   look_of_power((int)power),
                   world->rules.powers[power].hidden ? STANDING_ABSENT : standing,
                   price,
                   is_working};
}

static Offer offer_ware(const Seat *seat, Ware ware) {
    int stock = workshop_stock(seat->world, seat->player, ware);
    bool is_known = stock > 0 || seat_player(seat)->may_make[ware] || seat_player(seat)->census.placed[ware] > 0;
    return (Offer){{TOOL_WARE, ware}, look_of_ware(ware), standing_of(is_known, false, stock > 0), stock};
}

static Offer offer_of(const Seat *seat, Tool tool) {
    if (tool.kind == TOOL_SELL || tool.item == SELL)
        return (Offer){{TOOL_SELL}, &sell_look, STANDING_READY};
    if (tool.item == 0)
        return (Offer){0};
    if (tool.kind == TOOL_ROOM)
        return offer_room(seat, (RoomKind)tool.item);
    return tool.kind == TOOL_POWER ? offer_power(seat, (PowerKind)tool.item) : offer_ware(seat, tool.item);
}

int panel_items_flashing_in(const Hud *hud, PanelTab tab) {
    int button = script_flashing_button(hud->seat->world);
    for (int slot = 0; button && slot < GRID_SLOTS; slot++) {
        Offer offer = offer_of(hud->seat, (Tool){grids[tab].tool, grids[tab].items[slot]});
        if (offer.standing >= STANDING_OUT_OF_REACH && offer.look->tutorial_button == button)
            return button;
    }
    return 0;
}

static bool is_chosen(const Seat *seat, Tool tool) {
    return seat->tool.kind == tool.kind && seat->tool.item == tool.item;
}

static void choose(Seat *seat, const Offer *offer) {
    if (offer->tool.kind == TOOL_POWER && offer->tool.item == POWER_OBEY)
        seat_try(seat, (Order){offer->is_working ? ORDER_DISMISS : ORDER_CAST, .kind = POWER_OBEY});
    else
        seat_take_tool(seat, is_chosen(seat, offer->tool) ? (Tool){TOOL_HAND} : offer->tool);
}

static void take_right_click(Seat *seat, const Offer *offer) {
    if (offer->tool.kind == TOOL_ROOM)
        tour_rooms(seat, (RoomKind)offer->tool.item);
    else if (offer->tool.kind == TOOL_WARE)
        tour_wares(seat, offer->tool.item);
    else if (offer->is_working)
        seat_try(seat, (Order){ORDER_DISMISS, .kind = offer->tool.item});
}

static void run_slot(Hud *hud, Rect box, const Offer *offer) {
    Seat *seat = hud->seat;
    hud_icon(hud, offer->standing == STANDING_TO_COME ? SPRITE_UNKNOWN : SPRITE_SLOT, box);
    if (offer->standing == STANDING_TO_COME)
        hud_tip(hud, box, "Not yet known", "Creatures in a library may discover it.");
    if (offer->standing < STANDING_OUT_OF_REACH)
        return;
    hud_icon(hud, offer->look->icon + (offer->standing != STANDING_READY), box);
    if (offer->tool.kind == TOOL_WARE && offer->number > 0) {
        Rect corner = {box.x, box.y + box.h * 0.6F, box.w * 0.9F, box.h * 0.4F};
        hud_label(hud, corner, 12, ALIGN_RIGHT, INK_PLAIN, short_text("%d", offer->number).text);
    }
    if (is_chosen(seat, offer->tool) || hud_flashes(hud, offer->look->tutorial_button))
        hud_outline(hud, box, INK_GOLD);
    else if (offer->is_working || hud_hover(hud, box))
        hud_outline(hud, box, offer->is_working ? INK_MAGIC : colour_fade(INK_PLAIN, 0.5F));
    hud_explain(hud, box, offer->look);
    if (hud_clicked(hud, box, KEY_MOUSE_LEFT))
        choose(seat, offer);
    if (hud_clicked(hud, box, KEY_MOUSE_RIGHT))
        take_right_click(seat, offer);
}

static void draw_room_use(const Hud *hud, RoomKind kind) {
    int64_t used = 0;
    int64_t capacity = 0;
    EACH_ROOM (room, hud->seat->world) {
        if (room->kind == kind && room->owner == hud->seat->player) {
            used += room->used;
            capacity += room->capacity;
        }
    }
    if (capacity > 0)
        hud_bar(hud, hud_place(hud, 53, 228, 75, 6), used, capacity, used < capacity ? INK_GOOD : INK_BAD);
}

static void draw_details(const Hud *hud, const Offer *offer) {
    bool is_ready = offer->standing == STANDING_READY;
    ShortText name = words_for_item(&hud->seat->art->strings, offer->look);
    hud_icon(hud, offer->look->large_icon + !is_ready, hud_place(hud, 10, 196, 41, 40));
    hud_label(hud, hud_place(hud, 53, 198, 76, 14), 13, ALIGN_LEFT, INK_PLAIN, name.text);
    if (offer->tool.kind == TOOL_SELL)
        return;
    ShortText number = offer->tool.kind == TOOL_WARE ? short_text("%d in stock", offer->number)
                       : offer->number               ? short_text("%d gold", offer->number)
                                                     : short_text("Free");
    hud_label(hud, hud_place(hud, 53, 212, 76, 15), 14, ALIGN_LEFT, is_ready ? INK_GOLD : INK_BAD, number.text);
    if (offer->tool.kind == TOOL_ROOM)
        draw_room_use(hud, (RoomKind)offer->tool.item);
}

void panel_items_run(Hud *hud, PanelTab tab) {
    Offer detailed = offer_of(hud->seat, hud->seat->tool);
    for (int slot = 0; slot < GRID_SLOTS; slot++) {
        int row = slot / GRID_SIDE;
        Rect box = hud_place(hud, (float)(6 + slot % GRID_SIDE * 32), (float)(242 + row * 38), 32, 36);
        Offer offer = offer_of(hud->seat, (Tool){grids[tab].tool, grids[tab].items[slot]});
        run_slot(hud, box, &offer);
        if (hud_hover(hud, box) && offer.standing >= STANDING_OUT_OF_REACH)
            detailed = offer;
    }
    hud_icon(hud, SPRITE_WIDE_SLOT, hud_place(hud, 7, 194, 126, 44));
    if (detailed.standing < STANDING_OUT_OF_REACH)
        hud_label(hud, hud_place(hud, 12, 194, 116, 44), 13, ALIGN_CENTRE, INK_DIM, grids[tab].invitation);
    else if (hud->canvas)
        draw_details(hud, &detailed);
}
