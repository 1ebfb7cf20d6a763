#include "keeper/blocks/patterns.h"

#include "common/noise.h"
#include "keeper/formats/textures.h"

enum { SIDE = TEXTURE_SIDE };

typedef struct {
    double tone;   /* from the dark colour at 0 to the light one at 1 */
    double height; /* in pixels */
} Texel;

/* So many features to a side. */
static double mottle(int x, int y, int features, int seed) {
    return noise_clouds((double)x * features / SIDE, (double)y * features / SIDE, 2, features, seed);
}

static NoiseCell cell(int x, int y, int features, int seed) {
    return noise_cell((x + 0.5) * features / SIDE, (y + 0.5) * features / SIDE, features, seed);
}

static int from_edge(int position, int size) {
    return MIN(position % size, size - position % size);
}

static Texel soil(int x, int y, int seed) {
    NoiseCell stone = cell(x, y, 5, seed);
    double pebble = stone.value > 0.72 ? ramp(0.42, 0.15, stone.centre) : 0;
    double lumps = mottle(x, y, 4, 1) * 0.6 + mottle(x, y, 8, seed) * 0.4;
    return (Texel){0.1 + 0.7 * lumps + 0.25 * pebble, 2.6 * lumps + 0.9 * pebble};
}

static Texel gravel(int x, int y, int seed) {
    NoiseCell stone = cell(x, y, 6, seed);
    double pebble = stone.value > 0.88 ? ramp(0.45, 0.2, stone.centre) : 0;
    double lumps = mottle(x, y, 8, seed);
    return (Texel){0.2 + 0.55 * lumps + 0.25 * pebble, 0.8 * lumps + 0.6 * pebble};
}

static Texel stones(int x, int y, int features, int seed) {
    NoiseCell stone = cell(x, y, features, seed);
    double rise = ramp(0, 0.22, stone.edge);
    return (Texel){rise * (0.25 + 0.35 * stone.value) + 0.3 * mottle(x, y, 8, seed), rise - stone.centre};
}

/* Courses of blocks, each shifted along from the one above. */
static Texel masonry(int x, int y, int width, int height, int shift, int seed) {
    x = (x + y / height * shift) % SIDE;
    double joint = ramp(0, 1.6, MIN(from_edge(x, width), from_edge(y, height)));
    double wear = mottle(x, y, 4, seed);
    return (Texel){joint * (0.25 + 0.3 * noise_at(x / width, y / height, seed) + 0.4 * wear), 0.7 * joint + 0.9 * wear};
}

static Texel diamonds(int x, int y, int seed) {
    int reach = from_edge(x, SIDE) + from_edge(y, SIDE) - SIDE / 2;
    double joint = reach != 0;
    return (Texel){joint * (reach > 0 ? 0.72 : 0.16) + 0.25 * mottle(x, y, 4, seed), 0.4 * joint};
}

static Texel planks(int along, int across, int seed) {
    double gap = across % 8 != 0;
    double grain =
        noise_smooth(along / 16.0, across, 2, seed + across / 8) * 0.25 + 0.3 * noise_at(across / 8, 0, seed);
    return (Texel){gap * (0.3 + grain + 0.25 * noise_at(across, 0, seed)), 0.5 * gap};
}

static Texel plate(int x, int y, int seed) {
    Texel texel = masonry(x, y, SIDE, SIDE, 0, seed);
    double rivet = ramp(2.4, 0.5, length_2d(from_edge(x, SIDE) - 5, from_edge(y, SIDE) - 5));
    return (Texel){texel.tone + 0.3 * rivet, texel.height * 0.6 + rivet};
}

static Texel grate(int x, int y, int seed) {
    double bar = MIN(from_edge(x, 8), from_edge(y, 8)) < 2;
    return (Texel){bar * (0.4 + 0.6 * mottle(x, y, 4, seed)), 0.6 * bar};
}

static Texel flutes(int x, int y, int seed) {
    double rise = sqrt(from_edge(x, 8) / 4.0) * (y > 2 ? 1 : 0.3) + (y < 2);
    return (Texel){0.15 + 0.4 * rise + 0.3 * mottle(x, y, 4, seed), 0.7 * rise};
}

static Texel straw(int x, int y, int seed) {
    bool crossed = mottle(x, y, 4, seed) > 0.5;
    double stalk = noise_at(crossed ? (x + y) % SIDE : (x - y + SIDE) % SIDE, x / 8, seed);
    return (Texel){0.15 + 0.6 * stalk + 0.2 * mottle(x, y, 4, seed + 1), 0.3 * stalk};
}

static Texel weave(int x, int y, int seed) {
    bool crossed = (x / 8 + y / 8) % 2;
    double strand = (crossed ? x : y) % 4 != 0;
    double rise = sqrt(from_edge(crossed ? y : x, 8) / 4.0);
    return (Texel){0.15 + 0.25 * strand + 0.25 * rise + 0.3 * mottle(x, y, 4, seed), 0.3 * rise};
}

static Texel texel_at(Material material, int x, int y) {
    int seed = material.seed;
    switch (material.pattern) {
    case PATTERN_SOIL: return soil(x, y, seed);
    case PATTERN_GRAVEL: return gravel(x, y, seed);
    case PATTERN_CRAG: return stones(x, y, 2, seed);
    case PATTERN_COBBLES: return stones(x, y, 3, seed);
    case PATTERN_BRICKS: return masonry(x, y, 16, 8, 8, seed);
    case PATTERN_BLOCKS: return masonry(x, y, 32, 16, 16, seed);
    case PATTERN_FLAGSTONE: return masonry(x, y, 32, 32, 0, seed);
    case PATTERN_TILES: return masonry(x, y, 16, 16, 0, seed);
    case PATTERN_DIAMONDS: return diamonds(x, y, seed);
    case PATTERN_PLANKS: return planks(x, y, seed);
    case PATTERN_STAVES: return planks(y, x, seed);
    case PATTERN_PLATE: return plate(x, y, seed);
    case PATTERN_GRATE: return grate(x, y, seed);
    case PATTERN_FLUTES: return flutes(x, y, seed);
    case PATTERN_STRAW: return straw(x, y, seed);
    default: return weave(x, y, seed);
    }
}

Image ember_swatch(Material material, int width, int height) {
    Texel texels[SIDE][SIDE];
    for (int y = 0; y < SIDE; y++)
        for (int x = 0; x < SIDE; x++)
            texels[y][x] = texel_at(material, x, y);
    Image image = image_new(width, height);
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            Texel texel = texels[y % SIDE][x % SIDE];
            double slope = 2 * texel.height - texels[(y + SIDE - 1) % SIDE][x % SIDE].height -
                           texels[y % SIDE][(x + SIDE - 1) % SIDE].height;
            Paint paint = paint_mix(paint_of(material.dark), paint_of(material.light), clamp_unit(texel.tone));
            *image_at(&image, x, y) = paint_shade(paint, 0.95 + 0.1 * noise_at(x % SIDE, y % SIDE, material.seed) +
                                                             0.3 * CLAMP(slope, -1, 1));
        }
    }
    return image;
}
