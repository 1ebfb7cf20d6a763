/* Mr Quill, and the things that can be picked up. Each Image is the caller's to free. */
#pragma once
#include "common/image.h"

enum { FIGURE_WIDTH = 120, FIGURE_HEIGHT = 236, FIGURE_FEET = 226, PORTRAIT_WIDTH = 320, PORTRAIT_HEIGHT = 264 };

/* At 0.8 cm a pixel. `turn` is in degrees from facing the viewer, to his right; `stride` runs from -1 to 1. */
Image draw_quill(double turn, double stride);

typedef struct {
    double mouth_open, mouth_width; /* 0 to 1, and about 1 */
    bool blinks;
    double glance; /* -1 to 1 */
} Expression;

Image draw_portrait(Expression expression);

typedef enum { THING_KEY, THING_PIPE, THING_BURNER, THING_COUNT } Thing;

extern const char *const thing_names[THING_COUNT];

Image draw_thing(Thing thing, int side);
