/* An assault: the army is called and carried to a goal for a time, and then rested. */
#include "keeper/game/computer/assault.h"

#include "keeper/game/powers/power.h"

enum {
    ASSAULT_TURNS = 2400,
    REST_TURNS = 900,
    FIT_PERCENT = 70,
    SPENT_PERCENT = 35,
    CALL_CHARGE = 2,
    CALL_RESERVE = 300, /* with less, the flag stays on own land, where it is free */
};

Army assault_muster(const Think *t, Owner owner) {
    Army army = {0};
    EACH_CREATURE (creature, t->world)
        if (creature->owner == owner && !creature_is_imp(t->world, creature) &&
            !creature_is_captive(t->world, creature)) {
            army.count++;
            army.levels += creature->level;
            army.fit += think_health_percent(t, creature) >= FIT_PERCENT;
            army.might += creature_might(t->world, creature);
        }
    return army;
}

void assault_end(Think *t, int rest) {
    if (!t->mind->assault_end)
        return;
    think_try(t, (Order){.verb = ORDER_DISMISS, .kind = POWER_CALL_TO_ARMS});
    t->mind->assault_end = 0;
    t->mind->next_assault = t->world->turn + rest;
}

/* A flag can stand only on ground that the keeper has seen. */
static int furthest_seen(const Think *t, int goal) {
    int furthest = goal;
    for (int slab = goal; slab != NO_SLAB; slab = t->survey->from[slab])
        if (!map_is_seen(t->map, slab, t->me) && t->survey->from[slab] != NO_SLAB)
            furthest = t->survey->from[slab];
    return furthest;
}

void assault_press(Think *t, int goal, Way way, int percent) {
    int flag = furthest_seen(t, way.door == NO_SLAB ? goal : way.door);
    if (t->money < CALL_RESERVE && way.landing != NO_SLAB)
        flag = way.landing;
    bool is_calling = power_is_calling(t->world, t->me);
    if (!is_calling || map_slab_at(t->map, t->player->call_to_arms.at) != flag)
        think_cast(t, POWER_CALL_TO_ARMS, CALL_CHARGE, flag, NULL);
    if (way.landing != NO_SLAB)
        battle_send(t, way.landing, percent);
}

void assault_pursue(Think *t, int goal, Way way, int percent) {
    Army army = assault_muster(t, t->me);
    Mind *mind = t->mind;
    int turn = t->world->turn;
    if (mind->assault_end && (turn >= mind->assault_end || army.fit * 100 < army.count * SPENT_PERCENT))
        assault_end(t, REST_TURNS);
    if (!mind->assault_end && turn >= mind->next_assault && army.count > 0 &&
        army.fit * 100 >= army.count * FIT_PERCENT)
        mind->assault_end = turn + ASSAULT_TURNS;
    if (mind->assault_end)
        assault_press(t, goal, way, percent);
}
