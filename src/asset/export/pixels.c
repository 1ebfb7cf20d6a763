/* The picture forms. Each is a function of one frame, and a lone picture is written as a movie of one frame. */
#include "asset/export/writers.h"

#include "base/endian.h"
#include "codec/yuv.h"

#include <string.h>

typedef struct {
    const Export *export;
    MovieFrame frame;
    int width, height;
    ARRAY(uint8_t) scratch;
} Pixels;

typedef bool (*WriteFrame)(Pixels *pixels);

static size_t count_of(const Pixels *pixels) {
    return (size_t)pixels->width * (size_t)pixels->height;
}

static uint8_t *scratch(Pixels *pixels, size_t size) {
    if (size >= pixels->scratch.count)
        ARRAY_RESIZE(&pixels->scratch, size + 1);
    return pixels->scratch.items;
}

static bool put(const Pixels *pixels, const uint8_t *bytes, size_t size) {
    return sink_write(pixels->export->sink, bytes, size, pixels->export->fault);
}

static bool put_plane(const Pixels *pixels, const uint8_t *plane, const char *name) {
    if (!plane && count_of(pixels) > 0)
        return fault_in(pixels->export->fault, pixels->export->node->path, "has no %s", name);
    return put(pixels, plane, count_of(pixels));
}

static bool write_indexed(Pixels *pixels) {
    return put_plane(pixels, pixels->frame.picture ? pixels->frame.picture->indexed : NULL, "palette indices");
}

static bool write_depth(Pixels *pixels) {
    return put_plane(pixels, pixels->frame.picture ? pixels->frame.picture->depth : NULL, "depth levels");
}

static bool write_mask(Pixels *pixels) {
    const Picture *picture = pixels->frame.picture;
    size_t count = count_of(pixels);
    if (picture && picture->mask)
        return put(pixels, picture->mask, count);
    uint8_t *mask = memset(scratch(pixels, count), 1, count);
    for (size_t i = 0; picture && picture->rgba && i < count; i++)
        mask[i] = picture->rgba[i * 4 + 3] != 0;
    return put(pixels, mask, count);
}

/* In the scratch memory, with `spare` bytes after it. */
static uint8_t *as_rgba(Pixels *pixels, size_t spare) {
    uint8_t *rgba = scratch(pixels, count_of(pixels) * 4 + spare);
    if (pixels->frame.picture)
        picture_to_rgba(pixels->frame.picture, rgba);
    else
        yuv_to_rgba(pixels->frame.yuv, pixels->frame.yuv_stride, pixels->width, pixels->height, rgba);
    return rgba;
}

static bool write_rgba(Pixels *pixels) {
    return put(pixels, as_rgba(pixels, 0), count_of(pixels) * 4);
}

static bool write_rgb24(Pixels *pixels) {
    uint8_t *bytes = as_rgba(pixels, 0);
    size_t count = count_of(pixels);
    for (size_t i = 0; i < count; i++)
        store_u32le(bytes + i * 3, load_u32le(bytes + i * 4));
    return put(pixels, bytes, count * 3);
}

static bool write_stored_planes(const Pixels *pixels) {
    for (int plane = 0; plane < 3; plane++) {
        int width = plane ? yuv_chroma_side(pixels->width) : pixels->width;
        int height = plane ? yuv_chroma_side(pixels->height) : pixels->height;
        for (ptrdiff_t y = 0; y < height; y++)
            if (!put(pixels, pixels->frame.yuv[plane] + y * pixels->frame.yuv_stride[plane], (size_t)width))
                return false;
    }
    return true;
}

static bool write_yuv420p(Pixels *pixels) {
    if (!pixels->frame.picture)
        return write_stored_planes(pixels);
    size_t size =
        count_of(pixels) + 2 * (size_t)yuv_chroma_side(pixels->width) * (size_t)yuv_chroma_side(pixels->height);
    uint8_t *rgba = as_rgba(pixels, size);
    uint8_t *planes = rgba + count_of(pixels) * 4;
    yuv_from_rgba(rgba, pixels->width, pixels->height, planes);
    return put(pixels, planes, size);
}

static bool write_png(Pixels *pixels) {
    Buffer png = {0};
    bool written = count_of(pixels) == 0 || (picture_to_png(pixels->frame.picture, &png, pixels->export->fault) &&
                                             put(pixels, png.data, png.size));
    buffer_free(&png);
    return written;
}

static void write_picture(Pixels *pixels, WriteFrame write) {
    Picture picture;
    if (!node_picture(pixels->export->node, &picture, pixels->export->fault))
        return;
    pixels->frame.picture = &picture;
    pixels->width = picture.width;
    pixels->height = picture.height;
    write(pixels);
    pixels->frame.picture = NULL;
    picture_free(&picture);
}

static void write_movie(Pixels *pixels, WriteFrame write) {
    Fault *fault = pixels->export->fault;
    Movie *movie = node_movie(pixels->export->node, fault);
    while (movie && movie->next_frame(movie, &pixels->frame, fault)) {
        const Picture *picture = pixels->frame.picture;
        pixels->width = picture ? picture->width : movie->width;
        pixels->height = picture ? picture->height : movie->height;
        if (!write(pixels))
            break;
    }
    movie_close(movie);
}

static bool export_pixels(const Export *export, WriteFrame write) {
    Pixels pixels = {.export = export};
    if (export->node->format->movie && write != write_png)
        write_movie(&pixels, write);
    else
        write_picture(&pixels, write);
    ARRAY_FREE(&pixels.scratch);
    return !export->fault->failed;
}

bool export_indexed(const Export *export) {
    return export_pixels(export, write_indexed);
}
bool export_mask(const Export *export) {
    return export_pixels(export, write_mask);
}
bool export_depth(const Export *export) {
    return export_pixels(export, write_depth);
}
bool export_rgb24(const Export *export) {
    return export_pixels(export, write_rgb24);
}
bool export_rgba(const Export *export) {
    return export_pixels(export, write_rgba);
}
bool export_yuv420p(const Export *export) {
    return export_pixels(export, write_yuv420p);
}
bool export_png(const Export *export) {
    return export_pixels(export, write_png);
}
