#include "keeper/interface/interface.h"

#include "common/noise.h"
#include "keeper/blocks/patterns.h"

enum { PARCHMENT_WIDTH = 640, PARCHMENT_HEIGHT = 480, DIALOG_TILE_SIDE = 64 };

static Paint parchment_at(int x, int y) {
    double stain = noise_clouds(x / 70.0, y / 70.0, 4, 0, 3);
    double margin = MIN(MIN(x, PARCHMENT_WIDTH - x), MIN(y, PARCHMENT_HEIGHT - y)) + 26 * (stain - 0.75);
    Paint skin = paint_mix(paint_of(0xA88450), paint_of(0xDCC490), ramp(0.1, 0.7, stain));
    skin = paint_mix(paint_of(0x583418), skin, ramp(-6, 30, margin));
    return paint_mix(paint_of(0x140C0C), skin, ramp(-1, 2, margin));
}

Interface ember_paint_interface(void) {
    Interface interface = {ember_paint_panel(), ember_paint_dialogs(), ember_paint_pointers(),
                           ember_paint_font((Typeface){"DejaVuSans-Bold.ttf", 15, 17, 0xFFFFFF, 0xF0E4CC}),
                           image_new(PARCHMENT_WIDTH, PARCHMENT_HEIGHT)};
    for (int y = 0; y < PARCHMENT_HEIGHT; y++)
        for (int x = 0; x < PARCHMENT_WIDTH; x++)
            *image_at(&interface.parchment, x, y) = parchment_at(x, y);
    return interface;
}

void ember_survey_interface(const Interface *interface, Inks *inks) {
    ember_bank_survey(&interface->panel, inks, 1);
    ember_bank_survey(&interface->dialogs, inks, 1);
    ember_bank_survey(&interface->font, inks, 2);
    inks_survey(inks, &interface->parchment, 0.2);
}

void ember_write_interface(Interface *interface, Inks *inks, Package *package) {
    ember_bank_write(&interface->panel, inks, package, "DATA/GUI2-0-1");
    ember_bank_write(&interface->dialogs, inks, package, "DATA/GUIHI");
    ember_bank_write(&interface->pointers, inks, package, "DATA/HPOINTER");
    ember_bank_write(&interface->font, inks, package, "DATA/FONT2-1");
    ember_add_screen(package, "DATA/GMAPHI.RAW", &interface->parchment, inks);
    image_free(&interface->parchment);
    Image tile = ember_swatch((Material){PATTERN_GRAVEL, 0x201818, 0x342A2C, 1}, DIALOG_TILE_SIDE, DIALOG_TILE_SIDE);
    ember_add_screen(package, "DATA/SLAB0-1.DAT", &tile, inks);
    image_free(&tile);
}
