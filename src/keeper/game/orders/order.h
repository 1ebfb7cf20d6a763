/* Orders: the only way in which a player changes the game. Humans, computer keepers and input files all queue the same
 * integer records. An order that the rules forbid changes nothing. */
#pragma once
#include "base/buffer.h"
#include "base/fault.h"
#include "keeper/game/geometry.h"

typedef struct World World;

/* Each with its line in an input file. X and Y are slabs; ID is a creature's or thing's, and picks it in place of the
 * slab's first. Saves count on this order: add at the end. */
typedef enum {
    ORDER_DIG,        /* dig X Y [X2 Y2] */
    ORDER_UNDIG,      /* undig X Y [X2 Y2] */
    ORDER_BUILD,      /* build ROOM X Y [X2 Y2]; kind */
    ORDER_SELL,       /* sell X Y [X2 Y2]: a room slab, trap or door */
    ORDER_PLACE,      /* place TRAP_OR_DOOR X Y; kind is a Ware */
    ORDER_LOCK,       /* lock X Y */
    ORDER_UNLOCK,     /* unlock X Y */
    ORDER_CAST,       /* cast POWER X Y [CHARGE [ID [SUBTILE]]]; kind, amount. The charge falls to what can be paid */
    ORDER_DISMISS,    /* dismiss POWER: ends Call to Arms, Must Obey or Sight of Evil; kind */
    ORDER_GRAB,       /* grab X Y [ID]: a creature, else a captive, a chicken or gold */
    ORDER_GRAB_GOLD,  /* grab-gold X Y: the heap or pile, whoever stands on it */
    ORDER_DROP,       /* drop X Y [SUBTILE [ID]]; ID: the creature to feed or pay */
    ORDER_PUT_BACK,   /* put-back: all that is in the hand */
    ORDER_SLAP,       /* slap X Y [ID [ANGLE]]; amount: where a boulder is sent */
    ORDER_IMPRISON,   /* imprison 0|1; amount */
    ORDER_FLEE,       /* flee 0|1; amount */
    ORDER_ALLY,       /* ally PLAYER 0|1; kind, amount */
    ORDER_SPECIAL,    /* special X Y [ID]: any but the next two */
    ORDER_RESURRECT,  /* resurrect X Y CREATURE LEVEL: the box, then kind, amount */
    ORDER_TRANSFER,   /* transfer X Y ID: the box, then the creature */
    ORDER_STEER,      /* steer FORWARD SIDEWAYS ANGLE; x, y (-100 to 100) and amount. It holds until the next */
    ORDER_ATTACK,     /* attack 0|1|2 [SLOT]; amount, kind. It repeats until attack 0; with 2 a digger fortifies */
    ORDER_UNPOSSESS,  /* unpossess. Possession begins with cast POWER_POSSESS */
    ORDER_ASSIST,     /* assist MODEL: a computer keeper of that model helps, or with -1 stops; amount */
    ORDER_DEV_REVEAL, /* dev-reveal. These four need World.is_dev */
    ORDER_DEV_GOLD,   /* dev-gold AMOUNT */
    ORDER_DEV_SPAWN,  /* dev-spawn CREATURE X Y [LEVEL [PLAYER]]; kind, amount, x2 */
    ORDER_DEV_LEARN,  /* dev-learn: every room, power, trap and door */
    ORDER_VERB_COUNT
} OrderVerb;

/* Members that a verb does not use are 0. */
typedef struct {
    OrderVerb verb;
    Owner player;
    int kind, amount;
    int x, y;
    int x2, y2;  /* verbs that take a rectangle need both corners, even for one slab */
    int subtile; /* 1 to 9, row by row within the slab; 0 for its middle */
    int id;
} Order;

/* Reads a line such as "dig 3 4" as an order of OWNER_RED; a line may begin "as PLAYER1". The fault gives the cause. */
bool order_parse(Order *out, const char *line, Fault *fault);
/* Appends the line that order_parse reads back, with no line end. */
void order_format(const Order *order, Buffer *out);
/* Sets x, y and subtile. */
void order_aim(Order *order, Point at);

/* Whether each number is one that its verb's line could hold. */
bool order_is_well_formed(const Order *order);
/* Whether it would change anything if it were applied now. */
bool order_is_allowed(const World *world, const Order *order);
/* For the start of the next turn. */
void order_queue(World *world, Order order);
/* Applies what is queued, as world_tick does first; calling it between turns gives the same game. */
void orders_apply(World *world);
