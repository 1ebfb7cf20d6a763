/* Sprite banks (.TAB with .DAT) and the world's sprites (CREATURE.TAB with CREATURE.JTY). Reading checks the table;
 * pixels are checked as they are decoded. Both kinds borrow the pixel bytes and the file's name, and put their tables
 * in the caller's arena. */
#pragma once
#include "asset/picture.h"
#include "base/arena.h"
#include "base/reader.h"

enum {
    SPRITE_RECORD_SIZE = 6,
    WORLD_SPRITE_RECORD_SIZE = 16,
    FONT_FIRST_CODE = 31, /* a glyph's id is its character code less this */
    ANIMATION_VIEWS = 5,
    RETAIL_ANIMATION_COUNT = 982,
};

typedef struct {
    uint32_t offset;
    uint8_t width, height;
} Sprite;

typedef struct {
    const char *file;
    Bytes pixels;
    Sprite *sprites; /* the first is an empty dummy, and any other may be empty */
    size_t count;
    bool strict; /* a row longer than the width is a fault; else it is cut, so that play goes on */
} SpriteBank;

bool sprite_bank_read(SpriteBank *bank, Reader *table, Bytes pixels, const char *pixels_file, Arena *arena);
/* Writes the drawn pixels' indices, and 1 for each into `mask`; the rest of both is left as it is. Rows are `stride`
 * bytes apart. An id past the end draws nothing. */
bool sprite_bank_decode(const SpriteBank *bank, size_t id, uint8_t *indexed, uint8_t *mask, size_t stride,
                        Fault *fault);
/* The same as a new picture with the grey palette. */
bool sprite_bank_picture(const SpriteBank *bank, size_t id, Picture *out, Fault *fault);

/* Where a record's stored pixels lie. */
typedef struct {
    uint8_t frame_width, frame_height;
    uint8_t x, y;               /* of the stored pixels inside the frame */
    int16_t ground_x, ground_y; /* of the frame's top left corner, from the thing's ground point */
} SpritePlacement;

/* Its record for a view and frame is first + view * frames + frame. */
typedef struct {
    uint32_t first;
    uint8_t frames; /* at least 1 */
    uint8_t views;  /* 1 or ANIMATION_VIEWS */
} SpriteAnimation;

typedef struct {
    SpriteBank bank;             /* by record, without the closing one; record 0 is a real picture */
    SpritePlacement *placements; /* by record */
    SpriteAnimation *animations;
    size_t animation_count;
} WorldSprites;

bool world_sprites_read(WorldSprites *sprites, Reader *table, Bytes pixels, const char *pixels_file, Arena *arena);

/* The animation that shows from above what this one shows in the first person. */
int animation_overhead(int first_person);
/* Whether its pixels are rows of the glow table and not colours. Takes an id of either view. */
bool animation_glows(int animation);
/* What a glowing pixel adds to the colour beneath, in 8-bit red, green and blue. */
void glow_colour(uint8_t pixel, uint8_t rgb[3]);
