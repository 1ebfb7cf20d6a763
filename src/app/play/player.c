/* The play loop: ticks at the game's fixed rate, and frames as fast as they come. */
#include "app/play/player.h"

#include "app/options.h"
#include "app/play/bindings.h"
#include "app/play/overlay.h"
#include "app/play/saves.h"
#include "app/play/side_browser.h"
#include "system/clock.h"

#include <math.h>

enum { AUTOSAVE_SECONDS = 180, SECONDS_WORTH_SAVING = 5 };
/* A machine that cannot keep up slows the game rather than stop drawing. */
static const double longest_catch_up = 0.25;
static const double shortest_frame = 1.0 / 165;
static const double idle_wait = 0.25;

typedef struct {
    Session *session;
    Desktop *desktop;
    Overlay overlay;
    SideBrowser side;
    bool paused;
    bool stale;  /* the picture may differ from the one in the window */
    double owed; /* ticks that are due, and the part of the next that has passed */
    double stepped_at, drawn_at;
} Player;

static void open_overlay(Player *player, OverlayPage page) {
    const Pad *pad = &player->desktop->pad;
    bool has_page = page != PAGE_SAVES || player->session->engine->describe_save;
    overlay_show(&player->overlay, player->session, has_page ? page : PAGE_SETTINGS);
    ui_event(player->desktop->ui, &(Event){.type = EVENT_MOVE, .x = pad->x, .y = pad->y});
    player->desktop->ui->wants_first_target = pad->is_in_hand;
}

static void onto_own_screen(Session *session, Event *event) {
    const Picture *screen = session->engine->screen(session->game);
    Rect area = session_screen_area(session);
    event->x = (int)floorf(((float)event->x - area.x) * (float)screen->width / MAX(area.w, 1.0F));
    event->y = (int)floorf(((float)event->y - area.y) * (float)screen->height / MAX(area.h, 1.0F));
}

static void give_to_game(Player *player, Event event) {
    Session *session = player->session;
    bool is_key = event.type == EVENT_PRESS || event.type == EVENT_RELEASE;
    if (is_key && !event.from_pad && !session->host.wants_text)
        event.key = bindings_translate(session->host.settings, session->engine, event.key);
    /* A release whose press went to the overlay is no business of the game's. */
    if (is_key && (event.key == KEY_NONE || (event.type == EVENT_RELEASE && !session->given.held[event.key])))
        return;
    if (event.type == EVENT_DROP || (event.type == EVENT_TEXT && !session->host.wants_text))
        return;
    if (session->engine->screen)
        onto_own_screen(session, &event);
    session_event(session, &event);
}

static void choose_devices(Player *player) {
    Desktop *desktop = player->desktop;
    const Engine *engine = player->session->engine;
    const Host *host = &player->session->host;
    desktop->pointer = player->paused ? POINTER_SYSTEM : host->pointer;
    desktop->confines_pointer = host->confine_pointer && !player->paused;
    PadUse in_game = {engine->reads_pad ? PAD_AS_IT_IS : PAD_IN_GAME, engine->controls, host->wants_text,
                      host->pointer == POINTER_LOOK};
    desktop->pad.use = player->overlay.page ? (PadUse){PAD_IN_MENU} : in_game;
}

static void take_events(Player *player) {
    Desktop *desktop = player->desktop;
    choose_devices(player);
    desktop_update(desktop);
    for (Event event; desktop_poll(desktop, &event); choose_devices(player)) {
        player->stale = true;
        if (player->overlay.page)
            ui_event(desktop->ui, &event);
        else if (event.type == EVENT_PRESS && event.key == KEY_F1 && !player->session->given.held[KEY_CTRL])
            open_overlay(player, PAGE_SAVES);
        else if ((!player->paused || event.type == EVENT_MOVE) && !side_browser_take(player->session, &event))
            give_to_game(player, event);
    }
}

static void serve_request(Player *player) {
    Request request = player->session->host.request;
    player->session->host.request = REQUEST_NONE;
    Fault *trouble = &player->session->host.trouble;
    if (trouble->failed)
        desktop_notify(player->desktop, "%s", trouble->message);
    trouble->failed = false;
    if (request == REQUEST_BROWSE)
        side_browser_enlarge(&player->side, player->session);
    else if (request != REQUEST_NONE)
        open_overlay(player, request == REQUEST_SETTINGS ? PAGE_SETTINGS : PAGE_SAVES);
}

/* A run that plays by itself goes on in the background. */
static void follow_focus(Player *player) {
    Session *session = player->session;
    bool unattended = session->arguments->input || session->arguments->autoplay || session->ticks_left >= 0;
    bool away = !window_state(player->desktop->window)->focused && !unattended &&
                option_value(session->host.settings, OPTION_PAUSE_UNFOCUSED);
    bool paused = away || player->overlay.page;
    if (paused && !player->paused)
        session_release_keys(session);
    const Pad *pad = &player->desktop->pad;
    if (!paused && player->paused && pad->has_pointer && !session->engine->reads_pad)
        give_to_game(player, (Event){.type = EVENT_MOVE, .x = pad->x, .y = pad->y, .from_pad = pad->is_in_hand});
    player->stale |= paused != player->paused;
    player->paused = paused;
}

static double tick_rate(const Session *session) {
    return session->engine->ticks_per_second * session->host.speed_percent / 100.0;
}

static void run_due_ticks(Player *player, double now, Fault *fault) {
    Session *session = player->session;
    if (!player->paused)
        player->owed += MIN(now - player->stepped_at, longest_catch_up) * tick_rate(session);
    player->stepped_at = now;
    while (player->owed >= 1 && !session->host.request && session_tick(session, fault)) {
        player->owed = clock_seconds() - now < longest_catch_up ? player->owed - 1 : 0;
        player->stale |= !session->host.at_rest;
    }
    if (!player->paused && !session->host.busy && !fault->failed)
        saves_autosave(session, AUTOSAVE_SECONDS);
}

static void draw(Player *player, double now, Fault *fault) {
    Session *session = player->session;
    float seconds = player->paused ? 0 : (float)MIN(now - player->drawn_at, longest_catch_up);
    player->drawn_at = now;
    desktop_begin_frame(player->desktop, COLOUR_BLACK);
    session_draw(session, (float)MIN(player->owed, 1.0), seconds, fault);
    side_browser_draw(&player->side, session, player->overlay.page != PAGE_CLOSED);
    if (player->overlay.page)
        overlay_draw(&player->overlay, session);
    else if (player->paused)
        ui_toast(player->desktop->ui, "Paused");
    desktop_end_frame(player->desktop);
    overlay_act(&player->overlay, session);
    side_browser_act(&player->side);
    /* An engine's own screen changes only with a tick; a drawn one moves between ticks too. */
    player->stale = !player->paused && !session->host.at_rest && !session->engine->screen;
}

/* Does whatever is due without blocking. Returns how long the next step can wait. */
static double step(Player *player, Fault *fault) {
    Session *session = player->session;
    const WindowState *window = window_state(player->desktop->window);
    bool was_moving = !session->host.at_rest;
    take_events(player);
    session->host.uses_pad = player->desktop->pad.is_in_hand;
    session->host.width = window->width;
    session->host.height = window->height;
    serve_request(player);
    follow_focus(player);
    double now = clock_seconds();
    run_due_ticks(player, now, fault);
    player->stale |= was_moving && session->host.at_rest;
    bool wants_frame = (player->stale || desktop_needs_frame(player->desktop)) && !window->minimised;
    if (wants_frame && !fault->failed && now - player->drawn_at >= shortest_frame)
        draw(player, now, fault);
    double until_tick = player->paused ? idle_wait : (1 - player->owed) / tick_rate(session);
    return (wants_frame ? player->drawn_at + shortest_frame : now + until_tick) - clock_seconds();
}

static void play_in_window(Session *session, Fault *fault) {
    Desktop *desktop = session->desktop;
    Player player = {.session = session, .desktop = desktop, .stale = true, .stepped_at = clock_seconds()};
    desktop_set_title(desktop, session->title);
    while (!fault->failed && !session_is_over(session) && !player.overlay.wants_quit &&
           !window_state(desktop->window)->closing)
        desktop_wait(desktop, step(&player, fault));
    /* What was recorded since the last tick is replayed only if another one runs. */
    if (session->host.recording && !fault->failed)
        session_tick(session, fault);
    overlay_show(&player.overlay, session, PAGE_CLOSED);
    side_browser_close(&player.side);
    if (fault->failed && session->engine->rewinds)
        saves_rescue(session);
    else
        saves_autosave(session, SECONDS_WORTH_SAVING);
}

bool player_run(const FoundGame *game, const Arguments *arguments, Desktop *desktop, Fault *fault) {
    Session *session = session_open(game, arguments, desktop, fault);
    if (!session)
        return false;
    if (desktop)
        play_in_window(session, fault);
    while (!desktop && session_tick(session, fault))
        continue;
    session_finish(session, fault);
    session_close(session);
    return !fault->failed;
}
