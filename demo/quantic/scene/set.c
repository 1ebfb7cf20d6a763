#include "quantic/scene/set.h"

#include "quantic/scene/mesh_writer.h"

Set set_begin(Workshop *shop, const QdRef *materials, const char *name) {
    return (Set){shop, materials, name, workshop_node(shop, name, place_at(0, 0, 0), NO_REF, -1)};
}

Pen set_prop(Set *set, const char *name) {
    Prop *prop = NEW(Prop);
    prop->name = name;
    ARRAY_PUSH(&set->props, prop);
    return pen_of(prop);
}

void set_place(Set *set, const char *name, Placement place, QdRef catalog) {
    QdRef node = workshop_node(set->shop, name, place, set->root, -1);
    ARRAY_PUSH(&set->contents, workshop_placed_catalog(set->shop, name, node, catalog));
}

void set_light(Set *set, SetLight given) {
    float outer = float_radians((float)MAX(given.degrees, 1));
    ModelLight light = {.kind = given.kind,
                        .colour = engine_colour(given.rgb, given.strength),
                        .range = (float)given.range,
                        .inner_angle = outer * (given.kind == LIGHT_PROJECTOR ? 0.9F : 0.45F),
                        .outer_angle = outer,
                        .casts_shadows = given.use == LAMP_LIVE,
                        .is_baked = given.use != LAMP_LIVE};
    Quat aim =
        given.kind == LIGHT_POINT ? QUAT_IDENTITY : quat_looking(engine_vector(vec3_subtract(given.towards, given.at)));
    Mat4 world = mat4_of_transform(&(Transform){aim, engine_vector(given.at), {1, 1, 1}});
    if (given.use & LAMP_BAKED)
        ARRAY_PUSH(&set->lamps, (BakedLamp){light, world});
    if (given.use == LAMP_BAKED)
        return;
    if (qd_ref_is_none(set->lights))
        set->lights = workshop_node(set->shop, "lights", place_at(0, 0, 0), set->root, -1);
    QdRef node;
    put_node(workshop_object(set->shop, QD_TYPE_NODE, given.name, &node), given.name, &world, set->lights, -1);
    ARRAY_PUSH(&set->contents, workshop_light(set->shop, given.name, node, &light, given.slide));
}

QdRef set_finish(Set *set) {
    set_bake(set);
    QdRef ref;
    DemoObject *catalog = workshop_object(set->shop, QD_TYPE_CATALOG, set->name, &ref);
    for (size_t i = 0; i < set->props.count; i++) {
        Prop *prop = set->props.items[i];
        QdRef data = workshop_mesh_data(set->shop, prop, &(MeshRecipe){set->materials, .is_baked = true});
        QdRef node =
            workshop_node(set->shop, prop->name, place_at(prop->pivot.x, prop->pivot.y, prop->pivot.z), set->root, -1);
        QdRef entity = {QD_TYPE_MESH, prop->entity ? prop->entity : ++set->shop->last_id};
        DemoObject *object = demo_object(set->shop->archive, set->shop->container, entity, prop->name);
        put_entity(object, node);
        put_mesh_link(object, data);
        demo_reference(catalog, entity);
        prop_free(prop);
        free(prop);
    }
    ARRAY_EACH (const QdRef, piece, &set->contents)
        demo_reference(catalog, *piece);
    ARRAY_FREE(&set->props);
    ARRAY_FREE(&set->lamps);
    ARRAY_FREE(&set->contents);
    return ref;
}
