#include "media/gl/gl.h"

#include "base/memory.h"

enum { ANISOTROPY = 8 };

static const struct {
    GLenum inner, layout, type;
    int block_size; /* of 4x4 texels, where compressed */
} texels[] = {
    [TEXEL_RGBA] = {GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE},
    [TEXEL_R8] = {GL_R8, GL_RED, GL_UNSIGNED_BYTE},
    [TEXEL_RGBA16F] = {GL_RGBA16F, GL_RGBA, GL_FLOAT},
    [TEXEL_RGBA32F] = {GL_RGBA32F, GL_RGBA, GL_FLOAT},
    [TEXEL_DEPTH] = {GL_DEPTH_COMPONENT24, GL_DEPTH_COMPONENT, GL_UNSIGNED_INT},
    [TEXEL_DXT1] = {GL_COMPRESSED_RGBA_S3TC_DXT1_EXT, .block_size = 8},
    [TEXEL_DXT3] = {GL_COMPRESSED_RGBA_S3TC_DXT3_EXT, .block_size = 16},
    [TEXEL_DXT5] = {GL_COMPRESSED_RGBA_S3TC_DXT5_EXT, .block_size = 16},
};

static const Gl *bind(const GpuTexture *texture) {
    texture->gpu->gl.BindTexture(GL_TEXTURE_2D, texture->id);
    return &texture->gpu->gl;
}

static void upload_level(GpuTexture *texture, int level, const void *pixels) {
    const Gl *gl = bind(texture);
    Texel texel = texture->shape.texel;
    int width = MAX(texture->shape.width >> level, 1);
    int height = MAX(texture->shape.height >> level, 1);
    int compressed_size = (width + 3) / 4 * ((height + 3) / 4) * texels[texel].block_size;
    if (compressed_size)
        gl->CompressedTexImage2D(GL_TEXTURE_2D, level, texels[texel].inner, width, height, 0, compressed_size, pixels);
    else
        gl->TexImage2D(GL_TEXTURE_2D, level, (GLint)texels[texel].inner, width, height, 0, texels[texel].layout,
                       texels[texel].type, pixels);
    gl->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, level);
}

GpuTexture *gpu_texture(Gpu *gpu, const GpuTextureShape *shape, const void *pixels) {
    const Gl *gl = &gpu->gl;
    GpuTexture *texture = NEW(GpuTexture);
    *texture = (GpuTexture){.gpu = gpu, .shape = *shape};
    gl->GenTextures(1, &texture->id);
    upload_level(texture, 0, shape->width > 0 && shape->height > 0 ? pixels : NULL);
    GLint filter = shape->smooth ? GL_LINEAR : GL_NEAREST;
    GLint wrap = shape->repeat ? GL_REPEAT : GL_CLAMP_TO_EDGE;
    gl->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, filter);
    gl->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);
    gl->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, wrap);
    gl->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, wrap);
    if (shape->shadow)
        gl->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    return texture;
}

const GpuTextureShape *gpu_texture_shape(const GpuTexture *texture) {
    return &texture->shape;
}

void gpu_texture_update(GpuTexture *texture, int x, int y, int width, int height, const void *pixels) {
    Texel texel = texture->shape.texel;
    bind(texture)->TexSubImage2D(GL_TEXTURE_2D, 0, x, y, width, height, texels[texel].layout, texels[texel].type,
                                 pixels);
}

void gpu_texture_add_level(GpuTexture *texture, int level, const void *pixels) {
    const Gpu *gpu = texture->gpu;
    upload_level(texture, level, pixels);
    /* Blending two levels halves a software rasteriser's rate. */
    GLint smooth = gpu->is_software ? GL_LINEAR_MIPMAP_NEAREST : GL_LINEAR_MIPMAP_LINEAR;
    gpu->gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER,
                          texture->shape.smooth ? smooth : GL_NEAREST_MIPMAP_NEAREST);
    if (texture->shape.smooth && gpu->has_anisotropy && !gpu->is_software)
        gpu->gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_ANISOTROPY_EXT, ANISOTROPY);
}

void gpu_texture_free(GpuTexture *texture) {
    if (texture)
        texture->gpu->gl.DeleteTextures(1, &texture->id);
    free(texture);
}
