/* What a retail copy holds. */
#include "keeper/formats/install.h"

static const struct {
    int first, last;
    LevelSeries series;
    bool deeper;
} level_ranges[] = {
    {1, 20, SERIES_CAMPAIGN, false},      {50, 79, SERIES_MULTIPLAYER, false},  {80, 88, SERIES_DEEPER, true},
    {91, 95, SERIES_DEEPER, true},        {97, 97, SERIES_DEEPER, true},        {100, 105, SERIES_SECRET, false},
    {122, 124, SERIES_MULTIPLAYER, true}, {126, 127, SERIES_MULTIPLAYER, true}, {130, 133, SERIES_MULTIPLAYER, true},
    {135, 135, SERIES_MULTIPLAYER, true}, {145, 147, SERIES_MULTIPLAYER, true}, {149, 150, SERIES_MULTIPLAYER, true},
};

static int find_range(int number) {
    for (size_t i = 0; i < COUNT_OF(level_ranges); i++)
        if (number >= level_ranges[i].first && number <= level_ranges[i].last)
            return (int)i;
    return -1;
}

LevelSeries retail_level_series(int number) {
    int range = find_range(number);
    return range < 0 ? SERIES_OTHER : level_ranges[range].series;
}

bool retail_level_is_deeper(int number) {
    int range = find_range(number);
    return range >= 0 && level_ranges[range].deeper;
}

/* clang-format off */
#define BANK(stem, need) {stem ".DAT", need}, {stem ".TAB", need}
#define SCREEN(stem, need) {stem ".RAW", need}, {stem ".PAL", need}
/* clang-format on */

const InstallFile install_files[] = {
    {"DATA/PALETTE.DAT", NEED_LEVEL},      {"DATA/CREATURE.TAB", NEED_LEVEL},
    {"DATA/CREATURE.JTY", NEED_LEVEL},     {"DATA/TMAPA000.DAT", NEED_LEVEL},
    {"DATA/TMAPANIM.DAT", NEED_LEVEL},     {"DATA/CUBE.DAT", NEED_LEVEL},
    {"DATA/SLABS.DAT", NEED_LEVEL},        {"DATA/SLABS.CLM", NEED_LEVEL},
    {"DATA/SLABS.TNG", NEED_LEVEL},        {"DATA/TEXT.DAT", NEED_MENU},
    BANK("DATA/GUI2-0-1", NEED_LEVEL),     BANK("DATA/GUIHI", NEED_MENU),
    BANK("DATA/FONT2-1", NEED_MENU),       BANK("DATA/HPOINTER", NEED_MENU),

    SCREEN("LDATA/FRONT", NEED_MENU),      BANK("LDATA/FRONTBIT", NEED_MENU),
    BANK("LDATA/FRONTFT1", NEED_MENU),     BANK("LDATA/FRONTFT2", NEED_MENU),
    BANK("LDATA/FRONTFT3", NEED_MENU),     BANK("LDATA/FRONTFT4", NEED_MENU),
    SCREEN("LDATA/DKMAP00", NEED_MENU),    {"LDATA/DKWIND00.DAT", NEED_MENU},
    BANK("LDATA/DKFLAG00", NEED_MENU),     {"LEVELS/MAP00001.SLB", NEED_MENU},

    SCREEN("DATA/LEGAL", NEED_EXTRA),      SCREEN("DATA/LOADING", NEED_EXTRA),
    {"DATA/GMAPHI.RAW", NEED_EXTRA},       {"SOUND/SOUND.DAT", NEED_EXTRA},
    {"SOUND/SPEECH.DAT", NEED_EXTRA},      {"SOUND/ATLAS/GOOD01.WAV", NEED_EXTRA},
    {"SOUND/ATLAS/BAD01.WAV", NEED_EXTRA}, {NULL, NEED_EXTRA},
};

const char *install_first_missing(Install *install, Need need) {
    for (const InstallFile *file = install_files; file->path; file++)
        if (file->need <= need && !install_has(install, file->path))
            return file->path;
    return NULL;
}
