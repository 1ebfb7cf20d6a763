/* A place built of solids, with patterned surfaces and lamps that cast shadows. Lengths are centimetres; x is east, y
 * north and z up. A Scenery starts zeroed. */
#pragma once
#include "common/studio.h"

typedef enum {
    PATTERN_PLAIN,
    PATTERN_WOOD,
    PATTERN_BOARDS,
    PATTERN_PANELS,
    PATTERN_WALLPAPER,
    PATTERN_STONE,
    PATTERN_RUG,
    PATTERN_PLATES,
    PATTERN_RIBBED,
    PATTERN_PICTURE, /* the scenery's `picture`, on a box that faces east */
    PATTERN_NIGHT,   /* a pane with the night behind it */
} Pattern;

typedef struct {
    uint32_t colour;
    Pattern pattern;
    double shine, glow; /* what glows casts no shadow */
} Material;

enum { SCENERY_LAMPS = 4 };

typedef struct {
    Solids solids;
    ARRAY(Pattern) patterns; /* one for each solid */
    Placement place;         /* of what is added next */
    Lamp lamps[SCENERY_LAMPS];
    Paint ambient;
    Image picture;
} Scenery;

/* Between two opposite corners. */
void scenery_box(Scenery *scenery, Vec3 from, Vec3 to, Material material);
void scenery_ball(Scenery *scenery, Vec3 centre, Vec3 radii, Material material);
void scenery_rod(Scenery *scenery, Vec3 from, Vec3 to, double from_radius, double to_radius, Material material);
/* An upright rod from `foot`. */
void scenery_post(Scenery *scenery, Vec3 foot, double height, double foot_radius, double top_radius, Material material);
/* What follows is built at that spot, turned to the left by so many degrees. */
void scenery_at(Scenery *scenery, double x, double y, double turn);
void scenery_free(Scenery *scenery);

/* The colour of a solid at a point, given in the scene's space and in its own. */
Paint scenery_surface(const Scenery *scenery, size_t solid, Vec3 point, Vec3 local, Vec3 normal);
/* The sea and sky, seen in that direction. */
Paint night_towards(Vec3 direction);
