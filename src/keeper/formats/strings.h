/* TEXT.DAT: the game's words, by number. The bytes are those that index the fonts, which is code page 850 but for a few
 * Polish letters. A table borrows the file's bytes, which must be followed by a zero, as node_load leaves them. */
#pragma once
#include "base/arena.h"
#include "base/buffer.h"

enum {
    STRING_FIRST_LEVEL_NAME = 202,
    STRING_SECRET_LEVEL_NAME = 430,
    RETAIL_STRING_COUNT = 941,
};

typedef struct {
    const char **strings;
    size_t count;
    bool is_translated; /* not English; set by install_load_strings */
} StringTable;

void string_table_read(StringTable *table, Bytes file, Arena *arena);
/* Takes each string of another such file that is not empty. */
void string_table_overlay(StringTable *table, Bytes file, Arena *arena);
/* "" for an id that the table lacks. */
const char *string_table_get(const StringTable *table, int id);

/* Appends font bytes as UTF-8. */
void keeper_text_to_utf8(Buffer *out, const char *text);
/* Appends UTF-8 as font bytes, with '?' for what the fonts lack. */
void keeper_text_from_utf8(Buffer *out, const char *text);
