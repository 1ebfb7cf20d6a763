/* A STG file: full-screen pictures, called flats, with buttons. */
#pragma once
#include "dreamfactory/formats/hotspot.h"

typedef struct {
    char name[DF_NAME_SIZE];
    int script, picture;
    bool self_contained; /* otherwise it is decoded on top of the flat before */
    DfHotspots buttons;
} DfFlat;

typedef struct {
    char name[DF_NAME_SIZE];
    const Palette *palette;
    int script;
    DfFlat *flats;
    int flat_count;
} DfStage;

void df_stage_read(DfParser *parser, DfStage *out);
