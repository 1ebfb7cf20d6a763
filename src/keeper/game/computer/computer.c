/* Which duty a mind turns to, and when. */
#include "keeper/game/computer/survey.h"
#include "keeper/game/dungeon/gold.h"
#include "keeper/game/dungeon/victory.h"

typedef struct {
    Duty *run;
    unsigned skills; /* any of these */
    int gap;
} DutyRow;

/* The most urgent first. */
static const DutyRow reflexes[REFLEX_COUNT] = {
    [REFLEX_DEFEND] = {battle_defend, SKILL_DEFEND, 30},
    [REFLEX_AID] = {battle_aid, SKILL_DEFEND, 14},
    [REFLEX_WORKS] = {works_plan, SKILL_BUILD | SKILL_MINE | SKILL_ATTACK, 80},
    [REFLEX_SPECIALS] = {specials_use, SKILL_EXPLORE, 400},
    [REFLEX_SPY] = {rivals_spy, SKILL_DEFEND, 3000},
};

/* Their gaps are the mind's. Flight and Vision are KeeperFX's own powers, and scripts are told that those checks are
 * left out. */
static const DutyRow routines[ROUTINE_COUNT] = {
    [ROUTINE_MONEY] = {wares_raise_money, SKILL_BUILD, 0},
    [ROUTINE_IMPS] = {imps_hire, SKILL_BUILD | SKILL_MINE, 0},
    [ROUTINE_EXPAND] = {rooms_expand, SKILL_BUILD, 0},
    [ROUTINE_TRAP] = {wares_place_trap, SKILL_BUILD, 0},
    [ROUTINE_DOOR] = {wares_place_door, SKILL_BUILD, 0},
    [ROUTINE_NEUTRAL_PLACES] = {tunnels_seek_neutral, SKILL_BUILD, 0},
    [ROUTINE_ENEMY_ENTRANCES] = {tunnels_seek_portal, SKILL_ATTACK, 0},
    [ROUTINE_SLAP] = {imps_slap, SKILL_BUILD | SKILL_MINE, 0},
    [ROUTINE_SPEED_UP] = {staff_speed_up, SKILL_MOVE, 0},
    [ROUTINE_PRETTY] = {imps_move, SKILL_MOVE, 0},
    [ROUTINE_MOVE_TO_ROOM] = {staff_fill_room, SKILL_MOVE, 0},
    [ROUTINE_MOVE_TO_BEST_ROOM] = {staff_assign_work, SKILL_MOVE, 0},
    [ROUTINE_QUICK_ATTACK] = {war_raid, SKILL_ATTACK, 0},
    [ROUTINE_HATES] = {rivals_choose_victim, SKILL_ATTACK, 0},
    [ROUTINE_IMPRISONMENT] = {captives_keep, SKILL_MOVE, 0},
};

void computers_open(World *world) {
    world->computers = NEW(Computers);
}

static void mind_free(Mind *mind) {
    ARRAY_FREE(&mind->sites);
    ARRAY_FREE(&mind->tunnels);
    ARRAY_FREE(&mind->setbacks);
    *mind = (Mind){0};
}

void computers_close(Computers *computers) {
    for (int keeper = 0; computers && keeper < KEEPER_COUNT; keeper++)
        mind_free(&computers->minds[keeper]);
    free(computers);
}

void computers_assign(World *world, Owner player, int model) {
    if (!owner_is_keeper(player))
        return;
    Mind *mind = &world->computers->minds[player];
    mind_free(mind);
    if (model == COMPUTER_OFF)
        return;
    mind_set_model(mind, model);
    mind->random.state = world->random.state + player;
    mind->grown_turn = world->turn;
    /* Whatever its model, a mind that helps the person who plays red may not lead them to what they have not seen. */
    if (player == OWNER_RED && model != COMPUTER_AUTOPLAY)
        mind->skills = (mind->skills & ~(unsigned)SKILL_KNOW_MAP) | SKILL_SHARE_MAP;
}

void computers_take_over(World *world) {
    if (!(world->computers->minds[OWNER_RED].skills & SKILL_EXPLORE))
        computers_assign(world, OWNER_RED, COMPUTER_AUTOPLAY);
}

static Duty *take_reflex(Mind *mind, int turn, int overdue_by) {
    for (int i = 0; i < REFLEX_COUNT; i++)
        if (mind->skills & reflexes[i].skills && turn - mind->reflex_turns[i] >= overdue_by) {
            mind->reflex_turns[i] = turn + reflexes[i].gap;
            return reflexes[i].run;
        }
    return NULL;
}

/* Whichever has waited longest, so that a slow mind still gets round to everything. */
static Duty *take_duty(Think *t) {
    Mind *mind = t->mind;
    int turn = t->world->turn;
    int chosen = -1;
    int longest = -1;
    for (int i = 0; i < ROUTINE_COUNT; i++) {
        const Routine *routine = &mind->routines[i];
        int overdue = turn - routine->last_turn - routine->gap;
        if (overdue > longest && routine->gap > 0 && mind->skills & routines[i].skills) {
            longest = overdue;
            chosen = i;
        }
    }
    enum { REFLEX_HEAD_START = 200 };
    Duty *reflex = take_reflex(mind, turn, MAX(longest - REFLEX_HEAD_START, 0));
    if (reflex || chosen < 0)
        return reflex;
    mind->routines[chosen].last_turn = turn;
    t->values = mind->routines[chosen].values;
    return routines[chosen].run;
}

/* Keepers think on different turns, which spreads the load. */
void computers_turn(World *world) {
    Owner me = (Owner)(world->turn % KEEPER_COUNT);
    Mind *mind = &world->computers->minds[me];
    const Player *player = &world->players[me];
    if (!mind->skills || !mind->pace.is_awake || world->turn < MAX(mind->pace.first_turn, mind->busy_until) ||
        player->outcome == OUTCOME_LOST || !heart_of(world, me))
        return;
    Think t = {world,
               &world->map,
               me,
               player,
               mind,
               .home = map_slab_at(&world->map, player->home),
               .money = gold_money(world, me)};
    mind->busy_until = world->turn;
    Duty *duty = take_duty(&t);
    if (duty)
        duty(&t);
    survey_close(t.survey);
}
