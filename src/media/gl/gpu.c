/* The context: entry points, targets and the state of a draw. */
#include "media/gl/gl.h"

#include "base/memory.h"
#include "base/text.h"

#include <SDL.h>
#include <string.h>

static bool load_functions(Gl *gl, Fault *fault) {
#define OLD_ROW(name) {"gl" #name, offsetof(Gl, name)},
#define NEW_ROW(name, upper) OLD_ROW(name)
    static const struct {
        const char *name;
        size_t member;
    } rows[] = {GL_OLD_FUNCTIONS(OLD_ROW) GL_NEW_FUNCTIONS(NEW_ROW)};
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        void *function = SDL_GL_GetProcAddress(rows[i].name);
        if (!function)
            return fault_set(fault, "the graphics driver lacks %s; OpenGL 3.3 is needed", rows[i].name);
        memcpy((char *)gl + rows[i].member, &function, sizeof function);
    }
    return true;
}

Gpu *gpu_open(Fault *fault) {
    Gpu *gpu = NEW(Gpu);
    if (!load_functions(&gpu->gl, fault)) {
        free(gpu);
        return NULL;
    }
    const char *renderer = (const char *)gpu->gl.GetString(GL_RENDERER);
    gpu->is_software = renderer && (text_contains(renderer, "llvmpipe") || text_contains(renderer, "soft"));
    gpu->has_dxt = SDL_GL_ExtensionSupported("GL_EXT_texture_compression_s3tc");
    gpu->has_anisotropy = SDL_GL_ExtensionSupported("GL_EXT_texture_filter_anisotropic");
    gpu->target = &gpu->window;
    gpu->gl.PixelStorei(GL_UNPACK_ALIGNMENT, 1);
    gpu->gl.PixelStorei(GL_PACK_ALIGNMENT, 1);
    gpu->gl.Enable(GL_SCISSOR_TEST);
    gpu->gl.DepthFunc(GL_LEQUAL);
    gpu->gl.GenBuffers(1, &gpu->passing_indices);
    return gpu;
}

void gpu_close(Gpu *gpu) {
    if (!gpu)
        return;
    gpu->gl.DeleteBuffers(1, &gpu->passing_indices);
    gpu_target_free(gpu->stand_in);
    gpu_texture_free(gpu->stand_in_colour);
    gpu_texture_free(gpu->stand_in_depth);
    free(gpu);
}

void gpu_size_window(Gpu *gpu, int width, int height) {
    gpu->window.width = width;
    gpu->window.height = height;
}

bool gpu_stand_in_for_window(Gpu *gpu, int width, int height, Fault *fault) {
    gpu->stand_in_colour = gpu_texture(gpu, &(GpuTextureShape){TEXEL_RGBA, width, height}, NULL);
    gpu->stand_in_depth = gpu_texture(gpu, &(GpuTextureShape){TEXEL_DEPTH, width, height}, NULL);
    gpu->stand_in = gpu_target(gpu, gpu->stand_in_colour, gpu->stand_in_depth, fault);
    if (!gpu->stand_in)
        return false;
    gpu->window = *gpu->stand_in;
    gpu_use_target(gpu, NULL);
    return true;
}

bool gpu_has_dxt(const Gpu *gpu) {
    return gpu->has_dxt;
}

bool gpu_is_software(const Gpu *gpu) {
    return gpu->is_software;
}

uint64_t gpu_draw_count(const Gpu *gpu) {
    return gpu->draw_count;
}

GpuTarget *gpu_target(Gpu *gpu, GpuTexture *colour, GpuTexture *depth, Fault *fault) {
    const Gl *gl = &gpu->gl;
    const GpuTextureShape *shape = colour ? &colour->shape : &depth->shape;
    GpuTarget *target = NEW(GpuTarget);
    *target = (GpuTarget){.gpu = gpu, .width = shape->width, .height = shape->height};
    gl->GenFramebuffers(1, &target->id);
    gl->BindFramebuffer(GL_FRAMEBUFFER, target->id);
    gl->FramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, colour ? colour->id : 0, 0);
    gl->FramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, depth ? depth->id : 0, 0);
    GLenum buffer = colour ? GL_COLOR_ATTACHMENT0 : GL_NONE;
    gl->DrawBuffers(1, &buffer);
    gl->ReadBuffer(buffer);
    bool complete = gl->CheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
    gl->BindFramebuffer(GL_FRAMEBUFFER, gpu->target->id);
    if (complete)
        return target;
    fault_set(fault, "the graphics driver cannot draw into a picture of %dx%d", shape->width, shape->height);
    gpu_target_free(target);
    return NULL;
}

void gpu_target_free(GpuTarget *target) {
    if (!target)
        return;
    if (target->gpu->target == target)
        gpu_use_target(target->gpu, NULL);
    target->gpu->gl.DeleteFramebuffers(1, &target->id);
    free(target);
}

void gpu_use_target(Gpu *gpu, GpuTarget *target) {
    gpu->target = target ? target : &gpu->window;
    gpu->gl.BindFramebuffer(GL_FRAMEBUFFER, gpu->target->id);
    gpu_viewport(gpu, 0, 0, gpu->target->width, gpu->target->height);
}

void gpu_viewport(Gpu *gpu, int x, int y, int width, int height) {
    gpu->gl.Viewport(x, gpu->target->height - y - height, MAX(width, 0), MAX(height, 0));
    gpu_scissor(gpu, x, y, width, height);
}

void gpu_scissor(Gpu *gpu, int x, int y, int width, int height) {
    gpu->gl.Scissor(x, gpu->target->height - y - height, MAX(width, 0), MAX(height, 0));
}

void gpu_clear(Gpu *gpu, const float *rgba) {
    if (rgba)
        gpu->gl.ClearColor(rgba[0], rgba[1], rgba[2], rgba[3]);
    gpu->gl.DepthMask(GL_TRUE);
    gpu->gl.Clear(rgba ? GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT : GL_DEPTH_BUFFER_BIT);
}

static void enable_if(const Gl *gl, GLenum feature, bool wanted) {
    (wanted ? gl->Enable : gl->Disable)(feature);
}

/* A software driver's threads fill no pixel until they are told to start, and this thread does all the vertices.
 * Handing the work over in batches lets the two run side by side. */
static void start_early(Gpu *gpu, size_t vertices) {
    enum { BATCH = 6000 };
    gpu->waiting_vertices += vertices;
    if (!gpu->is_software || gpu->waiting_vertices < BATCH)
        return;
    gpu->gl.Flush();
    gpu->waiting_vertices = 0;
}

void gpu_draw(Gpu *gpu, const GpuDraw *draw) {
    static const GLenum factors[][2] = {
        [BLEND_NONE] = {GL_ONE, GL_ZERO},
        [BLEND_PREMULTIPLIED] = {GL_ONE, GL_ONE_MINUS_SRC_ALPHA},
        [BLEND_ADD] = {GL_ONE, GL_ONE},
    };
    if (draw->count == 0)
        return;
    const Gl *gl = &gpu->gl;
    enable_if(gl, GL_BLEND, draw->blend != BLEND_NONE);
    gl->BlendFunc(factors[draw->blend][0], factors[draw->blend][1]);
    enable_if(gl, GL_DEPTH_TEST, draw->depth != DEPTH_OFF);
    gl->DepthMask(draw->depth == DEPTH_WRITE);
    enable_if(gl, GL_CULL_FACE, draw->cull != CULL_NONE);
    gl->CullFace(draw->cull == CULL_FRONT ? GL_FRONT : GL_BACK);
    gpu_bind_program(draw->program);
    gpu_draw_mesh(gpu, draw);
    gpu->draw_count++;
    start_early(gpu, draw->count);
}

void gpu_finish(Gpu *gpu) {
    gpu->gl.Finish();
}

static void read_pixels(Gpu *gpu, GLenum type, size_t pixel_size, uint8_t *out) {
    size_t row_size = (size_t)gpu->target->width * pixel_size;
    size_t height = (size_t)gpu->target->height;
    gpu->gl.ReadPixels(0, 0, gpu->target->width, gpu->target->height, GL_RGBA, type, out);
    uint8_t *spare = memory_alloc(row_size, 1);
    for (size_t y = 0; y < height / 2; y++) {
        uint8_t *top = out + y * row_size;
        uint8_t *bottom = out + (height - 1 - y) * row_size;
        memcpy(spare, top, row_size);
        memcpy(top, bottom, row_size);
        memcpy(bottom, spare, row_size);
    }
    free(spare);
}

void gpu_read(Gpu *gpu, uint8_t *rgba) {
    read_pixels(gpu, GL_UNSIGNED_BYTE, 4, rgba);
}

void gpu_read_floats(Gpu *gpu, float *rgba) {
    read_pixels(gpu, GL_FLOAT, 4 * sizeof(float), (uint8_t *)rgba);
}
