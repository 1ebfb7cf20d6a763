/* Dungeon Keeper's settings, as the overlay offers them. */
#pragma once
#include "engine/settings.h"

typedef enum {
    OPTION_CLASSIC_KEYS,
    OPTION_PANEL_PERCENT,
    OPTION_LOW_WALLS,
    OPTION_FRONT_VIEW,
    OPTION_BRIGHTNESS_PERCENT,
    OPTION_SCROLL_PERCENT,
    OPTION_EDGE_SCROLLING,
    OPTION_CONFINE_POINTER,
    OPTION_CAPTIONS,
    OPTION_LANGUAGE, /* 0 for the installed one, else a KeeperLanguage plus 1 */
    OPTION_LOOK_PERCENT,
    OPTION_INVERT_LOOK,
    OPTION_COUNT
} KeeperOption;

/* Ends with a NULL name. */
extern const Option keeper_options[OPTION_COUNT + 1];

static inline int keeper_option(const Settings *settings, KeeperOption option) {
    return settings_option(settings, &keeper_options[option]);
}
