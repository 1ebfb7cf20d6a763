/* The scene graph of a model. Each placing of a catalog is a scope with nodes of its own. */
#include "quantic/formats/scene/assemble.h"

#include "base/log.h"
#include "quantic/formats/archive/container.h"
#include "quantic/formats/archive/set.h"
#include "quantic/formats/scene/assembly.h"
#include "quantic/formats/scene/clips.h"
#include "quantic/formats/scene/looks.h"
#include "quantic/formats/scene/mesh_data.h"
#include "quantic/formats/scene/nodes.h"
#include "quantic/formats/scene/staging.h"

#include <inttypes.h>

enum { DEEPEST_CATALOG = 16 };

typedef struct {
    int node;
    const QdNode *place;
} Placed;

typedef struct Scope {
    QdAssembly *a;
    const struct Scope *outer;
    QdRef root;
    int parent, depth;
    ARRAY(const QdObject *) objects;
    QdMap seen, nodes;
    ARRAY(Placed) placed;
} Scope;

static void assemble_scope(QdAssembly *a, const Scope *outer, const QdObject *root, int parent);

static bool is_catalog(QdRef ref) {
    return ref.type == QD_TYPE_CATALOG || ref.type == QD_TYPE_AREA_CATALOG;
}

static bool is_piece(QdRef ref) {
    static const uint32_t types[] = {QD_TYPE_NODE,
                                     QD_TYPE_NODE_ARRAY,
                                     QD_TYPE_MESH,
                                     QD_TYPE_MESH_DATA,
                                     QD_TYPE_SKELETON,
                                     QD_TYPE_ENTITY_CATALOG,
                                     QD_TYPE_ANIM_DATA,
                                     QD_TYPE_SPOT_LIGHT,
                                     QD_TYPE_POINT_LIGHT,
                                     QD_TYPE_DIRECTIONAL_LIGHT,
                                     QD_TYPE_HEMISPHERE_LIGHT,
                                     QD_TYPE_PROJECTOR_LIGHT};
    for (size_t i = 0; i < COUNT_OF(types); i++)
        if (ref.type == types[i])
            return true;
    return false;
}

static bool is_new(Scope *scope, QdRef ref) {
    int ignored;
    if (!qd_assembly_spend(scope->a, 0) || qd_map_find(&scope->seen, qd_ref_key(ref), &ignored))
        return false;
    qd_map_add(&scope->seen, qd_ref_key(ref), 0);
    return true;
}

static void take(Scope *scope, QdRef ref) {
    const QdObject *object = is_new(scope, ref) ? qd_registry_get(scope->a->registry, ref) : NULL;
    if (object)
        ARRAY_PUSH(&scope->objects, object);
}

static void take_members(Scope *scope, Node *from, QdRef ref) {
    Node *node = is_new(scope, ref) ? qd_follow(from, ref) : NULL;
    const QdContainer *container = node ? qd_container_of(node, scope->a->fault) : NULL;
    if (container)
        qd_registry_adopt(scope->a->registry, ref, node);
    for (size_t i = 0; container && i < container->members.count; i++)
        if (is_piece(container->members.items[i].ref))
            take(scope, container->members.items[i].ref);
    node_release(node);
}

/* What an entity refers to, it names again in a chunk that says what for. So only the lists of others are followed. */
static void gather(Scope *scope, const QdObject *root) {
    is_new(scope, root->ref);
    ARRAY_PUSH(&scope->objects, root);
    for (size_t next = 0; next < scope->objects.count; next++) {
        const QdObject *object = scope->objects.items[next];
        for (size_t i = 0; i < object->reference_count && !is_piece(object->ref); i++) {
            QdRef ref = object->references[i];
            if (ref.type == QD_TYPE_DATA_CONTAINER)
                take_members(scope, object->node, ref);
            else if (is_piece(ref) || is_catalog(ref))
                take(scope, ref);
        }
    }
}

static int add_node(Scope *scope, const char *name, QdRef ref, int parent) {
    qd_assembly_spend(scope->a, sizeof(ModelNode));
    int node = model_add_node(scope->a->model, name ? name : qd_ref_name(ref).text, parent);
    scope->a->model->nodes.items[node].id = qd_ref_key(ref);
    return node;
}

/* They follow their array's node, so bone n is that many nodes further on, plus one. */
static void add_bones(Scope *scope, const QdBones *array, int owner) {
    Model *model = scope->a->model;
    for (const QdBone *bone = array->bones; bone < array->bones + array->count; bone++) {
        int parent = bone->parent >= 0 && (size_t)bone->parent < array->count ? owner + 1 + bone->parent : owner;
        int index = add_node(scope, arena_format(&model->arena, "bone %08" PRIx32, bone->key), (QdRef){0}, parent);
        ModelNode *node = &model->nodes.items[index];
        node->key = bone->key;
        node->rest = bone->rest;
        node->is_bone = true;
    }
}

static const QdBones *bones_of(Scope *scope, QdRef ref) {
    return qd_object_data(qd_registry_try(scope->a->registry, ref), QD_GIVES_BONES);
}

/* The model's node for a stored one, or MODEL_NONE. Its parent is linked later, so the order does not matter. */
static int node_of(Scope *scope, QdRef ref) {
    int node;
    if (qd_map_find(&scope->nodes, qd_ref_key(ref), &node))
        return node;
    const QdNode *place = qd_object_data(qd_registry_get(scope->a->registry, ref), QD_GIVES_NODE);
    if (!place || scope->a->fault->failed)
        return MODEL_NONE;
    node = add_node(scope, place->name, ref, scope->parent);
    scope->a->model->nodes.items[node].rest = transform_of_matrix(&place->local);
    qd_map_add(&scope->nodes, qd_ref_key(ref), node);
    ARRAY_PUSH(&scope->placed, (Placed){node, place});
    if (bones_of(scope, ref))
        add_bones(scope, bones_of(scope, ref), node);
    return node;
}

static void link_parents(Scope *scope) {
    for (size_t i = 0; i < scope->placed.count; i++) {
        Placed child = scope->placed.items[i];
        int parent = node_of(scope, child.place->parent);
        const QdBones *bones = parent == MODEL_NONE ? NULL : bones_of(scope, child.place->parent);
        if (bones && child.place->bone >= 0 && (size_t)child.place->bone < bones->count)
            parent += 1 + child.place->bone;
        if (parent != MODEL_NONE)
            scope->a->model->nodes.items[child.node].parent = parent;
    }
}

/* A part without a palette numbers its bones as the skeleton does. */
static void fill_palettes(QdAssembly *a, const ModelNode *node, size_t joint_count) {
    uint32_t *all = ARENA_NEW(&a->model->arena, uint32_t, joint_count);
    for (uint32_t i = 0; i < joint_count; i++)
        all[i] = i;
    for (size_t i = 0; i < node->mesh_count; i++) {
        ModelMesh *mesh = &a->model->meshes.items[node->first_mesh + i];
        if (mesh->palette_count == 0 && mesh->vertex_count > 0 && mesh->vertices[0].weights[0] > 0) {
            mesh->palette = all;
            mesh->palette_count = joint_count;
        }
    }
}

static void add_skin(Scope *scope, const QdSkeleton *skeleton, QdRef array, int drawer) {
    Model *model = scope->a->model;
    int owner = node_of(scope, array);
    const QdBones *bones = owner == MODEL_NONE ? NULL : bones_of(scope, array);
    ModelSkin skin = {.joint_count = bones ? MIN(bones->count, skeleton->count) : 0};
    if (skin.joint_count == 0 || !qd_assembly_spend(scope->a, skin.joint_count * sizeof(ModelJoint)))
        return;
    skin.joints = ARENA_NEW(&model->arena, ModelJoint, skin.joint_count);
    for (size_t i = 0; i < skin.joint_count; i++) {
        skin.joints[i] = (ModelJoint){owner + 1 + (int)i, skeleton->inverse_binds[i]};
        const char *name = qd_bone_name(skeleton, bones->bones[i].key);
        if (name)
            model->nodes.items[skin.joints[i].node].name = arena_text(&model->arena, name);
    }
    model->nodes.items[drawer].skin = (int)model->skins.count;
    ARRAY_PUSH(&model->skins, skin);
    fill_palettes(scope->a, &model->nodes.items[drawer], skin.joint_count);
}

static void add_light(Scope *scope, const QdLight *stored, int node) {
    Model *model = scope->a->model;
    ModelLight light = stored->light;
    light.texture = qd_assembly_texture(scope->a, stored->slide);
    model->nodes.items[node].light = (int)model->lights.count;
    ARRAY_PUSH(&model->lights, light);
}

static void place_catalog(Scope *scope, const QdPlacedCatalog *placed, int node) {
    const Scope *around = scope;
    while (around && !qd_ref_same(around->root, placed->catalog))
        around = around->outer;
    const QdObject *catalog = qd_registry_get(scope->a->registry, placed->catalog);
    if (around || scope->depth >= DEEPEST_CATALOG)
        log_warning("%s: %s is placed within itself, or over %d deep, and is left out there", scope->a->file,
                    qd_ref_name(placed->catalog).text, DEEPEST_CATALOG);
    else if (catalog)
        assemble_scope(scope->a, scope, catalog, node);
}

/* The first entity at a node becomes that node; a further one hangs below it. */
static int node_for_entity(Scope *scope, const QdObject *object, QdRef place) {
    int node = node_of(scope, place);
    ModelNode *nodes = scope->a->model->nodes.items;
    if (node == MODEL_NONE || nodes[node].id != qd_ref_key(place))
        return add_node(scope, NULL, object->ref, node == MODEL_NONE ? scope->parent : node);
    nodes[node].id = qd_ref_key(object->ref);
    return node;
}

static void add_entity(Scope *scope, const QdObject *object, const QdEntity *entity) {
    const QdMeshLink *link = qd_object_data(object, QD_GIVES_MESH_LINK);
    const QdSkeleton *skeleton = qd_object_data(object, QD_GIVES_SKELETON);
    const QdLight *light = qd_object_data(object, QD_GIVES_LIGHT);
    const QdPlacedCatalog *placed = qd_object_data(object, QD_GIVES_PLACED_CATALOG);
    int node = node_for_entity(scope, object, entity->node);
    for (size_t i = 0; link && i < link->detail_count; i++)
        qd_map_add(&scope->seen, qd_ref_key(link->data[i]), 1);
    if (link && link->detail_count > 0)
        qd_assembly_draw(scope->a, node, qd_registry_get(scope->a->registry, link->data[0]), link->group);
    if (skeleton)
        add_skin(scope, skeleton, entity->node, node);
    if (light)
        add_light(scope, light, node);
    if (placed)
        place_catalog(scope, placed, node);
}

/* Which node draws which mesh is not known for Heavy Rain, so mesh data that no entity claims stands at the origin. */
static void add_unclaimed_mesh(Scope *scope, const QdObject *object) {
    int is_claimed;
    qd_map_find(&scope->seen, qd_ref_key(object->ref), &is_claimed);
    if (is_claimed == 1)
        return;
    Model *model = scope->a->model;
    int node = add_node(scope, NULL, object->ref, scope->parent);
    const char *name = qd_assembly_draw(scope->a, node, object, 0);
    if (name && *name)
        model->nodes.items[node].name = arena_text(&model->arena, name);
}

static void add_clip(QdAssembly *a, const QdObject *object) {
    const QdClipHeader *header = qd_object_data(object, QD_GIVES_CLIP);
    bool suits = false;
    for (size_t i = 0; header && header->open && i < header->shape.track_count && !suits; i++)
        suits = model_find_node(a->model, header->shape.keys[i]) != MODEL_NONE;
    Clip *clip = suits ? qd_clip_open(object, a->fault) : NULL;
    if (clip)
        ARRAY_PUSH(&a->model->clips, clip);
}

static const QdContainer *container_of_root(const QdAssembly *a, const QdObject *root) {
    Node *around = qd_container_around(root->node);
    return around ? qd_container_of(around, a->fault) : NULL;
}

/* A lone skeleton names no clips, so it is given those beside it that move its bones. */
static void take_clips_beside(Scope *scope, const QdObject *root) {
    const QdContainer *container = root->ref.type == QD_TYPE_SKELETON ? container_of_root(scope->a, root) : NULL;
    for (size_t i = 0; container && i < container->members.count; i++)
        if (container->members.items[i].ref.type == QD_TYPE_ANIM_DATA)
            take(scope, container->members.items[i].ref);
}

static void assemble_scope(QdAssembly *a, const Scope *outer, const QdObject *root, int parent) {
    Scope scope = {a, outer, root->ref, parent, outer ? outer->depth + 1 : 0};
    gather(&scope, root);
    take_clips_beside(&scope, root);
    for (size_t i = 0; i < scope.objects.count && !a->fault->failed; i++) {
        const QdObject *object = scope.objects.items[i];
        const QdEntity *entity = qd_object_data(object, QD_GIVES_ENTITY);
        if (entity)
            add_entity(&scope, object, entity);
        else if (qd_object_data(object, QD_GIVES_NODE))
            node_of(&scope, object->ref);
    }
    link_parents(&scope);
    for (size_t i = 0; i < scope.objects.count && !a->fault->failed; i++) {
        if (scope.objects.items[i]->ref.type == QD_TYPE_MESH_DATA)
            add_unclaimed_mesh(&scope, scope.objects.items[i]);
        else if (!outer)
            add_clip(a, scope.objects.items[i]);
    }
    ARRAY_FREE(&scope.objects);
    ARRAY_FREE(&scope.placed);
    free(scope.seen.cells);
    free(scope.nodes.cells);
}

/* Where the first shot beside the area that follows nobody comes to rest. */
static Camera first_view_of(const QdAssembly *a, const QdObject *area) {
    const QdContainer *container = container_of_root(a, area);
    for (size_t i = 0; container && i < container->members.count; i++) {
        QdRef ref = container->members.items[i].ref;
        const QdShot *shot =
            ref.type == QD_TYPE_SHOT ? qd_object_data(qd_registry_try(a->registry, ref), QD_GIVES_SHOT) : NULL;
        if (shot && qd_ref_is_none(shot->subject))
            return qd_shot_camera(&shot->keys[shot->key_count - 1], vec3(0, 0, 0));
    }
    return qd_plain_camera();
}

Model *qd_assemble(QdRegistry *registry, const QdObject *root, Fault *fault) {
    QdAssembly a = {.registry = registry, .model = model_new(), .file = root->node->path, .fault = fault};
    const QdArea *area = qd_object_data(root, QD_GIVES_AREA);
    a.model->has_atmosphere = area != NULL;
    if (area) {
        a.model->atmosphere = area->atmosphere;
        a.model->camera = first_view_of(&a, root);
    }
    assemble_scope(&a, NULL, root, MODEL_NONE);
    free(a.made.cells);
    free(a.decoded.cells);
    ARRAY_FREE(&a.runs);
    ARRAY_FREE(&a.groups);
    if (!fault->failed && model_finish(a.model, a.file, fault))
        return a.model;
    model_free(a.model);
    return NULL;
}

static Model *model_of_node(Node *node, Fault *fault) {
    QdRegistry *registry = qd_registry_open(node, fault);
    Model *model = registry ? qd_assemble(registry, node->state, fault) : NULL;
    qd_registry_close(registry);
    return model;
}

static bool model_facts(Node *node, Facts *facts, Fault *fault) {
    const QdObject *object = node->state;
    const QdMeshData *data = object->ref.type == QD_TYPE_MESH_DATA ? qd_mesh_data_of(object, fault) : NULL;
    if (data)
        facts_text(facts, "mesh", "%s", data->name);
    if (data && !data->is_detroit)
        facts_text(facts, "attributes", "positions are known; the rest are read as Detroit numbers them, a guess");
    if (data && data->morph_target_count > 0)
        facts_number(facts, "morph_targets_not_read", (double)data->morph_target_count);
    Model *model = fault->failed ? NULL : model_of_node(node, fault);
    if (model)
        model_add_facts(model, facts);
    model_free(model);
    return !fault->failed && qd_object_facts(node, facts, fault);
}

const Format qd_model_format = {
    .name = "quantic-model",
    .title = "Quantic Dream model",
    .kind = KIND_MODEL,
    QD_OBJECT_TREE,
    .model = model_of_node,
    .facts = model_facts,
    .lint = qd_object_lint,
};
