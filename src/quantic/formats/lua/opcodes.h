/* Lua 5.1's instructions, taken apart. */
#pragma once
#include "quantic/formats/lua/chunk.h"

/* clang-format off */
typedef enum {
    OP_MOVE, OP_LOADK, OP_LOADBOOL, OP_LOADNIL, OP_GETUPVAL, OP_GETGLOBAL, OP_GETTABLE, OP_SETGLOBAL, OP_SETUPVAL,
    OP_SETTABLE, OP_NEWTABLE, OP_SELF, OP_ADD, OP_SUB, OP_MUL, OP_DIV, OP_MOD, OP_POW, OP_UNM, OP_NOT, OP_LEN,
    OP_CONCAT, OP_JMP, OP_EQ, OP_LT, OP_LE, OP_TEST, OP_TESTSET, OP_CALL, OP_TAILCALL, OP_RETURN, OP_FORLOOP,
    OP_FORPREP, OP_TFORLOOP, OP_SETLIST, OP_CLOSE, OP_CLOSURE, OP_VARARG, OP_COUNT
} LuaOp;
/* clang-format on */

typedef enum {
    OPERAND_NONE,
    OPERAND_NUMBER,
    OPERAND_REGISTER,
    OPERAND_VALUE, /* a register, or from LUA_FIRST_CONSTANT on a constant */
    OPERAND_UPVALUE,
    /* These take the room of both B and C. */
    OPERAND_CONSTANT,
    OPERAND_FUNCTION,
    OPERAND_JUMP,
} LuaOperand;

typedef struct {
    const char *name;
    LuaOperand a, b, c;
    bool sets_a;
} LuaOpcode;

enum { LUA_FIRST_CONSTANT = 256, LUA_ITEMS_PER_LIST = 50 };

typedef struct {
    LuaOp op;    /* OP_COUNT and up in damaged code */
    int a, b, c; /* a jump's b is its target */
    int next;    /* the following instruction, past any words that belong to this one */
} LuaInstruction;

extern const LuaOpcode lua_opcodes[OP_COUNT];

/* A long SETLIST's c is the word after it. */
LuaInstruction lua_instruction(const LuaFunction *function, int pc);
/* Comparisons and tests, which skip the jump after them. */
bool lua_is_test(LuaOp op);
/* Where control may go from an instruction. Returns how many places. */
int lua_successors(LuaInstruction instruction, int out[2]);
