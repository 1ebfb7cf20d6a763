/* What is written over the picture. */
#include "quantic/view/view.h"

#include "ui/ui.h"

#include <string.h>

enum { SHOWN_MESSAGES = 20 };

float qd_hud_unit(const QdView *view) {
    return MIN((float)view->host->height / 720, (float)view->host->width / 960);
}

TextStyle qd_hud_style(const QdView *view, float size, Colour colour, Align align) {
    return (TextStyle){MAX(size * qd_hud_unit(view), 11.0F), colour, FACE_SANS, align, .shadow = true};
}

void qd_hud_anchor(const QdView *view, QdRef ref, float *x, float *y) {
    float width = (float)view->host->width;
    float height = (float)view->host->height;
    if (!view->stage || !qd_stage_view_project(view->stage, view->story->stage, ref, x, y)) {
        *x = width * 0.45F;
        *y = height * 0.6F;
    }
    *x = CLAMP(*x, width * 0.1F, width * 0.9F);
    *y = CLAMP(*y, height * 0.2F, height * 0.7F);
}

void qd_hud_badge(const QdView *view, Canvas *canvas, float x, float y, const char *name, Colour colour) {
    float unit = qd_hud_unit(view);
    TextStyle style = {MAX(18 * unit, 10.0F), colour, FACE_BOLD, ALIGN_CENTRE, .shadow = false};
    float height = 30 * unit;
    float width = strlen(name) > 1 ? font_width(view->host->font, &style, name) + 20 * unit : height;
    Rect box = {x - width / 2, y - height / 2, width, height};
    canvas_rounded(canvas, box, height / 2, colour);
    canvas_rounded(canvas, rect_inset(box, MAX(1.5F * unit, 1.0F)), height / 2 - MAX(1.5F * unit, 1.0F), 0x10131AFFU);
    font_draw(view->host->font, canvas, &style, x, y - style.size / 2, name);
}

void qd_hud_caption(const QdView *view, Canvas *canvas, const TextStyle *style, float x, float y, const char *text) {
    float width = font_width(view->host->font, style, text);
    float left = x - width * (style->align == ALIGN_LEFT ? 0 : style->align == ALIGN_RIGHT ? 1 : 0.5F);
    Rect plate = {left - style->size / 2, y - style->size / 8, width + style->size, style->size * 1.25F};
    if (*text)
        canvas_rounded(canvas, plate, plate.h / 2, colour_fade(QD_SHADE, 0.85F));
    font_draw(view->host->font, canvas, style, x, y, text);
}

static void draw_subtitle(const QdView *view, Canvas *canvas) {
    Buffer page = {0};
    qd_effects_subtitle(view->story, &page);
    const char *text = buffer_string(&page);
    Font *font = view->host->font;
    Rect screen = canvas_bounds(canvas);
    float unit = qd_hud_unit(view);
    TextStyle style = qd_hud_style(view, 30, QD_INK, ALIGN_CENTRE);
    Rect box = {.w = MIN(font_width(font, &style, text) + 2, screen.w * 0.8F)};
    box.h = font_draw_wrapped(font, NULL, &style, box, text);
    box.x = (screen.w - box.w) / 2;
    box.y = screen.h - 52 * unit - box.h;
    if (page.size > 0) {
        Rect plate = {box.x - 14 * unit, box.y - 6 * unit, box.w + 28 * unit, box.h + 12 * unit};
        canvas_rounded(canvas, plate, 8 * unit, colour_fade(QD_SHADE, 0.7F));
        font_draw_wrapped(font, canvas, &style, box, text);
    }
    buffer_free(&page);
}

static void draw_footnote(const QdView *view, Canvas *canvas, const char *text) {
    Rect screen = canvas_bounds(canvas);
    TextStyle style = qd_hud_style(view, 20, QD_INK, ALIGN_RIGHT);
    qd_hud_caption(view, canvas, &style, screen.w - 24 * qd_hud_unit(view), screen.h - style.size * 1.8F, text);
}

static void draw_pause(const QdView *view, Canvas *canvas) {
    Rect screen = canvas_bounds(canvas);
    TextStyle style = qd_hud_style(view, 48, QD_INK, ALIGN_CENTRE);
    canvas_fill(canvas, screen, colour_fade(QD_SHADE, 0.7F));
    font_draw_in(view->host->font, canvas, &style, screen, "Paused");
    draw_footnote(view, canvas, view->host->uses_pad ? "Y: go on" : "P: go on");
}

/* With no picture to show, as for a lone script or a retail scene, what the scripts say is all there is. */
static void draw_console(const QdView *view, Canvas *canvas) {
    const QdStory *story = view->story;
    Font *font = view->host->font;
    Rect area = rect_inset(canvas_bounds(canvas), 40 * qd_hud_unit(view));
    TextStyle style = qd_hud_style(view, 24, QD_LAMPLIGHT, ALIGN_LEFT);
    char *heading =
        story->scenes.current
            ? memory_format("The scripts of %s have run, and called %zu methods that are not known. The "
                            "layout of its picture and sequences is not public, so there is nothing to see.",
                            story->scenes.current->scene->label, story->journal.unbound.count)
            : memory_text(story->sandbox.name);
    area.y += font_draw_wrapped(font, canvas, &style, area, heading) + style.size;
    free(heading);
    style = qd_hud_style(view, 22, QD_INK, ALIGN_LEFT);
    style.face = FACE_MONO;
    size_t count = story->journal.messages.count;
    for (size_t i = count - MIN(count, SHOWN_MESSAGES); i < count; i++)
        font_draw_in(font, canvas, &style, rect_cut_top(&area, style.size * 1.15F), story->journal.messages.items[i]);
    if (story->set)
        draw_footnote(view, canvas, view->host->uses_pad ? "Back: scene list" : "F2: scene list");
}

void qd_hud_draw(QdView *view, Canvas *canvas) {
    const QdStory *story = view->story;
    QdAskKind asked = story->prompt.ask.kind;
    bool is_retail = story->scenes.current && !story->scenes.current->rules;
    if (!view->video && !asked && (!story->set || is_retail))
        draw_console(view, canvas);
    if (view->shows_subtitles)
        draw_subtitle(view, canvas);
    if (asked == QD_ASK_CHOICE || asked == QD_ASK_EXPLORE)
        qd_choices_draw(view, canvas);
    else if (asked)
        qd_action_prompt_draw(view, canvas);
    if (story->is_paused)
        draw_pause(view, canvas);
    else if (asked == QD_ASK_EXPLORE)
        draw_footnote(view, canvas,
                      view->host->uses_pad ? "Left stick: walk    A: go to the nearest place"
                                           : "Arrows or WASD: walk    Space, or a click: go to a place");
    else if (view->hint_ticks > 0 && qd_story_can_skip(story))
        draw_footnote(view, canvas, view->host->uses_pad ? "B: skip    Y: pause" : "Tab: skip    P: pause");
}
