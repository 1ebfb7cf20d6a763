/* Tells whether a node is something of Dungeon Keeper's to play, without starting the game. */
#pragma once
#include "engine/engine.h"

typedef enum {
    TARGET_NONE,
    TARGET_INSTALL,       /* for install_add */
    TARGET_LEVEL,         /* a .slb file */
    TARGET_LEVEL_FOLDER,  /* a folder of levels */
    TARGET_CAMPAIGN_FILE, /* KeeperFX's .cfg */
} KeeperTarget;

KeeperTarget keeper_target(Node *node);
/* The Engine's `detect`. */
bool keeper_detect(Node *node, Detection *out);
