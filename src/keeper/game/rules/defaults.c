/* The built-in rules other than the creatures. */
#include "keeper/game/rules/tables.h"

#include <string.h>

static const GeneralRules general = {
    .seam_gold = 1024,
    .gem_gold = 8,
    .small_pot_gold = 250,
    .large_pot_gold = 500,
    .pile_gold = 200,
    .pile_limit = 1024,
    .heap_step = 450,
    .least_grab = 100,
    .earth_health = 2,
    .seam_health = 20,
    .wall_health = 20,
    .floor_health = 5,
    .room_health = 20,
    .capture_swings = 2,
    .fortify_swings = 27,
    .dig_damage = 1,
    .own_dig_damage = 2,
    .vandal_damage = 2,
    .tag_limit = 300,
    .heart_health = 30000,
    .heart_heal_gap = 8,
    .heart_heal = 1,
    .portal_gap = 350,
    .creature_limit = 200,
    .map_creature_limit = 100000,
    .dead_return_to_pool = true,
    .pay_day_gap = 10000,
    .pay_day_speed = 100,
    .train_cost_gap = 64,
    .scavenge_cost_gap = 64,
    .blessing_time = 1000,
    .egg_time = 2000,
    .chicken_life = 500,
    .hunger_loss = 50,
    .hunger_loss_gap = 400,
    .food_heal = 50,
    .recovery_gap = 10,
    .torture_loss = 50,
    .torture_loss_gap = 400,
    .convert_chance = 33,
    .ghost_chance = 100,
    .skeleton_chance = 100,
    .stun_good_chance = 100,
    .stun_evil_chance = 100,
    .stun_time = 2000,
    .corpse_life = 2000,
    .rot_time = 300,
    .bodies_for_vampire = 10,
    .flee_time = 200,
    .door_wait = 200,
    .teleport_distance = 20,
    .sale_percent = 50,
    .trap_sale_percent = 100,
    .cave_in_damage = 10,
    .cave_in_gap = 4,
    .disease_chance = 25,
    .disease_loss = 10,
    .disease_gap = 144,
    .audience_time = 500,
    .armageddon_delay = 500,
    .armageddon_time = 4000,
    .armageddon_own_gap = 5,
    .armageddon_enemy_gap = 10,
    .boulder_slap_wear = 18,
    .boulder_wall_wear = 6,
    .boulder_room_wear = 6,
    .classic_bugs = QUIRK_BYTE_OVERFLOW | QUIRK_OBEY_SPARES_REFUSALS | QUIRK_DIG_NEUTRAL_WALLS |
                    QUIRK_HEROES_PICK_FIRST_KEEPER | QUIRK_GIFT_CLEARS_ANGER | QUIRK_FAINTED_BREAK_BOULDERS |
                    QUIRK_REBIRTH_KEEPS_SPELLS | QUIRK_BRAWLERS_FAINT | QUIRK_NEUTRAL_CAPTIVES_WANDER |
                    QUIRK_NEUTRAL_TORTURE_CONVERTS,
    .digger = CREATURE_IMP,
    .tunneller = CREATURE_TUNNELLER,
    .prison_spawn = CREATURE_SKELETON,
    .torture_spawn = CREATURE_GHOST,
    .graveyard_spawn = CREATURE_VAMPIRE,
    .stolen_heroes = {CREATURE_THIEF, CREATURE_ARCHER},
    .condition_times =
        {[CONDITION_SLOW] = 500, [CONDITION_REBOUND] = 250, [CONDITION_FLIGHT] = 750, [CONDITION_FROZEN] = 125},
};

static const RoomRules rooms[ROOM_KIND_COUNT] = {
    [ROOM_ENTRANCE] = {0, true},     [ROOM_DUNGEON_HEART] = {0, true}, [ROOM_TREASURE] = {50, false},
    [ROOM_LAIR] = {100, false},      [ROOM_GARDEN] = {125, false},     [ROOM_TRAINING] = {150, false},
    [ROOM_RESEARCH] = {200, false},  [ROOM_BRIDGE] = {30, false},      [ROOM_GUARD_POST] = {50, false},
    [ROOM_WORKSHOP] = {200, false},  [ROOM_PRISON] = {225, false},     [ROOM_TORTURE] = {350, false},
    [ROOM_BARRACKS] = {125, false},  [ROOM_TEMPLE] = {350, false},     [ROOM_GRAVEYARD] = {300, false},
    [ROOM_SCAVENGER] = {750, false},
};

#define NINE_STEPS(first, step)                                                                                        \
    {                                                                                                                  \
        (first), (first) + (step), (first) + 2 * (step), (first) + 3 * (step), (first) + 4 * (step),                   \
            (first) + 5 * (step), (first) + 6 * (step), (first) + 7 * (step), (first) + 8 * (step)                     \
    }

static const PowerRules powers[POWER_KIND_COUNT] = {
    /* As in CREATURE.TXT, this is twice the step by which an imp's price rises. */
    [POWER_IMP] = {.costs = NINE_STEPS(300, 0)},
    [POWER_OBEY] = {.costs = {25}, .time = 18},
    [POWER_SLAP] = {.time = 500},
    [POWER_SIGHT] = {.costs = NINE_STEPS(50, 10), .strengths = NINE_STEPS(576, 64)},
    [POWER_CALL_TO_ARMS] = {.costs = NINE_STEPS(1, 1), .time = 1, .strengths = NINE_STEPS(10, 5)},
    [POWER_CAVE_IN] = {.costs = NINE_STEPS(1000, 200), .time = 100, .strengths = {0, 5, 6, 7, 8, 9, 10, 11, 12}},
    [POWER_HEAL_CREATURE] = {.costs = NINE_STEPS(300, 100), .strengths = {80, 120, 160, 190, 220, 270, 290, 340, 500}},
    [POWER_HOLD_AUDIENCE] = {.costs = {1000}},
    [POWER_LIGHTNING] = {.costs = {600, 1200, 1300, 1700, 1800, 2000, 2200, 2400, 3000},
                         .strengths = {3, 4, 5, 7, 9, 12, 14, 16, 30}},
    [POWER_SPEED] = {.costs = NINE_STEPS(100, 100), .strengths = NINE_STEPS(300, 100)},
    [POWER_PROTECT] = {.costs = NINE_STEPS(100, 100), .strengths = NINE_STEPS(300, 100)},
    [POWER_CONCEAL] = {.costs = NINE_STEPS(100, 100), .strengths = NINE_STEPS(300, 100)},
    [POWER_DISEASE] = {.costs = {7000, 7200, 7400, 7600, 7800, 8000, 8200, 8400, 9000},
                       .strengths = NINE_STEPS(300, 100)},
    [POWER_CHICKEN] = {.costs = {1200, 1300, 1400, 1500, 1600, 1700, 1800, 1900, 3000},
                       .strengths = {300, 350, 400, 450, 500, 550, 600, 650, 1000}},
    [POWER_DESTROY_WALLS] = {.costs = NINE_STEPS(10000, 2000)},
    [POWER_TIME_BOMB] = {.hidden = true},
    [POWER_ARMAGEDDON] = {.costs = {60000}},
};

#define BLOW                                                                                                           \
    { 8, 4, 8, 5, 2, 4, 100 }
#define SWING                                                                                                          \
    { 8, 4, 1, 4, 2, 1, 0 }
#define ATTACK(wait, possessed_wait)                                                                                   \
    { 10, 6, wait, 5, 3, possessed_wait, 100 }
#define SELF_SPELL(wait, possessed_wait)                                                                               \
    { 10, 6, wait, 5, 3, possessed_wait, 0 }

static const AbilityRules abilities[ABILITY_COUNT] = {
    [ABILITY_SWORD] = BLOW,
    [ABILITY_FIST] = BLOW,
    [ABILITY_ARROW] = ATTACK(16, 8),
    [ABILITY_FIREBALL] = ATTACK(32, 4),
    [ABILITY_METEOR] = ATTACK(100, 16),
    [ABILITY_MISSILE] = ATTACK(25, 2),
    [ABILITY_GUIDED_MISSILE] = ATTACK(50, 2),
    [ABILITY_LIGHTNING] = ATTACK(16, 8),
    [ABILITY_DRAIN] = ATTACK(5, 3),
    [ABILITY_FLAME_BREATH] = ATTACK(8, 1),
    [ABILITY_HAILSTORM] = ATTACK(32, 20),
    [ABILITY_GRENADE] = ATTACK(60, 20),
    [ABILITY_WORD_OF_POWER] = ATTACK(400, 250),
    [ABILITY_POISON_CLOUD] = ATTACK(80, 20),
    [ABILITY_FART] = ATTACK(150, 100),
    [ABILITY_FREEZE] = ATTACK(375, 300),
    [ABILITY_SLOW] = ATTACK(550, 500),
    [ABILITY_WIND] = ATTACK(1200, 800),
    [ABILITY_HEAL] = SELF_SPELL(400, 250),
    [ABILITY_SPEED] = SELF_SPELL(550, 500),
    [ABILITY_PROTECT] = SELF_SPELL(400, 250),
    [ABILITY_INVISIBILITY] = SELF_SPELL(500, 200),
    [ABILITY_SIGHT] = SELF_SPELL(200, 150),
    [ABILITY_REBOUND] = SELF_SPELL(400, 250),
    [ABILITY_FLIGHT] = SELF_SPELL(400, 250),
    [ABILITY_TELEPORT] = {20, 10, 6, 5, 3, 3, 0},
    [ABILITY_DIG] = SWING,
    [ABILITY_CLAIM] = SWING,
    [ABILITY_UNCLAIM] = SWING,
    [ABILITY_TUNNEL] = SWING,
    [ABILITY_CELEBRATE] = SWING,
    [ABILITY_FORTIFY] = SWING,
    [ABILITY_EAT] = {16, 8, 1, 8, 4, 1, 0},
    [ABILITY_WRECK] = SWING,
    [ABILITY_DAMAGE_WALL] = SWING,
    [ABILITY_HAND_DIG] = SWING,
};

/* Life, damage, speed, radius. */
static const ShotRules shots[SHOT_KIND_COUNT] = {
    [SHOT_ARROW] = {40, 30, 256, 0},
    [SHOT_FIREBALL] = {30, 30, 190, 0},
    [SHOT_METEOR] = {40, 100, 256, 0},
    [SHOT_MISSILE] = {40, 20, 200, 0},
    [SHOT_GUIDED_MISSILE] = {40, 40, 200, 0},
    [SHOT_LIGHTNING] = {10, 20, 256, 0},
    [SHOT_DRAIN] = {2, 20, 256, 0},
    [SHOT_FLAME_BREATH] = {10, 3, 128, 0},
    [SHOT_HAIL] = {40, 5, 220, 0},
    [SHOT_GRENADE] = {40, 180, 128, 8},
    [SHOT_WORD_OF_POWER] = {0, 150, 0, 5},
    [SHOT_POISON_CLOUD] = {40, 0, 180, 0},
    [SHOT_GAS] = {40, 3, 0, 5},
    [SHOT_FREEZE] = {40, 0, 200, 0},
    [SHOT_SLOW] = {40, 0, 256, 0},
    [SHOT_WIND] = {40, 0, 200, 3},
    [SHOT_BOULDER] = {210, 5000, 64, 0},
    [SHOT_KEEPER_LIGHTNING] = {0, 15, 0, 0},
    [SHOT_TRAP_LIGHTNING] = {64, 0, 0, 12},
    [SHOT_TRAP_BOLT] = {0, 150, 0, 0},
    [SHOT_TRAP_WORD_OF_POWER] = {0, 150, 0, 8},
};

static const WareRules traps[TRAP_KIND_COUNT] = {
    [TRAP_ALARM] = {.grade = 0, .points = 18000, .price = 250, .charges = 12, .reload = 2000, .hidden = true},
    [TRAP_POISON_GAS] = {.grade = 1, .points = 20000, .price = 350, .charges = 5, .reload = 200, .hidden = true},
    [TRAP_LIGHTNING] = {.grade = 2, .points = 20000, .price = 500, .charges = 8, .reload = 140, .hidden = true},
    [TRAP_LAVA] = {.grade = 3, .points = 20000, .price = 750, .charges = 1, .hidden = true},
    [TRAP_BOULDER] = {.grade = 3, .points = 25000, .price = 1000, .charges = 1},
    [TRAP_WORD_OF_POWER] = {.grade = 4, .points = 20000, .price = 750, .charges = 3, .reload = 84, .hidden = true},
};

static const WareRules doors[DOOR_KIND_COUNT] = {
    [DOOR_WOOD] = {.grade = 0, .points = 18000, .price = 250, .health = 400},
    [DOOR_BRACED] = {.grade = 2, .points = 24000, .price = 500, .health = 750},
    [DOOR_STEEL] = {.grade = 3, .points = 26000, .price = 750, .health = 1500},
    [DOOR_MAGIC] = {.grade = 4, .points = 50000, .price = 1500, .health = 3000, .resistance = 8},
};

static const Recipe recipes[RECIPE_COUNT] = {
    {{CREATURE_SPIDER, CREATURE_SPIDER, CREATURE_SPIDER}, BOON_CREATURE, CREATURE_BILE_DEMON},
    {{CREATURE_TROLL, CREATURE_BILE_DEMON, CREATURE_DARK_MISTRESS}, BOON_CREATURE, CREATURE_HORNY},
    {{CREATURE_FLY, CREATURE_SPIDER}, BOON_CREATURE, CREATURE_SORCEROR},
    {{CREATURE_BUG, CREATURE_SPIDER}, BOON_CREATURE, CREATURE_DARK_MISTRESS},
    {{CREATURE_FLY, CREATURE_FLY}, BOON_RESEARCH, CREATURE_NONE},
    {{CREATURE_BUG, CREATURE_BUG}, BOON_MANUFACTURE, CREATURE_NONE},
    {{CREATURE_IMP}, BOON_CHEAPER_IMPS, CREATURE_NONE},
    {{CREATURE_VAMPIRE, CREATURE_VAMPIRE}, BOON_DISEASE, CREATURE_NONE},
    {{CREATURE_BILE_DEMON, CREATURE_BILE_DEMON}, BOON_CHICKENS, CREATURE_NONE},
    {{CREATURE_HORNY}, BOON_ANGER, CREATURE_NONE},
    {{CREATURE_GHOST}, BOON_FAMINE, CREATURE_NONE},
};

static const ResearchItem research[] = {
    {RESEARCH_POWER, POWER_HAND, 1},
    {RESEARCH_POWER, POWER_POSSESS, 1},
    {RESEARCH_POWER, POWER_SLAP, 1},
    {RESEARCH_POWER, POWER_IMP, 1000},
    {RESEARCH_ROOM, ROOM_TREASURE, 1000},
    {RESEARCH_ROOM, ROOM_GARDEN, 1000},
    {RESEARCH_ROOM, ROOM_LAIR, 1000},
    {RESEARCH_ROOM, ROOM_RESEARCH, 1000},
    {RESEARCH_ROOM, ROOM_TRAINING, 1000},
    {RESEARCH_POWER, POWER_SIGHT, 3800},
    {RESEARCH_ROOM, ROOM_BRIDGE, 4600},
    {RESEARCH_POWER, POWER_SPEED, 5700},
    {RESEARCH_POWER, POWER_OBEY, 6000},
    {RESEARCH_ROOM, ROOM_GUARD_POST, 6700},
    {RESEARCH_POWER, POWER_CALL_TO_ARMS, 7400},
    {RESEARCH_ROOM, ROOM_WORKSHOP, 9000},
    {RESEARCH_POWER, POWER_CONCEAL, 9400},
    {RESEARCH_ROOM, ROOM_BARRACKS, 12000},
    {RESEARCH_POWER, POWER_HOLD_AUDIENCE, 11000},
    {RESEARCH_ROOM, ROOM_PRISON, 20000},
    {RESEARCH_POWER, POWER_CAVE_IN, 25000},
    {RESEARCH_ROOM, ROOM_TORTURE, 20000},
    {RESEARCH_POWER, POWER_HEAL_CREATURE, 14000},
    {RESEARCH_ROOM, ROOM_TEMPLE, 25000},
    {RESEARCH_POWER, POWER_LIGHTNING, 15000},
    {RESEARCH_ROOM, ROOM_GRAVEYARD, 25000},
    {RESEARCH_POWER, POWER_PROTECT, 15000},
    {RESEARCH_ROOM, ROOM_SCAVENGER, 27500},
    {RESEARCH_POWER, POWER_CHICKEN, 20000},
    {RESEARCH_POWER, POWER_DISEASE, 20000},
    {RESEARCH_POWER, POWER_ARMAGEDDON, 100000},
    {RESEARCH_POWER, POWER_DESTROY_WALLS, 750000},
};

void rules_set_defaults(Rules *rules) {
    *rules = (Rules){.general = general, .research.count = COUNT_OF(research)};
    rules_fill_creatures(rules->creatures);
    memcpy(rules->rooms, rooms, sizeof rooms);
    memcpy(rules->powers, powers, sizeof powers);
    memcpy(rules->abilities, abilities, sizeof abilities);
    memcpy(rules->shots, shots, sizeof shots);
    memcpy(rules->traps, traps, sizeof traps);
    memcpy(rules->doors, doors, sizeof doors);
    memcpy(rules->recipes, recipes, sizeof recipes);
    memcpy(rules->research.items, research, sizeof research);
    rules_limit(rules);
}
