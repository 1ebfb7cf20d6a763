/* Compiled Lua as text: its constants as source would spell them, and its instructions one to a comment line. */
#pragma once
#include "quantic/formats/lua/opcodes.h"

/* Reads back as the same value, and holds only valid UTF-8 and no control character. */
void lua_put_constant(Buffer *out, const LuaConstant *constant);
/* One function's instructions, each line indented by that many spaces. */
void lua_put_listing(Buffer *out, const LuaFunction *function, int indent);
