/* A picture to draw into, and then to read as a texture. It starts zeroed. */
#pragma once
#include "media/gpu.h"

typedef enum { SHEET_LIGHT, SHEET_LIGHT_AND_DEPTH, SHEET_SHADOW } SheetKind;

typedef struct {
    GpuTexture *colour, *depth;
    GpuTarget *target;
    int width, height;
} Sheet;

/* Gives it that size, and makes it the Gpu's target. */
bool sheet_use(Sheet *sheet, Gpu *gpu, SheetKind kind, int width, int height, Fault *fault);
void scene_sheet_free(Sheet *sheet);
