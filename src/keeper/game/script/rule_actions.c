/* Commands that change the rule tables, for this level only. Each ends by bringing the tables back within limits. */
#include "keeper/game/script/actions.h"

#include <string.h>

/* KeeperFX counts fear in percent, up to 101; the tables count it in 256ths. */
enum { FEAR_PERCENT_ALWAYS = 101, FEAR_ALWAYS = 255 };

#define ADDRESS_OF(word, member) &rules->member,

static void set_trait(World *world, CreatureKind kind, ScriptTrait trait, const int *values) {
    CreatureRules *rules = &world->rules.creatures[kind];
    int *const plain[] = {SCRIPT_PLAIN_TRAITS(ADDRESS_OF)};
    switch (trait) {
    case TRAIT_HEALTH: creatures_set_kind_health(world, kind, values[0]); break;
    case TRAIT_FEARWOUNDED:
        rules->fear = CLAMP(values[0], 0, FEAR_PERCENT_ALWAYS) * FEAR_ALWAYS / FEAR_PERCENT_ALWAYS;
        break;
    case TRAIT_ENTRANCEROOM: memcpy(rules->demand_rooms, values, sizeof rules->demand_rooms); break;
    case TRAIT_ROOMSLABSREQUIRED: memcpy(rules->demand_slabs, values, sizeof rules->demand_slabs); break;
    case TRAIT_CORPSEVANISHEFFECT: world->script->display.corpse_effects[kind] = values[0]; break;
    default: *plain[trait] = values[0];
    }
    rules_limit(&world->rules);
}

static void set_creature_statistic(const ScriptCall *call) {
    static const ScriptTrait traits[COMMAND_COUNT] = {
        [COMMAND_SET_CREATURE_HEALTH] = TRAIT_HEALTH,
        [COMMAND_SET_CREATURE_STRENGTH] = TRAIT_STRENGTH,
        [COMMAND_SET_CREATURE_ARMOUR] = TRAIT_ARMOUR,
        [COMMAND_SET_CREATURE_FEAR_WOUNDED] = TRAIT_FEARWOUNDED,
        [COMMAND_SET_CREATURE_FEAR_STRONGER] = TRAIT_FEARSTRONGER,
    };
    set_trait(call->world, (CreatureKind)call->arguments[0], traits[call->statement->command], &call->arguments[1]);
}

static void set_creature_configuration(const ScriptCall *call) {
    set_trait(call->world, (CreatureKind)call->arguments[0], (ScriptTrait)call->arguments[1], &call->arguments[2]);
}

static void set_rule(World *world, int *rule, int value) {
    *rule = value;
    rules_limit(&world->rules);
}

static CreatureRules *kind_rules(const ScriptCall *call) {
    return &call->world->rules.creatures[call->arguments[0]];
}

static void set_creature_fear(const ScriptCall *call) {
    set_rule(call->world, &kind_rules(call)->fear, call->arguments[1]);
}

static void set_creature_property(const ScriptCall *call) {
    CreatureRules *rules = kind_rules(call);
    int *const properties[] = {SCRIPT_PROPERTIES(ADDRESS_OF)};
    set_rule(call->world, properties[call->arguments[1]], call->arguments[2] != 0);
}

/* The rules are the same for everyone, so a player named here is passed over. */
static void set_game_rule(const ScriptCall *call) {
    GeneralRules *rules = &call->world->rules.general;
    int *const members[] = {SCRIPT_GAME_RULES(ADDRESS_OF)};
    set_rule(call->world, members[call->arguments[0]], call->arguments[1]);
}

static void dead_creatures_return_to_pool(const ScriptCall *call) {
    set_rule(call->world, &call->world->rules.general.dead_return_to_pool, call->arguments[0] != 0);
}

/* A cost with no level is that of every charge. */
static void set_power_configuration(const ScriptCall *call) {
    const int *a = call->arguments;
    PowerRules *rules = &call->world->rules.powers[a[0]];
    if (a[1] == POWER_KEY_PANEL_PLACE)
        rules->hidden = a[2] == 0;
    for (int charge = 0; a[1] == POWER_KEY_COST && charge < CHARGE_COUNT; charge++)
        if (a[3] == 0 || a[3] == charge + 1)
            rules->costs[charge] = a[2];
    rules_limit(&call->world->rules);
}

static void set_trap_configuration(const ScriptCall *call) {
    set_rule(call->world, &call->world->rules.traps[call->arguments[0]].hidden, call->arguments[2] != 0);
}

static void set_room_configuration(const ScriptCall *call) {
    bool unsellable = false;
    for (int i = 2; i < call->statement->count; i++)
        unsellable |= call->arguments[i] == SETTING_UNSELLABLE;
    set_rule(call->world, &call->world->rules.rooms[call->arguments[0]].unsellable, unsellable);
}

static bool has_these_victims(const Recipe *recipe, const Statement *statement) {
    int balance[CREATURE_KIND_COUNT] = {0};
    for (int i = 0; i < RECIPE_VICTIMS; i++)
        balance[recipe->victims[i]]++;
    for (int i = 0; i < statement->count; i++)
        balance[statement->arguments[i]]--;
    for (int kind = CREATURE_NONE + 1; kind < CREATURE_KIND_COUNT; kind++)
        if (balance[kind] != 0)
            return false;
    return true;
}

static void remove_sacrifice_recipe(const ScriptCall *call) {
    for (Recipe *recipe = call->world->rules.recipes; recipe < call->world->rules.recipes + RECIPE_COUNT; recipe++)
        if (has_these_victims(recipe, call->statement))
            recipe->boon = BOON_NONE;
}

ScriptActions script_rule_actions = {
    [COMMAND_SET_CREATURE_HEALTH] = set_creature_statistic,
    [COMMAND_SET_CREATURE_STRENGTH] = set_creature_statistic,
    [COMMAND_SET_CREATURE_ARMOUR] = set_creature_statistic,
    [COMMAND_SET_CREATURE_FEAR_WOUNDED] = set_creature_statistic,
    [COMMAND_SET_CREATURE_FEAR_STRONGER] = set_creature_statistic,
    [COMMAND_SET_CREATURE_FEAR] = set_creature_fear,
    [COMMAND_SET_CREATURE_CONFIGURATION] = set_creature_configuration,
    [COMMAND_SET_CREATURE_PROPERTY] = set_creature_property,
    [COMMAND_SET_GAME_RULE] = set_game_rule,
    [COMMAND_DEAD_CREATURES_RETURN_TO_POOL] = dead_creatures_return_to_pool,
    [COMMAND_SET_POWER_CONFIGURATION] = set_power_configuration,
    [COMMAND_SET_TRAP_CONFIGURATION] = set_trap_configuration,
    [COMMAND_SET_ROOM_CONFIGURATION] = set_room_configuration,
    [COMMAND_REMOVE_SACRIFICE_RECIPE] = remove_sacrifice_recipe,
};
