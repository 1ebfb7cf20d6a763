#include "dreamfactory/game/loop.h"
#include "dreamfactory/game/script/builtins.h"
#include "dreamfactory/game/script/syntax.h"

#include <string.h>

/* A routine pushes only a few at a time, so the stacks are checked between routines. */
enum { HEADROOM = 4, STEPS_A_TASK = 12 };

static void (*const own_routines[DF_OWN_ROUTINES])(DfGame *game, DfTask *task) = {
    [DF_TASK_MAIN] = df_run_main_loop,      [DF_TASK_HANDLER] = df_run_handler,
    [DF_TASK_MESSAGE] = df_run_message,     [DF_TASK_EXPRESSION] = df_run_expression,
    [DF_TASK_ARGUMENTS] = df_run_arguments, [DF_TASK_CALL] = df_run_call,
    [DF_TASK_PASS] = df_run_pass,           [DF_TASK_SHUT_DOWN] = df_run_shut_down,
    [DF_TASK_SPEAK] = df_run_speech,        [DF_TASK_MOVIE] = df_run_movie,
};

void df_machine_open(DfMachine *machine) {
    machine->tasks = NEW_ARRAY(DfTask, DF_MOST_TASKS + HEADROOM);
    machine->values = NEW_ARRAY(DfValue, DF_MOST_VALUES + HEADROOM);
    machine->end_tokens[0] = machine->end_tokens[1] = (DfToken){.text = ""};
    machine->step_limit = LIMIT_SCRIPT_STEPS;
    machine->answer.type = DF_NUMBER;
    machine->no_script.tokens = machine->end_tokens;
    machine->tasks[machine->task_count++] =
        (DfTask){.file = DF_NO_FILE, .machine = machine, .script = &machine->no_script};
    df_builtins_index(machine);
}

void df_machine_unwind(DfMachine *machine, int task_count) {
    while (machine->task_count > task_count) {
        DfTask *task = &machine->tasks[--machine->task_count];
        machine->value_count = MIN(machine->value_count, task->base);
        if (task->locals.items || task->blocks.items) {
            ARRAY_FREE(&task->locals);
            ARRAY_FREE(&task->blocks);
        }
    }
}

void df_machine_close(DfMachine *machine) {
    df_machine_unwind(machine, 0);
    free(machine->tasks);
    free(machine->values);
    ARRAY_FREE(&machine->reported);
}

bool df_machine_uses(const DfMachine *machine, int file) {
    for (const DfTask *task = machine->tasks; task < machine->tasks + machine->task_count; task++) {
        if (task->file == file)
            return true;
        for (int i = 0; i < task->chain.count; i++)
            if (task->chain.links[i].file == file)
                return true;
    }
    return false;
}

bool df_machine_settle(DfGame *game, int position) {
    DfMachine *machine = &game->machine;
    DfTask *task = &machine->tasks[position];
    bool is_handler = task->routine == DF_TASK_HANDLER;
    const DfLink *link = &task->chain.links[task->link];
    task->machine = machine;
    task->scope = is_handler || position == 0 ? position : task[-1].scope;
    task->depth = position == 0 ? 0 : task[-1].depth + is_handler;
    task->script = is_handler ? df_file_script(game, link->file, link->script) : &machine->no_script;
    bool is_own = task->routine >= 0 && task->routine < DF_OWN_ROUTINES;
    task->builtin = is_own ? NULL : df_builtin_find(machine, task->routine, task->wants_value);
    return is_own || task->builtin;
}

DfTask *df_push(DfGame *game, int routine, bool wants_value) {
    DfMachine *machine = &game->machine;
    DfTask *task = &machine->tasks[machine->task_count];
    /* Field by field: clearing the links of a chain that is not used would cost more than all the rest. */
    task->routine = routine;
    task->step = task->index = task->link = task->at = task->statement = task->chain.count = 0;
    task->base = machine->value_count;
    task->wants_value = wants_value;
    task->file = DF_NO_FILE;
    task->mark = 0;
    task->name[0] = '\0';
    task->chain.links[0].file = DF_NO_FILE;
    df_machine_settle(game, machine->task_count++);
    machine->continues = true;
    machine->steps += STEPS_A_TASK;
    return task;
}

void df_push_builtin(DfGame *game, const char *name, const char *argument) {
    df_push(game, df_keyword_number(name), false);
    if (argument)
        df_push_text(game, argument);
}

void df_again(DfGame *game) {
    game->machine.continues = true;
}

void df_wait(DfGame *game) {
    game->machine.continues = game->machine.waits = true;
}

bool df_reached(DfGame *game, int64_t tick) {
    if (game->now < tick)
        df_wait(game);
    return game->now >= tick;
}

void df_charge(DfGame *game, int64_t steps) {
    game->machine.steps += steps;
}

bool df_has_steps_left(const DfGame *game) {
    return game->machine.steps <= game->machine.step_limit;
}

void df_value_copy(DfValue *to, const DfValue *from) {
    to->type = from->type;
    to->number = from->type == DF_TEXT ? 0 : from->number;
    if (from->type == DF_TEXT)
        DF_COPY(to->text, from->text);
    else
        to->text[0] = '\0';
}

void df_push_value(DfGame *game, const DfValue *value) {
    df_value_copy(&game->machine.values[game->machine.value_count++], value);
}

void df_push_text(DfGame *game, const char *text) {
    df_give_text(game, text);
    df_push_value(game, &game->machine.answer);
}

const DfValue *df_pop_value(DfGame *game, const DfTask *task) {
    DfMachine *machine = &game->machine;
    return machine->value_count > task->base ? &machine->values[--machine->value_count] : df_argument(task, 0);
}

const char *df_type_name(DfType type) {
    return type == DF_TEXT ? "text" : type == DF_LOGIC ? "logic" : "number";
}

static void finish(DfGame *game) {
    DfMachine *machine = &game->machine;
    DfTask *task = &machine->tasks[machine->task_count - 1];
    bool wants_value = task->wants_value;
    if (task->routine == DF_TASK_ARGUMENTS)
        task->base = machine->value_count;
    df_machine_unwind(machine, machine->task_count - 1);
    if (wants_value)
        df_push_value(game, &machine->answer);
}

static void stop_failed_work(DfGame *game) {
    game->machine.failed = false;
    df_movie_stop(game);
    df_dialog_close(&game->dialog);
}

void df_machine_abandon(DfGame *game, int scope) {
    DfMachine *machine = &game->machine;
    stop_failed_work(game);
    df_machine_unwind(machine, scope + 1);
    machine->value_count = machine->tasks[scope].base;
    if (scope > 0)
        df_skip_statement(game, &machine->tasks[scope]);
}

/* An error while a game is being closed must not also stop the loading or quitting that closes it. */
static void recover(DfGame *game) {
    DfMachine *machine = &game->machine;
    int scope = game->rules[DF_RULE_ERRORS] == DF_ERRORS_SKIP ? df_scope(game)->scope : 0;
    for (int position = machine->task_count - 1; position > scope; position--)
        if (machine->tasks[position].routine == DF_TASK_SHUT_DOWN) {
            stop_failed_work(game);
            df_machine_unwind(machine, position);
            return;
        }
    df_machine_abandon(game, scope);
}

static bool within_limits(DfGame *game) {
    const DfMachine *machine = &game->machine;
    if (!df_has_steps_left(game))
        df_give_up(game, "the script passed the limit of %d million steps without waiting",
                   LIMIT_SCRIPT_STEPS / 1000000);
    else if (machine->tasks[machine->task_count - 1].depth > LIMIT_SCRIPT_DEPTH)
        df_give_up(game, "the script passed the limit of %d calls within calls", LIMIT_SCRIPT_DEPTH);
    else if (machine->task_count > DF_MOST_TASKS || machine->value_count > DF_MOST_VALUES)
        df_give_up(game, "the script passed the limit of %d unfinished terms", DF_MOST_TASKS);
    return !game->failure.failed;
}

void df_machine_run(DfGame *game) {
    DfMachine *machine = &game->machine;
    machine->steps = machine->polls = 0;
    machine->waits = false;
    while (!machine->waits && within_limits(game)) {
        DfTask *task = &machine->tasks[machine->task_count - 1];
        machine->continues = false;
        machine->steps++;
        (task->builtin ? task->builtin->run : own_routines[task->routine])(game, task);
        if (machine->failed)
            recover(game);
        else if (!machine->continues)
            finish(game);
    }
}
