#include "keeper/view/hud/tracing.h"

static Vec3 corner_of(SlabBox box, int corner, float height) {
    int x = corner == 1 || corner == 2 ? box.right + 1 : box.left;
    int y = corner >= 2 ? box.bottom + 1 : box.top;
    return (Vec3){(float)(x * SLAB_SIDE), (float)(y * SLAB_SIDE), height};
}

void trace_line(const Hud *hud, Vec3 from, Vec3 to, float thickness, Colour colour) {
    ScreenPoint a = lens_project(&hud->seat->scene.lens, from);
    ScreenPoint b = lens_project(&hud->seat->scene.lens, to);
    canvas_line(hud->canvas, a.x, a.y, b.x, b.y, thickness * hud->small_scale, colour);
}

void trace_fill(const Hud *hud, SlabBox box, float height, Colour colour) {
    CanvasCorner corners[4];
    for (int i = 0; i < 4; i++) {
        ScreenPoint at = lens_project(&hud->seat->scene.lens, corner_of(box, i, height));
        corners[i] = (CanvasCorner){at.x, at.y, .colour = colour};
    }
    canvas_quad(hud->canvas, NULL, corners);
}

void trace_outline(const Hud *hud, SlabBox box, float height, float thickness, Colour colour) {
    for (int i = 0; i < 4; i++)
        trace_line(hud, corner_of(box, i, height), corner_of(box, (i + 1) % 4, height), thickness, colour);
}

float trace_height(const Hud *hud, int slab) {
    const Voxels *voxels = &hud->seat->scene.voxels;
    const SlabLook *look = &voxels->looks[slab];
    if (look->seen && !slab_is_solid(look->kind) && !slab_is_door(look->kind))
        return FLOOR_HEIGHT;
    return voxels->style == WALLS_LOW ? LOW_WALL_HEIGHT : WALL_HEIGHT;
}
