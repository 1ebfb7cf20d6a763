/* What the display is made of. A Hud is one pass over it: with a canvas to draw it, or with a click or a turn of the
 * wheel to find what that does. With no canvas, whatever would draw does nothing. */
#pragma once
#include "keeper/view/seat.h"

#define INK_PLAIN 0xF4ECDCFFU
#define INK_GOLD 0xFFD668FFU
#define INK_DIM 0xB4A890FFU
#define INK_GOOD 0x78D860FFU
#define INK_BAD 0xFF5844FFU
#define INK_MAGIC 0x78A8FFFFU
#define INK_SHADE 0x0C0806D8U

typedef struct {
    Seat *seat;
    Canvas *canvas;
    Lettering font;
    Rect window, view;
    float scale;       /* of the panel */
    float small_scale; /* of what lies over the dungeon, which grows more slowly with the window */
    float x, y;        /* the pointer; -1 for a part that must not have it */
    Key click;
    int wheel;
    int step;        /* buttons by which a key moves the pointer down a dialog */
    bool is_covered; /* the pointer has been on something */
    ShortText tip_title;
    char tip[400];
} Hud;

/* A box of the 140 by 400 panel, in pixels. */
Rect hud_place(const Hud *hud, float x, float y, float width, float height);
/* Whether the pointer is in the box. If so, the dungeon does not get it. */
bool hud_hover(Hud *hud, Rect box);
/* Whether that button was clicked in the box. It takes the click, and sounds it. */
bool hud_clicked(Hud *hud, Rect box, Key button);
/* One of our labels, in the copy's language. */
ShortText hud_words(const Hud *hud, const char *label);
/* Sets the tooltip if the pointer is in the box. */
void hud_tip(Hud *hud, Rect box, const char *title, const char *text);
/* The same with an item's name and what it is for. */
void hud_explain(Hud *hud, Rect box, const ItemLook *item);
/* On and off, about twice a second. */
bool hud_blink(const Hud *hud);
/* Whether the level's script is making that button flash, and it is lit just now. */
bool hud_flashes(const Hud *hud, int tutorial_button);

void hud_fill(const Hud *hud, Rect box, Colour colour);
void hud_outline(const Hud *hud, Rect box, Colour colour);
/* A sprite of the panel's bank, centred in the box. */
void hud_icon(const Hud *hud, int id, Rect box);
/* `size` is in the panel's pixels. */
void hud_label(const Hud *hud, Rect box, float size, Align align, Colour colour, const char *text);
void hud_number(const Hud *hud, Rect box, float size, Colour colour, int number);
/* Filled as far as `part` is of `whole`. */
void hud_bar(const Hud *hud, Rect box, int64_t part, int64_t whole, Colour colour);
/* The game's dialog tile. */
void hud_tiles(const Hud *hud, Rect box, Colour tint);
/* The same inside the game's frame. */
void hud_framed(Hud *hud, Rect box);
/* Text over the dungeon; `size` is in pixels before small_scale. */
TextStyle hud_style(const Hud *hud, float size, Align align, Colour colour);
/* Text on a dark plate, centred on x. Returns the plate. */
Rect hud_plate(const Hud *hud, float x, float y, float size, Colour colour, const char *text);

/* A button whose sprite is `lit` under the pointer and the next id otherwise. Returns whether it was clicked. */
bool hud_button(Hud *hud, Rect box, int lit, const char *title, const char *tip);
bool hud_text_button(Hud *hud, Rect box, const char *caption);
