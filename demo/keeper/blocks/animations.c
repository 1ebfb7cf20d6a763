/* The textures that move: liquids, glittering seams, the marks for digging and the portal's whirl. */
#include "common/brush.h"
#include "common/noise.h"
#include "keeper/blocks/blocks.h"

enum { SIDE = TEXTURE_SIDE, FRAMES = TEXTURE_ANIMATION_FRAMES };

/* Paints one frame over the surface beneath. */
typedef void Animator(Image *tile, int variant, double phase);

static NoiseCell drifting_cell(int x, int y, int features, double phase) {
    double u = (double)x / SIDE;
    double v = (double)y / SIDE;
    return noise_cell(features * (u + 0.035 * sin(FULL_TURN * (v + phase))),
                      features * (v + 0.035 * cos(FULL_TURN * (u + phase))), features, 7);
}

static void water(Image *tile, int variant, double phase) {
    Paint deep = paint_of(variant ? 0x187888 : 0x1C4468);
    Paint crest = paint_of(variant ? 0xB0F8F0 : 0x4C88A8);
    for (int i = 0; i < SIDE * SIDE; i++) {
        NoiseCell cell = drifting_cell(i % SIDE, i / SIDE, 2, phase);
        tile->pixels[i] = paint_mix(deep, crest, 0.4 * ramp(0.2, 0, cell.edge) + 0.5 * cell.centre * cell.centre);
    }
}

static void lava(Image *tile, int variant, double phase) {
    for (int i = 0; i < SIDE * SIDE; i++) {
        NoiseCell cell = drifting_cell(i % SIDE, i / SIDE, 2, phase);
        double heat = ramp(0.75, 0, cell.edge) * (0.85 + 0.15 * sin(FULL_TURN * (phase + cell.value)));
        Paint glow = paint_mix(paint_of(0x801408), paint_of(0xF05010), ramp(0, 0.7, heat));
        tile->pixels[i] = paint_mix(glow, paint_of(0xFFC040), 0.8 * ramp(0.75, 1, heat));
    }
    if (variant)
        brush_ring(tile, 16, 16, 1 + 8 * phase, 3, paint_thin(paint_of(0xFFE070), 1 - phase));
}

static void glint(Image *tile, int seed, double phase) {
    double size = 4 * ramp(0.3, 0, fabs(fraction(phase + noise_at(seed, 0, 1)) - 0.5));
    Spot at = {6.5 + floor(20 * noise_at(seed, 1, 1)), 6.5 + floor(20 * noise_at(seed, 2, 1))};
    Paint white = {1, 1, 0.9, clamp_unit(size)};
    brush_line(tile, (Spot){at.x - size, at.y}, (Spot){at.x + size, at.y}, 1, white);
    brush_line(tile, (Spot){at.x, at.y - size}, (Spot){at.x, at.y + size}, 1, white);
}

static void gold(Image *tile, int variant, double phase) {
    for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < SIDE; x++) {
            NoiseCell cell = noise_cell(x / 8.0, y / 8.0, 4, 30 + variant);
            double lit = 0.5 + 3.5 * (noise_cell((x - 1) / 8.0, (y - 1) / 8.0, 4, 30 + variant).centre - cell.centre);
            double size = 0.25 + 0.4 * cell.value;
            Paint nugget = paint_mix(paint_of(0xA86408), paint_of(0xFFE060), clamp_unit(lit));
            if (cell.value > 0.3 && cell.centre < size + 0.14 && cell.edge > 0.04)
                image_blend(tile, x, y, cell.centre < size ? nugget : (Paint){0.1, 0.04, 0, 0.6});
        }
    }
    glint(tile, variant, phase);
}

static void gems(Image *tile, int variant, double phase) {
    static const uint32_t colours[] = {0xB040F0, 0x30C8F0, 0xF040A0, 0x7060FF};
    for (int gem = 0; gem < 4; gem++) {
        Spot at = {7 + 15 * (gem & 1) + 4 * noise_at(gem, variant, 1),
                   8 + 7.5 * (gem & 2) + 2 * noise_at(gem, variant, 2)};
        double size = 5 + 3 * noise_at(gem, variant, 3);
        const Spot tips[] = {
            {at.x - 1, at.y - size}, {at.x + size * 0.8, at.y}, {at.x + 1, at.y + size}, {at.x - size * 0.8, at.y}};
        static const double lights[] = {1, 0.5, 0.75, 1.4};
        for (int facet = 0; facet < 4; facet++)
            brush_polygon(tile, (Spot[]){at, tips[facet], tips[(facet + 1) % 4]}, 3,
                          paint_shade(paint_of(colours[(gem + variant) % 4]), lights[facet]));
    }
    glint(tile, 10 + variant, phase);
}

static void marked(Image *tile, int variant, double phase) {
    if (variant)
        gold(tile, 0, phase);
    for (int i = 0; i < SIDE * SIDE; i++)
        tile->pixels[i] = paint_add(tile->pixels[i], paint_of(0xD8C870), 0.3 + 0.05 * sin(FULL_TURN * phase));
}

/* The variant is the subtile. */
static void vortex(Image *tile, int variant, double phase) {
    int column = variant % 3;
    int row = variant / 3;
    for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < SIDE; x++) {
            double u = (column * SIDE + x + 0.5) / (1.5 * SIDE) - 1;
            double v = (row * SIDE + y + 0.5) / (1.5 * SIDE) - 1;
            double reach = length_2d(u, v);
            double arm = 0.5 + 0.5 * sin(3 * atan2(v, u) + 11 * reach + FULL_TURN * phase);
            Paint paint = paint_mix(paint_of(0x280850), paint_of(0xC060FF), arm * arm * (1.1 - reach * 0.5));
            paint = paint_mix(paint, paint_of(0xF8E0FF), ramp(0.3, 0, reach));
            image_blend(tile, x, y, reach < 0.88 ? paint : paint_thin(paint_of(0xC89838), reach < 0.95));
        }
    }
}

static const struct {
    Animator *animator;
    Surface beneath;
    int id, variant, count;
} animations[] = {
    {water, SURFACE_VOID, TEXTURE_WATER, 0, 1},    {lava, SURFACE_VOID, TEXTURE_LAVA, 0, 2},
    {gold, SURFACE_EARTH_TOP, TEXTURE_GOLD, 0, 3}, {vortex, SURFACE_PORTAL, TEXTURE_VORTEX, 0, 9},
    {water, SURFACE_VOID, TEXTURE_POOL, 1, 1},     {marked, SURFACE_EARTH, TEXTURE_TAGGED_EARTH, 0, 2},
    {gems, SURFACE_ROCK, TEXTURE_GEMS, 0, 4},
};

static void animate(Blocks *blocks, size_t row, int step) {
    uint16_t *tiles = blocks->animations.tiles[animations[row].id + step - TEXTURE_TILE_COUNT];
    for (int frame = 0; frame < FRAMES; frame++) {
        Image tile = ember_blank_tile(blocks, animations[row].beneath);
        animations[row].animator(&tile, animations[row].variant + step, (double)frame / FRAMES);
        tiles[frame] = (uint16_t)ember_add_tile(blocks, tile);
    }
}

void ember_paint_animations(Blocks *blocks) {
    for (int animation = 0; animation < TEXTURE_ANIMATION_COUNT; animation++)
        for (int frame = 0; frame < FRAMES; frame++)
            blocks->animations.tiles[animation][frame] = (uint16_t)blocks->surface_tiles[SURFACE_EARTH];
    for (size_t row = 0; row < COUNT_OF(animations); row++)
        for (int step = 0; step < animations[row].count; step++)
            animate(blocks, row, step);
}
