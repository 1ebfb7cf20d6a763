#include "keeper/game/dungeon/gold.h"
#include "keeper/game/save/fields.h"

enum { TASK_LIMIT = MILLION };

static void visit_beacon(Visitor *v, const Map *map, const char *name, Beacon *beacon) {
    visit_enter(v, name);
    save_visit_point(v, map, "at", &beacon->at);
    VISIT_WITHIN(v, beacon, charge, 0, MAX_CHARGE);
    VISIT_WITHIN(v, beacon, since, 0, BIG);
    VISIT_WITHIN(v, beacon, until, 0, INT32_MAX);
    visit_leave(v);
}

static void visit_task_list(Visitor *v, const Map *map, Tasks *tasks, TaskKind kind) {
    visit_enter(v, "list");
    size_t count = visit_count(v, "count", tasks->lists[kind].count, TASK_LIMIT);
    ARRAY_RESIZE(&tasks->lists[kind], count);
    ARRAY_EACH (Task, task, &tasks->lists[kind]) {
        task->kind = kind;
        task->side = SIDE_NONE;
        save_visit_slab(v, map, "slab", &task->slab);
        visit_require(v, task->slab != NO_SLAB, "a task has no slab");
        if (!task_is_on_slab(kind))
            save_visit_ref(v, "subject", &task->subject);
    }
    visit_leave(v);
}

static void visit_tasks(Visitor *v, const Map *map, Tasks *tasks) {
    visit_enter(v, "tasks");
    for (TaskKind kind = TASK_NONE + 1; kind < TASK_KIND_COUNT; kind++)
        visit_task_list(v, map, tasks, kind);
    VISIT_WITHIN(v, tasks, listed_turn, 0, BIG);
    VISIT(v, tasks, is_stale);
    VISIT(v, tasks, is_urgent);
    visit_leave(v);
}

static void visit_standing(Visitor *v, const Map *map, Player *player) {
    VISIT_WITHIN(v, player, outcome, 0, OUTCOME_LOST);
    VISIT_WITHIN(v, player, decided_turn, 0, BIG);
    save_visit_ref(v, "heart", &player->heart);
    save_visit_point(v, map, "home", &player->home);
    VISIT_WITHIN(v, player, ruin_since, 0, BIG);
    VISIT_WITHIN(v, player, colour, 0, 7);
    VISIT(v, player, allies);
    VISIT(v, player, locked_alliances);
    VISIT(v, player, imprisons);
    VISIT(v, player, flees);
    VISIT_WITHIN(v, player, purse, 0, GOLD_LIMIT);
    VISIT_WITHIN(v, player, pay_day_progress, 0, BIG);
    VISIT_INTS(v, player, stats, 0, BIG);
    VISIT_INTS(v, player, boxes_used, 0, BIG);
    VISIT_INTS(v, player, alert_turns, 0, BIG);
    VISIT_INTS(v, player, alert_places, 0, MILLION);
}

static void visit_recruiting(Visitor *v, Player *player) {
    VISIT(v, player, portal_gap);
    VISIT_WITHIN(v, player, last_arrival, 0, BIG);
    VISIT_WITHIN(v, player, creature_limit, -BIG, INT32_MAX);
    VISIT_ARRAY(v, player, may_attract);
    VISIT_ARRAY(v, player, free_arrivals);
    VISIT_ARRAY(v, player, level_limits);
    VISIT_ARRAY(v, player, has_met);
    VISIT_WITHIN(v, player, bodies_rotted, 0, BIG);
    VISIT_WITHIN(v, player, imp_discount, 0, BIG);
    VISIT_INTS(v, player, offerings, 0, MILLION);
    VISIT_INTS(v, player, offering_levels, 0, MAX_LEVEL * MILLION);
    VISIT_INTS(v, player, sacrificed, 0, BIG);
    VISIT_INTS(v, player, rewarded, 0, BIG);
    VISIT_INTS(v, player, scavenge_points, 0, HUGE_COUNT);
    VISIT_INTS(v, player, scavenged, 0, MILLION);
    VISIT_INTS(v, player, dead, 0, BIG);
}

static void visit_knowledge(Visitor *v, Player *player) {
    VISIT_ARRAY(v, player, has_room);
    VISIT_ARRAY(v, player, has_power);
    VISIT_ARRAY(v, player, room_gains);
    VISIT_ARRAY(v, player, may_research_power);
    VISIT_ARRAY(v, player, power_needs_book);
    research_list_visit(v, &player->research);
    VISIT_WITHIN(v, player, research_points, 0, HUGE_COUNT);
    VISIT_WITHIN(v, player, research_fraction, 0, WHOLE);
    VISIT_ARRAY(v, player, may_make);
    VISIT_INTS(v, player, free_stock, 0, BIG);
    VISIT_WITHIN(v, player, making, 0, WARE_COUNT - 1);
    VISIT_WITHIN(v, player, workshop_points, 0, BIG);
}

static void visit_possession(Visitor *v, Possession *possession) {
    visit_enter(v, "possession");
    save_visit_target(v, "body", &possession->body);
    VISIT_WITHIN(v, possession, forward, -100, 100);
    VISIT_WITHIN(v, possession, sideways, -100, 100);
    VISIT_WITHIN(v, possession, slot, 0, ABILITY_SLOTS - 1);
    VISIT(v, possession, is_attacking);
    VISIT(v, possession, is_fortifying);
    visit_leave(v);
}

static void visit_powers(Visitor *v, const Map *map, Player *player) {
    player->held_count = (int)visit_count(v, "held_count", (size_t)player->held_count, HAND_LIMIT);
    for (int i = 0; i < player->held_count; i++)
        save_visit_target(v, "held", &player->hand[i]);
    save_visit_slab(v, map, "last_grab_slab", &player->last_grab_slab);
    VISIT_WITHIN(v, player, last_grab_gold, 0, GOLD_LIMIT);
    visit_possession(v, &player->possession);
    visit_beacon(v, map, "sight", &player->sight);
    visit_beacon(v, map, "call_to_arms", &player->call_to_arms);
    visit_beacon(v, map, "alarm", &player->alarm);
    visit_beacon(v, map, "battle", &player->battle);
    VISIT(v, player, must_obey);
}

void save_visit_player(Visitor *v, const Map *map, Player *player) {
    visit_enter(v, "player");
    visit_standing(v, map, player);
    visit_recruiting(v, player);
    visit_knowledge(v, player);
    visit_powers(v, map, player);
    visit_tasks(v, map, &player->tasks);
    visit_leave(v);
}
