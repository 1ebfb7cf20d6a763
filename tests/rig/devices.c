/* With RIG_DEVICES naming a file, a virtual pad is plugged in, and each line added to the file is acted out. It logs
 * each line that it has done.
 *
 *   button NAME 0|1, axis NAME VALUE   with SDL's names
 *   drop PATH                          a file on the window
 *   wait SECONDS, watch SECONDS        let that much time pass, unseen or drawn, and then hold the clock
 *   point X Y                          bring the pointer there with the left stick, and then hold the clock */
#include "rig/rig.h"

#include "base/text.h"

#include <SDL.h>
#include <stdio.h>

int __real_SDL_PollEvent(SDL_Event *event);

typedef struct {
    FILE *script;
    SDL_Joystick *pad;
    bool owes_report;
} Devices;

/* The functions that the rig stands in for take no context. */
static Devices *rig(void) {
    static Devices state;
    return &state;
}

void rig_lean(const char *axis, int value) {
    SDL_JoystickSetVirtualAxis(rig()->pad, SDL_GameControllerGetAxisFromString(axis), (Sint16)value);
}

static void act_out(char *line) {
    const char *verb = text_next_word(&line);
    if (text_same(verb, "drop")) {
        SDL_PushEvent(&(SDL_Event){.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(strtok(line, "\n"))}});
        return;
    }
    const char *first = text_next_word(&line);
    int second = (int)strtol(line, NULL, 10);
    if (text_same(verb, "axis"))
        rig_lean(first, second);
    else if (text_same(verb, "button"))
        SDL_JoystickSetVirtualButton(rig()->pad, SDL_GameControllerGetButtonFromString(first), (Uint8)second);
    else if (text_same(verb, "point"))
        rig_point((int)strtol(first, NULL, 10), second);
    else
        rig_pass_time(strtod(first, NULL), text_same(verb, "watch"));
}

static void plug_in(const char *script) {
    rig()->script = fopen(script, "r");
    rig()->pad = SDL_JoystickOpen(SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                                            SDL_CONTROLLER_BUTTON_MAX, 0));
    /* Half way is where a virtual trigger would start. */
    rig_lean("lefttrigger", SDL_JOYSTICK_AXIS_MIN);
    rig_lean("righttrigger", SDL_JOYSTICK_AXIS_MIN);
}

static void take_next_line(void) {
    if (rig()->owes_report)
        fputs("rig: done\n", stderr);
    char line[4096];
    clearerr(rig()->script);
    rig()->owes_report = fgets(line, sizeof line, rig()->script) != NULL;
    if (rig()->owes_report)
        act_out(line);
}

int __wrap_SDL_PollEvent(SDL_Event *event) {
    const char *script = getenv("RIG_DEVICES");
    if (script && !rig()->script)
        plug_in(script);
    int result = __real_SDL_PollEvent(event);
    if (rig()->script && !result && !rig_is_busy())
        take_next_line();
    return result;
}
