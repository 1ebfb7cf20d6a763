/* Types that scripts add to QDT. Each extends a built-in type, and has a setter and a getter for each attribute. */
#include "quantic/game/script/framework.h"

/* Above the number of every built-in type. */
enum { FIRST_DYNAMIC_TYPE = 100000 };

/* A handle is an empty table, which stands for a class that scripts must not reach. */
static int create_type(lua_State *lua) {
    qd_trace_call(lua, 1, "CreateDynCommunicator");
    const char *name = luaL_checkstring(lua, 1);
    uint32_t base = qd_check_id(lua, 2);
    lua_newtable(lua);
    int handle = lua_gettop(lua);
    qd_push_private_table(lua, "dynamic");
    int made = (int)lua_objlen(lua, -1);
    lua_pushvalue(lua, handle);
    lua_rawseti(lua, -2, made + 1);
    lua_pushvalue(lua, handle);
    qd_class_push_new(lua, name, FIRST_DYNAMIC_TYPE + (uint32_t)made, base);
    lua_rawset(lua, -3);
    lua_settop(lua, handle);
    return 1;
}

static int push_class_of_handle(lua_State *lua) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    qd_push_private_table(lua, "dynamic");
    lua_pushvalue(lua, 1);
    lua_rawget(lua, -2);
    luaL_argcheck(lua, lua_istable(lua, -1), 1, "not made by CreateDynCommunicator");
    return lua_gettop(lua);
}

static int set_attribute(lua_State *lua) {
    luaL_argcheck(lua, qd_is_instance(lua, 1), 1, "not a communicator");
    lua_settop(lua, 2);
    qd_attribute_set(lua, 1, lua_tostring(lua, lua_upvalueindex(1)));
    return 0;
}

static int get_attribute(lua_State *lua) {
    luaL_argcheck(lua, qd_is_instance(lua, 1), 1, "not a communicator");
    qd_attribute_push(lua, 1, lua_tostring(lua, lua_upvalueindex(1)));
    return 1;
}

static int add_attribute(lua_State *lua) {
    static const luaL_Reg accessors[] = {{"Set", set_attribute}, {"Get", get_attribute}};
    qd_trace_call(lua, 1, "AddDynAttribute");
    const char *name = luaL_checkstring(lua, 3);
    lua_getfield(lua, push_class_of_handle(lua), "methods");
    for (size_t i = 0; i < COUNT_OF(accessors); i++) {
        lua_pushfstring(lua, "%s%s", accessors[i].name, name);
        /* The prefix keeps it apart from the engine's own attributes. */
        lua_pushfstring(lua, "dynamic %s", name);
        lua_pushcclosure(lua, accessors[i].func, 1);
        lua_rawset(lua, -3);
    }
    return 0;
}

static int register_type(lua_State *lua) {
    qd_trace_call(lua, 1, "RegisterDynCommunicator");
    qd_class_publish(lua, push_class_of_handle(lua));
    return 0;
}

void qd_open_dynamic_types(lua_State *lua) {
    lua_register(lua, "CreateDynCommunicator", create_type);
    lua_register(lua, "AddDynAttribute", add_attribute);
    lua_register(lua, "RegisterDynCommunicator", register_type);
}
