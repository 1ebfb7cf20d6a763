/* Putting a movie's frames on the screen. */
#include "dreamfactory/game/game.h"
#include "dreamfactory/game/screen/reveal.h"

enum { RANDOM_BLOCKS = 13, USUAL_CELL = 8 };

/* By the number in a frame's logic. */
static const DfReveal transitions[] = {
    {DF_REVEAL_CLOSE, 1, 0}, {DF_REVEAL_OPEN, 1, 0},    {DF_REVEAL_CLOSE, 1, 1},   {DF_REVEAL_OPEN, 1, 1},
    {DF_REVEAL_SLIDE, 0, 1}, {DF_REVEAL_SLIDE, 0, -1},  {DF_REVEAL_SLIDE, 1, 0},   {DF_REVEAL_SLIDE, -1, 0},
    {DF_REVEAL_WIPE, 0, 1},  {DF_REVEAL_WIPE, 0, -1},   {DF_REVEAL_WIPE, 1, 0},    {DF_REVEAL_WIPE, -1, 0},
    {DF_REVEAL_BLINDS},      {DF_REVEAL_SCATTER, 1, 1}, {DF_REVEAL_SCATTER, 0, 1}, {DF_REVEAL_SCATTER, 1, 0},
    {DF_REVEAL_CUT},         {DF_REVEAL_CUT},           {DF_REVEAL_CUT},           {DF_REVEAL_PUSH, -1, 0},
    {DF_REVEAL_PUSH, 1, 0},  {DF_REVEAL_PUSH, 0, 1},    {DF_REVEAL_PUSH, 0, -1},
};

const DfSegment *df_movie_segment(const DfGame *game) {
    const DfPlayback *movie = &game->movie;
    return movie->file == DF_NO_FILE ? NULL : &df_document(game, movie->file)->movie.segments[movie->segment];
}

const DfMovieFrame *df_movie_frame(const DfGame *game) {
    const DfSegment *segment = df_movie_segment(game);
    return segment && game->movie.frame < segment->frame_count ? &segment->frames[game->movie.frame] : NULL;
}

int df_movie_region_at(const DfGame *game, DfPoint point) {
    const DfMovieFrame *frame = df_movie_frame(game);
    for (int i = 0; frame && i < frame->region_count; i++)
        if (df_rect_holds(df_rect_moved(frame->regions[i].rect, df_movie_segment(game)->corner), point))
            return i;
    return -1;
}

static void lay_over_shown(DfScreen *screen) {
    for (ptrdiff_t i = 0; i < (ptrdiff_t)screen->width * screen->height; i++)
        screen->next[i] = df_lay_over(screen->next[i], screen->shown[i]);
}

void df_movie_prepare_frame(DfGame *game) {
    DfPlayback *movie = &game->movie;
    const DfMovieFrame *frame = df_movie_frame(game);
    if (!df_rect_is_empty(frame->changed) && movie->decoded != movie->frame) {
        df_decode_picture(game, &movie->buffer, movie->file, frame->picture);
        movie->decoded = movie->frame;
    }
    df_next_picture(&game->screen, &movie->buffer, df_movie_segment(game)->corner, df_screen_rect(&game->screen));
    if (df_movie_segment(game)->sees_through)
        lay_over_shown(&game->screen);
}

static DfReveal reveal_of(const DfMovieFrame *frame) {
    if (frame->transition < 0 || frame->transition >= (int)COUNT_OF(transitions))
        return transitions[DF_TRANSITION_CUT];
    DfReveal reveal = transitions[frame->transition];
    if (frame->transition == RANDOM_BLOCKS)
        reveal.dx = reveal.dy = frame->cell_size > 0 ? frame->cell_size : USUAL_CELL;
    return reveal;
}

bool df_movie_show_frame(DfGame *game) {
    DfPlayback *movie = &game->movie;
    const DfSegment *segment = df_movie_segment(game);
    const DfMovieFrame *frame = df_movie_frame(game);
    DfRect all = df_rect_at(segment->corner, movie->buffer.width, movie->buffer.height);
    int steps = (int)CLAMP(movie->deadline - movie->shown_at, 1, INT16_MAX);
    int step = (int)CLAMP(game->now - movie->shown_at + 1, 1, steps);
    if (frame->transition == DF_TRANSITION_FADE_OUT || frame->transition == DF_TRANSITION_FADE_IN) {
        df_screen_show(&game->screen, all);
        df_screen_dim(&game->screen, segment->palette,
                      frame->transition == DF_TRANSITION_FADE_OUT ? step : steps - step, steps);
        return step == steps;
    }
    if (movie->palette_due)
        df_screen_set_palette(&game->screen, segment->palette);
    movie->palette_due = false;
    DfReveal reveal = reveal_of(frame);
    if (reveal.style == DF_REVEAL_CUT)
        all = df_rect_overlap(all, df_rect_moved(frame->changed, segment->corner));
    df_reveal(&game->screen, all, reveal, step, steps);
    return step == steps || reveal.style == DF_REVEAL_CUT;
}
