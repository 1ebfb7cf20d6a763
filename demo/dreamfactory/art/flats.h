/* The full-screen pictures under and instead of the room, and the parts that lie on them. */
#pragma once
#include "common/image.h"
#include "dreamfactory/formats/hotspot.h"

typedef enum { FLAT_PANEL, FLAT_LOG, FLAT_CHEST, FLAT_END, FLAT_COUNT } Flat;

enum { MOST_BUTTONS = 8, SLOT_SIDE = 52 };

typedef struct {
    Image image;
    DfHotspot buttons[MOST_BUTTONS];
    int button_count;
} FlatArt;

FlatArt draw_flat(Flat flat);
Image draw_choices_backdrop(void);
Image draw_dial(int digit);
/* Lies round the thing in hand. */
Image draw_halo(void);
/* Centred on x, in a serif face with a shadow. */
void write_title(Image *image, double x, int baseline, double height, const char *text, Paint paint);
