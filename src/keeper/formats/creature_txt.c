#include "keeper/formats/creature_txt.h"

#include "base/text.h"
#include "base/unicode.h"

#include <string.h>

static const char *const prefixes[SHEET_TABLE_COUNT] = {
    [SHEET_CREATURE] = "CREATURE_",
    [SHEET_ROOM] = "ROOM_",
    [SHEET_MAGIC] = "MAGIC_",
    [SHEET_GAME] = "GAME_",
    [SHEET_SPELL] = "SPELL_",
    [SHEET_SHOT] = "SHOT_",
    [SHEET_TRAP] = "TRAP_",
    [SHEET_DOOR] = "DOOR_",
    [SHEET_HEALTH] = "HEALTH_",
    [SHEET_BLOCK_HEALTH] = "BLOCK_HEALTH_",
    [SHEET_INSTANCE] = "INSTANCE_",
    [SHEET_RESEARCH_MAGIC] = "RESEARCH_MAGIC_",
    [SHEET_RESEARCH_ROOM] = "RESEARCH_ROOM_",
};

/* Cuts the next cell off *rest. Past the last, cells are empty. */
static char *next_cell(char **rest) {
    char *cell = *rest;
    *rest += strcspn(cell, "\t");
    if (**rest)
        *(*rest)++ = '\0';
    return text_trim(cell);
}

static bool next_integer(char **rest, int32_t *out) {
    int64_t value = 0;
    bool ok = text_to_integer(next_cell(rest), INT32_MIN, INT32_MAX, &value);
    *out = (int32_t)value;
    return ok;
}

static SheetTable table_of_label(const char *label) {
    int table = 0;
    while (table < SHEET_TABLE_COUNT && !text_starts_with(label, prefixes[table]))
        table++;
    return (SheetTable)table;
}

static void read_row(RuleSheet *sheet, char *rest, int line) {
    const char *label = next_cell(&rest);
    SheetTable table = table_of_label(label);
    int32_t number = 0;
    if (table == SHEET_TABLE_COUNT || !next_integer(&rest, &number))
        return;
    ARRAY(int32_t) values = {0};
    for (int32_t value = 0; next_integer(&rest, &value);)
        ARRAY_PUSH(&values, value);
    SheetRow row = {table, arena_text(&sheet->arena, label), number, line, NULL, values.count};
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
        read_row(sheet, line, ++number);
    buffer_free(&lines);
    return sheet->rows.count > 0 ||
           fault_line(fault, file, MAX(number, 1), "no row of rules was found; cells must be separated by tabs");
}

void rule_sheet_free(RuleSheet *sheet) {
    ARRAY_FREE(&sheet->rows);
    arena_free(&sheet->arena);
}
