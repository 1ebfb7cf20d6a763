#include "media/gl/gl.h"

#include "base/array.h"

#include <string.h>

typedef struct {
    char name[64];
    GLint location;
    GLenum type;
    GLint length; /* of an array; 1 otherwise */
    int unit;     /* of a sampler; -1 otherwise */
    GLuint texture;
} Uniform;

struct GpuProgram {
    Gpu *gpu;
    GLuint id;
    ARRAY(Uniform) uniforms;
};

static bool attach_shader(GpuProgram *program, GLenum stage, const char *source, const char *name, Fault *fault) {
    const Gl *gl = &program->gpu->gl;
    const char *parts[] = {"#version 330 core\n", source};
    GLuint shader = gl->CreateShader(stage);
    gl->ShaderSource(shader, COUNT_OF(parts), parts, NULL);
    gl->CompileShader(shader);
    GLint compiled = 0;
    char log[600] = "";
    gl->GetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    gl->GetShaderInfoLog(shader, sizeof log, NULL, log);
    gl->AttachShader(program->id, shader);
    gl->DeleteShader(shader);
    return compiled || fault_in(fault, name, "the %s shader does not compile: %s",
                                stage == GL_VERTEX_SHADER ? "vertex" : "fragment", log);
}

static bool link_program(GpuProgram *program, const char *name, Fault *fault) {
    const Gl *gl = &program->gpu->gl;
    GLint linked = 0;
    char log[600] = "";
    gl->LinkProgram(program->id);
    gl->GetProgramiv(program->id, GL_LINK_STATUS, &linked);
    gl->GetProgramInfoLog(program->id, sizeof log, NULL, log);
    return linked || fault_in(fault, name, "the shaders do not link: %s", log);
}

static const Gl *use(const GpuProgram *program) {
    Gpu *gpu = program->gpu;
    if (gpu->program != program->id)
        gpu->gl.UseProgram(program->id);
    gpu->program = program->id;
    return &gpu->gl;
}

static void find_uniforms(GpuProgram *program) {
    const Gl *gl = use(program);
    GLint count = 0;
    int units = 0;
    gl->GetProgramiv(program->id, GL_ACTIVE_UNIFORMS, &count);
    for (GLint i = 0; i < count; i++) {
        Uniform *uniform = ARRAY_ADD(&program->uniforms);
        gl->GetActiveUniform(program->id, (GLuint)i, sizeof uniform->name, NULL, &uniform->length, &uniform->type,
                             uniform->name);
        uniform->location = gl->GetUniformLocation(program->id, uniform->name);
        uniform->name[strcspn(uniform->name, "[")] = '\0';
        uniform->unit = uniform->type >= GL_SAMPLER_1D && uniform->type <= GL_SAMPLER_2D_SHADOW ? units++ : -1;
        if (uniform->unit >= 0)
            gl->Uniform1i(uniform->location, uniform->unit);
    }
}

GpuProgram *gpu_program(Gpu *gpu, const char *name, const char *vertex, const char *fragment, Fault *fault) {
    GpuProgram *program = NEW(GpuProgram);
    program->gpu = gpu;
    program->id = gpu->gl.CreateProgram();
    if (attach_shader(program, GL_VERTEX_SHADER, vertex, name, fault) &&
        attach_shader(program, GL_FRAGMENT_SHADER, fragment, name, fault) && link_program(program, name, fault)) {
        find_uniforms(program);
        return program;
    }
    gpu_program_free(program);
    return NULL;
}

static Uniform *find_uniform(GpuProgram *program, const char *name) {
    ARRAY_EACH (Uniform, uniform, &program->uniforms)
        if (uniform->name[0] == name[0] && strcmp(uniform->name, name) == 0)
            return uniform;
    return NULL;
}

void gpu_set(GpuProgram *program, const char *name, const float *values, size_t count) {
    const Uniform *uniform = find_uniform(program, name);
    if (!uniform)
        return;
    const Gl *gl = use(program);
    GLint at = uniform->location;
    GLsizei floats = (GLsizei)count;
    switch (uniform->type) {
    case GL_FLOAT: gl->Uniform1fv(at, MIN(floats, uniform->length), values); break;
    case GL_FLOAT_VEC2: gl->Uniform2fv(at, MIN(floats / 2, uniform->length), values); break;
    case GL_FLOAT_VEC3: gl->Uniform3fv(at, MIN(floats / 3, uniform->length), values); break;
    case GL_FLOAT_VEC4: gl->Uniform4fv(at, MIN(floats / 4, uniform->length), values); break;
    case GL_FLOAT_MAT3: gl->UniformMatrix3fv(at, MIN(floats / 9, uniform->length), GL_FALSE, values); break;
    case GL_FLOAT_MAT4: gl->UniformMatrix4fv(at, MIN(floats / 16, uniform->length), GL_FALSE, values); break;
    default: break;
    }
}

void gpu_set_int(GpuProgram *program, const char *name, int value) {
    const Uniform *uniform = find_uniform(program, name);
    if (uniform)
        use(program)->Uniform1i(uniform->location, value);
}

void gpu_set_texture(GpuProgram *program, const char *name, GpuTexture *texture) {
    Uniform *uniform = find_uniform(program, name);
    if (uniform)
        uniform->texture = texture ? texture->id : 0;
}

void gpu_bind_program(GpuProgram *program) {
    const Gl *gl = use(program);
    ARRAY_EACH (const Uniform, uniform, &program->uniforms) {
        if (uniform->unit < 0)
            continue;
        gl->ActiveTexture(GL_TEXTURE0 + (GLenum)uniform->unit);
        gl->BindTexture(GL_TEXTURE_2D, uniform->texture);
    }
}

void gpu_program_free(GpuProgram *program) {
    if (!program)
        return;
    program->gpu->program = 0;
    program->gpu->gl.DeleteProgram(program->id);
    ARRAY_FREE(&program->uniforms);
    free(program);
}
