#include "keeper/view/front/menu.h"

#include <math.h>

/* Sprites. A row of the list's frame is its left end, four fills and its right end. */
enum { IDLE_BUTTON = 14, LIST_TOP = 25, LIST_TALL_ROW = 40, LIST_BOTTOM = 47, LIST_PARTS = 6 };
enum { BAR_UP = 31, BAR_TRACK = 46, BAR_DOWN = 53, BAR_KNOB = 78 };
enum { TITLE_SIZE = 38, BUTTON_TEXT_SIZE = 26, ROW_TEXT_SIZE = 20 };

static const Colour PANEL_COLOUR = 0x0C0608D8;
static const Colour RIM_COLOUR = 0x906430FF;
static const Colour FOCUS_COLOUR = 0xC8481070;

typedef struct {
    const Menu *menu;
    MenuArt *art;
    Canvas *canvas;
    Rect screen;
    float scale;
} Painter;

/* The id of the left part; the middle and right follow it. */
static int button_sprite(const Menu *menu, bool has_focus) {
    static const int cycle[] = {2, 5, 8, 11, 14, 11, 8, 5};
    return has_focus ? cycle[(size_t)(menu->focus_age / MENU_TICKS_A_STEP) % COUNT_OF(cycle)] : IDLE_BUTTON;
}

static void draw_panel(const Painter *painter, Rect box) {
    canvas_fill(painter->canvas, box, PANEL_COLOUR);
    canvas_outline(painter->canvas, box, ceilf(painter->scale), RIM_COLOUR);
}

static void draw_plate(const Painter *painter, Rect box, int first) {
    Sheet *parts = &painter->art->parts;
    if (sheet_size(parts, first).w == 0) {
        draw_panel(painter, box);
        return;
    }
    float scale = box.h / MENU_BUTTON_HEIGHT;
    long middles = lroundf((box.w / scale - MENU_BUTTON_ENDS) / MENU_BUTTON_MIDDLE);
    float x = box.x + sheet_draw_at(parts, painter->canvas, first, box.x, box.y, scale, COLOUR_WHITE).w;
    for (long i = 0; i < middles; i++)
        x += sheet_draw_at(parts, painter->canvas, first + 1, x, box.y, scale, COLOUR_WHITE).w;
    sheet_draw_at(parts, painter->canvas, first + 2, x, box.y, scale, COLOUR_WHITE);
}

static Rect narrowed(Rect box, float by) {
    return (Rect){box.x + by, box.y, box.w - 2 * by, box.h};
}

static void draw_button(const Painter *painter, const MenuItem *item, Rect box, bool has_focus) {
    draw_plate(painter, box, button_sprite(painter->menu, has_focus || item->is_chosen));
    MenuFont font = has_focus || item->is_chosen ? MENU_FONT_LIT : item->act ? MENU_FONT_NORMAL : MENU_FONT_DISABLED;
    bool is_title = item->kind == MENU_TITLE;
    TextStyle style = {.size = (is_title ? TITLE_SIZE : BUTTON_TEXT_SIZE) * box.h / MENU_BUTTON_HEIGHT,
                       .align = ALIGN_CENTRE};
    menu_art_write(painter->art, painter->canvas, is_title ? MENU_FONT_TITLE : font, style, narrowed(box, box.h * 0.8F),
                   item->text.text);
}

static void draw_row(const Painter *painter, const MenuItem *item, Rect box, bool has_focus) {
    static const float VALUE_SHARE = 0.32F;
    if (has_focus)
        canvas_fill(painter->canvas, narrowed(box, box.h / 4), FOCUS_COLOUR);
    MenuFont font = has_focus                                  ? MENU_FONT_LIT
                    : item->kind == MENU_SETTING && !item->act ? MENU_FONT_DISABLED
                                                               : MENU_FONT_NORMAL;
    Rect text = narrowed(box, box.h / 3);
    Rect value = {text.x + text.w * (1 - VALUE_SHARE), text.y, text.w * VALUE_SHARE, text.h};
    text.w -= item->value.text[0] ? value.w : 0;
    TextStyle style = {.size = ROW_TEXT_SIZE * painter->scale};
    menu_art_write(painter->art, painter->canvas, font, style, text, item->text.text);
    style.align = item->kind == MENU_SETTING ? ALIGN_CENTRE : ALIGN_RIGHT;
    menu_art_write(painter->art, painter->canvas, font, style,
                   narrowed(value, item->kind == MENU_SETTING ? box.h * 0.6F : 0), item->value.text);
    for (int side = 0; item->kind == MENU_SETTING && item->act && side < 2; side++) {
        style.align = side ? ALIGN_RIGHT : ALIGN_LEFT;
        menu_art_write(painter->art, painter->canvas, font, style, value, side ? ">" : "<");
    }
}

/* Stretches sprites over a box in the shares of their own sizes, side by side. */
static void draw_strip(const Painter *painter, Rect box, int first, int count) {
    Sheet *parts = &painter->art->parts;
    float width = 0;
    for (int id = first; id < first + count; id++)
        width += sheet_size(parts, id).w;
    Rect to = {box.x, box.y, 0, box.h};
    for (int id = first; id < first + count && width > 0; id++) {
        to.w = box.w * sheet_size(parts, id).w / width;
        sheet_draw(parts, painter->canvas, id, to, COLOUR_WHITE);
        to.x += to.w;
    }
}

/* A top, four tall rows and a bottom, each of `count` sprites. */
static void draw_stack(const Painter *painter, Rect box, int top, int middle, int bottom, int count) {
    enum { TALL_ROWS = 4 };
    float end = MENU_ARROW_HEIGHT * painter->scale;
    float tall = (box.h - 2 * end) / TALL_ROWS;
    draw_strip(painter, (Rect){box.x, box.y, box.w, end}, top, count);
    for (int row = 0; row < TALL_ROWS; row++)
        draw_strip(painter, (Rect){box.x, box.y + end + tall * (float)row, box.w, tall}, middle, count);
    draw_strip(painter, (Rect){box.x, box.y + box.h - end, box.w, end}, bottom, count);
}

static void draw_list_frame(const Painter *painter) {
    Rect frame = menu_list_frame;
    frame.w -= painter->menu->row_count > MENU_ROWS ? MENU_BAR_OVERLAP : 0;
    frame = menu_box_in(painter->screen, frame);
    if (sheet_size(&painter->art->parts, LIST_TOP).w == 0)
        draw_panel(painter, frame);
    else
        draw_stack(painter, frame, LIST_TOP, LIST_TALL_ROW, LIST_BOTTOM, LIST_PARTS);
}

static void draw_scroll_bar(const Painter *painter, Rect box) {
    const Menu *menu = painter->menu;
    Sheet *parts = &painter->art->parts;
    float end = MENU_ARROW_HEIGHT * painter->scale;
    float share = (float)menu->first_row / (float)(menu->row_count - MENU_ROWS);
    Rect knob = {box.x, box.y + end + share * (box.h - 2 * end - box.w), box.w, box.w};
    if (sheet_size(parts, BAR_KNOB).w == 0) {
        draw_panel(painter, box);
        canvas_rounded(painter->canvas, rect_inset(knob, box.w / 5), box.w / 4, RIM_COLOUR);
        return;
    }
    draw_stack(painter, box, BAR_UP, BAR_TRACK, BAR_DOWN, 1);
    sheet_draw_in(parts, painter->canvas, BAR_KNOB, knob, painter->scale, COLOUR_WHITE);
}

void menu_draw(const Menu *menu, MenuArt *art, Canvas *canvas, Rect screen) {
    Painter painter = {menu, art, canvas, screen, screen.w / FRONT_WIDTH};
    if (menu->has_list)
        draw_list_frame(&painter);
    for (int i = 0; i < menu->count; i++) {
        const MenuItem *item = &menu->items[i];
        Rect box = menu_box_in(screen, item->box);
        if (item->kind == MENU_SCROLL_BAR)
            draw_scroll_bar(&painter, box);
        else if (item->kind == MENU_ROW || item->kind == MENU_SETTING)
            draw_row(&painter, item, box, i == menu->focus);
        else
            draw_button(&painter, item, box, i == menu->focus);
    }
}
