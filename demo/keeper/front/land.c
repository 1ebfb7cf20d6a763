/* The land view: a picture for each stage of the conquest, the window it is seen through, and the flags. */
#include "common/brush.h"
#include "common/noise.h"
#include "keeper/formats/screen.h"
#include "keeper/front/front.h"
#include "keeper/levels/levels.h"

enum { FINISHED_PICTURE = 21, FIRST_FLAG = 2, FLAG_FRAMES = 4, FLAG_KINDS = 4, FLAG_WIDTH = 31, FLAG_HEIGHT = 63 };

/* How far outside the opening a point lies, in pixels. */
static double depth_in_frame(int x, int y) {
    enum { BORDER = 62, CORNER = 170 };
    double across = fabs(x - LAND_WINDOW_WIDTH / 2.0) - (LAND_WINDOW_WIDTH / 2.0 - BORDER - CORNER);
    double down = fabs(y - LAND_WINDOW_HEIGHT / 2.0) - (LAND_WINDOW_HEIGHT / 2.0 - BORDER - CORNER);
    return length_2d(MAX(across, 0), MAX(down, 0)) - CORNER;
}

static Paint frame_at(int x, int y) {
    double depth = depth_in_frame(x, y);
    if (depth < -14)
        return (Paint){0};
    NoiseCell stone = noise_cell(x / 52.0, y / 40.0, 0, 3);
    depth += 14 * stone.value * ramp(0, 0.25, stone.edge);
    double tone = (0.55 + 0.3 * stone.value + 0.35 * noise_clouds(x / 9.0, y / 9.0, 2, 0, 2)) *
                  (0.3 + 0.7 * ramp(0, 0.2, stone.edge));
    Paint lit = paint_mix(paint_of(0xA89078), paint_of(0x2C2028), ramp(-10, 60, depth));
    return paint_thin(paint_shade(lit, tone), depth >= 0);
}

static Image paint_window(void) {
    Image window = image_new(LAND_WINDOW_WIDTH, LAND_WINDOW_HEIGHT);
    for (int y = 0; y < window.height; y++)
        for (int x = 0; x < window.width; x++)
            *image_at(&window, x, y) = frame_at(x, y);
    return window;
}

static int run_length(const Image *window, int x, int y, bool opaque) {
    int end = x;
    while (end < window->width && (image_at(window, end, y)->a > 0) == opaque)
        end++;
    return end - x;
}

static void encode_window(const Image *window, Inks *inks, Buffer *file) {
    Buffer rows = {0};
    for (int y = 0; y < window->height; y++) {
        buffer_u32le(file, (int64_t)rows.size);
        for (int x = 0; x < window->width;) {
            int end = x + run_length(window, x, y, true);
            buffer_u32le(&rows, end - x);
            for (; x < end; x++)
                buffer_u8(&rows, inks_match(inks, *image_at(window, x, y)));
            x += run_length(window, x, y, false);
            buffer_u32le(&rows, x - end);
        }
    }
    buffer_append(file, rows.data, rows.size);
    buffer_free(&rows);
}

static Image paint_flag(uint32_t colour, bool lit, int frame) {
    Image flag = image_new(FLAG_WIDTH, FLAG_HEIGHT);
    double middle = FLAG_WIDTH / 2.0;
    brush_line(&flag, (Spot){middle, 4}, (Spot){middle, FLAG_HEIGHT - 2}, 2.4, paint_of(0xB88438));
    for (int y = 9; y < 44; y++) {
        double phase = FULL_TURN * (y / 30.0 - (double)frame / FLAG_FRAMES);
        double centre = middle + (y - 9) / 11.0 * sin(phase);
        double half = 10 * MIN(1, (44 - y) / 11.0);
        Paint cloth = paint_shade(paint_of(colour), (lit ? 1.35 : 0.95) + 0.2 * cos(phase));
        brush_line(&flag, (Spot){centre - half, y + 0.5}, (Spot){centre + half, y + 0.5}, 1.6, cloth);
        if (y > 14 && y < 30)
            brush_ellipse(&flag, centre, y + 0.5, 0.6 + 4.5 * sin((y - 14) * (y - 14) / 84.0), 1, paint_of(0xFFD860));
    }
    brush_line(&flag, (Spot){3, 8}, (Spot){FLAG_WIDTH - 3, 8}, 2.4, paint_of(0xF0C050));
    image_outline(&flag, paint_of(lit ? 0xFFF4C0 : 0x180C0C));
    return flag;
}

/* Tutorial, normal, secret and full moon, each idle and then lit; last the unlit moon. */
static Bank paint_flags(void) {
    static const uint32_t colours[FLAG_KINDS] = {0xD83018, 0xC81C18, 0x8838C8, 0x3858C8};
    Bank bank = {0};
    for (int i = 0; i < 2 * FLAG_KINDS * FLAG_FRAMES; i++)
        ember_bank_set(&bank, FIRST_FLAG + i,
                       paint_flag(colours[i / (2 * FLAG_FRAMES)], i / FLAG_FRAMES % 2, i % FLAG_FRAMES));
    ember_bank_set(&bank, (int)bank.count, paint_flag(0x505058, false, 0));
    return bank;
}

static Image paint_stage(const Image *country, int conquered) {
    Image land = image_crop(country, 0, 0, country->width, country->height);
    for (int i = 0; i < conquered; i++)
        ember_scorch(&land, ember_realms[i].flag_x, ember_realms[i].flag_y, conquered == CAMPAIGN_LENGTH ? 330 : 200);
    for (int i = 0; i < CAMPAIGN_LENGTH; i++)
        ember_paint_town(&land, ember_realms[i].flag_x, ember_realms[i].flag_y, i, i < conquered);
    return land;
}

/* Level n has picture n; 0 and 21 are the land before and after. A missing one means the one before it. */
static void write_stage(Package *package, const Image *country, int conquered, Inks *inks, Bytes window) {
    int picture = conquered == 0 ? 0 : conquered == CAMPAIGN_LENGTH ? FINISHED_PICTURE : conquered + 1;
    Arena names = {0};
    Image land = paint_stage(country, conquered);
    Buffer file = {0};
    inks_reduce(inks, &land, 0, &file);
    ember_add_file(package, arena_format(&names, "LDATA/DKMAP%02d.RAW", picture), &file);
    ember_add_palette(package, arena_format(&names, "LDATA/DKMAP%02d.PAL", picture), inks);
    package_add(package, arena_format(&names, "LDATA/DKWIND%02d.DAT", picture), window);
    image_free(&land);
    arena_free(&names);
}

void ember_write_land(Package *package) {
    Image country = ember_paint_country();
    Image halfway = paint_stage(&country, 2);
    Image window = paint_window();
    Bank flags = paint_flags();
    Inks *inks = inks_open();
    inks_survey(inks, &halfway, 1);
    inks_survey(inks, &window, 1);
    ember_bank_survey(&flags, inks, 4);
    inks_choose(inks);

    Buffer window_file = {0};
    encode_window(&window, inks, &window_file);
    for (int conquered = 0; conquered <= CAMPAIGN_LENGTH; conquered++)
        write_stage(package, &country, conquered, inks, buffer_bytes(&window_file));
    ember_bank_write(&flags, inks, package, "LDATA/DKFLAG00");
    buffer_free(&window_file);
    inks_close(inks);
    image_free(&window);
    image_free(&halfway);
    image_free(&country);
}
