/* A program as assembly text. docs/formats/quantic-shaders.md describes the notation. */
#include "base/text.h"
#include "quantic/formats/scene/shader/cgb.h"

#include <string.h>

static void print_literal(Buffer *out, const void *words) {
    float v[4];
    memcpy(v, words, sizeof v);
    buffer_format(out, "{%g %g %g %g}", v[0], v[1], v[2], v[3]);
}

static void print_source(Buffer *out, const RsxInstruction *in, const RsxSource *source) {
    buffer_format(out, "%s%s", source->negate ? "-" : "", source->absolute ? "|" : "");
    if (source->from.file == RSX_LITERAL)
        print_literal(out, in->literal);
    else
        buffer_format(out, "%c%u", source->from.file, source->from.index);
    if (source->indexed)
        buffer_format(out, "[A%u.%c]", in->address.from.index, in->address.swizzle[0]);
    buffer_format(out, "%s%s", rsx_swizzle_suffix(source).text, source->absolute ? "|" : "");
}

static void print_operands(Buffer *out, const RsxInstruction *in, const RsxOperation *operation) {
    const char *separator = " ";
    for (const RsxRegister *to = operation->to; to < operation->to + COUNT_OF(operation->to); to++) {
        if (to->file == RSX_NO_REGISTER)
            continue;
        buffer_format(out, "%s%c%u", separator, to->file, to->index);
        separator = "=";
    }
    buffer_format(out, "%s%s", *separator == ' ' ? " _" : "", rsx_mask_suffix(operation->mask).text);
    for (const char *letter = operation->opcode->sources; *letter; letter++) {
        buffer_text(out, ", ");
        print_source(out, in, &in->sources[*letter - 'a']);
    }
    if (operation->opcode->action == RSX_SAMPLE)
        buffer_format(out, ", t%u", in->unit);
}

static void print_operation(Buffer *out, const RsxInstruction *in, const RsxOperation *operation) {
    buffer_text(out, operation->opcode->name ? operation->opcode->name : "(no such opcode)");
    switch (operation->opcode->action) {
    case RSX_VALUE:
    case RSX_SAMPLE:
    case RSX_LOAD_ADDRESS: print_operands(out, in, operation); break;
    case RSX_PUSH:
    case RSX_POP: buffer_format(out, " A%u", in->address.from.index); break;
    case RSX_BRANCH:
    case RSX_CALL: buffer_format(out, " @%u", in->target); break;
    case RSX_BRANCH_ON_BOOLEAN:
    case RSX_CALL_ON_BOOLEAN: buffer_format(out, " @%u, b%u=%d", in->target, in->boolean, in->boolean_value); break;
    case RSX_IF: buffer_format(out, " @%u, @%u", in->target, in->end); break;
    case RSX_LOOP:
    case RSX_REPEAT:
        buffer_format(out, " @%u, %u, %u, %u", in->end, in->loop_count, in->loop_start, in->loop_step);
        break;
    default: break;
    }
}

static void print_modifiers(Buffer *out, const RsxInstruction *in) {
    static const char *const precisions[] = {"", " half", " within2", " within1"};
    static const char *const conditions[] = {"never", "<", "==", "<=", ">", "!=", ">="};
    if (in->scale != 1)
        buffer_format(out, " *%g", in->scale);
    buffer_format(out, "%s%s%s%s", in->expand ? " expand" : "", in->divides_by_w ? " /w" : "",
                  precisions[in->precision], in->saturate ? " sat" : "");
    if (in->condition != RSX_ALWAYS)
        buffer_format(out, " if C%u%s %s", in->tested.from.index, rsx_swizzle_suffix(&in->tested).text,
                      conditions[in->condition]);
    buffer_text(out, in->is_last ? " end\n" : "\n");
}

static void print_name(Buffer *out, const CgbName *name) {
    buffer_text(out, "name ");
    for (const char *c = name->name; *c; c++)
        buffer_u8(out, *c > ' ' && *c <= '~' ? *c : '?');
    if (name->patch_count == 0)
        buffer_format(out, " %u", name->resource);
    for (size_t i = 0; i < name->patch_count; i++)
        buffer_format(out, " @%d", (name->patches[i] - RSX_INSTRUCTION_SIZE) / 4);
    buffer_text(out, "\n");
}

void cgb_disassemble(const CgbProgram *program, Buffer *out) {
    buffer_text(out, !program->is_fragment                 ? "vertex\n"
                     : program->control & CGB_COLOUR_IN_R0 ? "fragment R0\n"
                                                           : "fragment H0\n");
    for (size_t i = 0; i < program->name_count; i++)
        print_name(out, &program->names[i]);
    for (size_t i = 0; i < program->constant_count; i++) {
        buffer_format(out, "constant c%u ", program->constants[i].index);
        print_literal(out, program->constants[i].value);
        buffer_text(out, "\n");
    }
    for (size_t i = 0; i < program->count; i++) {
        const RsxInstruction *in = &program->code[i];
        bool has_scalar = in->operations[1].opcode->action != RSX_NOTHING;
        bool has_vector = !has_scalar || in->operations[0].opcode->action != RSX_NOTHING;
        buffer_format(out, "%zu: ", program->is_fragment ? in->offset / 4 : program->first_slot + i);
        if (has_vector)
            print_operation(out, in, &in->operations[0]);
        if (has_scalar) {
            buffer_text(out, has_vector ? " & " : "& ");
            print_operation(out, in, &in->operations[1]);
        }
        print_modifiers(out, in);
    }
}
