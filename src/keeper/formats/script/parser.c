/* Lines, commands and blocks. */
#include "keeper/formats/script/parser.h"

#include "base/text.h"

#include <string.h>

enum { MAX_WARNINGS = 1000, MAX_STATEMENTS = 1 << 16 };

bool script_warn(ScriptProgram *program, int line, const char *format, ...) {
    if (program->warnings.count >= MAX_WARNINGS)
        return false;
    Buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vformat(&text, format, arguments);
    va_end(arguments);
    ARRAY_PUSH(&program->warnings, (ScriptWarning){line, arena_text(&program->arena, buffer_string(&text))});
    buffer_free(&text);
    return false;
}

/* -1, with a warning where one is due, for a name that this version cannot run. */
static int find_usable_command(ScriptParser *parser, const char *name) {
    int command = script_find_command(name);
    bool is_old = parser->program->version == 0;
    if (command >= 0 && script_syntax[command].versions & (is_old ? IN_OLD : IN_NEW))
        return command;
    if (command >= 0)
        PARSER_WARN(parser, is_old ? "%s needs LEVEL_VERSION(1)" : "%s does not exist under LEVEL_VERSION(1)", name);
    else if (script_command_is_unsupported(name))
        PARSER_WARN(parser, "%s is a KeeperFX command that is not supported", name);
    else if (!script_command_is_idle(name))
        PARSER_WARN(parser, "unknown command %s", name);
    return -1;
}

static void close_block(ScriptParser *parser) {
    if (parser->open_condition == NO_STATEMENT)
        PARSER_WARN(parser, "ENDIF without an IF");
    else
        parser->open_condition = parser->program->statements.items[parser->open_condition].condition;
}

static void add_statement(ScriptParser *parser, const Statement *statement) {
    ScriptProgram *program = parser->program;
    if (command_is_condition(statement->command))
        parser->open_condition = (int)program->statements.count;
    ARRAY_PUSH(&program->statements, *statement);
}

static void parse_command(ScriptParser *parser, const char *name, const char *source) {
    int command = find_usable_command(parser, name);
    Statement statement = {
        .command = command < 0 ? COMMAND_IF : (ScriptCommand)command,
        .line = parser->line,
        .source = source,
        .condition = parser->open_condition,
        .reusable = parser->next_is_reusable,
    };
    parser->next_is_reusable = command == COMMAND_NEXT_COMMAND_REUSABLE || command == COMMAND_NEXT_COMMAND_REUSEABLE;
    bool understood = command >= 0 && script_read_arguments(parser, &statement);
    if (command == COMMAND_ENDIF) {
        close_block(parser);
    } else if (understood ? !parser->next_is_reusable : text_same(name, "IF") || text_starts_with(name, "IF_")) {
        statement.never = !understood;
        add_statement(parser, &statement);
    }
}

static void parse_line(ScriptParser *parser, const char *line) {
    parser->at = line;
    ScriptToken first = script_scan(&parser->at);
    if (first.kind == TOKEN_WORD)
        parse_command(parser, first.text, line);
    else if (first.kind != TOKEN_END)
        PARSER_WARN(parser, "a line must start with a command, not with %s", first.text);
}

typedef ARRAY(const char *) Lines;

/* A block comment opens only at the start of a line. What follows its end counts. */
static void split_lines(Lines *lines, char *text) {
    bool in_comment = false;
    for (char *line = text_next_line(&text); line; line = text_next_line(&text)) {
        const char *start = text_trim(line);
        if (!in_comment && text_starts_with(start, "/*")) {
            in_comment = true;
            start += 2;
        }
        if (in_comment) {
            const char *end = strstr(start, "*/");
            in_comment = !end;
            start = end ? end + 2 : "";
        }
        ARRAY_PUSH(lines, start);
    }
}

/* LEVEL_VERSION governs the whole file, wherever it stands. */
static int find_version(const Lines *lines) {
    int version = 0;
    for (size_t i = 0; i < lines->count; i++) {
        const char *at = lines->items[i];
        ScriptToken first = script_scan(&at);
        if (first.kind == TOKEN_WORD && text_same(first.text, "LEVEL_VERSION"))
            version = script_scan(&at).number > 0;
    }
    return version;
}

void script_parse(ScriptProgram *program, const char *text, const ScriptSetting *setting) {
    ScriptParser parser = {
        .program = program, .setting = setting, .random = {setting->seed}, .open_condition = NO_STATEMENT};
    Lines lines = {0};
    split_lines(&lines, arena_text(&program->arena, text));
    program->version = find_version(&lines);
    program->line_count = (int)lines.count;
    for (parser.line = 1; parser.line <= program->line_count; parser.line++) {
        if (program->statements.count == MAX_STATEMENTS) {
            PARSER_WARN(&parser, "the rest is left out: the limit is %d commands", MAX_STATEMENTS);
            break;
        }
        parse_line(&parser, lines.items[parser.line - 1]);
    }
    for (; parser.open_condition != NO_STATEMENT; close_block(&parser))
        script_warn(program, program->statements.items[parser.open_condition].line, "IF without an ENDIF");
    ARRAY_FREE(&lines);
}

void script_program_free(ScriptProgram *program) {
    ARRAY_FREE(&program->statements);
    ARRAY_FREE(&program->parties);
    ARRAY_FREE(&program->warnings);
    arena_free(&program->arena);
}

void script_setting_of_level(ScriptSetting *setting, const Level *level) {
    setting->has_map = true;
    ARRAY_EACH (const LevelActionPoint, point, &level->action_points)
        ARRAY_PUSH(&setting->points, *point);
    ARRAY_EACH (const LevelThing, thing, &level->things)
        if (thing->thing_class == CLASS_OBJECT && thing->model == OBJECT_HERO_GATE)
            ARRAY_PUSH(&setting->gates, thing->gate_number);
}

void script_setting_free(ScriptSetting *setting) {
    ARRAY_FREE(&setting->points);
    ARRAY_FREE(&setting->gates);
}

int script_find_point(const ScriptSetting *setting, int number) {
    for (size_t i = 0; i < setting->points.count; i++)
        if (setting->points.items[i].number == number)
            return (int)i;
    return -1;
}
