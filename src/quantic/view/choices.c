/* Menus, the choices that float beside a character, and the places that one can walk to. */
#include "quantic/view/view.h"

#include <math.h>
#include <stdio.h>

enum { APPEARING_TICKS = 8, MOST_STACKED = 8 };
/* In a picture 720 high. */
static const float row_height = 46;
static const float badge_room = 48;

static TextStyle choice_style(const QdView *view, Colour colour) {
    return qd_hud_style(view, view->story->prompt.title ? 30 : 27, colour, ALIGN_LEFT);
}

static float menu_left(const QdView *view) {
    return (float)view->host->width * 0.075F;
}

/* The rows close up when there are more than fit. */
static Rect menu_box(const QdView *view, size_t index) {
    float height = (float)view->host->height;
    float step = MIN(row_height * qd_hud_unit(view), height * 0.46F / (float)view->story->prompt.choices.count);
    return (Rect){menu_left(view), height * 0.5F + step * (float)index, (float)view->host->width * 0.36F, step};
}

static float label_width(const QdView *view, size_t index) {
    TextStyle style = choice_style(view, QD_INK);
    float text = font_width(view->host->font, &style, view->story->prompt.choices.items[index].text);
    return MIN(text + (badge_room + 20) * qd_hud_unit(view), (float)view->host->width * 0.9F);
}

/* They stand in a shallow arc, on the side of the speaker that has more room. */
static Rect floating_box(const QdView *view, size_t index) {
    const QdPrompt *prompt = &view->story->prompt;
    float unit = qd_hud_unit(view);
    float x = 0;
    float y = 0;
    qd_hud_anchor(view, prompt->ask.subject, &x, &y);
    float place = (float)index - (float)(prompt->choices.count - 1) / 2;
    float reach = (190 - 14 * MIN(place * place, 4.0F)) * unit;
    float step = MIN((row_height + 12) * unit, (float)view->host->height * 0.55F / (float)prompt->choices.count);
    float half = step * (float)prompt->choices.count / 2;
    Rect box = {x + reach, MAX(y + 30 * unit, half + 20 * unit) + (place - 0.5F) * step, label_width(view, index),
                MIN(row_height * unit, step)};
    if (x > (float)view->host->width * 0.55F)
        box.x = x - reach - box.w;
    return box;
}

/* A label that would cover the one before it stands above that instead. */
static Rect place_box(const QdView *view, size_t index) {
    float step = (row_height + 10) * qd_hud_unit(view);
    Rect box = {0};
    for (size_t i = index - MIN(index, MOST_STACKED); i <= index; i++) {
        Rect before = box;
        box = (Rect){.w = label_width(view, i), .h = row_height * qd_hud_unit(view)};
        qd_hud_anchor(view, view->story->prompt.choices.items[i].mark, &box.x, &box.y);
        box.y -= step * 1.5F;
        if (box.x < before.x + before.w && before.x < box.x + box.w && fabsf(box.y - before.y) < step * (float)(i + 1))
            box.y = MIN(box.y, before.y - step);
    }
    return box;
}

Rect qd_choice_box(const QdView *view, size_t index) {
    const QdPrompt *prompt = &view->story->prompt;
    if (prompt->title)
        return menu_box(view, index);
    Rect box = prompt->ask.kind == QD_ASK_EXPLORE ? place_box(view, index) : floating_box(view, index);
    box.x = CLAMP(box.x, 8, (float)view->host->width - box.w - 8);
    return box;
}

static void draw_menu(const QdView *view, Canvas *canvas, float opacity) {
    const QdPrompt *prompt = &view->story->prompt;
    Font *font = view->host->font;
    Rect screen = canvas_bounds(canvas);
    float unit = qd_hud_unit(view);
    Colour shade = colour_fade(QD_SHADE, opacity);
    Colour clear = colour_fade(QD_SHADE, 0);
    const CanvasCorner veil[4] = {{0, 0, 0, 0, shade},
                                  {screen.w * 0.62F, 0, 0, 0, clear},
                                  {screen.w * 0.62F, screen.h, 0, 0, clear},
                                  {0, screen.h, 0, 0, shade}};
    canvas_quad(canvas, NULL, veil);
    TextStyle title = qd_hud_style(view, 66, colour_fade(QD_INK, opacity), ALIGN_LEFT);
    TextStyle caption = qd_hud_style(view, 23, colour_fade(QD_LAMPLIGHT, opacity), ALIGN_LEFT);
    Rect box = {menu_left(view), 0, screen.w * 0.42F, screen.h};
    box.y = screen.h * 0.44F - font_draw_wrapped(font, NULL, &caption, box, prompt->ask.label);
    font_draw_wrapped(font, canvas, &caption, box, prompt->ask.label);
    box.y -= font_draw_wrapped(font, NULL, &title, box, prompt->title) + 12 * unit;
    font_draw_wrapped(font, canvas, &title, box, prompt->title);
    for (size_t i = 0; i < prompt->choices.count; i++) {
        Rect row = menu_box(view, i);
        TextStyle style = choice_style(view, colour_fade(i == view->selected ? QD_LAMPLIGHT : QD_FAINT_INK, opacity));
        if (i == view->selected)
            canvas_rounded(canvas, (Rect){row.x - 22 * unit, row.y + row.h / 2 - 5 * unit, 10 * unit, 10 * unit},
                           5 * unit, style.colour);
        font_draw_in(font, canvas, &style, row, prompt->choices.items[i].text);
    }
}

static void draw_choice(const QdView *view, Canvas *canvas, size_t index, float opacity) {
    const QdPrompt *prompt = &view->story->prompt;
    float unit = qd_hud_unit(view);
    Rect box = qd_choice_box(view, index);
    box.y += sinf((float)prompt->elapsed / 14 + (float)index * 2) * 2.5F * unit;
    bool is_selected = index == view->selected;
    Colour colour = colour_fade(is_selected ? QD_LAMPLIGHT : QD_INK, opacity);
    canvas_rounded(canvas, box, box.h / 2, colour_fade(QD_SHADE, opacity * (is_selected ? 1 : 0.7F)));
    char number[24];
    snprintf(number, sizeof number, "%zu", index + 1);
    qd_hud_badge(view, canvas, box.x + box.h / 2, box.y + box.h / 2,
                 !view->host->uses_pad ? number
                 : is_selected         ? "A"
                                       : "",
                 colour);
    TextStyle style = choice_style(view, colour);
    font_draw_in(view->host->font, canvas, &style,
                 (Rect){box.x + badge_room * unit, box.y, box.w - badge_room * unit, box.h},
                 prompt->choices.items[index].text);
}

static void draw_time_left(const QdView *view, Canvas *canvas) {
    const QdPrompt *prompt = &view->story->prompt;
    float unit = qd_hud_unit(view);
    Rect last = qd_choice_box(view, prompt->choices.count - 1);
    Rect bar = {last.x + 12 * unit, last.y + last.h + 14 * unit, 150 * unit, MAX(4 * unit, 2.0F)};
    canvas_rounded(canvas, bar, bar.h / 2, QD_SHADE);
    bar.w *= 1 - (float)prompt->elapsed / (float)prompt->ask.timeout;
    canvas_fill(canvas, bar, QD_LAMPLIGHT);
}

void qd_choices_draw(const QdView *view, Canvas *canvas) {
    const QdPrompt *prompt = &view->story->prompt;
    float opacity = MIN((float)(prompt->elapsed + 1) / APPEARING_TICKS, 1.0F);
    if (prompt->title) {
        draw_menu(view, canvas, opacity);
        return;
    }
    for (size_t i = 0; i < prompt->choices.count; i++)
        draw_choice(view, canvas, i, opacity);
    if (prompt->ask.kind == QD_ASK_CHOICE && prompt->ask.timeout > 0 && prompt->choices.count > 0)
        draw_time_left(view, canvas);
}
