/* The scene graph as it is stored. A node is a place; an entity is what stands there: a mesh, a skeleton, a light or a
 * whole catalog. A node array is a node with bones, and a skeleton binds a mesh to them. */
#pragma once
#include "quantic/formats/registry.h"
#include "quantic/formats/scene/fields.h"

#define QD_GIVES_NODE "node"
#define QD_GIVES_BONES "bones"
#define QD_GIVES_ENTITY "entity"
#define QD_GIVES_MESH_LINK "mesh link"
#define QD_GIVES_PLACED_CATALOG "placed catalog"
#define QD_GIVES_SKELETON "skeleton"

enum { QD_NO_BONE = -1 };

typedef struct {
    const char *name; /* NULL in retail data */
    Mat4 local;
    QdRef parent;
    int32_t bone; /* of the parent, which it hangs from */
} QdNode;

typedef struct {
    uint32_t key;
    int32_t parent;
    Transform rest;
} QdBone;

typedef struct {
    QdBone *bones;
    size_t count;
} QdBones;

typedef struct {
    QdRef node;
} QdEntity;

typedef struct {
    QdRef *data; /* the finest detail first */
    size_t detail_count;
    uint32_t group;
} QdMeshLink;

typedef struct {
    const char *name;
    QdRef catalog;
} QdPlacedCatalog;

typedef struct {
    uint32_t key;
    const char *name;
} QdBoneName;

typedef struct {
    Mat4 *inverse_binds;
    QdBoneName *names;
    size_t count, name_count;
} QdSkeleton;

const void *qd_read_node(Reader *r, QdObject *object, uint32_t version);
const void *qd_read_own_node(Reader *r, QdObject *object, uint32_t version);
const void *qd_read_bones(Reader *r, QdObject *object, uint32_t version);
const void *qd_read_entity(Reader *r, QdObject *object, uint32_t version);
const void *qd_read_mesh_link(Reader *r, QdObject *object, uint32_t version);
const void *qd_read_placed_catalog(Reader *r, QdObject *object, uint32_t version);
const void *qd_read_skeleton(Reader *r, QdObject *object, uint32_t version);

/* Through its parents, as far as they can be followed, with bones left out. False when it is no node. */
bool qd_node_world(QdRegistry *registry, QdRef ref, Mat4 *out);
/* NULL when the skeleton does not name it. */
const char *qd_bone_name(const QdSkeleton *skeleton, uint32_t key);

extern const Format qd_node_format;
