/* The part of Lua's standard library that scripts get, with our own versions of what would differ between runs. */
#include "quantic/game/script/sandbox.h"

#include <lualib.h>
#include <string.h>

/* Keeping a message costs far more than an instruction. */
enum { STEPS_PER_MESSAGE = 50 };

/* Replaces the top value with its text. */
static void make_text(lua_State *lua) {
    int value = lua_gettop(lua);
    int type = lua_type(lua, value);
    if (luaL_callmeta(lua, value, "__tostring")) {
        if (!lua_isstring(lua, -1))
            luaL_error(lua, "'__tostring' must return a string");
    } else if (type == LUA_TNUMBER || type == LUA_TSTRING) {
        lua_pushvalue(lua, value);
    } else if (type == LUA_TNIL || type == LUA_TBOOLEAN) {
        lua_pushstring(lua, type == LUA_TNIL ? "nil" : lua_toboolean(lua, value) ? "true" : "false");
    } else {
        lua_pushfstring(lua, "%s: %d", lua_typename(lua, type), (int)lua_port_serial(lua, value));
    }
    lua_tostring(lua, -1);
    lua_replace(lua, value);
}

static int to_string(lua_State *lua) {
    luaL_checkany(lua, 1);
    lua_settop(lua, 1);
    make_text(lua);
    return 1;
}

static int print(lua_State *lua) {
    int count = lua_gettop(lua);
    lua_port_spend(lua, STEPS_PER_MESSAGE);
    luaL_Buffer line;
    luaL_buffinit(lua, &line);
    for (int i = 1; i <= count; i++) {
        luaL_addstring(&line, i > 1 ? "\t" : "");
        lua_pushvalue(lua, i);
        make_text(lua);
        luaL_addvalue(&line);
    }
    luaL_pushresult(&line);
    qd_journal_say(qd_sandbox_of(lua)->journal, lua_tostring(lua, -1));
    return 0;
}

/* The size of the heap depends on the platform, and collecting is no business of a script's. */
static int collect_nothing(lua_State *lua) {
    lua_pushinteger(lua, 0);
    return 1;
}

static int next_random(lua_State *lua) {
    Random *random = &qd_sandbox_of(lua)->random;
    int count = lua_gettop(lua);
    if (count == 0) {
        lua_pushnumber(lua, random_unit(random));
        return 1;
    }
    int64_t low = count > 1 ? luaL_checkint(lua, 1) : 1;
    int64_t high = luaL_checkint(lua, count > 1 ? 2 : 1);
    luaL_argcheck(lua, low <= high, count, "interval is empty");
    lua_pushnumber(lua, (lua_Number)(low + (int64_t)(random_next(random) * (uint64_t)(high - low + 1) >> 32)));
    return 1;
}

static int seed_random(lua_State *lua) {
    qd_sandbox_of(lua)->random.state = (uint32_t)luaL_checkint(lua, 1);
    return 0;
}

/* Lua's own goes a byte at a time, and would pass the limit of steps long before that of the heap. */
static int repeat_text(lua_State *lua) {
    size_t length = 0;
    const char *text = luaL_checklstring(lua, 1, &length);
    int times = luaL_checkint(lua, 2);
    uint64_t wanted = length * (uint64_t)MAX(times, 0);
    size_t size = (size_t)MIN(wanted, lua_port_budget(lua)->heap_limit);
    char *bytes = lua_newuserdata(lua, size);
    memcpy(bytes, text, MIN(length, size));
    for (size_t done = length; done < size; done *= 2)
        memcpy(bytes + done, bytes, MIN(done, size - done));
    lua_pushlstring(lua, bytes, size);
    return 1;
}

static const struct {
    const char *library, *name;
    lua_CFunction function; /* NULL takes it away */
} changes[] = {
    {"_G", "dofile", NULL},
    {"_G", "loadfile", NULL},
    {"_G", "load", NULL},
    {"_G", "loadstring", NULL},
    {"_G", "newproxy", NULL},
    {"string", "dump", NULL},
    {"_G", "print", print},
    {"_G", "tostring", to_string},
    {"_G", "gcinfo", collect_nothing},
    {"_G", "collectgarbage", collect_nothing},
    {"string", "rep", repeat_text},
    {"math", "random", next_random},
    {"math", "randomseed", seed_random},
};

void qd_sandbox_open_libraries(lua_State *lua) {
    static const lua_CFunction libraries[] = {luaopen_base, luaopen_table, luaopen_string, luaopen_math};
    for (size_t i = 0; i < COUNT_OF(libraries); i++) {
        lua_pushcfunction(lua, libraries[i]);
        lua_call(lua, 0, 0);
    }
    for (size_t i = 0; i < COUNT_OF(changes); i++) {
        lua_getglobal(lua, changes[i].library);
        if (changes[i].function)
            lua_pushcfunction(lua, changes[i].function);
        else
            lua_pushnil(lua);
        lua_setfield(lua, -2, changes[i].name);
        lua_pop(lua, 1);
    }
}
