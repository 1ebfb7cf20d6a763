/* Which of the retail sprites, strings and sounds stand for each creature, room, power, ware and object. An icon's id
 * is that of the lit picture in the panel's bank, and the next id is the greyed one. Animations are first-person ids.
 */
#pragma once
#include "keeper/game/creatures/creature.h"
#include "media/canvas.h"

enum { NO_ANIMATION = -1, ANIMATION_FLAME = 112, ANIMATION_CHICKEN = 819, HEART_BEAT_TURNS = 24 };

typedef struct {
    const char *name; /* in English, for a copy that has no such string */
    int string;
    int icon, portrait;
    int base, tortured, lair; /* animations */
    int voice, steps;         /* first sounds; 0 for none */
    int weapon;               /* whose swipes it sees, from 1; 0 for none */
} CreatureLook;

/* Something with a button on the panel. */
typedef struct {
    const char *name;
    int string;
    int large_icon, icon, pointer;
    int tutorial_button; /* by which a script makes it flash */
    const char *help;
    int help_string; /* the copy's own */
} ItemLook;

typedef struct {
    int animation; /* 0 for an object that is not drawn */
    int size;      /* 0 for the usual */
    bool stands_still;
    float flame_height; /* subtiles above its foot; 0 for no flame */
} ObjectLook;

typedef enum { WARP_NONE, WARP_WIBBLE, WARP_FISH_EYE, WARP_COMPOUND } Warp;
/* Which palette the dungeon is seen in. */
typedef enum { HUE_USUAL, HUE_FROZEN, HUE_HOUND, HUE_VAMPIRE, HUE_COUNT } Hue;

/* How a possessed creature sees. */
typedef struct {
    Warp warp;
    Hue hue;
    Colour mist; /* round the edge of the view; 0 for none */
} EyeLook;

/* Each takes any number, and gives an empty look for one that it does not know. */
const CreatureLook *look_of_creature(int kind);
const ItemLook *look_of_room(int room);
const ItemLook *look_of_power(int power);
const ItemLook *look_of_ware(Ware ware);
const ObjectLook *look_of_object(int object);
const ObjectLook *look_of_trap(int trap);
const EyeLook *look_of_eye(int eye);

int animation_of_pose(CreatureKind kind, Pose pose);
/* 0 for one that has none. */
int icon_of_ability(Ability ability);
/* The loop that is heard in a room, or 0. */
int sound_of_room(RoomKind room);
Colour colour_of_player(const World *world, Owner player);
