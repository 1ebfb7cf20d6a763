/* Limits, overrides and saves the rules, all through the table of their fields. */
#include "keeper/game/rules/tables.h"

enum { FIRST_VALUE_CELL = 2, RESEARCH_POINTS_LIMIT = 4000000 };

static const int research_kind_counts[RESEARCH_SORT_COUNT] = {POWER_KIND_COUNT, ROOM_KIND_COUNT, CREATURE_KIND_COUNT};

/* The numbers of CREATURE.TXT's spells. */
static const int condition_spells[CONDITION_COUNT] = {
    [CONDITION_FROZEN] = 3, [CONDITION_REBOUND] = 6, [CONDITION_SLOW] = 12, [CONDITION_FLIGHT] = 20};

static void limit_item(Rules *rules, const RuleTable *table, size_t item) {
    for (const RuleField *field = table->fields; field->name; field++) {
        int *values = rule_field_in(rules, table, item, field);
        for (size_t i = 0; i < field->count; i++)
            values[i] = CLAMP(values[i], field->low, field->high);
    }
}

void rules_limit(Rules *rules) {
    for (const RuleTable *table = rule_tables; table->name; table++)
        for (size_t item = 0; item < table->count; item++)
            limit_item(rules, table, item);
}

static bool research_item_is_valid(const ResearchItem *item) {
    return item->sort >= 0 && item->sort < RESEARCH_SORT_COUNT && item->kind > 0 &&
           item->kind < research_kind_counts[item->sort];
}

void research_list_put(ResearchList *list, ResearchItem item) {
    int at = 0;
    while (at < list->count && (list->items[at].sort != item.sort || list->items[at].kind != item.kind))
        at++;
    if (at == RESEARCH_LIMIT || !research_item_is_valid(&item))
        return;
    item.points = CLAMP(item.points, 0, RESEARCH_POINTS_LIMIT);
    list->items[at] = item;
    list->count = MAX(list->count, at + 1);
}

static void apply_cells(Rules *rules, const RuleTable *table, const SheetRow *row) {
    for (const RuleField *field = table->fields; field->name; field++) {
        int *values = rule_field_in(rules, table, (size_t)row->number, field);
        size_t first = (size_t)(field->cell - FIRST_VALUE_CELL);
        for (size_t i = 0; field->cell != NO_CELL && i < field->count && first + i < row->count; i++)
            values[i] = row->values[first + i];
    }
}

static void apply_single_value(Rules *rules, const SheetRow *row) {
    const RuleTable *general = &rule_tables[0];
    for (const RuleField *field = general->fields; field->name; field++)
        if (field->table == row->table && field->cell == row->number)
            *rule_field_in(rules, general, 0, field) = row->values[0];
    for (int condition = 0; row->table == SHEET_SPELL && condition < CONDITION_COUNT; condition++)
        if (condition_spells[condition] == row->number)
            rules->general.condition_times[condition] = row->values[0];
}

static void apply_row(Rules *rules, const SheetRow *row, ResearchList *research) {
    if (row->table == SHEET_RESEARCH_MAGIC || row->table == SHEET_RESEARCH_ROOM) {
        ResearchSort sort = row->table == SHEET_RESEARCH_MAGIC ? RESEARCH_POWER : RESEARCH_ROOM;
        research_list_put(research, (ResearchItem){(int)sort, row->number, row->values[0]});
        return;
    }
    apply_single_value(rules, row);
    for (const RuleTable *table = rule_tables; table->name; table++)
        if (table->table == row->table && (size_t)row->number < table->sheet_rows)
            apply_cells(rules, table, row);
}

static void forget_unknown_abilities(Rules *rules) {
    for (int kind = 0; kind < CREATURE_KIND_COUNT; kind++)
        for (int slot = 0; slot < ABILITY_SLOTS; slot++)
            if (rules->creatures[kind].abilities[slot] >= ABILITY_COUNT)
                rules->creatures[kind].abilities[slot] = ABILITY_NONE;
}

void rules_apply_sheet(Rules *rules, const RuleSheet *sheet) {
    int grenade_damage = rules->shots[SHOT_GRENADE].damage;
    ResearchList research = {0};
    ARRAY_EACH (const SheetRow, row, &sheet->rows) {
        if (row->count > 0 && row->number >= 0)
            apply_row(rules, row, &research);
    }
    if (research.count > 0)
        rules->research = research;
    /* The original keeps this number with the blast, and has 0 in the sheet. */
    if (rules->shots[SHOT_GRENADE].damage == 0)
        rules->shots[SHOT_GRENADE].damage = grenade_damage;
    forget_unknown_abilities(rules);
    rules_limit(rules);
}

void research_list_visit(Visitor *v, ResearchList *list) {
    visit_enter(v, "research");
    list->count = (int)visit_count(v, "count", (size_t)list->count, RESEARCH_LIMIT);
    for (ResearchItem *item = list->items; item < list->items + list->count; item++) {
        visit_enter(v, "item");
        VISIT(v, item, sort);
        VISIT(v, item, kind);
        VISIT(v, item, points);
        visit_require(v, research_item_is_valid(item), "an item of research");
        visit_require(v, item->points >= 0 && item->points <= RESEARCH_POINTS_LIMIT, "the cost of research");
        visit_leave(v);
    }
    visit_leave(v);
}

static void visit_table(Visitor *v, Rules *rules, const RuleTable *table) {
    visit_enter(v, table->name);
    for (size_t item = 0; item < table->count; item++) {
        visit_enter(v, "item");
        for (const RuleField *field = table->fields; field->name; field++)
            VISIT_NUMBERS(v, field->name, rule_field_in(rules, table, item, field), field->count);
        visit_leave(v);
    }
    visit_leave(v);
}

void rules_visit(Visitor *v, Rules *rules) {
    visit_enter(v, "rules");
    for (const RuleTable *table = rule_tables; table->name; table++)
        visit_table(v, rules, table);
    research_list_visit(v, &rules->research);
    visit_leave(v);
    if (visit_is_loading(v))
        rules_limit(rules);
}
