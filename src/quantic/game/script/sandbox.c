#include "quantic/game/script/sandbox.h"

#include "base/limits.h"
#include "base/log.h"
#include "base/text.h"
#include "base/unicode.h"
#include "quantic/formats/lua/chunk.h"

#include <string.h>

/* The frames of qd_sandbox_enter and of a script's main function, which are no calls of the script's. */
enum { OWN_FRAMES = 2 };

typedef struct {
    void (*work)(lua_State *lua, void *context);
    void *context;
} Job;

typedef struct {
    Bytes code;
    const char *name;
    bool result;
} Script;

QdSandbox *qd_sandbox_of(lua_State *lua) {
    return lua_port_budget(lua)->owner;
}

int64_t qd_sandbox_rest(QdSandbox *sandbox) {
    int64_t taken = LIMIT_SCRIPT_STEPS - sandbox->budget.steps;
    if (!sandbox->budget.exceeded)
        sandbox->budget.steps = LIMIT_SCRIPT_STEPS;
    return taken;
}

static void report_limit(QdSandbox *sandbox) {
    if (sandbox->budget.exceeded == LUA_EXCEEDED_STEPS)
        fault_in(&sandbox->fault, sandbox->name, "a script ran over the limit of %d million steps without waiting",
                 LIMIT_SCRIPT_STEPS / 1000000);
    else if (sandbox->budget.exceeded == LUA_EXCEEDED_DEPTH)
        fault_in(&sandbox->fault, sandbox->name, "a script went over the limit of %d calls deep", LIMIT_SCRIPT_DEPTH);
    else
        fault_in(&sandbox->fault, sandbox->name, "the scripts went over the limit of %d MiB of Lua heap",
                 LIMIT_LUA_HEAP >> 20);
}

static void report_error(QdSandbox *sandbox, const char *message) {
    if (sandbox->is_strict && text_starts_with(message, path_name(sandbox->name)))
        fault_set(&sandbox->fault, "%.*s%s", (int)(path_name(sandbox->name) - sandbox->name), sandbox->name, message);
    else if (sandbox->is_strict)
        fault_in(&sandbox->fault, sandbox->name, "%s", message);
    else if (!sandbox->journal->is_muted)
        log_warning("%s: script error: %.1000s", sandbox->name, message);
}

static int do_job(lua_State *lua) {
    const Job *job = lua_touserdata(lua, 1);
    lua_settop(lua, 0);
    job->work(lua, job->context);
    return 0;
}

bool qd_sandbox_enter(QdSandbox *sandbox, void (*work)(lua_State *lua, void *context), void *context) {
    if (sandbox->fault.failed || !sandbox->lua)
        return false;
    bool failed = lua_cpcall(sandbox->lua, do_job, &(Job){work, context}) != 0;
    if (sandbox->budget.exceeded)
        report_limit(sandbox);
    else if (failed && lua_type(sandbox->lua, -1) == LUA_TSTRING)
        report_error(sandbox, lua_tostring(sandbox->lua, -1));
    else if (failed)
        report_error(sandbox, "a script raised an error that is not text");
    lua_pop(sandbox->lua, failed);
    return !failed && !sandbox->fault.failed;
}

static void load_and_call(lua_State *lua, void *context) {
    Script *script = context;
    lua_port_spend(lua, script->code.size / 4);
    if (luaL_loadbuffer(lua, (const char *)script->code.data, script->code.size, script->name) != 0)
        lua_error(lua);
    lua_call(lua, 0, 1);
    script->result = lua_toboolean(lua, -1);
}

/* The chunk takes our name for it, so that even the errors of a stripped one say where it is. */
static bool convert_chunk(Bytes chunk, const char *name, Buffer *out, Fault *fault) {
    Arena arena = {0};
    const LuaFunction *root = lua_chunk_read(chunk, name + 1, &arena, fault);
    if (root) {
        LuaFunction named = *root;
        named.source = utf8_bytes(name);
        lua_chunk_write(&named, lua_host_flavour(), out);
    }
    arena_free(&arena);
    return root != NULL;
}

bool qd_sandbox_run(QdSandbox *sandbox, Bytes script, const char *title) {
    char *name = memory_format("@%s", title);
    Buffer code = {0};
    Fault damaged = {0};
    if (lua_is_chunk(script))
        convert_chunk(script, name, &code, &damaged);
    else
        unicode_from_text_file(&code, script, CODE_PAGE_1252);
    /* As Lua's own program does, pass over a first line such as "#!/usr/bin/lua". */
    if (*buffer_string(&code) == '#')
        memset(code.data, ' ', strcspn(buffer_string(&code), "\n"));
    /* Lua would take this for a chunk, and load it unverified. */
    if (!lua_is_chunk(script) && *buffer_string(&code) == *LUA_CHUNK_SIGNATURE)
        fault_in(&damaged, title, "is neither Lua source nor compiled Lua");
    if (damaged.failed)
        report_error(sandbox, damaged.message);
    bool ran = !damaged.failed && qd_sandbox_enter(sandbox, load_and_call, &(Script){buffer_bytes(&code), name, false});
    buffer_free(&code);
    free(name);
    return ran;
}

bool qd_sandbox_holds(QdSandbox *sandbox, const char *expression) {
    if (!*expression)
        return true;
    char *code = memory_format("return %s", expression);
    Script script = {utf8_bytes(code), expression, false};
    bool holds = qd_sandbox_enter(sandbox, load_and_call, &script) && script.result;
    free(code);
    return holds;
}

static void open_libraries(lua_State *lua, void *context) {
    (void)context;
    qd_sandbox_open_libraries(lua);
}

void qd_sandbox_open(QdSandbox *sandbox) {
    qd_sandbox_close(sandbox);
    sandbox->budget = (LuaBudget){.steps = LIMIT_SCRIPT_STEPS,
                                  .depth_limit = LIMIT_SCRIPT_DEPTH + OWN_FRAMES,
                                  .heap_limit = LIMIT_LUA_HEAP,
                                  .owner = sandbox};
    sandbox->lua = lua_port_open(&sandbox->budget);
    qd_sandbox_enter(sandbox, open_libraries, NULL);
}

void qd_sandbox_close(QdSandbox *sandbox) {
    if (sandbox->lua)
        lua_close(sandbox->lua);
    sandbox->lua = NULL;
}
