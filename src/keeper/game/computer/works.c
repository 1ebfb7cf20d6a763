/* Digging: gathers what every plan wants dug, and tags exactly that. */
#include "keeper/game/computer/survey.h"
#include "keeper/game/map/terrain.h"

static bool needs_order(const Think *t, int slab, OrderVerb verb) {
    bool is_wanted = t->survey->marks[slab] & MARK_WANTED;
    if (verb == ORDER_UNDIG)
        return !is_wanted && map_is_tagged(t->map, slab, t->me);
    return is_wanted && !map_is_tagged(t->map, slab, t->me) && terrain_can_tag(t->world, slab, t->me);
}

static bool row_needs_order(const Think *t, int slab, int width, OrderVerb verb) {
    for (int x = 0; x < width; x++)
        if (!needs_order(t, slab + x, verb))
            return false;
    return true;
}

/* One drag: as wide as it can be, then as tall. Its marks are turned over, so that they ask for nothing more. */
static void drag_from(Think *t, int slab, OrderVerb verb) {
    int width = 1;
    int height = 1;
    while (needs_order(t, slab + width, verb))
        width++;
    while (row_needs_order(t, slab + height * t->map->width, width, verb))
        height++;
    Order order = think_order_at(t, verb, slab);
    order.x2 = order.x + width - 1;
    order.y2 = order.y + height - 1;
    think_order(t, order);
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            t->survey->marks[slab + y * t->map->width + x] ^= MARK_WANTED;
}

/* Nothing on the map's edge is ever wanted or tagged, which is what stops a drag. */
static void untag_unwanted(Think *t) {
    const Slab *slabs = t->map->slabs;
    for (int slab = 0, count = t->player->tag_count ? t->map->count : 0; slab < count; slab++)
        if (slabs[slab].tags && needs_order(t, slab, ORDER_UNDIG))
            drag_from(t, slab, ORDER_UNDIG);
}

static void tag_wanted(Think *t) {
    const uint8_t *marks = t->survey->marks;
    for (int slab = 0, count = t->map->count; slab < count; slab++)
        if (marks[slab] & MARK_WANTED && needs_order(t, slab, ORDER_DIG))
            drag_from(t, slab, ORDER_DIG);
}

void works_plan(Think *t) {
    unsigned skills = t->mind->skills;
    survey_of(t);
    if (skills & SKILL_BUILD) {
        rooms_plan(t);
        sites_advance(t);
    }
    if (skills & SKILL_ATTACK)
        war_plan(t);
    else if (skills & SKILL_DEFEND)
        war_break_doors(t);
    tunnels_advance(t);
    if (skills & SKILL_MINE)
        mining_plan(t);
    if (!(skills & SKILL_SHARE_MAP))
        untag_unwanted(t);
    tag_wanted(t);
}
