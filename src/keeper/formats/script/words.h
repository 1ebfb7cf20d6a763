/* The fixed words of the level script, each list written once: it gives an enum here and the names in words.c. */
#pragma once
#include "keeper/formats/ids.h"

enum {
    SCRIPT_FLAG_COUNT = 8, /* of flags, of timers and of campaign flags */
    ALL_PLAYERS = OWNER_COUNT,
    ANY_CREATURE = CREATURE_NONE,
};

/* clang-format off */
#define SCRIPT_COUNTERS(X) \
    X(GAME_TURN) X(MONEY) X(TOTAL_GOLD_MINED) X(TOTAL_IMPS) X(TOTAL_CREATURES) X(TOTAL_CREATURES_LEFT) \
    X(CREATURES_ANNOYED) X(TOTAL_RESEARCH) X(TOTAL_DOORS) X(TOTAL_AREA) X(BATTLES_WON) X(BATTLES_LOST) \
    X(ROOMS_DESTROYED) X(DOORS_DESTROYED) X(TIMES_BROKEN_INTO) X(SPELLS_STOLEN) X(GOLD_POTS_STOLEN) \
    X(CREATURES_SCAVENGED_GAINED) X(CREATURES_SCAVENGED_LOST) X(DUNGEON_DESTROYED) X(ALL_DUNGEONS_DESTROYED) \
    /* KeeperFX's */ \
    X(HEART_HEALTH) X(GOOD_CREATURES) X(EVIL_CREATURES) X(VIEW_TYPE) X(TIMES_LEVELUP_CREATURE) \
    X(CREATURES_TRANSFERRED) X(TOTAL_DIGGERS) X(VAMPIRES_RAISED) X(CREATURES_CONVERTED) X(TOTAL_TRAPS) \
    X(GHOSTS_RAISED) X(SKELETONS_RAISED) X(EVIL_CREATURES_CONVERTED) X(GOOD_CREATURES_CONVERTED) \
    X(TIMES_ANNOYED_CREATURE) X(TIMES_TORTURED_CREATURE) X(TOTAL_DOORS_MANUFACTURED) X(TOTAL_TRAPS_MANUFACTURED) \
    X(TOTAL_MANUFACTURED) X(TOTAL_TRAPS_USED) X(TOTAL_DOORS_USED) X(KEEPERS_DESTROYED) X(CREATURES_SACRIFICED) \
    X(CREATURES_FROM_SACRIFICE) X(TOTAL_SALARY) X(CURRENT_SALARY) X(TRAPS_SOLD) X(DOORS_SOLD) X(MANUFACTURED_SOLD) \
    X(MANUFACTURE_GOLD) X(TOTAL_SCORE) X(SCORE) X(PLAYER_SCORE) X(MANAGE_SCORE) X(BONUS_TIME) X(ACTIVE_BATTLES) \
    X(TOTAL_SLAPS) X(CONTROLLED_THING)

#define SCRIPT_GOALS(X) \
    X(ATTACK_ENEMIES) X(ATTACK_DUNGEON_HEART) X(STEAL_GOLD) X(DEFEND_PARTY) X(STEAL_SPELLS) X(ATTACK_ROOMS) \
    X(DEFEND_LOCATION) X(DEFEND_ROOMS) X(DEFEND_HEART) X(SNIPE_DUNGEON_HEART) X(SABOTAGE_ROOMS)

#define SCRIPT_HEADINGS(X) X(ACTION_POINT) X(DUNGEON) X(DUNGEON_HEART) X(APPROPIATE_DUNGEON) X(APPROPRIATE_DUNGEON)

#define SCRIPT_CRITERIA(X) \
    X(ANYWHERE) X(MOST_EXPERIENCED) X(MOST_EXP_WANDERING) X(MOST_EXP_WORKING) X(MOST_EXP_FIGHTING) \
    X(LEAST_EXPERIENCED) X(LEAST_EXP_WANDERING) X(LEAST_EXP_WORKING) X(LEAST_EXP_FIGHTING) X(NEAR_OWN_HEART) \
    X(NEAR_ENEMY_HEART) X(ON_FRIENDLY_GROUND) X(ON_ENEMY_GROUND) X(ON_NEUTRAL_GROUND) X(AT_ACTION_POINT)

#define SCRIPT_EVENT_PLACES(X) X(LAST_EVENT) X(COMBAT) X(CTA) X(LAST_DEATH_EVENT) X(LAST_TRAP_EVENT)
#define SCRIPT_SUBJECTS(X) X(MAGIC) X(ROOM) X(CREATURE)
#define SCRIPT_OPERATIONS(X) X(SET) X(INCREASE) X(DECREASE) X(MULTIPLY)
#define SCRIPT_FILLS(X) X(NONE) X(MATCH) X(FLOOR) X(BRIDGE)

/* A word of KeeperFX's configuration files, with the rule of ours that it sets. */
#define SCRIPT_GAME_RULES(X) \
    X(PrisonSkeletonChance, skeleton_chance) X(GhostConvertChance, ghost_chance) \
    X(TortureConvertChance, convert_chance) X(TortureDeathChance, torture_death_chance) \
    X(StunGoodEnemyChance, stun_good_chance) X(StunEvilEnemyChance, stun_evil_chance) \
    X(PayDaySpeed, pay_day_speed) X(PayDayGap, pay_day_gap) X(BodiesForVampire, bodies_for_vampire) \
    X(MapCreatureLimit, map_creature_limit) X(PreserveClassicBugs, classic_bugs) \
    X(DungeonHeartHealHealth, heart_heal) X(RoomSellGoldBackPercent, sale_percent) \
    X(TrapSellValuePercent, trap_sale_percent) X(BodyRemainsFor, corpse_life) X(HungerHealthLoss, hunger_loss) \
    X(GameTurnsPerHungerHealthLoss, hunger_loss_gap) X(FoodGenerationSpeed, egg_time)

/* Those that are simply one of our rules come first. */
#define SCRIPT_PLAIN_TRAITS(X) \
    X(ARMOUR, armour) X(STRENGTH, strength) X(DEXTERITY, dexterity) X(DEFENCE, defence) X(LUCK, luck) X(PAY, pay) \
    X(FEARSTRONGER, fear_stronger) X(BASESPEED, speed) X(HUNGERRATE, hunger_rate) X(SLAPSTOKILL, slaps_to_kill) \
    X(HEALREQUIREMENT, rest_below) X(HEALTHRESHOLD, rest_until)
#define SCRIPT_OTHER_TRAITS(X) X(HEALTH) X(FEARWOUNDED) X(ENTRANCEROOM) X(ROOMSLABSREQUIRED) X(CORPSEVANISHEFFECT)

#define SCRIPT_PROPERTIES(X) \
    X(NO_IMPRISONMENT, never_jailed) X(NO_CORPSE_ROTTING, never_rots) X(LORD, is_lord) \
    X(EVENTFUL_DEATH, is_eventful) X(FLYING, flies) X(SEE_INVISIBLE, sees_invisible) X(HUMANOID_SKELETON, humanoid) \
    X(IMMUNE_TO_GAS, gas_proof) X(NEVER_CHICKENS, never_chicken) X(BLEEDS, bleeds) X(EVIL, is_evil) \
    X(PASS_LOCKED_DOORS, passes_locked_doors) X(IMMUNE_TO_BOULDER, boulder_proof)

/* What a script can tune in a computer keeper, by a quoted name. Saves count on these orders: add at the end. */
#define SCRIPT_PROCESSES(X) \
    X(TREASURE, "BUILD A TREASURE ROOM") X(LAIR, "BUILD A LAIR ROOM") X(ENTRANCE, "DIG TO AN ENTRANCE") \
    X(HATCHERY, "BUILD A HATCHERY") X(RESEARCH, "BUILD A RESEARCH ROOM") X(WORKSHOP, "BUILD A WORKSHOP ROOM") \
    X(TRAINING, "BUILD A TRAINING ROOM") X(PRISON, "BUILD A PRISON ROOM") X(TORTURE, "BUILD A TORTURE ROOM") \
    X(BARRACKS, "BUILD A BARRACK ROOM") X(GRAVEYARD, "BUILD A GRAVEYARD ROOM") X(TEMPLE, "BUILD A TEMPLE ROOM") \
    X(SCAVENGER, "BUILD A SCAVENGER ROOM") X(TREASURE_4X4, "BUILD A TREASURE ROOM 4x4") \
    X(LAIR_4X4, "BUILD A LAIR ROOM 4x4") X(ALL_3X3, "BUILD ALL ROOM 3x3") X(ALL_4X4, "BUILD ALL ROOM 4x4") \
    X(GOLD, "DIG TO GOLD") X(CLOSE_GOLD, "DIG TO CLOSE GOLD") X(GREEDY_GOLD, "DIG TO GREEDY GOLD") \
    X(GREEDY_GOLD_2, "DIG TO GREEDY GOLD2") X(SIGHT, "SIGHT OF EVIL") X(SIGHT_SCARE, "SIGHT OF EVIL SCARE") \
    X(ATTACK, "ATTACK PLAN 1") X(SAFE_ATTACK, "ATTACK SAFE ATTACK")

#define SCRIPT_CHECKS(X) \
    X(MONEY, "CHECK MONEY") X(IMPS, "CHECK FOR ENOUGH IMPS") X(EXPAND, "CHECK EXPAND ROOM") \
    X(TRAP, "CHECK AVAILIABLE TRAP") X(DOOR, "CHECK AVAILIABLE DOOR") X(NEUTRAL_PLACES, "CHECK FOR NEUTRAL PLACES") \
    X(ENEMY_ENTRANCES, "CHECK FOR ENEMY ENTRANCES") X(SLAP, "CHECK FOR SLAP IMP") X(SPEED_UP, "CHECK FOR SPEED UP") \
    X(PRETTY, "CHECK TO PRETTY") X(MOVE_TO_ROOM, "MOVE CREATURE TO ROOM") \
    X(MOVE_TO_BEST_ROOM, "MOVE CREATURE TO BEST ROOM") X(QUICK_ATTACK, "CHECK FOR QUICK ATTACK") \
    X(HATES, "COMPUTER CHECK HATES") X(IMPRISONMENT, "COMPUTER CHECK IMPRISONMENT") \
    X(FLIGHT_UP, "CHECK FOR FLIGHT UP") X(VISION_UP, "CHECK FOR VISION UP")

#define SCRIPT_REACTIONS(X) \
    X(BREACH, "EVENT DUNGEON BREACH") X(ROOM_ATTACK, "EVENT ROOM ATTACK") X(HEART_ATTACK, "EVENT HEART UNDER ATTACK") \
    X(FIGHT, "EVENT FIGHT") X(FIGHT_TEST, "EVENT FIGHT TEST") X(TREASURE_FULL, "EVENT TREASURE ROOM FULL") \
    X(LAIR_FULL, "EVENT LIVING SPACE FULL") X(ROOMS_FULL, "EVENT CHECK ROOMS FULL") X(ROOM_LOST, "EVENT ROOM LOST") \
    X(FIGHTERS, "EVENT CHECK FIGHTERS") X(MAGIC_FOE, "EVENT MAGIC FOE") X(SAVE_IMPS, "EVENT SAVE IMPS") \
    X(PAY_DAY, "EVENT PAY DAY") X(PRISONER, "EVENT MOANING PRISONER") X(TORTURED, "EVENT SAVE TORTURED") \
    X(ENEMY_DOOR, "EVENT ENEMY DOOR")

#define AS_COUNTER(word) COUNTER_##word,
#define AS_GOAL(word) GOAL_##word,
#define AS_TOWARDS(word) TOWARDS_##word,
#define AS_PICK(word) PICK_##word,
#define AS_WHERE(word) WHERE_##word,
#define AS_SUBJECT(word) SUBJECT_##word,
#define AS_OPERATION(word) OPERATION_##word,
#define AS_FILL(word) FILL_##word,
#define AS_TRAIT(word) TRAIT_##word,
#define AS_PLAIN_TRAIT(word, rule) TRAIT_##word,
#define AS_PROCESS(word, name) PROCESS_##word,
#define AS_CHECK(word, name) ROUTINE_##word,
#define AS_REACTION(word, name) REACTION_##word,

typedef enum { SCRIPT_COUNTERS(AS_COUNTER) COUNTER_COUNT } ScriptCounter;
typedef enum { SCRIPT_GOALS(AS_GOAL) GOAL_COUNT } ScriptGoal;
typedef enum { SCRIPT_HEADINGS(AS_TOWARDS) TOWARDS_COUNT } ScriptHeading;
typedef enum { SCRIPT_CRITERIA(AS_PICK) PICK_COUNT } ScriptCriterion;
typedef enum { SCRIPT_EVENT_PLACES(AS_WHERE) WHERE_COUNT } ScriptEventPlace;
typedef enum { SCRIPT_SUBJECTS(AS_SUBJECT) } ScriptSubject;
typedef enum { SCRIPT_OPERATIONS(AS_OPERATION) } ScriptOperation;
typedef enum { SCRIPT_FILLS(AS_FILL) } ScriptFill;
typedef enum { SCRIPT_PLAIN_TRAITS(AS_PLAIN_TRAIT) SCRIPT_OTHER_TRAITS(AS_TRAIT) } ScriptTrait;
typedef enum { SCRIPT_PROCESSES(AS_PROCESS) PROCESS_COUNT } ComputerProcess;
typedef enum { SCRIPT_CHECKS(AS_CHECK) ROUTINE_COUNT } ComputerRoutine; /* scripts call these checks */
typedef enum { SCRIPT_REACTIONS(AS_REACTION) REACTION_COUNT } ComputerReaction; /* and these events */
/* clang-format on */

typedef enum { IS_EQUAL, IS_UNEQUAL, IS_LESS, IS_MORE, IS_AT_MOST, IS_AT_LEAST } ScriptComparison;
enum { TENDENCY_IMPRISON, TENDENCY_FLEE };
enum { PLAY_SPEECH, PLAY_SOUND };
enum { POWER_KEY_COST, POWER_KEY_PANEL_PLACE };

bool script_compare(int left, ScriptComparison comparison, int right);

/* What an argument must be. Those up to ARG_LAST_LISTED are one word of a list, and stand for its place there. */
typedef enum {
    ARG_NONE,
    ARG_ROOM,
    ARG_POWER,
    ARG_TRAP,
    ARG_DOOR,
    ARG_KIND, /* a creature of the retail game */
    ARG_SLAB,
    ARG_FLAG,
    ARG_TIMER,
    ARG_CAMPAIGN_FLAG,
    ARG_COUNTER,
    ARG_COMPARISON,
    ARG_GOAL,
    ARG_HEADING,
    ARG_EVENT_PLACE,
    ARG_CRITERION_WORD,
    ARG_SUBJECT,
    ARG_OPERATION,
    ARG_FILL,
    ARG_TENDENCY,
    ARG_COLOUR,
    ARG_TEXTURE_SET, /* 0 for none, else the set plus 1 */
    ARG_LOCKED,
    ARG_SOUND_SORT,
    ARG_GAME_RULE,
    ARG_TRAIT,
    ARG_PROPERTY,
    ARG_POWER_KEY,
    ARG_TRAP_KEY,
    ARG_ROOM_KEY,
    ARG_OBJECT_KEY,
    ARG_PROCESS,
    ARG_ROUTINE,
    ARG_REACTION,
    ARG_OBJECT,
    ARG_LAST_LISTED = ARG_OBJECT,

    ARG_NUMBER,
    ARG_LEVEL,
    ARG_BOOLEAN,
    ARG_PLAYER,
    ARG_PLAYERS,      /* or ALL_PLAYERS */
    ARG_CREATURE,     /* KeeperFX's own kinds get a stand-in */
    ARG_ANY_CREATURE, /* or ANY_CREATURE */
    ARG_POINT,        /* an action point's number */
    ARG_GATE,         /* a hero gate's, with either sign */
    ARG_PLACE,        /* see ScriptPlace */
    ARG_ANY_PLACE,    /* or nowhere */
    ARG_TARGET,       /* of the heading before it */
    ARG_STUDY,        /* a power, room or creature, as the subject before it says */
    ARG_PARTY,
    ARG_NEW_PARTY,
    ARG_TEXT,
    ARG_VARIABLE, /* see ScriptVariable */
    ARG_OFFER,    /* the same, for what can be available */
    ARG_STORE,    /* the same, for what can be set */
    ARG_OPERAND,  /* fills two places: a number and NO_PLAYER, or a variable and its player */
    ARG_CRITERION,
    ARG_MODEL,
    ARG_SETTING,     /* a number, or a word of KeeperFX's configuration */
    ARG_TRAIT_VALUE, /* a setting or an effect, as the key before it says */
    ARG_EFFECT,      /* a ScriptEffect */
    ARG_RESOURCE,    /* the number of a sound or an animation */
    ARG_ANYTHING,
} ArgumentKind;

typedef struct {
    const char *what; /* for messages */
    const char *const *words;
    size_t count;
} WordList;

const WordList *script_word_list(ArgumentKind kind);
/* The word's place in that list, or -1. */
int script_find_word(ArgumentKind kind, const char *word);
