#include "keeper/view/scene/retina.h"

#include "keeper/view/scene/lens.h"

enum { CELLS_DOWN = 18, WIBBLE_TURNS = 40 };

/* From -1 to 1 across and down the viewport. */
typedef struct {
    float x, y;
} Spot;

typedef struct {
    Rect viewport;
    Warp warp;
    float phase;
    float picture_height;
} Grid;

void retina_free(Retina *retina) {
    gpu_target_free(retina->target);
    gpu_texture_free(retina->colour);
    gpu_texture_free(retina->depth);
    *retina = (Retina){0};
}

bool retina_begin(Retina *retina, Gpu *gpu, int width, int height, Fault *fault) {
    const GpuTextureShape *shape = retina->target ? gpu_texture_shape(retina->colour) : NULL;
    if (!shape || shape->width != width || shape->height != height) {
        retina_free(retina);
        retina->colour = gpu_texture(gpu, &(GpuTextureShape){TEXEL_RGBA, width, height}, NULL);
        retina->depth = gpu_texture(gpu, &(GpuTextureShape){TEXEL_DEPTH, width, height}, NULL);
        retina->target = gpu_target(gpu, retina->colour, retina->depth, fault);
    }
    if (!retina->target)
        return false;
    gpu_use_target(gpu, retina->target);
    gpu_clear(gpu, (float[]){0, 0, 0, 1});
    return true;
}

/* Where in the picture a corner of a cell looks. */
static Spot source_of(const Grid *grid, Spot corner, Spot middle) {
    if (grid->warp == WARP_WIBBLE)
        return (Spot){corner.x * 0.97F + 0.03F * sinf(grid->phase + 5 * corner.y),
                      corner.y * 0.97F + 0.03F * sinf(grid->phase + 4 * corner.x)};
    if (grid->warp == WARP_FISH_EYE) {
        float swell = 0.6F + 0.2F * (corner.x * corner.x + corner.y * corner.y);
        return (Spot){corner.x * swell, corner.y * swell};
    }
    /* Each facet sees some of what its neighbours do. */
    return (Spot){float_mix(middle.x, corner.x, 1.4F) * 0.95F, float_mix(middle.y, corner.y, 1.4F) * 0.95F};
}

static CanvasCorner corner_of(const Grid *grid, Spot corner, Spot middle, Colour colour) {
    Rect view = grid->viewport;
    Spot source = source_of(grid, corner, middle);
    /* A drawn picture has its bottom row first. */
    return (CanvasCorner){view.x + view.w * (corner.x + 1) / 2, view.y + view.h * (corner.y + 1) / 2,
                          view.x + view.w * float_saturate((source.x + 1) / 2),
                          grid->picture_height - view.y - view.h * float_saturate((source.y + 1) / 2), colour};
}

static void draw_cell(const Retina *retina, Canvas *canvas, const Grid *grid, Spot middle, Spot half) {
    static const Spot ways[] = {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}};
    static const Colour FACET_SHADE = 0xA0A0A0FF;
    CanvasCorner corners[4];
    for (int i = 0; i < 4; i++)
        corners[i] = corner_of(grid, (Spot){middle.x + ways[i].x * half.x, middle.y + ways[i].y * half.y}, middle,
                               grid->warp == WARP_COMPOUND && i == 2 ? FACET_SHADE : COLOUR_WHITE);
    canvas_quad(canvas, retina->colour, corners);
}

void retina_draw(const Retina *retina, Canvas *canvas, Rect viewport, Warp warp, double turns) {
    Grid grid = {viewport, warp, (float)fmod(turns / WIBBLE_TURNS, 1) * FULL_TURN,
                 (float)gpu_texture_shape(retina->colour)->height};
    int across = MAX((int)(CELLS_DOWN * viewport.w / viewport.h), 1);
    Spot half = {1 / (float)across, 1.0F / CELLS_DOWN};
    for (int row = 0; row < CELLS_DOWN; row++)
        for (int column = 0; column < across; column++)
            draw_cell(retina, canvas, &grid,
                      (Spot){(float)(2 * column + 1) * half.x - 1, (float)(2 * row + 1) * half.y - 1}, half);
}
