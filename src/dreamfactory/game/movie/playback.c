/* A movie's logic. Each step does its work and names the next, or waits. */
#include "base/text.h"
#include "dreamfactory/game/script/builtins.h"

enum { AT_SEGMENT, AT_FRAME, SHOWING, CHOOSING, HELD_DOWN, HOLDING, ACTING, STEP_COUNT };
enum { OWN_ACTION = -1, STEPS_A_FRAME = 1000 };

static void enter_file(DfGame *game, DfTask *task, int file, int segment, int frame) {
    DfPlayback *movie = &game->movie;
    if (movie->owns_theme)
        df_channel_stop(&game->channels[DF_THEME]);
    movie->owns_theme = false;
    movie->file = file;
    movie->segment = CLAMP(segment, 0, df_document(game, file)->movie.segment_count - 1);
    movie->frame = MAX(frame, 0);
    df_frame_clear(&movie->buffer);
    task->step = AT_SEGMENT;
}

void df_movie_push(DfGame *game, int file) {
    DfPlayback *movie = &game->movie;
    movie->action_frames[0] = movie->action_frames[1] = false;
    movie->return_count = 0;
    movie->theme_muted = false;
    enter_file(game, df_push(game, DF_TASK_MOVIE, false), file, 0, 0);
}

static void leave_segment(DfGame *game) {
    df_channel_stop(&game->channels[DF_VOICE]);
    if (!(df_movie_segment(game)->flags & DF_SEGMENT_ENDS_ON_INPUT))
        df_input_flush(&game->input);
}

void df_movie_stop(DfGame *game) {
    DfPlayback *movie = &game->movie;
    if (movie->file == DF_NO_FILE)
        return;
    leave_segment(game);
    if (movie->owns_theme)
        df_channel_stop(&game->channels[DF_THEME]);
    movie->owns_theme = false;
    movie->file = DF_NO_FILE;
}

static void set_theme_volume(DfGame *game) {
    if (game->movie.owns_theme)
        game->channels[DF_THEME].sound.volume = game->movie.theme_muted ? 0 : DF_FULL_VOLUME;
}

void df_movie_toggle_theme(DfGame *game) {
    game->movie.theme_muted ^= game->movie.file != DF_NO_FILE;
    set_theme_volume(game);
}

/* The original says what is wrong and ends the movie; the script that played it goes on. */
static void abandon(DfGame *game, const char *why, const char *name) {
    df_complain(game, "%s: frame %d: %s%s", df_file_name(game, game->movie.file), game->movie.frame + 1, why, name);
    df_movie_stop(game);
}

static int find_frame(DfGame *game, const char *name) {
    const DfSegment *segment = df_movie_segment(game);
    int frame = DF_FIND(DfMovieFrame, segment->frames, segment->frame_count, name);
    df_charge(game, segment->frame_count);
    if (frame < 0)
        abandon(game, "no such frame: ", name);
    return frame;
}

static void go_to(DfGame *game, DfTask *task, int frame) {
    if (game->movie.file == DF_NO_FILE)
        return;
    if (frame < 0 || frame >= df_movie_segment(game)->frame_count) {
        abandon(game, "it steps off the end of the movie", "");
        return;
    }
    game->movie.frame = frame;
    task->step = AT_FRAME;
}

static void play_sound(DfGame *game, const char *name) {
    const DfSoundList *sounds = &df_movie_segment(game)->sounds;
    int index = *name ? DF_FIND(DfSoundEntry, sounds->items, sounds->count, name) : -1;
    if (index < 0)
        return;
    const DfSoundEntry *entry = &sounds->items[index];
    df_voice_play(game, game->movie.file, entry->container, entry->name, entry->loops);
    DF_COPY(game->movie.after_sound, entry->then_frame);
}

static void end_segment(DfGame *game, DfTask *task) {
    DfPlayback *movie = &game->movie;
    if (movie->segment + 1 == df_document(game, movie->file)->movie.segment_count) {
        df_movie_stop(game);
        return;
    }
    leave_segment(game);
    movie->segment++;
    movie->frame = 0;
    task->step = AT_SEGMENT;
}

static void at_segment(DfGame *game, DfTask *task) {
    DfPlayback *movie = &game->movie;
    df_input_flush(&game->input);
    df_show_arrow(game);
    movie->after_sound[0] = '\0';
    movie->segment_start = movie->deadline = game->now;
    movie->cue_clock = 0;
    movie->decoded = DF_NO_FRAME;
    movie->palette_due = true;
    movie->theme_due = df_theme_of(game, movie->file, movie->segment) != NULL;
    task->step = AT_FRAME;
}

static void at_frame(DfGame *game, DfTask *task) {
    DfPlayback *movie = &game->movie;
    const DfMovieFrame *frame = df_movie_frame(game);
    df_charge(game, STEPS_A_FRAME);
    df_movie_prepare_frame(game);
    play_sound(game, frame->action.sound);
    if (movie->theme_due) {
        df_theme_play(game, movie->file, movie->segment);
        movie->owns_theme = true;
        set_theme_volume(game);
    }
    movie->theme_due = false;
    int ticks = MAX(frame->hold, MAX(df_movie_segment(game)->least_ticks, 1));
    movie->deadline = ticks + (frame->flags & DF_FRAME_KEEPS_TIME && movie->frame > 0 ? movie->deadline : game->now);
    movie->shown_at = game->now;
    movie->region = OWN_ACTION;
    task->step = SHOWING;
}

static void showing(DfGame *game, DfTask *task) {
    if (!df_movie_show_frame(game)) {
        df_wait(game);
        return;
    }
    const DfSegment *segment = df_movie_segment(game);
    for (size_t i = 0; i < COUNT_OF(segment->action_frames); i++)
        game->movie.action_frames[i] |=
            *segment->action_frames[i] && text_same(segment->action_frames[i], df_movie_frame(game)->name);
    task->step = CHOOSING;
}

static const DfAction *chosen_action(const DfGame *game) {
    const DfMovieFrame *frame = df_movie_frame(game);
    int region = game->movie.region;
    return region >= 0 && region < frame->region_count ? &frame->regions[region].action : &frame->action;
}

static void take_region(DfGame *game, DfTask *task) {
    play_sound(game, chosen_action(game)->sound);
    task->step = HOLDING;
}

static void choosing(DfGame *game, DfTask *task) {
    const DfMovieFrame *frame = df_movie_frame(game);
    DfInputEvent click;
    game->movie.region = OWN_ACTION;
    while (frame->region_count > 0 && game->movie.region < 0 && df_input_pick(&game->input, DF_INPUT_CLICK, &click))
        game->movie.region = df_movie_region_at(game, click.point);
    if (game->movie.region >= 0 && frame->regions[game->movie.region].flags & DF_REGION_ON_RELEASE)
        task->step = HELD_DOWN;
    else if (game->movie.region >= 0)
        take_region(game, task);
    else if (frame->region_count == 0 || frame->flags & DF_FRAME_SKIPS_WAIT)
        task->step = HOLDING;
    else
        df_wait(game);
}

static void held_down(DfGame *game, DfTask *task) {
    if (game->input.button)
        df_wait(game);
    else if (df_movie_region_at(game, game->input.released_at) == game->movie.region)
        take_region(game, task);
    else
        task->step = CHOOSING;
}

static void holding(DfGame *game, DfTask *task) {
    int kind = chosen_action(game)->kind;
    bool stays = kind == DF_ACTION_JUMP || kind == DF_ACTION_NEXT || kind == DF_ACTION_PREVIOUS;
    bool awaits_voice =
        df_movie_frame(game)->flags & DF_FRAME_AWAITS_VOICE && !df_channel_is_silent(&game->channels[DF_VOICE]);
    if (awaits_voice || (stays && game->now < game->movie.deadline))
        df_wait(game);
    else
        task->step = ACTING;
}

/* A missing movie is no error of the script's, and a movie played by itself may well lack its sequel. */
static void chain_to(DfGame *game, DfTask *task, const char *name) {
    char path[DF_TEXT_SIZE];
    if (!df_files_locate(game, &game->tables, name, path)) {
        abandon(game, "the movie that follows was not found: ", name);
        return;
    }
    leave_segment(game);
    int file = df_open_named(game, name, DF_KIND_MOVIE);
    if (file != DF_NO_FILE)
        enter_file(game, task, file, 0, 0);
}

static void call(DfGame *game, DfTask *task, const DfAction *action) {
    DfPlayback *movie = &game->movie;
    if (movie->return_count == DF_MOVIE_CALLS) {
        abandon(game, "too many calls within calls, to ", action->movie);
        return;
    }
    DfReturn back = {.segment = movie->segment, .frame = find_frame(game, action->target)};
    if (back.frame < 0)
        return;
    DF_COPY(back.movie, game->files.slots.items[movie->file].path);
    movie->returns[movie->return_count++] = back;
    chain_to(game, task, action->movie);
}

static void go_back(DfGame *game, DfTask *task) {
    DfPlayback *movie = &game->movie;
    if (movie->return_count == 0) {
        abandon(game, "it returns, but no movie called it", "");
        return;
    }
    const DfReturn *back = &movie->returns[--movie->return_count];
    Fault fault = {0};
    leave_segment(game);
    int file = df_files_open(game, back->movie, DF_KIND_MOVIE, &fault);
    if (file == DF_NO_FILE)
        df_damaged(game, &fault);
    else
        enter_file(game, task, file, back->segment, back->frame);
}

static void acting(DfGame *game, DfTask *task) {
    const DfAction *action = chosen_action(game);
    switch (action->kind) {
    case DF_ACTION_END_SEGMENT: end_segment(game, task); break;
    case DF_ACTION_JUMP: go_to(game, task, find_frame(game, action->target)); break;
    case DF_ACTION_CHAIN: chain_to(game, task, action->movie); break;
    case DF_ACTION_CALL: call(game, task, action); break;
    case DF_ACTION_RETURN: go_back(game, task); break;
    case DF_ACTION_NEXT: go_to(game, task, game->movie.frame + 1); break;
    case DF_ACTION_PREVIOUS: go_to(game, task, game->movie.frame - 1); break;
    default: abandon(game, "its action is not known", "");
    }
}

/* The frame that a cue or the end of a sound leads to now, or NULL. Of cues due together the last wins. */
static const char *take_interruption(DfGame *game, char *sound_target) {
    DfPlayback *movie = &game->movie;
    const DfSegment *segment = df_movie_segment(game);
    const char *target = NULL;
    int64_t elapsed = game->now - movie->segment_start;
    for (const DfCue *cue = segment->cues; cue < segment->cues + segment->cue_count; cue++)
        if (MAX(cue->tick, 0) >= movie->cue_clock && cue->tick <= elapsed)
            target = cue->frame;
    movie->cue_clock = elapsed + 1;
    df_charge(game, segment->cue_count);
    if (target || !*movie->after_sound || !df_channel_is_silent(&game->channels[DF_VOICE]))
        return target;
    df_copy_string(sound_target, DF_NAME_SIZE, movie->after_sound);
    movie->after_sound[0] = '\0';
    return sound_target;
}

static bool is_dismissed(DfGame *game) {
    int flags = df_movie_segment(game)->flags;
    if (flags & DF_SEGMENT_ENDS_ON_INPUT && game->input.count > 0)
        return true;
    return df_input_pick(&game->input, DF_INPUT_INTERRUPT, NULL) && (flags & DF_SEGMENT_ESCAPES || game->lone_movie);
}

void df_run_movie(DfGame *game, DfTask *task) {
    static void (*const steps[STEP_COUNT])(DfGame * game, DfTask * task) = {at_segment, at_frame, showing, choosing,
                                                                            held_down,  holding,  acting};
    if (game->movie.file == DF_NO_FILE || task->step >= STEP_COUNT)
        return;
    df_again(game);
    char sound_target[DF_NAME_SIZE];
    const char *target = task->step > SHOWING && task->step < ACTING ? take_interruption(game, sound_target) : NULL;
    if (!df_movie_frame(game))
        end_segment(game, task);
    else if (task->step != AT_SEGMENT && is_dismissed(game))
        df_movie_stop(game);
    else if (target)
        go_to(game, task, find_frame(game, target));
    else
        steps[task->step](game, task);
}

static void play_movie(DfGame *game, DfTask *task) {
    int file = task->step++ == 0 ? df_open_named(game, df_text(task, 0), DF_KIND_MOVIE) : DF_NO_FILE;
    if (file == DF_NO_FILE)
        return;
    df_movie_push(game, file);
    if (game->is_jumping)
        df_movie_stop(game);
}

static void action_frame(DfGame *game, DfTask *task) {
    if (df_check_range(game, df_number(task, 0), 1, 2))
        df_give_logic(game, game->movie.action_frames[df_number(task, 0) - 1]);
}

const DfBuiltin df_movie_builtins[] = {{"playmovie", "t", play_movie}, {"actionframe", "=n", action_frame}, {NULL}};
