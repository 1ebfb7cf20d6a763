/* OpenGL's entry points and the inside of the Gpu. Only media/ includes this. */
#pragma once
#include "media/gpu.h"

#include <SDL_opengl.h>

/* The header declares OpenGL 1.1 as functions and the rest as pointer types. All are fetched at run time, so that the
 * program starts on a machine with no OpenGL library. */
/* clang-format off */
#define GL_OLD_FUNCTIONS(F)                                                                                            \
    F(BindTexture) F(BlendFunc) F(Clear) F(ClearColor) F(CullFace) F(DeleteTextures) F(DepthFunc) F(DepthMask)         \
    F(Disable) F(DrawArrays) F(DrawElements) F(Enable) F(GenTextures) F(GetString) F(PixelStorei) F(ReadBuffer)        \
    F(ReadPixels) F(Scissor) F(TexImage2D) F(TexParameteri) F(TexSubImage2D) F(Viewport) F(ActiveTexture)              \
    F(CompressedTexImage2D) F(Finish) F(Flush)
#define GL_NEW_FUNCTIONS(F)                                                                                            \
    F(AttachShader, ATTACHSHADER) F(BindBuffer, BINDBUFFER) F(BindFramebuffer, BINDFRAMEBUFFER)                        \
    F(BindVertexArray, BINDVERTEXARRAY) F(BufferData, BUFFERDATA) F(BufferSubData, BUFFERSUBDATA)                      \
    F(CheckFramebufferStatus, CHECKFRAMEBUFFERSTATUS) F(CompileShader, COMPILESHADER) F(CreateProgram, CREATEPROGRAM)  \
    F(CreateShader, CREATESHADER) F(DeleteBuffers, DELETEBUFFERS) F(DeleteFramebuffers, DELETEFRAMEBUFFERS)            \
    F(DeleteProgram, DELETEPROGRAM) F(DeleteShader, DELETESHADER) F(DeleteVertexArrays, DELETEVERTEXARRAYS)            \
    F(DrawBuffers, DRAWBUFFERS) F(EnableVertexAttribArray, ENABLEVERTEXATTRIBARRAY)                                    \
    F(FramebufferTexture2D, FRAMEBUFFERTEXTURE2D) F(GenBuffers, GENBUFFERS) F(GenFramebuffers, GENFRAMEBUFFERS)        \
    F(GenVertexArrays, GENVERTEXARRAYS) F(GetActiveUniform, GETACTIVEUNIFORM) F(GetProgramInfoLog, GETPROGRAMINFOLOG)  \
    F(GetProgramiv, GETPROGRAMIV) F(GetShaderInfoLog, GETSHADERINFOLOG) F(GetShaderiv, GETSHADERIV)                    \
    F(GetUniformLocation, GETUNIFORMLOCATION) F(LinkProgram, LINKPROGRAM) F(ShaderSource, SHADERSOURCE)                \
    F(Uniform1fv, UNIFORM1FV) F(Uniform1i, UNIFORM1I) F(Uniform2fv, UNIFORM2FV) F(Uniform3fv, UNIFORM3FV)              \
    F(Uniform4fv, UNIFORM4FV) F(UniformMatrix3fv, UNIFORMMATRIX3FV) F(UniformMatrix4fv, UNIFORMMATRIX4FV)              \
    F(UseProgram, USEPROGRAM) F(VertexAttribPointer, VERTEXATTRIBPOINTER)
/* NOLINTBEGIN(bugprone-macro-parentheses) */
#define GL_OLD_MEMBER(name) __typeof__(gl##name) *name;
#define GL_NEW_MEMBER(name, upper) PFNGL##upper##PROC name;
/* NOLINTEND(bugprone-macro-parentheses) */

typedef struct {
    GL_OLD_FUNCTIONS(GL_OLD_MEMBER)
    GL_NEW_FUNCTIONS(GL_NEW_MEMBER)
} Gl;
/* clang-format on */

struct GpuTexture {
    Gpu *gpu;
    GLuint id;
    GpuTextureShape shape;
};

struct GpuTarget {
    Gpu *gpu;
    GLuint id;
    int width, height;
};

struct Gpu {
    Gl gl;
    bool has_dxt, has_anisotropy, is_software;
    GLuint program;         /* in use */
    GLuint passing_indices; /* those that a draw brings with it */
    GpuTarget window;
    const GpuTarget *target;
    /* What stands in for a hidden window, whose own pixels are undefined. */
    GpuTarget *stand_in;
    GpuTexture *stand_in_colour, *stand_in_depth;
    uint64_t draw_count;
    size_t waiting_vertices; /* drawn since the driver was last told to start */
};

/* For the context that is current. */
Gpu *gpu_open(Fault *fault);
void gpu_close(Gpu *gpu);
void gpu_size_window(Gpu *gpu, int width, int height);
bool gpu_stand_in_for_window(Gpu *gpu, int width, int height, Fault *fault);

/* Puts the program and its textures in use. */
void gpu_bind_program(GpuProgram *program);
void gpu_draw_mesh(Gpu *gpu, const GpuDraw *draw);
