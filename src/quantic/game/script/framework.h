/* What the games' scripts expect to find: QDT, with a table for each type of communicator; QDR, for instances and
 * variables; and the functions that make and name instances. */
#pragma once
#include "quantic/game/script/instance.h"

/* Adds the globals to a sandbox that has just been opened. */
void qd_framework_open(QdSandbox *sandbox);
/* Calls OnInit of the instance that a communicator's script has made for it, if it has. */
void qd_framework_initialise(QdSandbox *sandbox, QdRef ref);

void qd_class_push(lua_State *lua, uint32_t type);
/* A class that is in no table yet, with the methods of its base. */
void qd_class_push_new(lua_State *lua, const char *name, uint32_t number, uint32_t base);
/* Makes QDT[its name], and lets NewOS find it by number. */
void qd_class_publish(lua_State *lua, int class_index);

/* dynamic_types.c */
void qd_open_dynamic_types(lua_State *lua);
