/* A handler's statements. One that needs a value pushes an expression, and goes on in the step named after it. */
#include "dreamfactory/game/script/builtins.h"
#include "dreamfactory/game/script/syntax.h"

enum {
    AT_STATEMENT,
    AFTER_CALL,
    AFTER_ASSIGNED,
    AFTER_CONDITION,
    AFTER_FIRST,
    AFTER_LIMIT,
    AFTER_STEP,
    AFTER_SELECTOR,
    AFTER_CASE,
    AFTER_RETURNED,
    STEP_COUNT
};

typedef struct {
    int opener, middle, closer;
} BlockWords;

static const BlockWords if_words = {DF_TOKEN_IF, DF_TOKEN_ELSE, DF_TOKEN_ENDIF};
static const BlockWords switch_words = {DF_TOKEN_SWITCH, DF_TOKEN_CASE, DF_TOKEN_ENDSWITCH};
static const BlockWords while_words = {DF_TOKEN_WHILE, DF_TOKEN_ENDWHILE, DF_TOKEN_ENDWHILE};
static const BlockWords for_words = {DF_TOKEN_FOR, DF_TOKEN_ENDFOR, DF_TOKEN_ENDFOR};

static const BlockWords *words_of(int kind) {
    static const BlockWords *const all[] = {&if_words, &switch_words, &while_words, &for_words};
    for (size_t i = 0; i < COUNT_OF(all); i++)
        if (kind == all[i]->opener || kind == all[i]->middle || kind == all[i]->closer)
            return all[i];
    return NULL;
}

static const char *word(int kind) {
    return df_keyword_name(kind, DF_VERSION_TITANIC);
}

static void evaluate(DfGame *game, DfTask *task, int then) {
    task->step = then;
    df_push_expression(game);
}

static void skip_line(DfGame *game) {
    int64_t skipped = 0;
    for (int kind = 1; kind != DF_TOKEN_LINE_END && kind != DF_TOKEN_END; skipped++)
        kind = df_take(game)->kind;
    df_charge(game, skipped);
}

static bool end_line(DfGame *game) {
    const DfToken *next = df_peek(game);
    if (next->kind != DF_TOKEN_LINE_END && next->kind != DF_TOKEN_END && !df_opens_comment(next))
        return df_unexpected(game, next, "the end of the line");
    skip_line(game);
    return true;
}

static bool ends_handler(int kind) {
    return kind == DF_TOKEN_ENDCODE || kind == DF_TOKEN_CODE || kind == DF_TOKEN_END;
}

/* From the start of a line, moves to the block's closer or, if wanted, its next `else` or `case`, and returns that
 * word. A block that is never closed is an error in the original; here it is logged and ends with its handler. */
static int skip_block(DfGame *game, const BlockWords *words, bool stop_at_middle) {
    for (int depth = 0;; skip_line(game)) {
        int kind = df_peek(game)->kind;
        if (ends_handler(kind)) {
            df_complain(game, "\"%s\" is never closed", word(words->opener));
            df_scope(game)->blocks.count = 0;
            return DF_TOKEN_ENDCODE;
        }
        if (depth == 0 && (kind == words->closer || (stop_at_middle && kind == words->middle)))
            return kind;
        depth += (kind == words->opener) - (kind == words->closer);
    }
}

static void pass_block(DfGame *game, const BlockWords *words) {
    if (skip_block(game, words, false) == words->closer)
        skip_line(game);
}

static void open_block(DfGame *game, DfTask *task, DfOpenBlock block) {
    if (df_check_room(game, task->blocks.count, "open blocks"))
        ARRAY_PUSH(&task->blocks, block);
}

/* Each kind of block nests by itself, as in the original. */
static bool close_block(DfGame *game, DfTask *task, int kind, DfOpenBlock *out) {
    const BlockWords *words = words_of(kind);
    for (size_t i = task->blocks.count; i-- > 0;)
        if (df_token_at(task, task->blocks.items[i].opener)->kind == words->opener) {
            *out = task->blocks.items[i];
            ARRAY_REMOVE(&task->blocks, i);
            return true;
        }
    return df_error(game, "\"%s\" without \"%s\"", word(kind), word(words->opener));
}

static bool has_type(DfGame *game, const DfTask *task, const DfValue *value, DfType type) {
    const char *statement = word(df_token_at(task, task->statement)->kind);
    return value->type == type || df_error(game, "\"%s\" needs %s, not %s", statement ? statement : "",
                                           df_type_name(type), df_type_name(value->type));
}

static void fail_condition(DfGame *game, DfTask *task, const BlockWords *words) {
    int found = skip_block(game, words, true);
    if (found == DF_TOKEN_ELSE)
        open_block(game, task, (DfOpenBlock){task->statement});
    if (found != DF_TOKEN_ENDCODE)
        skip_line(game);
}

static void after_condition(DfGame *game, DfTask *task) {
    const DfValue *condition = df_pop_value(game, task);
    if (!has_type(game, task, condition, DF_LOGIC) || !end_line(game))
        return;
    if (condition->number)
        open_block(game, task, (DfOpenBlock){task->statement});
    else
        fail_condition(game, task, df_token_at(task, task->statement)->kind == DF_TOKEN_IF ? &if_words : &while_words);
}

static void enter_for(DfGame *game, DfTask *task, DfOpenBlock loop, int32_t counter) {
    if (loop.step < 0 ? counter >= loop.limit : counter <= loop.limit) {
        task->at = loop.opener;
        skip_line(game);
        open_block(game, task, loop);
    }
}

static void after_step(DfGame *game, DfTask *task) {
    bool numbers = true;
    for (int i = 0; i < df_count(task); i++)
        numbers = numbers && has_type(game, task, df_argument(task, i), DF_NUMBER);
    DfOpenBlock loop = {task->statement, df_number(task, 1), df_count(task) > 2 ? df_number(task, 2) : 1};
    const char *name = df_token_at(task, task->statement + 1)->text;
    DfValue *counter = numbers && end_line(game) ? df_declare(game, &task->locals, name) : NULL;
    if (!counter)
        return;
    df_value_copy(counter, df_argument(task, 0));
    size_t open_before = task->blocks.count;
    enter_for(game, task, loop, counter->number);
    if (task->blocks.count == open_before)
        pass_block(game, &for_words);
}

static void after_first(DfGame *game, DfTask *task) {
    if (df_expect(game, DF_TOKEN_TO))
        evaluate(game, task, AFTER_LIMIT);
}

static void after_limit(DfGame *game, DfTask *task) {
    if (df_accept(game, DF_TOKEN_STEP))
        evaluate(game, task, AFTER_STEP);
    else
        after_step(game, task);
}

static void start_for(DfGame *game, DfTask *task) {
    const DfToken *counter = df_take(game);
    if (counter->kind != DF_TOKEN_NAME)
        df_unexpected(game, counter, "a variable");
    else if (df_expect(game, DF_TOKEN_EQUAL))
        evaluate(game, task, AFTER_FIRST);
}

static void repeat_for(DfGame *game, DfTask *task, DfOpenBlock loop) {
    DfValue *counter = df_variable(game, df_token_at(task, loop.opener + 1)->text);
    if (!counter || !has_type(game, task, counter, DF_NUMBER))
        return;
    counter->number = (int32_t)((uint32_t)counter->number + (uint32_t)loop.step);
    enter_for(game, task, loop, counter->number);
}

/* The selector stays among the task's values, and `index` remembers where the switch is. */
static void try_next_case(DfGame *game, DfTask *task) {
    int found = skip_block(game, &switch_words, true);
    if (found == DF_TOKEN_CASE) {
        task->statement = task->at++;
        evaluate(game, task, AFTER_CASE);
    } else if (found == DF_TOKEN_ENDSWITCH) {
        skip_line(game);
    }
}

static void after_selector(DfGame *game, DfTask *task) {
    task->index = task->statement;
    if (df_argument(task, 0)->type == DF_LOGIC)
        df_error(game, "\"switch\" needs a number or text, not logic");
    else if (end_line(game))
        try_next_case(game, task);
}

static void after_case(DfGame *game, DfTask *task) {
    const DfValue *label = df_pop_value(game, task);
    const DfValue *selector = df_argument(task, 0);
    if (!has_type(game, task, label, selector->type) || !end_line(game))
        return;
    if (!df_values_equal(label, selector)) {
        try_next_case(game, task);
        return;
    }
    while (df_peek(game)->kind == DF_TOKEN_CASE || df_peek(game)->kind == DF_TOKEN_LINE_END)
        skip_line(game);
    open_block(game, task, (DfOpenBlock){task->index});
}

static void leave_block(DfGame *game, DfTask *task, int kind) {
    DfOpenBlock block = {0};
    if (!close_block(game, task, kind, &block))
        return;
    skip_line(game);
    if (kind == DF_TOKEN_ELSE || kind == DF_TOKEN_CASE)
        pass_block(game, words_of(kind));
    else if (kind == DF_TOKEN_ENDWHILE)
        task->at = block.opener;
    else if (kind == DF_TOKEN_ENDFOR)
        repeat_for(game, task, block);
}

static void declare(DfGame *game, DfTask *task, int kind) {
    DfVariables *table = kind == DF_TOKEN_LOCAL || kind == DF_TOKEN_DUMPLOCAL ? &task->locals : &game->tables.globals;
    do {
        const DfToken *name = df_take(game);
        if (name->kind != DF_TOKEN_NAME)
            df_unexpected(game, name, "a variable");
        else if (kind == DF_TOKEN_LOCAL || kind == DF_TOKEN_GLOBAL)
            df_declare(game, table, name->text);
        else
            df_undeclare(table, name->text);
    } while (!game->machine.failed && df_accept(game, DF_TOKEN_COMMA));
    end_line(game);
}

static void after_assigned(DfGame *game, DfTask *task) {
    DfValue *variable = df_variable(game, df_token_at(task, task->statement)->text);
    if (variable && end_line(game))
        df_value_copy(variable, df_pop_value(game, task));
}

/* The message below a handler is resumed only by `passcode`; otherwise it ends with the handler. */
static void leave(DfGame *game, DfTask *task, int kind) {
    DfMachine *machine = &game->machine;
    bool returns = kind == DF_TOKEN_RETURN;
    if (kind == DF_TOKEN_ENDCODE && task->blocks.count > 0) {
        const char *opener = word(df_token_at(task, task->blocks.items[0].opener)->kind);
        df_complain(game, "\"%s\" is never closed", opener ? opener : "");
    }
    if (returns != task->wants_value)
        df_error(game, "%s",
                 returns ? "\"return\" in a call that wants no value" : "the call wants a value, and has none");
    if (machine->failed && game->rules[DF_RULE_ERRORS] == DF_ERRORS_STOP)
        return;
    machine->failed = false;
    df_value_copy(&machine->answer, df_pop_value(game, task));
    bool wants_value = task->wants_value;
    df_machine_unwind(machine, MAX(1, task->scope - (kind != DF_TOKEN_PASSCODE || wants_value)));
    if (wants_value)
        df_push_value(game, &machine->answer);
}

static void after_returned(DfGame *game, DfTask *task) {
    leave(game, task, DF_TOKEN_RETURN);
}

static void after_call(DfGame *game, DfTask *task) {
    (void)task;
    end_line(game);
}

static void run_keyword(DfGame *game, DfTask *task, const DfToken *token) {
    switch (token->kind) {
    case DF_TOKEN_LINE_END: break;
    case DF_TOKEN_GLOBAL:
    case DF_TOKEN_LOCAL:
    case DF_TOKEN_DUMPGLOBAL:
    case DF_TOKEN_DUMPLOCAL: declare(game, task, token->kind); break;
    case DF_TOKEN_IF:
    case DF_TOKEN_WHILE: evaluate(game, task, AFTER_CONDITION); break;
    case DF_TOKEN_FOR: start_for(game, task); break;
    case DF_TOKEN_SWITCH: evaluate(game, task, AFTER_SELECTOR); break;
    case DF_TOKEN_RETURN: evaluate(game, task, AFTER_RETURNED); break;
    case DF_TOKEN_EXITCODE:
    case DF_TOKEN_PASSCODE: leave(game, task, token->kind); break;
    default:
        if (ends_handler(token->kind))
            leave(game, task, DF_TOKEN_ENDCODE);
        else if (words_of(token->kind))
            leave_block(game, task, token->kind);
        else
            df_unexpected(game, token, "a statement");
    }
}

static void at_statement(DfGame *game, DfTask *task) {
    const DfToken *token = df_peek(game);
    int group = df_keyword_group(token->kind);
    bool is_name = token->kind == DF_TOKEN_NAME;
    game->machine.value_count = task->base;
    task->statement = task->at;
    if (game->switches.key_aborts && game->input.escape && !ends_handler(token->kind)) {
        df_error(game, "stopped by Esc");
    } else if (df_opens_comment(token)) {
        skip_line(game);
    } else if (is_name && token[1].kind == DF_TOKEN_EQUAL) {
        task->at += 2;
        evaluate(game, task, AFTER_ASSIGNED);
    } else if (is_name || (group >= DF_GROUP_COMMANDS && group <= DF_GROUP_FUNCTIONS)) {
        task->step = AFTER_CALL;
        df_push_call(game, false);
    } else {
        run_keyword(game, task, df_take(game));
    }
}

void df_run_handler(DfGame *game, DfTask *task) {
    static void (*const steps[STEP_COUNT])(DfGame * game, DfTask * task) = {
        at_statement, after_call, after_assigned, after_condition, after_first,
        after_limit,  after_step, after_selector, after_case,      after_returned};
    int step = task->step < STEP_COUNT ? task->step : AT_STATEMENT;
    task->step = AT_STATEMENT;
    df_again(game);
    steps[step](game, task);
}

void df_skip_statement(DfGame *game, DfTask *handler) {
    int kind = df_token_at(handler, handler->statement)->kind;
    const BlockWords *words = words_of(kind);
    handler->step = AT_STATEMENT;
    handler->at = handler->statement;
    skip_line(game);
    if (kind == DF_TOKEN_IF)
        fail_condition(game, handler, words);
    else if (words && (kind == words->opener || kind == DF_TOKEN_CASE))
        pass_block(game, words);
}
