#include "dreamfactory/game/screen/text.h"

#include "dreamfactory/game/screen/compose.h"
#include "dreamfactory/game/script/builtins.h"

#include <string.h>

enum { STEPS_A_LETTER = 100, BRIGHTEST_DARK = 64 };

typedef struct {
    DfScreen *screen;
    uint8_t colour;
} Brush;

static void plot(void *target, int x, int y, uint8_t opacity) {
    const Brush *brush = target;
    DfScreen *screen = brush->screen;
    ptrdiff_t at = (ptrdiff_t)y * screen->width + x;
    screen->ink[at] = brush->colour;
    screen->opacity[at] = MAX(screen->opacity[at], opacity);
    screen->changed = true;
}

void df_write(DfGame *game, const char *text, DfLettering lettering) {
    Buffer decoded = {0};
    df_text_decode(&decoded, game->encoding, text);
    const char *all = buffer_string(&decoded);
    Brush brush = {&game->screen, lettering.colour};
    DfInkwell ink = {plot, &brush, df_screen_rect(&game->screen)};
    size_t first = lettering.wrap_width == DF_ONE_LINE
                       ? decoded.size
                       : df_text_first_line(game->typeface, all, lettering.size, lettering.wrap_width);
    df_text_draw(game->typeface, all, first, lettering.size, lettering.pen, &ink);
    lettering.pen.y += DF_LINE_HEIGHT;
    df_text_draw(game->typeface, all + first, decoded.size - first, lettering.size, lettering.pen, &ink);
    df_charge(game, (int64_t)decoded.size * STEPS_A_LETTER * MAX(lettering.size / DF_LINE_HEIGHT, 1));
    buffer_free(&decoded);
}

static int brightness_of(const uint8_t *rgb) {
    return (3 * rgb[0] + 6 * rgb[1] + rgb[2]) / 10;
}

/* Judged in the picture's own colours, because scripts may write before they fade in. */
static bool is_on_dark_ground(const DfGame *game, DfRect rect) {
    const DfScreen *screen = &game->screen;
    const Palette *own = df_backdrop_palette(game, game->room.visible);
    const Palette *palette = own ? own : &screen->palette;
    rect = df_rect_overlap(rect, df_screen_rect(screen));
    for (int y = rect.top; y < rect.bottom; y++)
        for (int x = rect.left; x < rect.right; x++)
            if (brightness_of(palette->rgb[screen->shown[(ptrdiff_t)y * screen->width + x]]) > BRIGHTEST_DARK)
                return false;
    return true;
}

static int width_of(DfGame *game, const char *text, int size) {
    Buffer decoded = {0};
    df_text_decode(&decoded, game->encoding, text);
    int width = df_text_width(game->typeface, buffer_string(&decoded), size);
    df_charge(game, (int64_t)decoded.size);
    buffer_free(&decoded);
    return width;
}

/* The third argument picks a font, and we have the one. The original always writes in black; we take white where that
 * reads better. */
static void draw_string(DfGame *game, DfTask *task) {
    DfPoint pen = df_point(task, 1);
    int size = df_short(task, 3);
    DfRect ground = {pen.x, pen.y - size, pen.x + width_of(game, df_text(task, 0), size), pen.y};
    df_write(game, df_text(task, 0), (DfLettering){pen, size, is_on_dark_ground(game, ground) ? DF_WHITE : DF_BLACK});
}

static void string_width(DfGame *game, DfTask *task) {
    df_give_number(game, width_of(game, df_text(task, 0), df_short(task, 2)));
}

const DfBuiltin df_text_builtins[] = {
    {"drawstring", "tnan", draw_string}, {"stringwidth", "=tan", string_width}, {NULL}};
