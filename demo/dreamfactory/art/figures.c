#include "dreamfactory/art/figures.h"

#include "common/studio.h"

const char *const thing_names[THING_COUNT] = {"key", "pipe", "burner"};

static Finish matt(uint32_t colour, double grain) {
    return (Finish){paint_of(colour), 0.05, 0, grain};
}

static Finish polished(uint32_t colour) {
    return (Finish){paint_of(colour), 0.9};
}

static Image photograph(Solids *solids, Studio studio) {
    studio.samples = 2;
    studio.grain_size = 1.2;
    studio.ambient = (Paint){0.36, 0.35, 0.4, 1};
    studio.lamps[0] = (Lamp){point_at(-0.7, -1, 0.55), {0.85, 0.72, 0.55, 1}};
    studio.lamps[1] = (Lamp){point_at(1, 0.2, 0.3), {0.22, 0.28, 0.42, 1}};
    Image image = studio_render(&studio, solids);
    ARRAY_FREE(solids);
    return image;
}

static void add_eye(Solids *s, const Placement *head, double side, Expression face) {
    Finish skin = matt(0xD9A07C, 0.05);
    Vec3 eye = point_at(side * 3.5, 7.7, 1.6);
    solids_ball(s, head, eye, point_at(1.75, 1.4, 1.15), face.blinks ? skin : (Finish){paint_of(0xF0EAE0), 0, 0.3});
    if (!face.blinks) {
        solids_ball(s, head, point_at(eye.x + face.glance * 0.7, 8.7, 1.55), point_at(0.8, 0.5, 0.8),
                    polished(0x3E6470));
        solids_ball(s, head, point_at(eye.x + face.glance * 0.7, 9, 1.55), point_at(0.4, 0.3, 0.4), matt(0x08080A, 0));
    }
    solids_ball(s, head, point_at(eye.x, 7.8, 2.45), point_at(2, 1.5, 0.65), matt(0xC88C6A, 0.05));
    solids_limb(s, head, point_at(side * 1.7, 9, 3.5), point_at(side * 5.6, 7.2, 4), 0.6, 0.45, matt(0x8C8478, 0.5));
}

/* The head's own space has its middle at the origin, and faces +y. */
static void add_head(Solids *s, const Placement *head, Expression face) {
    Finish skin = matt(0xD9A07C, 0.08);
    Finish beard = matt(0xA39B90, 0.45);
    double drop = face.mouth_open * 1.5;
    solids_ball(s, head, point_at(0, 0, 0), point_at(8.4, 9.2, 11), skin);
    solids_limb(s, head, point_at(0, 8.4, 1.6), point_at(0, 10.3, -1.9), 0.8, 1.5, matt(0xDC9474, 0.05));
    solids_ball(s, head, point_at(0, 3.2, -7.6 - drop / 2), point_at(7.2, 6.4, 5.8 + drop / 2), beard);
    solids_ball(s, head, point_at(0, 9, -5.9 - drop / 2), point_at(2.3 * face.mouth_width, 1.1, 0.25 + drop * 0.75),
                matt(0x35120F, 0));
    solids_ball(s, head, point_at(0, 9.1, -6.5 - drop * 1.2), point_at(2.1 * face.mouth_width, 0.9, 0.55),
                matt(0xB8685C, 0));
    for (int side = -1; side <= 1; side += 2) {
        add_eye(s, head, side, face);
        solids_ball(s, head, point_at(side * 8.4, 0, 0), point_at(1.1, 1.7, 2.7), skin);
        solids_ball(s, head, point_at(side * 4.2, 5.7, -1.9), point_at(2.7, 2.5, 2.3), matt(0xDB9878, 0.08));
        solids_limb(s, head, point_at(side * 7.5, 2, 3), point_at(side * 5.9, 3.6, -6), 1.1, 2.2, beard);
        solids_limb(s, head, point_at(side * 0.9, 9.7, -4.2), point_at(side * 4.2, 8.4, -5.4), 1.15, 0.6,
                    matt(0xBDB6AA, 0.4));
    }
    solids_ball(s, head, point_at(0, -2.5, 1), point_at(8.5, 7.6, 8.5), beard);
    solids_rod(s, head, point_at(0, 0, 5.6), point_at(0, 0, 9.4), 8.7, 8.9, matt(0x171B26, 0.1));
    solids_ball(s, head, point_at(0, 0.4, 10.6), point_at(10.6, 11, 2.9), matt(0x27324C, 0.15));
    solids_ball(s, head, point_at(0, 6.8, 6), point_at(7.4, 6, 0.8), (Finish){paint_of(0x12141A), 0.4});
    solids_ball(s, head, point_at(0, 8.8, 8.2), point_at(1.5, 0.5, 1.2), polished(0xD8B04E));
}

static void add_body(Solids *s, const Placement *body, double stride) {
    Finish coat = matt(0x2B3856, 0.14);
    solids_rod(s, body, point_at(0, 0, 144), point_at(0, 0, 152), 8, 6.8, matt(0xD8CEB4, 0.3));
    Placement chest = place_stretch(*body, 1, 0.68, 1);
    solids_rod(s, &chest, point_at(0, 0, 74), point_at(0, 0, 136), 21, 19.5, coat);
    solids_ball(s, body, point_at(0, 0, 136), point_at(21.5, 13.4, 11.5), coat);
    for (int side = -1; side <= 1; side += 2) {
        double swing = side * stride;
        Vec3 knee = point_at(side * 9, swing * 14 + 2, 47);
        Vec3 ankle = point_at(side * 9, swing * 24, 9 + fabs(stride) * 2);
        Vec3 hand = point_at(side * 26, 4 - swing * 15, 84);
        solids_limb(s, body, point_at(side * 9, 0, 82), knee, 9, 7.5, matt(0x37363A, 0.1));
        solids_limb(s, body, knee, ankle, 7.2, 5.6, (Finish){paint_of(0x1C1A1A), 0.3});
        solids_ball(s, body, point_at(ankle.x, ankle.y + 6, ankle.z - 4), point_at(6, 13, 5),
                    (Finish){paint_of(0x1C1A1A), 0.3});
        solids_limb(s, body, point_at(side * 20, 0, 137), point_at(side * 26, -2 - swing * 7, 111), 7, 6, coat);
        solids_limb(s, body, point_at(side * 26, -2 - swing * 7, 111), hand, 6, 4.8, coat);
        solids_ball(s, body, point_at(hand.x, hand.y + 1, hand.z - 7), point_at(3.4, 4.4, 6), matt(0xD9A07C, 0.05));
        solids_limb(s, body, point_at(side * 9, 5, 146), point_at(side * 2, 12.6, 132), 2.8, 1.5, matt(0x202A42, 0.14));
        for (int button = 0; button < 4; button++)
            solids_ball(s, body, point_at(side * 7, 12.9 + button * 0.2, 131 - button * 13), point_at(1.5, 0.9, 1.5),
                        polished(0xD8B04E));
    }
}

static Solids quill(double turn, double stride, Expression face) {
    Solids solids = {0};
    Placement body = place_yaw(place_at(0, 0, 0), 180 - turn);
    Placement head = place_move(body, 0, 1.5, 161);
    add_body(&solids, &body, stride);
    add_head(&solids, &head, face);
    return solids;
}

Image draw_quill(double turn, double stride) {
    Solids solids = quill(turn, stride, (Expression){0, 1});
    return photograph(&solids,
                      (Studio){FIGURE_WIDTH, FIGURE_HEIGHT, {0, 0, 0}, FIGURE_WIDTH / 2.0, FIGURE_FEET, 0, 6, 1.25});
}

Image draw_portrait(Expression expression) {
    Solids solids = quill(-8, 0, expression);
    return photograph(
        &solids,
        (Studio){PORTRAIT_WIDTH, PORTRAIT_HEIGHT, {0, 0, 161}, PORTRAIT_WIDTH / 2.0, 92, 0, 0, 5.2, 160, .crease = 5});
}

static void add_key(Solids *s, const Placement *place) {
    Finish brass = polished(0xD8B04E);
    for (int i = 0; i < 12; i++)
        solids_limb(s, place, point_at(-5.5 + 3 * cos(i * FULL_TURN / 12), 0, 3 * sin(i * FULL_TURN / 12)),
                    point_at(-5.5 + 3 * cos((i + 1) * FULL_TURN / 12), 0, 3 * sin((i + 1) * FULL_TURN / 12)), 0.9, 0.9,
                    brass);
    solids_limb(s, place, point_at(-2.5, 0, 0), point_at(9, 0, 0), 0.9, 0.9, brass);
    solids_box(s, place, point_at(7.6, 0, -2.2), point_at(0.7, 0.5, 2), brass);
    solids_box(s, place, point_at(5.2, 0, -1.8), point_at(0.7, 0.5, 1.6), brass);
}

static void add_pipe(Solids *s, const Placement *place) {
    Finish clay = {paint_of(0xE8DCC4), 0.3};
    solids_ball(s, place, point_at(-5.5, 0, -2), point_at(3.2, 3.2, 3), clay);
    solids_rod(s, place, point_at(-5.5, 0, -2), point_at(-6, 0, 3.4), 3.2, 2.9, clay);
    solids_rod(s, place, point_at(-6, 0, 3), point_at(-6, 0, 3.6), 2.1, 2.1, (Finish){paint_of(0xE0641E), 0, 0.8});
    solids_limb(s, place, point_at(-4, 0, -3), point_at(3, 0, -1.2), 1.4, 0.9, clay);
    solids_limb(s, place, point_at(3, 0, -1.2), point_at(9.4, 0, 1), 0.9, 0.6, polished(0x8A4A22));
}

static void add_burner(Solids *s, const Placement *place) {
    Finish brass = polished(0xD8B04E);
    solids_rod(s, place, point_at(0, 0, -8), point_at(0, 0, -4), 6.5, 3, brass);
    solids_ball(s, place, point_at(0, 0, -1), point_at(6, 6, 4), brass);
    solids_rod(s, place, point_at(0, 0, 1), point_at(0, 0, 5.5), 3.2, 4, polished(0xB0703A));
    solids_rod(s, place, point_at(0, 0, 5), point_at(0, 0, 8), 2.6, 2.4, matt(0xE8E0CC, 0.4));
    solids_rod(s, place, point_at(0, 0, 3), point_at(7.5, 0, 3), 0.5, 0.5, brass);
    solids_rod(s, place, point_at(7, 0, 3), point_at(8, 0, 3), 2, 2, brass);
}

Image draw_thing(Thing thing, int side) {
    static void (*const adders[THING_COUNT])(Solids * solids, const Placement *place) = {add_key, add_pipe, add_burner};
    Solids solids = {0};
    Placement place = place_roll(place_at(0, 0, 0), thing == THING_KEY ? -35 : 0);
    adders[thing](&solids, &place);
    return photograph(&solids, (Studio){side, side, {0, 0, 0}, side / 2.0, side / 2.0, 0, 20, side / 22.0});
}
