/* Expressions of Lua source. They never change once made, so an attempt that is given up leaves no trace in them. */
#pragma once
#include "base/array.h"
#include "quantic/formats/lua/chunk.h"

typedef enum {
    EXPRESSION_CONSTANT,
    EXPRESSION_VARIABLE, /* text: a local */
    EXPRESSION_NAME,     /* text: a global or an upvalue */
    EXPRESSION_VARARG,
    EXPRESSION_INDEX,  /* left[right] */
    EXPRESSION_METHOD, /* left:right, which only a call can take */
    EXPRESSION_CALL,   /* left(right) */
    EXPRESSION_UNARY,  /* text right */
    EXPRESSION_BINARY, /* left text right */
    EXPRESSION_TABLE,  /* {right} */
    EXPRESSION_FIELD,  /* [left] = right, in a table */
    EXPRESSION_LIST,   /* left, which is a list or NULL, and then right */
    EXPRESSION_CLOSURE,
} ExpressionKind;

typedef struct Expression {
    ExpressionKind kind;
    const char *text;
    const struct Expression *left, *right;
    LuaConstant constant;
    bool spreads;   /* a call or `...` that gives all its values */
    bool is_shared; /* a variable that a closure may change */
    int depth;
    int items, spare_fields; /* of a table: its items so far, and how many more fields it was made for */
    const LuaFunction *function;
    const char *const *upvalues;
} Expression;

/* What all the functions of one chunk share. */
typedef struct {
    Buffer *out;
    Arena arena;
    ARRAY(const char *) globals; /* sorted */
    ARRAY(const char *) scope;   /* the locals that can be seen */
    int indent;
    int depth; /* of our own recursion */
    int made_names;
    int64_t work; /* left; it bounds time and memory for any input */
} LuaSource;

const Expression *expression_new(LuaSource *source, Expression expression);
const Expression *expression_boolean(LuaSource *source, bool value);
const Expression *expression_binary(LuaSource *source, const Expression *left, const char *symbol,
                                    const Expression *right);
const Expression *expression_append(LuaSource *source, const Expression *list, const Expression *item);
/* True exactly when the expression is false or nil; its value is otherwise unspecified. */
const Expression *expression_opposite(LuaSource *source, const Expression *e);
bool expression_is_boolean(const Expression *e);
/* A name, or fields of one, as may follow the word `function`. */
bool expression_is_path(const Expression *e);
bool lua_is_identifier(Bytes text);

/* A NULL list is empty. */
void expression_put(LuaSource *source, const Expression *e);
void lua_put_indent(LuaSource *source);

/* function.c: from the parameters to `end`. */
void lua_put_function(LuaSource *source, const LuaFunction *function, const char *const *upvalues);
