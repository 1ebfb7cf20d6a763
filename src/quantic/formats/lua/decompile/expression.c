#include "quantic/formats/lua/decompile/expression.h"

#include "base/text.h"
#include "quantic/formats/lua/listing.h"

#include <math.h>
#include <string.h>

enum { RANK_COMPARISON = 3, RANK_UNARY = 7, RANK_LITERAL = 9, RANK_PREFIX };
enum { INDENT_WIDTH = 2, MOST_FIELDS_ON_A_LINE = 6, BYTES_PER_WORK = 16 };

static const struct {
    const char *symbol;
    int rank;
    int left, right; /* the lowest ranks that need no brackets there */
} operators[] = {
    {"or", 1, 1, 1}, {"and", 2, 2, 2}, {"<", 3, 4, 4},  {"<=", 3, 4, 4}, {">", 3, 4, 4},
    {">=", 3, 4, 4}, {"==", 3, 4, 4},  {"~=", 3, 4, 4}, {"..", 4, 5, 4}, {"+", 5, 5, 6},
    {"-", 5, 5, 6},  {"*", 6, 6, 7},   {"/", 6, 6, 7},  {"%", 6, 6, 7},  {"^", 8, 9, 7},
};

static size_t operator_of(const Expression *e) {
    size_t at = 0;
    while (strcmp(operators[at].symbol, e->text) != 0)
        at++;
    return at;
}

static bool is_operation(const Expression *e, const char *symbol) {
    return (e->kind == EXPRESSION_BINARY || e->kind == EXPRESSION_UNARY) && strcmp(e->text, symbol) == 0;
}

const Expression *expression_new(LuaSource *source, Expression expression) {
    int left = expression.left ? expression.left->depth : 0;
    int right = expression.right ? expression.right->depth : 0;
    expression.depth = MAX(left, right) + (expression.kind != EXPRESSION_LIST);
    source->work -= 2;
    return arena_copy(&source->arena, &expression, sizeof expression);
}

const Expression *expression_boolean(LuaSource *source, bool value) {
    return expression_new(source, (Expression){.constant = {CONSTANT_BOOLEAN, .number = value}});
}

const Expression *expression_binary(LuaSource *source, const Expression *left, const char *symbol,
                                    const Expression *right) {
    return expression_new(source, (Expression){EXPRESSION_BINARY, symbol, left, .right = right});
}

const Expression *expression_append(LuaSource *source, const Expression *list, const Expression *item) {
    return expression_new(source, (Expression){EXPRESSION_LIST, .left = list, .right = item});
}

const Expression *expression_opposite(LuaSource *source, const Expression *e) {
    if (is_operation(e, "not"))
        return e->right;
    if (is_operation(e, "==") || is_operation(e, "~="))
        return expression_binary(source, e->left, is_operation(e, "==") ? "~=" : "==", e->right);
    if (is_operation(e, "and") || is_operation(e, "or"))
        return expression_binary(source, expression_opposite(source, e->left), is_operation(e, "or") ? "and" : "or",
                                 expression_opposite(source, e->right));
    return expression_new(source, (Expression){EXPRESSION_UNARY, "not", .right = e});
}

bool expression_is_boolean(const Expression *e) {
    if (is_operation(e, "and") || is_operation(e, "or"))
        return expression_is_boolean(e->left) && expression_is_boolean(e->right);
    return is_operation(e, "not") || (e->kind == EXPRESSION_CONSTANT && e->constant.kind == CONSTANT_BOOLEAN) ||
           (e->kind == EXPRESSION_BINARY && operators[operator_of(e)].rank == RANK_COMPARISON);
}

bool lua_is_identifier(Bytes text) {
    static const char *const keywords[] = {"and", "break",    "do",     "else", "elseif", "end",   "false",
                                           "for", "function", "if",     "in",   "local",  "nil",   "not",
                                           "or",  "repeat",   "return", "then", "true",   "until", "while"};
    for (size_t i = 0; i < text.size; i++) {
        char letter = text_lower_char((char)text.data[i]);
        if (letter != '_' && !(letter >= 'a' && letter <= 'z') && !(i > 0 && letter >= '0' && letter <= '9'))
            return false;
    }
    for (size_t i = 0; i < COUNT_OF(keywords); i++)
        if (strlen(keywords[i]) == text.size && memcmp(keywords[i], text.data, text.size) == 0)
            return false;
    return text.size > 0;
}

static bool is_field_name(const Expression *e) {
    return e->kind == EXPRESSION_CONSTANT && e->constant.kind == CONSTANT_STRING &&
           lua_is_identifier(e->constant.string);
}

bool expression_is_path(const Expression *e) {
    while (e->kind == EXPRESSION_INDEX && is_field_name(e->right))
        e = e->left;
    return e->kind == EXPRESSION_NAME || e->kind == EXPRESSION_VARIABLE;
}

static int rank_of(const Expression *e) {
    switch (e->kind) {
    case EXPRESSION_CONSTANT:
        return e->constant.kind == CONSTANT_NUMBER && signbit(e->constant.number) ? RANK_UNARY : RANK_LITERAL;
    case EXPRESSION_UNARY: return RANK_UNARY;
    case EXPRESSION_BINARY: return operators[operator_of(e)].rank;
    case EXPRESSION_VARARG:
    case EXPRESSION_TABLE:
    case EXPRESSION_CLOSURE: return RANK_LITERAL;
    default: return RANK_PREFIX;
    }
}

static void put_bracketed(LuaSource *source, const Expression *e, bool needs_brackets) {
    buffer_text(source->out, needs_brackets ? "(" : "");
    expression_put(source, e);
    buffer_text(source->out, needs_brackets ? ")" : "");
}

static void put_operand(LuaSource *source, const Expression *e, int lowest_rank) {
    put_bracketed(source, e, rank_of(e) < lowest_rank);
}

void lua_put_indent(LuaSource *source) {
    buffer_format(source->out, "%*s", source->indent * INDENT_WIDTH, "");
}

/* The last of a list would give all its values unless it is in brackets. */
static void put_list(LuaSource *source, const Expression *list, bool one_to_a_line) {
    ARRAY(const Expression *) items = {0};
    for (; list; list = list->left)
        ARRAY_PUSH(&items, list->right);
    for (size_t i = items.count; i-- > 0;) {
        const Expression *item = items.items[i];
        if (one_to_a_line)
            lua_put_indent(source);
        put_bracketed(source, item,
                      i == 0 && !item->spreads && (item->kind == EXPRESSION_CALL || item->kind == EXPRESSION_VARARG));
        buffer_text(source->out, one_to_a_line ? ",\n" : i > 0 ? ", " : "");
    }
    ARRAY_FREE(&items);
}

static void put_table(LuaSource *source, const Expression *table) {
    int weight = 0;
    for (const Expression *list = table->right; list; list = list->left)
        weight += list->right->depth > 2 ? 3 : 1;
    bool is_long = weight > MOST_FIELDS_ON_A_LINE;
    buffer_text(source->out, is_long ? "{\n" : weight ? "{ " : "{");
    source->indent += is_long;
    put_list(source, table->right, is_long);
    source->indent -= is_long;
    if (is_long)
        lua_put_indent(source);
    buffer_text(source->out, weight && !is_long ? " }" : "}");
}

static void put_key(LuaSource *source, const Expression *key, const char *before_name) {
    if (is_field_name(key)) {
        buffer_format(source->out, "%s%s", before_name, (const char *)key->constant.string.data);
        source->work -= (int64_t)(key->constant.string.size / BYTES_PER_WORK);
        return;
    }
    buffer_u8(source->out, '[');
    expression_put(source, key);
    buffer_u8(source->out, ']');
}

static void put_parts(LuaSource *source, const Expression *e) {
    Buffer *out = source->out;
    switch (e->kind) {
    case EXPRESSION_CONSTANT: lua_put_constant(out, &e->constant); break;
    case EXPRESSION_VARIABLE:
    case EXPRESSION_NAME: buffer_text(out, e->text); break;
    case EXPRESSION_VARARG: buffer_text(out, "..."); break;
    case EXPRESSION_INDEX:
    case EXPRESSION_METHOD:
        put_operand(source, e->left, RANK_PREFIX);
        put_key(source, e->right, e->kind == EXPRESSION_INDEX ? "." : ":");
        break;
    case EXPRESSION_CALL:
        put_operand(source, e->left, RANK_PREFIX);
        put_bracketed(source, e->right, true);
        break;
    case EXPRESSION_UNARY:
        buffer_text(out, is_operation(e, "not") ? "not " : e->text);
        /* Two minus signs would start a comment. */
        put_operand(source, e->right, RANK_UNARY + is_operation(e, "-"));
        break;
    case EXPRESSION_BINARY:
        put_operand(source, e->left, operators[operator_of(e)].left);
        buffer_format(out, " %s ", e->text);
        put_operand(source, e->right, operators[operator_of(e)].right);
        break;
    case EXPRESSION_TABLE: put_table(source, e); break;
    case EXPRESSION_FIELD:
        put_key(source, e->left, "");
        buffer_text(out, " = ");
        expression_put(source, e->right);
        break;
    case EXPRESSION_LIST: put_list(source, e, false); break;
    case EXPRESSION_CLOSURE:
        buffer_text(out, "function");
        lua_put_function(source, e->function, e->upvalues);
        break;
    }
}

void expression_put(LuaSource *source, const Expression *e) {
    if (!e || source->work < 0)
        return;
    source->work -= (int64_t)((e->constant.string.size + (e->text ? strlen(e->text) : 0)) / BYTES_PER_WORK);
    source->depth++;
    put_parts(source, e);
    source->depth--;
}
