/* Compiled Lua 5.1 of any byte order and word size, read into plain structs and written again in another. Lua itself
 * trusts much of what it loads, so reading also verifies the code: what passes can be run, listed or decompiled with no
 * further check of its operands. */
#pragma once
#include "base/arena.h"
#include "base/buffer.h"
#include "base/fault.h"

#define LUA_CHUNK_SIGNATURE "\033LuaQ"

typedef enum { CONSTANT_NIL = 0, CONSTANT_BOOLEAN = 1, CONSTANT_NUMBER = 3, CONSTANT_STRING = 4 } LuaConstantKind;

typedef struct {
    LuaConstantKind kind;
    float number; /* also a boolean's 0 or 1 */
    Bytes string; /* a zero byte follows it */
} LuaConstant;

typedef struct {
    Bytes name;
    uint32_t start, end;
} LuaLocal;

typedef struct LuaFunction {
    Bytes source; /* data is NULL when absent */
    uint32_t first_line, last_line;
    uint8_t upvalue_count, parameter_count, vararg_flags, stack_size;
    uint32_t *code;
    LuaConstant *constants;
    struct LuaFunction *functions;
    int code_count, constant_count, function_count;
    /* Stripped chunks have none of these. */
    uint32_t *lines;
    LuaLocal *locals;
    Bytes *upvalue_names;
    int line_count, local_count, upvalue_name_count;
} LuaFunction;

enum { LUA_VARARG_HAS_ARG = 1, LUA_VARARG_IS = 2, LUA_VARARG_NEEDS_ARG = 4, LUA_REGISTERS = 256 };

/* How a chunk is written; ints are four bytes and numbers floats. */
typedef struct {
    bool big_endian;
    uint8_t size_t_size;
    bool stripped;
} LuaFlavour;

bool lua_is_chunk(Bytes bytes);
/* How long the chunk at the start of these bytes is; 0 if it is damaged. */
size_t lua_chunk_size(Bytes bytes);
/* NULL on a fault. */
const LuaFunction *lua_chunk_read(Bytes bytes, const char *path, Arena *arena, Fault *fault);
void lua_chunk_write(const LuaFunction *root, LuaFlavour flavour, Buffer *out);
/* What the Lua linked into this program loads. */
LuaFlavour lua_host_flavour(void);

/* NULL when the code of this one function is sound; else what is wrong, and at which instruction. */
const char *lua_verify(const LuaFunction *function, int *pc);
