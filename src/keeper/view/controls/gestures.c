#include "keeper/view/controls/gestures.h"

#include "keeper/game/dungeon/gold.h"
#include "keeper/game/powers/power.h"
#include "keeper/game/powers/special.h"
#include "keeper/view/scene/figures.h"

static Order order_on(OrderVerb verb, Point at, int id) {
    Order order = {.verb = verb, .id = id};
    order_aim(&order, at);
    if (verb != ORDER_CAST && verb != ORDER_DROP)
        order.subtile = 0;
    if (verb_is_dragged(verb)) {
        order.x2 = order.x;
        order.y2 = order.y;
    }
    return order;
}

static Plan plan_of(const Seat *seat, Order order) {
    return (Plan){true, seat_may(seat, order), order};
}

static Plan plan_with_kind(const Seat *seat, OrderVerb verb, int kind) {
    Order order = order_on(verb, seat->aim.at, 0);
    order.kind = kind;
    return plan_of(seat, order);
}

static Plan plan_cast(const Seat *seat, PowerKind power) {
    const Creature *creature = world_creature(seat->world, seat->aim.creature);
    const Thing *thing = world_thing(seat->world, seat->aim.thing);
    Order order = order_on(ORDER_CAST, seat->aim.at, 0);
    if (power_aim(power) == AIM_CREATURE && creature)
        order = order_on(ORDER_CAST, creature->at, creature->ref.id);
    else if (power == POWER_POSSESS && thing)
        order = order_on(ORDER_CAST, thing->at, thing->ref.id);
    order.kind = (int)power;
    if (seat->press.is_on && power_charges(power)) {
        int64_t held = MIN(seat->host->tick - seat->press.since, CHARGE_COUNT * TURNS_A_CHARGE);
        order.amount = power_charge_after(seat->world, seat->player, power, (int)held);
    }
    return plan_of(seat, order);
}

/* Two specials ask which creature they are for, and their orders are finished in a dialog. */
static Plan plan_special(const Seat *seat, const Thing *box) {
    if (box->kind != OBJECT_SPECIAL_RESURRECT && box->kind != OBJECT_SPECIAL_TRANSFER)
        return plan_of(seat, order_on(ORDER_SPECIAL, box->at, box->ref.id));
    OrderVerb verb = box->kind == OBJECT_SPECIAL_RESURRECT ? ORDER_RESURRECT : ORDER_TRANSFER;
    int slab = map_slab_at(&seat->world->map, box->at);
    bool is_ours = special_find(seat->world, seat->player, slab, box->ref.id, (ObjectKind)box->kind) != NULL;
    return (Plan){true, is_ours, order_on(verb, box->at, 0)};
}

static Plan plan_for_figure(const Seat *seat) {
    const Creature *creature = world_creature(seat->world, seat->aim.creature);
    const Thing *thing = world_thing(seat->world, seat->aim.thing);
    if (seat->aim.figure == FIGURE_BANNER)
        return plan_of(seat, (Order){ORDER_DISMISS, .kind = POWER_CALL_TO_ARMS});
    if ((creature || thing) && seat->held[KEY_SHIFT])
        return plan_cast(seat, POWER_POSSESS);
    if (creature)
        return plan_of(seat, order_on(ORDER_GRAB, creature->at, creature->ref.id));
    if (thing && thing->sort == THING_SPECIAL)
        return plan_special(seat, thing);
    return thing ? plan_of(seat, order_on(ORDER_GRAB, thing->at, thing->ref.id)) : (Plan){0};
}

static Plan plan_for_hand(const Seat *seat) {
    const World *world = seat->world;
    int slab = seat->aim.slab;
    Plan plan = plan_for_figure(seat);
    if (plan.is_allowed)
        return plan;
    const Thing *door = thing_find_on(world, slab, THING_DOOR);
    if (door && door->owner == seat->player)
        return plan_with_kind(seat, door->is_locked ? ORDER_UNLOCK : ORDER_LOCK, 0);
    if (map_is_tagged(&world->map, slab, seat->player))
        return plan_with_kind(seat, ORDER_UNDIG, 0);
    if (!map_is_seen(&world->map, slab, seat->player) || !map_is_open(&world->map, slab))
        return plan_with_kind(seat, ORDER_DIG, 0);
    plan = plan_with_kind(seat, ORDER_GRAB_GOLD, 0);
    return plan.is_allowed ? plan : (Plan){0};
}

Plan gesture_plan(const Seat *seat) {
    if (seat->aim.slab == NO_SLAB)
        return (Plan){0};
    if (seat->press.is_on && verb_is_dragged(seat->press.order.verb)) {
        Order order = seat->press.order;
        order.x2 = seat->aim.at.x / SLAB_UNITS;
        order.y2 = seat->aim.at.y / SLAB_UNITS;
        return plan_of(seat, order);
    }
    switch (seat->tool.kind) {
    case TOOL_HAND: return plan_for_hand(seat);
    case TOOL_ROOM: return plan_with_kind(seat, ORDER_BUILD, seat->tool.item);
    case TOOL_POWER: return plan_cast(seat, (PowerKind)seat->tool.item);
    case TOOL_WARE: return plan_with_kind(seat, ORDER_PLACE, seat->tool.item);
    case TOOL_SELL: return plan_with_kind(seat, ORDER_SELL, 0);
    default: return (Plan){0};
    }
}

SlabBox gesture_box(const Order *order) {
    if (!verb_is_dragged(order->verb))
        return (SlabBox){order->x, order->y, order->x, order->y};
    return (SlabBox){MIN(order->x, order->x2), MIN(order->y, order->y2), MAX(order->x, order->x2),
                     MAX(order->y, order->y2)};
}

int gesture_price(const Seat *seat, const Order *order) {
    const World *world = seat->world;
    if (order->verb == ORDER_CAST)
        return power_price(world, seat->player, (PowerKind)order->kind, order->amount);
    if (order->verb != ORDER_BUILD)
        return 0;
    SlabBox box = gesture_box(order);
    int64_t slabs = 0;
    for (int y = box.top; y <= box.bottom; y++)
        for (int x = box.left; x <= box.right; x++)
            slabs += room_can_build(world, map_index(&world->map, x, y), (RoomKind)order->kind, seat->player);
    return (int)MIN(slabs * world->rules.rooms[order->kind].cost, INT32_MAX);
}

static bool move_hand(Seat *seat, Order order) {
    bool allowed = seat_try(seat, order);
    if (allowed)
        seat->hand = (HandMove){order.verb, seat->host->tick};
    return allowed;
}

void gesture_grab(Seat *seat, const Creature *creature) {
    move_hand(seat, order_on(ORDER_GRAB, creature->at, creature->ref.id));
}

static void carry_out(Seat *seat, Plan plan) {
    enum { SPEECH_NOT_ENOUGH_GOLD = 87 };
    Order order = plan.order;
    if (plan.is_allowed && (order.verb == ORDER_RESURRECT || order.verb == ORDER_TRANSFER)) {
        seat->dialog.box = (Point){order.x, order.y};
        seat_show_dialog(seat, order.verb == ORDER_RESURRECT ? DIALOG_RESURRECT : DIALOG_TRANSFER);
    } else if (move_hand(seat, order)) {
        bool is_spent =
            order.kind == POWER_POSSESS || power_aim((PowerKind)MIN(order.kind, POWER_ARMAGEDDON)) == AIM_NOTHING;
        if (order.verb == ORDER_CAST && is_spent)
            seat_take_tool(seat, (Tool){TOOL_HAND});
    } else if (gesture_price(seat, &order) > gold_money(seat->world, seat->player)) {
        mentor_say(&seat->mentor, SPEECH_NOT_ENOUGH_GOLD);
    }
}

static void press_left(Seat *seat) {
    const Creature *creature = world_creature(seat->world, seat->aim.creature);
    if (creature && (seat->tool.kind == TOOL_QUERY || seat->held[KEY_KEYPAD_0] || seat->held[KEY_CTRL])) {
        seat_show_tab(seat, seat->panel.tab);
        seat->panel.queried = creature->ref;
        return;
    }
    Plan plan = gesture_plan(seat);
    if (!plan.exists)
        return;
    if (verb_is_dragged(plan.order.verb) || seat->tool.kind == TOOL_POWER)
        seat->press = (Press){true, plan.order, seat->host->tick};
    else
        carry_out(seat, plan);
}

static void drop(Seat *seat) {
    const Player *player = seat_player(seat);
    const Creature *under = world_creature(seat->world, seat->aim.creature);
    bool is_gift = under && player->hand[player->held_count - 1].is_thing;
    move_hand(seat, is_gift ? order_on(ORDER_DROP, under->at, under->ref.id) : order_on(ORDER_DROP, seat->aim.at, 0));
}

static void slap(Seat *seat) {
    const Creature *creature = world_creature(seat->world, seat->aim.creature);
    const Thing *thing = world_thing(seat->world, seat->aim.thing);
    Order order = creature ? order_on(ORDER_SLAP, creature->at, creature->ref.id)
                  : thing  ? order_on(ORDER_SLAP, thing->at, thing->ref.id)
                           : order_on(ORDER_SLAP, seat->aim.at, 0);
    order.amount = creature ? 0 : angle_of_radians(seat->camera.now.heading);
    if (seat_may(seat, order))
        move_hand(seat, order);
}

static void press_right(Seat *seat) {
    if (seat->press.is_on)
        seat->press.is_on = false;
    else if (seat->tool.kind != TOOL_HAND)
        seat_take_tool(seat, (Tool){TOOL_HAND});
    else if (seat->aim.slab != NO_SLAB && seat_player(seat)->held_count > 0)
        drop(seat);
    else if (seat->aim.slab != NO_SLAB)
        slap(seat);
}

void gesture_press(Seat *seat, Key button) {
    aim_update(seat);
    if (button == KEY_MOUSE_LEFT)
        press_left(seat);
    else
        press_right(seat);
}

void gesture_release(Seat *seat) {
    if (!seat->press.is_on)
        return;
    aim_update(seat);
    Plan plan = gesture_plan(seat);
    seat->press.is_on = false;
    if (plan.exists)
        carry_out(seat, plan);
}
