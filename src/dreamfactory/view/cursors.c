#include "dreamfactory/view/cursors.h"

#include "base/log.h"
#include "base/text.h"

enum { ART_SIDE = 16 };

/* # is black and . white. */
typedef struct {
    const char *name;
    DfPoint hotspot;
    const char *rows[ART_SIDE];
} Art;

/* The first stands in for any that is not listed. */
/* clang-format off */
static const Art own_cursors[] = {
    {"CURS.TOUCH", {5, 0}, {
        "     ##",
        "    #..#",
        "    #..#",
        "    #..#",
        "    #..#####",
        "    #..#..#.##",
        " ## #..#..#.#.#",
        "#..##.........#",
        "#...#.........#",
        " #............#",
        "  #...........#",
        "  #..........#",
        "   #.........#",
        "    #.......#",
        "    #.......#",
        "    #########"}},
    {"CURS.HAND", {8, 8}, {
        "       ##",
        "    ###..###",
        "   #..#..#..#",
        "   #..#..#..###",
        "   #..#..#..#..#",
        "   #..#..#..#..#",
        " ###..#..#..#..#",
        "#..#...........#",
        "#...#..........#",
        " #.............#",
        "  #............#",
        "  #...........#",
        "   #..........#",
        "    #........#",
        "    #........#",
        "    ##########"}},
    {"CURS.FIST", {8, 8}, {
        "",
        "",
        "",
        "",
        "    ## ## ##",
        "   #..#..#..###",
        "   #..#..#..#..#",
        "  ##...........#",
        " #.#...........#",
        " #.............#",
        "  #............#",
        "  #...........#",
        "   #..........#",
        "    #........#",
        "    #........#",
        "    ##########"}},
    {DF_BUSY_CURSOR, {7, 8}, {
        "  ###########",
        "  #.........#",
        "  ###########",
        "   #.......#",
        "   #.#.#.#.#",
        "   #..#.#..#",
        "    #..#..#",
        "     #...#",
        "     #.#.#",
        "    #.....#",
        "   #...#...#",
        "   #..#.#..#",
        "   #.#.#.#.#",
        "  ###########",
        "  #.........#",
        "  ###########"}},
};
/* clang-format on */

static void draw_own(const char *name, DfCursor *out) {
    const Art *art = &own_cursors[0];
    for (size_t i = 0; i < COUNT_OF(own_cursors); i++)
        art = text_same(own_cursors[i].name, name) ? &own_cursors[i] : art;
    *out = (DfCursor){.hotspot = art->hotspot};
    for (int y = 0; y < ART_SIDE; y++)
        for (int x = 0; art->rows[y][x]; x++)
            out->inks[y][x] = art->rows[y][x] == '#'   ? DF_INK_BLACK
                              : art->rows[y][x] == '.' ? DF_INK_WHITE
                                                       : DF_INK_CLEAR;
}

const char *df_cursor_wanted(const DfGame *game) {
    const DfMovieFrame *frame = df_movie_frame(game);
    if (game->dialog.kind != DF_DIALOG_NONE || df_menu_covers(game, game->input.pointer) ||
        !df_rect_holds(df_screen_rect(&game->screen), game->input.pointer))
        return "";
    if (game->switches.cursor_hidden || (frame && df_movie_segment(game)->flags & DF_SEGMENT_HIDES_CURSOR))
        return NULL;
    /* Without its game around it, nothing else would show that a movie takes clicks. */
    int region = df_movie_region_at(game, game->input.pointer);
    if (frame && region >= 0 && (frame->regions[region].flags & DF_REGION_HOVERS || game->lone_movie))
        return DF_HOVER_CURSOR;
    return game->switches.cursor;
}

const DfCursor *df_cursors_get(DfCursors *cursors, const DfInstall *install, const char *name) {
    if (text_same(cursors->name, name))
        return &cursors->cursor;
    DF_COPY(cursors->name, name);
    if (!cursors->sought_program)
        cursors->program = df_install_program(install);
    cursors->sought_program = true;
    Fault fault = {0};
    Bytes program;
    if (!cursors->program || !node_bytes(cursors->program, &program, &fault) ||
        !df_cursor_read(program, cursors->program->path, name, &cursors->cursor, &fault))
        draw_own(name, &cursors->cursor);
    if (fault.failed) {
        log_warning("%s; using our own cursors", fault.message);
        df_cursors_free(cursors);
    }
    return &cursors->cursor;
}

void df_cursors_free(DfCursors *cursors) {
    node_release(cursors->program);
    cursors->program = NULL;
}
