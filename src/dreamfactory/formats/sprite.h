/* The codec of props, actors and puppet layers. A sprite has no palette of its own. */
#pragma once
#include "base/arena.h"
#include "dreamfactory/formats/fields.h"

typedef enum { DF_SPAN_ABOVE, DF_SPAN_CLEAR, DF_SPAN_FILL, DF_SPAN_LITERAL } DfSpanCode;

enum { DF_LONGEST_SPAN = 63 };

typedef struct {
    int width, height;
    DfPoint origin;  /* the pixel that lies on the position it is drawn at */
    uint8_t *pixels; /* 0 where transparent */
    uint8_t *mask;   /* 1 where opaque */
} DfSprite;

/* Leaves the reader after the last row. */
bool df_sprite_decode(Reader *r, Arena *arena, DfSprite *out);
