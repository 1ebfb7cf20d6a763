/* Cuts one line of a level script into tokens. Like the original's scanner it hunts for the next word and parses no
 * punctuation: brackets, commas and all bytes above 127 only separate. The word REM ends the line. */
#pragma once
#include "base/common.h"

enum { TOKEN_TEXT_SIZE = 64 };

typedef enum { TOKEN_END, TOKEN_WORD, TOKEN_NUMBER, TOKEN_STRING, TOKEN_COMPARISON, TOKEN_RANGE } ScriptTokenKind;

typedef struct {
    ScriptTokenKind kind;
    char text[TOKEN_TEXT_SIZE];   /* in upper case, cut to fit */
    char suffix[TOKEN_TEXT_SIZE]; /* what a word has in square brackets */
    int number;                   /* held within 32 bits */
    Bytes string;                 /* as written, inside the line */
    bool after_bracket;           /* a closing bracket stands before it */
} ScriptToken;

/* Moves *at past the token. */
ScriptToken script_scan(const char **at);
