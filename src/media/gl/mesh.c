#include "media/gl/gl.h"

#include "base/memory.h"

struct GpuMesh {
    const Gl *gl;
    GLuint array, vertices, indices;
    size_t vertex_size;
};

static const Gl *bind(const GpuMesh *mesh) {
    mesh->gl->BindVertexArray(mesh->array);
    mesh->gl->BindBuffer(GL_ARRAY_BUFFER, mesh->vertices);
    return mesh->gl;
}

GpuMesh *gpu_mesh(Gpu *gpu, const GpuAttribute *attributes, size_t attribute_count, size_t vertex_size) {
    static const GLenum types[] = {
        [ATTRIBUTE_FLOAT] = GL_FLOAT,
        [ATTRIBUTE_U8] = GL_UNSIGNED_BYTE,
        [ATTRIBUTE_U8_UNIT] = GL_UNSIGNED_BYTE,
        [ATTRIBUTE_U16] = GL_UNSIGNED_SHORT,
    };
    GpuMesh *mesh = NEW(GpuMesh);
    *mesh = (GpuMesh){.gl = &gpu->gl, .vertex_size = vertex_size};
    gpu->gl.GenVertexArrays(1, &mesh->array);
    gpu->gl.GenBuffers(1, &mesh->vertices);
    const Gl *gl = bind(mesh);
    for (GLuint i = 0; i < attribute_count; i++) {
        const GpuAttribute *attribute = &attributes[i];
        gl->EnableVertexAttribArray(i);
        gl->VertexAttribPointer(i, attribute->components, types[attribute->type], attribute->type == ATTRIBUTE_U8_UNIT,
                                (GLsizei)vertex_size, (const void *)attribute->offset);
    }
    return mesh;
}

void gpu_mesh_vertices(GpuMesh *mesh, const void *vertices, size_t count) {
    bind(mesh)->BufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(count * mesh->vertex_size), vertices, GL_DYNAMIC_DRAW);
}

void gpu_mesh_update(GpuMesh *mesh, size_t first, const void *vertices, size_t count) {
    bind(mesh)->BufferSubData(GL_ARRAY_BUFFER, (GLintptr)(first * mesh->vertex_size),
                              (GLsizeiptr)(count * mesh->vertex_size), vertices);
}

void gpu_mesh_indices(GpuMesh *mesh, const uint32_t *indices, size_t count) {
    const Gl *gl = bind(mesh);
    if (!mesh->indices)
        gl->GenBuffers(1, &mesh->indices);
    gl->BindBuffer(GL_ELEMENT_ARRAY_BUFFER, mesh->indices);
    gl->BufferData(GL_ELEMENT_ARRAY_BUFFER, (GLsizeiptr)(count * sizeof *indices), indices, GL_STATIC_DRAW);
}

void gpu_draw_mesh(Gpu *gpu, const GpuDraw *draw) {
    const Gl *gl = &gpu->gl;
    GLuint indices = draw->indices ? gpu->passing_indices : draw->mesh->indices;
    gl->BindVertexArray(draw->mesh->array);
    gl->BindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices);
    if (draw->indices)
        gl->BufferData(GL_ELEMENT_ARRAY_BUFFER, (GLsizeiptr)((draw->first + draw->count) * sizeof(uint32_t)),
                       draw->indices, GL_STREAM_DRAW);
    if (indices)
        gl->DrawElements(GL_TRIANGLES, (GLsizei)draw->count, GL_UNSIGNED_INT,
                         (const void *)(draw->first * sizeof(uint32_t)));
    else
        gl->DrawArrays(GL_TRIANGLES, (GLint)draw->first, (GLsizei)draw->count);
}

void gpu_mesh_free(GpuMesh *mesh) {
    if (!mesh)
        return;
    mesh->gl->DeleteVertexArrays(1, &mesh->array);
    mesh->gl->DeleteBuffers(1, &mesh->vertices);
    mesh->gl->DeleteBuffers(1, &mesh->indices);
    free(mesh);
}
