/* With RIG_DEVICES naming a file, a virtual pad is plugged in, and each line added to the file is acted out:
 * `button NAME 0|1`, `axis NAME VALUE` with SDL's names, or `drop PATH`. It logs each line that it has done. */
#include <SDL.h>
#include <stdio.h>

int __real_SDL_PollEvent(SDL_Event *event);

static void act_out(SDL_Joystick *pad, char *line) {
    const char *verb = strtok(line, " ");
    if (strcmp(verb, "drop") == 0) {
        SDL_PushEvent(&(SDL_Event){.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(strtok(NULL, "\n"))}});
        return;
    }
    const char *name = strtok(NULL, " ");
    long value = strtol(strtok(NULL, "\n"), NULL, 10);
    if (strcmp(verb, "axis") == 0)
        SDL_JoystickSetVirtualAxis(pad, SDL_GameControllerGetAxisFromString(name), (Sint16)value);
    else
        SDL_JoystickSetVirtualButton(pad, SDL_GameControllerGetButtonFromString(name), (Uint8)value);
}

int __wrap_SDL_PollEvent(SDL_Event *event) {
    static struct {
        FILE *script;
        SDL_Joystick *pad;
    } rig;
    const char *path = getenv("RIG_DEVICES");
    if (path && !rig.script) {
        rig.script = fopen(path, "r");
        rig.pad = SDL_JoystickOpen(SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                                             SDL_CONTROLLER_BUTTON_MAX, 0));
    }
    int result = __real_SDL_PollEvent(event);
    char line[4096];
    if (rig.script && !result) {
        clearerr(rig.script);
        if (fgets(line, sizeof line, rig.script)) {
            act_out(rig.pad, line);
            fputs("rig: done\n", stderr);
        }
    }
    return result;
}
