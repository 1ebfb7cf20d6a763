/* The creatures: one jointed body, given its proportions, colours and gear by a table, and the poses it takes. */
#pragma once
#include "keeper/formats/ids.h"
#include "keeper/models/part.h"

typedef enum { GAIT_UPRIGHT, GAIT_BEAST, GAIT_HOVERING } Gait;

/* Lengths and radii in centimetres. A body with no `limb` has no arms or legs but those of its gear, and one with no
 * `chest` no trunk. */
typedef struct {
    Gait gait;
    int leg, trunk, arm;
    int chest, belly, limb, head;
    int stoop; /* degrees */
    int neck;  /* how far the head's model lifts the face, for a portrait */
} Frame;

typedef struct {
    uint32_t trunk, arms, legs, feet;
} Coats;

typedef struct {
    Frame frame;
    Colours colours;
    Coats coats;
    const Part *head;           /* drawn for a radius of 20 */
    const Part *back, *hips;    /* from between the shoulders, and between the hips */
    const Part *weapon, *guard; /* upright, from the right and the left fist */
} Figure;

/* Angles in degrees; positive is forward. */
typedef struct {
    int right_arm, right_elbow, wrist, left_arm, left_elbow, spread;
    int right_leg, right_knee, left_leg, left_knee;
    int lean, nod;
    int lunge, rise; /* centimetres */
    int fall;        /* percent of the way to lying down */
} Pose;

/* The first eleven are in the order of a creature's animation ids. */
typedef enum {
    ACTION_WALK,
    ACTION_STAND,
    ACTION_ATTACK,
    ACTION_HIT,
    ACTION_SCREAM,
    ACTION_DIE,
    ACTION_DANGLE,
    ACTION_CELEBRATE,
    ACTION_SLEEP,
    ACTION_COWER,
    ACTION_EAT,
    ACTION_WRITHE,
    ACTION_DRAG,
    ACTION_SIT,
    ACTION_COUNT
} Action;

enum { MOST_POSES = 8 };

typedef struct {
    int poses;
    int hold;   /* frames that each pose lasts */
    int facing; /* degrees from facing the camera; FIVE_VIEWS for all */
    Pose keys[MOST_POSES];
} Routine;

enum { FIVE_VIEWS = -1 };

extern const Figure ember_figures[CREATURE_FLOATING_SPIRIT];
extern const Routine ember_routines[ACTION_COUNT];

/* Adds the figure, standing on `place`, and returns the middle of its head. */
Vec3 ember_add_figure(Puppet *puppet, const Figure *figure, Action action, int pose, Placement place);
/* Head and shoulders, on nothing. */
Image ember_portrait(const Figure *figure, int width, int height);
