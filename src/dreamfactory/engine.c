/* DreamFactory's row among the engines: it joins the game to the host's screen, mixer and settings. */
#include "dreamfactory/choices.h"
#include "dreamfactory/detect.h"
#include "dreamfactory/formats/audio.h"
#include "dreamfactory/formats/rows.h"
#include "dreamfactory/game/jump.h"
#include "dreamfactory/game/loop.h"
#include "dreamfactory/game/saves/original.h"
#include "dreamfactory/game/saves/state.h"
#include "dreamfactory/report.h"
#include "dreamfactory/view/cursors.h"
#include "dreamfactory/view/painting.h"
#include "dreamfactory/view/speakers.h"

#include <string.h>

/* Everything besides the game's screen that the picture depends on. */
typedef struct {
    int brightness[3];
    DfPoint pointer;
    char cursor[DF_LONG_NAME_SIZE]; /* empty unless we draw it */
} Look;

typedef struct {
    DfGame *game;
    Host *host;
    int settings_seen[DF_RULE_OPTIONS];
    DfSpeakers speakers;
    DfCursors cursors;
    Look look;
    Picture picture;
    bool picture_is_stale;
} Player;

static void close_game(Game *game) {
    Player *player = (Player *)game;
    df_game_free(player->game);
    df_cursors_free(&player->cursors);
    picture_free(&player->picture);
    free(player);
}

static bool find_install(const GameStart *start, bool is_movie, DfInstall *install, Fault *fault) {
    *install = (DfInstall){0};
    if (is_movie) {
        df_install_around(start->paths[0], install);
        return true;
    }
    for (size_t i = 0; i < start->path_count; i++)
        if (!df_install_add(install, start->paths[i]))
            return fault_in(fault, start->paths[i]->path, "is not a disc or folder of a DreamFactory game");
    df_install_find_discs(install);
    return install->home ||
           fault_in(
               fault, start->paths[0]->path,
               "is disc 2, and the game starts from disc 1, which was not found: put it beside this one, or name both");
}

static void visit_player(Player *player, Visitor *v, Fault *fault) {
    df_game_visit(player->game, v, fault);
    if (!visit_is_hashing(v))
        VISIT_ARRAY(v, player, settings_seen);
}

static bool start_from_original(DfGame *game, const Catalog *catalog, const char *path, Fault *fault) {
    Node *node = node_open(catalog, path, fault);
    Source *source = node ? node_source(node, fault) : NULL;
    if (source && game->lone_movie)
        fault_in(fault, path, "a saved game needs the game, and not one of its movies");
    else if (source)
        df_original_start(game, source, fault);
    node_release(node);
    return !fault->failed;
}

/* What was held down when the save was made is not held now, and no release will come. */
static void let_go(DfGame *game, Host *host) {
    const DfInput *input = &game->input;
    const Key held[] = {(Key)input->held_key, input->button ? KEY_MOUSE_LEFT : KEY_NONE,
                        input->escape ? KEY_ESCAPE : KEY_NONE};
    for (size_t i = 0; i < COUNT_OF(held); i++)
        if (held[i] != KEY_NONE) {
            df_input_take(game, &(Event){EVENT_RELEASE, held[i], .x = input->pointer.x, .y = input->pointer.y});
            host_record(host, "release %s", key_name(held[i]));
        }
}

static Game *open_game(const GameStart *start, Host *host, Fault *fault) {
    bool is_movie = df_is_lone_movie(start->paths[0]);
    DfInstall install;
    find_install(start, is_movie, &install, fault);
    Player *player = NEW(Player);
    DfGame *game = df_game_new(install, is_movie ? start->paths[0] : NULL, start->seed);
    *player = (Player){game, host, .picture_is_stale = true};
    game->save_folder = host->save_folder;
    game->traces = start->trace;
    if (!fault->failed && start->saved)
        visit_player(player, start->saved, fault);
    else if (!fault->failed && df_game_start(game, fault) && start->foreign_save)
        start_from_original(game, host->catalog, start->foreign_save, fault);
    if (!fault->failed && start->scene)
        df_jump_to(game, start->scene, fault);
    if (!fault->failed && !host->headless)
        let_go(game, host);
    if (start->language)
        game->encoding = df_encoding_of_language(start->language);
    if (!fault->failed)
        return (Game *)player;
    close_game((Game *)player);
    return NULL;
}

static bool check_command(const char *command, Fault *fault) {
    return df_obey(NULL, command, fault);
}

static bool take_event(Game *game, const Event *event) {
    Player *player = (Player *)game;
    if (event->type == EVENT_COMMAND)
        return df_obey(player->game, event->text, &(Fault){0});
    return !df_take_brightness_key(player->host->settings, event) && df_input_take(player->game, event);
}

/* Returns whether the picture has changed. Without a window there is no cursor to show. */
static bool update_look(Player *player) {
    DfGame *game = player->game;
    const char *cursor = df_cursor_wanted(game);
    Look look = {0};
    df_brightness(player->host->settings, look.brightness);
    if (cursor && *cursor && !player->host->headless)
        strncpy(look.cursor, cursor, sizeof look.cursor - 1);
    if (*look.cursor || game->switches.open_menu != DF_NO_MENU)
        look.pointer = game->input.pointer;
    player->host->pointer = cursor && !*cursor ? POINTER_SYSTEM : POINTER_HIDDEN;
    bool changed = game->screen.changed || memcmp(&look, &player->look, sizeof look) != 0;
    game->screen.changed = false;
    player->look = look;
    player->picture_is_stale |= changed;
    return changed;
}

static GameStatus tick(Game *opaque, Fault *fault) {
    Player *player = (Player *)opaque;
    DfGame *game = player->game;
    Host *host = player->host;
    df_follow_settings(game, host, player->settings_seen);
    if (df_game_tick(game) && !host->silent)
        df_speakers_follow(&player->speakers, game, host->mixer);
    host->at_rest = !update_look(player);
    host->wants_text = game->dialog.kind == DF_DIALOG_ENTRY;
    host->busy = !df_is_at_rest(game);
    if (game->damage.failed)
        host->trouble = game->damage;
    game->damage.failed = false;
    if (game->failure.failed) {
        fault_set(fault, "%s", game->failure.message);
        return GAME_FAILED;
    }
    return game->phase == DF_ENDED || game->is_put_aside ? GAME_QUIT : GAME_RUNNING;
}

static const Picture *screen(Game *opaque) {
    Player *player = (Player *)opaque;
    const DfGame *game = player->game;
    update_look(player);
    if (!player->picture_is_stale)
        return &player->picture;
    player->picture_is_stale = false;
    df_paint_screen(&game->screen, player->look.brightness, &player->picture);
    if (game->switches.menu_visible)
        df_paint_menu_bar(game, &player->picture);
    if (game->dialog.kind != DF_DIALOG_NONE)
        df_paint_dialog(game, &player->picture);
    if (*player->look.cursor)
        df_paint_cursor(df_cursors_get(&player->cursors, &game->install, player->look.cursor), player->look.pointer,
                        &player->picture);
    return &player->picture;
}

static void visit(Game *game, Visitor *visitor) {
    visit_player((Player *)game, visitor, &(Fault){0});
}

/* A movie by itself is saved only on request, so that watching one leaves no autosave behind. */
static bool describe_save(Game *opaque, char *label, size_t capacity) {
    const Player *player = (Player *)opaque;
    const DfGame *game = player->game;
    df_describe(game, label, capacity);
    return game->phase != DF_ENDED && !game->failure.failed && (!game->lone_movie || player->host->headless);
}

static void report(Game *game, Json *json) {
    df_report(((Player *)game)->game, json);
}

static const Control controls[] = {
    {"Walk ahead", KEY_UP},     {"Turn left", KEY_LEFT, KEY_PAD_L1}, {"Turn right", KEY_RIGHT, KEY_PAD_R1},
    {"Open a door", KEY_SPACE}, {"Skip", KEY_ESCAPE, KEY_PAD_B},     {NULL},
};

const Engine dreamfactory_engine = {
    .name = "dreamfactory",
    .title = "DreamFactory",
    .ticks_per_second = DF_TICKS_PER_SECOND,
    .formats = df_formats,
    .options = df_options,
    .controls = controls,
    .rewinds = true,
    .takes_foreign_saves = true,
    .detect = df_detect,
    .open = open_game,
    .close = close_game,
    .check_command = check_command,
    .event = take_event,
    .tick = tick,
    .screen = screen,
    .visit = visit,
    .describe_save = describe_save,
    .report = report,
};
