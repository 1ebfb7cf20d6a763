#include "keeper/formats/creature_txt.h"

#include "base/text.h"
#include "base/unicode.h"

#include <string.h>

/* With the number of values that a row has. */
static const struct {
    const char *prefix;
    size_t width;
} tables[SHEET_TABLE_COUNT] = {
    [SHEET_CREATURE] = {"CREATURE_", 122},
    [SHEET_ROOM] = {"ROOM_", 2},
    [SHEET_MAGIC] = {"MAGIC_", 19},
    [SHEET_GAME] = {"GAME_", 1},
    [SHEET_SPELL] = {"SPELL_", 1},
    [SHEET_SHOT] = {"SHOT_", 3},
    [SHEET_TRAP] = {"TRAP_", 5},
    [SHEET_DOOR] = {"DOOR_", 4},
    [SHEET_HEALTH] = {"HEALTH_", 1},
    [SHEET_BLOCK_HEALTH] = {"BLOCK_HEALTH_", 1},
    [SHEET_INSTANCE] = {"INSTANCE_", 7},
    [SHEET_RESEARCH_MAGIC] = {"RESEARCH_MAGIC_", 1},
    [SHEET_RESEARCH_ROOM] = {"RESEARCH_ROOM_", 1},
};

enum { MOST_WARNINGS = 100 };

typedef struct {
    char *rest;
    const char *separator;
} Cells;

/* Tabs as the game has them, or what a spreadsheet puts in a CSV file. */
static Cells cells_of_line(char *line) {
    if (strchr(line, '\t'))
        return (Cells){line + strspn(line, "\t"), "\t"};
    return (Cells){line, strchr(line, ';') ? ";" : ","};
}

/* Past the last, cells are empty. */
static char *next_cell(Cells *cells) {
    char *cell = cells->rest + strspn(cells->rest, " ");
    bool is_quoted = cell[0] == '"';
    cell += is_quoted;
    char *end = cell + strcspn(cell, is_quoted ? "\"" : cells->separator);
    cells->rest = end + strcspn(end, cells->separator);
    cells->rest += cells->rest[0] != '\0';
    *end = '\0';
    return text_trim(cell);
}

/* Also "12.0" and "12,00". Three zeros could be thousands, and are not guessed at. */
static bool read_integer(char *cell, int32_t *out) {
    char *point = cell + strcspn(cell, ".,");
    if (point[0] && (strcmp(point + 1, "0") == 0 || strcmp(point + 1, "00") == 0))
        *point = '\0';
    int64_t value = 0;
    bool ok = text_to_integer(cell, INT32_MIN, INT32_MAX, &value);
    *out = (int32_t)value;
    return ok;
}

static SheetTable table_of_label(const char *label) {
    int table = 0;
    while (table < SHEET_TABLE_COUNT && !text_starts_with(label, tables[table].prefix))
        table++;
    return (SheetTable)table;
}

/* A row that simply ends early is as its author meant it. */
static void warn_of_cell(RuleSheet *sheet, const SheetRow *row, const char *cell, const Cells *after) {
    bool has_ended = !cell[0] && !after->rest[strspn(after->rest, "\t;,\" ")];
    if (row->count < tables[row->table].width && !has_ended && sheet->warnings.count < MOST_WARNINGS)
        ARRAY_PUSH(&sheet->warnings,
                   (SheetWarning){row->line, arena_format(&sheet->arena,
                                                          "%s: value %zu, '%s', is no whole number, so the built-in "
                                                          "values are used from there on",
                                                          row->label, row->count + 1, cell)});
}

static void read_row(RuleSheet *sheet, Cells cells, int line) {
    const char *label = next_cell(&cells);
    SheetTable table = table_of_label(label);
    int32_t number = 0;
    if (table == SHEET_TABLE_COUNT || !read_integer(next_cell(&cells), &number))
        return;
    ARRAY(int32_t) values = {0};
    char *cell = next_cell(&cells);
    for (int32_t value = 0; read_integer(cell, &value); cell = next_cell(&cells))
        ARRAY_PUSH(&values, value);
    SheetRow row = {table, arena_text(&sheet->arena, label), number, line, NULL, values.count};
    warn_of_cell(sheet, &row, cell, &cells);
    if (values.count) {
        row.values = arena_copy(&sheet->arena, values.items, values.count * sizeof *values.items);
        ARRAY_PUSH(&sheet->rows, row);
    }
    ARRAY_FREE(&values);
}

bool rule_sheet_read(RuleSheet *sheet, Bytes text, const char *file, Fault *fault) {
    Buffer lines = {0};
    unicode_from_text_file(&lines, text, CODE_PAGE_850);
    char *rest = (char *)lines.data;
    int number = 0;
    for (char *line = text_next_line(&rest); line; line = text_next_line(&rest))
        read_row(sheet, cells_of_line(line), ++number);
    buffer_free(&lines);
    return sheet->rows.count > 0 ||
           fault_line(fault, file, MAX(number, 1),
                      "no row of rules was found; each is a label, a number and values, separated by tabs");
}

void rule_sheet_free(RuleSheet *sheet) {
    ARRAY_FREE(&sheet->rows);
    ARRAY_FREE(&sheet->warnings);
    arena_free(&sheet->arena);
}
