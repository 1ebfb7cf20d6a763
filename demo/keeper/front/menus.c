/* The still screens, and the parts and fonts of the menus. */
#include "base/arena.h"
#include "common/brush.h"
#include "keeper/front/front.h"
#include "keeper/models/props.h"

enum { WIDTH = 640, HEIGHT = 480, BUTTON_WIDTH = 371, BUTTON_HEIGHT = 46, BUTTON_STEPS = 5 };
enum { POINTER = 1, FIRST_BUTTON = 2, LIST_TOP = 25, LIST_TALL_ROW = 40, LIST_BOTTOM = 47 };
enum { BAR_UP = 31, BAR_TRACK = 46, BAR_DOWN = 53, BAR_KNOB = 78 };
enum { LIST_END = 9, LIST_FILL = 108, LIST_FILLS = 4, RIM_HEIGHT = 13, TALL_ROW_HEIGHT = 66, BAR_WIDTH = 26 };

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

/* Dark stone in an iron rim: a top, one tall row that repeats, and a bottom. */
static Image paint_framed(int width) {
    Image image = ember_plaque(width, 2 * RIM_HEIGHT + TALL_ROW_HEIGHT, 1.1, 0);
    image_stamp(&image, ember_plaque(width - 12, image.height - 12, 0.38, -0.6), 6, 6);
    ember_gild(&image, 0.8);
    return image;
}

static void cut_framed(Bank *bank, const Image *whole, const int ids[3], int x, int width) {
    ember_bank_set(bank, ids[0], image_crop(whole, x, 0, width, RIM_HEIGHT));
    ember_bank_set(bank, ids[1], image_crop(whole, x, RIM_HEIGHT, width, TALL_ROW_HEIGHT));
    ember_bank_set(bank, ids[2], image_crop(whole, x, RIM_HEIGHT + TALL_ROW_HEIGHT, width, RIM_HEIGHT));
}

static void paint_list(Bank *bank) {
    Image list = paint_framed(2 * LIST_END + LIST_FILLS * LIST_FILL);
    for (int corner = 0; corner < 4; corner++)
        brush_ellipse(&list, corner % 2 ? list.width - 4.5 : 4.5, corner < 2 ? 4.5 : list.height - 4.5, 2.6, 2.6,
                      paint_of(0xC83018));
    for (int part = 0, x = 0; x < list.width; part++) {
        int width = part == 0 || part > LIST_FILLS ? LIST_END : LIST_FILL;
        cut_framed(bank, &list, (int[]){LIST_TOP + part, LIST_TALL_ROW + part, LIST_BOTTOM + part}, x, width);
        x += width;
    }
    image_free(&list);
}

static void paint_scroll_bar(Bank *bank) {
    Paint brass = paint_of(0xE0B058);
    Image bar = paint_framed(BAR_WIDTH);
    double foot = bar.height;
    brush_polygon(&bar, (Spot[]){{13, 2}, {21, 12}, {5, 12}}, 3, brass);
    brush_polygon(&bar, (Spot[]){{13, foot - 2}, {21, foot - 12}, {5, foot - 12}}, 3, brass);
    cut_framed(bank, &bar, (int[]){BAR_UP, BAR_TRACK, BAR_DOWN}, 0, BAR_WIDTH);
    image_free(&bar);
    Image knob = image_new(19, 16);
    brush_polygon(&knob, (Spot[]){{9.5, 0}, {19, 8}, {9.5, 16}, {0, 8}}, 4, brass);
    brush_ellipse(&knob, 9.5, 8, 3.5, 3.5, paint_of(0xC82010));
    ember_bank_set(bank, BAR_KNOB, knob);
}

static Bank paint_parts(void) {
    Bank bank = {0};
    ember_bank_set(&bank, POINTER, paint_pointer());
    for (int step = 0; step < BUTTON_STEPS; step++)
        ember_bank_set_thirds(&bank, FIRST_BUTTON + 3 * step, paint_button(1 - step / (BUTTON_STEPS - 1.0)), 120, 124);
    paint_list(&bank);
    paint_scroll_bar(&bank);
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
