/* Modelling. A prop becomes one mesh, with a part for each stuff. A pen, passed by value, says where the next shape
 * goes and what it is made of. Things are built facing -y, as seen by someone who looks along y. */
#pragma once
#include "quantic/scene/prints.h"
#include "quantic/scene/stuff.h"

typedef struct {
    ARRAY(ModelVertex) vertices;
    ARRAY(uint32_t) indices;
} Lump;

typedef struct {
    const char *name;
    Lump lumps[STUFF_COUNT];
    ARRAY(Bounds) blocks; /* its larger boxes, which cast baked shadows */
    Vec3 pivot;           /* where its node is */
    uint32_t entity;      /* its id, where the story needs to know it */
} Prop;

typedef struct {
    Prop *prop;
    Placement place;
    Stuff stuff;
    uint32_t rgb;
    double grain; /* the longest side of a flat face's squares, which baked light needs to be small */
    /* Has the last word on each vertex, given its point in the pen's own space. May be NULL. */
    void (*finish)(ModelVertex *vertex, Vec3 point);
} Pen;

Pen pen_of(Prop *prop);
Pen pen_with(Pen pen, Stuff stuff, uint32_t rgb);
Pen pen_at(Pen pen, double x, double y, double z);
Pen pen_turned(Pen pen, double degrees);
/* Its z then points at the viewer, and its y up. */
Pen pen_facing(Pen pen);
Pen pen_finishing(Pen pen, void (*finish)(ModelVertex *vertex, Vec3 point));
void vertex_tint(ModelVertex *vertex, uint32_t rgb, double share);
void prop_free(Prop *prop);

/* Rows of points, smoothly shaded. Seen from outside, columns run to the right and rows up. */
void clay_grid(Pen pen, const Vec3 *points, int columns, int rows);
void clay_sheet(Pen pen, Vec3 corner, Vec3 right, Vec3 up);
void clay_wall(Pen pen, double left, double bottom, double right, double top, double y);
void clay_box(Pen pen, double left, double front, double bottom, double right, double back, double top);
void clay_card(Pen pen, Print print, double left, double bottom, double right, double top, double y);
/* About the pen's origin. */
void clay_disc(Pen pen, Print print, double radius);

/* A level ellipse; with no depth it is a circle. */
typedef struct {
    double z, radius, depth, x, y;
} Ring;

/* From the bottom up. A ring given twice makes a sharp edge. */
void clay_rings(Pen pen, const Ring *rings, int count, int sides);
/* The same, with a ring on a smooth curve put between each two. */
void clay_limb(Pen pen, const Ring *rings, int count, int sides);
#define RINGS(...) (const Ring[]){__VA_ARGS__}, (int)COUNT_OF(((const Ring[]){__VA_ARGS__}))

void clay_ball(Pen pen, Vec3 middle, Vec3 radii, int sides);
void clay_rod(Pen pen, Vec3 from, Vec3 to, double radius, int sides);
/* About the pen's z. */
void clay_hoop(Pen pen, double radius, double thickness, int sides);
