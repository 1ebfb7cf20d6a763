/* Makes Emberdeep, the demo game of the Dungeon Keeper engine: a whole install under the retail names. */
#include "keeper/blocks/blocks.h"
#include "keeper/blocks/slabs.h"
#include "keeper/front/front.h"
#include "keeper/interface/interface.h"
#include "keeper/levels/levels.h"
#include "keeper/sounds/sounds.h"
#include "keeper/sprites/world.h"

/* Textures, sprites, panel and parchment share one palette, so all are painted before any is written. */
static void write_dungeon_art(Package *package) {
    Inks *inks = inks_open();
    Blocks *themes[THEME_COUNT];
    for (Theme theme = 0; theme < THEME_COUNT; theme++) {
        themes[theme] = ember_blocks_paint(theme);
        inks_survey(inks, &themes[theme]->sheet, theme == THEME_EMBER ? 1 : 0.3);
    }
    Interface interface = ember_paint_interface();
    ember_survey_interface(&interface, inks);
    ember_survey_world(inks);
    inks_choose(inks);

    ember_add_palette(package, "DATA/PALETTE.DAT", inks);
    ember_add_tinged_palette(package, "DATA/BLUEPAL.DAT", inks, (Paint){0.6, 1.1, 1.9, 0.85});
    ember_add_tinged_palette(package, "DATA/DOGPAL.PAL", inks, (Paint){1.25, 1.3, 1.5, 1});
    ember_add_tinged_palette(package, "DATA/VAMPAL.PAL", inks, (Paint){2, 0.6, 0.7, 0.8});
    for (Theme theme = 0; theme < THEME_COUNT; theme++)
        ember_blocks_write(themes[theme], inks, package);
    ember_write_interface(&interface, inks, package);
    ember_write_world(inks, package);
    inks_close(inks);
}

static void write_dungeons(Package *package) {
    SlabSet *slabs = ember_design_slabs();
    ember_write_slabs(slabs, package);
    ember_write_levels(slabs, package);
    free(slabs);
}

static void write_effects(Package *package) {
    SoundShelf shelf = {0};
    ember_record_effects(&shelf);
    ember_record_creatures(&shelf);
    ember_shelf_write(&shelf, package, "SOUND/SOUND.DAT");
}

static void make(Package *package) {
    /* The slowest come first. */
    static const PackageMaker parts[] = {write_dungeon_art,  ember_write_movies, ember_write_land,
                                         ember_write_music,  ember_write_menus,  write_effects,
                                         ember_write_speech, write_dungeons,     ember_write_words};
    package_make_parts(package, parts, COUNT_OF(parts));
}

int main(int argc, char **argv) {
    return package_main(argc, argv, make);
}
