#include "keeper/view/art/art.h"

#include "base/log.h"
#include "keeper/view/art/words.h"

static bool load_palettes(LevelArt *art, Install *install, Fault *fault) {
    static const char *const paths[HUE_COUNT] = {"DATA/PALETTE.DAT", "DATA/BLUEPAL.DAT", "DATA/DOGPAL.PAL",
                                                 "DATA/VAMPAL.PAL"};
    if (!install_load_palette(install, paths[HUE_USUAL], &art->palettes[HUE_USUAL], fault))
        return false;
    for (Hue hue = HUE_USUAL + 1; hue < HUE_COUNT; hue++)
        if (!install_load_palette(install, paths[hue], &art->palettes[hue], &(Fault){0}))
            art->palettes[hue] = art->palettes[HUE_USUAL];
    return true;
}

static bool load_world(LevelArt *art, Install *install, int texture_set, Fault *fault) {
    return load_palettes(art, install, fault) && install_load_textures(install, texture_set, art->textures[0], fault) &&
           install_load_texture_animations(install, &art->texture_animations, fault) &&
           install_load_cubes(install, &art->cubes, fault) && install_load_slab_set(install, &art->slab_set, fault) &&
           install_load_world_sprites(install, &art->arena, &art->sprites, fault);
}

static bool load_optional_picture(Install *install, const char *path, Picture *out, Fault *fault) {
    return !install_has(install, path) || install_load_picture(install, path, out, fault);
}

static bool load_interface(LevelArt *art, Install *install, Fault *fault) {
    const Palette *palette = &art->palettes[HUE_USUAL];
    sheet_load_optional(&art->dialogs, install, "DATA/GUIHI", palette);
    sheet_load_optional(&art->pointers, install, "DATA/HPOINTER", palette);
    sheet_load_optional(&art->font, install, "DATA/FONT2-1", palette);
    return (!install_has(install, "DATA/TEXT.DAT") ||
            install_load_strings(install, &art->arena, &art->strings, fault)) &&
           sheet_load(&art->panel, install, "DATA/GUI2-0-1", palette, fault) &&
           load_optional_picture(install, "DATA/GMAPHI.RAW", &art->parchment, fault) &&
           load_optional_picture(install, "DATA/SLAB0-1.DAT", &art->dialog_tile, fault);
}

LevelArt *level_art_open(Install *install, int texture_set, Fault *fault) {
    LevelArt *art = NEW(LevelArt);
    art->install = install;
    art->textures[0] = ARENA_NEW(&art->arena, TextureSheet, 1);
    if (load_world(art, install, texture_set, fault) && load_interface(art, install, fault))
        return art;
    level_art_close(art);
    return NULL;
}

void level_art_need_textures(LevelArt *art, int sheet) {
    if (sheet < 0 || sheet >= TEXTURE_SHEETS || art->textures[sheet])
        return;
    Fault fault = {0};
    art->textures[sheet] = ARENA_NEW(&art->arena, TextureSheet, 1);
    if (install_load_textures(art->install, sheet - 1, art->textures[sheet], &fault))
        return;
    log_warning("%s", fault.message);
    art->textures[sheet] = art->textures[0];
}

void level_art_need_swipes(LevelArt *art, int weapon) {
    for (int frame = 0; weapon != art->swipe_weapon && frame < SWIPE_FRAMES; frame++) {
        sheet_free(&art->swipes[frame]);
        if (weapon)
            sheet_load_optional(&art->swipes[frame], art->install,
                                short_text("DATA/SWPE%02d", (weapon - 1) * SWIPE_FRAMES + frame).text,
                                &art->palettes[HUE_USUAL]);
    }
    art->swipe_weapon = weapon;
}

void level_art_close(LevelArt *art) {
    if (!art)
        return;
    gpu_texture_free(art->parchment_texture);
    gpu_texture_free(art->dialog_tile_texture);
    picture_free(&art->parchment);
    picture_free(&art->dialog_tile);
    sheet_free(&art->panel);
    sheet_free(&art->dialogs);
    sheet_free(&art->pointers);
    sheet_free(&art->font);
    level_art_need_swipes(art, 0);
    arena_free(&art->arena);
    free(art);
}
