#include "quantic/formats/text/table.h"

#include "base/log.h"
#include "base/text.h"
#include "base/unicode.h"
#include "quantic/formats/text/fields.h"
#include "quantic/formats/text/languages.h"

#include <inttypes.h>
#include <string.h>

enum { COLUMN_LANGUAGE, COLUMN_KEY, COLUMN_TEXT, COLUMN_COUNT, HASHED_KEY_DIGITS = 8 };
/* A title or a note may stand above the names of the columns. */
enum { MOST_ROWS_ABOVE = 10 };

typedef struct {
    int field[COLUMN_COUNT];
    int count;
    bool hashed_keys;
} Columns;

static void put_row(Buffer *out, const char *language, const QdLine *line) {
    qd_put_field(out, language);
    buffer_u8(out, '\t');
    qd_put_field(out, line->key);
    buffer_format(out, "\t%" PRIu32 "\t", line->flags);
    if (qd_ref_is_none(line->voice))
        buffer_text(out, "-\t");
    else
        buffer_format(out, "%" PRIu32 ":%" PRIu32 "\t", line->voice.type, line->voice.id);
    qd_put_field(out, line->text);
    buffer_u8(out, '\n');
}

void qd_table_write(const QdTexts *texts, Buffer *out) {
    buffer_format(out, "language\t%s\tflags\tvoice\ttext\n", texts->hashed_keys ? "key_hex" : "key");
    for (size_t i = 0; i < texts->count; i++)
        for (size_t j = 0; j < texts->languages[i].count; j++)
            put_row(out, texts->languages[i].code, &texts->languages[i].lines[j]);
}

static bool read_columns(const QdRows *rows, Columns *columns) {
    static const char *const names[] = {"language", "key", "text", "key_hex", "key hex"};
    *columns = (Columns){{-1, -1, -1}, rows->count, false};
    for (int i = rows->count; i-- > 0;) {
        int column = text_find(text_trim(rows->fields[i]), names, COUNT_OF(names));
        columns->hashed_keys |= column >= COLUMN_COUNT;
        if (column >= 0)
            columns->field[column >= COLUMN_COUNT ? COLUMN_KEY : column] = i;
    }
    return columns->field[COLUMN_LANGUAGE] >= 0 && columns->field[COLUMN_KEY] >= 0 && columns->field[COLUMN_TEXT] >= 0;
}

/* The row that names the columns also shows the separator. Returns the copy of the text that `rows` reads, or NULL. */
static char *find_columns(const char *text, QdRows *rows, Columns *columns) {
    for (const char *separator = "\t;,"; *separator; separator++) {
        char *copy = memory_text(text);
        *rows = (QdRows){.rest = copy, .separator = *separator};
        for (int above = 0; above <= MOST_ROWS_ABOVE && qd_rows_next(rows); above++)
            if (read_columns(rows, columns))
                return copy;
        free(copy);
    }
    return NULL;
}

/* A spreadsheet drops leading zeros, and a translator may know a line by the name that was hashed. */
static const char *stored_key(Arena *arena, const char *key, bool hashed) {
    size_t digits = strspn(key, "0123456789abcdefABCDEF");
    if (!hashed)
        return arena_text(arena, key);
    if (key[digits] || digits > HASHED_KEY_DIGITS)
        return arena_text(arena, qd_hashed_key(key).text);
    return arena_format(arena, "%08lx", strtoul(key, NULL, 16));
}

/* Returns the one spelling that all rows in that language share. */
static const char *note_language(QdOverrides *overrides, const QdOverride *row, char *name) {
    ARRAY_EACH (const char *, known, &overrides->languages)
        if (qd_languages_match(*known, name))
            return *known;
    text_upper(name);
    const char *code = arena_text(&overrides->arena, qd_language_code(name));
    if (!*code || code[strspn(code, "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_")])
        log_warning("%s: line %d: \"%s\" is taken as a new language; is it mistyped?", row->file, row->line, code);
    ARRAY_PUSH(&overrides->languages, code);
    return code;
}

/* A text may well hold a comma, but hardly a tab. */
static bool has_stray_separator(const QdRows *rows, const Columns *columns) {
    for (int i = columns->count; i < rows->count && rows->separator != '\t'; i++)
        if (*text_trim(rows->fields[i]))
            return true;
    return false;
}

static bool add_row(QdOverrides *overrides, QdOverride row, const QdRows *rows, const Columns *columns, Fault *fault) {
    row.line = rows->line;
    if (columns->field[COLUMN_LANGUAGE] >= rows->count || columns->field[COLUMN_KEY] >= rows->count)
        return fault_line(fault, row.file, row.line, "a row needs a language, a key and a text, in columns");
    const char *key = text_trim(rows->fields[columns->field[COLUMN_KEY]]);
    if (!*key)
        return fault_line(fault, row.file, row.line, "the row has no key");
    if (columns->field[COLUMN_TEXT] > rows->count)
        return fault_line(fault, row.file, row.line, "the row has %d columns, too few to reach its text", rows->count);
    if (has_stray_separator(rows, columns))
        return fault_line(fault, row.file, row.line, "the row has too many columns; put a text with \"%c\" in quotes",
                          rows->separator);
    bool has_text = columns->field[COLUMN_TEXT] < rows->count;
    row.language = note_language(overrides, &row, text_trim(rows->fields[columns->field[COLUMN_LANGUAGE]]));
    row.key = stored_key(&overrides->arena, key, columns->hashed_keys);
    row.text = has_text ? arena_text(&overrides->arena, rows->fields[columns->field[COLUMN_TEXT]]) : "";
    ARRAY_PUSH(&overrides->rows, row);
    return true;
}

/* As where tables have been joined end to end. */
static bool repeats_the_names(const QdRows *rows, const Columns *columns) {
    int at = columns->field[COLUMN_LANGUAGE];
    return at < rows->count && text_same(text_trim(rows->fields[at]), "language");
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

bool qd_overrides_parse(QdOverrides *overrides, Bytes file, const char *path, bool required, Fault *fault) {
    QdOverride row = {.file = arena_text(&overrides->arena, path)};
    scope_by_path(&row, &overrides->arena);
    Buffer text = {0};
    unicode_from_text_file(&text, file, CODE_PAGE_1252);
    QdRows rows;
    Columns columns = {0};
    char *copy = find_columns(buffer_string(&text), &rows, &columns);
    if (!copy && (required || row.has_container))
        fault_line(fault, path, 1, "the first row must name the columns language, key and text");
    while (copy && !fault->failed && qd_rows_next(&rows))
        if (!repeats_the_names(&rows, &columns))
            add_row(overrides, row, &rows, &columns, fault);
    free(copy);
    buffer_free(&text);
    return !fault->failed;
}
