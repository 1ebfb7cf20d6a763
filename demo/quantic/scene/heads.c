#include "quantic/scene/heads.h"

#define MIDDLE 1.615
#define HALF_HEIGHT 0.122
#define EYE_LINE 1.612
#define MOUTH_LINE 1.544
enum { PATCH_COLUMNS = 9, PATCH_ROWS = 3, SHELL_COLUMNS = 33, SHELL_ROWS = 10 };

static double lower_half(const Head *head) {
    return HALF_HEIGHT * (1 + 0.085 * head->expression[SHAPE_JAW]);
}

/* The level slice of the head at a height. Below the middle it narrows, and leans forward to the chin. */
static Ring slice_at(const Head *head, double z) {
    double t = CLAMP((z - MIDDLE) / (z < MIDDLE ? lower_half(head) : HALF_HEIGHT), -1, 1);
    double jaw = t < 0 ? t * t : 0;
    double round = pow(1 - t * t, t < 0 ? 0.4 : 0.47);
    return (Ring){z, 0.088 * round * (1 - (head->is_old ? 0.1 : 0.24) * jaw), 0.098 * round * (1 - 0.3 * jaw), 0,
                  0.008 + 0.043 * jaw};
}

static Vec3 on_face(const Head *head, double x, double z, double lift) {
    Ring slice = slice_at(head, z);
    return point_at(x, slice.y + slice.depth * sqrt(MAX(1 - pow(x / slice.radius, 2), 0)) + lift, z);
}

static void follow_head(ModelVertex *vertex, Vec3 point) {
    (void)point;
    vertex->joints[0] = BONE_HEAD;
    vertex->weights[0] = 1;
}

static void blush(ModelVertex *vertex, Vec3 point) {
    follow_head(vertex, point);
    if (point.y < 0)
        return;
    vertex_tint(vertex, 0xD86C60, 0.35 * ramp(0.034, 0, length_2d(fabsf(point.x) - 0.05, point.z - 1.578)));
    vertex_tint(vertex, 0x8A5648, 0.3 * ramp(0.028, 0.005, length_2d(fabsf(point.x) - 0.034, point.z - 1.62)));
}

static void add_skull(Pen pen, const Head *head) {
    enum { COUNT = 17 };
    Ring rings[COUNT];
    for (int i = 0; i < COUNT; i++) {
        double t = -cos(FULL_TURN / 2 * i / (COUNT - 1));
        rings[i] = slice_at(head, MIDDLE + t * (t < 0 ? lower_half(head) : HALF_HEIGHT));
    }
    clay_rings(pen_finishing(pen, blush), rings, COUNT, 24);
    double size = head->is_old ? 1.45 : 1;
    double y = on_face(head, 0, 1.585, 0).y;
    clay_limb(pen,
              RINGS({1.57, 0.002, 0.002, 0, y}, {1.577, 0.0115 * size, 0.013 * size, 0, y + 0.002},
                    {1.594, 0.008 * size, 0.011 * size, 0, y}, {1.625, 0.005, 0.005, 0, y - 0.004}),
              8);
    for (int side = -1; side <= 1 && head->is_old; side += 2)
        clay_ball(pen, point_at(side * 0.088, 0.005, 1.6), point_at(0.01, 0.017, 0.028), 8);
}

/* The lower and upper edge of a patch, across it. */
typedef struct {
    double x[PATCH_COLUMNS], low[PATCH_COLUMNS], high[PATCH_COLUMNS];
} Patch;

static double across(int column) {
    return sin((2.0 * column / (PATCH_COLUMNS - 1) - 1) * FULL_TURN / 4);
}

/* A patch that closes keeps a hair of height, so that every expression has the same triangles. */
static void add_patch(Pen pen, const Head *head, const Patch *patch, uint32_t rgb, double lift) {
    Vec3 points[PATCH_COLUMNS * PATCH_ROWS];
    for (int i = 0; i < PATCH_COLUMNS * PATCH_ROWS; i++) {
        int column = PATCH_COLUMNS - 1 - i % PATCH_COLUMNS;
        int row = i / PATCH_COLUMNS;
        double z =
            between(patch->low[column], MAX(patch->high[column], patch->low[column] + 1e-5), row / (PATCH_ROWS - 1.0));
        points[i] = on_face(head, patch->x[column], z, lift);
    }
    clay_grid(pen_with(pen, STUFF_SKIN, rgb), points, PATCH_COLUMNS, PATCH_ROWS);
}

typedef struct {
    double x, half_width, side, opening, shut;
} Eye;

static double lower_lid(const Eye *eye, double x) {
    double u = (x - eye->x) / eye->half_width;
    return EYE_LINE + 0.0015 * u * eye->side - 0.55 * eye->opening * MAX(1 - u * u, 0);
}

static double upper_lid(const Eye *eye, double x) {
    double u = (x - eye->x) / eye->half_width;
    return lower_lid(eye, x) + 1.55 * eye->opening * pow(MAX(1 - u * u, 0), 0.75) * (1 - eye->shut);
}

/* As much of a disc as the lids leave. */
static Patch disc_in_eye(const Eye *eye, double x, double z, double radius) {
    Patch patch;
    for (int i = 0; i < PATCH_COLUMNS; i++) {
        double half = radius * sqrt(MAX(1 - pow(across(i), 2), 0));
        patch.x[i] = x + radius * across(i);
        patch.low[i] = CLAMP(z - half, lower_lid(eye, patch.x[i]), upper_lid(eye, patch.x[i]));
        patch.high[i] = CLAMP(z + half, lower_lid(eye, patch.x[i]), upper_lid(eye, patch.x[i]));
    }
    return patch;
}

static void add_eye(Pen pen, const Head *head, double side) {
    Eye eye = {side * 0.037, 0.0185, side, head->is_old ? 0.007 : 0.0098, head->expression[SHAPE_BLINK]};
    Patch white;
    Patch lashes;
    Patch brow;
    for (int i = 0; i < PATCH_COLUMNS; i++) {
        double outward = across(i) * side;
        white.x[i] = eye.x + eye.half_width * across(i);
        white.low[i] = lower_lid(&eye, white.x[i]);
        white.high[i] = lashes.low[i] = upper_lid(&eye, white.x[i]);
        lashes.x[i] = white.x[i] + 0.002 * across(i);
        lashes.high[i] = lashes.low[i] + (head->is_old ? 0.0015 : 0.0028 + 0.0014 * outward);
        brow.x[i] = side * 0.039 + 0.022 * across(i);
        brow.low[i] = 1.639 - 0.005 * outward * outward - 0.002 * outward +
                      (0.006 - 0.003 * outward) * head->expression[SHAPE_BROWS];
        brow.high[i] = brow.low[i] + (head->is_old ? 0.008 : 0.0036) * (1 - 0.45 * outward - 0.3 * outward * outward);
    }
    Patch iris = disc_in_eye(&eye, eye.x - side * 0.001, EYE_LINE + 0.0028, 0.0092);
    Patch pupil = disc_in_eye(&eye, eye.x - side * 0.001, EYE_LINE + 0.0028, 0.0048);
    Patch glint = disc_in_eye(&eye, eye.x + 0.0025, EYE_LINE + 0.005, 0.0019);
    add_patch(pen, head, &white, 0xF0EAE4, 0.0008);
    add_patch(pen, head, &iris, head->eyes, 0.0013);
    add_patch(pen, head, &pupil, 0x0C0A0A, 0.0017);
    add_patch(pen, head, &glint, 0xFFFFFF, 0.0021);
    add_patch(pen, head, &lashes, 0x1A0E0C, 0.0023);
    add_patch(pen, head, &brow, head->brows, 0.0015);
}

static void add_mouth(Pen pen, const Head *head) {
    const double *e = head->expression;
    double half_width = 0.021 * (1 + 0.25 * e[SHAPE_WIDE] - 0.38 * e[SHAPE_ROUND]);
    double gap = 0.0012 + 0.0145 * e[SHAPE_JAW] + 0.002 * e[SHAPE_WIDE] + 0.004 * e[SHAPE_ROUND];
    double lift = head->is_old ? 0.0085 : 0.0012;
    Patch inside;
    Patch teeth;
    Patch upper;
    Patch lower;
    for (int i = 0; i < PATCH_COLUMNS; i++) {
        double u = across(i);
        double full = pow(MAX(1 - u * u, 0), 0.6);
        double line = MOUTH_LINE + (0.0015 + 0.002 * e[SHAPE_WIDE] - 0.004 * e[SHAPE_JAW]) * u * u;
        inside.x[i] = teeth.x[i] = upper.x[i] = lower.x[i] = half_width * u;
        inside.high[i] = teeth.high[i] = upper.low[i] = line + 0.15 * gap * full;
        inside.low[i] = lower.high[i] = line - 0.85 * gap * full;
        teeth.low[i] = teeth.high[i] - 0.3 * (gap - 0.0012) * full;
        upper.high[i] = upper.low[i] + full * (i == PATCH_COLUMNS / 2 ? 0.0036 : 0.005);
        lower.low[i] = lower.high[i] - 0.0068 * full;
    }
    add_patch(pen, head, &inside, 0x3A1014, lift);
    add_patch(pen, head, &teeth, 0xE8E0D4, lift + 0.0005);
    add_patch(pen, head, &upper, head->lips, lift + 0.0008);
    add_patch(pen, head, &lower, head->lips, lift + 0.0008);
}

/* A point of a shell of hair: `turn` is 0 at the nose and 0.5 behind, and `up` runs from its lower edge. */
typedef Vec3 Shell(const Head *head, double turn, double up);

static Vec3 round_slice(Ring slice, double turn, double thickness) {
    return point_at(-(slice.radius + thickness) * sin(turn * FULL_TURN),
                    slice.y + (slice.depth + thickness) * cos(turn * FULL_TURN), slice.z);
}

static Vec3 bob(const Head *head, double turn, double up) {
    double aside = MIN(turn, 1 - turn);
    double fringe = 1.672 + 0.03 * sin(turn * FULL_TURN) * ramp(0.2, 0.1, aside);
    double z = between(between(fringe, 1.505, ramp(0.115, 0.2, aside)), MIDDLE + HALF_HEIGHT, sin(up * FULL_TURN / 4));
    Ring slice = slice_at(head, MAX(z, MIDDLE));
    double locks = 0.003 * sin(turn * FULL_TURN * 11) * (1 - up);
    double thickness = up == 0 ? -0.004 - 0.03 * ramp(MIDDLE, 1.5, z) : 0.013 * (1 - pow(up, 8)) + locks;
    slice.z = z + 0.012 * up - (up > 0 && up < 0.2 ? 0.02 * ramp(0.115, 0.2, aside) : 0);
    return round_slice(slice, turn, thickness);
}

static Vec3 fringe_of_grey(const Head *head, double turn, double up) {
    turn = between(0.17, 0.83, turn);
    double behind = ramp(0.2, 0.38, MIN(turn, 1 - turn));
    Ring slice = slice_at(head, between(1.615 - 0.06 * behind, 1.665 + 0.03 * behind, up));
    double tufts = 0.016 + 0.004 * sin(turn * FULL_TURN * 9);
    return round_slice(slice, turn, tufts * sqrt(sin(up * 3.14)) * ramp(0.17, 0.22, MIN(turn, 1 - turn)) - 0.001);
}

static Vec3 beard(const Head *head, double turn, double up) {
    turn = between(-0.235, 0.235, turn);
    double top = between(MOUTH_LINE + 0.006, 1.615, ramp(0.07, 0.235, fabs(turn)));
    Ring slice = slice_at(head, between(MIDDLE - lower_half(head), top, up * up));
    slice.z -= 0.024 * pow(1 - up, 2);
    return round_slice(slice, turn, 0.011 * sqrt(sin(up * 3.14)) * ramp(0.24, 0.2, fabs(turn)));
}

static void streak_hair(ModelVertex *vertex, Vec3 point) {
    follow_head(vertex, point);
    vertex_tint(vertex, 0x201410, 0.12 + 0.12 * sinf(atan2f(point.x, point.y) * 13));
}

static void add_shell(Pen pen, const Head *head, Shell *shell) {
    Vec3 points[SHELL_COLUMNS * SHELL_ROWS];
    for (int row = 0; row < SHELL_ROWS; row++)
        for (int column = 0; column < SHELL_COLUMNS; column++)
            points[row * SHELL_COLUMNS + column] =
                shell(head, column / (SHELL_COLUMNS - 1.0), row / (SHELL_ROWS - 1.0));
    clay_grid(pen_finishing(pen, streak_hair), points, SHELL_COLUMNS, SHELL_ROWS);
}

void build_head(Pen pen, const Head *head) {
    pen = pen_finishing(pen_with(pen, STUFF_SKIN, head->skin), follow_head);
    add_skull(pen, head);
    add_eye(pen, head, -1);
    add_eye(pen, head, 1);
    add_mouth(pen, head);
    Pen hair = pen_with(pen, STUFF_CLOTH, head->hair);
    add_shell(hair, head, head->is_old ? fringe_of_grey : bob);
    if (!head->is_old) {
        clay_ball(hair, point_at(0, -0.025, 1.58), point_at(0.085, 0.066, 0.08), 8);
        return;
    }
    add_shell(pen_with(hair, STUFF_SKIN, head->hair), head, beard);
    for (int side = -1; side <= 1; side += 2) {
        Vec3 at = on_face(head, side * 0.017, 1.558, 0.005);
        Pen whiskers = pen_at(hair, at.x, at.y, at.z);
        whiskers.place = place_roll(place_yaw(whiskers.place, -18 * side), -20 * side);
        clay_ball(whiskers, point_at(0, 0, 0), point_at(0.023, 0.011, 0.009), 8);
    }
}
