/* Quantic Dream's engine: joins a story to its view and to the play loop. */
#include "base/text.h"
#include "quantic/detect.h"
#include "quantic/formats/formats.h"
#include "quantic/game/orders.h"
#include "quantic/view/view.h"
#include "system/file.h"

struct Game {
    Host *host;
    Node *root; /* the first set, or the lone script */
    char *forced_language;
    QdStory *story;
    QdView *view;
};

enum { OPTION_LANGUAGE, OPTION_SUBTITLES, OPTION_STORYBOARD };
enum { STORYBOARD_MAIN, STORYBOARD_TRADE_SHOW };

static const char *const no_or_yes[] = {"no", "yes", NULL};
static const char *const storyboards[] = {[STORYBOARD_MAIN] = "main", [STORYBOARD_TRADE_SHOW] = "trade-show", NULL};

static const Option options[] = {
    [OPTION_LANGUAGE] = {"quantic.language", "Language", .choices = qd_language_names},
    [OPTION_SUBTITLES] = {"quantic.subtitles", "Subtitles", no_or_yes, .fallback = 1},
    [OPTION_STORYBOARD] = {"quantic.storyboard", "Storyboard (from the next game)", .choices = storyboards},
    QD_PICTURE_OPTION,
    {0},
};

/* The language is read as text, so that a code which an override adds can be set by hand. */
static void follow_settings(Game *game) {
    const Settings *settings = game->host->settings;
    QdLines *lines = &game->story->lines;
    const char *language = settings_word(settings, options[OPTION_LANGUAGE].name, qd_language_names[0]);
    text_copy(lines->language, sizeof lines->language, game->forced_language ? game->forced_language : language);
    game->view->shows_subtitles = settings_option(settings, &options[OPTION_SUBTITLES]);
}

/* Takes the node, which may be NULL. */
static void add_overrides(Game *game, Node *node, Fault *fault) {
    if (node)
        qd_overrides_load(&game->story->lines.overrides, node, fault);
    node_release(node);
}

/* Later ones win: the game's folder, the player's, the command line. */
static bool load_overrides(Game *game, const GameStart *start, Fault *fault) {
    Node *folder = game->story->video.folder;
    add_overrides(game, folder ? node_find(folder, "overrides") : NULL, fault);
    char *own = game->host->save_folder ? path_join(game->host->save_folder, "overrides") : NULL;
    if (own && file_status(own).type == FILE_FOLDER)
        add_overrides(game, node_open(game->host->catalog, own, fault), fault);
    free(own);
    add_overrides(game, start->data ? node_retain(start->data) : NULL, fault);
    /* Reading all of a retail game's text takes a while, so it is done only for a table that is being tried out. */
    if (start->data && !start->saved && !fault->failed) {
        qd_overrides_try(&game->story->lines.overrides, game->story->set);
        qd_overrides_warn_of_unused(&game->story->lines.overrides, "game");
    }
    return !fault->failed;
}

static bool run_lone_scripts(Game *game, const GameStart *start, Fault *fault) {
    if (start->saved || start->scene)
        return fault_in(fault, game->root->path, "a lone script has no scenes and no saves");
    qd_story_clear(game->story);
    for (size_t i = 0; i < start->path_count; i++) {
        Bytes script;
        if (!node_bytes(start->paths[i], &script, fault))
            return false;
        qd_sandbox_run(&game->story->sandbox, script, start->paths[i]->entry.name);
    }
    return true;
}

static bool resume(Game *game, Visitor *saved, Fault *fault) {
    qd_story_visit(game->story, saved);
    if (!visit_ok(saved) || !qd_checkpoint_resume(game->story, fault))
        return false;
    game->host->tick = game->story->tick;
    return true;
}

static bool begin_story(Game *game, const GameStart *start, Fault *fault) {
    if (!load_overrides(game, start, fault))
        return false;
    if (start->saved)
        return resume(game, start->saved, fault);
    Fault unknown = {0};
    const QdListedScene *scene = start->scene ? qd_scenes_find(&game->story->scenes, start->scene, &unknown) : NULL;
    if (unknown.failed)
        return fault_in(fault, start->paths[0]->path, "%s", unknown.message);
    qd_scenes_launch(game->story, scene);
    qd_story_offer_scenes(game->story);
    return true;
}

static void close_game(Game *game) {
    qd_view_close(game->view);
    qd_story_close(game->story);
    node_release(game->root);
    free(game->forced_language);
    free(game);
}

/* Passes on a lone script's error, or a limit that any script has passed. */
static bool check_scripts(const QdStory *story, Fault *fault) {
    return !story->sandbox.fault.failed || fault_set(fault, "%s", story->sandbox.fault.message);
}

static void open_story(Game *game, QdSet *set, const GameStart *start) {
    Node *folder = set ? qd_game_folder(game->root) : node_parent(game->root);
    game->forced_language = start->language ? memory_text(start->language) : NULL;
    game->story = qd_story_open(set, folder, game->root->path, start->seed);
    game->story->is_trade_show =
        settings_option(game->host->settings, &options[OPTION_STORYBOARD]) == STORYBOARD_TRADE_SHOW;
    game->story->journal.traces = start->trace;
    game->story->journal.echoes = !set || start->trace;
    game->view = qd_view_open(game->story, game->host);
    follow_settings(game);
}

static Game *open_game(const GameStart *start, Host *host, Fault *fault) {
    bool is_lone = qd_is_lone_script(start->paths[0]);
    Game *game = NEW(Game);
    game->host = host;
    game->root = node_retain(is_lone ? start->paths[0] : start->opened);
    QdSet *set = is_lone ? NULL : qd_set_of(game->root, fault);
    if (!fault->failed)
        open_story(game, set, start);
    if (fault->failed || !(is_lone ? run_lone_scripts : begin_story)(game, start, fault)) {
        close_game(game);
        return NULL;
    }
    check_scripts(game->story, fault);
    return game;
}

static bool take_event(Game *game, const Event *event) {
    if (event->type == EVENT_COMMAND)
        qd_order_give(game->story, event->text);
    else
        qd_view_event(game->view, event);
    return event->type == EVENT_COMMAND;
}

static GameStatus tick(Game *game, Fault *fault) {
    QdStory *story = game->story;
    follow_settings(game);
    qd_story_tick(story);
    qd_view_tick(game->view);
    qd_registry_take_damage(story->registry, &game->host->trouble);
    if (!check_scripts(story, fault))
        return GAME_FAILED;
    if (story->wish == QD_WISH_QUIT)
        return GAME_QUIT;
    if (story->wish == QD_WISH_SAVES || story->wish == QD_WISH_SETTINGS)
        game->host->request = story->wish == QD_WISH_SAVES ? REQUEST_LOAD : REQUEST_SETTINGS;
    story->wish = QD_WISH_NOTHING;
    return story->set || story->controllers.count > 0 ? GAME_RUNNING : GAME_DECIDED;
}

static bool draw(Game *game, const Frame *frame, Fault *fault) {
    return qd_view_draw(game->view, frame, fault);
}

static void visit(Game *game, Visitor *visitor) {
    qd_story_visit(game->story, visitor);
}

/* A scene with no name for saves, such as a menu, must not push a player's progress out of the autosaves. */
static bool describe_save(Game *game, char *label, size_t capacity) {
    const QdListedScene *current = game->story->scenes.current;
    if (!current)
        return false;
    text_copy(label, capacity, *current->scene->save_label ? current->scene->save_label : current->scene->label);
    return *current->scene->save_label || game->host->headless;
}

static void report(Game *game, Json *json) {
    qd_story_report(game->story, json);
}

const Engine quantic_engine = {
    .name = "quantic",
    .title = "Quantic Dream",
    .ticks_per_second = QD_STAGE_TICK_RATE,
    .formats = qd_formats,
    .options = options,
    .controls = qd_controls,
    .mixes_surround = true,
    .reads_pad = true,
    .detect = qd_detect,
    .open = open_game,
    .close = close_game,
    .check_command = qd_order_check,
    .event = take_event,
    .tick = tick,
    .draw = draw,
    .visit = visit,
    .describe_save = describe_save,
    .report = report,
};
