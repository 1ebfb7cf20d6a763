/* Turns each token of a command into the number that its ArgumentKind asks for. */
#include "base/text.h"
#include "keeper/formats/script/foreign.h"
#include "keeper/formats/script/parser.h"

#include <string.h>

enum { HIGHEST_LEVEL = 10, MAX_TEXT_BYTES = 1023, MAX_PARTIES = 4096, LARGEST_PLACE = 0xFFFF };

/* One argument being read. `value` points into the statement's arguments. */
typedef struct {
    ScriptParser *parser;
    Statement *statement;
    const char *start; /* in the line, before the token and its separators */
    ScriptToken token;
    int *value;
} Argument;

static const char *command_name(const Argument *a) {
    return script_syntax[a->statement->command].name;
}

static bool refuse_foreign(const Argument *a) {
    return PARSER_WARN(a->parser, "%s is left out: %s is KeeperFX's own", command_name(a), a->token.text);
}

static bool refuse(const Argument *a, const char *what) {
    return foreign_is_known(a->token.text)
               ? refuse_foreign(a)
               : PARSER_WARN(a->parser, "%s: unknown %s %s", command_name(a), what, a->token.text);
}

/* A stand-in keeps a level's enemies coming and its victory conditions working. */
static bool stand_in(const Argument *a, int value, const char *name) {
    *a->value = value;
    PARSER_WARN(a->parser, "%s is KeeperFX's own: %s stands in", a->token.text, name);
    return true;
}

static bool accept(const Argument *a, int value, const char *what) {
    *a->value = value;
    return value >= 0 || refuse(a, what);
}

static bool read_listed(const Argument *a, ArgumentKind kind) {
    const WordList *list = script_word_list(kind);
    bool may_be_number = kind == ARG_SLAB || kind == ARG_OBJECT;
    if (may_be_number && a->token.kind == TOKEN_NUMBER && (size_t)a->token.number < list->count)
        return accept(a, a->token.number, list->what);
    return accept(a, script_find_word(kind, a->token.text), list->what);
}

/* Some scripts put one in quotes. */
static bool is_number(const Argument *a) {
    int64_t number = 0;
    bool is_one = text_to_integer(a->token.text, -INT32_MAX, INT32_MAX, &number);
    *a->value = is_one ? (int)number : a->token.number;
    return is_one || a->token.kind == TOKEN_NUMBER;
}

static bool read_number(const Argument *a) {
    return is_number(a) ||
           PARSER_WARN(a->parser, "%s: a number is needed in place of %s", command_name(a), a->token.text);
}

/* A single equals sign is only a separator, so the token is then the operand, and is put back. */
static bool read_comparison(const Argument *a) {
    if (a->token.kind == TOKEN_COMPARISON || !memchr(a->start, '=', (size_t)(a->parser->at - a->start)))
        return read_listed(a, ARG_COMPARISON);
    PARSER_WARN(a->parser, "= is read as ==");
    a->parser->at = a->start;
    return accept(a, IS_EQUAL, "comparison");
}

static bool read_level(const Argument *a) {
    return read_number(a) && ((*a->value >= 1 && *a->value <= HIGHEST_LEVEL) ||
                              PARSER_WARN(a->parser, "level %d is not within 1 to %d", *a->value, HIGHEST_LEVEL));
}

static bool read_boolean(const Argument *a) {
    static const char *const no_and_yes[] = {"OFF",    "ON",       "NO",      "YES",  "FALSE", "TRUE", "DISABLE",
                                             "ENABLE", "DISABLED", "ENABLED", "PAID", "FREE",  NULL,   "ALL"};
    if (a->token.kind == TOKEN_NUMBER)
        return read_number(a);
    int found = text_find(a->token.text, no_and_yes, COUNT_OF(no_and_yes));
    return accept(a, found < 0 ? found : found % 2, "switch");
}

/* KeeperFX's further players are used as wild sides. The heroes stand in where something is given to one or asked about
 * it, but do not take on its alliances or settings. */
static bool read_player(const Argument *a, bool may_be_all) {
    ScriptCommand command = a->statement->command;
    if (foreign_is_player(a->token.text) && command != COMMAND_IF_ALLIED &&
        (!may_be_all || command_is_condition(command)))
        return stand_in(a, OWNER_HEROES, owner_names[OWNER_HEROES]);
    return accept(a, script_find_player(a->token.text), "player") &&
           (may_be_all || *a->value != ALL_PLAYERS ||
            PARSER_WARN(a->parser, "%s needs a single player", command_name(a)));
}

static bool read_creature(const Argument *a) {
    CreatureKind kind = foreign_creature(a->token.text);
    return kind ? stand_in(a, (int)kind, creature_names[kind]) : read_listed(a, ARG_KIND);
}

/* A limit on one of KeeperFX's kinds is not laid on its stand-in. */
static bool read_any_creature(const Argument *a) {
    if (text_same(a->token.text, "ANY_CREATURE"))
        return true;
    return a->statement->command == COMMAND_SET_CREATURE_MAX_LEVEL ? read_listed(a, ARG_KIND) : read_creature(a);
}

static bool check_point(const Argument *a, int number) {
    const ScriptSetting *setting = a->parser->setting;
    return (number >= 0 && number <= LARGEST_PLACE && (!setting->has_map || script_find_point(setting, number) >= 0)) ||
           PARSER_WARN(a->parser, "the map has no action point %d", number);
}

static bool check_gate(const Argument *a, int number) {
    const ScriptSetting *setting = a->parser->setting;
    bool found = !setting->has_map;
    for (size_t i = 0; i < setting->gates.count; i++)
        found |= setting->gates.items[i] == number;
    return (found && number <= LARGEST_PLACE) || PARSER_WARN(a->parser, "the map has no hero gate %d", number);
}

static bool read_gate(const Argument *a) {
    if (!read_number(a))
        return false;
    *a->value = abs(*a->value);
    return check_gate(a, *a->value);
}

static bool read_numbered_place(const Argument *a) {
    int number = a->token.number;
    if (number > 0 ? !check_point(a, number) : !check_gate(a, -number))
        return false;
    *a->value = argument_pair(number > 0 ? PLACE_POINT : PLACE_GATE, abs(number));
    return true;
}

static bool read_place(const Argument *a, bool may_be_nowhere) {
    int player = script_find_player(a->token.text);
    if (player == ALL_PLAYERS || (a->token.kind == TOKEN_NUMBER && a->token.number == 0))
        return may_be_nowhere || refuse(a, "location");
    if (a->token.kind == TOKEN_NUMBER)
        return read_numbered_place(a) || may_be_nowhere;
    if (foreign_is_player(a->token.text))
        return stand_in(a, argument_pair(PLACE_HEART, OWNER_HEROES), owner_names[OWNER_HEROES]);
    if (player != NO_PLAYER)
        return accept(a, argument_pair(PLACE_HEART, player), "location");
    if (!read_listed(a, ARG_EVENT_PLACE)) {
        *a->value = PLACE_NOWHERE;
        return may_be_nowhere;
    }
    player = script_find_player(a->token.suffix);
    *a->value = argument_pair(PLACE_EVENT + *a->value, player >= 0 && player < OWNER_COUNT ? player : OWNER_RED);
    return true;
}

static bool read_target(const Argument *a) {
    int heading = a->value[-1];
    if (heading == TOWARDS_ACTION_POINT)
        return read_number(a) && check_point(a, *a->value);
    if (heading != TOWARDS_DUNGEON && heading != TOWARDS_DUNGEON_HEART)
        return true;
    int player = a->token.kind == TOKEN_NUMBER ? a->token.number : script_find_player(a->token.text);
    return accept(a, player <= OWNER_HEROES ? player : -1, "dungeon");
}

static bool read_study(const Argument *a) {
    static const ArgumentKind lists[] = {
        [SUBJECT_MAGIC] = ARG_POWER, [SUBJECT_ROOM] = ARG_ROOM, [SUBJECT_CREATURE] = ARG_KIND};
    return read_listed(a, lists[a->value[-1]]);
}

static bool read_party(const Argument *a, bool is_new) {
    ScriptProgram *program = a->parser->program;
    int party = text_find(a->token.text, program->parties.items, program->parties.count);
    if (party >= 0 || !is_new)
        return accept(a, party, "party");
    if (program->parties.count == MAX_PARTIES)
        return PARSER_WARN(a->parser, "the limit is %d parties", MAX_PARTIES);
    ARRAY_PUSH(&program->parties, arena_text(&program->arena, a->token.text));
    return true;
}

static bool read_text(const Argument *a) {
    if (a->token.kind != TOKEN_STRING)
        return PARSER_WARN(a->parser, "text in double quotes is needed in place of %s", a->token.text);
    Arena *arena = &a->parser->program->arena;
    char cut[MAX_TEXT_BYTES + 1];
    text_copy(cut, sizeof cut, arena_copy(arena, a->token.string.data, a->token.string.size));
    a->statement->text = arena_text(arena, cut);
    return true;
}

static bool read_variable(const Argument *a) {
    CreatureKind kind = foreign_creature(a->token.text);
    return kind ? stand_in(a, argument_pair(VARIABLE_CREATURE, (int)kind), creature_names[kind])
                : accept(a, script_find_variable(&a->token), "variable");
}

static bool read_store(const Argument *a) {
    int variable = script_find_variable(&a->token);
    int sort = variable < 0 ? VARIABLE_COUNTER : argument_sort(variable);
    bool is_store = sort == VARIABLE_FLAG || sort == VARIABLE_CAMPAIGN_FLAG || sort >= VARIABLE_LISTED_COUNT;
    return accept(a, is_store ? variable : -1, "flag");
}

static bool read_offer(const Argument *a) {
    int variable = script_find_variable(&a->token);
    int sort = variable < 0 ? VARIABLE_COUNTER : argument_sort(variable);
    bool is_offer = sort == VARIABLE_CREATURE || sort == VARIABLE_ROOM || sort == VARIABLE_POWER ||
                    sort == VARIABLE_TRAP || sort == VARIABLE_DOOR;
    return accept(a, is_offer ? variable : -1, "room, spell, trap, door or creature");
}

static bool read_operand(Argument *a) {
    int player = script_find_player(a->token.text);
    if (foreign_is_player(a->token.text) && read_player(a, false))
        player = *a->value;
    a->value[1] = player == ALL_PLAYERS ? NO_PLAYER : player;
    if (a->value[1] == NO_PLAYER)
        return read_number(a);
    a->token = script_scan(&a->parser->at);
    return read_variable(a);
}

static bool read_criterion(const Argument *a) {
    if (!read_listed(a, ARG_CRITERION_WORD))
        return false;
    int64_t point = 0;
    if (*a->value != PICK_AT_ACTION_POINT)
        return true;
    if (!text_to_integer(a->token.suffix, 0, LARGEST_PLACE, &point))
        return PARSER_WARN(a->parser, "AT_ACTION_POINT needs a number in square brackets");
    *a->value = argument_pair(PICK_AT_ACTION_POINT, (int)point);
    return check_point(a, (int)point);
}

/* A roaming player has creatures and no mind. */
static bool read_model(const Argument *a) {
    *a->value = MODEL_NONE;
    return text_same(a->token.text, "OFF") || text_same(a->token.text, "ROAMING") || read_number(a);
}

/* A word that means nothing to us reads as 0. */
static bool read_setting(const Argument *a) {
    int room = script_find_word(ARG_ROOM, a->token.text);
    *a->value = room >= 0 ? room : a->token.number;
    if (text_same(a->token.text, "CANNOT_BE_SOLD"))
        *a->value = SETTING_UNSELLABLE;
    return true;
}

static bool read_effect(const Argument *a) {
    return accept(a, (int)foreign_effect(&a->token), "effect");
}

static bool read_resource(const Argument *a) {
    return is_number(a) || refuse_foreign(a);
}

static bool read_argument(Argument *a, ArgumentKind kind) {
    switch (kind) {
    case ARG_NUMBER: return read_number(a);
    case ARG_COMPARISON: return read_comparison(a);
    case ARG_LEVEL: return read_level(a);
    case ARG_BOOLEAN: return read_boolean(a);
    case ARG_PLAYER:
    case ARG_PLAYERS: return read_player(a, kind == ARG_PLAYERS);
    case ARG_CREATURE: return read_creature(a);
    case ARG_ANY_CREATURE: return read_any_creature(a);
    case ARG_POINT: return read_number(a) && check_point(a, *a->value);
    case ARG_GATE: return read_gate(a);
    case ARG_PLACE:
    case ARG_ANY_PLACE: return read_place(a, kind == ARG_ANY_PLACE);
    case ARG_TARGET: return read_target(a);
    case ARG_STUDY: return read_study(a);
    case ARG_PARTY:
    case ARG_NEW_PARTY: return read_party(a, kind == ARG_NEW_PARTY);
    case ARG_TEXT: return read_text(a);
    case ARG_VARIABLE: return read_variable(a);
    case ARG_STORE: return read_store(a);
    case ARG_OFFER: return read_offer(a);
    case ARG_OPERAND: return read_operand(a);
    case ARG_CRITERION: return read_criterion(a);
    case ARG_MODEL: return read_model(a);
    case ARG_SETTING: return read_setting(a);
    case ARG_TRAIT_VALUE: return a->value[-1] == TRAIT_CORPSEVANISHEFFECT ? read_effect(a) : read_setting(a);
    case ARG_EFFECT: return read_effect(a);
    case ARG_RESOURCE: return read_resource(a);
    case ARG_ROUTINE: return foreign_is_known(a->token.text) ? refuse_foreign(a) : read_listed(a, kind);
    case ARG_ANYTHING: return true;
    default: return read_listed(a, kind);
    }
}

/* RANDOM gives only numbers, so it may be a party's name. */
static bool take_token(Argument *a, ArgumentKind kind) {
    if (a->parser->program->version > 0 || (kind != ARG_PARTY && kind != ARG_NEW_PARTY))
        return script_next_value(a->parser, &a->token);
    a->token = script_scan(&a->parser->at);
    return true;
}

/* Optional arguments are KeeperFX's, so in version 0 a bad one is only surplus. */
bool script_read_arguments(ScriptParser *parser, Statement *statement) {
    const CommandSyntax *syntax = &script_syntax[statement->command];
    for (; statement->count < SCRIPT_MAX_ARGUMENTS && syntax->arguments[statement->count]; statement->count++) {
        ArgumentKind kind = syntax->arguments[statement->count];
        bool is_optional = statement->count >= syntax->needed;
        Argument argument = {parser, statement, parser->at, .value = &statement->arguments[statement->count]};
        if (!take_token(&argument, kind))
            return false;
        if (argument.token.kind == TOKEN_END)
            return is_optional || PARSER_WARN(parser, "%s needs %d arguments and has %d", syntax->name, syntax->needed,
                                              statement->count);
        if (!read_argument(&argument, kind)) {
            *argument.value = 0;
            return is_optional && parser->program->version == 0;
        }
    }
    ScriptToken surplus = script_scan(&parser->at);
    if (surplus.kind != TOKEN_END)
        PARSER_WARN(parser, "%s: %s and what follows is ignored", syntax->name, surplus.text);
    return true;
}
