#include "quantic/scene/clay.h"

#include <string.h>

#define SMALLEST_BLOCK 0.15

Pen pen_of(Prop *prop) {
    return (Pen){prop, place_at(0, 0, 0), STUFF_PAINT, 0xFFFFFF, 0.6};
}

Pen pen_with(Pen pen, Stuff stuff, uint32_t rgb) {
    pen.stuff = stuff;
    pen.rgb = rgb;
    return pen;
}

Pen pen_at(Pen pen, double x, double y, double z) {
    pen.place = place_move(pen.place, x, y, z);
    return pen;
}

Pen pen_turned(Pen pen, double degrees) {
    pen.place = place_yaw(pen.place, degrees);
    return pen;
}

Pen pen_facing(Pen pen) {
    pen.place = place_pitch(pen.place, 90);
    return pen;
}

Pen pen_finishing(Pen pen, void (*finish)(ModelVertex *vertex, Vec3 point)) {
    pen.finish = finish;
    return pen;
}

void vertex_tint(ModelVertex *vertex, uint32_t rgb, double share) {
    for (int i = 0; i < 3; i++)
        vertex->colour[i] = (uint8_t)lrint(between(vertex->colour[i], rgb >> (16 - 8 * i) & 255, clamp_unit(share)));
}

void prop_free(Prop *prop) {
    for (size_t i = 0; i < STUFF_COUNT; i++) {
        ARRAY_FREE(&prop->lumps[i].vertices);
        ARRAY_FREE(&prop->lumps[i].indices);
    }
    ARRAY_FREE(&prop->blocks);
}

static bool is_same_point(Vec3 a, Vec3 b) {
    Vec3 gap = vec3_subtract(a, b);
    return vec3_dot(gap, gap) < 1e-14;
}

/* From the neighbours on either side. A row that closes on itself has no seam, and a pole borrows the next row's. */
static Vec3 grid_normal(const Vec3 *points, int columns, int rows, int column, int row) {
    const Vec3 *line = points + (ptrdiff_t)row * columns;
    if (rows > 1 && is_same_point(line[0], line[1]))
        line += row == 0 ? columns : -columns;
    bool closes = columns > 2 && is_same_point(line[0], line[columns - 1]);
    int left = column > 0 ? column - 1 : closes ? columns - 2 : 0;
    int right = column + 1 < columns ? column + 1 : closes ? 1 : column;
    Vec3 up =
        vec3_subtract(points[MIN(row + 1, rows - 1) * columns + column], points[MAX(row - 1, 0) * columns + column]);
    return vec3_unit(vec3_cross(vec3_subtract(line[right], line[left]), up));
}

static void add_square(Lump *lump, uint32_t first, uint32_t above) {
    const uint32_t corners[] = {first, first + 1, above + 1, first, above + 1, above};
    for (size_t i = 0; i < COUNT_OF(corners); i++)
        ARRAY_PUSH(&lump->indices, corners[i]);
}

static bool rows_are_same(const Vec3 *row, int columns) {
    return is_same_point(row[0], row[columns]) && is_same_point(row[columns / 2], row[columns + columns / 2]);
}

/* Returns the first of the vertices that it adds. */
static ModelVertex *add_grid(Pen pen, const Vec3 *points, int columns, int rows) {
    Lump *lump = &pen.prop->lumps[pen.stuff];
    size_t first = lump->vertices.count;
    for (int i = 0; i < columns * rows; i++) {
        ModelVertex vertex = model_plain_vertex();
        Vec3 normal = grid_normal(points, columns, rows, i % columns, i / columns);
        vertex.position = engine_vector(place_point(&pen.place, points[i]));
        vertex.normal = vec3_unit(engine_vector(place_direction(&pen.place, normal)));
        vertex_tint(&vertex, pen.rgb, 1);
        if (pen.finish)
            pen.finish(&vertex, points[i]);
        ARRAY_PUSH(&lump->vertices, vertex);
        if (i % columns + 1 < columns && i / columns + 1 < rows && !rows_are_same(points + i - i % columns, columns))
            add_square(lump, (uint32_t)first + (uint32_t)i, (uint32_t)first + (uint32_t)(i + columns));
    }
    return lump->vertices.items + first;
}

void clay_grid(Pen pen, const Vec3 *points, int columns, int rows) {
    add_grid(pen, points, columns, rows);
}

/* With a print, it fills the sheet. Otherwise the texture lies as the world does, so that neighbours match. */
static void add_sheet(Pen pen, Vec3 corner, Vec3 right, Vec3 up, const PrintPlace *print) {
    int columns = (int)ceil(vec3_length(right) / pen.grain) + 1;
    int rows = (int)ceil(vec3_length(up) / pen.grain) + 1;
    Vec3 *points = NEW_ARRAY(Vec3, (size_t)(columns * rows));
    for (int row = 0; row < rows; row++)
        for (int column = 0; column < columns; column++)
            points[row * columns + column] = vec3_along(vec3_along(corner, right, (float)(column / (columns - 1.0))),
                                                        up, (float)(row / (rows - 1.0)));
    ModelVertex *vertex = add_grid(pen, points, columns, rows);
    Vec3 across = vec3_unit(engine_vector(place_direction(&pen.place, right)));
    Vec3 upward = vec3_unit(engine_vector(place_direction(&pen.place, up)));
    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < columns; column++, vertex++) {
            double u = vec3_dot(vertex->position, across) / stuff_repeat(pen.stuff);
            double v = -vec3_dot(vertex->position, upward) / stuff_repeat(pen.stuff);
            vertex->uv[0] = (float)(print ? (print->x + print->width * column / (columns - 1.0)) / PRINTS_SIDE : u);
            vertex->uv[1] = (float)(print ? (print->y + print->height * (1 - row / (rows - 1.0))) / PRINTS_SIDE : v);
        }
    }
    free(points);
}

void clay_sheet(Pen pen, Vec3 corner, Vec3 right, Vec3 up) {
    add_sheet(pen, corner, right, up, NULL);
}

void clay_wall(Pen pen, double left, double bottom, double right, double top, double y) {
    clay_sheet(pen, point_at(left, y, bottom), point_at(right - left, 0, 0), point_at(0, 0, top - bottom));
}

void clay_card(Pen pen, Print print, double left, double bottom, double right, double top, double y) {
    pen.grain = pen.stuff == STUFF_PRINT ? MAX(pen.grain, (top - bottom) / 2) : 100;
    add_sheet(pen, point_at(left, y, bottom), point_at(right - left, 0, 0), point_at(0, 0, top - bottom),
              &print_places[print]);
}

void clay_box(Pen pen, double left, double front, double bottom, double right, double back, double top) {
    Vec3 wide = point_at(right - left, 0, 0);
    Vec3 deep = point_at(0, back - front, 0);
    Vec3 tall = point_at(0, 0, top - bottom);
    clay_sheet(pen, point_at(left, front, bottom), wide, tall);
    clay_sheet(pen, point_at(right, front, bottom), deep, tall);
    clay_sheet(pen, point_at(left, back, bottom), vec3_scale(deep, -1), tall);
    clay_sheet(pen, point_at(left, front, top), wide, deep);
    if (bottom != 0 || pen.place.origin.z > 0)
        clay_sheet(pen, point_at(left, back, bottom), wide, vec3_scale(deep, -1));
    /* What stands against a wall, at y = 0, needs no back. */
    if (back != 0)
        clay_sheet(pen, point_at(right, back, bottom), vec3_scale(wide, -1), tall);
    if ((wide.x > SMALLEST_BLOCK) + (deep.y > SMALLEST_BLOCK) + (tall.z > SMALLEST_BLOCK) < 2)
        return;
    Bounds block = BOUNDS_EMPTY;
    bounds_add(&block, engine_vector(place_point(&pen.place, point_at(left, front, bottom))));
    bounds_add(&block, engine_vector(place_point(&pen.place, point_at(right, back, top))));
    ARRAY_PUSH(&pen.prop->blocks, block);
}

static Vec3 *points_of_rings(const Ring *rings, int count, int sides) {
    Vec3 *points = NEW_ARRAY(Vec3, (size_t)(count * (sides + 1)));
    for (int i = 0; i < count * (sides + 1); i++) {
        const Ring *ring = &rings[i / (sides + 1)];
        double angle = (i % (sides + 1) % sides + 0.5) * FULL_TURN / sides;
        double depth = ring->depth > 0 ? ring->depth : ring->radius;
        points[i] = point_at(ring->x + ring->radius * cos(angle), ring->y + depth * sin(angle), ring->z);
    }
    return points;
}

void clay_rings(Pen pen, const Ring *rings, int count, int sides) {
    Vec3 *points = points_of_rings(rings, count, sides);
    add_grid(pen, points, sides + 1, count);
    free(points);
}

void clay_disc(Pen pen, Print print, double radius) {
    enum { SIDES = 16 };
    const PrintPlace *place = &print_places[print];
    Vec3 *points = points_of_rings(RINGS({0, radius}, {0, 0}), SIDES);
    ModelVertex *vertices = add_grid(pen_facing(pen), points, SIDES + 1, 2);
    for (int i = 0; i < 2 * (SIDES + 1); i++) {
        vertices[i].uv[0] = (float)((place->x + place->width * (1 + points[i].x / radius) / 2) / PRINTS_SIDE);
        vertices[i].uv[1] = (float)((place->y + place->height * (1 - points[i].y / radius) / 2) / PRINTS_SIDE);
    }
    free(points);
}

static double midway(double before, double from, double to, double after) {
    return (9 * (from + to) - before - after) / 16;
}

void clay_limb(Pen pen, const Ring *rings, int count, int sides) {
    Ring *finer = NEW_ARRAY(Ring, 2 * (size_t)count);
    for (ptrdiff_t i = 0; i < count; i++) {
        finer[2 * i] = rings[i];
        finer[2 * i].depth = rings[i].depth > 0 ? rings[i].depth : rings[i].radius;
    }
    for (ptrdiff_t i = 0; i + 1 < count; i++) {
        Ring a = finer[2 * MAX(i - 1, 0)];
        Ring b = finer[2 * i];
        Ring c = finer[2 * i + 2];
        Ring d = finer[2 * MIN(i + 2, count - 1)];
        finer[2 * i + 1] =
            (Ring){(b.z + c.z) / 2, midway(a.radius, b.radius, c.radius, d.radius),
                   midway(a.depth, b.depth, c.depth, d.depth), midway(a.x, b.x, c.x, d.x), midway(a.y, b.y, c.y, d.y)};
    }
    clay_rings(pen, finer, 2 * count - 1, sides);
    free(finer);
}

void clay_ball(Pen pen, Vec3 middle, Vec3 radii, int sides) {
    int count = sides / 2 + 1;
    Ring *rings = NEW_ARRAY(Ring, (size_t)count);
    for (int i = 0; i < count; i++) {
        double angle = FULL_TURN / 2 * i / (count - 1);
        rings[i] =
            (Ring){middle.z - radii.z * cos(angle), radii.x * sin(angle), radii.y * sin(angle), middle.x, middle.y};
    }
    clay_rings(pen, rings, count, sides);
    free(rings);
}

void clay_rod(Pen pen, Vec3 from, Vec3 to, double radius, int sides) {
    Vec3 along = vec3_subtract(to, from);
    Vec3 side = vec3_unit(vec3_cross(along, fabsf(vec3_unit(along).z) > 0.9 ? point_at(1, 0, 0) : point_at(0, 0, 1)));
    Vec3 other = vec3_cross(vec3_unit(along), side);
    Vec3 *points = points_of_rings(RINGS({0, radius}, {1, radius}), sides);
    for (int i = 0; i < 2 * (sides + 1); i++)
        points[i] = place_point(&(Placement){side, other, along, from}, points[i]);
    add_grid(pen, points, sides + 1, 2);
    free(points);
}

void clay_hoop(Pen pen, double radius, double thickness, int sides) {
    clay_rings(pen,
               RINGS({-thickness, radius}, {0, radius + thickness}, {thickness, radius}, {0, radius - thickness},
                     {-thickness, radius}),
               sides);
}
