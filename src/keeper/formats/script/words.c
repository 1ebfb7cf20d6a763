#include "keeper/formats/script/words.h"

#include "base/text.h"

#define WORD(word) #word,
#define KEY(word, rule) #word,
#define QUOTED(word, name) name,
#define EIGHT(stem) stem "0", stem "1", stem "2", stem "3", stem "4", stem "5", stem "6", stem "7"

/* clang-format off */
#define LIST(what, ...) {what, (const char *const[]){__VA_ARGS__}, COUNT_OF(((const char *const[]){__VA_ARGS__}))}
#define NAMES(what, names) {what, names, COUNT_OF(names)}
/* clang-format on */

/* KeeperFX's names for the objects that have rules, and for the ornaments of the retail game. */
/* clang-format off */
static const char *const object_names[OBJECT_KIND_COUNT] = {
    [OBJECT_BARREL] = "BARREL", "TORCH", "GOLD_CHEST", "TEMPLE_STATUE", "SOUL_CONTAINER", "GOLD", "TORCHUN", "STATUEWO",
    "CHICKEN_GRW", "CHICKEN_MAT",
    [OBJECT_SPELL_BOOK] = "SPELLBOOK_HOE", "SPELLBOOK_IMP", "SPELLBOOK_OBEY", "SPELLBOOK_SLAP", "SPELLBOOK_SOE",
    "SPELLBOOK_CTA", "SPELLBOOK_CAVI", "SPELLBOOK_HEAL", "SPELLBOOK_HLDAUD", "SPELLBOOK_LIGHTN", "SPELLBOOK_SPDC",
    "SPELLBOOK_PROT", "SPELLBOOK_CONCL",
    [OBJECT_ANVIL] = "ANVIL", "PRISON_BAR", "CANDLESTCK", "GRAVE_STONE", "STATUE_HORNY", "TRAINING_POST",
    "TORTURE_SPIKE", "TEMPLE_SPANGLE", "POTION_PURPLE", "POTION_BLUE", "POTION_GREEN",
    [OBJECT_GOLD_PILE] = "GOLDL", "SPINNING_KEY", "SPELLBOOK_DISEASE", "SPELLBOOK_CHKN", "SPELLBOOK_DWAL",
    "SPELLBOOK_TBMB", "HERO_GATE", "SPINNING_KEY2",
    [OBJECT_GOLD_HOARD] = "GOLD_HOARD_1", "GOLD_HOARD_2", "GOLD_HOARD_3", "GOLD_HOARD_4", "GOLD_HOARD_5",
    [OBJECT_SPECIAL_REVEAL_MAP] = "SPECBOX_REVMAP", "SPECBOX_RESURCT", "SPECBOX_TRANSFR", "SPECBOX_STEALHR",
    "SPECBOX_MULTPLY", "SPECBOX_INCLEV", "SPECBOX_MKSAFE", "SPECBOX_HIDNWRL",
    [OBJECT_TRAP_CRATE] = "WRKBOX_BOULDER", "WRKBOX_ALARM", "WRKBOX_POISONG", "WRKBOX_LIGHTNG", "WRKBOX_WRDOFPW",
    "WRKBOX_LAVA",
    [OBJECT_DOOR_CRATE] = "WRKBOX_WOOD", "WRKBOX_BRACE", "WRKBOX_STEEL", "WRKBOX_MAGIC",
    [OBJECT_SCAVENGER_EYE] = "SCAVENGE_EYE", "WORKSHOP_MACHINE", "GUARDFLAG_RED", "GUARDFLAG_BLUE", "GUARDFLAG_GREEN",
    "GUARDFLAG_YELLOW", "FLAG_POST",
    [OBJECT_SPINNING_COIN] = "SPINNCOIN", "STATUE2", "STATUE3", "STATUE4", "STATUE5", "SPECBOX_CUSTOM",
    "SPELLBOOK_ARMG",
};
/* clang-format on */

static const WordList lists[ARG_LAST_LISTED + 1] = {
    [ARG_ROOM] = NAMES("room", room_names),
    [ARG_POWER] = NAMES("spell", power_names),
    [ARG_TRAP] = NAMES("trap", trap_names),
    [ARG_DOOR] = NAMES("door", door_names),
    [ARG_KIND] = NAMES("creature", creature_names),
    [ARG_SLAB] = NAMES("slab", slab_names),
    [ARG_OBJECT] = NAMES("object", object_names),
    [ARG_FLAG] = LIST("flag", EIGHT("FLAG")),
    [ARG_TIMER] = LIST("timer", EIGHT("TIMER")),
    [ARG_CAMPAIGN_FLAG] = LIST("campaign flag", EIGHT("CAMPAIGN_FLAG")),
    [ARG_COUNTER] = LIST("variable", SCRIPT_COUNTERS(WORD)),
    [ARG_COMPARISON] = LIST("comparison", "==", "!=", "<", ">", "<=", ">="),
    [ARG_GOAL] = LIST("objective", SCRIPT_GOALS(WORD)),
    [ARG_HEADING] = LIST("heading", SCRIPT_HEADINGS(WORD)),
    [ARG_EVENT_PLACE] = LIST("location", SCRIPT_EVENT_PLACES(WORD)),
    [ARG_CRITERION_WORD] = LIST("criterion", SCRIPT_CRITERIA(WORD)),
    [ARG_SUBJECT] = LIST("kind of research", SCRIPT_SUBJECTS(WORD)),
    [ARG_OPERATION] = LIST("operation", SCRIPT_OPERATIONS(WORD)),
    [ARG_FILL] = LIST("fill", SCRIPT_FILLS(WORD)),
    [ARG_TENDENCY] = LIST("tendency", "IMPRISON", "FLEE"),
    [ARG_COLOUR] = LIST("colour", "RED", "BLUE", "GREEN", "YELLOW", "WHITE", "PURPLE", "BLACK", "ORANGE"),
    [ARG_TEXTURE_SET] = LIST("texture set", "NONE", "STANDARD", "ANCIENT", "WINTER", "SNAKE_KEY", "STONE_FACE",
                             "VOLUPTUOUS", "ROUGH_ANCIENT", "SKULL_RELIEF"),
    [ARG_LOCKED] = LIST("door state", "UNLOCKED", "LOCKED"),
    [ARG_SOUND_SORT] = LIST("kind of message", "SPEECH", "SOUND"),
    [ARG_GAME_RULE] = LIST("game rule", SCRIPT_GAME_RULES(KEY)),
    [ARG_TRAIT] = LIST("creature setting", SCRIPT_PLAIN_TRAITS(KEY) SCRIPT_OTHER_TRAITS(WORD)),
    [ARG_PROPERTY] = LIST("creature property", SCRIPT_PROPERTIES(KEY)),
    [ARG_POWER_KEY] = LIST("spell setting", "Cost", "PanelTabIndex"),
    [ARG_TRAP_KEY] = LIST("trap setting", "Hidden"),
    [ARG_ROOM_KEY] = LIST("room setting", "Properties"),
    [ARG_OBJECT_KEY] = LIST("object setting", "AnimationID"),
    [ARG_PROCESS] = LIST("computer process", SCRIPT_PROCESSES(QUOTED)),
    [ARG_ROUTINE] = LIST("computer check", SCRIPT_CHECKS(QUOTED)),
    [ARG_REACTION] = LIST("computer event", SCRIPT_REACTIONS(QUOTED)),
};

const WordList *script_word_list(ArgumentKind kind) {
    return &lists[kind];
}

int script_find_word(ArgumentKind kind, const char *word) {
    return text_find(word, lists[kind].words, lists[kind].count);
}

bool script_compare(int left, ScriptComparison comparison, int right) {
    switch (comparison) {
    case IS_EQUAL: return left == right;
    case IS_UNEQUAL: return left != right;
    case IS_LESS: return left < right;
    case IS_MORE: return left > right;
    case IS_AT_MOST: return left <= right;
    default: return left >= right;
    }
}
