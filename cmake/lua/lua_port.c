#include "lua_port.h"

#include "base/memory.h"

#include <math.h>
#include <stdlib.h>

#include "ldo.h"
#include "lopcodes.h"
#include "lstate.h"

enum { BYTES_PER_STEP = 256, LONGEST_ARGUMENTS = 512 };

static void mark(LuaBudget *budget, LuaExceeded what) {
    if (!budget->exceeded)
        budget->exceeded = what;
    budget->steps = -1;
}

static void *allocate(void *context, void *block, size_t old_size, size_t size) {
    LuaBudget *budget = context;
    if (size == 0) {
        free(block);
        budget->heap -= old_size;
        return NULL;
    }
    if (size > old_size && size - old_size > budget->heap_limit - budget->heap) {
        mark(budget, LUA_EXCEEDED_HEAP);
        return NULL;
    }
    budget->heap += size - old_size;
    budget->steps -= (int64_t)(size / BYTES_PER_STEP);
    return memory_resize(block, size, 1);
}

lua_State *lua_port_open(LuaBudget *budget) {
    return lua_newstate(allocate, budget);
}

LuaBudget *lua_port_budget(lua_State *state) {
    return G(state)->ud;
}

size_t lua_port_next_collection(const LuaBudget *budget, size_t live) {
    return live + MIN(live, (budget->heap_limit - MIN(live, budget->heap_limit)) / 4);
}

unsigned lua_port_serial(lua_State *state, int index) {
    return ((const GCheader *)lua_topointer(state, index))->serial;
}

/* A call's arguments are worked out in the registers above the function, so anything at or below it ends the search. */
static int is_called(const Proto *function, const Instruction *at, int target) {
    for (int seen = 0; seen < LONGEST_ARGUMENTS && at < function->code + function->sizecode; seen++, at++) {
        OpCode op = GET_OPCODE(*at);
        int compares = op == OP_EQ || op == OP_LT || op == OP_LE;
        if (compares ? GETARG_B(*at) == target || GETARG_C(*at) == target : op != OP_JMP && GETARG_A(*at) <= target)
            return (op == OP_CALL || op == OP_TAILCALL) && GETARG_A(*at) == target;
        if (op == OP_CLOSURE)
            at += function->p[GETARG_Bx(*at)]->nups;
        else if (op == OP_SETLIST && GETARG_C(*at) == 0)
            at++;
    }
    return 0;
}

LuaUse lua_port_coming_use(lua_State *state) {
    const CallInfo *caller = state->ci - 1;
    if (state->ci == state->base_ci || !isLua(caller))
        return LUA_USE_OTHER;
    const Instruction *next = caller->savedpc;
    int target = GETARG_A(next[-1]);
    if (GET_OPCODE(next[-1]) == OP_SELF)
        return LUA_USE_CALLED;
    if ((GET_OPCODE(*next) == OP_GETTABLE || GET_OPCODE(*next) == OP_SELF) && GETARG_B(*next) == target)
        return LUA_USE_INDEXED;
    return is_called(ci_func(caller)->l.p, next, target) ? LUA_USE_CALLED : LUA_USE_OTHER;
}

void lua_port_mark(lua_State *state, LuaExceeded what) {
    mark(lua_port_budget(state), what);
}

/* Raised as a memory error, which runs no handler and needs no stack. Outside a protected call, as when the engine
 * pushes arguments, there is nowhere to go and the next instruction raises it. */
void lua_port_exceed(lua_State *state, LuaExceeded what) {
    lua_port_mark(state, what);
    if (state->errorJmp)
        luaD_throw(state, LUA_ERRMEM);
}

void lua_port_spend(lua_State *state, size_t steps) {
    LuaBudget *budget = lua_port_budget(state);
    budget->steps -= (int64_t)steps;
    if (budget->steps < 0)
        lua_port_exceed(state, LUA_EXCEEDED_STEPS);
}

void lua_port_enter(lua_State *state) {
    if (state->ci - state->base_ci >= lua_port_budget(state)->depth_limit)
        lua_port_exceed(state, LUA_EXCEEDED_DEPTH);
}

double lua_port_plain_nan(double number) {
    return isnan(number) ? fabs(number) : number;
}
