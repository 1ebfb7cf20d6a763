#include "common/solids.h"

static void add(Solids *solids, SolidForm form, const Placement *place, Placement local, double taper, Finish finish) {
    Placement whole = {place_direction(place, local.x), place_direction(place, local.y),
                       place_direction(place, local.z), place_point(place, local.origin)};
    ARRAY_PUSH(solids, (Solid){form, whole, taper, finish});
}

static Placement spanning(Vector centre, Vector half_size) {
    return place_stretch(place_at(centre.x, centre.y, centre.z), half_size.x, half_size.y, half_size.z);
}

void solids_ball(Solids *solids, const Placement *place, Vector centre, Vector radii, Finish finish) {
    add(solids, SOLID_BALL, place, spanning(centre, radii), 0, finish);
}

void solids_box(Solids *solids, const Placement *place, Vector centre, Vector half_size, Finish finish) {
    add(solids, SOLID_BOX, place, spanning(centre, half_size), 0, finish);
}

void solids_rod(Solids *solids, const Placement *place, Vector from, Vector to, double from_radius, double to_radius,
                Finish finish) {
    bool widens = to_radius > from_radius;
    Vector base = widens ? to : from;
    Vector axis = vector_subtract(widens ? from : to, base);
    Vector along = vector_unit(axis);
    Vector side = vector_unit(vector_cross(along, fabs(along.x) < 0.9 ? (Vector){1, 0, 0} : (Vector){0, 1, 0}));
    double radius = MAX(from_radius, to_radius);
    Placement local = {vector_scale(side, radius), vector_scale(vector_cross(along, side), radius), axis, base};
    add(solids, SOLID_CONE, place, local, MIN(from_radius, to_radius) / radius, finish);
}

void solids_limb(Solids *solids, const Placement *place, Vector from, Vector to, double from_radius, double to_radius,
                 Finish finish) {
    solids_rod(solids, place, from, to, from_radius, to_radius, finish);
    if (from_radius > 0)
        solids_ball(solids, place, from, (Vector){from_radius, from_radius, from_radius}, finish);
    if (to_radius > 0)
        solids_ball(solids, place, to, (Vector){to_radius, to_radius, to_radius}, finish);
}

void solids_sheet(Solids *solids, const Placement *place, Vector a, Vector b, Vector c, Finish finish) {
    Vector first = vector_subtract(b, a);
    Vector second = vector_subtract(c, a);
    add(solids, SOLID_SHEET, place, (Placement){first, second, vector_unit(vector_cross(first, second)), a}, 0, finish);
}

static double hit_ball(SolidRay ray) {
    double a = vector_dot(ray.direction, ray.direction);
    double b = vector_dot(ray.from, ray.direction);
    double discriminant = b * b - a * (vector_dot(ray.from, ray.from) - 1);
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
    if (fabs(ray.direction.z) < 1e-12)
        return INFINITY;
    bool top = ray.direction.z < 0;
    double distance = ((top ? 1 : 0) - ray.from.z) / ray.direction.z;
    Vector point = vector_along(ray.from, ray.direction, distance);
    return point.x * point.x + point.y * point.y <= (top ? taper * taper : 1) ? distance : INFINITY;
}

static double hit_cone(SolidRay ray, double taper) {
    Vector o = ray.from;
    Vector d = ray.direction;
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
    if (fabs(ray.direction.z) < 1e-12)
        return INFINITY;
    double distance = -ray.from.z / ray.direction.z;
    Vector point = vector_along(ray.from, ray.direction, distance);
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

static Vector box_normal(Vector point) {
    double largest = MAX(fabs(point.x), MAX(fabs(point.y), fabs(point.z)));
    if (fabs(point.x) >= largest)
        return (Vector){point.x, 0, 0};
    return fabs(point.y) >= largest ? (Vector){0, point.y, 0} : (Vector){0, 0, point.z};
}

static Vector cone_normal(Vector point, double taper) {
    if (point.z < 1e-6 || point.z > 1 - 1e-6)
        return (Vector){0, 0, point.z - 0.5};
    return (Vector){point.x, point.y, (1 - taper) * (1 + (taper - 1) * point.z)};
}

Vector solid_normal(const Solid *solid, Vector point) {
    switch (solid->form) {
    case SOLID_BALL: return point;
    case SOLID_BOX: return box_normal(point);
    case SOLID_CONE: return cone_normal(point, solid->taper);
    default: return (Vector){0, 0, 1};
    }
}
