/* Translated programs, run in OpenGL. */
#include "base/random.h"
#include "base/text.h"
#include "harness/check.h"
#include "quantic/formats/formats.h"
#include "quantic/formats/scene/shader/cgb.h"
#include "quantic/scene/assembler.h"
#include "quantic/scene/shader_rig.h"

#include <stdio.h>
#include <string.h>

typedef struct {
    const char *code;
    float expected[4];
} Case;

static void check_result(const char *what, Vec4 result, const float expected[4]) {
    const float actual[] = {result.x, result.y, result.z, result.w};
    for (size_t i = 0; i < 4; i++)
        check_near(actual[i], expected[i], 0.003 * fmaxf(1, fabsf(expected[i])), what, __FILE__, __LINE__);
}

static size_t parse_floats(char *text, float *out, size_t most) {
    size_t count = 0;
    for (char *word; count < most && (word = text_next_word(&text)) != NULL;)
        out[count++] = strtof(word, NULL);
    return count;
}

/* Cuts the next "name=1 2 3" off a list of them. */
static char *next_setting(char **list, char **values) {
    char *name = strsep(list, ";");
    *values = name ? strchr(name, '=') : NULL;
    if (!*values)
        return NULL;
    *(*values)++ = '\0';
    return text_trim(name);
}

static void check_corpus_row(ShaderRig *rig, Node *folder, char *row) {
    char *fields[4];
    char *values;
    ShaderRun run = {0};
    for (size_t i = 0; i < COUNT_OF(fields); i++)
        fields[i] = strsep(&row, "\t");
    for (char *name; (name = next_setting(&fields[1], &values)) != NULL;) {
        float v[4] = {0};
        parse_floats(values, v, 4);
        run.inputs[strtol(name, NULL, 10)] = (Vec4){v[0], v[1], v[2], v[3]};
    }
    size_t count = 0;
    for (char *name; (name = next_setting(&fields[2], &values)) != NULL; count++) {
        snprintf(run.uniforms[count].name, sizeof run.uniforms[count].name, "u_%s", name);
        run.uniforms[count].count = parse_floats(values, run.uniforms[count].values, 64);
    }
    Fault fault = {0};
    Bytes bytes;
    REQUIRE(node_load(folder, fields[0], &folder->arena, &bytes, &fault));
    for (char *name; (name = next_setting(&fields[3], &values)) != NULL;) {
        float expected[4] = {0};
        parse_floats(values, expected, 4);
        run.output = (int)strtol(name, NULL, 10);
        check_result(fields[0], shader_run(rig, bytes, &run, &fault), expected);
    }
    CHECK_NO_FAULT(&fault);
}

TEST(shaders_of_the_corpus_give_their_results) {
    const char *path = check_corpus("quantic/made/cgb");
    if (!path)
        return;
    Fault fault = {0};
    Catalog catalog = {0};
    Node *folder = node_open(&catalog, path, &fault);
    Bytes table;
    REQUIRE(folder && node_load(folder, "results.tsv", &folder->arena, &table, &fault));
    ShaderRig rig = shader_rig_open();
    int rows = 0;
    char *rest = arena_text(&folder->arena, (const char *)table.data);
    for (char *row; (row = text_next_line(&rest)) != NULL;) {
        if (strstr(row, ".cgb\t")) {
            check_corpus_row(&rig, folder, row);
            rows++;
        }
    }
    CHECK(rows >= 8);
    shader_rig_close(&rig);
    node_release(folder);
}

/* What is disassembled must assemble to the same bytes. */
static void check_listing(Bytes cgb) {
    Arena arena = {0};
    CgbProgram program;
    Buffer text = {0};
    Buffer again = {0};
    CHECK(cgb_read(cgb, "program", &arena, &program, &(Fault){0}));
    cgb_disassemble(&program, &text);
    demo_assemble(buffer_string(&text), &again);
    check_true(again.size == cgb.size && memcmp(again.data, cgb.data, cgb.size) == 0, buffer_string(&text), __FILE__,
               __LINE__);
    buffer_free(&text);
    buffer_free(&again);
    arena_free(&arena);
}

static void check_cases(const char *prologue, const Case *cases, size_t count) {
    ShaderRun run = {{[1] = {1.5F, -2.25F, 4, 0.5F}, [4] = {0.25F, 0.375F, 0, 0.5F}, [5] = {5, 6, 7, 8}},
                     {{"u_table", {1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4, 4, 5, 5, 5, 5, 6, 6, 6, 6}, 24},
                      {"u_gain", {2, 3, 4, 5}, 4}},
                     .booleans = 1 << 5};
    ShaderRig rig = shader_rig_open();
    for (const Case *c = cases; c < cases + count; c++) {
        Fault fault = {0};
        Buffer cgb = {0};
        char *text = memory_format("%s%s end\n", prologue, c->code);
        demo_assemble(text, &cgb);
        check_result(c->code, shader_run(&rig, buffer_bytes(&cgb), &run, &fault), c->expected);
        CHECK_NO_FAULT(&fault);
        check_listing(buffer_bytes(&cgb));
        free(text);
        buffer_free(&cgb);
    }
    shader_rig_close(&rig);
}

#define ALL(x)                                                                                                         \
    { x, x, x, x }

/* v1 is (1.5, -2.25, 4, 0.5) in both stages. */
static const char vertex_prologue[] = "vertex\nname table 40\nconstant c1 {2 -2.25 -1 8}\nconstant c2 {0.25 3 2 2}\n"
                                      "constant c3 {1 1 1 1}\nconstant c46 {0 0 0 0}\nMOV R2, c2\n";
static const char fragment_prologue[] = "fragment R0\nMOV R1, {2 -2.25 -1 8}\nMOV R2, {0.25 3 2 2}\n";

TEST(shaders_run_every_vertex_opcode) {
    static const Case cases[] = {
        {"NOP", {0, 0, 0, 1}},
        {"MOV o0, -|v1.wzyx|", {-0.5F, -4, -2.25F, -1.5F}},
        {"MUL o0, v1, c1", {3, 5.0625F, -4, 4}},
        {"ADD o0.xz, v1, c1", {3.5F, 0, 3, 1}},
        {"MAD o0, v1, c1, R2", {3.25F, 8.0625F, -2, 6}},
        {"DP3 o0, v1, c1", ALL(4.0625F)},
        {"DPH o0, v1, c1", ALL(12.0625F)},
        {"DP4 o0, v1, c1", ALL(8.0625F)},
        {"DST o0, v1, c1", {1, 5.0625F, 4, 8}},
        {"MIN o0, v1, c1", {1.5F, -2.25F, -1, 0.5F}},
        {"MAX o0, v1, c1", {2, -2.25F, 4, 8}},
        {"SLT o0, v1, c1", {1, 0, 0, 1}},
        {"SGE o0, v1, c1", {0, 1, 1, 0}},
        {"SEQ o0, v1, c1", {0, 1, 0, 0}},
        {"SGT o0, v1, c1", {0, 0, 1, 0}},
        {"SLE o0, v1, c1", {1, 1, 0, 1}},
        {"SNE o0, v1, c1", {1, 0, 1, 1}},
        {"SFL o0", ALL(0)},
        {"STR o0", ALL(1)},
        {"SSG o0, v1", {1, -1, 1, 1}},
        {"FRC o0, v1", {0.5F, 0.75F, 0, 0.5F}},
        {"FLR o0, v1", {1, -3, 4, 0}},
        {"MOV o0, v1 sat", {1, 0, 1, 0.5F}},
        {"TXL o0, v4.xyzz, t2", {0.25F, 0.375F, 0.5F, 1}},
        {"ARL A1, v1\nMOV o0, c41[A1.z]", ALL(6)},
        {"ARL A0, v1\nMOV o0, c4[A0.y]", {2, -2.25F, -1, 8}},
        {"ARL A0, v1\nMOV R0, v5\nMOV o0, v1[A0.z]", {5, 6, 7, 8}},
        {"& MOV o0, v1.yyyy", ALL(-2.25F)},
        {"& RCP o0, v1.zzzz", ALL(0.25F)},
        {"& RCC o0, c46", ALL(18446744073709551616.0F)},
        {"& RSQ o0, v1.zzzz", ALL(0.5F)},
        {"& EXP o0, v1", {2, 0.5F, 2.828427F, 1}},
        {"& LOG o0, v1.yyyy", {1, 1.125F, 1.169925F, 1}},
        {"& LIT o0, R2", {1, 0.25F, 9, 1}},
        {"& LG2 o0, v1.zzzz", ALL(2)},
        {"& EX2 o0, v1.zzzz", ALL(16)},
        {"& SIN o0, v1", ALL(0.997495F)},
        {"& COS o0, v1", ALL(0.070737F)},
        /* Both halves read before either writes. */
        {"MOV R2.x, v1 & RCP R2.y, R2\nMOV o0, R2", {1.5F, 4, 2, 2}},
    };
    check_cases(vertex_prologue, cases, COUNT_OF(cases));
}

TEST(shaders_follow_vertex_flow) {
    static const Case cases[] = {
        {"MOV C1, v1\nMOV o0, c1 if C1.yxyx <", {2, 0, -1, 1}},
        {"MOV C0, v1\n& BRA @4 if C0.yyyy <\nMOV o0.x, c1\nMOV o0.y, c1", {0, -2.25F, 0, 1}},
        {"MOV C0, v1\n& BRI @4 if C0.xxxx <\nMOV o0.x, c1\nMOV o0.y, c1", {2, -2.25F, 0, 1}},
        /* Counts R2.y down from 3. */
        {"ADD R0, R0, v1\nADD R2=C0.y, R2, -c3\n& BRI @1 if C0.yyyy >\nMOV o0, R0", {4.5F, -6.75F, 12, 1.5F}},
        {"& CAL @4\n& CLI @4\nMOV o0, R0 end\nADD R0, R0, v1\n& RET", {3, -4.5F, 8, 1}},
        {"& BRB @3, b5=1\nMOV o0.x, c1\n& BRB @5, b4=1\nMOV o0.y, c1\nNOP", {0, -2.25F, 0, 1}},
        {"& CLB @4, b5=0\n& CLB @4, b5=1\nMOV o0, R0 end\nADD R0, R0, v1\n& RET", {1.5F, -2.25F, 4, 0.5F}},
        {"ARL A0, v1\n& PSH A0\nARL A0, R2\n& POP A0\nMOV o0, c40[A0.x]", ALL(2)},
        {"MOV o0, c1\n& BRA @2\nNOP", {2, -2.25F, -1, 8}}, /* for ever, but for the limit */
    };
    check_cases(vertex_prologue, cases, COUNT_OF(cases));
}

TEST(shaders_run_every_fragment_opcode) {
    static const Case cases[] = {
        {"NOP\nFENCT\nFENCB", ALL(0)},
        {"MOV H3, -|v1.wzyx|\nMOV R0, H3", {-0.5F, -4, -2.25F, -1.5F}},
        {"MUL R0, v1, R1", {3, 5.0625F, -4, 4}},
        {"ADD R0.xz, v1, R1", {3.5F, 0, 3, 0}},
        {"MAD R0, v1, R1, R2", {3.25F, 8.0625F, -2, 6}},
        {"DP2 R0, v1, R1", ALL(8.0625F)},
        {"DP2A R0, v1, R1, R2", ALL(8.3125F)},
        {"DP3 R0, v1, R1", ALL(4.0625F)},
        {"DP4 R0, v1, R2", ALL(2.625F)},
        {"DST R0, v1, R1", {1, 5.0625F, 4, 8}},
        {"MIN R0, v1, R1", {1.5F, -2.25F, -1, 0.5F}},
        {"MAX R0, v1, R1", {2, -2.25F, 4, 8}},
        {"SLT R0, {1.5 -2.25 4 0.5}, R1", {1, 0, 0, 1}},
        {"SGE R0, {1.5 -2.25 4 0.5}, R1", {0, 1, 1, 0}},
        {"SLE R0, {1.5 -2.25 4 0.5}, R1", {1, 1, 0, 1}},
        {"SGT R0, {1.5 -2.25 4 0.5}, R1", {0, 0, 1, 0}},
        {"SNE R0, {1.5 -2.25 4 0.5}, R1", {1, 0, 1, 1}},
        {"SEQ R0, {1.5 -2.25 4 0.5}, R1", {0, 1, 0, 0}},
        {"STR R0", ALL(1)},
        {"MOV R0, R1\nSFL R0.xy", {0, 0, -1, 8}},
        {"FRC R0, v1.xyww", {0.5F, 0.75F, 0.5F, 0.5F}},
        {"FLR R0, v1.xyww", {1, -3, 0, 0}},
        {"DDX R0, v13", ALL(2)},
        {"DDY R0, v13", ALL(3)},
        {"RCP R0, v1.zzzz", ALL(0.25F)},
        {"RSQ R0, v1.zzzz", ALL(0.5F)},
        {"EX2 R0, v1.zzzz", ALL(16)},
        {"LG2 R0, v1.zzzz", ALL(2)},
        {"SIN R0, v1", ALL(0.997495F)},
        {"COS R0, v1", ALL(0.070737F)},
        {"POW R0, v1, R1", ALL(2.25F)},
        {"LIT R0, R2", {1, 0.25F, 9, 1}},
        {"LIF R0, R2", {1, 3, 4, 1}},
        {"LRP R0, v1, R1, R2", {2.875F, 14.8125F, -10, 5}},
        {"NRM R0.xyz, {3 0 -4 7}", {0.6F, 0, -0.8F, 0}},
        {"DIV R0, v1, R1", {0.75F, -1.125F, 2, 0.25F}},
        {"DIVSQ R0, v1, R1.yyyy", {1, -1.5F, 2.666667F, 0.333333F}},
        {"REFL R0, v1, {0 1 0 0}", {1.5F, 2.25F, 4, 0.5F}},
        {"BEM R0.xy, v1, R1, R2", {1.5F + 2 * 0.25F - 2.25F * 3, -2.25F + 2 * 2 - 2.25F * 2, 0, 0}},
        {"TEX R0, v4, t3", {0.25F, 0.375F, 0.5F, 1}},
        {"TEX R0, v4, t0 expand", {-0.5F, -0.25F, 0, 1}},
        {"TXP R0, v4, t0", {0.5F, 0.75F, 0.5F, 1}},
        {"TXL R0, v4, R1, t0", ALL(9)},
        {"MAD R3, v13, {0.01 0.01 0 0}, R2.xxxx\nTXB R0.z, R3, R1.wwww, t0\nTEX R0.w, R3.xyzw, t0", {0, 0, 9, 1}},
        {"TXD R0, v4, R2, R2, t0", ALL(9)},
        {"TEXBEM R0, v4, R2.xxxx, {1 0 0 0.5}, t0", {0.5F, 0.5F, 0.5F, 1}},
        {"TXPBEM R0, v4, R2.xxxx, {1 0 0 -1}, t0", {0.75F, 0.5F, 0.5F, 1}},
        {"BEMLUM R0, v1, R2, {0.125 0.25 9 9}", {0.75F, -1.125F, 2, 0.5F}},
        {"BEMLUM R0, v1, R2, R2", {1.5F, -2.25F, 4, 0.5F}},
        {"TIMESWTEX R0, v4, t1", {0.125F, 0.1875F, 0.5F, 1}},
        /* Unpacking is checked against known bits, and packing by way of it. */
        {"UPB R0, {1.5 0 0 0}", {0, 0, 192 / 255.0F, 63 / 255.0F}},
        {"UP4 R0, {1.5 0 0 0}", {0, 0, -64 / 127.0F, 63 / 127.0F}},
        {"UP16 R0, {1.5 0 0 0}", {0, 0x3FC0 / 65535.0F, 0, 0x3FC0 / 65535.0F}},
        {"UP2 R0, {1.5 0 0 0}", {0, 1.9375F, 0, 1.9375F}},
        {"UPG R0, {1.5 0 0 0}", {0, 0, 0.527115F, 63 / 255.0F}},
        {"PKB R3, {0.2 2 0.6 0.4}\nUPB R0, R3", {0.2F, 1, 0.6F, 0.4F}},
        {"PK4 R3, {-0.504 2 0.252 -0.252}\nUP4 R0, R3", {-0.504F, 1, 0.252F, -0.252F}},
        {"PK16 R3, v4\nUP16 R0, R3", {0.25F, 0.375F, 0.25F, 0.375F}},
        {"PK2 R3, v1\nUP2 R0, R3", {1.5F, -2.25F, 1.5F, -2.25F}},
        {"PKG R3, {0.2158 1 0.0513 0.4}\nUPB R0, R3", {128 / 255.0F, 1, 64 / 255.0F, 0.4F}},
        {"MOV R0, v1 *4", {6, -9, 16, 2}},
        {"MOV R0, v1 *0.5 sat", {0.75F, 0, 1, 0.25F}},
        {"MOV R0, v1 within2", {1.5F, -2, 2, 0.5F}},
        {"MOV R0, v1 within1", {1, -1, 1, 0.5F}},
        {"MOV R0, v1 /w", {0.75F, -1.125F, 2, 0.25F}},
        {"MOV R0.xy, v0\nMOV R0.z, v14", {0.5F, 0.5F, 1, 0}},
    };
    check_cases(fragment_prologue, cases, COUNT_OF(cases));
}

/* The prologue ends at word 16. An instruction takes 4 words, or 8 with a literal. */
TEST(shaders_follow_fragment_flow) {
    static const Case cases[] = {
        {"name gain @16 @32\nMOV R0, {7 7 7 7}\nADD R0, R0, {1 1 1 1}\nMUL R0, R0, {7 7 7 7}", {6, 12, 20, 30}},
        {"MOV C1, v1\nMOV R0, R1 if C1.yxyx >=", {0, -2.25F, 0, 8}},
        {"MOV C0, v1\nKIL if C0.yyyy <", ALL(UNTOUCHED)},
        {"MOV R0=C0, v1\nKIL if C0.xzwx <", {1.5F, -2.25F, 4, 0.5F}},
        {"MOV C0, v1\nIFE @28, @32 if C0.xxxx >\nMOV R0.x, R1\nMOV R0.y, R1\nMOV R0.z, R1", {2, 0, -1, 0}},
        {"MOV C0, v1\nIFE @28, @32 if C0.xxxx <\nMOV R0.x, R1\nMOV R0.y, R1\nMOV R0.z, R1", {0, -2.25F, -1, 0}},
        {"REP @28, 3, 0, 0\nREP @28, 2, 0, 0\nADD R0, R0, v1\nNOP", {9, -13.5F, 24, 3}},
        {"LOOP @24, 2, 1, 3\nADD R0, R0, v0[A0.x]\nNOP", {1.75F, -1.875F, 4, 1}},
        {"REP @36, 200, 0, 0\nADD R0, R0, R2.xxxx\nSGE C0, R0, R2.yyyy\nNOP\nBRK if C0 !=\nNOP", ALL(3)},
        {"CAL @28\nCAL @28\nNOP end\nADD R0, R0, R1\nRET\nNOP", {4, -4.5F, -2, 16}},
        {"MOV R0=C0, R1\nRET if C0.zzzz <\nMOV R0, R2", {2, -2.25F, -1, 8}},
    };
    check_cases(fragment_prologue, cases, COUNT_OF(cases));
}

/* As halves, 1.5 is 0x3E00, -2.25 is 0xC080, 4 is 0x4400 and 0.5 is 0x3800. */
TEST(shaders_share_storage_between_halves_and_whole_registers) {
    static const Case cases[] = {
        {"MOV R0, H2", {0, 2, 0, -2.03125F}},
        {"MOV R0, H3", {0, -1.875F, 0, 2.5F}},
        {"MOV H6, v1\nMOV H7, v1.wzyx\nUP2 R0.xy, R3.yyyy\nUP2 R0.zw, R3.wwww", {4, 0.5F, -2.25F, 1.5F}},
        {"MOV H0, v1", {-4.007568F, 3.058177e-5F, 0, 0}},
        {"MOV H3.y, v1.wwww\nMUL R0, R1, {1 1 32768 1}", {2, -2.25F, 1, 8}},
        {"PK2 R3.z, v1\nMOV R0, H7", {1.5F, -2.25F, 0, 0}},
        {"MOV C0, v1\nMOV H2, R2.yyyy if C0.xxxy <\nMOV R0, R1", {2, 32, -1, 8}},
        {"MOV C0, v1\nMOV H6, v1\nMOV R3, R1.xxxx if C0 <\nMOV R0, H6", {1.5F, -2.25F, 0, 2}},
        {"REP @32, 2, 0, 0\nADD R0, R0, H6\nMOV R3, R1.xxxx\nNOP\nNOP", {0, 2, 0, 2}},
    };
    check_cases(fragment_prologue, cases, COUNT_OF(cases));
}

TEST(shaders_write_four_colour_targets) {
    static const char *const programs[] = {
        "fragment R0\nMOV R0, v1\nMOV R1, -v1\nMOV R2, v1 *2\nMOV R3, v1 *4\nMOV R4, v1 *8 end",
        "fragment H0\nMOV H0, v1\nMOV H2, -v1\nMOV H4, v1 *2\nMOV H6, v1 *4\nMOV H8, v1 *8 end",
    };
    ShaderRig rig = shader_rig_open();
    for (int i = 0; i < 8; i++) {
        Fault fault = {0};
        Buffer cgb = {0};
        ShaderRun run = {{[1] = {1, 2, 3, 4}}, .output = i % 4};
        float scale = (float)(1 << run.output);
        demo_assemble(programs[i / 4], &cgb);
        check_result(programs[i / 4], shader_run(&rig, buffer_bytes(&cgb), &run, &fault),
                     (const float[]){scale, 2 * scale, 3 * scale, 4 * scale});
        CHECK_NO_FAULT(&fault);
        buffer_free(&cgb);
    }
    shader_rig_close(&rig);
}

static void translate(const char *text, Buffer *glsl, Fault *fault) {
    Arena arena = {0};
    Buffer cgb = {0};
    CgbProgram program;
    demo_assemble(text, &cgb);
    if (cgb_read(buffer_bytes(&cgb), "program", &arena, &program, fault))
        cgb_translate(&program, glsl, fault);
    buffer_free(&cgb);
    arena_free(&arena);
}

TEST(shaders_that_cannot_be_translated_say_why) {
    static const char *const cases[][2] = {
        {"vertex\n& BRA @9", "offset 0x20: a branch leaves the program"},
        {"vertex\nMOV o20, v0", "no such output"},
        {"vertex\nMOV o0, c500", "constant 500"},
        {"fragment R0\nBRK", "outside any loop"},
        {"fragment R0\nIFE @6, @8\nNOP", "does not nest"},
        {"fragment R0\nCAL @0", "limit"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Fault fault = {0};
        Buffer glsl = {0};
        translate(cases[i][0], &glsl, &fault);
        CHECK_FAULT(&fault, cases[i][1]);
        buffer_free(&glsl);
    }
}

TEST(shaders_refuse_a_number_that_is_no_opcode) {
    enum { OPCODE_AT = 34, NO_OPCODE = 0x30 };
    Arena arena = {0};
    Buffer cgb = {0};
    Buffer glsl = {0};
    Fault fault = {0};
    CgbProgram program;
    demo_assemble("fragment R0\nNOP end", &cgb);
    cgb.data[OPCODE_AT] = NO_OPCODE;
    CHECK(cgb_read(buffer_bytes(&cgb), "program", &arena, &program, &fault) && !cgb_translate(&program, &glsl, &fault));
    CHECK_FAULT(&fault, "offset 0x20: there is no such opcode");
    buffer_free(&cgb);
    buffer_free(&glsl);
    arena_free(&arena);
}

TEST(shaders_say_what_is_inferred) {
    Buffer glsl = {0};
    translate("fragment R0\nTIMESWTEX R0, v4, t0\nBEMLUM R0, R0, R1, R2 end", &glsl, &(Fault){0});
    CHECK(strstr(buffer_string(&glsl), "// TIMESWTEX has no published meaning: this one is inferred") != NULL);
    CHECK(strstr(buffer_string(&glsl), "// BEMLUM has no published meaning") != NULL);
    buffer_free(&glsl);
}

TEST(shaders_keep_names_as_names) {
    Fault fault = {0};
    Buffer glsl = {0};
    translate("vertex\nname a;}/*__b 20\nname a.b 30\nMOV o0, c20\nMOV o1, c30 end", &glsl, &fault);
    CHECK(strstr(buffer_string(&glsl), "uniform vec4 u_a_b[1];\nuniform vec4 u1[1];") != NULL);
    buffer_free(&glsl);
}

TEST(shaders_survive_packing) {
    Random random = {3};
    Catalog catalog = {0};
    catalog_add(&catalog, qd_formats);
    for (int round = 0; round < 60; round++) {
        Buffer plain = {0};
        Buffer packed = {0};
        for (int i = random_below(&random, 1500); i >= 0; i--)
            buffer_u8(&plain, random_below(&random, 1 + round * round / 14));
        demo_pack_phrases(buffer_bytes(&plain), &packed);
        packed.size -= round % 10 == 9;
        Source *source = source_of_buffer(&packed, "packed");
        Node *node = node_of_source(&catalog, source);
        Fault fault = {0};
        Bytes bytes;
        if (node_bytes(node, &bytes, &fault))
            CHECK(bytes.size == plain.size && memcmp(bytes.data, plain.data, plain.size) == 0);
        CHECK_FAULT(&fault, round % 10 == 9 ? "the packed program is damaged" : NULL);
        node_release(node);
        source_release(source);
        buffer_free(&plain);
    }
    catalog_free(&catalog);
}
