#include "keeper/game/dungeon/temple.h"

#include "keeper/game/creatures/anger.h"
#include "keeper/game/dungeon/hatchery.h"
#include "keeper/game/dungeon/research.h"
#include "keeper/game/dungeon/workshop.h"
#include "keeper/game/world.h"

static bool is_complete(const Player *player, const Recipe *recipe) {
    int wanted[CREATURE_KIND_COUNT] = {0};
    for (int i = 0; i < RECIPE_VICTIMS; i++)
        if (recipe->victims[i] && ++wanted[recipe->victims[i]] > player->offerings[recipe->victims[i]])
            return false;
    return recipe->boon != BOON_NONE && recipe->victims[0];
}

/* Returns the victims' mean level. */
static int consume_offerings(Player *player, const Recipe *recipe) {
    int levels = 0;
    int count = 0;
    for (int i = 0; i < RECIPE_VICTIMS; i++) {
        int kind = recipe->victims[i];
        if (!kind)
            continue;
        int level = player->offering_levels[kind] / player->offerings[kind]--;
        player->offering_levels[kind] -= level;
        levels += level;
        count++;
    }
    return levels / MAX(count, 1);
}

static void curse_creatures(World *world, Owner keeper, Boon curse) {
    EACH_CREATURE (creature, world) {
        if (creature->owner != keeper || creature_is_imp(world, creature))
            continue;
        if (curse == BOON_ANGER) {
            anger_provoke(world, creature);
        } else if (curse == BOON_DISEASE) {
            creature->infected_by = OWNER_NEUTRAL;
            creature_afflict(world, creature, CONDITION_DISEASE,
                             world->rules.powers[POWER_DISEASE].strengths[MAX_CHARGE]);
        } else {
            creature_afflict(world, creature, CONDITION_CHICKEN,
                             world->rules.powers[POWER_CHICKEN].strengths[MAX_CHARGE]);
        }
    }
}

static void kill_chickens(World *world, Owner keeper) {
    EACH_THING (chicken, world)
        if (chicken->sort == THING_CHICKEN && chicken->owner == keeper)
            hatchery_kill_chicken(world, chicken);
}

static void send_creature(World *world, Owner keeper, CreatureKind kind, int level, Point at) {
    Creature *gift = kind ? creature_spawn(world, kind, keeper, level, at) : NULL;
    if (!gift)
        return;
    creature_arrive(world, gift, ARRIVAL_FROM_GATE);
    world->players[keeper].rewarded[kind]++;
    player_count(world, keeper, STAT_FROM_SACRIFICE, 1);
}

static void grant(World *world, Owner keeper, const Recipe *recipe, Point at) {
    int level = consume_offerings(&world->players[keeper], recipe);
    switch (recipe->boon) {
    case BOON_CREATURE: send_creature(world, keeper, (CreatureKind)recipe->creature, level, at); break;
    case BOON_RESEARCH: research_finish_current(world, keeper); break;
    case BOON_MANUFACTURE: workshop_finish_current(world, keeper); break;
    case BOON_CHEAPER_IMPS: world->players[keeper].imp_discount++; break;
    case BOON_FAMINE: kill_chickens(world, keeper); break;
    default: curse_creatures(world, keeper, (Boon)recipe->boon);
    }
    alert_raise(world, keeper, recipe->boon >= BOON_DISEASE ? ALERT_SACRIFICE_PUNISHED : ALERT_SACRIFICE_REWARDED, at,
                0);
}

void temple_sacrifice(World *world, Creature *victim, Owner keeper) {
    Player *player = &world->players[keeper];
    Point at = victim->at;
    player->offerings[victim->kind]++;
    player->offering_levels[victim->kind] += victim->level;
    player->sacrificed[victim->kind]++;
    player_count(world, keeper, STAT_SACRIFICED, 1);
    creature_remove(world, victim);
    for (const Recipe *recipe = world->rules.recipes; recipe < world->rules.recipes + RECIPE_COUNT; recipe++) {
        if (is_complete(player, recipe)) {
            grant(world, keeper, recipe, at);
            return;
        }
    }
}
