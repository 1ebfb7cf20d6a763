/* A catalog being built: props, lights and other catalogs under one root. Finishing it bakes the light. */
#pragma once
#include "quantic/scene/clay.h"

typedef struct {
    ModelLight light;
    Mat4 world;
} BakedLamp;

typedef struct {
    Workshop *shop;
    const QdRef *materials;
    const char *name;
    QdRef root, lights;
    ARRAY(Prop *) props;
    ARRAY(BakedLamp) lamps;
    ARRAY(QdRef) contents;
} Set;

Set set_begin(Workshop *shop, const QdRef *materials, const char *name);
/* Returns the catalog. */
QdRef set_finish(Set *set);

/* A pen for a new prop. The name must outlive the set. */
Pen set_prop(Set *set, const char *name);
void set_place(Set *set, const char *name, Placement place, QdRef catalog);

typedef enum {
    LAMP_BAKED = 1,  /* into the props */
    LAMP_ACTORS = 2, /* lights what is not baked as it is drawn */
    LAMP_BOTH = 3,
    LAMP_LIVE = 4, /* lights everything as it is drawn, with shadows */
} LampUse;

typedef struct {
    const char *name;
    LightKind kind;
    LampUse use;
    Vec3 at, towards;
    uint32_t rgb;
    double strength, range, degrees;
    QdRef slide;
} SetLight;

void set_light(Set *set, SetLight given);
/* Works out the light and the share of the sky at each vertex of the props. */
void set_bake(const Set *set);

/* The two sets. Each returns its catalog. */
QdRef build_street(Workshop *shop, const QdRef *materials);
QdRef build_room(Workshop *shop, const QdRef *materials);
