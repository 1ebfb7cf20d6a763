/* Commands that tell the player something, in words or sound. */
#include "keeper/game/script/actions.h"

enum { NO_STRING = -1 };

/* 0, 0 for nowhere. */
static Point place_of(const World *world, int place) {
    Point at;
    script_locate(world, place, &at);
    return at;
}

static void display(const ScriptCall *call) {
    message_post(call->world, MAX(call->arguments[0], 0), NULL, call->statement->command == COMMAND_DISPLAY_OBJECTIVE,
                 place_of(call->world, call->arguments[1]));
}

static void display_with_pos(const ScriptCall *call) {
    const int *a = call->arguments;
    message_post(call->world, MAX(a[0], 0), NULL, call->statement->command == COMMAND_DISPLAY_OBJECTIVE_WITH_POS,
                 script_subtile(call->world, a[1], a[2]));
}

/* Slots are filled at load, so inside an IF the last line that names a slot gives its text. */
static const char *text_in_slot(const ScriptCall *call) {
    const char *text = call->statement->text;
    ARRAY_EACH (const Statement, other, &call->script->program.statements)
        if (other->text && other->arguments[0] == call->arguments[0] && call->statement->condition != NO_STATEMENT)
            text = other->text;
    return text;
}

static void quick_message(const ScriptCall *call) {
    message_post(call->world, NO_STRING, text_in_slot(call), call->statement->command == COMMAND_QUICK_OBJECTIVE,
                 place_of(call->world, call->arguments[2]));
}

static void heart_lost_objective(const ScriptCall *call) {
    call->script->heart_lost_string = CLAMP(call->arguments[0], 0, INT32_MAX - 1) + 1;
    call->script->heart_lost_place = call->arguments[1];
}

void script_mourn_heart(World *world) {
    Script *script = world->script;
    if (script->heart_lost_string <= 0 || !world->players[OWNER_RED].ruin_since)
        return;
    message_post(world, script->heart_lost_string - 1, NULL, true, place_of(world, script->heart_lost_place));
    script->heart_lost_string = 0;
}

static int turn_after(const World *world, int turns) {
    return script_saturate((int64_t)world->turn + turns);
}

static void bonus_level_time(const ScriptCall *call) {
    call->script->display.countdown_end = call->arguments[0] > 0 ? turn_after(call->world, call->arguments[0]) : 0;
}

static void tutorial_flash_button(const ScriptCall *call) {
    int turns = call->arguments[1];
    call->script->display.flashing_button = call->arguments[0];
    call->script->display.flash_end = turns < 0 ? FLASH_FOR_EVER : turn_after(call->world, turns);
}

int script_flashing_button(const World *world) {
    const ScriptDisplay *display = &world->script->display;
    return display->flash_end == FLASH_FOR_EVER || world->turn < display->flash_end ? display->flashing_button : 0;
}

static void set_music(const ScriptCall *call) {
    call->script->display.music_track = call->arguments[0];
}

static void play_message(const ScriptCall *call) {
    const int *a = call->arguments;
    if (a[2] > 0)
        cue_add(call->world, (Cue){.kind = a[1] == PLAY_SPEECH ? CUE_SPEECH : CUE_SOUND,
                                   .player = (int)call->owner,
                                   .number = a[2],
                                   .detail = 1});
}

static void zoom_to_location(const ScriptCall *call) {
    Point at;
    if (script_locate(call->world, call->arguments[1], &at))
        cue_add(call->world, (Cue){.kind = CUE_ZOOM, .player = (int)call->owner, .at = at});
}

static void set_box_tooltip_id(const ScriptCall *call) {
    if (call->arguments[0] >= 0 && call->arguments[0] < SCRIPTED_BOX_COUNT)
        call->script->display.box_tooltips[call->arguments[0]] = call->arguments[1];
}

ScriptActions script_display_actions = {
    [COMMAND_DISPLAY_OBJECTIVE] = display,
    [COMMAND_DISPLAY_INFORMATION] = display,
    [COMMAND_DISPLAY_OBJECTIVE_WITH_POS] = display_with_pos,
    [COMMAND_DISPLAY_INFORMATION_WITH_POS] = display_with_pos,
    [COMMAND_QUICK_OBJECTIVE] = quick_message,
    [COMMAND_QUICK_INFORMATION] = quick_message,
    [COMMAND_HEART_LOST_OBJECTIVE] = heart_lost_objective,
    [COMMAND_BONUS_LEVEL_TIME] = bonus_level_time,
    [COMMAND_TUTORIAL_FLASH_BUTTON] = tutorial_flash_button,
    [COMMAND_SET_MUSIC] = set_music,
    [COMMAND_PLAY_MESSAGE] = play_message,
    [COMMAND_ZOOM_TO_LOCATION] = zoom_to_location,
    [COMMAND_SET_BOX_TOOLTIP_ID] = set_box_tooltip_id,
};
