/* The powers that last: Sight of Evil, Call to Arms, Must Obey and Armageddon. */
#include "keeper/game/combat/harm.h"
#include "keeper/game/creatures/activity.h"
#include "keeper/game/dungeon/gold.h"
#include "keeper/game/powers/possession.h"
#include "keeper/game/powers/power.h"
#include "keeper/game/world.h"

enum { WIDEST_SIGHT = 13 * SUBTILE_UNITS, SIGHT_GROWTH = 64, HEART_RING = SLAB_UNITS };

int power_sight_radius(const World *world, Owner player) {
    const Beacon *sight = &world->players[player].sight;
    if (world->turn >= sight->until)
        return 0;
    int turns_from_an_end = MIN(world->turn - sight->since + 1, sight->until - world->turn);
    return CLAMP(turns_from_an_end, 0, WIDEST_SIGHT / SIGHT_GROWTH) * SIGHT_GROWTH;
}

bool power_is_calling(const World *world, Owner player) {
    return world->turn < world->players[player].call_to_arms.until;
}

void power_end_call(World *world, Owner player) {
    world->players[player].call_to_arms.until = 0;
}

void power_send_to_heart(World *world, Creature *creature, Owner keeper) {
    Point home = world->players[keeper].home;
    Point spot = point_step(home, world_random(world, ANGLE_CIRCLE), HEART_RING);
    cue_effect(world, EFFECT_TELEPORT, creature->at, (int)creature->owner);
    spot = map_step_is_clear(&world->map, home, spot, BARS_SOLID) ? spot : home;
    cue_effect(world, EFFECT_TELEPORT, spot, (int)creature->owner);
    creature_teleport(world, creature, spot);
}

static bool pay_instalment(World *world, Owner player, PowerKind power, int charge) {
    if (world->turn % world->rules.powers[power].time != 0 ||
        gold_spend(world, player, power_price(world, player, power, charge)))
        return true;
    alert_raise(world, player, ALERT_NO_GOLD, world->players[player].home, 0);
    return false;
}

static void keeper_turn(World *world, Owner keeper) {
    Player *p = &world->players[keeper];
    if (power_is_calling(world, keeper) &&
        !map_is_land_of(&world->map, map_slab_at(&world->map, p->call_to_arms.at), keeper) &&
        !pay_instalment(world, keeper, POWER_CALL_TO_ARMS, p->call_to_arms.charge))
        power_end_call(world, keeper);
    if (p->must_obey)
        p->must_obey = pay_instalment(world, keeper, POWER_OBEY, 0);
    possession_drive_chicken(world, keeper);
}

static void send_next(World *world, bool is_own) {
    Armageddon *doom = &world->armageddon;
    for (size_t at = doom->waiting.count; at-- > 0;) {
        Creature *creature = world_creature(world, doom->waiting.items[at]);
        if (creature && (creature->owner == doom->caster) != is_own)
            continue;
        ARRAY_REMOVE(&doom->waiting, at);
        if (!creature || !harm_can_reach(creature))
            continue;
        if (creature->activity != ACTIVITY_POSSESSED)
            activity_finish(world, creature);
        power_send_to_heart(world, creature, doom->caster);
        return;
    }
}

static void armageddon_turn(World *world) {
    const GeneralRules *rules = &world->rules.general;
    Armageddon *doom = &world->armageddon;
    int age = world->turn + 1 - doom->since;
    if (age >= rules->armageddon_delay + rules->armageddon_time || !world->players[doom->caster].heart.id) {
        doom->since = 0;
        doom->waiting.count = 0;
        return;
    }
    if (age == rules->armageddon_delay) {
        EACH_CREATURE (creature, world)
            ARRAY_PUSH(&doom->waiting, creature->ref);
    }
    if (age % rules->armageddon_own_gap == 0)
        send_next(world, true);
    if (age % rules->armageddon_enemy_gap == 0)
        send_next(world, false);
}

void powers_turn(World *world) {
    for (Owner keeper = 0; owner_is_keeper(keeper); keeper++)
        keeper_turn(world, keeper);
    if (world->armageddon.since)
        armageddon_turn(world);
}
