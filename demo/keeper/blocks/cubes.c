/* What each retail cube id stands for was worked out from where levels made with the retail editor use it. */
#include "common/brush.h"
#include "keeper/blocks/blocks.h"
#include "keeper/blocks/ids.h"
#include "keeper/models/gear.h"
#include "keeper/sprites/world.h"

enum { LAST_RETAIL_CUBE = 444, SIDE = TEXTURE_SIDE };

/* A run of cubes goes round so many variants of its faces. A face is a Surface or the id of an animation. */
static const struct {
    int first, last;
    int side, top;
    int side_variants, top_variants;
} runs[] = {
    {1, LAST_RETAIL_CUBE, SURFACE_BRICK, SURFACE_COPING, 3, 1},
    {CUBE_EARTH, 3, SURFACE_EARTH, SURFACE_EARTH_TOP, 3, 3},
    {CUBE_EARTH_TOP, 11, SURFACE_EARTH, SURFACE_EARTH_TOP, 3, 3},
    {12, 15, SURFACE_DARK_PILLAR, SURFACE_PORTAL, 1, 1},
    {CUBE_EARTH_FOOT, CUBE_EARTH_FOOT, SURFACE_EARTH, SURFACE_PATH, 1, 1},
    {24, 24, SURFACE_EARTH, SURFACE_EARTH_TOP, 1, 1},
    {CUBE_PATH, 29, SURFACE_EARTH, SURFACE_PATH, 3, 5},
    {38, 38, SURFACE_EARTH, SURFACE_PATH, 1, 1},
    {39, 39, TEXTURE_WATER, TEXTURE_WATER, 1, 1},
    {40, 41, TEXTURE_LAVA, TEXTURE_LAVA, 2, 2},
    {42, 42, SURFACE_EARTH, SURFACE_PATH, 1, 1},
    {CUBE_ROCK_TOP, 45, SURFACE_ROCK, SURFACE_ROCK_TOP, 1, 1},
    {46, 47, SURFACE_EARTH, SURFACE_PATH, 1, 2},
    {48, 48, SURFACE_EARTH, SURFACE_EARTH_TOP, 1, 1},
    {CUBE_GOLD, 54, TEXTURE_GOLD, TEXTURE_GOLD, 3, 3},
    {55, 66, SURFACE_GILT_PILLAR, SURFACE_ROYAL, 1, 1},
    {81, 83, SURFACE_PLINTH, SURFACE_COPING, 1, 1},
    {117, 118, SURFACE_PLINTH, SURFACE_PATH, 1, 1},
    {CUBE_CLAIMED, 128, SURFACE_PLINTH, SURFACE_CLAIMED, 1, 3},
    {CUBE_VORTEX, 145, SURFACE_PORTAL, TEXTURE_VORTEX, 1, 9},
    {147, CUBE_THRESHOLD, SURFACE_PLINTH, SURFACE_THRESHOLD, 1, 1},
    {149, 152, SURFACE_STONE_PILLAR, SURFACE_COPING, 1, 1},
    {CUBE_ROYAL_FLOOR, CUBE_ROYAL_FLOOR, SURFACE_PLINTH, SURFACE_ROYAL, 1, 1},
    {174, 175, SURFACE_PLINTH, SURFACE_LIBRARY, 1, 2},
    {182, 187, SURFACE_DARK_PILLAR, SURFACE_LIBRARY, 1, 1},
    {188, 189, SURFACE_STONE_PILLAR, SURFACE_COPING, 1, 1},
    {200, 224, SURFACE_PLINTH, SURFACE_PRISON, 1, 1},
    {231, 231, SURFACE_PLINTH, SURFACE_DRAIN, 1, 1},
    {241, 241, SURFACE_STONE_PILLAR, SURFACE_TRAINING, 1, 1},
    {249, 251, SURFACE_STONE_PILLAR, SURFACE_TRAINING, 1, 1},
    {252, 254, SURFACE_PLINTH, SURFACE_TRAINING, 1, 1},
    {263, 265, SURFACE_PLINTH, SURFACE_WORKSHOP, 1, 1},
    {264, 264, SURFACE_PLINTH, SURFACE_FURNACE, 1, 1},
    {267, 270, SURFACE_IRON, SURFACE_FURNACE, 1, 1},
    {277, 284, SURFACE_SCAVENGER, SURFACE_SCAVENGER, 1, 1},
    {285, 290, SURFACE_MARBLE_PILLAR, SURFACE_TEMPLE, 1, 1},
    {291, 293, SURFACE_PLINTH, SURFACE_TEMPLE, 1, 1},
    {312, 321, SURFACE_PLINTH, SURFACE_PORTAL, 1, 1},
    {322, 330, SURFACE_EARTH, SURFACE_GRAVEYARD, 1, 1},
    {344, 347, SURFACE_TIMBER, SURFACE_STRAW, 1, 1},
    {351, 351, SURFACE_PLINTH, SURFACE_PORTAL, 1, 1},
    {CUBE_HEART_CAPITAL, CUBE_HEART_CAPITAL, SURFACE_GILT_PILLAR, SURFACE_COPING, 1, 1},
    {CUBE_HEART_HEARTH, CUBE_HEART_HEARTH, SURFACE_GILT_PILLAR, SURFACE_FURNACE, 1, 1},
    {385, 387, SURFACE_PLINTH, SURFACE_BARRACKS, 1, 1},
    {388, 388, SURFACE_TIMBER, SURFACE_DECK, 1, 1},
    {398, 404, SURFACE_TIMBER, SURFACE_DECK, 1, 1},
    {433, 433, SURFACE_PLINTH, SURFACE_LAIR, 1, 1},
    {CUBE_GUARD_DECK, 437, SURFACE_IRON, SURFACE_IRON, 1, 1},
    {438, CUBE_BRIDGE, SURFACE_TIMBER, SURFACE_DECK, 1, 1},
    {CUBE_GEMS, 444, TEXTURE_GEMS, TEXTURE_GEMS, 4, 4},
    {CUBE_VORTEX_EYE, CUBE_VORTEX_EYE, SURFACE_PORTAL, TEXTURE_VORTEX + 4, 1, 1},
};

/* Each is eight cubes, for the subtiles round the middle of a slab, with a kerb on their outer sides. */
static const struct {
    int first;
    Surface floor;
    uint32_t kerb;
} kerbs[] = {
    {CUBE_CLAIMED_EDGE, SURFACE_CLAIMED, 0x504448},
    {30, SURFACE_LAIR, 0xB88848},
    {201, SURFACE_PRISON, 0x404850},
    {323, SURFACE_GRAVEYARD, 0x787878},
};

static const Part crest[] =
    MODEL(ROD(IRON, 0, 0, 0, 0, 3, 0, 26, 25), PUT(PARTS(BOX(CLOTH, 0, 0, 0, 15, 5, 15)), 0, 2, 0, 100, 0, 45),
          BALL(CLOTH, 0, 6, 0, 10, 6, 10));
static const Part pennant[] = MODEL(ROD(GOLD, -32, 4, 24, 32, 4, 24, 3, 3), BOX(CLOTH, 0, 0, 8, 20, 1, 14),
                                    SHEET(CLOTH, -20, 1, -6, 20, 1, -6, 0, 1, -30), ORB(GOLD, 0, 1, 2, 6));
static const Part band[] = MODEL(ROD(CLOTH, -34, 0, 8, 34, 0, 8, 12, 12), PAIR(ORB(GOLD, 16, 10, 8, 5)));

static const struct {
    int cubes[OWNER_COUNT];
    Surface side, top;
    const Part *on_side, *on_top;
} liveries[] = {
    {{67, 68, 69, 70, 71, 4}, SURFACE_EARTH, SURFACE_COPING, NULL, crest},
    {{192, 193, 194, 195, 199, 198}, SURFACE_PLINTH, SURFACE_CLAIMED, NULL, crest},
    {{160, 410, 413, 416, 419}, SURFACE_BRICK, SURFACE_COPING, pennant, NULL},
    {{161, 411, 414, 417, 420}, SURFACE_BRICK, SURFACE_COPING, pennant, NULL},
    {{162, 412, 415, 418, 421}, SURFACE_BRICK, SURFACE_COPING, pennant, NULL},
    {{382, 422, 423, 424, 426, 425}, SURFACE_PLINTH, SURFACE_COPING, band, crest},
};

static int texture_of(const Blocks *blocks, int face) {
    return face < SURFACE_COUNT ? blocks->surface_tiles[face] : face;
}

static void paint_runs(Blocks *blocks) {
    for (size_t run = 0; run < COUNT_OF(runs); run++)
        for (int i = 0; runs[run].first + i <= runs[run].last; i++)
            ember_set_cube(blocks, runs[run].first + i,
                           texture_of(blocks, runs[run].side + i % runs[run].side_variants),
                           texture_of(blocks, runs[run].top + i % runs[run].top_variants));
}

static void lay_kerb(Image *tile, int x, int y, int width, int height, uint32_t colour) {
    brush_rectangle(tile, x, y, width, height, paint_thin(paint_of(colour), 0.85));
    brush_bevel(tile, x, y, width, height, 0.45);
}

static void paint_kerbs(Blocks *blocks, size_t row) {
    enum { WIDTH = 5 };
    for (int i = 0; i < 8; i++) {
        int subtile = i < 4 ? i : i + 1;
        Image tile = ember_blank_tile(blocks, kerbs[row].floor);
        if (subtile / 3 != 1)
            lay_kerb(&tile, 0, subtile < 3 ? 0 : SIDE - WIDTH, SIDE, WIDTH, kerbs[row].kerb);
        if (subtile % 3 != 1)
            lay_kerb(&tile, subtile % 3 == 0 ? 0 : SIDE - WIDTH, 0, WIDTH, SIDE, kerbs[row].kerb);
        ember_set_cube(blocks, kerbs[row].first + i, blocks->surface_tiles[SURFACE_PLINTH],
                       ember_add_tile(blocks, tile));
    }
}

static int ornamented(Blocks *blocks, Surface surface, const Part *ornament, Owner owner) {
    if (!ornament)
        return blocks->surface_tiles[surface];
    Image tile = ember_blank_tile(blocks, surface);
    ember_emboss(&tile, ornament, (Colours){.cloth = ember_owner_colours[owner]});
    return ember_add_tile(blocks, tile);
}

static void paint_livery(Blocks *blocks, size_t row) {
    for (Owner owner = 0; owner < OWNER_COUNT && liveries[row].cubes[owner]; owner++) {
        int side = ornamented(blocks, liveries[row].side, liveries[row].on_side, owner);
        int top = ornamented(blocks, liveries[row].top, liveries[row].on_top, owner);
        ember_set_cube(blocks, liveries[row].cubes[owner], side, top);
    }
}

void ember_paint_cubes(Blocks *blocks) {
    paint_runs(blocks);
    for (size_t row = 0; row < COUNT_OF(kerbs); row++)
        paint_kerbs(blocks, row);
    for (size_t row = 0; row < COUNT_OF(liveries); row++)
        paint_livery(blocks, row);
}
