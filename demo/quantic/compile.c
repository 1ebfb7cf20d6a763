#include "quantic/compile.h"

#include "base/limits.h"

#include <lauxlib.h>

static int append(lua_State *lua, const void *bytes, size_t size, void *out) {
    (void)lua;
    buffer_append(out, bytes, size);
    return 0;
}

bool demo_compile_lua(Bytes source, const char *path, LuaFlavour flavour, Buffer *out, Fault *fault) {
    LuaBudget budget = {.steps = INT64_MAX, .depth_limit = LIMIT_SCRIPT_DEPTH, .heap_limit = LIMIT_LUA_HEAP};
    lua_State *lua = lua_port_open(&budget);
    Buffer native = {0};
    Arena arena = {0};
    if (luaL_loadbuffer(lua, (const char *)source.data, source.size, arena_format(&arena, "@%s", path)) == 0)
        lua_dump(lua, append, &native);
    else
        fault_set(fault, "%s", lua_tostring(lua, -1));
    const LuaFunction *root = fault->failed ? NULL : lua_chunk_read(buffer_bytes(&native), path, &arena, fault);
    if (root)
        lua_chunk_write(root, flavour, out);
    arena_free(&arena);
    buffer_free(&native);
    lua_close(lua);
    return root != NULL;
}
