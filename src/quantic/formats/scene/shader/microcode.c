#include "quantic/formats/scene/shader/microcode.h"

#include <string.h>

enum { NO_TEMPORARY = 63, NO_OUTPUT = 31, FIRST_FLOW_OPCODE = 64 };

static unsigned field(uint32_t word, unsigned first, unsigned last) {
    return word >> first & (UINT32_MAX >> (31 - last + first));
}

static bool flag(uint32_t word, unsigned bit) {
    return word >> bit & 1;
}

/* Vertex code keeps x in the highest bits and fragment code in the lowest. */
static void set_swizzle(RsxSource *source, unsigned bits, bool x_is_highest) {
    for (unsigned i = 0; i < 4; i++)
        source->swizzle[i] = "xyzw"[bits >> 2 * (x_is_highest ? 3 - i : i) & 3];
}

static RsxSource vertex_source(const uint32_t w[4], uint32_t bits, bool absolute) {
    const RsxRegister registers[] = {{RSX_TEMPORARY, field(bits, 2, 7)},
                                     {RSX_TEMPORARY, field(bits, 2, 7)},
                                     {RSX_INPUT, field(w[1], 8, 11)},
                                     {RSX_CONSTANT, field(w[1], 12, 21)}};
    RsxSource source = {registers[field(bits, 0, 1)], .negate = flag(bits, 16), .absolute = absolute};
    source.indexed = source.from.file == RSX_INPUT ? flag(w[0], 27) : source.from.file == RSX_CONSTANT && flag(w[3], 1);
    set_swizzle(&source, field(bits, 8, 15), true);
    return source;
}

static RsxOperation vertex_operation(const uint32_t w[4], const RsxOpcode *opcode, unsigned mask, unsigned temporary,
                                     bool has_output) {
    RsxOperation operation = {opcode, (mask >> 3 & 1) | (mask >> 1 & 2) | (mask << 1 & 4) | (mask << 3 & 8)};
    if (opcode->action == RSX_LOAD_ADDRESS)
        operation.to[0] = (RsxRegister){RSX_ADDRESS, temporary == NO_TEMPORARY ? flag(w[0], 24) : temporary & 1};
    else if (temporary != NO_TEMPORARY)
        operation.to[0] = (RsxRegister){RSX_TEMPORARY, temporary};
    if (has_output && field(w[3], 2, 6) != NO_OUTPUT)
        operation.to[1] = (RsxRegister){RSX_OUTPUT, field(w[3], 2, 6)};
    if (flag(w[0], 14) || flag(w[0], 29))
        operation.to[2] = (RsxRegister){RSX_CONDITION, flag(w[0], 25)};
    return operation;
}

RsxInstruction rsx_read_vertex(Reader *r) {
    RsxInstruction in = {.offset = r->pos, .scale = 1};
    uint32_t w[4];
    for (size_t i = 0; i < COUNT_OF(w); i++)
        w[i] = reader_u32(r);
    in.is_last = flag(w[3], 0);
    in.operations[0] = vertex_operation(w, &rsx_vector_opcodes[field(w[1], 22, 26)], field(w[3], 13, 16),
                                        field(w[0], 15, 20), flag(w[0], 30));
    in.operations[1] = vertex_operation(w, &rsx_scalar_opcodes[field(w[1], 27, 31)], field(w[3], 17, 20),
                                        field(w[3], 7, 12), !flag(w[0], 30));
    in.sources[0] = vertex_source(w, field(w[1], 0, 7) << 9 | field(w[2], 23, 31), flag(w[0], 21));
    in.sources[1] = vertex_source(w, field(w[2], 6, 22), flag(w[0], 22));
    in.sources[2] = vertex_source(w, field(w[2], 0, 5) << 11 | field(w[3], 21, 31), flag(w[0], 23));
    /* A branch follows its condition whether or not the bit that asks for the test is set. */
    RsxAction flow = in.operations[1].opcode->action;
    bool is_flow = flow == RSX_BRANCH || flow == RSX_CALL || flow == RSX_RETURN;
    in.condition = flag(w[0], 13) || (is_flow && field(w[0], 10, 12)) ? field(w[0], 10, 12) : RSX_ALWAYS;
    in.tested.from = (RsxRegister){RSX_CONDITION, flag(w[0], 25)};
    set_swizzle(&in.tested, field(w[0], 2, 9), true);
    in.address = (RsxSource){{RSX_ADDRESS, flag(w[0], 24)}, {"xyzw"[field(w[0], 0, 1)]}};
    in.saturate = flag(w[0], 26);
    in.unit = field(w[2], 8, 9);
    in.target = field(w[0], 23, 23) << 9 | field(w[2], 0, 5) << 3 | field(w[3], 29, 31);
    in.boolean = field(w[3], 23, 27);
    in.boolean_value = flag(w[3], 28);
    return in;
}

static uint32_t read_swapped(Reader *r) {
    uint32_t word = reader_u32(r);
    return word << 16 | word >> 16;
}

static RsxSource fragment_source(const uint32_t w[4], unsigned number) {
    uint32_t bits = w[number + 1];
    RsxRegister temporary = {flag(bits, 8) ? RSX_HALF : RSX_TEMPORARY, field(bits, 2, 7)};
    const RsxRegister registers[] = {temporary, {RSX_INPUT, field(w[0], 13, 16)}, {RSX_LITERAL, 0}, temporary};
    RsxSource source = {registers[field(bits, 0, 1)], .negate = flag(bits, 17)};
    source.absolute = flag(bits, number == 0 ? 29 : 18);
    source.indexed = source.from.file == RSX_INPUT && flag(w[3], 30);
    source.precision = field(w[2], 19 + 3 * number, 21 + 3 * number);
    set_swizzle(&source, field(bits, 9, 16), false);
    return source;
}

static void read_fragment_operands(Reader *r, const uint32_t w[4], RsxInstruction *in) {
    static const float scales[] = {1, 2, 4, 8, 1, 0.5F, 0.25F, 0.125F};
    RsxOperation *operation = &in->operations[0];
    operation->mask = field(w[0], 9, 12);
    if (!flag(w[0], 30))
        operation->to[0] = (RsxRegister){flag(w[0], 7) ? RSX_HALF : RSX_TEMPORARY, field(w[0], 1, 6)};
    if (flag(w[0], 8))
        operation->to[2] = (RsxRegister){RSX_CONDITION, flag(w[1], 30)};
    in->unit = field(w[0], 17, 20);
    in->expand = flag(w[0], 21);
    in->precision = field(w[0], 22, 23);
    in->saturate = flag(w[0], 31);
    in->scale = scales[field(w[2], 28, 30)];
    in->divides_by_w = flag(w[3], 31);
    for (unsigned i = 0; i < RSX_SOURCES; i++) {
        in->sources[i] = fragment_source(w, i);
        in->has_literal |= in->sources[i].from.file == RSX_LITERAL;
    }
    for (size_t i = 0; i < COUNT_OF(in->literal) && in->has_literal; i++)
        in->literal[i] = read_swapped(r);
}

RsxInstruction rsx_read_fragment(Reader *r) {
    RsxInstruction in = {.offset = r->pos, .scale = 1, .address = {{RSX_ADDRESS, 0}, "x"}};
    uint32_t w[4];
    for (size_t i = 0; i < COUNT_OF(w); i++)
        w[i] = read_swapped(r);
    unsigned opcode = field(w[0], 24, 29) + (flag(w[2], 31) ? FIRST_FLOW_OPCODE : 0);
    in.is_last = flag(w[0], 0);
    in.operations[0].opcode = &rsx_fragment_opcodes[opcode];
    in.operations[1].opcode = &rsx_scalar_opcodes[0];
    in.condition = field(w[1], 18, 20);
    in.tested.from = (RsxRegister){RSX_CONDITION, flag(w[1], 31)};
    set_swizzle(&in.tested, field(w[1], 21, 28), false);
    in.target = field(w[2], 0, 30);
    in.end = w[3];
    in.loop_count = field(w[2], 2, 9);
    in.loop_start = field(w[2], 10, 17);
    in.loop_step = field(w[2], 19, 26);
    if (opcode < FIRST_FLOW_OPCODE)
        read_fragment_operands(r, w, &in);
    return in;
}

RsxSuffix rsx_mask_suffix(unsigned mask) {
    RsxSuffix suffix = {"."};
    for (size_t i = 0, length = 1; i < 4; i++)
        if (mask >> i & 1)
            suffix.text[length++] = "xyzw"[i];
    return mask == RSX_ALL_COMPONENTS ? (RsxSuffix){""} : suffix;
}

RsxSuffix rsx_swizzle_suffix(const RsxSource *source) {
    RsxSuffix suffix = {"."};
    memcpy(suffix.text + 1, source->swizzle, sizeof source->swizzle);
    return strcmp(source->swizzle, "xyzw") == 0 ? (RsxSuffix){""} : suffix;
}
