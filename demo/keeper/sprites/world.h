/* Everything that stands in the dungeon, filmed under its retail animation id. */
#pragma once
#include "keeper/files/sprite_writer.h"
#include "keeper/formats/ids.h"
#include "keeper/models/part.h"

extern const uint32_t ember_owner_colours[OWNER_COUNT];

/* Shows the inks a sample of the sprites. */
void ember_survey_world(Inks *inks);
/* CREATURE.TAB and CREATURE.JTY. */
void ember_write_world(Inks *inks, Package *package);

/* Where pictures go: into `reels`, by animation id, or without reels into the inks' survey. */
typedef struct {
    Inks *inks;
    Reel *reels;
} Film;

/* Adds a picture of the puppet to an animation, and empties the puppet. */
void ember_shoot(const Film *film, int id, Puppet *puppet);
/* Says how an animation's pictures are laid out. */
void ember_plan_reel(const Film *film, int id, int views, int hold);
/* The ground under a thing that is turned so many degrees from the camera towards the right. */
Placement ember_facing(double degrees);

void ember_film_creature(const Film *film, CreatureKind kind);
void ember_film_objects(const Film *film);
void ember_film_glows(Reel *reels);
