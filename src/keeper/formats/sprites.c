#include "keeper/formats/sprites.h"

#include <string.h>

static bool table_is_whole(Reader *table, size_t record_size) {
    size_t spare = reader_left(table) % record_size;
    if (spare == 0)
        return reader_ok(table);
    return fault_at(table->fault, table->file, table->size - spare, "the last record has %zu of its %zu bytes", spare,
                    record_size);
}

static void bank_create(SpriteBank *bank, size_t count, Bytes pixels, const char *file, Arena *arena) {
    *bank = (SpriteBank){.file = file, .pixels = pixels, .sprites = ARENA_NEW(arena, Sprite, count), .count = count};
}

static void read_sprite(Sprite *sprite, Reader *table) {
    sprite->offset = reader_u32le(table);
    sprite->width = reader_u8(table);
    sprite->height = reader_u8(table);
}

bool sprite_bank_read(SpriteBank *bank, Reader *table, Bytes pixels, const char *pixels_file, Arena *arena) {
    if (!table_is_whole(table, SPRITE_RECORD_SIZE))
        return false;
    bank_create(bank, reader_left(table) / SPRITE_RECORD_SIZE, pixels, pixels_file, arena);
    for (size_t id = 0; id < bank->count; id++)
        read_sprite(&bank->sprites[id], table);
    return true;
}

/* Codes: above 0, that many pixels; below 0, that many skipped; 0 ends the row. */
static bool decode_row(Reader *r, size_t width, bool strict, uint8_t *indexed, uint8_t *mask) {
    size_t x = 0;
    for (uint8_t code = reader_u8(r); code; code = reader_u8(r)) {
        if (code > INT8_MAX) {
            x += (size_t)(UINT8_MAX + 1 - code);
            if (x > (size_t)2 * UINT8_MAX)
                return reader_fail(r, "a sprite's row does not end");
            continue;
        }
        size_t fitting = x < width ? MIN(code, width - x) : 0;
        if ((strict && fitting < code) || x > UINT8_MAX)
            return reader_fail(r, "a sprite's row passes its width of %zu", width);
        const uint8_t *pixels = reader_take(r, code);
        if (pixels && fitting) {
            memcpy(indexed + x, pixels, fitting);
            memset(mask + x, 1, fitting);
        }
        x += code;
    }
    return reader_ok(r);
}

bool sprite_bank_decode(const SpriteBank *bank, size_t id, uint8_t *indexed, uint8_t *mask, size_t stride,
                        Fault *fault) {
    if (id >= bank->count || bank->sprites[id].width == 0 || bank->sprites[id].height == 0)
        return true;
    const Sprite *sprite = &bank->sprites[id];
    Reader r = reader_over(bank->pixels, bank->file, fault);
    bool ok = reader_seek(&r, sprite->offset);
    for (size_t y = 0; ok && y < sprite->height; y++)
        ok = decode_row(&r, sprite->width, bank->strict, indexed + y * stride, mask + y * stride);
    return ok;
}

bool sprite_bank_picture(const SpriteBank *bank, size_t id, Picture *out, Fault *fault) {
    Sprite sprite = id < bank->count ? bank->sprites[id] : (Sprite){0};
    if (!picture_create(out, sprite.width, sprite.height, PLANE_INDEXED | PLANE_MASK, bank->file, fault))
        return false;
    if (sprite_bank_decode(bank, id, out->indexed, out->mask, sprite.width, fault))
        return true;
    picture_free(out);
    return false;
}

/* Gives the animation that would start at this record. */
static SpriteAnimation read_world_record(WorldSprites *sprites, size_t record, Reader *table) {
    SpritePlacement *placement = &sprites->placements[record];
    SpriteAnimation animation = {.first = (uint32_t)record};
    read_sprite(&sprites->bank.sprites[record], table);
    placement->frame_width = reader_u8(table);
    placement->frame_height = reader_u8(table);
    animation.views = reader_u8(table) ? ANIMATION_VIEWS : 1;
    animation.frames = reader_u8(table);
    placement->x = reader_u8(table);
    placement->y = reader_u8(table);
    placement->ground_x = reader_i16le(table);
    placement->ground_y = reader_i16le(table);
    return animation;
}

bool world_sprites_read(WorldSprites *sprites, Reader *table, Bytes pixels, const char *pixels_file, Arena *arena) {
    if (!table_is_whole(table, WORLD_SPRITE_RECORD_SIZE) || !reader_has(table, 1, WORLD_SPRITE_RECORD_SIZE))
        return false;
    size_t count = reader_left(table) / WORLD_SPRITE_RECORD_SIZE - 1;
    bank_create(&sprites->bank, count, pixels, pixels_file, arena);
    sprites->placements = ARENA_NEW(arena, SpritePlacement, count);
    sprites->animations = ARENA_NEW(arena, SpriteAnimation, count);
    sprites->animation_count = 0;
    size_t next_start = 0;
    for (size_t record = 0; record < count; record++) {
        SpriteAnimation animation = read_world_record(sprites, record, table);
        if (record != next_start || animation.frames == 0)
            continue;
        next_start += (size_t)animation.frames * animation.views;
        if (next_start > count)
            return reader_fail(table, "animation %zu runs past the last record", sprites->animation_count);
        sprites->animations[sprites->animation_count++] = animation;
    }
    return true;
}
