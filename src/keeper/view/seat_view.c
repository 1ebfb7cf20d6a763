/* From where, and in what light, a seat sees the dungeon. */
#include "keeper/view/options.h"
#include "keeper/view/scene/figures.h"
#include "keeper/view/seat.h"

static const float WIDEST_PANEL = 0.3F; /* of the window */
static const float CHICKEN_EYE_HEIGHT = 0.5F;
static const float LOWEST_EYE = 0.55F;
static const float HIGHEST_EYE = 3.2F;
static const float FISH_EYE_WIDENING = 0.6F;
static const Lamp POINTER_LAMP = {.radius = 7, .colour = {0.55F, 0.50F, 0.38F}, .overhead = 0.5F};
static const Lamp BODY_LAMP = {.radius = 12, .colour = {0.55F, 0.48F, 0.36F}};

float seat_panel_scale(const Seat *seat) {
    const Host *host = seat->host;
    float largest = MIN((float)host->height / PANEL_HEIGHT, (float)host->width * WIDEST_PANEL / PANEL_WIDTH);
    return largest * (float)keeper_option(host->settings, OPTION_PANEL_PERCENT) / 100;
}

Rect seat_viewport(const Seat *seat) {
    float left = seat->panel.is_hidden ? 0 : floorf(PANEL_WIDTH * seat_panel_scale(seat));
    return (Rect){left, 0, (float)seat->host->width - left, (float)seat->host->height};
}

static Vec3 eye_of_body(const Seat *seat) {
    const World *world = seat->world;
    const Creature *creature = seat_body(seat);
    const Thing *chicken = target_thing(world, seat_player(seat)->possession.body);
    if (!creature) {
        Vec3 eye = chicken ? place_between(chicken->was, chicken->at, seat->between) : (Vec3){0};
        return (Vec3){eye.x, eye.y, FLOOR_HEIGHT + CHICKEN_EYE_HEIGHT};
    }
    Vec3 eye = figure_place(world, &seat->scene.voxels, creature, seat->between);
    float height = MAX((float)creature_rules(world, creature)->eye_height / SUBTILE_UNITS, LOWEST_EYE);
    eye.z = MIN(eye.z + height, FLOOR_HEIGHT + HIGHEST_EYE);
    return eye;
}

static EyeLook eye_look_of_body(const Seat *seat) {
    const Creature *body = seat_body(seat);
    EyeLook eye = *look_of_eye(body ? creature_rules(seat->world, body)->eye : 0);
    if (body && creature_is_under(seat->world, body, CONDITION_FROZEN))
        eye = (EyeLook){eye.warp, HUE_FROZEN, 0x80D0FFF0};
    return eye;
}

static Lamp lamp_at(Lamp lamp, Vec3 place) {
    lamp.x = place.x;
    lamp.y = place.y;
    return lamp;
}

Viewpoint seat_viewpoint(const Seat *seat) {
    const Settings *settings = seat->host->settings;
    Viewpoint view = {
        .low_walls = keeper_option(settings, OPTION_LOW_WALLS),
        .brightness = (float)keeper_option(settings, OPTION_BRIGHTNESS_PERCENT) / 100,
        .between = seat->between,
        .highlighted = seat->aim.figure,
    };
    if (seat_is_possessing(seat)) {
        view.lens = eye_lens(eye_of_body(seat), seat->steering.heading, seat->steering.tilt, seat_viewport(seat));
        view.own_light = lamp_at(BODY_LAMP, view.lens.eye);
        view.eye = eye_look_of_body(seat);
        view.lens.scale *= view.eye.warp == WARP_FISH_EYE ? FISH_EYE_WIDENING : 1;
        return view;
    }
    view.lens = camera_lens(&seat->camera, seat_viewport(seat));
    if (seat->aim.slab != NO_SLAB)
        view.own_light = lamp_at(POINTER_LAMP, place_of_point(seat->aim.at, 0));
    return view;
}
