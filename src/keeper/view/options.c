#include "keeper/view/options.h"

static const char *const key_sets[] = {"modern", "classic", NULL};
static const char *const wall_heights[] = {"high", "low", NULL};
static const char *const views[] = {"angled", "front", NULL};
static const char *const switches[] = {"off", "on", NULL};
static const char *const languages[] = {"as installed", "English", "Dutch",   "French",  "German",
                                        "Italian",      "Polish",  "Spanish", "Swedish", NULL};

const Option keeper_options[OPTION_COUNT + 1] = {
    [OPTION_CLASSIC_KEYS] = {"keeper.keys", "Key set", key_sets},
    [OPTION_PANEL_PERCENT] = {"keeper.panel", "Panel size", .low = 50, .high = 100, .step = 5, .fallback = 100},
    [OPTION_LOW_WALLS] = {"keeper.walls", "Walls", wall_heights},
    [OPTION_FRONT_VIEW] = {"keeper.view", "View", views},
    [OPTION_BRIGHTNESS_PERCENT] = {"keeper.brightness", "Brightness", .low = 50, .high = 250, .step = 10,
                                   .fallback = 100},
    [OPTION_SCROLL_PERCENT] = {"keeper.scroll_speed", "Scroll speed", .low = 30, .high = 300, .step = 10,
                               .fallback = 100},
    [OPTION_EDGE_SCROLLING] = {"keeper.edge_scrolling", "Scroll at the edges", switches, .fallback = 1},
    [OPTION_CONFINE_POINTER] = {"keeper.confine_pointer", "Keep the pointer in the window", switches},
    [OPTION_CAPTIONS] = {"keeper.captions", "Show the mentor's words", switches, .fallback = 1},
    [OPTION_LANGUAGE] = {"keeper.language", "Language", languages},
    [OPTION_LOOK_PERCENT] = {"keeper.look_speed", "Mouse speed in possession", .low = 20, .high = 400, .step = 20,
                             .fallback = 100},
    [OPTION_INVERT_LOOK] = {"keeper.invert_look", "Invert the mouse in possession", switches},
};
