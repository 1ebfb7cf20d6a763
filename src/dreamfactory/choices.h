/* The engine's settings. Those that change the rules reach the game as commands, so that a recording holds them. */
#pragma once
#include "dreamfactory/game/game.h"
#include "engine/engine.h"

enum {
    DF_OPTION_PACE,
    DF_OPTION_ENCODING,
    DF_OPTION_ERRORS,
    DF_RULE_OPTIONS,
    DF_OPTION_BRIGHTNESS = DF_RULE_OPTIONS,
    DF_OPTION_RED,
    DF_OPTION_GREEN,
    DF_OPTION_BLUE
};

extern const Option df_options[];

/* "pace brisk", "encoding japanese" or "errors skip". With a NULL game it only checks. */
bool df_obey(DfGame *game, const char *command, Fault *fault);
/* Obeys and records each setting that differs from `seen`, and notes it there. */
void df_follow_settings(DfGame *game, Host *host, int seen[DF_RULE_OPTIONS]);
/* In steps, for red, green and blue. */
void df_brightness(const Settings *settings, int out[3]);
/* Returns whether the event is of a key that changes the brightness. */
bool df_take_brightness_key(Settings *settings, const Event *event);
/* For --language. */
DfEncoding df_encoding_of_language(const char *language);
