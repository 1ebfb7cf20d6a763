#include "app/play/saves.h"

#include "app/options.h"
#include "base/log.h"
#include "base/text.h"
#include "system/clock.h"
#include "system/file.h"

enum { THUMBNAIL_WIDTH = 256, AUTOSAVES = 3 };

/* Named after the title and not the path, so that saves follow a game that is moved. */
char *saves_folder(const FoundGame *game, bool headless) {
    Buffer name = {0};
    buffer_format(&name, "saves/%s-", game->engine->name);
    for (const char *at = game->detection.title; *at; at++) {
        char letter = text_lower_char(*at);
        if ((letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9'))
            buffer_u8(&name, letter);
        else if (name.data[name.size - 1] != '-')
            buffer_u8(&name, '-');
    }
    buffer_truncate(&name, name.size - (name.data[name.size - 1] == '-'));
    char *folder = options_data_path(headless, buffer_string(&name));
    buffer_free(&name);
    return folder;
}

bool saves_is_ours(const char *path) {
    Arena arena = {0};
    Bytes file = {0};
    bool ours = file_load(path, &arena, &file, &(Fault){0}) && save_recognise(file);
    arena_free(&arena);
    return ours;
}

static bool describe(Session *session, Save *save) {
    return session->engine->describe_save &&
           session->engine->describe_save(session->game, save->label, sizeof save->label);
}

bool saves_possible(Session *session) {
    return session->save_folder && describe(session, &(Save){0});
}

void saves_take_state(Session *session, Save *out) {
    text_copy(out->engine, sizeof out->engine, session->engine->name);
    out->tick = session->host.tick;
    Visitor *visitor = visitor_open_save();
    session->engine->visit(session->game, visitor);
    visitor_write(visitor, &out->state);
    visitor_close(visitor);
}

/* A save is worth more than its picture, so failing here is no fault; nor is OpenGL started for it. */
static void add_thumbnail(Session *session, Save *save) {
    Picture whole;
    if ((!session->canvas && !session->engine->screen) || !session_capture(session, &whole, &(Fault){0}))
        return;
    Picture small;
    picture_resize(&whole, THUMBNAIL_WIDTH, CLAMP(whole.height * THUMBNAIL_WIDTH / whole.width, 1, THUMBNAIL_WIDTH),
                   &small);
    /* Five bits a channel halve the file and cannot be told apart at this size. */
    for (size_t i = 0; i < picture_pixels(&small) * 4; i++)
        small.rgba[i] = (uint8_t)((small.rgba[i] & 0xF8) | small.rgba[i] >> 5);
    picture_to_png(&small, &save->thumbnail, &(Fault){0});
    picture_free(&small);
    picture_free(&whole);
}

static bool write_file(Save *save, const char *path, Fault *fault) {
    Buffer file = {0};
    save_encode(save, &file);
    bool ok = output_write_file(path, buffer_bytes(&file), OUTPUT_DURABLE, fault);
    buffer_free(&file);
    return ok;
}

bool saves_write(Session *session, const char *path, Fault *fault) {
    Save save = {0};
    if (!describe(session, &save))
        return fault_in(fault, path, "the game cannot be saved at this point");
    saves_take_state(session, &save);
    add_thumbnail(session, &save);
    bool ok = write_file(&save, path, fault);
    session->saved_at = session->host.tick;
    save_free(&save);
    return ok;
}

bool saves_load(Session *session, const char *path, Fault *fault) {
    Arena arena = {0};
    Bytes file = {0};
    Save save = {0};
    bool ok = file_load(path, &arena, &file, fault) && save_decode(file, path, true, &save, fault) &&
              session_restore(session, &save, path, fault);
    if (ok)
        saves_forget_moments(session);
    save_free(&save);
    arena_free(&arena);
    return ok;
}

bool saves_switch_to(Session *session, const char *path) {
    Fault fault = {0};
    if (session->host.recording)
        fault_set(&fault, "A game cannot be loaded while recording");
    else
        saves_load(session, path, &fault);
    session_tell(session, "%s", fault.failed ? fault.message : "Game loaded");
    return !fault.failed;
}

/* Takes the path. */
static void save_in_folder(Session *session, char *path, const char *done) {
    Fault fault = {0};
    if (!saves_possible(session))
        session_tell(session, "The game cannot be saved just now");
    else if (!folder_make_for(path, &fault) || !saves_write(session, path, &fault))
        session_tell(session, "Not saved: %s", fault.message);
    else if (done)
        session_tell(session, "%s", done);
    free(path);
}

static const char *folder_of(const Session *session) {
    return session->save_folder ? session->save_folder : "";
}

/* A name in the folder that nothing has yet, made from the time. */
static char *fresh_path(const char *folder, const char *extension) {
    char time[32];
    clock_format(time, sizeof time, "%Y-%m-%d-%H%M%S", clock_calendar());
    char *path = memory_format("%s/%s.%s", folder, time, extension);
    for (int copy = 2; file_status(path).type != FILE_ABSENT; copy++) {
        free(path);
        path = memory_format("%s/%s-%d.%s", folder, time, copy, extension);
    }
    return path;
}

void saves_add_new(Session *session) {
    save_in_folder(session, fresh_path(folder_of(session), "sav"), "Game saved");
}

void saves_quick_save(Session *session) {
    save_in_folder(session, path_join(folder_of(session), "quick.sav"), "Quick save made: F9 loads it");
}

void saves_quick_load(Session *session) {
    char *path = path_join(folder_of(session), "quick.sav");
    if (!session->save_folder || file_status(path).type == FILE_ABSENT)
        session_tell(session, "There is no quick save yet: F5 makes one");
    else
        saves_switch_to(session, path);
    free(path);
}

static char *oldest_autosave(const Session *session) {
    char *oldest = NULL;
    for (int slot = 1; slot <= AUTOSAVES; slot++) {
        char *path = memory_format("%s/auto-%d.sav", folder_of(session), slot);
        bool is_older = !oldest || file_status(path).modified < file_status(oldest).modified;
        free(is_older ? oldest : path);
        oldest = is_older ? path : oldest;
    }
    return oldest;
}

void saves_autosave(Session *session, int seconds) {
    if (session->host.tick - session->saved_at < (int64_t)seconds * session->engine->ticks_per_second ||
        !saves_possible(session))
        return;
    /* Also after a failure, so that a full disk is not tried on every tick. */
    session->saved_at = session->host.tick;
    save_in_folder(session, oldest_autosave(session), NULL);
}

void saves_rescue(Session *session) {
    Save *save = session->moments.count ? &session->moments.items[session->moments.count - 1].save : NULL;
    if (!save || save->tick <= session->saved_at || !session->save_folder)
        return;
    char *path = oldest_autosave(session);
    if (folder_make_for(path, &(Fault){0}) && write_file(save, path, &(Fault){0}))
        log_note("The game as it was just before the error is saved in %s", path);
    free(path);
}

void saves_keep_screenshot(Session *session) {
    char *folder = options_data_path(session->host.headless, "screenshots");
    if (!folder)
        return;
    Fault fault = {0};
    char *path = fresh_path(folder, "png");
    if (folder_make(folder, &fault) && session_screenshot(session, path, &fault))
        session_tell(session, "Screenshot: %s", path);
    else
        session_tell(session, "No screenshot: %s", fault.message);
    free(path);
    free(folder);
}
