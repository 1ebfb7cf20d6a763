#include "app/command.h"
#include "app/find.h"
#include "base/log.h"
#include "base/unicode.h"

static void write_json(const FoundGames *games, Buffer *out) {
    Json json = {.out = out};
    json_open_object(&json, NULL);
    json_open_array(&json, "games");
    ARRAY_EACH (const FoundGame, game, games) {
        json_open_object(&json, NULL);
        json_text(&json, "engine", game->engine->name);
        json_text(&json, "title", game->detection.title);
        json_text(&json, "path", game->node->path);
        json_open_array(&json, "missing");
        ARRAY_EACH (const char *, file, &game->detection.missing)
            json_text(&json, NULL, *file);
        json_close_array(&json);
        json_text(&json, "advice", game->detection.advice);
        json_close_object(&json);
    }
    json_close_array(&json);
    json_close_object(&json);
    buffer_text(out, "\n");
}

static void write_line(Buffer *out, const char *label, const char *text) {
    buffer_text(out, label);
    unicode_make_printable(out, text);
    buffer_text(out, "\n");
}

static void write_text(const FoundGames *games, Buffer *out) {
    ARRAY_EACH (const FoundGame, game, games) {
        write_line(out, "", game->detection.title);
        write_line(out, "  engine   ", game->engine->name);
        write_line(out, "  path     ", game->node->path);
        ARRAY_EACH (const char *, file, &game->detection.missing)
            write_line(out, "  missing  ", *file);
        if (game->detection.advice)
            write_line(out, "  ", game->detection.advice);
    }
}

static Status run_detect(const Arguments *arguments, const Catalog *catalog, Fault *fault) {
    FoundGames games = {0};
    if (!find_games_at(catalog, arguments->operands.items[0], &games, fault))
        return STATUS_FAILED;
    Buffer text = {0};
    (arguments->json ? write_json : write_text)(&games, &text);
    bool ok = command_print(&text, fault) && games.count > 0;
    if (games.count == 0)
        log_error("%s: no game found", arguments->operands.items[0]);
    buffer_free(&text);
    found_games_free(&games);
    return ok ? STATUS_DONE : STATUS_FAILED;
}

const Command detect_command = {"detect", "PATH",    "Name the games in a folder, disc image or archive", "json", 1,
                                1,        run_detect};
