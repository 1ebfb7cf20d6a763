#include "keeper/view/hud/widgets.h"

#include "base/text.h"
#include "keeper/game/script/script.h"

enum { BLINK_TICKS = 6 };
/* Of the dialogs' bank: a button's left, middle and right, and a frame's eight parts row by row. */
enum { SPRITE_BUTTON = 1, SPRITE_LIT_BUTTON = 7, SPRITE_FRAME = 12 };
static const Colour BARE_TILE = 0x2C2420FF;
static const Colour TILE_UNDER_TEXT = 0x787070FF;
static const float THICKEST_FRAME = 12;

Rect hud_place(const Hud *hud, float x, float y, float width, float height) {
    float left = roundf(x * hud->scale);
    float top = roundf(y * hud->scale);
    return (Rect){left, top, roundf((x + width) * hud->scale) - left, roundf((y + height) * hud->scale) - top};
}

bool hud_hover(Hud *hud, Rect box) {
    bool inside = hud->x >= 0 && rect_contains(box, hud->x, hud->y);
    hud->is_covered |= inside;
    return inside;
}

bool hud_clicked(Hud *hud, Rect box, Key button) {
    if (!hud_hover(hud, box) || hud->click != button)
        return false;
    hud->click = KEY_NONE;
    soundscape_signal(&hud->seat->soundscape, SIGNAL_CLICK);
    return true;
}

ShortText hud_words(const Hud *hud, const char *label) {
    return words_for_control(&hud->seat->art->strings, label, hud->seat->host->uses_pad);
}

void hud_tip(Hud *hud, Rect box, const char *title, const char *text) {
    if (!hud_hover(hud, box))
        return;
    Buffer words = {0};
    words_for_tip(&hud->seat->art->strings, title, text, &words);
    hud->tip_title = hud_words(hud, title);
    text_copy(hud->tip, sizeof hud->tip, buffer_string(&words));
    buffer_free(&words);
}

void hud_explain(Hud *hud, Rect box, const ItemLook *item) {
    if (!hud_hover(hud, box))
        return;
    Buffer help = {0};
    words_for_help(&hud->seat->art->strings, item, &help);
    hud_tip(hud, box, words_for_item(&hud->seat->art->strings, item).text, buffer_string(&help));
    buffer_free(&help);
}

bool hud_blink(const Hud *hud) {
    return hud->seat->host->tick / BLINK_TICKS % 2 == 0;
}

bool hud_flashes(const Hud *hud, int tutorial_button) {
    return tutorial_button && script_flashing_button(hud->seat->world) == tutorial_button && hud_blink(hud);
}

void hud_fill(const Hud *hud, Rect box, Colour colour) {
    if (hud->canvas)
        canvas_fill(hud->canvas, box, colour);
}

void hud_outline(const Hud *hud, Rect box, Colour colour) {
    if (!hud->canvas)
        return;
    canvas_fill(hud->canvas, box, colour_fade(colour, 0.16F));
    canvas_outline(hud->canvas, box, MAX(roundf(hud->scale), 1), colour);
}

void hud_icon(const Hud *hud, int id, Rect box) {
    if (hud->canvas)
        sheet_draw_in(&hud->seat->art->panel, hud->canvas, id, box, hud->scale, COLOUR_WHITE);
}

void hud_label(const Hud *hud, Rect box, float size, Align align, Colour colour, const char *text) {
    TextStyle style = {.size = size * hud->scale, .colour = colour, .align = align, .shadow = true};
    if (hud->canvas)
        lettering_draw_in(&hud->font, hud->canvas, &style, box, text);
}

void hud_number(const Hud *hud, Rect box, float size, Colour colour, int number) {
    if (hud->canvas)
        hud_label(hud, box, size, ALIGN_CENTRE, colour, short_text("%d", number).text);
}

void hud_bar(const Hud *hud, Rect box, int64_t part, int64_t whole, Colour colour) {
    if (!hud->canvas)
        return;
    canvas_fill(hud->canvas, box, INK_SHADE);
    canvas_outline(hud->canvas, box, 1, colour_fade(colour, 0.4F));
    Rect filled = rect_inset(box, MAX(floorf(box.h / 8), 1));
    filled.w *= whole > 0 ? float_saturate((float)part / (float)whole) : 0;
    canvas_fill(hud->canvas, filled, colour);
    canvas_gradient(hud->canvas, filled, 0x00000000, 0x00000090);
}

void hud_tiles(const Hud *hud, Rect box, Colour tint) {
    LevelArt *art = hud->seat->art;
    if (!hud->canvas || !art->dialog_tile.width) {
        hud_fill(hud, box, BARE_TILE);
        return;
    }
    if (!art->dialog_tile_texture)
        canvas_upload(hud->canvas, &art->dialog_tile_texture, &art->dialog_tile, false);
    float scale = MAX(hud->small_scale, 1);
    float width = (float)art->dialog_tile.width * scale;
    float height = (float)art->dialog_tile.height * scale;
    for (int row = 0; (float)row * height < box.h; row++) {
        for (int column = 0; (float)column * width < box.w; column++) {
            float x = (float)column * width;
            float y = (float)row * height;
            Rect to = {box.x + x, box.y + y, MIN(width, box.w - x), MIN(height, box.h - y)};
            canvas_image(hud->canvas, art->dialog_tile_texture, (Rect){0, 0, to.w / scale, to.h / scale}, to, tint);
        }
    }
}

/* Along one axis: against the start, stretched over the middle, or against the end. */
static void place_frame_part(int third, float size, float *start, float *length) {
    if (third == 2)
        *start += *length - size;
    if (third != 1)
        *length = size;
}

static void draw_frame_part(const Hud *hud, Rect box, int id, int column, int row) {
    Sheet *sheet = &hud->seat->art->dialogs;
    Rect size = sheet_size(sheet, id);
    place_frame_part(column, MIN(size.w, THICKEST_FRAME) * hud->small_scale, &box.x, &box.w);
    place_frame_part(row, MIN(size.h, THICKEST_FRAME) * hud->small_scale, &box.y, &box.h);
    sheet_draw(sheet, hud->canvas, id, box, COLOUR_WHITE);
}

void hud_framed(Hud *hud, Rect box) {
    /* The corners come last, to cover the ends of the edges. */
    static const struct {
        int sprite, column, row;
    } parts[] = {{1, 1, 0}, {3, 0, 1}, {4, 2, 1}, {6, 1, 2}, {0, 0, 0}, {2, 2, 0}, {5, 0, 2}, {7, 2, 2}};
    hud_hover(hud, box);
    if (!hud->canvas)
        return;
    hud_tiles(hud, box, TILE_UNDER_TEXT);
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        draw_frame_part(hud, box, SPRITE_FRAME + parts[i].sprite, parts[i].column, parts[i].row);
}

TextStyle hud_style(const Hud *hud, float size, Align align, Colour colour) {
    return (TextStyle){.size = roundf(size * hud->small_scale), .colour = colour, .align = align, .shadow = true};
}

Rect hud_plate(const Hud *hud, float x, float y, float size, Colour colour, const char *text) {
    TextStyle style = hud_style(hud, size, ALIGN_CENTRE, colour);
    float margin = roundf(style.size * 0.15F);
    float width = MIN(lettering_width(&hud->font, &style, text) + style.size, hud->view.w - 2 * margin);
    Rect plate = {CLAMP(x - width / 2, 0, hud->window.w - width), y, width, 0};
    Rect lines = rect_inset(plate, margin);
    plate.h = lettering_draw_wrapped(&hud->font, NULL, &style, lines, text) + 2 * margin;
    if (hud->canvas) {
        canvas_rounded(hud->canvas, plate, style.size / 3, colour_fade(INK_SHADE, 0.85F));
        lettering_draw_wrapped(&hud->font, hud->canvas, &style, lines, text);
    }
    return plate;
}

bool hud_button(Hud *hud, Rect box, int lit, const char *title, const char *tip) {
    hud_icon(hud, lit + !hud_hover(hud, box), box);
    hud_tip(hud, box, title, tip);
    return hud_clicked(hud, box, KEY_MOUSE_LEFT);
}

bool hud_text_button(Hud *hud, Rect box, const char *caption) {
    bool is_lit = hud_hover(hud, box);
    if (hud->canvas) {
        Sheet *sheet = &hud->seat->art->dialogs;
        int first = is_lit ? SPRITE_LIT_BUTTON : SPRITE_BUTTON;
        Rect size = sheet_size(sheet, first);
        float end = MIN(box.h * size.w / MAX(size.h, 1), box.h);
        Rect middle = {box.x + end, box.y, box.w - 2 * end, box.h};
        sheet_draw(sheet, hud->canvas, first + 1, middle, COLOUR_WHITE);
        sheet_draw(sheet, hud->canvas, first, (Rect){box.x, box.y, end, box.h}, COLOUR_WHITE);
        sheet_draw(sheet, hud->canvas, first + 2, (Rect){middle.x + middle.w, box.y, end, box.h}, COLOUR_WHITE);
        TextStyle style = hud_style(hud, 17, ALIGN_CENTRE, is_lit ? INK_GOLD : INK_PLAIN);
        lettering_draw_in(&hud->font, hud->canvas, &style, middle, hud_words(hud, caption).text);
    }
    return hud_clicked(hud, box, KEY_MOUSE_LEFT);
}
