/* Holds compiled code to the shapes that Lua's own compiler makes. Each check returns NULL, or what is wrong. */
#include "quantic/formats/lua/opcodes.h"

#include "base/array.h"

enum { LARGEST_STACK = 250, LONGEST_LIST = 1 << 24 };

static bool operand_is_sound(const LuaFunction *f, LuaOperand kind, int value) {
    switch (kind) {
    case OPERAND_REGISTER: return value < f->stack_size;
    case OPERAND_VALUE:
        return value < LUA_FIRST_CONSTANT ? value < f->stack_size : value - LUA_FIRST_CONSTANT < f->constant_count;
    case OPERAND_UPVALUE: return value < f->upvalue_count;
    case OPERAND_CONSTANT: return value < f->constant_count;
    case OPERAND_FUNCTION: return value < f->function_count;
    case OPERAND_JUMP: return value >= 0 && value < f->code_count;
    default: return true;
    }
}

/* The highest register of those that an instruction uses without naming them. */
static int last_register(LuaInstruction i) {
    switch (i.op) {
    case OP_SELF: return i.a + 1;
    case OP_CALL:
    case OP_TAILCALL: return i.a + MAX(i.b - 1, i.c - 2);
    case OP_RETURN:
    case OP_VARARG: return i.a + i.b - 2;
    case OP_FORLOOP:
    case OP_FORPREP: return i.a + 3;
    case OP_TFORLOOP: return i.a + 2 + MAX(i.c, 3);
    case OP_SETLIST: return i.a + i.b;
    default: return 0;
    }
}

static const char *check_operands(const LuaFunction *f, LuaInstruction i) {
    if (i.op >= OP_COUNT)
        return "unknown opcode";
    const LuaOpcode *opcode = &lua_opcodes[i.op];
    bool returns_nothing = i.op == OP_RETURN && i.b == 1;
    if ((!returns_nothing && !operand_is_sound(f, opcode->a, i.a)) || !operand_is_sound(f, opcode->b, i.b) ||
        !operand_is_sound(f, opcode->c, i.c) || last_register(i) >= f->stack_size)
        return "an operand is out of range";
    if (i.next > f->code_count || (i.next == f->code_count && i.op != OP_RETURN))
        return "the function does not end in RETURN";
    if ((i.op == OP_GETGLOBAL || i.op == OP_SETGLOBAL) && f->constants[i.b].kind != CONSTANT_STRING)
        return "a global's name is not a string";
    if ((i.op == OP_CONCAT && i.b >= i.c) || (i.op == OP_LOADBOOL && i.c > 1) || (i.op == OP_TFORLOOP && i.c < 1) ||
        (i.op == OP_LOADNIL && i.b < i.a))
        return "an operand is out of range";
    if (i.op == OP_VARARG && (f->vararg_flags & (LUA_VARARG_IS | LUA_VARARG_NEEDS_ARG)) != LUA_VARARG_IS)
        return "VARARG in a function that takes no such arguments";
    return NULL;
}

static const char *check_captures(const LuaFunction *f, int pc, LuaInstruction closure) {
    for (int at = pc + 1; at < closure.next; at++) {
        LuaInstruction capture = lua_instruction(f, at);
        if ((capture.op != OP_MOVE && capture.op != OP_GETUPVAL) ||
            !operand_is_sound(f, lua_opcodes[capture.op].b, capture.b))
            return "a closure captures something that is not there";
    }
    return NULL;
}

static bool leaves_open_list(LuaInstruction i) {
    return ((i.op == OP_CALL || i.op == OP_TAILCALL) && i.c == 0) || (i.op == OP_VARARG && i.b == 0);
}

static bool takes_open_list(LuaInstruction i) {
    return i.b == 0 && (i.op == OP_CALL || i.op == OP_TAILCALL || i.op == OP_RETURN || i.op == OP_SETLIST);
}

/* FORPREP checks the loop's three numbers and FORLOOP trusts them, so they must come as a pair. */
static bool loop_is_paired(const LuaFunction *f, int pc, LuaInstruction i) {
    int other_pc = i.op == OP_FORPREP ? i.b : i.b - 1;
    if (other_pc < 0 || (other_pc > pc) != (i.op == OP_FORPREP))
        return false;
    LuaInstruction other = lua_instruction(f, other_pc);
    bool leads_back =
        i.op == OP_FORPREP ? other.op == OP_FORLOOP && other.b == pc + 1 : other.op == OP_FORPREP && other.b == pc;
    return leads_back && other.a == i.a;
}

static const char *check_neighbours(const LuaFunction *f, int pc, LuaInstruction i, LuaInstruction before) {
    if ((lua_is_test(before.op) || before.op == OP_TFORLOOP) && i.op != OP_JMP)
        return "a test is not followed by a jump";
    if (leaves_open_list(before) != takes_open_list(i) || (takes_open_list(i) && before.a < i.a + (i.op != OP_RETURN)))
        return "an open list of values is not taken by the next instruction";
    if (before.op == OP_TAILCALL && (i.op != OP_RETURN || i.b != 0))
        return "TAILCALL is not followed by RETURN";
    if ((i.op == OP_FORPREP || i.op == OP_FORLOOP) && !loop_is_paired(f, pc, i))
        return "FORPREP and FORLOOP are not paired";
    return i.op == OP_CLOSURE ? check_captures(f, pc, i) : NULL;
}

/* Also marks the instructions that may be jumped to. */
static const char *check_in_order(const LuaFunction *f, bool *enterable, int *pc) {
    bool holds_table[LUA_REGISTERS] = {0};
    LuaInstruction before = {.op = OP_MOVE};
    for (*pc = 0; *pc < f->code_count; *pc = before.next) {
        LuaInstruction i = lua_instruction(f, *pc);
        const char *flaw = check_operands(f, i);
        if (flaw || (flaw = check_neighbours(f, *pc, i, before)))
            return flaw;
        if (i.op == OP_SETLIST && (!holds_table[i.a] || i.c < 1 || i.c > LONGEST_LIST / LUA_ITEMS_PER_LIST))
            return "SETLIST is not filling a new table";
        if (lua_opcodes[i.op].sets_a)
            holds_table[i.a] = i.op == OP_NEWTABLE;
        enterable[*pc] = !takes_open_list(i);
        before = i;
    }
    return NULL;
}

/* The registers that a live closure shares. */
typedef struct {
    uint64_t words[LUA_REGISTERS / 64];
    bool visited;
} Shared;

static bool shares_from(const Shared *shared, int first) {
    for (int word = first / 64; word < LUA_REGISTERS / 64; word++)
        if (shared->words[word] >> (word == first / 64 ? first % 64 : 0))
            return true;
    return false;
}

static void follow_sharing(const LuaFunction *f, int pc, LuaInstruction i, Shared *shared) {
    for (int at = pc + 1; i.op == OP_CLOSURE && at < i.next; at++) {
        LuaInstruction capture = lua_instruction(f, at);
        if (capture.op == OP_MOVE)
            shared->words[capture.b / 64] |= (uint64_t)1 << capture.b % 64;
    }
    for (int r = i.a; i.op == OP_CLOSE && r < LUA_REGISTERS; r++)
        shared->words[r / 64] &= ~((uint64_t)1 << r % 64);
}

static bool merge_sharing(Shared *into, const Shared *from) {
    bool grew = !into->visited;
    into->visited = true;
    for (size_t i = 0; i < COUNT_OF(into->words); i++) {
        grew |= (from->words[i] & ~into->words[i]) != 0;
        into->words[i] |= from->words[i];
    }
    return grew;
}

/* Follows every path. A call's frame must not lie over a shared register, or a closure could change the function
 * that is running. */
static const char *check_sharing(const LuaFunction *f, int *pc) {
    Shared *states = NEW_ARRAY(Shared, (size_t)f->code_count);
    ARRAY(int) work = {0};
    ARRAY_PUSH(&work, 0);
    states[0].visited = true;
    const char *flaw = NULL;
    while (work.count > 0 && !flaw) {
        *pc = work.items[--work.count];
        LuaInstruction i = lua_instruction(f, *pc);
        Shared shared = states[*pc];
        bool calls = i.op == OP_CALL || i.op == OP_TAILCALL || i.op == OP_TFORLOOP;
        if (calls && shares_from(&shared, i.op == OP_TFORLOOP ? i.a + 3 : i.a))
            flaw = "a call overlaps a captured variable";
        follow_sharing(f, *pc, i, &shared);
        int next[2];
        for (int n = lua_successors(i, next); n-- > 0;)
            if (merge_sharing(&states[next[n]], &shared))
                ARRAY_PUSH(&work, next[n]);
    }
    ARRAY_FREE(&work);
    free(states);
    return flaw;
}

static bool header_is_sound(const LuaFunction *f) {
    bool has_arg = f->vararg_flags & LUA_VARARG_HAS_ARG;
    return f->code_count > 0 && f->stack_size <= LARGEST_STACK && f->parameter_count + has_arg <= f->stack_size &&
           f->vararg_flags <= 7 && (has_arg || !(f->vararg_flags & LUA_VARARG_NEEDS_ARG)) &&
           f->upvalue_name_count <= f->upvalue_count && (f->line_count == 0 || f->line_count == f->code_count);
}

static const char *check_jumps(const LuaFunction *f, const bool *enterable, int *pc) {
    for (*pc = 0; *pc < f->code_count;) {
        LuaInstruction i = lua_instruction(f, *pc);
        int next[2];
        for (int n = lua_successors(i, next); n-- > 0;)
            if (next[n] >= f->code_count || (next[n] != i.next && !enterable[next[n]]))
                return "a jump leads into the middle of an instruction";
        *pc = i.next;
    }
    return NULL;
}

const char *lua_verify(const LuaFunction *function, int *pc) {
    *pc = 0;
    if (!header_is_sound(function))
        return "a function's header is damaged";
    bool *enterable = NEW_ARRAY(bool, (size_t)function->code_count);
    const char *flaw = check_in_order(function, enterable, pc);
    if (!flaw)
        flaw = check_jumps(function, enterable, pc);
    free(enterable);
    return flaw ? flaw : check_sharing(function, pc);
}
