/* CREATURE.TXT: the rule numbers, a spreadsheet saved as tab-separated text. This reads its rows; the rules give them
 * meaning. A row's label selects its table by prefix, and lines of any other kind are skipped. */
#pragma once
#include "base/arena.h"
#include "base/array.h"
#include "base/fault.h"

typedef enum {
    SHEET_CREATURE,
    SHEET_ROOM,
    SHEET_MAGIC,
    SHEET_GAME,
    SHEET_SPELL,
    SHEET_SHOT,
    SHEET_TRAP,
    SHEET_DOOR,
    SHEET_HEALTH,
    SHEET_BLOCK_HEALTH,
    SHEET_INSTANCE,
    SHEET_RESEARCH_MAGIC,
    SHEET_RESEARCH_ROOM,
    SHEET_TABLE_COUNT
} SheetTable;

/* The label is cell 0 and the number cell 1, so values[0] is cell 2. */
typedef struct {
    SheetTable table;
    const char *label;
    int number, line; /* the number is as written: check its range */
    const int32_t *values;
    size_t count; /* values end at the first cell that is no integer; stray ones may follow a table's own */
} SheetRow;

typedef struct {
    int line;
    const char *text;
} SheetWarning;

typedef struct {
    Arena arena;
    ARRAY(SheetWarning) warnings; /* of rows that a bad cell has cut short */
    ARRAY(SheetRow) rows;         /* in file order, which for research is the order of research */
} RuleSheet;

/* Fails when the file holds no row at all. The sheet starts zeroed; free it either way. */
bool rule_sheet_read(RuleSheet *sheet, Bytes text, const char *file, Fault *fault);
void rule_sheet_free(RuleSheet *sheet);
