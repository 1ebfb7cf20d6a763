/* What KeeperFX has and the retail game lacks, and what stands in for it. */
#pragma once
#include "keeper/formats/script/scanner.h"
#include "keeper/formats/script/words.h"

/* KeeperFX's two hundred effects and particles, sorted by how they look. */
typedef enum {
    SHOW_NOTHING,
    SHOW_SPARKLE, /* also any that is not known */
    SHOW_GLINT,
    SHOW_EXPLOSION,
    SHOW_RING,
    SHOW_FLAME,
    SHOW_LIGHTNING,
    SHOW_BLOOD,
    SHOW_GAS,
    SHOW_ICE,
    SHOW_WATER,
    SHOW_RUBBLE,
    SHOW_CAVE_IN,
    SHOW_GOLD,
    SHOW_FEATHERS,
    SHOW_HEALING,
    SHOW_COUNT
} ScriptEffect;

/* By name or number; a negative number is a single particle. */
ScriptEffect foreign_effect(const ScriptToken *token);
/* The retail kind that stands in for one of its creatures, else CREATURE_NONE. */
CreatureKind foreign_creature(const char *word);
/* The same by its number in a list of things; any other number stays as it is. */
int foreign_creature_model(int model);
/* PLAYER4 to PLAYER6, also by their colours. */
bool foreign_is_player(const char *word);
/* Any of its own players, creatures, traps, doors and powers, or a computer's check for such a power. */
bool foreign_is_known(const char *word);
