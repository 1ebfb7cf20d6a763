/* The round map on the panel, which turns with the camera. */
#include "keeper/view/hud/parts.h"

enum { CENTRE = 69, RADIUS = 57, SEGMENTS = 48, SPRITE_NORTH = 17, FIGHT_SHOWN_TURNS = 100 };

/* How the map lies on the disc. */
typedef struct {
    float x, y, radius;
    Vec3 middle, right, ahead; /* in subtiles */
    float scale;               /* pixels to a subtile */
} Disc;

static Disc disc_of(const Hud *hud) {
    static const float radii_in_slabs[CLOSEST_MAP_ZOOM + 1] = {48, 30, 19, 12};
    const Seat *seat = hud->seat;
    Lens lens = seat_viewpoint(seat).lens;
    Disc disc = {CENTRE * hud->scale, CENTRE * hud->scale, RADIUS * hud->scale, .right = lens.right};
    disc.middle = (Vec3){lens.eye.x, lens.eye.y, 0};
    disc.ahead = direction_of_heading(lens.heading);
    disc.scale = disc.radius / (radii_in_slabs[seat->panel.map_zoom] * SLAB_SIDE);
    return disc;
}

static Vec3 place_under(const Disc *disc, float x, float y) {
    Vec3 place = vec3_along(disc->middle, disc->right, (x - disc->x) / disc->scale);
    return vec3_along(place, disc->ahead, (disc->y - y) / disc->scale);
}

/* From the disc's centre, in pixels. */
static Vec3 offset_of(const Disc *disc, Vec3 way) {
    return (Vec3){vec3_dot(way, disc->right) * disc->scale, -vec3_dot(way, disc->ahead) * disc->scale, 0};
}

static CanvasCorner corner_at(const Disc *disc, int segment, float reach) {
    Vec3 way = direction_of_heading((float)segment * FULL_TURN / SEGMENTS);
    float x = disc->x + way.x * reach;
    float y = disc->y + way.y * reach;
    Vec3 place = place_under(disc, x, y);
    return (CanvasCorner){x, y, place.x / SLAB_SIDE, place.y / SLAB_SIDE, COLOUR_WHITE};
}

static void draw_land(const Hud *hud, const Disc *disc) {
    Seat *seat = hud->seat;
    GpuTexture *chart = chart_paint(&seat->chart, hud->canvas, seat->world, seat->player, CHART_DARK);
    for (int segment = 0; segment < SEGMENTS; segment += 2) {
        CanvasCorner fan[] = {corner_at(disc, 0, 0), corner_at(disc, segment, disc->radius),
                              corner_at(disc, segment + 1, disc->radius), corner_at(disc, segment + 2, disc->radius)};
        canvas_quad(hud->canvas, chart, fan);
    }
}

/* What is beyond the rim is left out, or with `clings` is shown on the rim. */
static void draw_dot(const Hud *hud, const Disc *disc, Point at, float size, Colour colour, bool clings) {
    Vec3 offset = offset_of(disc, vec3_subtract(place_of_point(at, 0), disc->middle));
    float radius = size * hud->scale;
    float share = (disc->radius - radius) / MAX(vec3_length(offset), 1);
    if (share < 1 && !clings)
        return;
    offset = vec3_scale(offset, MIN(share, 1));
    Rect dot = {disc->x + offset.x - radius, disc->y + offset.y - radius, 2 * radius, 2 * radius};
    canvas_rounded(hud->canvas, dot, radius, colour);
}

static void draw_dots(const Hud *hud, const Disc *disc) {
    const Seat *seat = hud->seat;
    const World *world = seat->world;
    const Player *player = seat_player(seat);
    bool blink = hud_blink(hud);
    EACH_CREATURE (creature, world) {
        Colour colour = chart_dot(world, seat->player, creature, blink);
        if (colour)
            draw_dot(hud, disc, creature->at, 1.2F, colour, false);
    }
    if (world_thing(world, player->heart)) {
        draw_dot(hud, disc, player->home, 3, COLOUR_WHITE, true);
        draw_dot(hud, disc, player->home, 2.2F, colour_of_player(world, seat->player), true);
    }
    if (blink && alert_is_recent(world, seat->player, ALERT_FIGHT, FIGHT_SHOWN_TURNS))
        draw_dot(hud, disc, player->alert_places[ALERT_FIGHT], 2.5F, INK_GOLD, true);
    if (player->call_to_arms.until > world->turn)
        draw_dot(hud, disc, player->call_to_arms.at, 2, INK_MAGIC, true);
}

static void draw_compass(const Hud *hud, const Disc *disc) {
    static const Vec3 ways[] = {{0, -1, 0}, {0, 1, 0}, {1, 0, 0}, {-1, 0, 0}};
    float side = 12 * hud->scale;
    for (size_t i = 0; i < COUNT_OF(ways); i++) {
        Vec3 offset = vec3_scale(offset_of(disc, ways[i]), (disc->radius - side * 0.7F) / disc->scale);
        hud_icon(hud, SPRITE_NORTH + (int)i,
                 (Rect){disc->x + offset.x - side / 2, disc->y + offset.y - side / 2, side, side});
    }
}

static void draw_view(const Hud *hud, const Disc *disc) {
    Lens lens = seat_viewpoint(hud->seat).lens;
    float width = lens.viewport.w / lens.scale * disc->scale;
    float height = lens.viewport.h / lens.scale / fabsf(lens.forward.z) * disc->scale;
    if (!lens.perspective && hypotf(width, height) < 2 * disc->radius)
        canvas_outline(hud->canvas, (Rect){disc->x - width / 2, disc->y - height / 2, width, height}, 1, 0xFFFFFF70);
}

bool minimap_run(Hud *hud) {
    Disc disc = disc_of(hud);
    if (hud->canvas) {
        draw_land(hud, &disc);
        draw_view(hud, &disc);
        draw_dots(hud, &disc);
        draw_compass(hud, &disc);
    }
    if (hud->x < 0 || hypotf(hud->x - disc.x, hud->y - disc.y) > disc.radius)
        return false;
    Panel *panel = &hud->seat->panel;
    panel->map_zoom = CLAMP(panel->map_zoom + hud->wheel, 0, CLOSEST_MAP_ZOOM);
    if (hud_clicked(hud, hud->window, KEY_MOUSE_LEFT))
        camera_go_to(&hud->seat->camera, point_of_place(place_under(&disc, hud->x, hud->y)));
    return true;
}
