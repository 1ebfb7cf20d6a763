/* Lists the lights, and draws their shadow maps. A point light's six faces lie three by two in one map. */
#include "media/scene/passes.h"

#define NEAREST_SHADOW 0.15F
/* A little over a right angle, so that filtering stays inside a face. */
#define CUBE_FACE_VIEW 1.62F
enum { CUBE_COLUMNS = 3, CUBE_ROWS = 2, BIAS_TEXELS = 2, FAST_PASSES = 3 };

static const Vec3 cube_ways[SHADOW_CUBE_FACES] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}, {-1, 0, 0}, {0, -1, 0}, {0, 0, -1}};

static bool has_cone(const ModelLight *light) {
    return light->kind == LIGHT_SPOT || light->kind == LIGHT_PROJECTOR;
}

static bool is_everywhere(const ModelLight *light) {
    return light->kind == LIGHT_DIRECTIONAL || light->kind == LIGHT_HEMISPHERE;
}

/* From the world to the light's clip space. A directional light's shadows lie round what the camera looks at. */
static Mat4 face_matrix(const Renderer *renderer, const Lamp *lamp, int face) {
    const ModelLight *light = lamp->light;
    Transform place = transform_of_matrix(&lamp->world);
    Mat4 projection = mat4_perspective(has_cone(light) ? 2 * light->outer_angle : CUBE_FACE_VIEW, 1, NEAREST_SHADOW,
                                       light->range + NEAREST_SHADOW);
    place.scale = vec3(1, 1, 1);
    if (light->kind == LIGHT_POINT)
        place.rotation = quat_looking(cube_ways[face]);
    if (is_everywhere(light)) {
        place.translation = renderer->scene->camera.target;
        projection = mat4_orthographic(light->range, -2 * light->range, 2 * light->range);
    }
    Mat4 world = mat4_of_transform(&place);
    Mat4 view = mat4_inverse(&world);
    return mat4_multiply(&projection, &view);
}

/* From clip space to one cell of a map. */
static Mat4 into_cell(const Mat4 *matrix, int column, int row, int columns, int rows) {
    Vec3 half = {0.5F / (float)columns, 0.5F / (float)rows, 0.5F};
    Vec3 middle = vec3_multiply(half, vec3((float)(2 * column + 1), (float)(2 * row + 1), 1));
    Mat4 cell = mat4_of_transform(&(Transform){QUAT_IDENTITY, middle, half});
    return mat4_multiply(&cell, matrix);
}

/* A cone ends in a cap, which lies within the box of a few rings of points on it. */
static Bounds reach_of(const Lamp *lamp) {
    enum { SPOKES = 8, RINGS = 3 };
    const ModelLight *light = lamp->light;
    Transform place = transform_of_matrix(&lamp->world);
    Vec3 corner = vec3_scale(vec3(1, 1, 1), is_everywhere(light) ? 1e12F : light->range);
    if (!has_cone(light))
        return (Bounds){vec3_subtract(place.translation, corner), vec3_add(place.translation, corner)};
    Bounds bounds = {place.translation, place.translation};
    for (int ring = 0; ring <= RINGS; ring++) {
        float angle = light->outer_angle * (float)ring / RINGS;
        for (int spoke = 0; spoke < SPOKES; spoke++) {
            float turn = 2 * HALF_TURN * (float)spoke / SPOKES;
            Vec3 way = {1.09F * sinf(angle) * cosf(turn), 1.09F * sinf(angle) * sinf(turn), -cosf(angle)};
            bounds_add(&bounds, vec3_along(place.translation, quat_rotate(place.rotation, way), light->range * 1.04F));
        }
    }
    return bounds;
}

static void add_plane(LitSpace *space, const Transform *place, Vec3 inward, float distance) {
    Vec3 normal = quat_rotate(place->rotation, inward);
    space->planes[space->plane_count++] = vec4_of(normal, distance - vec3_dot(normal, place->translation));
}

/* A cone lies in a pyramid of twelve sides, and a ball in a box with its corners cut off. */
static LitSpace lit_space_of(const Lamp *lamp) {
    enum { SIDES = 12, CORNERS = 8 };
    const ModelLight *light = lamp->light;
    Transform place = transform_of_matrix(&lamp->world);
    if (is_everywhere(light))
        return (LitSpace){.source =
                              light->kind == LIGHT_HEMISPHERE ? (Vec4){0} : vec4_of(mat4_column(&lamp->world, 2), 0)};
    LitSpace space = {.source = vec4_of(place.translation, 1)};
    if (has_cone(light) && light->outer_angle < HALF_TURN / 2) {
        float lean = cosf(light->outer_angle);
        for (int side = 0; side < SIDES; side++) {
            float turn = 2 * HALF_TURN * (float)side / SIDES;
            add_plane(&space, &place, vec3(lean * cosf(turn), lean * sinf(turn), -sinf(light->outer_angle)), 0);
        }
        add_plane(&space, &place, vec3(0, 0, 1), light->range);
        return space;
    }
    for (size_t face = 0; face < SHADOW_CUBE_FACES; face++)
        add_plane(&space, &place, cube_ways[face], light->range);
    for (unsigned corner = 0; corner < CORNERS; corner++)
        add_plane(&space, &place, vec3_unit(bounds_corner(&(Bounds){{-1, -1, -1}, {1, 1, 1}}, corner)), light->range);
    return space;
}

static void add_lamp(Renderer *renderer, Lamp lamp, const Frustum *seen) {
    Mat4 matrix = face_matrix(renderer, &lamp, 0);
    lamp.bounds = reach_of(&lamp);
    lamp.lit = lit_space_of(&lamp);
    lamp.cone = frustum_of(&matrix);
    lamp.matrices[0] = into_cell(&matrix, 0, 0, 1, 1);
    if (frustum_meets(seen, &lamp.bounds))
        ARRAY_PUSH(&renderer->lamps, lamp);
}

static void add_lamps_of(Renderer *renderer, const Showing *showing, const Frustum *seen) {
    const Model *model = showing->pose->model;
    for (int at = 0; at < (int)model->nodes.count; at++) {
        if (model->nodes.items[at].light == MODEL_NONE || !pose_shows(showing->pose, at))
            continue;
        const ModelLight *light = &model->lights.items[model->nodes.items[at].light];
        GpuTexture *slide = light->texture == MODEL_NONE
                                ? renderer->white
                                : gpu_model_texture(showing->uploaded, light->texture, renderer->quality);
        add_lamp(renderer, (Lamp){light, showing->pose->world[at], slide}, seen);
    }
}

static void add_headlight(Renderer *renderer, const Frustum *seen) {
    const Scene *scene = renderer->scene;
    Quat looking = quat_looking(vec3_subtract(scene->camera.target, scene->camera.eye));
    Transform place = {quat_multiply(looking, quat_looking(vec3(0.45F, -0.55F, -1))), {0, 0, 0}, {1, 1, 1}};
    renderer->headlight = (ModelLight){LIGHT_DIRECTIONAL, vec3_scale(vec3(1, 1, 1), scene->headlight), .range = 1};
    add_lamp(renderer, (Lamp){&renderer->headlight, mat4_of_transform(&place), renderer->white}, seen);
}

/* Roughly; 0 when it cannot light the item. */
static float lamp_strength(const Lamp *lamp, const Item *item) {
    const ModelLight *light = lamp->light;
    if (item->own_program || item->material->unlit || item->material->surface == SURFACE_ADDED ||
        (light->is_baked && item->mesh->is_baked))
        return 0;
    float strength = vec3_length(vec3_add(light->colour, light->ground));
    if (is_everywhere(light))
        return strength;
    float away = bounds_distance(&item->bounds, mat4_column(&lamp->world, 3));
    if (away >= light->range || (has_cone(light) && !frustum_meets(&lamp->cone, &item->bounds)))
        return 0;
    return strength * (1 - away / light->range) / (1 + away * away);
}

static bool is_by_vertex(const Renderer *renderer, const ModelLight *light) {
    return renderer->quality == QUALITY_FAST && light->is_baked &&
           (light->kind == LIGHT_POINT || light->kind == LIGHT_DIRECTIONAL);
}

LampChoice choose_lamps(const Renderer *renderer, const Item *item, bool by_vertex) {
    size_t most = by_vertex ? VERTEX_LIGHTS : renderer->quality == QUALITY_FAST ? FAST_PASSES : MOST_PASSES;
    float strengths[MOST_PASSES] = {0};
    LampChoice choice = {0};
    ARRAY_EACH (const Lamp, lamp, &renderer->lamps) {
        float strength = is_by_vertex(renderer, lamp->light) == by_vertex ? lamp_strength(lamp, item) : 0;
        if (!(strength > strengths[most - 1]))
            continue;
        choice.count = MIN(choice.count + 1, most);
        size_t at = choice.count - 1;
        for (; at > 0 && strengths[at - 1] < strength; at--) {
            strengths[at] = strengths[at - 1];
            choice.lamps[at] = choice.lamps[at - 1];
        }
        strengths[at] = strength;
        choice.lamps[at] = lamp;
    }
    return choice;
}

/* Floors, glows and skies cast none, nor in a fast picture does anything that has baked shadows. */
static bool casts_shadow(const Item *item, Quality quality) {
    return !(quality == QUALITY_FAST && item->mesh->is_baked) && item_is_solid(item) && !item->own_program &&
           !item->material->unlit && item->material->mirror == 0;
}

static void draw_shadow_face(Renderer *renderer, const Viewpoint *view) {
    Frustum frustum = frustum_of(&view->matrix);
    ARRAY_EACH (const Item, item, &renderer->items)
        if (casts_shadow(item, renderer->quality) && frustum_meets(&frustum, &item->bounds))
            draw_depth(renderer, item, view);
}

static void draw_shadow(Renderer *renderer, Lamp *lamp, Sheet *sheet) {
    const ModelLight *light = lamp->light;
    bool is_cube = light->kind == LIGHT_POINT;
    int side = (renderer->quality == QUALITY_FINE ? 1024 : 384) / (is_cube ? 2 : 1);
    int columns = is_cube ? CUBE_COLUMNS : 1;
    int rows = is_cube ? CUBE_ROWS : 1;
    if (!sheet_use(sheet, renderer->gpu, SHEET_SHADOW, side * columns, side * rows, renderer->fault))
        return;
    gpu_clear(renderer->gpu, NULL);
    for (int face = 0; face < columns * rows; face++) {
        Mat4 matrix = face_matrix(renderer, lamp, face);
        lamp->matrices[face] = into_cell(&matrix, face % columns, face / columns, columns, rows);
        gpu_viewport(renderer->gpu, face % columns * side, (rows - 1 - face / columns) * side, side, side);
        draw_shadow_face(renderer, &(Viewpoint){matrix, .width = side, .height = side});
    }
    float bias = 2.0F * BIAS_TEXELS / (float)side;
    lamp->shadow = sheet;
    lamp->texel_at_light = is_everywhere(light) ? bias * light->range : 0;
    lamp->texel_a_metre = bias * (is_cube ? 1 : tanf(light->outer_angle));
}

/* Of those that still want a shadow, the one nearest to what the camera looks at. */
static Lamp *next_to_shadow(const Renderer *renderer) {
    Lamp *best = NULL;
    float nearest = INFINITY;
    ARRAY_EACH (Lamp, lamp, &renderer->lamps) {
        const ModelLight *light = lamp->light;
        float away =
            is_everywhere(light) ? 0 : vec3_distance(mat4_column(&lamp->world, 3), renderer->scene->camera.target);
        if (light->casts_shadows && light->kind != LIGHT_HEMISPHERE && !lamp->shadow && away < nearest) {
            best = lamp;
            nearest = away;
        }
    }
    return best;
}

void gather_lamps(Renderer *renderer, const Frustum *seen) {
    renderer->lamps.count = 0;
    for (size_t i = 0; i < renderer->scene->count; i++)
        add_lamps_of(renderer, &renderer->scene->showings[i], seen);
    if (renderer->scene->headlight > 0)
        add_headlight(renderer, seen);
    size_t most = renderer->quality == QUALITY_FINE ? MOST_SHADOWS : 1;
    for (size_t i = 0; i < most && next_to_shadow(renderer); i++)
        draw_shadow(renderer, next_to_shadow(renderer), &renderer->shadows[i]);
}
