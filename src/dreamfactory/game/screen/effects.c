/* Palettes, fades and visual effects. */
#include "base/text.h"
#include "dreamfactory/game/screen/reveal.h"
#include "dreamfactory/game/script/builtins.h"

enum { LONGEST_EFFECT = 1000, STEPS_A_PALETTE = 200, STEPS_A_SCREEN = 2000 };
enum { FADE_OUT, FADE_IN };

/* In the order of their keywords. How the half turns differ from the full ones is not known. */
static const DfReveal effects[] = {
    {DF_REVEAL_CLOSE, 1, 0},  /* barndoorclose */
    {DF_REVEAL_OPEN, 1, 0},   /* barndooropen */
    {DF_REVEAL_CLOSE, 1, 1},  /* irisclose */
    {DF_REVEAL_OPEN, 1, 1},   /* irisopen */
    {DF_REVEAL_SLIDE, 0, 1},  /* scrolldown */
    {DF_REVEAL_SLIDE, 0, -1}, /* scrollup */
    {DF_REVEAL_SLIDE, 1, 0},  /* scrollright */
    {DF_REVEAL_SLIDE, -1, 0}, /* scrolleft */
    {DF_REVEAL_BLINDS},       /* venetian */
    {DF_REVEAL_WIPE, 0, 1},   /* wipedown */
    {DF_REVEAL_WIPE, 0, -1},  /* wipeup */
    {DF_REVEAL_WIPE, 1, 0},   /* wiperight */
    {DF_REVEAL_WIPE, -1, 0},  /* wipeleft */
    {DF_REVEAL_CUT},          /* plain */
    {DF_REVEAL_PUSH, -1, 0},  /* turnright */
    {DF_REVEAL_PUSH, 1, 0},   /* turnleft */
    {DF_REVEAL_PUSH, 0, 1},   /* turnup */
    {DF_REVEAL_PUSH, 0, -1},  /* turndown */
    {DF_REVEAL_NOTHING},      /* nodraw */
    {DF_REVEAL_PUSH, 1, 0},   /* turnhalfleft */
    {DF_REVEAL_PUSH, -1, 0},  /* turnhalfright */
};

static bool named_palette(DfGame *game, const char *name, Palette *out) {
    df_charge(game, STEPS_A_PALETTE);
    if (text_same(name, "current"))
        *out = game->screen.palette;
    else if (text_same(name, "black"))
        *out = (Palette){0};
    else if (text_same(name, "system"))
        df_system_palette(out);
    else if (text_same(name, "set") && df_need_set(game))
        *out = *df_open_set(game)->palette;
    else if (text_same(name, "stage") && df_need_stage(game))
        *out = *df_open_stage(game)->palette;
    else if (text_same(name, "puppet") && df_need_puppet(game))
        *out = game->talk.palette;
    else
        return df_error(game, "no such palette: %s", name);
    return true;
}

static void install(DfGame *game, DfTask *task) {
    Palette palette;
    if (named_palette(game, df_text(task, 0), &palette))
        df_screen_set_palette(&game->screen, &palette);
}

static int byte_argument(const DfTask *task, int index) {
    return CLAMP(df_number(task, index), 0, UINT8_MAX);
}

static void mix(DfGame *game, DfTask *task) {
    Palette from;
    Palette to;
    if (!named_palette(game, df_text(task, 0), &from) || !named_palette(game, df_text(task, 1), &to))
        return;
    df_palette_mix(&from, &to, byte_argument(task, 2), byte_argument(task, 3), byte_argument(task, 4), UINT8_MAX);
    df_screen_set_palette(&game->screen, &from);
}

/* `step` counts the ticks gone by. */
static void fade(DfGame *game, DfTask *task) {
    DfScreen *screen = &game->screen;
    int steps = CLAMP(df_number(task, 1), 1, INT16_MAX);
    if ((task->step == 0 && !named_palette(game, df_text(task, 0), &screen->fading)) || task->step++ >= steps)
        return;
    df_screen_dim(screen, &screen->fading, df_variant(task) == FADE_OUT ? task->step : steps - task->step, steps);
    df_wait(game);
}

static void black_screen(DfGame *game, DfTask *task) {
    (void)task;
    df_screen_fill(&game->screen, df_screen_rect(&game->screen), DF_BLACK);
    df_charge(game, STEPS_A_SCREEN);
}

static void visual_effect(DfGame *game, DfTask *task) {
    int64_t index = (int64_t)df_number(task, 0) - DF_GROUP_EFFECTS * DF_GROUP_SPAN - 1;
    if (index < 0 || index >= (int64_t)COUNT_OF(effects)) {
        df_error(game, "visualeffect needs the name of an effect");
        return;
    }
    bool is_instant = effects[index].style <= DF_REVEAL_NOTHING;
    int steps = is_instant ? 1 : CLAMP(df_number(task, 1), 1, LONGEST_EFFECT);
    int step = task->step++;
    if (step == 0)
        df_push(game, DF_TASK_PASS, false)->mark = true;
    if (step == 0 || step > steps)
        return;
    df_reveal(&game->screen, df_screen_rect(&game->screen), effects[index], step, steps);
    if (step == steps && effects[index].style != DF_REVEAL_NOTHING && df_talk_is_shown(game))
        df_talk_draw_choices(game, &game->talk.choices, DF_NO_CHOICE);
    if (!is_instant)
        df_wait(game);
}

const DfBuiltin df_effect_builtins[] = {
    {"clut", "t", install},
    {"mixclut", "ttnnn", mix},
    {"screentoblack", "tn", fade, FADE_OUT},
    {"blacktoscreen", "tn", fade, FADE_IN},
    {"blackscreen", "", black_screen},
    {"visualeffect", "n|n", visual_effect},
    {NULL},
};
