#include "keeper/blocks/walls.h"

#include "keeper/blocks/blocks.h"
#include "keeper/models/gear.h"
#include "keeper/models/props.h"

/* An ornament may reach 32 centimetres to each side, and 64 up or down for each row of cubes. */
static const Part pilaster[] = MODEL(ROD(STONE, 0, 0, -128, 0, 0, 128, 13, 13), BOX(STONE, 0, 0, 112, 20, 16, 8),
                                     BOX(DARK_STONE, 0, 0, -114, 20, 16, 14));
static const Part alcove[] = MODEL(BOX(BLACK, 0, -20, -12, 25, 1, 44), ROD(BLACK, 0, -21, 32, 0, -19, 32, 25, 25),
                                   BOX(STONE, 0, 0, -58, 30, 12, 4));
static const Part chain[] = MODEL(ORB(IRON, 0, 0, 52, 8), BALL(STEEL, 0, 0, 34, 5, 3, 11),
                                  BALL(STEEL, 0, 0, 14, 3, 5, 11), BALL(STEEL, 0, 0, -6, 5, 3, 11),
                                  ROD(STEEL, 0, 0, -26, 0, 4, -26, 12, 12), ROD(BLACK, 0, 0, -26, 0, 5, -26, 7, 7));
static const Part shelf[] =
    MODEL(BOX(BLACK, 0, -9, 0, 32, 1, 32), BOX(WOOD, 0, 0, -28, 32, 9, 4), PAIR(BOX(DARK_WOOD, 31, 0, 0, 3, 9, 32)),
          ROD(0xB02820, -21, 0, -24, -21, 0, 18, 6, 6), ROD(0x2858B0, -9, 0, -24, -9, 0, 24, 6, 6),
          ROD(0xC8A030, 2, 0, -24, 2, 0, 12, 5, 5), ROD(0x308848, 12, 0, -24, 12, 0, 20, 5, 5),
          ROD(0x8838A0, 24, 0, -24, 21, 0, 16, 5, 5), BOX(GOLD, -15, 6, 8, 11, 1, 1));
static const Part shelves[] = MODEL(PUT(shelf, 0, 0, 32, 100), PUT(shelf, 0, 0, -32, 100));
static const Part sword_on_wall[] = MODEL(PUT(ember_sword, 0, 0, 36, 115, 180, 0, 90));
static const Part axe_on_wall[] = MODEL(PUT(ember_axe, 0, 0, -30, 110, 0, 0, 90));
static const Part rune[] =
    MODEL(ROD(ARCANE, 0, 0, -44, 0, 0, 44, 3, 3),
          PAIR(ROD(ARCANE, 0, 0, 44, 18, 0, 18, 3, 3), ROD(ARCANE, 18, 0, 18, -14, 0, -26, 3, 3)));
static const Part straps[] = MODEL(BOX(IRON, 0, 0, 30, 34, 2, 6), BOX(IRON, 0, 0, -96, 34, 2, 6),
                                   PAIR(ORB(STEEL, 16, 2, 30, 4), ORB(STEEL, 16, 2, -96, 4)));
static const Part braces[] =
    MODEL(USE(straps), PAIR(ROD(IRON, -32, 0, 30, 32, 0, -96, 6, 6)), ORB(STEEL, 0, 4, -33, 8));
static const Part knocker[] =
    MODEL(ROD(GOLD, 0, 0, -40, 0, 8, -40, 16, 16), ROD(BLACK, 0, 0, -40, 0, 9, -40, 10, 10), ORB(GOLD, 0, 8, -24, 7));

const Facade ember_facades[FACADE_COUNT] = {
    [FACADE_BANNER] = {{0}, SURFACE_BRICK, NULL, NULL},
    [FACADE_GARGOYLE] = {{96, 99, 102, 405},
                         SURFACE_BRICK,
                         PARTS(BALL(STONE, 0, 0, 20, 25, 20, 28), BALL(BLACK, 0, 16, 4, 13, 6, 8),
                               ROD(STONE, 0, 8, -2, 0, 8, -40, 12, 0),
                               PAIR(ROD(BONE, 16, 8, 38, 28, 8, 80, 8, 0), BALL(EMBER, 10, 17, 26, 6, 4, 3),
                                    ROD(BONE, 7, 20, 11, 7, 22, -4, 3, 0))),
                         pilaster},
    [FACADE_ARMS] = {{84, 87, 90, 93},
                     SURFACE_BRICK,
                     PARTS(PUT(sword_on_wall, 0, 0, 14, 150), PUT(ember_buckler, 0, 8, 10, 115)),
                     NULL},
    [FACADE_OSSUARY] = {{105, 108, 111, 114},
                        SURFACE_BRICK,
                        PARTS(USE(alcove), PUT(ember_skull, 0, 0, -32, 100), PUT(ember_skull, 0, -2, 8, 85, 0, 12)),
                        pilaster},
    [FACADE_PORTAL] = {{16, 0, 0, 21}, SURFACE_PORTAL, NULL, NULL},
    [FACADE_TREASURY] = {{0, 153, 156, 0},
                         SURFACE_BRICK,
                         PARTS(USE(alcove), PUT(ember_gold_pot, 0, 0, -54, 95), PUT(ember_coin, 0, 0, 26, 110)),
                         PARTS(PUT(ember_coin, 0, 0, 0, 150))},
    [FACADE_LAIR] = {{0, 168, 171, 0},
                     SURFACE_BRICK,
                     PARTS(
                         BALL(0x986840 | ROUGH, 0, 0, 0, 22, 5, 48), PUT(ember_skull, 0, 8, 34, 70),
                         PAIR(ROD(0x986840, 8, 0, 14, 30, 0, 44, 10, 3), ROD(0x986840, 8, 0, -22, 28, 0, -54, 10, 3))),
                     NULL},
    [FACADE_LIBRARY] = {{0, 176, 179, 0}, SURFACE_TIMBER, shelves, shelves},
    [FACADE_PRISON] = {{0, 225, 228, 0},
                       SURFACE_BRICK,
                       PARTS(USE(alcove),
                             PAIR(ROD(STEEL, 7, 0, -56, 7, 0, 54, 2, 2), ROD(STEEL, 19, 0, -56, 19, 0, 48, 2, 2))),
                       chain},
    [FACADE_TORTURE] = {{232, 235, 238, 0},
                        SURFACE_BRICK,
                        PARTS(BALL(BLOOD, 0, 0, -10, 24, 2, 36), BALL(BLOOD, 10, 0, -40, 4, 2, 22),
                              PUT(axe_on_wall, 0, 6, 10, 100)),
                        chain},
    [FACADE_TRAINING] = {{0, 242, 245, 0},
                         SURFACE_BRICK,
                         PARTS(ROD(STRAW, 0, 0, 0, 0, 4, 0, 30, 30), ROD(BLOOD, 0, 0, 0, 0, 5, 0, 22, 22),
                               ROD(WHITE, 0, 0, 0, 0, 6, 0, 14, 14), ORB(BLOOD, 0, 4, 0, 7)),
                         sword_on_wall},
    [FACADE_WORKSHOP] = {{0, 255, 258, 0},
                         SURFACE_BRICK,
                         PARTS(PUT(ember_cog, 0, 0, 22, 95), PUT(ember_cog, 6, 4, -28, 70)),
                         PARTS(PUT(ember_hammer, 0, 0, -24, 120, 0, 0, 90))},
    [FACADE_SCAVENGER] = {{0, 271, 274, 0}, SURFACE_SCAVENGER, ember_eye, PARTS(PUT(ember_eye, 0, 0, 24, 55))},
    [FACADE_TEMPLE] = {{303, 306, 309, 0},
                       SURFACE_MARBLE_PILLAR,
                       PARTS(USE(alcove), PUT(ember_flame, 0, 0, -54, 150), PUT(ember_coin, 0, 0, 92, 140)),
                       NULL},
    [FACADE_HATCHERY] = {{0, 335, 338, 341},
                         SURFACE_TIMBER,
                         PARTS(USE(alcove), PUT(ember_chicken, 0, 0, -58, 100, 0, 0, 70)),
                         PARTS(ROD(STRAW, 0, 0, -10, 0, 0, 40, 7, 20), ROD(STRAW, 0, 0, -10, 0, 0, -52, 7, 18),
                               ORB(LEATHER, 0, 2, -10, 9))},
    [FACADE_BARRACKS] = {{389, 392, 395, 0}, SURFACE_BRICK, PARTS(PUT(ember_shield, 0, 0, 0, 115)), axe_on_wall},
    [FACADE_DOOR_WOOD] = {{0, 355, 358, 361}, SURFACE_TIMBER, knocker, NULL},
    [FACADE_DOOR_BRACED] = {{0, 364, 367, 370}, SURFACE_TIMBER, PARTS(USE(straps), USE(knocker)), braces},
    [FACADE_DOOR_STEEL] = {{0, 373, 376, 379},
                           SURFACE_IRON,
                           PARTS(PUT(ember_skull, 0, 0, 20, 100), USE(knocker)),
                           NULL},
    [FACADE_DOOR_MAGIC] = {{0, 294, 297, 300},
                           SURFACE_DARK_PILLAR,
                           PARTS(PUT(ember_eye, 0, 0, -20, 110)),
                           PARTS(PUT(rune, 0, 0, -28, 130))},
    [FACADE_BOOKCASE] = {{0, 331, 332, 0}, SURFACE_TIMBER, shelves, shelves},
};

/* Retail levels use the magic door's cubes also as the water of a temple's pool. */
static int top_of(const Blocks *blocks, FacadeKind kind) {
    if (kind == FACADE_DOOR_MAGIC)
        return TEXTURE_POOL;
    bool wooden = kind == FACADE_LIBRARY || kind == FACADE_BOOKCASE;
    return blocks->surface_tiles[wooden ? SURFACE_DECK : SURFACE_COPING];
}

static void paint_strip(Blocks *blocks, FacadeKind kind, bool middle) {
    const Facade *facade = &ember_facades[kind];
    const Part *ornament = middle ? facade->middle : facade->flank;
    Image strip = ember_paint_surface(facade->surface, blocks->theme, TEXTURE_SIDE, FACADE_ROWS * TEXTURE_SIDE);
    ember_emboss(&strip, ornament, (Colours){0, 0x485830, 0xC89848 | METAL});
    for (int row = 0; row < FACADE_ROWS; row++) {
        if (!facade->rows[row])
            continue;
        int side = ornament
                       ? ember_add_tile(blocks, image_crop(&strip, 0, row * TEXTURE_SIDE, TEXTURE_SIDE, TEXTURE_SIDE))
                       : blocks->surface_tiles[facade->surface];
        for (int column = middle; column < 3; column += 2)
            ember_set_cube(blocks, facade->rows[row] + column, side, top_of(blocks, kind));
    }
    image_free(&strip);
}

void ember_paint_walls(Blocks *blocks) {
    for (FacadeKind kind = 0; kind < FACADE_COUNT; kind++) {
        paint_strip(blocks, kind, false);
        paint_strip(blocks, kind, true);
    }
}
