#include "dreamfactory/game/screen/text.h"

#include "dreamfactory/game/script/builtins.h"

#include <string.h>

enum { STEPS_A_LETTER = 100 };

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

/* The third argument picks a font, and we have the one. The original writes in colour 0, as blackscreen paints. */
static void draw_string(DfGame *game, DfTask *task) {
    df_write(game, df_text(task, 0), (DfLettering){df_point(task, 1), df_short(task, 3), DF_BLACK});
}

static void string_width(DfGame *game, DfTask *task) {
    Buffer decoded = {0};
    df_text_decode(&decoded, game->encoding, df_text(task, 0));
    df_give_number(game, df_text_width(game->typeface, buffer_string(&decoded), df_short(task, 2)));
    df_charge(game, (int64_t)decoded.size);
    buffer_free(&decoded);
}

const DfBuiltin df_text_builtins[] = {
    {"drawstring", "tnan", draw_string}, {"stringwidth", "=tan", string_width}, {NULL}};
