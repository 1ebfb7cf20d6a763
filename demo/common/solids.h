/* A scene of simple shaded solids, for art that must be seen from many sides or in many poses. A Solids starts zeroed.
 * Each adder takes its points in the space of `place`. */
#pragma once
#include "base/array.h"
#include "common/image.h"

typedef struct {
    Paint colour;
    double shine; /* 0 matt, 1 polished metal */
    double glow;  /* 1 ignores the lights */
    double grain; /* how much the colour is mottled */
} Finish;

typedef enum { SOLID_BALL, SOLID_BOX, SOLID_CONE, SOLID_SHEET } SolidForm;

/* In its own space a ball or box spans -1..1; a cone has radius 1 at z = 0 and `taper` at z = 1; a sheet is the
 * triangle between the origin and the tips of the x and y axes. */
typedef struct {
    SolidForm form;
    Placement place;
    double taper;
    Finish finish;
} Solid;

typedef ARRAY(Solid) Solids;

void solids_ball(Solids *solids, const Placement *place, Vec3 centre, Vec3 radii, Finish finish);
void solids_box(Solids *solids, const Placement *place, Vec3 centre, Vec3 half_size, Finish finish);
/* A cylinder or cone with flat ends. */
void solids_rod(Solids *solids, const Placement *place, Vec3 from, Vec3 to, double from_radius, double to_radius,
                Finish finish);
/* The same with round ends. */
void solids_limb(Solids *solids, const Placement *place, Vec3 from, Vec3 to, double from_radius, double to_radius,
                 Finish finish);
void solids_sheet(Solids *solids, const Placement *place, Vec3 a, Vec3 b, Vec3 c, Finish finish);

/* A half-line; distances along it are in lengths of `direction`. */
typedef struct {
    Vec3 from, direction;
} SolidRay;

/* These work in the solid's own space. The distance to the first hit, or INFINITY. */
double solid_hit(const Solid *solid, SolidRay ray);
/* Not of unit length. */
Vec3 solid_normal(const Solid *solid, Vec3 point);
