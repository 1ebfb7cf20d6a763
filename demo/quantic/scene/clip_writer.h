/* The writers of our two animation codecs. */
#pragma once
#include "asset/clip.h"
#include "quantic/archive.h"
#include "quantic/formats/scene/face_curves.h"

/* Each number comes back within half of its step. */
#define CLIP_ROTATION_STEP (1.0F / 2048)
#define CLIP_OTHER_STEP (1.0F / 1024)
#define FACE_TOLERANCE 0.04F

/* `shape` gives the name, counts, keys and frame time. Returns the size of the bitstream. */
size_t demo_write_clip(DemoObject *object, const Clip *shape, ClipFrames frames);

/* One second of one blend shape, with the first tick of the next. */
typedef struct {
    uint32_t key;
    float weights[QD_FACE_TICKS + 1];
} FaceSamples;

void demo_write_face(Buffer *out, const FaceSamples *shapes, size_t count);
