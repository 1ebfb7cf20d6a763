/* Materials and lights. No retail layout of either is known, so both are ours. A material with two parts is drawn by
 * the vertex and fragment programs in them. */
#pragma once
#include "asset/model.h"
#include "quantic/formats/scene/fields.h"

#define QD_GIVES_MATERIAL "material"
#define QD_GIVES_LIGHT "light"

enum { QD_TWO_SIDED = 1, QD_UNLIT = 2, QD_HAZE = 4 };
enum { QD_CASTS_SHADOWS = 1, QD_BAKED = 2 };

typedef struct {
    ModelMaterial material;
    QdRef colour_texture, normal_texture;
} QdMaterial;

typedef struct {
    ModelLight light;
    QdRef slide;
} QdLight;

const void *qd_read_material(Reader *r, QdObject *object, uint32_t version);
const void *qd_read_light(Reader *r, QdObject *object, uint32_t version);

/* Unpacks and translates the object's programs into the arena. Where that fails it warns and leaves them out. */
void qd_material_programs(const QdObject *object, Arena *arena, ModelMaterial *material);

extern const Format qd_material_format;
