#include "quantic/game/script/framework.h"

#include "base/log.h"
#include "quantic/game/script/methods.h"

#include <string.h>

#define OWN_CLASS lua_upvalueindex(1)

/* Its text lives as long as the class. */
static const char *class_name(lua_State *lua, int class_index) {
    lua_getfield(lua, class_index, "name");
    const char *name = lua_tostring(lua, -1);
    lua_pop(lua, 1);
    return name;
}

void qd_class_push_new(lua_State *lua, const char *name, uint32_t number, uint32_t base) {
    lua_newtable(lua);
    lua_pushstring(lua, name);
    lua_setfield(lua, -2, "name");
    lua_pushnumber(lua, (lua_Number)number);
    lua_setfield(lua, -2, "number");
    lua_pushnumber(lua, (lua_Number)base);
    lua_setfield(lua, -2, "base");
    qd_methods_push(lua, base);
    lua_setfield(lua, -2, "methods");
}

static void remember_class(lua_State *lua, int class_index) {
    qd_push_private_table(lua, "classes");
    lua_getfield(lua, class_index, "number");
    lua_pushvalue(lua, class_index);
    lua_rawset(lua, -3);
    lua_pop(lua, 1);
}

void qd_class_push(lua_State *lua, uint32_t type) {
    qd_push_private_table(lua, "classes");
    lua_pushnumber(lua, (lua_Number)type);
    lua_rawget(lua, -2);
    lua_remove(lua, -2);
    if (!lua_isnil(lua, -1))
        return;
    lua_pop(lua, 1);
    qd_class_push_new(lua, qd_type_name(type).text, type, type);
    remember_class(lua, lua_gettop(lua));
}

/* The first `depth` arguments are a path from QDR, whose tables are made as needed; the next is the id. */
static int place_instance(lua_State *lua, int depth, const char *constructor) {
    qd_trace_call(lua, 1, "QDT.%.80s.%s", class_name(lua, OWN_CLASS), constructor);
    uint32_t id = qd_check_id(lua, depth + 1);
    lua_settop(lua, depth);
    lua_pushvalue(lua, depth);
    qd_instance_push_new(lua, OWN_CLASS, luaL_checkstring(lua, depth + 1), id);
    int instance = lua_gettop(lua);
    lua_getglobal(lua, "QDR");
    for (int step = 1; step < depth; step++) {
        lua_pushvalue(lua, step);
        lua_gettable(lua, -2);
        if (lua_isnil(lua, -1)) {
            lua_pop(lua, 1);
            lua_newtable(lua);
            lua_pushvalue(lua, step);
            lua_pushvalue(lua, -2);
            lua_settable(lua, -4);
        }
    }
    lua_pushvalue(lua, depth);
    lua_pushvalue(lua, instance);
    lua_settable(lua, -3);
    lua_settop(lua, instance);
    return 1;
}

static int new_named(lua_State *lua) {
    place_instance(lua, 1, "New");
    int instance = lua_gettop(lua);
    lua_pushboolean(lua, true);
    qd_attribute_set(lua, instance, "is_in_qdr");
    qd_instance_make_known(lua, instance);
    return 1;
}

static int new_placed(lua_State *lua) {
    return place_instance(lua, 2, "NewPlaced");
}

static int new_placed_in_context(lua_State *lua) {
    return place_instance(lua, 3, "NewPlacedCtx");
}

static int get_type(lua_State *lua) {
    lua_getfield(lua, OWN_CLASS, "number");
    return 1;
}

static int find_type_function(lua_State *lua) {
    if (lua_type(lua, 2) != LUA_TSTRING || lua_port_coming_use(lua) != LUA_USE_CALLED)
        return 0;
    lua_pushfstring(lua, "%s.%s", class_name(lua, OWN_CLASS), lua_tostring(lua, 2));
    qd_push_unbound(lua);
    return 1;
}

/* Pops the function, and makes it the __index of the table below it. */
static void set_index_function(lua_State *lua) {
    lua_newtable(lua);
    lua_insert(lua, -2);
    lua_setfield(lua, -2, "__index");
    lua_setmetatable(lua, -2);
}

/* Of the table on top. */
static void count_unknown_functions(lua_State *lua, int class_index) {
    lua_pushvalue(lua, class_index);
    lua_pushcclosure(lua, find_type_function, 1);
    set_index_function(lua);
}

static void push_type_table(lua_State *lua, int class_index) {
    static const luaL_Reg functions[] = {
        {"New", new_named}, {"NewPlaced", new_placed}, {"NewPlacedCtx", new_placed_in_context}, {"GetType", get_type}};
    lua_newtable(lua);
    for (size_t i = 0; i < COUNT_OF(functions); i++) {
        lua_pushvalue(lua, class_index);
        lua_pushcclosure(lua, functions[i].func, 1);
        lua_setfield(lua, -2, functions[i].name);
    }
    lua_getfield(lua, class_index, "methods");
    count_unknown_functions(lua, class_index);
    lua_setfield(lua, -2, "_MT");
    count_unknown_functions(lua, class_index);
}

void qd_class_publish(lua_State *lua, int class_index) {
    remember_class(lua, class_index);
    qd_push_private_table(lua, "QDT");
    lua_getfield(lua, class_index, "name");
    push_type_table(lua, class_index);
    lua_rawset(lua, -3);
    lua_pop(lua, 1);
}

/* Types are made on first use. The list of names is from the later games, so a script that relies on a name it lacks
 * gets a type with no methods; one that only asks whether the name is there gets nil. */
static int find_type(lua_State *lua) {
    enum { KEY = 2, CLASS, STEPS_PER_SEARCH = 1000 };
    lua_settop(lua, KEY);
    if (lua_type(lua, KEY) != LUA_TSTRING)
        return 0;
    const char *name = lua_tostring(lua, KEY);
    uint32_t type = 0;
    lua_port_spend(lua, STEPS_PER_SEARCH);
    if (qd_type_from_name(name, &type) && strcmp(qd_type_name(type).text, name) == 0) {
        qd_class_push(lua, type);
    } else if (lua_port_coming_use(lua) == LUA_USE_INDEXED) {
        lua_pushfstring(lua, "QDT.%s", name);
        qd_push_unbound(lua);
        lua_call(lua, 0, 0);
        qd_class_push_new(lua, name, 0, 0);
    } else {
        return 0;
    }
    qd_class_publish(lua, CLASS);
    qd_push_private_table(lua, "QDT");
    lua_pushvalue(lua, KEY);
    lua_rawget(lua, -2);
    return 1;
}

static int new_handle(lua_State *lua) {
    qd_trace_call(lua, 1, "NewOS");
    const char *name = luaL_optstring(lua, 1, "");
    QdRef ref = {qd_check_id(lua, 2), qd_check_id(lua, 3)};
    qd_instance_push_known(lua, ref);
    if (lua_isnil(lua, -1)) {
        qd_class_push(lua, ref.type);
        qd_instance_push_new(lua, lua_gettop(lua), name, ref.id);
        qd_instance_make_known(lua, lua_gettop(lua));
    }
    return 1;
}

static int table_size(lua_State *lua) {
    int count = 0;
    lua_settop(lua, 1);
    for (lua_pushnil(lua); lua_istable(lua, 1) && lua_next(lua, 1); lua_pop(lua, 1))
        count++;
    lua_port_spend(lua, (size_t)count);
    if (qd_sandbox_of(lua)->journal->traces)
        log_note("TableSize -> %d", count);
    lua_pushinteger(lua, count);
    return 1;
}

static void open_framework(lua_State *lua, void *context) {
    (void)context;
    /* Beyond has these, and what they take is not known. */
    static const char *const unbound_globals[] = {"SendEvent", "EndVarFreedom"};
    qd_push_private_table(lua, "QDT");
    lua_pushcfunction(lua, find_type);
    set_index_function(lua);
    lua_setglobal(lua, "QDT");
    lua_newtable(lua);
    lua_setglobal(lua, "QDR");
    lua_register(lua, "NewOS", new_handle);
    lua_register(lua, "TableSize", table_size);
    qd_open_dynamic_types(lua);
    for (size_t i = 0; i < COUNT_OF(unbound_globals); i++) {
        lua_pushstring(lua, unbound_globals[i]);
        qd_push_unbound(lua);
        lua_setglobal(lua, unbound_globals[i]);
    }
}

void qd_framework_open(QdSandbox *sandbox) {
    qd_sandbox_enter(sandbox, open_framework, NULL);
}

static void initialise(lua_State *lua, void *context) {
    qd_instance_push_known(lua, *(const QdRef *)context);
    if (!lua_isnil(lua, 1))
        qd_instance_fire(lua, 1, "OnInit");
}

void qd_framework_initialise(QdSandbox *sandbox, QdRef ref) {
    qd_sandbox_enter(sandbox, initialise, &ref);
}
