#include "quantic/formats/scene/shader/cgb.h"

#include <string.h>

enum { CODE_SIZE_AT = 8, DETAILS_AT = 24, CODE_AT = 32, HAS_CONSTANTS = 1, HAS_NAMES = 2, NAME_ROW_SIZE = 8 };
enum { MOST_NAMES = 1024, MOST_PATCHES = 4096 };

/* A block's size counts from its own start. */
static Reader take_block(Reader *r) {
    Reader peek = *r;
    Reader block = reader_part(r, reader_u16(&peek));
    reader_skip(&block, 2);
    return block;
}

static void read_constants(Reader block, Arena *arena, CgbProgram *program) {
    size_t count = reader_u16(&block);
    program->constant_count = reader_has(&block, count, 18) ? count : 0;
    program->constants = ARENA_NEW(arena, CgbConstant, program->constant_count);
    for (size_t i = 0; i < program->constant_count; i++)
        program->constants[i].index = reader_u16(&block);
    reader_skip(&block, count ? -block.pos % 16 : 0);
    for (size_t i = 0; i < program->constant_count * 4; i++)
        program->constants[i / 4].value[i % 4] = reader_f32(&block);
}

static void read_patches(Reader table, Arena *arena, CgbName *name, size_t *total) {
    reader_seek(&table, (name->resource - CGB_FIRST_PATCH_RESOURCE + 1) * sizeof(uint16_t));
    size_t count = reader_u16(&table);
    if ((*total += count) > MOST_PATCHES)
        reader_fail(&table, "the uniforms replace more than the limit of %d literals", MOST_PATCHES);
    name->patch_count = reader_has(&table, count, sizeof(uint16_t)) ? count : 0;
    name->patches = ARENA_NEW(arena, uint16_t, name->patch_count);
    for (size_t i = 0; i < name->patch_count; i++)
        name->patches[i] = reader_u16(&table);
}

static void read_names(Reader block, Arena *arena, CgbProgram *program) {
    size_t count = reader_u16(&block);
    size_t table_count = reader_u16(&block);
    if (count > MOST_NAMES)
        reader_fail(&block, "%zu names are more than the limit of %d", count, MOST_NAMES);
    Reader rows = reader_part(&block, count * NAME_ROW_SIZE);
    Reader table = reader_part(&block, table_count * sizeof(uint16_t));
    size_t text_size = reader_left(&block);
    const uint8_t *stored = reader_take(&block, text_size);
    if (!reader_ok(&block))
        return;
    const char *text = arena_copy(arena, stored, text_size);
    size_t patches = 0;
    program->names = ARENA_NEW(arena, CgbName, count);
    for (; program->name_count < count && reader_ok(&rows); program->name_count++) {
        CgbName *name = &program->names[program->name_count];
        size_t offset = reader_u32(&rows);
        name->name = text + MIN(offset, text_size);
        name->parent = reader_i16(&rows);
        name->resource = reader_u16(&rows);
        if (offset > text_size || name->parent < CGB_NO_ROW || name->parent >= (int)count)
            reader_fail(&rows, "name %zu points outside its block", program->name_count);
        if (program->is_fragment && name->resource >= CGB_FIRST_PATCH_RESOURCE && name->resource != UINT16_MAX)
            read_patches(table, arena, name, &patches);
    }
}

static bool cgb_recognise(Node *node, Bytes head) {
    (void)node;
    return head.size >= 6 && memcmp(head.data, "CGB\0\0\0", 6) == 0;
}

bool cgb_read(Bytes bytes, const char *file, Arena *arena, CgbProgram *out, Fault *fault) {
    *out = (CgbProgram){.file = file};
    Reader r = reader_over(bytes, file, fault);
    r.big_endian = true;
    if (!cgb_recognise(NULL, bytes))
        return reader_fail(&r, "is not a CGB program");
    reader_seek(&r, CODE_SIZE_AT);
    size_t code_size = reader_u16(&r);
    unsigned stage = reader_u8(&r);
    unsigned contents = reader_u8(&r);
    if (stage > 1)
        return reader_fail(&r, "a program for stage %u is not known", stage);
    out->is_fragment = stage == 1;
    out->inputs = out->is_fragment ? reader_u32(&r) : reader_u16(&r);
    reader_seek(&r, DETAILS_AT);
    if (out->is_fragment)
        out->control = reader_u32(&r);
    else
        out->first_slot = reader_u16(&r);
    reader_seek(&r, CODE_AT);
    Reader code = reader_part(&r, code_size);
    out->code = ARENA_NEW(arena, RsxInstruction, code.size / RSX_INSTRUCTION_SIZE + 1);
    while (reader_ok(&code) && reader_left(&code) > 0)
        out->code[out->count++] = out->is_fragment ? rsx_read_fragment(&code) : rsx_read_vertex(&code);
    if (contents & HAS_CONSTANTS)
        read_constants(take_block(&r), arena, out);
    if (contents & HAS_NAMES)
        read_names(take_block(&r), arena, out);
    return reader_ok(&r);
}

static bool cgb_open(Node *node, Fault *fault) {
    Bytes bytes;
    node->state = ARENA_NEW(&node->arena, CgbProgram, 1);
    return node_bytes(node, &bytes, fault) && cgb_read(bytes, node->path, &node->arena, node->state, fault);
}

static bool cgb_text(Node *node, Buffer *out, Fault *fault) {
    (void)fault;
    cgb_disassemble(node->state, out);
    return true;
}

static bool cgb_glsl(Node *node, Buffer *out, Fault *fault) {
    buffer_text(out, "#version 330 core\n");
    return cgb_translate(node->state, out, fault);
}

static bool cgb_facts(Node *node, Facts *facts, Fault *fault) {
    (void)fault;
    const CgbProgram *program = node->state;
    facts_text(facts, "stage", "%s", program->is_fragment ? "fragment" : "vertex");
    facts_number(facts, "instructions", (double)program->count);
    return true;
}

const Format cgb_format = {
    .name = "cgb",
    .title = "RSX shader program",
    .kind = KIND_DATA,
    .recognise = cgb_recognise,
    .open = cgb_open,
    .text = cgb_text,
    .glsl = cgb_glsl,
    .facts = cgb_facts,
};
