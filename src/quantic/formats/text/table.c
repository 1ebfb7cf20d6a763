#include "quantic/formats/text/table.h"

#include "base/text.h"
#include "base/unicode.h"

#include <inttypes.h>
#include <string.h>

enum { COLUMN_LANGUAGE, COLUMN_KEY, COLUMN_TEXT, COLUMN_COUNT, MOST_FIELDS = 32, HASHED_KEY_DIGITS = 8 };

static const char escaped_characters[] = "\t\n\r\\\"";
static const char escape_letters[] = "tnr\\\"";

typedef struct {
    int field[COLUMN_COUNT];
    bool hashed_keys;
} Columns;

/* Only a leading quote is escaped: that one would look like a spreadsheet's quoting. */
static void put_field(Buffer *out, const char *text) {
    for (const char *at = text; *at; at++) {
        const char *special = *at == '"' && at > text ? NULL : strchr(escaped_characters, *at);
        if (special)
            buffer_format(out, "\\%c", escape_letters[special - escaped_characters]);
        else
            buffer_u8(out, *at);
    }
}

static void put_row(Buffer *out, const char *language, const QdLine *line) {
    put_field(out, language);
    buffer_u8(out, '\t');
    put_field(out, line->key);
    buffer_format(out, "\t%" PRIu32 "\t", line->flags);
    if (qd_ref_is_none(line->voice))
        buffer_text(out, "-\t");
    else
        buffer_format(out, "%" PRIu32 ":%" PRIu32 "\t", line->voice.type, line->voice.id);
    put_field(out, line->text);
    buffer_u8(out, '\n');
}

void qd_table_write(const QdTexts *texts, Buffer *out) {
    buffer_format(out, "language\t%s\tflags\tvoice\ttext\n", texts->hashed_keys ? "key_hex" : "key");
    for (size_t i = 0; i < texts->count; i++)
        for (size_t j = 0; j < texts->languages[i].count; j++)
            put_row(out, texts->languages[i].code, &texts->languages[i].lines[j]);
}

/* The length of a field that a spreadsheet has put in quotes, doubling those within; 0 for any other. Such a field may
 * hold tabs and line breaks. */
static size_t quoted_length(const char *field) {
    for (const char *at = field + 1; *field == '"' && *at; at++)
        if (*at == '"' && *++at != '"')
            return *at == '\0' || *at == '\t' || *at == '\n' ? (size_t)(at - field) : 0;
    return 0;
}

static char *end_of_field(char *field) {
    char *unquoted = field + quoted_length(field);
    return unquoted + strcspn(unquoted, "\t\n");
}

/* Cuts the next row off *rest, and counts its lines. */
static char *next_row(char **rest, int *lines) {
    char *row = *rest;
    char *end = end_of_field(row);
    while (*end == '\t')
        end = end_of_field(end + 1);
    *rest = *end ? end + 1 : end;
    for (const char *at = row; at < *rest; at++)
        *lines += *at == '\n';
    *end = '\0';
    return row;
}

static char *unescape(char *field) {
    bool quoted = quoted_length(field) > 0;
    if (quoted)
        field[strlen(field) - 1] = '\0';
    char *out = field;
    for (const char *at = field + quoted; *at; at++) {
        const char *letter = *at == '\\' && at[1] ? strchr(escape_letters, at[1]) : NULL;
        at += letter != NULL;
        *out++ = (char)(letter ? escaped_characters[letter - escape_letters] : *at);
        at += quoted && *at == '"';
    }
    *out = '\0';
    return field;
}

static int split_fields(char *line, char **fields) {
    int count = 0;
    for (char *next = line; next && count < MOST_FIELDS; count++) {
        char *field = next;
        char *end = end_of_field(field);
        next = *end ? end + 1 : NULL;
        *end = '\0';
        fields[count] = unescape(field);
    }
    return count;
}

static bool read_columns(char *line, Columns *columns) {
    static const char *const names[] = {"language", "key", "text", "key_hex"};
    *columns = (Columns){{-1, -1, -1}, false};
    char *fields[MOST_FIELDS];
    for (int i = split_fields(line, fields); i-- > 0;) {
        int column = text_find(text_trim(fields[i]), names, COUNT_OF(names));
        columns->hashed_keys |= column == COLUMN_COUNT;
        if (column >= 0)
            columns->field[column == COLUMN_COUNT ? COLUMN_KEY : column] = i;
    }
    return columns->field[COLUMN_LANGUAGE] >= 0 && columns->field[COLUMN_KEY] >= 0 && columns->field[COLUMN_TEXT] >= 0;
}

/* A spreadsheet drops leading zeros, and a translator may know a line by the name that was hashed. */
static const char *stored_key(Arena *arena, const char *key, bool hashed) {
    size_t digits = strspn(key, "0123456789abcdefABCDEF");
    if (!hashed)
        return key;
    if (key[digits] || digits > HASHED_KEY_DIGITS)
        return arena_text(arena, qd_hashed_key(key).text);
    return arena_format(arena, "%08lx", strtoul(key, NULL, 16));
}

static void note_language(QdOverrides *overrides, const char *code) {
    if (text_find(code, overrides->languages.items, overrides->languages.count) < 0)
        ARRAY_PUSH(&overrides->languages, code);
}

static bool add_row(QdOverrides *overrides, QdOverride row, char *line, const Columns *columns, Fault *fault) {
    char *fields[MOST_FIELDS];
    int count = split_fields(line, fields);
    if (columns->field[COLUMN_LANGUAGE] >= count || columns->field[COLUMN_KEY] >= count)
        return fault_line(fault, row.file, row.line, "a row needs a language, a key and a text, with tabs between");
    char *language = text_trim(fields[columns->field[COLUMN_LANGUAGE]]);
    const char *key = text_trim(fields[columns->field[COLUMN_KEY]]);
    if (!*key)
        return fault_line(fault, row.file, row.line, "the row has no key");
    if (columns->field[COLUMN_TEXT] > count)
        return fault_line(fault, row.file, row.line, "the row has %d columns, too few to reach its text", count);
    text_upper(language);
    row.language = language;
    row.key = stored_key(&overrides->arena, key, columns->hashed_keys);
    row.text = columns->field[COLUMN_TEXT] < count ? fields[columns->field[COLUMN_TEXT]] : "";
    note_language(overrides, language);
    ARRAY_PUSH(&overrides->rows, row);
    return true;
}

/* A path that ends in TYPE/ID.txt, as `extract` writes it, names one container. */
static void scope_by_path(QdOverride *row, Arena *arena) {
    char *path = arena_text(arena, row->file);
    char *name = path + (path_name(path) - path);
    if (name == path)
        return;
    name[-1] = '\0';
    name[strcspn(name, ".")] = '\0';
    uint32_t type = 0;
    int64_t id = 0;
    row->has_container = qd_type_from_name(path_name(path), &type) && type == QD_TYPE_LOCALIZATION &&
                         text_to_integer(name, 0, UINT32_MAX, &id);
    row->container = (uint32_t)id;
}

static bool is_blank(const char *line) {
    line += strspn(line, " \t");
    return *line == '\0' || *line == '#';
}

bool qd_overrides_parse(QdOverrides *overrides, Bytes file, const char *path, bool required, Fault *fault) {
    Buffer text = {0};
    unicode_from_text_file(&text, file, CODE_PAGE_1252);
    char *rest = arena_text(&overrides->arena, buffer_string(&text));
    buffer_free(&text);

    QdOverride row = {.file = arena_text(&overrides->arena, path)};
    scope_by_path(&row, &overrides->arena);
    Columns columns = {0};
    bool has_columns = false;
    int next_line = 1;
    while (!fault->failed && *rest) {
        row.line = next_line;
        char *line = next_row(&rest, &next_line);
        if (is_blank(line))
            continue;
        if (has_columns)
            add_row(overrides, row, line, &columns, fault);
        else if (!(has_columns = read_columns(line, &columns)))
            break;
    }
    if (!has_columns && required)
        fault_line(fault, path, MAX(row.line, 1),
                   "the first row must name the columns language, key and text, with tabs between");
    return !fault->failed;
}
