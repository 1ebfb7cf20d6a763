/* The decorated faces of walls, doors and bookcases. Each is three subtiles wide and four cubes high. */
#pragma once
#include "keeper/blocks/surfaces.h"

typedef enum {
    FACADE_BANNER,
    FACADE_GARGOYLE,
    FACADE_ARMS,
    FACADE_OSSUARY,
    FACADE_PORTAL,
    FACADE_TREASURY,
    FACADE_LAIR,
    FACADE_LIBRARY,
    FACADE_PRISON,
    FACADE_TORTURE,
    FACADE_TRAINING,
    FACADE_WORKSHOP,
    FACADE_SCAVENGER,
    FACADE_TEMPLE,
    FACADE_HATCHERY,
    FACADE_BARRACKS,
    FACADE_DOOR_WOOD,
    FACADE_DOOR_BRACED,
    FACADE_DOOR_STEEL,
    FACADE_DOOR_MAGIC,
    FACADE_BOOKCASE,
    FACADE_COUNT
} FacadeKind;

enum { FACADE_ROWS = 4 };

/* The two flanks are alike, so a facade reads the same from both sides and in either order of its cubes. */
typedef struct {
    int rows[FACADE_ROWS]; /* from the top, the first of three cubes in a row; 0 where the wall is plain */
    Surface surface;
    const Part *middle, *flank;
} Facade;

extern const Facade ember_facades[FACADE_COUNT];
