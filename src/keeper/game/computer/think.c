/* The gestures that a mind can make, and the looks that all its duties take. */
#include "keeper/game/computer/mind.h"
#include "keeper/game/dungeon/victory.h"
#include "keeper/game/powers/power.h"

enum { LANDING_STEPS = 5, LANDING_AREA = 2 * LANDING_STEPS * (LANDING_STEPS + 1) + 1 };

int think_reaction(const Think *t, ComputerReaction reaction) {
    enum { SEASON_TURNS = 400 }; /* long enough for every duty to come round */
    Season season = t->mind->seasons[reaction];
    int since = t->world->turn - season.first_turn;
    return since >= 0 && (season.gap == 0 || since % season.gap < SEASON_TURNS) ? t->mind->reactions[reaction] : 0;
}

Order think_order_at(const Think *t, OrderVerb verb, int slab) {
    return (Order){.verb = verb, .player = t->me, .x = map_x(t->map, slab), .y = map_y(t->map, slab)};
}

void think_order(Think *t, Order order) {
    order.player = t->me;
    order_queue(t->world, order);
    t->mind->busy_until += t->mind->pace.click_gap;
}

bool think_try(Think *t, Order order) {
    order.player = t->me;
    bool is_allowed = order_is_allowed(t->world, &order);
    if (is_allowed)
        think_order(t, order);
    return is_allowed;
}

bool think_cast(Think *t, PowerKind power, int charge, int slab, const Creature *target) {
    int price = power_price(t->world, t->me, power, charge);
    Order order = think_order_at(t, ORDER_CAST, slab);
    order.kind = (int)power;
    order.amount = charge;
    if (target) {
        order_aim(&order, target->at);
        order.id = power_aim(power) == AIM_CREATURE ? target->ref.id : 0;
    }
    if (!t->player->has_power[power] || price > t->money || !think_try(t, order))
        return false;
    t->money -= price;
    return true;
}

/* Grab and drop are one gesture, so the hand is never left full. One that a person has filled is left alone. */
bool think_carry(Think *t, const Creature *creature, int slab) {
    Order grab = think_order_at(t, ORDER_GRAB, creature->slab);
    grab.id = creature->ref.id;
    if (t->player->held_count > 0 || !think_try(t, grab))
        return false;
    Order drop = think_order_at(t, ORDER_DROP, slab);
    drop.subtile = 1 + creature->ref.id % SLAB_SUBTILES;
    think_order(t, drop);
    order_queue(t->world, (Order){.verb = ORDER_PUT_BACK, .player = t->me});
    return true;
}

bool think_can_land(const Think *t, int slab) {
    int kind = t->map->slabs[slab].kind;
    return map_is_land_of(t->map, slab, t->me) && !slab_is_door(kind) && kind != SLAB_ENTRANCE && kind != SLAB_TEMPLE &&
           kind != SLAB_PRISON && kind != SLAB_TORTURE && !(t->map->bars[slab] & BARS_DETOUR);
}

static bool is_listed(const int *slabs, int count, int slab) {
    for (int i = 0; i < count; i++)
        if (slabs[i] == slab)
            return true;
    return false;
}

int think_landing_near(const Think *t, int slab) {
    Gait gait = gait_of(t->me, false, false);
    int found[LANDING_AREA] = {slab};
    int count = map_is_edge(t->map, slab) ? 0 : 1;
    for (int i = 0, steps = 0, ring_end = 1; i < count; i++) {
        if (think_can_land(t, found[i]))
            return found[i];
        if (i == ring_end) {
            steps++;
            ring_end = count;
        }
        for (int side = 0; side < SIDE_COUNT && steps < LANDING_STEPS; side++) {
            int next = found[i] + t->map->steps[side];
            if (!(t->map->bars[next] & gait) && !is_listed(found, count, next))
                found[count++] = next;
        }
    }
    return NO_SLAB;
}

static bool is_free(const Creature *creature) {
    return creature_is_afoot(creature) && creature->activity != ACTIVITY_JAILED &&
           creature->activity != ACTIVITY_TORTURED;
}

bool think_commands(const Think *t, const Creature *creature) {
    return creature->owner == t->me && !creature_is_imp(t->world, creature) && is_free(creature) &&
           creature->activity != ACTIVITY_POSSESSED;
}

bool think_sees_foe(const Think *t, const Creature *creature) {
    return world_is_enemy(t->world, t->me, creature->owner) && fog_is_visible(t->world, t->me, creature->slab) &&
           is_free(creature) && creature_is_visible_to(t->world, creature, t->me);
}

bool think_is_rival(const Think *t, int owner) {
    return owner_is_keeper((Owner)owner) && world_is_enemy(t->world, t->me, (Owner)owner) &&
           heart_of(t->world, (Owner)owner);
}

int think_health_percent(const Think *t, const Creature *creature) {
    return (int)((int64_t)creature->health * 100 / MAX(creature_max_health(t->world, creature), 1));
}

int think_spare_money(const Think *t) {
    int64_t gap = MAX(t->world->rules.general.pay_day_gap, 1);
    int64_t percent_due = MIN(t->player->pay_day_progress / gap * 5 / 4, 100);
    return t->money - (int)(player_payroll(t->world, t->me) * percent_due / 100);
}

const Room *think_roomiest(const Think *t, RoomKind kind) {
    const Room *best = NULL;
    EACH_ROOM (room, t->world)
        if (room->kind == kind && room->owner == t->me &&
            (!best || room->capacity - room->used > best->capacity - best->used))
            best = room;
    return best;
}
