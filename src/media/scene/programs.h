/* The standard material. It is one source, compiled once for each set of features that is met.
 *
 * A material's own program gets position, weights, normal, colour and baked light as inputs 0 to 4 and the texture
 * coordinates as 8; its textures as t0 and t1; and the arrays of vec4 u_worldViewProj and u_world (row by row), u_eye,
 * u_colour and u_time (seconds, and the height of a pixel in clip space). */
#pragma once
#include "base/array.h"
#include "media/gpu.h"

/* The names of these are the source's macros. */
typedef enum {
    WITH_SHAPES = 1 << 0,
    WITH_TEXTURE = 1 << 1,
    WITH_NORMAL_MAP = 1 << 2,
    WITH_CUTOUT = 1 << 3,
    WITH_OPACITY = 1 << 4,
    WITH_HAZE = 1 << 5,
    WITH_MIRROR = 1 << 6,
    WITH_SHADOW = 1 << 7,
    WITH_FINE = 1 << 8,
    WITH_VERTEX_LIGHTS = 1 << 9,
    WITH_TWO_SIDES = 1 << 10,
    /* A program has one of these. */
    PASS_DEPTH = 1 << 11,
    PASS_AMBIENT = 1 << 12,
    PASS_POINT = 1 << 13, /* the lights follow in the order of LightKind */
    /* The rest counts the bones that move a vertex. */
    FOR_EACH_BONE = 1 << 18,
    WITH_BONES = 15 * FOR_EACH_BONE,
} Feature;

enum { MOST_ACTIVE_SHAPES = 16, SHADOW_CUBE_FACES = 6, VERTEX_LIGHTS = 4 };

typedef struct {
    unsigned features;
    GpuProgram *program;
} Variant;

typedef ARRAY(Variant) Variants;

/* NULL on a fault. */
GpuProgram *standard_program(Gpu *gpu, Variants *variants, unsigned features, Fault *fault);
void variants_free(Variants *variants);
