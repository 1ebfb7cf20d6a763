#include "keeper/view/scene/lighting.h"

enum { EDGE = 3 /* subtiles lit beyond the view */, REACH_SIDE = LAMP_MAX_RADIUS + 1 };

static const Vec3 AMBIENT = {0.43F, 0.40F, 0.50F};
static const float AMBIENT_OVERHEAD = 0.62F;
static const float AMBIENT_IN_WALLS = 0.35F; /* its share: what is less darkens the floor along a wall */
static const float BRIGHTEST = 1.5F;

typedef struct {
    float left, top, right, bottom;
} Extent;

static Extent extent_in_view(const Lens *lens) {
    Vec3 eye = lens->eye;
    if (lens->perspective)
        return (Extent){eye.x - SIGHT_RANGE, eye.y - SIGHT_RANGE, eye.x + SIGHT_RANGE, eye.y + SIGHT_RANGE};
    Extent extent = {eye.x, eye.y, eye.x, eye.y};
    for (int corner = 0; corner < 4; corner++) {
        bool at_bottom = corner >= 2;
        float x = lens->viewport.x + (corner % 2 ? lens->viewport.w : 0);
        float y = lens->viewport.y + (at_bottom ? lens->viewport.h : 0);
        Vec3 point = lens_point_at_height(lens, x, y, at_bottom ? COLUMN_CUBES : 0);
        extent = (Extent){MIN(extent.left, point.x), MIN(extent.top, point.y), MAX(extent.right, point.x),
                          MAX(extent.bottom, point.y)};
    }
    return extent;
}

static bool is_blocked(const Voxels *voxels, int x, int y) {
    return voxels->blocks_light[y * voxels->width * SLAB_SIDE + x];
}

void lighting_begin(Lighting *lighting, const Voxels *voxels, const Lens *lens, float brightness) {
    Extent extent = extent_in_view(lens);
    int map_width = voxels->width * SLAB_SIDE;
    int map_height = voxels->height * SLAB_SIDE;
    lighting->voxels = voxels;
    lighting->left = CLAMP((int)extent.left - EDGE, 0, map_width - 1);
    lighting->top = CLAMP((int)extent.top - EDGE, 0, map_height - 1);
    lighting->width = CLAMP(MIN((int)extent.right + EDGE, map_width) - lighting->left, 1, LIGHT_MAP_SIDE);
    lighting->height = CLAMP(MIN((int)extent.bottom + EDGE, map_height) - lighting->top, 1, LIGHT_MAP_SIDE);
    LightCell open = {vec3_scale(AMBIENT, brightness), AMBIENT_OVERHEAD * brightness};
    LightCell blocked = {vec3_scale(open.floor, AMBIENT_IN_WALLS), open.overhead};
    LightCell *cell = lighting->cells;
    for (int y = lighting->top; y < lighting->top + lighting->height; y++)
        for (int x = lighting->left; x < lighting->left + lighting->width; x++)
            *cell++ = is_blocked(voxels, x, y) ? blocked : open;
}

/* The share of a lamp's light that gets to a cell: what passes the two cells before it, by how the ray runs. */
static float share_reaching(float passes[REACH_SIDE][REACH_SIDE], int across, int down) {
    if (across == 0 && down == 0)
        return 1;
    float from_side = across ? passes[down][across - 1] * (float)across : 0;
    float from_above = down ? passes[down - 1][across] * (float)down : 0;
    return (from_side + from_above) / (float)(across + down);
}

static void light_cell(Lighting *lighting, const Lamp *lamp, int x, int y, float share) {
    int column = x - lighting->left;
    int row = y - lighting->top;
    float dx = (float)x + 0.5F - lamp->x;
    float dy = (float)y + 0.5F - lamp->y;
    float nearness = 1 - (dx * dx + dy * dy) / (lamp->radius * lamp->radius);
    if (nearness <= 0 || column < 0 || row < 0 || column >= lighting->width || row >= lighting->height)
        return;
    LightCell *cell = &lighting->cells[row * lighting->width + column];
    cell->floor = vec3_along(cell->floor, lamp->colour, share * nearness * nearness);
    cell->overhead += lamp->overhead * nearness * nearness;
}

/* Works outwards from the lamp. The cells in line with it belong to two quarters, and are lit by the positive one. */
static void light_quarter(Lighting *lighting, const Lamp *lamp, int step_x, int step_y) {
    float passes[REACH_SIDE][REACH_SIDE];
    int reach = (int)ceilf(lamp->radius);
    for (int down = 0; down <= reach; down++) {
        for (int across = 0; across <= reach; across++) {
            int x = (int)lamp->x + across * step_x;
            int y = (int)lamp->y + down * step_y;
            bool open = voxels_hold(lighting->voxels, x, y) && !is_blocked(lighting->voxels, x, y);
            bool holds_lamp = across == 0 && down == 0;
            passes[down][across] = open || holds_lamp ? share_reaching(passes, across, down) : 0;
            if ((across > 0 || step_x > 0) && (down > 0 || step_y > 0))
                light_cell(lighting, lamp, x, y, open ? passes[down][across] : 0);
        }
    }
}

void lighting_add(Lighting *lighting, Lamp lamp) {
    lamp.radius = CLAMP(lamp.radius, 1, LAMP_MAX_RADIUS);
    float x = lamp.x - (float)lighting->left;
    float y = lamp.y - (float)lighting->top;
    if (x < -lamp.radius || y < -lamp.radius || x > (float)lighting->width + lamp.radius ||
        y > (float)lighting->height + lamp.radius)
        return;
    for (int quarter = 0; quarter < 4; quarter++)
        light_quarter(lighting, &lamp, quarter % 2 ? -1 : 1, quarter / 2 ? -1 : 1);
}

/* Light above 1 is squeezed, so that many lamps together never burn a room out. */
static uint8_t texel_of(float light) {
    float excess = light - 1;
    if (excess > 0)
        light = 1 + (BRIGHTEST - 1) * excess / (excess + BRIGHTEST - 1);
    return (uint8_t)(light * LIGHT_LEVEL_ONE);
}

void lighting_finish(Lighting *lighting) {
    for (int i = 0; i < lighting->width * lighting->height; i++) {
        const LightCell *cell = &lighting->cells[i];
        uint8_t *texel = lighting->texels[i];
        texel[0] = texel_of(cell->floor.x);
        texel[1] = texel_of(cell->floor.y);
        texel[2] = texel_of(cell->floor.z);
        texel[3] = texel_of(cell->overhead);
    }
}

static Vec3 floor_light(const Lighting *lighting, int column, int row) {
    column = CLAMP(column, 0, lighting->width - 1);
    row = CLAMP(row, 0, lighting->height - 1);
    const uint8_t *texel = lighting->texels[row * lighting->width + column];
    return vec3_scale((Vec3){texel[0], texel[1], texel[2]}, 1.0F / LIGHT_LEVEL_ONE);
}

Vec3 lighting_at(const Lighting *lighting, Vec3 point) {
    float x = point.x - 0.5F - (float)lighting->left;
    float y = point.y - 0.5F - (float)lighting->top;
    int column = (int)floorf(x);
    int row = (int)floorf(y);
    float across = x - (float)column;
    Vec3 north = vec3_mix(floor_light(lighting, column, row), floor_light(lighting, column + 1, row), across);
    Vec3 south = vec3_mix(floor_light(lighting, column, row + 1), floor_light(lighting, column + 1, row + 1), across);
    return vec3_mix(north, south, y - (float)row);
}
