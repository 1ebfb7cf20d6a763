/* The values that have been worked out and not yet used. */
#include "quantic/formats/lua/decompile/decompiler.h"

int pending_find(const Decompiler *d, int r) {
    for (int at = d->now.top; at-- > d->now.bottom;)
        if (r >= d->now.pending[at].first && r < d->now.pending[at].first + d->now.pending[at].count)
            return at;
    return -1;
}

void pending_settle(Decompiler *d, int end) {
    Progress *now = &d->now;
    if (end > now->bottom && now->ceiling >= 0 && end > now->ceiling)
        decompiler_fail(d);
    while (now->bottom < end && decompiler_ok(d))
        variables_assign(d, &now->pending[now->bottom++]);
    if (now->ceiling < 0 && now->bottom == now->top)
        now->bottom = now->top = 0;
}

void pending_push(Decompiler *d, int first, int count, const Expression *value) {
    for (int r = first; r < first + count; r++)
        pending_settle(d, pending_find(d, r) + 1);
    if (d->now.top == MOST_PENDING)
        pending_settle(d, d->now.top);
    if (d->now.top < MOST_PENDING)
        d->now.pending[d->now.top++] = (Pending){value, first, count, d->now.pc};
    else
        decompiler_fail(d);
}

/* A test's jump is left out here: whoever takes the test looks to it. */
static bool is_last_use(Decompiler *d, int r) {
    int pc = d->now.pc;
    LuaInstruction i = decompiler_at(d, pc);
    if (lua_registers_have(&d->points[pc].shared, r) || variables_debug_local(d, r, pc, pc + 1))
        return false;
    if (i.op == OP_FORPREP || i.op == OP_JMP)
        return true;
    if (i.op == OP_RETURN && d->points[i.next].first_source < i.next)
        return true;
    if (lua_is_test(i.op))
        return !lua_registers_have(&d->points[pc + 2].live, r) &&
               (i.op == OP_TEST || !lua_registers_have(&d->points[pc + 1].live, r));
    LuaRegisters written = {0};
    lua_registers_add_written(&written, i);
    return lua_registers_have(&written, r) || !lua_registers_have(&d->points[i.next].live, r);
}

static const Pending *takeable(Decompiler *d, int last) {
    const Pending *top = d->now.top > MAX(d->now.bottom, d->now.floor) ? &d->now.pending[d->now.top - 1] : NULL;
    if (!top || top->count == 0 || top->first + top->count - 1 != last || top->value->depth > DEEPEST_EXPRESSION)
        return NULL;
    for (int r = top->first; r <= last; r++)
        if (!is_last_use(d, r))
            return NULL;
    return top;
}

static const Expression *take_top(Decompiler *d) {
    const Pending *top = &d->now.pending[--d->now.top];
    for (int r = top->first; r < top->first + top->count; r++)
        variables_forget(d, r);
    return top->value;
}

const Expression *pending_variable(Decompiler *d, int r) {
    pending_settle(d, pending_find(d, r) + 1);
    if (!d->now.names[r])
        decompiler_fail(d);
    return expression_new(d->source, (Expression){EXPRESSION_VARIABLE, d->now.names[r] ? d->now.names[r] : "",
                                                  .is_shared = lua_registers_have(&d->points[d->now.pc].shared, r)});
}

const Expression *pending_take(Decompiler *d, int r, bool copies) {
    const Pending *top = takeable(d, r);
    /* Lua reads a local only when the operation runs, by when a closure may have changed it. */
    return top && top->count == 1 && (copies || !top->value->is_shared) ? take_top(d) : pending_variable(d, r);
}

const Expression *pending_operand(Decompiler *d, int operand) {
    if (operand < LUA_FIRST_CONSTANT)
        return pending_take(d, operand, false);
    return expression_new(d->source, (Expression){.constant = d->function->constants[operand - LUA_FIRST_CONSTANT]});
}

/* The list starts with a method if the call is to one, and only a generic `for` may end in several results. */
const Expression *pending_take_list(Decompiler *d, int first, int last) {
    const Expression *items[LUA_REGISTERS];
    LuaOp op = decompiler_at(d, d->now.pc).op;
    int count = 0;
    for (int r = last; r >= first; r--) {
        const Pending *top = takeable(d, r);
        bool is_method = top && top->value->kind == EXPRESSION_METHOD;
        bool takes_all =
            top && top->count > 1 && top->first >= first &&
            (is_method ? top->first == first && (op == OP_CALL || op == OP_TAILCALL) : r == last && op == OP_JMP);
        if (takes_all)
            r = top->first;
        items[count++] = takes_all ? take_top(d) : pending_take(d, r, true);
    }
    const Expression *list = NULL;
    while (count-- > 0)
        list = expression_append(d->source, list, items[count]);
    return list;
}
