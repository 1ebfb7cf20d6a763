/* The great hall, which is the set of every still and movie. */
#include "common/brush.h"
#include "common/noise.h"
#include "keeper/front/front.h"
#include "keeper/models/props.h"
#include "keeper/sprites/world.h"

enum { FLAGSTONE = 90, BACK_WALL = 420, BRAZIER_X = 400, BRAZIER_Y = 170, FIRE_HEIGHT = 150, SHADOW_MARGIN = 8 };

static const Part pillar[] =
    MODEL(BOX(DARK_STONE, 0, 0, 22, 52, 52, 22), ROD(STONE, 0, 0, 44, 0, 0, 70, 48, 38),
          ROD(DARK_STONE, 0, 0, 70, 0, 0, 900, 32, 32), RING(10, ROD(STONE, 0, 30, 70, 0, 30, 900, 9, 9)),
          ROD(GOLD, 0, 0, 330, 0, 0, 344, 42, 42));
static const Part banner[] =
    MODEL(ROD(GOLD, -62, 0, 470, 62, 0, 470, 5, 5), BOX(0x981818, 0, 0, 350, 50, 2, 118),
          SHEET(0x981818, -50, 2, 232, 50, 2, 232, 0, 2, 170), PUT(ember_flame, 0, 4, 300, 170));
static const Part furnishings[] =
    MODEL(PAIR(PUT(pillar, 235, -360, 0, 100), PUT(pillar, 640, -330, 0, 100), PUT(banner, 440, -385, 0, 100),
               PUT(ember_brazier, BRAZIER_X, -BRAZIER_Y, 0, 125)),
          BOX(BLACK, 0, -392, 160, 130, 4, 160), ROD(BLACK, 0, -396, 320, 0, -388, 320, 130, 130),
          PUT(PARTS(RING(18, BOX(STONE, 0, 148, 0, 22, 20, 12))), 0, -404, 320, 100, 90));
static const Part dais[] =
    MODEL(ROD(DARK_STONE, 0, 0, 0, 0, 0, 16, 165, 160), ROD(0x782424 | ROUGH, 0, 0, 16, 0, 0, 32, 125, 120));

Studio ember_hall_studio(int width, int height, double warmth) {
    Paint fire = paint_shade((Paint){1.9, 0.95, 0.38, 1}, warmth);
    return (Studio){
        width,
        height,
        {0, 0, 170},
        width / 2.0,
        height / 2.0,
        0,
        11,
        width / 860.0,
        1300,
        2,
        30,
        22,
        1100,
        .fog = {0.02, 0.01, 0.03, 1},
        .ambient = {0.13, 0.13, 0.21, 1},
        .lamps = {
            {{-0.4F, -0.7F, 0.6F}, paint_mix((Paint){0.26, 0.36, 0.6, 1}, (Paint){0.26, 0.24, 0.3, 1}, warmth), 0},
            {{0, -170, 210}, fire, 210},
            {{-BRAZIER_X, BRAZIER_Y - 90, FIRE_HEIGHT + 60}, fire, 150},
            {{BRAZIER_X, BRAZIER_Y - 90, FIRE_HEIGHT + 60}, fire, 150}}};
}

static void add_block(Puppet *puppet, Vec3 centre, Vec3 half_size, double tone) {
    Finish finish = ember_finish(puppet, 0x8C7C78 | ROUGH);
    finish.colour = paint_shade(finish.colour, 0.6 + 0.4 * tone);
    Placement origin = place_at(0, 0, 0);
    solids_box(&puppet->solids, &origin, centre, half_size, finish);
}

static void add_masonry(Puppet *puppet) {
    for (int row = 0; row < 14; row++) {
        for (int column = -8; column <= 8; column++) {
            double x = (column + 0.5 * (row % 2)) * FLAGSTONE;
            double tone = noise_at(column, row, 1);
            add_block(puppet, point_at(x, BACK_WALL - row * FLAGSTONE * 0.8, -10 - 2 * tone),
                      point_at(FLAGSTONE * 0.48, FLAGSTONE * 0.37, 10), tone);
            add_block(puppet, point_at(x, BACK_WALL + 20 + 5 * tone, 24 + row * 48), point_at(FLAGSTONE * 0.48, 20, 22),
                      tone * 0.5);
        }
    }
}

static void glow_at(Image *image, const Studio *studio, Vec3 point, double radius, double strength) {
    Vec3 spot = studio_project(studio, point);
    brush_glow(image, spot.x, spot.y, radius * studio->zoom, paint_thin(paint_of(0xFF6420), strength));
}

Image ember_paint_hall(const Studio *studio, double warmth) {
    Puppet puppet = {0};
    add_masonry(&puppet);
    ember_add_model(&puppet, furnishings, ember_facing(0));
    for (int side = -1; warmth > 0 && side <= 1; side += 2)
        ember_add_model(&puppet, ember_flame,
                        place_scale(place_move(ember_facing(0), side * BRAZIER_X, -BRAZIER_Y, 128), 1.6));
    Image image = image_new(studio->width, studio->height);
    brush_rectangle(&image, 0, 0, image.width, image.height, studio->fog);
    image_stamp(&image, studio_render(studio, &puppet.solids), 0, 0);
    for (int side = -1; side <= 1; side += 2)
        glow_at(&image, studio, point_at(side * BRAZIER_X, BRAZIER_Y, FIRE_HEIGHT), 130, 0.6 * warmth);
    for (int y = 0; y < image.height; y++)
        for (int x = 0; x < image.width; x++)
            *image_at(&image, x, y) =
                paint_shade(*image_at(&image, x, y),
                            ramp(0.85, 0.3, length_2d((double)x / image.width - 0.5, (double)y / image.height - 0.55)));
    ARRAY_FREE(&puppet.solids);
    return image;
}

/* Renders only the part of the picture that the puppet covers, and frees its solids. */
static Cel cel_of(const Studio *studio, Puppet *puppet) {
    Vec3 low;
    Vec3 high;
    studio_bounds(studio, &puppet->solids, &low, &high);
    int left = (int)CLAMP((double)low.x, 0, studio->width - 1);
    int top = (int)CLAMP((double)low.y, 0, studio->height - 1);
    Studio part = *studio;
    part.ambient = paint_shade(studio->ambient, 1.8);
    part.width = (int)CLAMP((double)high.x, left, studio->width - 1) + 1 - left;
    part.height = (int)CLAMP((double)high.y + SHADOW_MARGIN, top, studio->height - 1) + 1 - top;
    part.target_x -= left;
    part.target_y -= top;
    Cel cel = {studio_render(&part, &puppet->solids), left, top};
    ARRAY_FREE(&puppet->solids);
    return cel;
}

Cel ember_draw_actor(const Studio *studio, const Actor *actor, int pose) {
    Puppet puppet = {.colours.cloth = ember_owner_colours[OWNER_RED]};
    Placement place = place_yaw(place_at(actor->x, actor->y, actor->z), 180 + actor->facing);

    if (actor->kind)
        ember_add_figure(&puppet, &ember_figures[actor->kind], actor->action, pose, place);
    else if (actor->model)
        ember_add_model(&puppet, actor->model, place);
    else
        ember_add_hand(&puppet, actor->action == ACTION_DANGLE, place_scale(place_pitch(place, -50), 1.7));
    Cel cel = cel_of(studio, &puppet);
    Vec3 feet = studio_project(studio, point_at(actor->x, actor->y, 0));
    Image ground = image_new(cel.image.width, cel.image.height);
    if (actor->z < 1)
        brush_ellipse(&ground, feet.x - (float)cel.left, feet.y - (float)cel.top, 36 * studio->zoom, 10 * studio->zoom,
                      (Paint){0, 0, 0, 0.45});
    image_stamp(&ground, cel.image, 0, 0);
    return (Cel){ground, cel.left, cel.top};
}

void ember_paint_heart(Image *image, const Studio *studio, double warmth, double phase) {
    Puppet puppet = {.phase = phase};
    ember_add_model(&puppet, ember_heart, place_scale(place_move(ember_facing(0), 0, 0, 32), 1.7));
    ARRAY_EACH (Solid, solid, &puppet.solids) {
        solid->finish.colour = paint_mix(paint_of(0x605C68), solid->finish.colour, warmth);
        solid->finish.glow *= warmth;
    }
    ember_add_model(&puppet, dais, ember_facing(0));
    glow_at(image, studio, (Vec3){0, 0, 180}, 230, 0.55 * warmth);
    Cel cel = cel_of(studio, &puppet);
    image_stamp(image, cel.image, cel.left, cel.top);
}

static void paint_line(Image *image, Typeface face, const char *text, int y) {
    Image line = ember_paint_text(face, text);
    image_outline(&line, paint_of(0x0C0608));
    image_stamp(image, line, (image->width - line.width) / 2, y);
}

void ember_paint_caption(Image *image, const char *text, double size, int y) {
    paint_line(image, (Typeface){"DejaVuSerif.ttf", size, (int)size + 4, 0xF8ECD0, 0xE0C8A0}, text, y);
}

void ember_paint_title(Image *image, double size, int y) {
    brush_glow(image, image->width / 2.0, y + size * 0.6, size * 2.6, paint_thin(paint_of(0xC02808), 0.3));
    paint_line(image, (Typeface){"DejaVuSerif-Bold.ttf", size, (int)size + 4, 0xFFF0A0, 0xE03810}, "EMBERDEEP", y);
}
