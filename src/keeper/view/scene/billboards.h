/* The flat pictures that stand in the world in one frame: sprites, and the glows and specks that need no art. The list
 * needs no Gpu, so that clicks find the same pixels that are drawn. */
#pragma once
#include "base/array.h"
#include "keeper/formats/sprites.h"
#include "keeper/view/scene/lens.h"

/* A sprite's pixel spans its size over SIZE_PER_UNIT, in map units. */
enum { USUAL_SPRITE_SIZE = 300, SIZE_PER_UNIT = 32 };
/* In subtiles, at the usual size. */
#define SPRITE_PIXEL ((float)USUAL_SPRITE_SIZE / (SIZE_PER_UNIT * SUBTILE_UNITS))

typedef enum { SHAPE_SPRITE, SHAPE_GLOW, SHAPE_SPECK, SHAPE_COUNT } BillboardShape;

typedef struct {
    Vec3 at;
    BillboardShape shape;
    uint32_t record; /* of a sprite */
    Rect box;        /* in subtiles from `at`, to the right and down */
    bool mirrored;
    bool holds_glow_rows; /* its pixels are no colours */
    bool adds;            /* to what is behind it, as light does */
    bool self_lit;
    bool casts_shadow;
    bool shows_through; /* faintly, where a wall hides it */
    float ground;       /* the height that the shadow falls on */
    Vec3 tint;
    float opacity;
    float nearer;   /* drawn as if this much closer, to stay in front of what it is on */
    uint32_t thing; /* what a click on it means; 0 for nothing */
    float depth;
    uint32_t order; /* in which it was added */
} Billboard;

typedef struct {
    const WorldSprites *sprites;
    const Lens *lens;
    ARRAY(Billboard) list;
} Billboards;

typedef struct {
    int animation; /* its first-person id */
    int64_t frame; /* counts on for ever; with `once` it stops at the last */
    bool once;
    int angle; /* that the thing faces, in the rules' steps */
    int size;  /* 0 for the usual one */
} SpritePose;

/* Empties the list. Both are borrowed until the next time. */
void billboards_begin(Billboards *billboards, const WorldSprites *sprites, const Lens *lens);
void billboards_free(Billboards *billboards);

/* False for an animation that the art lacks. */
bool billboard_of_sprite(const WorldSprites *sprites, const Lens *lens, SpritePose pose, Billboard *out);
/* Each returns the new billboard, to be changed before the next is added; NULL if it is out of view. */
Billboard *billboards_add_sprite(Billboards *billboards, Vec3 at, SpritePose pose);
Billboard *billboards_add_shape(Billboards *billboards, Vec3 at, BillboardShape shape, float radius, Vec3 tint);

/* Farthest first. */
void billboards_sort(Billboards *billboards);
/* The thing whose sprite is at a pixel, or else all but there, and no deeper than `depth`; 0 for none. */
uint32_t billboards_pick(const Billboards *billboards, float x, float y, float depth);

/* A point of a billboard's box in the world. It stands upright, so that walls hide it as they would hide the thing. */
Vec3 billboard_point(const Billboard *billboard, const Lens *lens, float right, float down);
