/* The known map as a picture with one texel for each slab, for the minimap and the parchment. A Chart starts zeroed;
 * free it while the Gpu is open. */
#pragma once
#include "keeper/game/world.h"
#include "media/canvas.h"

typedef enum { CHART_DARK, CHART_INKED } ChartStyle;

typedef struct {
    Picture picture;
    GpuTexture *texture;
} Chart;

/* Paints it anew. Inked, what is unknown is left clear. */
GpuTexture *chart_paint(Chart *chart, Canvas *canvas, const World *world, Owner player, ChartStyle style);
void chart_free(Chart *chart);

/* The colour of a creature's dot; 0 where the player is not to see one. */
Colour chart_dot(const World *world, Owner player, const Creature *creature, bool blink);
