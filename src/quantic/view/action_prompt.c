/* Press, hold, mash and stick prompts: a disc with the button or direction, a ring for the time left, and a word. */
#include "quantic/view/view.h"

#include <math.h>

enum { RING_SEGMENTS = 64 };

/* Clockwise from the top. */
static void draw_ring(Canvas *canvas, float x, float y, float radius, float thickness, float share, Colour colour) {
    const float turn = 6.2831853F * share / RING_SEGMENTS;
    for (int i = 0; i < RING_SEGMENTS && share > 0; i++) {
        CanvasCorner corners[4];
        for (int corner = 0; corner < 4; corner++) {
            float angle = turn * (float)(corner < 2 ? i : i + 1);
            float reach = radius + (corner == 1 || corner == 2 ? thickness : 0);
            corners[corner] = (CanvasCorner){x + sinf(angle) * reach, y - cosf(angle) * reach, 0, 0, colour};
        }
        canvas_quad(canvas, NULL, corners);
    }
}

static void draw_disc(Canvas *canvas, float x, float y, float radius, Colour colour) {
    canvas_rounded(canvas, (Rect){x - radius, y - radius, 2 * radius, 2 * radius}, radius, colour);
}

static const char *button_name(const QdView *view) {
    static const char *const arrows[QD_DIRECTIONS] = {"\u2191", "\u2192", "\u2193", "\u2190"};
    const QdAsk *ask = &view->story->prompt.ask;
    if (ask->kind == QD_ASK_STICK)
        return arrows[ask->amount];
    return view->host->uses_pad ? "A" : "Space";
}

void qd_action_prompt_draw(const QdView *view, Canvas *canvas) {
    static const char *const manners[QD_ASK_KINDS] = {
        [QD_ASK_PRESS] = "press", [QD_ASK_HOLD] = "hold", [QD_ASK_MASH] = "tap quickly", [QD_ASK_STICK] = "push"};
    const QdPrompt *prompt = &view->story->prompt;
    Font *font = view->host->font;
    float unit = qd_hud_unit(view);
    float x = 0;
    float y = 0;
    qd_hud_anchor(view, prompt->ask.subject, &x, &y);
    x += (x > (float)view->host->width * 0.55F ? -190 : 190) * unit;
    y += 30 * unit;
    float radius = (44 + (prompt->ask.kind == QD_ASK_MASH ? 3 * sinf((float)prompt->elapsed) : 0)) * unit;
    draw_disc(canvas, x, y, radius + 9 * unit, QD_SHADE);
    float progress = (float)prompt->progress / (float)MAX(prompt->ask.amount, 1);
    if (progress > 0)
        draw_disc(canvas, x, y, radius * MIN(progress, 1.0F), colour_fade(QD_LAMPLIGHT, 0.55F));
    float left = prompt->ask.timeout ? 1 - (float)prompt->elapsed / (float)prompt->ask.timeout : 1;
    draw_ring(canvas, x, y, radius, 4 * unit, left, QD_LAMPLIGHT);
    const char *name = button_name(view);
    TextStyle style = qd_hud_style(view, *name == 'S' ? 24 : 46, QD_INK, ALIGN_CENTRE);
    style.face = FACE_BOLD;
    font_draw(font, canvas, &style, x, y - style.size / 2, name);
    style = qd_hud_style(view, 27, QD_INK, ALIGN_CENTRE);
    qd_hud_caption(view, canvas, &style, x, y + 64 * unit, prompt->ask.label);
    style = qd_hud_style(view, 21, QD_LAMPLIGHT, ALIGN_CENTRE);
    qd_hud_caption(view, canvas, &style, x, y - 62 * unit - style.size, manners[prompt->ask.kind]);
}
