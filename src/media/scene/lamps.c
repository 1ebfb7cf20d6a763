/* Lists the lights, and works out what each one reaches. */
#include "media/scene/passes.h"

enum { FAST_PASSES = 3 };

/* A cone ends in a cap, which lies within the box of a few rings of points on it. */
static Bounds reach_of(const Lamp *lamp) {
    enum { SPOKES = 8, RINGS = 3 };
    const ModelLight *light = lamp->light;
    Transform place = transform_of_matrix(&lamp->world);
    Vec3 corner = vec3_scale(vec3(1, 1, 1), light_is_everywhere(light) ? 1e12F : light->range);
    if (!light_has_cone(light))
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
    if (light_is_everywhere(light))
        return (LitSpace){.source =
                              light->kind == LIGHT_HEMISPHERE ? (Vec4){0} : vec4_of(mat4_column(&lamp->world, 2), 0)};
    LitSpace space = {.source = vec4_of(place.translation, 1)};
    if (light_has_cone(light) && light->outer_angle < HALF_TURN / 2) {
        float lean = cosf(light->outer_angle);
        for (int side = 0; side < SIDES; side++) {
            float turn = 2 * HALF_TURN * (float)side / SIDES;
            add_plane(&space, &place, vec3(lean * cosf(turn), lean * sinf(turn), -sinf(light->outer_angle)), 0);
        }
        add_plane(&space, &place, vec3(0, 0, 1), light->range);
        return space;
    }
    for (int face = 0; face < SHADOW_CUBE_FACES; face++)
        add_plane(&space, &place, cube_way(face), light->range);
    for (unsigned corner = 0; corner < CORNERS; corner++)
        add_plane(&space, &place, vec3_unit(bounds_corner(&(Bounds){{-1, -1, -1}, {1, 1, 1}}, corner)), light->range);
    return space;
}

static void add_lamp(Renderer *renderer, Lamp lamp, const Frustum *seen) {
    lamp.bounds = reach_of(&lamp);
    lamp.lit = lit_space_of(&lamp);
    aim_lamp(renderer, &lamp);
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
    if (light_is_everywhere(light))
        return strength;
    float away = bounds_distance(&item->bounds, mat4_column(&lamp->world, 3));
    if (away >= light->range || (light_has_cone(light) && !frustum_meets(&lamp->cone, &item->bounds)))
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

void gather_lamps(Renderer *renderer, const Frustum *seen) {
    renderer->lamps.count = 0;
    for (size_t i = 0; i < renderer->scene->count; i++)
        add_lamps_of(renderer, &renderer->scene->showings[i], seen);
    if (renderer->scene->headlight > 0)
        add_headlight(renderer, seen);
}
