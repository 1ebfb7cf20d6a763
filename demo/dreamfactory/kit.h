/* What the parts of the demo, "The Dark Light", share. As in the original, a room has the lower half of the palette to
 * itself, and everything that can lie over any room has the upper. */
#pragma once
#include "common/inks.h"
#include "common/package.h"
#include "common/synth.h"
#include "dreamfactory/writers/documents.h"

enum { ROOM_INKS = 128, SHARED_INKS = 122, ROOM_WIDTH = 512, ROOM_HEIGHT = 264, REFERENCE_DISTANCE = 96 };

typedef struct {
    Package *package;
    Inks *shared;
    Arena arena;
} Kit;

/* The text of a file in scripts/. A missing one ends the maker with a message. */
char *kit_text(Kit *kit, const char *name);
/* As a file stores it, before the engine brightens it. `own` may be NULL. */
const Palette *kit_palette(Kit *kit, const Inks *own);
/* Takes the file's bytes. */
void kit_deliver(Kit *kit, const char *name, Buffer *file);

/* In the shared inks. Each frees what it is given and returns the container. */
int kit_add_sprite(Kit *kit, DfWriter *writer, Image image, DfPoint origin);
int kit_add_flat(Kit *kit, DfWriter *writer, Image image);
int kit_add_sound(DfWriter *writer, Track track, double peak);

/* Each shows the shared inks what it will draw. */
void survey_interface(Kit *kit);
void survey_people(Kit *kit);

void make_interface(Kit *kit);
void make_people(Kit *kit);
void make_rooms(Kit *kit);
void make_movies(Kit *kit);
void make_sounds(Kit *kit);

enum { SOUND_RATE = 11025 };

/* For the movies. */
Track sound_of_sea(void);
Track sound_of_daybreak(void);
Track sound_of_horn(void);
