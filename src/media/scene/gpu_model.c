#include "media/scene/gpu_model.h"

#include "base/log.h"

void gpu_table_fill(Gpu *gpu, GpuTexture **table, const Vec4 *vectors, size_t count) {
    count = MIN(count, (size_t)TABLE_WIDTH * TABLE_MOST_ROWS);
    int rows = (int)(count / TABLE_WIDTH);
    int rest = (int)(count % TABLE_WIDTH);
    if (!*table || gpu_texture_shape(*table)->height <= rows) {
        gpu_texture_free(*table);
        *table = gpu_texture(gpu, &(GpuTextureShape){TEXEL_RGBA32F, TABLE_WIDTH, rows + 1}, NULL);
    }
    if (rows > 0)
        gpu_texture_update(*table, 0, 0, TABLE_WIDTH, rows, vectors);
    if (rest > 0)
        gpu_texture_update(*table, 0, rows, rest, 1, vectors + count - rest);
}

static GpuTexture *upload_texture(Gpu *gpu, const ModelTexture *texture, bool is_packed) {
    static const Texel texels[DXT_FORMAT_COUNT] = {TEXEL_DXT1, TEXEL_DXT3, TEXEL_DXT5};
    GpuTextureShape shape = {is_packed ? texels[texture->format] : TEXEL_RGBA, texture->width, texture->height,
                             .smooth = true, .repeat = true};
    uint8_t *plain = is_packed ? NULL : memory_alloc((size_t)texture->width * (size_t)texture->height, 4);
    GpuTexture *uploaded = NULL;
    for (int level = 0; level < texture->level_count; level++) {
        if (plain)
            dxt_decode(texture->format, texture->levels[level], dxt_level_side(texture->width, level),
                       dxt_level_side(texture->height, level), plain, cpu_level());
        const uint8_t *pixels = plain ? plain : texture->levels[level];
        if (level == 0)
            uploaded = gpu_texture(gpu, &shape, pixels);
        else
            gpu_texture_add_level(uploaded, level, pixels);
    }
    free(plain);
    return uploaded;
}

GpuTexture *gpu_model_texture(const GpuModel *uploaded, int index, Quality quality) {
    if (quality == QUALITY_FINE || !gpu_is_software(uploaded->gpu))
        return uploaded->textures[index];
    if (!uploaded->unpacked_textures[index])
        uploaded->unpacked_textures[index] =
            upload_texture(uploaded->gpu, &uploaded->model->textures.items[index], false);
    return uploaded->unpacked_textures[index];
}

static void upload_shapes(Gpu *gpu, const ModelMesh *mesh, UploadedMesh *out) {
    Vec4 *vectors = NEW_ARRAY(Vec4, mesh->shape_count * mesh->vertex_count * 2);
    Vec4 *next = vectors;
    for (const ModelShape *shape = mesh->shapes; shape < mesh->shapes + mesh->shape_count; shape++) {
        for (size_t i = 0; i < mesh->vertex_count; i++) {
            *next++ = vec4_of(shape->positions[i], 0);
            *next++ = vec4_of(shape->normals[i], 0);
        }
    }
    gpu_table_fill(gpu, &out->shapes, vectors, (size_t)(next - vectors));
    free(vectors);
}

static void measure(const ModelMesh *mesh, UploadedMesh *out) {
    out->bounds = BOUNDS_EMPTY;
    out->joint_bounds = NEW_ARRAY(Bounds, mesh->palette_count);
    for (size_t i = 0; i < mesh->palette_count; i++)
        out->joint_bounds[i] = BOUNDS_EMPTY;
    for (size_t i = 0; i < mesh->vertex_count; i++) {
        const ModelVertex *vertex = &mesh->vertices[i];
        Bounds reach = {vertex->position, vertex->position};
        for (size_t shape = 0; shape < mesh->shape_count; shape++)
            bounds_add(&reach, vec3_add(vertex->position, mesh->shapes[shape].positions[i]));
        bounds_join(&out->bounds, &reach);
        for (int slot = 0; slot < mesh->influences && vertex->weights[slot] > 0; slot++)
            bounds_join(&out->joint_bounds[vertex->joints[slot]], &reach);
    }
}

static SievePoint *points_of(const ModelMesh *mesh) {
    SievePoint *points = NEW_ARRAY(SievePoint, mesh->vertex_count);
    for (size_t i = 0; i < mesh->vertex_count; i++)
        points[i] = (SievePoint){mesh->vertices[i].position, mesh->vertices[i].normal};
    return points;
}

static UploadedMesh upload_mesh(Gpu *gpu, const ModelMesh *mesh) {
    /* Numbered as the RSX numbers its inputs, so that a translated program finds them. */
    static const GpuAttribute attributes[] = {
        {ATTRIBUTE_FLOAT, 3, offsetof(ModelVertex, position)}, {ATTRIBUTE_FLOAT, 4, offsetof(ModelVertex, weights)},
        {ATTRIBUTE_FLOAT, 3, offsetof(ModelVertex, normal)},   {ATTRIBUTE_U8_UNIT, 4, offsetof(ModelVertex, colour)},
        {ATTRIBUTE_U8_UNIT, 4, offsetof(ModelVertex, baked)},  {ATTRIBUTE_FLOAT, 4, offsetof(ModelVertex, tangent)},
        {ATTRIBUTE_U16, 4, offsetof(ModelVertex, joints)},     {ATTRIBUTE_U16, 4, offsetof(ModelVertex, joints[4])},
        {ATTRIBUTE_FLOAT, 2, offsetof(ModelVertex, uv)},       {ATTRIBUTE_FLOAT, 4, offsetof(ModelVertex, weights[4])},
    };
    UploadedMesh out = {gpu_mesh(gpu, attributes, COUNT_OF(attributes), sizeof(ModelVertex))};
    gpu_mesh_vertices(out.mesh, mesh->vertices, mesh->vertex_count);
    gpu_mesh_indices(out.mesh, mesh->indices, mesh->index_count);
    if (mesh->shape_count > 0)
        upload_shapes(gpu, mesh, &out);
    measure(mesh, &out);
    out.points = gpu_is_software(gpu) ? points_of(mesh) : NULL;
    return out;
}

static GpuProgram *compile_material(Gpu *gpu, const ModelMaterial *material) {
    if (!material->vertex_program)
        return NULL;
    Fault fault = {0};
    GpuProgram *program =
        gpu_program(gpu, material->name, material->vertex_program, material->fragment_program, &fault);
    if (!program)
        log_warning("%s; the standard material is used instead", fault.message);
    return program;
}

GpuModel *gpu_model_open(Gpu *gpu, const Model *model) {
    GpuModel *uploaded = NEW(GpuModel);
    *uploaded = (GpuModel){gpu,
                           model,
                           NEW_ARRAY(UploadedMesh, model->meshes.count),
                           NEW_ARRAY(GpuTexture *, model->textures.count),
                           NEW_ARRAY(GpuTexture *, model->textures.count),
                           NEW_ARRAY(GpuProgram *, model->materials.count)};
    for (size_t i = 0; i < model->meshes.count; i++)
        uploaded->meshes[i] = upload_mesh(gpu, &model->meshes.items[i]);
    for (size_t i = 0; i < model->textures.count; i++)
        uploaded->textures[i] = upload_texture(gpu, &model->textures.items[i], gpu_has_dxt(gpu));
    for (size_t i = 0; i < model->materials.count; i++)
        uploaded->programs[i] = compile_material(gpu, &model->materials.items[i]);
    return uploaded;
}

void gpu_model_close(GpuModel *uploaded) {
    if (!uploaded)
        return;
    const Model *model = uploaded->model;
    for (size_t i = 0; i < model->meshes.count; i++) {
        gpu_mesh_free(uploaded->meshes[i].mesh);
        gpu_texture_free(uploaded->meshes[i].shapes);
        free(uploaded->meshes[i].joint_bounds);
        free(uploaded->meshes[i].points);
    }
    for (size_t i = 0; i < model->textures.count; i++) {
        gpu_texture_free(uploaded->textures[i]);
        gpu_texture_free(uploaded->unpacked_textures[i]);
    }
    for (size_t i = 0; i < model->materials.count; i++)
        gpu_program_free(uploaded->programs[i]);
    free(uploaded->meshes);
    free(uploaded->textures);
    free(uploaded->unpacked_textures);
    free(uploaded->programs);
    free(uploaded);
}
