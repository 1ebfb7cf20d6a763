/* Models as tables. A model is a list of Parts, each a solid or a group of further parts, in whole centimetres: x
 * right, y forward, z up. Groups may mirror, repeat, place or move what they hold. */
#pragma once
#include "common/studio.h"

/* A coat is 0xRRGGBB with any of these finishes, or one of the three colours that the wearer chooses. */
enum {
    METAL = 1 << 24,
    GLOW = 1 << 25,
    ROUGH = 1 << 26,
    SKIN = 1,
    CLOTH = 2,
    TRIM = 3,

    BLACK = 0x181418,
    WHITE = 0xF0ECE0,
    BONE = 0xE6D8B4,
    FLESH = 0xE8A880,
    BLOOD = 0xA81418,
    LEATHER = 0x6E4426,
    WOOD = 0x94602E | ROUGH,
    DARK_WOOD = 0x58361E | ROUGH,
    STRAW = 0xCCA448 | ROUGH,
    STONE = 0x928A84 | ROUGH,
    DARK_STONE = 0x57505A | ROUGH,
    IRON = 0x565866 | METAL,
    STEEL = 0xB4BCCC | METAL,
    GOLD = 0xF4B428 | METAL,
    FIRE = 0xFF8C1C | GLOW,
    SPARK = 0xFFE868 | GLOW,
    EMBER = 0xFF3818 | GLOW,
    FROST = 0x70D0FF | GLOW,
    VENOM = 0x84F040 | GLOW,
    ARCANE = 0xCC68FF | GLOW,
};

typedef enum {
    PART_END,
    PART_BALL,
    PART_BOX,
    PART_ROD,
    PART_LIMB,
    PART_SHEET,
    PART_PLACED,
    PART_PAIR,
    PART_RING,
    PART_MOVING,
} PartForm;

/* Each comes round once in an animation's cycle. */
typedef enum {
    MOTION_SPIN,    /* about z */
    MOTION_TUMBLE,  /* about x */
    MOTION_WHEEL,   /* about y */
    MOTION_WAG,     /* to and fro about z */
    MOTION_FLAP,    /* to and fro about y */
    MOTION_NOD,     /* to and fro about x */
    MOTION_BOB,     /* up and down */
    MOTION_BEAT,    /* swells twice */
    MOTION_STRIDE,  /* an insect's leg, while walking */
    MOTION_COUNTER, /* the legs between those */
} Motion;

typedef struct Part {
    PartForm form;
    uint32_t coat;
    int16_t numbers[9];
    const struct Part *inner;
} Part;

/* clang-format off */
#define PARTS(...) (const Part[]){__VA_ARGS__, {.form = PART_END}}
#define MODEL(...) {__VA_ARGS__, {.form = PART_END}}

#define ORB(coat, x, y, z, radius) {PART_BALL, coat, {x, y, z, radius, radius, radius}, NULL}
/* A centre, then three radii or half sizes. */
#define BALL(coat, ...) {PART_BALL, coat, {__VA_ARGS__}, NULL}
#define BOX(coat, ...) {PART_BOX, coat, {__VA_ARGS__}, NULL}
/* Two ends, then the radius at each. A rod's ends are flat and a limb's round. */
#define ROD(coat, ...) {PART_ROD, coat, {__VA_ARGS__}, NULL}
#define LIMB(coat, ...) {PART_LIMB, coat, {__VA_ARGS__}, NULL}
/* Three corners. */
#define SHEET(coat, ...) {PART_SHEET, coat, {__VA_ARGS__}, NULL}
#define USE(model) {PART_PLACED, 0, {0, 0, 0, 100}, model}
/* x, y, z, a size in percent, and optionally pitch, roll and yaw. */
#define PUT(model, ...) {PART_PLACED, 0, {__VA_ARGS__}, model}
/* The parts and their mirror image. */
#define PAIR(...) {PART_PAIR, 0, {0}, PARTS(__VA_ARGS__)}
/* The parts, so many times round the z axis. */
#define RING(count, ...) {PART_RING, 0, {count}, PARTS(__VA_ARGS__)}
/* The parts, measured from a pivot at x, y, z. */
#define MOVING(motion, x, y, z, ...) {PART_MOVING, 0, {x, y, z, motion}, PARTS(__VA_ARGS__)}
/* clang-format on */

typedef struct {
    uint32_t skin, cloth, trim;
} Colours;

/* A model being turned into solids. */
typedef struct {
    Solids solids;
    Colours colours;
    double phase;  /* 0..1 through the cycle */
    double stride; /* 1 while walking */
} Puppet;

Finish ember_finish(const Puppet *puppet, uint32_t coat);
/* Accepts a NULL model. */
void ember_add_model(Puppet *puppet, const Part *model, Placement place);

/* The lighting of all sprites and icons, aimed at the origin from `tilt` degrees above. */
Studio ember_studio(double tilt, double zoom);
/* A picture of this size that a model at rest just fills, seen from the front and a little above, with a dark outline.
 */
Image ember_icon(const Part *model, Colours colours, int width, int height);
