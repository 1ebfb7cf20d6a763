/* The prison and the torture chamber. */
#include "keeper/game/computer/mind.h"

enum { HEALING_RESERVE = 1000 };

static void set_imprison_switch(Think *t) {
    const Room *prison = think_roomiest(t, ROOM_PRISON);
    bool is_wanted = prison && room_has_space(prison, 1) && prison->capacity >= t->values[VALUE_LEAST_CELLS] &&
                     t->player->census.creatures < t->values[VALUE_FULL_HOUSE];
    int allowed = t->mind->skills & SKILL_SHARE_MAP ? SWITCH_NEVER : t->values[VALUE_PRISON_SWITCH];
    if (is_wanted != t->player->imprisons &&
        (allowed == SWITCH_BOTH_WAYS || allowed == (is_wanted ? SWITCH_ON : SWITCH_OFF)))
        think_order(t, (Order){.verb = ORDER_IMPRISON, .amount = is_wanted});
}

void captives_keep(Think *t) {
    set_imprison_switch(t);
    const Room *torture = think_roomiest(t, ROOM_TORTURE);
    bool tortures = torture && room_has_space(torture, 1) && think_reaction(t, REACTION_PRISONER);
    EACH_CREATURE (captive, t->world) {
        if (!creature_is_captive(t->world, captive) || t->map->slabs[captive->slab].owner != t->me)
            continue;
        if (captive->activity == ACTIVITY_JAILED && tortures)
            tortures = !think_carry(t, captive, torture->centre);
        else if (captive->activity == ACTIVITY_TORTURED && think_reaction(t, REACTION_TORTURED) &&
                 think_health_percent(t, captive) < 50 && think_spare_money(t) > HEALING_RESERVE)
            think_cast(t, POWER_HEAL_CREATURE, 1, captive->slab, captive);
    }
}
