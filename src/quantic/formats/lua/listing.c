#include "quantic/formats/lua/listing.h"

#include "base/unicode.h"

#include <float.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { DELETE = 0x7F, FIRST_PRINTABLE_LATIN = 0xA0, LONGEST_LISTED_CONSTANT = 60 };

static void put_number(Buffer *out, float number) {
    if (isnan(number) || isinf(number)) {
        buffer_text(out, isnan(number) ? "(0 / 0)" : number < 0 ? "-1e999" : "1e999");
        return;
    }
    char text[32];
    for (int digits = FLT_DIG; digits <= FLT_DECIMAL_DIG; digits++) {
        snprintf(text, sizeof text, "%.*g", fabsf(number) < 1e9F && fabsf(number) >= 1e6F ? FLT_DECIMAL_DIG : digits,
                 (double)number);
        if ((float)strtod(text, NULL) == number)
            break;
    }
    buffer_text(out, text);
}

static void put_string(Buffer *out, Bytes string) {
    buffer_u8(out, '"');
    for (size_t at = 0, start = 0; at < string.size; start = at) {
        uint32_t c = utf8_next(string, &at);
        if (c == '"' || c == '\\' || c == '\n')
            buffer_format(out, "\\%c", c == '\n' ? 'n' : (char)c);
        else if (c >= ' ' && c != UNICODE_REPLACEMENT && (c < DELETE || c >= FIRST_PRINTABLE_LATIN))
            buffer_append(out, string.data + start, at - start);
        else
            for (size_t i = start; i < at; i++)
                buffer_format(out, "\\%03u", string.data[i]);
    }
    buffer_u8(out, '"');
}

void lua_put_constant(Buffer *out, const LuaConstant *constant) {
    switch (constant->kind) {
    case CONSTANT_NIL: buffer_text(out, "nil"); break;
    case CONSTANT_BOOLEAN: buffer_text(out, constant->number != 0 ? "true" : "false"); break;
    case CONSTANT_NUMBER: put_number(out, constant->number); break;
    case CONSTANT_STRING: put_string(out, constant->string); break;
    }
}

static void put_listed_constant(Buffer *out, LuaConstant constant) {
    bool is_cut = constant.string.size > LONGEST_LISTED_CONSTANT;
    constant.string.size = MIN(constant.string.size, LONGEST_LISTED_CONSTANT);
    buffer_u8(out, ' ');
    lua_put_constant(out, &constant);
    buffer_text(out, is_cut ? "..." : "");
}

static void put_operand(Buffer *out, const LuaFunction *f, LuaOperand kind, int value) {
    static const char *const prefixes[] = {
        [OPERAND_NUMBER] = "",   [OPERAND_REGISTER] = "r",         [OPERAND_VALUE] = "r",
        [OPERAND_UPVALUE] = "u", [OPERAND_FUNCTION] = "function ", [OPERAND_JUMP] = "to "};
    if (kind == OPERAND_CONSTANT || (kind == OPERAND_VALUE && value >= LUA_FIRST_CONSTANT))
        put_listed_constant(out, f->constants[kind == OPERAND_VALUE ? value - LUA_FIRST_CONSTANT : value]);
    else if (kind != OPERAND_NONE)
        buffer_format(out, " %s%d", prefixes[kind], value);
}

void lua_put_listing(Buffer *out, const LuaFunction *function, int indent) {
    for (int pc = 0; pc < function->code_count;) {
        LuaInstruction i = lua_instruction(function, pc);
        const LuaOpcode *opcode = &lua_opcodes[i.op];
        buffer_format(out, "%*s-- %4d  %-9s", indent, "", pc, opcode->name);
        put_operand(out, function, opcode->a, i.a);
        put_operand(out, function, opcode->b, i.b);
        put_operand(out, function, opcode->c, i.c);
        for (pc++; i.op == OP_CLOSURE && pc < i.next; pc++) {
            LuaInstruction capture = lua_instruction(function, pc);
            put_operand(out, function, lua_opcodes[capture.op].b, capture.b);
        }
        buffer_u8(out, '\n');
        pc = i.next;
    }
}
