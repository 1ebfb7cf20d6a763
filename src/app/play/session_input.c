/* Events on their way to the game, from the window or an input file, and from there into a recording. */
#include "app/play/saves.h"

#include "system/file.h"

static const struct {
    Key key;
    unsigned modifier;
} modifier_keys[] = {{KEY_SHIFT, MODIFIER_SHIFT}, {KEY_CTRL, MODIFIER_CTRL}, {KEY_ALT, MODIFIER_ALT}};

static const struct {
    Key key;
    void (*act)(Session *session);
} shortcuts[] = {
    {KEY_F5, saves_quick_save}, {KEY_F8, saves_rewind}, {KEY_F9, saves_quick_load}, {KEY_F12, saves_keep_screenshot}};

bool session_read_input_file(Session *session, Fault *fault) {
    const char *path = session->arguments->input;
    Arena arena = {0};
    Bytes file = {0};
    bool ok = !path || (file_load(path, &arena, &file, fault) &&
                        input_file_parse(file, path, session->engine->check_command, &session->input, fault));
    arena_free(&arena);
    ARRAY_EACH (const TimedEvent, timed, &session->input.events)
        session->keeps_moments |= timed->event.key == KEY_F8 && session->engine->rewinds;
    return ok;
}

static void note(InputState *state, const Event *event) {
    if (event->type == EVENT_PRESS || event->type == EVENT_RELEASE)
        state->held[event->key] = event->type == EVENT_PRESS;
    if (event->type == EVENT_MOVE) {
        state->x = event->x;
        state->y = event->y;
    }
}

static void record_one(Session *session, Event event) {
    input_file_write(&session->recording, session->host.tick, &event);
    note(&session->recorded, &event);
}

/* The game may have left out the moves and modifier keys that give this event its meaning. */
static void record(Session *session, const Event *event) {
    const InputState *recorded = &session->recorded;
    bool has_place = event->type == EVENT_PRESS || event->type == EVENT_RELEASE || event->type == EVENT_WHEEL;
    if (has_place && (recorded->x != event->x || recorded->y != event->y))
        record_one(session, (Event){.type = EVENT_MOVE, .x = event->x, .y = event->y});
    for (size_t i = 0; has_place && i < COUNT_OF(modifier_keys); i++) {
        Key key = modifier_keys[i].key;
        if (key != event->key && recorded->held[key] != session->given.held[key])
            record_one(session, (Event){.type = session->given.held[key] ? EVENT_PRESS : EVENT_RELEASE, .key = key});
    }
    record_one(session, *event);
}

/* With Ctrl held these keys are the game's. */
static bool serves_shortcut(Session *session, const Event *event) {
    if (session->given.held[event->type == EVENT_RELEASE ? event->key : KEY_CTRL])
        return false;
    for (size_t i = 0; i < COUNT_OF(shortcuts); i++) {
        if (event->key != shortcuts[i].key)
            continue;
        if (event->type == EVENT_PRESS)
            shortcuts[i].act(session);
        return true;
    }
    return false;
}

void session_event(Session *session, const Event *event) {
    if (event->repeat || serves_shortcut(session, event))
        return;
    Event whole = *event;
    note(&session->given, event);
    whole.x = session->given.x;
    whole.y = session->given.y;
    whole.modifiers = 0;
    for (size_t i = 0; i < COUNT_OF(modifier_keys); i++)
        whole.modifiers |= session->given.held[modifier_keys[i].key] ? modifier_keys[i].modifier : 0;
    if (session->engine->event(session->game, &whole) && session->host.recording)
        record(session, &whole);
}

void session_release_keys(Session *session) {
    for (Key key = 0; key < KEY_COUNT; key++)
        if (session->given.held[key])
            session_event(session, &(Event){.type = EVENT_RELEASE, .key = key});
}

bool session_apply_input_file(Session *session, Fault *fault) {
    while (session->next_input < session->input.events.count && !fault->failed) {
        TimedEvent timed = session->input.events.items[session->next_input];
        if (timed.tick > session->host.tick)
            break;
        session->next_input++;
        if (timed.event.type == EVENT_MOVE) {
            timed.event.dx = timed.event.x - session->given.x;
            timed.event.dy = timed.event.y - session->given.y;
        }
        if (timed.screenshot)
            session_screenshot(session, timed.screenshot, fault);
        else
            session_event(session, &timed.event);
    }
    return !fault->failed;
}
