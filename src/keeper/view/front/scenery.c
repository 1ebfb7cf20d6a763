#include "keeper/view/front/scenery.h"

#include "base/log.h"
#include "keeper/formats/assets.h"
#include "keeper/view/art/words.h"

bool backdrop_load(Backdrop *backdrop, Node *file) {
    backdrop_free(backdrop);
    Fault fault = {0};
    bool ok = file && keeper_picture_load(file, &backdrop->picture, &fault);
    node_release(file);
    if (fault.failed)
        log_warning("%s", fault.message);
    if (!ok)
        backdrop_free(backdrop);
    return ok;
}

void backdrop_free(Backdrop *backdrop) {
    gpu_texture_free(backdrop->texture);
    picture_free(&backdrop->picture);
    *backdrop = (Backdrop){0};
}

void backdrop_draw(Backdrop *backdrop, Canvas *canvas, Rect to, Colour tint) {
    const Picture *picture = &backdrop->picture;
    if (!picture->width)
        return;
    if (!backdrop->texture)
        canvas_upload(canvas, &backdrop->texture, picture, true);
    canvas_image(canvas, backdrop->texture, (Rect){0, 0, (float)picture->width, (float)picture->height}, to, tint);
}

void menu_art_load(MenuArt *art, Install *install, Font *fallback) {
    art->fallback = fallback;
    menu_art_load_strings(art, install);
    enum { BLUR_WIDTH = 8, BLUR_HEIGHT = 6 };
    if (backdrop_load(&art->backdrop, install_find(install, "LDATA/FRONT.RAW")))
        picture_resize(&art->backdrop.picture, BLUR_WIDTH, BLUR_HEIGHT, &art->blur.picture);
    Palette palette;
    if (!install_load_palette(install, "LDATA/FRONT.PAL", &palette, &(Fault){0}))
        return;
    sheet_load_optional(&art->parts, install, "LDATA/FRONTBIT", &palette);
    for (int font = 0; font < MENU_FONT_COUNT; font++)
        sheet_load_optional(&art->fonts[font], install, short_text("LDATA/FRONTFT%d", font + 1).text, &palette);
}

void menu_art_load_strings(MenuArt *art, Install *install) {
    arena_free(&art->arena);
    art->strings = (StringTable){0};
    install_load_strings(install, &art->arena, &art->strings, &(Fault){0});
}

void menu_art_free(MenuArt *art) {
    backdrop_free(&art->backdrop);
    backdrop_free(&art->blur);
    sheet_free(&art->parts);
    for (int font = 0; font < MENU_FONT_COUNT; font++)
        sheet_free(&art->fonts[font]);
    arena_free(&art->arena);
}

/* The game's fonts bring their own colours. */
static Lettering prepare(MenuArt *art, MenuFont font, TextStyle *style) {
    static const Colour plain_colours[MENU_FONT_COUNT] = {0xFFB848FF, 0xE0C898FF, 0xFFFFFFFF, 0x807474FF};
    style->colour = art->fonts[font].bank.count ? COLOUR_WHITE : plain_colours[font];
    return (Lettering){&art->fonts[font], art->fallback};
}

void menu_art_write(MenuArt *art, Canvas *canvas, MenuFont font, TextStyle style, Rect box, const char *text) {
    Lettering lettering = prepare(art, font, &style);
    lettering_draw_in(&lettering, canvas, &style, box, text);
}

float menu_art_write_wrapped(MenuArt *art, Canvas *canvas, MenuFont font, TextStyle style, Rect box, const char *text) {
    Lettering lettering = prepare(art, font, &style);
    return lettering_draw_wrapped(&lettering, canvas, &style, box, text);
}

static bool load_named_land(LandArt *art, Node *folder, LandNames names) {
    if (!folder || !names.map || !backdrop_load(&art->map, node_find(folder, short_text("%s.RAW", names.map).text)))
        return false;
    if (names.window)
        backdrop_load(&art->window, node_find(folder, short_text("%s.DAT", names.window).text));
    art->window.picture.palette = art->map.picture.palette;
    return true;
}

static bool load_land_from(LandArt *art, Node *folder, int picture) {
    static const LandNames stems[] = {{"RGMAP", "VIFRAME"}, {"DKMAP", "DKWIND"}};
    for (; folder && picture >= 0; picture--)
        for (size_t i = 0; i < COUNT_OF(stems); i++) {
            ShortText map = short_text("%s%02d", stems[i].map, picture);
            ShortText window = short_text("%s%02d", stems[i].window, picture);
            if (load_named_land(art, folder, (LandNames){map.text, window.text}))
                return true;
        }
    return false;
}

/* Where a campaign file says, among the levels, or beside their folder under its name and "_lnd". */
static bool load_own_land(LandArt *art, KeeperCopy *copy, LandNames names, int picture) {
    const CampaignFile *file = &copy->campaign;
    char *name = memory_format("%s_lnd", copy->levels->entry.name);
    Node *beside = node_sibling(copy->levels, name);
    bool found = load_named_land(art, file->land, names) || load_named_land(art, file->land, file->first_land) ||
                 load_land_from(art, copy->levels, picture) || load_land_from(art, beside, picture);
    node_release(beside);
    free(name);
    return found;
}

static bool load_install_land(LandArt *art, Install *install, int picture) {
    for (; picture >= 0; picture--) {
        if (backdrop_load(&art->map, install_find(install, short_text("LDATA/DKMAP%02d.RAW", picture).text))) {
            backdrop_load(&art->window, install_find(install, short_text("LDATA/DKWIND%02d.DAT", picture).text));
            return true;
        }
    }
    return false;
}

bool land_art_load(LandArt *art, KeeperCopy *copy, LandNames names, int picture) {
    land_art_free(art);
    bool is_own = copy->levels && load_own_land(art, copy, names, picture);
    /* The install's later pictures show its own campaign's ruin, which is not a fan campaign's. */
    if (!is_own && !load_install_land(art, &copy->install, copy->levels ? 0 : picture))
        return false;
    Palette palette = art->map.picture.palette;
    if (!is_own || install_load_palette(&copy->install, "LDATA/DKMAP00.PAL", &palette, &(Fault){0}))
        sheet_load_optional(&art->flags, &copy->install, "LDATA/DKFLAG00", &palette);
    return true;
}

void land_art_free(LandArt *art) {
    backdrop_free(&art->map);
    backdrop_free(&art->window);
    sheet_free(&art->flags);
}

bool tower_art_load(TowerArt *art, Install *install) {
    if (!backdrop_load(&art->backdrop, install_find(install, "LDATA/TORTURE.RAW")))
        return false;
    for (int door = 0; door < TOWER_DOORS; door++)
        sheet_load_optional(&art->doors[door], install, short_text("LDATA/DOOR%02d", door + 1).text,
                            &art->backdrop.picture.palette);
    return true;
}

void tower_art_free(TowerArt *art) {
    backdrop_free(&art->backdrop);
    for (int door = 0; door < TOWER_DOORS; door++)
        sheet_free(&art->doors[door]);
}
