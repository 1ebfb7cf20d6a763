#include "quantic/formats/lua/decompile/flow.h"

#include "base/memory.h"

#include <string.h>

enum { LONGEST_JUMP_CHAIN = 64 };

static void add_range(LuaRegisters *set, int first, int last) {
    for (int r = first; r <= last && r < LUA_REGISTERS; r++)
        set->words[r / 64] |= (uint64_t)1 << r % 64;
}

static void take_away(LuaRegisters *set, const LuaRegisters *less) {
    for (size_t i = 0; i < COUNT_OF(set->words); i++)
        set->words[i] &= ~less->words[i];
}

void lua_registers_join(LuaRegisters *set, const LuaRegisters *more) {
    for (size_t i = 0; i < COUNT_OF(set->words); i++)
        set->words[i] |= more->words[i];
}

void lua_registers_add_written(LuaRegisters *set, LuaInstruction i) {
    switch (i.op) {
    case OP_LOADNIL: add_range(set, i.a, i.b); break;
    case OP_SELF: add_range(set, i.a, i.a + 1); break;
    case OP_CALL: add_range(set, i.a, i.c ? i.a + i.c - 2 : i.a); break;
    case OP_VARARG: add_range(set, i.a, i.b ? i.a + i.b - 2 : i.a); break;
    case OP_FORLOOP: add_range(set, i.a + 3, i.a + 3); break;
    case OP_TFORLOOP: add_range(set, i.a + 3, i.a + 2 + i.c); break;
    default: add_range(set, i.a, lua_opcodes[i.op].sets_a ? i.a : -1);
    }
}

static void add_captured(LuaRegisters *set, const LuaFunction *f, int pc, LuaInstruction closure) {
    for (int at = pc + 1; closure.op == OP_CLOSURE && at < closure.next; at++) {
        LuaInstruction capture = lua_instruction(f, at);
        add_range(set, capture.b, capture.op == OP_MOVE ? capture.b : -1);
    }
}

static void add_operand(LuaRegisters *set, LuaOperand kind, int value) {
    if (kind == OPERAND_REGISTER || kind == OPERAND_VALUE)
        add_range(set, value, value);
}

static LuaRegisters read_by(const LuaFunction *f, int pc, LuaInstruction i) {
    LuaRegisters set = {0};
    int open_top = i.b == 0 && pc > 0 ? lua_instruction(f, pc - 1).a : 0;
    switch (i.op) {
    case OP_LOADNIL:
    case OP_CLOSE:
    case OP_JMP: break;
    case OP_CONCAT: add_range(&set, i.b, i.c); break;
    case OP_CALL:
    case OP_TAILCALL: add_range(&set, i.a, i.b ? i.a + i.b - 1 : open_top); break;
    case OP_RETURN: add_range(&set, i.a, i.b ? i.a + i.b - 2 : open_top); break;
    case OP_SETLIST: add_range(&set, i.a, i.b ? i.a + i.b : open_top); break;
    case OP_FORPREP:
    case OP_FORLOOP:
    case OP_TFORLOOP: add_range(&set, i.a, i.a + 2); break;
    case OP_CLOSURE: {
        /* A function that captures itself needs no earlier value. */
        LuaRegisters itself = {0};
        add_range(&itself, i.a, i.a);
        add_captured(&set, f, pc, i);
        take_away(&set, &itself);
        break;
    }
    default:
        add_operand(&set, lua_opcodes[i.op].sets_a ? OPERAND_NONE : lua_opcodes[i.op].a, i.a);
        add_operand(&set, lua_opcodes[i.op].b, i.b);
        add_operand(&set, lua_opcodes[i.op].c, i.c);
    }
    return set;
}

static bool grow(LuaRegisters *set, const LuaRegisters *more) {
    LuaRegisters before = *set;
    lua_registers_join(set, more);
    return memcmp(&before, set, sizeof before) != 0;
}

static bool spread_liveness(const LuaFunction *f, LuaPoint *points, int pc) {
    LuaInstruction i = points[pc].instruction;
    LuaRegisters live = read_by(f, pc, i);
    LuaRegisters written = {0};
    lua_registers_add_written(&written, i);
    int next[2];
    for (int n = lua_successors(i, next); n-- > 0;) {
        LuaRegisters after = points[next[n]].live;
        /* TESTSET writes only on the way to its jump. */
        if (i.op != OP_TESTSET || n == 0)
            take_away(&after, &written);
        lua_registers_join(&live, &after);
    }
    /* Code that nothing reaches must still find its variables. */
    const LuaPoint *following = &points[i.next];
    if ((i.op == OP_RETURN || points[pc].is_bare_jump) && following->first_source == i.next && !following->is_loop_head)
        lua_registers_join(&live, &following->live);
    return grow(&points[pc].live, &live);
}

static bool spread_sharing(const LuaFunction *f, LuaPoint *points, int pc) {
    LuaInstruction i = points[pc].instruction;
    LuaRegisters shared = points[pc].shared;
    LuaRegisters closed = {0};
    add_captured(&shared, f, pc, i);
    add_range(&closed, i.a, i.op == OP_CLOSE ? LUA_REGISTERS : -1);
    take_away(&shared, &closed);
    bool grew = false;
    int next[2];
    for (int n = lua_successors(i, next); n-- > 0;)
        grew |= grow(&points[next[n]].shared, &shared);
    return grew;
}

static void mark_jumps(const LuaFunction *f, LuaPoint *points) {
    for (int pc = 0; pc <= f->code_count; pc++)
        points[pc] = (LuaPoint){{OP_RETURN, .b = 1, .next = pc + 1}, .first_source = pc, .destination = pc};
    LuaOp before = OP_MOVE;
    for (int pc = 0; pc < f->code_count; pc = points[pc].instruction.next) {
        LuaInstruction i = points[pc].instruction = lua_instruction(f, pc);
        points[pc].is_start = true;
        points[pc].is_bare_jump = i.op == OP_JMP && !lua_is_test(before) && before != OP_TFORLOOP;
        if (i.op == OP_JMP) {
            points[i.b].is_loop_head |= i.b <= pc;
            points[i.b].first_source = MIN(points[i.b].first_source, pc);
        }
        before = i.op;
    }
    for (int pc = 0; pc < f->code_count; pc++)
        for (int i = 0; i < LONGEST_JUMP_CHAIN && points[points[pc].destination].is_bare_jump; i++)
            points[pc].destination = points[points[pc].destination].instruction.b;
}

LuaPoint *lua_flow(const LuaFunction *function, int64_t *work) {
    int count = function->code_count;
    LuaPoint *points = NEW_ARRAY(LuaPoint, (size_t)count + 1);
    mark_jumps(function, points);
    for (bool grew = true; grew && (*work -= count) >= 0;) {
        grew = false;
        for (int pc = 0; pc < count; pc++) {
            grew |= points[pc].is_start && spread_sharing(function, points, pc);
            grew |= points[count - 1 - pc].is_start && spread_liveness(function, points, count - 1 - pc);
        }
    }
    return points;
}
