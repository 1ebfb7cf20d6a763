#include "keeper/blocks/surfaces.h"

typedef enum { TINT_NONE, TINT_SOIL, TINT_STONE, TINT_COUNT } Tint;

static const struct {
    Material material;
    Tint tint;
} surfaces[SURFACE_COUNT] = {
    [SURFACE_VOID] = {{PATTERN_GRAVEL, 0x080410, 0x281040, 1}, TINT_NONE},
    [SURFACE_EARTH] = {{PATTERN_SOIL, 0x402414, 0xA87044, 2}, TINT_SOIL},
    [SURFACE_EARTH_TOP] = {{PATTERN_SOIL, 0x382214, 0x7C5434, 12}, TINT_SOIL},
    [SURFACE_PATH] = {{PATTERN_GRAVEL, 0x5C4430, 0xA08060, 20}, TINT_SOIL},
    [SURFACE_ROCK] = {{PATTERN_CRAG, 0x18161E, 0x5C5868, 31}, TINT_NONE},
    [SURFACE_ROCK_TOP] = {{PATTERN_CRAG, 0x1C1A22, 0x403C4A, 34}, TINT_NONE},
    [SURFACE_BRICK] = {{PATTERN_BRICKS, 0x302424, 0xA88C78, 40}, TINT_STONE},
    [SURFACE_PLINTH] = {{PATTERN_BLOCKS, 0x241C20, 0x80706C, 44}, TINT_STONE},
    [SURFACE_COPING] = {{PATTERN_TILES, 0x282024, 0x786864, 45}, TINT_STONE},
    [SURFACE_CLAIMED] = {{PATTERN_FLAGSTONE, 0x383034, 0x988C84, 50}, TINT_STONE},
    [SURFACE_THRESHOLD] = {{PATTERN_BLOCKS, 0x383034, 0x988C84, 54}, TINT_STONE},
    [SURFACE_ROYAL] = {{PATTERN_DIAMONDS, 0x2C1418, 0x84402C, 55}, TINT_NONE},
    [SURFACE_LAIR] = {{PATTERN_WEAVE, 0x381820, 0xA04C48, 56}, TINT_NONE},
    [SURFACE_STRAW] = {{PATTERN_STRAW, 0x4C4018, 0xA08C44, 57}, TINT_NONE},
    [SURFACE_LIBRARY] = {{PATTERN_TILES, 0x181C40, 0x5468B0, 58}, TINT_NONE},
    [SURFACE_TRAINING] = {{PATTERN_BRICKS, 0x482C20, 0x9C7450, 60}, TINT_NONE},
    [SURFACE_PRISON] = {{PATTERN_COBBLES, 0x1C2424, 0x788888, 61}, TINT_NONE},
    [SURFACE_DRAIN] = {{PATTERN_GRATE, 0x900C10, 0x605058, 62}, TINT_NONE},
    [SURFACE_WORKSHOP] = {{PATTERN_PLATE, 0x202430, 0x8890A0, 63}, TINT_NONE},
    [SURFACE_FURNACE] = {{PATTERN_GRATE, 0xFF8018, 0x202030, 64}, TINT_NONE},
    [SURFACE_SCAVENGER] = {{PATTERN_COBBLES, 0x400C28, 0xB85888, 65}, TINT_NONE},
    [SURFACE_TEMPLE] = {{PATTERN_DIAMONDS, 0x385058, 0xB0B0A8, 66}, TINT_NONE},
    [SURFACE_GRAVEYARD] = {{PATTERN_SOIL, 0x1C2418, 0x60804C, 67}, TINT_NONE},
    [SURFACE_BARRACKS] = {{PATTERN_BLOCKS, 0x303420, 0x909460, 68}, TINT_NONE},
    [SURFACE_PORTAL] = {{PATTERN_TILES, 0x201434, 0x7058A0, 69}, TINT_NONE},
    [SURFACE_DECK] = {{PATTERN_PLANKS, 0x301C10, 0xB07C44, 70}, TINT_NONE},
    [SURFACE_TIMBER] = {{PATTERN_STAVES, 0x28180C, 0xA06834, 71}, TINT_NONE},
    [SURFACE_IRON] = {{PATTERN_PLATE, 0x181C24, 0x98A4B8, 72}, TINT_NONE},
    [SURFACE_GILT_PILLAR] = {{PATTERN_FLUTES, 0x583010, 0xF0C050, 73}, TINT_NONE},
    [SURFACE_STONE_PILLAR] = {{PATTERN_FLUTES, 0x382C2C, 0xB09C88, 74}, TINT_STONE},
    [SURFACE_MARBLE_PILLAR] = {{PATTERN_FLUTES, 0x587078, 0xF0ECE0, 75}, TINT_NONE},
    [SURFACE_DARK_PILLAR] = {{PATTERN_FLUTES, 0x180C28, 0x785CA8, 76}, TINT_NONE},
    [SURFACE_MAGIC] = {{PATTERN_COBBLES, 0xB060FF, 0x100828, 77}, TINT_NONE},
};

/* What grey becomes, and in `a` how much of the original hue is lost. */
static const Paint hues[THEME_COUNT][TINT_COUNT] = {
    [THEME_MOSS] = {[TINT_SOIL] = {0.92, 1.1, 0.62, 0.75}, [TINT_STONE] = {1.05, 1.08, 0.78, 0.8}},
    [THEME_FROST] = {[TINT_SOIL] = {1.12, 1.4, 1.75, 0.92}, [TINT_STONE] = {0.9, 1.05, 1.3, 0.9}},
};

Image ember_paint_surface(Surface surface, Theme theme, int width, int height) {
    int first = (int)surface;
    while (!surfaces[first].material.seed)
        first--;
    Material material = surfaces[first].material;
    material.seed += (int)surface - first;
    Image image = ember_swatch(material, width, height);
    Paint hue = hues[theme][surfaces[first].tint];
    for (int i = 0; i < width * height; i++) {
        Paint recoloured = paint_shade((Paint){hue.r, hue.g, hue.b, 1}, paint_brightness(image.pixels[i]));
        image.pixels[i] = paint_mix(image.pixels[i], recoloured, hue.a);
    }
    return image;
}

void ember_emboss(Image *image, const Part *model, Colours colours) {
    if (!model)
        return;
    Puppet puppet = {.colours = colours};
    ember_add_model(&puppet, model, place_yaw(place_at(0, 0, 0), 180));
    Studio studio = ember_studio(0, 0.5);
    studio.width = image->width;
    studio.height = image->height;
    studio.target_x = image->width / 2.0;
    studio.target_y = image->height / 2.0;
    Image relief = studio_render(&studio, &puppet.solids);
    for (int y = 0; y < relief.height; y++)
        for (int x = 0; x < relief.width; x++)
            image_blend(image, x + 1, y + 2, (Paint){0, 0, 0, 0.6 * image_at(&relief, x, y)->a});
    image_stamp(image, relief, 0, 0);
    ARRAY_FREE(&puppet.solids);
}
