#include "media/scene/lens.h"

enum { MOST_GLOWS = 7, SMALLEST_GLOW = 12, FINE_TAPS = 96, FAST_TAPS = 12 };
/* The radius of the widest blur, as a share of the picture's height. */
#define WIDEST_BLUR 0.02F
/* A blur of fewer pixels is not worth its passes. */
#define LEAST_BLUR 1.3F
/* A fast picture blurs only close-ups, which have little else to draw. */
#define LEAST_FAST_BLUR 0.75F

typedef enum {
    STEP_STREAK,
    STEP_SHRINK,
    STEP_MEASURE,
    STEP_DEFOCUS,
    STEP_DEVELOP,
    STEP_DEVELOP_BLURRED,
    STEP_COUNT
} Step;

struct Lens {
    Gpu *gpu;
    GpuMesh *triangle;
    GpuProgram *programs[STEP_COUNT];
    bool is_same_size; /* as the last two were compiled */
    Sheet measured, defocused, glows[MOST_GLOWS];
};

static const char vertex_stage[] =
    "layout(location = 0) in vec2 corner;\n"
    "out vec2 uv, pixel;\n"
    "uniform vec2 size;\n"
    "void main() { uv = corner * 0.5 + 0.5; pixel = uv * size; gl_Position = vec4(corner, 0.0, 1.0); }\n";

static const char common[] =
    "in vec2 uv, pixel;\n"
    "out vec4 target;\n"
    "uniform sampler2D source, depths, defocused, glow;\n"
    "uniform vec2 reach, focus;\n"
    "uniform vec3 grade;\n" /* exposure, bloom, and a whole blur in pixels */
    "uniform int taps;\n"
    "vec4 at(vec2 offset) { return textureLod(source, uv + offset * reach, 0.0); }\n"
    "vec4 around() { return (at(vec2(1.0)) + at(vec2(-1.0)) + at(vec2(1.0, -1.0)) + at(vec2(-1.0, 1.0))) * 0.25; }\n"
    /* Depth is stored as one over the distance, which is also how blur grows. */
    "float blur() { return clamp(focus.x * textureLod(depths, uv, 0.0).r + focus.y, 0.0, 1.0); }\n"
    /* A picture of the window's own size needs no filtering, which a software rasteriser pays dearly for. */
    "vec4 sharp() {\n"
    "    return IS_SAME_SIZE ? texelFetch(source, ivec2(pixel), 0) : at(vec2(0.0));\n"
    "}\n"
    "vec4 develop(vec3 light) {\n"
    "    vec2 edge = uv - 0.5;\n"
    "    light = (light + textureLod(glow, uv, 0.0).rgb * grade.y) * grade.x * (1.0 - dot(edge, edge) * 0.9);\n"
    "    vec3 tone = min(light * (2.51 * light + 0.03) / (light * (2.43 * light + 0.59) + 0.14), 1.0);\n"
    "    vec3 root = sqrt(max(tone, 0.0));\n"
    "    float grain = fract(dot(gl_FragCoord.xy, vec2(0.75488, 0.56984))) - 0.5;\n"
    "    return vec4(root * (1.14 - 0.14 * root) + grain / 255.0, 1.0);\n"
    "}\n";

static const char *const steps[STEP_COUNT] = {
    [STEP_STREAK] = "target = vec4(0.0);\n"
                    "float shift = fract(dot(gl_FragCoord.xy, vec2(0.75488, 0.56984))) - 0.5;\n"
                    "for (int i = -3; i <= 3; i++)\n"
                    "    target += at(vec2(0.0, float(i) + shift)) * (4.0 - abs(float(i) + shift)) / 15.75;\n",
    [STEP_SHRINK] = "target = min(around(), 64.0);\n",
    [STEP_MEASURE] = "target = vec4(min(around().rgb, 64.0), blur());\n",
    /* Taps lie on a sunflower's spiral. What is sharp counts for little, so it does not bleed into what is behind. */
    [STEP_DEFOCUS] = "vec4 middle = at(vec2(0.0)), sum = vec4(middle.rgb, 1.0) * 0.01;\n"
                     "vec2 way = vec2(middle.a, 0.0);\n"
                     "for (int i = 0; i < taps; i++) {\n"
                     "    way = mat2(-0.73737, 0.67549, -0.67549, -0.73737) * way;\n"
                     "    vec4 tap = at(way * sqrt((float(i) + 0.5) / float(taps)));\n"
                     "    sum += vec4(tap.rgb, 1.0) * tap.a * tap.a;\n"
                     "}\n"
                     "target = sum / sum.a;\n",
    [STEP_DEVELOP] = "target = develop(sharp().rgb);\n",
    [STEP_DEVELOP_BLURRED] = ("float share = smoothstep(0.3, 2.0, blur() * grade.z);\n"
                              "target = develop(mix(sharp(), textureLod(defocused, uv, 0.0), share).rgb);\n"),
};

Lens *lens_open(Gpu *gpu) {
    static const float corners[] = {-1, -1, 3, -1, -1, 3};
    Lens *lens = NEW(Lens);
    lens->gpu = gpu;
    lens->triangle = gpu_mesh(gpu, &(GpuAttribute){ATTRIBUTE_FLOAT, 2, 0}, 1, 2 * sizeof(float));
    gpu_mesh_vertices(lens->triangle, corners, 3);
    return lens;
}

void lens_close(Lens *lens) {
    for (size_t i = 0; i < STEP_COUNT; i++)
        gpu_program_free(lens->programs[i]);
    for (size_t i = 0; i < MOST_GLOWS; i++)
        scene_sheet_free(&lens->glows[i]);
    scene_sheet_free(&lens->measured);
    scene_sheet_free(&lens->defocused);
    gpu_mesh_free(lens->triangle);
    free(lens);
}

static bool compile_steps(Lens *lens, Fault *fault) {
    for (size_t i = 0; i < STEP_COUNT && !fault->failed; i++) {
        if (lens->programs[i])
            continue;
        char *source = memory_format("#define IS_SAME_SIZE %s\n%svoid main() {\n%s}\n",
                                     lens->is_same_size ? "true" : "false", common, steps[i]);
        lens->programs[i] = gpu_program(lens->gpu, "the lens", vertex_stage, source, fault);
        free(source);
    }
    return !fault->failed;
}

/* Over all of the current viewport. The taps reach that far, as a share of the source's height. */
static void run_step(Lens *lens, Step step, const Sheet *source, float reach, Blend blend) {
    GpuProgram *program = lens->programs[step];
    gpu_set_texture(program, "source", source->colour);
    gpu_set(program, "reach", (const float[]){reach * (float)source->height / (float)source->width, reach}, 2);
    gpu_set(program, "size", (const float[]){(float)source->width, (float)source->height}, 2);
    gpu_draw(lens->gpu, &(GpuDraw){program, lens->triangle, 0, 3, blend});
}

static bool run_into(Lens *lens, Step step, const Sheet *source, float reach, Sheet *to, int shrink, Fault *fault) {
    if (!sheet_use(to, lens->gpu, SHEET_LIGHT, source->width / shrink, source->height / shrink, fault))
        return false;
    run_step(lens, step, source, reach, BLEND_NONE);
    return true;
}

bool lens_streak(Lens *lens, const Sheet *from, Sheet *to, Fault *fault) {
    return compile_steps(lens, fault) && run_into(lens, STEP_STREAK, from, 0.022F, to, 1, fault);
}

/* Halves the picture again and again, then adds each back into the one before. Returns how many were summed. */
static int spread_glow(Lens *lens, const Sheet *picture, Fault *fault) {
    int count = 0;
    for (const Sheet *from = picture; count < MOST_GLOWS && (count == 0 || from->height >= 2 * SMALLEST_GLOW);
         count++) {
        if (!run_into(lens, STEP_SHRINK, from, 1 / (float)from->height, &lens->glows[count], count ? 2 : 4, fault))
            return 1;
        from = &lens->glows[count];
    }
    for (int i = count - 1; i > 0; i--) {
        gpu_use_target(lens->gpu, lens->glows[i - 1].target);
        run_step(lens, STEP_SHRINK, &lens->glows[i], 0.75F / (float)lens->glows[i].height, BLEND_ADD);
    }
    return count;
}

/* Blur starts a little behind the target, and is whole at infinity. */
static void set_focus(GpuProgram *program, const Sheet *picture, const Camera *camera) {
    float sharp = 1.25F * vec3_distance(camera->eye, camera->target);
    float line[] = {sharp * (1 / camera->nearest - 1 / camera->farthest), 1 - sharp / camera->nearest};
    gpu_set(program, "focus", line, 2);
    gpu_set_texture(program, "depths", picture->depth);
}

static bool defocus(Lens *lens, const Sheet *picture, const Camera *camera, Quality quality, Fault *fault) {
    set_focus(lens->programs[STEP_MEASURE], picture, camera);
    gpu_set_int(lens->programs[STEP_DEFOCUS], "taps", quality == QUALITY_FINE ? FINE_TAPS : FAST_TAPS);
    return run_into(lens, STEP_MEASURE, picture, 1 / (float)picture->height, &lens->measured, 4, fault) &&
           run_into(lens, STEP_DEFOCUS, &lens->measured, WIDEST_BLUR * camera->blur, &lens->defocused, 1, fault);
}

static void note_sizes(Lens *lens, const Sheet *picture, Rect to) {
    bool is_same_size = picture->width == (int)to.w && picture->height == (int)to.h;
    for (size_t i = STEP_DEVELOP; i < STEP_COUNT && is_same_size != lens->is_same_size; i++) {
        gpu_program_free(lens->programs[i]);
        lens->programs[i] = NULL;
    }
    lens->is_same_size = is_same_size;
}

bool lens_develop(Lens *lens, const Sheet *picture, const Scene *scene, Quality quality, Rect to, Fault *fault) {
    float blur = WIDEST_BLUR * scene->camera.blur * (float)picture->height / 2;
    bool is_blurred = blur > LEAST_BLUR && (quality == QUALITY_FINE || scene->camera.blur > LEAST_FAST_BLUR);
    note_sizes(lens, picture, to);
    if (!compile_steps(lens, fault) || (is_blurred && !defocus(lens, picture, &scene->camera, quality, fault)))
        return false;
    int glows = spread_glow(lens, picture, fault);
    Step step = is_blurred ? STEP_DEVELOP_BLURRED : STEP_DEVELOP;
    GpuProgram *program = lens->programs[step];
    set_focus(program, picture, &scene->camera);
    gpu_set_texture(program, "defocused", lens->defocused.colour);
    gpu_set_texture(program, "glow", lens->glows[0].colour);
    gpu_set(program, "grade", (const float[]){scene->atmosphere.exposure, scene->atmosphere.bloom / (float)glows, blur},
            3);
    gpu_use_target(lens->gpu, NULL);
    gpu_viewport(lens->gpu, (int)to.x, (int)to.y, (int)to.w, (int)to.h);
    run_step(lens, step, picture, 0, BLEND_NONE);
    return !fault->failed;
}
