/* Finds a level that cannot be won: it has no WIN_GAME, or each waits on a broken condition, on a timer that nothing
 * starts or on a flag that nothing sets. */
#include "keeper/formats/script/parser.h"

/* A bit for each flag or timer of each player that some command writes. */
typedef struct {
    unsigned flags[ALL_PLAYERS + 1], timers[ALL_PLAYERS + 1];
} Written;

static void mark(unsigned by_player[ALL_PLAYERS + 1], int player, int number) {
    for (int each = 0; each <= ALL_PLAYERS; each++)
        if (each == player || each == ALL_PLAYERS || player == ALL_PLAYERS)
            by_player[each] |= 1U << number;
}

static Written find_written(const ScriptProgram *program) {
    Written written = {0};
    ARRAY_EACH (const Statement, statement, &program->statements) {
        ArgumentKind second = script_syntax[statement->command].arguments[1];
        const int *a = statement->arguments;
        if (second == ARG_TIMER)
            mark(written.timers, a[0], a[1]);
        else if (second == ARG_STORE && argument_sort(a[1]) == VARIABLE_FLAG)
            mark(written.flags, a[0], argument_which(a[1]));
    }
    return written;
}

static bool can_hold(const Statement *condition, const Written *written) {
    const int *a = condition->arguments;
    if (condition->never || condition->command != COMMAND_IF || a[4] != NO_PLAYER)
        return !condition->never;
    int sort = argument_sort(a[1]);
    if (sort != VARIABLE_FLAG && sort != VARIABLE_TIMER)
        return true;
    unsigned changing = sort == VARIABLE_FLAG ? written->flags[a[0]] : written->timers[a[0]];
    return changing >> argument_which(a[1]) & 1 || script_compare(0, (ScriptComparison)a[2], a[3]);
}

void script_lint_victory(ScriptProgram *program) {
    Written written = find_written(program);
    int *blockers = NEW_ARRAY(int, program->statements.count); /* by statement: the line that stops it, or 0 */
    const Statement *blocked_win = NULL;
    bool winnable = false;
    for (size_t i = 0; i < program->statements.count; i++) {
        const Statement *statement = &program->statements.items[i];
        blockers[i] = statement->condition == NO_STATEMENT ? 0 : blockers[statement->condition];
        if (!blockers[i] && command_is_condition(statement->command) && !can_hold(statement, &written))
            blockers[i] = statement->line;
        if (statement->command == COMMAND_WIN_GAME) {
            winnable |= !blockers[i];
            blocked_win = statement;
        }
    }
    if (!winnable && blocked_win)
        script_warn(program, blocked_win->line, "no way to win: WIN_GAME waits on line %d, which is never true",
                    blockers[blocked_win - program->statements.items]);
    else if (!winnable)
        script_warn(program, MAX(program->line_count, 1), "no way to win: the script has no WIN_GAME");
    free(blockers);
}
