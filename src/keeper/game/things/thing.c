/* The store of things, and the list of those on each slab. */
#include "keeper/game/things/thing.h"

#include "keeper/game/dungeon/research.h"
#include "keeper/game/powers/hand.h"
#include "keeper/game/world.h"

static Thing *thing_of_link(const World *world, int link) {
    return link ? (Thing *)world->things.places.items[link - 1] : NULL;
}

static Slab *slab_under(World *world, const Thing *thing) {
    return &world->map.slabs[thing->slab];
}

/* What comes before a thing in its slab's list, or would; NULL at the head. New things mostly go last. */
static Thing *predecessor(World *world, const Thing *thing) {
    const Slab *slab = slab_under(world, thing);
    if (slab->last_thing <= thing->ref.index)
        return thing_of_link(world, slab->last_thing);
    Thing *before = NULL;
    for (int link = slab->first_thing; link <= thing->ref.index; link = before->next_on_slab)
        before = thing_of_link(world, link);
    return before;
}

void thing_link(World *world, Thing *thing) {
    thing->slab = map_slab_at(&world->map, thing->at);
    if (thing->is_held)
        return;
    Slab *slab = slab_under(world, thing);
    Thing *before = predecessor(world, thing);
    int *link = before ? &before->next_on_slab : &slab->first_thing;
    thing->next_on_slab = *link;
    *link = thing->ref.index + 1;
    slab->last_thing = MAX(slab->last_thing, *link);
}

static void unlink_thing(World *world, const Thing *thing) {
    Slab *slab = slab_under(world, thing);
    Thing *before = predecessor(world, thing);
    *(before ? &before->next_on_slab : &slab->first_thing) = thing->next_on_slab;
    if (!thing->next_on_slab)
        slab->last_thing = before ? before->ref.index + 1 : 0;
}

Thing *thing_add(World *world, ThingSort sort, int kind, Owner owner, Point at) {
    if (!world_has_space(world))
        return NULL;
    Thing *thing = pool_add(&world->things, sizeof *thing, ++world->last_id);
    *thing = (Thing){thing->ref, sort, kind, .owner = owner, .at = at, .was = at, .since = world->turn};
    thing_link(world, thing);
    return thing;
}

void thing_remove(World *world, Thing *thing) {
    if (thing->sort == THING_BOOK)
        research_lose_book(world, thing);
    if (thing->is_held)
        hand_forget(world, target_of_thing(thing));
    else
        unlink_thing(world, thing);
    pool_remove(&world->things, &thing->ref);
}

void thing_move(World *world, Thing *thing, Point to) {
    bool changes_slab = map_slab_at(&world->map, to) != thing->slab;
    if (changes_slab && !thing->is_held)
        unlink_thing(world, thing);
    thing->at = to;
    if (changes_slab)
        thing_link(world, thing);
}

void thing_lift(World *world, Thing *thing) {
    unlink_thing(world, thing);
    thing->is_held = true;
    thing->user = NO_REF;
}

void thing_put_down(World *world, Thing *thing, Point at) {
    thing->is_held = false;
    thing->at = thing->was = at;
    thing_link(world, thing);
}

Thing *thing_first_on(const World *world, int slab) {
    return thing_of_link(world, world->map.slabs[slab].first_thing);
}

Thing *thing_next_on(const World *world, const Thing *thing) {
    return thing_of_link(world, thing->next_on_slab);
}

Thing *thing_find_on(const World *world, int slab, ThingSort sort) {
    EACH_THING_ON (thing, world, slab)
        if (thing->sort == sort)
            return thing;
    return NULL;
}

Thing *thing_find_gate(const World *world, int number) {
    EACH_THING (thing, world)
        if (thing->sort == THING_GATE && thing->amount == number)
            return thing;
    return NULL;
}
