#include "keeper/formats/script/foreign.h"

#include "base/text.h"

enum { MOST_WORDS = 4, MOST_RUNS = 8 };

/* A name is known by a word in it, and the first row that has one wins. Runs of numbers are given by both ends. */
static const struct {
    ScriptEffect effect;
    const char *words[MOST_WORDS];
    int runs[MOST_RUNS][2];
} families[] = {
    {SHOW_NOTHING, {"NULL", "DUMMY"}, {{49, 49}}},
    {SHOW_GOLD, {"GOLD", "COIN"}, {{32, 34}, {79, 79}, {-51, -49}, {-118, -118}}},
    {SHOW_RING, {"WORD_OF_POWER", "CIRCLE"}, {{14, 14}, {47, 47}, {80, 80}}},
    {SHOW_EXPLOSION, {"EXPLOSION", "BLAST", "ERUPTION"}, {{1, 5}, {43, 43}, {45, 45}, {50, 50}, {52, 52}, {-1, -1}}},
    {SHOW_FLAME, {"FLAME"}, {{-10, -10}, {-30, -30}, {-32, -32}, {-58, -55}}},
    {SHOW_LIGHTNING, {"ELECTRIC"}, {{44, 44}, {-42, -42}, {-53, -53}, {-60, -60}}},
    {SHOW_BLOOD, {"BLOOD"}, {{6, 10}, {65, 66}, {-4, -2}, {-23, -23}, {-85, -85}}},
    {SHOW_GAS, {"GAS", "CLOUD", "SMOKE"}, {{11, 13}, {16, 18}, {30, 31}, {37, 42}, {81, 82}, {-7, -7}, {-21, -21}}},
    {SHOW_ICE, {"_ICE", "HAIL", "FROZEN"}, {{15, 15}, {22, 24}, {76, 76}, {-11, -11}, {-25, -24}}},
    {SHOW_WATER, {"DRIP", "SPLASH", "WATER"}, {{19, 21}, {29, 29}, {35, 35}, {68, 68}, {-31, -31}, {-38, -38}}},
    {SHOW_RUBBLE, {"RUBBLE", "ROCK"}, {{25, 27}, {-28, -26}, {-33, -33}, {-48, -48}}},
    {SHOW_CAVE_IN, {"CEILING"}, {{36, 36}}},
    {SHOW_FEATHERS, {"FEATHER"}, {{51, 51}, {-61, -61}}},
    {SHOW_HEALING, {"HEAL", "CLEANSE"}, {{83, 83}, {-45, -45}}},
    {SHOW_GLINT, {"EFFECTELEMENT_", "FLASH", "SPARKS"}, {{48, 48}, {78, 78}, {-INT32_MAX, -1}}},
};

ScriptEffect foreign_effect(const ScriptToken *token) {
    bool is_number = token->kind == TOKEN_NUMBER;
    for (size_t row = 0; row < COUNT_OF(families); row++) {
        for (size_t i = 0; i < MOST_WORDS && !is_number; i++)
            if (families[row].words[i] && text_contains(token->text, families[row].words[i]))
                return families[row].effect;
        /* The unused runs of the first row take in 0. */
        for (size_t i = 0; i < MOST_RUNS && is_number; i++)
            if (token->number >= families[row].runs[i][0] && token->number <= families[row].runs[i][1])
                return families[row].effect;
    }
    return SHOW_SPARKLE;
}

/* In the order of their numbers, which follow the retail ones. */
static const struct {
    const char *name;
    CreatureKind kind;
} stand_ins[] = {
    {"TIME_MAGE", CREATURE_WIZARD}, {"DRUID", CREATURE_SORCEROR},    {"BIRD", CREATURE_FLY},
    {"MAIDEN", CREATURE_SPIDER},    {"SPIDERLING", CREATURE_SPIDER},
};

CreatureKind foreign_creature(const char *word) {
    for (size_t i = 0; i < COUNT_OF(stand_ins); i++)
        if (text_same(word, stand_ins[i].name))
            return stand_ins[i].kind;
    return CREATURE_NONE;
}

int foreign_creature_model(int model) {
    size_t index = (size_t)model - CREATURE_KIND_COUNT;
    return index < COUNT_OF(stand_ins) ? (int)stand_ins[index].kind : model;
}

bool foreign_is_player(const char *word) {
    static const char *const players[] = {"PLAYER4", "PLAYER5", "PLAYER6", "PURPLE", "BLACK", "ORANGE"};
    return text_find(word, players, COUNT_OF(players)) >= 0;
}

bool foreign_is_known(const char *word) {
    static const char *const others[] = {
        "TNT",
        "SENTRY",
        "BALLISTA",
        "SECRET",
        "MIDAS",
        "POWER_REBOUND",
        "POWER_FREEZE",
        "POWER_SLOW",
        "POWER_FLIGHT",
        "POWER_VISION",
        "POWER_TUNNELLER",
        "CHECK FOR FLIGHT UP",
        "CHECK FOR VISION UP",
    };
    return foreign_is_player(word) || foreign_creature(word) != CREATURE_NONE ||
           text_find(word, others, COUNT_OF(others)) >= 0;
}
