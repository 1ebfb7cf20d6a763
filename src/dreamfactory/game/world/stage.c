#include "dreamfactory/game/script/builtins.h"
#include "dreamfactory/game/script/messages.h"

enum { NO_FLAT = -1 };

const DfStage *df_open_stage(const DfGame *game) {
    return game->stage.file == DF_NO_FILE ? NULL : &df_document(game, game->stage.file)->stage;
}

const DfFlat *df_current_flat(const DfGame *game) {
    return df_open_stage(game) ? &df_open_stage(game)->flats[game->stage.flat] : NULL;
}

const DfStage *df_need_stage(DfGame *game) {
    if (!df_open_stage(game))
        df_error(game, "no stage is open");
    return df_open_stage(game);
}

const DfFlat *df_need_flat(DfGame *game, const char *name) {
    const DfStage *stage = df_need_stage(game);
    return stage ? DF_NEED(game, DfFlat, stage->flats, stage->flat_count, "flat", name) : NULL;
}

const DfHotspot *df_need_button(DfGame *game, const DfFlat *flat, const char *name) {
    return flat ? DF_NEED(game, DfHotspot, flat->buttons.items, flat->buttons.count, "button", name) : NULL;
}

/* A flat builds on those before it, back to one that is self-contained or in the buffer already. */
static void show_flat(DfGame *game, int wanted) {
    const DfFlat *flats = df_open_stage(game)->flats;
    int first = wanted;
    while (first > 0 && !flats[first].self_contained && first - 1 != game->stage.flat)
        first--;
    if (first == 0)
        df_frame_clear(&game->stage.buffer);
    for (; first <= wanted && df_has_steps_left(game); first++)
        df_decode_picture(game, &game->stage.buffer, game->stage.file, flats[first].picture);
    game->stage.flat = wanted;
    game->screen.all_stale = true;
}

void df_stage_enter(DfGame *game, int file, int flat) {
    DfOpenStage *stage = &game->stage;
    stage->file = file;
    stage->openings++;
    stage->visible = true;
    stage->flat = NO_FLAT;
    show_flat(game, CLAMP(flat, 0, df_open_stage(game)->flat_count - 1));
}

static bool is_same_stage(const DfGame *game, const DfTask *task) {
    return game->stage.file != DF_NO_FILE && game->stage.openings == task->mark;
}

static void tell_flat(DfGame *game, const char *message) {
    df_send(game, DF_TO_FLAT, df_current_flat(game)->name, message);
}

static void open_stage_file(DfGame *game, DfTask *task) {
    int step = task->step++;
    if (step == 1 && is_same_stage(game, task) && game->stage.flat == 0)
        tell_flat(game, "openflat");
    if (step > 0 || !df_check_closed(game, df_open_stage(game), "stage"))
        return;
    int file = df_open_named(game, df_text(task, 0), DF_KIND_STAGE);
    if (file == DF_NO_FILE)
        return;
    df_stage_enter(game, file, 0);
    task->mark = game->stage.openings;
    df_send(game, DF_TO_STAGE, NULL, "openstage");
}

static void close_stage_file(DfGame *game, DfTask *task) {
    int step = task->step++;
    if (step == 0 && df_need_stage(game)) {
        task->mark = game->stage.openings;
        tell_flat(game, "closeflat");
    } else if (step == 1 && is_same_stage(game, task)) {
        df_send(game, DF_TO_STAGE, NULL, "closestage");
    } else if (is_same_stage(game, task)) {
        game->stage.file = DF_NO_FILE;
        game->screen.all_stale = true;
    }
}

/* By name, or by number from 1. */
static const DfFlat *flat_argument(DfGame *game, const DfTask *task) {
    if (df_argument(task, 0)->type == DF_TEXT)
        return df_need_flat(game, df_text(task, 0));
    const DfStage *stage = df_need_stage(game);
    return stage && df_check_range(game, df_number(task, 0), 1, stage->flat_count)
               ? &stage->flats[df_number(task, 0) - 1]
               : NULL;
}

static void go_to_flat(DfGame *game, DfTask *task) {
    int step = task->step++;
    const DfFlat *flat = step == 0 || (step == 1 && is_same_stage(game, task)) ? flat_argument(game, task) : NULL;
    if (!flat || flat == df_current_flat(game))
        return;
    task->mark = game->stage.openings;
    if (step == 1)
        show_flat(game, (int)(flat - df_open_stage(game)->flats));
    tell_flat(game, step == 0 ? "closeflat" : "openflat");
}

static void get_stage(DfGame *game, DfTask *task) {
    (void)task;
    df_give_text(game, df_open_stage(game) ? df_open_stage(game)->name : DF_NONE);
}

static void get_flat(DfGame *game, DfTask *task) {
    (void)task;
    df_give_text(game, df_open_stage(game) ? df_current_flat(game)->name : DF_NONE);
}

static void get_visible(DfGame *game, DfTask *task) {
    (void)task;
    df_give_logic(game, df_open_stage(game) && game->stage.visible);
}

static void set_visible(DfGame *game, DfTask *task) {
    game->stage.visible = df_number(task, 0);
    game->screen.all_stale = true;
}

static void count_flats(DfGame *game, DfTask *task) {
    (void)task;
    df_give_number(game, df_need_stage(game) ? df_open_stage(game)->flat_count : 0);
}

static void index_to_flat(DfGame *game, DfTask *task) {
    const DfFlat *flat = flat_argument(game, task);
    df_give_text(game, flat ? flat->name : "");
}

static void flat_to_index(DfGame *game, DfTask *task) {
    const DfStage *stage = df_need_stage(game);
    df_give_number(game, stage ? DF_FIND(DfFlat, stage->flats, stage->flat_count, df_text(task, 0)) + 1 : 0);
}

static void count_buttons(DfGame *game, DfTask *task) {
    const DfFlat *flat = flat_argument(game, task);
    df_give_number(game, flat ? flat->buttons.count : 0);
}

static void index_to_button(DfGame *game, DfTask *task) {
    const DfFlat *flat = flat_argument(game, task);
    if (flat)
        DF_GIVE_NAME(game, flat->buttons.items, flat->buttons.count, df_number(task, 1));
}

static void point_in_button(DfGame *game, DfTask *task) {
    const DfHotspot *button = df_need_button(game, flat_argument(game, task), df_text(task, 1));
    df_give_logic(game, button && df_rect_holds(button->rect, df_point(task, 2)));
}

static void point_in_stage(DfGame *game, DfTask *task) {
    bool is_on_screen = df_rect_holds(df_screen_rect(&game->screen), df_point(task, 0));
    df_give_logic(game, df_open_stage(game) && game->stage.visible && is_on_screen);
}

const DfBuiltin df_stage_builtins[] = {
    {"openstagefile", "t", open_stage_file},
    {"closestagefile", "", close_stage_file},
    {"gotoflat", "a", go_to_flat},
    {"currentstage", "=", get_stage},
    {"currentflat", "=", get_flat},
    {"stagevisible", "=", get_visible},
    {"stagevisible", "l", set_visible},
    {"countflats", "=", count_flats},
    {"indextoflat", "=n", index_to_flat},
    {"flattoindex", "=t", flat_to_index},
    {"countbuttons", "=a", count_buttons},
    {"indextobutton", "=an", index_to_button},
    {"pointinbutton", "=atn", point_in_button},
    {"pointinstage", "=n", point_in_stage},
    {NULL},
};
