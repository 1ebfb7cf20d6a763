/* KeeperFX's campaign .cfg: the title, order, names, land view, narration and words of a folder of levels. The places
 * that it names are looked for only below the folder that holds it.
 *
 * A CampaignFile starts zeroed, and so describes nothing. Close it also after a failure. */
#pragma once
#include "keeper/formats/install.h"

/* File names without extension; NULL where none is given. */
typedef struct {
    const char *map, *window;
} LandNames;

/* A [mapNNNNN] section. */
typedef struct {
    int number;
    const char *name; /* or NULL */
    int flag_x, flag_y;
    LandNames land;                   /* shown while this level is the next */
    const char *foreword, *afterword; /* the narration before and after it; or NULL */
} CampaignLevel;

typedef ARRAY(int) LevelNumbers;

typedef struct {
    Arena arena;
    Node *home;              /* the folder that holds the file */
    Node *levels, *land;     /* folders; `land` may be NULL */
    const char *title;       /* or NULL */
    LevelNumbers order;      /* empty for a pack of separate maps */
    LevelNumbers bonuses;    /* by place in the order: the level that a Hidden World special opens there, or 0 */
    LevelNumbers extras;     /* the first is the full moon's */
    LevelNumbers skirmishes; /* in older files */
    LandNames first_land, last_land;
    const char *strings[LANGUAGE_COUNT], *speech[LANGUAGE_COUNT]; /* a file and a folder; or NULL */
    ARRAY(CampaignLevel) details;
} CampaignFile;

/* Whether it is a .cfg that names a folder of levels, whether or not that is there. */
bool campaign_file_recognise(Node *file);
/* Fails if the folder of levels is not there. */
bool campaign_file_open(CampaignFile *campaign, Node *file, Fault *fault);
/* Opens the one that describes a folder, in it or beside it. False, with the campaign left zeroed, if there is none. */
bool campaign_file_find(CampaignFile *campaign, Node *levels);
void campaign_file_close(CampaignFile *campaign);

/* Never NULL: a level without a section has an empty one. */
const CampaignLevel *campaign_file_level(const CampaignFile *campaign, int number);
/* Adds what the campaign says of a level to what its own files say. */
void campaign_file_describe(const CampaignFile *campaign, LevelInfo *info);
/* Each is in that language, else in English; NULL if there is none. Release the node. */
Node *campaign_file_strings(const CampaignFile *campaign, KeeperLanguage language);
Node *campaign_file_speech(const CampaignFile *campaign, KeeperLanguage language, const char *name);

/* The place of a number in a list, or -1. */
int level_numbers_find(const LevelNumbers *numbers, int number);
