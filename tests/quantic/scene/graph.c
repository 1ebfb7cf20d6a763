/* Models put together from nodes, entities and catalogs. */
#include "asset/pose.h"
#include "harness/check.h"
#include "quantic/formats/scene/assemble.h"
#include "quantic/scene/memory_set.h"
#include "quantic/scene/mesh_writer.h"
#include "quantic/scene/rig.h"

#include <string.h>

static const QdRef catalog_ref = {QD_TYPE_CATALOG, 1};

static Workshop begin(DemoObject **catalog) {
    Workshop shop = {demo_archive_open(), 1, 100};
    *catalog = demo_object(shop.archive, 1, catalog_ref, "catalog");
    return shop;
}

static Model *finish(Workshop *shop, Fault *fault) {
    MemorySet set;
    memory_set_open(&set, shop->archive);
    Model *model = qd_assemble(set.registry, qd_registry_get(set.registry, catalog_ref), fault);
    memory_set_close(&set);
    return model;
}

/* A metre square that faces -z. */
static QdRef square(Workshop *shop, QdRef material) {
    Prop prop = {"square"};
    Pen pen = pen_of(&prop);
    pen.grain = 2;
    clay_wall(pen, -0.5, -0.5, 0.5, 0.5, 0);
    QdRef ref = workshop_mesh_data(shop, &prop, &(MeshRecipe){(QdRef[STUFF_COUNT]){material}});
    prop_free(&prop);
    return ref;
}

static void add_node(Workshop *shop, uint32_t id, const char *name, uint32_t parent) {
    Placement raised = place_at(0, 0, 1);
    Mat4 local = engine_matrix(&raised);
    put_node(demo_object(shop->archive, 1, (QdRef){QD_TYPE_NODE, id}, name), name, &local,
             parent ? (QdRef){QD_TYPE_NODE, parent} : NO_REF, -1);
}

static float height_of(const Model *model, const char *name) {
    Pose pose;
    pose_open(&pose, model);
    int node = model_find_node(model, model_key(name));
    float height = node == MODEL_NONE ? NAN : pose.world[node].m[13];
    pose_close(&pose);
    return height;
}

TEST(graph_takes_late_missing_and_circular_parents) {
    DemoObject *catalog;
    Workshop shop = begin(&catalog);
    add_node(&shop, 1, "child", 2);
    add_node(&shop, 2, "parent", 3);
    add_node(&shop, 3, "root", 0);
    add_node(&shop, 4, "orphan", 99);
    add_node(&shop, 5, "hen", 6);
    add_node(&shop, 6, "egg", 5);
    add_node(&shop, 7, "its own", 7);
    demo_reference(catalog, (QdRef){QD_TYPE_DATA_CONTAINER, 1});
    Model *model = finish(&shop, &(Fault){0});
    REQUIRE(model && model->nodes.count == 7);
    for (int i = 0; i < 7; i++)
        CHECK(model->nodes.items[i].parent < i);
    CHECK_NEAR(height_of(model, "child"), 3, 1e-6);
    CHECK_NEAR(height_of(model, "orphan"), 1, 1e-6);
    CHECK_NEAR(height_of(model, "its own"), 1, 1e-6);
    CHECK_NEAR(height_of(model, "hen") + height_of(model, "egg"), 3, 1e-6);
    model_free(model);
}

TEST(graph_places_a_catalog_twice_but_not_within_itself) {
    DemoObject *catalog;
    Workshop shop = begin(&catalog);
    QdRef inner;
    DemoObject *prop = workshop_object(&shop, QD_TYPE_CATALOG, "prop", &inner);
    QdRef origin = workshop_node(&shop, "origin", place_at(0, 0, 0), NO_REF, -1);
    demo_reference(prop, workshop_mesh(&shop, "square", origin, square(&shop, NO_REF)));
    demo_reference(prop, workshop_placed_catalog(&shop, "again", origin, catalog_ref));
    for (int i = 1; i <= 2; i++)
        demo_reference(catalog,
                       workshop_placed_catalog(&shop, "prop",
                                               workshop_node(&shop, "place", place_at(0, i, 0), NO_REF, -1), inner));
    Model *model = finish(&shop, &(Fault){0});
    REQUIRE(model && model->meshes.count == 1);
    Pose pose;
    pose_open(&pose, model);
    for (int i = 1; i <= 2; i++) {
        float distance = 9;
        int node = pose_pick(&pose, vec3(0.2F, 0, 0), vec3(0, 0, 1), &distance);
        REQUIRE(node != MODEL_NONE);
        CHECK_NEAR(distance, i, 1e-5);
        pose.hidden[node] = true;
    }
    pose_close(&pose);
    model_free(model);
}

TEST(graph_hangs_an_attachment_from_its_bone) {
    DemoObject *catalog;
    Workshop shop = begin(&catalog);
    QdRef bones;
    demo_reference(catalog, rig_write(&shop, "body", rig_bones, BONE_COUNT, square(&shop, NO_REF), &bones));
    demo_reference(catalog, workshop_node(&shop, "hat", place_at(0, 0, 0.25), bones, BONE_HEAD));
    Model *model = finish(&shop, &(Fault){0});
    REQUIRE(model);
    const ModelNode *hat = &model->nodes.items[model_find_node(model, model_key("hat"))];
    CHECK_TEXT(model->nodes.items[hat->parent].name, "Head");
    CHECK_NEAR(height_of(model, "hat"), rig_bones[BONE_HEAD].at.z + 0.25, 1e-5);
    model_free(model);
}

TEST(graph_gives_a_material_its_programs_or_the_standard_ones) {
    static const char *const programs[][2] = {{"vertex\nMOV o0, v0 end", "fragment R0\nMOV R0, v1 end"},
                                              {"vertex\nMOV o0, v0 end", "fragment R0\nBRK end"},
                                              {"fragment R0\nNOP end", "vertex\nNOP end"}};
    for (size_t i = 0; i < COUNT_OF(programs); i++) {
        DemoObject *catalog;
        Workshop shop = begin(&catalog);
        ModelMaterial plain = model_plain_material();
        demo_reference(catalog, square(&shop, workshop_material(&shop, &plain, (QdRef[2]){{0}}, programs[i])));
        Model *model = finish(&shop, &(Fault){0});
        REQUIRE(model && model->materials.count == 1);
        CHECK_EQUAL(model->materials.items[0].vertex_program != NULL, i == 0);
        CHECK_EQUAL(model->materials.items[0].fragment_program != NULL, i == 0);
        model_free(model);
    }
}

TEST(graph_refuses_catalogs_that_multiply_without_end) {
    DemoObject *catalog;
    Workshop shop = begin(&catalog);
    for (int depth = 0; depth < 12; depth++) {
        QdRef next;
        DemoObject *inner = workshop_object(&shop, QD_TYPE_CATALOG, "inner", &next);
        for (int i = 0; i < 10; i++)
            demo_reference(catalog, workshop_placed_catalog(&shop, "copy", NO_REF, next));
        catalog = inner;
    }
    Fault fault = {0};
    CHECK(finish(&shop, &fault) == NULL);
    CHECK_FAULT(&fault, "more than the limit");
}
