#include "keeper/view/advice.h"

enum { FIRST_TURN = 2 * TURNS_A_SECOND, GAP = 45 * TURNS_A_SECOND, TUNNELLER_RANGE = 2 };

/* Many fan levels start with none. */
static void remind_of_imps(Seat *seat) {
    const Player *player = seat_player(seat);
    if (player->census.imps == 0 && player->has_power[POWER_IMP] && world_thing(seat->world, player->heart))
        mentor_remark(&seat->mentor, "You have no imps. Cast Create Imp, from the spells tab, on your floor.");
}

static int own_wall_near(const Seat *seat, Point at) {
    const Map *map = &seat->world->map;
    SlabBox box = map_box_around(map, at, TUNNELLER_RANGE);
    for (int y = box.top; y <= box.bottom; y++) {
        for (int x = box.left; x <= box.right; x++) {
            const Slab *slab = &map->slabs[map_index(map, x, y)];
            if (slab_is_wall(slab->kind) && slab->owner == seat->player)
                return map_index(map, x, y);
        }
    }
    return NO_SLAB;
}

static bool has_given_up_digging(const World *world, const Creature *creature) {
    return creature->owner == OWNER_HEROES && (int)creature->kind == world->rules.general.tunneller &&
           (creature->activity == ACTIVITY_IDLE || creature->activity == ACTIVITY_WANDER);
}

/* Imps fortify unasked, and a level that is won by killing the heroes then waits for ever. Each party is told of once.
 */
static void tell_of_heroes_outside(Seat *seat) {
    EACH_CREATURE (creature, seat->world) {
        bool is_news = creature->ref.id > seat->last_outsider && has_given_up_digging(seat->world, creature);
        int wall = is_news ? own_wall_near(seat, creature->at) : NO_SLAB;
        if (wall == NO_SLAB)
            continue;
        seat->last_outsider = creature->ref.id;
        notices_add_advice(&seat->notices,
                           "Heroes are scratching at your fortified walls, and cannot get in. When you are ready for "
                           "them, tag a wall to have a way dug out.",
                           map_centre(&seat->world->map, wall), seat->world->turn);
    }
}

void advice_give(Seat *seat) {
    if (seat->world->turn % GAP != FIRST_TURN)
        return;
    remind_of_imps(seat);
    tell_of_heroes_outside(seat);
}
