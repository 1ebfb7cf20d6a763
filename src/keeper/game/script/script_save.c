/* A save holds the script's text and parses it again, so it does not depend on how commands are numbered. The hash
 * leaves the text out: comments, letter case and line ends change nothing in a game. */
#include "keeper/game/script/actions.h"

enum { MAX_LISTED = 1 << 22, LARGEST_POSITION = 1 << 24 };

static bool is_position(int units) {
    return units >= 0 && units <= LARGEST_POSITION;
}

static void visit_point(Visitor *v, LevelActionPoint *point) {
    VISIT(v, point, x);
    VISIT(v, point, y);
    VISIT(v, point, radius);
    VISIT(v, point, number);
    visit_require(v, is_position(point->x) && is_position(point->y) && is_position(point->radius),
                  "an action point is out of range");
}

static void visit_member(Visitor *v, PartyMember *member) {
    VISIT(v, member, party);
    VISIT(v, member, kind);
    VISIT(v, member, level);
    VISIT(v, member, gold);
    VISIT(v, member, objective);
    VISIT(v, member, countdown);
    visit_require(v,
                  member->kind != CREATURE_NONE && (unsigned)member->kind < CREATURE_KIND_COUNT &&
                      (unsigned)member->objective < OBJECTIVE_COUNT && member->level >= 1 && member->level <= MAX_LEVEL,
                  "a party member is out of range");
}

static void visit_by_owner(Visitor *v, const char *name, int numbers[OWNER_COUNT][SCRIPT_FLAG_COUNT]) {
    for (int owner = 0; owner < OWNER_COUNT; owner++) {
        visit_enter(v, name);
        VISIT_NUMBERS(v, "values", numbers[owner], SCRIPT_FLAG_COUNT);
        visit_leave(v);
    }
}

static void visit_source(Visitor *v, Script *script) {
    if (!visit_is_hashing(v)) {
        visit_string(v, "text", &script->text);
        visit_string(v, "path", &script->path);
    }
    VISIT(v, &script->setting, seed);
    VISIT_LIST(v, "points", &script->setting.points, MAX_LISTED, visit_point);
    VISIT_NUMBER_LIST(v, "gates", &script->setting.gates, MAX_LISTED);
    visit_by_owner(v, "imported", script->setting.campaign_flags);
}

static void visit_ornament(Visitor *v, Ornament *ornament) {
    VISIT(v, ornament, object);
    VISIT(v, &ornament->at, x);
    VISIT(v, &ornament->at, y);
    visit_require(v, is_position(ornament->at.x) && is_position(ornament->at.y), "an ornament is out of range");
}

static void visit_display(Visitor *v, ScriptDisplay *display) {
    VISIT(v, display, countdown_end);
    VISIT(v, display, flashing_button);
    VISIT(v, display, flash_end);
    VISIT(v, display, music_track);
    VISIT_ARRAY(v, display, texture_sets);
    VISIT_ARRAY(v, display, box_tooltips);
    if (visit_is_hashing(v))
        return;
    VISIT_ARRAY(v, display, object_animations);
    VISIT_ARRAY(v, display, corpse_effects);
    VISIT_LIST(v, "ornaments", &display->ornaments, MOST_ORNAMENTS, visit_ornament);
}

/* Keeps the actions whose lines the save lists, which are in the same order. */
static void keep_waiting(Script *script, const int *lines, size_t count) {
    bool *listed = NEW_ARRAY(bool, (size_t)script->program.line_count + 1);
    for (size_t i = 0; i < count; i++)
        if (lines[i] > 0 && lines[i] <= script->program.line_count)
            listed[lines[i]] = true;
    script_list_waiting(script);
    size_t kept = 0;
    ARRAY_EACH (const int, index, &script->waiting)
        if (listed[script->program.statements.items[*index].line])
            script->waiting.items[kept++] = *index;
    script->waiting.count = kept;
    free(listed);
}

static void visit_waiting(Visitor *v, Script *script) {
    if (visit_is_hashing(v)) {
        VISIT_NUMBER_LIST(v, "waiting", &script->waiting, MAX_LISTED);
        return;
    }
    ARRAY(int) lines = {0};
    ARRAY_EACH (const int, index, &script->waiting)
        ARRAY_PUSH(&lines, script->program.statements.items[*index].line);
    VISIT_NUMBER_LIST(v, "waiting_lines", &lines, MAX_LISTED);
    if (visit_is_loading(v))
        keep_waiting(script, lines.items, lines.count);
    ARRAY_FREE(&lines);
}

static bool place_is_valid(int place) {
    return place >= 0 && argument_sort(place) < PLACE_EVENT + WHERE_COUNT &&
           (argument_sort(place) < PLACE_HEART || argument_which(place) < OWNER_COUNT);
}

static void visit_progress(Visitor *v, Script *script) {
    VISIT_NUMBER_LIST(v, "reached", &script->reached, MAX_LISTED);
    visit_by_owner(v, "flags", script->flags);
    visit_by_owner(v, "timer_starts", script->timer_starts);
    VISIT_ARRAY(v, script, running_timers);
    VISIT_LIST(v, "members", &script->members, MAX_LISTED, visit_member);
    VISIT(v, script, reordered_research);
    VISIT(v, script, runs_after_victory);
    VISIT(v, script, heart_lost_string);
    VISIT(v, script, heart_lost_place);
    visit_require(v, script->reached.count == script->setting.points.count && place_is_valid(script->heart_lost_place),
                  "the script's places do not fit its map");
}

void script_visit(World *world, Visitor *v) {
    if (visit_is_loading(v))
        world->script = NEW(Script);
    Script *script = world->script;
    visit_source(v, script);
    if (visit_is_loading(v)) {
        if (!visit_require(v, script->text && script->path, "the level's script is missing"))
            return;
        script->setting.has_map = true;
        script_parse(&script->program, script->text, &script->setting);
        script_prepare(script);
    }
    visit_waiting(v, script);
    visit_progress(v, script);
    visit_display(v, &script->display);
}
