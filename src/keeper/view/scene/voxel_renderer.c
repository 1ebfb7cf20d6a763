#include "keeper/view/scene/voxel_renderer.h"

#include "keeper/view/scene/quad_mesh.h"

#include <string.h>

enum {
    SHEET_HEIGHT = TILE_SLOTS / TEXTURES_A_ROW * TEXTURE_SIDE,
    TEXEL_SIZE = 4,
    RIPPLE_TURNS = 48, /* for one wave */
};

struct VoxelRenderer {
    Gpu *gpu;
    const LevelArt *art;
    GpuProgram *program;
    GpuTexture *tiles, *light;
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
    "    float swell = look.w * sin(wave + position.x * 1.1 + position.y * 0.7);\n"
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

static void copy_tile(const LevelArt *art, int tile, uint8_t *rgba) {
    for (int y = 0; y < TEXTURE_SIDE; y++, rgba += (size_t)TEXTURE_SHEET_WIDTH * TEXEL_SIZE) {
        const uint8_t *row = art->textures.pixels[tile / TEXTURES_A_ROW * TEXTURE_SIDE + y];
        row += (size_t)(tile % TEXTURES_A_ROW) * TEXTURE_SIDE;
        for (size_t x = 0; x < TEXTURE_SIDE; x++) {
            memcpy(rgba + x * TEXEL_SIZE, art->palette.rgb[row[x]], 3);
            rgba[x * TEXEL_SIZE + 3] = UINT8_MAX;
        }
    }
}

/* Fills whole rows of slots with what their texture ids show on that turn. */
static void upload_tiles(VoxelRenderer *renderer, int first, int count, int64_t turn) {
    int height = count / TEXTURES_A_ROW * TEXTURE_SIDE;
    uint8_t *rgba = memory_alloc((size_t)height * TEXTURE_SHEET_WIDTH, TEXEL_SIZE);
    for (int slot = 0; slot < count; slot++) {
        int corner = slot / TEXTURES_A_ROW * TEXTURE_SIDE * TEXTURE_SHEET_WIDTH + slot % TEXTURES_A_ROW * TEXTURE_SIDE;
        int tile = texture_tile(&renderer->art->texture_animations, first + slot, turn);
        copy_tile(renderer->art, tile, rgba + (size_t)corner * TEXEL_SIZE);
    }
    gpu_texture_update(renderer->tiles, 0, first / TEXTURES_A_ROW * TEXTURE_SIDE, TEXTURE_SHEET_WIDTH, height, rgba);
    free(rgba);
    renderer->animated_turn = turn;
}

VoxelRenderer *voxel_renderer_open(Gpu *gpu, const LevelArt *art, Fault *fault) {
    static const GpuAttribute attributes[] = {
        {ATTRIBUTE_FLOAT, 3, offsetof(VoxelVertex, position)},
        {ATTRIBUTE_U16, 2, offsetof(VoxelVertex, u)},
        {ATTRIBUTE_U8, 4, offsetof(VoxelVertex, surface)},
    };
    static const GpuTextureShape tiles = {.texel = TEXEL_RGBA, .width = TEXTURE_SHEET_WIDTH, .height = SHEET_HEIGHT};
    static const GpuTextureShape light = {TEXEL_RGBA, LIGHT_MAP_SIDE, LIGHT_MAP_SIDE, .smooth = true};
    static const float texel_scale[] = {1.0F / (TEXTURE_SHEET_WIDTH * TILE_UV_STEPS),
                                        1.0F / (SHEET_HEIGHT * TILE_UV_STEPS)};
    GpuProgram *program = gpu_program(gpu, "dungeon terrain", VERTEX_SHADER, FRAGMENT_SHADER, fault);
    if (!program)
        return NULL;
    VoxelRenderer *renderer = NEW(VoxelRenderer);
    *renderer = (VoxelRenderer){.gpu = gpu, .art = art, .program = program};
    renderer->faces.mesh = gpu_mesh(gpu, attributes, COUNT_OF(attributes), sizeof(VoxelVertex));
    renderer->tiles = gpu_texture(gpu, &tiles, NULL);
    renderer->light = gpu_texture(gpu, &light, NULL);
    upload_tiles(renderer, 0, TILE_SLOTS, 0);
    gpu_set_texture(program, "tiles", renderer->tiles);
    gpu_set_texture(program, "light_map", renderer->light);
    gpu_set(program, "texel_scale", texel_scale, COUNT_OF(texel_scale));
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
    int x = slot % TEXTURES_A_ROW * TEXTURE_SIDE;
    int y = slot / TEXTURES_A_ROW * TEXTURE_SIDE;
    Rect tile = {(float)x, (float)y, TEXTURE_SIDE, TEXTURE_SIDE};
    canvas_image(canvas, renderer->tiles, rect_inset(tile, 0.5F), to, tint);
}
