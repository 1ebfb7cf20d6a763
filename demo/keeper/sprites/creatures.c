#include "keeper/formats/sprites.h"
#include "keeper/models/figure.h"
#include "keeper/sprites/world.h"

enum { DEGREES_A_VIEW = 45 };

/* A kind's first animation, and its own for being tortured. */
static const struct {
    int first, tortured;
} ids[CREATURE_FLOATING_SPIRIT] = {
    [CREATURE_WIZARD] = {424, 52},     [CREATURE_BARBARIAN] = {402, 62},     [CREATURE_ARCHER] = {380, 54},
    [CREATURE_MONK] = {204, 48},       [CREATURE_DWARFA] = {358, 0},         [CREATURE_KNIGHT] = {226, 60},
    [CREATURE_AVATAR] = {160, 0},      [CREATURE_TUNNELLER] = {336, 0},      [CREATURE_WITCH] = {314, 0},
    [CREATURE_GIANT] = {292, 0},       [CREATURE_FAIRY] = {270, 58},         [CREATURE_THIEF] = {248, 64},
    [CREATURE_SAMURAI] = {24, 0},      [CREATURE_HORNY] = {752, 0},          [CREATURE_SKELETON] = {730, 92},
    [CREATURE_TROLL] = {708, 90},      [CREATURE_DRAGON] = {686, 88},        [CREATURE_DEMONSPAWN] = {664, 86},
    [CREATURE_FLY] = {642, 84},        [CREATURE_DARK_MISTRESS] = {622, 82}, [CREATURE_SORCEROR] = {600, 80},
    [CREATURE_BILE_DEMON] = {578, 78}, [CREATURE_IMP] = {554, 56},           [CREATURE_BUG] = {532, 76},
    [CREATURE_VAMPIRE] = {510, 50},    [CREATURE_SPIDER] = {488, 74},        [CREATURE_HELL_HOUND] = {0, 0},
    [CREATURE_GHOST] = {468, 0},       [CREATURE_TENTACLE] = {446, 68},      [CREATURE_ORC] = {182, 66},
};

static const Action imp_actions[] = {ACTION_WALK,   ACTION_STAND,     ACTION_ATTACK, ACTION_HIT,
                                     ACTION_EAT,    ACTION_CELEBRATE, ACTION_DRAG,   ACTION_SIT,
                                     ACTION_SCREAM, ACTION_DIE,       ACTION_DANGLE, ACTION_COWER};

static void film_action(const Film *film, int id, const Figure *figure, Action action) {
    const Routine *routine = &ember_routines[action];
    int views = routine->facing == FIVE_VIEWS ? ANIMATION_VIEWS : 1;
    ember_plan_reel(film, id, views, routine->hold);
    for (int view = 0; view < views; view++) {
        for (int pose = 0; pose < routine->poses; pose++) {
            Puppet puppet = {0};
            ember_add_figure(&puppet, figure, action, pose,
                             ember_facing(views > 1 ? view * DEGREES_A_VIEW : routine->facing));
            ember_shoot(film, id, &puppet);
        }
    }
}

static Action action_at(CreatureKind kind, int place) {
    if (kind == CREATURE_IMP)
        return imp_actions[place];
    return kind == CREATURE_FLY && place == ACTION_STAND ? ACTION_WALK : (Action)place;
}

static int action_count(CreatureKind kind) {
    if (kind == CREATURE_IMP)
        return COUNT_OF(imp_actions);
    /* The ids where these two would eat belong to the next creature. */
    return kind == CREATURE_GHOST || kind == CREATURE_DARK_MISTRESS ? ACTION_EAT : ACTION_EAT + 1;
}

void ember_film_creature(const Film *film, CreatureKind kind) {
    const Figure *figure = &ember_figures[kind];
    if (!film->reels) {
        film_action(film, 0, figure, ACTION_HIT);
        return;
    }
    for (int place = 0; place < action_count(kind); place++)
        film_action(film, ids[kind].first + 2 * place, figure, action_at(kind, place));
    if (ids[kind].tortured)
        film_action(film, ids[kind].tortured, figure, ACTION_WRITHE);
}
