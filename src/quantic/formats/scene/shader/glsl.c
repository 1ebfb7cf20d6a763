/* Translates single instructions, and puts a shader together. */
#include "quantic/formats/scene/shader/glsl.h"

#include <math.h>
#include <string.h>

/* What passes between the stages, by the vertex output and the fragment input that it is. */
static const struct {
    const char *name;
    unsigned output, input;
} varyings[] = {
    {"colour0", 1, 1},      {"colour1", 2, 2},       {"fog", 5, 3},           {"coordinate0", 7, 4},
    {"coordinate1", 8, 5},  {"coordinate2", 9, 6},   {"coordinate3", 10, 7},  {"coordinate4", 11, 8},
    {"coordinate5", 12, 9}, {"coordinate6", 13, 10}, {"coordinate7", 14, 11}, {"coordinate8", 15, 12},
    {"coordinate9", 6, 13},
};

static const char *const target_names[GLSL_TARGETS] = {"target", "target1", "target2", "target3"};

enum { INPUT_FACING = 14, FRAGMENT_INPUTS = 15 };

void glsl_line(Glsl *g, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    buffer_format(g->body, "%*s", g->indent * 4, "");
    buffer_vformat(g->body, format, arguments);
    buffer_text(g->body, "\n");
    va_end(arguments);
}

bool glsl_fail(Glsl *g, const RsxInstruction *in, const char *cause) {
    enum { CODE_AT = 32 };
    return fault_at(g->fault, g->program->file, CODE_AT + in->offset, "%s", cause);
}

/* A packed value may be any pattern of bits, which no decimal number could give. */
void glsl_put_vector(Buffer *out, const void *words) {
    for (size_t i = 0; i < 4; i++) {
        uint32_t bits;
        float value;
        memcpy(&bits, (const uint8_t *)words + i * sizeof bits, sizeof bits);
        memcpy(&value, &bits, sizeof value);
        buffer_text(out, i == 0 ? "vec4(" : ", ");
        if (isnormal(value) || bits == 0)
            buffer_format(out, "%.9g", value);
        else
            buffer_format(out, "uintBitsToFloat(0x%08xu)", bits);
    }
    buffer_text(out, ")");
}

static void put_register(Glsl *g, Buffer *out, RsxRegister r) {
    uint64_t bit = (uint64_t)1 << r.index % GLSL_REGISTERS;
    g->temporaries |= r.file == RSX_TEMPORARY ? bit : 0;
    g->halves |= r.file == RSX_HALF ? bit : 0;
    g->inputs |= r.file == RSX_INPUT ? bit : 0;
    buffer_format(out, "%c%u", r.file, r.index);
}

static void put_value(Glsl *g, Buffer *out, const RsxInstruction *in, const RsxSource *source) {
    bool is_input = source->from.file == RSX_INPUT;
    if (source->indexed) {
        *(is_input ? &g->indexes_inputs : &g->indexes_constants) = true;
        buffer_format(out, "%s_at(%u + int(A%u.%c))", is_input ? "input" : "constant", source->from.index,
                      in->address.from.index, in->address.swizzle[0]);
    } else if (source->from.file == RSX_CONSTANT) {
        glsl_put_constant(g, out, source->from.index);
    } else if (source->from.file == RSX_LITERAL) {
        glsl_put_literal(g, out, in);
    } else {
        put_register(g, out, source->from);
    }
    buffer_format(out, "%s%s", rsx_swizzle_suffix(source).text,
                  is_input && in->divides_by_w ? " * gl_FragCoord.w" : "");
}

static void limit_range(Glsl *g, char variable, unsigned precision) {
    if (precision == RSX_WITHIN_TWO || precision == RSX_WITHIN_ONE)
        glsl_line(g, "%c = clamp(%c, -%d.0, %d.0);", variable, variable, 4 - (int)precision, 4 - (int)precision);
}

static void read_source(Glsl *g, const RsxInstruction *in, char letter) {
    const RsxSource *source = &in->sources[letter - 'a'];
    Buffer value = {0};
    put_value(g, &value, in, source);
    glsl_line(g, "%c = %s%s%s%s;", letter, source->negate ? "-" : "", source->absolute ? "abs(" : "",
              buffer_string(&value), source->absolute ? ")" : "");
    limit_range(g, letter, source->precision);
    buffer_free(&value);
}

static void test_condition(Glsl *g, const RsxInstruction *in) {
    static const char *const tests[] = {NULL,          "lessThan", "equal",           "lessThanEqual",
                                        "greaterThan", "notEqual", "greaterThanEqual"};
    if (in->condition == 0)
        glsl_line(g, "holds = bvec4(false);");
    else if (in->condition != RSX_ALWAYS)
        glsl_line(g, "holds = %s(C%u%s, vec4(0.0));", tests[in->condition], in->tested.from.index,
                  rsx_swizzle_suffix(&in->tested).text);
}

static void work_out(Glsl *g, const RsxInstruction *in, const RsxOpcode *opcode) {
    const char *sampler = strchr(opcode->glsl, '$');
    if (opcode->is_inferred)
        glsl_line(g, "// %s has no published meaning: this one is inferred", opcode->name);
    if (sampler) {
        g->units |= (uint64_t)1 << in->unit;
        glsl_line(g, "r = %.*st%u%s%s;", (int)(sampler - opcode->glsl), opcode->glsl, in->unit, sampler + 1,
                  in->expand ? " * 2.0 - 1.0" : "");
    } else {
        glsl_line(g, "r = %s;", opcode->glsl);
    }
    if (in->scale != 1)
        glsl_line(g, "r *= %.3f;", in->scale);
    limit_range(g, 'r', in->precision);
    if (in->saturate)
        glsl_line(g, "r = clamp(r, 0.0, 1.0);");
}

static void store(Glsl *g, const RsxInstruction *in, RsxRegister to, unsigned mask) {
    if (to.file == RSX_OUTPUT && to.index >= GLSL_OUTPUTS)
        glsl_fail(g, in, "there is no such output");
    Buffer name = {0};
    RsxSuffix part = rsx_mask_suffix(mask);
    put_register(g, &name, to);
    if (in->condition == RSX_ALWAYS)
        glsl_line(g, "%s%s = r%s;", buffer_string(&name), part.text, part.text);
    else
        glsl_line(g, "%s%s = mix(%s, r, holds)%s;", buffer_string(&name), part.text, buffer_string(&name), part.text);
    buffer_free(&name);
    glsl_mirror_store(g, in, to, mask);
}

static bool gives_result(const RsxOperation *operation) {
    return operation->opcode->glsl && operation->mask != 0;
}

static bool reads(const RsxOperation *operation, char letter) {
    return gives_result(operation) && strchr(operation->opcode->sources, letter);
}

void glsl_instruction(Glsl *g, const RsxInstruction *in) {
    const RsxOperation *first = &in->operations[0];
    const RsxOperation *second = &in->operations[1];
    if (first->opcode->action == RSX_UNKNOWN || second->opcode->action == RSX_UNKNOWN)
        glsl_fail(g, in, "there is no such opcode");
    for (const char *letter = "abc"; *letter; letter++)
        if (reads(first, *letter) || reads(second, *letter))
            read_source(g, in, *letter);
    if (first->opcode->action != RSX_NOTHING || second->opcode->action != RSX_NOTHING)
        test_condition(g, in);
    for (const RsxOperation *operation = first; operation <= second; operation++) {
        if (!gives_result(operation))
            continue;
        work_out(g, in, operation->opcode);
        for (size_t i = 0; i < COUNT_OF(operation->to); i++)
            if (operation->to[i].file != RSX_NO_REGISTER)
                store(g, in, operation->to[i], operation->mask);
    }
}

static void declare_each(Buffer *out, uint64_t used, const char *before, const char *after) {
    for (unsigned i = 0; i < GLSL_REGISTERS; i++)
        if (used >> i & 1)
            buffer_format(out, "%s%u%s;\n", before, i, after);
}

static void declare_vertex_ends(const Glsl *g, Buffer *out) {
    for (unsigned i = 0; i < GLSL_INPUTS; i++)
        if (g->inputs >> i & 1)
            buffer_format(out, "layout(location = %u) in vec4 v%u;\n", i, i);
    for (size_t i = 0; i < COUNT_OF(varyings); i++)
        buffer_format(out, "out vec4 %s;\n", varyings[i].name);
    declare_each(out, (1U << GLSL_OUTPUTS) - 1, "vec4 o", " = vec4(0.0, 0.0, 0.0, 1.0)");
}

static void declare_fragment_ends(const Glsl *g, Buffer *out) {
    for (size_t i = 0; i < COUNT_OF(varyings); i++)
        if (g->inputs >> varyings[i].input & 1)
            buffer_format(out, "in vec4 %s;\n", varyings[i].name);
    for (unsigned i = 0; i < GLSL_TARGETS; i++)
        if (g->targets >> i & 1)
            buffer_format(out, "layout(location = %u) out vec4 %s;\n", i, target_names[i]);
    if (g->shared)
        buffer_text(out, "ivec4 written;\n");
    declare_each(out, g->inputs, "vec4 v", " = vec4(0.0)");
}

static void put_input_lookup(const Glsl *g, Buffer *out) {
    buffer_text(out, "\nvec4 input_at(int n) {\n");
    for (unsigned i = 0; i < GLSL_INPUTS; i++)
        if (g->inputs >> i & 1)
            buffer_format(out, "    if (n == %u) return v%u;\n", i, i);
    buffer_text(out, "    return vec4(0.0);\n}\n");
}

static void put_vertex_main(Buffer *out) {
    buffer_text(out, "\nvoid main() {\n    run();\n    gl_Position = o0;\n");
    for (size_t i = 0; i < COUNT_OF(varyings); i++)
        buffer_format(out, "    %s = o%u;\n", varyings[i].name, varyings[i].output);
    buffer_text(out, "}\n");
}

static void put_fragment_main(const Glsl *g, Buffer *out) {
    buffer_text(out, "\nvoid main() {\n");
    if (g->inputs & 1)
        buffer_text(out, "    v0 = gl_FragCoord;\n");
    for (size_t i = 0; i < COUNT_OF(varyings); i++)
        if (g->inputs >> varyings[i].input & 1)
            buffer_format(out, "    v%u = %s;\n", varyings[i].input, varyings[i].name);
    if (g->inputs >> INPUT_FACING & 1)
        buffer_format(out, "    v%d = vec4(gl_FrontFacing ? 1.0 : -1.0);\n", INPUT_FACING);
    buffer_text(out, "    run();\n");
    for (unsigned i = 0; i < GLSL_TARGETS; i++) {
        RsxRegister holder = glsl_target_register(g->program, i);
        if (g->targets >> i & 1)
            buffer_format(out, "    %s = %c%u;\n", target_names[i], holder.file, holder.index);
    }
    buffer_text(out, "}\n");
}

static void put_shader(Glsl *g, Buffer *out) {
    bool is_fragment = g->program->is_fragment;
    if (g->indexes_inputs)
        g->inputs |= is_fragment ? (1U << FRAGMENT_INPUTS) - 1 : g->program->inputs;
    (is_fragment ? declare_fragment_ends : declare_vertex_ends)(g, out);
    declare_each(out, g->temporaries, "vec4 R", " = vec4(0.0)");
    declare_each(out, g->halves, "vec4 H", " = vec4(0.0)");
    buffer_text(out, "vec4 A0 = vec4(0.0), A1 = vec4(0.0), C0 = vec4(0.0), C1 = vec4(0.0);\n"
                     "vec4 a, b, c, r;\nbvec4 holds;\nint steps = 0;\n");
    declare_each(out, g->units, "uniform sampler2D t", "");
    glsl_declare_uniforms(g, out);
    if (g->indexes_inputs)
        put_input_lookup(g, out);
    glsl_put_library(out, buffer_string(g->body));
    buffer_text(out, buffer_string(g->body));
    if (is_fragment)
        put_fragment_main(g, out);
    else
        put_vertex_main(out);
}

bool cgb_translate(const CgbProgram *program, Buffer *out, Fault *fault) {
    Buffer body = {0};
    Glsl g = {.program = program, .body = &body, .fault = fault};
    glsl_plan_uniforms(&g);
    if (program->is_fragment)
        glsl_plan_storage(&g);
    (program->is_fragment ? glsl_fragment_flow : glsl_vertex_flow)(&g);
    if (!fault->failed)
        put_shader(&g, out);
    buffer_free(&body);
    ARRAY_FREE(&g.uniforms);
    return !fault->failed;
}
