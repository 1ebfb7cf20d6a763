/* Delivering a message. Its `link` is the next script to try, and `index` the position of its arguments in the sender's
 * script, or 0 when the engine sent it. */
#include "dreamfactory/game/script/messages.h"

#include "base/text.h"
#include "dreamfactory/game/script/builtins.h"
#include "dreamfactory/game/script/syntax.h"

#include <string.h>

enum { SEEKING, AFTER_ARGUMENTS, AFTER_PASSCODE };

/* Nobody need handle these. */
static const char *const optional_messages[] = {
    "boot",       "idle",      "keydown",   "keyrepeat", "mousedown",  "menustate",  "menuselect",
    "endwalk",    "endturn",   "openset",   "closeset",  "openscene",  "closescene", "openstage",
    "closestage", "openflat",  "closeflat", "opencast",  "closecast",  "openactor",  "closeactor",
    "openshop",   "closeshop", "openprop",  "closeprop", "openpuppet", "closepuppet"};

static DfTask *push(DfGame *game, const DfChain *chain, const char *name, bool wants_value) {
    DfTask *task = df_push(game, DF_TASK_MESSAGE, wants_value);
    task->chain = *chain;
    DF_COPY(task->name, name);
    return task;
}

bool df_send(DfGame *game, DfReceiver receiver, const char *name, const char *message) {
    DfChain chain;
    return df_chain_to(game, receiver, &name, &chain) && push(game, &chain, message, false);
}

void df_push_message(DfGame *game, const DfChain *chain, int link, bool wants_value) {
    const DfToken *name = df_take(game);
    if (name->kind != DF_TOKEN_NAME) {
        df_unexpected(game, name, "the name of a handler");
    } else if (df_peek(game)->kind != DF_TOKEN_OPEN) {
        df_error(game, "expected \"=\" or \"(\" after \"%s\"", name->text);
    } else {
        DfTask *task = push(game, chain, name->text, wants_value);
        task->link = link;
        task->index = df_scope(game)->at;
    }
}

static int find_handler(DfGame *game, const DfTask *task) {
    const DfLink *link = &task->chain.links[task->link];
    const DfScript *script = df_file_script(game, link->file, link->script);
    df_charge(game, script->handler_count);
    return df_script_find(script, task->name);
}

/* The original wants as many arguments as parameters; scripts written for other engines do not keep to that. */
static void take_parameters(DfGame *game, const DfTask *message, DfTask *handler) {
    int given = handler->base - message->base;
    int taken = 0;
    bool more = df_expect(game, DF_TOKEN_OPEN) && !df_accept(game, DF_TOKEN_CLOSE);
    for (; more; taken++) {
        const DfToken *name = df_take(game);
        if (name->kind != DF_TOKEN_NAME)
            df_unexpected(game, name, "a parameter");
        DfValue *parameter = game->machine.failed ? NULL : df_declare(game, &handler->locals, name->text);
        if (parameter)
            df_value_copy(parameter, df_argument(message, taken));
        more = parameter && !df_accept(game, DF_TOKEN_CLOSE) && df_expect(game, DF_TOKEN_COMMA);
    }
    if (taken != given && !game->machine.failed)
        df_complain(game, "the handler takes %d arguments and was given %d", taken, given);
}

static void enter_handler(DfGame *game, DfTask *task) {
    int position = find_handler(game, task);
    df_trace(game, task, task->chain.links[task->link].name, task->name);
    task->step = AFTER_PASSCODE;
    DfTask *handler = df_push(game, DF_TASK_HANDLER, task->wants_value);
    handler->chain = task->chain;
    handler->link = task->link;
    handler->statement = position;
    handler->at = position + 1;
    memcpy(handler->name, task->name, sizeof handler->name);
    df_machine_settle(game, game->machine.task_count - 1);
    take_parameters(game, task, handler);
}

static void skip_arguments(DfGame *game) {
    int depth = 0;
    do {
        int kind = df_peek(game)->kind;
        if (kind == DF_TOKEN_LINE_END || kind == DF_TOKEN_END)
            return;
        depth += (kind == DF_TOKEN_OPEN) - (kind == DF_TOKEN_CLOSE);
        df_take(game);
        df_charge(game, 1);
    } while (depth > 0);
}

/* The original gives this error the status of `passcode`, so the sender's own message moves on along its chain. */
static void go_unhandled(DfGame *game, DfTask *task) {
    if (!task->wants_value && text_find(task->name, optional_messages, COUNT_OF(optional_messages)) >= 0) {
        if (task->index > 0)
            skip_arguments(game);
        return;
    }
    bool passes_on = task->scope > 0 && !df_scope(game)->wants_value && game->rules[DF_RULE_ERRORS] == DF_ERRORS_STOP;
    df_error(game, "no such handler: %s", task->name);
    if (passes_on) {
        game->machine.failed = false;
        df_machine_unwind(&game->machine, task->scope);
        df_again(game);
    }
}

void df_run_message(DfGame *game, DfTask *task) {
    if (task->step == AFTER_ARGUMENTS) {
        enter_handler(game, task);
        return;
    }
    if (task->index > 0) {
        df_scope(game)->at = task->index;
        game->machine.value_count = task->base;
    }
    int link = task->link + (task->step == AFTER_PASSCODE);
    for (; link < task->chain.count; link++) {
        task->link = link;
        if (find_handler(game, task) >= 0)
            break;
    }
    task->step = AFTER_ARGUMENTS;
    if (link >= task->chain.count)
        go_unhandled(game, task);
    else if (task->index > 0)
        df_push_arguments(game);
    else
        df_again(game);
}

static int names_needed(const DfTask *task) {
    return (int)strspn(task->builtin->signature + (task->builtin->signature[0] == '='), "t");
}

/* Reads its own arguments, because the last is a message and not a value. */
static void send_to(DfGame *game, DfTask *task) {
    enum { AT_START, AFTER_NAME, AFTER_MESSAGE };
    if (task->step == AFTER_MESSAGE) {
        df_value_copy(&game->machine.answer, df_pop_value(game, task));
        df_expect(game, DF_TOKEN_CLOSE);
        return;
    }
    if (!df_expect(game, task->step == AT_START ? DF_TOKEN_OPEN : DF_TOKEN_COMMA))
        return;
    task->step = df_count(task) < names_needed(task) ? AFTER_NAME : AFTER_MESSAGE;
    const char *names[] = {df_text(task, 0), df_text(task, 1), df_text(task, 2)};
    DfChain chain;
    if (task->step == AFTER_NAME)
        df_push_expression(game);
    else if (df_check_arguments(game, task) && df_chain_to(game, (DfReceiver)df_variant(task), names, &chain))
        df_push_message(game, &chain, 0, task->builtin->signature[0] == '=');
}

#define SENDER(name, names, receiver)                                                                                  \
    {"sendto" name, names "m", send_to, receiver}, {                                                                   \
        "sendto" name "fx", "=" names "m", send_to, receiver                                                           \
    }

const DfBuiltin df_message_builtins[] = {
    SENDER("boot", "", DF_TO_BOOT),   SENDER("post", "", DF_TO_POST),      SENDER("server", "", DF_TO_SERVER),
    SENDER("set", "", DF_TO_SET),     SENDER("scene", "t", DF_TO_SCENE),   SENDER("painting", "ttt", DF_TO_PAINTING),
    SENDER("stage", "", DF_TO_STAGE), SENDER("flat", "t", DF_TO_FLAT),     SENDER("button", "tt", DF_TO_BUTTON),
    SENDER("cast", "t", DF_TO_CAST),  SENDER("shop", "t", DF_TO_SHOP),     SENDER("actor", "t", DF_TO_ACTOR),
    SENDER("prop", "t", DF_TO_PROP),  SENDER("puppet", "t", DF_TO_PUPPET), {NULL},
};
