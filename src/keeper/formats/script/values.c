/* What can stand in an argument: the functions that are worked out once, at load, and players and variables. */
#include "base/text.h"
#include "keeper/formats/script/parser.h"

#include <stdio.h>
#include <string.h>

enum { MAX_DRAW_ITEMS = 32, BOX_COUNT = 256 };

static ScriptToken number_token(int64_t number) {
    ScriptToken token = {.kind = TOKEN_NUMBER, .number = (int)number};
    snprintf(token.text, sizeof token.text, "%d", token.number);
    return token;
}

static int64_t draw_below(ScriptParser *parser, int64_t bound) {
    uint64_t high = random_next(&parser->random);
    return (int64_t)((high << 32 | random_next(&parser->random)) % (uint64_t)bound);
}

static bool evaluate_random(ScriptParser *parser, ScriptToken *out) {
    ScriptToken low = script_scan(&parser->at);
    ScriptToken high = script_scan(&parser->at);
    if (parser->program->version != 0)
        return PARSER_WARN(parser, "RANDOM does not exist under LEVEL_VERSION(1): use DRAWFROM");
    if (low.kind != TOKEN_NUMBER || high.kind != TOKEN_NUMBER)
        return PARSER_WARN(parser, "RANDOM needs two numbers");
    int64_t least = MIN(low.number, high.number);
    *out = number_token(least + draw_below(parser, MAX(low.number, high.number) - least + 1));
    return true;
}

static bool evaluate_import(ScriptParser *parser, ScriptToken *out) {
    int player = script_find_player(script_scan(&parser->at).text);
    int flag = script_find_word(ARG_CAMPAIGN_FLAG, script_scan(&parser->at).text);
    if (player == NO_PLAYER || player == ALL_PLAYERS || flag < 0)
        return PARSER_WARN(parser, "IMPORT needs one player and a campaign flag");
    *out = number_token(parser->setting->campaign_flags[player][flag]);
    return true;
}

/* Takes the next token only if it is inside the function's brackets. */
static bool scan_inside(ScriptParser *parser, ScriptToken *out) {
    const char *at = parser->at;
    *out = script_scan(&at);
    if (out->kind == TOKEN_END || out->after_bracket)
        return false;
    parser->at = at;
    return true;
}

typedef struct {
    ScriptToken first;
    int64_t values;
} DrawItem;

static bool widen_to_range(ScriptParser *parser, DrawItem *item) {
    ScriptToken last;
    if (!item || item->first.kind != TOKEN_NUMBER || !scan_inside(parser, &last) || last.kind != TOKEN_NUMBER ||
        last.number < item->first.number)
        return PARSER_WARN(parser, "a range in DRAWFROM needs a lower and a higher number");
    item->values = (int64_t)last.number - item->first.number + 1;
    return true;
}

static bool evaluate_drawfrom(ScriptParser *parser, ScriptToken *out) {
    DrawItem items[MAX_DRAW_ITEMS];
    size_t count = 0;
    for (ScriptToken token; count < MAX_DRAW_ITEMS && scan_inside(parser, &token);) {
        if (token.kind != TOKEN_RANGE)
            items[count++] = (DrawItem){token, 1};
        else if (!widen_to_range(parser, count ? &items[count - 1] : NULL))
            return false;
    }
    int64_t total = 0;
    for (size_t i = 0; i < count; i++)
        total += items[i].values;
    if (total == 0)
        return PARSER_WARN(parser, "DRAWFROM has nothing to draw from");
    int64_t drawn = draw_below(parser, total);
    size_t chosen = 0;
    for (; chosen + 1 < count && drawn >= items[chosen].values; chosen++)
        drawn -= items[chosen].values;
    *out = drawn ? number_token(items[chosen].first.number + drawn) : items[chosen].first;
    return true;
}

bool script_next_value(ScriptParser *parser, ScriptToken *out) {
    *out = script_scan(&parser->at);
    if (out->kind != TOKEN_WORD)
        return true;
    if (text_same(out->text, "RANDOM"))
        return evaluate_random(parser, out);
    bool draws = text_same(out->text, "DRAWFROM");
    if (!draws && !text_same(out->text, "IMPORT"))
        return true;
    if (parser->program->version == 0)
        return PARSER_WARN(parser, "%s needs LEVEL_VERSION(1)", out->text);
    return draws ? evaluate_drawfrom(parser, out) : evaluate_import(parser, out);
}

int script_find_player(const char *word) {
    static const char *const other_names[] = {"RED", "BLUE", "GREEN", "YELLOW", "WHITE", "NEUTRAL", "ALL_PLAYERS"};
    int player = text_find(word, owner_names, OWNER_COUNT);
    return player >= 0 ? player : text_find(word, other_names, COUNT_OF(other_names));
}

const WordList *script_variable_words(ScriptVariable sort) {
    static const ArgumentKind lists[VARIABLE_LISTED_COUNT] = {
        ARG_COUNTER, ARG_KIND, ARG_ROOM, ARG_TIMER, ARG_FLAG, ARG_DOOR, ARG_TRAP, ARG_CAMPAIGN_FLAG, ARG_POWER,
    };
    return script_word_list(lists[sort]);
}

static int find_bracketed_variable(const ScriptToken *token) {
    int kind = script_find_word(ARG_KIND, token->suffix);
    if (kind >= 0 && text_same(token->text, "SACRIFICED"))
        return argument_pair(VARIABLE_SACRIFICED, kind);
    return kind >= 0 && text_same(token->text, "REWARDED") ? argument_pair(VARIABLE_REWARDED, kind) : -1;
}

static int find_box_variable(const char *word) {
    if (!text_matches_glob(word, "BOX?*_ACTIVATED"))
        return -1;
    char *end = NULL;
    long box = strtol(word + strlen("BOX"), &end, 10);
    return text_same(end, "_ACTIVATED") && box < BOX_COUNT ? argument_pair(VARIABLE_BOX, (int)box) : -1;
}

int script_find_variable(const ScriptToken *token) {
    if (token->suffix[0])
        return find_bracketed_variable(token);
    for (int sort = 0; sort < VARIABLE_LISTED_COUNT; sort++) {
        const WordList *list = script_variable_words((ScriptVariable)sort);
        int which = text_find(token->text, list->words, list->count);
        if (which >= 0)
            return argument_pair(sort, which);
    }
    return token->kind == TOKEN_WORD ? find_box_variable(token->text) : -1;
}
