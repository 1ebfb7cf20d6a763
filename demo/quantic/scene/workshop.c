#include "quantic/scene/workshop.h"

Mat4 engine_matrix(const Placement *place) {
    Vec3 x = engine_vector(vec3_scale(place->x, -1));
    Vec3 y = engine_vector(place->z);
    Vec3 z = engine_vector(place->y);
    Vec3 at = engine_vector(place->origin);
    return (Mat4){{x.x, x.y, x.z, 0, y.x, y.y, y.z, 0, z.x, z.y, z.z, 0, at.x, at.y, at.z, 1}};
}

Vec3 engine_colour(uint32_t rgb, double strength) {
    Vec3 colour = point_at(linear_of_srgb((uint8_t)(rgb >> 16)), linear_of_srgb((uint8_t)(rgb >> 8)),
                           linear_of_srgb((uint8_t)rgb));
    return vec3_scale(colour, (float)strength);
}

void put_vec3(Buffer *body, Vec3 v) {
    buffer_f32be(body, v.x);
    buffer_f32be(body, v.y);
    buffer_f32be(body, v.z);
}

void put_matrix(Buffer *body, const Mat4 *matrix) {
    for (size_t i = COUNT_OF(matrix->m); i-- > 0;)
        buffer_f32be(body, matrix->m[i]);
}

DemoObject *workshop_object(Workshop *shop, uint32_t type, const char *name, QdRef *ref) {
    *ref = (QdRef){type, ++shop->last_id};
    return demo_object(shop->archive, shop->container, *ref, name);
}

void put_node(DemoObject *object, const char *name, const Mat4 *local, QdRef parent, int bone) {
    Buffer *body = demo_chunk(object, "OH_NODE_", 1);
    demo_put_text(body, name);
    put_matrix(body, local);
    demo_put_ref(body, parent);
    buffer_u32be(body, bone);
}

QdRef workshop_node(Workshop *shop, const char *name, Placement place, QdRef parent, int bone) {
    QdRef ref;
    Mat4 local = engine_matrix(&place);
    put_node(workshop_object(shop, QD_TYPE_NODE, name, &ref), name, &local, parent, bone);
    return ref;
}

void put_entity(DemoObject *object, QdRef node) {
    enum { UNKNOWN_FIELDS = 29 };
    Buffer *body = demo_chunk(object, "ENTITY  ", 7);
    demo_reference(object, node);
    demo_put_ref(body, node);
    buffer_extend(body, UNKNOWN_FIELDS);
}

void put_mesh_link(DemoObject *object, QdRef mesh_data) {
    enum { ZEROED_FIELDS = 75 }; /* the first group is drawn, and nothing is overridden */
    Buffer *body = demo_chunk(object, "MESH____", 29);
    demo_reference(object, mesh_data);
    buffer_u32be(body, 1);
    demo_put_ref(body, mesh_data);
    buffer_extend(body, ZEROED_FIELDS);
}

QdRef workshop_mesh(Workshop *shop, const char *name, QdRef node, QdRef mesh_data) {
    QdRef ref;
    DemoObject *object = workshop_object(shop, QD_TYPE_MESH, name, &ref);
    put_entity(object, node);
    put_mesh_link(object, mesh_data);
    return ref;
}

QdRef workshop_placed_catalog(Workshop *shop, const char *name, QdRef node, QdRef catalog) {
    QdRef ref;
    DemoObject *object = workshop_object(shop, QD_TYPE_ENTITY_CATALOG, name, &ref);
    put_entity(object, node);
    demo_reference(object, catalog);
    Buffer *body = demo_chunk(object, "ENTCATLG", 2);
    demo_put_text(body, name);
    demo_put_text(body, name);
    demo_put_ref(body, catalog);
    return ref;
}

QdRef workshop_light(Workshop *shop, const char *name, QdRef node, const ModelLight *light, QdRef slide) {
    static const uint32_t types[LIGHT_COUNT] = {QD_TYPE_POINT_LIGHT, QD_TYPE_SPOT_LIGHT, QD_TYPE_DIRECTIONAL_LIGHT,
                                                QD_TYPE_HEMISPHERE_LIGHT, QD_TYPE_PROJECTOR_LIGHT};
    QdRef ref;
    DemoObject *object = workshop_object(shop, types[light->kind], name, &ref);
    put_entity(object, node);
    if (!qd_ref_is_none(slide))
        demo_reference(object, slide);
    Buffer *body = demo_chunk(object, "OH_LIGHT", 1);
    buffer_u8(body, light->kind);
    buffer_u8(body, light->casts_shadows | light->is_baked << 1);
    put_vec3(body, light->colour);
    put_vec3(body, light->ground);
    put_vec3(body, vec3(light->range, light->inner_angle, light->outer_angle));
    demo_put_ref(body, slide);
    return ref;
}
