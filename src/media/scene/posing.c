/* Foresees what shapes and bones will do to an item's vertices in the vertex stage. */
#include "media/scene/passes.h"

ActiveShapes item_shapes(const Item *item) {
    ActiveShapes active = {0};
    for (size_t i = 0; i < item->mesh->shape_count && active.count < MOST_ACTIVE_SHAPES; i++) {
        active.shapes[active.count] = i;
        active.weights[active.count] = pose_shape_weight(item->showing->pose, item->mesh->shapes[i].key);
        active.count += active.weights[active.count] != 0;
    }
    return active;
}

static void add_shape(SievePoint *points, size_t count, const ModelShape *shape, float weight) {
    for (size_t i = 0; i < count; i++)
        points[i] = (SievePoint){vec3_along(points[i].position, shape->positions[i], weight),
                                 vec3_along(points[i].normal, shape->normals[i], weight)};
}

static Vec3 through_rows(const Vec4 *rows, Vec3 v, float w) {
    return vec3(vec3_dot(vec4_xyz(rows[0]), v) + rows[0].w * w, vec3_dot(vec4_xyz(rows[1]), v) + rows[1].w * w,
                vec3_dot(vec4_xyz(rows[2]), v) + rows[2].w * w);
}

static SievePoint skin_point(SievePoint point, const ModelVertex *vertex, const Vec4 *palette) {
    SievePoint sum = {0};
    for (size_t i = 0; i < MODEL_INFLUENCES && vertex->weights[i] > 0; i++) {
        const Vec4 *rows = palette + (size_t)vertex->joints[i] * 3;
        sum.position = vec3_along(sum.position, through_rows(rows, point.position, 1), vertex->weights[i]);
        sum.normal = vec3_along(sum.normal, through_rows(rows, point.normal, 0), vertex->weights[i]);
    }
    return sum;
}

const SievePoint *item_points(Renderer *renderer, const Item *item) {
    const ModelMesh *mesh = item->mesh;
    if (item->own_program || !item->uploaded->points)
        return NULL;
    if (!(item->features & (WITH_BONES | WITH_SHAPES)))
        return item->uploaded->points;
    SievePoint *points =
        arena_copy(&renderer->posed_points, item->uploaded->points, mesh->vertex_count * sizeof *points);
    ActiveShapes active = item_shapes(item);
    for (size_t i = 0; i < active.count; i++)
        add_shape(points, mesh->vertex_count, &mesh->shapes[active.shapes[i]], active.weights[i]);
    for (size_t i = 0; i < mesh->vertex_count && item->features & WITH_BONES; i++)
        points[i] = skin_point(points[i], &mesh->vertices[i], renderer->joint_rows.items + item->first_joint);
    return points;
}
