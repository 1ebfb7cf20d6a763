/* What each order needs, and what it does. */
#include "keeper/game/orders/order.h"

#include "keeper/game/combat/harm.h"
#include "keeper/game/dungeon/gold.h"
#include "keeper/game/dungeon/workshop.h"
#include "keeper/game/hooks.h"
#include "keeper/game/map/terrain.h"
#include "keeper/game/powers/hand.h"
#include "keeper/game/powers/possession.h"
#include "keeper/game/powers/power.h"
#include "keeper/game/powers/special.h"
#include "keeper/game/things/door.h"

enum { DEV_STOCK = 10 };

typedef enum { ANYWHERE, ON_SLAB, ON_RECTANGLE } Extent;

/* For a rectangle, each is called slab by slab. */
typedef struct {
    Extent extent;
    bool (*is_allowed)(const World *world, const Order *order, int slab);
    void (*apply)(World *world, const Order *order, int slab);
    Sfx sound; /* once for the whole order, or 0 */
} OrderRule;

void order_aim(Order *order, Point at) {
    order->x = at.x / SLAB_UNITS;
    order->y = at.y / SLAB_UNITS;
    order->subtile = 1 + at.y % SLAB_UNITS / SUBTILE_UNITS * SLAB_SIDE + at.x % SLAB_UNITS / SUBTILE_UNITS;
}

static Point point_of(const Order *order) {
    int subtile = order->subtile >= 1 && order->subtile <= SLAB_SUBTILES ? order->subtile - 1 : SLAB_SUBTILES / 2;
    return (Point){order->x * SLAB_UNITS + subtile % SLAB_SIDE * SUBTILE_UNITS + SUBTILE_UNITS / 2,
                   order->y * SLAB_UNITS + subtile / SLAB_SIDE * SUBTILE_UNITS + SUBTILE_UNITS / 2};
}

static bool can_tag(const World *world, const Order *order, int slab) {
    bool is_tagged = map_is_tagged(&world->map, slab, order->player);
    if (order->verb == ORDER_UNDIG)
        return is_tagged;
    return !is_tagged && terrain_can_tag(world, slab, order->player) &&
           world->players[order->player].tag_count < world->rules.general.tag_limit;
}

static void tag(World *world, const Order *order, int slab) {
    terrain_tag(world, slab, order->player, order->verb == ORDER_DIG);
}

static bool can_build(const World *world, const Order *order, int slab) {
    return room_can_build(world, slab, (RoomKind)order->kind, order->player) &&
           gold_money(world, order->player) >= world->rules.rooms[order->kind].cost;
}

static void build(World *world, const Order *order, int slab) {
    room_build(world, slab, (RoomKind)order->kind, order->player);
}

static bool can_sell(const World *world, const Order *order, int slab) {
    return room_can_sell(world, slab, order->player);
}

static void sell(World *world, const Order *order, int slab) {
    room_sell(world, slab, order->player);
}

static bool can_place(const World *world, const Order *order, int slab) {
    return workshop_can_place(world, slab, order->kind, order->player);
}

static void place(World *world, const Order *order, int slab) {
    workshop_place(world, slab, order->kind, order->player);
}

static bool can_turn_key(const World *world, const Order *order, int slab) {
    const Thing *door = thing_find_on(world, slab, THING_DOOR);
    return door && door->owner == order->player && door->is_locked != (order->verb == ORDER_LOCK);
}

static void turn_key(World *world, const Order *order, int slab) {
    door_lock(world, thing_find_on(world, slab, THING_DOOR), order->verb == ORDER_LOCK);
}

static Cast cast_of(const World *world, const Order *order) {
    Cast cast = {(PowerKind)order->kind, order->player, order->amount, map_clamp(&world->map, point_of(order))};
    Creature *named = pool_find_id(&world->creatures, order->id);
    if (power_aim(cast.power) == AIM_CREATURE)
        cast.creature = order->id ? named : power_find_subject(world, cast);
    else if (named && named->slab == map_slab_at(&world->map, cast.at))
        cast.at = named->at;
    return cast;
}

static Thing *chicken_to_possess(const World *world, const Order *order, int slab) {
    if (order->kind != POWER_POSSESS || !world->players[order->player].has_power[POWER_POSSESS])
        return NULL;
    Thing *thing = target_thing(world, hand_find(world, order->player, slab, order->id));
    return thing && thing->sort == THING_CHICKEN ? thing : NULL;
}

static bool can_cast(const World *world, const Order *order, int slab) {
    return chicken_to_possess(world, order, slab) || power_can_cast(world, cast_of(world, order));
}

static void cast(World *world, const Order *order, int slab) {
    const Thing *chicken = chicken_to_possess(world, order, slab);
    if (chicken)
        possession_begin(world, order->player, target_of_thing(chicken));
    else
        power_cast(world, cast_of(world, order));
}

static bool can_dismiss(const World *world, const Order *order, int slab) {
    (void)slab;
    if (order->kind == POWER_CALL_TO_ARMS)
        return power_is_calling(world, order->player);
    return order->kind == POWER_OBEY ? world->players[order->player].must_obey
                                     : order->kind == POWER_SIGHT && power_sight_radius(world, order->player) > 0;
}

static void dismiss(World *world, const Order *order, int slab) {
    (void)slab;
    if (order->kind == POWER_CALL_TO_ARMS)
        power_end_call(world, order->player);
    else if (order->kind == POWER_OBEY)
        world->players[order->player].must_obey = false;
    else
        world->players[order->player].sight.until = 0;
}

static Target grab_target(const World *world, const Order *order, int slab) {
    return order->verb == ORDER_GRAB ? hand_find(world, order->player, slab, order->id) : (Target){0};
}

static bool can_grab(const World *world, const Order *order, int slab) {
    return hand_has_room(world, order->player) &&
           (grab_target(world, order, slab).ref.id || (!order->id && hand_can_grab_gold(world, order->player, slab)));
}

static void grab(World *world, const Order *order, int slab) {
    Target target = grab_target(world, order, slab);
    if (target.ref.id)
        hand_grab(world, order->player, target);
    else
        hand_grab_gold(world, order->player, slab);
}

static bool can_drop(const World *world, const Order *order, int slab) {
    return order->verb == ORDER_DROP ? hand_can_drop(world, order->player, slab)
                                     : world->players[order->player].held_count > 0;
}

static void drop(World *world, const Order *order, int slab) {
    (void)slab;
    if (order->verb == ORDER_DROP)
        hand_drop(world, order->player, point_of(order), order->subtile != 0, order->id);
    else
        hand_put_back(world, order->player);
}

static bool can_slap(const World *world, const Order *order, int slab) {
    return hand_can_slap(world, order->player, slab, order->id);
}

static void slap(World *world, const Order *order, int slab) {
    hand_slap(world, order->player, slab, order->id, order->amount);
}

static bool can_switch(const World *world, const Order *order, int slab) {
    const Player *p = &world->players[order->player];
    (void)slab;
    if (order->verb == ORDER_ALLY)
        return order->kind != (int)order->player && !(p->locked_alliances >> order->kind & 1) &&
               (int)(p->allies >> order->kind & 1) != order->amount;
    return (order->verb == ORDER_FLEE ? p->flees : p->imprisons) != (order->amount != 0);
}

static void set_switch(World *world, const Order *order, int slab) {
    Player *p = &world->players[order->player];
    (void)slab;
    if (order->verb == ORDER_ALLY)
        player_set_alliance(world, order->player, (Owner)order->kind, order->amount != 0);
    else
        *(order->verb == ORDER_FLEE ? &p->flees : &p->imprisons) = order->amount != 0;
}

static Thing *box_of(const World *world, const Order *order, int slab) {
    if (order->verb == ORDER_SPECIAL)
        return special_find(world, order->player, slab, order->id, OBJECT_NONE);
    return special_find(world, order->player, slab, 0,
                        order->verb == ORDER_RESURRECT ? OBJECT_SPECIAL_RESURRECT : OBJECT_SPECIAL_TRANSFER);
}

static bool can_open_box(const World *world, const Order *order, int slab) {
    if (!box_of(world, order, slab))
        return false;
    if (order->verb == ORDER_RESURRECT)
        return world->players[order->player].dead[order->kind][order->amount - 1] > 0;
    const Creature *creature = pool_find_id(&world->creatures, order->id);
    return order->verb == ORDER_SPECIAL ||
           (creature && creature->owner == order->player && !creature_is_captive(world, creature));
}

static void open_box(World *world, const Order *order, int slab) {
    Thing *box = box_of(world, order, slab);
    if (order->verb == ORDER_RESURRECT)
        special_resurrect(world, order->player, box, (CreatureKind)order->kind, order->amount);
    else if (order->verb == ORDER_TRANSFER)
        special_transfer(world, order->player, box, pool_find_id(&world->creatures, order->id));
    else
        special_use(world, order->player, box);
}

static bool is_possessing(const World *world, const Order *order, int slab) {
    (void)slab;
    return world->players[order->player].possession.body.ref.id != 0;
}

static void drive(World *world, const Order *order, int slab) {
    Possession *possession = &world->players[order->player].possession;
    (void)slab;
    if (order->verb == ORDER_STEER) {
        possession_steer(world, order->player, order->x, order->y, order->amount);
    } else if (order->verb == ORDER_ATTACK) {
        possession->is_attacking = order->amount != 0;
        possession->is_fortifying = order->amount == 0 ? possession->is_fortifying : order->amount == 2;
        possession->slot = order->kind;
    } else {
        possession_end(world, order->player);
    }
}

static bool is_permitted(const World *world, const Order *order, int slab) {
    (void)slab;
    return order->verb == ORDER_ASSIST || world->is_dev;
}

static void assist(World *world, const Order *order, int slab) {
    (void)slab;
    computers_assign(world, order->player, order->amount);
}

static void learn_everything(Player *player) {
    for (int room = ROOM_TREASURE; room < ROOM_KIND_COUNT; room++)
        player->has_room[room] = room != ROOM_DUNGEON_HEART;
    for (int power = POWER_HAND; power < POWER_KIND_COUNT; power++)
        player->has_power[power] = power != POWER_TIME_BOMB;
    for (Ware ware = 1; ware < WARE_COUNT; ware++) {
        player->may_make[ware] = true;
        player->free_stock[ware] = MAX(player->free_stock[ware], DEV_STOCK);
    }
}

static void cheat(World *world, const Order *order, int slab) {
    if (order->verb == ORDER_DEV_REVEAL)
        fog_reveal_all(world, order->player);
    else if (order->verb == ORDER_DEV_GOLD)
        gold_grant(world, order->player, order->amount);
    else if (order->verb == ORDER_DEV_SPAWN)
        creature_spawn(world, (CreatureKind)order->kind, (Owner)order->x2, order->amount,
                       map_centre(&world->map, slab));
    else
        learn_everything(&world->players[order->player]);
}

static const OrderRule order_rules[ORDER_VERB_COUNT] = {
    [ORDER_DIG] = {ON_RECTANGLE, can_tag, tag, SFX_TAG},
    [ORDER_UNDIG] = {ON_RECTANGLE, can_tag, tag, SFX_TAG},
    [ORDER_BUILD] = {ON_RECTANGLE, can_build, build, SFX_BUILD},
    [ORDER_SELL] = {ON_RECTANGLE, can_sell, sell, SFX_SELL},
    [ORDER_PLACE] = {ON_SLAB, can_place, place},
    [ORDER_LOCK] = {ON_SLAB, can_turn_key, turn_key, SFX_PLACE},
    [ORDER_UNLOCK] = {ON_SLAB, can_turn_key, turn_key, SFX_PLACE},
    [ORDER_CAST] = {ON_SLAB, can_cast, cast},
    [ORDER_DISMISS] = {ANYWHERE, can_dismiss, dismiss},
    [ORDER_GRAB] = {ON_SLAB, can_grab, grab},
    [ORDER_GRAB_GOLD] = {ON_SLAB, can_grab, grab},
    [ORDER_DROP] = {ON_SLAB, can_drop, drop},
    [ORDER_PUT_BACK] = {ANYWHERE, can_drop, drop},
    [ORDER_SLAP] = {ON_SLAB, can_slap, slap},
    [ORDER_IMPRISON] = {ANYWHERE, can_switch, set_switch},
    [ORDER_FLEE] = {ANYWHERE, can_switch, set_switch},
    [ORDER_ALLY] = {ANYWHERE, can_switch, set_switch},
    [ORDER_SPECIAL] = {ON_SLAB, can_open_box, open_box},
    [ORDER_RESURRECT] = {ON_SLAB, can_open_box, open_box},
    [ORDER_TRANSFER] = {ON_SLAB, can_open_box, open_box},
    [ORDER_STEER] = {ANYWHERE, is_possessing, drive},
    [ORDER_ATTACK] = {ANYWHERE, is_possessing, drive},
    [ORDER_UNPOSSESS] = {ANYWHERE, is_possessing, drive},
    [ORDER_ASSIST] = {ANYWHERE, is_permitted, assist},
    [ORDER_DEV_REVEAL] = {ANYWHERE, is_permitted, cheat},
    [ORDER_DEV_GOLD] = {ANYWHERE, is_permitted, cheat},
    [ORDER_DEV_SPAWN] = {ON_SLAB, is_permitted, cheat},
    [ORDER_DEV_LEARN] = {ANYWHERE, is_permitted, cheat},
};

/* The slabs that it is about: none for an order that is malformed or a beaten keeper's, and one for ANYWHERE. */
static SlabBox box_of_order(const World *world, const Order *order) {
    if (!order_is_well_formed(order) ||
        (world->players[order->player].outcome == OUTCOME_LOST && order->verb < ORDER_ASSIST))
        return (SlabBox){0, 0, -1, -1};
    Extent extent = order_rules[order->verb].extent;
    if (extent == ANYWHERE)
        return (SlabBox){0, 0, 0, 0};
    int x2 = extent == ON_RECTANGLE ? order->x2 : order->x;
    int y2 = extent == ON_RECTANGLE ? order->y2 : order->y;
    return (SlabBox){MIN(order->x, x2), MIN(order->y, y2), MIN(MAX(order->x, x2), world->map.width - 1),
                     MIN(MAX(order->y, y2), world->map.height - 1)};
}

bool order_is_allowed(const World *world, const Order *order) {
    SlabBox box = box_of_order(world, order);
    for (int y = box.top; y <= box.bottom; y++)
        for (int x = box.left; x <= box.right; x++)
            if (order_rules[order->verb].is_allowed(world, order, map_index(&world->map, x, y)))
                return true;
    return false;
}

/* Says whether anything changed. */
static bool apply_to_box(World *world, const Order *order, SlabBox box) {
    bool has_changed = false;
    for (int y = box.top; y <= box.bottom; y++) {
        for (int x = box.left; x <= box.right; x++) {
            int slab = map_index(&world->map, x, y);
            if (order_rules[order->verb].is_allowed(world, order, slab)) {
                order_rules[order->verb].apply(world, order, slab);
                has_changed = true;
            }
        }
    }
    return has_changed;
}

static bool apply(World *world, const Order *order) {
    SlabBox box = box_of_order(world, order);
    if (!apply_to_box(world, order, box))
        return false;
    /* A bridge grows from whichever end touches land. */
    while (order->verb == ORDER_BUILD && order->kind == ROOM_BRIDGE && apply_to_box(world, order, box)) {
    }
    Sfx sound = order_rules[order->verb].sound;
    if (sound)
        cue_add(world, (Cue){CUE_SOUND, (int)order->player, (int)sound, 1, map_clamp(&world->map, point_of(order))});
    return true;
}

void order_queue(World *world, Order order) {
    ARRAY_PUSH(&world->orders, order);
}

static bool is_among(const Order *order, unsigned verbs) {
    return order->verb < ORDER_VERB_COUNT && verbs >> order->verb & 1;
}

/* Each order meets a settled world, or one that is no different as far as it can tell: the hand never reads a census,
 * so a run of its orders is settled only once. */
void orders_apply(World *world) {
    const unsigned traceless = 1U << ORDER_DIG | 1U << ORDER_UNDIG | 1U << ORDER_STEER | 1U << ORDER_ATTACK;
    const unsigned blind = traceless | 1U << ORDER_GRAB | 1U << ORDER_DROP | 1U << ORDER_PUT_BACK | 1U << ORDER_SLAP;
    bool is_settled = true;
    for (size_t at = 0; at < world->orders.count; at++) {
        Order order = world->orders.items[at];
        if (!is_settled && (world->rooms.is_stale || !is_among(&order, blind))) {
            world_settle(world);
            is_settled = true;
        }
        if (apply(world, &order) && !is_among(&order, traceless))
            is_settled = false;
    }
    world->orders.count = 0;
    if (!is_settled)
        world_settle(world);
}
