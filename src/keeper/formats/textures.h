/* Block textures (TMAPAnnn.DAT), their animations (TMAPANIM.DAT) and the cubes that wear them (CUBE.DAT). */
#pragma once
#include "base/reader.h"

enum {
    TEXTURE_SIDE = 32,
    TEXTURES_A_ROW = 8,
    TEXTURE_TILE_COUNT = 544, /* ids from here on are animations */
    TEXTURE_SHEET_WIDTH = TEXTURE_SIDE * TEXTURES_A_ROW,
    TEXTURE_SHEET_HEIGHT = TEXTURE_SIDE * TEXTURE_TILE_COUNT / TEXTURES_A_ROW,
    TEXTURE_SET_COUNT = 8,
    TEXTURE_ANIMATION_COUNT = 48,
    TEXTURE_ANIMATION_FRAMES = 8,
    TEXTURE_WATER = 545,
    TEXTURE_LAVA = 546,
    TEXTURE_TAGGED_EARTH = 578,
    TEXTURE_TAGGED_GOLD = 579,
    CUBE_COUNT = 512,
    CUBE_RECORD_SIZE = 18,
};

/* Indices of the game palette, eight tiles to a row. Large: keep it on the heap. */
typedef struct {
    uint8_t pixels[TEXTURE_SHEET_HEIGHT][TEXTURE_SHEET_WIDTH];
} TextureSheet;

typedef struct {
    uint16_t tiles[TEXTURE_ANIMATION_COUNT][TEXTURE_ANIMATION_FRAMES]; /* each below TEXTURE_TILE_COUNT */
} TextureAnimations;

typedef enum { FACE_NORTH, FACE_EAST, FACE_SOUTH, FACE_WEST, FACE_TOP, FACE_BOTTOM, CUBE_FACE_COUNT } CubeFace;

typedef struct {
    uint16_t textures[CUBE_COUNT][CUBE_FACE_COUNT]; /* any number: pass it through texture_tile. Cube 0 is air */
} CubeSet;

/* Each fills with zeros what a short but well-formed file leaves out. */
bool texture_sheet_read(TextureSheet *sheet, Reader *r);
bool texture_animations_read(TextureAnimations *animations, Reader *r);
bool cube_set_read(CubeSet *cubes, Reader *r);

/* The tile that a texture id shows on a turn; 0 for an id past the animations. */
int texture_tile(const TextureAnimations *animations, int texture, int64_t turn);
