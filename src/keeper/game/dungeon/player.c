#include "keeper/game/dungeon/player.h"

#include "keeper/game/dungeon/gold.h"
#include "keeper/game/map/terrain.h"
#include "keeper/game/world.h"

enum { TOTAL_LIMIT = 1000000000, MOST_WAGES_OWED = 3 };

static const char *const statistic_labels[STAT_COUNT] = {
    [STAT_GOLD_MINED] = "Gold mined",
    [STAT_RESEARCH] = "Research done",
    [STAT_CREATURES_ATTRACTED] = "Creatures attracted",
    [STAT_CREATURES_LEFT] = "Creatures who walked out",
    [STAT_BATTLES_WON] = "Battles won",
    [STAT_BATTLES_LOST] = "Battles lost",
    [STAT_ROOMS_DESTROYED] = "Room slabs wrecked",
    [STAT_DOORS_DESTROYED] = "Doors broken",
    [STAT_TIMES_BROKEN_INTO] = "Times broken into",
    [STAT_SPELLS_STOLEN] = "Spells stolen",
    [STAT_GOLD_POTS_STOLEN] = "Thefts of gold",
    [STAT_SCAVENGED_GAINED] = "Creatures scavenged",
    [STAT_SCAVENGED_LOST] = "Creatures lost to scavengers",
    [STAT_LEVELS_TRAINED] = "Levels trained",
    [STAT_TRANSFERRED] = "Creatures transferred",
    [STAT_VAMPIRES_RAISED] = "Vampires raised",
    [STAT_GHOSTS_RAISED] = "Ghosts raised",
    [STAT_SKELETONS_RAISED] = "Skeletons raised",
    [STAT_GOOD_CONVERTED] = "Heroes converted",
    [STAT_EVIL_CONVERTED] = "Creatures converted",
    [STAT_TIMES_ANNOYED] = "Creatures angered",
    [STAT_TIMES_TORTURED] = "Creatures tortured",
    [STAT_DOORS_MADE] = "Doors made",
    [STAT_TRAPS_MADE] = "Traps made",
    [STAT_DOORS_USED] = "Doors placed",
    [STAT_TRAPS_USED] = "Traps placed",
    [STAT_DOORS_SOLD] = "Doors sold",
    [STAT_TRAPS_SOLD] = "Traps sold",
    [STAT_SALES_GOLD] = "Gold from sales",
    [STAT_KEEPERS_DESTROYED] = "Keepers destroyed",
    [STAT_SACRIFICED] = "Sacrifices",
    [STAT_FROM_SACRIFICE] = "Gifts of the gods",
    [STAT_WAGES_PAID] = "Wages paid",
    [STAT_SLAPS] = "Slaps",
    [STAT_SLABS_DUG] = "Slabs dug",
    [STAT_SLABS_CLAIMED] = "Slabs claimed",
    [STAT_POWERS_CAST] = "Spells cast",
    [STAT_CHICKENS_EATEN] = "Chickens eaten",
    [STAT_IMPS_CREATED] = "Imps created",
    [STAT_SPECIALS_USED] = "Specials used",
    [STAT_ROOMS_CAPTURED] = "Rooms captured",
    [STAT_ROOMS_LOST] = "Rooms lost",
};

const char *statistic_label(Statistic statistic) {
    return statistic_labels[statistic];
}

void players_open(World *world) {
    for (Owner owner = 0; owner < OWNER_COUNT; owner++) {
        Player *player = &world->players[owner];
        player->colour = (int)owner;
        player->portal_gap = world->rules.general.portal_gap;
        player->creature_limit = world->rules.general.creature_limit;
        player->research = world->rules.research;
        player->last_grab_slab = NO_SLAB;
        player->has_power[POWER_HAND] = player->has_power[POWER_SLAP] = player->has_power[POWER_POSSESS] = true;
        player->tasks.is_urgent = true;
    }
}

bool player_is_friend(const World *world, Owner a, Owner b) {
    return a == b || (world->players[a].allies >> b & world->players[b].allies >> a & 1);
}

void players_update_enmity(World *world) {
    for (Owner a = 0; a < OWNER_NEUTRAL; a++) {
        world->players[a].enemies = 0;
        for (Owner b = 0; b < OWNER_NEUTRAL; b++)
            world->players[a].enemies |= (unsigned)!player_is_friend(world, a, b) << b;
    }
}

unsigned player_victims(const World *world, Owner player) {
    return player == OWNER_NEUTRAL ? (1U << OWNER_NEUTRAL) - 1 : world->players[player].enemies;
}

void player_set_alliance(World *world, Owner player, Owner other, bool allied) {
    unsigned *allies = &world->players[player].allies;
    if (player == other || player == OWNER_NEUTRAL || other == OWNER_NEUTRAL || (bool)(*allies >> other & 1) == allied)
        return;
    *allies ^= 1U << other;
    players_update_enmity(world);
    EACH_THING (door, world)
        if (door->sort == THING_DOOR)
            terrain_update_bars(world, door->slab);
}

void player_count(World *world, Owner player, Statistic statistic, int amount) {
    int *total = &world->players[player].stats[statistic];
    *total = (int)MIN((int64_t)*total + amount, TOTAL_LIMIT);
}

static bool is_on_payroll(const World *world, const Creature *creature, Owner player) {
    return creature->owner == player && creature_has_needs(world, creature) && !creature_is_captive(world, creature);
}

int player_payroll(const World *world, Owner player) {
    const Census *census = &world->players[player].census;
    int64_t total = 0;
    for (int kind = 0; kind < CREATURE_KIND_COUNT; kind++)
        total += census->tortured[kind] ? census->wages[kind] / 2 : census->wages[kind];
    return (int)MIN(total, TOTAL_LIMIT);
}

void player_pay_day_turn(World *world, Owner player) {
    const GeneralRules *rules = &world->rules.general;
    int *progress = &world->players[player].pay_day_progress;
    *progress += rules->pay_day_speed;
    if (*progress < rules->pay_day_gap * 100)
        return;
    *progress = 0;
    EACH_CREATURE (creature, world)
        if (is_on_payroll(world, creature, player) && creature_pay(world, creature) > 0)
            creature->wages_owed = MIN(creature->wages_owed + 1, MOST_WAGES_OWED);
    int payroll = player_payroll(world, player);
    if (payroll > 0)
        alert_raise(world, player, ALERT_PAY_DAY, world->players[player].home, payroll);
}

int player_score(const World *world, Owner player) {
    const Player *p = &world->players[player];
    int64_t score = p->area + 20 * (int64_t)(p->census.creatures - p->census.angry) +
                    10 * (int64_t)p->stats[STAT_BATTLES_WON] + p->stats[STAT_RESEARCH] / 500 +
                    gold_money(world, player) / 200;
    for (int kind = 0; kind < ROOM_KIND_COUNT; kind++)
        score += p->census.room_slabs[kind] ? 50 + 2 * p->census.room_slabs[kind] : 0;
    return (int)CLAMP(score, 0, TOTAL_LIMIT);
}
