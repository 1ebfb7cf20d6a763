#include "quantic/scene/shader_rig.h"

#include "harness/check.h"
#include "media/gl/gl.h"
#include "quantic/formats/scene/shader/cgb.h"

#define CORNER "vec2(gl_VertexID == 1 ? 3.0 : -1.0, gl_VertexID == 2 ? 3.0 : -1.0)"
enum { TEXTURE_SIDE = 16 };

static const char *const vertex_outputs[] = {"gl_Position", "colour0",     "colour1",     "o3",
                                             "o4",          "fog",         "coordinate9", "coordinate0",
                                             "coordinate1", "coordinate2", "coordinate3", "coordinate4",
                                             "coordinate5", "coordinate6", "coordinate7", "coordinate8"};

ShaderRig shader_rig_open(void) {
    Fault fault = {0};
    ShaderRig rig = {window_open_hidden(1, 1, &fault)};
    if (!CHECK_NO_FAULT(&fault))
        exit(1);
    Gpu *gpu = window_gpu(rig.window);
    Vec4 texels[TEXTURE_SIDE * TEXTURE_SIDE];
    for (int y = 0; y < TEXTURE_SIDE; y++)
        for (int x = 0; x < TEXTURE_SIDE; x++)
            texels[y * TEXTURE_SIDE + x] = (Vec4){(x + 0.5F) / TEXTURE_SIDE, (y + 0.5F) / TEXTURE_SIDE, 0.5F, 1};
    rig.texture =
        gpu_texture(gpu, &(GpuTextureShape){TEXEL_RGBA32F, TEXTURE_SIDE, TEXTURE_SIDE, .smooth = true}, texels);
    for (size_t i = 0; i < COUNT_OF(texels); i++)
        texels[i] = (Vec4){9, 9, 9, 9};
    gpu_texture_add_level(rig.texture, 1, texels);
    rig.result = gpu_texture(gpu, &(GpuTextureShape){TEXEL_RGBA32F, 1, 1}, NULL);
    rig.target = gpu_target(gpu, rig.result, NULL, &fault);
    return rig;
}

void shader_rig_close(ShaderRig *rig) {
    gpu_target_free(rig->target);
    gpu_texture_free(rig->result);
    gpu_texture_free(rig->texture);
    window_close(rig->window);
}

/* The translated vertex program runs whole, and then one of its outputs is carried to the pixel. */
static void wrap_vertex_program(const char *glsl, int output, Buffer *vertex, Buffer *fragment) {
    buffer_format(vertex,
                  "#define main translated\n%s#undef main\nflat out vec4 result;\n"
                  "void main() { translated(); result = %s; gl_Position = vec4(" CORNER ", 0.0, 1.0); }\n",
                  glsl, vertex_outputs[output]);
    buffer_text(fragment, "flat in vec4 result;\nout vec4 target;\nvoid main() { target = result; }\n");
}

static void feed_fragment_program(Buffer *vertex) {
    static const int outputs[] = {[1] = 1, 2, 5, 7, 8, 9, 10, 11, 12, 13, 14, 15, 6};
    for (size_t i = 1; i < COUNT_OF(outputs); i++)
        buffer_format(vertex, "layout(location = %zu) in vec4 v%zu;\nout vec4 %s;\n", i, i, vertex_outputs[outputs[i]]);
    buffer_text(vertex, "void main() {\nvec2 corner = " CORNER ";\ngl_Position = vec4(corner, 0.0, 1.0) * 2.0;\n");
    for (size_t i = 1; i < COUNT_OF(outputs); i++)
        buffer_format(vertex, "%s = v%zu;\n", vertex_outputs[outputs[i]], i);
    buffer_text(vertex, "coordinate9 += corner.x + corner.y * 1.5;\n}\n");
}

static void catch_target(Gpu *gpu, int target) {
    GLenum buffers[4] = {GL_NONE};
    buffers[target] = GL_COLOR_ATTACHMENT0;
    gpu->gl.DrawBuffers(COUNT_OF(buffers), buffers);
}

static Vec4 draw(ShaderRig *rig, GpuProgram *program, const ShaderRun *run, int target) {
    Gpu *gpu = window_gpu(rig->window);
    GpuAttribute attributes[16];
    for (size_t i = 0; i < COUNT_OF(attributes); i++) {
        attributes[i] = (GpuAttribute){ATTRIBUTE_FLOAT, 4, i * sizeof(Vec4)};
        gpu_set_texture(program, (const char[]){'t', (char)('0' + i), 0}, rig->texture);
    }
    for (size_t i = 0; i < COUNT_OF(run->uniforms); i++)
        gpu_set(program, run->uniforms[i].name, run->uniforms[i].values, run->uniforms[i].count);
    gpu_set_int(program, "booleans", run->booleans);
    GpuMesh *mesh = gpu_mesh(gpu, attributes, COUNT_OF(attributes), sizeof run->inputs);
    gpu_mesh_vertices(mesh, NULL, 3);
    for (size_t i = 0; i < 3; i++)
        gpu_mesh_update(mesh, i, run->inputs, 1);
    float pixel[4] = {UNTOUCHED, UNTOUCHED, UNTOUCHED, UNTOUCHED};
    gpu_use_target(gpu, rig->target);
    catch_target(gpu, target);
    gpu_clear(gpu, pixel);
    gpu_draw(gpu, &(GpuDraw){program, mesh, 0, 3});
    gpu_read_floats(gpu, pixel);
    gpu_mesh_free(mesh);
    return (Vec4){pixel[0], pixel[1], pixel[2], pixel[3]};
}

Vec4 shader_run(ShaderRig *rig, Bytes cgb, const ShaderRun *run, Fault *fault) {
    Arena arena = {0};
    CgbProgram parsed;
    Buffer glsl = {0};
    Buffer vertex = {0};
    Buffer fragment = {0};
    Vec4 result = {NAN, NAN, NAN, NAN};
    if (cgb_read(cgb, "program", &arena, &parsed, fault) && cgb_translate(&parsed, &glsl, fault)) {
        if (parsed.is_fragment)
            feed_fragment_program(&vertex);
        else
            wrap_vertex_program(buffer_string(&glsl), run->output, &vertex, &fragment);
        GpuProgram *program = gpu_program(window_gpu(rig->window), "program", buffer_string(&vertex),
                                          buffer_string(parsed.is_fragment ? &glsl : &fragment), fault);
        result = program ? draw(rig, program, run, parsed.is_fragment ? run->output : 0) : result;
        gpu_program_free(program);
    }
    buffer_free(&glsl);
    buffer_free(&vertex);
    buffer_free(&fragment);
    arena_free(&arena);
    return result;
}
