/* What the world calls in the level script and the computer keepers. Each keeps its state behind its pointer in the
 * World, which is NULL until it is opened or loaded. */
#pragma once
#include "keeper/game/world.h"

/* Called when the map, its things and the computers' state exist. Runs the commands outside any IF. */
bool script_open(World *world, const Level *level, bool trace, Fault *fault);
void script_turn(World *world);
/* Shows what the script has chosen for that kind, if anything. */
void script_corpse_vanishes(World *world, const Thing *corpse);
/* While loading it makes World.script; the rest of the world is already loaded and settled. */
void script_visit(World *world, Visitor *v);
/* Adds every script variable of one player to an open object. */
void script_report(const World *world, Owner player, Json *json);
/* Takes NULL. */
void script_close(struct Script *script);

enum { COMPUTER_OFF = -1, COMPUTER_AUTOPLAY = -2, COMPUTER_SKIRMISH = -3 };

void computers_open(World *world);
/* Gives a keeper a mind of a script's model number, or one of the above. Any number may be passed. */
void computers_assign(World *world, Owner player, int model);
/* Gives red to the autoplayer in a loaded game, unless it has it already. */
void computers_take_over(World *world);
/* The last step of a turn, on a settled world. They act only through order_queue. */
void computers_turn(World *world);
/* While loading it makes World.computers. */
void computers_visit(World *world, Visitor *v);
/* Takes NULL. */
void computers_close(struct Computers *computers);
