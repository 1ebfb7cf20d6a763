/* The batch of quads and its clip. */
#include "media/canvas.h"

#include "base/array.h"
#include "base/endian.h"

#include <math.h>

typedef struct {
    float x, y, u, v;
    uint8_t rgba[4];
} Vertex;

struct Canvas {
    Gpu *gpu;
    GpuProgram *programs[2]; /* for colour textures, and for coverage */
    GpuMesh *mesh;
    GpuTexture *disc, *texture;
    ARRAY(Vertex) vertices;
    Rect bounds, clip;
};

static const char vertex_shader[] = "layout(location = 0) in vec4 corner;\n"
                                    "layout(location = 1) in vec4 corner_colour;\n"
                                    "uniform vec4 scales;\n"
                                    "out vec2 uv;\n"
                                    "out vec4 tint;\n"
                                    "void main() {\n"
                                    "    uv = corner.zw * scales.zw;\n"
                                    "    tint = vec4(corner_colour.rgb * corner_colour.a, corner_colour.a);\n"
                                    "    gl_Position = vec4(corner.xy * scales.xy + vec2(-1.0, 1.0), 0.0, 1.0);\n"
                                    "}\n";

/* Colours leave premultiplied, so that opacity also weakens what is added. */
#define FRAGMENT_SHADER(result)                                                                                        \
    "in vec2 uv;\n"                                                                                                    \
    "in vec4 tint;\n"                                                                                                  \
    "uniform sampler2D image;\n"                                                                                       \
    "out vec4 colour;\n"                                                                                               \
    "void main() {\n"                                                                                                  \
    "    vec4 texel = texture(image, uv);\n"                                                                           \
    "    colour = " result " * tint;\n"                                                                                \
    "}\n"

/* Plain shapes sample the disc's middle and rounded ones its edge, so that both share one batch. */
static GpuTexture *make_disc(Gpu *gpu) {
    uint8_t coverage[CANVAS_DISC_SIZE][CANVAS_DISC_SIZE];
    const float radius = CANVAS_DISC_SIZE / 2.0F;
    for (int y = 0; y < CANVAS_DISC_SIZE; y++)
        for (int x = 0; x < CANVAS_DISC_SIZE; x++) {
            float inside = (radius - hypotf((float)x + 0.5F - radius, (float)y + 0.5F - radius)) / 1.5F + 0.7F;
            coverage[y][x] = (uint8_t)(CLAMP(inside, 0.0F, 1.0F) * 255);
        }
    return gpu_texture(gpu, &(GpuTextureShape){TEXEL_R8, CANVAS_DISC_SIZE, CANVAS_DISC_SIZE, .smooth = true}, coverage);
}

Canvas *canvas_open(Gpu *gpu, Fault *fault) {
    static const GpuAttribute layout[] = {{ATTRIBUTE_FLOAT, 4, offsetof(Vertex, x)},
                                          {ATTRIBUTE_U8_UNIT, 4, offsetof(Vertex, rgba)}};
    Canvas *canvas = NEW(Canvas);
    canvas->gpu = gpu;
    canvas->mesh = gpu_mesh(gpu, layout, COUNT_OF(layout), sizeof(Vertex));
    canvas->disc = make_disc(gpu);
    canvas->programs[0] =
        gpu_program(gpu, "canvas", vertex_shader, FRAGMENT_SHADER("vec4(texel.rgb * texel.a, texel.a)"), fault);
    canvas->programs[1] = gpu_program(gpu, "canvas", vertex_shader, FRAGMENT_SHADER("texel.r"), fault);
    if (canvas->programs[0] && canvas->programs[1])
        return canvas;
    canvas_close(canvas);
    return NULL;
}

void canvas_close(Canvas *canvas) {
    if (!canvas)
        return;
    gpu_program_free(canvas->programs[0]);
    gpu_program_free(canvas->programs[1]);
    gpu_mesh_free(canvas->mesh);
    gpu_texture_free(canvas->disc);
    ARRAY_FREE(&canvas->vertices);
    free(canvas);
}

Gpu *canvas_gpu(Canvas *canvas) {
    return canvas->gpu;
}

Rect canvas_bounds(const Canvas *canvas) {
    return canvas->bounds;
}

GpuTexture *canvas_disc(Canvas *canvas) {
    return canvas->disc;
}

void canvas_begin(Canvas *canvas, int width, int height) {
    canvas->bounds = canvas->clip = (Rect){0, 0, (float)width, (float)height};
    canvas->vertices.count = 0;
}

void canvas_begin_cleared(Canvas *canvas, int width, int height, Colour background) {
    uint8_t rgba[4];
    store_u32be(rgba, background);
    gpu_use_target(canvas->gpu, NULL);
    gpu_clear(canvas->gpu, (float[]){(float)rgba[0] / 255, (float)rgba[1] / 255, (float)rgba[2] / 255, 1});
    canvas_begin(canvas, width, height);
}

void canvas_flush(Canvas *canvas) {
    if (canvas->vertices.count == 0)
        return;
    const GpuTextureShape *shape = gpu_texture_shape(canvas->texture);
    GpuProgram *program = canvas->programs[shape->texel == TEXEL_R8];
    Rect bounds = canvas->bounds;
    Rect clip = canvas->clip;
    float scales[] = {2 / bounds.w, -2 / bounds.h, 1 / (float)shape->width, 1 / (float)shape->height};
    gpu_set(program, "scales", scales, COUNT_OF(scales));
    gpu_set_texture(program, "image", canvas->texture);
    gpu_mesh_vertices(canvas->mesh, canvas->vertices.items, canvas->vertices.count);
    gpu_viewport(canvas->gpu, 0, 0, (int)bounds.w, (int)bounds.h);
    gpu_scissor(canvas->gpu, (int)clip.x, (int)clip.y, (int)ceilf(clip.w), (int)ceilf(clip.h));
    gpu_draw(canvas->gpu, &(GpuDraw){program, canvas->mesh, 0, canvas->vertices.count, BLEND_PREMULTIPLIED});
    gpu_scissor(canvas->gpu, 0, 0, (int)bounds.w, (int)bounds.h);
    canvas->vertices.count = 0;
}

Rect canvas_clip(Canvas *canvas, Rect clip) {
    canvas_flush(canvas);
    Rect replaced = canvas->clip;
    canvas->clip = clip;
    return replaced;
}

void canvas_quad(Canvas *canvas, GpuTexture *texture, const CanvasCorner corners[4]) {
    static const int triangles[] = {0, 1, 2, 0, 2, 3};
    const float middle = CANVAS_DISC_SIZE / 2.0F;
    GpuTexture *wanted = texture ? texture : canvas->disc;
    if (wanted != canvas->texture)
        canvas_flush(canvas);
    canvas->texture = wanted;
    for (size_t i = 0; i < COUNT_OF(triangles); i++) {
        const CanvasCorner *corner = &corners[triangles[i]];
        Vertex *vertex = ARRAY_ADD(&canvas->vertices);
        *vertex = (Vertex){corner->x, corner->y, texture ? corner->u : middle, texture ? corner->v : middle};
        store_u32be(vertex->rgba, corner->colour);
    }
}
