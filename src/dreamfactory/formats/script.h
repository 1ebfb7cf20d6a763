/* A script: source text stored as tokens. Shipped scripts hold misspelt words and unclosed blocks in places that never
 * run, so reading one checks no structure and cannot fail. */
#pragma once
#include "base/arena.h"
#include "base/buffer.h"
#include "base/reader.h"
#include "dreamfactory/formats/keywords.h"

enum { DF_TOKEN_BYTES = 8 };

typedef struct {
    int kind;
    int32_t value;    /* an integer, or after a line end the indentation of the next line */
    const char *text; /* of a string or name, in the game's encoding; otherwise "" */
    int line;
} DfToken;

typedef struct {
    DfToken *tokens; /* two DF_TOKEN_ENDs follow the last, so that looking one ahead is always safe */
    int count;
    int *handlers; /* the position of each name that follows `code` */
    int handler_count;
} DfScript;

void df_script_read(Reader r, Arena *arena, DfScript *out);
/* The position of the name of the first handler so called, or -1. */
int df_script_find(const DfScript *script, const char *name);
/* Whether every token is sound, for judging a container that nothing refers to. */
bool df_script_is_plausible(const DfScript *script);
/* Appends the source text, in the game's encoding. */
void df_script_print(const DfScript *script, int version, Buffer *out);
