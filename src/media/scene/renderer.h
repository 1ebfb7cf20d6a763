/* Draws posed models, forward and in several passes: depth with ambient and baked light first, then one added pass for
 * each light over what it reaches, then transparent surfaces from back to front. Light is linear until the last step,
 * which blurs what is out of focus, adds bloom and maps the tones. Close it and its models before the Gpu. */
#pragma once
#include "asset/camera.h"
#include "asset/pose.h"
#include "media/canvas.h"

typedef struct Renderer Renderer;
typedef struct GpuModel GpuModel;

/* The model must outlive the result. A material's program that does not compile is warned of and replaced. */
GpuModel *gpu_model_open(Gpu *gpu, const Model *model);
/* Accepts NULL. */
void gpu_model_close(GpuModel *uploaded);

typedef struct {
    GpuModel *uploaded;
    const Pose *pose;
} Showing;

/* A node of one showing, and all below it. */
typedef struct {
    size_t showing;
    int node;
} SceneNode;

typedef struct {
    Camera camera;
    Atmosphere atmosphere;
    const Showing *showings;
    size_t count;
    float seconds;              /* for ripples and for materials' programs */
    float headlight;            /* the strength of a white light from over the camera's shoulder */
    const SceneNode *highlight; /* or NULL */
} Scene;

typedef enum { QUALITY_FAST, QUALITY_FINE } Quality;

typedef struct {
    size_t meshes, culled, light_passes;
} RenderCounts;

Renderer *renderer_open(Gpu *gpu);
/* Accepts NULL. */
void renderer_close(Renderer *renderer);

/* Fills that part of the window. */
bool renderer_draw(Renderer *renderer, const Scene *scene, Quality quality, Rect to, Fault *fault);
/* Stops before the last step, and leaves the linear light as the Gpu's target. */
bool renderer_draw_light(Renderer *renderer, const Scene *scene, Quality quality, int width, int height, Fault *fault);
/* Of the last picture. */
RenderCounts renderer_counts(const Renderer *renderer);
