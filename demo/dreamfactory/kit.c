#include "dreamfactory/kit.h"

#include "base/log.h"
#include "dreamfactory/formats/palette.h"
#include "system/file.h"

#include <string.h>

enum { CHOICE_COLOUR = 250, FRAME_COLOUR = 251 };

char *kit_text(Kit *kit, const char *name) {
    Fault fault = {0};
    Bytes file;
    if (!file_load(arena_format(&kit->arena, OLDHAUNT_DEMO_FOLDER "/scripts/%s.txt", name), &kit->arena, &file,
                   &fault)) {
        log_error("%s", fault.message);
        exit(1);
    }
    return arena_copy(&kit->arena, file.data, file.size);
}

const Palette *kit_palette(Kit *kit, const Inks *own) {
    Palette shown = own ? *inks_palette(own) : (Palette){0};
    memcpy(shown.rgb[ROOM_INKS], inks_palette(kit->shared)->rgb, SHARED_INKS * sizeof shown.rgb[0]);
    memcpy(shown.rgb[CHOICE_COLOUR], (uint8_t[]){0xF2, 0xE4, 0xC0}, 3);
    memcpy(shown.rgb[FRAME_COLOUR], (uint8_t[]){0xC9, 0xA0, 0x4A}, 3);
    Palette *stored = ARENA_NEW(&kit->arena, Palette, 1);
    df_palette_brighten(&shown, (double[]){1 / DF_GAMMA, 1 / DF_GAMMA, 1 / DF_GAMMA}, stored);
    return stored;
}

void kit_deliver(Kit *kit, const char *name, Buffer *file) {
    package_add(kit->package, name, buffer_bytes(file));
    buffer_free(file);
}

static Buffer in_shared_inks(Kit *kit, const Image *image) {
    Buffer pixels = {0};
    inks_reduce(kit->shared, image, image->height < ROOM_HEIGHT ? 0 : 0.015, &pixels);
    for (size_t i = 0; i < pixels.size; i++)
        pixels.data[i] = (uint8_t)(pixels.data[i] + ROOM_INKS);
    return pixels;
}

int kit_add_sprite(Kit *kit, DfWriter *writer, Image image, DfPoint origin) {
    Buffer pixels = in_shared_inks(kit, &image);
    uint8_t *mask = ARENA_NEW(&kit->arena, uint8_t, pixels.size);
    for (size_t i = 0; i < pixels.size; i++)
        mask[i] = image.pixels[i].a >= 0.5;
    int id = df_add_sprite(writer, &(DfSprite){image.width, image.height, origin, pixels.data, mask});
    buffer_free(&pixels);
    image_free(&image);
    return id;
}

int kit_add_flat(Kit *kit, DfWriter *writer, Image image) {
    Buffer pixels = in_shared_inks(kit, &image);
    int id = df_add_frame(writer, &(DfFrameSource){image.width, image.height, pixels.data});
    buffer_free(&pixels);
    image_free(&image);
    return id;
}

/* The codec reaches half of full scale. */
int kit_add_sound(DfWriter *writer, Track track, double peak) {
    track_normalise(&track, peak / 2);
    Samples samples = {track.rate, 1, track.samples.count, NEW_ARRAY(int16_t, track.samples.count)};
    for (size_t i = 0; i < samples.frames; i++)
        samples.data[i] = (int16_t)(track.samples.items[i] * INT16_MAX);
    int id = df_add_sound(writer, &samples);
    samples_free(&samples);
    track_free(&track);
    return id;
}
