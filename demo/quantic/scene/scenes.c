/* The demo's two areas and two characters. */
#include "quantic/cast.h"
#include "quantic/scene/people.h"
#include "quantic/scene/rig.h"
#include "quantic/scene/set.h"
#include "quantic/scene/staging.h"

/* Above every id that quantic/cast.h gives. */
enum { FIRST_FREE_ID = 100 };

typedef struct {
    double left, back, right, front;
} Floor;

typedef struct {
    uint32_t id, container;
    const char *name;
    uint32_t sky, ground, fog;
    double fog_density, exposure, bloom;
    Floor floor;
    QdRef (*build)(Workshop *shop, const QdRef *materials);
} Area;

static void write_area(Workshop *shop, const QdRef *materials, const Area *area) {
    shop->container = area->container;
    DemoObject *object = demo_object(shop->archive, shop->container, (QdRef){QD_TYPE_AREA, area->id}, area->name);
    demo_reference(object, area->build(shop, materials));
    Buffer *body = demo_chunk(object, "OH_AREA_", 1);
    put_vec3(body, engine_colour(area->sky, 1));
    put_vec3(body, engine_colour(area->ground, 1));
    put_vec3(body, engine_colour(area->fog, 1));
    put_vec3(body, vec3((float)area->fog_density, (float)area->exposure, (float)area->bloom));
    buffer_u32be(body, 1);
    const double edges[] = {-area->floor.right, area->floor.back, -area->floor.left, area->floor.front};
    for (size_t i = 0; i < COUNT_OF(edges); i++)
        buffer_u32be(body, lrint(edges[i] * 1000));
    staging_write(shop);
}

static void write_character(Workshop *shop, uint32_t id, const char *name, QdRef catalog) {
    DemoObject *object = demo_object(shop->archive, shop->container, (QdRef){QD_TYPE_CHARACTER, id}, name);
    demo_reference(object, catalog);
    for (uint32_t clip = CLIP_IDLE; clip <= CLIP_WIND; clip++)
        demo_reference(object, (QdRef){QD_TYPE_ANIM_DATA, clip});
    Buffer *body = demo_chunk(object, "OH_ACTOR", 1);
    demo_put_ref(body, (QdRef){QD_TYPE_ANIM_DATA, CLIP_IDLE});
    demo_put_ref(body, (QdRef){QD_TYPE_ANIM_DATA, CLIP_WALK});
    buffer_u32be(body, WALK_PACE);
    buffer_f32be(body, 1.6F);
}

void demo_add_scenes(DemoArchive *archive) {
    static const Area areas[] = {
        {AREA_STREET,
         CONTAINER_STREET,
         "street",
         0x46608A,
         0x2A2C3A,
         0x24384E,
         0.028,
         1.1,
         0.3,
         {0.45, -10, 2.15, 6},
         build_street},
        {AREA_ROOM,
         CONTAINER_ROOM,
         "room",
         0x4C546A,
         0x5C4C40,
         0x1A1410,
         0.02,
         1.1,
         0.2,
         {-1.9, -2.1, 1.6, 1.55},
         build_room},
    };
    Workshop shop = {archive, CONTAINER_CAST, FIRST_FREE_ID};
    QdRef materials[STUFF_COUNT];
    stuff_write_all(&shop, materials);
    rig_write_motions(&shop);
    write_character(&shop, CHARACTER_NORA, "Nora", build_nora(&shop, materials));
    write_character(&shop, CHARACTER_ELIAS, "Elias", build_elias(&shop, materials));
    for (size_t i = 0; i < COUNT_OF(areas); i++)
        write_area(&shop, materials, &areas[i]);
}
