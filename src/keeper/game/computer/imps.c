/* Hiring imps, hurrying them and carrying them to their work. */
#include "keeper/game/computer/mind.h"
#include "keeper/game/powers/power.h"

enum {
    IMP_RESERVE = 5, /* times the price, for an imp beyond the least */
    WORTH_CARRYING = 8 * SLAB_UNITS,
};

void imps_hire(Think *t) {
    int imps = t->player->census.imps;
    int64_t price = power_price(t->world, t->me, POWER_IMP, 0);
    bool is_needed = imps < t->values[VALUE_IMPS_LEAST] && (imps < 3 || t->money >= 2 * price);
    bool is_welcome = imps < t->values[VALUE_IMPS_WANTED] && think_spare_money(t) >= IMP_RESERVE * price;
    int landing = is_needed || is_welcome ? battle_refuge(t, think_landing_near(t, t->home)) : NO_SLAB;
    if (landing != NO_SLAB)
        think_cast(t, POWER_IMP, 0, landing, NULL);
}

static bool is_own_imp(const Think *t, const Creature *creature) {
    return creature->owner == t->me && creature_is_imp(t->world, creature) && creature_is_afoot(creature) &&
           creature->activity != ACTIVITY_POSSESSED;
}

void imps_slap(Think *t) {
    int slaps = t->mind->skills & SKILL_EXPLORE ? HAND_LIMIT : 2;
    EACH_CREATURE (imp, t->world)
        if (slaps > 0 && is_own_imp(t, imp) && imp->activity == ACTIVITY_TASK && imp->task.kind != TASK_FORTIFY &&
            think_health_percent(t, imp) > 50 && !creature_is_under(t->world, imp, CONDITION_SLAPPED)) {
            Order slap = think_order_at(t, ORDER_SLAP, imp->slab);
            slap.id = imp->ref.id;
            slaps -= think_try(t, slap);
        }
}

static bool can_walk_to(const Think *t, const Creature *imp, int slab) {
    return router_connects(t->world->router, creature_gait(t->world, imp), imp->slab, slab);
}

static bool has_imp_at_hand(const Think *t, int face, int landing) {
    Nearby search = nearby_search(t->world, map_centre(t->map, face), WORTH_CARRYING / 2, 1U << t->me);
    for (const Creature *creature = nearby_next(&search); creature; creature = nearby_next(&search))
        if (creature_is_imp(t->world, creature) && can_walk_to(t, creature, landing))
            return true;
    return false;
}

static bool can_be_spared(const Creature *imp) {
    return imp->activity == ACTIVITY_IDLE || imp->activity == ACTIVITY_WANDER || imp->activity == ACTIVITY_SMOKE ||
           (imp->activity == ACTIVITY_TASK && (imp->task.kind == TASK_FORTIFY || imp->task.kind == TASK_MINE_GEMS));
}

static void fetch_stray_imp(Think *t) {
    int landing = think_landing_near(t, t->home);
    EACH_CREATURE (imp, t->world)
        if (landing != NO_SLAB && is_own_imp(t, imp) && can_be_spared(imp) && imp->activity != ACTIVITY_TASK &&
            !can_walk_to(t, imp, landing) && think_carry(t, imp, landing))
            return;
}

/* Carries an imp with little to do to a tunnel where none is at work. */
void imps_move(Think *t) {
    fetch_stray_imp(t);
    if (t->mind->tunnels.count == 0)
        return;
    int face = t->mind->tunnels.items[random_below(&t->mind->random, (int)t->mind->tunnels.count)].face;
    int landing = think_landing_near(t, face);
    if (landing == NO_SLAB || has_imp_at_hand(t, face, landing))
        return;
    EACH_CREATURE (imp, t->world)
        if (is_own_imp(t, imp) && can_be_spared(imp) && think_carry(t, imp, landing))
            return;
}
