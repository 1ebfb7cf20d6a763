#include "quantic/formats/lua/opcodes.h"

enum { JUMP_BIAS = 131071 };

#define NONE OPERAND_NONE
#define NUMBER OPERAND_NUMBER
#define REGISTER OPERAND_REGISTER
#define VALUE OPERAND_VALUE

const LuaOpcode lua_opcodes[OP_COUNT] = {
    {"MOVE", REGISTER, REGISTER, NONE, true},
    {"LOADK", REGISTER, OPERAND_CONSTANT, NONE, true},
    {"LOADBOOL", REGISTER, NUMBER, NUMBER, true},
    {"LOADNIL", REGISTER, REGISTER, NONE, true},
    {"GETUPVAL", REGISTER, OPERAND_UPVALUE, NONE, true},
    {"GETGLOBAL", REGISTER, OPERAND_CONSTANT, NONE, true},
    {"GETTABLE", REGISTER, REGISTER, VALUE, true},
    {"SETGLOBAL", REGISTER, OPERAND_CONSTANT, NONE, false},
    {"SETUPVAL", REGISTER, OPERAND_UPVALUE, NONE, false},
    {"SETTABLE", REGISTER, VALUE, VALUE, false},
    {"NEWTABLE", REGISTER, NUMBER, NUMBER, true},
    {"SELF", REGISTER, REGISTER, VALUE, true},
    {"ADD", REGISTER, VALUE, VALUE, true},
    {"SUB", REGISTER, VALUE, VALUE, true},
    {"MUL", REGISTER, VALUE, VALUE, true},
    {"DIV", REGISTER, VALUE, VALUE, true},
    {"MOD", REGISTER, VALUE, VALUE, true},
    {"POW", REGISTER, VALUE, VALUE, true},
    {"UNM", REGISTER, REGISTER, NONE, true},
    {"NOT", REGISTER, REGISTER, NONE, true},
    {"LEN", REGISTER, REGISTER, NONE, true},
    {"CONCAT", REGISTER, REGISTER, REGISTER, true},
    {"JMP", NONE, OPERAND_JUMP, NONE, false},
    {"EQ", NUMBER, VALUE, VALUE, false},
    {"LT", NUMBER, VALUE, VALUE, false},
    {"LE", NUMBER, VALUE, VALUE, false},
    {"TEST", REGISTER, NONE, NUMBER, false},
    {"TESTSET", REGISTER, REGISTER, NUMBER, true},
    {"CALL", REGISTER, NUMBER, NUMBER, true},
    {"TAILCALL", REGISTER, NUMBER, NUMBER, true},
    {"RETURN", REGISTER, NUMBER, NONE, false},
    {"FORLOOP", REGISTER, OPERAND_JUMP, NONE, true},
    {"FORPREP", REGISTER, OPERAND_JUMP, NONE, true},
    {"TFORLOOP", REGISTER, NONE, NUMBER, false},
    {"SETLIST", REGISTER, NUMBER, NUMBER, false},
    {"CLOSE", REGISTER, NONE, NONE, false},
    {"CLOSURE", REGISTER, OPERAND_FUNCTION, NONE, true},
    {"VARARG", REGISTER, NUMBER, NONE, true},
};

LuaInstruction lua_instruction(const LuaFunction *function, int pc) {
    uint32_t word = function->code[pc];
    LuaInstruction i = {word & 63, (int)(word >> 6 & 255), (int)(word >> 23), (int)(word >> 14 & 511), pc + 1};
    LuaOperand b = i.op < OP_COUNT ? lua_opcodes[i.op].b : OPERAND_NONE;
    if (b >= OPERAND_CONSTANT) {
        i.b = (int)(word >> 14) + (b == OPERAND_JUMP ? pc + 1 - JUMP_BIAS : 0);
        i.c = 0;
    }
    if (i.op == OP_CLOSURE && i.b < function->function_count)
        i.next += function->functions[i.b].upvalue_count;
    if (i.op == OP_SETLIST && i.c == 0 && i.next < function->code_count) {
        i.c = (int)MIN(function->code[i.next], INT32_MAX);
        i.next++;
    }
    return i;
}

bool lua_is_test(LuaOp op) {
    return op >= OP_EQ && op <= OP_TESTSET;
}

int lua_successors(LuaInstruction instruction, int out[2]) {
    out[0] = instruction.next;
    out[1] = instruction.next + 1;
    switch (instruction.op) {
    case OP_RETURN: return 0;
    case OP_JMP:
    case OP_FORPREP: out[0] = instruction.b; return 1;
    case OP_FORLOOP: out[1] = instruction.b; return 2;
    case OP_LOADBOOL: out[0] += instruction.c != 0; return 1;
    default: return lua_is_test(instruction.op) || instruction.op == OP_TFORLOOP ? 2 : 1;
    }
}
