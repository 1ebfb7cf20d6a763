/* The open puppet: a character who fills the picture and speaks, above a list of things to say. */
#pragma once
#include "dreamfactory/game/script/machine.h"

enum { DF_CHOICES = 5, DF_NO_CHOICE = -1, DF_REMEMBERED_LINES = 3, DF_NO_LINE = -1 };

/* Indices of the puppet parameters, which scripts count from 1. */
enum {
    DF_PARAMETER_FIRST_GRABBED,
    DF_PARAMETER_END_GRABBED,
    DF_PARAMETER_TEXT_COLOUR,
    DF_PARAMETER_FRAME_COLOUR,
    DF_PARAMETER_FONT,
    DF_PARAMETER_TEXT_SIZE,
    DF_PARAMETER_SUBTITLES,
    DF_PARAMETER_NO_IDLING,
    DF_PARAMETER_TICKS_A_LETTER,
    DF_PARAMETER_INDENT,
};

typedef struct {
    char text[DF_TEXT_SIZE];
    int32_t id;
} DfChoice;

typedef struct {
    DfChoice items[DF_CHOICES];
    int count;
} DfChoices;

typedef struct {
    int file;
    bool visible;
    int stance;
    Palette palette;
    DfChoices choices, last_choices;
    int last_chosen;
    int marked;    /* the row that the arrow keys have reached, from 1; or 0 */
    bool skipping; /* Esc has been pressed since the last choice */
    int remembered[DF_REMEMBERED_LINES], remembered_count;
    int32_t idle_waits[DF_IDLE_LINES]; /* in ticks */
} DfTalk;

/* NULL when none is open; df_need_puppet also raises the error. */
const DfPuppet *df_open_puppet(const DfGame *game);
const DfPuppet *df_need_puppet(DfGame *game);
bool df_talk_is_shown(const DfGame *game);
/* By name or text; DF_NO_LINE for none. */
int df_find_line(const DfLine *lines, int count, const char *text);
/* Speaks the line in the task's `index`. */
void df_run_speech(DfGame *game, DfTask *task);

/* Under `puppetgrab`, gives the puppet's palette the colours of what lies behind it. */
void df_talk_grab_colours(DfGame *game);
/* One record of a line's animation. With `subtitled` the subtitle's rows are left alone. */
void df_talk_draw_line(DfGame *game, const DfLine *line, int record, bool subtitled);
/* One picture of a change of stance. */
void df_talk_draw_change(DfGame *game, const DfLine *line, const DfTrack *track, int picture);
void df_talk_draw_subtitle(DfGame *game, const char *text);
void df_talk_draw_choices(DfGame *game, const DfChoices *choices, int framed);
/* The whole picture. Without `show` it is left in `next`, and lacks the choices' text. */
void df_talk_draw_resting(DfGame *game, bool show);
/* The row at a point of the screen, or DF_NO_CHOICE. */
int df_talk_choice_at(const DfGame *game, DfPoint point);
bool df_talk_is_on_character(const DfGame *game, DfPoint point);
