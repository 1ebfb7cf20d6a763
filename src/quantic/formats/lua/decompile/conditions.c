/* Tests and their jumps, joined into expressions with `and` and `or`. */
#include "quantic/formats/lua/decompile/decompiler.h"

/* The targets of a branch that leaves an expression with its result. */
enum { LEAVES_TRUE = -1, LEAVES_FALSE = -2, NO_PAIR = -2, MOST_BRANCHES = 160 };

typedef ARRAY(Branch) Branches;

/* What was outside the expression being read. */
typedef struct {
    int floor, ceiling;
} Outside;

static Outside enter_expression(Decompiler *d) {
    Outside outside = {d->now.floor, d->now.ceiling};
    d->now.floor = d->now.top;
    d->now.ceiling = outside.ceiling >= 0 ? outside.ceiling : d->now.top;
    return outside;
}

static void leave_expression(Decompiler *d, Outside outside) {
    d->now.floor = outside.floor;
    d->now.ceiling = outside.ceiling;
}

/* `a > b` is compiled as `b < a`, but with `a` worked out first. */
static const Expression *take_comparison(Decompiler *d, LuaInstruction i) {
    int left = i.b < LUA_FIRST_CONSTANT ? pending_find(d, i.b) : -1;
    int right = i.c < LUA_FIRST_CONSTANT ? pending_find(d, i.c) : -1;
    bool is_turned = left >= 0 && right >= 0 ? left > right : i.op != OP_EQ && i.b >= LUA_FIRST_CONSTANT;
    const char *symbol = i.op == OP_EQ ? "==" : i.op == OP_LT ? (is_turned ? ">" : "<") : (is_turned ? ">=" : "<=");
    if (i.b == i.c && left >= 0)
        pending_variable(d, i.b);
    const Expression *second = pending_operand(d, is_turned ? i.b : i.c);
    return expression_binary(d->source, pending_operand(d, is_turned ? i.c : i.b), symbol, second);
}

/* Only for an expression may a value be taken that is still wanted where the jump leads. */
static Branch take_branch(Decompiler *d, int start, bool in_expression) {
    int pc = d->now.pc;
    LuaInstruction i = decompiler_at(d, pc);
    Branch branch = {.target = decompiler_at(d, pc + 1).b, .start = start, .end = pc + 2, .kept = NO_REGISTER};
    if (i.op == OP_TEST || i.op == OP_TESTSET) {
        bool is_read_there = lua_registers_have(&d->points[branch.target].live, i.a);
        int tested = i.op == OP_TEST ? i.a : i.b;
        const Expression *waiting = pending_find(d, tested) >= 0 ? d->now.pending[pending_find(d, tested)].value : NULL;
        branch.value = i.op == OP_TEST && is_read_there && !in_expression ? pending_variable(d, tested)
                                                                          : pending_take(d, tested, true);
        branch.sense = i.c != 0;
        branch.kept = i.a;
        branch.is_wanted_there = i.op == OP_TESTSET || (is_read_there && branch.value == waiting);
    } else {
        branch.value = take_comparison(d, i);
        branch.sense = i.a != 0;
    }
    d->source->work--;
    d->now.pc = branch.end;
    return branch;
}

static const Expression *value_with_sense(Decompiler *d, const Branch *branch, bool sense) {
    return branch->sense == sense ? branch->value : expression_opposite(d->source, branch->value);
}

const Expression *condition_to_stay(Decompiler *d, const Branch *branch) {
    return value_with_sense(d, branch, false);
}

static bool lead_alike(const Decompiler *d, int a, int b) {
    return a < 0 || b < 0 ? a == b : decompiler_same_place(d, a, b);
}

static bool any_leads_to(const Branches *branches, int pc) {
    ARRAY_EACH (const Branch, branch, branches) {
        if (branch->target == pc)
            return true;
    }
    return false;
}

/* Two neighbours are one branch if the first leads where the second does, or just past it. */
static void push_and_join(Decompiler *d, Branches *stack, Branch second) {
    while (stack->count > 0 && !any_leads_to(stack, second.start)) {
        const Branch *first = &stack->items[stack->count - 1];
        bool is_alike = lead_alike(d, first->target, second.target);
        if (!is_alike && !lead_alike(d, first->target, second.end))
            break;
        bool sense = is_alike == second.sense;
        second.value =
            expression_binary(d->source, value_with_sense(d, first, sense), sense ? "or" : "and", second.value);
        second.start = first->start;
        stack->count--;
    }
    ARRAY_PUSH(stack, second);
}

static bool is_entered_from_outside(const Decompiler *d, int pc, int start) {
    return d->points[pc].first_source < start || d->points[pc].is_loop_head;
}

/* A comparison gives its result by jumping to one of two LOADBOOLs. */
static bool is_boolean_pair(const Decompiler *d, int pc, int start) {
    LuaInstruction no = decompiler_at(d, pc);
    LuaInstruction yes = decompiler_at(d, pc + 1);
    return no.op == OP_LOADBOOL && yes.op == OP_LOADBOOL && no.a == yes.a && !no.b && no.c && yes.b && !yes.c &&
           !is_entered_from_outside(d, pc, start) && !is_entered_from_outside(d, pc + 1, start);
}

/* How an expression ends. */
typedef struct {
    const Expression *last; /* its last operand; NULL when that is a comparison */
    int result, pair, end;
    bool is_unchanged; /* the last operand is the variable being set, and so has no code */
} Ending;

static bool find_ending(Decompiler *d, int start, const Branches *branches, int furthest, Ending *out) {
    int pc = d->now.pc;
    int waiting = d->now.top - d->now.floor;
    if (waiting == 0 && is_boolean_pair(d, pc, start)) {
        *out = (Ending){NULL, decompiler_at(d, pc).a, pc, .end = pc + 2};
        return true;
    }
    bool has_pair =
        d->points[pc].is_bare_jump && is_boolean_pair(d, pc + 1, start) && decompiler_same_place(d, pc, pc + 3);
    if (waiting > 1 || (pc != furthest && !has_pair))
        return false;
    *out = (Ending){NULL, has_pair ? decompiler_at(d, pc + 1).a : NO_REGISTER, has_pair ? pc + 1 : NO_PAIR,
                    has_pair ? pc + 3 : pc, waiting == 0};
    if (waiting == 1) {
        const Pending *last = &d->now.pending[d->now.floor];
        out->last = last->value;
        out->result = has_pair ? out->result : last->first;
        return last->count == 1 && !last->value->spreads && last->first == out->result;
    }
    for (size_t i = 0; i < branches->count && !has_pair; i++)
        out->result = branches->items[i].is_wanted_there ? branches->items[i].kept : out->result;
    if (out->result == NO_REGISTER)
        return false;
    bool is_read = lua_registers_have(&d->points[out->end].live, out->result) || d->now.names[out->result];
    out->last = is_read ? pending_variable(d, out->result) : expression_boolean(d->source, false);
    return true;
}

/* Lua before 5.1.5 compiles the `true` of `a and true or b` as a bare jump. */
static bool jumps_to_boolean(const Decompiler *d, int start) {
    int target = decompiler_at(d, d->now.pc).b;
    return d->points[d->now.pc].is_bare_jump && target > d->now.pc + 1 &&
           (is_boolean_pair(d, target, start) || is_boolean_pair(d, target - 1, start));
}

static bool gather_expression(Decompiler *d, int start, int end, Branches *branches, Ending *ending) {
    int furthest = branches->items[0].target;
    while (decompiler_ok(d) && !find_ending(d, start, branches, furthest, ending)) {
        int pc = d->now.pc;
        int last_end = branches->items[branches->count - 1].end;
        if (pc >= end || pc > furthest || is_entered_from_outside(d, pc, start) || branches->count > MOST_BRANCHES ||
            (pc != last_end && any_leads_to(branches, pc)))
            return false;
        if (jumps_to_boolean(d, start)) {
            Branch always = {expression_boolean(d->source, true),
                             true,
                             decompiler_at(d, pc).b,
                             last_end,
                             ++d->now.pc,
                             NO_REGISTER,
                             false};
            ARRAY_PUSH(branches, always);
        } else if (!lua_is_test(decompiler_at(d, pc).op)) {
            instruction_follow(d);
            continue;
        } else if (condition_value(d, end)) {
            continue;
        } else {
            Branch branch = take_branch(d, last_end, true);
            ARRAY_PUSH(branches, branch);
        }
        d->now.failed |= d->now.top != d->now.floor;
        furthest = MAX(furthest, branches->items[branches->count - 1].target);
    }
    return decompiler_ok(d) && ending->end <= end;
}

/* Makes the branch say whether it leaves the expression, and with which value. False if it cannot be part of it. */
static bool aim(Decompiler *d, Branch *branch, const Ending *ending) {
    if (branch->target == ending->end && (branch->is_wanted_there || !ending->is_unchanged)) {
        branch->target = branch->sense ? LEAVES_TRUE : LEAVES_FALSE;
        return branch->kept == ending->result;
    }
    if (branch->target == ending->pair || branch->target == ending->pair + 1) {
        bool result = branch->target != ending->pair;
        const Expression *value = value_with_sense(d, branch, result);
        if (!expression_is_boolean(value))
            value = expression_new(
                d->source, (Expression){EXPRESSION_UNARY, "not", .right = value_with_sense(d, branch, !result)});
        branch->value = value;
        branch->sense = result;
        branch->target = result ? LEAVES_TRUE : LEAVES_FALSE;
    }
    return !branch->is_wanted_there;
}

static const Expression *join_expression(Decompiler *d, Branches *branches, const Ending *ending) {
    Branches stack = {0};
    bool fits = true;
    ARRAY_EACH (Branch, branch, branches) {
        fits &= aim(d, branch, ending);
        push_and_join(d, &stack, *branch);
    }
    const Expression *value = ending->last;
    for (size_t i = stack.count; i-- > 0;) {
        const Branch *branch = &stack.items[i];
        fits &= branch->target < 0;
        if (!value && branch->sense && expression_is_boolean(branch->value))
            value = branch->value;
        else
            value = expression_binary(d->source, branch->value, branch->sense ? "or" : "and",
                                      value ? value : expression_boolean(d->source, false));
    }
    ARRAY_FREE(&stack);
    return fits && value && value->depth < 2 * DEEPEST_EXPRESSION ? value : NULL;
}

/* `if f() then local x = 1 end` has the code of `local x = f() and 1`, and is far likelier. */
static bool is_meant_as_value(Decompiler *d, const Branches *branches, const Ending *ending) {
    bool is_meant = ending->pair >= 0 || lua_registers_have(&d->points[ending->end].live, ending->result) ||
                    variables_debug_local(d, ending->result, ending->end, ending->end + 1);
    ARRAY_EACH (const Branch, branch, branches)
        is_meant |= branch->is_wanted_there;
    return is_meant;
}

static bool read_value(Decompiler *d, int end) {
    int start = d->now.pc;
    Branches branches = {0};
    Ending ending = {0};
    Branch first = take_branch(d, start, true);
    ARRAY_PUSH(&branches, first);
    Outside outside = enter_expression(d);
    bool is_whole = gather_expression(d, start, end, &branches, &ending) && is_meant_as_value(d, &branches, &ending);
    const Expression *value = is_whole ? join_expression(d, &branches, &ending) : NULL;
    d->now.top = d->now.floor;
    leave_expression(d, outside);
    ARRAY_FREE(&branches);
    if (!value)
        return false;
    d->now.pc = ending.end - 1;
    pending_push(d, ending.result, 1, value);
    d->now.pc = ending.end;
    return decompiler_ok(d);
}

bool condition_value(Decompiler *d, int end) {
    LuaPoint *point = &d->points[d->now.pc];
    bool is_nested = d->now.ceiling >= 0;
    if ((is_nested && point->is_no_value) || d->source->depth > DEEPEST_NESTING)
        return false;
    Progress *saved = progress_save(d);
    d->source->depth++;
    bool is_value = read_value(d, end);
    d->source->depth--;
    point->is_no_value |= is_nested && !is_value;
    return progress_settle(d, saved, is_value);
}

/* Works out the operands of the next test that is no part of an expression. */
static bool reach_test(Decompiler *d, int start, int end, const Branches *branches) {
    for (int first = d->now.pc; decompiler_ok(d) && d->now.pc < end;) {
        int pc = d->now.pc;
        if (pc != start && (is_entered_from_outside(d, pc, start) || (pc != first && any_leads_to(branches, pc))))
            return false;
        if (!lua_is_test(decompiler_at(d, pc).op))
            instruction_follow(d);
        else if (!condition_value(d, end))
            return true;
    }
    return false;
}

Branch condition_branch(Decompiler *d, int end) {
    int start = d->now.pc;
    Branch best = take_branch(d, start, false);
    d->now.failed |= best.is_wanted_there;
    Outside outside = enter_expression(d);
    Progress *saved = progress_save(d);
    Branches stack = {0};
    ARRAY_PUSH(&stack, best);
    for (int count = 0, from = best.end; count < MOST_BRANCHES && reach_test(d, start, end, &stack); count++) {
        Branch branch = take_branch(d, from, false);
        if (!decompiler_ok(d) || branch.is_wanted_there || d->now.top != d->now.floor)
            break;
        from = branch.end;
        push_and_join(d, &stack, branch);
        if (stack.count == 1) {
            best = stack.items[0];
            progress_settle(d, saved, true);
            saved = progress_save(d);
        }
    }
    progress_settle(d, saved, false);
    leave_expression(d, outside);
    ARRAY_FREE(&stack);
    return best;
}

bool condition_alone(Decompiler *d, int end, Branch *out) {
    Progress *saved = progress_save(d);
    Outside outside = enter_expression(d);
    bool is_alone = reach_test(d, d->now.pc, end, &(Branches){0});
    if (is_alone)
        *out = condition_branch(d, end);
    is_alone = is_alone && decompiler_ok(d) && d->now.top == d->now.floor;
    leave_expression(d, outside);
    return progress_settle(d, saved, is_alone);
}
