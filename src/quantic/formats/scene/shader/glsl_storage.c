/* What a fragment program's registers share. Rn.x holds the bits of H(2n).x and, above them, those of H(2n).y; Rn.y
 * holds H(2n).zw, and Rn.zw holds H(2n + 1) likewise. Each stays a variable of its own and a store updates both, so the
 * driver can drop all the packing from a program that never reads one through the other. */
#include "quantic/formats/scene/shader/glsl.h"

/* A bit for each whole register. */
typedef struct {
    uint64_t whole, halved;
} Storage;

static void note(Storage *storage, RsxRegister r) {
    storage->whole |= r.file == RSX_TEMPORARY ? (uint64_t)1 << r.index : 0;
    storage->halved |= r.file == RSX_HALF ? (uint64_t)1 << r.index / 2 : 0;
}

static const unsigned target_storage[GLSL_TARGETS] = {0, 2, 3, 4};

RsxRegister glsl_target_register(const CgbProgram *program, unsigned target) {
    return program->control & CGB_COLOUR_IN_R0 ? (RsxRegister){RSX_TEMPORARY, target_storage[target]}
                                               : (RsxRegister){RSX_HALF, target_storage[target] * 2};
}

/* How many targets a game draws to is not in the program, so every one whose storage is written gets an output. */
void glsl_plan_storage(Glsl *g) {
    Storage used = {0};
    Storage written = {0};
    for (const RsxInstruction *in = g->program->code; in < g->program->code + g->program->count; in++) {
        const RsxOperation *operation = &in->operations[0];
        if (!operation->opcode->glsl)
            continue;
        note(&used, operation->to[0]);
        note(&written, operation->to[0]);
        for (const char *letter = operation->opcode->sources; *letter; letter++)
            note(&used, in->sources[*letter - 'a'].from);
    }
    for (unsigned target = 0; target < GLSL_TARGETS; target++) {
        if (target > 0 && !((written.whole | written.halved) >> target_storage[target] & 1))
            continue;
        RsxRegister holder = glsl_target_register(g->program, target);
        g->targets |= 1U << target;
        *(holder.file == RSX_HALF ? &g->halves : &g->temporaries) |= (uint64_t)1 << holder.index;
        note(&used, holder);
    }
    g->shared = used.whole & used.halved;
}

/* Which components the store changed. */
static void put_written(Glsl *g, const RsxInstruction *in, unsigned mask) {
    glsl_line(g, "written = ivec4(%u, %u, %u, %u)%s;", mask & 1, mask >> 1 & 1, mask >> 2 & 1, mask >> 3 & 1,
              in->condition == RSX_ALWAYS ? "" : " * ivec4(holds)");
}

static void update_half(Glsl *g, unsigned half) {
    const char *words = half % 2 ? "zzww" : "xxyy";
    g->halves |= (uint64_t)1 << half;
    glsl_line(g, "H%u = mix(H%u, rsx_unpack_halves(floatBitsToInt(r.%s)), bvec4(written.%s));", half, half, words,
              words);
}

void glsl_mirror_store(Glsl *g, const RsxInstruction *in, RsxRegister to, unsigned mask) {
    unsigned whole = to.file == RSX_HALF ? to.index / 2 : to.index;
    if ((to.file != RSX_HALF && to.file != RSX_TEMPORARY) || !(g->shared >> whole & 1))
        return;
    put_written(g, in, mask);
    if (to.file == RSX_HALF) {
        const char *words = to.index % 2 ? "zw" : "xy";
        g->temporaries |= (uint64_t)1 << whole;
        glsl_line(g, "R%u.%s = rsx_merge_halves(R%u.%s, rsx_pack_halves(r), written);", whole, words, whole, words);
        return;
    }
    for (unsigned half = 0; half < 2; half++)
        if (mask >> 2 * half & 3)
            update_half(g, whole * 2 + half);
}
