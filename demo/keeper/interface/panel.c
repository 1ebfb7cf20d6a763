/* GUI2-0-1: the side panel and its icons, under the retail ids. */
#include "common/brush.h"
#include "keeper/interface/interface.h"
#include "keeper/models/figure.h"
#include "keeper/models/gear.h"
#include "keeper/models/props.h"
#include "keeper/sprites/world.h"

enum { PANEL_WIDTH = 140, PANEL_HEIGHT = 400, MAP_CENTRE = 69, MAP_RADIUS = 58, SMALL = 28 };
enum { FIRST_TAB = 7, FIRST_COMPASS_LETTER = 17, FIRST_CREATURE_ICON = 178, ORC_ICON = 496, FIRST_PLAYER_SYMBOL = 323 };

static const Typeface sign_face = {"DejaVuSerif-Bold.ttf", 20, 22, 0xFFF0B0, 0xE09830};
static const Colours plain = {0, 0xC03028, GOLD};

static void paint_background(Bank *bank) {
    static const int ids[] = {1, 2, 3, 4, 5, 6, 21, 22};
    Image panel = ember_plaque(PANEL_WIDTH, PANEL_HEIGHT, 0.85, 0.4);
    brush_ring(&panel, MAP_CENTRE + 1, MAP_CENTRE + 2, MAP_RADIUS + 3, 7, paint_thin(paint_of(0), 0.5));
    brush_ring(&panel, MAP_CENTRE, MAP_CENTRE, MAP_RADIUS + 2, 5, paint_of(0x805420));
    brush_ring(&panel, MAP_CENTRE - 0.5, MAP_CENTRE - 0.5, MAP_RADIUS + 2, 2, paint_of(0xE0B058));
    brush_ellipse(&panel, MAP_CENTRE, MAP_CENTRE, MAP_RADIUS, MAP_RADIUS, paint_of(0x080408));
    image_stamp(&panel, ember_plaque(PANEL_WIDTH - 5, PANEL_HEIGHT - 191, 0.55, -0.4), 1, 189);
    brush_rectangle(&panel, PANEL_WIDTH - 3, 0, 3, PANEL_HEIGHT, paint_of(0x583818));
    brush_rectangle(&panel, PANEL_WIDTH - 3, 0, 1, PANEL_HEIGHT, paint_of(0xC89848));
    for (int i = 0; i < (int)COUNT_OF(ids); i++)
        ember_bank_set(
            bank, ids[i],
            image_crop(&panel, i % 2 * PANEL_WIDTH / 2, i / 2 * PANEL_HEIGHT / 4, PANEL_WIDTH / 2, PANEL_HEIGHT / 4));
    image_free(&panel);
}

/* Most icons have their greyed twin at the next id. */
static void set_pair(Bank *bank, int id, Image icon) {
    ember_bank_set(bank, id + 1, ember_greyed(&icon));
    ember_bank_set(bank, id, icon);
}

static Image tab_icon(int tab) {
    const Part *const models[] = {NULL,
                                  PARTS(BOX(STONE, 0, 0, 0, 20, 20, 16), RING(4, BOX(STONE, 14, 14, 22, 6, 6, 7)),
                                        BOX(FIRE, 0, 20, -6, 6, 1, 10)),
                                  ember_bolt, ember_cog, ember_skull};
    Colours colours = {.trim = tab == 2 ? ARCANE : 0xD89048 | METAL};
    return models[tab] ? ember_icon(models[tab], colours, 22, 24) : ember_paint_text(sign_face, "i");
}

static void paint_tabs(Bank *bank) {
    for (int tab = 0; tab < 5; tab++) {
        Image active = ember_plaque(SMALL, 34, 1.5, 0.4);
        brush_glow(&active, SMALL / 2.0, 20, 20, paint_thin(paint_of(0xE05018), 0.55));
        ember_gild(&active, 1);
        ember_bank_set(bank, FIRST_TAB + 2 * tab, ember_mount(active, tab_icon(tab)));
        ember_bank_set(bank, FIRST_TAB + 2 * tab + 1, ember_mount(ember_plaque(SMALL, 34, 0.8, 0.4), tab_icon(tab)));
    }
}

static Image stud(Image ornament) {
    Image image = image_new(24, 24);
    brush_ellipse(&image, 12, 12, 11.5, 11.5, paint_of(0xB88438));
    brush_ellipse(&image, 12, 12, 10, 10, paint_of(0x281C20));
    return ember_mount(image, ornament);
}

static void paint_map_controls(Bank *bank) {
    static const char *const letters[] = {"N", "S", "E", "W"};
    for (int i = 0; i < (int)COUNT_OF(letters); i++)
        ember_bank_set(
            bank, FIRST_COMPASS_LETTER + i,
            ember_paint_text((Typeface){sign_face.file, 11, 12, sign_face.top, sign_face.bottom}, letters[i]));
    const Part *bar = PARTS(BOX(GOLD, 0, 0, 0, 20, 3, 5), ORB(0x281C20, 0, -9, 0, 1));
    set_pair(bank, 237, stud(ember_icon(PARTS(USE(bar), BOX(GOLD, 0, 0, 0, 5, 3, 20)), plain, 14, 14)));
    set_pair(bank, 239, stud(ember_icon(bar, plain, 14, 14)));
    set_pair(bank, 304,
             stud(ember_icon(PARTS(BOX(BONE, 0, 0, 0, 18, 1, 16), PAIR(ROD(STRAW, 20, 0, -19, 20, 0, 19, 4, 4)),
                                   ORB(BLOOD, 0, 0, 0, 6)),
                             plain, 16, 16)));
    set_pair(bank, 492, stud(ember_icon(ember_crown, plain, 16, 16)));
    set_pair(bank, 499, stud(ember_icon(ember_cog, plain, 16, 16)));
}

static Image slot(int width, int height, double brightness, double gilding) {
    Image image = ember_plaque(width, height, brightness, -0.35);
    if (gilding > 0)
        ember_gild(&image, gilding);
    return image;
}

static void paint_slots(Bank *bank) {
    ember_bank_set(bank, 23, slot(126, 44, 0.6, 0.6));
    ember_bank_set(bank, 24, slot(32, 36, 0.7, 0));
    ember_bank_set(bank, 25,
                   ember_mount(slot(32, 36, 0.7, 0),
                               ember_paint_text((Typeface){sign_face.file, 22, 24, 0x988478, 0x685450}, "?")));
    ember_bank_set(bank, 26, slot(126, 44, 0.6, 0.6));
    ember_bank_set(bank, 27, slot(32, 36, 1.2, 0.7));
    ember_bank_set(bank, 28, slot(32, 36, 1.7, 1.15));
}

static void paint_emblems(Bank *bank) {
    for (const Emblem *emblem = ember_emblems; emblem->model; emblem++) {
        if (emblem->large) {
            set_pair(bank, emblem->large, ember_icon(emblem->model, emblem->colours, 46, 42));
            set_pair(bank, emblem->small, ember_icon(emblem->model, emblem->colours, SMALL, SMALL));
        } else if (emblem->small) {
            ember_bank_set(bank, emblem->small, ember_icon(emblem->model, emblem->colours, SMALL, SMALL));
        }
    }
}

static void paint_creatures(Bank *bank) {
    for (int kind = CREATURE_WIZARD; kind <= CREATURE_ORC; kind++)
        set_pair(bank, kind == CREATURE_ORC ? ORC_ICON : FIRST_CREATURE_ICON + 2 * (kind - CREATURE_WIZARD),
                 ember_portrait(&ember_figures[kind], SMALL, SMALL));
    set_pair(
        bank, 282,
        ember_icon(PARTS(PUT(PARTS(PUT(ember_hammer, 0, 0, 0, 100, 0, 0, 90)), 0, 0, 0, 100, 0, 35)), plain, 20, 20));
    set_pair(bank, 284, ember_paint_text((Typeface){sign_face.file, 15, 18, 0xC0D8FF, 0x7090E0}, "zZ"));
    set_pair(bank, 286, ember_icon(ember_crossed_swords, plain, 20, 20));
    for (int keeper = 0; keeper < KEEPER_COUNT; keeper++)
        set_pair(bank, FIRST_PLAYER_SYMBOL + 2 * keeper,
                 ember_icon(ember_shield, (Colours){0, ember_owner_colours[keeper], GOLD}, 20, 22));
}

Bank ember_paint_panel(void) {
    Bank bank = {0};
    paint_background(&bank);
    paint_tabs(&bank);
    paint_map_controls(&bank);
    paint_slots(&bank);
    paint_emblems(&bank);
    paint_creatures(&bank);
    return bank;
}
