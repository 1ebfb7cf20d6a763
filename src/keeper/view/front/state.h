/* What the front end's screens share. All that decides what happens goes by ticks and events, never by drawing, so a
 * recording of the menus plays the same without a window. */
#pragma once
#include "keeper/view/front/campaign.h"
#include "keeper/view/front/menu.h"
#include "keeper/view/sound/library.h"
#include "media/movie_player.h"

/* Any member after `name` may be NULL. */
typedef struct {
    const char *name; /* in the state report */
    void (*point)(Front *front);
    void (*press)(Front *front, Key key);
    void (*tick)(Front *front);
    void (*draw)(Front *front, const Frame *frame);
    void (*report)(Front *front, Json *json);
    void (*leave)(Front *front);
} Screen;

typedef void Sequel(Front *front);

typedef enum { PAGE_MAIN, PAGE_LEVELS, PAGE_OPTIONS, PAGE_SCORES, PAGE_STATISTICS, PAGE_NOTICE, PAGE_COUNT } MenuPage;
typedef enum { SHELF_SKIRMISH, SHELF_FREE_PLAY, SHELF_CAMPAIGN, SHELF_COUNT } Shelf;

/* A still screen or a movie. */
typedef struct {
    Backdrop still;
    MoviePlayer *movie;
    int ticks; /* that the still lasts */
    Sequel *sequel;
} Show;

enum { NARRATIONS = 2, LAND_LOOPS = 2 };

typedef struct {
    ShortText stems[NARRATIONS]; /* of files still to be heard */
    int count;
    int ticks_left;
    Voice voice;
    Buffer caption;
} Narrator;

typedef struct {
    LandArt art;
    float x, y, last_x, last_y; /* the middle of the view, on the map, now and a tick ago */
    float speed_x, speed_y;
    const Realm *chosen; /* Enter starts it */
    bool is_pointed_at;
    int zoom_ticks; /* 0 until it is started */
    Narrator narrator;
    Voice loops[LAND_LOOPS];
} Land;

typedef struct {
    TowerArt art;
    int frames[TOWER_DOORS];
    int pointed_at, heard; /* doors */
    Voice cries;
} Tower;

/* Of the level that was last left. */
typedef struct {
    const Realm *realm; /* NULL for a loaded level that this copy lacks */
    Outcome outcome;
    int turns, score;
    int stats[STAT_COUNT];
    bool is_narrated;
} Aftermath;

struct Front {
    KeeperCopy *copy;
    Host *host;
    LevelChoice defaults, choice;
    FrontWish wish;
    Campaign campaign;
    MenuArt art;
    SoundLibrary *sounds;
    int language_option;
    const char *missing; /* a file that the menus or the levels need, or NULL */

    const Screen *screen;
    int age;        /* ticks on this screen */
    int idle_ticks; /* since the last event or change of screen */
    bool is_moving; /* the picture changes between this tick and the next */
    bool has_pointer;
    bool is_pointing;           /* the pointer has moved since the last key */
    float pointer_x, pointer_y; /* in the window */
    bool held[KEY_COUNT];

    Show show;
    MenuPage page;
    Shelf shelf;
    Menu menu;
    Fault notice;
    Land land;
    Tower tower;
    Aftermath aftermath;
};

/* Leaves the screen that is shown, and fades this one in. */
void front_enter(Front *front, const Screen *screen);
/* Asks for one more frame. */
void front_redraw(Front *front);
/* Where the retail screen lies in the window. */
Rect front_screen_box(const Front *front);
/* Lays black over the window; 0 is none. */
void front_darken(const Frame *frame, float darkness);
/* Text on a dark band along the bottom of the window. */
void front_draw_footer(Front *front, Canvas *canvas, const char *text);
ShortText front_realm_name(const Front *front, const Realm *realm);
/* Each does nothing in a silent run. */
Voice front_sound(Front *front, int id, float gain, bool loop);
void front_music(Front *front, int track);

/* Each goes to a screen. */
void front_show_start_up(Front *front);
void front_show_intro_again(Front *front);
void front_show_ending(Front *front);
/* The lord is dragged to the tower. Each goes on to the next of these three, at once if the copy lacks its art. */
void front_show_capture(Front *front);
void front_show_tower(Front *front);
void front_show_statistics(Front *front);
void front_start_level(Front *front, const Realm *realm);
void front_show_page(Front *front, MenuPage page);
void front_show_main_menu(Front *front);
/* Or the list of the campaign's levels, where there is no land to view. */
void front_show_land(Front *front);

/* Lists the items of the page. */
void front_build_page(Front *front);
/* What Escape does on it. */
void front_leave_page(Front *front);

enum { FRONT_FADE_TICKS = 6, FRONT_MUSIC = 2 };
