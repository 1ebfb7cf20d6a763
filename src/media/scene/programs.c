#include "media/scene/programs.h"

#include "media/scene/gpu_model.h"

static const char *const macros[] = {
    "WITH_SHAPES",  "WITH_TEXTURE", "WITH_NORMAL_MAP", "WITH_CUTOUT",        "WITH_OPACITY",    "WITH_HAZE",
    "WITH_MIRROR",  "WITH_SHADOW",  "WITH_FINE",       "WITH_VERTEX_LIGHTS", "WITH_TWO_SIDES",  "PASS_DEPTH",
    "PASS_AMBIENT", "PASS_POINT",   "PASS_SPOT",       "PASS_DIRECTIONAL",   "PASS_HEMISPHERE", "PASS_PROJECTOR"};

/* All that varies evenly is left to the vertex stage: a software rasteriser pays for each uniform at each pixel. */
static const char both_stages[] =
    "PASSED vec3 place, normal, to_eye, to_light;\n"
    "PASSED vec3 veil;\n" /* what the first pass adds, whatever the texture */
    "PASSED vec4 tangent, colour, from_light;\n"
    "PASSED vec2 uv;\n"
    "PASSED float clear;\n"
    "uniform vec3 light_back;\n"
    "uniform mat4 light_matrices[SHADOW_CUBE_FACES];\n"
    "uniform vec4 shadow_texel;\n" /* its size in the map, and in the world: at the light, and more for each metre */
    "float falloff(float square, float over_range_squared) {\n"
    "    float reach = square * over_range_squared, fade = max(1.0 - reach * reach, 0.0);\n"
    "    return fade * fade / max(square, LIGHT_CORE * LIGHT_CORE);\n"
    "}\n"
    "vec3 linear(vec3 c) { return c * (c * (c * 0.305306 + 0.682171) + 0.012523); }\n"
    /* Off the surface and towards the light, so that it does not shadow itself. */
    "vec4 lifted(vec3 way, float away) {\n"
    "    float lift = WITH_SHADOW ? shadow_texel.z + shadow_texel.w * away : 0.0;\n"
    "    return vec4(place + normal * (WITH_TWO_SIDES && dot(normal, way) < 0.0 ? -lift : lift), 1.0);\n"
    "}\n";

static const char placing_functions[] =
    "layout(location = 0) in vec3 in_position;\n"
    "layout(location = 1) in vec4 in_weights;\n"
    "layout(location = 2) in vec3 in_normal;\n"
    "layout(location = 5) in vec4 in_tangent;\n"
    "layout(location = 6) in vec4 in_joints;\n"
    "layout(location = 7) in vec4 in_more_joints;\n"
    "layout(location = 9) in vec4 in_more_weights;\n"
    "uniform mat4 world, normal_matrix;\n"
    "uniform sampler2D palettes, shape_table;\n"
    "uniform int first_joint, shape_count;\n"
    "uniform vec2 shapes[MOST_ACTIVE_SHAPES];\n" /* where each starts in the table, and its weight */
    "vec4 entry(sampler2D table, int n) {\n"
    "    return texelFetch(table, ivec2(uint(n) % uint(TABLE_WIDTH), uint(n) / uint(TABLE_WIDTH)), 0);\n"
    "}\n"
    "mat3x4 joint(float slot) {\n"
    "    int n = first_joint + int(slot) * 3;\n"
    "    return mat3x4(entry(palettes, n), entry(palettes, n + 1), entry(palettes, n + 2));\n"
    "}\n"
    "mat3x4 blend(vec4 slots, vec4 weights, int count) {\n"
    "    mat3x4 rows = joint(slots.x) * weights.x;\n"
    "    if (count > 1) rows += joint(slots.y) * weights.y;\n"
    "    if (count > 2) rows += joint(slots.z) * weights.z;\n"
    "    if (count > 3) rows += joint(slots.w) * weights.w;\n"
    "    return rows;\n"
    "}\n"
    "void place_vertex() {\n"
    "    vec3 p = in_position, n = in_normal;\n"
    "    for (int i = 0; WITH_SHAPES && i < shape_count; i++) {\n"
    "        int at = int(shapes[i].x) + gl_VertexID * 2;\n"
    "        p += entry(shape_table, at).xyz * shapes[i].y;\n"
    "        n += entry(shape_table, at + 1).xyz * shapes[i].y;\n"
    "    }\n"
    "    if (BONES > 0) {\n"
    "        mat3x4 rows = blend(in_joints, in_weights, BONES);\n"
    "        if (BONES > 4) rows += blend(in_more_joints, in_more_weights, BONES - 4);\n"
    "        place = vec4(p, 1.0) * rows;\n"
    "        normal = normalize(vec4(n, 0.0) * rows);\n"
    "        tangent = vec4(vec4(in_tangent.xyz, 0.0) * rows, in_tangent.w);\n"
    "    } else {\n"
    "        place = (world * vec4(p, 1.0)).xyz;\n"
    "        normal = normalize(mat3(normal_matrix) * n);\n"
    "        tangent = vec4(mat3(world) * in_tangent.xyz, in_tangent.w);\n"
    "    }\n"
    "}\n";

static const char vertex_stage[] =
    "layout(location = 3) in vec4 in_colour;\n"
    "layout(location = 4) in vec4 in_baked;\n"
    "layout(location = 8) in vec2 in_uv;\n"
    "uniform mat4 view_projection;\n"
    "uniform vec4 tint;\n"
    "uniform vec3 eye, light_place, sky, ground, glow, fog, highlight;\n"
    "uniform float fog_density;\n"
    /* For each, a place or a direction; then a colour, and one over the range squared. */
    "uniform vec4 vertex_lights[VERTEX_LIGHTS * 2];\n"
    "invariant gl_Position;\n"
    "vec3 first_light() {\n"
    "    vec3 sum = mix(ground, sky, normal.y * 0.5 + 0.5) * in_baked.a + in_baked.rgb * in_baked.rgb * BAKED_RANGE;\n"
    "    for (int i = 0; WITH_VERTEX_LIGHTS && i < VERTEX_LIGHTS * 2; i += 2) {\n"
    "        vec3 way = vertex_lights[i].xyz - place * vertex_lights[i].w;\n"
    "        float facing = max(dot(normal, normalize(way)), 0.0);\n"
    "        sum += vertex_lights[i + 1].rgb * facing * falloff(dot(way, way), vertex_lights[i + 1].w);\n"
    "    }\n"
    "    return sum + glow;\n"
    "}\n"
    "void main() {\n"
    "    place_vertex();\n"
    "    uv = in_uv;\n"
    "    to_eye = eye - place;\n"
    "    to_light = PASS_DIRECTIONAL ? light_back : light_place - place;\n"
    "    from_light = light_matrices[0] * lifted(to_light, PASS_DIRECTIONAL ? 0.0 : dot(to_light, light_back));\n"
    "    clear = exp(-fog_density * length(to_eye));\n"
    "    veil = fog * (1.0 - clear) + highlight;\n"
    "    colour = vec4(linear(in_colour.rgb), in_colour.a) * tint;\n"
    "    if (PASS_AMBIENT) colour.rgb = colour.rgb * first_light() * clear + (WITH_TEXTURE ? vec3(0.0) : veil);\n"
    "    gl_Position = view_projection * vec4(place, 1.0);\n"
    "}\n";

static const char light_functions[] =
    "uniform vec3 light_colour, light_ground;\n"
    /* One over the range squared; and the line that takes a cosine from 0 at the outer angle to 1 at the inner. */
    "uniform vec3 light_reach;\n"
    "uniform sampler2DShadow shadow_map;\n"
    "uniform sampler2D slide;\n"
    "uniform vec2 gloss;\n"
    "vec3 place_in_map() {\n"
    "    vec3 size = abs(to_light);\n"
    "    int axis = size.x >= max(size.y, size.z) ? 0 : size.y >= size.z ? 1 : 2;\n"
    "    vec4 clip = from_light;\n"
    "    if (PASS_POINT) clip = light_matrices[axis + (to_light[axis] > 0.0 ? 3 : 0)] * lifted(to_light, size[axis]);\n"
    "    return clip.xyz * (1.0 / clip.w);\n"
    "}\n"
    "float unshadowed(vec3 at) {\n"
    "    if (PASS_DIRECTIONAL && any(greaterThan(abs(at - 0.5), vec3(0.5)))) return 1.0;\n"
    "    if (!WITH_FINE) return texture(shadow_map, at);\n"
    "    float sum = 0.0;\n"
    "    for (int i = 0; i < 9; i++)\n"
    "        sum += texture(shadow_map, at + vec3(vec2(i % 3 - 1, i / 3 - 1) * shadow_texel.xy, 0.0));\n"
    "    return sum / 9.0;\n"
    "}\n"
    /* Three squarings come close to the power. */
    "float highlight_at(float cosine) {\n"
    "    if (WITH_FINE) return pow(max(cosine, 1e-4), gloss.x);\n"
    "    float x = max(1.0 + (cosine - 1.0) * gloss.x * 0.125, 0.0);\n"
    "    x *= x;\n"
    "    x *= x;\n"
    "    return x * x;\n"
    "}\n"
    "vec3 shade(vec3 albedo, vec3 n) {\n"
    "    if (PASS_HEMISPHERE) return albedo * mix(light_ground, light_colour, dot(n, light_back) * 0.5 + 0.5);\n"
    "    float square = dot(to_light, to_light);\n"
    "    vec3 way = to_light * inversesqrt(square + 1e-12), at = place_in_map();\n"
    "    float share = max(dot(n, way), 0.0) * (PASS_DIRECTIONAL ? 1.0 : falloff(square, light_reach.x));\n"
    "    float inside = clamp(dot(way, light_back) * light_reach.y + light_reach.z, 0.0, 1.0);\n"
    "    if (PASS_SPOT || PASS_PROJECTOR) share *= inside * inside * (3.0 - 2.0 * inside);\n"
    "    if (WITH_SHADOW) share *= unshadowed(at);\n"
    "    vec3 halfway = normalize(way + normalize(to_eye));\n"
    "    float grazing = 1.0 - dot(way, halfway);\n"
    "    float shine = gloss.y * highlight_at(dot(n, halfway)) * (1.0 + 8.0 * grazing * grazing * grazing);\n"
    "    vec3 light = light_colour * share;\n"
    "    if (PASS_PROJECTOR) light *= linear(textureLod(slide, vec2(at.x, 1.0 - at.y), 0.0).rgb);\n"
    "    return (albedo + shine) * light;\n"
    "}\n";

static const char fragment_stage[] =
    "uniform sampler2D colour_texture, normal_texture, reflection, streaks;\n"
    "uniform vec4 mirror;\n" /* the size of a pixel, how much it reflects, and the time */
    "out vec4 target;\n"
    /* One raindrop falls in each cell of the floor, and its ring spreads and dies before the next. */
    "vec2 ripple(vec2 p) {\n"
    "    float seed = fract(dot(floor(p), vec2(0.37, 0.754)) * dot(floor(p), vec2(0.613, 0.271)));\n"
    "    vec2 way = fract(p) - 0.35 - 0.3 * fract(seed * vec2(7.0, 13.0));\n"
    "    float away = length(way) + 1e-5, age = fract(mirror.w * 1.3 + seed), ring = (away - age * 0.3) * 22.0;\n"
    "    return way * (ring * max(1.0 - ring * ring, 0.0) * (1.0 - age) / away);\n"
    "}\n"
    "vec3 wet(vec3 dry, vec2 bump, float puddle) {\n"
    "    float nearness = inversesqrt(dot(to_eye, to_eye)), grazing = 1.0 - abs(to_eye.y) * nearness;\n"
    "    vec2 slope = mix(bump, ripple(place.xz * 2.7) * 0.8, puddle) * min(nearness * 6.0, 1.0);\n"
    "    vec2 at = gl_FragCoord.xy * mirror.xy + slope * vec2(0.02, 0.06);\n"
    "    vec3 seen = mix(textureLod(streaks, at, 0.0).rgb, textureLod(reflection, at, 0.0).rgb, puddle * 0.85);\n"
    "    float smoothness = mix(0.6 / (1.0 + 9.0 * dot(bump, bump)), 1.0, puddle);\n"
    "    return mix(dry, seen, mirror.z * smoothness * (0.1 + 0.9 * grazing * grazing * grazing));\n"
    "}\n"
    "void main() {\n"
    "    vec4 texel = WITH_TEXTURE ? texture(colour_texture, uv) : vec4(1.0);\n"
    "    vec3 surface = WITH_TEXTURE ? colour.rgb * linear(texel.rgb) : colour.rgb;\n"
    "    if (WITH_CUTOUT && colour.a * texel.a < 0.5) discard;\n"
    "    if (PASS_DEPTH) return;\n"
    "    vec3 n = normalize(WITH_TWO_SIDES && !gl_FrontFacing ? -normal : normal);\n"
    "    float opacity = WITH_OPACITY ? colour.a * texel.a : 1.0;\n"
    "    float facing = dot(normal, to_eye);\n"
    "    if (WITH_HAZE) opacity *= facing * facing / (dot(normal, normal) * dot(to_eye, to_eye));\n"
    "    vec3 bump = WITH_NORMAL_MAP ? texture(normal_texture, uv).xyz * 2.0 - 1.0 : vec3(0.0, 0.0, 1.0);\n"
    "    if (PASS_AMBIENT) {\n"
    "        vec3 seen = WITH_TEXTURE ? surface + veil : surface;\n"
    "        target = vec4(WITH_MIRROR ? wet(seen, bump.xy, texel.a) : seen, 1.0) * opacity;\n"
    "        return;\n"
    "    }\n"
    "    if (WITH_NORMAL_MAP) {\n"
    "        if (WITH_MIRROR) bump.xy *= 1.0 - texel.a;\n"
    "        vec3 along = normalize(tangent.xyz);\n"
    "        n = normalize(mat3(along, cross(n, along) * tangent.w, n) * bump);\n"
    "    }\n"
    "    target = vec4(min(shade(surface, n), 64.0) * (clear * opacity), 0.0);\n"
    "}\n";

static void put_macros(Buffer *out, unsigned features, const char *passed) {
    for (size_t i = 0; i < COUNT_OF(macros); i++)
        buffer_format(out, "#define %s %s\n", macros[i], features >> i & 1 ? "true" : "false");
    buffer_format(out, "#define PASSED %s\n#define TABLE_WIDTH %d\n#define MOST_ACTIVE_SHAPES %d\n", passed,
                  TABLE_WIDTH, MOST_ACTIVE_SHAPES);
    buffer_format(out, "#define VERTEX_LIGHTS %d\n#define BONES %u\n", VERTEX_LIGHTS, features / FOR_EACH_BONE);
    buffer_format(out, "#define SHADOW_CUBE_FACES %d\n#define BAKED_RANGE %f\n#define LIGHT_CORE %f\n%s",
                  SHADOW_CUBE_FACES, MODEL_BAKED_RANGE, MODEL_LIGHT_CORE, both_stages);
}

GpuProgram *standard_program(Gpu *gpu, Variants *variants, unsigned features, Fault *fault) {
    ARRAY_EACH (const Variant, variant, variants)
        if (variant->features == features)
            return variant->program;
    if (fault->failed)
        return NULL;
    Buffer vertex = {0};
    Buffer fragment = {0};
    put_macros(&vertex, features, "out");
    buffer_format(&vertex, "%s%s", placing_functions, vertex_stage);
    put_macros(&fragment, features, "in");
    buffer_format(&fragment, "%s%s", light_functions, fragment_stage);
    GpuProgram *program =
        gpu_program(gpu, "the standard material", buffer_string(&vertex), buffer_string(&fragment), fault);
    if (program)
        ARRAY_PUSH(variants, (Variant){features, program});
    buffer_free(&vertex);
    buffer_free(&fragment);
    return program;
}

void variants_free(Variants *variants) {
    ARRAY_EACH (Variant, variant, variants)
        gpu_program_free(variant->program);
    ARRAY_FREE(variants);
}
