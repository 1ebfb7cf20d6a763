/* What the files behind assemble.h share. */
#pragma once
#include "quantic/formats/scene/assemble.h"

/* From a communicator's key to a number. It starts zeroed. */
typedef struct {
    uint64_t key;
    int value;
    bool is_used;
} QdMapCell;

typedef struct {
    QdMapCell *cells;
    size_t count, capacity;
} QdMap;

bool qd_map_find(const QdMap *map, uint64_t key, int *value);
void qd_map_add(QdMap *map, uint64_t key, int value);

typedef struct {
    size_t first, count;
} QdMeshRun;

typedef struct {
    QdRegistry *registry;
    Model *model;
    const char *file;
    QdMap made;             /* materials and textures, to their places in the model */
    QdMap decoded;          /* mesh data, to its place in `runs` */
    ARRAY(QdMeshRun) runs;  /* of the model's meshes */
    ARRAY(uint32_t) groups; /* of each of the model's meshes */
    uint64_t bytes, steps;  /* spent so far */
    Fault *fault;
} QdAssembly;

/* Counts memory and work against the limits of one node. */
bool qd_assembly_spend(QdAssembly *a, uint64_t bytes);
/* MODEL_NONE for what is absent or cannot be read. */
int qd_assembly_texture(QdAssembly *a, QdRef ref);
/* Makes the node draw one group of the mesh data. Returns the mesh's name, or NULL when it has no known layout. */
const char *qd_assembly_draw(QdAssembly *a, int node, const QdObject *mesh_data, uint32_t group);
