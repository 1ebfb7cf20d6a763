/* The methods of each type of communicator: one table a type, bound to C functions. */
#pragma once
#include "quantic/game/script/sandbox.h"

/* Pushes a new table of the type's methods. The sandbox's owner must be a QdStory. */
void qd_methods_push(lua_State *lua, uint32_t type);
