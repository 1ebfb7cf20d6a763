/* What holds before each instruction of a verified function, whichever way control has come. */
#pragma once
#include "quantic/formats/lua/opcodes.h"

typedef struct {
    uint64_t words[LUA_REGISTERS / 64];
} LuaRegisters;

typedef struct {
    LuaInstruction instruction;
    bool is_start;       /* of an instruction, and not a word that belongs to the one before */
    bool is_bare_jump;   /* a JMP that no test governs */
    bool is_loop_head;   /* a JMP leads back to it */
    bool is_no_value;    /* the decompiler's note that no expression starts at this test */
    int first_source;    /* the earliest JMP to it, or its own place */
    int destination;     /* where control really goes from here, past any jumps */
    LuaRegisters live;   /* read before they are written */
    LuaRegisters shared; /* captured by a closure, and not yet closed */
} LuaPoint;

static inline bool lua_registers_have(const LuaRegisters *set, int r) {
    return set->words[r / 64] >> r % 64 & 1;
}

void lua_registers_join(LuaRegisters *set, const LuaRegisters *more);
void lua_registers_add_written(LuaRegisters *set, LuaInstruction i);

/* One point for each word, and one for the end. The caller frees them. It spends from *work, and the result is
 * unfinished if that has gone below zero. */
LuaPoint *lua_flow(const LuaFunction *function, int64_t *work);
