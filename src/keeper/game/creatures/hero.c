/* What a hero makes of his objective, and how a tunneller digs. */
#include "keeper/game/creatures/hero.h"

#include "keeper/game/combat/action.h"
#include "keeper/game/creatures/activity.h"
#include "keeper/game/creatures/imp.h"
#include "keeper/game/creatures/mischief.h"
#include "keeper/game/creatures/roam.h"
#include "keeper/game/creatures/walk.h"
#include "keeper/game/world.h"

enum { SEARCH_GAP = 64, NO_VICTIM = OWNER_NEUTRAL, COUNTDOWN_LIMIT = 100000000 };

void hero_set_objective(World *world, Creature *hero, Objective objective, int countdown) {
    hero->quest.objective = objective;
    hero->quest.wait_until = world->turn + CLAMP(countdown, 0, COUNTDOWN_LIMIT);
}

void hero_set_tunnel(Creature *tunneller, Heading heading, Point point, Owner victim) {
    tunneller->quest.heading = heading;
    tunneller->quest.dig_goal = heading == HEADING_POINT ? point : (Point){0, 0};
    tunneller->quest.victim =
        (heading == HEADING_DUNGEON || heading == HEADING_HEART) && owner_is_keeper(victim) ? (int)victim : NO_VICTIM;
}

static bool is_fair_game(const World *world, const Creature *hero, Owner keeper) {
    return world->players[keeper].heart.id && world_is_enemy(world, hero->owner, keeper);
}

static bool has_way_to(const World *world, const Creature *hero, Owner keeper) {
    return router_connects(world->router, creature_war_gait(world, hero), hero->slab,
                           map_slab_at(&world->map, world->players[keeper].home));
}

static Owner pick_victim(const World *world, const Creature *hero, bool must_have_way) {
    Owner sent = (Owner)hero->quest.victim;
    Owner best = OWNER_NEUTRAL;
    if (owner_is_keeper(sent) && is_fair_game(world, hero, sent) && (!must_have_way || has_way_to(world, hero, sent)))
        return sent;
    for (Owner keeper = 0; owner_is_keeper(keeper); keeper++) {
        if (!is_fair_game(world, hero, keeper) || (must_have_way && !has_way_to(world, hero, keeper)))
            continue;
        if (world_has_quirk(world, QUIRK_HEROES_PICK_FIRST_KEEPER))
            return keeper;
        if (best == OWNER_NEUTRAL || player_score(world, keeper) > player_score(world, best))
            best = keeper;
    }
    return best;
}

static bool march_on(World *world, Creature *hero, int slab) {
    activity_begin_at(world, hero, ACTIVITY_INVADE, slab);
    return true;
}

static bool hunt(World *world, Creature *hero, Owner victim) {
    const Creature *quarry = roam_pick_creature(world, hero, 1U << victim, creature_war_gait(world, hero), false);
    return quarry && march_on(world, hero, quarry->slab);
}

static bool pursue_objective(World *world, Creature *hero, Owner victim) {
    switch (hero->quest.objective) {
    case OBJECTIVE_ATTACK_HEART:
    case OBJECTIVE_SNIPE_HEART: return false;
    case OBJECTIVE_STEAL_GOLD: return !hero->quest.has_loot && mischief_steal_gold(world, hero, victim);
    case OBJECTIVE_STEAL_SPELLS: return mischief_steal_book(world, hero, victim);
    case OBJECTIVE_ATTACK_ROOMS:
    case OBJECTIVE_SABOTAGE_ROOMS: return mischief_wreck(world, hero, victim);
    default: return hunt(world, hero, victim);
    }
}

static bool patrol(World *world, Creature *hero) {
    Objective objective = hero->quest.objective;
    Point post = objective == OBJECTIVE_DEFEND_HEART && world->players[hero->owner].heart.id
                     ? world->players[hero->owner].home
                     : hero->quest.post;
    const Room *room = objective == OBJECTIVE_DEFEND_ROOMS
                           ? roam_pick_room(world, hero, hero->owner, ROOM_NONE, creature_gait(world, hero))
                           : NULL;
    if (room)
        post = room_pick_spot(world, room);
    int slab = map_slab_at(&world->map, post);
    return !point_within(hero->at, post, 2 * SLAB_UNITS) && walk_can_reach(world, hero, slab) &&
           march_on(world, hero, slab);
}

static bool find_errand(World *world, Creature *hero) {
    if (hero->quest.objective >= OBJECTIVE_DEFEND_LOCATION && hero->quest.objective <= OBJECTIVE_DEFEND_HEART)
        return patrol(world, hero);
    if (hero->quest.has_loot && mischief_escape(world, hero))
        return true;
    Owner victim = pick_victim(world, hero, true);
    return victim != OWNER_NEUTRAL && (pursue_objective(world, hero, victim) ||
                                       march_on(world, hero, map_slab_at(&world->map, world->players[victim].home)));
}

void hero_choose(World *world, Creature *hero) {
    if (action_tend_self(world, hero))
        return;
    if (world->turn >= hero->quest.wait_until && world->turn >= hero->next_search) {
        if (hero->quest.heading != HEADING_NONE) {
            activity_begin(world, hero, ACTIVITY_TUNNEL);
            hero->quest.dig_slab = NO_SLAB;
            return;
        }
        if (find_errand(world, hero))
            return;
        hero->next_search = world->turn + SEARCH_GAP;
    }
    roam_wander(world, hero);
}

static void stop_tunnelling(World *world, Creature *tunneller) {
    tunneller->quest.heading = HEADING_NONE;
    party_choose_leader(world, tunneller->party);
    activity_finish(world, tunneller);
}

/* Says whether there is still something to dig towards. From an action point he goes on to a dungeon. */
static bool aim_tunnel(World *world, Creature *tunneller) {
    Quest *quest = &tunneller->quest;
    if (quest->heading == HEADING_POINT) {
        if (!point_within(tunneller->at, quest->dig_goal, SLAB_UNITS))
            return true;
        hero_set_tunnel(tunneller, HEADING_BEST_DUNGEON, quest->dig_goal, OWNER_NEUTRAL);
    }
    Owner victim = pick_victim(world, tunneller, false);
    if (victim == OWNER_NEUTRAL || has_way_to(world, tunneller, victim))
        return false;
    if ((int)victim != quest->victim || point_same(quest->dig_goal, (Point){0, 0})) {
        Point home = world->players[victim].home;
        const Room *room = quest->heading == HEADING_HEART
                               ? NULL
                               : room_find(world, ROOM_TREASURE, victim, BARS_SOLID | BARS_LAVA, home, 0);
        quest->victim = (int)victim;
        quest->dig_goal = room ? room_pick_spot(world, room) : home;
    }
    return true;
}

/* With no way through he still comes as near as a straight line allows. */
static int next_towards(const World *world, const Creature *tunneller, Gait gait, int goal) {
    const Map *map = &world->map;
    int dx = map_x(map, goal) - map_x(map, tunneller->slab);
    int dy = map_y(map, goal) - map_y(map, tunneller->slab);
    int across = tunneller->slab + (dx > 0) - (dx < 0);
    int along = tunneller->slab + ((dy > 0) - (dy < 0)) * map->width;
    int choices[2] = {abs(dx) > abs(dy) ? across : along, abs(dx) > abs(dy) ? along : across};
    for (size_t i = 0; i < COUNT_OF(choices); i++)
        if (choices[i] != tunneller->slab && !(map->bars[choices[i]] & gait))
            return choices[i];
    return NO_SLAB;
}

static Gait hard_for(const Creature *tunneller) {
    return (Gait)BARS_HARD << tunneller->owner;
}

static int next_of_tunnel(World *world, const Creature *tunneller) {
    Gait gait = (creature_war_gait(world, tunneller) & ~(Gait)BARS_SOLID) | hard_for(tunneller);
    int goal = map_slab_at(&world->map, map_clamp(&world->map, tunneller->quest.dig_goal));
    int next = router_next_square(world->router, gait, tunneller->slab, goal);
    return next == NO_SLAB ? next_towards(world, tunneller, gait, goal) : next;
}

static bool choose_next_slab(World *world, Creature *tunneller) {
    Quest *quest = &tunneller->quest;
    if (!aim_tunnel(world, tunneller)) {
        stop_tunnelling(world, tunneller);
        return false;
    }
    quest->dig_slab = next_of_tunnel(world, tunneller);
    if (quest->dig_slab != NO_SLAB)
        return true;
    if (quest->heading == HEADING_POINT)
        hero_set_tunnel(tunneller, HEADING_BEST_DUNGEON, quest->dig_goal, OWNER_NEUTRAL);
    /* Walled out of the keeper that he was sent against, he will take any other. */
    if (pick_victim(world, tunneller, true) != OWNER_NEUTRAL)
        stop_tunnelling(world, tunneller);
    else
        roam_pause(world, tunneller, ACTIVITY_WANDER, SEARCH_GAP);
    return false;
}

void hero_tunnel_turn(World *world, Creature *tunneller) {
    const Map *map = &world->map;
    Quest *quest = &tunneller->quest;
    if ((quest->dig_slab == NO_SLAB || quest->dig_slab == tunneller->slab) && !choose_next_slab(world, tunneller))
        return;
    Point centre = map_centre(map, quest->dig_slab);
    if (map_is_open(map, quest->dig_slab))
        walk_reach(world, tunneller, centre);
    else if (map->bars[quest->dig_slab] & hard_for(tunneller))
        quest->dig_slab = NO_SLAB;
    else if (walk_reach(world, tunneller, map_keep_inside(map, tunneller->slab, centre, FACE_GAP)))
        action_work(world, tunneller, ABILITY_TUNNEL, centre);
}

void hero_tunnel_swing(World *world, Creature *tunneller) {
    int slab = tunneller->quest.dig_slab;
    if (slab != NO_SLAB && !map_is_open(&world->map, slab) && !(world->map.bars[slab] & hard_for(tunneller)))
        imp_dig(world, tunneller, slab);
}
