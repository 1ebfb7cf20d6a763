#include "engine/settings.h"

#include "base/array.h"
#include "base/log.h"
#include "base/text.h"
#include "base/unicode.h"
#include "system/file.h"
#include "system/output.h"

#include <stdio.h>
#include <string.h>

typedef struct {
    const char *text;         /* as the person wrote it */
    const char *name, *value; /* NULL for a comment */
} Line;

struct Settings {
    char *path; /* NULL once the file has proved unreadable or unwritable: changes then last until the program ends */
    Arena arena;
    ARRAY(Line) lines;
};

static char *without_quotes(char *value) {
    size_t length = strlen(value);
    if (length < 2 || value[0] != '"' || value[length - 1] != '"')
        return value;
    value[length - 1] = '\0';
    return value + 1;
}

/* False for a line that is neither a setting, a comment nor blank. */
static bool parse_line(Settings *settings, const char *text, Line *out) {
    *out = (Line){.text = arena_text(&settings->arena, text)};
    char *line = text_trim(arena_text(&settings->arena, text));
    if (!*line || strchr("#;", *line))
        return true;
    char *equals = strchr(line, '=');
    if (!equals)
        return false;
    *equals = '\0';
    out->name = text_trim(line);
    out->value = without_quotes(text_trim(equals + 1));
    return true;
}

static void give_up_on_file(Settings *settings, const Fault *fault) {
    log_warning("%s; changes to the settings will not be kept", fault->message);
    free(settings->path);
    settings->path = NULL;
}

static void parse(Settings *settings, Bytes file, bool warn) {
    Buffer text = {0};
    unicode_from_text_file(&text, file, CODE_PAGE_1252);
    settings->lines.count = 0;
    arena_free(&settings->arena);
    char *rest = (char *)text.data;
    for (char *line = text_next_line(&rest); line; line = text_next_line(&rest))
        if (!parse_line(settings, line, ARRAY_ADD(&settings->lines)) && warn)
            log_warning("%s: line %zu: expected \"name = value\"", settings->path, settings->lines.count);
    buffer_free(&text);
}

static void read_file(Settings *settings, bool warn) {
    if (!settings->path || file_status(settings->path).type == FILE_ABSENT)
        return;
    Arena arena = {0};
    Bytes file = {0};
    Fault fault = {0};
    if (file_load(settings->path, &arena, &file, &fault))
        parse(settings, file, warn);
    else
        give_up_on_file(settings, &fault);
    arena_free(&arena);
}

static void write_file(Settings *settings) {
    if (!settings->path)
        return;
    Buffer text = {0};
    ARRAY_EACH (const Line, line, &settings->lines)
        buffer_format(&text, "%s\n", line->text);
    Fault fault = {0};
    if (!folder_make_for(settings->path, &fault) ||
        !output_write_file(settings->path, buffer_bytes(&text), OUTPUT_DURABLE, &fault))
        give_up_on_file(settings, &fault);
    buffer_free(&text);
}

Settings *settings_open(const char *path) {
    Settings *settings = NEW(Settings);
    settings->path = path ? memory_text(path) : NULL;
    read_file(settings, true);
    return settings;
}

void settings_close(Settings *settings) {
    if (!settings)
        return;
    ARRAY_FREE(&settings->lines);
    arena_free(&settings->arena);
    free(settings->path);
    free(settings);
}

/* Of two lines with one name the later counts. */
static Line *find_line(const Settings *settings, const char *name) {
    for (size_t i = settings->lines.count; i-- > 0;)
        if (settings->lines.items[i].name && text_same(settings->lines.items[i].name, name))
            return &settings->lines.items[i];
    return NULL;
}

const char *settings_text(const Settings *settings, const char *name, const char *fallback) {
    const Line *line = find_line(settings, name);
    return line ? line->value : fallback;
}

int settings_number(const Settings *settings, const char *name, int fallback, int low, int high) {
    int64_t value = fallback;
    text_to_integer(settings_text(settings, name, ""), INT64_MIN, INT64_MAX, &value);
    return (int)CLAMP(value, low, high);
}

static char *format_line(const char *name, const char *value) {
    bool needs_quotes = *value && (strchr(" \t\"", value[0]) || strchr(" \t", value[strlen(value) - 1]));
    char *text = memory_format(needs_quotes ? "%s = \"%s\"" : "%s = %s", name, value);
    /* Names from game data must not start lines of their own. */
    for (char *line_end = strpbrk(text, "\r\n"); line_end; line_end = strpbrk(line_end, "\r\n"))
        *line_end = ' ';
    return text;
}

void settings_set_text(Settings *settings, const char *name, const char *value) {
    const char *old = settings_text(settings, name, NULL);
    if (old && strcmp(old, value) == 0)
        return;
    /* The arguments may point into the lines, which reading the file replaces. */
    char *text = format_line(name, value);
    read_file(settings, false);
    Line changed = {0};
    parse_line(settings, text, &changed);
    Line *line = changed.name ? find_line(settings, changed.name) : NULL;
    *(line ? line : ARRAY_ADD(&settings->lines)) = changed;
    write_file(settings);
    free(text);
}

void settings_set_number(Settings *settings, const char *name, int value) {
    char text[16];
    snprintf(text, sizeof text, "%d", value);
    settings_set_text(settings, name, text);
}

int settings_option(const Settings *settings, const Option *option) {
    if (!option->choices)
        return settings_number(settings, option->name, option->fallback, option->low, option->high);
    const char *value = settings_text(settings, option->name, "");
    for (int i = 0; option->choices[i]; i++)
        if (text_same(value, option->choices[i]))
            return i;
    return option->fallback;
}

void settings_set_option(Settings *settings, const Option *option, int value) {
    if (option->choices)
        settings_set_text(settings, option->name, option->choices[value]);
    else
        settings_set_number(settings, option->name, value);
}
