/* Using the magic boxes. */
#include "keeper/game/computer/mind.h"

static Order resurrection(const Think *t, Order order) {
    order.verb = ORDER_RESURRECT;
    order.id = 0;
    for (int level = 1; level <= MAX_LEVEL; level++)
        for (int kind = CREATURE_NONE + 1; kind < CREATURE_KIND_COUNT; kind++)
            if (t->player->dead[kind][level - 1] > 0 && kind != t->world->rules.general.digger) {
                order.kind = kind;
                order.amount = level;
            }
    return order;
}

/* What works on every creature waits until the army is complete. Making the walls safe would only bar its own way. */
void specials_use(Think *t) {
    EACH_THING (box, t->world) {
        bool can_wait = box->kind == OBJECT_SPECIAL_MULTIPLY || box->kind == OBJECT_SPECIAL_RAISE_LEVEL;
        if (box->sort != THING_SPECIAL || box->is_held || box->kind == OBJECT_SPECIAL_TRANSFER ||
            box->kind == OBJECT_SPECIAL_MAKE_SAFE || (can_wait && !t->mind->is_at_war))
            continue;
        Order order = think_order_at(t, ORDER_SPECIAL, map_slab_at(t->map, box->at));
        order.id = box->ref.id;
        if (think_try(t, box->kind == OBJECT_SPECIAL_RESURRECT ? resurrection(t, order) : order))
            return;
    }
}
