/* Palettes, RAW screens and the land view's window frame. Pictures come with the grey palette: the caller knows which
 * one is right and copies it in. */
#pragma once
#include "asset/picture.h"
#include "base/reader.h"

enum {
    PALETTE_FILE_SIZE = 768,
    LAND_MAP_WIDTH = 1280,
    LAND_MAP_HEIGHT = 960,
    LAND_WINDOW_WIDTH = 960,
    LAND_WINDOW_HEIGHT = 720,
};

/* Widens the 6-bit channels; fan tools write 64 for full, so larger values are clamped. */
bool keeper_palette_read(Palette *out, Reader *r);

/* A RAW has no header: its size follows from its length. False for a length that no screen has. */
bool keeper_screen_size(uint64_t length, int *width, int *height);
bool keeper_screen_read(Picture *out, Reader *r);

/* DKWINDnn.DAT, as indices and a mask. */
bool land_window_read(Picture *out, Reader *r);
