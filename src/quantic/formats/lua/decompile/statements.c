/* Blocks, and the statements that jumps make. The compiler sends a jump to a jump straight on to its destination, so
 * places are compared by where they lead. */
#include "quantic/formats/lua/decompile/decompiler.h"

#include <string.h>

enum { NOWHERE = -1 };

typedef struct {
    int end;
    int exit;       /* where `break` leads */
    int plain_head; /* a loop's head whose jumps back are not to be read as a further loop */
    int until_head; /* in a `repeat`, where its condition jumps back to */
} Block;

/* What was so before a statement with blocks. */
typedef struct {
    LuaRegisters pinned;
    const char *names[LUA_REGISTERS];
    size_t scope_size;
} Surroundings;

static void put_statements(Decompiler *d, Block block);

static void put_words(Decompiler *d, const char *before, const Expression *expression, const char *after) {
    statement_begin(d, before);
    expression_put(d->source, decompiler_ok(d) ? expression : NULL);
    buffer_format(d->source->out, "%s\n", after);
}

/* Declares what the statement from here to `end` sets for later use. `again` is where a loop goes round. */
static Surroundings *enter_statement(Decompiler *d, int end, int again) {
    pending_settle(d, d->now.top);
    LuaRegisters needed = variables_needed(d, end);
    LuaRegisters written = {0};
    if (again != NOWHERE)
        lua_registers_join(&needed, &d->points[again].shared);
    for (int pc = d->now.pc; pc < end; pc = decompiler_at(d, pc).next)
        lua_registers_add_written(&written, decompiler_at(d, pc));
    d->source->work -= 8 + (end - d->now.pc) / 16;
    for (size_t i = 0; i < COUNT_OF(written.words); i++)
        written.words[i] &= needed.words[i];
    variables_declare_empty(d, &written);

    Surroundings *around = NEW(Surroundings);
    around->pinned = d->pinned;
    lua_registers_join(&d->pinned, &needed);
    if (again != NOWHERE)
        lua_registers_join(&d->pinned, &d->points[again].live);
    memcpy(around->names, d->now.names, sizeof around->names);
    around->scope_size = d->source->scope.count;
    return around;
}

/* A register that is not needed at the start of a block gets a variable of the block's own. */
static void open_block(Decompiler *d, int start) {
    LuaRegisters needed = variables_needed(d, start);
    for (int r = 0; r < d->function->stack_size; r++)
        if (!lua_registers_have(&needed, r) && !lua_registers_have(&d->pinned, r))
            d->now.names[r] = NULL;
    d->now.pc = start;
}

static void close_block(Decompiler *d, const Surroundings *around) {
    memcpy(d->now.names, around->names, sizeof around->names);
    d->source->scope.count = around->scope_size;
}

static void put_block(Decompiler *d, Block block, const Surroundings *around) {
    d->source->indent++;
    d->now.failed |= ++d->source->depth > DEEPEST_NESTING;
    put_statements(d, block);
    d->source->depth--;
    d->source->indent--;
    close_block(d, around);
}

static void leave_statement(Decompiler *d, Surroundings *around, int end) {
    d->pinned = around->pinned;
    d->now.pc = end;
    free(around);
}

static bool is_break(const Decompiler *d, Block block, int target) {
    return block.exit != NOWHERE && decompiler_same_place(d, target, block.exit);
}

/* The place in the rest of the block that stands for a jump's target, or NOWHERE. */
static int place_in_block(const Decompiler *d, Block block, int from, int target) {
    if (target >= from && target <= block.end)
        return target;
    if (decompiler_same_place(d, target, block.end))
        return block.end;
    bool ends_in_it =
        block.end > from && d->points[block.end - 1].is_bare_jump && decompiler_same_place(d, target, block.end - 1);
    return ends_in_it ? block.end - 1 : NOWHERE;
}

/* The block after `then` ends at then_end; what follows `else` is from else_start to end. */
typedef struct {
    int then_end, else_start, end;
} IfShape;

static IfShape shape_of_if(const Decompiler *d, Block block, const Branch *branch) {
    int target = place_in_block(d, block, branch->end, branch->target);
    if (target > branch->end && d->points[target - 1].is_bare_jump) {
        int onward = decompiler_at(d, target - 1).b;
        int end = place_in_block(d, block, target, onward);
        bool closes_loop = onward >= branch->end && onward < target;
        if (end != NOWHERE && !closes_loop && !is_break(d, block, onward))
            return (IfShape){target - 1, target, end};
    }
    return (IfShape){target, target, target};
}

static bool goes_on_as_elseif(Decompiler *d, Block block, Branch *branch, IfShape *shape) {
    Progress *saved = progress_save(d);
    Block rest = {shape->end, block.exit, NOWHERE, NOWHERE};
    bool is_alone = !d->points[d->now.pc].is_loop_head && condition_alone(d, rest.end, branch);
    IfShape next = is_alone ? shape_of_if(d, rest, branch) : (IfShape){.end = NOWHERE};
    if (next.end == shape->end)
        *shape = next;
    return progress_settle(d, saved, next.end == shape->end);
}

static void put_if(Decompiler *d, Block block, Branch branch, IfShape shape) {
    Surroundings *around = enter_statement(d, shape.end, NOWHERE);
    for (const char *word = "if "; decompiler_ok(d); word = "elseif ") {
        put_words(d, word, condition_to_stay(d, &branch), " then");
        open_block(d, branch.end);
        put_block(d, (Block){shape.then_end, block.exit, NOWHERE, NOWHERE}, around);
        if (shape.else_start == shape.end || !decompiler_ok(d))
            break;
        open_block(d, shape.else_start);
        if (!goes_on_as_elseif(d, block, &branch, &shape)) {
            put_words(d, "else", NULL, "");
            put_block(d, (Block){shape.end, block.exit, NOWHERE, NOWHERE}, around);
            break;
        }
    }
    put_words(d, "end", NULL, "");
    leave_statement(d, around, shape.end);
}

static void put_until(Decompiler *d, const Branch *branch) {
    pending_settle(d, d->now.top);
    d->source->indent--;
    put_words(d, "until ", condition_to_stay(d, branch), "");
    d->source->indent++;
}

static void fail_at_jump(Decompiler *d, int target) {
    d->stray_target = decompiler_ok(d) ? target : d->stray_target;
    decompiler_fail(d);
}

/* Returns whether it was the condition that ends a `repeat`. */
static bool put_conditional(Decompiler *d, Block block) {
    Branch branch = condition_branch(d, block.end);
    if (branch.end == block.end && block.until_head != NOWHERE &&
        decompiler_same_place(d, branch.target, block.until_head)) {
        put_until(d, &branch);
        return true;
    }
    IfShape shape = shape_of_if(d, block, &branch);
    branch.sense ^= shape.end == NOWHERE;
    if (shape.end != NOWHERE)
        put_if(d, block, branch, shape);
    else if (is_break(d, block, branch.target))
        put_words(d, "if ", condition_to_stay(d, &branch), " then break end");
    else
        fail_at_jump(d, branch.target);
    return false;
}

static void put_while(Decompiler *d, int closer, const Surroundings *around) {
    int head = d->now.pc;
    Progress *saved = progress_save(d);
    Branch branch = {0};
    bool has_condition = condition_alone(d, closer, &branch) && decompiler_same_place(d, branch.target, closer + 1);
    progress_settle(d, saved, has_condition);
    put_words(d, "while ", has_condition ? condition_to_stay(d, &branch) : expression_boolean(d->source, true), " do");
    saved = progress_save(d);
    put_block(d, (Block){closer, closer + 1, head, NOWHERE}, around);
    if (!progress_settle(d, saved, decompiler_ok(d) || has_condition))
        put_block(d, (Block){closer, closer + 1, NOWHERE, NOWHERE}, around);
    put_words(d, "end", NULL, "");
}

static void put_repeat(Decompiler *d, int closer, const Surroundings *around) {
    int head = d->now.pc;
    put_words(d, "repeat", NULL, "");
    Progress *saved = progress_save(d);
    put_block(d, (Block){closer + 1, closer + 1, head, head}, around);
    if (!progress_settle(d, saved, decompiler_ok(d)))
        put_block(d, (Block){closer + 1, closer + 1, NOWHERE, head}, around);
}

/* The last jump back to here within the block, be it not the block's own `until`. */
static int find_closer(Decompiler *d, Block block) {
    int head = d->now.pc;
    int end = block.end - (block.until_head == head);
    if (!d->points[head].is_loop_head || head == block.plain_head)
        return NOWHERE;
    d->source->work -= (end - head) / 16;
    for (int pc = end; pc-- > head;)
        if (decompiler_at(d, pc).op == OP_JMP && decompiler_at(d, pc).b == head)
            return pc;
    return NOWHERE;
}

static void put_loop(Decompiler *d, int closer) {
    Surroundings *around = enter_statement(d, closer + 1, d->now.pc);
    open_block(d, d->now.pc);
    (d->points[closer].is_bare_jump ? put_while : put_repeat)(d, closer, around);
    leave_statement(d, around, closer + 1);
}

/* `closer` is the FORLOOP or the TFORLOOP. */
static void put_for(Decompiler *d, Block block, int closer) {
    LuaInstruction loop = decompiler_at(d, closer);
    bool is_numeric = loop.op == OP_FORLOOP;
    int end = closer + (is_numeric ? 1 : 2);
    int body = d->now.pc + 1;
    const Expression *operands = pending_take_list(d, loop.a, loop.a + 2);
    const LuaConstant *last = &operands->right->constant;
    if (is_numeric && operands->right->kind == EXPRESSION_CONSTANT && last->kind == CONSTANT_NUMBER &&
        last->number == 1)
        operands = operands->left;
    d->now.failed |= end > block.end;
    Surroundings *around = enter_statement(d, end, closer);
    statement_begin(d, "for ");
    open_block(d, body);
    for (int r = loop.a + 3; r < loop.a + 3 + (is_numeric ? 1 : loop.c); r++) {
        d->now.failed |= lua_registers_have(&d->pinned, r);
        buffer_format(d->source->out, "%s%s", r > loop.a + 3 ? ", " : "",
                      variables_declare(d, r, variables_debug_local(d, r, body, body), "i"));
    }
    buffer_text(d->source->out, is_numeric ? " = " : " in ");
    expression_put(d->source, decompiler_ok(d) ? operands : NULL);
    buffer_text(d->source->out, " do\n");
    put_block(d, (Block){closer, end, NOWHERE, NOWHERE}, around);
    put_words(d, "end", NULL, "");
    leave_statement(d, around, end);
}

/* `return` and `break` must be the last of their block. */
static void put_leaving(Decompiler *d, Block block, const char *word, const Expression *values) {
    int next = ++d->now.pc;
    while (next < block.end && decompiler_at(d, next).op == OP_CLOSE)
        next++;
    statement_begin(d, next < block.end ? "do " : "");
    buffer_format(d->source->out, "%s%s", word, values ? " " : "");
    expression_put(d->source, decompiler_ok(d) ? values : NULL);
    buffer_text(d->source->out, next < block.end ? " end\n" : "\n");
}

/* What a jump passes over for good, as in `if false`, is kept in one. */
static void put_jump(Decompiler *d, Block block, int target) {
    int pc = d->now.pc;
    Branch never = {expression_boolean(d->source, false), false, target, pc, .end = pc + 1};
    if (decompiler_at(d, target).op == OP_TFORLOOP && target > pc && decompiler_at(d, target + 1).b == pc + 1) {
        put_for(d, block, target);
    } else if (is_break(d, block, target)) {
        put_leaving(d, block, "break", NULL);
    } else if (shape_of_if(d, block, &never).end != NOWHERE) {
        d->now.pc++;
        put_if(d, block, never, shape_of_if(d, block, &never));
    } else {
        fail_at_jump(d, target);
    }
}

/* What is stored in a variable that a closure shares must be there before anything else runs. */
static void settle_shared(Decompiler *d) {
    for (int at = d->now.top; at-- > d->now.bottom;) {
        const Pending *pending = &d->now.pending[at];
        if (pending->count > 0 && lua_registers_have(&d->points[d->now.pc].shared, pending->first)) {
            pending_settle(d, at + 1);
            return;
        }
    }
}

/* One instruction, or a whole statement with blocks. Returns whether it was the condition that ends a `repeat`. */
static bool put_step(Decompiler *d, Block block) {
    LuaInstruction i = decompiler_at(d, d->now.pc);
    int closer = find_closer(d, block);
    bool was_until = false;
    if (!d->points[d->now.pc].is_start)
        decompiler_fail(d);
    else if (closer != NOWHERE)
        put_loop(d, closer);
    else if (lua_is_test(i.op))
        was_until = !condition_value(d, block.end) && put_conditional(d, block);
    else if (i.op == OP_FORPREP)
        put_for(d, block, i.b);
    else if (i.op == OP_JMP)
        put_jump(d, block, i.b);
    else if (i.op == OP_RETURN)
        put_leaving(d, block, "return", pending_take_list(d, i.a, instruction_last_operand(d, i.a, i.b - 1)));
    else
        instruction_follow(d);
    settle_shared(d);
    return was_until;
}

/* A loop that runs once has no code of its own, and shows only by the `break` that leaves it. */
static void put_single_pass(Decompiler *d, Block outer, int end) {
    Surroundings *around = enter_statement(d, end, NOWHERE);
    put_words(d, "repeat", NULL, "");
    open_block(d, d->now.pc);
    put_block(d, (Block){end, end, outer.plain_head, NOWHERE}, around);
    put_words(d, "until true", NULL, "");
    leave_statement(d, around, end);
}

/* The steps up to where nothing is pending. If a jump in them strays into the rest of the block, it is an escape. */
static bool put_steps_or_escape(Decompiler *d, Block block) {
    int start = d->now.pc;
    Progress *saved = progress_save(d);
    bool was_until = false;
    d->stray_target = NOWHERE;
    do
        was_until |= put_step(d, block);
    while (d->now.top > d->now.bottom && d->now.pc < block.end && decompiler_ok(d));
    bool strays = d->now.failed && d->stray_target != NOWHERE && !is_break(d, block, d->stray_target);
    int end = strays ? place_in_block(d, block, start + 1, d->stray_target) : NOWHERE;
    if (progress_settle(d, saved, end == NOWHERE))
        return was_until;
    put_single_pass(d, block, end);
    return false;
}

static void put_statements(Decompiler *d, Block block) {
    bool is_closed = block.until_head == NOWHERE;
    while (d->now.pc < block.end && decompiler_ok(d))
        is_closed |= (d->tries_escapes ? put_steps_or_escape : put_step)(d, block);
    pending_settle(d, d->now.top);
    d->now.failed |= d->now.pc != block.end || !is_closed;
}

void statements_put_body(Decompiler *d) {
    int end = d->function->code_count;
    variables_declare_empty(d, &d->points[0].live);
    end -= d->points[end - 1].is_start && decompiler_at(d, end - 1).b == 1;
    Block body = {end, NOWHERE, NOWHERE, NOWHERE};
    Progress *saved = progress_save(d);
    d->stray_target = NOWHERE;
    put_statements(d, body);
    d->tries_escapes = d->now.failed && d->stray_target != NOWHERE;
    if (!progress_settle(d, saved, !d->tries_escapes))
        put_statements(d, body);
}
