/* A lone movie as a game, so that `oldhaunt FILE` has the window, input files and screenshots that games have. */
#include "engine/engine.h"

#include "base/log.h"
#include "base/text.h"
#include "media/movie_player.h"

#include <stdio.h>

enum { TICKS_A_SECOND = 60, SHORT_SEEK_SECONDS = 5, LONG_SEEK_SECONDS = 60, BAR_TICKS = 2 * TICKS_A_SECOND };

typedef struct {
    Host *host;
    MoviePlayer *player;
    char name[128];
    const char *note; /* why there is no picture */
    bool paused, skipped, over;
    int bar_ticks; /* for how much longer the bar shows */
} MovieGame;

static bool detect(Node *node, Detection *out) {
    text_copy(out->title, sizeof out->title, node->entry.name);
    return node_kind(node) == KIND_MOVIE;
}

static void visit(Game *game, Visitor *v) {
    MovieGame *self = (MovieGame *)game;
    int64_t position = movie_player_position(self->player);
    VISIT_VALUE(v, "position", position);
    VISIT(v, self, paused);
    if (visit_is_loading(v)) {
        movie_player_pause(self->player, self->paused);
        movie_player_seek(self->player, position);
    }
}

static Game *open_game(const GameStart *start, Host *host, Fault *fault) {
    Movie *movie = node_movie(start->paths[0], fault);
    if (!movie)
        return NULL;
    MovieGame *self = NEW(MovieGame);
    self->host = host;
    self->note = movie->undecodable;
    text_copy(self->name, sizeof self->name, start->paths[0]->entry.name);
    if (self->note)
        log_warning("%s: %s", start->paths[0]->path, self->note);
    self->player = movie_player_open(movie, host->mixer, &(MovieSettings){.ticks_per_second = TICKS_A_SECOND});
    if (start->saved)
        visit((Game *)self, start->saved);
    return (Game *)self;
}

static void close_game(Game *game) {
    movie_player_close(((MovieGame *)game)->player);
    free(game);
}

static float line_height(const Host *host) {
    return MAX((float)host->height / 30, 14);
}

static Rect bar_area(const Host *host) {
    float line = line_height(host);
    return (Rect){line, (float)host->height - 1.6F * line, (float)host->width - 2 * line, 1.2F * line};
}

static void seek_to(MovieGame *self, int64_t ticks) {
    movie_player_seek(self->player, MIN(ticks, movie_player_length(self->player) - 1));
}

static void seek_by(MovieGame *self, int64_t seconds) {
    seek_to(self, movie_player_position(self->player) + seconds * TICKS_A_SECOND);
}

static void toggle_pause(MovieGame *self) {
    self->paused = !self->paused;
    movie_player_pause(self->player, self->paused);
}

static void click(MovieGame *self, float x, float y) {
    Rect bar = bar_area(self->host);
    if (rect_contains(bar, x, y))
        seek_to(self, (int64_t)((x - bar.x) / bar.w * (float)movie_player_length(self->player)));
    else
        toggle_pause(self);
}

static bool take_event(Game *game, const Event *event) {
    MovieGame *self = (MovieGame *)game;
    self->bar_ticks = BAR_TICKS;
    self->host->at_rest = false;
    switch (event->type == EVENT_PRESS ? event->key : KEY_NONE) {
    case KEY_SPACE: toggle_pause(self); break;
    case KEY_MOUSE_LEFT: click(self, (float)event->x, (float)event->y); break;
    case KEY_LEFT: seek_by(self, -SHORT_SEEK_SECONDS); break;
    case KEY_RIGHT: seek_by(self, SHORT_SEEK_SECONDS); break;
    case KEY_DOWN: seek_by(self, -LONG_SEEK_SECONDS); break;
    case KEY_UP: seek_by(self, LONG_SEEK_SECONDS); break;
    case KEY_HOME: seek_to(self, 0); break;
    case KEY_ESCAPE:
    case KEY_ENTER: self->skipped = true; break;
    default: break;
    }
    return true;
}

/* The tick that reaches the end still has its sound rendered, so the run ends with that one. */
static GameStatus tick(Game *game, Fault *fault) {
    MovieGame *self = (MovieGame *)game;
    self->over = self->skipped || !movie_player_tick(self->player);
    self->host->at_rest = self->paused && self->bar_ticks == 0;
    self->bar_ticks = MAX(self->bar_ticks - 1, 0);
    const Fault *failure = movie_player_fault(self->player);
    if (failure)
        fault_set(fault, "%s", failure->message);
    return failure ? GAME_FAILED : self->over ? GAME_QUIT : GAME_RUNNING;
}

static void draw_bar(const MovieGame *self, Canvas *canvas) {
    static const Colour accent = 0xE8A33DFF;
    const Host *host = self->host;
    float line = line_height(host);
    Rect bar = bar_area(host);
    int64_t length = MAX(movie_player_length(self->player), 1);
    int64_t position = MIN(movie_player_position(self->player), length);
    canvas_gradient(canvas, (Rect){0, bar.y - 3 * line, (float)host->width, 4.6F * line}, 0, 0x000000D0);
    Rect track = {bar.x, bar.y + 0.5F * line, bar.w, 0.2F * line};
    canvas_rounded(canvas, track, track.h / 2, 0xFFFFFF50);
    track.w *= (float)position / (float)length;
    canvas_fill(canvas, track, accent);
    Rect knob = {track.x + track.w - 0.3F * line, bar.y + 0.3F * line, 0.6F * line, 0.6F * line};
    canvas_rounded(canvas, knob, knob.w / 2, accent);

    char times[64];
    int now = (int)(position / TICKS_A_SECOND);
    int total = (int)(length / TICKS_A_SECOND);
    snprintf(times, sizeof times, "%s%d:%02d / %d:%02d", self->paused ? "Paused   " : "", now / 60, now % 60,
             total / 60, total % 60);
    TextStyle style = {.size = line, .colour = COLOUR_WHITE, .shadow = true};
    font_draw_in(host->font, canvas, &style, (Rect){bar.x, bar.y - line, bar.w / 2, line}, self->name);
    style.align = ALIGN_RIGHT;
    font_draw(host->font, canvas, &style, bar.x + bar.w, bar.y - line, times);
}

static bool draw(Game *game, const Frame *frame, Fault *fault) {
    (void)fault;
    const MovieGame *self = (MovieGame *)game;
    Rect window = canvas_bounds(frame->canvas);
    movie_player_draw(self->player, frame->canvas, window, frame->between);
    TextStyle style = {.size = line_height(self->host), .colour = 0xB0B0B0FF, .align = ALIGN_CENTRE};
    if (self->note)
        font_draw_in(self->host->font, frame->canvas, &style, window, self->note);
    if (!self->host->headless && (self->paused || self->bar_ticks > 0))
        draw_bar(self, frame->canvas);
    return true;
}

static bool describe_save(Game *game, char *label, size_t capacity) {
    text_copy(label, capacity, ((MovieGame *)game)->name);
    return true;
}

static void report(Game *game, Json *json) {
    const MovieGame *self = (MovieGame *)game;
    json_open_array(json, "messages");
    json_close_array(json);
    json_text(json, "movie", self->name);
    json_number(json, "seconds", (double)movie_player_position(self->player) / TICKS_A_SECOND);
    json_bool(json, "paused", self->paused);
    json_bool(json, "ended", self->over);
}

static const Control controls[] = {
    {"Pause", KEY_SPACE, KEY_PAD_X},
    {"Back 5 seconds", KEY_LEFT, KEY_PAD_LEFT},
    {"On 5 seconds", KEY_RIGHT, KEY_PAD_RIGHT},
    {"Back a minute", KEY_DOWN, KEY_PAD_DOWN},
    {"On a minute", KEY_UP, KEY_PAD_UP},
    {"From the start", KEY_HOME, KEY_NONE},
    {"Skip", KEY_ESCAPE, KEY_PAD_Y},
    {NULL},
};

const Engine movie_engine = {
    .name = "movie",
    .title = "Movie",
    .ticks_per_second = TICKS_A_SECOND,
    .controls = controls,
    .detect = detect,
    .open = open_game,
    .close = close_game,
    .event = take_event,
    .tick = tick,
    .draw = draw,
    .visit = visit,
    .describe_save = describe_save,
    .report = report,
};
