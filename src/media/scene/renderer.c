/* The order of the passes. */
#include "media/scene/passes.h"

/* Pictures larger than this are drawn smaller and stretched, and a fine one that is smaller is drawn up to twice as
 * large and shrunk, which smooths its edges. */
#define FAST_PIXELS (640.0F * 360)
#define FINE_PIXELS (2560.0F * 1440)
/* In metres. A camera that moves further between two frames has cut. */
#define FARTHEST_DRIFT 0.2F

Renderer *renderer_open(Gpu *gpu) {
    static const uint8_t white[4] = {255, 255, 255, 255};
    Renderer *renderer = NEW(Renderer);
    renderer->gpu = gpu;
    renderer->lens = lens_open(gpu);
    renderer->white = gpu_texture(gpu, &(GpuTextureShape){TEXEL_RGBA, 1, 1}, white);
    return renderer;
}

void renderer_close(Renderer *renderer) {
    if (!renderer)
        return;
    variants_free(&renderer->variants);
    sieve_free(&renderer->sieve);
    lens_close(renderer->lens);
    gpu_texture_free(renderer->palettes);
    gpu_texture_free(renderer->white);
    scene_sheet_free(&renderer->picture);
    scene_sheet_free(&renderer->reflection);
    scene_sheet_free(&renderer->streaks);
    for (size_t i = 0; i < MOST_SHADOWS; i++)
        scene_sheet_free(&renderer->shadows[i]);
    ARRAY_FREE(&renderer->items);
    ARRAY_FREE(&renderer->lamps);
    ARRAY_FREE(&renderer->joint_rows);
    arena_free(&renderer->posed_points);
    free(renderer);
}

/* A material's own program may put a vertex anywhere. */
static bool is_seen(const Item *item, const Frustum *frustum) {
    return item->own_program || frustum_meets(frustum, &item->bounds);
}

static bool is_drawn(const Item *item, const Viewpoint *view, const Frustum *frustum) {
    return is_seen(item, frustum) &&
           !(view->is_mirrored && (item->features & (WITH_MIRROR | WITH_HAZE) || item->own_program));
}

/* Lights wait until all that is solid has its depth, so that they shade nothing hidden. In a fast reflection, baked
 * light has to do. */
static void draw_view(Renderer *renderer, const Viewpoint *view) {
    Vec3 fog = renderer->scene->atmosphere.fog;
    Frustum frustum = frustum_of(&view->matrix);
    bool is_rough = view->is_mirrored && renderer->quality == QUALITY_FAST;
    gpu_clear(renderer->gpu, (const float[]){fog.x, fog.y, fog.z, 1});
    ARRAY_EACH (const Item, item, &renderer->items)
        if (item_is_solid(item) && is_drawn(item, view, &frustum))
            draw_ambient(renderer, item, view);
    ARRAY_EACH (const Item, item, &renderer->items) {
        if (!is_drawn(item, view, &frustum))
            continue;
        if (!item_is_solid(item))
            draw_ambient(renderer, item, view);
        LampChoice choice = is_rough ? (LampChoice){0} : choose_lamps(renderer, item, false);
        for (size_t i = 0; i < choice.count; i++)
            draw_lit(renderer, item, choice.lamps[i], view);
    }
}

static void draw_reflection(Renderer *renderer, Viewpoint view) {
    Mat4 upside_down = MAT4_IDENTITY;
    upside_down.m[5] = -1;
    int shrink = renderer->quality == QUALITY_FAST ? 3 : 2;
    view = (Viewpoint){mat4_multiply(&view.matrix, &upside_down), mat4_point(&upside_down, view.eye),
                       MAX(view.width / shrink, 1), MAX(view.height / shrink, 1), .is_mirrored = true};
    if (!sheet_use(&renderer->reflection, renderer->gpu, SHEET_LIGHT_AND_DEPTH, view.width, view.height,
                   renderer->fault))
        return;
    draw_view(renderer, &view);
    renderer->has_reflection = lens_streak(renderer->lens, &renderer->reflection, &renderer->streaks, renderer->fault);
}

/* A fast reflection is smeared and small, so it serves for two frames unless the camera cuts. */
static void update_reflection(Renderer *renderer, const Viewpoint *view, bool is_seen) {
    const Camera *camera = &renderer->scene->camera;
    float moved =
        vec3_distance(camera->eye, renderer->reflected.eye) + vec3_distance(camera->target, renderer->reflected.target);
    renderer->reflection_is_old = is_seen && renderer->has_reflection && !renderer->reflection_is_old &&
                                  renderer->quality == QUALITY_FAST && moved < FARTHEST_DRIFT;
    if (renderer->reflection_is_old)
        return;
    renderer->has_reflection = false;
    renderer->reflected = *camera;
    if (is_seen)
        draw_reflection(renderer, *view);
}

bool renderer_draw_light(Renderer *renderer, const Scene *scene, Quality quality, int width, int height, Fault *fault) {
    Viewpoint view = {.eye = scene->camera.eye, .width = MAX(width, 1), .height = MAX(height, 1)};
    view.matrix = camera_matrix(&scene->camera, (float)view.width / (float)view.height);
    Frustum frustum = frustum_of(&view.matrix);
    renderer->scene = scene;
    renderer->quality = quality;
    renderer->fault = fault;
    renderer->counts = (RenderCounts){0};
    gather_items(renderer);
    gather_lamps(renderer, &frustum);
    draw_shadows(renderer);
    bool sees_mirror = false;
    ARRAY_EACH (const Item, item, &renderer->items) {
        bool seen = is_seen(item, &frustum);
        (*(seen ? &renderer->counts.meshes : &renderer->counts.culled))++;
        sees_mirror |= seen && item->features & WITH_MIRROR;
    }
    update_reflection(renderer, &view, sees_mirror && view.eye.y > 0);
    if (sheet_use(&renderer->picture, renderer->gpu, SHEET_LIGHT_AND_DEPTH, width, height, fault))
        draw_view(renderer, &view);
    return !fault->failed;
}

bool renderer_draw(Renderer *renderer, const Scene *scene, Quality quality, Rect to, Fault *fault) {
    if (to.w < 1 || to.h < 1)
        return true;
    float fitting = sqrtf((quality == QUALITY_FAST ? FAST_PIXELS : FINE_PIXELS) / (to.w * to.h));
    float scale = quality == QUALITY_FAST ? CLAMP(fitting, 0.5F, 1) : CLAMP(fitting, 1, 2);
    bool drawn = renderer_draw_light(renderer, scene, quality, (int)(to.w * scale), (int)(to.h * scale), fault) &&
                 lens_develop(renderer->lens, &renderer->picture, scene, quality, to, fault);
    gpu_use_target(renderer->gpu, NULL);
    return drawn;
}

RenderCounts renderer_counts(const Renderer *renderer) {
    return renderer->counts;
}
