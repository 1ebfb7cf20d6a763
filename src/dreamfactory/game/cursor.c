#include "dreamfactory/game/cursor.h"
#include "base/text.h"
#include "dreamfactory/game/script/builtins.h"
#include <stdio.h>

void df_show_arrow(DfGame *game) {
    game->switches.cursor[0] = '\0';
    game->switches.cursor_hidden = false;
}

void df_show_busy_cursor(DfGame *game) {
    DF_COPY(game->switches.cursor, DF_BUSY_CURSOR);
}

static void set_cursor(DfGame *game, DfTask *task) {
    const DfValue *name = df_argument(task, 0);
    char *cursor = game->switches.cursor;
    if (name->type != DF_TEXT)
        snprintf(cursor, DF_LONG_NAME_SIZE, "CURS%d", name->number);
    else if (text_same(name->text, "arrow"))
        df_show_arrow(game);
    else if (text_same(name->text, "watch"))
        df_show_busy_cursor(game);
    else
        snprintf(cursor, DF_LONG_NAME_SIZE, "CURS.%s", name->text);
    text_upper(cursor);
}

static void hide_cursor(DfGame *game, DfTask *task) {
    game->switches.cursor_hidden = df_variant(task);
}

const DfBuiltin df_cursor_builtins[] = {
    {"cursor", "a", set_cursor},
    {"hidecursor", "", hide_cursor, true},
    {"showcursor", "", hide_cursor, false},
    {NULL},
};
