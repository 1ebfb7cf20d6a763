/* Photographs a Scenery from inside, through the engine's own lens: a quarter turn across, and level. */
#pragma once
#include "dreamfactory/art/scenery.h"

typedef struct Tracer Tracer;

typedef struct {
    Vec3 eye;
    double heading; /* degrees from north towards east */
    int width, height;
    bool smooth; /* takes more rays along edges */
} Lens;

typedef struct {
    Image image;
    double *depths; /* along the line of sight; INFINITY for the sky */
} Photo;

/* The scenery must not change while the tracer is open. Photos may be taken from several threads. */
Tracer *tracer_open(const Scenery *scenery);
void tracer_close(Tracer *tracer);
Photo tracer_photograph(const Tracer *tracer, const Lens *lens);
void photo_free(Photo *photo);
/* Where a point lands in the picture; z is its depth. */
Vec3 lens_project(const Lens *lens, Vec3 point);
