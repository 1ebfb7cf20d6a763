#include "app/options.h"

#include "base/memory.h"
#include "base/text.h"
#include "system/process.h"

static const char *const no_or_yes[] = {"no", "yes", NULL};
static const char *const speakers[] = {[SPEAKERS_STEREO] = "stereo", [SPEAKERS_SURROUND] = "5.1", NULL};
static const char *const scalings[] = {[SCALING_SMOOTH] = "smooth", [SCALING_CRISP] = "crisp", NULL};

const Option common_options[OPTION_COUNT + 1] = {
    [OPTION_VOLUME] = {"volume", "Volume", NULL, 0, 100, 5, 100},
    [OPTION_EFFECTS_VOLUME] = {"volume.effects", "Effects", NULL, 0, 100, 5, 100},
    [OPTION_MUSIC_VOLUME] = {"volume.music", "Music", NULL, 0, 100, 5, 100},
    [OPTION_SPEECH_VOLUME] = {"volume.speech", "Speech", NULL, 0, 100, 5, 100},
    [OPTION_SPEAKERS] = {"speakers", "Speakers (from the next game)", speakers},
    [OPTION_FULL_SCREEN] = {"full-screen", "Full screen (Alt+Enter)", no_or_yes},
    [OPTION_SCALING] = {"scaling", "Scaling of small screens", scalings},
    [OPTION_PAUSE_UNFOCUSED] = {"pause-unfocused", "Pause in the background", no_or_yes, .fallback = 1},
};

int option_value(const Settings *settings, CommonOption option) {
    return settings_option(settings, &common_options[option]);
}

static char *user_path(bool headless, UserFolder which, const char *name) {
    char *folder = headless ? process_environment("OLDHAUNT_HOME") : process_user_folder(which);
    char *path = folder ? path_join(folder, name) : NULL;
    free(folder);
    return path;
}

Settings *options_open_settings(bool headless) {
    char *path = user_path(headless, USER_SETTINGS, "settings.txt");
    Settings *settings = settings_open(path);
    free(path);
    return settings;
}

char *options_data_path(bool headless, const char *name) {
    return user_path(headless, USER_DATA, name);
}
