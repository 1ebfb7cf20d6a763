/* Writes the game's sprites: banks (.TAB with .DAT) and the world's animations (CREATURE.TAB with CREATURE.JTY). */
#pragma once
#include "base/array.h"
#include "common/inks.h"
#include "common/package.h"

/* Images by sprite id; those never set stay empty. */
typedef ARRAY(Image) Bank;

/* The bank takes the image, and grows to hold the id. */
void ember_bank_set(Bank *bank, int id, Image image);
/* Cuts the image into left, middle and right parts, of which the first two have these widths. */
void ember_bank_set_thirds(Bank *bank, int first, Image whole, int left, int middle);
void ember_bank_survey(const Bank *bank, Inks *inks, double weight);
/* Adds STEM.TAB and STEM.DAT, and frees the bank. */
void ember_bank_write(Bank *bank, Inks *inks, Package *package, const char *stem);
void ember_add_palette(Package *package, const char *path, const Inks *inks);
/* The tinge is what grey becomes, and in `a` how much of each ink's own hue is lost. */
void ember_add_tinged_palette(Package *package, const char *path, const Inks *inks, Paint tinge);
/* A RAW file. */
void ember_add_screen(Package *package, const char *path, const Image *image, Inks *inks);
/* Adds the file and frees the buffer. */
void ember_add_file(Package *package, const char *path, Buffer *contents);

typedef struct {
    size_t offset;           /* in the reel's pixels */
    int x, y, width, height; /* from the thing's ground point */
} ReelPicture;

/* One animation: for each view, its pictures in order. A Reel starts zeroed. */
typedef struct {
    int views;
    int hold; /* frames that each picture lasts */
    ARRAY(ReelPicture) pictures;
    Buffer pixels;
} Reel;

/* Appends the opaque part of an image whose ground point is at x, y. With no inks, red holds the stored byte. */
void ember_reel_add(Reel *reel, const Image *image, int x, int y, Inks *inks);
/* Takes a reel for each first-person animation id; overhead ids share their pixels. Frees the reels' contents. */
void ember_reels_write(Reel *reels, Package *package);
