#include "keeper/view/art/sheet.h"

#include "base/log.h"
#include "keeper/formats/assets.h"
#include "keeper/view/art/words.h"

#include <string.h>

/* Pixels are doubled and then filtered, which keeps them crisp and even at a scale that is no whole number. */
enum { ENLARGEMENT = 2, ATLAS_SIDE = 1024, TEXEL_SIZE = 4 };

bool sheet_load(Sheet *sheet, Install *install, const char *stem, const Palette *palette, Fault *fault) {
    sheet->palette = *palette;
    return install_load_bank(install, stem, &sheet->arena, &sheet->bank, fault);
}

void sheet_load_optional(Sheet *sheet, Install *install, const char *stem, const Palette *palette) {
    Fault fault = {0};
    if (!install_has(install, short_text("%s.TAB", stem).text) ||
        !install_has(install, short_text("%s.DAT", stem).text) || sheet_load(sheet, install, stem, palette, &fault))
        return;
    log_warning("%s", fault.message);
    sheet_free(sheet);
}

void sheet_free(Sheet *sheet) {
    atlas_free(&sheet->atlas);
    arena_free(&sheet->arena);
    *sheet = (Sheet){0};
}

Rect sheet_size(const Sheet *sheet, int id) {
    if (id < 0 || (size_t)id >= sheet->bank.count)
        return (Rect){0};
    const Sprite *sprite = &sheet->bank.sprites[id];
    return (Rect){0, 0, sprite->width, sprite->height};
}

static uint8_t *decode_enlarged(Sheet *sheet, size_t id) {
    size_t width = sheet->bank.sprites[id].width;
    size_t height = sheet->bank.sprites[id].height;
    uint8_t *indexed = memory_alloc(width * height, 2);
    uint8_t *mask = indexed + width * height;
    Fault fault = {0};
    if (!sprite_bank_decode(&sheet->bank, id, indexed, mask, width, &fault) && !sheet->warned) {
        log_warning("%s", fault.message);
        sheet->warned = true;
    }
    uint8_t *rgba = memory_alloc(width * height * ENLARGEMENT * ENLARGEMENT, TEXEL_SIZE);
    uint8_t *texel = rgba;
    for (size_t y = 0; y < height * ENLARGEMENT; y++) {
        for (size_t x = 0; x < width * ENLARGEMENT; x++, texel += TEXEL_SIZE) {
            size_t at = y / ENLARGEMENT * width + x / ENLARGEMENT;
            if (!mask[at])
                continue;
            memcpy(texel, sheet->palette.rgb[indexed[at]], 3);
            texel[3] = UINT8_MAX;
        }
    }
    free(indexed);
    return rgba;
}

static const Rect *pack(Sheet *sheet, Canvas *canvas, size_t id) {
    int width = sheet->bank.sprites[id].width * ENLARGEMENT;
    int height = sheet->bank.sprites[id].height * ENLARGEMENT;
    uint8_t *rgba = decode_enlarged(sheet, id);
    atlas_prepare(&sheet->atlas, canvas_gpu(canvas), ATLAS_SIDE, true);
    const Rect *place = atlas_add(&sheet->atlas, id, rgba, width, height);
    if (!place) {
        canvas_flush(canvas);
        atlas_empty(&sheet->atlas);
        place = atlas_add(&sheet->atlas, id, rgba, width, height);
    }
    free(rgba);
    return place;
}

void sheet_draw(Sheet *sheet, Canvas *canvas, int id, Rect to, Colour tint) {
    Rect size = sheet_size(sheet, id);
    if (size.w == 0 || size.h == 0)
        return;
    const Rect *place = atlas_find(&sheet->atlas, (size_t)id);
    if (!place)
        place = pack(sheet, canvas, (size_t)id);
    /* Staying half a texel inside lets the parts of a button or a panel meet with no seam. */
    canvas_image(canvas, sheet->atlas.texture, rect_inset(*place, 0.5F), to, tint);
}

Rect sheet_draw_at(Sheet *sheet, Canvas *canvas, int id, float x, float y, float scale, Colour tint) {
    Rect size = sheet_size(sheet, id);
    Rect to = {x, y, size.w * scale, size.h * scale};
    sheet_draw(sheet, canvas, id, to, tint);
    return to;
}

void sheet_draw_in(Sheet *sheet, Canvas *canvas, int id, Rect within, float scale, Colour tint) {
    Rect size = sheet_size(sheet, id);
    if (size.w == 0 || size.h == 0)
        return;
    scale = MIN(scale, MIN(within.w / size.w, within.h / size.h));
    float x = within.x + (within.w - size.w * scale) / 2;
    float y = within.y + (within.h - size.h * scale) / 2;
    sheet_draw_at(sheet, canvas, id, x, y, scale, tint);
}
