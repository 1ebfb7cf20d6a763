/* Branches, calls and loops. Vertex code may jump anywhere, so it becomes a switch in a loop. Fragment code nests, and
 * stays nested so that its derivatives hold. Every loop counts `steps`, so that no program can hang the GPU. */
#include "quantic/formats/scene/shader/glsl.h"

enum { MOST_STEPS = 4096, STACK_SIZE = 8, DEEPEST_BLOCK = 16, MOST_WRITTEN = 8192, WORD_SIZE = 4 };

static const char *guard_of(const RsxInstruction *in) {
    return in->condition == RSX_ALWAYS ? "" : "if (any(holds)) ";
}

static bool is_call(RsxAction action) {
    return action == RSX_CALL || action == RSX_CALL_ON_BOOLEAN;
}

static bool is_jump(RsxAction action) {
    return action == RSX_BRANCH || action == RSX_BRANCH_ON_BOOLEAN || is_call(action);
}

static void put_jump(Glsl *g, const RsxInstruction *in, size_t number) {
    RsxAction action = in->operations[1].opcode->action;
    if (in->target - g->program->first_slot >= g->program->count)
        glsl_fail(g, in, "a branch leaves the program");
    if (action == RSX_BRANCH_ON_BOOLEAN || action == RSX_CALL_ON_BOOLEAN) {
        g->uses_booleans = true;
        glsl_line(g, "if ((booleans >> %u & 1) == %d) {", in->boolean, in->boolean_value);
    } else {
        glsl_line(g, "%s{", guard_of(in));
    }
    if (is_call(action))
        glsl_line(g, "    returns[calls++ & %d] = %zu;", STACK_SIZE - 1, number + 1);
    glsl_line(g, "    next = %u; break;", in->target - g->program->first_slot);
    glsl_line(g, "}");
}

static void put_vertex_instruction(Glsl *g, size_t number) {
    const RsxInstruction *in = &g->program->code[number];
    RsxAction action = in->operations[1].opcode->action;
    glsl_instruction(g, in);
    if (is_jump(action))
        put_jump(g, in, number);
    else if (action == RSX_RETURN)
        glsl_line(g, "%s{ if (calls == 0) return; next = returns[--calls & %d]; break; }", guard_of(in),
                  STACK_SIZE - 1);
    else if (action == RSX_PUSH)
        glsl_line(g, "pushed[pushes++ & %d] = A%u;", STACK_SIZE - 1, in->address.from.index);
    else if (action == RSX_POP)
        glsl_line(g, "A%u = pushed[--pushes & %d];", in->address.from.index, STACK_SIZE - 1);
    if (in->is_last || number + 1 == g->program->count)
        glsl_line(g, "return;");
}

/* Marks where a run of instructions may be entered. Returns whether the program has any flow at all. */
static bool find_entries(const CgbProgram *program, bool *is_entry) {
    bool has_flow = false;
    for (size_t i = 0; i < program->count; i++) {
        RsxAction action = program->code[i].operations[1].opcode->action;
        size_t target = program->code[i].target - program->first_slot;
        has_flow |= action >= RSX_PUSH;
        is_entry[i + 1] |= is_call(action);
        if (is_jump(action) && target < program->count)
            is_entry[target] = true;
    }
    is_entry[0] |= has_flow;
    return has_flow;
}

void glsl_vertex_flow(Glsl *g) {
    bool *is_entry = NEW_ARRAY(bool, g->program->count + 1);
    bool has_flow = find_entries(g->program, is_entry);
    glsl_line(g, "\nvoid run() {");
    g->indent++;
    if (has_flow) {
        glsl_line(g, "int next = 0, calls = 0, pushes = 0, returns[%d];", STACK_SIZE);
        glsl_line(g, "vec4 pushed[%d];", STACK_SIZE);
        glsl_line(g, "while (steps++ < %d) switch (next) {", MOST_STEPS);
        glsl_line(g, "default: return;");
    }
    for (size_t i = 0; i < g->program->count; i++) {
        if (is_entry[i])
            glsl_line(g, "case %zu:", i);
        g->indent += has_flow;
        put_vertex_instruction(g, i);
        g->indent -= has_flow;
    }
    if (has_flow)
        glsl_line(g, "}");
    g->indent--;
    glsl_line(g, "}");
    free(is_entry);
}

typedef struct {
    Glsl *g;
    Buffer *functions;
    int depth, written, calls;
} Nest;

static void put_block(Nest *nest, size_t first, size_t end, bool in_loop);

/* The instruction at an offset in words, which must lie within low..high. */
static size_t instruction_at(Nest *nest, const RsxInstruction *in, uint32_t word, size_t low, size_t high) {
    const CgbProgram *program = nest->g->program;
    const RsxInstruction *last = &program->code[program->count - 1];
    size_t code_size = last->offset + (size_t)(last->has_literal ? 2 : 1) * RSX_INSTRUCTION_SIZE;
    for (size_t i = low; i <= high; i++)
        if ((i < program->count ? program->code[i].offset : code_size) == (uint64_t)word * WORD_SIZE)
            return i;
    glsl_fail(nest->g, in, "a block or a call does not nest, or lands between instructions");
    return high;
}

/* Each call gets a copy of its own, as the driver would make, so the limit on what is written covers those too. */
static void put_function(Nest *nest, const char *name, size_t first) {
    Glsl *g = nest->g;
    Buffer *caller = g->body;
    int indent = g->indent;
    Buffer body = {0};
    g->body = &body;
    g->indent = 0;
    put_block(nest, first, g->program->count, false);
    buffer_format(nest->functions, "\nvoid %s() {\n%s}\n", name, buffer_string(&body));
    buffer_free(&body);
    g->body = caller;
    g->indent = indent;
}

static void put_call(Nest *nest, const RsxInstruction *in) {
    char *name = memory_format("call%d", ++nest->calls);
    put_function(nest, name, instruction_at(nest, in, in->target, 0, nest->g->program->count - 1));
    glsl_line(nest->g, "%s%s();", guard_of(in), name);
    free(name);
}

/* This and the next return the instruction that follows the block. */
static size_t put_if(Nest *nest, size_t at, size_t limit, bool in_loop) {
    const RsxInstruction *in = &nest->g->program->code[at];
    size_t end = instruction_at(nest, in, in->end, at + 1, limit);
    size_t otherwise = instruction_at(nest, in, in->target, at + 1, end);
    glsl_line(nest->g, "if (%s) {", in->condition == RSX_ALWAYS ? "true" : "any(holds)");
    put_block(nest, at + 1, otherwise, in_loop);
    if (otherwise < end) {
        glsl_line(nest->g, "} else {");
        put_block(nest, otherwise, end, in_loop);
    }
    glsl_line(nest->g, "}");
    return end;
}

static size_t put_loop(Nest *nest, size_t at, size_t limit) {
    const RsxInstruction *in = &nest->g->program->code[at];
    size_t end = instruction_at(nest, in, in->end, at + 1, limit);
    glsl_line(nest->g, "%sfor (int n = 0; n < %u && steps++ < %d; n++) {", guard_of(in), in->loop_count, MOST_STEPS);
    if (in->operations[0].opcode->action == RSX_LOOP)
        glsl_line(nest->g, "    vec4 A0 = vec4(%u + n * %u);", in->loop_start, in->loop_step);
    put_block(nest, at + 1, end, true);
    glsl_line(nest->g, "}");
    return end;
}

static size_t put_fragment_instruction(Nest *nest, size_t at, size_t end, bool in_loop) {
    Glsl *g = nest->g;
    const RsxInstruction *in = &g->program->code[at];
    RsxAction action = in->operations[0].opcode->action;
    glsl_instruction(g, in);
    if (action == RSX_IF)
        return put_if(nest, at, end, in_loop);
    if (action == RSX_LOOP || action == RSX_REPEAT)
        return put_loop(nest, at, end);
    if (action == RSX_BREAK && !in_loop)
        glsl_fail(g, in, "a break lies outside any loop");
    else if (action == RSX_CALL)
        put_call(nest, in);
    else if (action == RSX_BREAK || action == RSX_DISCARD || action == RSX_RETURN)
        glsl_line(g, "%s%s;", guard_of(in),
                  action == RSX_BREAK    ? "break"
                  : action == RSX_RETURN ? "return"
                                         : "discard");
    return in->is_last || (action == RSX_RETURN && in->condition == RSX_ALWAYS) ? end : at + 1;
}

static void put_block(Nest *nest, size_t first, size_t end, bool in_loop) {
    Glsl *g = nest->g;
    nest->depth++;
    g->indent++;
    for (size_t at = first; at < end && !g->fault->failed;) {
        if (nest->depth > DEEPEST_BLOCK || ++nest->written > MOST_WRITTEN)
            glsl_fail(g, &g->program->code[at], "blocks and calls go past the limit of 16 deep or 8192 instructions");
        else
            at = put_fragment_instruction(nest, at, end, in_loop);
    }
    g->indent--;
    nest->depth--;
}

void glsl_fragment_flow(Glsl *g) {
    put_function(&(Nest){.g = g, .functions = g->body}, "run", 0);
}
