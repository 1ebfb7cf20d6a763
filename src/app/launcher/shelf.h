/* The games that the launcher knows: those the player added, those found in the stores' folders, and the demos. */
#pragma once
#include "app/desktop/desktop.h"
#include "app/find.h"
#include "app/launcher/stores.h"
#include "app/play/save_list.h"

typedef struct {
    FoundGame game;
    const char *place; /* the path that it was found under */
    bool is_demo, was_added;
    SaveList saves;
    GpuTexture *cover;
    bool has_looked_for_cover;
} Card;

typedef struct {
    Desktop *desktop;
    Arena arena;
    Paths places;
    size_t added_places, searched_places;
    ARRAY(Card) cards; /* the demos come last */
} Shelf;

void shelf_open(Shelf *shelf, Desktop *desktop);
void shelf_close(Shelf *shelf);
/* Searches one more place. Returns whether there was one. */
bool shelf_search(Shelf *shelf);

/* Remembers a folder, disc image or installer that holds a game. The fault says what it lacks otherwise. */
bool shelf_add(Shelf *shelf, const char *path, Fault *fault);
/* Forgets the place that the card came from. Its files and saves stay. */
void shelf_forget(Shelf *shelf, const Card *card);

void card_read_saves(Card *card);
/* The newest save that can be loaded, or NULL. */
ListedSave *card_newest_save(Card *card);
/* That save's picture, else the game's own; or NULL. */
GpuTexture *card_picture(Card *card, Canvas *canvas);
