/* The few materials that everything is made of. Most colour comes from the vertices. */
#pragma once
#include "quantic/scene/workshop.h"

typedef enum {
    STUFF_PAINT,
    STUFF_BRICK,
    STUFF_SETTS,
    STUFF_PAVING,
    STUFF_PLANKS,
    STUFF_WALLPAPER,
    STUFF_PRINT,
    STUFF_CLOTH,
    STUFF_SKIN,
    STUFF_GLASS,
    /* These give light and take none. */
    STUFF_LIT_PRINT,
    STUFF_NEON,
    STUFF_BULB,
    STUFF_SKY,
    STUFF_HAZE,
    STUFF_RAIN,
    STUFF_COUNT
} Stuff;

/* The metres over which its texture repeats. */
double stuff_repeat(Stuff stuff);
/* Adds the materials, with their textures and programs. */
void stuff_write_all(Workshop *shop, QdRef materials[STUFF_COUNT]);
/* `programs` is the text of a vertex and a fragment program, or NULL. */
QdRef workshop_material(Workshop *shop, const ModelMaterial *material, const QdRef textures[2],
                        const char *const *programs);
