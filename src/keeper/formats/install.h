/* Finds the files of a copy of Dungeon Keeper, whichever edition it is: loose folders (GOG, Steam, Origin), a disc or
 * its image, or an install from CD with its disc. Files are asked for by their installed names, such as
 * "DATA/TEXT.DAT"; language and Deeper Dungeons choose what stands behind a name.
 *
 * An Install starts zeroed and holds its folders until install_close. */
#pragma once
#include "asset/node.h"
#include "base/reader.h"
#include "keeper/formats/level.h"

typedef enum {
    LANGUAGE_ENGLISH,
    LANGUAGE_DUTCH,
    LANGUAGE_FRENCH,
    LANGUAGE_GERMAN,
    LANGUAGE_ITALIAN,
    LANGUAGE_POLISH,
    LANGUAGE_SPANISH,
    LANGUAGE_SWEDISH,
    LANGUAGE_COUNT
} KeeperLanguage;

/* "English", as the disc's folders have it. */
const char *keeper_language_name(KeeperLanguage language);
/* Takes that name, KEEPER.CFG's code ("GER") or an ISO code ("de"). -1 if it is none. */
int keeper_language_find(const char *name);

typedef struct {
    ARRAY(Node *) roots; /* folders that hold DATA, LDATA, LEVELS or SOUND, searched in order */
    ARRAY(Node *) discs; /* images that may have music tracks */
    bool image_searched; /* game.gog is opened only when something is not found without it */
    char own_title[64];  /* from TITLE in KEEPER.CFG, a key of ours */
    KeeperLanguage installed_language;
    /* The caller may set these at any time. */
    Node *added_strings; /* a fan campaign's, which go before TEXT.DAT's; or NULL. The install releases it */
    KeeperLanguage language;
    bool deeper; /* DATA/TEXT.DAT and DATA/CREATURE.TXT mean Deeper Dungeons' own, where the copy has them */
} Install;

/* Adds a game's folder, a disc or the disc's KEEPER folder, and whatever its KEEPER.CFG points at. False, with nothing
 * added, when it holds no part of the game. Call it again for a second disc. */
bool install_add(Install *install, Node *folder);
/* Adds the install that a folder of levels lies in, looking a few folders up. False if there is none. */
bool install_add_around(Install *install, Node *levels);
void install_close(Install *install);

/* NULL when the copy lacks it. Release the node. */
Node *install_find(Install *install, const char *path);
/* The same, with a fault that names the missing file. */
Node *install_open(Install *install, const char *path, Fault *fault);
bool install_has(Install *install, const char *path);
/* A reader over the unpacked file. The bytes, a zero after them and the file's name are copied into the arena. */
bool install_read(Install *install, const char *path, Arena *arena, Reader *out, Fault *fault);

bool install_has_language(Install *install, KeeperLanguage language);
/* "Dungeon Keeper", "Dungeon Keeper Gold" or a title of its own. */
const char *install_title(Install *install);
/* CD track 2 to 7, as GOG's Ogg file or from a disc image. NULL when there is none. */
Node *install_music(Install *install, int track);

/* Appends the levels of every root, each number once, by rising number. */
void install_list_levels(Install *install, LevelList *list);
/* The .slb file of a level. */
Node *install_open_level(Install *install, int number, Fault *fault);

typedef enum { SERIES_CAMPAIGN, SERIES_SECRET, SERIES_MULTIPLAYER, SERIES_DEEPER, SERIES_OTHER } LevelSeries;

/* What a level of that number is in a retail copy. */
LevelSeries retail_level_series(int number);
/* Deeper Dungeons' levels, its multiplayer ones too, read its own text and rules. */
bool retail_level_is_deeper(int number);

typedef enum {
    NEED_LEVEL, /* no level can be played without it */
    NEED_MENU,  /* menus and land view */
    NEED_EXTRA, /* sound, movies and the like: play goes on without */
} Need;

typedef struct {
    const char *path;
    Need need;
} InstallFile;

/* Every file of a whole copy that the game asks for, numbered series by their first. Ends with a NULL path. */
extern const InstallFile install_files[];

/* The first file of that need or a greater one that the copy lacks, or NULL. */
const char *install_first_missing(Install *install, Need need);
