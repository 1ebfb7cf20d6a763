/* What time, and changes to the ground, do to things. */
#include "keeper/game/dungeon/hatchery.h"
#include "keeper/game/dungeon/research.h"
#include "keeper/game/dungeon/victory.h"
#include "keeper/game/hooks.h"
#include "keeper/game/things/door.h"
#include "keeper/game/things/trap.h"
#include "keeper/game/world.h"

void thing_come_to_rest(World *world, Thing *thing) {
    const Slab *ground = &world->map.slabs[thing->slab];
    Owner librarian = ground->kind == SLAB_RESEARCH ? ground->owner : OWNER_NEUTRAL;
    if (thing->sort == THING_BOOK && thing->owner != librarian) {
        research_lose_book(world, thing);
        research_shelve_book(world, thing, librarian);
    } else if (thing->sort == THING_SPECIAL && thing->owner != librarian) {
        thing->owner = librarian;
        alert_raise(world, librarian, ALERT_SPECIAL_FOUND, thing->at, 0);
    } else if (thing->sort == THING_CRATE && ground->kind == SLAB_WORKSHOP) {
        thing->owner = ground->owner;
    }
}

/* Whether it cannot be on that slab as it now is. */
static bool has_lost_its_ground(const Thing *thing, const Slab *ground) {
    switch (thing->sort) {
    case THING_BED: return ground->kind != SLAB_LAIR || ground->owner != thing->owner;
    case THING_EGG: return ground->kind != SLAB_GARDEN;
    case THING_DOOR: return (int)door_of_slab(ground->kind) != thing->kind;
    case THING_TRAP: return ground->kind != SLAB_CLAIMED || ground->owner != thing->owner;
    default: return false;
    }
}

static void adapt_to_ground(World *world, Thing *thing, int slab, Owner old_owner) {
    const Slab *ground = &world->map.slabs[slab];
    Point footing;
    if (thing->sort == THING_HEART || thing->sort == THING_GATE)
        return;
    if (!map_is_open(&world->map, slab) && map_find_footing(&world->map, thing->at, BARS_SOLID, &footing))
        thing_move(world, thing, footing);
    if (thing->sort == THING_DOOR || thing->sort == THING_EGG || thing->sort == THING_CHICKEN)
        thing->owner = ground->owner;
    if (thing->sort == THING_CRATE && ground->owner != old_owner)
        thing->owner = OWNER_NEUTRAL;
    thing_come_to_rest(world, thing);
}

void things_slab_changed(World *world, int slab, Owner old_owner) {
    Thing *next = NULL;
    for (Thing *thing = thing_first_on(world, slab); thing; thing = next) {
        next = thing_next_on(world, thing);
        if (has_lost_its_ground(thing, &world->map.slabs[slab]))
            thing_remove(world, thing);
        else
            adapt_to_ground(world, thing, slab, old_owner);
    }
}

static void count_rotted_body(World *world, Owner keeper, Point at) {
    Player *player = &world->players[keeper];
    if (++player->bodies_rotted < world->rules.general.bodies_for_vampire)
        return;
    player->bodies_rotted = 0;
    if (!creature_spawn(world, (CreatureKind)world->rules.general.graveyard_spawn, keeper, 1, at))
        return;
    player_count(world, keeper, STAT_VAMPIRES_RAISED, 1);
    alert_raise(world, keeper, ALERT_VAMPIRE, at, 0);
    cue_effect(world, EFFECT_TELEPORT, at, (int)keeper);
}

static void corpse_turn(World *world, Thing *corpse) {
    const Slab *ground = &world->map.slabs[corpse->slab];
    if (corpse->user.id)
        return;
    if (ground->kind == SLAB_GRAVEYARD && owner_is_keeper(ground->owner) &&
        !world->rules.creatures[corpse->kind].never_rots) {
        if (++corpse->timer < world->rules.general.rot_time)
            return;
        count_rotted_body(world, ground->owner, corpse->at);
        thing_remove(world, corpse);
    } else if (world->turn - corpse->since >= world->rules.general.corpse_life) {
        script_corpse_vanishes(world, corpse);
        thing_remove(world, corpse);
    }
}

void things_turn(World *world) {
    static void (*const turns[THING_SORT_COUNT])(World *, Thing *) = {
        [THING_EGG] = hatchery_egg_turn, [THING_CHICKEN] = hatchery_chicken_turn,
        [THING_CORPSE] = corpse_turn,    [THING_HEART] = heart_turn,
        [THING_TRAP] = trap_turn,        [THING_DOOR] = door_turn,
    };
    EACH_THING (thing, world) {
        thing->was = thing->at;
        if (turns[thing->sort] && !thing->is_held)
            turns[thing->sort](world, thing);
    }
}
