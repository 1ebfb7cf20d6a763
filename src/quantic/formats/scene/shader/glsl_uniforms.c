/* Gives constant registers and patched literals their GLSL names. A uniform called `gain` becomes the array u_gain. */
#include "quantic/formats/scene/shader/glsl.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

enum { DEEPEST_NAME = 4, LONGEST_NAME = 44, MATRIX_ROWS = 4 };

/* Only letters and digits pass, so a name cannot bring code with it. GLSL reserves doubled underscores. */
static void append_name(char *name, const CgbProgram *program, const CgbName *row, int depth) {
    if (row->parent != CGB_NO_ROW && depth < DEEPEST_NAME)
        append_name(name, program, &program->names[row->parent], depth + 1);
    size_t length = strlen(name);
    bool needs_gap = true;
    for (const char *c = row->name; *c && length < LONGEST_NAME; c++) {
        bool is_plain = (unsigned char)*c < 128 && isalnum(*c);
        if (is_plain && needs_gap)
            name[length++] = '_';
        if (is_plain)
            name[length++] = *c;
        needs_gap = !is_plain;
    }
}

static void add_named(Glsl *g, const CgbName *row) {
    GlslUniform uniform = {"u", row->resource, 1, .row = row};
    append_name(uniform.name, g->program, row, 0);
    bool is_taken = strlen(uniform.name) == 1;
    ARRAY_EACH (const GlslUniform, other, &g->uniforms)
        is_taken |= strcmp(other->name, uniform.name) == 0;
    if (is_taken)
        snprintf(uniform.name, sizeof uniform.name, "u%d", (int)(row - g->program->names));
    ARRAY_PUSH(&g->uniforms, uniform);
}

static GlslUniform *holder_of(const Glsl *g, unsigned index) {
    ARRAY_EACH (GlslUniform, uniform, &g->uniforms)
        if (index - uniform->first < uniform->count)
            return uniform;
    return NULL;
}

/* A row does not say whether it is an attribute or a constant. The first with the number of an input is that input. */
static void add_vertex_names(Glsl *g) {
    const CgbProgram *program = g->program;
    uint32_t unnamed_inputs = program->inputs;
    for (const CgbName *row = program->names; row && row < program->names + program->name_count; row++) {
        if (row->resource < GLSL_INPUTS && unnamed_inputs >> row->resource & 1)
            unnamed_inputs &= ~(1U << row->resource);
        else if (row->resource < RSX_CONSTANTS && !holder_of(g, row->resource))
            add_named(g, row);
    }
}

static void add_unnamed(Glsl *g, unsigned index, const CgbConstant *stored) {
    GlslUniform uniform = {"", index, 1, stored};
    snprintf(uniform.name, sizeof uniform.name, "c%u", index);
    ARRAY_PUSH(&g->uniforms, uniform);
}

/* Nor does a row give its length. It runs to the next row or stored constant: as far as an array could, where the code
 * indexes from it, and otherwise as far as a matrix would. */
static void stretch(Glsl *g, GlslUniform *uniform, const bool *is_indexed, const bool *is_read) {
    unsigned room = 1;
    while (uniform->first + room < RSX_CONSTANTS && !holder_of(g, uniform->first + room))
        room++;
    for (unsigned i = 0; i < room; i++) {
        unsigned index = uniform->first + i;
        bool follows_on = i < MAX(uniform->count + 1, MATRIX_ROWS);
        if (follows_on && is_read[index])
            uniform->count = MAX(uniform->count, is_indexed[index] ? room : i + 1);
    }
}

static void plan_constants(Glsl *g) {
    const CgbProgram *program = g->program;
    bool is_read[RSX_CONSTANTS] = {0};
    bool is_indexed[RSX_CONSTANTS] = {0};
    for (size_t i = 0; i < program->count * RSX_SOURCES; i++) {
        const RsxSource *source = &program->code[i / RSX_SOURCES].sources[i % RSX_SOURCES];
        if (source->from.file == RSX_CONSTANT && source->from.index < RSX_CONSTANTS) {
            is_read[source->from.index] = true;
            is_indexed[source->from.index] |= source->indexed;
        }
    }
    add_vertex_names(g);
    for (size_t i = 0; i < program->constant_count; i++)
        if (program->constants[i].index < RSX_CONSTANTS && !holder_of(g, program->constants[i].index))
            add_unnamed(g, program->constants[i].index, &program->constants[i]);
    ARRAY_EACH (GlslUniform, uniform, &g->uniforms)
        if (uniform->row)
            stretch(g, uniform, is_indexed, is_read);
    for (unsigned index = 0; index < RSX_CONSTANTS; index++) {
        if (!is_read[index] || holder_of(g, index))
            continue;
        add_unnamed(g, index, NULL);
        if (is_indexed[index])
            stretch(g, &g->uniforms.items[g->uniforms.count - 1], is_indexed, is_read);
    }
}

void glsl_plan_uniforms(Glsl *g) {
    if (!g->program->is_fragment)
        plan_constants(g);
    for (size_t i = 0; i < g->program->name_count; i++)
        if (g->program->names[i].patch_count > 0)
            add_named(g, &g->program->names[i]);
}

void glsl_put_constant(Glsl *g, Buffer *out, unsigned index) {
    const GlslUniform *uniform = holder_of(g, index);
    if (!uniform)
        fault_in(g->fault, g->program->file, "constant %u is beyond the last of %d", index, RSX_CONSTANTS);
    else if (uniform->stored)
        buffer_text(out, uniform->name);
    else
        buffer_format(out, "%s[%u]", uniform->name, index - uniform->first);
}

void glsl_put_literal(Glsl *g, Buffer *out, const RsxInstruction *in) {
    ARRAY_EACH (const GlslUniform, uniform, &g->uniforms) {
        for (size_t i = 0; i < uniform->row->patch_count; i++) {
            if (uniform->row->patches[i] == in->offset + RSX_INSTRUCTION_SIZE) {
                buffer_format(out, "%s[0]", uniform->name);
                return;
            }
        }
    }
    glsl_put_vector(out, in->literal);
}

static void put_constant_lookup(const Glsl *g, Buffer *out) {
    buffer_text(out, "\nvec4 constant_at(int n) {\n");
    ARRAY_EACH (const GlslUniform, u, &g->uniforms) {
        if (u->stored)
            buffer_format(out, "    if (n == %u) return %s;\n", u->first, u->name);
        else
            buffer_format(out, "    if (n >= %u && n < %u) return %s[n - %u];\n", u->first, u->first + u->count,
                          u->name, u->first);
    }
    buffer_text(out, "    return vec4(0.0);\n}\n");
}

void glsl_declare_uniforms(const Glsl *g, Buffer *out) {
    if (g->uses_booleans)
        buffer_text(out, "uniform int booleans;\n");
    ARRAY_EACH (const GlslUniform, uniform, &g->uniforms) {
        if (uniform->stored) {
            buffer_format(out, "const vec4 %s = ", uniform->name);
            glsl_put_vector(out, uniform->stored->value);
            buffer_text(out, ";\n");
        } else {
            buffer_format(out, "uniform vec4 %s[%u];\n", uniform->name, uniform->count);
        }
    }
    if (g->indexes_constants)
        put_constant_lookup(g, out);
}
