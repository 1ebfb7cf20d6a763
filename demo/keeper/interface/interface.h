/* What is drawn over a level: the panel, dialogs, pointers, the font and the parchment. All use the game's palette. */
#pragma once
#include "keeper/files/sprite_writer.h"
#include "keeper/models/part.h"

#define EMBER_TITLE "Emberdeep"

typedef struct {
    Bank panel, dialogs, pointers, font;
    Image parchment;
} Interface;

Interface ember_paint_interface(void);
void ember_survey_interface(const Interface *interface, Inks *inks);
/* Frees the images. */
void ember_write_interface(Interface *interface, Inks *inks, Package *package);
/* TEXT.DAT and KEEPER.CFG. */
void ember_write_words(Package *package);

/* The rest is for the painters. */
Bank ember_paint_panel(void);
void ember_paint_controls(Bank *bank);
Bank ember_paint_dialogs(void);
Bank ember_paint_pointers(void);

/* The picture of something that the panel offers, and its retail ids; 0 where it has none. */
typedef struct {
    int large, small, pointer;
    const Part *model;
    Colours colours;
} Emblem;

/* Ends with a NULL model. */
extern const Emblem ember_emblems[];
extern const Part ember_bolt[], ember_crossed_swords[], ember_crown[], ember_tower[], ember_imp_face[], ember_boot[];

typedef struct {
    const char *file;
    double size;
    int line_height;
    uint32_t top, bottom; /* the letters' colour runs from one to the other */
} Typeface;

Bank ember_paint_font(Typeface face);
/* One line in that face, as large as it needs to be. */
Image ember_paint_text(Typeface face, const char *text);

/* A slab of dark stone with a lit edge; a negative relief sinks it. */
Image ember_plaque(int width, int height, double brightness, double relief);
/* A brass line round the edge. */
void ember_gild(Image *image, double brightness);
/* Lays the ornament on the middle of the ground, frees it and returns the ground. */
Image ember_mount(Image ground, Image ornament);
Image ember_greyed(const Image *image);
