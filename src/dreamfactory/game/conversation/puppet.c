/* Opening a puppet, and its settings. */
#include "base/text.h"
#include "dreamfactory/game/script/builtins.h"
#include "dreamfactory/game/script/messages.h"

#include <string.h>

const DfPuppet *df_open_puppet(const DfGame *game) {
    return game->talk.file == DF_NO_FILE ? NULL : &df_document(game, game->talk.file)->puppet;
}

const DfPuppet *df_need_puppet(DfGame *game) {
    if (!df_open_puppet(game))
        df_error(game, "no puppet is open");
    return df_open_puppet(game);
}

bool df_talk_is_shown(const DfGame *game) {
    return df_open_puppet(game) && game->talk.visible;
}

int df_find_line(const DfLine *lines, int count, const char *text) {
    for (int i = 0; i < count && *text; i++)
        if (text_same(lines[i].name, text) || text_same(lines[i].text, text))
            return i;
    return DF_NO_LINE;
}

static void tell_puppet(DfGame *game, const char *message) {
    const DfPuppet *puppet = df_open_puppet(game);
    if (puppet->script_count > 0)
        df_send(game, DF_TO_PUPPET, puppet->scripts[0].name, message);
    df_again(game);
}

static void open_puppet_file(DfGame *game, DfTask *task) {
    if (task->step++ > 0 || !df_check_closed(game, df_open_puppet(game), "puppet"))
        return;
    int file = df_open_named(game, df_text(task, 0), DF_KIND_PUPPET);
    if (file == DF_NO_FILE)
        return;
    const DfDocument *document = df_document(game, file);
    game->talk =
        (DfTalk){file, true, document->puppet.first_stance, *document->puppet.palette, .last_chosen = DF_NO_CHOICE};
    /* A conversation holds far more text to judge the encoding by than any one string. */
    if (game->encoding == DF_ENCODING_GUESS)
        game->encoding = document->encoding;
    df_talk_grab_colours(game);
    df_show_busy_cursor(game);
    tell_puppet(game, "openpuppet");
}

static void close_puppet_file(DfGame *game, DfTask *task) {
    if (task->step++ == 0 && df_need_puppet(game)) {
        task->file = game->talk.file;
        tell_puppet(game, "closepuppet");
    } else if (game->talk.file == task->file) {
        game->talk.file = DF_NO_FILE;
        game->screen.all_stale = true;
        df_show_arrow(game);
    }
}

static void clear_choices(DfGame *game, DfTask *task) {
    (void)task;
    game->talk.choices.count = 0;
}

static void add_choice(DfGame *game, DfTask *task) {
    DfChoices *choices = &game->talk.choices;
    if (!df_need_puppet(game))
        return;
    if (choices->count == DF_CHOICES) {
        df_error(game, "there cannot be more than %d choices", DF_CHOICES);
        return;
    }
    DF_COPY(choices->items[choices->count].text, df_text(task, 0));
    choices->items[choices->count++].id = df_number(task, 1);
}

static void count_choices(DfGame *game, DfTask *task) {
    (void)task;
    df_give_number(game, df_open_puppet(game) ? game->talk.choices.count : 0);
}

static void scramble(DfGame *game, DfTask *task) {
    (void)task;
    DfChoices *choices = &game->talk.choices;
    for (int left = choices->count; left > 1; left--) {
        int picked = df_random(game, left) - 1;
        DfChoice choice = choices->items[picked];
        choices->items[picked] = choices->items[left - 1];
        choices->items[left - 1] = choice;
    }
}

static void subtitle(DfGame *game, DfTask *task) {
    df_talk_draw_subtitle(game, df_text(task, 0));
}

static void get_visible(DfGame *game, DfTask *task) {
    (void)task;
    df_give_logic(game, df_talk_is_shown(game));
}

static void set_visible(DfGame *game, DfTask *task) {
    game->talk.visible = df_need_puppet(game) && df_number(task, 0);
    game->screen.all_stale = true;
}

static void get_base(DfGame *game, DfTask *task) {
    (void)task;
    df_give_text(game, game->tables.puppet_base);
}

static void set_base(DfGame *game, DfTask *task) {
    DF_COPY(game->tables.puppet_base, df_text(task, 0));
}

static void set_grab(DfGame *game, DfTask *task) {
    game->tables.puppet_grabs = df_number(task, 0);
}

static void current_puppet(DfGame *game, DfTask *task) {
    (void)task;
    const DfPuppet *puppet = df_open_puppet(game);
    if (puppet)
        DF_COPY(game->switches.result, df_file_name(game, game->talk.file));
    df_give_text(game, puppet ? puppet->name : DF_NONE);
}

static void count_scripts(DfGame *game, DfTask *task) {
    (void)task;
    df_give_number(game, df_need_puppet(game) ? df_open_puppet(game)->script_count : 0);
}

static void index_to_script(DfGame *game, DfTask *task) {
    const DfPuppet *puppet = df_need_puppet(game);
    if (puppet)
        DF_GIVE_NAME(game, puppet->scripts, puppet->script_count, df_number(task, 0));
}

static void get_parameter(DfGame *game, DfTask *task) {
    if (df_check_range(game, df_number(task, 0), 1, DF_PUPPET_PARAMETERS))
        df_give_number(game, game->tables.puppet_parameters[df_number(task, 0) - 1]);
}

static void set_parameter(DfGame *game, DfTask *task) {
    if (df_check_range(game, df_number(task, 0), 1, DF_PUPPET_PARAMETERS))
        game->tables.puppet_parameters[df_number(task, 0) - 1] = df_short(task, 1);
}

const DfBuiltin df_puppet_builtins[] = {
    {"openpuppetfile", "t", open_puppet_file},
    {"closepuppetfile", "", close_puppet_file},
    {"puppetclear", "", clear_choices},
    {"puppetbevel", "tn", add_choice},
    {"countbevels", "=", count_choices},
    {"puppetscramble", "", scramble},
    {"puppetsubtitle", "t", subtitle},
    {"puppetvisible", "=", get_visible},
    {"puppetvisible", "l", set_visible},
    {"puppetbase", "=", get_base},
    {"puppetbase", "|t", set_base},
    {"puppetgrab", "l", set_grab},
    {"currentpuppet", "=", current_puppet},
    {"countpuppets", "=", count_scripts},
    {"indextopuppet", "=n", index_to_script},
    {"puppetparam", "=n", get_parameter},
    {"puppetparam", "na", set_parameter},
    {NULL},
};
