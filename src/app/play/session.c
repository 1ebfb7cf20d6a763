/* Opening, running and closing a game. */
#include "app/play/session.h"

#include "app/options.h"
#include "app/play/saves.h"
#include "base/hash.h"
#include "base/log.h"
#include "base/text.h"
#include "system/clock.h"
#include "system/file.h"

#include <inttypes.h>
#include <stdio.h>

enum { HEADLESS_WIDTH = 1280, HEADLESS_HEIGHT = 720 };

void session_tell(Session *session, const char *format, ...) {
    Buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vformat(&text, format, arguments);
    va_end(arguments);
    if (session->desktop)
        desktop_notify(session->desktop, "%s", buffer_string(&text));
    else
        log_note("%s", buffer_string(&text));
    buffer_free(&text);
}

/* A run that is recorded or replayed must not depend on a seed that nobody wrote down. */
static uint64_t choose_seed(const Arguments *arguments) {
    if (arguments->seed >= 0)
        return (uint64_t)arguments->seed;
    bool repeatable = arguments->headless || arguments->input || arguments->record;
    return repeatable ? 1 : hash_add((uint64_t)clock_calendar(), (uint64_t)(clock_seconds() * 1e6));
}

static bool prepare_start(Session *session, const FoundGame *found, Fault *fault) {
    const Arguments *arguments = session->arguments;
    const Catalog *catalog = found->node->catalog;
    ARRAY_PUSH(&session->paths, node_retain(found->node));
    for (size_t i = 1; i < arguments->operands.count && !fault->failed; i++)
        ARRAY_PUSH(&session->paths, node_open(catalog, arguments->operands.items[i], fault));
    session->start = (GameStart){
        .opened = found->detection.opened ? node_retain(found->detection.opened) : NULL,
        .paths = session->paths.items,
        .path_count = session->paths.count,
        .data = arguments->data ? node_open(catalog, arguments->data, fault) : NULL,
        .scene = arguments->scene,
        .language = arguments->language,
        .level = (int)arguments->level,
        .seed = choose_seed(arguments),
        .autoplay = arguments->autoplay,
        .dev = arguments->dev,
        .trace = arguments->trace,
    };
    return !fault->failed;
}

static void prepare_host(Session *session, const FoundGame *found) {
    const Arguments *arguments = session->arguments;
    Desktop *desktop = session->desktop;
    session->save_folder = saves_folder(found, !desktop);
    session->host = (Host){
        .catalog = found->node->catalog,
        .font = desktop ? desktop->font : font_open(),
        .settings = desktop ? desktop->settings : options_open_settings(true),
        .save_folder = session->save_folder,
        .headless = !desktop,
        .width = desktop                 ? window_state(desktop->window)->width
                 : arguments->size.width ? arguments->size.width
                                         : HEADLESS_WIDTH,
        .height = desktop                  ? window_state(desktop->window)->height
                  : arguments->size.height ? arguments->size.height
                                           : HEADLESS_HEIGHT,
        .recording = arguments->record ? &session->recording : NULL,
        .speed_percent = 100,
    };
    if (arguments->record)
        buffer_format(&session->recording, "# oldhaunt input file: %s, seed %" PRIu64 "\n", session->engine->name,
                      session->start.seed);
}

static void adopt(Session *session, Game *game) {
    if (session->game)
        session->engine->close(session->game);
    session->game = game;
    session->status = GAME_RUNNING;
    session->saved_at = session->host.tick;
    session->given = (InputState){.x = session->given.x, .y = session->given.y};
}

bool session_restore(Session *session, const Save *save, const char *name, Fault *fault) {
    if (!text_same(save->engine, session->engine->name))
        return fault_in(fault, name, "is a save for the %s engine, and this game is for %s", save->engine,
                        session->engine->name);
    Host *host = &session->host;
    Host before = *host;
    host->tick = save->tick;
    host->pointer = POINTER_SYSTEM;
    host->at_rest = host->wants_text = false;
    mixer_stop_all(host->mixer);
    GameStart start = session->start;
    start.saved = visitor_open_load(buffer_bytes(&save->state), name, fault);
    Game *game = fault->failed ? NULL : session->engine->open(&start, host, fault);
    visitor_close(start.saved);
    if (game && !fault->failed) {
        adopt(session, game);
        return true;
    }
    mixer_stop_all(host->mixer);
    if (game)
        session->engine->close(game);
    *host = before;
    return fault_in(fault, name, "cannot be loaded");
}

static bool open_game(Session *session, Fault *fault) {
    const char *load = session->arguments->load;
    if (load && (!session->engine->takes_foreign_saves || saves_is_ours(load)))
        return saves_load(session, load, fault);
    GameStart start = session->start;
    start.foreign_save = load;
    adopt(session, session->engine->open(&start, &session->host, fault));
    return session->game != NULL;
}

Session *session_open(const FoundGame *found, const Arguments *arguments, Desktop *desktop, Fault *fault) {
    Session *session = NEW(Session);
    *session =
        (Session){.arguments = arguments, .engine = found->engine, .ticks_left = arguments->ticks, .desktop = desktop};
    session->canvas = desktop ? desktop->canvas : NULL;
    session->keeps_moments = desktop && found->engine->rewinds;
    text_copy(session->title, sizeof session->title, found->detection.title);
    bool prepared = prepare_start(session, found, fault);
    prepare_host(session, found);
    if (prepared && session_read_input_file(session, fault) && session_open_sound(session, fault) &&
        open_game(session, fault)) {
        while (session->next_input < session->input.events.count &&
               session->input.events.items[session->next_input].tick < session->host.tick)
            session->next_input++;
        return session;
    }
    session_close(session);
    return NULL;
}

void session_close(Session *session) {
    if (!session)
        return;
    /* Sound that session_finish has not put in place is discarded. */
    session_close_sound(session, &(Fault){.failed = true});
    adopt(session, NULL);
    if (session->host.mixer)
        mixer_close(session->host.mixer);
    gpu_texture_free(session->screen);
    if (!session->desktop) {
        font_close(session->host.font);
        settings_close(session->host.settings);
        canvas_close(session->canvas);
        window_close(session->hidden);
    }
    saves_forget_moments(session);
    ARRAY_EACH (Node *, path, &session->paths)
        node_release(*path);
    ARRAY_FREE(&session->paths);
    node_release(session->start.opened);
    node_release(session->start.data);
    input_file_free(&session->input);
    buffer_free(&session->recording);
    free(session->save_folder);
    free(session);
}

bool session_is_over(const Session *session) {
    bool plays_on = session->status == GAME_RUNNING || (session->status == GAME_DECIDED && session->desktop);
    return session->ticks_left == 0 || !plays_on;
}

bool session_tick(Session *session, Fault *fault) {
    if (session_is_over(session))
        return false;
    saves_keep_moment(session);
    if (session_apply_input_file(session, fault)) {
        session->status = session->engine->tick(session->game, fault);
        session->host.tick++;
        session->ticks_left -= session->ticks_left > 0;
        session_render_sound(session, fault);
    }
    if (fault->failed)
        session->status = GAME_FAILED;
    return !session_is_over(session);
}
