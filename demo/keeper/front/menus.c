/* The still screens, and the parts and fonts of the menus. */
#include "base/arena.h"
#include "common/brush.h"
#include "keeper/front/front.h"
#include "keeper/models/props.h"

enum { WIDTH = 640, HEIGHT = 480, BUTTON_WIDTH = 371, BUTTON_HEIGHT = 46, BUTTON_STEPS = 5 };
enum { POINTER = 1, FIRST_BUTTON = 2 };

static const Typeface menu_faces[] = {
    {"DejaVuSerif-Bold.ttf", 34, 38, 0xFFF0A0, 0xF05818},
    {"DejaVuSerif-Bold.ttf", 23, 26, 0xF0DCB0, 0xC89858},
    {"DejaVuSerif-Bold.ttf", 23, 26, 0xFFFFFF, 0xFFE088},
    {"DejaVuSerif-Bold.ttf", 23, 26, 0x807474, 0x605454},
};

static Image peopled(const Image *hall, const Studio *studio, const Actor *actors, size_t count) {
    Image image = image_crop(hall, 0, 0, WIDTH, HEIGHT);
    for (size_t i = 0; i < count; i++) {
        Cel cel = ember_draw_actor(studio, &actors[i], 0);
        image_stamp(&image, cel.image, cel.left, cel.top);
    }
    return image;
}

/* Frees the image. */
static void write_screen(Package *package, const char *stem, Image image, Inks *inks) {
    Arena names = {0};
    inks_survey(inks, &image, 1);
    inks_choose(inks);
    ember_add_screen(package, arena_format(&names, "%s.RAW", stem), &image, inks);
    ember_add_palette(package, arena_format(&names, "%s.PAL", stem), inks);
    arena_free(&names);
    image_free(&image);
}

static void write_lone_screen(Package *package, const char *stem, Image image) {
    Inks *inks = inks_open();
    write_screen(package, stem, image, inks);
    inks_close(inks);
}

static Image paint_splash(const Image *hall, const Studio *studio) {
    static const Actor imps[] = {{CREATURE_IMP, ACTION_SIT, -215, -130, 0, 40},
                                 {CREATURE_IMP, ACTION_STAND, 225, -120, 0, -35}};
    Image image = peopled(hall, studio, imps, COUNT_OF(imps));
    ember_paint_heart(&image, studio, 1, 0);
    ember_paint_title(&image, 76, 28);
    ember_paint_caption(&image, "A demo game for oldhaunt's Dungeon Keeper engine", 17, 426);
    ember_paint_caption(&image, "Free software under the GNU GPL. Nothing in it comes from the original game.", 14,
                        450);
    return image;
}

static Image paint_loading(const Image *hall, const Studio *studio) {
    const Actor gang[] = {
        {.x = 150, .y = -120, .model = PARTS(PUT(ember_gold_pot, 0, 0, 0, 130), PUT(ember_barrel, -80, -30, 0, 130))},
        {CREATURE_IMP, ACTION_WALK, -200, -230, 0, 70},
        {CREATURE_IMP, ACTION_DRAG, -80, -280, 0, 70},
        {CREATURE_IMP, ACTION_ATTACK, 50, -330, 0, 60}};
    Image image = peopled(hall, studio, gang, COUNT_OF(gang));
    ember_paint_title(&image, 48, 120);
    ember_paint_caption(&image, "The imps are digging...", 22, 180);
    return image;
}

/* The buttons cover the middle. */
static Image paint_backdrop(const Image *hall, const Studio *studio) {
    const Actor court[] = {{CREATURE_DRAGON, ACTION_STAND, 350, -20, 0, -40},
                           {CREATURE_HORNY, ACTION_STAND, -325, -110, 0, 15},
                           {.x = 290, .y = -190, .model = ember_hoards[4]},
                           {CREATURE_IMP, ACTION_SIT, -262, -300, 0, 30},
                           {.x = 250, .y = -330, .facing = -60, .model = ember_chicken}};
    return peopled(hall, studio, court, COUNT_OF(court));
}

/* An iron bar with pointed ends. As it heats, its claws slide out. */
static Image paint_button(double heat) {
    Image image = image_new(BUTTON_WIDTH, BUTTON_HEIGHT);
    double middle = BUTTON_HEIGHT / 2.0;
    Paint rim = paint_mix(paint_of(0x906430), paint_of(0xFFD070), heat);
    for (int y = 3; y < BUTTON_HEIGHT - 3; y++) {
        double from_middle = fabs(y + 0.5 - middle);
        int inset = 16 + (int)(from_middle * 0.8);
        Paint face = paint_mix(paint_of(0x40343C), paint_of(0x181016), (double)y / BUTTON_HEIGHT);
        face = paint_add(face, paint_of(0xC83408), heat * ramp(0, BUTTON_HEIGHT, y));
        brush_rectangle(&image, inset, y, BUTTON_WIDTH - 2 * inset, 1, paint_shade(rim, y < middle ? 1.15 : 0.7));
        if (from_middle < middle - 5)
            brush_rectangle(&image, inset + 3, y, BUTTON_WIDTH - 2 * inset - 6, 1, face);
    }
    for (int side = -1; side <= 1; side += 2) {
        double x = BUTTON_WIDTH / 2.0 + side * (BUTTON_WIDTH / 2.0 - 24);
        brush_polygon(
            &image,
            (Spot[]){{x, middle - 9}, {x + side * (12 + 11 * heat), middle}, {x, middle + 9}, {x - side * 9, middle}},
            4, rim);
        brush_ellipse(&image, x, middle, 4, 4, paint_mix(paint_of(0x701010), paint_of(0xFF5020), heat));
    }
    image_outline(&image, paint_of(0x0C0608));
    return image;
}

static Image paint_pointer(void) {
    Image image = image_new(52, 40);
    brush_polygon(&image, (Spot[]){{1, 1}, {25, 13}, {14, 15}, {8, 27}}, 4, paint_of(0xC87020));
    brush_polygon(&image, (Spot[]){{1, 1}, {25, 13}, {14, 15}}, 3, paint_of(0xFFE088));
    image_outline(&image, paint_of(0x0C0608));
    return image;
}

static Bank paint_parts(void) {
    Bank bank = {0};
    ember_bank_set(&bank, POINTER, paint_pointer());
    for (int step = 0; step < BUTTON_STEPS; step++)
        ember_bank_set_thirds(&bank, FIRST_BUTTON + 3 * step, paint_button(1 - step / (BUTTON_STEPS - 1.0)), 120, 124);
    return bank;
}

static void write_front(Package *package, Image backdrop) {
    static const char *const stems[] = {"LDATA/FRONTFT1", "LDATA/FRONTFT2", "LDATA/FRONTFT3", "LDATA/FRONTFT4",
                                        "LDATA/FRONTBIT"};
    Inks *inks = inks_open();
    Bank banks[COUNT_OF(stems)];
    for (size_t i = 0; i < COUNT_OF(banks); i++) {
        banks[i] = i < COUNT_OF(menu_faces) ? ember_paint_font(menu_faces[i]) : paint_parts();
        ember_bank_survey(&banks[i], inks, 0.5);
    }
    write_screen(package, "LDATA/FRONT", backdrop, inks);
    for (size_t i = 0; i < COUNT_OF(banks); i++)
        ember_bank_write(&banks[i], inks, package, stems[i]);
    inks_close(inks);
}

void ember_write_menus(Package *package) {
    Studio studio = ember_hall_studio(WIDTH, HEIGHT, 1);
    Image hall = ember_paint_hall(&studio, 1);
    write_lone_screen(package, "DATA/LEGAL", paint_splash(&hall, &studio));
    write_lone_screen(package, "DATA/LOADING", paint_loading(&hall, &studio));
    write_front(package, paint_backdrop(&hall, &studio));
    image_free(&hall);
}
