#include "quantic/scene/texture_writer.h"

enum { TEXELS = 16, PARTS = 3 };

static Vec3 colour_of(Paint paint) {
    return point_at(clamp_unit(paint.r), clamp_unit(paint.g), clamp_unit(paint.b));
}

static long pack_565(Vec3 colour) {
    return lrintf(colour.x * 31) << 11 | lrintf(colour.y * 63) << 5 | lrintf(colour.z * 31);
}

static Vec3 unpack_565(long packed) {
    return point_at((double)(packed >> 11) / 31, (double)(packed >> 5 & 63) / 63, (double)(packed & 31) / 31);
}

static Vec3 farthest_from(const Paint *texels, Vec3 from) {
    Vec3 farthest = from;
    double most = 0;
    for (size_t i = 0; i < TEXELS; i++) {
        Vec3 gap = vec3_subtract(colour_of(texels[i]), from);
        farthest = vec3_dot(gap, gap) > most ? colour_of(texels[i]) : farthest;
        most = MAX(most, vec3_dot(gap, gap));
    }
    return farthest;
}

static void put_colours(Buffer *out, const Paint *texels) {
    static const uint32_t index_of_step[] = {0, 2, 3, 1};
    Vec3 one = farthest_from(texels, colour_of(texels[0]));
    long ends[] = {pack_565(one), pack_565(farthest_from(texels, one))};
    long first = MAX(ends[0], ends[1]);
    long last = MIN(ends[0], ends[1]);
    Vec3 line = vec3_subtract(unpack_565(last), unpack_565(first));
    uint32_t indices = 0;
    for (size_t i = 0; i < TEXELS && first != last; i++) {
        double along = vec3_dot(vec3_subtract(colour_of(texels[i]), unpack_565(first)), line) / vec3_dot(line, line);
        indices |= index_of_step[lrint(clamp_unit(along) * 3)] << 2 * i;
    }
    buffer_u16le(out, first);
    buffer_u16le(out, last);
    buffer_u32le(out, indices);
}

static void put_alphas(Buffer *out, const Paint *texels) {
    static const uint64_t index_of_step[] = {0, 2, 3, 4, 5, 6, 7, 1};
    double high = 0;
    double low = 1;
    for (size_t i = 0; i < TEXELS; i++) {
        high = MAX(high, clamp_unit(texels[i].a));
        low = MIN(low, clamp_unit(texels[i].a));
    }
    uint64_t block = (uint64_t)(lrint(high * 255) | lrint(low * 255) << 8);
    for (size_t i = 0; i < TEXELS && lrint(high * 255) > lrint(low * 255); i++)
        block |= index_of_step[lrint((high - clamp_unit(texels[i].a)) / (high - low) * 7)] << (16 + 3 * i);
    buffer_u64le(out, block);
}

static void put_level(Buffer *out, const Image *image, DxtFormat format) {
    for (int y = 0; y < image->height; y += 4) {
        for (int x = 0; x < image->width; x += 4) {
            Paint texels[TEXELS];
            for (int i = 0; i < TEXELS; i++)
                texels[i] = *image_at(image, (x + i % 4) % image->width, (y + i / 4) % image->height);
            if (format == DXT5)
                put_alphas(out, texels);
            put_colours(out, texels);
        }
    }
}

Image image_halve(Image image) {
    Image half = image_new(image.width / 2, image.height / 2);
    for (int i = 0; i < half.width * half.height; i++) {
        const Paint *top = image_at(&image, i % half.width * 2, i / half.width * 2);
        const Paint *bottom = top + image.width;
        half.pixels[i] = paint_mix(paint_mix(top[0], top[1], 0.5), paint_mix(bottom[0], bottom[1], 0.5), 0.5);
    }
    image_free(&image);
    return half;
}

QdRef workshop_texture(Workshop *shop, const char *name, Image image, DxtFormat format) {
    QdRef ref;
    DemoObject *object = workshop_object(shop, QD_TYPE_TEXTURE, name, &ref);
    Buffer *header = demo_chunk(object, "OH_TEXTR", 1);
    buffer_u8(header, format);
    buffer_u16be(header, image.width);
    buffer_u16be(header, image.height);
    Buffer parts[PARTS] = {{0}};
    int levels = 0;
    for (; image.width > 0 && image.height > 0; levels++) {
        put_level(&parts[MIN(levels, PARTS - 1)], &image, format);
        image = image_halve(image);
    }
    buffer_u8(header, levels);
    for (size_t i = 0; i < PARTS; i++) {
        demo_part(object, buffer_bytes(&parts[i]));
        buffer_free(&parts[i]);
    }
    image_free(&image);
    return ref;
}
