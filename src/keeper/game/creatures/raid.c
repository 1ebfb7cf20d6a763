/* Wrecking and stealing. */
#include "keeper/game/combat/action.h"
#include "keeper/game/creatures/activity.h"
#include "keeper/game/creatures/mischief.h"
#include "keeper/game/creatures/walk.h"
#include "keeper/game/dungeon/gold.h"
#include "keeper/game/dungeon/research.h"
#include "keeper/game/map/terrain.h"
#include "keeper/game/world.h"

static bool can_be_wrecked(RoomKind kind) {
    return kind != ROOM_NONE && kind != ROOM_ENTRANCE && kind != ROOM_DUNGEON_HEART && kind != ROOM_BRIDGE;
}

bool mischief_wreck(World *world, Creature *creature, Owner victim) {
    const Room *nearest = NULL;
    int64_t least = INT64_MAX;
    EACH_ROOM (room, world) {
        int64_t distance = point_distance_squared(creature->at, map_centre(&world->map, room->centre));
        if (room->owner == victim && can_be_wrecked(room->kind) && distance < least &&
            router_connects(world->router, creature_war_gait(world, creature), creature->slab, room->centre)) {
            least = distance;
            nearest = room;
        }
    }
    if (nearest)
        activity_begin_at(world, creature, ACTIVITY_WRECK, nearest->slabs[world_random(world, nearest->slab_count)]);
    return nearest != NULL;
}

static bool still_stands(const World *world, const Creature *vandal) {
    int kind = world->map.slabs[vandal->place].kind;
    return vandal->activity == ACTIVITY_WRECK ? can_be_wrecked(room_of_slab(kind)) : slab_is_wall(kind);
}

void mischief_vandal_turn(World *world, Creature *vandal) {
    bool is_at_wall = vandal->activity == ACTIVITY_DAMAGE_WALLS;
    Point centre = map_centre(&world->map, vandal->place);
    Point spot = is_at_wall ? point_step(centre, vandal->step % SIDE_COUNT * ANGLE_QUARTER, HALF_SLAB + FACE_GAP)
                            : walk_spot_on(world, vandal, vandal->place);
    if (!still_stands(world, vandal))
        activity_give_up(world, vandal);
    else if (walk_reach(world, vandal, spot))
        action_work(world, vandal, is_at_wall ? ABILITY_DAMAGE_WALL : ABILITY_WRECK, centre);
}

void mischief_vandal_swing(World *world, Creature *vandal) {
    if (!still_stands(world, vandal))
        return;
    cue_effect(world, EFFECT_DIRT, vandal->at, 0);
    cue_sound(world, SFX_DIG, vandal->at);
    terrain_vandalise(world, vandal->place);
}

static bool holds_gold(const World *world, const Room *treasury, int least) {
    (void)world;
    return treasury->used >= least;
}

bool mischief_steal_gold(World *world, Creature *thief, Owner victim) {
    const Room *treasury =
        room_find_where(world, ROOM_TREASURE, victim, creature_war_gait(world, thief), thief->at, holds_gold, 1);
    if (treasury)
        activity_begin_at(world, thief, ACTIVITY_STEAL_GOLD, treasury->centre);
    return treasury != NULL;
}

static void rob(World *world, Creature *thief, const Room *treasury) {
    int wanted = MIN(creature_rules(world, thief)->gold_hold, GOLD_LIMIT - thief->gold);
    int taken = 0;
    for (int i = 0; i < treasury->slab_count; i++)
        taken += gold_take_from_heap(world, treasury->slabs[i], wanted - taken);
    thief->gold += taken;
    thief->quest.has_loot = taken > 0;
    player_count(world, treasury->owner, STAT_GOLD_POTS_STOLEN, taken > 0);
    cue_effect(world, EFFECT_PRICE, thief->at, -taken);
    cue_sound(world, SFX_GOLD_SACK, thief->at);
}

void mischief_steal_gold_turn(World *world, Creature *thief) {
    if (!walk_reach(world, thief, walk_spot_on(world, thief, thief->place)))
        return;
    const Room *treasury = room_at(world, thief->place);
    if (treasury && treasury->kind == ROOM_TREASURE)
        rob(world, thief, treasury);
    if (!owner_is_keeper(thief->owner) || !mischief_leave(world, thief))
        activity_give_up(world, thief);
}

bool mischief_steal_book(World *world, Creature *thief, Owner victim) {
    EACH_THING (book, world) {
        /* One that a thief has let fall belongs to nobody, and is picked up again. */
        bool is_wanted = book->owner == victim ||
                         (book->owner == OWNER_NEUTRAL && point_within(book->at, thief->at, 2 * SLAB_UNITS));
        if (book->sort == THING_BOOK && is_wanted && !book->user.id &&
            router_connects(world->router, creature_war_gait(world, thief), thief->slab, book->slab)) {
            activity_begin(world, thief, ACTIVITY_STEAL_BOOK);
            thief->target = target_of_thing(book);
            book->user = thief->ref;
            return true;
        }
    }
    return false;
}

void mischief_steal_book_turn(World *world, Creature *thief) {
    Thing *book = target_thing(world, thief->target);
    if (!book || book->sort != THING_BOOK) {
        activity_finish(world, thief);
        return;
    }
    if (!walk_reach(world, thief, book->at))
        return;
    if (!mischief_escape(world, thief)) {
        thief->quest.objective = OBJECTIVE_ATTACK_HEART;
        activity_finish(world, thief);
        return;
    }
    thief->cargo = target_of_thing(book);
    player_count(world, book->owner, STAT_SPELLS_STOLEN, 1);
    research_lose_book(world, book);
}

bool mischief_escape(World *world, Creature *thief) {
    const Thing *nearest = NULL;
    EACH_THING (gate, world)
        if (gate->sort == THING_GATE &&
            (!nearest ||
             point_distance_squared(thief->at, gate->at) < point_distance_squared(thief->at, nearest->at)) &&
            router_connects(world->router, creature_war_gait(world, thief), thief->slab, gate->slab))
            nearest = gate;
    if (!nearest)
        return false;
    activity_continue_as(world, thief, ACTIVITY_ESCAPE);
    thief->place = map_slab_at(&world->map, nearest->at);
    return true;
}

void mischief_escape_turn(World *world, Creature *thief) {
    bool has_cargo = activity_drag_cargo(world, thief);
    if (!walk_reach(world, thief, map_centre(&world->map, thief->place)))
        return;
    Thing *book = has_cargo ? target_thing(world, thief->cargo) : NULL;
    if (book)
        thing_remove(world, book);
    cue_effect(world, EFFECT_TELEPORT, thief->at, (int)thief->owner);
    creature_remove(world, thief);
}
