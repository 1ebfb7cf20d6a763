/* The open stage: a full-screen picture with buttons, under or instead of the room. */
#pragma once
#include "dreamfactory/formats/frame.h"
#include "dreamfactory/game/files.h"

typedef struct {
    int file;
    uint32_t openings; /* tells a command whether a handler has replaced the stage under it */
    bool visible;
    int flat;
    DfFrameBuffer buffer; /* holds that flat */
} DfOpenStage;

/* NULL when none is open. */
const DfStage *df_open_stage(const DfGame *game);
const DfFlat *df_current_flat(const DfGame *game);

/* Each is NULL after raising the error. */
const DfStage *df_need_stage(DfGame *game);
const DfFlat *df_need_flat(DfGame *game, const char *name);
const DfHotspot *df_need_button(DfGame *game, const DfFlat *flat, const char *name);

/* Shows a flat of that file without any message. */
void df_stage_enter(DfGame *game, int file, int flat);
