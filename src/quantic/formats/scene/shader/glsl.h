/* What the files that translate a program to GLSL share. The body is written first and notes what it uses; the
 * declarations follow from that. */
#pragma once
#include "quantic/formats/scene/shader/cgb.h"

enum { GLSL_REGISTERS = 64, GLSL_INPUTS = 16, GLSL_OUTPUTS = 16, GLSL_TARGETS = 4 };

/* Constant registers in a row that one declaration holds, or the literals that one uniform replaces. */
typedef struct {
    char name[56];
    unsigned first, count;
    const CgbConstant *stored;
    const CgbName *row;
} GlslUniform;

typedef struct {
    const CgbProgram *program;
    Buffer *body;
    int indent;
    ARRAY(GlslUniform) uniforms;
    uint64_t temporaries, halves, inputs, units; /* a bit for each that is used */
    uint64_t shared;  /* a bit for each temporary that is used both whole and by its halves */
    unsigned targets; /* a bit for each colour target that is given a value */
    bool indexes_constants, indexes_inputs, uses_booleans;
    Fault *fault;
} Glsl;

void glsl_line(Glsl *g, const char *format, ...) PRINTF_LIKE(2, 3);
/* Always false. */
bool glsl_fail(Glsl *g, const RsxInstruction *in, const char *cause);
void glsl_put_vector(Buffer *out, const void *words);

/* Decides g->uniforms. */
void glsl_plan_uniforms(Glsl *g);
void glsl_put_constant(Glsl *g, Buffer *out, unsigned index);
void glsl_put_literal(Glsl *g, Buffer *out, const RsxInstruction *in);
void glsl_declare_uniforms(const Glsl *g, Buffer *out);

/* The register that a fragment program leaves a colour target's value in. */
RsxRegister glsl_target_register(const CgbProgram *program, unsigned target);
/* Decides g->shared and g->targets, and notes the registers that they need. */
void glsl_plan_storage(Glsl *g);
/* After `r` has gone to a register, updates whatever shares its storage. */
void glsl_mirror_store(Glsl *g, const RsxInstruction *in, RsxRegister to, unsigned mask);

/* Writes all that an instruction does but for its flow, and leaves its condition in `holds`. */
void glsl_instruction(Glsl *g, const RsxInstruction *in);
/* Each writes a function `run`, after any that it calls. */
void glsl_vertex_flow(Glsl *g);
void glsl_fragment_flow(Glsl *g);
/* Adds the rsx_ functions that the body calls. */
void glsl_put_library(Buffer *out, const char *body);
