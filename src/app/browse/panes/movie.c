/* A movie, playing with its sound. */
#include "app/browse/pane.h"
#include "media/movie_player.h"

typedef struct {
    MoviePlayer *player;
    const char *undecodable;
    bool is_over;
} MovieView;

static bool applies(Node *node) {
    return node->format->movie != NULL;
}

static void open_view(void *state, Subject *subject) {
    MovieView *view = state;
    Movie *movie = node_movie(subject->node, &subject->fault);
    view->undecodable = movie ? movie->undecodable : NULL;
    view->player = movie_player_open(movie, subject->mixer, &(MovieSettings){.ticks_per_second = PANE_TICKS_A_SECOND});
    subject->is_playing = view->player != NULL;
}

static void tick(void *state, Subject *subject) {
    MovieView *view = state;
    view->is_over = !movie_player_tick(view->player);
    subject->is_playing = !view->is_over;
    if (movie_player_fault(view->player))
        subject->fault = *movie_player_fault(view->player);
}

static void draw(void *state, Subject *subject, Rect area) {
    MovieView *view = state;
    int64_t length = MAX(movie_player_length(view->player), 1);
    float position = MIN((float)movie_player_position(view->player) / (float)length, 1.0F);
    bool moved = pane_transport(subject, &area, (double)length / PANE_TICKS_A_SECOND, &position);
    if (moved || (view->is_over && subject->is_playing)) {
        movie_player_seek(view->player, moved ? (int64_t)(position * (float)(length - 1)) : 0);
        view->is_over = false;
    }
    movie_player_pause(view->player, !subject->is_playing);
    if (view->undecodable)
        ui_paragraph(subject->ui, &area, UI_DIM, view->undecodable);
    canvas_fill(subject->ui->canvas, area, COLOUR_BLACK);
    movie_player_draw(view->player, subject->ui->canvas, area, 0);
}

static void close_view(void *state, Subject *subject) {
    (void)subject;
    movie_player_close(((MovieView *)state)->player);
}

const Pane movie_pane = {"Movie", applies, sizeof(MovieView), open_view, draw, tick, close_view};
