/* A SET file: one room. A scene is a standing point and a view one direction there. Turning plays a ring of shots and
 * walking a road. Stars are named places for actors and props, and routes join pairs of them. */
#pragma once
#include "dreamfactory/formats/hotspot.h"

typedef struct DfShots DfShots;

/* One picture, and the camera that took it. */
typedef struct {
    DfPlace camera;
    int angle;
    int picture;
    int view;      /* an index into its scene's views; negative between views */
    DfShots *road; /* ahead, or NULL; only in a right-turn ring */
} DfShot;

struct DfShots {
    DfShot *items;
    int count;
    char scene_reached[DF_NAME_SIZE]; /* by a road */
};

typedef struct {
    char name[DF_NAME_SIZE];
    int angle;
    DfHotspots paintings;
} DfView;

typedef struct {
    char name[DF_NAME_SIZE];
    DfPlace place;
    int script;
    DfView *views;
    int view_count;
    DfShots right, left;
} DfScene;

typedef struct {
    char name[DF_NAME_SIZE];
    DfPlace place;
} DfStar;

typedef struct {
    DfPlace place;
    int distance; /* from the point before */
} DfWaypoint;

typedef struct {
    const DfStar *from, *to;
    DfWaypoint *points;
    int count;
} DfRoute;

typedef struct {
    char name[DF_NAME_SIZE], first_scene[DF_NAME_SIZE], first_view[DF_NAME_SIZE];
    const Palette *palette;
    int script;
    DfRect window; /* of the view on the screen */
    int depth_step, far_distance;
    int setback;    /* of the player behind the camera */
    int eye_height; /* of the camera above a road */
    DfScene *scenes;
    int scene_count;
    DfStar *stars;
    int star_count;
    DfRoute *routes;
    int route_count;
} DfSet;

void df_set_read(DfParser *parser, DfSet *out);
/* The points of a route container, which saved games also hold. Returns their number. */
int df_route_read(Reader route, Arena *arena, DfWaypoint **out);
/* The position of a view's still in a ring, or -1. */
int df_ring_find(const DfShots *ring, int view);
