/* What the rules ask the view to show or sound. Cues are no part of the state: world_tick empties the list first, so
 * read it after every turn. Alerts and messages do leave a trace in the state, which computer keepers may read. */
#pragma once
#include "keeper/game/geometry.h"

typedef struct World World;
typedef struct Creature Creature;

enum { EVERYONE = -1, MESSAGE_LIMIT = 10000 };

typedef enum {
    CUE_SOUND,   /* number: a SOUND.DAT id; detail: how many ids from there are takes to choose among */
    CUE_VOICE,   /* number: a VoiceLine; detail: the CreatureKind */
    CUE_SPEECH,  /* number: a SPEECH.DAT id */
    CUE_EFFECT,  /* number: an Effect; detail: see there */
    CUE_ALERT,   /* number: an Alert; detail: see there. alert_info has its speech and words */
    CUE_MESSAGE, /* number: an index into World.messages */
    CUE_ZOOM,    /* move the camera there */
} CueKind;

typedef struct {
    CueKind kind;
    int player; /* who alone perceives it, or EVERYONE who has that place in view */
    int number, detail;
    Point at; /* 0, 0 for no place */
    Point to; /* the far end of a beam */
} Cue;

/* SOUND.DAT ids; the first, where there are several takes. */
typedef enum {
    SFX_SWING = 26,
    SFX_PAY = 32,
    SFX_BOULDER = 35,
    SFX_SPLASH = 36,
    SFX_HEAL = 37,
    SFX_SPEED = 38,
    SFX_POSSESS = 39,
    SFX_WALL_RAISED = 41,
    SFX_DESTROY_WALLS = 42,
    SFX_FIREBALL = 43,
    SFX_BOW = 44,
    SFX_EXPLOSION = 47,
    SFX_FREEZE = 49,
    SFX_SIGHT = 51,
    SFX_LIGHTNING = 55,
    SFX_COMMAND = 58,
    SFX_DISEASE = 59,
    SFX_DIG = 63,
    SFX_TUNNEL = 69,
    SFX_ROCK_FALL = 72,
    SFX_SLAP = 75,
    SFX_CLAIM = 76,
    SFX_BUILD = 77,
    SFX_GOLD_SACK = 79,
    SFX_CALL_TO_ARMS = 83,
    SFX_COINS = 88,
    SFX_ALARM = 90,
    SFX_DOOR_UP = 91,
    SFX_DOOR_DOWN = 92,
    SFX_CHICKEN = 109,
    SFX_SELL = 115,
    SFX_ROOM_CLAIMED = 116,
    SFX_PLACE = 117,
    SFX_TAG = 118,
    SFX_SWORD_HIT = 120,
    SFX_UNCLAIM = 128,
    SFX_SWORD_ON_WOOD = 131,
    SFX_SWORD_ON_HEART = 134,
    SFX_PUNCH = 137,
    SFX_FIST_ON_WOOD = 141,
    SFX_FIST_ON_HEART = 144,
    SFX_HEART_DIES = 152,
    SFX_PROTECT = 153,
    SFX_CONCEAL = 154,
    SFX_LAIR_MADE = 158,
    SFX_TRAP = 176,
    SFX_ARMAGEDDON = 180,
} Sfx;

/* Offsets from a kind's first voice sound. Fight, hurt and tortured have three takes, and die two. */
typedef enum {
    VOICE_FIGHT = 0,
    VOICE_HAPPY = 3,
    VOICE_SAD = 4,
    VOICE_HURT = 5,
    VOICE_DIE = 8,
    VOICE_HELD = 10,
    VOICE_DROPPED = 11,
    VOICE_TORTURED = 12,
    VOICE_SLAPPED = 15,
} VoiceLine;

typedef enum {
    EFFECT_DIRT,        /* a swing at earth or a wall */
    EFFECT_GOLD_SPARKS, /* a swing at gold or gems */
    EFFECT_RUBBLE,      /* a slab falls */
    EFFECT_CLAIM,       /* detail: the new owner */
    EFFECT_BUILD,       /* a room slab, trap or door is bought or sold */
    EFFECT_PRICE,       /* detail: gold gained, or spent when negative */
    EFFECT_BLOOD,
    EFFECT_FEATHERS,
    EFFECT_SPLINTERS,
    EFFECT_SHOT_HIT,  /* detail: the ShotKind */
    EFFECT_EXPLOSION, /* detail: the radius */
    EFFECT_WORD_OF_POWER,
    EFFECT_LIGHTNING, /* from the ceiling; detail: the radius */
    EFFECT_BEAM,      /* from `at` to `to`; detail: the ShotKind */
    EFFECT_HEAL,
    EFFECT_SPELL,    /* detail: the Condition that begins */
    EFFECT_TELEPORT, /* also any creature's arrival or going; detail: its owner */
    EFFECT_LEVEL_UP,
    EFFECT_SPLASH,
    EFFECT_CEILING_BREACH,
    EFFECT_HEART_BURST,
    EFFECT_SPECIAL,
    EFFECT_COUNT
} Effect;

/* Saves count on this order: add at the end. */
typedef enum {
    ALERT_FIGHT,
    ALERT_HEART_ATTACKED,
    ALERT_ROOM_ATTACKED,
    ALERT_BREACH,
    ALERT_NEW_AREA,
    ALERT_ROOM_LOST,  /* detail: RoomKind */
    ALERT_ROOM_TAKEN, /* detail: RoomKind */
    ALERT_PORTAL_TAKEN,
    ALERT_PORTAL_LOST,
    ALERT_NEW_CREATURE, /* detail: CreatureKind, the first of its kind */
    ALERT_JOINED,       /* detail: CreatureKind */
    ALERT_NEW_ROOM,     /* detail: RoomKind */
    ALERT_NEW_POWER,    /* detail: PowerKind */
    ALERT_NEW_TRAP,     /* detail: TrapKind */
    ALERT_NEW_DOOR,     /* detail: DoorKind */
    ALERT_SPECIAL_FOUND,
    ALERT_SPELL_STOLEN, /* detail: PowerKind */
    ALERT_PAY_DAY,      /* detail: the wages in all */
    ALERT_NO_GOLD,
    ALERT_NEED_TREASURY,
    ALERT_NEED_LAIR,
    ALERT_NEED_HATCHERY,
    ALERT_TREASURY_FULL,
    ALERT_LAIR_FULL,
    ALERT_HATCHERY_SMALL,
    ALERT_LIBRARY_FULL,
    ALERT_PRISON_FULL,
    ALERT_TORTURE_FULL,
    ALERT_TRAINING_FULL,
    ALERT_WORKSHOP_FULL,
    ALERT_SCAVENGER_FULL,
    ALERT_TEMPLE_FULL,
    ALERT_GRAVEYARD_FULL,
    ALERT_BARRACKS_FULL,
    ALERT_UNPAID,
    ALERT_ANGRY,
    ALERT_LEAVING,
    ALERT_CONVERTED,
    ALERT_INFORMED,
    ALERT_SKELETON,
    ALERT_GHOST,
    ALERT_VAMPIRE,
    ALERT_SCAVENGED,
    ALERT_SACRIFICE_REWARDED,
    ALERT_SACRIFICE_PUNISHED,
    ALERT_ALARM,
    ALERT_LORD,
    ALERT_ARMAGEDDON,
    ALERT_RIVAL_DEFEATED, /* detail: the rival */
    ALERT_WON,
    ALERT_LOST,
    ALERT_PRISON_BREAK,
    ALERT_DEFECTED, /* detail: CreatureKind */
    ALERT_HATCHERY_CUT_OFF,
    ALERT_TREASURY_CUT_OFF,
    ALERT_LAIR_CUT_OFF,
    ALERT_MAP_REVEALED, /* this and the next seven are in the order of the specials' objects */
    ALERT_RESURRECTED,
    ALERT_TRANSFERRED,
    ALERT_HERO_STOLEN,
    ALERT_MULTIPLIED,
    ALERT_LEVELS_RAISED,
    ALERT_MADE_SAFE,
    ALERT_HIDDEN_LAND,
    ALERT_COUNT
} Alert;

typedef struct {
    const char *text; /* in English */
    int speech;       /* a SPEECH.DAT id, or 0 */
    int quiet_turns;  /* it is not raised again sooner */
    bool has_tab;     /* it deserves an event tab */
} AlertInfo;

/* An objective or a piece of information. */
typedef struct {
    int string;        /* in the game's string table, or -1 */
    char *text;        /* UTF-8, where there is no string; else NULL */
    bool is_objective; /* the last such is the current one */
    Point at;          /* 0, 0 for no place */
    int turn;
} Message;

const AlertInfo *alert_info(Alert alert);
void alert_raise(World *world, Owner player, Alert alert, Point at, int detail);
/* Whether it was last raised within so many turns; Player.alert_places has where. */
bool alert_is_recent(const World *world, Owner player, Alert alert, int turns);

/* Copies the text, which may be NULL. A repeat of the newest message is dropped. */
void message_post(World *world, int string, const char *text, bool is_objective, Point at);

void cue_add(World *world, Cue cue);
void cue_sound(World *world, Sfx sound, Point at);
void cue_effect(World *world, Effect effect, Point at, int detail);
void cue_voice(World *world, const Creature *creature, VoiceLine voice);
