/* What is only watched: the splash, the movies and the loading screen. Any key skips one, and so does its absence. */
#include "base/log.h"
#include "base/vector.h"
#include "keeper/view/front/state.h"

enum {
    SPLASH_TICKS = 3 * TURNS_A_SECOND,
    LOADING_TICKS = 2 * FRONT_FADE_TICKS + 4,
    LEVEL_LOADING_TICKS = FRONT_FADE_TICKS + 1
};

static const char INTRO[] = "LDATA/INTROMIX.SMK";

static void skip(Front *front, Key key) {
    (void)key;
    front->show.sequel(front);
}

static void leave(Front *front) {
    backdrop_free(&front->show.still);
    movie_player_close(front->show.movie);
    front->show = (Show){0};
}

static void tick_still(Front *front) {
    front->is_moving |= front->age >= front->show.ticks - FRONT_FADE_TICKS;
    if (front->age >= front->show.ticks)
        front->show.sequel(front);
}

/* A 320 by 200 screen filled a 4:3 monitor too. */
static void draw_still(Front *front, const Frame *frame) {
    backdrop_draw(&front->show.still, frame->canvas, front_screen_box(front), COLOUR_WHITE);
}

static void draw_fading_still(Front *front, const Frame *frame) {
    float end = (float)front->show.ticks;
    draw_still(front, frame);
    front_darken(frame, float_ease(end - FRONT_FADE_TICKS, end, (float)front->age + frame->between));
}

static void tick_movie(Front *front) {
    front->is_moving = true;
    if (movie_player_tick(front->show.movie))
        return;
    const Fault *fault = movie_player_fault(front->show.movie);
    if (fault)
        log_warning("%s", fault->message);
    front->show.sequel(front);
}

static void draw_movie(Front *front, const Frame *frame) {
    movie_player_draw(front->show.movie, frame->canvas, canvas_bounds(frame->canvas), frame->between);
}

static void tick_level_loading(Front *front) {
    if (front->age >= LEVEL_LOADING_TICKS)
        front->wish = FRONT_PLAYS;
}

static const Screen splash = {"splash", .press = skip, .tick = tick_still, .draw = draw_fading_still, .leave = leave};
static const Screen loading = {"loading", .press = skip, .tick = tick_still, .draw = draw_fading_still, .leave = leave};
static const Screen film = {"movie", .press = skip, .tick = tick_movie, .draw = draw_movie, .leave = leave};
static const Screen level_loading = {"loading", .tick = tick_level_loading, .draw = draw_still, .leave = leave};

static void show_still(Front *front, const Screen *screen, Node *file, int ticks, Sequel *sequel) {
    front_enter(front, screen);
    front->show.ticks = ticks;
    front->show.sequel = sequel;
    if (!backdrop_load(&front->show.still, file) && sequel)
        sequel(front);
}

static void show_movie(Front *front, const char *path, Sequel *sequel) {
    enum { VGA_WIDTH = 320, VGA_HEIGHT = 200 };
    front_enter(front, &film);
    front_music(front, 0);
    Node *file = install_find(&front->copy->install, path);
    Fault fault = {0};
    Movie *movie = file ? node_movie(file, &fault) : NULL;
    node_release(file);
    if (fault.failed)
        log_warning("%s", fault.message);
    bool is_vga = movie && movie->width == VGA_WIDTH && movie->height == VGA_HEIGHT;
    MovieSettings settings = {TURNS_A_SECOND, .bus = BUS_EFFECTS,
                              .aspect = is_vga ? (float)FRONT_WIDTH / FRONT_HEIGHT : 0};
    front->show = (Show){.movie = movie_player_open(movie, front->host->silent ? NULL : front->host->mixer, &settings),
                         .sequel = sequel};
    if (!front->show.movie)
        sequel(front);
}

static Node *find_loading_screen(Install *install) {
    Node *file = install_find(install, "DATA/LOADING.RAW");
    return file ? file : install_find(install, "LDATA/LOADING.RAW");
}

static void show_loading(Front *front) {
    show_still(front, &loading, find_loading_screen(&front->copy->install), LOADING_TICKS, front_show_main_menu);
}

static void show_intro(Front *front) {
    show_movie(front, INTRO, show_loading);
}

/* A folder of fan levels only borrows an install's art, and not its story. */
void front_show_start_up(Front *front) {
    if (front->copy->levels)
        front_show_main_menu(front);
    else
        show_still(front, &splash, install_find(&front->copy->install, "DATA/LEGAL.RAW"), SPLASH_TICKS, show_intro);
}

void front_show_intro_again(Front *front) {
    if (!front->copy->levels && install_has(&front->copy->install, INTRO))
        show_movie(front, INTRO, front_show_main_menu);
}

void front_show_capture(Front *front) {
    show_movie(front, "LDATA/DRAG.SMK", front_show_tower);
}

void front_show_ending(Front *front) {
    show_movie(front, "LDATA/OUTROMIX.SMK", front_show_land);
}

void front_start_level(Front *front, const Realm *realm) {
    front->choice = front->defaults;
    front->choice.number = realm->info.number;
    front->choice.is_skirmish = realm->series == SERIES_MULTIPLAYER;
    front->choice.legacy = campaign_legacy(&front->campaign, realm);
    front->aftermath = (Aftermath){0};
    front_music(front, 0);
    show_still(front, &level_loading, find_loading_screen(&front->copy->install), LEVEL_LOADING_TICKS, NULL);
}
