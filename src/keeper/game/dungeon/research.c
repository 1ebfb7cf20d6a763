#include "keeper/game/dungeon/research.h"

#include "keeper/game/world.h"

enum { POINTS_LIMIT = 2000000000 };

static bool is_open_to(const Player *player, const ResearchItem *item) {
    if (item->sort == RESEARCH_POWER)
        return player->may_research_power[item->kind] && !player->has_power[item->kind];
    if (item->sort == RESEARCH_CREATURE)
        return !player->may_attract[item->kind];
    int gain = player->room_gains[item->kind];
    return !player->has_room[item->kind] && (gain == GAIN_RESEARCH || gain == GAIN_RESEARCH_OR_CAPTURE);
}

const ResearchItem *research_current(const World *world, Owner player) {
    const Player *p = &world->players[player];
    for (const ResearchItem *item = p->research.items; item < p->research.items + p->research.count; item++)
        if (is_open_to(p, item))
            return item;
    return NULL;
}

void research_set_cost(World *world, Owner player, ResearchSort sort, int kind, int points) {
    research_list_put(&world->players[player].research, (ResearchItem){(int)sort, kind, points});
}

void research_add_points(World *world, Owner player, int points) {
    Player *p = &world->players[player];
    p->research_points = (int)MIN((int64_t)p->research_points + points, POINTS_LIMIT);
    p->research_fraction += points;
    player_count(world, player, STAT_RESEARCH, p->research_fraction / WHOLE);
    p->research_fraction %= WHOLE;
}

void research_finish_current(World *world, Owner player) {
    const ResearchItem *item = research_current(world, player);
    int *points = &world->players[player].research_points;
    if (item)
        *points = MAX(*points, item->points * WHOLE);
}

static bool write_book(World *world, Owner player, PowerKind power) {
    int slab = room_take_shelf(world, ROOM_RESEARCH, player);
    Thing *book =
        slab == NO_SLAB ? NULL : thing_add(world, THING_BOOK, (int)power, OWNER_NEUTRAL, map_centre(&world->map, slab));
    if (book)
        research_shelve_book(world, book, player);
    else
        room_complain(world, player, ROOM_RESEARCH, world->players[player].home);
    return book != NULL;
}

void research_turn(World *world, Owner player) {
    Player *p = &world->players[player];
    const ResearchItem *item = p->research_points > 0 ? research_current(world, player) : NULL;
    if (!item || p->research_points < item->points * WHOLE)
        return;
    if (item->sort == RESEARCH_POWER && !write_book(world, player, (PowerKind)item->kind))
        return;
    p->research_points -= item->points * WHOLE;
    if (item->sort == RESEARCH_CREATURE)
        p->may_attract[item->kind] = true;
    if (item->sort == RESEARCH_ROOM) {
        p->has_room[item->kind] = true;
        alert_raise(world, player, ALERT_NEW_ROOM, (Point){0, 0}, item->kind);
    }
}

void research_shelve_book(World *world, Thing *book, Owner player) {
    Player *p = &world->players[player];
    book->owner = player;
    if (!owner_is_keeper(player) || p->has_power[book->kind])
        return;
    p->has_power[book->kind] = p->power_needs_book[book->kind] = true;
    alert_raise(world, player, ALERT_NEW_POWER, book->at, book->kind);
}

void research_lose_book(World *world, Thing *book) {
    Owner loser = book->owner;
    Player *p = &world->players[loser];
    book->owner = OWNER_NEUTRAL;
    if (!p->power_needs_book[book->kind])
        return;
    EACH_THING (copy, world)
        if (copy->sort == THING_BOOK && copy->kind == book->kind && copy->owner == loser)
            return;
    p->has_power[book->kind] = p->power_needs_book[book->kind] = false;
    alert_raise(world, loser, ALERT_SPELL_STOLEN, book->at, book->kind);
}
