#include "keeper/view/scene/voxel_renderer.h"

#include "keeper/view/scene/quad_mesh.h"

enum {
    SHEET_HEIGHT = TILE_SLOTS / TEXTURES_A_ROW * TEXTURE_SIDE,
    TEXEL_SIZE = 4,
    MOST_HALVINGS = 2,
    RIPPLE_TURNS = 80, /* for one wave */
};

struct VoxelRenderer {
    Gpu *gpu;
    const LevelArt *art;
    const Palette *palette;
    GpuProgram *program;
    GpuTexture *tiles, *light;
    int halvings; /* of the tiles' sides */
    int sheets;   /* of the art's, how many are in the tiles */
    QuadMesh faces;
    uint64_t signature;    /* of the chunks in the mesh */
    int64_t animated_turn; /* that the animated tiles show */
};

static const char VERTEX_SHADER[] =
    "layout(location = 0) in vec3 position;\n"
    "layout(location = 1) in vec2 texel;\n"
    "layout(location = 2) in vec4 look;\n" /* surface, shade, glow, ripple */
    "uniform mat4 world_to_clip;\n"
    "uniform vec2 texel_scale;\n"
    "uniform vec4 light_area;\n" /* its first subtile, then the last texel's centre */
    "uniform float wave, darkening;\n"
    "uniform sampler2D light_map;\n"
    "out vec2 uv;\n"
    "out vec3 light;\n"
    "void main() {\n"
    "    float surface = look.x;\n"
    "    float swell = look.w * sin(wave + position.x * 0.9 + sin(position.y * 0.5) * 2.0)\n"
    "                         * cos(wave - position.y * 0.8 + sin(position.x * 0.4));\n"
    "    gl_Position = world_to_clip * vec4(position.xy, position.z + swell * 0.09, 1.0);\n"
    "    uv = texel * texel_scale;\n"
    "    vec2 air = vec2(float(surface == 1.0) - float(surface == 3.0),\n"
    "                    float(surface == 2.0) - float(surface == 0.0));\n"
    "    vec2 cell = min(position.xy + air * 0.5 - light_area.xy, light_area.zw);\n"
    "    vec4 lamps = textureLod(light_map, cell / 256.0, 0.0) * 2.0;\n"
    "    vec3 overhead = mix(vec3(0.94, 0.94, 1.1), vec3(1.0, 0.9, 0.74), min(lamps.a, 1.0)) * lamps.a;\n"
    "    light = (surface == 6.0 ? overhead : lamps.rgb) * (look.y / 255.0);\n"
    "    light = mix(light, vec3(1.25), look.z / 255.0) * (1.0 + swell * 0.14);\n"
    "    float distance = gl_Position.w * darkening;\n"
    "    light *= max(1.0 - distance * distance, 0.0);\n"
    "}\n";

static const char FRAGMENT_SHADER[] = "uniform sampler2D tiles;\n"
                                      "in vec2 uv;\n"
                                      "in vec3 light;\n"
                                      "out vec4 colour;\n"
                                      "void main() {\n"
                                      "    colour = vec4(texture(tiles, uv).rgb * light, 1.0);\n"
                                      "}\n";

_Static_assert(LIGHT_MAP_SIDE == 256 && LIGHT_LEVEL_ONE == 128 && SURFACE_WALL_TOP == 6, "the shader says so too");

/* The mean of a square of the sheet. */
static void blend_texels(const Palette *palette, const TextureSheet *sheet, int left, int top, int halvings,
                         uint8_t *rgba) {
    unsigned sums[3] = {0};
    for (int y = top; y < top + (1 << halvings); y++)
        for (int x = left; x < left + (1 << halvings); x++)
            for (int channel = 0; channel < 3; channel++)
                sums[channel] += palette->rgb[sheet->pixels[y][x]][channel];
    for (int channel = 0; channel < 3; channel++)
        rgba[channel] = (uint8_t)(sums[channel] >> 2 * halvings);
    rgba[3] = UINT8_MAX;
}

static void copy_tile(const VoxelRenderer *renderer, int sheet, int tile, uint8_t *rgba) {
    int halvings = renderer->halvings;
    int left = tile % TEXTURES_A_ROW * TEXTURE_SIDE;
    int top = tile / TEXTURES_A_ROW * TEXTURE_SIDE;
    for (int y = 0; y < TEXTURE_SIDE >> halvings; y++)
        for (int x = 0; x < TEXTURE_SIDE >> halvings; x++)
            blend_texels(renderer->palette, renderer->art->textures[sheet], left + (x << halvings),
                         top + (y << halvings), halvings,
                         rgba + (size_t)(y * (TEXTURE_SHEET_WIDTH >> halvings) + x) * TEXEL_SIZE);
}

/* Fills whole rows of slots with what their texture ids show on that turn. */
static void upload_tiles(VoxelRenderer *renderer, int first, int count, int64_t turn) {
    int side = TEXTURE_SIDE >> renderer->halvings;
    int width = TEXTURES_A_ROW * side;
    int height = count / TEXTURES_A_ROW * side;
    uint8_t *rgba = memory_alloc((size_t)height * (size_t)width, TEXEL_SIZE);
    for (int sheet = 0; sheet < TEXTURE_SHEETS; sheet++) {
        if (!renderer->art->textures[sheet])
            continue;
        for (int slot = 0; slot < count; slot++) {
            int corner = slot / TEXTURES_A_ROW * side * width + slot % TEXTURES_A_ROW * side;
            int tile = texture_tile(&renderer->art->texture_animations, first + slot, turn);
            copy_tile(renderer, sheet, tile, rgba + (size_t)corner * TEXEL_SIZE);
        }
        gpu_texture_update(renderer->tiles, sheet * width, first / TEXTURES_A_ROW * side, width, height, rgba);
    }
    free(rgba);
    renderer->animated_turn = turn;
}

static void make_tiles(VoxelRenderer *renderer, int width) {
    gpu_texture_free(renderer->tiles);
    GpuTextureShape shape = {TEXEL_RGBA, width >> renderer->halvings, SHEET_HEIGHT >> renderer->halvings};
    float texel_scale[] = {1.0F / (float)(width * TILE_UV_STEPS), 1.0F / (SHEET_HEIGHT * TILE_UV_STEPS)};
    renderer->tiles = gpu_texture(renderer->gpu, &shape, NULL);
    upload_tiles(renderer, 0, TILE_SLOTS, 0);
    gpu_set_texture(renderer->program, "tiles", renderer->tiles);
    gpu_set(renderer->program, "texel_scale", texel_scale, COUNT_OF(texel_scale));
}

/* From above every tile has the same size on the screen, so one smaller sheet does the work of mipmaps, and the
 * rasteriser has no level to choose. */
static void fit_tiles(VoxelRenderer *renderer, const Lens *lens) {
    static const float DENSEST = 1.45F; /* texels to a pixel */
    int halvings = 0;
    while (!lens->perspective && halvings < MOST_HALVINGS && (float)(TEXTURE_SIDE >> halvings) > DENSEST * lens->scale)
        halvings++;
    int sheets = 0;
    int width = 0;
    for (int sheet = 0; sheet < TEXTURE_SHEETS; sheet++) {
        sheets += renderer->art->textures[sheet] != NULL;
        width = renderer->art->textures[sheet] ? (sheet + 1) * TEXTURE_SHEET_WIDTH : width;
    }
    if (halvings == renderer->halvings && sheets == renderer->sheets)
        return;
    renderer->halvings = halvings;
    renderer->sheets = sheets;
    make_tiles(renderer, width);
}

VoxelRenderer *voxel_renderer_open(Gpu *gpu, const LevelArt *art, Hue hue, Fault *fault) {
    static const GpuAttribute attributes[] = {
        {ATTRIBUTE_FLOAT, 3, offsetof(VoxelVertex, position)},
        {ATTRIBUTE_U16, 2, offsetof(VoxelVertex, u)},
        {ATTRIBUTE_U8, 4, offsetof(VoxelVertex, surface)},
    };
    static const GpuTextureShape light = {TEXEL_RGBA, LIGHT_MAP_SIDE, LIGHT_MAP_SIDE, .smooth = true};
    GpuProgram *program = gpu_program(gpu, "dungeon terrain", VERTEX_SHADER, FRAGMENT_SHADER, fault);
    if (!program)
        return NULL;
    VoxelRenderer *renderer = NEW(VoxelRenderer);
    *renderer = (VoxelRenderer){.gpu = gpu, .art = art, .palette = &art->palettes[hue], .program = program};
    renderer->faces.mesh = gpu_mesh(gpu, attributes, COUNT_OF(attributes), sizeof(VoxelVertex));
    renderer->light = gpu_texture(gpu, &light, NULL);
    gpu_set_texture(program, "light_map", renderer->light);
    return renderer;
}

void voxel_renderer_close(VoxelRenderer *renderer) {
    if (!renderer)
        return;
    gpu_mesh_free(renderer->faces.mesh);
    gpu_texture_free(renderer->tiles);
    gpu_texture_free(renderer->light);
    gpu_program_free(renderer->program);
    free(renderer);
}

static void upload_faces(VoxelRenderer *renderer, const Chunks *chunks) {
    size_t total = 0;
    ARRAY_EACH (ChunkInView, chunk, &chunks->in_view)
        total += chunks->faces.items[chunk->index].count;
    quad_mesh_fill(&renderer->faces, NULL, total);
    size_t first = 0;
    ARRAY_EACH (ChunkInView, chunk, &chunks->in_view) {
        const VoxelFaces *faces = &chunks->faces.items[chunk->index];
        size_t vertices = faces->count * COUNT_OF(faces->items->corners);
        if (vertices)
            gpu_mesh_update(renderer->faces.mesh, first, faces->items, vertices);
        first += vertices;
    }
    renderer->signature = chunks->signature;
}

void voxel_renderer_draw(VoxelRenderer *renderer, const Chunks *chunks, const Lighting *lighting, const Lens *lens,
                         double turns) {
    fit_tiles(renderer, lens);
    if (chunks->signature != renderer->signature)
        upload_faces(renderer, chunks);
    if ((int64_t)turns != renderer->animated_turn)
        upload_tiles(renderer, TEXTURE_TILE_COUNT, TEXTURE_ANIMATION_COUNT, (int64_t)turns);
    gpu_texture_update(renderer->light, 0, 0, lighting->width, lighting->height, lighting->texels);

    float matrix[16];
    lens_matrix(lens, matrix);
    float light_area[] = {(float)lighting->left, (float)lighting->top, (float)lighting->width - 0.5F,
                          (float)lighting->height - 0.5F};
    float wave = (float)fmod(turns / RIPPLE_TURNS, 1) * FULL_TURN;
    float darkening = lens->perspective ? 1.0F / SIGHT_RANGE : 0;
    gpu_set(renderer->program, "world_to_clip", matrix, COUNT_OF(matrix));
    gpu_set(renderer->program, "light_area", light_area, COUNT_OF(light_area));
    gpu_set(renderer->program, "wave", &wave, 1);
    gpu_set(renderer->program, "darkening", &darkening, 1);
    GpuDraw how = {.program = renderer->program, .depth = DEPTH_WRITE, .cull = CULL_BACK};
    quad_mesh_draw(&renderer->faces, renderer->gpu, how);
}

void voxel_renderer_draw_tile(VoxelRenderer *renderer, Canvas *canvas, int texture, Rect to, Colour tint) {
    int slot = texture < TILE_SLOTS ? texture : 0;
    int side = TEXTURE_SIDE >> renderer->halvings;
    int x = slot % TEXTURES_A_ROW * side;
    int y = slot / TEXTURES_A_ROW * side;
    Rect tile = {(float)x, (float)y, (float)side, (float)side};
    canvas_image(canvas, renderer->tiles, rect_inset(tile, 0.5F), to, tint);
}
