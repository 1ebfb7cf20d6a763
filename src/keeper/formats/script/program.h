/* A level script, parsed: statements whose names are looked up and whose random values are drawn. Parsing never fails.
 * A line that cannot be understood is left out with a warning, and such an IF still opens a block, which is never true.
 * The same text and setting always give the same program, so a saved game keeps only those. */
#pragma once
#include "keeper/formats/level.h"
#include "keeper/formats/script/commands.h"

enum { NO_PLAYER = -1, NO_STATEMENT = -1, MODEL_NONE = -1, SETTING_UNSELLABLE = -1 };

/* An argument that names two things holds the sort in its low byte. */
enum { ARGUMENT_SORTS = 256 };

static inline int argument_pair(int sort, int which) {
    return sort + which * ARGUMENT_SORTS;
}
static inline int argument_sort(int argument) {
    return argument % ARGUMENT_SORTS;
}
static inline int argument_which(int argument) {
    return argument / ARGUMENT_SORTS;
}

/* With the number of the point, gate or player. A ScriptEventPlace is added to PLACE_EVENT. */
typedef enum { PLACE_NOWHERE, PLACE_POINT, PLACE_GATE, PLACE_HEART, PLACE_EVENT } ScriptPlace;

/* With the ScriptCounter, kind or number. */
typedef enum {
    VARIABLE_COUNTER,
    VARIABLE_CREATURE,
    VARIABLE_ROOM,
    VARIABLE_TIMER,
    VARIABLE_FLAG,
    VARIABLE_DOOR,
    VARIABLE_TRAP,
    VARIABLE_CAMPAIGN_FLAG,
    VARIABLE_POWER,
    VARIABLE_LISTED_COUNT,
    VARIABLE_BOX = VARIABLE_LISTED_COUNT,
    VARIABLE_SACRIFICED,
    VARIABLE_REWARDED,
} ScriptVariable;

/* The words of each sort below VARIABLE_LISTED_COUNT. */
const WordList *script_variable_words(ScriptVariable sort);

typedef struct {
    ScriptCommand command;
    int line;
    const char *source; /* the line as written */
    int condition;      /* the statement of the innermost IF round it, or NO_STATEMENT */
    bool reusable;
    bool never; /* a condition that could not be understood */
    int count;  /* of arguments given; the rest are 0 */
    int arguments[SCRIPT_MAX_ARGUMENTS];
    const char *text; /* of an ARG_TEXT */
} Statement;

typedef struct {
    int line;
    const char *text;
} ScriptWarning;

typedef struct {
    Arena arena;
    int version, line_count;
    ARRAY(Statement) statements;
    ARRAY(const char *) parties; /* their names */
    ARRAY(ScriptWarning) warnings;
} ScriptProgram;

/* What a script is read against. */
typedef struct {
    bool has_map; /* without one, every action point and gate is taken to exist */
    ARRAY(LevelActionPoint) points;
    ARRAY(int) gates; /* their numbers */
    uint64_t seed;    /* for RANDOM and DRAWFROM */
    int campaign_flags[OWNER_COUNT][SCRIPT_FLAG_COUNT];
} ScriptSetting;

/* Fills in the map's part. */
void script_setting_of_level(ScriptSetting *setting, const Level *level);
void script_setting_free(ScriptSetting *setting);
/* The place in `points` of the first point of that number, or -1. */
int script_find_point(const ScriptSetting *setting, int number);

/* `text` is UTF-8. The program starts zeroed. */
void script_parse(ScriptProgram *program, const char *text, const ScriptSetting *setting);
void script_program_free(ScriptProgram *program);

/* Adds a warning if no WIN_GAME can ever be reached. */
void script_lint_victory(ScriptProgram *program);
