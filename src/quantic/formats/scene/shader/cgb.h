/* Sony's CGB container: one compiled RSX program, with its stored constants and the names of its uniforms. */
#pragma once
#include "asset/format.h"
#include "quantic/formats/scene/shader/microcode.h"

enum { CGB_NO_ROW = -1, CGB_FIRST_PATCH_RESOURCE = 1024, CGB_COLOUR_IN_R0 = 0x40 };

typedef struct {
    unsigned index;
    float value[4];
} CgbConstant;

typedef struct {
    const char *name;
    int parent;
    unsigned resource;
    uint16_t *patches; /* where in fragment code the literals that it replaces lie */
    size_t patch_count;
} CgbName;

typedef struct {
    const char *file;
    bool is_fragment;
    uint32_t inputs, control;
    unsigned first_slot; /* the number that a vertex program's branches know its first instruction by */
    RsxInstruction *code;
    CgbConstant *constants;
    CgbName *names;
    size_t count, constant_count, name_count;
} CgbProgram;

/* Everything is allocated from the arena. */
bool cgb_read(Bytes bytes, const char *file, Arena *arena, CgbProgram *out, Fault *fault);
void cgb_disassemble(const CgbProgram *program, Buffer *out);
/* A shader without its #version line. Any translated vertex program links with any translated fragment program. */
bool cgb_translate(const CgbProgram *program, Buffer *out, Fault *fault);

extern const Format cgb_format;
