/* The built-in creatures, as tables whose columns name the members that they fill. */
#include "keeper/game/rules/tables.h"

#include <string.h>

#define MEMBER(name) offsetof(CreatureRules, name)

/* What holds for every kind unless a table says otherwise. */
static const CreatureRules common = {
    .level_points = {1000, 3500, 5000, 6500, 8500, 10500, 13000, 16000, 20000},
    .scavenge_need = 22000,
    .rages = RAGE_LEAVE,
    .portal_weight = 10,
    .sight = 18,
    .hearing = 10,
    .field_of_view = 1024,
    .boulder_damage = 20,
    .wind_blown = true,
    .bleeds = true,
    .anger_limit = 4000,
    .anger_eating = -1000,
    .anger_kill = -330,
    .anger_leaver = 10,
    .anger_dead_friend = 25,
    .anger_dead_enemy = -12,
};

static const int vampire_level_points[MAX_LEVEL - 1] = {1000, 3500, 6500, 12000, 17000, 25000, 40000, 50000, 60000};

typedef struct {
    Ability ability;
    int level;
} Skill;

/* clang-format off */
/* What it is like in a fight. */
static const size_t body_columns[] = {
    MEMBER(health), MEMBER(strength), MEMBER(armour), MEMBER(dexterity), MEMBER(defence), MEMBER(luck), MEMBER(speed),
    MEMBER(fear), MEMBER(slaps_to_kill), MEMBER(gold_hold), MEMBER(worth),
};
static const int body_rows[CREATURE_KIND_COUNT][COUNT_OF(body_columns)] = {
    /*                          health  str  arm  dex  def  luck  speed  fear  slaps  carry  worth */
    [CREATURE_IMP]           = {    75,   5,   5,  60,   5,    0,    96,  255,    20,   500,     1},
    [CREATURE_FLY]           = {   150,  10,  10,  50,  30,   15,   128,   31,     8,    50,     3},
    [CREATURE_BUG]           = {   250,  25,  25,  55,  40,    3,    48,   31,    22,   300,     2},
    [CREATURE_SPIDER]        = {   400,  40,  30,  60,  50,    3,    48,   31,    24,   250,     3},
    [CREATURE_DEMONSPAWN]    = {   325,  50,  40,  70,  50,    8,    48,   31,    30,   250,     6},
    [CREATURE_SORCEROR]      = {   350,  20,  15, 100,  30,    6,    32,   31,    17,   400,    12},
    [CREATURE_TROLL]         = {   450,  40,  35,  50,  50,   10,    48,   31,    25,   500,     7},
    [CREATURE_DRAGON]        = {   900,  90,  90,  60,  50,   18,    32,   31,    40,  5000,    17},
    [CREATURE_BILE_DEMON]    = {  1200,  80,  60,  40,  30,    5,    48,   31,     0,  3000,     9},
    [CREATURE_ORC]           = {   700,  65,  60,  60,  65,   12,    48,   10,    40,   600,    15},
    [CREATURE_DARK_MISTRESS] = {   700,  60,  50,  70,  70,   20,    64,   31,    50,   750,    15},
    [CREATURE_HELL_HOUND]    = {   600,  55,  35,  70,  50,    8,    96,   31,    40,   500,    13},
    [CREATURE_TENTACLE]      = {   700,  50,  50,  65,  50,    3,    32,   31,    40,   500,    12},
    [CREATURE_VAMPIRE]       = {   800,  70,  30,  80,  80,   25,    56,    0,    60,  2500,    20},
    [CREATURE_SKELETON]      = {   500,  55,  20,  70,  50,    2,    64,    0,    20,   500,    10},
    [CREATURE_GHOST]         = {   200,  20,  20,  90,  60,   10,    64,   31,     0,  1000,    14},
    [CREATURE_HORNY]         = {  2000, 150,  70, 160,  70,   30,    96,    0,    80,  2500,    35},
    [CREATURE_TUNNELLER]     = {   350,  40,  30,  40,  40,    0,    48,   31,    30,   500,     2},
    [CREATURE_THIEF]         = {   250,  30,  20, 120,  80,   14,    48,   31,    30,  1750,     9},
    [CREATURE_DWARFA]        = {   500,  50,  40,  55,  30,    2,    80,   31,    30,   500,     7},
    [CREATURE_ARCHER]        = {   300,  20,  20, 100,  60,   15,    48,   31,    30,   250,    13},
    [CREATURE_BARBARIAN]     = {   700,  60,  50,  70,  60,   10,    48,   31,    40,  1500,     6},
    [CREATURE_WIZARD]        = {   350,  20,  15, 100,  30,    5,    32,   31,    17,   500,    14},
    [CREATURE_FAIRY]         = {   150,  10,  10,  70,  30,   40,    64,   31,     8,   250,    10},
    [CREATURE_WITCH]         = {   300,  20,  20,  80,  30,    6,    48,   31,    20,   400,    15},
    [CREATURE_MONK]          = {   325,  40,  20,  80,  80,   30,    32,   31,    25,   750,    14},
    [CREATURE_GIANT]         = {   650, 100,  60,  60,  30,   20,    32,   31,    40,  1000,    15},
    [CREATURE_SAMURAI]       = {   700,  80,  60,  90,  70,   20,    64,   31,    50,   750,    20},
    [CREATURE_KNIGHT]        = {   950,  80, 100, 150,  30,   15,    40,    0,    40,   600,    25},
    [CREATURE_AVATAR]        = {  3000, 150, 120, 180, 110,   20,    48,    0,    60,  1000,    75},
};

/* Its nature. A kind that takes no damage from lava walks across it. */
static const size_t nature_columns[] = {
    MEMBER(flies), MEMBER(lava_damage), MEMBER(sees_invisible), MEMBER(humanoid), MEMBER(attack_preference),
    MEMBER(gas_proof), MEMBER(eye_height), MEMBER(eye),
};
static const int nature_rows[CREATURE_KIND_COUNT][COUNT_OF(nature_columns)] = {
    /*                          flies  lava  sees  humanoid        prefers  gas  height  lens */
    [CREATURE_IMP]           = {    0,    2,    0,        1, PREFERS_MELEE,   0,    256,    0},
    [CREATURE_FLY]           = {    1,    2,    0,        0, PREFERS_MELEE,   0,    300,    3},
    [CREATURE_BUG]           = {    0,    2,    0,        0, PREFERS_MELEE,   0,    100,    2},
    [CREATURE_SPIDER]        = {    0,    2,    0,        0, PREFERS_MELEE,   0,    128,    0},
    [CREATURE_DEMONSPAWN]    = {    0,    0,    0,        0, PREFERS_MELEE,   0,    200,    2},
    [CREATURE_SORCEROR]      = {    0,    2,    0,        1, PREFERS_RANGE,   0,    512,    0},
    [CREATURE_TROLL]         = {    0,    2,    0,        1, PREFERS_MELEE,   0,    350,    0},
    [CREATURE_DRAGON]        = {    0,    0,    0,        0, PREFERS_MELEE,   0,    900,   12},
    [CREATURE_BILE_DEMON]    = {    0,    2,    0,        0, PREFERS_MELEE,   1,    400,    0},
    [CREATURE_ORC]           = {    0,    2,    0,        1, PREFERS_MELEE,   0,    350,    0},
    [CREATURE_DARK_MISTRESS] = {    0,    2,    0,        1, PREFERS_RANGE,   0,    550,    0},
    [CREATURE_HELL_HOUND]    = {    0,    0,    0,        0, PREFERS_MELEE,   0,    256,   13},
    [CREATURE_TENTACLE]      = {    0,    2,    0,        0, PREFERS_MELEE,   0,    300,    1},
    [CREATURE_VAMPIRE]       = {    0,    2,    1,        1, PREFERS_RANGE,   1,    512,   14},
    [CREATURE_SKELETON]      = {    0,    2,    0,        1, PREFERS_MELEE,   1,    512,    0},
    [CREATURE_GHOST]         = {    1,    2,    1,        0, PREFERS_MELEE,   1,    512,    9},
    [CREATURE_HORNY]         = {    0,    0,    0,        1, PREFERS_MELEE,   0,    512,    0},
    [CREATURE_TUNNELLER]     = {    0,    2,    0,        1, PREFERS_MELEE,   0,    256,    0},
    [CREATURE_THIEF]         = {    0,    2,    0,        1, PREFERS_MELEE,   0,    512,    0},
    [CREATURE_DWARFA]        = {    0,    2,    0,        1, PREFERS_MELEE,   0,    256,    0},
    [CREATURE_ARCHER]        = {    0,    2,    0,        1, PREFERS_RANGE,   0,    512,    0},
    [CREATURE_BARBARIAN]     = {    0,    2,    0,        1, PREFERS_MELEE,   0,    512,    0},
    [CREATURE_WIZARD]        = {    0,    2,    0,        1, PREFERS_RANGE,   1,    512,    0},
    [CREATURE_FAIRY]         = {    1,    2,    0,        1, PREFERS_RANGE,   1,    512,    0},
    [CREATURE_WITCH]         = {    0,    2,    0,        1, PREFERS_RANGE,   0,    512,    0},
    [CREATURE_MONK]          = {    0,    2,    0,        1, PREFERS_MELEE,   0,    512,    0},
    [CREATURE_GIANT]         = {    0,    2,    0,        1, PREFERS_MELEE,   0,    700,    0},
    [CREATURE_SAMURAI]       = {    0,    2,    1,        1, PREFERS_MELEE,   0,    550,    0},
    [CREATURE_KNIGHT]        = {    0,    2,    0,        1, PREFERS_MELEE,   0,    512,    0},
    [CREATURE_AVATAR]        = {    0,    2,    0,        1, PREFERS_MELEE,   0,    512,    0},
};

/* What it needs. */
static const size_t needs_columns[] = {
    MEMBER(pay), MEMBER(hunger_rate), MEMBER(hunger_fill), MEMBER(recovery), MEMBER(rest_below), MEMBER(rest_until),
    MEMBER(lair_size),
};
static const int needs_rows[CREATURE_KIND_COUNT][COUNT_OF(needs_columns)] = {
    /*                           pay  hunger  meals  heal  rests  rises  bed */
    [CREATURE_IMP]           = {   0,      0,     0,    0,     0,     0,   0},
    [CREATURE_FLY]           = {   5,   9000,     1,    5,   150,   255,   1},
    [CREATURE_BUG]           = {  18,   5000,     1,    5,   150,   200,   1},
    [CREATURE_SPIDER]        = {  25,   7000,     2,    2,   150,   200,   1},
    [CREATURE_DEMONSPAWN]    = {  70,   6000,     2,    5,   150,   200,   1},
    [CREATURE_SORCEROR]      = { 120,   8000,     3,    6,   150,   255,   1},
    [CREATURE_TROLL]         = {  50,   6000,     3,    6,   150,   200,   1},
    [CREATURE_DRAGON]        = { 350,   8000,     4,    3,   150,   200,   4},
    [CREATURE_BILE_DEMON]    = {  98,   4500,     6,    4,   150,   200,   2},
    [CREATURE_ORC]           = {  95,   7000,     2,    7,   150,   200,   1},
    [CREATURE_DARK_MISTRESS] = { 175,   8000,     3,    9,   100,   150,   1},
    [CREATURE_HELL_HOUND]    = {  67,   6000,     3,    8,   150,   200,   1},
    [CREATURE_TENTACLE]      = {  45,   8000,     1,    1,   150,   200,   1},
    [CREATURE_VAMPIRE]       = { 750,   6000,     2,    9,   150,   200,   1},
    [CREATURE_SKELETON]      = {  70,      0,     0,    5,   150,   200,   1},
    [CREATURE_GHOST]         = {  20,      0,     0,    4,   150,   200,   1},
    [CREATURE_HORNY]         = { 950,   3505,     4,    8,   150,   200,   1},
    [CREATURE_TUNNELLER]     = {  50,   5000,     2,    4,   150,   200,   1},
    [CREATURE_THIEF]         = {  57,   5000,     2,    4,   150,   255,   1},
    [CREATURE_DWARFA]        = {  35,   5000,     2,    4,   150,   200,   1},
    [CREATURE_ARCHER]        = {  60,   5000,     1,    2,   150,   200,   1},
    [CREATURE_BARBARIAN]     = {  95,   8000,     3,    5,   150,   200,   1},
    [CREATURE_WIZARD]        = { 125,   5000,     2,    4,   150,   255,   1},
    [CREATURE_FAIRY]         = {  59,   5000,     1,    2,   150,   255,   1},
    [CREATURE_WITCH]         = {  75,   5000,     2,    3,   150,   200,   1},
    [CREATURE_MONK]          = {  75,   5000,     2,    8,   130,   200,   1},
    [CREATURE_GIANT]         = {  43,   5000,     3,    5,   150,   180,   2},
    [CREATURE_SAMURAI]       = { 195,   8000,     3,    9,   100,   150,   1},
    [CREATURE_KNIGHT]        = { 540,   9000,     3,    6,   150,   200,   1},
    [CREATURE_AVATAR]        = {1200,  10000,     4,    9,   150,   200,   1},
};

/* Points a turn in a perfect room, gold for each instalment, and turns of torture that it bears. */
static const size_t work_columns[] = {
    MEMBER(train_value), MEMBER(train_cost), MEMBER(research_value), MEMBER(workshop_value), MEMBER(scavenge_value),
    MEMBER(scavenge_cost), MEMBER(break_time),
};
static const int work_rows[CREATURE_KIND_COUNT][COUNT_OF(work_columns)] = {
    /*                          train  cost  research  workshop  scavenge  cost  break */
    [CREATURE_IMP]           = {    1,   10,        0,        0,        0,    0,    50},
    [CREATURE_FLY]           = {    1,    5,        1,        1,        1,    4,   750},
    [CREATURE_BUG]           = {    1,    8,        1,        1,        1,    8,  1000},
    [CREATURE_SPIDER]        = {    1,   18,        1,        2,        2,   12,  1000},
    [CREATURE_DEMONSPAWN]    = {    2,   15,        2,        2,        2,   16,  1000},
    [CREATURE_SORCEROR]      = {    2,   30,        4,        1,        5,   25,   750},
    [CREATURE_TROLL]         = {    1,   12,        1,        4,        2,   18,  1000},
    [CREATURE_DRAGON]        = {    3,   40,        4,        1,        5,   35,  1000},
    [CREATURE_BILE_DEMON]    = {    2,   38,        1,        3,        1,   30,  1000},
    [CREATURE_ORC]           = {    2,   15,        0,        3,        2,   20,  1000},
    [CREATURE_DARK_MISTRESS] = {    2,   24,        2,        2,        3,   25,  3000},
    [CREATURE_HELL_HOUND]    = {    2,   14,        1,        1,        3,   16,  1000},
    [CREATURE_TENTACLE]      = {    1,   14,        1,        1,        2,    8,  1000},
    [CREATURE_VAMPIRE]       = {    4,   50,        3,        1,        8,   25,  2000},
    [CREATURE_SKELETON]      = {    4,   20,        1,        1,        1,   15,  1000},
    [CREATURE_GHOST]         = {    1,   20,        2,        1,        3,   10,  1000},
    [CREATURE_HORNY]         = {    1,  150,        1,        0,        4,   30,  3000},
    [CREATURE_TUNNELLER]     = {    1,   10,        0,        1,        1,   10,  1000},
    [CREATURE_THIEF]         = {    1,   12,        1,        1,        2,    8,   100},
    [CREATURE_DWARFA]        = {    1,    5,        1,        3,        1,    6,  1000},
    [CREATURE_ARCHER]        = {    1,    8,        2,        2,        2,    8,  1000},
    [CREATURE_BARBARIAN]     = {    3,   40,        0,        2,        1,   18,  1000},
    [CREATURE_WIZARD]        = {    2,   30,        5,        1,        4,   25,  1000},
    [CREATURE_FAIRY]         = {    1,    4,        4,        1,        1,    4,  1000},
    [CREATURE_WITCH]         = {    2,   16,        3,        1,        3,   20,  1000},
    [CREATURE_MONK]          = {    1,   12,        3,        2,        3,   15,  1000},
    [CREATURE_GIANT]         = {    2,   35,        0,        2,        2,   25,  1000},
    [CREATURE_SAMURAI]       = {    4,   50,        2,        2,        3,   30,  2000},
    [CREATURE_KNIGHT]        = {    3,   40,        1,        1,        0,   30,  2000},
    [CREATURE_AVATAR]        = {    4,  100,        3,        1,        0,   50,  2000},
};

/* The jobs that it takes up by itself, and those that it will not do. */
static const size_t job_columns[] = {
    MEMBER(first_jobs), MEMBER(second_jobs), MEMBER(refused_jobs),
};
static const int job_rows[CREATURE_KIND_COUNT][COUNT_OF(job_columns)] = {
    /*                                    first                       second          refused */
    [CREATURE_IMP]           = {        JOB_DIG,                    JOB_NONE,        JOB_NONE},
    [CREATURE_FLY]           = {    JOB_EXPLORE,                    JOB_NONE,        JOB_NONE},
    [CREATURE_SPIDER]        = {     JOB_FREEZE,                   JOB_TRAIN,        JOB_NONE},
    [CREATURE_DEMONSPAWN]    = {      JOB_TRAIN,                JOB_BARRACKS,        JOB_NONE},
    [CREATURE_SORCEROR]      = {   JOB_RESEARCH,                    JOB_NONE, JOB_MANUFACTURE},
    [CREATURE_TROLL]         = {JOB_MANUFACTURE,                    JOB_NONE,    JOB_RESEARCH},
    [CREATURE_DRAGON]        = {   JOB_RESEARCH,                   JOB_TRAIN,        JOB_NONE},
    [CREATURE_BILE_DEMON]    = {JOB_MANUFACTURE,                    JOB_NONE,        JOB_NONE},
    [CREATURE_ORC]           = {      JOB_TRAIN,                   JOB_GUARD,        JOB_NONE},
    [CREATURE_DARK_MISTRESS] = {      JOB_FIGHT, JOB_TRAIN | JOB_BE_TORTURED,        JOB_NONE},
    [CREATURE_HELL_HOUND]    = {       JOB_SEEK,                    JOB_NONE,        JOB_NONE},
    [CREATURE_VAMPIRE]       = {   JOB_SCAVENGE,                JOB_RESEARCH, JOB_MANUFACTURE},
    [CREATURE_SKELETON]      = {      JOB_TRAIN,                JOB_BARRACKS,        JOB_NONE},
    [CREATURE_GHOST]         = {       JOB_PRAY,                JOB_RESEARCH,        JOB_NONE},
    [CREATURE_HORNY]         = {      JOB_FIGHT,                    JOB_NONE,    JOB_BARRACKS},
    [CREATURE_TUNNELLER]     = {     JOB_TUNNEL,                    JOB_NONE,        JOB_NONE},
    [CREATURE_DWARFA]        = {JOB_MANUFACTURE,                    JOB_NONE,        JOB_NONE},
    [CREATURE_ARCHER]        = {JOB_MANUFACTURE,                    JOB_NONE,        JOB_NONE},
    [CREATURE_BARBARIAN]     = {      JOB_TRAIN,                    JOB_NONE,        JOB_NONE},
    [CREATURE_WIZARD]        = {   JOB_RESEARCH,                    JOB_NONE, JOB_MANUFACTURE},
    [CREATURE_FAIRY]         = {   JOB_RESEARCH,                    JOB_NONE,        JOB_NONE},
    [CREATURE_WITCH]         = {   JOB_RESEARCH,                    JOB_NONE,        JOB_NONE},
    [CREATURE_MONK]          = {   JOB_RESEARCH,                    JOB_NONE,        JOB_NONE},
    [CREATURE_GIANT]         = {      JOB_TRAIN,                    JOB_NONE,    JOB_RESEARCH},
    [CREATURE_SAMURAI]       = {      JOB_FIGHT,                   JOB_TRAIN,        JOB_NONE},
};

/* What angers it: the first five once, the rest on each turn that they last. */
static const size_t anger_columns[] = {
    MEMBER(anger_slap), MEMBER(anger_woken), MEMBER(anger_unpaid), MEMBER(anger_paid), MEMBER(anger_refused),
    MEMBER(anger_no_bed), MEMBER(anger_no_food), MEMBER(anger_sulking), MEMBER(anger_tortured), MEMBER(anger_temple),
    MEMBER(anger_asleep),
};
static const int anger_rows[CREATURE_KIND_COUNT][COUNT_OF(anger_columns)] = {
    /*                          slap  woken  unpaid   paid  refuse  bed  food  sulk  torture  temple  sleep */
    [CREATURE_FLY]           = {   0,    50,      0,  -500,      0,   0,    0,    1,       0,    -50,    -1},
    [CREATURE_BUG]           = { 100,    50,   1500,  -750,      0,   1,    1,    2,       2,    -50,    -1},
    [CREATURE_SPIDER]        = { 200,   100,   2000,  -750,      0,   1,    2,    2,       4,    -50,    -1},
    [CREATURE_DEMONSPAWN]    = { 200,   200,   2000,  -750,      0,   2,    2,    2,       4,    -40,    -1},
    [CREATURE_SORCEROR]      = { 750,   250,   2500,  -750,    200,   4,    1,    3,       8,    -70,    -4},
    [CREATURE_TROLL]         = { 200,   200,   2000,  -750,      0,   1,    3,    2,       4,    -50,    -3},
    [CREATURE_DRAGON]        = { 600,   400,   3000, -1000,    100,   4,    3,    4,      10,    -25,   -10},
    [CREATURE_BILE_DEMON]    = { 400,   300,   1000,  -650,      0,   3,    6,    2,       4,    -40,    -6},
    [CREATURE_ORC]           = { 200,   150,   2000,  -750,      0,   2,    2,    2,       4,    -50,    -4},
    [CREATURE_DARK_MISTRESS] = {-400,  -200,   2000,  -150,      0,   3,    1,    2,      -6,    -10,    -1},
    [CREATURE_HELL_HOUND]    = { 250,   250,   2000,  -400,      0,   2,    3,    2,       4,    -40,    -2},
    [CREATURE_TENTACLE]      = { 200,   200,   2000,  -750,      0,   2,    2,    2,       4,    -50,    -1},
    [CREATURE_VAMPIRE]       = {1000,  1750,   2500,  -250,    750,   5,    1,    4,      90,     20,    -7},
    [CREATURE_SKELETON]      = { 100,   150,   1000,  -750,      0,   0,    0,    2,       2,    -50,    -1},
    [CREATURE_GHOST]         = { 500,     0,   2000,  -350,      0,   0,    0,    1,       8,    -60,    -1},
    [CREATURE_HORNY]         = {3750,  3000,   8000,  -100,   2000,   5,    4,   15,     300,    -25,     2},
    [CREATURE_TUNNELLER]     = { 100,   200,   1000,  -750,      0,   1,    1,    1,       4,    -50,    -3},
    [CREATURE_THIEF]         = { 200,   200,   3000, -1000,      0,   0,    2,    2,       4,    -50,    -1},
    [CREATURE_DWARFA]        = { 200,   200,   2000,  -850,      0,   1,    1,    2,       4,    -50,    -3},
    [CREATURE_ARCHER]        = { 200,   200,   2000,  -750,      0,   2,    2,    2,       4,    -50,    -1},
    [CREATURE_BARBARIAN]     = { 200,   100,   2000,  -750,      0,   2,    2,    2,       4,    -50,    -3},
    [CREATURE_WIZARD]        = { 300,   250,   2000,  -750,    200,   4,    1,    2,       4,    -50,    -1},
    [CREATURE_FAIRY]         = { 500,   210,   1000,  -800,      0,   2,    1,    3,       8,    -60,    -1},
    [CREATURE_WITCH]         = { 350,   200,   2000,  -750,      0,   3,    2,    3,       4,    -50,    -1},
    [CREATURE_MONK]          = { 250,   200,   2000,  -750,      0,   2,    3,    2,       4,   -100,    -4},
    [CREATURE_GIANT]         = { 200,   100,   2000,  -750,      0,   1,    3,    2,       4,    -50,    -6},
    [CREATURE_SAMURAI]       = { 750,   250,   3000,  -750,    400,   4,    0,    5,       2,    -50,    -1},
    [CREATURE_KNIGHT]        = { 350,   250,   3500, -1000,    400,   4,    4,    4,      12,    -75,    -1},
    [CREATURE_AVATAR]        = {2250,  2000,   4000,  -750,    450,   4,    4,   10,     120,    -75,    -1},
};

/* What it does when livid, where that is not simply to leave. */
static const size_t rage_columns[] = {
    MEMBER(rages),
};
static const int rage_rows[CREATURE_KIND_COUNT][COUNT_OF(rage_columns)] = {
    /*                                                          acts */
    [CREATURE_DEMONSPAWN]    = {                          RAGE_WALLS},
    [CREATURE_SORCEROR]      = {                         RAGE_INCITE},
    [CREATURE_TROLL]         = {             RAGE_WRECK | RAGE_LEAVE},
    [CREATURE_DRAGON]        = {             RAGE_LEAVE | RAGE_STEAL},
    [CREATURE_ORC]           = {             RAGE_WRECK | RAGE_LEAVE},
    [CREATURE_DARK_MISTRESS] = {              RAGE_KILL | RAGE_LEAVE},
    [CREATURE_TENTACLE]      = {            RAGE_LEAVE | RAGE_DEFECT},
    [CREATURE_VAMPIRE]       = {             RAGE_KILL | RAGE_INCITE},
    [CREATURE_HORNY]         = {                        RAGE_BERSERK},
    [CREATURE_TUNNELLER]     = {             RAGE_LEAVE | RAGE_WALLS},
    [CREATURE_THIEF]         = {             RAGE_LEAVE | RAGE_STEAL},
    [CREATURE_DWARFA]        = {             RAGE_WRECK | RAGE_LEAVE},
    [CREATURE_BARBARIAN]     = {             RAGE_WRECK | RAGE_LEAVE},
    [CREATURE_GIANT]         = {             RAGE_LEAVE | RAGE_WALLS},
    [CREATURE_SAMURAI]       = {RAGE_KILL | RAGE_LEAVE | RAGE_DEFECT},
};

/* The rooms that draw it through a portal, and the slabs of each that it demands. */
static const size_t portal_columns[] = {
    MEMBER(portal_weight), MEMBER(demand_rooms[0]), MEMBER(demand_slabs[0]), MEMBER(demand_rooms[1]),
    MEMBER(demand_slabs[1]), MEMBER(demand_rooms[2]), MEMBER(demand_slabs[2]),
};
static const int portal_rows[CREATURE_KIND_COUNT][COUNT_OF(portal_columns)] = {
    /*                          weight           first   n         second   n          third  n */
    [CREATURE_FLY]           = {     3,      ROOM_NONE,  0,     ROOM_NONE,  0,     ROOM_NONE, 0},
    [CREATURE_ORC]           = {    10,  ROOM_TRAINING,  9, ROOM_BARRACKS,  1,     ROOM_NONE, 0},
    [CREATURE_BUG]           = {     6,      ROOM_NONE,  0,     ROOM_LAIR,  1,     ROOM_NONE, 0},
    [CREATURE_DARK_MISTRESS] = {    14,   ROOM_TORTURE,  9,     ROOM_NONE,  0,     ROOM_NONE, 0},
    [CREATURE_SPIDER]        = {     8,      ROOM_NONE,  0,   ROOM_GARDEN,  9,     ROOM_LAIR, 9},
    [CREATURE_HELL_HOUND]    = {    10, ROOM_SCAVENGER,  9,     ROOM_NONE,  0,     ROOM_NONE, 0},
    [CREATURE_DEMONSPAWN]    = {    10,      ROOM_NONE,  0, ROOM_TREASURE,  1, ROOM_TRAINING, 1},
    [CREATURE_TENTACLE]      = {    10,      ROOM_NONE,  0,   ROOM_TEMPLE,  9,     ROOM_LAIR, 9},
    [CREATURE_SORCEROR]      = {    12,  ROOM_RESEARCH,  9,     ROOM_NONE,  0,     ROOM_NONE, 0},
    [CREATURE_VAMPIRE]       = {    14, ROOM_GRAVEYARD, 30,     ROOM_LAIR,  9,     ROOM_NONE, 0},
    [CREATURE_TROLL]         = {    11,  ROOM_WORKSHOP,  1,     ROOM_NONE,  0,     ROOM_NONE, 0},
    [CREATURE_SKELETON]      = {    10,      ROOM_NONE,  0,   ROOM_PRISON,  1, ROOM_TRAINING, 9},
    [CREATURE_DRAGON]        = {    13,  ROOM_TREASURE, 25,     ROOM_LAIR, 15,     ROOM_NONE, 0},
    [CREATURE_GHOST]         = {     5,   ROOM_TORTURE,  1,     ROOM_NONE,  0,     ROOM_NONE, 0},
    [CREATURE_BILE_DEMON]    = {    13,    ROOM_GARDEN, 25,     ROOM_LAIR, 25,     ROOM_NONE, 0},
    [CREATURE_HORNY]         = {    14,      ROOM_NONE,  0,   ROOM_TEMPLE,  9,     ROOM_NONE, 0},
};

static const Skill skills[CREATURE_KIND_COUNT][ABILITY_SLOTS] = {
    [CREATURE_IMP]           = {{ABILITY_HAND_DIG, 1}, {ABILITY_FIST, 1}, {ABILITY_SPEED, 3}, {ABILITY_TELEPORT, 10}},
    [CREATURE_GHOST]         = {{ABILITY_FIST, 1}, {ABILITY_REBOUND, 1}, {ABILITY_INVISIBILITY, 3}, {ABILITY_WIND, 6},
                                {ABILITY_DRAIN, 8}},
    [CREATURE_FLY]           = {{ABILITY_FIST, 1}, {ABILITY_SIGHT, 5}, {ABILITY_SPEED, 8}},
    [CREATURE_HORNY]         = {{ABILITY_SWORD, 1}, {ABILITY_SPEED, 5}, {ABILITY_SLOW, 10}},
    [CREATURE_BUG]           = {{ABILITY_FIST, 1}, {ABILITY_FREEZE, 7}},
    [CREATURE_TUNNELLER]     = {{ABILITY_SWORD, 1}, {ABILITY_HAND_DIG, 1}, {ABILITY_TELEPORT, 10}},
    [CREATURE_SPIDER]        = {{ABILITY_FIST, 1}, {ABILITY_SLOW, 2}, {ABILITY_FREEZE, 4}, {ABILITY_HAILSTORM, 8}},
    [CREATURE_THIEF]         = {{ABILITY_SWORD, 1}, {ABILITY_SPEED, 4}, {ABILITY_INVISIBILITY, 7},
                                {ABILITY_REBOUND, 10}},
    [CREATURE_DEMONSPAWN]    = {{ABILITY_FIST, 1}, {ABILITY_MISSILE, 4}, {ABILITY_HEAL, 7}},
    [CREATURE_DWARFA]        = {{ABILITY_SWORD, 1}, {ABILITY_PROTECT, 4}, {ABILITY_REBOUND, 7}},
    [CREATURE_SORCEROR]      = {{ABILITY_FIST, 1}, {ABILITY_FIREBALL, 2}, {ABILITY_HEAL, 3}, {ABILITY_METEOR, 4},
                                {ABILITY_INVISIBILITY, 5}, {ABILITY_GUIDED_MISSILE, 6}, {ABILITY_SIGHT, 7},
                                {ABILITY_WIND, 8}, {ABILITY_WORD_OF_POWER, 9}},
    [CREATURE_ARCHER]        = {{ABILITY_FIST, 1}, {ABILITY_ARROW, 1}, {ABILITY_GUIDED_MISSILE, 4}, {ABILITY_SPEED, 6},
                                {ABILITY_SLOW, 8}},
    [CREATURE_TROLL]         = {{ABILITY_SWORD, 1}, {ABILITY_SPEED, 4}, {ABILITY_FIREBALL, 7}, {ABILITY_GRENADE, 10}},
    [CREATURE_BARBARIAN]     = {{ABILITY_SWORD, 1}, {ABILITY_PROTECT, 6}},
    [CREATURE_DRAGON]        = {{ABILITY_FLAME_BREATH, 1}, {ABILITY_HEAL, 2}, {ABILITY_GRENADE, 3},
                                {ABILITY_METEOR, 7}, {ABILITY_WORD_OF_POWER, 10}},
    [CREATURE_WIZARD]        = {{ABILITY_FIST, 1}, {ABILITY_MISSILE, 1}, {ABILITY_FIREBALL, 3}, {ABILITY_REBOUND, 5},
                                {ABILITY_HEAL, 5}, {ABILITY_FREEZE, 6}, {ABILITY_HAILSTORM, 7}, {ABILITY_DRAIN, 8},
                                {ABILITY_SLOW, 9}, {ABILITY_METEOR, 10}},
    [CREATURE_BILE_DEMON]    = {{ABILITY_FIST, 1}, {ABILITY_POISON_CLOUD, 2}, {ABILITY_FART, 4}, {ABILITY_GRENADE, 7}},
    [CREATURE_FAIRY]         = {{ABILITY_FIST, 1}, {ABILITY_DRAIN, 3}, {ABILITY_LIGHTNING, 4}, {ABILITY_HEAL, 5},
                                {ABILITY_INVISIBILITY, 6}, {ABILITY_GUIDED_MISSILE, 7}, {ABILITY_REBOUND, 8},
                                {ABILITY_METEOR, 9}, {ABILITY_FREEZE, 10}},
    [CREATURE_ORC]           = {{ABILITY_SWORD, 1}, {ABILITY_SPEED, 5}, {ABILITY_PROTECT, 7}, {ABILITY_GRENADE, 9}},
    [CREATURE_WITCH]         = {{ABILITY_FIST, 1}, {ABILITY_FLIGHT, 2}, {ABILITY_POISON_CLOUD, 3},
                                {ABILITY_REBOUND, 4}, {ABILITY_WIND, 5}, {ABILITY_LIGHTNING, 7}, {ABILITY_HEAL, 8},
                                {ABILITY_GUIDED_MISSILE, 9}, {ABILITY_HAILSTORM, 10}},
    [CREATURE_DARK_MISTRESS] = {{ABILITY_FIST, 1}, {ABILITY_LIGHTNING, 6}, {ABILITY_SPEED, 7}, {ABILITY_DRAIN, 9},
                                {ABILITY_TELEPORT, 10}},
    [CREATURE_MONK]          = {{ABILITY_FIST, 1}, {ABILITY_HEAL, 2}, {ABILITY_PROTECT, 3}, {ABILITY_SLOW, 4},
                                {ABILITY_MISSILE, 5}, {ABILITY_DRAIN, 7}, {ABILITY_HAILSTORM, 9},
                                {ABILITY_WORD_OF_POWER, 10}},
    [CREATURE_HELL_HOUND]    = {{ABILITY_FIST, 1}, {ABILITY_SPEED, 3}, {ABILITY_FLAME_BREATH, 5}},
    [CREATURE_GIANT]         = {{ABILITY_FIST, 1}, {ABILITY_SPEED, 10}},
    [CREATURE_TENTACLE]      = {{ABILITY_FIST, 1}, {ABILITY_FREEZE, 5}},
    [CREATURE_SAMURAI]       = {{ABILITY_SWORD, 1}, {ABILITY_SIGHT, 5}, {ABILITY_LIGHTNING, 6}, {ABILITY_SPEED, 7},
                                {ABILITY_FREEZE, 9}},
    [CREATURE_VAMPIRE]       = {{ABILITY_FIST, 1}, {ABILITY_FLIGHT, 2}, {ABILITY_SLOW, 3}, {ABILITY_TELEPORT, 4},
                                {ABILITY_HEAL, 5}, {ABILITY_DRAIN, 6}, {ABILITY_PROTECT, 7}, {ABILITY_WIND, 8},
                                {ABILITY_WORD_OF_POWER, 10}},
    [CREATURE_KNIGHT]        = {{ABILITY_SWORD, 1}, {ABILITY_REBOUND, 4}, {ABILITY_HEAL, 7}},
    [CREATURE_SKELETON]      = {{ABILITY_SWORD, 1}, {ABILITY_PROTECT, 5}, {ABILITY_LIGHTNING, 10}},
    [CREATURE_AVATAR]        = {{ABILITY_SWORD, 1}, {ABILITY_PROTECT, 2}, {ABILITY_HEAL, 4}, {ABILITY_FREEZE, 6},
                                {ABILITY_DRAIN, 7}, {ABILITY_GUIDED_MISSILE, 8}, {ABILITY_INVISIBILITY, 9},
                                {ABILITY_WORD_OF_POWER, 10}},
};
/* clang-format on */

static const struct {
    CreatureKind kind;
    unsigned member;
    int value;
} peculiarities[] = {
    {CREATURE_IMP, MEMBER(sight), 5},
    {CREATURE_IMP, MEMBER(hearing), 5},
    {CREATURE_IMP, MEMBER(anger_limit), 0},
    {CREATURE_IMP, MEMBER(level_points[0]), 2500},
    {CREATURE_FLY, MEMBER(anger_limit), 8000},
    {CREATURE_HORNY, MEMBER(field_of_view), 2048},
    {CREATURE_HORNY, MEMBER(anger_eating), 100},
    {CREATURE_HORNY, MEMBER(anger_in_hand), 10},
    {CREATURE_VAMPIRE, MEMBER(anger_in_hand), 1},
    {CREATURE_VAMPIRE, MEMBER(rebirth_level), 3},
    {CREATURE_HELL_HOUND, MEMBER(hearing), 15},
    {CREATURE_HELL_HOUND, MEMBER(fouls_corpses), true},
    {CREATURE_BILE_DEMON, MEMBER(wind_blown), false},
    {CREATURE_SKELETON, MEMBER(bleeds), false},
    {CREATURE_GHOST, MEMBER(bleeds), false},
    {CREATURE_AVATAR, MEMBER(boulder_proof), true},
    {CREATURE_AVATAR, MEMBER(never_chicken), true},
    {CREATURE_AVATAR, MEMBER(is_lord), true},
    {CREATURE_KNIGHT, MEMBER(is_lord), true},
    {CREATURE_SORCEROR, MEMBER(guards_library), true},
    {CREATURE_WIZARD, MEMBER(guards_library), true},
    {CREATURE_SORCEROR, MEMBER(sleep_slab), SLAB_GOLD},
    {CREATURE_SORCEROR, MEMBER(sleep_experience), 1},
    {CREATURE_TENTACLE, MEMBER(sleep_slab), SLAB_WATER},
    {CREATURE_TENTACLE, MEMBER(sleep_experience), 2},
    {CREATURE_DRAGON, MEMBER(sleep_slab), SLAB_LAVA},
    {CREATURE_DRAGON, MEMBER(sleep_experience), 3},
    {CREATURE_DEMONSPAWN, MEMBER(grow_points), 20000},
    {CREATURE_DEMONSPAWN, MEMBER(grows_into), CREATURE_DRAGON},
    {CREATURE_DEMONSPAWN, MEMBER(grown_level), 5},
    {CREATURE_THIEF, MEMBER(grow_points), 20000},
    {CREATURE_THIEF, MEMBER(grows_into), CREATURE_KNIGHT},
    {CREATURE_THIEF, MEMBER(grown_level), 3},
    {CREATURE_FLOATING_SPIRIT, MEMBER(health), 1},
    {CREATURE_FLOATING_SPIRIT, MEMBER(speed), 128},
    {CREATURE_FLOATING_SPIRIT, MEMBER(flies), true},
};

static const CreatureKind lair_enemies[][2] = {
    {CREATURE_FLY, CREATURE_SPIDER},
    {CREATURE_DEMONSPAWN, CREATURE_HELL_HOUND},
    {CREATURE_SORCEROR, CREATURE_VAMPIRE},
    {CREATURE_BILE_DEMON, CREATURE_SKELETON},
    {CREATURE_DARK_MISTRESS, CREATURE_SAMURAI},
};

static void set_member(CreatureRules *creature, size_t member, int value) {
    memcpy((char *)creature + member, &value, sizeof value);
}

/* A kind that a table leaves out has a row of zeros there, and keeps the common values. */
static void apply_row(CreatureRules *creature, const size_t *columns, const int *row, size_t count) {
    bool is_listed = false;
    for (size_t i = 0; i < count; i++)
        is_listed |= row[i] != 0;
    for (size_t i = 0; is_listed && i < count; i++)
        set_member(creature, columns[i], row[i]);
}

#define APPLY_ROW(creature, table, kind)                                                                               \
    apply_row(creature, table##_columns, table##_rows[kind], COUNT_OF(table##_columns))

static void fill_kind(CreatureRules *creature, int kind) {
    *creature = common;
    creature->is_evil = kind >= CREATURE_HORNY;
    APPLY_ROW(creature, body, kind);
    APPLY_ROW(creature, nature, kind);
    APPLY_ROW(creature, needs, kind);
    APPLY_ROW(creature, work, kind);
    APPLY_ROW(creature, job, kind);
    APPLY_ROW(creature, anger, kind);
    APPLY_ROW(creature, rage, kind);
    APPLY_ROW(creature, portal, kind);
    for (int slot = 0; slot < ABILITY_SLOTS; slot++) {
        creature->abilities[slot] = (int)skills[kind][slot].ability;
        creature->ability_levels[slot] = skills[kind][slot].level;
    }
}

void rules_fill_creatures(CreatureRules creatures[CREATURE_KIND_COUNT]) {
    for (int kind = 0; kind < CREATURE_KIND_COUNT; kind++)
        fill_kind(&creatures[kind], kind);
    for (size_t i = 0; i < COUNT_OF(peculiarities); i++)
        set_member(&creatures[peculiarities[i].kind], peculiarities[i].member, peculiarities[i].value);
    for (size_t i = 0; i < COUNT_OF(lair_enemies); i++) {
        creatures[lair_enemies[i][0]].lair_enemy = (int)lair_enemies[i][1];
        creatures[lair_enemies[i][1]].lair_enemy = (int)lair_enemies[i][0];
    }
    memcpy(creatures[CREATURE_VAMPIRE].level_points, vampire_level_points, sizeof vampire_level_points);
}
