#include "quantic/game/script/variables.h"

#include "base/limits.h"
#include "quantic/game/script/framework.h"

#include <math.h>

/* These are stored. A table is its type (0 for a plain one), then keys and values, then TAG_END. */
enum {
    TAG_FALSE = 'f',
    TAG_TRUE = 't',
    TAG_NUMBER = 'n',
    TAG_TEXT = 's',
    TAG_TABLE = '{',
    TAG_END = '}',
    TAG_SEEN = 'r'
};
/* The table at this index numbers the tables met so far. */
enum { SEEN = 1, ROOM_PER_TABLE = 12 };

typedef struct {
    Buffer *out;
    Reader *in;
    int tables;
} Walk;

static bool is_value_type(uint32_t type) {
    return type == QD_TYPE_VECTOR || type == QD_TYPE_QUATERNION || type == QD_TYPE_ADDRESS;
}

static bool is_scalar(lua_State *lua, int index) {
    return lua_isboolean(lua, index) || lua_isstring(lua, index);
}

/* Of the key and the value on top of the stack. */
static bool pair_is_plain(lua_State *lua) {
    int value = lua_gettop(lua);
    bool is_plain_table =
        lua_istable(lua, value) && (!qd_is_instance(lua, value) || is_value_type(qd_instance_ref(lua, value).type));
    return is_scalar(lua, value - 1) && (is_scalar(lua, value) || is_plain_table);
}

static void write_value(lua_State *lua, Walk *walk, int index, int depth);

static void write_table(lua_State *lua, Walk *walk, int table, int depth) {
    luaL_checkstack(lua, ROOM_PER_TABLE, "variables");
    lua_pushvalue(lua, table);
    lua_rawget(lua, SEEN);
    int seen = (int)lua_tointeger(lua, -1);
    lua_pop(lua, 1);
    buffer_u8(walk->out, seen ? TAG_SEEN : TAG_TABLE);
    buffer_u32le(walk->out, seen ? (uint32_t)seen : qd_instance_ref(lua, table).type);
    if (seen)
        return;
    lua_pushvalue(lua, table);
    lua_pushinteger(lua, ++walk->tables);
    lua_rawset(lua, SEEN);
    if (depth > LIMIT_SCRIPT_DEPTH)
        lua_port_exceed(lua, LUA_EXCEEDED_DEPTH);
    for (lua_pushnil(lua); lua_next(lua, table); lua_pop(lua, 1)) {
        if (pair_is_plain(lua)) {
            write_value(lua, walk, lua_gettop(lua) - 1, depth + 1);
            write_value(lua, walk, lua_gettop(lua), depth + 1);
        }
    }
    buffer_u8(walk->out, TAG_END);
}

static void write_value(lua_State *lua, Walk *walk, int index, int depth) {
    switch (lua_type(lua, index)) {
    case LUA_TBOOLEAN: buffer_u8(walk->out, lua_toboolean(lua, index) ? TAG_TRUE : TAG_FALSE); break;
    case LUA_TNUMBER:
        buffer_u8(walk->out, TAG_NUMBER);
        buffer_f32le(walk->out, isnan(lua_tonumber(lua, index)) ? NAN : lua_tonumber(lua, index));
        break;
    case LUA_TSTRING:
        lua_port_spend(lua, lua_objlen(lua, index));
        buffer_u8(walk->out, TAG_TEXT);
        buffer_u32le(walk->out, (int64_t)lua_objlen(lua, index));
        buffer_append(walk->out, lua_tostring(lua, index), lua_objlen(lua, index));
        break;
    default: write_table(lua, walk, index, depth);
    }
}

/* Pushes the table SEEN, and QDR if it is still a table. */
static bool push_roots(lua_State *lua) {
    lua_newtable(lua);
    lua_pushliteral(lua, "QDR");
    lua_rawget(lua, LUA_GLOBALSINDEX);
    return lua_istable(lua, -1);
}

static void write_all(lua_State *lua, void *context) {
    if (push_roots(lua))
        write_table(lua, context, lua_gettop(lua), 0);
}

void qd_variables_write(QdSandbox *sandbox, Buffer *out) {
    LuaBudget before = sandbox->budget;
    buffer_truncate(out, 0);
    qd_sandbox_rest(sandbox);
    if (!qd_sandbox_enter(sandbox, write_all, &(Walk){.out = out}))
        return;
    sandbox->budget.serial = before.serial;
    sandbox->budget.steps = before.steps;
}

static void read_value(lua_State *lua, Walk *walk, uint8_t tag, int depth);

static void drop_unmentioned(lua_State *lua, int table, int mentioned) {
    for (lua_pushnil(lua); lua_next(lua, table); lua_pop(lua, 1)) {
        bool is_plain = pair_is_plain(lua);
        lua_pushvalue(lua, -2);
        lua_rawget(lua, mentioned);
        if (is_plain && lua_isnil(lua, -1)) {
            lua_pushvalue(lua, -3);
            lua_pushnil(lua);
            lua_rawset(lua, table);
        }
        lua_pop(lua, 1);
    }
}

static void read_pairs(lua_State *lua, Walk *walk, int table, int depth) {
    lua_newtable(lua);
    int mentioned = lua_gettop(lua);
    for (uint8_t tag; (tag = reader_u8(walk->in)) != TAG_END && reader_ok(walk->in); lua_settop(lua, mentioned)) {
        lua_pushnil(lua);
        read_value(lua, walk, tag, depth + 1);
        if (!is_scalar(lua, -1) || (lua_type(lua, -1) == LUA_TNUMBER && isnan(lua_tonumber(lua, -1)))) {
            reader_fail(walk->in, "a variable has no name");
            continue;
        }
        lua_pushvalue(lua, -1);
        lua_pushboolean(lua, true);
        lua_rawset(lua, mentioned);
        lua_pushvalue(lua, -1);
        lua_rawget(lua, table);
        read_value(lua, walk, reader_u8(walk->in), depth + 1);
        lua_rawset(lua, table);
    }
    drop_unmentioned(lua, table, mentioned);
    lua_settop(lua, table);
}

/* Fills the table on top if it is of that type and has not been filled under another name; else a new one. */
static void read_table(lua_State *lua, Walk *walk, int depth) {
    luaL_checkstack(lua, ROOM_PER_TABLE, "variables");
    uint32_t type = reader_u32(walk->in);
    if (depth > LIMIT_SCRIPT_DEPTH || (type && !is_value_type(type))) {
        reader_fail(walk->in, "a table of variables is damaged");
        return;
    }
    int table = lua_gettop(lua);
    lua_pushvalue(lua, table);
    lua_rawget(lua, SEEN);
    if (!lua_istable(lua, table) || qd_instance_ref(lua, table).type != type || !lua_isnil(lua, -1)) {
        if (type) {
            qd_class_push(lua, type);
            qd_instance_push_new(lua, lua_gettop(lua), "", 0);
        } else {
            lua_newtable(lua);
        }
        lua_replace(lua, table);
    }
    lua_pushvalue(lua, table);
    lua_rawseti(lua, SEEN, ++walk->tables);
    lua_pushvalue(lua, table);
    lua_pushboolean(lua, true);
    lua_rawset(lua, SEEN);
    read_pairs(lua, walk, table, depth);
}

/* Replaces the top value, which is what the variable holds now. */
static void read_value(lua_State *lua, Walk *walk, uint8_t tag, int depth) {
    if (tag == TAG_TABLE) {
        read_table(lua, walk, depth);
        return;
    }
    if (tag == TAG_TEXT) {
        Bytes text = qd_read_sized(walk->in);
        lua_pushlstring(lua, (const char *)text.data, text.size);
    } else if (tag == TAG_NUMBER) {
        lua_pushnumber(lua, reader_f32(walk->in));
    } else if (tag == TAG_SEEN) {
        lua_rawgeti(lua, SEEN, reader_i32(walk->in));
    } else {
        lua_pushboolean(lua, tag == TAG_TRUE);
        if (tag != TAG_TRUE && tag != TAG_FALSE)
            reader_fail(walk->in, "a variable is of an unknown sort");
    }
    lua_remove(lua, -2);
}

static void read_all(lua_State *lua, void *context) {
    Walk *walk = context;
    push_roots(lua);
    if (reader_left(walk->in) > 0)
        read_value(lua, walk, reader_u8(walk->in), 0);
}

bool qd_variables_restore(QdSandbox *sandbox, Bytes variables, Fault *fault) {
    Reader r = reader_over(variables, "the checkpoint's variables", fault);
    qd_sandbox_enter(sandbox, read_all, &(Walk){.in = &r});
    return reader_ok(&r);
}
