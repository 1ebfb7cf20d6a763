/* What a light sees, and its shadow map. A point light's six faces lie three by two in one map. */
#include "media/scene/passes.h"

#define NEAREST_SHADOW 0.15F
/* A little over a right angle, so that filtering stays inside a face. */
#define CUBE_FACE_VIEW 1.62F
enum { CUBE_COLUMNS = 3, CUBE_ROWS = 2, BIAS_TEXELS = 2 };

/* From the world to the light's clip space. A directional light's shadows lie round what the camera looks at. */
static Mat4 face_matrix(const Renderer *renderer, const Lamp *lamp, int face) {
    const ModelLight *light = lamp->light;
    Transform place = transform_of_matrix(&lamp->world);
    Mat4 projection = mat4_perspective(light_has_cone(light) ? 2 * light->outer_angle : CUBE_FACE_VIEW, 1,
                                       NEAREST_SHADOW, light->range + NEAREST_SHADOW);
    place.scale = vec3(1, 1, 1);
    if (light->kind == LIGHT_POINT)
        place.rotation = quat_looking(cube_way(face));
    if (light_is_everywhere(light)) {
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

void aim_lamp(const Renderer *renderer, Lamp *lamp) {
    Mat4 matrix = face_matrix(renderer, lamp, 0);
    lamp->cone = frustum_of(&matrix);
    lamp->matrices[0] = into_cell(&matrix, 0, 0, 1, 1);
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
    lamp->texel_at_light = light_is_everywhere(light) ? bias * light->range : 0;
    lamp->texel_a_metre = bias * (is_cube ? 1 : tanf(light->outer_angle));
}

/* Of those that still want a shadow, the one nearest to what the camera looks at. */
static Lamp *next_to_shadow(const Renderer *renderer) {
    Lamp *best = NULL;
    float nearest = INFINITY;
    ARRAY_EACH (Lamp, lamp, &renderer->lamps) {
        const ModelLight *light = lamp->light;
        float away = light_is_everywhere(light)
                         ? 0
                         : vec3_distance(mat4_column(&lamp->world, 3), renderer->scene->camera.target);
        if (light->casts_shadows && light->kind != LIGHT_HEMISPHERE && !lamp->shadow && away < nearest) {
            best = lamp;
            nearest = away;
        }
    }
    return best;
}

void draw_shadows(Renderer *renderer) {
    size_t most = renderer->quality == QUALITY_FINE ? MOST_SHADOWS : 1;
    for (size_t i = 0; i < most && next_to_shadow(renderer); i++)
        draw_shadow(renderer, next_to_shadow(renderer), &renderer->shadows[i]);
}
