#include "dreamfactory/art/scenery.h"

#include "common/noise.h"

static Finish note(Scenery *scenery, Material material) {
    ARRAY_PUSH(&scenery->patterns, material.pattern);
    return (Finish){paint_of(material.colour), material.shine, material.glow};
}

void scenery_box(Scenery *scenery, Vec3 from, Vec3 to, Material material) {
    Vec3 half = point_at(fabsf(to.x - from.x) / 2, fabsf(to.y - from.y) / 2, fabsf(to.z - from.z) / 2);
    solids_box(&scenery->solids, &scenery->place, vec3_scale(vec3_add(from, to), 0.5F), half, note(scenery, material));
}

void scenery_ball(Scenery *scenery, Vec3 centre, Vec3 radii, Material material) {
    solids_ball(&scenery->solids, &scenery->place, centre, radii, note(scenery, material));
}

void scenery_rod(Scenery *scenery, Vec3 from, Vec3 to, double from_radius, double to_radius, Material material) {
    solids_rod(&scenery->solids, &scenery->place, from, to, from_radius, to_radius, note(scenery, material));
}

void scenery_post(Scenery *scenery, Vec3 foot, double height, double foot_radius, double top_radius,
                  Material material) {
    scenery_rod(scenery, foot, point_at(foot.x, foot.y, foot.z + height), foot_radius, top_radius, material);
}

void scenery_at(Scenery *scenery, double x, double y, double turn) {
    scenery->place = place_yaw(place_at(x, y, 0), turn);
}

void scenery_free(Scenery *scenery) {
    ARRAY_FREE(&scenery->solids);
    ARRAY_FREE(&scenery->patterns);
    image_free(&scenery->picture);
}

/* 0 on the lines that lie `spacing` apart, and 1 beyond `width` from them. */
static double off_lines(double along, double spacing, double width) {
    return ramp(0, width, (0.5 - fabs(fraction(along / spacing) - 0.5)) * spacing);
}

static double wood(double across, double along) {
    return 0.8 + 0.4 * noise_smooth(across / 2.2, along / 38, 0, 3);
}

static double boards(double u, double v) {
    int board = (int)floor(u / 22);
    double along = v + 190 * noise_at(board, 0, 1);
    return wood(u, along) * (0.8 + 0.35 * noise_at(board, (int)floor(along / 190), 2)) *
           (0.4 + 0.6 * off_lines(u, 22, 1.2) * off_lines(along, 190, 1.5));
}

static double stone(double u, double v) {
    int course = (int)floor(v / 19);
    double along = u + 40 * noise_at(course, 0, 4);
    return (0.7 + 0.35 * noise_at((int)floor(along / 36), course, 5) + 0.25 * noise_smooth(u / 5, v / 5, 0, 6)) *
           (0.45 + 0.55 * off_lines(v, 19, 1.8) * off_lines(along, 36, 1.8));
}

static double wallpaper(double u, double v) {
    double diamond = fabs(fraction(u / 24) - 0.5) * 24 + fabs(fraction(v / 30 + floor(u / 24) / 2) - 0.5) * 18;
    return (1.22 - 0.22 * off_lines(u, 24, 2)) * (1 + 0.3 * ramp(4.5, 3, diamond)) *
           (0.9 + 0.2 * noise_smooth(u / 70, v / 70, 0, 7));
}

static Paint rug(Paint ground, Vec3 point, Vec3 local) {
    double edge = MAX(fabsf(local.x), 1 - (1 - fabsf(local.y)) * 2);
    double diamond = fabs(fraction(point.x / 56) - 0.5) + fabs(fraction(point.y / 56) - 0.5);
    if (edge > 0.74)
        return paint_of(edge > 0.95 || edge < 0.79 ? 0xB89554 : diamond > 0.5 ? 0x25304C : 0x394A6B);
    return diamond < 0.14 ? paint_of(0xB89554) : fabs(diamond - 0.36) < 0.05 ? paint_of(0x25304C) : ground;
}

Paint scenery_surface(const Scenery *scenery, size_t solid, Vec3 point, Vec3 local, Vec3 normal) {
    Paint colour = scenery->solids.items[solid].finish.colour;
    bool is_level = fabsf(normal.z) > 0.7;
    double u = is_level || fabsf(normal.y) > fabsf(normal.x) ? point.x : point.y;
    double v = is_level ? point.y : point.z;
    const Image *picture = &scenery->picture;
    switch (scenery->patterns.items[solid]) {
    case PATTERN_WOOD: return paint_shade(colour, wood(u, v));
    case PATTERN_BOARDS: return paint_shade(colour, boards(u, v));
    case PATTERN_PANELS: return paint_shade(colour, wood(u, v) * (0.5 + 0.5 * off_lines(u, 16, 1.4)));
    case PATTERN_WALLPAPER: return paint_shade(colour, wallpaper(u, v));
    case PATTERN_STONE: return paint_shade(colour, stone(u, v));
    case PATTERN_RUG: return rug(colour, point, local);
    case PATTERN_PLATES:
        return paint_shade(colour, (0.55 + 0.45 * off_lines(u, 60, 1.5) * off_lines(v, 60, 1.5)) *
                                       (0.85 + 0.3 * noise_smooth(u / 3, v / 9, 0, 8)));
    case PATTERN_RIBBED: return paint_shade(colour, 0.45 + 0.9 * fraction(point.z / 7) * fraction(point.z / 7));
    case PATTERN_PICTURE:
        return image_get(picture, (int)((1.0 - local.x) / 2 * (picture->width - 1)),
                         (int)((1.0 - local.z) / 2 * (picture->height - 1)));
    default: return colour;
    }
}

Paint night_towards(Vec3 direction) {
    static const Vec3 moon = {0.56F, 0.77F, 0.305F};
    Vec3 d = vec3_unit(direction);
    double height = fabsf(d.z);
    double near_moon = vec3_dot(point_at(d.x, d.y, height), moon);
    double halo = pow(clamp_unit(near_moon), 30);
    Paint sky = paint_mix(paint_of(0x35496B), paint_of(0x0B1226), ramp(0, 0.5, height));
    if (d.z < 0) {
        double wave = noise_clouds(d.x / (height + 0.02) * 5, d.y / (height + 0.02) * 9, 3, 0, 9);
        Paint sea =
            paint_shade(paint_mix(paint_of(0x1B2C45), paint_of(0x0A1524), ramp(0, 0.25, height)), 0.6 + 0.9 * wave);
        double track = pow(
            clamp_unit((d.x * moon.x + d.y * moon.y) / length_2d(moon.x, moon.y) / (length_2d(d.x, d.y) + 1e-9)), 160);
        return paint_add(sea, paint_of(0xB8C8E0), (0.1 + 0.6 * track) * ramp(0.52, 0.78, wave));
    }
    double cloud = ramp(0.42, 0.75, noise_clouds(d.x / (height + 0.22) * 1.7, d.y / (height + 0.22) * 1.7, 4, 0, 10));
    sky = paint_add(sky, paint_of(0x8FA6CC), 0.3 * halo);
    sky = paint_mix(sky, paint_of(0xF0F0DC), ramp(0.9990, 0.9993, near_moon / vec3_length(moon)));
    return paint_mix(sky, paint_add(paint_of(0x252F47), paint_of(0x9AA8C4), 0.55 * halo + 0.12 * (1 - cloud)),
                     0.8 * cloud);
}
