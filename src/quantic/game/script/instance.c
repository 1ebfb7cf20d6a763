#include "quantic/game/script/instance.h"

#include "base/log.h"
#include "quantic/game/script/framework.h"

#include <inttypes.h>

enum { LONGEST_UNBOUND_NAME = 200 };

void qd_push_private_table(lua_State *lua, const char *name) {
    luaL_findtable(lua, LUA_REGISTRYINDEX, name, 0);
}

uint32_t qd_check_id(lua_State *lua, int index) {
    lua_Number number = luaL_optnumber(lua, index, 0);
    return number >= 0 && number < (lua_Number)UINT32_MAX ? (uint32_t)number : UINT32_MAX;
}

static int count_unbound(lua_State *lua) {
    QdJournal *journal = qd_sandbox_of(lua)->journal;
    const char *name = lua_tostring(lua, lua_upvalueindex(1));
    lua_port_spend(lua, journal->unbound.count);
    qd_trace_call(lua, 1, "%s", name);
    qd_journal_unbound(journal, name);
    if (lua_port_coming_use(lua) != LUA_USE_INDEXED)
        return 0;
    /* In `a:Unknown():Next()`, nil would stop the script at the second call. */
    qd_class_push_new(lua, lua_pushfstring(lua, "%s()", name), 0, 0);
    qd_instance_push_new(lua, lua_gettop(lua), "", 0);
    return 1;
}

void qd_push_unbound(lua_State *lua) {
    lua_pushlstring(lua, lua_tostring(lua, -1), MIN(lua_objlen(lua, -1), LONGEST_UNBOUND_NAME));
    lua_remove(lua, -2);
    lua_pushcclosure(lua, count_unbound, 1);
}

/* An event that was never set must read as nil, so only what is about to be called gets a stand-in. */
static int find_method(lua_State *lua) {
    enum { INSTANCE = 1, KEY, CLASS };
    qd_attribute_push(lua, INSTANCE, "class");
    lua_getfield(lua, CLASS, "methods");
    lua_pushvalue(lua, KEY);
    lua_rawget(lua, -2);
    if (!lua_isnil(lua, -1) || lua_type(lua, KEY) != LUA_TSTRING || lua_port_coming_use(lua) != LUA_USE_CALLED)
        return 1;
    lua_getfield(lua, CLASS, "name");
    lua_pushfstring(lua, "%s.%s", lua_tostring(lua, -1), lua_tostring(lua, KEY));
    qd_push_unbound(lua);
    return 1;
}

void qd_instance_push_new(lua_State *lua, int class_index, const char *name, uint32_t id) {
    lua_newtable(lua);
    lua_newtable(lua);
    qd_push_private_table(lua, "shared");
    lua_getfield(lua, -1, "find_method");
    if (lua_isnil(lua, -1)) {
        lua_pop(lua, 1);
        lua_pushcfunction(lua, find_method);
        lua_pushvalue(lua, -1);
        lua_setfield(lua, -3, "find_method");
    }
    lua_setfield(lua, -3, "__index");
    lua_pop(lua, 1);
    lua_pushboolean(lua, false);
    lua_setfield(lua, -2, "__metatable");
    lua_pushvalue(lua, class_index);
    lua_setfield(lua, -2, "class");
    lua_pushstring(lua, name);
    lua_setfield(lua, -2, "name");
    lua_pushnumber(lua, (lua_Number)id);
    lua_setfield(lua, -2, "id");
    lua_setmetatable(lua, -2);
}

bool qd_is_instance(lua_State *lua, int index) {
    if (!lua_istable(lua, index) || !luaL_getmetafield(lua, index, "__index"))
        return false;
    bool is_ours = lua_tocfunction(lua, -1) == find_method;
    lua_pop(lua, 1);
    return is_ours;
}

QdRef qd_instance_ref(lua_State *lua, int index) {
    if (!qd_is_instance(lua, index))
        return (QdRef){0};
    qd_attribute_push(lua, index, "class");
    lua_getfield(lua, -1, "base");
    qd_attribute_push(lua, index, "id");
    QdRef ref = {qd_check_id(lua, -2), qd_check_id(lua, -1)};
    lua_pop(lua, 3);
    return ref;
}

void qd_instance_push_known(lua_State *lua, QdRef ref) {
    qd_push_private_table(lua, "instances");
    lua_getfield(lua, -1, qd_ref_name(ref).text);
    lua_remove(lua, -2);
}

void qd_instance_make_known(lua_State *lua, int index) {
    qd_push_private_table(lua, "instances");
    lua_pushvalue(lua, index);
    lua_setfield(lua, -2, qd_ref_name(qd_instance_ref(lua, index)).text);
    lua_pop(lua, 1);
}

void qd_attribute_push(lua_State *lua, int instance, const char *name) {
    if (!luaL_getmetafield(lua, instance, name))
        lua_pushnil(lua);
}

void qd_attribute_set(lua_State *lua, int instance, const char *name) {
    lua_getmetatable(lua, instance);
    lua_insert(lua, -2);
    lua_setfield(lua, -2, name);
    lua_pop(lua, 1);
}

const char *qd_attribute_text(lua_State *lua, int instance, const char *name) {
    qd_attribute_push(lua, instance, name);
    const char *text = lua_type(lua, -1) == LUA_TSTRING ? lua_tostring(lua, -1) : "";
    lua_pop(lua, 1);
    return text;
}

float qd_attribute_number(lua_State *lua, int instance, const char *name, float fallback) {
    qd_attribute_push(lua, instance, name);
    float number = lua_isnumber(lua, -1) ? lua_tonumber(lua, -1) : fallback;
    lua_pop(lua, 1);
    return number;
}

bool qd_attribute_flag(lua_State *lua, int instance, const char *name) {
    qd_attribute_push(lua, instance, name);
    bool flag = lua_toboolean(lua, -1);
    lua_pop(lua, 1);
    return flag;
}

QdRef qd_attribute_ref(lua_State *lua, int instance, const char *name) {
    qd_attribute_push(lua, instance, name);
    QdRef ref = qd_instance_ref(lua, lua_gettop(lua));
    lua_pop(lua, 1);
    return ref;
}

void qd_instance_fire(lua_State *lua, int instance, const char *event) {
    lua_pushstring(lua, event);
    lua_rawget(lua, instance);
    if (lua_isnil(lua, -1)) {
        lua_pop(lua, 1);
        return;
    }
    if (qd_sandbox_of(lua)->journal->traces)
        log_note("-- %.80s.%s", qd_attribute_text(lua, instance, "name"), event);
    lua_pushvalue(lua, instance);
    lua_call(lua, 1, 0);
}

static void describe_value(lua_State *lua, int index, Buffer *out) {
    int type = lua_type(lua, index);
    QdRef ref = qd_instance_ref(lua, index);
    if (type == LUA_TSTRING)
        buffer_format(out, "\"%.200s\"", lua_tostring(lua, index));
    else if (type == LUA_TNUMBER)
        buffer_format(out, "%.9g", lua_port_plain_nan(lua_tonumber(lua, index)));
    else if (type == LUA_TBOOLEAN)
        buffer_text(out, lua_toboolean(lua, index) ? "true" : "false");
    else if (!qd_is_instance(lua, index))
        buffer_text(out, lua_typename(lua, type));
    else if (qd_attribute_flag(lua, index, "is_in_qdr"))
        buffer_format(out, "QDR.%.80s", qd_attribute_text(lua, index, "name"));
    else
        buffer_format(out, "<%" PRIu32 ":%" PRIu32 ">", ref.type, ref.id);
}

void qd_trace_call(lua_State *lua, int first, const char *format, ...) {
    QdJournal *journal = qd_sandbox_of(lua)->journal;
    if (!journal->traces || journal->is_muted)
        return;
    Buffer *line = &journal->trace_line;
    buffer_truncate(line, 0);
    va_list arguments;
    va_start(arguments, format);
    buffer_vformat(line, format, arguments);
    va_end(arguments);
    buffer_u8(line, '(');
    for (int i = first; i <= lua_gettop(lua); i++) {
        buffer_text(line, i > first ? ", " : "");
        describe_value(lua, i, line);
    }
    log_note("%s)", buffer_string(line));
}
