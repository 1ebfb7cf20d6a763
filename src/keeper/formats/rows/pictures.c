/* Files that are one picture: palettes, screens, land view windows and texture sheets. */
#include "keeper/formats/assets.h"
#include "keeper/formats/level_parts.h"
#include "keeper/formats/palette_choice.h"
#include "keeper/formats/rows/list.h"

#include <string.h>

enum { SWATCH_SIDE = 16 };

static uint64_t unpacked_size(Node *node) {
    Source *source = node_source(node, &(Fault){0});
    return source ? source->size : 0;
}

static bool recognise_palette(Node *node, Bytes head) {
    (void)head;
    return NAME_MATCHES(node, "*.PAL", "PALETTE.DAT", "PAL0000?.DAT", "*PAL.DAT", "*PALL.DAT") &&
           unpacked_size(node) == PALETTE_FILE_SIZE;
}

/* One pixel for each colour, so that its rgb24 form is the palette itself. */
static bool palette_picture(Node *node, Picture *out, Fault *fault) {
    Reader r;
    Palette palette;
    if (!keeper_reader(node, &r, fault) || !keeper_palette_read(&palette, &r) ||
        !picture_create(out, SWATCH_SIDE, SWATCH_SIDE, PLANE_INDEXED, node->path, fault))
        return false;
    for (size_t i = 0; i < picture_pixels(out); i++)
        out->indexed[i] = (uint8_t)i;
    out->palette = palette;
    return true;
}

const Format keeper_palette_format = {
    .name = "keeper-palette",
    .title = "Dungeon Keeper palette",
    .kind = KIND_PICTURE,
    .recognise = recognise_palette,
    .picture = palette_picture,
};

/* A screen that the game names is one whatever its length, so that a cut file is reported. */
static bool recognise_screen(Node *node, Bytes head) {
    (void)head;
    int width = 0;
    int height = 0;
    if (NAME_MATCHES(node, "LEGAL.RAW", "FRONT.RAW", "TORTURE.RAW", "NOCD.RAW", "DKMAP??.RAW", "RGMAP??.RAW"))
        return true;
    return NAME_MATCHES(node, "*.RAW", "SLAB0-?.DAT") && keeper_screen_size(unpacked_size(node), &width, &height);
}

const Format keeper_screen_format = {
    .name = "keeper-screen",
    .title = "Dungeon Keeper screen",
    .kind = KIND_PICTURE,
    .recognise = recognise_screen,
    .picture = keeper_picture_load,
};

static bool recognise_land_window(Node *node, Bytes head) {
    (void)head;
    return NAME_MATCHES(node, "DKWIND??.DAT", "VIFRAME??.DAT");
}

const Format keeper_land_window_format = {
    .name = "keeper-land-window",
    .title = "Dungeon Keeper land view window",
    .kind = KIND_PICTURE,
    .recognise = recognise_land_window,
    .picture = keeper_picture_load,
};

static bool recognise_textures(Node *node, Bytes head) {
    (void)head;
    return NAME_MATCHES(node, "TMAPA0??.DAT");
}

static bool textures_picture(Node *node, Picture *out, Fault *fault) {
    TextureSheet *sheet = NEW(TextureSheet);
    Reader r;
    bool ok = keeper_reader(node, &r, fault) && texture_sheet_read(sheet, &r) &&
              picture_create(out, TEXTURE_SHEET_WIDTH, (int64_t)(r.pos / TEXTURE_SHEET_WIDTH), PLANE_INDEXED,
                             node->path, fault);
    if (ok) {
        memcpy(out->indexed, sheet, picture_pixels(out));
        ok = keeper_palette_for(node, &out->palette, fault);
        if (!ok)
            picture_free(out);
    }
    free(sheet);
    return ok;
}

const Format keeper_textures_format = {
    .name = "keeper-textures",
    .title = "Dungeon Keeper block textures",
    .kind = KIND_PICTURE,
    .recognise = recognise_textures,
    .picture = textures_picture,
};
