/* What is being played: the levels, and the one install that gives them art, text, sound and rules. Levels that have no
 * install of their own take the one named by --data, else the one last played, else the demo. Art is never mixed.
 *
 * A KeeperCopy starts zeroed; close it also after a failure. */
#pragma once
#include "engine/engine.h"
#include "keeper/formats/campaign_file.h"

typedef struct {
    Install install;
    Node *levels;           /* a folder of levels that is played in place of the install's own; or NULL */
    Node *lone_level;       /* the .slb file that was named; or NULL */
    CampaignFile campaign;  /* empty unless a .cfg describes `levels` */
    bool language_is_fixed; /* by --language */
} KeeperCopy;

bool keeper_copy_open(KeeperCopy *copy, const GameStart *start, Host *host, Fault *fault);
void keeper_copy_close(KeeperCopy *copy);

/* A retail level's number tells what kind it is; a fan's number tells nothing. */
bool keeper_copy_has_retail_numbers(const KeeperCopy *copy);
/* Of `levels`, which must be there. */
const char *keeper_copy_levels_title(const KeeperCopy *copy);
/* One warning that names the files it would use and lacks, if there are any. */
void keeper_copy_tell_missing(KeeperCopy *copy);

/* Appends them by rising number. */
void keeper_copy_list_levels(KeeperCopy *copy, LevelList *list);
/* The .slb file of a level. */
Node *keeper_copy_open_level(KeeperCopy *copy, int number, Fault *fault);
/* Takes the language that the options name, where the copy has it. */
void keeper_copy_follow_language(KeeperCopy *copy, const Settings *settings);
