/* Where a game's files are. Editions are told apart by their structure:
 *   two discs   each has a DATA folder, and the first a BOOTFILE in it or in LOCAL; as folders, images or archives
 *   installed   BOOTFILE beside a LOCAL folder without rooms, which needs the discs as well
 *   flat        BOOTFILE and every room in one folder, or in its LOCAL folder
 * The same name occurs on both discs with different contents, so they are never merged. Files are named by Macintosh
 * paths, "volume:folder:name", which cannot lead outside the game. */
#pragma once
#include "asset/node.h"
#include "dreamfactory/formats/fields.h"

#define DF_HOME_VOLUME "game:"

enum { DF_DISCS = 2 };

/* Holds a reference to each node. Any may be NULL. */
typedef struct {
    Node *home;  /* what DF_HOME_VOLUME means; NULL while only the second disc is known */
    Node *shelf; /* of a flat edition: the folder that answers every path */
    Node *discs[DF_DISCS];
    bool home_is_on_disc;
} DfInstall;

/* Whether this very node is a game's folder or disc. Looks no further. */
bool df_install_open(Node *node, DfInstall *out);
/* The install that a file lies in, with its discs. */
bool df_install_around(Node *file, DfInstall *out);
/* Takes a further disc or the installed part. Returns whether the node was one. */
bool df_install_add(DfInstall *install, Node *node);
/* Looks again for missing discs, beside and inside what is known. */
void df_install_find_discs(DfInstall *install);
void df_install_close(DfInstall *install);

/* The disc that a volume name or a path means, from 0. */
int df_install_disc_of(const char *volume);
bool df_install_has_disc(const DfInstall *install, int disc);
/* Whether a path leads to another disc than the one in play only because the game was started from there. */
bool df_install_is_stale(const DfInstall *install, const char *path, int disc);
/* NULL if it is not there. */
Node *df_install_file(const DfInstall *install, const char *path);
/* Looks for a name in every folder: of that disc, then of the installed part, then of the other disc. */
bool df_install_search(const DfInstall *install, int disc, const char *name, char path[DF_TEXT_SIZE]);
/* The original program, for its cursors; or NULL. */
Node *df_install_program(const DfInstall *install);
