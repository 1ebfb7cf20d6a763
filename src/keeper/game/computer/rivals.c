/* Which rival keeper a mind hates, and watches. */
#include "keeper/game/computer/mind.h"

/* The nearest, or under the safe plan the weakest; NO_VICTIM if there is none. */
static int likeliest_rival(const Think *t) {
    int64_t least = INT64_MAX;
    int likeliest = NO_VICTIM;
    for (int owner = 0; owner < KEEPER_COUNT; owner++) {
        const Player *rival = &t->world->players[owner];
        int64_t measure = t->mind->processes[PROCESS_SAFE_ATTACK].is_on
                              ? rival->census.creatures
                              : point_distance_squared(rival->home, t->player->home);
        if (think_is_rival(t, owner) && measure < least) {
            least = measure;
            likeliest = owner;
        }
    }
    return likeliest;
}

/* Hates without cause from the check's turn on, and at once if it has been broken into. */
void rivals_choose_victim(Think *t) {
    if (t->world->turn >= t->values[VALUE_HATE_TURN] || t->player->stats[STAT_TIMES_BROKEN_INTO] > 0)
        t->mind->victim = likeliest_rival(t);
}

/* One process spies on the rival that it hates, and the other on any. */
void rivals_spy(Think *t) {
    const Mind *mind = t->mind;
    bool scares = mind->processes[PROCESS_SIGHT_SCARE].is_on;
    const Process *process = &mind->processes[scares ? PROCESS_SIGHT_SCARE : PROCESS_SIGHT];
    int watched = scares ? likeliest_rival(t) : mind->victim;
    if (process->is_on && mind->skills & SKILL_KNOW_MAP && think_is_rival(t, watched) &&
        t->world->turn >= process->values[VALUE_SIGHT_FIRST_TURN] && think_spare_money(t) > 0)
        think_cast(t, POWER_SIGHT, MIN(process->values[VALUE_SIGHT_CHARGE], MAX_CHARGE),
                   map_slab_at(t->map, t->world->players[watched].home), NULL);
}
