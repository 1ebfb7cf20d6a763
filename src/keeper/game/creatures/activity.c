#include "keeper/game/creatures/activity.h"

#include "keeper/game/combat/fight.h"
#include "keeper/game/creatures/captivity.h"
#include "keeper/game/creatures/hero.h"
#include "keeper/game/creatures/imp.h"
#include "keeper/game/creatures/life.h"
#include "keeper/game/creatures/mischief.h"
#include "keeper/game/creatures/needs.h"
#include "keeper/game/creatures/roam.h"
#include "keeper/game/creatures/walk.h"
#include "keeper/game/creatures/work.h"
#include "keeper/game/powers/hand.h"
#include "keeper/game/powers/possession.h"
#include "keeper/game/world.h"

enum {
    AT_EASE = WATCHES | YIELDS,
    ON_ERRAND = AT_EASE | HAS_PLACE,
    AT_WAR = WATCHES | BREAKS_DOORS,
    PAUSE_TURNS = 16,
};

#define IDLE OCCUPATION_IDLE
#define WORKING OCCUPATION_WORKING
#define FIGHTING OCCUPATION_FIGHTING

const ActivityInfo activities[ACTIVITY_COUNT] = {
    [ACTIVITY_IDLE] = {"idle", life_choose, WATCHES},
    [ACTIVITY_WANDER] = {"wandering", roam_wander_turn, AT_EASE},
    [ACTIVITY_ARRIVE] = {"arriving", life_arrive_turn, HELPLESS},
    [ACTIVITY_HELD] = {"held", hand_held_turn, HELPLESS, IDLE, POSE_HELD, .end = hand_held_end},
    [ACTIVITY_POSSESSED] = {"possessed", possession_turn, NIMBLE, .lands = possession_swing, .end = possession_leave},
    [ACTIVITY_COWER] = {"cowering", roam_pause_turn, 0, IDLE, POSE_SLAPPED},
    [ACTIVITY_UNCONSCIOUS] = {"unconscious", roam_pause_turn, HELPLESS, IDLE, POSE_DYING},
    [ACTIVITY_DRAGGED] = {"dragged", captivity_dragged_turn, HELPLESS, IDLE, POSE_DYING},
    [ACTIVITY_CELEBRATE] = {"celebrating", roam_pause_turn, WATCHES, IDLE, POSE_CELEBRATE},
    [ACTIVITY_TASK] = {"working", imp_task_turn, WATCHES, WORKING, .lands = imp_swing},
    [ACTIVITY_HAUL] = {"hauling", imp_haul_turn, WATCHES | HAS_PLACE, WORKING, POSE_DRAG},
    [ACTIVITY_BANK] = {"banking", imp_bank_turn, WATCHES | HAS_PLACE, WORKING},
    [ACTIVITY_SMOKE] = {"smoking", imp_smoke_turn, WATCHES, IDLE, POSE_SMOKE},
    [ACTIVITY_MAKE_BED] = {"making a bed", needs_make_bed_turn, ON_ERRAND, IDLE, POSE_STAND, ROOM_LAIR},
    [ACTIVITY_SLEEP] = {"sleeping", needs_sleep_turn, AT_EASE, IDLE, POSE_SLEEP},
    [ACTIVITY_EAT] = {"eating", needs_eat_turn, AT_EASE, .lands = needs_swallow},
    [ACTIVITY_COLLECT_PAY] = {"collecting pay", needs_collect_pay_turn, ON_ERRAND},
    [ACTIVITY_TRAIN] = {"training", work_turn, ON_ERRAND, WORKING, POSE_ATTACK, ROOM_TRAINING},
    [ACTIVITY_RESEARCH] = {"researching", work_turn, ON_ERRAND, WORKING, POSE_STAND, ROOM_RESEARCH},
    [ACTIVITY_MANUFACTURE] = {"manufacturing", work_turn, ON_ERRAND, WORKING, POSE_ATTACK, ROOM_WORKSHOP},
    [ACTIVITY_SCAVENGE] = {"scavenging", work_turn, ON_ERRAND, WORKING, POSE_STAND, ROOM_SCAVENGER},
    [ACTIVITY_PRAY] = {"praying", work_turn, ON_ERRAND, WORKING, POSE_CELEBRATE, ROOM_TEMPLE},
    [ACTIVITY_GUARD] = {"guarding", work_turn, ON_ERRAND, WORKING, POSE_STAND, ROOM_GUARD_POST},
    [ACTIVITY_BARRACKS] = {"in barracks", work_turn, ON_ERRAND, WORKING, POSE_STAND, ROOM_BARRACKS},
    [ACTIVITY_ENJOY_TORTURE] = {"enjoying torture", work_turn, ON_ERRAND, IDLE, POSE_TORTURED, ROOM_TORTURE},
    [ACTIVITY_EXPLORE] = {"exploring", roam_visit_turn, ON_ERRAND, WORKING},
    [ACTIVITY_SEEK] = {"seeking enemies", roam_visit_turn, ON_ERRAND, WORKING},
    [ACTIVITY_FREEZE_PRISONERS] = {"freezing prisoners", roam_freeze_turn, AT_EASE, WORKING},
    [ACTIVITY_JAILED] = {"jailed", captivity_jail_turn, CONFINED | HAS_PLACE, IDLE, POSE_STAND, ROOM_PRISON},
    [ACTIVITY_TORTURED] = {"tortured", captivity_torture_turn, CONFINED | HAS_PLACE, IDLE, POSE_TORTURED, ROOM_TORTURE},
    [ACTIVITY_SACRIFICED] = {"sacrificed", captivity_sacrifice_turn, CONFINED | HELPLESS, IDLE, POSE_SCREAM},
    [ACTIVITY_FIGHT] = {"fighting", fight_turn, 0, FIGHTING, .end = fight_end},
    [ACTIVITY_ASSAULT] = {"assaulting", fight_assault_turn, AT_EASE, FIGHTING},
    [ACTIVITY_FLEE] = {"fleeing", fight_flee_turn, 0, FIGHTING},
    [ACTIVITY_RALLY] = {"rallying", roam_rally_turn, AT_WAR | YIELDS, WORKING},
    [ACTIVITY_AUDIENCE] = {"in audience", roam_pause_turn, WATCHES},
    [ACTIVITY_FOLLOW] = {"following", party_follow_turn, AT_WAR},
    [ACTIVITY_SULK] = {"sulking", mischief_sulk_turn, AT_EASE},
    [ACTIVITY_LEAVE] = {"leaving", mischief_leave_turn, HAS_PLACE},
    [ACTIVITY_WRECK] = {"wrecking", mischief_vandal_turn, AT_WAR | HAS_PLACE, .lands = mischief_vandal_swing},
    [ACTIVITY_DAMAGE_WALLS] = {"damaging walls", mischief_vandal_turn, WATCHES | HAS_PLACE,
                               .lands = mischief_vandal_swing},
    [ACTIVITY_STEAL_GOLD] = {"stealing gold", mischief_steal_gold_turn, AT_WAR | HAS_PLACE},
    [ACTIVITY_STEAL_BOOK] = {"stealing a spell", mischief_steal_book_turn, AT_WAR},
    [ACTIVITY_MURDER] = {"murdering", mischief_stalk_turn, WATCHES},
    [ACTIVITY_INCITE] = {"inciting", mischief_stalk_turn, WATCHES},
    [ACTIVITY_DEFECT] = {"defecting", mischief_defect_turn, HAS_PLACE},
    [ACTIVITY_INVADE] = {"invading", roam_visit_turn, AT_WAR | HAS_PLACE},
    [ACTIVITY_TUNNEL] = {"tunnelling", hero_tunnel_turn, AT_WAR, WORKING, .lands = hero_tunnel_swing},
    [ACTIVITY_ESCAPE] = {"escaping", mischief_escape_turn, AT_WAR | HAS_PLACE},
    [ACTIVITY_REBUKE] = {"attacking an intruder", fight_rebuke_turn, WATCHES, FIGHTING},
};

bool activity_drag_cargo(World *world, Creature *creature) {
    Creature *body = target_creature(world, creature->cargo);
    Thing *thing = target_thing(world, creature->cargo);
    if (body && body->activity == ACTIVITY_DRAGGED && body->handler.id == creature->ref.id) {
        walk_trail(world, body, creature);
        return true;
    }
    if (!thing || thing->user.id != creature->ref.id)
        return false;
    thing_move(world, thing, walk_trailing_point(world, creature));
    return true;
}

static void drop_cargo(World *world, Creature *creature) {
    Creature *body = target_creature(world, creature->cargo);
    Thing *thing = target_thing(world, creature->cargo);
    creature->cargo = (Target){0};
    if (body && body->activity == ACTIVITY_DRAGGED && body->handler.id == creature->ref.id)
        captivity_knock_out(world, body);
    if (thing && thing->user.id == creature->ref.id) {
        thing->user = NO_REF;
        thing_come_to_rest(world, thing);
    }
}

void activity_continue_as(World *world, Creature *creature, Activity activity) {
    creature->activity = activity;
    creature->since = world->turn;
    creature->step = creature->timer = creature->height = 0;
    creature->place = NO_SLAB;
    creature->action = (Action){0};
    walk_stop(creature);
}

void activity_begin(World *world, Creature *creature, Activity activity) {
    if (activities[creature->activity].end)
        activities[creature->activity].end(world, creature);
    if (creature->cargo.ref.id)
        drop_cargo(world, creature);
    Thing *reserved = target_thing(world, creature->target);
    if (reserved && reserved->user.id == creature->ref.id)
        reserved->user = NO_REF;
    task_release(world, creature);
    creature->target = (Target){0};
    creature->captor = creature->owner;
    creature->is_brawling = creature->is_ranged_attacker = false;
    activity_continue_as(world, creature, activity);
}

void activity_begin_at(World *world, Creature *creature, Activity activity, int slab) {
    activity_begin(world, creature, activity);
    creature->place = slab;
}

void activity_finish(World *world, Creature *creature) {
    activity_begin(world, creature, ACTIVITY_IDLE);
}

void activity_give_up(World *world, Creature *creature) {
    roam_pause(world, creature, ACTIVITY_WANDER, PAUSE_TURNS);
}
