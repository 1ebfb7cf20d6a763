/* A small world in which everything happens at once, and orders made at random. Shared with the fuzz target. */
#pragma once
#include "keeper/game/sketch.h"

enum { TUMULT_WIDTH = 34, TUMULT_HEIGHT = 22 };

static inline void tumult_draw_dungeon(Level *level, Owner owner, int top) {
    sketch_fill(level, SLAB_CLAIMED, owner, (SlabBox){2, top, 31, top + 7});
    for (int room = ROOM_ENTRANCE, i = 0; room <= ROOM_LAIR; room++) {
        if (room == ROOM_DUNGEON_HEART)
            continue;
        int x = 6 + i % 7 * 3;
        int y = top + i++ / 7 * 5;
        sketch_fill(level, slab_of_room((RoomKind)room), owner, (SlabBox){x, y, x + 2, y + 2});
    }
    sketch_heart(level, owner, 3, top + 3);
    for (int i = 0; i < 12; i++) {
        sketch_thing(level, CLASS_CREATURE, i < 4 ? CREATURE_IMP : 1 + (i * 5 + top) % 30, owner, 8 + i, top + 3)
            ->level = 1 + i % MAX_LEVEL;
        sketch_thing(level, CLASS_OBJECT, OBJECT_SPECIAL_REVEAL_MAP + i, OWNER_NEUTRAL, 8 + i, top + 4);
    }
}

static inline World *tumult_open(uint64_t seed) {
    Level level = sketch_level(TUMULT_WIDTH, TUMULT_HEIGHT);
    level.script = "START_MONEY(ALL_PLAYERS,300000)\nCREATE_PARTY(P)\nADD_TO_PARTY(P,THIEF,4,0,STEAL_GOLD,0)\n"
                   "ADD_TO_PARTY(P,WIZARD,9,0,STEAL_SPELLS,0)\nADD_TO_PARTY(P,GIANT,3,0,ATTACK_ROOMS,0)\n"
                   "ADD_TUNNELLER_PARTY_TO_LEVEL(PLAYER_GOOD,P,-1,DUNGEON,0,1,0)\n";
    tumult_draw_dungeon(&level, OWNER_RED, 1);
    tumult_draw_dungeon(&level, OWNER_BLUE, 13);
    sketch_fill(&level, SLAB_LAVA, OWNER_NEUTRAL, (SlabBox){4, 9, 7, 12});
    sketch_fill(&level, SLAB_GOLD, OWNER_NEUTRAL, (SlabBox){10, 9, 14, 12});
    sketch_slab(&level, SLAB_GEMS, OWNER_NEUTRAL, 16, 9);
    sketch_slab(&level, SLAB_WATER, OWNER_NEUTRAL, 30, 11);
    sketch_thing(&level, CLASS_OBJECT, OBJECT_HERO_GATE, OWNER_HEROES, 30, 11)->gate_number = 1;
    World *world = world_open(&(WorldStart){&level, .seed = seed, .is_dev = true}, &(Fault){0});
    level_free(&level);
    for (Owner keeper = OWNER_RED; keeper <= OWNER_BLUE; keeper++) {
        order_queue(world, (Order){ORDER_DEV_LEARN, keeper});
        order_queue(world, (Order){ORDER_IMPRISON, keeper, .amount = 1});
    }
    return world;
}

/* Not all are well formed, and few are allowed. */
static inline Order tumult_order(const World *world, Random *random) {
    static const OrderVerb common[] = {ORDER_GRAB, ORDER_DROP, ORDER_CAST, ORDER_SLAP};
    Order order = {(OrderVerb)random_below(random, 2 * ORDER_VERB_COUNT)};
    if (order.verb >= ORDER_VERB_COUNT || order.verb == ORDER_ASSIST)
        order.verb = common[random_below(random, COUNT_OF(common))];
    order.player = (Owner)random_below(random, 2);
    order.kind = random_below(random, order.verb == ORDER_DEV_SPAWN ? CREATURE_KIND_COUNT : POWER_KIND_COUNT);
    order.amount = random_below(random, random_below(random, 2) ? 3 : ANGLE_CIRCLE >> random_below(random, 10));
    order.x = random_below(random, world->map.width + 1);
    order.y = random_below(random, world->map.height + 1);
    order.x2 = order.verb == ORDER_DEV_SPAWN ? random_below(random, OWNER_COUNT) : order.x + random_below(random, 3);
    order.y2 = order.y + random_below(random, 3);
    order.subtile = random_below(random, SLAB_SUBTILES + 1);
    const Creature *someone = pool_next(&world->creatures, random_below(random, 2 * world->creatures.count));
    order.id = someone ? someone->ref.id : 0;
    return order;
}
