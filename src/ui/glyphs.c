#include "ui/glyphs.h"

#include "base/hash.h"
#include "base/memory.h"
#include "ui/system_faces.h"

#include <math.h>
#include <string.h>

enum { ATLAS_SIZE = 1024, SLOTS = 8192, LARGEST_SIZE = 400 };

struct Font {
    stbtt_fontinfo faces[FACE_COUNT];
    SystemFaces system;
    Glyph slots[SLOTS];
    size_t used;
    GpuTexture *atlas;
    int shelf_x, shelf_y, shelf_height;
};

Font *font_open(void) {
    Font *font = NEW(Font);
    for (Face face = 0; face < FACE_COUNT; face++)
        stbtt_InitFont(&font->faces[face], typeface_file(face).data, 0);
    return font;
}

void font_close(Font *font) {
    if (!font)
        return;
    gpu_texture_free(font->atlas);
    arena_free(&font->system.files);
    free(font);
}

static int whole_size(const TextStyle *style) {
    return (int)lroundf(CLAMP(style->size, 1.0F, (float)LARGEST_SIZE));
}

/* Every face gets the em of the plain one, so that their letters match in size. */
static float scale_of(const Font *font, const stbtt_fontinfo *face, const TextStyle *style) {
    const stbtt_fontinfo *plain = &font->faces[FACE_SANS];
    float em = stbtt_ScaleForPixelHeight(plain, (float)whole_size(style)) / stbtt_ScaleForMappingEmToPixels(plain, 1);
    return stbtt_ScaleForMappingEmToPixels(face, em);
}

/* Of ours, the plain face has the most characters. */
static const stbtt_fontinfo *face_with(Font *font, Face wanted, uint32_t character) {
    const stbtt_fontinfo *plain = &font->faces[FACE_SANS];
    if (stbtt_FindGlyphIndex(&font->faces[wanted], (int)character))
        return &font->faces[wanted];
    const stbtt_fontinfo *other =
        stbtt_FindGlyphIndex(plain, (int)character) ? NULL : system_face_with(&font->system, character);
    return other ? other : plain;
}

static Glyph *find_slot(Font *font, uint64_t key) {
    size_t at = hash_add(0, key) % SLOTS;
    while (font->slots[at].key && font->slots[at].key != key)
        at = (at + 1) % SLOTS;
    return &font->slots[at];
}

static Glyph *find_glyph(Font *font, const TextStyle *style, uint32_t character) {
    uint64_t key = (uint64_t)whole_size(style) << 40 | (uint64_t)style->face << 32 | character;
    Glyph *glyph = find_slot(font, key);
    if (glyph->key)
        return glyph;
    if (font->used++ > SLOTS / 2) {
        memset(font->slots, 0, sizeof font->slots);
        font->used = 1;
        glyph = find_slot(font, key);
    }
    const stbtt_fontinfo *face = face_with(font, style->face, character);
    *glyph = (Glyph){.key = key, .face = face, .index = stbtt_FindGlyphIndex(face, (int)character)};
    int advance = 0;
    stbtt_GetGlyphHMetrics(face, glyph->index, &advance, NULL);
    glyph->advance = roundf((float)advance * scale_of(font, face, style));
    return glyph;
}

const Glyph *glyph_measure(Font *font, const TextStyle *style, uint32_t character) {
    return find_glyph(font, style, character);
}

/* A full atlas starts again from empty: what is still shown is simply rendered again. */
static Rect make_room(Font *font, Canvas *canvas, int width, int height) {
    if (font->shelf_x + width > ATLAS_SIZE) {
        font->shelf_y += font->shelf_height;
        font->shelf_x = font->shelf_height = 0;
    }
    if (font->shelf_y + height > ATLAS_SIZE) {
        canvas_flush(canvas);
        font->shelf_x = font->shelf_y = font->shelf_height = 0;
        for (size_t i = 0; i < SLOTS; i++)
            font->slots[i].rendered = false;
    }
    Rect room = {(float)font->shelf_x, (float)font->shelf_y, (float)width, (float)height};
    font->shelf_x += width;
    font->shelf_height = MAX(font->shelf_height, height);
    return room;
}

static void render(Font *font, Canvas *canvas, const TextStyle *style, Glyph *glyph) {
    if (!font->atlas)
        font->atlas = gpu_texture(canvas_gpu(canvas), &(GpuTextureShape){TEXEL_R8, ATLAS_SIZE, ATLAS_SIZE}, NULL);
    const stbtt_fontinfo *face = glyph->face;
    float scale = scale_of(font, glyph->face, style);
    int width = 0;
    int height = 0;
    int left = 0;
    int top = 0;
    int ascent = 0;
    stbtt_GetFontVMetrics(&font->faces[FACE_SANS], &ascent, NULL, NULL);
    uint8_t *coverage = stbtt_GetGlyphBitmap(face, scale, scale, glyph->index, &width, &height, &left, &top);
    glyph->from = make_room(font, canvas, width, height);
    glyph->left = (float)left;
    glyph->top = (float)top + roundf((float)ascent * scale_of(font, &font->faces[FACE_SANS], style));
    glyph->rendered = true;
    if (coverage)
        gpu_texture_update(font->atlas, (int)glyph->from.x, (int)glyph->from.y, width, height, coverage);
    stbtt_FreeBitmap(coverage, NULL);
}

void glyph_draw(Font *font, Canvas *canvas, const TextStyle *style, uint32_t character, float x, float y) {
    Glyph *glyph = find_glyph(font, style, character);
    if (!glyph->rendered)
        render(font, canvas, style, glyph);
    if (glyph->from.w > 0)
        canvas_image(canvas, font->atlas, glyph->from,
                     (Rect){x + glyph->left, y + glyph->top, glyph->from.w, glyph->from.h}, style->colour);
}
