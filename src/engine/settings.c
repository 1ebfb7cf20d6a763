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
    const char *plain;        /* the value of a number or a choice: without a comment after it */
    bool is_judged;           /* a wrong value has been reported */
} Line;

struct Settings {
    char *path; /* NULL once the file has proved unreadable or unwritable: changes then last until the program ends */
    Arena arena;
    ARRAY(Line) lines;
};

static char *without_quotes(char *value) {
    size_t length = strlen(value);
    if (length < 2 || !strchr("\"'", value[0]) || value[length - 1] != value[0])
        return value;
    value[length - 1] = '\0';
    return value + 1;
}

/* Text pasted from a web page has no-break spaces. */
static char *without_spaces(char *text) {
    for (char *space = strstr(text, "\u00A0"); space; space = strstr(space, "\u00A0"))
        space[0] = space[1] = ' ';
    return text_trim(text);
}

static char *without_comment(char *value) {
    value[strcspn(value, "#;")] = '\0';
    return without_spaces(value);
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
    out->name = without_spaces(line);
    out->plain = without_quotes(without_comment(arena_text(&settings->arena, equals + 1)));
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
    for (char *row = text_next_line(&rest); row; row = text_next_line(&rest)) {
        Line *line = ARRAY_ADD(&settings->lines);
        if (!parse_line(settings, row, line) && warn)
            log_warning("%s: line %zu: expected \"name = value\"", settings->path, settings->lines.count);
        line->is_judged = !warn;
    }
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
    /* A link to the file, as those who keep their settings elsewhere have, stays a link. */
    char *target = path_absolute(settings->path);
    if (!folder_make_for(settings->path, &fault) ||
        !output_write_file(target ? target : settings->path, buffer_bytes(&text), OUTPUT_DURABLE, &fault))
        give_up_on_file(settings, &fault);
    free(target);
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

static char folded(char letter) {
    return letter == '_' || letter == ' ' ? '-' : text_lower_char(letter);
}

static bool is_same_name(const char *a, const char *b) {
    while (*a && folded(*a) == folded(*b)) {
        a++;
        b++;
    }
    return *a == *b;
}

/* Of two lines with one name the later counts. */
static Line *find_line(const Settings *settings, const char *name) {
    for (size_t i = settings->lines.count; i-- > 0;)
        if (settings->lines.items[i].name && is_same_name(settings->lines.items[i].name, name))
            return &settings->lines.items[i];
    return NULL;
}

const char *settings_text(const Settings *settings, const char *name, const char *fallback) {
    const Line *line = find_line(settings, name);
    return line ? line->value : fallback;
}

const char *settings_word(const Settings *settings, const char *name, const char *fallback) {
    const Line *line = find_line(settings, name);
    return line && *line->plain ? line->plain : settings_text(settings, name, fallback);
}

void settings_refuse(const Settings *settings, const char *name, const char *expected) {
    Line *line = find_line(settings, name);
    if (!line || line->is_judged || !*line->plain || !settings->path)
        return;
    line->is_judged = true;
    log_warning("%s: line %d: %s must be %s, not \"%s\"", settings->path, (int)(line - settings->lines.items) + 1,
                line->name, expected, line->plain);
}

/* Also as "50%" or "50.0". */
static bool read_number(const Settings *settings, const char *name, int64_t *out) {
    const Line *line = find_line(settings, name);
    if (!line)
        return false;
    char *end = NULL;
    *out = strtoll(line->plain, &end, 10);
    if (end == line->plain)
        return false;
    end += *end == '.' ? 1 + strspn(end + 1, "0") : 0;
    return end[strspn(end, " %")] == '\0';
}

int settings_number(const Settings *settings, const char *name, int fallback, int low, int high) {
    int64_t value = 0;
    if (!read_number(settings, name, &value)) {
        settings_refuse(settings, name, "a whole number");
        value = fallback;
    }
    return (int)CLAMP(value, low, high);
}

static char *format_line(const char *name, const char *value) {
    bool needs_quotes = *value && (strchr(" \t\"'", value[0]) || strchr(" \t", value[strlen(value) - 1]));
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

static bool means_the_same(const char *value, const char *choice) {
    static const char *const switches[][4] = {{"no", "off", "false", "0"}, {"yes", "on", "true", "1"}};
    for (size_t i = 0; i < COUNT_OF(switches); i++)
        if (text_find(value, switches[i], COUNT_OF(switches[i])) >= 0 && text_find(choice, switches[i], 2) >= 0)
            return true;
    return is_same_name(value, choice);
}

static void refuse_option(const Settings *settings, const Option *option) {
    Buffer expected = {0};
    if (!option->choices)
        buffer_format(&expected, "a whole number from %d to %d", option->low, option->high);
    for (int i = 0; option->choices && option->choices[i]; i++)
        buffer_format(&expected, "%s%s", i == 0 ? "" : option->choices[i + 1] ? ", " : " or ", option->choices[i]);
    settings_refuse(settings, option->name, buffer_string(&expected));
    buffer_free(&expected);
}

int settings_option(const Settings *settings, const Option *option) {
    const Line *line = find_line(settings, option->name);
    for (int i = 0; line && option->choices && option->choices[i]; i++)
        if (means_the_same(line->plain, option->choices[i]))
            return i;
    int64_t value = 0;
    bool is_number = !option->choices && read_number(settings, option->name, &value);
    if (line && !line->is_judged && (!is_number || value < option->low || value > option->high))
        refuse_option(settings, option);
    return is_number ? (int)CLAMP(value, option->low, option->high) : option->fallback;
}

void settings_set_option(Settings *settings, const Option *option, int value) {
    if (option->choices)
        settings_set_text(settings, option->name, option->choices[value]);
    else
        settings_set_number(settings, option->name, value);
}
