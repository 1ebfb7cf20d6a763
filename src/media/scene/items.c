/* Lists what there is to draw. */
#include "media/scene/passes.h"

static unsigned features_of(const ModelMesh *mesh, const ModelMaterial *material, bool is_skinned) {
    return (is_skinned ? (unsigned)MAX(mesh->influences, 1) * FOR_EACH_BONE : 0) |
           (material->two_sided ? WITH_TWO_SIDES : 0) | (mesh->shape_count > 0 ? WITH_SHAPES : 0) |
           (material->colour_texture != MODEL_NONE ? WITH_TEXTURE : 0) |
           (material->normal_texture != MODEL_NONE ? WITH_NORMAL_MAP : 0) |
           (material->surface == SURFACE_CUTOUT ? WITH_CUTOUT : 0) |
           (material->surface > SURFACE_CUTOUT ? WITH_OPACITY : 0) | (material->is_haze ? WITH_HAZE : 0) |
           (material->mirror > 0 ? WITH_MIRROR : 0U);
}

static void add_palette(Renderer *renderer, Item *item, const ModelNode *node) {
    item->first_joint = (int)renderer->joint_rows.count;
    item->bounds = BOUNDS_EMPTY;
    for (size_t slot = 0; slot < item->mesh->palette_count; slot++) {
        Mat4 m = pose_joint_matrix(item->showing->pose, node, item->mesh->palette[slot]);
        for (size_t row = 0; row < 3; row++)
            ARRAY_PUSH(&renderer->joint_rows, (Vec4){m.m[row], m.m[4 + row], m.m[8 + row], m.m[12 + row]});
        if (bounds_is_empty(&item->uploaded->joint_bounds[slot]))
            continue;
        Bounds moved = bounds_moved(&item->uploaded->joint_bounds[slot], &m);
        bounds_join(&item->bounds, &moved);
    }
}

static void add_item(Renderer *renderer, Item item, const ModelNode *node, size_t mesh) {
    const GpuModel *uploaded = item.showing->uploaded;
    item.mesh = &uploaded->model->meshes.items[mesh];
    item.material = &uploaded->model->materials.items[item.mesh->material];
    item.uploaded = &uploaded->meshes[mesh];
    item.own_program = uploaded->programs[item.mesh->material];
    bool is_skinned = node->skin != MODEL_NONE && item.mesh->palette_count > 0;
    if (item.mesh->index_count == 0 || renderer->joint_rows.count > (size_t)TABLE_WIDTH * TABLE_MOST_ROWS)
        return;
    item.features = features_of(item.mesh, item.material, is_skinned);
    item.bounds = bounds_moved(&item.uploaded->bounds, item.world);
    if (is_skinned)
        add_palette(renderer, &item, node);
    item.points = item_points(renderer, &item);
    /* What lies round the camera, as a sky does, hides least; so its middle would be no guide. */
    Vec3 eye = renderer->scene->camera.eye;
    item.distance = vec3_distance(bounds_centre(&item.bounds), eye);
    item.distance += item_is_solid(&item) ? bounds_radius(&item.bounds) : 0;
    item.distance = fminf(item.distance, INFINITY);
    item.order = renderer->items.count;
    ARRAY_PUSH(&renderer->items, item);
}

static void add_showing(Renderer *renderer, size_t index) {
    const Showing *showing = &renderer->scene->showings[index];
    const SceneNode *chosen = renderer->scene->highlight;
    const Pose *pose = showing->pose;
    for (int at = 0; at < (int)pose->model->nodes.count; at++) {
        const ModelNode *node = &pose->model->nodes.items[at];
        if (node->mesh_count == 0 || !pose_shows(pose, at))
            continue;
        Item item = {.showing = showing, .world = &pose->world[at]};
        Vec3 facing = vec3_cross(mat4_column(item.world, 0), mat4_column(item.world, 1));
        item.is_inside_out = vec3_dot(facing, mat4_column(item.world, 2)) < 0;
        item.is_highlighted = chosen && chosen->showing == index && pose_is_within(pose, at, chosen->node);
        for (size_t i = 0; i < node->mesh_count; i++)
            add_item(renderer, item, node, node->first_mesh + i);
    }
}

static int compare_items(const void *left, const void *right) {
    const Item *a = left;
    const Item *b = right;
    if (item_is_solid(a) != item_is_solid(b))
        return item_is_solid(a) ? -1 : 1;
    if (a->distance == b->distance)
        return a->order < b->order ? -1 : 1;
    return (a->distance < b->distance) == item_is_solid(a) ? -1 : 1;
}

void gather_items(Renderer *renderer) {
    renderer->items.count = 0;
    renderer->joint_rows.count = 0;
    arena_free(&renderer->posed_points);
    for (size_t i = 0; i < renderer->scene->count; i++)
        add_showing(renderer, i);
    if (renderer->items.count > 0)
        qsort(renderer->items.items, renderer->items.count, sizeof(Item), compare_items);
    gpu_table_fill(renderer->gpu, &renderer->palettes, renderer->joint_rows.items, renderer->joint_rows.count);
}
