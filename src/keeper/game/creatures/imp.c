#include "keeper/game/creatures/imp.h"

#include "keeper/game/combat/action.h"
#include "keeper/game/creatures/activity.h"
#include "keeper/game/creatures/captivity.h"
#include "keeper/game/creatures/roam.h"
#include "keeper/game/creatures/walk.h"
#include "keeper/game/creatures/work.h"
#include "keeper/game/dungeon/gold.h"
#include "keeper/game/map/terrain.h"
#include "keeper/game/things/trap.h"
#include "keeper/game/world.h"

enum {
    SMOKE_ODDS = 64,
    SMOKE_TURNS = 100,
    SMOKE_HEAL = 10,
    SMOKE_HEAL_GAP = 10,
    RECHECK_GAP = 4,
    SWINGS_BETWEEN_GLANCES = 4
};

static bool set_out_to_bank(World *world, Creature *imp) {
    int slab = gold_find_space(world, imp->owner, creature_gait(world, imp), imp->at);
    if (slab == NO_SLAB)
        room_complain(world, imp->owner, ROOM_TREASURE, imp->at);
    else
        activity_begin_at(world, imp, ACTIVITY_BANK, slab);
    return slab != NO_SLAB;
}

static void set_to_task(World *world, Creature *imp) {
    activity_continue_as(world, imp, ACTIVITY_TASK);
    action_cast_on_self(world, imp, ABILITY_SPEED);
}

static void look_for_work(World *world, Creature *imp, Task finished) {
    activity_finish(world, imp);
    if (imp->gold >= creature_rules(world, imp)->gold_hold && imp->gold > 0 && set_out_to_bank(world, imp))
        return;
    if (imp->job == JOB_TRAIN && work_take(world, imp, JOB_TRAIN))
        return;
    imp->job = JOB_NONE;
    bool has_task = task_take_next(world, imp, finished);
    if (!has_task && imp->gold > 0 && set_out_to_bank(world, imp))
        return;
    if (has_task || task_take_wall(world, imp))
        set_to_task(world, imp);
    else if (world_random(world, SMOKE_ODDS) == 0)
        roam_pause(world, imp, ACTIVITY_SMOKE, SMOKE_TURNS);
    else
        roam_wander(world, imp);
}

void imp_choose(World *world, Creature *imp) {
    look_for_work(world, imp, (Task){0});
}

void imp_choose_at_hand(World *world, Creature *imp) {
    imp_unload(world, imp);
    if (task_take_at_hand(world, imp))
        set_to_task(world, imp);
}

void imp_dig(World *world, Creature *digger, int slab) {
    int kind = world->map.slabs[slab].kind;
    Point face = map_keep_inside(&world->map, slab, digger->at, -1);
    cue_effect(world, kind == SLAB_GOLD || kind == SLAB_GEMS ? EFFECT_GOLD_SPARKS : EFFECT_DIRT, face, 0);
    cue_sound(world, digger->activity == ACTIVITY_TUNNEL ? SFX_TUNNEL : SFX_DIG, face);
    int mined = terrain_dig(world, slab, digger->owner);
    int kept = MIN(mined, GOLD_LIMIT - digger->gold);
    digger->gold += kept;
    gold_burn(world, mined - kept);
}

void imp_swing(World *world, Creature *imp) {
    const Task *task = &imp->task;
    if (!task_is_on_slab(task->kind) || !task_is_offered(world, imp->owner, task))
        return;
    if (task->kind == TASK_CLAIM)
        terrain_claim(world, task->slab, imp->owner);
    else if (task->kind == TASK_FORTIFY)
        terrain_fortify(world, task->slab, imp->owner);
    else
        imp_dig(world, imp, task->slab);
}

/* Says whether it has left the face. With nowhere to bank, it drops the excess and works on. */
static bool deal_with_load(World *world, Creature *imp) {
    int hold = creature_rules(world, imp)->gold_hold;
    if (imp->gold <= hold)
        return false;
    if (set_out_to_bank(world, imp))
        return true;
    gold_drop(world, imp->at, imp->gold - hold);
    imp->gold = hold;
    if (imp->task.kind != TASK_MINE_GEMS || gold_loose_on(world, imp->slab) < world->rules.general.pile_limit)
        return false;
    imp_choose(world, imp);
    return true;
}

static void work_on_slab(World *world, Creature *imp) {
    static const Ability swings[TASK_KIND_COUNT] = {[TASK_MINE_GEMS] = ABILITY_DIG,
                                                    [TASK_DIG] = ABILITY_DIG,
                                                    [TASK_CLAIM] = ABILITY_CLAIM,
                                                    [TASK_FORTIFY] = ABILITY_FORTIFY};
    TaskKind kind = imp->task.kind;
    /* Fortifying is the least of tasks, and is left for any other. */
    if (kind == TASK_FORTIFY && ++imp->timer % SWINGS_BETWEEN_GLANCES == 0 && task_take_next(world, imp, (Task){0})) {
        set_to_task(world, imp);
        return;
    }
    if (swings[kind] == ABILITY_DIG && deal_with_load(world, imp))
        return;
    bool is_taking = kind == TASK_CLAIM && world->map.slabs[imp->task.slab].kind != SLAB_PATH;
    action_work(world, imp, is_taking ? ABILITY_UNCLAIM : swings[kind], map_centre(&world->map, imp->task.slab));
}

static void collect(World *world, Creature *imp, Thing *pile) {
    int taken = CLAMP(creature_rules(world, imp)->gold_hold - imp->gold, 0, pile->amount);
    imp->gold += taken;
    pile->amount -= taken;
    cue_sound(world, SFX_COINS, imp->at);
    if (pile->amount == 0)
        thing_remove(world, pile);
    look_for_work(world, imp, imp->task);
}

static bool head_for_destination(World *world, Creature *imp) {
    const Thing *trap = imp->task.kind == TASK_ARM ? world_thing(world, imp->task.subject) : NULL;
    const Room *room = imp->task.kind == TASK_ARM ? NULL : task_destination(world, imp, imp->task.kind);
    const Thing *cargo = target_thing(world, imp->cargo);
    if (!trap && !room)
        return false;
    activity_continue_as(world, imp, ACTIVITY_HAUL);
    imp->place = trap ? trap->slab : room_pick_bare_slab(world, room, cargo ? cargo->sort : THING_CORPSE);
    return true;
}

static void take_up(World *world, Creature *imp, Target load) {
    Creature *body = target_creature(world, load);
    Thing *thing = target_thing(world, load);
    imp->cargo = load;
    imp->target = (Target){0};
    if (body) {
        activity_begin(world, body, ACTIVITY_DRAGGED);
        body->captor = imp->owner;
    }
    if (thing && thing->sort == THING_CRATE)
        thing->owner = imp->owner;
    if (!head_for_destination(world, imp))
        activity_give_up(world, imp);
}

static void fetch(World *world, Creature *imp) {
    Target load = imp->task.kind == TASK_ARM ? imp->target : (Target){imp->task.subject, imp->task.kind != TASK_JAIL};
    const Creature *body = target_creature(world, load);
    Thing *thing = target_thing(world, load);
    if (body ? body->handler.id != imp->ref.id : !thing || thing->user.id != imp->ref.id)
        imp_choose(world, imp);
    else if (!walk_reach(world, imp, body ? body->at : thing->at))
        return;
    else if (imp->task.kind == TASK_COLLECT)
        collect(world, imp, thing);
    else
        take_up(world, imp, load);
}

void imp_task_turn(World *world, Creature *imp) {
    bool is_walking = imp->walk.is_active && !point_same(imp->at, imp->walk.goal);
    if ((!is_walking || creature_every(world, imp, RECHECK_GAP) || !task_is_on_slab(imp->task.kind)) &&
        !task_is_offered(world, imp->owner, &imp->task))
        look_for_work(world, imp, imp->task);
    else if (!task_is_on_slab(imp->task.kind))
        fetch(world, imp);
    else if (walk_reach(world, imp, is_walking ? imp->walk.goal : task_spot(world, imp)))
        work_on_slab(world, imp);
}

static void deliver(World *world, Creature *imp) {
    Creature *body = target_creature(world, imp->cargo);
    Thing *thing = target_thing(world, imp->cargo);
    Thing *trap = imp->task.kind == TASK_ARM ? world_thing(world, imp->task.subject) : NULL;
    Room *prison = room_of_kind_at(world, imp->slab, ROOM_PRISON, imp->owner);
    if (body && prison && room_has_space(prison, 1)) {
        walk_place(world, body, imp->at);
        captivity_begin(world, body, prison);
    } else if (thing && trap && trap->sort == THING_TRAP) {
        trap_arm(world, trap);
        thing_remove(world, thing);
        cue_sound(world, SFX_PLACE, trap->at);
    } else if (thing) {
        thing_move(world, thing, imp->at);
    }
    imp_choose(world, imp);
}

void imp_haul_turn(World *world, Creature *imp) {
    if (!activity_drag_cargo(world, imp))
        imp_choose(world, imp);
    else if (walk_reach(world, imp, map_centre(&world->map, imp->place)))
        deliver(world, imp);
}

void imp_unload(World *world, Creature *imp) {
    int banked = imp->gold > 0 && room_of_kind_at(world, imp->slab, ROOM_TREASURE, imp->owner)
                     ? gold_bank(world, imp->slab, imp->gold)
                     : 0;
    if (banked == 0)
        return;
    imp->gold -= banked;
    cue_effect(world, EFFECT_PRICE, imp->at, banked);
    cue_sound(world, SFX_COINS, imp->at);
}

void imp_bank_turn(World *world, Creature *imp) {
    if (!walk_reach(world, imp, walk_spot_on(world, imp, imp->place)))
        return;
    imp_unload(world, imp);
    imp_choose(world, imp);
}

void imp_smoke_turn(World *world, Creature *imp) {
    if (imp->timer % SMOKE_HEAL_GAP == 0)
        creature_heal(world, imp, SMOKE_HEAL);
    if (world->players[imp->owner].tasks.is_urgent)
        imp->timer = 0;
    roam_pause_turn(world, imp);
}
