/* Expressions, by precedence climbing. A task's `mark` is the loosest level of operator that it may take, and `index`
 * the operator whose operand is being worked out. */
#include "base/text.h"
#include "dreamfactory/game/script/builtins.h"
#include "dreamfactory/game/script/syntax.h"

#include <stdio.h>
#include <string.h>

enum { TERM_ONLY = 0, LOOSEST = 7, ANY_TYPE = 0 };
enum { AT_TERM, AT_OPERATOR, AFTER_BRACKETS, AFTER_UNARY, AFTER_RIGHT_SIDE };

static const struct {
    int level;
    int operands;
} operators[] = {
    {2, DF_NUMBER}, {2, DF_NUMBER},                                 /* + - */
    {1, DF_NUMBER}, {1, DF_NUMBER},                                 /* * / */
    {6, DF_LOGIC},  {7, DF_LOGIC},                                  /* & | */
    {3, DF_TEXT},                                                   /* @ */
    {5, ANY_TYPE},  {5, ANY_TYPE},                                  /* = != */
    {4, DF_NUMBER}, {4, DF_NUMBER}, {4, DF_NUMBER}, {4, DF_NUMBER}, /* > < >= <= */
};

static bool is_operator(int kind) {
    return kind >= DF_TOKEN_PLUS && kind <= DF_TOKEN_AT_MOST;
}

bool df_accept(DfGame *game, int kind) {
    return df_peek(game)->kind == kind && df_take(game);
}

bool df_unexpected(DfGame *game, const DfToken *token, const char *wanted) {
    const char *keyword = df_keyword_name(token->kind, DF_VERSION_TITANIC);
    if (keyword || token->kind == DF_TOKEN_NAME || token->kind == DF_TOKEN_STRING)
        return df_error(game, "expected %s, not \"%s\"", wanted, keyword ? keyword : token->text);
    return df_error(game, "expected %s, not %s", wanted,
                    token->kind == DF_TOKEN_INTEGER                                   ? "a number"
                    : token->kind == DF_TOKEN_LINE_END || token->kind == DF_TOKEN_END ? "the end of the line"
                                                                                      : "a damaged word");
}

bool df_expect(DfGame *game, int kind) {
    if (df_accept(game, kind))
        return true;
    char wanted[DF_NAME_SIZE];
    snprintf(wanted, sizeof wanted, "\"%s\"", df_keyword_name(kind, DF_VERSION_TITANIC));
    return df_unexpected(game, df_peek(game), wanted);
}

bool df_values_equal(const DfValue *a, const DfValue *b) {
    return a->type == b->type && (a->type == DF_TEXT ? text_same(a->text, b->text) : a->number == b->number);
}

static void push_operand(DfGame *game, int loosest) {
    df_push(game, DF_TASK_EXPRESSION, true)->mark = loosest;
}

void df_push_expression(DfGame *game) {
    push_operand(game, LOOSEST);
}

static void join(DfGame *game, const char *left, const char *right) {
    char joined[2 * DF_TEXT_SIZE];
    snprintf(joined, sizeof joined, "%s%s", left, right);
    if (strlen(joined) >= DF_TEXT_SIZE)
        df_error(game, "the joined text is longer than %d bytes", DF_TEXT_SIZE - 1);
    df_give_text(game, joined);
}

static void apply(DfGame *game, int kind, const DfValue *left, const DfValue *right) {
    int64_t a = left->number;
    int64_t b = right->number;
    switch (kind) {
    case DF_TOKEN_PLUS: df_give_number(game, a + b); break;
    case DF_TOKEN_MINUS: df_give_number(game, a - b); break;
    case DF_TOKEN_TIMES: df_give_number(game, a * b); break;
    case DF_TOKEN_DIVIDE: df_give_number(game, b ? a / b : df_error(game, "division by zero")); break;
    case DF_TOKEN_AND: df_give_logic(game, a && b); break;
    case DF_TOKEN_OR: df_give_logic(game, a || b); break;
    case DF_TOKEN_JOIN: join(game, left->text, right->text); break;
    case DF_TOKEN_EQUAL: df_give_logic(game, df_values_equal(left, right)); break;
    case DF_TOKEN_UNEQUAL: df_give_logic(game, !df_values_equal(left, right)); break;
    case DF_TOKEN_GREATER: df_give_logic(game, a > b); break;
    case DF_TOKEN_LESS: df_give_logic(game, a < b); break;
    case DF_TOKEN_AT_LEAST: df_give_logic(game, a >= b); break;
    default: df_give_logic(game, a <= b); break;
    }
}

static bool suits(DfGame *game, int kind, int wanted, const DfValue *operand) {
    return wanted == ANY_TYPE || (int)operand->type == wanted ||
           df_error(game, "\"%s\" needs %s, not %s", df_keyword_name(kind, DF_VERSION_TITANIC),
                    df_type_name((DfType)wanted), df_type_name(operand->type));
}

static void finish_binary(DfGame *game, DfTask *task) {
    const DfValue *right = df_pop_value(game, task);
    const DfValue *left = df_pop_value(game, task);
    int kind = is_operator(task->index) ? task->index : DF_TOKEN_EQUAL;
    int wanted = operators[kind - DF_TOKEN_PLUS].operands;
    if (suits(game, kind, wanted, left) && suits(game, kind, wanted, right))
        apply(game, kind, left, right);
    df_push_value(game, &game->machine.answer);
}

static void finish_unary(DfGame *game, DfTask *task) {
    const DfValue *operand = df_pop_value(game, task);
    if (task->index == DF_TOKEN_NOT && suits(game, DF_TOKEN_NOT, DF_LOGIC, operand))
        df_give_logic(game, !operand->number);
    else if (suits(game, DF_TOKEN_MINUS, DF_NUMBER, operand))
        df_give_number(game, -(int64_t)operand->number);
    df_push_value(game, &game->machine.answer);
}

/* An effect's name is a term too, so that visualeffect needs no syntax of its own. */
static bool give_constant(DfGame *game, const DfToken *token) {
    const DfTask *handler = df_scope(game);
    if (token->kind == DF_TOKEN_INTEGER)
        df_give_number(game, token->value);
    else if (token->kind == DF_TOKEN_STRING)
        df_give_text(game, token->text);
    else if (token->kind == DF_TOKEN_TRUE || token->kind == DF_TOKEN_FALSE)
        df_give_logic(game, token->kind == DF_TOKEN_TRUE);
    else if (token->kind == DF_TOKEN_ME || token->kind == DF_TOKEN_TARGET)
        df_give_text(game, handler->chain.links[token->kind == DF_TOKEN_ME ? handler->link : 0].name);
    else if (df_keyword_group(token->kind) == DF_GROUP_EFFECTS)
        df_give_number(game, token->kind);
    else
        return df_unexpected(game, token, "a value");
    return true;
}

/* Returns whether its value is there already. */
static bool start_term(DfGame *game, DfTask *task) {
    const DfToken *token = df_peek(game);
    int group = df_keyword_group(token->kind);
    task->step = AT_OPERATOR;
    if ((group >= DF_GROUP_COMMANDS && group <= DF_GROUP_FUNCTIONS) ||
        (token->kind == DF_TOKEN_NAME && token[1].kind == DF_TOKEN_OPEN)) {
        df_push_call(game, true);
        return false;
    }
    df_take(game);
    if (token->kind == DF_TOKEN_OPEN || token->kind == DF_TOKEN_NOT || token->kind == DF_TOKEN_MINUS) {
        task->step = token->kind == DF_TOKEN_OPEN ? AFTER_BRACKETS : AFTER_UNARY;
        task->index = token->kind;
        push_operand(game, token->kind == DF_TOKEN_OPEN ? LOOSEST : TERM_ONLY);
        return false;
    }
    const DfValue *value = token->kind == DF_TOKEN_NAME ? df_variable(game, token->text)
                           : give_constant(game, token) ? &game->machine.answer
                                                        : NULL;
    if (value)
        df_push_value(game, value);
    return value != NULL;
}

void df_run_expression(DfGame *game, DfTask *task) {
    if (task->step == AT_TERM && !start_term(game, task))
        return;
    if (task->step == AFTER_BRACKETS)
        df_expect(game, DF_TOKEN_CLOSE);
    else if (task->step == AFTER_UNARY)
        finish_unary(game, task);
    else if (task->step == AFTER_RIGHT_SIDE)
        finish_binary(game, task);
    const DfToken *next = df_peek(game);
    if (is_operator(next->kind) && operators[next->kind - DF_TOKEN_PLUS].level <= task->mark &&
        !df_opens_comment(next)) {
        task->index = df_take(game)->kind;
        task->step = AFTER_RIGHT_SIDE;
        push_operand(game, operators[task->index - DF_TOKEN_PLUS].level - 1);
    } else {
        df_value_copy(&game->machine.answer, df_pop_value(game, task));
    }
}

void df_push_arguments(DfGame *game) {
    df_push(game, DF_TASK_ARGUMENTS, false);
}

void df_run_arguments(DfGame *game, DfTask *task) {
    bool is_first = task->step == 0;
    task->step = 1;
    if (is_first && !df_expect(game, DF_TOKEN_OPEN))
        return;
    if (!df_accept(game, DF_TOKEN_CLOSE) && (is_first || df_expect(game, DF_TOKEN_COMMA)))
        df_push_expression(game);
}
