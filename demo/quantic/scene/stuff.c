#include "quantic/scene/stuff.h"

#include "quantic/formats/scene/looks.h"
#include "quantic/scene/assembler.h"
#include "quantic/scene/prints.h"
#include "quantic/scene/surfaces.h"
#include "quantic/scene/texture_writer.h"

/* A drop is one thin triangle. Its vertices all hold its place on the ground, with its share of the fall as their
 * height; their texture coordinates say which side, and whether head or tail. It glints near the two lamps, and
 * dims where it has been widened to a pixel or is close to the lens. */
static const char *const rain_programs[] = {
    "vertex\n"
    "name position 0\n"
    "name worldViewProj 256\n"
    "name time 260\n"
    "constant c0 {1.05 6.5 0.34 1}\n"     /* falls a second, from what height, the streak's length */
    "constant c1 {0.05 0 0.11 0}\n"       /* the wind */
    "constant c2 {0.55 0.0032 0.9 0.4}\n" /* the least half width in pixels, the true one, a glint's softness, the
                                             fading in */
    "constant c3 {-0.8 2.7 0.75 0}\n"
    "constant c4 {-2.4 3.2 -7.2 0}\n"
    "constant c5 {0.1 0.066 0.033 0}\n"    /* the lamps' light */
    "constant c6 {0.003 0.0045 0.007 0}\n" /* the sky's */
    "MOV R1, c260\n"
    "MAD R0.y, R1.xxxx, -c0.xxxx, v0\n"
    "FRC R0.y, R0 & MOV R2, v8\n"
    "MUL R0.y, R0, c0 & MOV R0.w, c0\n"
    "MAD R0.y, R2, c0.zzzz, R0\n"
    "MAD R0.xz, R0.yyyy, c1, v0\n"
    "DP4 R3.x, R0, c256\n"
    "DP4 o0.y, R0, c257\n"
    "DP4 o0.z, R0, c258\n"
    "DP4 R3=o0.w, R0, c259\n"
    "MUL R4.x, R3.wwww, R1.yyyy\n"
    "MUL R4.x, R4, c2\n"
    "MAX R4.x, R4, c2.yyyy\n"
    "MAD o0.x, R2, R4, R3\n"
    "ADD R5, R0, -c3\n"
    "DP3 R6.x, R5, R5 & RSQ R4.y, R4\n"
    "ADD R5, R0, -c4\n"
    "DP3 R6.y, R5, R5\n"
    "MIN R6.x, R6, R6.yyyy\n"
    "ADD R6.x, R6, c2.zzzz\n"
    "MOV R5, c6 & RCP R6, R6\n"
    "MAD R5, R6, c5, R5\n"
    "MUL R4.y, R4, v3.xxxx\n"
    "MUL R4.z, R3.wwww, c2.wwww sat\n"
    "MUL R4.z, R4, R4\n"
    "MUL R4.y, R4, R4.zzzz\n"
    "MUL o1, R5, R4.yyyy\n"
    "MOV o7, R2 end\n",

    "fragment R0\n"
    "ADD R1, -|v4|, {1 1 1 1} sat\n"
    "MUL R0, v1, R1.xxxx *2 end\n",
};

typedef struct {
    const char *name;
    double brightness, emission, roughness, specular;
    enum { UNTEXTURED, TILED, PRINTED } texture;
    Tile tile;
    double repeat, mirror;
    Surface surface;
} Recipe;

static const Recipe recipes[STUFF_COUNT] = {
    {"paint", 1, 0, 0.45, 0.04},
    {"brick", 1, 0, 0.5, 0.02, TILED, TILE_BRICK, 2.4},
    {"setts", 1, 0, 0.4, 0.04, TILED, TILE_SETTS, 4.6, 1},
    {"paving", 1, 0, 0.42, 0.03, TILED, TILE_PAVING, 3.9, 1},
    {"planks", 1, 0, 0.5, 0.03, TILED, TILE_PLANKS, 2.4},
    {"wallpaper", 1, 0, 0.9, 0.01, TILED, TILE_WALLPAPER, 1.1},
    {"print", 1, 0.04, 0.5, 0.03, PRINTED},
    {"cloth", 1, 0, 0.62, 0.025},
    {"skin", 1, 0.05, 0.62, 0.015},
    {"glass", 1, 0.2, 0.2, 0.1, .surface = SURFACE_BLENDED},
    {"lit print", 1.7, .texture = PRINTED},
    {"neon", 9, .texture = PRINTED},
    {"bulb", 14},
    {"sky", 1},
    {"haze", 1, .surface = SURFACE_ADDED},
    {"rain", 1, .surface = SURFACE_ADDED},
};

double stuff_repeat(Stuff stuff) {
    return recipes[stuff].repeat > 0 ? recipes[stuff].repeat : 1;
}

static void add_program(DemoObject *object, const char *text) {
    Buffer plain = {0};
    Buffer packed = {0};
    demo_assemble(text, &plain);
    demo_pack_phrases(buffer_bytes(&plain), &packed);
    demo_part(object, buffer_bytes(&packed));
    buffer_free(&plain);
    buffer_free(&packed);
}

QdRef workshop_material(Workshop *shop, const ModelMaterial *material, const QdRef textures[2],
                        const char *const *programs) {
    QdRef ref;
    DemoObject *object = workshop_object(shop, QD_TYPE_MATERIAL, material->name, &ref);
    Buffer *body = demo_chunk(object, "OH_MATER", 1);
    demo_put_text(body, material->name);
    buffer_u8(body, material->surface);
    buffer_u8(body, material->two_sided * QD_TWO_SIDED | material->unlit * QD_UNLIT | material->is_haze * QD_HAZE);
    put_vec3(body, vec4_xyz(material->colour));
    buffer_f32be(body, material->colour.w);
    buffer_f32be(body, material->emission);
    put_vec3(body, vec3(material->roughness, material->specular, material->mirror));
    for (size_t i = 0; i < 2; i++) {
        demo_put_ref(body, textures[i]);
        if (!qd_ref_is_none(textures[i]))
            demo_reference(object, textures[i]);
        if (programs)
            add_program(object, programs[i]);
    }
    return ref;
}

static void write_tile(Workshop *shop, const Recipe *recipe, QdRef textures[2]) {
    bool is_bumpy = recipe->tile <= TILE_PAVING;
    Image normals;
    Image colours = paint_tile(recipe->tile, is_bumpy ? &normals : NULL);
    /* What is never seen both near and sharp is stored at half size. */
    colours = is_bumpy ? colours : image_halve(colours);
    textures[0] = workshop_texture(shop, recipe->name, colours, recipe->mirror > 0 ? DXT5 : DXT1);
    if (is_bumpy)
        textures[1] =
            workshop_texture(shop, "normals", recipe->tile == TILE_SETTS ? normals : image_halve(normals), DXT1);
}

void stuff_write_all(Workshop *shop, QdRef materials[STUFF_COUNT]) {
    QdRef prints = workshop_texture(shop, "prints", paint_prints(), DXT1);
    for (Stuff stuff = 0; stuff < STUFF_COUNT; stuff++) {
        const Recipe *recipe = &recipes[stuff];
        QdRef textures[2] = {recipe->texture == PRINTED ? prints : NO_REF, NO_REF};
        if (recipe->texture == TILED)
            write_tile(shop, recipe, textures);
        ModelMaterial material = {
            .name = recipe->name,
            .colour = vec4_of(engine_colour(0xFFFFFF, recipe->brightness), stuff == STUFF_GLASS ? 0.1F : 1),
            .emission = (float)recipe->emission,
            .roughness = (float)recipe->roughness,
            .specular = (float)recipe->specular,
            .mirror = (float)recipe->mirror,
            .surface = recipe->surface,
            .two_sided = stuff == STUFF_RAIN,
            .unlit = stuff >= STUFF_LIT_PRINT,
            .is_haze = stuff == STUFF_HAZE};
        materials[stuff] = workshop_material(shop, &material, textures, stuff == STUFF_RAIN ? rain_programs : NULL);
    }
}
