/* The instructions that go straight on. */
#include "quantic/formats/lua/decompile/decompiler.h"

#include <string.h>

static const char *const symbols[OP_COUNT] = {
    [OP_ADD] = "+", [OP_SUB] = "-", [OP_MUL] = "*",   [OP_DIV] = "/", [OP_MOD] = "%",
    [OP_POW] = "^", [OP_UNM] = "-", [OP_NOT] = "not", [OP_LEN] = "#"};

static void push(Decompiler *d, int r, Expression value) {
    pending_push(d, r, 1, expression_new(d->source, value));
}

void statement_begin(Decompiler *d, const char *words) {
    if (d->now.ceiling >= 0)
        decompiler_fail(d);
    pending_settle(d, d->now.top);
    lua_put_indent(d->source);
    buffer_text(d->source->out, words);
}

static bool starts_with_bracket(const Expression *e) {
    while (e->kind == EXPRESSION_INDEX || e->kind == EXPRESSION_METHOD || e->kind == EXPRESSION_CALL)
        e = e->left;
    return e->kind != EXPRESSION_NAME && e->kind != EXPRESSION_VARIABLE;
}

/* A call has no value. A line that starts with a bracket would be read as a call of the line before. */
static void put_statement(Decompiler *d, const Expression *target, const Expression *value) {
    bool is_function = value && value->kind == EXPRESSION_CLOSURE && expression_is_path(target);
    statement_begin(d, is_function ? "function " : starts_with_bracket(target) ? "do " : "");
    if (!decompiler_ok(d))
        return;
    expression_put(d->source, target);
    buffer_text(d->source->out, value && !is_function ? " = " : "");
    if (is_function)
        lua_put_function(d->source, value->function, value->upvalues);
    else
        expression_put(d->source, value);
    buffer_text(d->source->out, starts_with_bracket(target) ? " end\n" : "\n");
}

static const Expression *name_of(Decompiler *d, LuaInstruction i) {
    if (i.op == OP_GETUPVAL || i.op == OP_SETUPVAL)
        return expression_new(d->source, (Expression){EXPRESSION_NAME, .text = d->upvalues[i.b]});
    Bytes name = d->function->constants[i.b].string;
    d->source->work -= (int64_t)name.size / 16;
    if (!lua_is_identifier(name))
        decompiler_fail(d);
    return expression_new(d->source, (Expression){EXPRESSION_NAME, .text = (const char *)name.data});
}

/* Both may be one register, which must then be a variable. */
static void take_pair(Decompiler *d, int left, int right, Expression *out) {
    out->right = left == right && right < LUA_FIRST_CONSTANT ? pending_variable(d, right) : pending_operand(d, right);
    out->left = pending_operand(d, left);
}

/* The compiler would work such a number out itself, and then confuse 0 with -0. */
static void keep_numeral_apart(Decompiler *d, int operand) {
    int at = operand < LUA_FIRST_CONSTANT ? pending_find(d, operand) : -1;
    const Expression *value = at >= 0 ? d->now.pending[at].value : NULL;
    if (value && value->kind == EXPRESSION_CONSTANT && value->constant.kind == CONSTANT_NUMBER && d->now.ceiling < 0 &&
        d->function->constant_count < LUA_FIRST_CONSTANT)
        pending_settle(d, at + 1);
}

static void operate(Decompiler *d, LuaInstruction i) {
    Expression result = {i.op >= OP_UNM ? EXPRESSION_UNARY : EXPRESSION_BINARY, .text = symbols[i.op]};
    if (i.op <= OP_UNM)
        keep_numeral_apart(d, i.b);
    if (i.op >= OP_UNM)
        result.right = pending_operand(d, i.b);
    else
        take_pair(d, i.b, i.c, &result);
    push(d, i.a, result);
}

static void concatenate(Decompiler *d, LuaInstruction i) {
    const Expression *list = pending_take_list(d, i.b, i.c);
    const Expression *result = list->right;
    for (list = list->left; list; list = list->left)
        result = expression_binary(d->source, list->right, "..", result);
    pending_push(d, i.a, 1, result);
}

static void index_table(Decompiler *d, LuaInstruction i) {
    Expression result = {.kind = i.op == OP_SELF ? EXPRESSION_METHOD : EXPRESSION_INDEX};
    take_pair(d, i.b, i.c, &result);
    const LuaConstant *key = &result.right->constant;
    if (i.op == OP_SELF && (key->kind != CONSTANT_STRING || !lua_is_identifier(key->string)))
        decompiler_fail(d);
    pending_push(d, i.a, i.op == OP_SELF ? 2 : 1, expression_new(d->source, result));
}

int instruction_last_operand(const Decompiler *d, int first, int count) {
    return count >= 0 ? first + count - 1 : decompiler_at(d, d->now.pc - 1).a;
}

static const Expression *without_first(LuaSource *source, const Expression *list, const Expression **first) {
    if (list->left)
        return expression_append(source, without_first(source, list->left, first), list->right);
    *first = list->right;
    return NULL;
}

/* `results` is -1 for all. */
static void give_results(Decompiler *d, int r, int results, Expression value) {
    value.spreads = results != 1;
    if (results != 0)
        pending_push(d, r, MAX(results, 1), expression_new(d->source, value));
    else if (value.kind == EXPRESSION_CALL)
        put_statement(d, expression_new(d->source, value), NULL);
}

static void call(Decompiler *d, LuaInstruction i) {
    Expression result = {.kind = EXPRESSION_CALL};
    const Expression *list = pending_take_list(d, i.a, instruction_last_operand(d, i.a, i.b ? i.b : -1));
    result.right = without_first(d->source, list, &result.left);
    give_results(d, i.a, i.c - 1, result);
}

/* Sizes are stored as a floating byte, eeeeexxx. */
static int stated_size(int byte) {
    int exponent = byte >> 3 & 31;
    return exponent == 0 ? byte : ((byte & 7) + 8) << MIN(exponent - 1, 20);
}

static bool awaits_items(Decompiler *d, int table) {
    for (int pc = d->now.pc; pc < d->function->code_count; pc = decompiler_at(d, pc).next) {
        LuaInstruction i = decompiler_at(d, pc);
        d->source->work--;
        if (i.op == OP_SETLIST ? i.a == table : lua_opcodes[i.op].sets_a && i.a <= table)
            return i.op == OP_SETLIST;
    }
    return false;
}

static Pending *open_table(Decompiler *d, int r) {
    int at = pending_find(d, r);
    bool is_open = at >= d->now.floor && at >= 0 && d->now.pending[at].value->kind == EXPRESSION_TABLE;
    return is_open && !lua_registers_have(&d->points[d->now.pc].shared, r) ? &d->now.pending[at] : NULL;
}

/* A field that comes after items waits among them, so that all is worked out in its order. */
static bool add_field(Decompiler *d, int r, const Expression *key, const Expression *value) {
    Pending *table = open_table(d, r);
    bool is_on_top = table == &d->now.pending[MAX(d->now.top, 1) - 1];
    if (!table || table->value->spare_fields == 0 || (!is_on_top && !awaits_items(d, r)))
        return false;
    const Expression *field = expression_new(d->source, (Expression){EXPRESSION_FIELD, .left = key, .right = value});
    Expression grown = *table->value;
    grown.spare_fields--;
    if (is_on_top)
        grown.right = expression_append(d->source, grown.right, field);
    table->value = expression_new(d->source, grown);
    if (!is_on_top)
        pending_push(d, 0, 0, field);
    return true;
}

static void set_field(Decompiler *d, LuaInstruction i) {
    Expression pair = {0};
    if (i.a == i.b || i.a == i.c)
        pending_variable(d, i.a);
    take_pair(d, i.b, i.c, &pair);
    if (add_field(d, i.a, pair.left, pair.right))
        return;
    Expression target = {EXPRESSION_INDEX, .left = pending_operand(d, i.a), .right = pair.left};
    put_statement(d, expression_new(d->source, target), pair.right);
}

static void add_items(Decompiler *d, LuaInstruction i) {
    Pending *table = open_table(d, i.a);
    if (!table || table->value->items != (i.c - 1) * LUA_ITEMS_PER_LIST) {
        decompiler_fail(d);
        return;
    }
    Expression grown = *table->value;
    int r = i.a;
    for (const Pending *item = table + 1; item < d->now.pending + d->now.top; item++) {
        if (item->count > 0 &&
            (item->count > 1 || item->first != ++r || lua_registers_have(&d->points[i.next].live, r)))
            decompiler_fail(d);
        grown.right = expression_append(d->source, grown.right, item->value);
    }
    if (r != instruction_last_operand(d, i.a + 1, i.b ? i.b : -1))
        decompiler_fail(d);
    grown.items += r - i.a;
    grown.spare_fields = i.b ? grown.spare_fields : 0;
    table->value = expression_new(d->source, grown);
    d->now.top = (int)(table - d->now.pending) + 1;
}

/* A function that calls itself is written at once, since it must know its own name. */
static void make_closure(Decompiler *d, LuaInstruction i) {
    const LuaFunction *function = &d->function->functions[i.b];
    const char **upvalues = ARENA_NEW(&d->source->arena, const char *, function->upvalue_count);
    const char *introduction = NULL;
    for (int n = 0; n < function->upvalue_count; n++) {
        LuaInstruction capture = lua_instruction(d->function, d->now.pc + 1 + n);
        if (capture.op == OP_MOVE && capture.b == i.a && !introduction) {
            pending_settle(d, d->now.top);
            const LuaLocal *local = variables_debug_local(d, i.a, i.next, i.next);
            introduction = d->now.names[i.a] ? "function " : "local function ";
            if (!d->now.names[i.a])
                variables_declare(d, i.a, local, "f");
        }
        upvalues[n] = capture.op == OP_MOVE ? pending_variable(d, capture.b)->text : d->upvalues[capture.b];
    }
    if (!introduction) {
        push(d, i.a, (Expression){EXPRESSION_CLOSURE, .function = function, .upvalues = upvalues});
        return;
    }
    statement_begin(d, introduction);
    buffer_text(d->source->out, d->now.names[i.a]);
    if (decompiler_ok(d))
        lua_put_function(d->source, function, upvalues);
    buffer_u8(d->source->out, '\n');
}

static void close_variables(Decompiler *d, int first) {
    if (d->now.ceiling >= 0)
        decompiler_fail(d);
    pending_settle(d, d->now.top);
    for (int r = first; r < LUA_REGISTERS; r++)
        if (!lua_registers_have(&d->pinned, r))
            d->now.names[r] = NULL;
}

void instruction_follow(Decompiler *d) {
    LuaInstruction i = decompiler_at(d, d->now.pc);
    switch (i.op) {
    case OP_MOVE: pending_push(d, i.a, 1, i.a < i.b ? pending_take(d, i.b, true) : pending_variable(d, i.b)); break;
    case OP_LOADK: push(d, i.a, (Expression){.constant = d->function->constants[i.b]}); break;
    case OP_LOADBOOL:
        pending_push(d, i.a, 1, expression_boolean(d->source, i.b));
        d->now.failed |= i.c != 0;
        break;
    case OP_LOADNIL:
        for (int r = i.a; r <= i.b; r++)
            push(d, r, (Expression){.constant = {.kind = CONSTANT_NIL}});
        break;
    case OP_GETUPVAL:
    case OP_GETGLOBAL: pending_push(d, i.a, 1, name_of(d, i)); break;
    case OP_SETUPVAL:
    case OP_SETGLOBAL: put_statement(d, name_of(d, i), pending_take(d, i.a, true)); break;
    case OP_GETTABLE:
    case OP_SELF: index_table(d, i); break;
    case OP_SETTABLE: set_field(d, i); break;
    case OP_NEWTABLE: push(d, i.a, (Expression){EXPRESSION_TABLE, .spare_fields = stated_size(i.c)}); break;
    case OP_SETLIST: add_items(d, i); break;
    case OP_CONCAT: concatenate(d, i); break;
    case OP_CALL:
    case OP_TAILCALL: call(d, i); break;
    case OP_VARARG: give_results(d, i.a, i.b - 1, (Expression){.kind = EXPRESSION_VARARG}); break;
    case OP_CLOSURE: make_closure(d, i); break;
    case OP_CLOSE: close_variables(d, i.a); break;
    default:
        if (symbols[i.op])
            operate(d, i);
        else
            decompiler_fail(d);
    }
    d->source->work--;
    d->now.pc = i.next;
}
