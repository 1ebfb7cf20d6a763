/* The front end's pictures, sprites and fonts. Nothing here fails: what a copy lacks is left empty and what is damaged
 * is a warning, so that a partial copy still has menus. Free these while the Gpu is open. */
#pragma once
#include "keeper/copy.h"
#include "keeper/formats/strings.h"
#include "keeper/view/art/lettering.h"

/* The screen that retail art was made for. */
enum { FRONT_WIDTH = 640, FRONT_HEIGHT = 480 };

/* A picture that goes to the Gpu when it is first drawn. It starts zeroed. */
typedef struct {
    Picture picture;
    GpuTexture *texture;
} Backdrop;

/* Releases the file, which may be NULL. False if there is no picture. */
bool backdrop_load(Backdrop *backdrop, Node *file);
void backdrop_free(Backdrop *backdrop);
void backdrop_draw(Backdrop *backdrop, Canvas *canvas, Rect to, Colour tint);

typedef enum { MENU_FONT_TITLE, MENU_FONT_NORMAL, MENU_FONT_LIT, MENU_FONT_DISABLED, MENU_FONT_COUNT } MenuFont;

typedef struct {
    Backdrop backdrop;
    Backdrop blur; /* the same, a few pixels across */
    Sheet parts, fonts[MENU_FONT_COUNT];
    Font *fallback;
    Arena arena;
    StringTable strings;
} MenuArt;

void menu_art_load(MenuArt *art, Install *install, Font *fallback);
/* Again, after the language has changed. */
void menu_art_load_strings(MenuArt *art, Install *install);
void menu_art_free(MenuArt *art);
/* One line in a box, and text wrapped from the top of one; the font decides the colour. */
void menu_art_write(MenuArt *art, Canvas *canvas, MenuFont font, TextStyle style, Rect box, const char *text);
float menu_art_write_wrapped(MenuArt *art, Canvas *canvas, MenuFont font, TextStyle style, Rect box, const char *text);

typedef struct {
    Backdrop map, window;
    Sheet flags;
} LandArt;

/* The picture of that number, or the nearest before it. A folder of levels may bring its own, which its campaign file
 * may name. False if there is none. */
bool land_art_load(LandArt *art, KeeperCopy *copy, LandNames names, int picture);
void land_art_free(LandArt *art);

enum { TOWER_DOORS = 9 };

typedef struct {
    Backdrop backdrop;
    Sheet doors[TOWER_DOORS];
} TowerArt;

/* False if the copy has no torture screen. */
bool tower_art_load(TowerArt *art, Install *install);
void tower_art_free(TowerArt *art);
