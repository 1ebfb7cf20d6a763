#include "keeper/game/creatures/activity.h"
#include "keeper/game/dungeon/gold.h"
#include "keeper/game/save/fields.h"

enum { TURN_LIMIT = HUGE_COUNT, HEALTH_LIMIT = 5 * MILLION, ANGER_LIMIT = 3 * MILLION };

static void visit_task(Visitor *v, const Map *map, Task *task) {
    visit_enter(v, "task");
    VISIT_WITHIN(v, task, kind, 0, TASK_KIND_COUNT - 1);
    if (task->kind != TASK_NONE) {
        save_visit_slab(v, map, "slab", &task->slab);
        VISIT_WITHIN(v, task, side, 0, SIDE_NONE);
        VISIT_WITHIN(v, task, place, 0, PLACES_A_FACE - 1);
        save_visit_ref(v, "subject", &task->subject);
        visit_require(v, task->slab != NO_SLAB, "a task has no slab");
    }
    visit_leave(v);
}

static void visit_route(Visitor *v, const Map *map, Walk *walk) {
    Route *route = &walk->route;
    VISIT_WITHIN(v, route, count, 0, ROUTE_LEGS);
    if (!visit_ok(v))
        return;
    VISIT_NUMBERS(v, "turns", route->turns, (size_t)route->count);
    for (int i = 0; i < route->count; i++)
        save_check_range(v, "turns", route->turns[i], 0, map->count - 1);
    VISIT(v, route, is_partial);
    VISIT_WITHIN(v, walk, leg, 0, route->count);
    VISIT_WITHIN(v, walk, leg_left, 0, MILLION);
    save_visit_point(v, map, "leg_end", &walk->leg_end);
}

static void visit_walk(Visitor *v, const Map *map, Walk *walk) {
    visit_enter(v, "walk");
    VISIT(v, walk, is_active);
    if (walk->is_active) {
        save_visit_point(v, map, "goal", &walk->goal);
        VISIT_WITHIN(v, walk, moved_turn, 0, BIG);
        VISIT(v, walk, is_planned);
    }
    if (walk->is_active && walk->is_planned)
        visit_route(v, map, walk);
    visit_leave(v);
}

static void visit_action(Visitor *v, const Map *map, Action *action) {
    visit_enter(v, "action");
    VISIT_WITHIN(v, action, ability, 0, ABILITY_COUNT - 1);
    if (action->ability != ABILITY_NONE) {
        VISIT_WITHIN(v, action, elapsed, 0, MILLION);
        VISIT(v, action, lands);
        VISIT_WITHIN(v, action, length, 0, MILLION);
        save_visit_target(v, "target", &action->target);
        save_visit_point(v, map, "aim", &action->aim);
    }
    visit_leave(v);
}

static void visit_quest(Visitor *v, const Map *map, Quest *quest) {
    visit_enter(v, "quest");
    VISIT_WITHIN(v, quest, objective, 0, OBJECTIVE_COUNT - 1);
    VISIT(v, quest, wait_until);
    save_visit_point(v, map, "post", &quest->post);
    VISIT_WITHIN(v, quest, heading, 0, HEADING_COUNT - 1);
    VISIT_WITHIN(v, quest, victim, 0, OWNER_NEUTRAL);
    VISIT_WITHIN(v, quest, dig_goal.x, -MILLION, MILLION);
    VISIT_WITHIN(v, quest, dig_goal.y, -MILLION, MILLION);
    save_visit_slab(v, map, "dig_slab", &quest->dig_slab);
    VISIT(v, quest, has_loot);
    visit_leave(v);
}

static void visit_body(Visitor *v, const Map *map, Creature *creature) {
    VISIT_WITHIN(v, creature, kind, 1, CREATURE_KIND_COUNT - 1);
    VISIT_WITHIN(v, creature, owner, 0, OWNER_COUNT - 1);
    VISIT_WITHIN(v, creature, level, 1, MAX_LEVEL);
    VISIT_WITHIN(v, creature, health, 0, HEALTH_LIMIT);
    VISIT_WITHIN(v, creature, experience, 0, BIG);
    VISIT_WITHIN(v, creature, skill_level, 0, MAX_LEVEL);
    VISIT_WITHIN(v, creature, gold, 0, GOLD_LIMIT);
    save_visit_point(v, map, "at", &creature->at);
    VISIT_WITHIN(v, creature, height, -MILLION, MILLION);
    VISIT_WITHIN(v, creature, angle, 0, ANGLE_CIRCLE - 1);
    VISIT_WITHIN(v, creature, born_turn, 0, BIG);
    VISIT_WITHIN(v, creature, hurt_turn, 0, BIG);
    VISIT_ARRAY(v, creature, ready_turns);
    VISIT_INTS(v, creature, condition_ends, 0, TURN_LIMIT);
    VISIT_WITHIN(v, creature, infected_by, 0, OWNER_COUNT - 1);
}

static void visit_activity(Visitor *v, const Map *map, Creature *creature) {
    VISIT_WITHIN(v, creature, activity, 0, ACTIVITY_COUNT - 1);
    VISIT_WITHIN(v, creature, since, 0, BIG);
    VISIT_WITHIN(v, creature, step, 0, MILLION);
    VISIT_WITHIN(v, creature, timer, 0, BIG);
    save_visit_slab(v, map, "place", &creature->place);
    save_visit_target(v, "target", &creature->target);
    save_visit_target(v, "cargo", &creature->cargo);
    save_visit_ref(v, "handler", &creature->handler);
    VISIT_WITHIN(v, creature, captor, 0, OWNER_COUNT - 1);
    VISIT(v, creature, is_ranged_attacker);
    VISIT(v, creature, is_brawling);
    visit_task(v, map, &creature->task);
    visit_walk(v, map, &creature->walk);
    visit_action(v, map, &creature->action);
}

static void visit_mind(Visitor *v, const Map *map, Creature *creature) {
    VISIT_WITHIN(v, creature, hunger, 0, BIG);
    VISIT_WITHIN(v, creature, meals_wanted, 0, MILLION);
    VISIT_WITHIN(v, creature, wages_owed, 0, MILLION);
    VISIT_INTS(v, creature, anger, 0, ANGER_LIMIT);
    save_visit_ref(v, "bed", &creature->bed);
    VISIT_WITHIN(v, creature, job, 0, JOB_EXPLORE);
    save_visit_slab(v, map, "job_place", &creature->job_place);
    VISIT(v, creature, next_search);
    VISIT_WITHIN(v, creature, torture_progress, 0, BIG);
    VISIT(v, creature, is_called);
    VISIT(v, creature, is_berserk);
    VISIT(v, creature, party);
    save_visit_ref(v, "leader", &creature->leader);
    visit_quest(v, map, &creature->quest);
}

void save_visit_creature(Visitor *v, const Map *map, Creature *creature) {
    visit_body(v, map, creature);
    visit_activity(v, map, creature);
    visit_mind(v, map, creature);
    if (!visit_is_loading(v) || !visit_ok(v))
        return;
    creature->was = creature->at;
    creature->slab = map_slab_at(map, creature->at);
    visit_require(v, !map_is_edge(map, creature->slab), "a creature is on the edge of the map");
    visit_require(v, creature->place != NO_SLAB || !activity_has(creature, HAS_PLACE), "an activity has no place");
    bool is_at_task = creature->activity == ACTIVITY_TASK || creature->activity == ACTIVITY_HAUL;
    visit_require(v, is_at_task == (creature->task.kind != TASK_NONE), "an imp and its task disagree");
}
