/* What our edits to Lua call. A state is opened with a budget, and a script that passes it is stopped for good: once no
 * steps are left every instruction raises the error again, so pcall cannot catch it. */
#pragma once
#include <stddef.h>
#include <stdint.h>

struct lua_State;

typedef enum { LUA_EXCEEDED_NOTHING, LUA_EXCEEDED_STEPS, LUA_EXCEEDED_DEPTH, LUA_EXCEEDED_HEAP } LuaExceeded;

/* Writing a number as text takes about as long as this many instructions. */
enum { LUA_STEPS_PER_NUMERAL = 24 };

typedef struct {
    int64_t steps; /* left */
    int depth_limit;
    size_t heap_limit, heap;
    LuaExceeded exceeded;
    unsigned serial; /* of the newest table, function or coroutine */
    void *owner;
} LuaBudget;

/* With no libraries. The budget must outlive the state. */
struct lua_State *lua_port_open(LuaBudget *budget);
LuaBudget *lua_port_budget(struct lua_State *state);
/* The size of heap at which to collect again, when `live` bytes were left by the last time. */
size_t lua_port_next_collection(const LuaBudget *budget, size_t live);
/* Stands in for the address of a table, function or coroutine. */
unsigned lua_port_serial(struct lua_State *state, int index);

typedef enum { LUA_USE_OTHER, LUA_USE_CALLED, LUA_USE_INDEXED } LuaUse;

/* Inside an __index function or a method: what the script is about to do with the value that it gets. */
LuaUse lua_port_coming_use(struct lua_State *state);

/* These raise an error once the budget is passed. */
void lua_port_spend(struct lua_State *state, size_t steps);
void lua_port_enter(struct lua_State *state);
void lua_port_exceed(struct lua_State *state, LuaExceeded what);
/* Only records it; the next instruction raises the error. */
void lua_port_mark(struct lua_State *state, LuaExceeded what);

/* Platforms disagree on the sign of a NaN and on casts out of range. */
double lua_port_plain_nan(double number);

static inline int lua_port_to_int(double number) {
    if (number >= INT32_MAX)
        return INT32_MAX;
    return number > INT32_MIN ? (int)number : INT32_MIN;
}
