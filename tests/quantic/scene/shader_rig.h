/* Runs one translated program in OpenGL, with a plain partner for the other stage. */
#pragma once
#include "base/buffer.h"
#include "base/vector.h"
#include "media/window.h"

typedef struct {
    Window *window;
    GpuTexture *result, *texture;
    GpuTarget *target;
} ShaderRig;

typedef struct {
    Vec4 inputs[16];
    struct {
        char name[32];
        float values[64];
        size_t count;
    } uniforms[4];
    int booleans;
    int output; /* of a vertex program; or a fragment program's colour target */
} ShaderRun;

/* What a fragment that is discarded leaves in each component. */
#define UNTOUCHED (-77.0F)

ShaderRig shader_rig_open(void);
void shader_rig_close(ShaderRig *rig);
/* Every unit's texture gives (u, v, 0.5, 1), and (9, 9, 9, 9) from level 1 on. A fragment's input 13 grows by 2 with
 * each pixel to the right and by 3 with each pixel up, and its w is 2. */
Vec4 shader_run(ShaderRig *rig, Bytes cgb, const ShaderRun *run, Fault *fault);
