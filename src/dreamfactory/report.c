#include "dreamfactory/report.h"

#include "base/text.h"

#include <string.h>

typedef struct {
    const DfGame *game;
    Json *json;
    Arena arena;
} Report;

/* NULL stays NULL. */
static char *decoded(Report *report, const char *text) {
    if (!text)
        return NULL;
    Buffer utf8 = {0};
    df_text_decode(&utf8, report->game->encoding, text);
    char *copy = arena_text(&report->arena, buffer_string(&utf8));
    buffer_free(&utf8);
    return copy;
}

static const char *lower(Report *report, const char *name) {
    char *text = decoded(report, name);
    if (text)
        text_lower(text);
    return text;
}

static void add_name(Report *report, const char *key, const char *name) {
    json_text(report->json, key, lower(report, name));
}

static void add_places(Report *report, const DfGame *game) {
    const DfScene *scene = df_open_set(game) ? df_current_scene(game) : NULL;
    add_name(report, "set", scene ? df_open_set(game)->name : NULL);
    add_name(report, "scene", scene ? scene->name : NULL);
    add_name(report, "view", scene ? df_current_view_name(game) : NULL);
    add_name(report, "stage", df_open_stage(game) ? df_open_stage(game)->name : NULL);
    add_name(report, "flat", df_open_stage(game) ? df_current_flat(game)->name : NULL);
    add_name(report, "movie", game->movie.file != DF_NO_FILE ? df_file_name(game, game->movie.file) : NULL);
    add_name(report, "puppet", df_open_puppet(game) ? df_open_puppet(game)->name : NULL);
}

static void add_globals(Report *report, const DfVariables *globals) {
    json_open_object(report->json, "globals");
    ARRAY_EACH (const DfVariable, global, globals) {
        const char *name = lower(report, global->name);
        if (global->value.type == DF_TEXT)
            json_text(report->json, name, decoded(report, global->value.text));
        else if (global->value.type == DF_LOGIC)
            json_bool(report->json, name, global->value.number);
        else
            json_integer(report->json, name, global->value.number);
    }
    json_close_object(report->json);
}

static void add_members(Report *report, const char *key, const DfMembers *members) {
    Json *json = report->json;
    json_open_object(json, key);
    ARRAY_EACH (const DfMember, member, members) {
        json_open_object(json, lower(report, member->name));
        json_bool(json, "visible", member->visible > 0);
        add_name(report, "pose", member->pose);
        add_name(report, "star", member->star);
        add_name(report, "owner", member->owner);
        json_integer(json, "angle", member->angle);
        json_integer(json, "x", member->in_world ? member->place.x : member->point.x);
        json_integer(json, "y", member->in_world ? member->place.y : member->point.y);
        json_close_object(json);
    }
    json_close_object(json);
}

void df_report(const DfGame *game, Json *json) {
    Report report = {game, json};
    const char *messages = buffer_string(&game->messages);
    json_open_array(json, "messages");
    for (size_t at = 0; at < game->messages.size; at += strlen(messages + at) + 1)
        json_text(json, NULL, messages + at);
    json_close_array(json);
    add_places(&report, game);
    json_open_array(json, "choices");
    for (int i = 0; df_open_puppet(game) && i < game->talk.choices.count; i++)
        json_text(json, NULL, decoded(&report, game->talk.choices.items[i].text));
    json_close_array(json);
    json_text(json, "dialog", game->dialog.kind != DF_DIALOG_NONE ? game->dialog.prompt : NULL);
    json_integer(json, "frame", game->tables.frame);
    add_globals(&report, &game->tables.globals);
    add_members(&report, "actors", &game->tables.members[DF_ACTOR]);
    add_members(&report, "props", &game->tables.members[DF_PROP]);
    arena_free(&report.arena);
}

void df_describe(const DfGame *game, char *label, size_t capacity) {
    Report report = {game};
    const char *place = game->movie.file != DF_NO_FILE ? df_file_name(game, game->movie.file)
                        : df_open_set(game)            ? df_open_set(game)->name
                        : df_open_stage(game)          ? df_open_stage(game)->name
                                                       : "start";
    text_copy(label, capacity, lower(&report, place));
    label[0] = text_upper_char(label[0]);
    arena_free(&report.arena);
}
