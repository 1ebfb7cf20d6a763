/* The passes that work on whole pictures: the streaks of a wet floor, focus, bloom and tone mapping. */
#pragma once
#include "media/scene/renderer.h"
#include "media/scene/sheet.h"

typedef struct Lens Lens;

Lens *lens_open(Gpu *gpu);
void lens_close(Lens *lens);

/* Smears a reflection up and down, as a rough wet surface does. */
bool lens_streak(Lens *lens, const Sheet *from, Sheet *to, Fault *fault);
/* From linear light to that part of the window. */
bool lens_develop(Lens *lens, const Sheet *picture, const Scene *scene, Quality quality, Rect to, Fault *fault);
