/* Each test draws a small scene and compares its linear light with values worked out by hand. The camera stands on the
 * z axis, two metres from a grey wall, and the middle pixel shows the origin. */
#include "media/scene/renderer.h"
#include "base/random.h"
#include "harness/check.h"
#include "media/scene/gpu_model.h"
#include "media/window.h"

#include <string.h>

enum { SIDE = 41, MIDDLE = SIDE / 2 };
#define ALBEDO 0.5F
#define MARGIN 0.004
/* A pixel is a tenth of a metre on the wall. */
#define HALF_WALL (SIDE * 0.05F)

typedef struct {
    Window *window;
    Renderer *renderer;
    Model *model;
    Scene scene;
    Quality quality;
    Pose pose;
    float pixels[SIDE * SIDE * 4];
} Studio;

static int add_material(Model *model, Vec4 colour, Surface surface) {
    ModelMaterial material = model_plain_material();
    material.colour = colour;
    material.specular = 0;
    material.surface = surface;
    ARRAY_PUSH(&model->materials, material);
    return (int)model->materials.count - 1;
}

/* A square that faces the camera. Returns its mesh. */
static ModelMesh *add_square(Model *model, Vec3 middle, float half, int material) {
    static const uint32_t indices[] = {0, 1, 3, 0, 3, 2};
    ModelMesh mesh = {ARENA_NEW(&model->arena, ModelVertex, 4), arena_copy(&model->arena, indices, sizeof indices),
                      .vertex_count = 4, .index_count = 6, .material = material};
    for (int i = 0; i < 4; i++) {
        mesh.vertices[i] = model_plain_vertex();
        mesh.vertices[i].position = vec3_add(middle, vec3(i & 1 ? half : -half, i & 2 ? half : -half, 0));
        mesh.vertices[i].uv[0] = (float)(i & 1);
        mesh.vertices[i].uv[1] = (float)!(i & 2);
    }
    int node = model_add_node(model, "square", MODEL_NONE);
    model->nodes.items[node].first_mesh = model->meshes.count;
    model->nodes.items[node].mesh_count = 1;
    ARRAY_PUSH(&model->meshes, mesh);
    return &model->meshes.items[model->meshes.count - 1];
}

static void add_light(Model *model, ModelLight light, Vec3 at, Vec3 aim) {
    int node = model_add_node(model, "light", MODEL_NONE);
    model->nodes.items[node].rest = (Transform){quat_looking(aim), at, {1, 1, 1}};
    model->nodes.items[node].light = (int)model->lights.count;
    light.texture = light.kind == LIGHT_PROJECTOR ? light.texture : MODEL_NONE;
    ARRAY_PUSH(&model->lights, light);
}

/* One DXT1 block for each colour, side by side. */
static int add_texture(Model *model, const uint16_t *colours, int count) {
    uint8_t *blocks = ARENA_NEW(&model->arena, uint8_t, (size_t)count * 8);
    for (size_t i = 0; i < (size_t)count; i++)
        memcpy(blocks + i * 8, (const uint8_t[]){colours[i] & 255, colours[i] >> 8}, 2);
    ARRAY_PUSH(&model->textures, (ModelTexture){"texture", DXT1, 4 * count, 4, 1, {blocks}});
    return (int)model->textures.count - 1;
}

static Studio *studio_open(void) {
    Fault fault = {0};
    Studio *studio = NEW(Studio);
    studio->window = window_open_hidden(SIDE, SIDE, &fault);
    if (!CHECK_NO_FAULT(&fault))
        exit(1);
    studio->renderer = renderer_open(window_gpu(studio->window));
    studio->model = model_new();
    studio->quality = QUALITY_FINE;
    studio->scene.camera = (Camera){{0, 0, 2}, {0, 0, 0}, 2 * atanf(HALF_WALL / 2), 0, 0.1F, 50};
    studio->scene.atmosphere.exposure = 1;
    add_square(studio->model, vec3(0, 0, 0), 3,
               add_material(studio->model, (Vec4){ALBEDO, ALBEDO, ALBEDO, 1}, SURFACE_OPAQUE));
    return studio;
}

static void studio_pose(Studio *studio) {
    Fault fault = {0};
    model_finish(studio->model, "model", &fault);
    CHECK_NO_FAULT(&fault);
    pose_open(&studio->pose, studio->model);
}

static void draw_showing(Studio *studio, GpuModel *uploaded, float *pixels) {
    Fault fault = {0};
    studio->scene.showings = &(Showing){uploaded, &studio->pose};
    studio->scene.count = 1;
    renderer_draw_light(studio->renderer, &studio->scene, studio->quality, SIDE, SIDE, &fault);
    CHECK_NO_FAULT(&fault);
    gpu_read_floats(window_gpu(studio->window), pixels);
    studio->scene.showings = NULL;
}

static void studio_draw(Studio *studio) {
    if (!studio->pose.model)
        studio_pose(studio);
    pose_place(&studio->pose, &MAT4_IDENTITY);
    GpuModel *uploaded = gpu_model_open(window_gpu(studio->window), studio->model);
    draw_showing(studio, uploaded, studio->pixels);
    gpu_model_close(uploaded);
}

static void studio_close(Studio *studio) {
    pose_close(&studio->pose);
    model_free(studio->model);
    renderer_close(studio->renderer);
    window_close(studio->window);
    free(studio);
}

/* Red, green and blue at a point of the wall, in tenths of a metre. */
static const float *seen_at(const Studio *studio, int x, int y) {
    return studio->pixels + (size_t)((MIDDLE - y) * SIDE + MIDDLE + x) * 4;
}

static double point_light(double strength, double range, double across, double out) {
    double away = hypot(across, out);
    return ALBEDO * strength * pow(1 - pow(away / range, 4), 2) / (away * away) * out / away;
}

TEST(renderer_lights_by_a_point) {
    Studio *studio = studio_open();
    add_light(studio->model, (ModelLight){LIGHT_POINT, {2, 1, 0}, .range = 2}, vec3(0, 0, 1), vec3(0, 0, -1));
    studio_draw(studio);
    CHECK_NEAR(seen_at(studio, 0, 0)[0], point_light(2, 2, 0, 1), MARGIN);
    CHECK_NEAR(seen_at(studio, 6, 8)[1], point_light(1, 2, 1, 1), MARGIN);
    CHECK_NEAR(seen_at(studio, 19, 0)[0], 0, 1e-6);
    studio_close(studio);
}

TEST(renderer_lights_by_a_spot) {
    Studio *studio = studio_open();
    add_light(studio->model, (ModelLight){LIGHT_SPOT, {1, 1, 1}, .range = 9, 0.3F, 0.7F}, vec3(0, 0, 1),
              vec3(0, 0, -1));
    studio_draw(studio);
    double t = (cos(atan(0.5)) - cos(0.7)) / (cos(0.3) - cos(0.7));
    CHECK_NEAR(seen_at(studio, 2, 0)[0], point_light(1, 9, 0.2, 1), MARGIN);
    CHECK_NEAR(seen_at(studio, 0, 5)[0], point_light(1, 9, 0.5, 1) * t * t * (3 - 2 * t), MARGIN);
    CHECK_NEAR(seen_at(studio, 9, 0)[0], 0, 1e-6);
    studio_close(studio);
}

TEST(renderer_lights_by_direction_and_by_hemisphere) {
    Studio *studio = studio_open();
    add_light(studio->model, (ModelLight){LIGHT_DIRECTIONAL, {1, 0, 0}, .range = 5}, vec3(0, 0, 0), vec3(3, 0, -4));
    /* Looking down at 30 degrees tips its sky towards the wall's back. */
    add_light(studio->model, (ModelLight){LIGHT_HEMISPHERE, {0, 1, 0}, {0, 0, 1}, 5}, vec3(0, 0, 0),
              vec3(0, -1, -sqrtf(3)));
    studio_draw(studio);
    CHECK_NEAR(seen_at(studio, 7, -3)[0], ALBEDO * 0.8, MARGIN);
    CHECK_NEAR(seen_at(studio, 7, -3)[1], ALBEDO * 0.25, MARGIN);
    CHECK_NEAR(seen_at(studio, 7, -3)[2], ALBEDO * 0.75, MARGIN);
    studio_close(studio);
}

TEST(renderer_projects_a_slide) {
    Studio *studio = studio_open();
    int slide = add_texture(studio->model, (const uint16_t[]){0xF800, 0x001F}, 2);
    add_light(studio->model, (ModelLight){LIGHT_PROJECTOR, {1, 1, 1}, .range = 9, 0.7F, 0.78F, slide}, vec3(0, 0, 1),
              vec3(0, 0, -1));
    studio_draw(studio);
    CHECK_NEAR(seen_at(studio, -5, 0)[0], point_light(1, 9, 0.5, 1), MARGIN);
    CHECK_NEAR(seen_at(studio, -5, 0)[2], 0, MARGIN);
    CHECK_NEAR(seen_at(studio, 5, 0)[0], 0, MARGIN);
    CHECK_NEAR(seen_at(studio, 5, 0)[2], point_light(1, 9, 0.5, 1), MARGIN);
    studio_close(studio);
}

TEST(renderer_sums_its_passes_and_culls) {
    Studio *studio = studio_open();
    studio->scene.atmosphere.sky = vec3(0.3F, 0, 0);
    studio->scene.atmosphere.ground = vec3(0.1F, 0, 0);
    add_square(studio->model, vec3(0, 0, 20), 1, 0);
    add_light(studio->model, (ModelLight){LIGHT_POINT, {2, 0, 0}, .range = 4}, vec3(1, 0, 1), vec3(0, 0, -1));
    add_light(studio->model, (ModelLight){LIGHT_SPOT, {3, 0, 0}, .range = 5, 0.3F, 0.7F}, vec3(0, 0, 1.5F),
              vec3(0, 0, -1));
    add_light(studio->model, (ModelLight){LIGHT_DIRECTIONAL, {1, 0, 0}, .range = 5}, vec3(0, 0, 0), vec3(3, 0, -4));
    add_light(studio->model, (ModelLight){LIGHT_POINT, {9, 9, 9}, .range = 0.5F}, vec3(0, 0, 1), vec3(0, 0, -1));
    studio_draw(studio);
    CHECK_NEAR(seen_at(studio, 0, 0)[0], ALBEDO * (0.2 + 0.8) + point_light(2, 4, 1, 1) + point_light(3, 5, 0, 1.5),
               MARGIN);
    RenderCounts counts = renderer_counts(studio->renderer);
    CHECK_EQUAL(counts.meshes, 1);
    CHECK_EQUAL(counts.culled, 1);
    CHECK_EQUAL(counts.light_passes, 3);
    studio_close(studio);
}

TEST(renderer_casts_shadows_from_each_kind_of_light) {
    for (LightKind kind = LIGHT_POINT; kind <= LIGHT_DIRECTIONAL; kind++) {
        Studio *studio = studio_open();
        add_square(studio->model, vec3(-0.5F, 0, 0.5F), 0.15F, 0);
        add_light(studio->model, (ModelLight){kind, {1, 1, 1}, .range = 9, 1.1F, 1.2F, .casts_shadows = true},
                  vec3(-1, 0, 1), vec3(1, 0, -1));
        studio_draw(studio);
        CHECK_NEAR(seen_at(studio, 0, 0)[0], 0, 1e-6);
        CHECK_NEAR(seen_at(studio, -1, 12)[0],
                   kind == LIGHT_DIRECTIONAL ? ALBEDO * sqrt(0.5) : point_light(1, 9, 1.5, 1), MARGIN);
        studio_close(studio);
    }
}

TEST(renderer_follows_a_normal_map) {
    Studio *studio = studio_open();
    /* Red 26/31 leans the normal to the right, and green 48/63 leans it up. */
    studio->model->materials.items[0].normal_texture =
        add_texture(studio->model, (const uint16_t[]){26 << 11 | 48 << 5 | 31}, 1);
    add_light(studio->model, (ModelLight){LIGHT_DIRECTIONAL, {1, 0, 0}, .range = 5}, vec3(0, 0, 0), vec3(-1, 0, 0));
    add_light(studio->model, (ModelLight){LIGHT_DIRECTIONAL, {0, 1, 0}, .range = 5}, vec3(0, 0, 0), vec3(0, -1, 0));
    studio_draw(studio);
    double x = 214 / 127.5 - 1;
    double y = 195 / 127.5 - 1;
    CHECK_NEAR(seen_at(studio, 0, 0)[0], ALBEDO * x / sqrt(x * x + y * y + 1), MARGIN);
    CHECK_NEAR(seen_at(studio, 0, 0)[1], ALBEDO * y / sqrt(x * x + y * y + 1), MARGIN);
    studio_close(studio);
}

TEST(renderer_blends_from_back_to_front) {
    Studio *studio = studio_open();
    add_square(studio->model, vec3(0, 0, 1), 0.3F, add_material(studio->model, (Vec4){1, 0, 0, 0.5F}, SURFACE_BLENDED));
    add_square(studio->model, vec3(0, 0, 0.5F), 0.3F,
               add_material(studio->model, (Vec4){0, 1, 0, 0.5F}, SURFACE_BLENDED));
    add_light(studio->model, (ModelLight){LIGHT_DIRECTIONAL, {1, 1, 1}, .range = 5}, vec3(0, 0, 0), vec3(0, 0, -1));
    studio_draw(studio);
    CHECK_NEAR(seen_at(studio, 0, 0)[0], 0.5 + ALBEDO / 4, MARGIN);
    CHECK_NEAR(seen_at(studio, 0, 0)[1], 0.25 + ALBEDO / 4, MARGIN);
    CHECK_NEAR(seen_at(studio, 0, 0)[2], ALBEDO / 4, MARGIN);
    studio_close(studio);
}

TEST(renderer_lights_by_vertex_in_a_fast_picture) {
    Studio *studio = studio_open();
    studio->quality = QUALITY_FAST;
    add_light(studio->model, (ModelLight){LIGHT_POINT, {40, 0, 0}, .range = 9, .is_baked = true}, vec3(0, 0, 2),
              vec3(0, 0, -1));
    add_light(studio->model, (ModelLight){LIGHT_DIRECTIONAL, {0, 1, 0}, .range = 5, .is_baked = true}, vec3(0, 0, 0),
              vec3(3, 0, -4));
    studio_draw(studio);
    CHECK_NEAR(seen_at(studio, 0, 0)[0], point_light(40, 9, sqrt(18), 2), MARGIN);
    CHECK_NEAR(seen_at(studio, 0, 0)[1], ALBEDO * 0.8, MARGIN);
    CHECK_EQUAL(renderer_counts(studio->renderer).light_passes, 0);
    studio_close(studio);
}

/* A square 0.3 across, bound at (1, 0) to two bones at the origin. Its palette names them the other way round. */
static ModelMesh *add_skinned_square(Model *model) {
    ModelMesh *mesh =
        add_square(model, vec3(1, 0, 0.001F), 0.15F, add_material(model, (Vec4){1, 0, 0, 1}, SURFACE_OPAQUE));
    model->nodes.items[model->nodes.count - 1].skin = 0;
    mesh->palette = arena_copy(&model->arena, (const uint32_t[]){1, 0}, 2 * sizeof(uint32_t));
    mesh->palette_count = 2;
    ModelSkin skin = {ARENA_NEW(&model->arena, ModelJoint, 2), 2};
    skin.joints[0] = (ModelJoint){model_add_node(model, "still", MODEL_NONE), MAT4_IDENTITY};
    skin.joints[1] = (ModelJoint){model_add_node(model, "turning", MODEL_NONE), MAT4_IDENTITY};
    ARRAY_PUSH(&model->skins, skin);
    return mesh;
}

static void check_square_is_only_at(const Studio *studio, int x, int y) {
    CHECK_NEAR(seen_at(studio, x, y)[0], 1, MARGIN);
    for (int i = 0; i < SIDE * SIDE; i++)
        if (abs(i % SIDE - MIDDLE - x) > 2 || abs(i / SIDE - MIDDLE - y) > 2)
            CHECK_NEAR(seen_at(studio, i % SIDE - MIDDLE, i / SIDE - MIDDLE)[0], ALBEDO, MARGIN);
}

TEST(renderer_skins_a_pose_with_a_blend_shape) {
    Studio *studio = studio_open();
    ModelMesh *mesh = add_skinned_square(studio->model);
    Vec3 moves[4] = {{1, 0, 0}, {1, 0, 0}, {1, 0, 0}, {1, 0, 0}};
    mesh->shapes = &(ModelShape){"out", model_key("out"), moves, (Vec3[4]){{0}}};
    mesh->shape_count = 1;
    for (size_t i = 0; i < 4; i++) {
        memcpy(mesh->vertices[i].weights, (const float[]){0.75F, 0.25F}, 2 * sizeof(float));
        mesh->vertices[i].joints[1] = 1;
    }
    studio->scene.atmosphere.sky = studio->scene.atmosphere.ground = vec3(1, 1, 1);
    studio_draw(studio);
    check_square_is_only_at(studio, 10, 0);
    /* The shape takes it to (1.6, 0). A quarter stays there, and three quarters turn to (0, 1.6). */
    studio->pose.local[model_find_node(studio->model, model_key("turning"))].rotation =
        quat_about(vec3(0, 0, 1), HALF_TURN / 2);
    pose_blend_shape(&studio->pose, model_key("out"), 0.6F, 1);
    studio_draw(studio);
    check_square_is_only_at(studio, 4, 12);
    studio_close(studio);
}

TEST(renderer_skins_with_eight_bones) {
    Studio *studio = studio_open();
    ModelMesh *mesh = add_skinned_square(studio->model);
    mesh->palette = arena_copy(&studio->model->arena, (const uint32_t[]){0, 0, 0, 0, 1, 1, 1, 1}, 8 * sizeof(uint32_t));
    mesh->palette_count = 8;
    for (int i = 0; i < 4 * 8; i++) {
        mesh->vertices[i / 8].weights[i % 8] = 0.125F;
        mesh->vertices[i / 8].joints[i % 8] = (uint16_t)(i % 8);
    }
    studio->scene.atmosphere.sky = studio->scene.atmosphere.ground = vec3(1, 1, 1);
    studio_pose(studio);
    studio->pose.local[model_find_node(studio->model, model_key("turning"))].translation = vec3(-1, -2, 0);
    studio_draw(studio);
    check_square_is_only_at(studio, 5, -10);
    studio_close(studio);
}

static Vec3 random_point(Random *random, float reach) {
    float v[3];
    for (size_t i = 0; i < 3; i++)
        v[i] = reach * (float)(random_below(random, 2001) - 1000) / 1000;
    return vec3(v[0], v[1], v[2]);
}

/* Fills the wall's place with triangles of every size, some behind the camera. */
static void add_confetti(Model *model, Random *random) {
    enum { CORNERS = 3 * 400 };
    ModelMesh *mesh = &model->meshes.items[0];
    *mesh = (ModelMesh){ARENA_NEW(&model->arena, ModelVertex, CORNERS), ARENA_NEW(&model->arena, uint32_t, CORNERS),
                        .vertex_count = CORNERS, .index_count = CORNERS};
    Vec3 middle = {0};
    for (uint32_t i = 0; i < CORNERS; i++) {
        middle = i % 3 == 0 ? random_point(random, 2.4F) : middle;
        mesh->indices[i] = i;
        mesh->vertices[i] = model_plain_vertex();
        mesh->vertices[i].position = vec3_add(middle, random_point(random, 0.02F * (float)(1 << i / 3 % 6)));
    }
}

TEST(renderer_sieves_out_only_triangles_that_change_nothing) {
    Random random = {8};
    Studio *studio = studio_open();
    add_confetti(studio->model, &random);
    studio->scene.atmosphere.sky = studio->scene.atmosphere.ground = vec3(0.1F, 0.1F, 0.1F);
    add_light(studio->model, (ModelLight){LIGHT_POINT, {3, 0, 0}, .range = 2}, vec3(0.5F, 0, 0.5F), vec3(0, 0, -1));
    add_light(studio->model, (ModelLight){LIGHT_SPOT, {0, 9, 0}, .range = 4, 0.5F, 0.6F}, vec3(-1, 0, 2),
              vec3(1, 0, -2));
    add_light(studio->model, (ModelLight){LIGHT_DIRECTIONAL, {0, 0, 1}, .range = 5}, vec3(0, 0, 0), vec3(3, 0, -1));
    studio_pose(studio);
    GpuModel *sieved = gpu_model_open(window_gpu(studio->window), studio->model);
    GpuModel *whole = gpu_model_open(window_gpu(studio->window), studio->model);
    free(whole->meshes[0].points);
    whole->meshes[0].points = NULL;
    for (int round = 0; round < 20; round++) {
        float expected[COUNT_OF(studio->pixels)];
        studio->pose.local[0] = (Transform){
            quat_looking(random_point(&random, 1)), random_point(&random, 0.5F), {round % 2 ? -1 : 1, 0.7F, 1.2F}};
        pose_place(&studio->pose, &MAT4_IDENTITY);
        draw_showing(studio, whole, expected);
        draw_showing(studio, sieved, studio->pixels);
        for (size_t i = 0; i < COUNT_OF(expected); i++)
            CHECK_NEAR(studio->pixels[i], expected[i], MARGIN);
    }
    gpu_model_close(sieved);
    gpu_model_close(whole);
    studio_close(studio);
}

TEST(renderer_replaces_a_program_that_does_not_compile) {
    Studio *studio = studio_open();
    studio->model->materials.items[0].vertex_program = "void main() { gl_Position = undeclared; }";
    studio->model->materials.items[0].fragment_program = "void main() {}";
    studio->scene.atmosphere.sky = studio->scene.atmosphere.ground = vec3(1, 1, 1);
    studio_draw(studio);
    CHECK_NEAR(seen_at(studio, 0, 0)[0], ALBEDO, MARGIN);
    studio_close(studio);
}

static void check_tones(Studio *studio, Quality quality) {
    Fault fault = {0};
    uint8_t bytes[SIDE * SIDE * 4];
    studio->scene.atmosphere.fog = vec3(0, 0.18F, 50);
    renderer_draw(studio->renderer, &studio->scene, quality, (Rect){0, 0, SIDE, SIDE}, &fault);
    CHECK_NO_FAULT(&fault);
    gpu_read(window_gpu(studio->window), bytes);
    const uint8_t *middle = bytes + (size_t)(MIDDLE * SIDE + MIDDLE) * 4;
    double tone = 0.18 * (2.51 * 0.18 + 0.03) / (0.18 * (2.43 * 0.18 + 0.59) + 0.14);
    CHECK_NEAR(middle[0], 0, 1);
    CHECK_NEAR(middle[1], 255 * (1.055 * pow(tone, 1 / 2.4) - 0.055), 2);
    CHECK_NEAR(middle[2], 255, 1);
}

TEST(renderer_maps_tones_to_the_window) {
    Studio *studio = studio_open();
    check_tones(studio, QUALITY_FINE);
    check_tones(studio, QUALITY_FAST);
    studio_close(studio);
}
