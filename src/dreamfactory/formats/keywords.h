/* The numbers of a script's tokens. Keywords come in groups of 4000, each counting from 1. */
#pragma once
#include "base/common.h"

typedef enum {
    DF_GROUP_PLAIN,
    DF_GROUP_SYNTAX,
    DF_GROUP_OPERATORS,
    DF_GROUP_COMMANDS,
    DF_GROUP_PROPERTIES, /* set by a statement, and read by an expression */
    DF_GROUP_FUNCTIONS,
    DF_GROUP_EFFECTS,
    DF_GROUP_COUNT
} DfKeywordGroup;

enum { DF_GROUP_SPAN = 4000 };

enum {
    DF_TOKEN_END = 0,
    DF_TOKEN_BROKEN = 1, /* ours: a string or name that points outside its script */
    DF_TOKEN_STRING = 3,
    DF_TOKEN_INTEGER,
    DF_TOKEN_NAME,
    DF_TOKEN_LINE_END,

    DF_TOKEN_CODE = 4001,
    DF_TOKEN_GLOBAL,
    DF_TOKEN_LOCAL,
    DF_TOKEN_ENDCODE,
    DF_TOKEN_EXITCODE,
    DF_TOKEN_IF,
    DF_TOKEN_ENDIF,
    DF_TOKEN_ELSE,
    DF_TOKEN_SWITCH,
    DF_TOKEN_ENDSWITCH,
    DF_TOKEN_CASE,
    DF_TOKEN_FOR,
    DF_TOKEN_TO,
    DF_TOKEN_STEP,
    DF_TOKEN_ENDFOR,
    DF_TOKEN_WHILE,
    DF_TOKEN_ENDWHILE,
    DF_TOKEN_OPEN,
    DF_TOKEN_CLOSE,
    DF_TOKEN_COMMA,
    DF_TOKEN_TRUE,
    DF_TOKEN_FALSE,
    DF_TOKEN_NOT,
    DF_TOKEN_RETURN,
    DF_TOKEN_PASSCODE,
    DF_TOKEN_ME,
    DF_TOKEN_TARGET,
    DF_TOKEN_DUMPLOCAL,
    DF_TOKEN_DUMPGLOBAL,

    DF_TOKEN_PLUS = 8001,
    DF_TOKEN_MINUS,
    DF_TOKEN_TIMES,
    DF_TOKEN_DIVIDE,
    DF_TOKEN_AND,
    DF_TOKEN_OR,
    DF_TOKEN_JOIN,
    DF_TOKEN_EQUAL,
    DF_TOKEN_UNEQUAL,
    DF_TOKEN_GREATER,
    DF_TOKEN_LESS,
    DF_TOKEN_AT_LEAST,
    DF_TOKEN_AT_MOST,
};

static inline int df_keyword_group(int number) {
    return number / DF_GROUP_SPAN;
}

/* NULL for a number that is no keyword. */
const char *df_keyword_name(int number, int version);
/* In version 4; 0 for a word that is no keyword. */
int df_keyword_number(const char *name);
