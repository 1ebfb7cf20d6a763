#include "dreamfactory/art/flats.h"

#include "common/brush.h"
#include "common/lettering.h"
#include "common/noise.h"
#include "dreamfactory/art/figures.h"

#include <stdlib.h>

enum { WIDTH = 512, HEIGHT = 384, PANEL_TOP = 264, ROW_TOP = 322, GOLD = 0xE2C27A, INK = 0x33261C };

static const char *const log_pages[2][9] = {
    {"Nov. 3rd", "Fair and calm. The lamp", "trimmed and burning well.", "", "Quill asks again what a",
     "wreck's cargo might fetch.", "I do not like his friends."},
    {"Nov. 4th", "Called ashore until dawn.", "The spare stair key is in", "my sea chest.", "",
     "I have set the lock to the", "year we lost the Merrow.", "", "        A. Tregenna, Keeper"},
};

void write_title(Image *image, double x, int baseline, double height, const char *text, Paint paint) {
    Lettering *face = lettering_open("DejaVuSerif-Bold.ttf", height);
    lettering_centre(face, image, x + 1, baseline + 1, text, (Paint){0, 0, 0, 0.7 * paint.a});
    lettering_centre(face, image, x, baseline, text, paint);
    lettering_close(face);
}

static void fill_wood(Image *image, int top, int height, uint32_t colour) {
    for (int y = top; y < top + height; y++)
        for (int x = 0; x < image->width; x++)
            *image_at(image, x, y) =
                paint_shade(paint_of(colour), 0.72 + 0.5 * noise_clouds(x / 90.0, y / 2.5, 2, 0, 13));
}

static void sink(Image *image, int x, int y, int width, int height) {
    brush_rectangle(image, x - 1, y - 1, width + 2, height + 2, paint_of(0x9A7A3C));
    brush_rectangle(image, x, y, width, height, paint_of(0x17120E));
}

static void add_hotspot(FlatArt *art, const char *name, DfRect rect) {
    DfHotspot *button = &art->buttons[art->button_count++];
    DF_COPY(button->name, name);
    button->rect = rect;
}

static void add_button(FlatArt *art, const char *name, const char *label, DfRect rect) {
    add_hotspot(art, name, rect);
    brush_rectangle(&art->image, rect.left - 1, rect.top - 1, df_rect_width(rect) + 2, df_rect_height(rect) + 2,
                    paint_of(0x17120E));
    brush_rectangle(&art->image, rect.left, rect.top, df_rect_width(rect), df_rect_height(rect), paint_of(0x6B4A26));
    brush_bevel(&art->image, rect.left, rect.top, df_rect_width(rect), df_rect_height(rect), 0.5);
    write_title(&art->image, (rect.left + rect.right) / 2.0, (rect.top + rect.bottom) / 2 + 5, 15, label,
                paint_of(GOLD));
}

static void add_arrow(FlatArt *art, const char *name, int x, Spot towards) {
    add_button(art, name, "", df_rect_at((DfPoint){x, ROW_TOP + 4}, 44, 44));
    Spot middle = {x + 22, ROW_TOP + 26};
    Spot corners[] = {{middle.x + 12 * towards.x, middle.y + 12 * towards.y},
                      {middle.x - 9 * towards.x + 12 * towards.y, middle.y - 9 * towards.y + 12 * towards.x},
                      {middle.x - 9 * towards.x - 12 * towards.y, middle.y - 9 * towards.y - 12 * towards.x}};
    brush_polygon(&art->image, corners, (int)COUNT_OF(corners), paint_of(GOLD));
}

static void draw_rail(Image *image, int top) {
    brush_rectangle(image, 0, top, WIDTH, 3, paint_of(0xB8923E));
    brush_bevel(image, -1, top, WIDTH + 2, 3, 0.6);
}

static void draw_panel(FlatArt *art, bool in_room) {
    fill_wood(&art->image, PANEL_TOP, HEIGHT - PANEL_TOP, 0x47291A);
    draw_rail(&art->image, PANEL_TOP);
    sink(&art->image, 10, 274, WIDTH - 20, 40);
    brush_rectangle(&art->image, 10, 274, WIDTH - 20, 40, paint_of(0xEADCB6));
    for (int slot = 0; slot < THING_COUNT; slot++) {
        sink(&art->image, 10 + slot * 58, ROW_TOP, SLOT_SIDE, SLOT_SIDE);
        add_hotspot(art, thing_names[slot], df_rect_at((DfPoint){10 + slot * 58, ROW_TOP}, SLOT_SIDE, SLOT_SIDE));
    }
    if (!in_room) {
        add_button(art, "back", "Step back", (DfRect){220, ROW_TOP + 8, 364, ROW_TOP + 44});
        return;
    }
    add_arrow(art, "leftarrow", 220, (Spot){-1, 0});
    add_arrow(art, "uparrow", 270, (Spot){0, -1});
    add_arrow(art, "rightarrow", 320, (Spot){1, 0});
    add_button(art, "save", "Save", (DfRect){416, ROW_TOP, 502, ROW_TOP + 23});
    add_button(art, "open", "Open", (DfRect){416, ROW_TOP + 29, 502, ROW_TOP + 52});
}

static void draw_log(Image *image) {
    Lettering *hand = lettering_open("DejaVuSerif.ttf", 16);
    fill_wood(image, 0, PANEL_TOP, 0x5E3C20);
    brush_rectangle(image, 14, 10, 484, 246, paint_of(0x5C1E1A));
    for (int y = 16; y < 250; y++)
        for (int x = 22; x < 490; x++)
            *image_at(image, x, y) =
                paint_shade(paint_of(0xEADCB6), (0.62 + 0.38 * ramp(-8, 22, abs(x - 256))) *
                                                    (0.93 + 0.1 * noise_clouds(x / 40.0, y / 40.0, 3, 0, 14)));
    for (int page = 0; page < 2; page++)
        for (int line = 0; line < 9; line++) {
            brush_rectangle(image, 34 + page * 238, 47 + line * 23, 206, 1, paint_thin(paint_of(0x8A6E4A), 0.35));
            if (log_pages[page][line])
                lettering_paint(hand, image, 38 + page * 238, 44 + line * 23, log_pages[page][line],
                                paint_of(line ? INK : 0x7E2A24));
        }
    lettering_close(hand);
}

static void draw_chest(Image *image) {
    fill_wood(image, 0, PANEL_TOP, 0x2F5568);
    brush_rectangle(image, 0, 52, WIDTH, 4, paint_of(0x0E161C));
    for (int side = 0; side < 2; side++) {
        brush_rectangle(image, 28 + side * 420, 0, 36, PANEL_TOP, paint_of(0xA8853C));
        brush_bevel(image, 28 + side * 420, -1, 36, PANEL_TOP + 2, 0.6);
        for (int y = 22; y < PANEL_TOP; y += 55) {
            brush_ellipse(image, 47 + side * 420, y + 1, 5, 5, paint_of(0x4A3614));
            brush_ellipse(image, 46 + side * 420, y, 4.5, 4.5, paint_of(GOLD));
        }
    }
    brush_rectangle(image, 119, 84, 280, 142, (Paint){0, 0, 0, 0.45});
    brush_rectangle(image, 116, 80, 280, 142, paint_of(0xB8923E));
    brush_bevel(image, 116, 80, 280, 142, 0.7);
    for (int dial = 0; dial < 4; dial++)
        sink(image, 142 + dial * 60, 104, 48, 72);
    write_title(image, WIDTH / 2.0, 206, 17, "A. TREGENNA", paint_of(0x4A3614));
}

static void draw_end(FlatArt *art) {
    fill_wood(&art->image, 0, HEIGHT, 0x2A1A12);
    sink(&art->image, 40, 44, WIDTH - 80, 226);
    write_title(&art->image, WIDTH / 2.0, 108, 40, "The End", paint_of(GOLD));
    write_title(&art->image, WIDTH / 2.0, 160, 16, "The mail steamer made harbour at five,", paint_of(0xEADCB6));
    write_title(&art->image, WIDTH / 2.0, 184, 16, "with ninety souls asleep below.", paint_of(0xEADCB6));
    write_title(&art->image, WIDTH / 2.0, 226, 16, "Mr Quill has given up smoking.", paint_of(0xEADCB6));
    add_button(art, "again", "Play again", (DfRect){106, 300, 246, 340});
    add_button(art, "leave", "Quit", (DfRect){266, 300, 406, 340});
}

FlatArt draw_flat(Flat flat) {
    FlatArt art = {image_new(WIDTH, HEIGHT)};
    brush_rectangle(&art.image, 0, 0, WIDTH, HEIGHT, paint_of(0));
    if (flat == FLAT_LOG)
        draw_log(&art.image);
    if (flat == FLAT_CHEST)
        draw_chest(&art.image);
    if (flat == FLAT_END)
        draw_end(&art);
    else
        draw_panel(&art, flat == FLAT_PANEL);
    return art;
}

Image draw_choices_backdrop(void) {
    Image image = image_new(WIDTH, HEIGHT - PANEL_TOP);
    fill_wood(&image, 0, image.height, 0x2A1A12);
    for (int y = 0; y < image.height; y += 24)
        brush_bevel(&image, 0, y, WIDTH, 24, 0.25);
    return image;
}

Image draw_dial(int digit) {
    Image image = image_new(44, 68);
    for (int y = 0; y < image.height; y++)
        brush_rectangle(&image, 0, y, image.width, 1,
                        paint_shade(paint_of(0xEADCB6), 0.4 + 0.6 * sin((y + 0.5) / image.height * FULL_TURN / 2)));
    write_title(&image, 22, 47, 42, (char[]){(char)('0' + digit), 0}, paint_of(INK));
    return image;
}

Image draw_halo(void) {
    Image image = image_new(SLOT_SIDE, SLOT_SIDE);
    brush_rectangle(&image, 0, 0, SLOT_SIDE, SLOT_SIDE, paint_of(GOLD));
    brush_rectangle(&image, 2, 2, SLOT_SIDE - 4, SLOT_SIDE - 4, paint_of(0x6B4A26));
    return image;
}
