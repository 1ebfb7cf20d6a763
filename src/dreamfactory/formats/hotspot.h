/* Clickable rectangles with scripts: a view's paintings and a flat's buttons. */
#pragma once
#include "dreamfactory/formats/parser.h"

typedef struct {
    char name[DF_NAME_SIZE];
    DfRect rect;
    int script;
} DfHotspot;

typedef struct {
    DfHotspot *items;
    int count;
} DfHotspots;

/* Each record has its rectangle at rect_at, followed by the script and the name. */
DfHotspots df_hotspots_read(DfParser *parser, DfTable table, size_t rect_at);
/* The last in the list that holds the point, or NULL. */
const DfHotspot *df_hotspot_at(const DfHotspots *hotspots, DfPoint point);
