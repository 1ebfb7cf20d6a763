/* Drawing the character, its subtitles and the choices. */
#include "dreamfactory/game/game.h"
#include "dreamfactory/game/screen/compose.h"
#include "dreamfactory/game/screen/text.h"

enum { SUBTITLE_TOP = 224, CHOICES_TOP = 264, ROW_HEIGHT = 24, MARGIN = 8, FRAME_WIDTH = 3, STEPS_A_POSE = 20000 };

static DfRect rows(const DfGame *game, int top, int bottom) {
    return (DfRect){0, top, game->screen.width, bottom};
}

static DfRect choice_rect(const DfGame *game, int index) {
    return rows(game, CHOICES_TOP + index * ROW_HEIGHT, CHOICES_TOP + (index + 1) * ROW_HEIGHT);
}

int df_talk_choice_at(const DfGame *game, DfPoint point) {
    for (int i = 0; i < game->talk.choices.count; i++)
        if (df_rect_holds(choice_rect(game, i), point))
            return i;
    return DF_NO_CHOICE;
}

bool df_talk_is_on_character(const DfGame *game, DfPoint point) {
    return df_rect_holds(rows(game, 0, CHOICES_TOP), point);
}

static void draw_track(DfGame *game, const DfTrack *track, DfLayerPose pose, DfRect clip) {
    if (pose.picture >= 0 && pose.picture < track->count)
        df_draw_sprite(game, game->talk.file, track->sprites[pose.picture], pose.position, clip);
}

void df_talk_grab_colours(DfGame *game) {
    const Palette *behind = df_backdrop_palette(game, true);
    const int *parameters = game->tables.puppet_parameters;
    if (behind && game->tables.puppet_grabs)
        df_palette_mix(&game->talk.palette, behind, MAX(parameters[DF_PARAMETER_FIRST_GRABBED], 0),
                       MIN(parameters[DF_PARAMETER_END_GRABBED], DF_COLOURS) - 1, 1, 1);
}

/* Draws the first `layers` of a line's pose into `next`. The line may be NULL. */
static void compose_pose(DfGame *game, const DfLine *line, int record, int layers, DfRect clip) {
    DfLayerPose poses[DF_PUPPET_LAYERS];
    Fault fault = {0};
    df_files_trim_sprites(&game->files);
    df_charge(game, STEPS_A_POSE);
    df_talk_grab_colours(game);
    if (game->tables.puppet_grabs)
        df_compose_backdrop(game, clip, true);
    else
        df_next_fill(&game->screen, clip, DF_BLACK);
    if (line && df_animation_read(df_document(game, game->talk.file)->file, line, record, poses, &fault))
        for (int layer = game->tables.puppet_grabs; layer < layers; layer++)
            draw_track(game, &df_open_puppet(game)->stances[line->stance][layer], poses[layer], clip);
    df_report_damage(game, &fault);
}

void df_talk_draw_line(DfGame *game, const DfLine *line, int record, bool subtitled) {
    DfRect area = rows(game, 0, subtitled ? SUBTITLE_TOP : CHOICES_TOP);
    compose_pose(game, line, record, DF_PUPPET_LAYERS, area);
    df_screen_show(&game->screen, area);
}

void df_talk_draw_change(DfGame *game, const DfLine *line, const DfTrack *track, int picture) {
    DfRect area = rows(game, 0, CHOICES_TOP);
    compose_pose(game, line, 0, 1, area);
    draw_track(game, track, (DfLayerPose){picture, track->home}, area);
    df_screen_show(&game->screen, area);
}

void df_talk_draw_subtitle(DfGame *game, const char *text) {
    df_screen_fill(&game->screen, rows(game, SUBTITLE_TOP, CHOICES_TOP), DF_BLACK);
    df_write(game, text,
             (DfLettering){{MARGIN, SUBTITLE_TOP + DF_LINE_HEIGHT},
                           game->tables.puppet_parameters[DF_PARAMETER_TEXT_SIZE],
                           DF_WHITE,
                           MAX(game->screen.width - 2 * MARGIN, 1)});
}

static DfRect compose_choices_backdrop(DfGame *game) {
    DfRect area = rows(game, CHOICES_TOP, game->screen.height);
    DfPoint middle = {DF_SCREEN_WIDTH / 2, (CHOICES_TOP + DF_SCREEN_HEIGHT) / 2};
    df_next_fill(&game->screen, area, DF_BLACK);
    df_draw_sprite(game, game->talk.file, df_open_puppet(game)->backdrop, middle, area);
    return area;
}

static void draw_frame(DfScreen *screen, DfRect rect, uint8_t colour) {
    df_screen_fill(screen, (DfRect){rect.left, rect.top, rect.right, rect.top + FRAME_WIDTH}, colour);
    df_screen_fill(screen, (DfRect){rect.left, rect.bottom - FRAME_WIDTH, rect.right, rect.bottom}, colour);
    df_screen_fill(screen, (DfRect){rect.left, rect.top, rect.left + FRAME_WIDTH, rect.bottom}, colour);
    df_screen_fill(screen, (DfRect){rect.right - FRAME_WIDTH, rect.top, rect.right, rect.bottom}, colour);
}

void df_talk_draw_choices(DfGame *game, const DfChoices *choices, int framed) {
    const int *parameters = game->tables.puppet_parameters;
    df_screen_show(&game->screen, compose_choices_backdrop(game));
    for (int i = 0; i < choices->count; i++) {
        DfRect row = choice_rect(game, i);
        if (i == framed)
            draw_frame(&game->screen, row, (uint8_t)parameters[DF_PARAMETER_FRAME_COLOUR]);
        df_write(game, choices->items[i].text,
                 (DfLettering){{parameters[DF_PARAMETER_INDENT], row.top + DF_LINE_HEIGHT},
                               parameters[DF_PARAMETER_TEXT_SIZE],
                               (uint8_t)parameters[DF_PARAMETER_TEXT_COLOUR]});
    }
}

void df_talk_draw_resting(DfGame *game, bool show) {
    const DfPuppet *puppet = df_open_puppet(game);
    int base = df_find_line(puppet->lines, puppet->line_count, game->tables.puppet_base);
    const DfLine *line = puppet->line_count > 0 ? &puppet->lines[MAX(base, 0)] : NULL;
    if (show) {
        df_talk_draw_line(game, line, 0, false);
        df_talk_draw_choices(game, &game->talk.choices, DF_NO_CHOICE);
    } else {
        compose_pose(game, line, 0, DF_PUPPET_LAYERS, rows(game, 0, CHOICES_TOP));
        compose_choices_backdrop(game);
    }
}
