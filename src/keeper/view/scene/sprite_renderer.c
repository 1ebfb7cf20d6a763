#include "keeper/view/scene/sprite_renderer.h"

#include "base/log.h"
#include "keeper/view/scene/quad_mesh.h"

#include <string.h>

enum { ATLAS_SIDE = 2048, SHAPE_SIDE = 64, TEXEL_SIZE = 4 };

static const float SHADOW_OPACITY = 0.42F;
static const float SHADOW_LENGTH = 0.55F; /* of the sprite's height */
static const float SHADOW_SLANT = 0.3F;
static const float SHADOW_LIFT = 0.1F; /* clear of the floor's bumps */
static const float HIDDEN_OPACITY = 0.28F;
static const float HIDDEN_ADVANCE = 2 * COLUMN_CUBES; /* clear of any wall before it */
static const float SPRITE_FILL_LIGHT = 0.22F;

typedef struct {
    Vec3 position;
    float u, v;
    Vec3 colour;  /* multiplied by its opacity */
    float covers; /* how much of what is behind it goes; 0 for a glow */
} SpriteVertex;

typedef struct {
    SpriteVertex corners[4];
} SpriteQuad;

struct SpriteRenderer {
    Gpu *gpu;
    const LevelArt *art;
    const Palette *palette;
    GpuProgram *program;
    QuadMesh mesh;
    Atlas atlas; /* the shapes, then the records */
    ARRAY(SpriteQuad) quads;
    bool warned;
};

static const char VERTEX_SHADER[] = "layout(location = 0) in vec3 position;\n"
                                    "layout(location = 1) in vec2 place;\n"
                                    "layout(location = 2) in vec4 light;\n"
                                    "uniform mat4 world_to_clip;\n"
                                    "out vec2 uv;\n"
                                    "flat out vec4 tint;\n"
                                    "void main() {\n"
                                    "    gl_Position = world_to_clip * vec4(position, 1.0);\n"
                                    "    uv = place;\n"
                                    "    tint = light;\n"
                                    "}\n";

static const char FRAGMENT_SHADER[] = "uniform sampler2D atlas;\n"
                                      "in vec2 uv;\n"
                                      "flat in vec4 tint;\n"
                                      "out vec4 colour;\n"
                                      "void main() {\n"
                                      "    colour = texture(atlas, uv) * tint;\n"
                                      "}\n";

SpriteRenderer *sprite_renderer_open(Gpu *gpu, const LevelArt *art, Hue hue, Fault *fault) {
    static const GpuAttribute attributes[] = {
        {ATTRIBUTE_FLOAT, 3, offsetof(SpriteVertex, position)},
        {ATTRIBUTE_FLOAT, 2, offsetof(SpriteVertex, u)},
        {ATTRIBUTE_FLOAT, 4, offsetof(SpriteVertex, colour)},
    };
    GpuProgram *program = gpu_program(gpu, "dungeon sprites", VERTEX_SHADER, FRAGMENT_SHADER, fault);
    if (!program)
        return NULL;
    SpriteRenderer *renderer = NEW(SpriteRenderer);
    *renderer = (SpriteRenderer){.gpu = gpu, .art = art, .palette = &art->palettes[hue], .program = program};
    renderer->mesh.mesh = gpu_mesh(gpu, attributes, COUNT_OF(attributes), sizeof(SpriteVertex));
    atlas_prepare(&renderer->atlas, gpu, ATLAS_SIDE, false);
    gpu_set_texture(program, "atlas", renderer->atlas.texture);
    return renderer;
}

void sprite_renderer_close(SpriteRenderer *renderer) {
    if (!renderer)
        return;
    gpu_mesh_free(renderer->mesh.mesh);
    gpu_program_free(renderer->program);
    atlas_free(&renderer->atlas);
    ARRAY_FREE(&renderer->quads);
    free(renderer);
}

static const Rect *pack_shape(SpriteRenderer *renderer, BillboardShape shape) {
    uint8_t rgba[SHAPE_SIDE][SHAPE_SIDE][TEXEL_SIZE];
    for (int y = 0; y < SHAPE_SIDE; y++) {
        for (int x = 0; x < SHAPE_SIDE; x++) {
            float dx = (float)(2 * x + 1) / SHAPE_SIDE - 1;
            float dy = (float)(2 * y + 1) / SHAPE_SIDE - 1;
            float inside = MAX(1 - sqrtf(dx * dx + dy * dy), 0);
            float cover = shape == SHAPE_GLOW ? inside * inside * (3 - 2 * inside) : MIN(inside * 4, 1);
            memset(rgba[y][x], (int)(cover * UINT8_MAX), TEXEL_SIZE);
        }
    }
    return atlas_add(&renderer->atlas, shape, &rgba[0][0][0], SHAPE_SIDE, SHAPE_SIDE);
}

static const Rect *pack_sprite(SpriteRenderer *renderer, const Billboard *billboard) {
    const SpriteBank *bank = &renderer->art->sprites.bank;
    const Sprite *sprite = &bank->sprites[billboard->record];
    size_t pixels = (size_t)sprite->width * sprite->height;
    uint8_t *rgba = memory_alloc(pixels, TEXEL_SIZE + 2);
    uint8_t *indexed = rgba + pixels * TEXEL_SIZE;
    uint8_t *mask = indexed + pixels;
    Fault fault = {0};
    if (!sprite_bank_decode(bank, billboard->record, indexed, mask, sprite->width, &fault) && !renderer->warned) {
        log_warning("%s", fault.message);
        renderer->warned = true;
    }
    for (size_t i = 0; i < pixels; i++) {
        if (!mask[i])
            continue;
        if (billboard->holds_glow_rows)
            glow_colour(indexed[i], &rgba[i * TEXEL_SIZE]);
        else
            memcpy(&rgba[i * TEXEL_SIZE], renderer->palette->rgb[indexed[i]], 3);
        rgba[i * TEXEL_SIZE + 3] = UINT8_MAX;
    }
    const Rect *place =
        atlas_add(&renderer->atlas, SHAPE_COUNT + billboard->record, rgba, sprite->width, sprite->height);
    free(rgba);
    return place;
}

/* Its texels, running backwards if it is mirrored. False when the atlas is full. */
static bool find_texels(SpriteRenderer *renderer, const Billboard *billboard, Rect *out) {
    bool is_sprite = billboard->shape == SHAPE_SPRITE;
    const Rect *place = atlas_find(&renderer->atlas, is_sprite ? SHAPE_COUNT + billboard->record : billboard->shape);
    if (!place)
        place = is_sprite ? pack_sprite(renderer, billboard) : pack_shape(renderer, billboard->shape);
    if (place)
        *out = billboard->mirrored ? (Rect){place->x + place->w, place->y, -place->w, place->h} : *place;
    return place != NULL;
}

static Vec3 shadow_point(const Billboard *billboard, const Lens *lens, float right, float down) {
    Vec3 point = vec3_along(billboard->at, lens->right, right - down * SHADOW_SLANT);
    point = vec3_along(point, direction_of_heading(lens->heading), -down * SHADOW_LENGTH);
    point.z = billboard->ground + SHADOW_LIFT;
    return point;
}

static Vec3 light_on(const Billboard *billboard, const Lens *lens, const Lighting *lighting) {
    Vec3 light = {1, 1, 1};
    if (!billboard->self_lit)
        light = vec3_add(lighting_at(lighting, billboard->at), vec3_scale(light, SPRITE_FILL_LIGHT));
    float distance = lens->perspective ? MIN(billboard->depth / SIGHT_RANGE, 1) : 0;
    Vec3 tinted = {light.x * billboard->tint.x, light.y * billboard->tint.y, light.z * billboard->tint.z};
    return vec3_scale(tinted, billboard->opacity * (1 - distance * distance));
}

static bool add_quad(SpriteRenderer *renderer, const Billboard *billboard, const Lens *lens, const Lighting *lighting,
                     bool shadow) {
    Rect texels;
    if (!find_texels(renderer, billboard, &texels))
        return false;
    SpriteVertex vertex = {.covers = billboard->opacity * SHADOW_OPACITY};
    if (!shadow) {
        vertex.colour = light_on(billboard, lens, lighting);
        vertex.covers = billboard->adds ? 0 : billboard->opacity;
    }
    SpriteQuad *quad = ARRAY_ADD(&renderer->quads);
    for (int i = 0; i < 4; i++) {
        float across = i == 1 || i == 2 ? 1 : 0;
        float down = i >= 2 ? 1 : 0;
        float x = billboard->box.x + across * billboard->box.w;
        float y = billboard->box.y + down * billboard->box.h;
        vertex.position = shadow ? shadow_point(billboard, lens, x, y) : billboard_point(billboard, lens, x, y);
        vertex.u = (texels.x + across * texels.w) / ATLAS_SIDE;
        vertex.v = (texels.y + down * texels.h) / ATLAS_SIDE;
        quad->corners[i] = vertex;
    }
    return true;
}

/* With no perspective a sprite keeps its place on the screen as it comes nearer. Where nothing hides it, it is drawn
 * over this faint copy of itself. */
static bool add_faint_quad(SpriteRenderer *renderer, const Billboard *billboard, const Lens *lens,
                           const Lighting *lighting) {
    Billboard faint = *billboard;
    faint.opacity = HIDDEN_OPACITY;
    faint.nearer += HIDDEN_ADVANCE;
    return add_quad(renderer, &faint, lens, lighting, false);
}

/* False when the atlas could not hold them all. */
static bool build_quads(SpriteRenderer *renderer, const Billboards *billboards, const Lighting *lighting) {
    bool complete = true;
    renderer->quads.count = 0;
    ARRAY_EACH (Billboard, billboard, &billboards->list) {
        if (billboard->casts_shadow)
            complete &= add_quad(renderer, billboard, billboards->lens, lighting, true);
        if (billboard->shows_through)
            complete &= add_faint_quad(renderer, billboard, billboards->lens, lighting);
    }
    ARRAY_EACH (Billboard, billboard, &billboards->list)
        complete &= add_quad(renderer, billboard, billboards->lens, lighting, false);
    return complete;
}

void sprite_renderer_draw(SpriteRenderer *renderer, const Billboards *billboards, const Lighting *lighting) {
    if (!build_quads(renderer, billboards, lighting)) {
        atlas_empty(&renderer->atlas);
        build_quads(renderer, billboards, lighting);
    }
    float matrix[16];
    lens_matrix(billboards->lens, matrix);
    gpu_set(renderer->program, "world_to_clip", matrix, COUNT_OF(matrix));
    quad_mesh_fill(&renderer->mesh, renderer->quads.items, renderer->quads.count);
    GpuDraw how = {.program = renderer->program, .blend = BLEND_PREMULTIPLIED, .depth = DEPTH_TEST};
    quad_mesh_draw(&renderer->mesh, renderer->gpu, how);
}

void sprite_renderer_draw_flat(SpriteRenderer *renderer, Canvas *canvas, const Billboard *billboard, float x, float y,
                               float scale) {
    Rect texels;
    if (!find_texels(renderer, billboard, &texels)) {
        canvas_flush(canvas);
        atlas_empty(&renderer->atlas);
        if (!find_texels(renderer, billboard, &texels))
            return;
    }
    Rect box = billboard->box;
    Rect to = {x + box.x * scale, y + box.y * scale, box.w * scale, box.h * scale};
    canvas_image(canvas, renderer->atlas.texture, texels, to, COLOUR_WHITE);
}
