/* Turns compiled Lua back into source that behaves the same. A function whose shape is not understood becomes a
 * commented listing of its instructions, and raises an error if it is called; the others are unaffected. */
#pragma once
#include "quantic/formats/lua/chunk.h"

/* Appends UTF-8. Fails only on a damaged chunk. */
bool lua_decompile(Bytes chunk, const char *path, Buffer *out, Fault *fault);
