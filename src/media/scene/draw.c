/* Draws one item in one pass. */
#include "media/scene/passes.h"

#include <string.h>

static void set_vec3(GpuProgram *program, const char *name, Vec3 v) {
    gpu_set(program, name, (const float[]){v.x, v.y, v.z}, 3);
}

static void set_vec4(GpuProgram *program, const char *name, Vec4 v) {
    gpu_set(program, name, (const float[]){v.x, v.y, v.z, v.w}, 4);
}

static GpuTexture *texture_of(const Renderer *renderer, const Item *item, int index) {
    return index == MODEL_NONE ? renderer->white : gpu_model_texture(item->showing->uploaded, index, renderer->quality);
}

static void set_shapes(GpuProgram *program, const Item *item) {
    ActiveShapes active = item_shapes(item);
    float pairs[MOST_ACTIVE_SHAPES * 2] = {0};
    for (size_t i = 0; i < active.count; i++) {
        pairs[i * 2] = (float)(active.shapes[i] * item->mesh->vertex_count * 2);
        pairs[i * 2 + 1] = active.weights[i];
    }
    gpu_set(program, "shapes", pairs, COUNT_OF(pairs));
    gpu_set_int(program, "shape_count", (int)active.count);
    gpu_set_texture(program, "shape_table", item->uploaded->shapes);
}

/* The standard program, given all that every pass needs. NULL on a fault. */
static GpuProgram *begin(Renderer *renderer, const Item *item, unsigned features, const Mat4 *matrix) {
    GpuProgram *program = standard_program(renderer->gpu, &renderer->variants, features, renderer->fault);
    if (!program)
        return NULL;
    Mat4 inverse = mat4_inverse(item->world);
    gpu_set(program, "view_projection", matrix->m, 16);
    gpu_set(program, "world", item->world->m, 16);
    gpu_set(program, "normal_matrix", mat4_transpose(&inverse).m, 16);
    gpu_set_int(program, "first_joint", item->first_joint);
    gpu_set_texture(program, "palettes", renderer->palettes);
    if (features & WITH_SHAPES)
        set_shapes(program, item);
    set_vec4(program, "tint", item->material->colour);
    gpu_set_texture(program, "colour_texture", texture_of(renderer, item, item->material->colour_texture));
    gpu_set_texture(program, "normal_texture", texture_of(renderer, item, item->material->normal_texture));
    return program;
}

static Cull cull_of(const Item *item, const Viewpoint *view) {
    return item->material->two_sided ? CULL_NONE : item->is_inside_out != view->is_mirrored ? CULL_FRONT : CULL_BACK;
}

/* A draw of the triangles that the view may see and the light, if there is one, may reach. It holds until the next. */
static GpuDraw plan_draw(Renderer *renderer, const Item *item, const Viewpoint *view, Cull cull, const LitSpace *lit) {
    GpuDraw draw = {.mesh = item->uploaded->mesh, .count = item->mesh->index_count, .cull = cull};
    if (!item->points)
        return draw;
    const Mat4 *world = item->features & WITH_BONES ? &MAT4_IDENTITY : item->world;
    draw.count = sieve_run(&renderer->sieve, &(SieveJob){item->mesh, item->points, &item->bounds, world, &view->matrix,
                                                         view->width, view->height, cull, lit});
    draw.indices = renderer->sieve.kept.items;
    return draw;
}

/* A wall may have no back, and must stop light all the same. A body is closed. */
void draw_depth(Renderer *renderer, const Item *item, const Viewpoint *view) {
    unsigned wanted = WITH_BONES | (item->features & WITH_CUTOUT ? WITH_CUTOUT | WITH_TEXTURE : 0);
    GpuDraw draw = plan_draw(renderer, item, view, item->features & WITH_BONES ? cull_of(item, view) : CULL_NONE, NULL);
    draw.program = begin(renderer, item, (item->features & wanted) | PASS_DEPTH, &view->matrix);
    draw.depth = DEPTH_WRITE;
    if (draw.program)
        gpu_draw(renderer->gpu, &draw);
}

static GpuProgram *begin_own(const Renderer *renderer, const Item *item, const Viewpoint *view) {
    GpuProgram *program = item->own_program;
    Mat4 whole = mat4_multiply(&view->matrix, item->world);
    gpu_set(program, "u_worldViewProj", mat4_transpose(&whole).m, 16);
    gpu_set(program, "u_world", mat4_transpose(item->world).m, 16);
    set_vec4(program, "u_eye", vec4_of(view->eye, 1));
    set_vec4(program, "u_colour", item->material->colour);
    set_vec4(program, "u_time", (Vec4){renderer->scene->seconds, 2 / (float)view->height, 0, 0});
    gpu_set_texture(program, "t0", texture_of(renderer, item, item->material->colour_texture));
    gpu_set_texture(program, "t1", texture_of(renderer, item, item->material->normal_texture));
    return program;
}

static void set_vertex_lights(GpuProgram *program, const LampChoice *choice) {
    Vec4 vectors[VERTEX_LIGHTS * 2] = {{0}};
    for (size_t i = 0; i < VERTEX_LIGHTS; i++)
        vectors[i * 2].y = 1;
    for (size_t i = 0; i < choice->count; i++) {
        const Lamp *lamp = choice->lamps[i];
        bool is_point = lamp->light->kind == LIGHT_POINT;
        vectors[i * 2] =
            is_point ? vec4_of(mat4_column(&lamp->world, 3), 1) : vec4_of(vec3_unit(mat4_column(&lamp->world, 2)), 0);
        vectors[i * 2 + 1] = vec4_of(lamp->light->colour, is_point ? 1 / (lamp->light->range * lamp->light->range) : 0);
    }
    float values[COUNT_OF(vectors) * 4];
    memcpy(values, vectors, sizeof values);
    gpu_set(program, "vertex_lights", values, COUNT_OF(values));
}

static GpuProgram *begin_ambient(Renderer *renderer, const Item *item, const Viewpoint *view) {
    const ModelMaterial *material = item->material;
    const Atmosphere *air = &renderer->scene->atmosphere;
    bool reflects = item->features & WITH_MIRROR && renderer->has_reflection;
    unsigned unwanted = reflects ? 0 : WITH_MIRROR | WITH_NORMAL_MAP;
    LampChoice by_vertex = choose_lamps(renderer, item, true);
    unsigned features = (item->features & ~unwanted) | (by_vertex.count ? WITH_VERTEX_LIGHTS : 0U) | PASS_AMBIENT;
    GpuProgram *program = begin(renderer, item, features, &view->matrix);
    if (!program)
        return NULL;
    set_vertex_lights(program, &by_vertex);
    float is_lit = material->unlit ? 0 : 1;
    bool is_added = material->surface == SURFACE_ADDED;
    set_vec3(program, "eye", view->eye);
    set_vec3(program, "sky", vec3_scale(air->sky, is_lit));
    set_vec3(program, "ground", vec3_scale(air->ground, is_lit));
    set_vec3(program, "glow", vec3_scale(vec3(1, 1, 1), material->emission + 1 - is_lit));
    set_vec3(program, "fog", vec3_scale(air->fog, !is_added));
    set_vec3(program, "highlight", vec3_scale(vec3(0.16F, 0.06F, 0.004F), item->is_highlighted && !is_added));
    gpu_set(program, "fog_density", &air->fog_density, 1);
    set_vec4(program, "mirror",
             (Vec4){1 / (float)view->width, 1 / (float)view->height, material->mirror, renderer->scene->seconds});
    gpu_set_texture(program, "reflection", reflects ? renderer->reflection.colour : NULL);
    gpu_set_texture(program, "streaks", reflects ? renderer->streaks.colour : NULL);
    return program;
}

void draw_ambient(Renderer *renderer, const Item *item, const Viewpoint *view) {
    static const Blend blends[SURFACE_COUNT] = {BLEND_NONE, BLEND_NONE, BLEND_PREMULTIPLIED, BLEND_ADD};
    GpuDraw draw = plan_draw(renderer, item, view, cull_of(item, view), NULL);
    if (draw.count == 0)
        return;
    draw.program = item->own_program ? begin_own(renderer, item, view) : begin_ambient(renderer, item, view);
    draw.blend = blends[item->material->surface];
    draw.depth = item_is_solid(item) ? DEPTH_WRITE : DEPTH_TEST;
    if (draw.program)
        gpu_draw(renderer->gpu, &draw);
}

static void set_lamp(GpuProgram *program, const Lamp *lamp) {
    const ModelLight *light = lamp->light;
    float matrices[SHADOW_CUBE_FACES * 16];
    memcpy(matrices, lamp->matrices, sizeof matrices);
    gpu_set(program, "light_matrices", matrices, COUNT_OF(matrices));
    set_vec3(program, "light_place", mat4_column(&lamp->world, 3));
    set_vec3(program, "light_back", vec3_unit(mat4_column(&lamp->world, light->kind == LIGHT_HEMISPHERE ? 1 : 2)));
    set_vec3(program, "light_colour", light->colour);
    set_vec3(program, "light_ground", light->ground);
    float steepness = 1 / fmaxf(cosf(light->inner_angle) - cosf(light->outer_angle), 1e-4F);
    set_vec3(program, "light_reach",
             vec3(1 / (light->range * light->range), steepness, -steepness * cosf(light->outer_angle)));
    gpu_set_texture(program, "slide", lamp->slide);
    if (!lamp->shadow)
        return;
    gpu_set_texture(program, "shadow_map", lamp->shadow->depth);
    set_vec4(program, "shadow_texel",
             (Vec4){1 / (float)lamp->shadow->width, 1 / (float)lamp->shadow->height, lamp->texel_at_light,
                    lamp->texel_a_metre});
}

/* Narrows drawing to where the light's box meets the item's, unless that reaches behind the camera. */
static void scissor_to_reach(Gpu *gpu, const Bounds *item, const Bounds *lamp, const Viewpoint *view) {
    Bounds both = {{MAX(item->low.x, lamp->low.x), MAX(item->low.y, lamp->low.y), MAX(item->low.z, lamp->low.z)},
                   {MIN(item->high.x, lamp->high.x), MIN(item->high.y, lamp->high.y), MIN(item->high.z, lamp->high.z)}};
    Bounds screen = BOUNDS_EMPTY;
    for (unsigned corner = 0; corner < 8; corner++) {
        Vec4 clip = mat4_apply(&view->matrix, vec4_of(bounds_corner(&both, corner), 1));
        if (!(clip.w > 0))
            return;
        bounds_add(&screen, vec3(float_saturate((1 + clip.x / clip.w) / 2) * (float)view->width,
                                 float_saturate((1 - clip.y / clip.w) / 2) * (float)view->height, 0));
    }
    int x = (int)screen.low.x;
    int y = (int)screen.low.y;
    gpu_scissor(gpu, x, y, (int)screen.high.x + 1 - x, (int)screen.high.y + 1 - y);
}

void draw_lit(Renderer *renderer, const Item *item, const Lamp *lamp, const Viewpoint *view) {
    unsigned features = item->features | (lamp->shadow ? WITH_SHADOW : 0U) |
                        (renderer->quality == QUALITY_FINE ? WITH_FINE : 0U) |
                        (unsigned)PASS_POINT << lamp->light->kind;
    GpuDraw draw = plan_draw(renderer, item, view, cull_of(item, view), &lamp->lit);
    GpuProgram *program = draw.count > 0 ? begin(renderer, item, features, &view->matrix) : NULL;
    if (!program)
        return;
    float spread = fmaxf(powf(item->material->roughness, 4), 1e-3F);
    float power = fmaxf(2 / spread - 2, 1);
    gpu_set(program, "gloss", (const float[]){power, item->material->specular * (power + 8) / 8}, 2);
    gpu_set(program, "fog_density", &renderer->scene->atmosphere.fog_density, 1);
    set_vec3(program, "eye", view->eye);
    set_lamp(program, lamp);
    scissor_to_reach(renderer->gpu, &item->bounds, &lamp->bounds, view);
    draw.program = program;
    draw.blend = BLEND_ADD;
    draw.depth = DEPTH_TEST;
    gpu_draw(renderer->gpu, &draw);
    gpu_scissor(renderer->gpu, 0, 0, view->width, view->height);
    renderer->counts.light_passes++;
}
