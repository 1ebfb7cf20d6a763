/* A Lua state for untrusted scripts. It reaches no file, process or library, loads no code of its own accord, and
 * behaves alike on every run and platform. A script's error is logged; passing a limit sets `fault`, after which
 * nothing more runs. */
#pragma once
#include "base/random.h"
#include "quantic/game/script/journal.h"

#include <lauxlib.h>
#include <lua.h>

typedef struct {
    /* The owner sets these, and they outlast closing and opening again. */
    const char *name; /* for messages */
    QdJournal *journal;
    void *owner;
    bool is_strict; /* a script's error sets `fault` too */
    Random random;
    Fault fault;

    lua_State *lua;
    LuaBudget budget;
} QdSandbox;

/* The sandbox must not move while it is open. Opening an open one starts it afresh. */
void qd_sandbox_open(QdSandbox *sandbox);
void qd_sandbox_close(QdSandbox *sandbox);
QdSandbox *qd_sandbox_of(lua_State *lua);
/* The scripts have waited, so their count of steps starts again. Returns what it had come to. */
int64_t qd_sandbox_rest(QdSandbox *sandbox);

/* All use of Lua from outside a script goes through here. Returns whether `work` ended without an error. */
bool qd_sandbox_enter(QdSandbox *sandbox, void (*work)(lua_State *lua, void *context), void *context);
/* Source text, or a compiled chunk of any flavour. A script can read the title in its errors, so it must not say where
 * the game lies. */
bool qd_sandbox_run(QdSandbox *sandbox, Bytes script, const char *title);
/* An empty expression holds, and one with an error does not. */
bool qd_sandbox_holds(QdSandbox *sandbox, const char *expression);

/* library.c */
void qd_sandbox_open_libraries(lua_State *lua);
