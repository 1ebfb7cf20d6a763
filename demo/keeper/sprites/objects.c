#include "keeper/formats/sprites.h"
#include "keeper/models/figure.h"
#include "keeper/models/props.h"
#include "keeper/sprites/world.h"

enum { FIRST_HOARD = 936, FIRST_GUARD_FLAG = 102, FIRST_WAR_BANNER = 868, PLINTH_HEIGHT = 24 };

/* The mouse points 30 pixels left of the hand's ground point and 20 above it. */
enum { POINTER_X = -75, POINTER_Z = 58 };

typedef struct {
    const Part *model;
    int id;
    int pictures, hold; /* 0 means 1 */
    bool five_views;
    Colours colours;
} Prop;

static const Part spinning_key[] = MODEL(MOVING(MOTION_SPIN, 0, 0, 0, USE(ember_key)));
static const Part scavenger_eye[] =
    MODEL(ROD(0x702848 | ROUGH, 0, 0, 0, 0, 0, 24, 34, 12),
          MOVING(MOTION_FLAP, 0, 0, 16, LIMB(0xA03858, 0, 0, 0, 0, 0, 56, 12, 8), PUT(ember_eye, 0, 0, 74, 110, 15)));

static const Prop props[] = {
    {ember_rack, 46, .pictures = 4, .hold = 4},
    {ember_machine, 98, .pictures = 6, .hold = 2, .colours.trim = 0xC87C38 | METAL},
    {ember_flagpole, .id = 100},
    {ember_crate, .id = 114},
    {scavenger_eye, 130, .pictures = 8, .hold = 4},
    {ember_book, 777, .pictures = 6, .hold = 4},
    {PARTS(MOVING(MOTION_SPIN, 0, 0, 14, USE(ember_coin))), 780, .pictures = 8},
    {ember_anvil, .id = 789},
    {ember_candlestick, .id = 791},
    {ember_gravestone, .id = 793},
    {ember_dummy, 795, .pictures = 6, .hold = 3},
    {ember_prison_bar, .id = 796},
    {ember_sparkle, 797, .pictures = 4, .hold = 2},
    {ember_potion, 804, .colours.trim = EMBER},
    {ember_potion, 806, .colours.trim = FROST},
    {ember_potion, 808, .colours.trim = VENOM},
    {spinning_key, 810, .pictures = 8, .hold = 2},
    {spinning_key, 818, .pictures = 8, .hold = 2},
    {ember_chicken, 819, .pictures = 4, .hold = 2, .five_views = true},
    {ember_chicken, 820, .five_views = true},
    {ember_bell, 844, .pictures = 4, .hold = 4},
    {ember_gas_trap, 845, .pictures = 4, .hold = 4},
    {ember_lightning_trap, 846, .pictures = 4, .hold = 2},
    {ember_boulder, 861, .pictures = 10},
    {ember_spikes, .id = 892},
    {PARTS(PUT(ember_egg, 0, 0, 0, 70)), .id = 893},
    {ember_egg, .id = 894},
    {ember_egg, 895, .pictures = 4, .hold = 2},
    {ember_hatching_egg, 896, .pictures = 4, .hold = 2},
    {ember_special_box, 901, .pictures = 6, .hold = 4},
    {ember_barrel, .id = 930},
    {ember_gold_pot, .id = 934},
    {ember_splat, .id = 946},
    {ember_heart, 948, .pictures = 10, .hold = 2},
    {ember_brazier, .id = 950},
    {ember_torch, .id = 962},
    {ember_sparkle, 980, .pictures = 4, .hold = 2},

    /* Shots. */
    {ember_arrow, 774, .five_views = true},
    {ember_shard, 908, .pictures = 4},
    {ember_meteor, 921, .pictures = 6, .colours.cloth = EMBER},
    {ember_dart, 922, .five_views = true},
    {ember_grenade, 924, .pictures = 6},
    {ember_fireball, 927, .pictures = 4, .colours = {0, FIRE, SPARK}},
    {ember_fireball, 928, .pictures = 4, .colours = {0, 0xB8E8E0 | GLOW, WHITE | GLOW}},

    /* Lairs. */
    {ember_bedroll, 124, .colours.cloth = 0x3C5CB0},
    {ember_bedroll, 126, .colours.cloth = 0x7A5030 | ROUGH},
    {ember_mire, 128, .colours = {0, 0x206C78 | METAL, FROST}},
    {ember_rune_circle, 132, .colours = {0, 0x283848, FROST}},
    {ember_bone_heap, 134, .colours.cloth = 0x702018 | ROUGH},
    {ember_web, .id = 136},
    {ember_coffin, 138, .colours.cloth = 0xC01828},
    {ember_nest, 140, .colours.cloth = 0x4C6028 | ROUGH},
    {ember_mire, 142, .colours = {0, 0x708820 | METAL, VENOM}},
    {ember_rune_circle, 144, .colours = {0, 0x38204C, ARCANE}},
    {ember_bedroll, 146, .colours.cloth = 0xA01848 | METAL},
    {ember_mire, 148, .colours = {0, 0x684828 | ROUGH, 0x98A040}},
    {ember_nest, 150, .colours.cloth = EMBER},
    {ember_coals, .id = 152},
    {ember_nest, 154, .colours.cloth = LEATHER | ROUGH},
    {ember_bone_heap, 156, .colours.cloth = DARK_STONE},
    {ember_rune_circle, 158, .colours = {0, BLACK, EMBER}},
};

static const struct {
    int id;
    CreatureKind kind;
} statues[] = {{905, CREATURE_KNIGHT},
               {952, CREATURE_HORNY},
               {954, CREATURE_AVATAR},
               {956, CREATURE_WIZARD},
               {958, CREATURE_VAMPIRE}};

/* How far the fingers close, and how far the hand swings to the left, in each picture. */
static const struct {
    int id, pictures, hold;
    double grips[4], swings[4];
} gestures[] = {
    {781, 1, 1, {0.8}, {0}},
    {782, 4, 4, {0, 0.1, 0.2, 0.1}, {0}},
    {783, 4, 1, {-0.3, 0.2, 0.7, 1}, {0}},
    {784, 1, 1, {1}, {0}},
    {786, 4, 2, {-0.4, -0.5, -0.4, -0.2}, {-30, -10, 35, 50}},
};

static void film_prop(const Film *film, Prop prop) {
    int views = prop.five_views ? ANIMATION_VIEWS : 1;
    int pictures = film->reels ? MAX(prop.pictures, 1) : 1;
    ember_plan_reel(film, prop.id, views, MAX(prop.hold, 1));
    for (int view = 0; view < views; view++) {
        for (int picture = 0; picture < pictures; picture++) {
            Puppet puppet = {.colours = prop.colours, .phase = (double)picture / pictures};
            ember_add_model(&puppet, prop.model, ember_facing(45 * view));
            ember_shoot(film, prop.id, &puppet);
        }
    }
}

static void film_statue(const Film *film, int id, CreatureKind kind) {
    Puppet puppet = {0};
    ember_add_figure(&puppet, &ember_figures[kind], ACTION_STAND, 0,
                     place_scale(place_move(ember_facing(20), 0, 0, PLINTH_HEIGHT), 0.85));
    ARRAY_EACH (Solid, solid, &puppet.solids)
        solid->finish = ember_finish(&puppet, 0xB0A8A0 | ROUGH);
    ember_add_model(&puppet, ember_plinth, ember_facing(20));
    ember_plan_reel(film, id, 1, 1);
    ember_shoot(film, id, &puppet);
}

static void film_hand(const Film *film, size_t gesture) {
    ember_plan_reel(film, gestures[gesture].id, 1, gestures[gesture].hold);
    for (int picture = 0; picture < gestures[gesture].pictures; picture++) {
        double swing = gestures[gesture].swings[picture];
        Placement place = place_pitch(place_yaw(place_at(POINTER_X - swing, 0, POINTER_Z), 112 - swing * 0.6), -22);
        Puppet puppet = {0};
        ember_add_hand(&puppet, gestures[gesture].grips[picture], place_roll(place, swing != 0 ? -45 : 0));
        if (gesture == 0)
            ember_add_model(&puppet, ember_gold_pot, place_at(POINTER_X, 0, POINTER_Z - 50));
        ember_shoot(film, gestures[gesture].id, &puppet);
    }
}

void ember_film_objects(const Film *film) {
    for (size_t i = 0; i < COUNT_OF(props); i++)
        film_prop(film, props[i]);
    for (int size = 0; size < (int)COUNT_OF(ember_hoards); size++)
        film_prop(film, (Prop){ember_hoards[size], .id = FIRST_HOARD + size});
    for (int keeper = 0; keeper < KEEPER_COUNT; keeper++) {
        Colours livery = {.cloth = ember_owner_colours[keeper]};
        film_prop(film, (Prop){ember_flag, FIRST_GUARD_FLAG + 2 * keeper, 6, 2, .colours = livery});
        film_prop(film, (Prop){ember_war_banner, FIRST_WAR_BANNER + 6 * keeper, 6, 2, .colours = livery});
    }
    for (size_t i = 0; i < COUNT_OF(statues); i++)
        film_statue(film, statues[i].id, statues[i].kind);
    for (size_t gesture = 0; gesture < COUNT_OF(gestures); gesture++)
        film_hand(film, gesture);
}
