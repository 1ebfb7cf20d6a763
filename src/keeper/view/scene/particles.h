/* Sparks, dust, smoke and beams. Nothing is simulated: each particle's place is a function of its spray, a seed and the
 * time, so they cost nothing until they are drawn and move smoothly between turns. */
#pragma once
#include "keeper/view/scene/stage.h"

typedef enum {
    SPRAY_NONE,
    SPRAY_CRUMBS,
    SPRAY_BOULDERS,
    SPRAY_FALLING_ROCK,
    SPRAY_DUST,
    SPRAY_SPARKS,
    SPRAY_DROPS,
    SPRAY_DRIP,
    SPRAY_FLUFF,
    SPRAY_RISING,
    SPRAY_FLASH,
    SPRAY_BLAST,
    SPRAY_RING,
    SPRAY_EMBERS,
    SPRAY_MIST,
    SPRAY_GAS,
    SPRAY_AURA,
    SPRAY_COUNT
} SprayKind;

typedef struct {
    SprayKind kind;
    Vec3 at; /* on the ground */
    Colour colour;
    float spread; /* so many times as wide as usual; 0 is taken as 1 */
    uint32_t seed;
} Spray;

/* All its particles set off together, `age` turns ago. */
void spray_once(const Stage *stage, Spray spray, float age);
/* They set off one after another, for ever. */
void spray_steadily(const Stage *stage, Spray spray);
/* A line of light that strays so far from the straight way. */
void spray_beam(const Stage *stage, Vec3 from, Vec3 to, Colour colour, float jaggedness);
