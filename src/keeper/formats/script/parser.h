/* What the parts of the script parser share. */
#pragma once
#include "base/random.h"
#include "keeper/formats/script/program.h"
#include "keeper/formats/script/scanner.h"

typedef struct {
    ScriptProgram *program;
    const ScriptSetting *setting;
    Random random;
    int line;
    const char *at; /* the rest of the line */
    int open_condition;
    bool next_is_reusable;
} ScriptParser;

/* Always false. */
bool script_warn(ScriptProgram *program, int line, const char *format, ...) PRINTF_LIKE(3, 4);
#define PARSER_WARN(parser, ...) script_warn((parser)->program, (parser)->line, __VA_ARGS__)

/* The next token, with RANDOM, DRAWFROM and IMPORT replaced by what they give. False after a warning. */
bool script_next_value(ScriptParser *parser, ScriptToken *out);
/* Reads the rest of the line into the statement. False after a warning that drops it. */
bool script_read_arguments(ScriptParser *parser, Statement *statement);

/* An Owner or ALL_PLAYERS; NO_PLAYER if the word is neither. */
int script_find_player(const char *word);
/* -1 if the token is no variable. */
int script_find_variable(const ScriptToken *token);
