/* Writes the objects of a scene into one container of the demo's archive. Art is laid out as common/placement.h has it,
 * with z up and y forward, and is turned into the engine's space as it is written. */
#pragma once
#include "asset/model.h"
#include "common/image.h"
#include "quantic/archive.h"

typedef struct {
    DemoArchive *archive;
    uint32_t container;
    uint32_t last_id; /* ids are handed out from here, for every type */
} Workshop;

#define NO_REF ((QdRef){0, 0})

static inline Vec3 engine_vector(Vec3 v) {
    return vec3(-v.x, v.z, v.y);
}
Mat4 engine_matrix(const Placement *place);
/* Linear light from 0xRRGGBB. */
Vec3 engine_colour(uint32_t rgb, double strength);

void put_vec3(Buffer *body, Vec3 v);
void put_matrix(Buffer *body, const Mat4 *matrix);

/* An object with a new id. */
DemoObject *workshop_object(Workshop *shop, uint32_t type, const char *name, QdRef *ref);
/* `bone` is that of the parent which it hangs from, or -1. */
void put_node(DemoObject *object, const char *name, const Mat4 *local, QdRef parent, int bone);
QdRef workshop_node(Workshop *shop, const char *name, Placement place, QdRef parent, int bone);
void put_entity(DemoObject *object, QdRef node);
void put_mesh_link(DemoObject *object, QdRef mesh_data);
/* Each of these returns an entity that stands at the node. */
QdRef workshop_mesh(Workshop *shop, const char *name, QdRef node, QdRef mesh_data);
QdRef workshop_placed_catalog(Workshop *shop, const char *name, QdRef node, QdRef catalog);
QdRef workshop_light(Workshop *shop, const char *name, QdRef node, const ModelLight *light, QdRef slide);
