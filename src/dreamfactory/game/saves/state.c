#include "dreamfactory/game/saves/state.h"

#include "base/log.h"

enum { MOST_FILES = 4 * DF_MOST_RECORDS, MOST_INDEX = 1 << 24 };

void df_visit_within(Visitor *v, const char *name, int *number, int low, int high) {
    VISIT_VALUE(v, name, *number);
    if (visit_is_loading(v) && !visit_require(v, *number >= low && *number <= high, name))
        *number = low;
}

void df_visit_time(Visitor *v, const char *name, int64_t *ticks) {
    VISIT_VALUE(v, name, *ticks);
    visit_require(v, *ticks > -(INT64_C(1) << 40) && *ticks < INT64_C(1) << 40, name);
}

void df_visit_point(Visitor *v, const char *name, DfPoint *point) {
    visit_enter(v, name);
    DF_VISIT_SHORT(v, point, x);
    DF_VISIT_SHORT(v, point, y);
    visit_leave(v);
}

void df_visit_place(Visitor *v, const char *name, DfPlace *place) {
    visit_enter(v, name);
    DF_VISIT_SHORT(v, place, x);
    DF_VISIT_SHORT(v, place, y);
    DF_VISIT_SHORT(v, place, z);
    visit_leave(v);
}

void df_visit_file(const DfGame *game, Visitor *v, int *file, DfKind kind) {
    VISIT_VALUE(v, "file", *file);
    if (visit_is_loading(v) &&
        !visit_require(v, *file == DF_NO_FILE || df_file_is(game, *file, kind), "a file's number"))
        *file = DF_NO_FILE;
}

static void visit_open_file(Visitor *v, DfOpenFile *file) {
    DF_VISIT_TEXT(v, file, path);
    DF_VISIT_ENUM(v, file, kind, DF_KIND_COUNT);
}

static void visit_files(DfGame *game, Visitor *v, Fault *fault) {
    VISIT_LIST(v, "files", &game->files.slots, MOST_FILES, visit_open_file);
    ARRAY_EACH (DfOpenFile, file, &game->files.slots)
        if (visit_is_loading(v) && visit_ok(v) && *file->path && !fault->failed)
            df_files_reopen(game, file, fault);
    if (fault->failed)
        df_files_free(&game->files);
    df_visit_file(game, v, &game->boot_file, game->lone_movie ? DF_KIND_MOVIE : DF_KIND_BOOT);
    visit_require(v, game->boot_file != DF_NO_FILE, "it has no boot file");
}

static void visit_switches(Visitor *v, DfSwitches *switches) {
    visit_enter(v, "switches");
    DF_VISIT_TEXT(v, switches, result);
    DF_VISIT_TEXT(v, switches, cursor);
    VISIT(v, switches, cursor_hidden);
    VISIT(v, switches, key_aborts);
    VISIT(v, switches, menu_visible);
    if (switches->menu_visible)
        df_visit_within(v, "open_menu", &switches->open_menu, DF_NO_MENU, DF_MENUS - 1);
    DF_VISIT_INDEX(v, switches, wave_volume, DF_LOUDEST_WAVE + 1);
    VISIT_NUMBERS(v, "set_hints", switches->hints[0], 2);
    VISIT_NUMBERS(v, "stage_hints", switches->hints[1], 2);
    visit_leave(v);
}

static void visit_input(Visitor *v, DfInput *input) {
    visit_enter(v, "input");
    DF_VISIT_INDEX(v, input, count, DF_QUEUE_SIZE + 1);
    DF_VISIT_EACH (v, "event", i, input->count) {
        DF_VISIT_ENUM(v, &input->queue[i], kind, DF_INPUT_KINDS);
        df_visit_point(v, "point", &input->queue[i].point);
        DF_VISIT_TEXT(v, &input->queue[i], key);
    }
    df_visit_point(v, "pointer", &input->pointer);
    df_visit_point(v, "released_at", &input->released_at);
    VISIT(v, input, button);
    VISIT(v, input, escape);
    VISIT(v, input, modifiers);
    DF_VISIT_INDEX(v, input, held_key, KEY_COUNT);
    DF_VISIT_SHORT(v, input, held_ticks);
    visit_leave(v);
}

static void visit_room(DfGame *game, Visitor *v, DfRoom *room) {
    visit_enter(v, "room");
    df_visit_file(game, v, &room->file, DF_KIND_SET);
    VISIT(v, room, openings);
    VISIT(v, room, visible);
    DF_VISIT_SHORT(v, room, angle);
    DF_VISIT_SHORT(v, room, lift);
    if (df_open_set(game)) {
        DF_VISIT_INDEX(v, room, scene, df_open_set(game)->scene_count);
        DF_VISIT_INDEX(v, room, view, df_current_scene(game)->view_count);
        DF_VISIT_ENUM(v, room, move, DF_MOVES);
        DF_VISIT_INDEX(v, room, shot, MOST_INDEX);
        df_visit_place(v, "camera", &room->camera);
    }
    df_visit_picture(v, &room->buffer);
    visit_leave(v);
}

static void visit_stage(DfGame *game, Visitor *v, DfOpenStage *stage) {
    visit_enter(v, "stage");
    df_visit_file(game, v, &stage->file, DF_KIND_STAGE);
    VISIT(v, stage, openings);
    VISIT(v, stage, visible);
    if (df_open_stage(game))
        DF_VISIT_INDEX(v, stage, flat, df_open_stage(game)->flat_count);
    df_visit_picture(v, &stage->buffer);
    visit_leave(v);
}

static void visit_choices(Visitor *v, const char *name, DfChoices *choices) {
    visit_enter(v, name);
    DF_VISIT_INDEX(v, choices, count, DF_CHOICES + 1);
    DF_VISIT_EACH (v, "choice", i, choices->count) {
        DF_VISIT_TEXT(v, &choices->items[i], text);
        VISIT(v, &choices->items[i], id);
    }
    visit_leave(v);
}

static void visit_talk(DfGame *game, Visitor *v, DfTalk *talk) {
    visit_enter(v, "talk");
    df_visit_file(game, v, &talk->file, DF_KIND_PUPPET);
    VISIT(v, talk, visible);
    DF_VISIT_INDEX(v, talk, stance, DF_PUPPET_STANCES);
    df_visit_palette(v, "palette", &talk->palette);
    visit_choices(v, "choices", &talk->choices);
    visit_choices(v, "last_choices", &talk->last_choices);
    VISIT(v, talk, last_chosen);
    DF_VISIT_INDEX(v, talk, marked, DF_CHOICES + 1);
    VISIT(v, talk, skipping);
    VISIT_ARRAY(v, talk, remembered);
    DF_VISIT_INDEX(v, talk, remembered_count, DF_REMEMBERED_LINES + 1);
    VISIT_ARRAY(v, talk, idle_waits);
    visit_leave(v);
}

static void visit_playing_movie(DfGame *game, Visitor *v, DfPlayback *movie) {
    DF_VISIT_INDEX(v, movie, segment, df_document(game, movie->file)->movie.segment_count);
    DF_VISIT_INDEX(v, movie, frame, MOST_INDEX);
    VISIT(v, movie, decoded);
    df_visit_picture(v, &movie->buffer);
    df_visit_time(v, "segment_start", &movie->segment_start);
    df_visit_time(v, "shown_at", &movie->shown_at);
    df_visit_time(v, "deadline", &movie->deadline);
    df_visit_time(v, "cue_clock", &movie->cue_clock);
    DF_VISIT_TEXT(v, movie, after_sound);
    VISIT(v, movie, region);
    VISIT(v, movie, palette_due);
    VISIT(v, movie, theme_due);
    VISIT(v, movie, owns_theme);
    DF_VISIT_INDEX(v, movie, return_count, DF_MOVIE_CALLS + 1);
    DF_VISIT_EACH (v, "return", i, movie->return_count) {
        DF_VISIT_TEXT(v, &movie->returns[i], movie);
        VISIT(v, &movie->returns[i], segment);
        DF_VISIT_INDEX(v, &movie->returns[i], frame, MOST_INDEX);
    }
}

static void visit_movie(DfGame *game, Visitor *v, DfPlayback *movie) {
    visit_enter(v, "movie");
    df_visit_file(game, v, &movie->file, DF_KIND_MOVIE);
    VISIT_ARRAY(v, movie, action_frames);
    VISIT(v, movie, theme_muted);
    if (movie->file != DF_NO_FILE)
        visit_playing_movie(game, v, movie);
    visit_leave(v);
}

static void visit_channel(DfGame *game, Visitor *v, DfChannel *channel) {
    df_visit_file(game, v, &channel->file, DF_KIND_OTHER);
    VISIT(v, channel, container);
    df_visit_sound(v, &channel->sound);
    df_visit_time(v, "started", &channel->started);
    df_visit_time(v, "ticks", &channel->ticks);
    VISIT(v, channel, starts);
}

static void visit_dialog(DfGame *game, Visitor *v, DfDialog *dialog) {
    visit_enter(v, "dialog");
    DF_VISIT_ENUM(v, dialog, kind, DF_DIALOG_KINDS);
    if (dialog->kind != DF_DIALOG_NONE) {
        DF_VISIT_TEXT(v, dialog, prompt);
        visit_text(v, "accept", dialog->buttons[0], DF_NAME_SIZE);
        visit_text(v, "decline", dialog->buttons[1], DF_NAME_SIZE);
        DF_VISIT_TEXT(v, dialog, entry);
        VISIT(v, dialog, entry_is_offer);
        DF_VISIT_INDEX(v, dialog, focus, DF_DIALOG_BUTTONS);
        DF_VISIT_INDEX(v, dialog, row, DF_MOST_RECORDS);
        DF_VISIT_INDEX(v, dialog, first_row, DF_MOST_RECORDS);
        DF_VISIT_ENUM(v, dialog, answer, DF_ANSWERS);
    }
    if (visit_is_loading(v) && dialog->kind == DF_DIALOG_SAVES)
        df_save_list_fill(game, &dialog->saves);
    visit_leave(v);
}

void df_game_visit(DfGame *game, Visitor *v, Fault *fault) {
    visit_files(game, v, fault);
    if (!visit_ok(v) || fault->failed)
        return;
    DF_VISIT_ENUM(v, game, phase, DF_ENDED + 1);
    df_visit_time(v, "now", &game->now);
    df_visit_time(v, "last_pass", &game->last_pass);
    VISIT_VALUE(v, "random", game->random.state);
    df_visit_within(v, "pace", &game->rules[DF_RULE_PACE], 0, DF_PACES - 1);
    df_visit_within(v, "errors", &game->rules[DF_RULE_ERRORS], 0, DF_ERROR_POLICIES - 1);
    DF_VISIT_ENUM(v, game, encoding, DF_ENCODING_COUNT);
    /* Their UTF-8 comes partly from the system's tables. */
    if (!visit_is_hashing(v))
        visit_buffer(v, "messages", &game->messages);
    visit_switches(v, &game->switches);
    df_visit_tables(game, v);
    bool same_scripts = df_visit_machine(game, v);
    visit_input(v, &game->input);
    df_visit_screen(game, v);
    visit_room(game, v, &game->room);
    visit_stage(game, v, &game->stage);
    visit_talk(game, v, &game->talk);
    visit_movie(game, v, &game->movie);
    DF_VISIT_EACH (v, "channel", i, DF_CHANNELS)
        visit_channel(game, v, &game->channels[i]);
    visit_dialog(game, v, &game->dialog);
    if (!same_scripts && visit_ok(v)) {
        log_warning("the save was made with another edition's scripts, so what was under way in it is cut short");
        df_machine_abandon(game, 0);
    }
}
