/* Photographs Solids: a camera, a few lamps and a depth buffer. */
#pragma once
#include "common/solids.h"

typedef struct {
    Vec3 position; /* with no reach, the direction towards the lamp */
    Paint colour;
    double reach; /* the distance at which its light has halved; 0 for sunlight */
} Lamp;

enum { STUDIO_LAMPS = 8 };

typedef struct {
    int width, height;
    Vec3 target;               /* this point of the scene... */
    double target_x, target_y; /* ...lands on this point of the picture */
    double turn, tilt;         /* at 0, 0 the camera looks along +y; it turns to the left and tilts down */
    double zoom;               /* pixels for one unit at the target */
    double distance;           /* from eye to target; 0 for no perspective */
    int samples;               /* a side, for each pixel */
    double crease;             /* a step in depth of this size draws a dark line behind it; 0 for none */
    double grain_size;         /* of the finishes' mottling, in units */
    double fog_depth;          /* this far behind the target all is `fog`; 0 for none */
    Paint fog, ambient;
    Lamp lamps[STUDIO_LAMPS]; /* the first black one ends the list */
} Studio;

/* Transparent where there is no solid. */
Image studio_render(const Studio *studio, const Solids *solids);
/* Where a point lands in the picture; z is its depth behind the target. */
Vec3 studio_project(const Studio *studio, Vec3 point);
/* The pixels that the solids may cover, as x and y of two corners. */
void studio_bounds(const Studio *studio, const Solids *solids, Vec3 *low, Vec3 *high);
