#include "keeper/files/sprite_writer.h"

#include "keeper/formats/sprites.h"

enum { LONGEST_RUN = 127, SPRITE_END = 0x80, FIVE_VIEW_MARK = 2 };

typedef struct {
    int left, top, right, bottom;
} Box;

static bool drawn(const Image *image, int x, int y) {
    return image_at(image, x, y)->a >= 0.5;
}

static void encode_row(const Image *image, int y, int left, int right, Inks *inks, Buffer *out) {
    while (right > left && !drawn(image, right - 1, y))
        right--;
    for (int x = left, run = 0; x < right; x += run) {
        bool opaque = drawn(image, x, y);
        for (run = 1; run < LONGEST_RUN && x + run < right && drawn(image, x + run, y) == opaque;)
            run++;
        buffer_u8(out, opaque ? run : -run);
        for (int i = 0; opaque && i < run; i++) {
            Paint paint = *image_at(image, x + i, y);
            buffer_u8(out, inks ? inks_match(inks, paint) : (int)paint.r);
        }
    }
    buffer_u8(out, 0);
}

static void encode(const Image *image, Box box, Inks *inks, Buffer *out) {
    for (int y = box.top; y < box.bottom; y++)
        encode_row(image, y, box.left, box.right, inks, out);
    buffer_u8(out, SPRITE_END);
}

void ember_add_file(Package *package, const char *path, Buffer *contents) {
    package_add(package, path, buffer_bytes(contents));
    buffer_free(contents);
}

void ember_add_tinged_palette(Package *package, const char *path, const Inks *inks, Paint tinge) {
    Buffer file = {0};
    for (int ink = 0; ink < 256; ink++) {
        const uint8_t *rgb = inks_palette(inks)->rgb[ink];
        double grey = paint_brightness((Paint){rgb[0], rgb[1], rgb[2], 1});
        const double hue[] = {tinge.r, tinge.g, tinge.b};
        for (int channel = 0; channel < 3; channel++)
            buffer_u8(&file, (int)MIN(between(rgb[channel], grey * hue[channel], tinge.a), UINT8_MAX) >> 2);
    }
    ember_add_file(package, path, &file);
}

void ember_add_palette(Package *package, const char *path, const Inks *inks) {
    ember_add_tinged_palette(package, path, inks, (Paint){0});
}

void ember_add_screen(Package *package, const char *path, const Image *image, Inks *inks) {
    Buffer file = {0};
    inks_reduce(inks, image, 0.015, &file);
    ember_add_file(package, path, &file);
}

void ember_bank_set(Bank *bank, int id, Image image) {
    if ((size_t)id >= bank->count)
        ARRAY_RESIZE(bank, (size_t)id + 1);
    image_free(&bank->items[id]);
    bank->items[id] = image;
}

void ember_bank_set_thirds(Bank *bank, int first, Image whole, int left, int middle) {
    ember_bank_set(bank, first, image_crop(&whole, 0, 0, left, whole.height));
    ember_bank_set(bank, first + 1, image_crop(&whole, left, 0, middle, whole.height));
    ember_bank_set(bank, first + 2, image_crop(&whole, left + middle, 0, whole.width - left - middle, whole.height));
    image_free(&whole);
}

void ember_bank_survey(const Bank *bank, Inks *inks, double weight) {
    ARRAY_EACH (Image, image, bank)
        inks_survey(inks, image, weight);
}

void ember_bank_write(Bank *bank, Inks *inks, Package *package, const char *stem) {
    Buffer table = {0};
    Buffer pixels = {0};
    buffer_u16le(&pixels, (int64_t)bank->count);
    ARRAY_EACH (Image, image, bank) {
        buffer_u32le(&table, image->pixels ? (int64_t)pixels.size : 0);
        buffer_u8(&table, image->width);
        buffer_u8(&table, image->height);
        if (image->pixels)
            encode(image, (Box){0, 0, image->width, image->height}, inks, &pixels);
        image_free(image);
    }
    ARRAY_FREE(bank);
    Arena names = {0};
    ember_add_file(package, arena_format(&names, "%s.TAB", stem), &table);
    ember_add_file(package, arena_format(&names, "%s.DAT", stem), &pixels);
    arena_free(&names);
}

static Box box_union(Box a, Box b) {
    return (Box){MIN(a.left, b.left), MIN(a.top, b.top), MAX(a.right, b.right), MAX(a.bottom, b.bottom)};
}

static Box drawn_box(const Image *image) {
    Box box = {image->width, image->height, 0, 0};
    for (int y = 0; y < image->height; y++)
        for (int x = 0; x < image->width; x++)
            if (drawn(image, x, y))
                box = box_union(box, (Box){x, y, x + 1, y + 1});
    return box.right > 0 ? box : (Box){0};
}

void ember_reel_add(Reel *reel, const Image *image, int x, int y, Inks *inks) {
    Box box = drawn_box(image);
    ARRAY_PUSH(&reel->pictures,
               (ReelPicture){reel->pixels.size, box.left - x, box.top - y, box.right - box.left, box.bottom - box.top});
    encode(image, box, inks, &reel->pixels);
}

/* It is as wide to the left of the ground point as to the right, so that mirroring leaves the feet in place. */
static Box frame_of(const Reel *reel) {
    Box frame = {0, INT16_MAX, 0, INT16_MIN};
    ARRAY_EACH (ReelPicture, picture, &reel->pictures) {
        int reach = MAX(-picture->x, picture->x + picture->width);
        frame = box_union(frame, (Box){-reach, picture->y, reach, picture->y + picture->height});
    }
    return frame;
}

static void write_records(const Reel *reel, size_t base, Buffer *table) {
    Box frame = frame_of(reel);
    ARRAY_EACH (ReelPicture, picture, &reel->pictures) {
        for (int repeat = 0; repeat < reel->hold; repeat++) {
            buffer_u32le(table, (int64_t)(base + picture->offset));
            buffer_u8(table, picture->width);
            buffer_u8(table, picture->height);
            buffer_u8(table, frame.right - frame.left);
            buffer_u8(table, frame.bottom - frame.top);
            buffer_u8(table, reel->views > 1 ? FIVE_VIEW_MARK : 0);
            buffer_u8(table, (int)reel->pictures.count / reel->views * reel->hold);
            buffer_u8(table, picture->x - frame.left);
            buffer_u8(table, picture->y - frame.top);
            buffer_u16le(table, frame.left);
            buffer_u16le(table, frame.top);
        }
    }
}

void ember_reels_write(Reel *reels, Package *package) {
    size_t bases[RETAIL_ANIMATION_COUNT];
    int sources[RETAIL_ANIMATION_COUNT];
    Buffer pixels = {0};
    for (int id = 0; id < RETAIL_ANIMATION_COUNT; id++) {
        sources[id] = id;
        bases[id] = pixels.size;
        buffer_append(&pixels, reels[id].pixels.data, reels[id].pixels.size);
    }
    for (int id = 0; id < RETAIL_ANIMATION_COUNT; id++)
        if (reels[id].pictures.count && !reels[animation_overhead(id)].pictures.count)
            sources[animation_overhead(id)] = id;
    ReelPicture nothing = {0};
    const Reel unused = {1, 1, {&nothing, 1, 1}, {0}};
    Buffer table = {0};
    for (int id = 0; id < RETAIL_ANIMATION_COUNT; id++)
        write_records(reels[sources[id]].pictures.count ? &reels[sources[id]] : &unused, bases[sources[id]], &table);
    buffer_u32le(&table, (int64_t)pixels.size);
    buffer_extend(&table, WORLD_SPRITE_RECORD_SIZE - sizeof(uint32_t));
    ember_add_file(package, "DATA/CREATURE.TAB", &table);
    ember_add_file(package, "DATA/CREATURE.JTY", &pixels);
    for (int id = 0; id < RETAIL_ANIMATION_COUNT; id++) {
        ARRAY_FREE(&reels[id].pictures);
        buffer_free(&reels[id].pixels);
    }
}
