#include "asset/pose.h"

void pose_open(Pose *pose, const Model *model) {
    size_t count = model->nodes.count;
    *pose = (Pose){.model = model,
                   .local = NEW_ARRAY(Transform, count),
                   .world = NEW_ARRAY(Mat4, count),
                   .hidden = NEW_ARRAY(bool, count)};
    pose_rest(pose);
    pose_place(pose, &MAT4_IDENTITY);
}

void pose_close(Pose *pose) {
    free(pose->local);
    free(pose->world);
    free(pose->hidden);
    ARRAY_FREE(&pose->shapes);
    *pose = (Pose){0};
}

void pose_rest(Pose *pose) {
    for (size_t i = 0; i < pose->model->nodes.count; i++)
        pose->local[i] = pose->model->nodes.items[i].rest;
    pose->shapes.count = 0;
}

static void play_between(Pose *pose, const Clip *clip, const ClipFrames pair[2], float between, float share) {
    for (size_t i = 0; i < clip->track_count; i++) {
        int node = model_find_node(pose->model, clip->keys[i]);
        if (node == MODEL_NONE)
            continue;
        Transform wanted = transform_mix(&pair[0].tracks[i], &pair[1].tracks[i], between);
        pose->local[node] = transform_mix(&pose->local[node], &wanted, share);
    }
    for (size_t i = 0; i < clip->scalar_count; i++) {
        float weight = float_mix(pair[0].scalars[i], pair[1].scalars[i], between);
        pose_blend_shape(pose, clip->keys[clip->track_count + i], weight, share);
    }
}

bool pose_play(Pose *pose, Clip *clip, float seconds, float share, Fault *fault) {
    float position = seconds > 0 ? MIN(seconds / clip->frame_seconds, (float)(clip->frames - 1)) : 0;
    size_t frame = (size_t)position;
    ClipFrames pair[2];
    if (!clip_frame(clip, frame, &pair[0], fault) || !clip_frame(clip, frame + 1, &pair[1], fault))
        return false;
    play_between(pose, clip, pair, position - (float)frame, share);
    return true;
}

static ShapeWeight *find_shape(const Pose *pose, uint32_t key) {
    ARRAY_EACH (ShapeWeight, shape, &pose->shapes) {
        if (shape->key == key)
            return shape;
    }
    return NULL;
}

void pose_blend_shape(Pose *pose, uint32_t key, float weight, float share) {
    ShapeWeight *shape = find_shape(pose, key);
    if (shape)
        shape->weight = float_mix(shape->weight, weight, share);
    else
        ARRAY_PUSH(&pose->shapes, (ShapeWeight){key, weight * share});
}

void pose_place(Pose *pose, const Mat4 *placement) {
    for (size_t i = 0; i < pose->model->nodes.count; i++) {
        int parent = pose->model->nodes.items[i].parent;
        Mat4 local = mat4_of_transform(&pose->local[i]);
        pose->world[i] = mat4_multiply(parent == MODEL_NONE ? placement : &pose->world[parent], &local);
    }
}

float pose_shape_weight(const Pose *pose, uint32_t key) {
    const ShapeWeight *shape = find_shape(pose, key);
    return shape ? shape->weight : 0;
}

bool pose_shows(const Pose *pose, int node) {
    while (node != MODEL_NONE && !pose->hidden[node])
        node = pose->model->nodes.items[node].parent;
    return node == MODEL_NONE;
}

bool pose_is_within(const Pose *pose, int node, int ancestor) {
    while (node > ancestor)
        node = pose->model->nodes.items[node].parent;
    return node == ancestor;
}

Mat4 pose_joint_matrix(const Pose *pose, const ModelNode *node, uint32_t joint) {
    const ModelJoint *bound = &pose->model->skins.items[node->skin].joints[joint];
    return mat4_multiply(&pose->world[bound->node], &bound->inverse_bind);
}

/* In the world, with shapes and skin applied. */
static Vec3 pose_vertex(const Pose *pose, const ModelNode *node, const ModelMesh *mesh, size_t vertex) {
    const ModelVertex *source = &mesh->vertices[vertex];
    Vec3 position = source->position;
    for (const ModelShape *shape = mesh->shapes; shape && shape < mesh->shapes + mesh->shape_count; shape++)
        position = vec3_along(position, shape->positions[vertex], pose_shape_weight(pose, shape->key));
    if (node->skin == MODEL_NONE || mesh->palette_count == 0)
        return mat4_point(&pose->world[node - pose->model->nodes.items], position);
    Vec3 sum = {0, 0, 0};
    for (int i = 0; i < mesh->influences; i++) {
        Mat4 matrix = pose_joint_matrix(pose, node, mesh->palette[source->joints[i]]);
        sum = vec3_along(sum, mat4_point(&matrix, position), source->weights[i]);
    }
    return sum;
}

/* Rain, glows and skies are no things to frame or to click on. */
static bool is_solid(const Model *model, const ModelMesh *mesh) {
    const ModelMaterial *material = &model->materials.items[mesh->material];
    return material->surface != SURFACE_ADDED && !material->vertex_program;
}

static void add_node_bounds(const Pose *pose, int index, Bounds *bounds) {
    const ModelNode *node = &pose->model->nodes.items[index];
    if (node->is_bone)
        bounds_add(bounds, mat4_column(&pose->world[index], 3));
    for (size_t i = 0; i < node->mesh_count; i++) {
        const ModelMesh *mesh = &pose->model->meshes.items[node->first_mesh + i];
        for (size_t vertex = 0; vertex < mesh->vertex_count && is_solid(pose->model, mesh); vertex++)
            bounds_add(bounds, pose_vertex(pose, node, mesh, vertex));
    }
}

Bounds pose_bounds(const Pose *pose, int node) {
    Bounds bounds = BOUNDS_EMPTY;
    for (int i = 0; i < (int)pose->model->nodes.count; i++)
        if (pose_is_within(pose, i, node))
            add_node_bounds(pose, i, &bounds);
    return bounds;
}

/* How far along the ray the triangle lies, or infinity. */
static float meet_triangle(Vec3 from, Vec3 direction, const Vec3 corners[3], bool two_sided) {
    Vec3 normal = vec3_cross(vec3_subtract(corners[1], corners[0]), vec3_subtract(corners[2], corners[0]));
    float facing = vec3_dot(normal, direction);
    if (facing == 0 || (facing > 0 && !two_sided))
        return INFINITY;
    float distance = vec3_dot(normal, vec3_subtract(corners[0], from)) / facing;
    Vec3 point = vec3_along(from, direction, distance);
    for (size_t i = 0; i < 3; i++) {
        Vec3 edge = vec3_subtract(corners[(i + 1) % 3], corners[i]);
        if (vec3_dot(normal, vec3_cross(edge, vec3_subtract(point, corners[i]))) < 0)
            return INFINITY;
    }
    return distance > 0 ? distance : INFINITY;
}

static float meet_mesh(const Pose *pose, const ModelNode *node, const ModelMesh *mesh, Vec3 from, Vec3 direction) {
    bool two_sided = pose->model->materials.items[mesh->material].two_sided;
    float nearest = INFINITY;
    for (size_t first = 0; first < mesh->index_count; first += 3) {
        Vec3 corners[3];
        for (size_t i = 0; i < 3; i++)
            corners[i] = pose_vertex(pose, node, mesh, mesh->indices[first + i]);
        nearest = fminf(nearest, meet_triangle(from, direction, corners, two_sided));
    }
    return nearest;
}

int pose_pick(const Pose *pose, Vec3 from, Vec3 direction, float *distance) {
    const Model *model = pose->model;
    int picked = MODEL_NONE;
    for (int index = 0; index < (int)model->nodes.count; index++) {
        const ModelNode *node = &model->nodes.items[index];
        for (size_t i = 0; i < node->mesh_count && pose_shows(pose, index); i++) {
            const ModelMesh *mesh = &model->meshes.items[node->first_mesh + i];
            float met = is_solid(model, mesh) ? meet_mesh(pose, node, mesh, from, direction) : INFINITY;
            if (met < *distance) {
                *distance = met;
                picked = index;
            }
        }
    }
    return picked;
}
