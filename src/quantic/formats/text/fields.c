#include "quantic/formats/text/fields.h"

#include <string.h>

static const char escaped_characters[] = "\t\n\r\\\"";
static const char escape_letters[] = "tnr\\\"";

/* Only a leading quote is escaped: that one would look like a spreadsheet's quoting. */
void qd_put_field(Buffer *out, const char *text) {
    for (const char *at = text; *at; at++) {
        const char *special = *at == '"' && at > text ? NULL : strchr(escaped_characters, *at);
        if (special)
            buffer_format(out, "\\%c", escape_letters[special - escaped_characters]);
        else
            buffer_u8(out, *at);
    }
}

/* With its quotes; 0 for a field that is not in quotes as a whole. */
static size_t quoted_length(const char *field, char separator) {
    for (const char *at = field + 1; *field == '"' && *at; at++)
        if (*at == '"' && *++at != '"')
            return *at == '\0' || *at == separator || *at == '\n' ? (size_t)(at - field) : 0;
    return 0;
}

static char *unescape(char *field, bool is_quoted) {
    if (is_quoted)
        field[strlen(field) - 1] = '\0';
    char *out = field;
    for (const char *at = field + is_quoted; *at; at++) {
        const char *letter = *at == '\\' && at[1] ? strchr(escape_letters, at[1]) : NULL;
        at += letter != NULL;
        *out++ = (char)(letter ? escaped_characters[letter - escape_letters] : *at);
        at += is_quoted && *at == '"' && at[1] == '"';
    }
    *out = '\0';
    return field;
}

/* Returns whether the row goes on. */
static bool take_field(QdRows *rows) {
    char *field = rows->rest;
    size_t quoted = quoted_length(field, rows->separator);
    char *end = field + quoted + strcspn(field + quoted, (char[]){rows->separator, '\n', '\0'});
    bool goes_on = *end == rows->separator;
    rows->rest = *end ? end + 1 : end;
    for (const char *at = field; at < rows->rest; at++)
        rows->lines_read += *at == '\n';
    *end = '\0';
    if (rows->count < QD_MOST_FIELDS)
        rows->fields[rows->count++] = unescape(field, quoted > 0);
    return goes_on;
}

static bool says_nothing(const QdRows *rows) {
    for (int i = 0; i < rows->count; i++) {
        char first = rows->fields[i][strspn(rows->fields[i], " \t")];
        if (first)
            return first == '#';
    }
    return true;
}

bool qd_rows_next(QdRows *rows) {
    do {
        if (!*rows->rest)
            return false;
        rows->line = rows->lines_read + 1;
        rows->count = 0;
        while (take_field(rows))
            continue;
    } while (says_nothing(rows));
    return true;
}
