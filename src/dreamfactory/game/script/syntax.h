/* The routines that read a script's tokens. Like the original they check nothing in advance, so a malformed script
 * fails only where it is reached. Every task reads at the position of the handler that it works for. */
#pragma once
#include "dreamfactory/game/game.h"

static inline DfTask *df_scope(DfGame *game) {
    DfMachine *machine = &game->machine;
    return &machine->tasks[machine->tasks[machine->task_count - 1].scope];
}

static inline const DfToken *df_token_at(const DfTask *handler, int position) {
    return &handler->script->tokens[CLAMP(position, 0, handler->script->count)];
}

static inline const DfToken *df_peek(DfGame *game) {
    const DfTask *handler = df_scope(game);
    return df_token_at(handler, handler->at);
}

static inline const DfToken *df_take(DfGame *game) {
    const DfToken *token = df_peek(game);
    df_scope(game)->at += token->kind != DF_TOKEN_END;
    return token;
}

static inline bool df_opens_comment(const DfToken *token) {
    return token->kind == DF_TOKEN_DIVIDE && token[1].kind == DF_TOKEN_DIVIDE;
}

/* Takes the next token if it is of that kind. */
bool df_accept(DfGame *game, int kind);
/* The same, but any other is an error. */
bool df_expect(DfGame *game, int kind);
/* The error for a token that does not belong where it is. */
bool df_unexpected(DfGame *game, const DfToken *token, const char *wanted);

/* Each leaves values for the task below it. */
void df_push_expression(DfGame *game);
void df_push_arguments(DfGame *game);
/* The builtin or handler call that starts at the next token. */
void df_push_call(DfGame *game, bool wants_value);

void df_run_expression(DfGame *game, DfTask *task);
void df_run_arguments(DfGame *game, DfTask *task);
void df_run_call(DfGame *game, DfTask *task);
void df_run_handler(DfGame *game, DfTask *task);
void df_run_message(DfGame *game, DfTask *task);

/* After an error, moves a handler past the statement that it was in. */
void df_skip_statement(DfGame *game, DfTask *handler);
bool df_values_equal(const DfValue *a, const DfValue *b);

/* In the running handler's table, then among the globals. NULL, with an error, if it is in neither. */
DfValue *df_variable(DfGame *game, const char *name);
/* Adds it as the number 0 unless it is there. NULL after an error. */
DfValue *df_declare(DfGame *game, DfVariables *table, const char *name);
void df_undeclare(DfVariables *table, const char *name);
