/* The script machine. Whatever is under way is a task on one stack: the main loop at the bottom, then messages,
 * handlers, half-read expressions, and builtins that wait or send messages. So play can stop and be saved on any tick.
 *
 * The machine calls the routine of the topmost task. A routine that pushes a task or calls df_wait or df_again is
 * called again afterwards, and keeps its place in `step`. One that does none of these is finished. */
#pragma once
#include "base/limits.h"
#include "dreamfactory/game/files.h"

enum { DF_CHAIN_LINKS = 4, DF_MOST_TASKS = 20 * LIMIT_SCRIPT_DEPTH, DF_MOST_VALUES = 4096, DF_KEYWORDS_IN_GROUP = 128 };

/* A builtin's routine is the number of its keyword. Our saved games hold these numbers and each routine's steps, so add
 * to either only at the end. */
typedef enum {
    DF_TASK_MAIN,
    DF_TASK_HANDLER,
    DF_TASK_MESSAGE,
    DF_TASK_EXPRESSION,
    DF_TASK_ARGUMENTS,
    DF_TASK_CALL,
    DF_TASK_PASS,
    DF_TASK_SHUT_DOWN,
    DF_TASK_SPEAK,
    DF_TASK_MOVIE,
    DF_OWN_ROUTINES
} DfRoutine;

typedef struct {
    int file, script;
    char name[DF_LONG_NAME_SIZE]; /* of its owner */
} DfLink;

/* The scripts that a message is offered to, in order. */
typedef struct {
    DfLink links[DF_CHAIN_LINKS];
    int count;
} DfChain;

/* An `if`, `switch`, `while` or `for` that has been entered. */
typedef struct {
    int opener; /* the position of that word */
    int32_t limit, step;
} DfOpenBlock;

typedef struct DfBuiltin DfBuiltin;
typedef struct DfMachine DfMachine;

typedef struct {
    int routine, step;
    int base; /* where its values start */
    bool wants_value;

    /* Each routine uses these as it likes. */
    int index, file;
    int64_t mark;
    char name[DF_LONG_NAME_SIZE];

    /* Of a message or handler. */
    DfChain chain;
    int link;
    /* Of a handler. */
    int at, statement; /* token positions */
    DfVariables locals;
    ARRAY(DfOpenBlock) blocks;

    /* Worked out from the above. */
    const DfMachine *machine;
    const DfBuiltin *builtin;
    const DfScript *script;
    int scope; /* the handler whose tokens it reads */
    int depth; /* in handlers */
} DfTask;

struct DfMachine {
    DfTask *tasks; /* never moves */
    int task_count;
    DfValue *values; /* nor does this */
    int value_count;

    int64_t step_limit; /* for one tick */

    /* Only within one tick. */
    DfValue answer;
    bool continues, waits, failed;
    int64_t steps;
    int polls;

    const DfBuiltin *builtins[2][DF_GROUP_COUNT][DF_KEYWORDS_IN_GROUP]; /* as a statement, and for a value */
    DfScript no_script;
    DfToken end_tokens[2];
    ARRAY(uint64_t) reported; /* hashes of what has been logged, so that each thing is said once */
};

void df_machine_open(DfMachine *machine);
void df_machine_close(DfMachine *machine);
void df_machine_run(DfGame *game);
bool df_machine_uses(const DfMachine *machine, int file);
/* Works out what a task derives from its saved fields. False if its routine is unknown. */
bool df_machine_settle(DfGame *game, int position);
/* Removes the topmost tasks and their values. */
void df_machine_unwind(DfMachine *machine, int task_count);
/* Gives up the statement of the handler at that position; with 0, everything down to the main loop. */
void df_machine_abandon(DfGame *game, int scope);

/* For routines. A pushed task owns the values pushed after it. */
DfTask *df_push(DfGame *game, int routine, bool wants_value);
/* Runs a builtin as a statement, with one argument or none. */
void df_push_builtin(DfGame *game, const char *name, const char *argument);
void df_again(DfGame *game);
void df_wait(DfGame *game);
/* Waits unless that tick has come. Returns whether it has. */
bool df_reached(DfGame *game, int64_t tick);
/* For builtins that scripts spin on. After many such calls in one tick it waits, and is false. */
bool df_poll(DfGame *game);
/* Counts work against the limit on steps without waiting. */
void df_charge(DfGame *game, int64_t steps);
bool df_has_steps_left(const DfGame *game);

void df_push_value(DfGame *game, const DfValue *value);
void df_push_text(DfGame *game, const char *text);
/* Valid until the next push; the number 0 if the task has no values. */
const DfValue *df_pop_value(DfGame *game, const DfTask *task);
void df_value_copy(DfValue *to, const DfValue *from);
const char *df_type_name(DfType type);

/* A script error: it is logged with its place, and the script is abandoned once the routine returns. Always false. */
bool df_error(DfGame *game, const char *format, ...) PRINTF_LIKE(2, 3);
/* Logs the same way, but the script goes on. */
void df_complain(DfGame *game, const char *format, ...) PRINTF_LIKE(2, 3);
/* Ends the game: a limit was passed. */
void df_give_up(DfGame *game, const char *format, ...) PRINTF_LIKE(2, 3);
/* A file that cannot be read is a script error, or the end of a movie played by itself. */
void df_damaged(DfGame *game, const Fault *fault);
/* For a picture or sound that play can do without. Does nothing if the fault is not set. */
void df_report_damage(DfGame *game, const Fault *fault);
/* True the first time that it is given this text. */
bool df_is_news(DfGame *game, const char *text);
/* Logs a message or call with the task's values, under --trace. */
void df_trace(DfGame *game, const DfTask *task, const char *receiver, const char *name);
