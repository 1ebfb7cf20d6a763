/* Text as a table that people edit, with a first row that names the columns language, key (or key_hex),
 * flags, voice and text. An edited table in an override folder replaces lines, or adds a language. */
#pragma once
#include "quantic/formats/archive/set.h"
#include "quantic/formats/text/texts.h"

typedef struct {
    const char *language, *key, *text;
    const char *file;
    int line;
    bool has_container; /* its file is named as `extract` names one container's table, and it concerns no other */
    uint32_t container;
    bool used;
} QdOverride;

/* Starts zeroed. */
typedef struct {
    Arena arena;
    ARRAY(QdOverride) rows;     /* a later row wins */
    ARRAY(QdOverride *) by_key; /* rebuilt when rows have been added */
    ARRAY(const char *) languages;
} QdOverrides;

void qd_table_write(const QdTexts *texts, Buffer *out);

/* Adds one table. A file that names no such columns is a fault only if `required`, or if `extract` named it. */
bool qd_overrides_parse(QdOverrides *overrides, Bytes file, const char *path, bool required, Fault *fault);
/* Adds a table, or each .tsv, .csv and .txt table below a folder, in order of name. */
bool qd_overrides_load(QdOverrides *overrides, Node *node, Fault *fault);
void qd_overrides_free(QdOverrides *overrides);

/* The text that replaces the line with this stored key in a container, or NULL. */
const char *qd_overrides_find(QdOverrides *overrides, uint32_t container, const char *language, const char *key);
/* A copy with the overrides in it; a new language starts from the English lines. False when nothing differs. */
bool qd_overrides_apply(QdOverrides *overrides, uint32_t container, const QdTexts *texts, Arena *arena, QdTexts *out);
/* Marks the rows that name a line of any of the game's sets as used. It reads all their text. */
void qd_overrides_try(QdOverrides *overrides, QdSet *set);
/* `whole` is what they were tried on: "set" or "game". */
void qd_overrides_warn_of_unused(const QdOverrides *overrides, const char *whole);
