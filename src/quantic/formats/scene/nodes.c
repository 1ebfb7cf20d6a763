#include "quantic/formats/scene/nodes.h"

enum {
    DETROIT_NODE_VERSION = 5,
    MATRIX_SIZE = 64,
    REF_SIZE = 8,
    DEEPEST_PARENT = 256,
    SIZE_MASK = 0xFFFFFF,
};

/* Heavy Rain's version number is not known, so it is told from Detroit's by byte order too. */
const void *qd_read_node(Reader *r, QdObject *object, uint32_t version) {
    bool is_detroit = version == DETROIT_NODE_VERSION && !object->big_endian;
    QdNode *node = ARENA_NEW(object->arena, QdNode, 1);
    reader_skip(r, is_detroit ? 4 + sizeof(Vec3) : 4); /* flags, pivot */
    node->local = qd_read_matrix(r);
    reader_skip(r, MATRIX_SIZE); /* the world matrix, which we work out */
    node->parent = qd_read_ref(r);
    node->bone = is_detroit ? reader_i32(r) : QD_NO_BONE;
    reader_skip(r, is_detroit ? 2 * REF_SIZE + 8 : reader_left(r)); /* first child, next sibling */
    return node;
}

const void *qd_read_own_node(Reader *r, QdObject *object, uint32_t version) {
    (void)version;
    QdNode *node = ARENA_NEW(object->arena, QdNode, 1);
    node->name = qd_read_text(r, object);
    node->local = qd_read_matrix(r);
    node->parent = qd_read_ref(r);
    node->bone = reader_i32(r);
    return node;
}

const void *qd_read_entity(Reader *r, QdObject *object, uint32_t version) {
    (void)version;
    QdEntity *entity = ARENA_NEW(object->arena, QdEntity, 1);
    entity->node = qd_read_ref(r);
    reader_skip(r, 3 * REF_SIZE + 5);
    return entity;
}

static void skip_mesh_overrides(Reader *r) {
    uint32_t word = reader_u32(r);
    uint32_t mode = word >> 24;
    uint64_t data_size = 0;
    for (uint32_t i = 0; i < (word & SIZE_MASK) && reader_ok(r); i++) {
        qd_read_sized(r);
        reader_skip(r, REF_SIZE);
        data_size += mode != 0 ? reader_u32(r) & SIZE_MASK : 0;
        data_size += mode == 2 ? reader_u32(r) : 0;
    }
    if (reader_has(r, data_size, 1))
        reader_skip(r, (size_t)data_size);
}

const void *qd_read_mesh_link(Reader *r, QdObject *object, uint32_t version) {
    (void)version;
    QdMeshLink *link = ARENA_NEW(object->arena, QdMeshLink, 1);
    link->detail_count = qd_read_count(r, REF_SIZE + 4);
    link->data = ARENA_NEW(object->arena, QdRef, link->detail_count);
    for (size_t i = 0; i < link->detail_count; i++) {
        link->data[i] = qd_read_ref(r);
        reader_skip(r, 4); /* when to change detail */
    }
    reader_skip(r, 8 + 2 * REF_SIZE + 4);
    link->group = reader_u32(r);
    skip_mesh_overrides(r);
    qd_skip_records(r, REF_SIZE);
    reader_skip(r, 31);
    return link;
}

const void *qd_read_placed_catalog(Reader *r, QdObject *object, uint32_t version) {
    (void)version;
    QdPlacedCatalog *placed = ARENA_NEW(object->arena, QdPlacedCatalog, 1);
    placed->name = qd_read_text(r, object);
    qd_read_sized(r); /* the catalog's own name */
    placed->catalog = qd_read_ref(r);
    return placed;
}

static const QdNode *find_node(QdRegistry *registry, QdRef ref) {
    return qd_ref_is_none(ref) ? NULL : qd_object_data(qd_registry_get(registry, ref), QD_GIVES_NODE);
}

bool qd_node_world(QdRegistry *registry, QdRef ref, Mat4 *out) {
    const QdNode *first = find_node(registry, ref);
    const QdNode *node = first;
    *out = MAT4_IDENTITY;
    for (int depth = 0; node && (depth == 0 || node != first) && depth < DEEPEST_PARENT; depth++) {
        *out = mat4_multiply(&node->local, out);
        node = find_node(registry, node->parent);
    }
    return first != NULL;
}

static void add_matrix_fact(Facts *facts, const char *name, const Mat4 *matrix) {
    Buffer text = {0};
    for (size_t i = 0; i < COUNT_OF(matrix->m); i++)
        buffer_format(&text, "%s%g", i ? " " : "", (double)matrix->m[i] + 0.0);
    facts_text(facts, name, "%s", buffer_string(&text));
    buffer_free(&text);
}

static bool node_facts(Node *node, Facts *facts, Fault *fault) {
    const QdObject *object = qd_object_of(node, fault);
    const QdNode *place = qd_object_data(object, QD_GIVES_NODE);
    const QdBones *bones = qd_object_data(object, QD_GIVES_BONES);
    QdRegistry *registry = place ? qd_registry_open(node, fault) : NULL;
    Mat4 world;
    if (registry && qd_node_world(registry, object->ref, &world)) {
        add_matrix_fact(facts, "local", &place->local);
        add_matrix_fact(facts, "world", &world);
        if (!qd_ref_is_none(place->parent))
            facts_text(facts, "parent", "%s", qd_ref_name(place->parent).text);
    }
    if (bones)
        facts_number(facts, "bones", (double)bones->count);
    qd_registry_close(registry);
    return !fault->failed && qd_object_facts(node, facts, fault);
}

const Format qd_node_format = {
    .name = "quantic-node",
    .title = "Quantic Dream scene node",
    .kind = KIND_DATA,
    QD_OBJECT_TREE,
    .facts = node_facts,
    .lint = qd_object_lint,
};
