#include "media/scene/sheet.h"

void scene_sheet_free(Sheet *sheet) {
    gpu_target_free(sheet->target);
    gpu_texture_free(sheet->colour);
    gpu_texture_free(sheet->depth);
    *sheet = (Sheet){0};
}

bool sheet_use(Sheet *sheet, Gpu *gpu, SheetKind kind, int width, int height, Fault *fault) {
    width = MAX(width, 1);
    height = MAX(height, 1);
    if (!sheet->target || sheet->width != width || sheet->height != height) {
        scene_sheet_free(sheet);
        bool is_shadow = kind == SHEET_SHADOW;
        *sheet = (Sheet){.width = width, .height = height};
        if (!is_shadow)
            sheet->colour = gpu_texture(gpu, &(GpuTextureShape){TEXEL_RGBA16F, width, height, .smooth = true}, NULL);
        if (kind != SHEET_LIGHT)
            sheet->depth = gpu_texture(
                gpu, &(GpuTextureShape){TEXEL_DEPTH, width, height, .smooth = is_shadow, .shadow = is_shadow}, NULL);
        sheet->target = gpu_target(gpu, sheet->colour, sheet->depth, fault);
    }
    if (sheet->target)
        gpu_use_target(gpu, sheet->target);
    return sheet->target != NULL;
}
