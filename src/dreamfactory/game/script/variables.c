#include "dreamfactory/game/script/builtins.h"
#include "dreamfactory/game/script/syntax.h"

enum { NAMES_A_STEP = 4 };

static int find(const DfVariables *table, const char *name) {
    return DF_FIND(DfVariable, table->items, table->count, name);
}

DfValue *df_variable(DfGame *game, const char *name) {
    DfVariables *tables[] = {&df_scope(game)->locals, &game->tables.globals};
    for (size_t i = 0; i < COUNT_OF(tables); i++) {
        int index = find(tables[i], name);
        df_charge(game, (int64_t)tables[i]->count / NAMES_A_STEP);
        if (index >= 0)
            return &tables[i]->items[index].value;
    }
    df_error(game, "no such variable: %s", name);
    return NULL;
}

DfValue *df_declare(DfGame *game, DfVariables *table, const char *name) {
    int index = find(table, name);
    df_charge(game, (int64_t)table->count / NAMES_A_STEP);
    if (index >= 0)
        return &table->items[index].value;
    if (!df_check_name(game, name) || !df_check_room(game, table->count, "variables"))
        return NULL;
    DfVariable *variable = ARRAY_ADD(table);
    DF_COPY(variable->name, name);
    variable->value.type = DF_NUMBER;
    return &variable->value;
}

void df_undeclare(DfVariables *table, const char *name) {
    int index = find(table, name);
    if (index >= 0)
        table->items[index] = table->items[--table->count];
}

static void get_variable(DfGame *game, DfTask *task) {
    const DfValue *value = df_variable(game, df_text(task, 0));
    if (value)
        df_value_copy(&game->machine.answer, value);
}

static void set_variable(DfGame *game, DfTask *task) {
    DfValue *value = df_variable(game, df_text(task, 0));
    if (value)
        df_value_copy(value, df_argument(task, 1));
}

static void count_globals(DfGame *game, DfTask *task) {
    (void)task;
    df_give_number(game, (int64_t)game->tables.globals.count);
}

static void index_to_global(DfGame *game, DfTask *task) {
    DF_GIVE_NAME(game, game->tables.globals.items, game->tables.globals.count, df_number(task, 0));
}

const DfBuiltin df_variable_builtins[] = {
    {"variable", "=t", get_variable},
    {"variable", "ta", set_variable},
    {"countglobals", "=", count_globals},
    {"indextoglobal", "=n", index_to_global},
    {NULL},
};
