/* What is seen outside a level: splash, loading screen, menus, land view and movies. */
#pragma once
#include "keeper/interface/interface.h"
#include "keeper/models/figure.h"

void ember_write_menus(Package *package);
void ember_write_land(Package *package);
void ember_write_movies(Package *package);

/* The rest is for the painters. */

/* Someone or something in the great hall. Places are in centimetres from the heart, with y away from the camera. */
typedef struct {
    CreatureKind kind; /* CREATURE_NONE for the model, or with no model for the keeper's hand */
    Action action;
    double x, y, z, facing;
    const Part *model;
} Actor;

/* The camera and lamps of the hall, for a picture of this size. `warmth` is 0 while the heart is cold and 1 when it
 * burns. */
Studio ember_hall_studio(int width, int height, double warmth);
/* The empty hall. */
Image ember_paint_hall(const Studio *studio, double warmth);
/* The phase runs from 0 to 1 through a beat. */
void ember_paint_heart(Image *image, const Studio *studio, double warmth, double phase);

/* A cut-out to lay over the hall. */
typedef struct {
    Image image;
    int left, top;
} Cel;

/* The actor with its shadow, in one pose of its action. */
Cel ember_draw_actor(const Studio *studio, const Actor *actor, int pose);
/* Centred, with its top at y. */
void ember_paint_caption(Image *image, const char *text, double size, int y);
void ember_paint_title(Image *image, double size, int y);

/* The unspoilt land, with its woods. */
Image ember_paint_country(void);
/* Burns the land round a point. */
void ember_scorch(Image *land, int x, int y, int radius);
/* Bottom centre at x, y. */
void ember_paint_town(Image *land, int x, int y, int grandeur, bool ruined);
