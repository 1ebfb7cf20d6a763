/* Decompiles one function. Each instruction's result waits on a stack of pending values; the instruction that is its
 * only reader takes it as part of a larger expression, and whatever is not taken so becomes a variable, in the order
 * that it was worked out. Jumps must fit the shapes of Lua's statements. So the text behaves as the code does, or the
 * attempt fails. Debug data only lends names. */
#pragma once
#include "quantic/formats/lua/decompile/expression.h"
#include "quantic/formats/lua/decompile/flow.h"

/* Lua's own parser stops at 200 levels and 200 locals. */
enum { DEEPEST_NESTING = 170, DEEPEST_EXPRESSION = 100, MOST_LOCALS = 190, MOST_PENDING = 320, NO_REGISTER = -1 };

typedef struct {
    const Expression *value;
    int first, count; /* its registers; none for a field that waits among a table's items */
    int made_at;
} Pending;

/* All that an attempt may change, so that it can be given up. */
typedef struct {
    int pc;
    bool failed;
    const char *names[LUA_REGISTERS]; /* the variable that each register stands for, or NULL */
    int bottom, top;                  /* of the stack; what lies below has become variables */
    int floor;                        /* nothing below may be taken */
    int ceiling;                      /* nothing from here up may become a statement; -1 outside an expression */
    size_t text_size, scope_size;     /* these three only in a copy */
    int made_names;
    Pending pending[MOST_PENDING];
} Progress;

typedef struct {
    LuaSource *source;
    const LuaFunction *function;
    const char *const *upvalues;
    LuaPoint *points;
    int *local_registers; /* of each local in the debug data */
    size_t own_scope;     /* where this function's locals start in the source's */
    LuaRegisters pinned;  /* needed after a statement that is being written, and so keeping their variables */
    bool tries_escapes;   /* the second attempt, in which a jump may leave a `repeat ... until true` */
    int stray_target;     /* of the jump that made the attempt fail, or -1 */
    Progress now;
} Decompiler;

/* A test and its jump, or several joined: control goes to `target` when the truth of `value` is `sense`. */
typedef struct {
    const Expression *value;
    bool sense;
    int target;
    int start, end;
    int kept; /* the register that has the value on the way to the target, or NO_REGISTER */
    bool is_wanted_there;
} Branch;

static inline LuaInstruction decompiler_at(const Decompiler *d, int pc) {
    return d->points[MIN(pc, d->function->code_count)].instruction;
}

static inline bool decompiler_same_place(const Decompiler *d, int a, int b) {
    return d->points[a].destination == d->points[b].destination;
}

static inline bool decompiler_ok(const Decompiler *d) {
    return !d->now.failed && d->source->work >= 0;
}

static inline bool decompiler_fail(Decompiler *d) {
    d->now.failed = true;
    return false;
}

/* variables.c */
Progress *progress_save(Decompiler *d);
/* Frees the copy, after going back to it unless `keep`. Returns `keep`. */
bool progress_settle(Decompiler *d, Progress *saved, bool keep);
LuaRegisters variables_needed(const Decompiler *d, int pc);
void variables_find_registers(Decompiler *d);
/* For qsort and bsearch. */
int variables_compare_names(const void *a, const void *b);
/* The debug data's local in that register from before `by` until at least `until`, or NULL. */
const LuaLocal *variables_debug_local(Decompiler *d, int r, int by, int until);
/* Gives the register a new variable, and writes nothing. */
const char *variables_declare(Decompiler *d, int r, const LuaLocal *local, const char *stem);
/* Its next value will be a new variable, where that is safe. */
void variables_forget(Decompiler *d, int r);
/* Writes `local` for those of the registers that have no variable. */
void variables_declare_empty(Decompiler *d, const LuaRegisters *registers);
void variables_assign(Decompiler *d, const Pending *pending);

/* pending.c */
void pending_push(Decompiler *d, int first, int count, const Expression *value);
/* The place on the stack of the register's value, or -1. */
int pending_find(const Decompiler *d, int r);
/* Makes variables of everything below that place. */
void pending_settle(Decompiler *d, int end);
/* Of the instruction at pc, which reads its operands from last to first. With `copies` it reads them from a run of
 * registers, so that even a variable was copied in its turn. */
const Expression *pending_take(Decompiler *d, int r, bool copies);
const Expression *pending_variable(Decompiler *d, int r);
/* The same for a register or a constant. */
const Expression *pending_operand(Decompiler *d, int operand);
const Expression *pending_take_list(Decompiler *d, int first, int last);

/* instructions.c: one that neither tests nor jumps. */
void instruction_follow(Decompiler *d);
/* Starts a statement's line, once all that is pending has been written. */
void statement_begin(Decompiler *d, const char *words);
/* The last register of the operands of a CALL, RETURN or SETLIST that has `count` of them from `first`, or -1 for all.
 */
int instruction_last_operand(const Decompiler *d, int first, int count);

/* conditions.c. Each starts at a test and stays before `end`. */
/* An expression with and, or or a comparison. If there is none it changes nothing. */
bool condition_value(Decompiler *d, int end);
/* As many tests as make one condition. */
Branch condition_branch(Decompiler *d, int end);
/* The same from the start of a statement, if no other statement comes before it; else it changes nothing. */
bool condition_alone(Decompiler *d, int end, Branch *out);
/* What is true when the branch is not taken. */
const Expression *condition_to_stay(Decompiler *d, const Branch *branch);

/* statements.c */
void statements_put_body(Decompiler *d);
