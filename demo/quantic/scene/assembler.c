#include "quantic/scene/assembler.h"

#include "base/bits.h"
#include "base/text.h"
#include "quantic/formats/scene/shader/cgb.h"
#include "quantic/formats/scene/shader/phrases.h"

#include <assert.h>
#include <ctype.h>
#include <string.h>

typedef struct {
    char *at;
    bool is_fragment, is_full;
    uint32_t w[4], literal[4], inputs;
    bool has_literal;
    Buffer code, registers, values, rows, table, strings;
} Assembler;

static bool take(Assembler *a, const char *text) {
    a->at += strspn(a->at, " ,");
    size_t length = strlen(text);
    bool found = strncmp(a->at, text, length) == 0 && !(isupper(text[0]) && length > 2 && isalnum(a->at[length]));
    a->at += found ? length : 0;
    return found;
}

static uint32_t number_after(Assembler *a, const char *text) {
    take(a, text);
    return (uint32_t)strtoul(a->at, &a->at, 10);
}

static void take_floats(Assembler *a, uint32_t words[4]) {
    for (size_t i = 0; i < 4; i++) {
        float value = strtof(a->at, &a->at);
        memcpy(&words[i], &value, sizeof value);
    }
    take(a, "}");
}

static uint32_t take_component(Assembler *a) {
    char letter = *a->at++;
    return letter == 'w' ? 3 : (uint32_t)(letter - 'x');
}

static uint32_t take_swizzle(Assembler *a) {
    bool is_given = take(a, ".");
    uint32_t bits = 0;
    for (uint32_t i = 0; i < 4; i++)
        bits |= (is_given ? take_component(a) : i) << 2 * (a->is_fragment ? i : 3 - i);
    return bits;
}

static uint32_t take_mask(Assembler *a) {
    uint32_t mask = take(a, ".") ? 0 : RSX_ALL_COMPONENTS;
    while (*a->at >= 'w' && *a->at <= 'z')
        mask |= a->is_fragment ? 1U << take_component(a) : 8U >> take_component(a);
    return mask;
}

static void set_bits(uint32_t *word, unsigned first, unsigned count, uint32_t value) {
    uint32_t mask = ((1U << count) - 1) << first;
    *word = (*word & ~mask) | (value << first & mask);
}

static void vertex_source(Assembler *a, unsigned slot) {
    uint32_t bits = (uint32_t)take(a, "-") << 16;
    a->w[0] |= (uint32_t)take(a, "|") << (21 + slot);
    char file = *a->at++;
    uint32_t index = number_after(a, "");
    bits |= file == 'R' ? 1 | index << 2 : file == 'v' ? 2 : 3;
    a->w[1] |= file == 'v' ? index << 8 : file == 'c' ? index << 12 : 0;
    a->inputs |= file == 'v' ? 1U << index : 0;
    if (take(a, "[")) {
        a->w[file == 'v' ? 0 : 3] |= file == 'v' ? 1U << 27 : 2;
        a->w[0] |= number_after(a, "A") << 24;
        take(a, ".");
        a->w[0] |= take_component(a);
        take(a, "]");
    }
    bits |= take_swizzle(a) << 8;
    a->at += *a->at == '|';
    a->w[1] |= slot == 0 ? bits >> 9 : 0;
    a->w[2] |= slot == 0 ? bits << 23 : slot == 1 ? bits << 6 : bits >> 11;
    a->w[3] |= slot == 2 ? bits << 21 : 0;
}

static void fragment_source(Assembler *a, unsigned slot) {
    uint32_t bits = (uint32_t)take(a, "-") << 17;
    bits |= (uint32_t)take(a, "|") << (slot == 0 ? 29 : 18);
    if (take(a, "{")) {
        take_floats(a, a->literal);
        a->has_literal = true;
        bits |= 2;
    } else if (take(a, "v")) {
        a->w[0] |= number_after(a, "") << 13;
        a->w[3] |= (uint32_t)take(a, "[A0.x]") << 30;
        bits |= 1;
    } else {
        bits |= (uint32_t)take(a, "H") << 8;
        bits |= number_after(a, "R") << 2;
    }
    a->w[slot + 1] |= bits | take_swizzle(a) << 9;
    a->at += *a->at == '|';
}

static void vertex_destination(Assembler *a, bool is_scalar) {
    do {
        if (take(a, "o")) {
            set_bits(&a->w[3], 2, 5, number_after(a, ""));
            a->w[0] |= (uint32_t)!is_scalar << 30;
        } else if (take(a, "C")) {
            a->w[0] |= 1U << 14 | 1U << 29 | number_after(a, "") << 25;
        } else if (take(a, "A") || take(a, "R")) {
            set_bits(&a->w[is_scalar ? 3 : 0], is_scalar ? 7 : 15, 6, number_after(a, ""));
        }
    } while (take(a, "="));
    a->w[3] |= take_mask(a) << (is_scalar ? 17 : 13);
}

static void fragment_destination(Assembler *a) {
    a->w[0] |= 1U << 30;
    do {
        if (take(a, "C")) {
            a->w[0] |= 1U << 8;
            a->w[1] |= number_after(a, "") << 30;
        } else {
            set_bits(&a->w[0], 30, 1, 0);
            a->w[0] |= (uint32_t)take(a, "H") << 7;
            a->w[0] |= number_after(a, "R") << 1;
        }
    } while (take(a, "="));
    a->w[0] |= take_mask(a) << 9;
}

static void take_flow(Assembler *a, RsxAction action) {
    if (take(a, "A"))
        a->w[0] |= number_after(a, "") << 24;
    if (!take(a, "@"))
        return;
    uint32_t target = number_after(a, "");
    if (!a->is_fragment) {
        a->w[0] |= target >> 9 << 23;
        a->w[2] |= target >> 3 & 63;
        a->w[3] |= target << 29;
        a->w[3] |= take(a, "b") ? number_after(a, "") << 23 : 0;
        a->w[3] |= take(a, "=") ? number_after(a, "") << 28 : 0;
    } else if (action == RSX_LOOP || action == RSX_REPEAT) {
        a->w[3] = target;
        a->w[2] |= number_after(a, "") << 2;
        a->w[2] |= number_after(a, "") << 10;
        a->w[2] |= number_after(a, "") << 19;
    } else {
        a->w[2] |= target;
        a->w[3] = take(a, "@") ? number_after(a, "") : 0;
    }
}

/* Returns the opcode's number. */
static uint32_t take_operation(Assembler *a, const RsxOpcode *opcodes, uint32_t count) {
    uint32_t code = 0;
    while (code < count && !(opcodes[code].name && take(a, opcodes[code].name)))
        code++;
    assert(code < count);
    const RsxOpcode *opcode = &opcodes[code];
    if (!opcode->glsl) {
        take_flow(a, opcode->action);
        return code;
    }
    if (a->is_fragment)
        fragment_destination(a);
    else
        vertex_destination(a, opcodes == rsx_scalar_opcodes);
    for (const char *letter = opcode->sources; *letter; letter++)
        (a->is_fragment ? fragment_source : vertex_source)(a, (unsigned)(*letter - 'a'));
    if (take(a, "t"))
        a->w[a->is_fragment ? 0 : 2] |= number_after(a, "") << (a->is_fragment ? 17 : 8);
    return code;
}

static void take_condition(Assembler *a) {
    static const struct {
        const char *text;
        uint32_t bits;
    } tests[] = {{"<=", 3}, {">=", 6}, {"==", 2}, {"!=", 5}, {"<", 1}, {">", 4}, {"never", 0}};
    uint32_t *word = &a->w[a->is_fragment ? 1 : 0];
    uint32_t bits = RSX_ALWAYS;
    if (take(a, "if"))
        *word |= a->is_fragment ? number_after(a, "C") << 31 : number_after(a, "C") << 25 | 1U << 13;
    *word |= take_swizzle(a) << (a->is_fragment ? 21 : 2);
    for (size_t i = 0; i < COUNT_OF(tests); i++)
        bits = take(a, tests[i].text) ? tests[i].bits : bits;
    *word |= bits << (a->is_fragment ? 18 : 10);
}

static void vertex_instruction(Assembler *a) {
    a->w[0] = 63U << 15;
    a->w[3] = 63U << 7 | 31U << 2;
    bool has_scalar = take(a, "&");
    uint32_t vector = has_scalar ? 0 : take_operation(a, rsx_vector_opcodes, RSX_VECTOR_OPCODES);
    uint32_t scalar = has_scalar || take(a, "&") ? take_operation(a, rsx_scalar_opcodes, RSX_SCALAR_OPCODES) : 0;
    a->w[1] |= vector << 22 | scalar << 27;
    a->w[0] |= (uint32_t)take(a, "sat") << 26;
    take_condition(a);
    a->w[3] |= take(a, "end");
    for (size_t i = 0; i < 4; i++)
        buffer_u32be(&a->code, a->w[i]);
}

static void fragment_instruction(Assembler *a) {
    static const char *const scales[] = {NULL, "*2", "*4", "*8", NULL, "*0.5", "*0.25", "*0.125"};
    static const char *const precisions[] = {NULL, "half", "within2", "within1"};
    uint32_t code = take_operation(a, rsx_fragment_opcodes, RSX_FRAGMENT_OPCODES);
    a->w[0] |= (code & 63) << 24;
    a->w[2] |= code >> 6 << 31;
    for (uint32_t i = 0; i < COUNT_OF(scales); i++)
        a->w[2] |= scales[i] && take(a, scales[i]) ? i << 28 : 0;
    a->w[0] |= (uint32_t)take(a, "expand") << 21;
    a->w[3] |= (uint32_t)take(a, "/w") << 31;
    for (uint32_t i = 1; i < COUNT_OF(precisions); i++)
        a->w[0] |= take(a, precisions[i]) ? i << 22 : 0;
    a->w[0] |= (uint32_t)take(a, "sat") << 31;
    take_condition(a);
    a->w[0] |= take(a, "end");
    for (size_t i = 0; i < (a->has_literal ? 8U : 4U); i++) {
        uint32_t word = i < 4 ? a->w[i] : a->literal[i - 4];
        buffer_u32be(&a->code, word << 16 | word >> 16);
    }
}

static void take_name(Assembler *a) {
    buffer_u32be(&a->rows, (int64_t)a->strings.size);
    buffer_u16be(&a->rows, CGB_NO_ROW);
    const char *name = text_next_word(&a->at);
    buffer_append(&a->strings, name, strlen(name) + 1);
    if (!strchr(a->at, '@')) {
        buffer_u16be(&a->rows, number_after(a, ""));
        return;
    }
    size_t start = a->table.size;
    buffer_u16be(&a->rows, (int64_t)(CGB_FIRST_PATCH_RESOURCE + start / 2));
    buffer_u32be(&a->table, 0xFFFF0000);
    for (; take(a, "@"); a->table.data[start + 3]++)
        buffer_u16be(&a->table, number_after(a, "") * 4 + RSX_INSTRUCTION_SIZE);
}

static void take_line(Assembler *a) {
    memset(a->w, 0, sizeof a->w);
    a->has_literal = false;
    if (take(a, "fragment")) {
        a->is_fragment = true;
        a->is_full = take(a, "R0");
    } else if (take(a, "name ")) {
        take_name(a);
    } else if (take(a, "constant")) {
        buffer_u16be(&a->registers, number_after(a, "c"));
        take(a, "{");
        take_floats(a, a->literal);
        for (size_t i = 0; i < 4; i++)
            buffer_u32be(&a->values, a->literal[i]);
    } else if (*a->at && !take(a, "vertex")) {
        a->at += strspn(a->at, "0123456789:");
        (a->is_fragment ? fragment_instruction : vertex_instruction)(a);
        assert(*a->at == '\0');
    }
}

static void drain(Buffer *out, Buffer *part) {
    buffer_append(out, part->data, part->size);
    buffer_free(part);
}

static void put_container(Assembler *a, Buffer *out) {
    buffer_append(out, "CGB\0\0\0\0\0", 8);
    buffer_u16be(out, (int64_t)a->code.size);
    buffer_u8(out, a->is_fragment);
    buffer_u8(out, 3);
    buffer_u32be(out, a->inputs << 16);
    buffer_u64be(out, 0);
    buffer_u32be(out, a->is_full ? CGB_COLOUR_IN_R0 : 0);
    buffer_u32be(out, 0);
    drain(out, &a->code);
    buffer_u16be(out, (int64_t)((4 + a->registers.size + 15) / 16 * 16 + a->values.size));
    buffer_u16be(out, (int64_t)a->registers.size / 2);
    drain(out, &a->registers);
    buffer_align(out, 16);
    drain(out, &a->values);
    buffer_u16be(out, (int64_t)(6 + a->rows.size + a->table.size + a->strings.size));
    buffer_u16be(out, (int64_t)a->rows.size / 8);
    buffer_u16be(out, (int64_t)a->table.size / 2);
    drain(out, &a->rows);
    drain(out, &a->table);
    drain(out, &a->strings);
}

void demo_assemble(const char *text, Buffer *out) {
    Assembler a = {0};
    char *copy = memory_text(text);
    for (char *rest = copy; (a.at = text_next_line(&rest)) != NULL;)
        take_line(&a);
    put_container(&a, out);
    free(copy);
}

void demo_pack_phrases(Bytes plain, Buffer *out) {
    BitWriter bits = {0};
    size_t *starts = NEW_ARRAY(size_t, plain.size + 1);
    for (size_t count = 0; starts[count] < plain.size; count++) {
        size_t at = starts[count];
        size_t code = plain.data[at];
        size_t longest = 1;
        for (size_t i = 0; i < count; i++) {
            size_t length = starts[i + 1] - starts[i] + 1;
            if (length > longest && at + length <= plain.size &&
                !memcmp(plain.data + starts[i], plain.data + at, length)) {
                code = 256 + i;
                longest = length;
            }
        }
        bits_write(&bits, (uint32_t)code, qd_phrase_code_width(count));
        starts[count + 1] = at + longest;
    }
    buffer_text(out, QD_PHRASES_MAGIC);
    buffer_u32be(out, (int64_t)plain.size);
    drain(out, &bits.bytes);
    free(starts);
}
