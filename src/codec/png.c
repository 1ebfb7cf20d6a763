#include "codec/png.h"

#include "base/limits.h"
#include "base/memory.h"

#include <spng.h>

/* Past this level files shrink by a few percent and take several times as long. */
enum { COMPRESSION_LEVEL = 3 };

static int append_to_buffer(spng_ctx *png, void *buffer, void *bytes, size_t count) {
    (void)png;
    buffer_append(buffer, bytes, count);
    return 0;
}

bool png_encode(Buffer *out, const uint8_t *rgba, int width, int height, Fault *fault) {
    spng_ctx *png = memory_or_exit(spng_ctx_new(SPNG_CTX_ENCODER));
    struct spng_ihdr header = {.width = (uint32_t)width,
                               .height = (uint32_t)height,
                               .bit_depth = 8,
                               .color_type = SPNG_COLOR_TYPE_TRUECOLOR_ALPHA};
    spng_set_png_stream(png, append_to_buffer, out);
    spng_set_option(png, SPNG_IMG_COMPRESSION_LEVEL, COMPRESSION_LEVEL);
    int error = spng_set_ihdr(png, &header);
    if (!error)
        error = spng_encode_image(png, rgba, (size_t)width * (size_t)height * 4, SPNG_FMT_PNG, SPNG_ENCODE_FINALIZE);
    spng_ctx_free(png);
    return !error || fault_set(fault, "cannot make a PNG of %dx%d: %s", width, height, spng_strerror(error));
}

static uint8_t *decode_pixels(spng_ctx *png, const struct spng_ihdr *header, size_t stored, const char *file,
                              Fault *fault) {
    /* One bit a pixel, deflated as well as deflate can. */
    const uint64_t best_ratio = (uint64_t)32 * 1032;
    size_t size = (size_t)header->width * header->height * 4;
    if (!limit_picture(header->width, header->height, file, fault) ||
        !limit_unpacked(size, stored, best_ratio, file, fault))
        return NULL;
    uint8_t *rgba = memory_alloc(size, 1);
    int error = spng_decode_image(png, rgba, size, SPNG_FMT_RGBA8, SPNG_DECODE_TRNS);
    if (!error)
        return rgba;
    fault_in(fault, file, "damaged PNG: %s", spng_strerror(error));
    free(rgba);
    return NULL;
}

uint8_t *png_decode(Bytes png, const char *file, int *width, int *height, Fault *fault) {
    spng_ctx *decoder = memory_or_exit(spng_ctx_new(0));
    struct spng_ihdr header = {0};
    spng_set_png_buffer(decoder, png.data, png.size);
    int error = spng_get_ihdr(decoder, &header);
    if (error)
        fault_at(fault, file, 0, "damaged PNG header: %s", spng_strerror(error));
    uint8_t *rgba = error ? NULL : decode_pixels(decoder, &header, png.size, file, fault);
    spng_ctx_free(decoder);
    *width = (int)header.width;
    *height = (int)header.height;
    return rgba;
}
