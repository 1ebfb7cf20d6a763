/* The settings that every engine shares. */
#pragma once
#include "engine/settings.h"

typedef enum {
    OPTION_VOLUME,
    OPTION_EFFECTS_VOLUME,
    OPTION_MUSIC_VOLUME,
    OPTION_SPEECH_VOLUME,
    OPTION_SPEAKERS,
    OPTION_FULL_SCREEN,
    OPTION_SCALING,
    OPTION_PAUSE_UNFOCUSED,
    OPTION_COUNT
} CommonOption;

enum { SPEAKERS_STEREO, SPEAKERS_SURROUND };
enum { SCALING_SMOOTH, SCALING_CRISP };

/* Ends with a NULL name. */
extern const Option common_options[];

int option_value(const Settings *settings, CommonOption option);

/* The player's own file. A headless run has one only under OLDHAUNT_HOME. */
Settings *options_open_settings(bool headless);
/* A path in the player's data folder, under the same rule; or NULL. The caller frees it. */
char *options_data_path(bool headless, const char *name);
