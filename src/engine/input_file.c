#include "engine/input_file.h"

#include "base/text.h"
#include "base/unicode.h"

#include <inttypes.h>
#include <string.h>

enum { FARTHEST_POINT = 100000, MOST_NOTCHES = 1000 };

typedef struct {
    InputFile *out;
    int64_t tick;
    char *rest; /* of the line */
    Fault cause;
} Parser;

static TimedEvent *add(Parser *parser, int delay, Event event) {
    size_t order = parser->out->events.count;
    TimedEvent *timed = ARRAY_ADD(&parser->out->events);
    *timed = (TimedEvent){.tick = parser->tick + delay, .order = order, .event = event};
    return timed;
}

static int take_number(Parser *parser, int limit) {
    const char *word = text_next_word(&parser->rest);
    int64_t value = 0;
    if (!word)
        fault_set(&parser->cause, "a number is missing");
    else if (!text_to_integer(word, -limit, limit, &value))
        fault_set(&parser->cause, "\"%s\" is not a whole number from -%d to %d", word, limit, limit);
    return (int)value;
}

static Key take_key(Parser *parser) {
    const char *word = text_next_word(&parser->rest);
    Key key = word ? key_from_name(word) : KEY_NONE;
    if (key == KEY_NONE)
        fault_set(&parser->cause, "\"%s\" is not the name of a key", word ? word : "");
    return key;
}

static const char *take_rest(Parser *parser) {
    const char *text = arena_text(&parser->out->arena, parser->rest);
    if (!*text)
        fault_set(&parser->cause, "the text is missing");
    *parser->rest = '\0';
    return text;
}

static void tap(Parser *parser, Key key) {
    add(parser, 0, (Event){.type = EVENT_PRESS, .key = key});
    add(parser, 1, (Event){.type = EVENT_RELEASE, .key = key});
}

static void parse_key(Parser *parser) {
    tap(parser, take_key(parser));
}

static void parse_press(Parser *parser) {
    add(parser, 0, (Event){.type = EVENT_PRESS, .key = take_key(parser)});
}

static void parse_release(Parser *parser) {
    add(parser, 0, (Event){.type = EVENT_RELEASE, .key = take_key(parser)});
}

static void parse_move(Parser *parser) {
    int x = take_number(parser, FARTHEST_POINT);
    int y = take_number(parser, FARTHEST_POINT);
    add(parser, 0, (Event){.type = EVENT_MOVE, .x = x, .y = y});
}

static void parse_click(Parser *parser) {
    static const char *const buttons[] = {"left", "right", "middle"};
    parse_move(parser);
    const char *word = text_next_word(&parser->rest);
    int button = word ? text_find(word, buttons, COUNT_OF(buttons)) : 0;
    if (button < 0)
        fault_set(&parser->cause, "\"%s\" is not left, right or middle", word);
    tap(parser, (Key)(KEY_MOUSE_LEFT + button));
}

static void parse_wheel(Parser *parser) {
    add(parser, 0, (Event){.type = EVENT_WHEEL, .amount = take_number(parser, MOST_NOTCHES)});
}

static const char *const sticks[] = {"left", "right"};

static void parse_stick(Parser *parser) {
    const char *word = text_next_word(&parser->rest);
    int stick = text_find(word ? word : "", sticks, COUNT_OF(sticks));
    if (stick < 0)
        fault_set(&parser->cause, "a stick is left or right");
    int dx = take_number(parser, 100);
    int dy = take_number(parser, 100);
    add(parser, 0, (Event){.type = EVENT_STICK, .amount = stick, .dx = dx, .dy = dy});
}

static void parse_text(Parser *parser) {
    const char *text = take_rest(parser);
    add(parser, 0, (Event){.type = EVENT_TEXT, .text = text});
}

static void parse_screenshot(Parser *parser) {
    parser->rest = text_trim(parser->rest);
    const char *path = take_rest(parser);
    add(parser, 0, (Event){0})->screenshot = path;
}

static const struct {
    const char *name;
    void (*parse)(Parser *parser);
} verbs[] = {
    {"key", parse_key},     {"press", parse_press}, {"release", parse_release},
    {"move", parse_move},   {"click", parse_click}, {"wheel", parse_wheel},
    {"stick", parse_stick}, {"text", parse_text},   {"screenshot", parse_screenshot},
};

static void cut_comment(char *text) {
    for (char *mark = strchr(text, '#'); mark; mark = strchr(mark + 1, '#'))
        if (mark == text || mark[-1] == ' ' || mark[-1] == '\t') {
            *mark = '\0';
            return;
        }
}

static void parse_command(Parser *parser, const char *verb, bool (*check_command)(const char *, Fault *)) {
    Buffer command = {0};
    buffer_text(&command, verb);
    for (const char *word = text_next_word(&parser->rest); word; word = text_next_word(&parser->rest))
        buffer_format(&command, " %s", word);
    const char *text = arena_text(&parser->out->arena, buffer_string(&command));
    buffer_free(&command);
    if (!check_command || !check_command(text, &parser->cause))
        fault_set(&parser->cause, "\"%s\" is not a verb of this game", verb);
    add(parser, 0, (Event){.type = EVENT_COMMAND, .text = text});
}

static void parse_event(Parser *parser, char *verb, bool (*check_command)(const char *, Fault *)) {
    text_lower(verb);
    if (strcmp(verb, "text") != 0)
        cut_comment(parser->rest);
    for (size_t i = 0; i < COUNT_OF(verbs); i++) {
        if (strcmp(verb, verbs[i].name) != 0)
            continue;
        verbs[i].parse(parser);
        const char *surplus = text_next_word(&parser->rest);
        if (surplus)
            fault_set(&parser->cause, "\"%s\" is more than %s takes", surplus, verb);
        return;
    }
    parse_command(parser, verb, check_command);
}

static void parse_line(Parser *parser, bool (*check_command)(const char *, Fault *)) {
    const char *tick = text_next_word(&parser->rest);
    if (!tick || *tick == '#')
        return;
    char *verb = text_next_word(&parser->rest);
    if (!text_to_integer(tick, 0, INT64_MAX / 2, &parser->tick))
        fault_set(&parser->cause, "a line starts with its tick, not \"%s\"", tick);
    else if (!verb)
        fault_set(&parser->cause, "a verb must follow the tick");
    else
        parse_event(parser, verb, check_command);
}

static int compare_events(const void *left, const void *right) {
    const TimedEvent *a = left;
    const TimedEvent *b = right;
    return a->tick != b->tick ? (a->tick > b->tick) - (a->tick < b->tick)
                              : (a->order > b->order) - (a->order < b->order);
}

bool input_file_parse(Bytes file, const char *name, bool (*check_command)(const char *command, Fault *fault),
                      InputFile *out, Fault *fault) {
    *out = (InputFile){0};
    Buffer text = {0};
    unicode_from_text_file(&text, file, CODE_PAGE_1252);
    Parser parser = {.out = out};
    char *lines = (char *)text.data;
    int number = 0;
    while (!parser.cause.failed && *lines) {
        parser.rest = text_next_line(&lines);
        number++;
        parse_line(&parser, check_command);
    }
    buffer_free(&text);
    if (out->events.count)
        qsort(out->events.items, out->events.count, sizeof(TimedEvent), compare_events);
    return !parser.cause.failed || fault_line(fault, name, number, "%s", parser.cause.message);
}

void input_file_free(InputFile *input) {
    ARRAY_FREE(&input->events);
    arena_free(&input->arena);
}

void input_file_write(Buffer *out, int64_t tick, const Event *event) {
    if (event->type == EVENT_DROP)
        return;
    buffer_format(out, "%" PRId64 " ", tick);
    switch (event->type) {
    case EVENT_PRESS: buffer_format(out, "press %s\n", key_name(event->key)); break;
    case EVENT_RELEASE: buffer_format(out, "release %s\n", key_name(event->key)); break;
    case EVENT_MOVE: buffer_format(out, "move %d %d\n", event->x, event->y); break;
    case EVENT_WHEEL: buffer_format(out, "wheel %d\n", event->amount); break;
    case EVENT_STICK: buffer_format(out, "stick %s %d %d\n", sticks[event->amount], event->dx, event->dy); break;
    case EVENT_TEXT: buffer_format(out, "text %s\n", event->text); break;
    default: buffer_format(out, "%s\n", event->text);
    }
}
