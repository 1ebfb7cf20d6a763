#include "common/solids.h"

static void add(Solids *solids, SolidForm form, const Placement *place, Placement local, double taper, Finish finish) {
    Placement whole = {place_direction(place, local.x), place_direction(place, local.y),
                       place_direction(place, local.z), place_point(place, local.origin)};
    ARRAY_PUSH(solids, (Solid){form, whole, taper, finish});
}

static Placement spanning(Vec3 centre, Vec3 half_size) {
    return place_stretch(place_at(centre.x, centre.y, centre.z), half_size.x, half_size.y, half_size.z);
}

void solids_ball(Solids *solids, const Placement *place, Vec3 centre, Vec3 radii, Finish finish) {
    add(solids, SOLID_BALL, place, spanning(centre, radii), 0, finish);
}

void solids_box(Solids *solids, const Placement *place, Vec3 centre, Vec3 half_size, Finish finish) {
    add(solids, SOLID_BOX, place, spanning(centre, half_size), 0, finish);
}

void solids_rod(Solids *solids, const Placement *place, Vec3 from, Vec3 to, double from_radius, double to_radius,
                Finish finish) {
    bool widens = to_radius > from_radius;
    Vec3 base = widens ? to : from;
    Vec3 axis = vec3_subtract(widens ? from : to, base);
    Vec3 along = vec3_unit(axis);
    Vec3 side = vec3_unit(vec3_cross(along, fabsf(along.x) < 0.9 ? (Vec3){1, 0, 0} : (Vec3){0, 1, 0}));
    float radius = (float)MAX(from_radius, to_radius);
    Placement local = {vec3_scale(side, radius), vec3_scale(vec3_cross(along, side), radius), axis, base};
    add(solids, SOLID_CONE, place, local, MIN(from_radius, to_radius) / radius, finish);
}

void solids_limb(Solids *solids, const Placement *place, Vec3 from, Vec3 to, double from_radius, double to_radius,
                 Finish finish) {
    solids_rod(solids, place, from, to, from_radius, to_radius, finish);
    if (from_radius > 0)
        solids_ball(solids, place, from, point_at(from_radius, from_radius, from_radius), finish);
    if (to_radius > 0)
        solids_ball(solids, place, to, point_at(to_radius, to_radius, to_radius), finish);
}

void solids_sheet(Solids *solids, const Placement *place, Vec3 a, Vec3 b, Vec3 c, Finish finish) {
    Vec3 first = vec3_subtract(b, a);
    Vec3 second = vec3_subtract(c, a);
    add(solids, SOLID_SHEET, place, (Placement){first, second, vec3_unit(vec3_cross(first, second)), a}, 0, finish);
}

static double hit_ball(SolidRay ray) {
    double a = vec3_dot(ray.direction, ray.direction);
    double b = vec3_dot(ray.from, ray.direction);
    double discriminant = b * b - a * (vec3_dot(ray.from, ray.from) - 1);
    return discriminant < 0 ? INFINITY : (-b - sqrt(discriminant)) / a;
}

/* Narrows enter..leave to where one coordinate lies within -1..1. */
static void clip_to_slab(double from, double direction, double *enter, double *leave) {
    double pace = 1 / (fabs(direction) < 1e-12 ? 1e-12 : direction);
    double first = (-1 - from) * pace;
    double second = (1 - from) * pace;
    *enter = MAX(*enter, MIN(first, second));
    *leave = MIN(*leave, MAX(first, second));
}

static double hit_box(SolidRay ray) {
    double enter = -INFINITY;
    double leave = INFINITY;
    clip_to_slab(ray.from.x, ray.direction.x, &enter, &leave);
    clip_to_slab(ray.from.y, ray.direction.y, &enter, &leave);
    clip_to_slab(ray.from.z, ray.direction.z, &enter, &leave);
    return enter <= leave ? enter : INFINITY;
}

static double hit_cone_end(SolidRay ray, double taper) {
    if (fabsf(ray.direction.z) < 1e-12)
        return INFINITY;
    bool top = ray.direction.z < 0;
    double distance = ((top ? 1 : 0) - ray.from.z) / ray.direction.z;
    Vec3 point = vec3_along(ray.from, ray.direction, (float)distance);
    return point.x * point.x + point.y * point.y <= (top ? taper * taper : 1) ? distance : INFINITY;
}

static double hit_cone(SolidRay ray, double taper) {
    Vec3 o = ray.from;
    Vec3 d = ray.direction;
    double radius = 1 + (taper - 1) * o.z;
    double growth = (taper - 1) * d.z;
    double a = d.x * d.x + d.y * d.y - growth * growth;
    double b = o.x * d.x + o.y * d.y - radius * growth;
    double discriminant = b * b - a * (o.x * o.x + o.y * o.y - radius * radius);
    if (discriminant < 0)
        return INFINITY;
    if (fabs(a) > 1e-15) {
        double distance = (-b - sqrt(discriminant)) / a;
        double height = o.z + d.z * distance;
        if (height >= 0 && height <= 1)
            return distance;
    }
    return hit_cone_end(ray, taper);
}

static double hit_sheet(SolidRay ray) {
    if (fabsf(ray.direction.z) < 1e-12)
        return INFINITY;
    double distance = -ray.from.z / ray.direction.z;
    Vec3 point = vec3_along(ray.from, ray.direction, (float)distance);
    return point.x >= 0 && point.y >= 0 && point.x + point.y <= 1 ? distance : INFINITY;
}

double solid_hit(const Solid *solid, SolidRay ray) {
    switch (solid->form) {
    case SOLID_BALL: return hit_ball(ray);
    case SOLID_BOX: return hit_box(ray);
    case SOLID_CONE: return hit_cone(ray, solid->taper);
    default: return hit_sheet(ray);
    }
}

static Vec3 box_normal(Vec3 point) {
    double largest = MAX(fabsf(point.x), MAX(fabsf(point.y), fabsf(point.z)));
    if (fabsf(point.x) >= largest)
        return point_at(point.x, 0, 0);
    return fabsf(point.y) >= largest ? point_at(0, point.y, 0) : point_at(0, 0, point.z);
}

static Vec3 cone_normal(Vec3 point, double taper) {
    if (point.z < 1e-3 || point.z > 1 - 1e-3)
        return point_at(0, 0, point.z - 0.5);
    return point_at(point.x, point.y, (1 - taper) * (1 + (taper - 1) * point.z));
}

Vec3 solid_normal(const Solid *solid, Vec3 point) {
    switch (solid->form) {
    case SOLID_BALL: return point;
    case SOLID_BOX: return box_normal(point);
    case SOLID_CONE: return cone_normal(point, solid->taper);
    default: return (Vec3){0, 0, 1};
    }
}
