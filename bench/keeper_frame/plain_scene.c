#include "bench/keeper_frame/plain_scene.h"

#include "base/memory.h"
#include "base/random.h"
#include "base/vector.h"
#include "bench/harness/bench.h"

enum { LAYERS = 2, COLUMNS = 100, ROWS = 75, CORNERS = 6, VERTICES = LAYERS * COLUMNS * ROWS * CORNERS, SIDE = 256 };

struct PlainScene {
    Gpu *gpu;
    GpuProgram *program;
    GpuMesh *mesh;
    GpuTexture *texture;
};

static const char VERTEX_SHADER[] = "layout(location = 0) in vec3 position;\n"
                                    "out vec2 uv;\n"
                                    "out vec3 normal;\n"
                                    "void main() {\n"
                                    "    gl_Position = vec4(position, 1.0);\n"
                                    "    uv = position.xy;\n"
                                    "    normal = vec3(sin(position.xy * 9.0), 1.0);\n"
                                    "}\n";

static const char FRAGMENT_SHADER[] = "uniform sampler2D surface;\n"
                                      "in vec2 uv;\n"
                                      "in vec3 normal;\n"
                                      "out vec4 colour;\n"
                                      "void main() {\n"
                                      "    vec3 n = normalize(normal);\n"
                                      "    float diffuse = max(dot(n, vec3(0.48, 0.6, 0.64)), 0.0);\n"
                                      "    float specular = pow(max(dot(n, vec3(0.265, 0.331, 0.906)), 0.0), 32.0);\n"
                                      "    colour = vec4(texture(surface, uv).rgb * diffuse + specular, 1.0);\n"
                                      "}\n";

/* The far layer comes first, so that both are shaded. */
static void fill_mesh(GpuMesh *mesh) {
    static const int steps[CORNERS][2] = {{0, 0}, {1, 0}, {1, 1}, {0, 0}, {1, 1}, {0, 1}};
    Vec3 *vertices = NEW_ARRAY(Vec3, VERTICES);
    for (int i = 0; i < VERTICES; i++) {
        int cell = i / CORNERS;
        int x = cell % COLUMNS + steps[i % CORNERS][0];
        int y = cell / COLUMNS % ROWS + steps[i % CORNERS][1];
        vertices[i] =
            (Vec3){2.0F * (float)x / COLUMNS - 1, 2.0F * (float)y / ROWS - 1, cell < COLUMNS * ROWS ? 0.5F : 0};
    }
    gpu_mesh_vertices(mesh, vertices, VERTICES);
    free(vertices);
}

static GpuTexture *make_texture(Gpu *gpu) {
    uint32_t *texels = NEW_ARRAY(uint32_t, SIDE * SIDE);
    Random dice = {1};
    for (int i = 0; i < SIDE * SIDE; i++)
        texels[i] = random_next(&dice);
    GpuTexture *texture = gpu_texture(gpu, &(GpuTextureShape){TEXEL_RGBA, SIDE, SIDE, .repeat = true}, texels);
    free(texels);
    return texture;
}

PlainScene *plain_scene_open(Gpu *gpu) {
    Fault fault = {0};
    PlainScene *scene = NEW(PlainScene);
    *scene = (PlainScene){gpu, gpu_program(gpu, "plain scene", VERTEX_SHADER, FRAGMENT_SHADER, &fault),
                          gpu_mesh(gpu, &(GpuAttribute){ATTRIBUTE_FLOAT, 3}, 1, sizeof(Vec3)), make_texture(gpu)};
    bench_require(scene->program, fault.message);
    fill_mesh(scene->mesh);
    gpu_set_texture(scene->program, "surface", scene->texture);
    return scene;
}

void plain_scene_close(PlainScene *scene) {
    gpu_program_free(scene->program);
    gpu_mesh_free(scene->mesh);
    gpu_texture_free(scene->texture);
    free(scene);
}

void plain_scene_draw(void *context) {
    PlainScene *scene = context;
    gpu_use_target(scene->gpu, NULL);
    gpu_clear(scene->gpu, (const float[]){0, 0, 0, 1});
    gpu_draw(scene->gpu, &(GpuDraw){scene->program, scene->mesh, .count = VERTICES, .depth = DEPTH_WRITE});
    gpu_finish(scene->gpu);
}
