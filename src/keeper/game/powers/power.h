/* The keeper's powers. */
#pragma once
#include "keeper/game/creatures/creature.h"

enum { TURNS_A_CHARGE = 4 };

/* What a power is cast on. */
typedef enum { AIM_NOTHING, AIM_PLACE, AIM_CREATURE } PowerAim;

typedef struct {
    PowerKind power;
    Owner player;
    int charge;
    Point at;
    Creature *creature; /* for AIM_CREATURE */
} Cast;

PowerAim power_aim(PowerKind power);
/* Whether holding the button makes it stronger. */
bool power_charges(PowerKind power);
/* For Call to Arms and Must Obey, each instalment. */
int power_price(const World *world, Owner player, PowerKind power, int charge);
/* The charge after holding the button so long, as far as the money allows. */
int power_charge_after(const World *world, Owner player, PowerKind power, int turns_held);
/* Casts it unasked, also on unexplored ground, for scripts: with no creature given, on the first that suits on the
 * slab. False when it cannot be paid for or has nothing to work on. */
bool power_unleash(World *world, Cast cast, bool is_free);
/* Whether a keeper may cast it now, and the cast itself. The charge falls to what can be paid. */
bool power_can_cast(const World *world, Cast cast);
void power_cast(World *world, Cast cast);
/* The slab's creature of lowest id that suits the power, or NULL. */
Creature *power_find_subject(const World *world, Cast cast);
/* The radius in units of a Sight of Evil just now; 0 when it is off. */
int power_sight_radius(const World *world, Owner player);
bool power_is_calling(const World *world, Owner player);
void power_end_call(World *world, Owner player);
void power_send_to_heart(World *world, Creature *creature, Owner keeper);
/* Those that last, for every keeper. */
void powers_turn(World *world);
