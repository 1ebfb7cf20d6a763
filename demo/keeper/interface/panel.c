/* GUI2-0-1: the side panel and its icons, under the retail ids. */
#include "common/brush.h"
#include "keeper/interface/interface.h"
#include "keeper/models/figure.h"
#include "keeper/models/gear.h"
#include "keeper/models/props.h"
#include "keeper/sprites/world.h"

enum { PANEL_WIDTH = 140, PANEL_HEIGHT = 400, MAP_CENTRE = 69, MAP_RADIUS = 56, SMALL = 28 };
enum { FIRST_TAB = 7, FIRST_COMPASS_LETTER = 17, FIRST_CREATURE_ICON = 178, ORC_ICON = 496, FIRST_PLAYER_SYMBOL = 323 };

static const Typeface sign_face = {"DejaVuSerif-Bold.ttf", 20, 22, 0xFFF0B0, 0xE09830};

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
    const Part *const models[] = {NULL, ember_tower, ember_bolt, ember_cog, ember_skull};
    Colours colours = {.cloth = FIRE, .trim = tab == 2 ? ARCANE : 0xD89048 | METAL};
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

static void paint_compass(Bank *bank) {
    static const char *const letters[] = {"N", "S", "E", "W"};
    for (int i = 0; i < (int)COUNT_OF(letters); i++)
        ember_bank_set(
            bank, FIRST_COMPASS_LETTER + i,
            ember_paint_text((Typeface){sign_face.file, 11, 12, sign_face.top, sign_face.bottom}, letters[i]));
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
            set_pair(bank, emblem->large, ember_icon(emblem->model, emblem->colours, 40, 40));
            set_pair(bank, emblem->small, ember_icon(emblem->model, emblem->colours, SMALL, SMALL));
        } else if (emblem->small) {
            ember_bank_set(bank, emblem->small, ember_icon(emblem->model, emblem->colours, SMALL, SMALL));
        }
    }
}

static void paint_creatures(Bank *bank) {
    for (int kind = CREATURE_WIZARD; kind <= CREATURE_ORC; kind++)
        set_pair(bank, kind == CREATURE_ORC ? ORC_ICON : FIRST_CREATURE_ICON + 2 * (kind - CREATURE_WIZARD),
                 ember_portrait(&ember_figures[kind], 22, 22));
    for (int keeper = 0; keeper < KEEPER_COUNT; keeper++) {
        Colours livery = {ember_owner_colours[keeper], ember_owner_colours[keeper], GOLD};
        ember_bank_set(bank, FIRST_PLAYER_SYMBOL + 2 * keeper, ember_icon(ember_imp_face, livery, 20, 20));
        ember_bank_set(bank, FIRST_PLAYER_SYMBOL + 2 * keeper + 1, ember_icon(ember_tower, livery, 18, 18));
    }
}

Bank ember_paint_panel(void) {
    Bank bank = {0};
    paint_background(&bank);
    paint_tabs(&bank);
    paint_compass(&bank);
    ember_paint_controls(&bank);
    paint_slots(&bank);
    paint_emblems(&bank);
    paint_creatures(&bank);
    return bank;
}
