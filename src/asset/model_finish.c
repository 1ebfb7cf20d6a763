/* Turns what a reader has gathered into a model that keeps the promises of asset/model.h. */
#include "asset/model.h"

#include <string.h>

/* Far beyond any scene, yet small enough that products of coordinates stay finite. */
#define LARGEST_NUMBER 1e9F
enum { DEEPEST_TREE = 1024 };

typedef struct {
    Model *model;
    const char *file;
    Fault *fault;
} Finisher;

static bool are_sane(const void *floats, size_t size) {
    for (size_t at = 0; at < size; at += sizeof(float)) {
        float value;
        memcpy(&value, (const uint8_t *)floats + at, sizeof value);
        if (!(fabsf(value) <= LARGEST_NUMBER))
            return false;
    }
    return true;
}

static void make_normals(ModelMesh *mesh) {
    Vec3 *sums = NEW_ARRAY(Vec3, mesh->vertex_count);
    for (const uint32_t *corner = mesh->indices; corner < mesh->indices + mesh->index_count; corner += 3) {
        Vec3 origin = mesh->vertices[corner[0]].position;
        Vec3 normal = vec3_cross(vec3_subtract(mesh->vertices[corner[1]].position, origin),
                                 vec3_subtract(mesh->vertices[corner[2]].position, origin));
        for (size_t i = 0; i < 3; i++)
            sums[corner[i]] = vec3_add(sums[corner[i]], normal);
    }
    for (size_t i = 0; i < mesh->vertex_count; i++) {
        Vec3 *normal = &mesh->vertices[i].normal;
        *normal = vec3_unit(vec3_length(*normal) > 0 ? *normal : sums[i]);
    }
    free(sums);
}

/* The way that u grows. As in glTF, a normal map's green points the way that v shrinks. */
static Vec4 triangle_tangent(const ModelVertex *a, const ModelVertex *b, const ModelVertex *c) {
    float v_to_b = b->uv[1] - a->uv[1];
    float v_to_c = c->uv[1] - a->uv[1];
    float area = (b->uv[0] - a->uv[0]) * v_to_c - (c->uv[0] - a->uv[0]) * v_to_b;
    Vec3 along = vec3_along(vec3_scale(vec3_subtract(b->position, a->position), v_to_c),
                            vec3_subtract(c->position, a->position), -v_to_b);
    return area > 0 ? vec4_of(along, -1) : vec4_of(vec3_scale(along, -1), 1);
}

static void make_tangents(ModelMesh *mesh) {
    ModelVertex *vertices = mesh->vertices;
    for (const uint32_t *corner = mesh->indices; corner < mesh->indices + mesh->index_count; corner += 3)
        for (size_t i = 0; i < 3; i++)
            if (vertices[corner[i]].tangent.w == 0)
                vertices[corner[i]].tangent =
                    triangle_tangent(&vertices[corner[0]], &vertices[corner[1]], &vertices[corner[2]]);
    for (ModelVertex *vertex = vertices; vertex < vertices + mesh->vertex_count; vertex++) {
        Vec3 given = vec4_xyz(vertex->tangent);
        Vec3 flat = vec3_along(given, vertex->normal, -vec3_dot(given, vertex->normal));
        Vec3 unit = vec3_length(flat) > 1e-12F ? vec3_unit(flat) : vec3_perpendicular(vertex->normal);
        vertex->tangent = vec4_of(unit, vertex->tangent.w < 0 ? -1 : 1);
    }
}

/* Keeps the weights that count, each joint once, and makes them add up to 1. Returns how many there are. */
static int tidy_weights(ModelVertex *vertex, size_t palette_count) {
    ModelVertex given = *vertex;
    memset(vertex->weights, 0, sizeof vertex->weights);
    memset(vertex->joints, 0, sizeof vertex->joints);
    int count = 0;
    float sum = 0;
    for (int i = 0; i < MODEL_INFLUENCES; i++) {
        if (!(given.weights[i] > 0 && given.weights[i] <= LARGEST_NUMBER) || given.joints[i] >= palette_count)
            continue;
        int slot = 0;
        while (slot < count && vertex->joints[slot] != given.joints[i])
            slot++;
        vertex->joints[slot] = given.joints[i];
        vertex->weights[slot] += given.weights[i];
        sum += given.weights[i];
        count = MAX(count, slot + 1);
    }
    for (int i = 0; i < count; i++)
        vertex->weights[i] /= sum;
    if (count == 0)
        vertex->weights[count++] = 1;
    return count;
}

static bool check_mesh(const Finisher *f, const ModelMesh *mesh) {
    for (size_t i = 0; i < mesh->index_count; i++)
        if (mesh->indices[i] >= mesh->vertex_count)
            return fault_in(f->fault, f->file, "a triangle uses vertex %u of %zu", mesh->indices[i],
                            mesh->vertex_count);
    bool sane = true;
    for (size_t i = 0; i < mesh->vertex_count; i++)
        sane = sane && are_sane(&mesh->vertices[i], offsetof(ModelVertex, colour));
    for (size_t i = 0; i < mesh->shape_count; i++)
        sane = sane && are_sane(mesh->shapes[i].positions, mesh->vertex_count * sizeof(Vec3)) &&
               are_sane(mesh->shapes[i].normals, mesh->vertex_count * sizeof(Vec3));
    return sane || fault_in(f->fault, f->file, "a vertex holds a number out of range");
}

static bool finish_mesh(const Finisher *f, ModelMesh *mesh) {
    mesh->index_count -= mesh->index_count % 3;
    if (!check_mesh(f, mesh))
        return false;
    make_normals(mesh);
    make_tangents(mesh);
    mesh->bounds = BOUNDS_EMPTY;
    for (ModelVertex *vertex = mesh->vertices; vertex < mesh->vertices + mesh->vertex_count; vertex++) {
        int influences = mesh->palette_count ? tidy_weights(vertex, mesh->palette_count) : 0;
        mesh->influences = MAX(mesh->influences, influences);
        bounds_add(&mesh->bounds, vertex->position);
    }
    return true;
}

static void fill_in_materials(Model *model) {
    int plain = (int)model->materials.count;
    ARRAY_EACH (ModelMesh, mesh, &model->meshes) {
        if (mesh->material != MODEL_NONE)
            continue;
        if (plain == (int)model->materials.count)
            ARRAY_PUSH(&model->materials, model_plain_material());
        mesh->material = plain;
    }
}

static bool check_skin(const Finisher *f, const ModelNode *node) {
    const ModelSkin *skin = &f->model->skins.items[node->skin];
    for (size_t i = 0; i < skin->joint_count; i++)
        if (!are_sane(&skin->joints[i].inverse_bind, sizeof(Mat4)))
            return fault_in(f->fault, f->file, "a bind pose of %s holds a number out of range", node->name);
    for (size_t i = 0; i < node->mesh_count; i++) {
        const ModelMesh *mesh = &f->model->meshes.items[node->first_mesh + i];
        for (size_t slot = 0; slot < mesh->palette_count; slot++)
            if (mesh->palette[slot] >= skin->joint_count)
                return fault_in(f->fault, f->file, "%s uses bone %u of %zu", node->name, mesh->palette[slot],
                                skin->joint_count);
    }
    return true;
}

static bool finish_node(const Finisher *f, ModelNode *node) {
    if (!are_sane(&node->rest, sizeof node->rest))
        return fault_in(f->fault, f->file, "the place of %s holds a number out of range", node->name);
    node->rest.rotation = quat_unit(node->rest.rotation);
    return node->skin == MODEL_NONE || check_skin(f, node);
}

/* Links the nodes as first child and next sibling; the roots are the children of slot `count`. A node that closes a
 * cycle, or lies absurdly deep, becomes a root. */
static void link_children(Model *model, int *first_child, int *next_sibling) {
    ModelNode *nodes = model->nodes.items;
    int count = (int)model->nodes.count;
    for (int i = 0; i <= count; i++)
        first_child[i] = MODEL_NONE;
    for (int i = count - 1; i >= 0; i--) {
        int above = nodes[i].parent;
        for (int depth = 0; above != MODEL_NONE && above != i && depth < DEEPEST_TREE; depth++)
            above = nodes[above].parent;
        if (above != MODEL_NONE && (above == i || count > DEEPEST_TREE))
            nodes[i].parent = MODEL_NONE;
        int slot = nodes[i].parent == MODEL_NONE ? count : nodes[i].parent;
        next_sibling[i] = first_child[slot];
        first_child[slot] = i;
    }
}

/* The place of each node in depth-first order. The caller frees it. */
static int *rank_nodes(Model *model) {
    size_t count = model->nodes.count;
    int *ranks = NEW_ARRAY(int, count);
    int *first_child = NEW_ARRAY(int, count + 1);
    int *next_sibling = NEW_ARRAY(int, count);
    link_children(model, first_child, next_sibling);
    int rank = 0;
    for (int at = first_child[count]; at != MODEL_NONE;) {
        ranks[at] = rank++;
        int next = first_child[at];
        for (; next == MODEL_NONE && at != MODEL_NONE; at = model->nodes.items[at].parent)
            next = next_sibling[at];
        at = next;
    }
    free(first_child);
    free(next_sibling);
    return ranks;
}

static void sort_nodes(Model *model) {
    int *ranks = rank_nodes(model);
    ModelNode *unsorted = memory_copy(model->nodes.items, model->nodes.count * sizeof(ModelNode));
    for (size_t i = 0; i < model->nodes.count; i++) {
        if (unsorted[i].parent != MODEL_NONE)
            unsorted[i].parent = ranks[unsorted[i].parent];
        model->nodes.items[ranks[i]] = unsorted[i];
    }
    ARRAY_EACH (ModelSkin, skin, &model->skins) {
        for (size_t i = 0; i < skin->joint_count; i++)
            skin->joints[i].node = ranks[skin->joints[i].node];
    }
    free(unsorted);
    free(ranks);
}

bool model_finish(Model *model, const char *file, Fault *fault) {
    Finisher f = {model, file, fault};
    ARRAY_EACH (ModelMesh, mesh, &model->meshes) {
        if (!finish_mesh(&f, mesh))
            return false;
    }
    ARRAY_EACH (ModelNode, node, &model->nodes) {
        if (!finish_node(&f, node))
            return false;
    }
    fill_in_materials(model);
    if (model->nodes.count > 0)
        sort_nodes(model);
    return true;
}
