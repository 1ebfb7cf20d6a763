/* What is drawn over a possessed creature's view: the mist in its eyes, its blows, and a hint of the controls. */
#include "keeper/view/hud/parts.h"

enum { HURT_TURNS = 6, HINT_TURNS = 8 * TURNS_A_SECOND, RIM_SEGMENTS = 24, SWIPE_SEGMENTS = 12 };

static CanvasCorner on_ellipse(Rect view, float angle, float reach, Colour colour) {
    return (CanvasCorner){view.x + view.w / 2 * (1 + sinf(angle) * reach),
                          view.y + view.h / 2 * (1 - cosf(angle) * reach), .colour = colour};
}

/* Clear in the middle, and the colour towards the corners. */
static void draw_rim(const Hud *hud, Colour colour) {
    Colour clear = colour_fade(colour, 0);
    for (int i = 0; i < RIM_SEGMENTS; i++) {
        float from = (float)i * FULL_TURN / RIM_SEGMENTS;
        float to = from + FULL_TURN / RIM_SEGMENTS;
        CanvasCorner corners[] = {on_ellipse(hud->view, from, 0.55F, clear), on_ellipse(hud->view, from, 1.45F, colour),
                                  on_ellipse(hud->view, to, 1.45F, colour), on_ellipse(hud->view, to, 0.55F, clear)};
        canvas_quad(hud->canvas, NULL, corners);
    }
}

/* For a copy with no swipes. Its head runs across the view as `progress` goes from 0 to 1. */
static void draw_crescent(const Hud *hud, float progress) {
    Rect arc = {hud->view.x, hud->view.y + hud->view.h * 0.3F, hud->view.w, hud->view.h * 1.1F};
    float head = 1.3F - 3 * progress;
    for (int i = 0; i < SWIPE_SEGMENTS; i++) {
        CanvasCorner corners[4];
        for (int end = 0; end < 2; end++) {
            float tail = (float)(i + end) / SWIPE_SEGMENTS;
            float angle = head + tail * 1.2F;
            Colour colour = colour_fade(0xFFF8E8B0, 1 - tail);
            corners[end] = on_ellipse(arc, angle, 0.8F, colour);
            corners[3 - end] = on_ellipse(arc, angle, 0.8F - 0.25F * sinf(tail * HALF_TURN), colour_fade(colour, 0));
        }
        canvas_quad(hud->canvas, NULL, corners);
    }
}

/* A frame of a swipe is three tiles across and two down. */
static void draw_swipe_tiles(const Hud *hud, Sheet *frame) {
    enum { ACROSS = 3, TILES = 6 };
    static const Colour TRANSLUCENT = 0xFFFFFF90;
    float width = 0;
    for (int tile = 1; tile <= ACROSS; tile++)
        width += sheet_size(frame, tile).w;
    float height = sheet_size(frame, 1).h + sheet_size(frame, 1 + ACROSS).h;
    Rect whole = rect_fit(hud->view, MAX(width, 1), MAX(height, 1));
    Rect drawn = {whole.x, whole.y};
    for (int tile = 0; tile < TILES; tile++) {
        bool starts_row = tile == ACROSS;
        drawn = sheet_draw_at(frame, hud->canvas, 1 + tile, starts_row ? whole.x : drawn.x + drawn.w,
                              drawn.y + (starts_row ? drawn.h : 0), whole.w / MAX(width, 1), TRANSLUCENT);
    }
}

static void draw_swipe(const Hud *hud, const Creature *body) {
    LevelArt *art = hud->seat->art;
    float progress = ((float)body->action.elapsed + hud->seat->between) / (float)MAX(body->action.length, 1);
    level_art_need_swipes(art, look_of_creature((int)body->kind)->weapon);
    Sheet *frame = &art->swipes[CLAMP((int)(progress * SWIPE_FRAMES), 0, SWIPE_FRAMES - 1)];
    if (frame->bank.count)
        draw_swipe_tiles(hud, frame);
    else
        draw_crescent(hud, progress);
}

static void draw_body(const Hud *hud, const Creature *body) {
    static const Colour HURT = 0xE01008F0;
    Ability ability = body->action.ability;
    bool is_hurt = body->hurt_turn && hud->seat->world->turn - body->hurt_turn < HURT_TURNS;
    Colour rim = is_hurt ? HURT : seat_viewpoint(hud->seat).eye.mist;
    if (rim)
        draw_rim(hud, rim);
    if (ability == ABILITY_SWORD || ability == ABILITY_FIST || ability >= ABILITY_DIG)
        draw_swipe(hud, body);
}

void first_person_draw(Hud *hud) {
    const Seat *seat = hud->seat;
    const Creature *body = seat_body(seat);
    if (!seat_is_possessing(seat))
        return;
    Rect view = hud->view;
    float dot = 2 * hud->small_scale;
    if (body)
        draw_body(hud, body);
    canvas_rounded(hud->canvas, (Rect){view.x + view.w / 2 - dot, view.h / 2 - dot, 2 * dot, 2 * dot}, dot, 0xFFFFFF90);
    if (body && seat->world->turn - body->since < HINT_TURNS)
        hud_plate(hud, view.x + view.w / 2, view.h * 0.72F, 15, INK_PLAIN,
                  seat->host->uses_pad ? "A attacks, the triggers choose how, B leaves"
                                       : "Click to attack, 1-0 choose how, right-click to leave");
}
