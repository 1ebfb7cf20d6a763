/* The game's text in the player's language, with the player's overrides laid over it. No rule depends on it. */
#pragma once
#include "quantic/formats/registry.h"
#include "quantic/formats/text/languages.h"
#include "quantic/formats/text/table.h"

typedef struct {
    QdRegistry *registry;
    QdOverrides overrides;
    char language[32]; /* a code, or a name from qd_language_names */
} QdLines;

/* Falls back to English for text or voice, and for a line that is nowhere to its key. The text is valid until the
 * registry unloads. */
QdLine qd_lines_find(QdLines *lines, QdRef container, const char *key);
/* The same for one of the lines of qd_lines_language. */
QdLine qd_lines_translate(QdLines *lines, const QdObject *container, const QdLine *line);
/* NULL when the container has no text at all. */
const QdLanguage *qd_lines_language(const QdLines *lines, const QdObject *container);
