/* Every number that the rules use. A game starts from the built-in tables; the player's CREATURE.TXT and then the level
 * script change them, and a save holds them. After any change from outside call rules_limit, which brings each value
 * into the range that the mechanisms can work with. */
#pragma once
#include "engine/visitor.h"
#include "keeper/formats/creature_txt.h"
#include "keeper/formats/ids.h"

enum {
    MAX_LEVEL = 10,
    MAX_CHARGE = 8,
    CHARGE_COUNT = MAX_CHARGE + 1,
    ABILITY_SLOTS = 10,
    DEMAND_COUNT = 3,
    RECIPE_VICTIMS = 3,
    RECIPE_COUNT = 11,
    RESEARCH_LIMIT = 64,
    WHOLE = 256, /* efficiency, shares and points are counted in parts of this */
};

/* What a creature can do with a swing or a cast; numbered as CREATURE.TXT's instances. */
typedef enum {
    ABILITY_NONE,
    ABILITY_SWORD,
    ABILITY_FIST,
    ABILITY_ARROW = 4,
    ABILITY_FIREBALL,
    ABILITY_METEOR,
    ABILITY_FREEZE,
    ABILITY_PROTECT,
    ABILITY_LIGHTNING,
    ABILITY_REBOUND,
    ABILITY_HEAL,
    ABILITY_POISON_CLOUD,
    ABILITY_INVISIBILITY,
    ABILITY_TELEPORT,
    ABILITY_SPEED,
    ABILITY_SLOW,
    ABILITY_DRAIN,
    ABILITY_MISSILE = 19,
    ABILITY_GUIDED_MISSILE,
    ABILITY_FLAME_BREATH,
    ABILITY_WIND,
    ABILITY_FLIGHT = 24,
    ABILITY_SIGHT,
    ABILITY_GRENADE,
    ABILITY_HAILSTORM,
    ABILITY_WORD_OF_POWER,
    ABILITY_FART,
    ABILITY_DIG,
    ABILITY_CLAIM,
    ABILITY_UNCLAIM,
    ABILITY_TUNNEL,
    ABILITY_CELEBRATE,
    ABILITY_FORTIFY,
    ABILITY_EAT,
    ABILITY_WRECK,
    ABILITY_DAMAGE_WALL,
    ABILITY_HAND_DIG, /* a possessed digger's */
    ABILITY_COUNT
} Ability;

/* Numbered as CREATURE.TXT's shots, up to the trap's lightning. */
typedef enum {
    SHOT_NONE,
    SHOT_FIREBALL,
    SHOT_METEOR,
    SHOT_FREEZE,
    SHOT_LIGHTNING,
    SHOT_POISON_CLOUD,
    SHOT_GUIDED_MISSILE,
    SHOT_FLAME_BREATH,
    SHOT_WIND,
    SHOT_MISSILE,
    SHOT_SLOW,
    SHOT_GRENADE,
    SHOT_DRAIN,
    SHOT_HAIL,
    SHOT_ARROW,
    SHOT_BOULDER,
    SHOT_KEEPER_LIGHTNING,
    SHOT_TRAP_BOLT = 24,
    SHOT_TRAP_LIGHTNING = 29, /* the ball that throws the bolts */
    SHOT_GAS,
    SHOT_WORD_OF_POWER,
    SHOT_TRAP_WORD_OF_POWER,
    SHOT_CAVE_IN,
    SHOT_KIND_COUNT
} ShotKind;

/* What a creature can be under for a time. Saves count on this order. */
typedef enum {
    CONDITION_NONE,
    CONDITION_SPEED,
    CONDITION_SLOW,
    CONDITION_PROTECT,
    CONDITION_INVISIBLE,
    CONDITION_SIGHT,
    CONDITION_REBOUND,
    CONDITION_FLIGHT,
    CONDITION_FROZEN,
    CONDITION_CHICKEN,
    CONDITION_DISEASE,
    CONDITION_SLAPPED,
    CONDITION_EXPOSED, /* invisible, but it has just attacked */
    CONDITION_BLESSED, /* safe from scavengers */
    CONDITION_COUNT
} Condition;

/* Flags, as CREATURE.TXT has them. */
typedef enum {
    JOB_NONE = 0,
    JOB_TUNNEL = 1,
    JOB_DIG = 2,
    JOB_RESEARCH = 4,
    JOB_TRAIN = 8,
    JOB_MANUFACTURE = 16,
    JOB_SCAVENGE = 32,
    JOB_BE_TORTURED = 64,
    JOB_FIGHT = 128,
    JOB_SEEK = 256,
    JOB_GUARD = 512,
    JOB_BARRACKS = 2048,
    JOB_PRAY = 4096,
    JOB_FREEZE = 8192,
    JOB_EXPLORE = 16384,
} Job;

typedef enum {
    RAGE_KILL = 1,
    RAGE_WRECK = 2,
    RAGE_LEAVE = 4,
    RAGE_STEAL = 8,
    RAGE_WALLS = 16,
    RAGE_BERSERK = 32,
    RAGE_INCITE = 64,
    RAGE_DEFECT = 128,
} Rage;

enum { PREFERS_MELEE = 1, PREFERS_RANGE = 2 };

/* Values at level 1. Every member is an int, so that one table of fields can read, limit and save them. */
typedef struct {
    int health, strength, armour, dexterity, defence, luck, speed;
    int fear;          /* in 256ths of its health; 255 and up flees always */
    int fear_stronger; /* flees from an enemy this many percent as strong; 0 never */
    int pay, hunger_rate, hunger_fill, recovery, slaps_to_kill, gold_hold, worth;
    int rest_below, rest_until; /* in 256ths of its health */
    int lair_size, lair_enemy, sleep_slab, sleep_experience;
    int train_value, train_cost, research_value, workshop_value, scavenge_value, scavenge_cost, scavenge_need;
    int break_time;
    int first_jobs, second_jobs, refused_jobs, rages;
    int abilities[ABILITY_SLOTS], ability_levels[ABILITY_SLOTS];
    int level_points[MAX_LEVEL - 1], grow_points, grows_into, grown_level;
    int demand_rooms[DEMAND_COUNT], demand_slabs[DEMAND_COUNT], portal_weight;
    int sight, hearing;  /* in subtiles */
    int field_of_view;   /* an angle */
    int eye_height, eye; /* eye: the lens, as CREATURE.TXT numbers them; 0 for none */
    int attack_preference, lava_damage, boulder_damage, rebirth_level;
    int flies, sees_invisible, humanoid, gas_proof, boulder_proof, wind_blown, bleeds, fouls_corpses,
        passes_locked_doors;
    int is_evil, is_lord, never_chicken, never_jailed, never_rots, guards_library, is_eventful;
    int anger_limit, anger_slap, anger_woken, anger_unpaid, anger_paid, anger_no_bed, anger_no_food, anger_sulking;
    int anger_tortured, anger_temple, anger_asleep, anger_eating, anger_kill, anger_leaver, anger_in_hand;
    int anger_dead_friend, anger_dead_enemy, anger_refused;
} CreatureRules;

typedef struct {
    int cost, unsellable;
} RoomRules;

typedef struct {
    int costs[CHARGE_COUNT], time, strengths[CHARGE_COUNT];
    int hidden; /* the panel has no button for it */
} PowerRules;

typedef struct {
    int length, lands, wait;
    int possessed_length, possessed_lands, possessed_wait;
    int exposure; /* turns for which it shows an invisible user */
} AbilityRules;

typedef struct {
    int life, damage, speed;
    int radius; /* of a blast or cloud, in subtiles */
} ShotRules;

/* Traps and doors are the workshop's wares. */
typedef struct {
    int grade, points, price;
    int health;          /* doors */
    int charges, reload; /* traps */
    int hidden;          /* traps: enemies do not see it before it fires */
    int resistance;      /* doors: divides damage that is not magic */
} WareRules;

typedef enum { RESEARCH_POWER, RESEARCH_ROOM, RESEARCH_CREATURE, RESEARCH_SORT_COUNT } ResearchSort;

typedef struct {
    int sort, kind, points;
} ResearchItem;

typedef struct {
    ResearchItem items[RESEARCH_LIMIT];
    int count;
} ResearchList;

typedef enum {
    BOON_NONE, /* a recipe that was removed */
    BOON_CREATURE,
    BOON_RESEARCH,
    BOON_MANUFACTURE,
    BOON_CHEAPER_IMPS,
    BOON_DISEASE,
    BOON_CHICKENS,
    BOON_ANGER,
    BOON_FAMINE,
    BOON_COUNT
} Boon;

typedef struct {
    int victims[RECIPE_VICTIMS], boon, creature;
} Recipe;

/* Times are in turns and chances in percent. */
typedef struct {
    int seam_gold, gem_gold, small_pot_gold, large_pot_gold, pile_gold, pile_limit, heap_step, least_grab;
    int earth_health, seam_health, wall_health, floor_health, room_health, capture_swings, fortify_swings;
    int dig_damage, own_dig_damage, vandal_damage, tag_limit;
    int heart_health, heart_heal_gap, heart_heal;
    int portal_gap, creature_limit, map_creature_limit, dead_return_to_pool;
    int pay_day_gap, pay_day_speed, train_cost_gap, scavenge_cost_gap, blessing_time;
    int egg_time, chicken_life, hunger_loss, hunger_loss_gap, food_heal, recovery_gap;
    int torture_loss, torture_loss_gap, convert_chance, torture_death_chance, ghost_chance, skeleton_chance;
    int stun_good_chance, stun_evil_chance, stun_time, corpse_life, rot_time, bodies_for_vampire;
    int flee_time, door_wait, teleport_distance, sale_percent, trap_sale_percent;
    int cave_in_damage, cave_in_gap, disease_chance, disease_loss, disease_gap, audience_time;
    int armageddon_delay, armageddon_time, armageddon_own_gap, armageddon_enemy_gap;
    int boulder_slap_wear, boulder_wall_wear, boulder_room_wear;
    int classic_bugs; /* Quirk flags */
    /* The kinds that certain rules make. */
    int digger, tunneller, prison_spawn, torture_spawn, graveyard_spawn, stolen_heroes[2];
    int condition_times[CONDITION_COUNT]; /* where the level of the caster does not decide */
} GeneralRules;

/* The original's quirks that can be switched, with the bits of KeeperFX's PreserveClassicBugs. */
typedef enum {
    QUIRK_ENDLESS_RESURRECTION = 1,
    QUIRK_BYTE_OVERFLOW = 2,
    QUIRK_OBEY_SPARES_REFUSALS = 32,
    QUIRK_DIG_NEUTRAL_WALLS = 64,
    QUIRK_HEROES_PICK_FIRST_KEEPER = 128,
    QUIRK_GIFT_CLEARS_ANGER = 256,
    QUIRK_FAINTED_BREAK_BOULDERS = 512,
    QUIRK_REBIRTH_KEEPS_SPELLS = 1024,
    QUIRK_BRAWLERS_FAINT = 2048,
    QUIRK_NEUTRAL_CAPTIVES_WANDER = 4096,
    QUIRK_NEUTRAL_TORTURE_CONVERTS = 8192,
} Quirk;

typedef struct {
    GeneralRules general;
    CreatureRules creatures[CREATURE_KIND_COUNT];
    RoomRules rooms[ROOM_KIND_COUNT];
    PowerRules powers[POWER_KIND_COUNT];
    AbilityRules abilities[ABILITY_COUNT];
    ShotRules shots[SHOT_KIND_COUNT];
    WareRules traps[TRAP_KIND_COUNT], doors[DOOR_KIND_COUNT];
    Recipe recipes[RECIPE_COUNT];
    ResearchList research; /* each keeper starts with a copy */
} Rules;

void rules_set_defaults(Rules *rules);
/* Rows with unknown numbers and values that a short row lacks are passed over. */
void rules_apply_sheet(Rules *rules, const RuleSheet *sheet);
void rules_limit(Rules *rules);
void rules_visit(Visitor *v, Rules *rules);
/* Changes an item's cost, or appends it. One of no known kind is ignored. */
void research_list_put(ResearchList *list, ResearchItem item);
void research_list_visit(Visitor *v, ResearchList *list);

/* A level 1 value as it is at that level. */
static inline int rules_scale(int base, int level) {
    enum { PERCENT_A_LEVEL = 35 };
    return base + base * PERCENT_A_LEVEL * (level - 1) / 100;
}
