/* Between the objects of level files and the things of the rules. */
#include "keeper/game/dungeon/gold.h"
#include "keeper/game/map/terrain.h"
#include "keeper/game/world.h"

enum { NO_SORT = -1, EGG_STAGES = 4 };

typedef struct {
    int first, last, sort;
} ObjectRange;

/* Spell books are scattered, and are looked up apart. */
static const ObjectRange ranges[] = {
    {OBJECT_GOLD_POT_LARGE, OBJECT_GOLD_POT_LARGE, THING_GOLD},
    {OBJECT_GOLD_POT_SMALL, OBJECT_GOLD_POT_SMALL, THING_GOLD},
    {OBJECT_GOLD_PILE, OBJECT_GOLD_PILE, THING_GOLD},
    {OBJECT_GOLD_HOARD, OBJECT_GOLD_HOARD_LAST, THING_GOLD},
    {OBJECT_HEART, OBJECT_HEART, THING_HEART},
    {OBJECT_EGG, OBJECT_EGG, THING_EGG},
    {OBJECT_EGG_STAGE_2, OBJECT_EGG_STAGE_4, THING_EGG},
    {OBJECT_CHICKEN, OBJECT_CHICKEN, THING_CHICKEN},
    {OBJECT_HERO_GATE, OBJECT_HERO_GATE, THING_GATE},
    {OBJECT_SPECIAL_REVEAL_MAP, OBJECT_SPECIAL_HIDDEN_LAND, THING_SPECIAL},
    {OBJECT_SCRIPTED_BOX, OBJECT_SCRIPTED_BOX, THING_SPECIAL},
    {OBJECT_TRAP_CRATE, OBJECT_TRAP_CRATE + TRAP_KIND_COUNT - 2, THING_CRATE},
    {OBJECT_DOOR_CRATE, OBJECT_DOOR_CRATE + DOOR_KIND_COUNT - 2, THING_CRATE},
};

static int sort_of_object(int object) {
    for (size_t i = 0; i < COUNT_OF(ranges); i++)
        if (object >= ranges[i].first && object <= ranges[i].last)
            return ranges[i].sort;
    return power_of_object(object) == POWER_NONE ? NO_SORT : THING_BOOK;
}

bool thing_object_has_rules(int object) {
    return sort_of_object(object) != NO_SORT;
}

static int usual_gold(const GeneralRules *rules, int object) {
    if (object >= OBJECT_GOLD_HOARD)
        return (object - OBJECT_GOLD_HOARD + 1) * rules->heap_step;
    if (object == OBJECT_GOLD_PILE)
        return rules->pile_gold;
    return object == OBJECT_GOLD_POT_LARGE ? rules->large_pot_gold : rules->small_pot_gold;
}

static Thing *add_gold(World *world, int object, Point at, int value) {
    int amount = value > 0 ? MIN(value, GOLD_LIMIT) : usual_gold(&world->rules.general, object);
    int slab = map_slab_at(&world->map, at);
    bool is_hoard = object >= OBJECT_GOLD_HOARD;
    if (is_hoard && world->map.slabs[slab].kind == SLAB_TREASURE) {
        gold_mint(world, amount);
        gold_add_to_heap(world, slab, amount);
        return NULL;
    }
    Thing *gold = thing_add(world, THING_GOLD, is_hoard ? OBJECT_GOLD_PILE : object, OWNER_NEUTRAL, at);
    if (gold) {
        gold->amount = amount;
        gold_mint(world, amount);
    }
    return gold;
}

static void install_heart(World *world, Thing *heart) {
    Player *player = &world->players[heart->owner];
    heart->amount = world->rules.general.heart_health;
    if (!player->heart.id) {
        player->heart = heart->ref;
        player->home = heart->at;
    }
    terrain_update_bars(world, heart->slab);
}

static int kind_of_object(int sort, int object) {
    if (sort == THING_BOOK)
        return (int)power_of_object(object);
    if (sort != THING_CRATE)
        return object;
    return object >= OBJECT_DOOR_CRATE ? WARE_FIRST_DOOR + object - OBJECT_DOOR_CRATE : object - OBJECT_TRAP_CRATE + 1;
}

Thing *thing_add_object(World *world, int object, Owner owner, Point at, int value) {
    int sort = sort_of_object(object);
    if (sort == NO_SORT || !map_has_point(&world->map, at) || map_is_edge(&world->map, map_slab_at(&world->map, at)))
        return NULL;
    if (sort == THING_GOLD)
        return add_gold(world, object, at, value);
    bool is_stored = sort == THING_BOOK || sort == THING_SPECIAL || sort == THING_CRATE;
    Thing *thing =
        thing_add(world, (ThingSort)sort, kind_of_object(sort, object), is_stored ? OWNER_NEUTRAL : owner, at);
    if (!thing)
        return NULL;
    if (sort == THING_GATE || sort == THING_SPECIAL)
        thing->amount = CLAMP(value, 0, sort == THING_GATE ? GOLD_LIMIT : SCRIPTED_BOX_COUNT - 1);
    if (sort == THING_HEART)
        install_heart(world, thing);
    thing_come_to_rest(world, thing);
    return thing;
}

ObjectKind thing_object(const Thing *thing) {
    static const ObjectKind eggs[EGG_STAGES] = {OBJECT_EGG, OBJECT_EGG_STAGE_2, OBJECT_EGG_STAGE_3, OBJECT_EGG_STAGE_4};
    switch (thing->sort) {
    case THING_GOLD:
    case THING_SPECIAL: return (ObjectKind)thing->kind;
    case THING_BOOK: return thing->kind == POWER_POSSESS ? OBJECT_SPELL_BOOK : object_of_power((PowerKind)thing->kind);
    case THING_CRATE:
        return (ObjectKind)(thing->kind >= WARE_FIRST_DOOR ? OBJECT_DOOR_CRATE + thing->kind - WARE_FIRST_DOOR
                                                           : OBJECT_TRAP_CRATE + thing->kind - 1);
    case THING_EGG: return eggs[MIN(thing->timer, EGG_HATCH_TURNS - 1) * EGG_STAGES / EGG_HATCH_TURNS];
    case THING_CHICKEN: return OBJECT_CHICKEN;
    case THING_BED: return object_of_lair((CreatureKind)thing->kind);
    case THING_HEART: return OBJECT_HEART;
    case THING_GATE: return OBJECT_HERO_GATE;
    default: return OBJECT_NONE;
    }
}
