/* The game's own text, in its own encoding, written on the shown screen. */
#pragma once
#include "dreamfactory/game/files.h"

enum { DF_ONE_LINE = 0, DF_LINE_HEIGHT = 16 };

typedef struct {
    DfPoint pen;
    int size;
    uint8_t colour;
    int wrap_width; /* breaks it once to less than this; or DF_ONE_LINE */
} DfLettering;

void df_write(DfGame *game, const char *text, DfLettering lettering);
