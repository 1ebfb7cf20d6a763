/* The script machine's stacks. */
#include "dreamfactory/game/saves/state.h"

enum { MOST_INDEX = 1 << 28 };

static void df_visit_value(Visitor *v, DfValue *value) {
    int type = (int)value->type;
    df_visit_within(v, "type", &type, DF_LOGIC, DF_NUMBER);
    value->type = (DfType)type;
    if (type == DF_TEXT)
        DF_VISIT_TEXT(v, value, text);
    else
        VISIT(v, value, number);
}

void df_visit_variable(Visitor *v, DfVariable *variable) {
    DF_VISIT_TEXT(v, variable, name);
    df_visit_value(v, &variable->value);
}

static void visit_block(Visitor *v, DfOpenBlock *block) {
    DF_VISIT_INDEX(v, block, opener, MOST_INDEX);
    VISIT(v, block, limit);
    VISIT(v, block, step);
}

static void visit_chain(DfGame *game, Visitor *v, DfTask *task) {
    df_visit_within(v, "links", &task->chain.count, 0, DF_CHAIN_LINKS);
    DF_VISIT_EACH (v, "chain", i, task->chain.count) {
        DfLink *link = &task->chain.links[i];
        df_visit_file(game, v, &link->file, DF_KIND_OTHER);
        VISIT(v, link, script);
        DF_VISIT_TEXT(v, link, name);
    }
    DF_VISIT_INDEX(v, task, link, MAX(task->chain.count, 1));
}

static void visit_task(DfGame *game, Visitor *v, DfTask *task, int lowest_base) {
    VISIT(v, task, routine);
    DF_VISIT_INDEX(v, task, step, MOST_INDEX);
    df_visit_within(v, "base", &task->base, lowest_base, game->machine.value_count);
    VISIT(v, task, wants_value);
    df_visit_within(v, "index", &task->index, -MOST_INDEX, MOST_INDEX);
    df_visit_file(game, v, &task->file, DF_KIND_OTHER);
    df_visit_time(v, "mark", &task->mark);
    DF_VISIT_TEXT(v, task, name);
    visit_chain(game, v, task);
    DF_VISIT_INDEX(v, task, at, MOST_INDEX);
    DF_VISIT_INDEX(v, task, statement, MOST_INDEX);
    VISIT_LIST(v, "locals", &task->locals, DF_MOST_RECORDS, df_visit_variable);
    VISIT_LIST(v, "blocks", &task->blocks, DF_MOST_RECORDS, visit_block);
}

/* A running handler's place is a token's position, which means nothing in another edition's script. */
static bool has_same_script(Visitor *v, const DfTask *task) {
    int tokens = task->script ? task->script->count : 0;
    int expected = tokens;
    VISIT_VALUE(v, "tokens", tokens);
    return tokens == expected;
}

bool df_visit_machine(DfGame *game, Visitor *v) {
    DfMachine *machine = &game->machine;
    bool same_scripts = true;
    visit_enter(v, "machine");
    DF_VISIT_INDEX(v, machine, value_count, DF_MOST_VALUES + 1);
    DF_VISIT_EACH (v, "value", i, machine->value_count)
        df_visit_value(v, &machine->values[i]);
    df_visit_within(v, "task_count", &machine->task_count, 1, DF_MOST_TASKS);
    DF_VISIT_EACH (v, "task", i, machine->task_count) {
        DfTask *task = &machine->tasks[i];
        visit_task(game, v, task, i > 0 ? task[-1].base : 0);
        if (visit_is_loading(v) && visit_ok(v))
            visit_require(v, (task->routine == DF_TASK_MAIN) == (i == 0) && df_machine_settle(game, i),
                          "a script's task");
        same_scripts &= has_same_script(v, task);
    }
    visit_leave(v);
    return same_scripts;
}
