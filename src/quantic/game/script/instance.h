/* Communicators as scripts see them. An instance is a table, on which scripts keep their events and anything else.
 * What the engine knows of it, its attributes, is in a metatable that scripts cannot reach. A class is the engine's
 * own record of a type: a table with `name`, `number`, `base` and `methods`. Indices must be absolute. */
#pragma once
#include "quantic/formats/types.h"
#include "quantic/game/script/sandbox.h"

/* Pushes a table of the engine's own, made on first use. */
void qd_push_private_table(lua_State *lua, const char *name);
uint32_t qd_check_id(lua_State *lua, int index);

void qd_instance_push_new(lua_State *lua, int class_index, const char *name, uint32_t id);
bool qd_is_instance(lua_State *lua, int index);
/* None for what is no instance. An instance of a dynamic type has the number of the type that it extends. */
QdRef qd_instance_ref(lua_State *lua, int index);
/* The instance that stands for a communicator, or nil. */
void qd_instance_push_known(lua_State *lua, QdRef ref);
void qd_instance_make_known(lua_State *lua, int index);

void qd_attribute_push(lua_State *lua, int instance, const char *name);
/* Pops the value. */
void qd_attribute_set(lua_State *lua, int instance, const char *name);
/* "" when it is no text. Valid for as long as the attribute is unchanged. */
const char *qd_attribute_text(lua_State *lua, int instance, const char *name);
float qd_attribute_number(lua_State *lua, int instance, const char *name, float fallback);
bool qd_attribute_flag(lua_State *lua, int instance, const char *name);
QdRef qd_attribute_ref(lua_State *lua, int instance, const char *name);

/* Calls the function in that field, if there is one, with the instance as its argument. */
void qd_instance_fire(lua_State *lua, int instance, const char *event);

/* Pops a name, and pushes a function that only counts its calls under that name. */
void qd_push_unbound(lua_State *lua);
/* Logs the running function's call, with its arguments from `first` on, if the journal traces. */
void qd_trace_call(lua_State *lua, int first, const char *format, ...) PRINTF_LIKE(3, 4);
