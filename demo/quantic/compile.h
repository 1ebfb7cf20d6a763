/* Compiles Lua source as a game's tools would. */
#pragma once
#include "quantic/formats/lua/chunk.h"

/* As on the PlayStation 3. */
#define DEMO_LUA_FLAVOUR ((LuaFlavour){.big_endian = true, .size_t_size = 4, .stripped = true})

/* Appends the chunk. */
bool demo_compile_lua(Bytes source, const char *path, LuaFlavour flavour, Buffer *out, Fault *fault);
