#include "base/text.h"
#include "base/unicode.h"
#include "dreamfactory/game/script/builtins.h"
#include "dreamfactory/game/world/angles.h"

enum { REPEAT_DELAY = 30, REPEAT_PERIOD = 2, MOST_POLLS = 64, ESCAPE_AS_COMMAND = '.' };

static const struct {
    Key key;
    const char *name;
} named_keys[] = {{KEY_UP, "uparrow"}, {KEY_DOWN, "downarrow"}, {KEY_LEFT, "leftarrow"}, {KEY_RIGHT, "rightarrow"},
                  {KEY_ENTER, "\r"},   {KEY_TAB, "\t"},         {KEY_BACKSPACE, "\b"}};

static void remove_at(DfInput *input, int index, DfInputEvent *out) {
    if (out)
        *out = input->queue[index];
    for (input->count--; index < input->count; index++)
        input->queue[index] = input->queue[index + 1];
}

bool df_input_next(DfInput *input, DfInputEvent *out) {
    if (input->count == 0)
        return false;
    remove_at(input, 0, out);
    return true;
}

bool df_input_pick(DfInput *input, DfInputKind kind, DfInputEvent *out) {
    for (int i = 0; i < input->count; i++)
        if (input->queue[i].kind == kind) {
            remove_at(input, i, out);
            return true;
        }
    return false;
}

void df_input_flush(DfInput *input) {
    input->count = 0;
}

static void enqueue(DfInput *input, DfInputEvent event) {
    if (event.kind == DF_INPUT_REPEAT || input->count == DF_QUEUE_SIZE)
        df_input_pick(input, DF_INPUT_REPEAT, NULL);
    /* Scripts that never take input must not lock out Esc. */
    if (event.kind == DF_INPUT_INTERRUPT && input->count == DF_QUEUE_SIZE)
        input->count--;
    if (input->count < DF_QUEUE_SIZE)
        input->queue[input->count++] = event;
}

static bool is_printable(int key) {
    return key >= KEY_SPACE && key < KEY_UP;
}

static bool enqueue_key(DfInput *input, DfInputKind kind, int key) {
    DfInputEvent event = {.kind = kind};
    if (is_printable(key))
        event.key[0] = input->modifiers & MODIFIER_SHIFT ? text_upper_char((char)key) : (char)key;
    for (size_t i = 0; i < COUNT_OF(named_keys); i++)
        if ((int)named_keys[i].key == key)
            DF_COPY(event.key, named_keys[i].name);
    if (*event.key)
        enqueue(input, event);
    return *event.key;
}

/* The original leaves the volume to the boot script outside movies and conversations; not every game has that. */
static void take_command_key(DfGame *game, char key) {
    bool interrupts = key == 'q' || key == ESCAPE_AS_COMMAND;
    enqueue(&game->input, (DfInputEvent){.kind = interrupts ? DF_INPUT_INTERRUPT : DF_INPUT_COMMAND, .key = {key}});
    if (key >= '0' && key <= '9')
        game->switches.wave_volume = key - '0';
    else if (key == 't')
        df_movie_toggle_theme(game);
}

static void take_press(DfGame *game, Key key) {
    DfInput *input = &game->input;
    char picked = '\0';
    if (df_menu_press(game, key, &picked)) {
        if (picked)
            take_command_key(game, picked);
    } else if (key == KEY_MOUSE_LEFT) {
        enqueue(input, (DfInputEvent){.kind = DF_INPUT_CLICK, .point = input->pointer});
    } else if (key == KEY_ESCAPE) {
        take_command_key(game, ESCAPE_AS_COMMAND);
    } else if (input->modifiers & MODIFIER_CTRL) {
        if (is_printable((int)key))
            take_command_key(game, (char)key);
    } else if (enqueue_key(input, DF_INPUT_KEY, (int)key)) {
        input->held_key = (int)key;
        input->held_ticks = 0;
    }
}

static void take_release(DfInput *input, Key key) {
    if (key == KEY_MOUSE_LEFT)
        input->released_at = input->pointer;
    if ((int)key != input->held_key)
        return;
    input->held_key = KEY_NONE;
    df_input_pick(input, DF_INPUT_REPEAT, NULL);
}

static void take_text(DfGame *game, const char *text) {
    Bytes bytes = utf8_bytes(text);
    for (size_t at = 0; at < bytes.size;) {
        int byte = df_character_byte(game->encoding, utf8_next(bytes, &at));
        if (byte > 0)
            enqueue(&game->input, (DfInputEvent){.kind = DF_INPUT_KEY, .key = {(char)byte}});
    }
}

bool df_input_take(DfGame *game, const Event *event) {
    DfInput *input = &game->input;
    bool is_key = event->type == EVENT_PRESS || event->type == EVENT_RELEASE;
    if (!is_key && event->type != EVENT_MOVE && event->type != EVENT_TEXT && event->type != EVENT_WHEEL)
        return false;
    if (event->type == EVENT_MOVE || (is_key && event->key == KEY_MOUSE_LEFT))
        input->pointer = (DfPoint){CLAMP(event->x, INT16_MIN, INT16_MAX), CLAMP(event->y, INT16_MIN, INT16_MAX)};
    input->modifiers = is_key ? event->modifiers : input->modifiers;
    input->button = is_key && event->key == KEY_MOUSE_LEFT ? event->type == EVENT_PRESS : input->button;
    input->escape = is_key && event->key == KEY_ESCAPE ? event->type == EVENT_PRESS : input->escape;
    if (event->type == EVENT_RELEASE)
        take_release(input, event->key);
    if (game->dialog.kind != DF_DIALOG_NONE)
        df_dialog_event(game, event);
    else if (event->type == EVENT_PRESS)
        take_press(game, event->key);
    else if (event->type == EVENT_TEXT)
        take_text(game, event->text);
    return true;
}

void df_input_repeat(DfGame *game) {
    DfInput *input = &game->input;
    if (input->held_key == KEY_NONE || game->dialog.kind != DF_DIALOG_NONE || ++input->held_ticks < REPEAT_DELAY)
        return;
    input->held_ticks = REPEAT_DELAY - REPEAT_PERIOD;
    enqueue_key(input, DF_INPUT_REPEAT, input->held_key);
}

bool df_poll(DfGame *game) {
    if (++game->machine.polls <= MOST_POLLS)
        return true;
    df_wait(game);
    return false;
}

static void get_mouse(DfGame *game, DfTask *task) {
    (void)task;
    if (df_poll(game))
        df_give_number(game, df_point_pack(game->input.pointer));
}

static void get_button(DfGame *game, DfTask *task) {
    (void)task;
    if (df_poll(game))
        df_give_logic(game, game->input.button);
}

static void get_modifier(DfGame *game, DfTask *task) {
    if (df_poll(game))
        df_give_logic(game, game->input.modifiers & (unsigned)df_variant(task));
}

static void flush_events(DfGame *game, DfTask *task) {
    (void)task;
    df_input_flush(&game->input);
}

const DfBuiltin df_input_builtins[] = {
    {"mouse", "=", get_mouse},
    {"button", "=", get_button},
    {"stilldown", "=", get_button},
    {"shiftkey", "=", get_modifier, MODIFIER_SHIFT},
    {"optionkey", "=", get_modifier, MODIFIER_ALT},
    {"commandkey", "=", get_modifier, MODIFIER_CTRL},
    {"flushevents", "", flush_events},
    {NULL},
};
