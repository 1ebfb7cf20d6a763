/* Inside the rules: the built-in creatures, and the description of every member of the rule structs. */
#pragma once
#include "keeper/game/rules/rules.h"

enum { NO_CELL = -1 };

/* An int or a run of ints in a struct. */
typedef struct {
    const char *name;
    size_t offset, count;
    int low, high;
    /* Where CREATURE.TXT has it: the first cell of a row, or for the general rules the number of a row of `table`. */
    int cell;
    SheetTable table;
} RuleField;

/* An array of structs inside Rules, with the CREATURE.TXT table that is indexed in the same way. */
typedef struct {
    const char *name;
    size_t offset, count, item_size;
    const RuleField *fields; /* ends with a NULL name */
    SheetTable table;        /* SHEET_TABLE_COUNT for none */
    size_t sheet_rows;       /* rows from this number on mean something else there */
} RuleTable;

/* Ends with a NULL name. The first is the general rules. */
extern const RuleTable rule_tables[];

static inline int *rule_field_in(Rules *rules, const RuleTable *table, size_t item, const RuleField *field) {
    return (int *)(void *)((char *)rules + table->offset + item * table->item_size + field->offset);
}

void rules_fill_creatures(CreatureRules creatures[CREATURE_KIND_COUNT]);
