/* When each statement runs: at load, or on a turn when its condition holds. */
#include "base/log.h"
#include "base/text.h"
#include "keeper/game/script/actions.h"

#include <string.h>

/* The order within a turn. */
typedef enum { STAGE_SPAWN, STAGE_TUNNEL, STAGE_OTHER, STAGE_WIN, STAGE_LOSE, STAGE_COUNT } Stage;

static Stage stage_of(ScriptCommand command) {
    switch (command) {
    case COMMAND_ADD_CREATURE_TO_LEVEL:
    case COMMAND_ADD_PARTY_TO_LEVEL:
    case COMMAND_ADD_TO_PARTY: return STAGE_SPAWN;
    case COMMAND_ADD_TUNNELLER_TO_LEVEL:
    case COMMAND_ADD_TUNNELLER_PARTY_TO_LEVEL: return STAGE_TUNNEL;
    case COMMAND_WIN_GAME: return STAGE_WIN;
    case COMMAND_LOSE_GAME: return STAGE_LOSE;
    default: return STAGE_OTHER;
    }
}

static bool runs_at_load(const Statement *statement) {
    ScriptCommand command = statement->command;
    if (command == COMMAND_START_MONEY || command == COMMAND_CREATE_PARTY)
        return true;
    if (statement->condition != NO_STATEMENT || command_is_condition(command) || stage_of(command) >= STAGE_WIN)
        return false;
    return !statement->reusable || command == COMMAND_ADD_CREATURE_TO_LEVEL ||
           command == COMMAND_ADD_TUNNELLER_TO_LEVEL;
}

static ScriptAction *find_action(ScriptCommand command) {
    ScriptAction *const *const tables[] = {
        script_flow_actions, script_dungeon_actions, script_rule_actions,   script_creature_actions,
        script_map_actions,  script_display_actions, script_effect_actions, script_computer_actions,
    };
    for (size_t i = 0; i < COUNT_OF(tables); i++)
        if (tables[i][command])
            return tables[i][command];
    return NULL;
}

static void script_run(World *world, const Statement *statement) {
    Script *script = world->script;
    if (script->trace)
        log_note("turn %d: %s: line %d: %s", world->turn, script->path, statement->line, statement->source);
    ScriptAction *action = find_action(statement->command);
    ArgumentKind first = script_syntax[statement->command].arguments[0];
    int players = first == ARG_PLAYER || first == ARG_PLAYERS ? statement->arguments[0] : OWNER_RED;
    for (int owner = 0; action && owner < OWNER_COUNT; owner++)
        if (script_means(players, owner))
            action(&(ScriptCall){world, script, statement, statement->arguments, (Owner)owner, &world->players[owner]});
}

void script_prepare(Script *script) {
    script->holds = NEW_ARRAY(bool, script->program.statements.count);
    for (size_t i = 0; i < script->program.statements.count; i++)
        if (command_is_condition(script->program.statements.items[i].command))
            ARRAY_PUSH(&script->conditions, (int)i);
}

void script_list_waiting(Script *script) {
    for (Stage stage = 0; stage < STAGE_COUNT; stage++)
        for (size_t i = 0; i < script->program.statements.count; i++) {
            const Statement *statement = &script->program.statements.items[i];
            if (!command_is_condition(statement->command) && stage_of(statement->command) == stage &&
                !runs_at_load(statement))
                ARRAY_PUSH(&script->waiting, (int)i);
        }
}

bool script_open(World *world, const Level *level, bool trace, Fault *fault) {
    if (level->needs_lua)
        return level_check_playable(level, fault);
    Script *script = world->script = NEW(Script);
    script->trace = trace;
    script->text = memory_text(level->script ? level->script : "");
    script->path = memory_text(level->script_path ? path_name(level->script_path) : "script");
    script_setting_of_level(&script->setting, level);
    script->setting.seed = random_next(&world->random);
    memcpy(script->setting.campaign_flags, world->legacy.campaign_flags, sizeof script->setting.campaign_flags);
    ARRAY_RESIZE(&script->reached, script->setting.points.count);

    script_parse(&script->program, script->text, &script->setting);
    ARRAY_EACH (const ScriptWarning, warning, &script->program.warnings)
        log_warning("%s: line %d: %s", level->script_path ? level->script_path : script->path, warning->line,
                    warning->text);
    script_prepare(script);
    script_list_waiting(script);
    ARRAY_EACH (const Statement, statement, &script->program.statements)
        if (runs_at_load(statement))
            script_run(world, statement);
    return true;
}

static bool is_enabled(const Script *script, const Statement *statement) {
    return statement->condition == NO_STATEMENT || script->holds[statement->condition];
}

/* All are tested before any action runs, so that what one block does is seen only on the next turn. */
static void test_conditions(const World *world) {
    Script *script = world->script;
    ARRAY_EACH (const int, index, &script->conditions) {
        const Statement *condition = &script->program.statements.items[*index];
        script->holds[*index] =
            is_enabled(script, condition) && !condition->never && script_condition_holds(world, condition);
    }
}

static void run_actions(World *world) {
    Script *script = world->script;
    size_t kept = 0;
    for (size_t i = 0; i < script->waiting.count; i++) {
        int index = script->waiting.items[i];
        const Statement *action = &script->program.statements.items[index];
        bool fires = is_enabled(script, action);
        if (fires)
            script_run(world, action);
        if (!fires || action->reusable)
            script->waiting.items[kept++] = index;
    }
    script->waiting.count = kept;
}

void script_turn(World *world) {
    script_mourn_heart(world);
    bool is_over = !world->is_skirmish && world->players[OWNER_RED].outcome != OUTCOME_PLAYING;
    if (!is_over || world->script->runs_after_victory) {
        script_watch_points(world);
        test_conditions(world);
        run_actions(world);
    }
    script_lay_trails(world);
}

void script_close(Script *script) {
    if (!script)
        return;
    script_program_free(&script->program);
    script_setting_free(&script->setting);
    ARRAY_FREE(&script->reached);
    ARRAY_FREE(&script->members);
    ARRAY_FREE(&script->waiting);
    ARRAY_FREE(&script->conditions);
    ARRAY_FREE(&script->trails);
    ARRAY_FREE(&script->display.ornaments);
    free(script->holds);
    free(script->text);
    free(script->path);
    free(script);
}
