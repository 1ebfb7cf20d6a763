/* A BigFile set: an index and its volumes. In the asset tree it has a folder for each type, and in that an entry for
 * each id. A game is one or more sets, and a reference may lead from any of them to any other. */
#pragma once
#include "asset/format.h"
#include "quantic/formats/archive/index.h"

typedef ARRAY(Node *) QdNodes;

enum { QD_NAME_FILES = 2 };

typedef struct {
    bool is_read;
    QdIndex index; /* a row's `name_at` leads into the pool */
    Buffer pool;
} QdNames;

typedef struct {
    const char *name; /* NULL until it has been looked for */
    Source *source;   /* NULL when missing */
} QdVolume;

/* The stretch of a volume that was read last. */
typedef struct {
    const Source *volume;
    uint64_t offset;
    size_t size;
    uint8_t *bytes;
} QdWindow;

typedef struct {
    Node *node;
    const char *stem; /* the name that the index and the volumes share */
    QdIndex index;
    bool is_second_way_in; /* to entries that another index beside it has too */

    /* These are read when first needed. */
    QdVolume volumes[QD_VOLUME_COUNT];
    QdWindow window;
    QdNames names[QD_NAME_FILES];
    bool has_members, has_others;
    QdIndex members;        /* of all containers; a row's `offset` is its container's place in `index` */
    size_t containers_read; /* into `members` */
    QdNodes others;         /* the game's other sets */
} QdSet;

/* The set that a node is, or lies in. NULL with a fault if there is none. */
QdSet *qd_set_of(Node *node, Fault *fault);
Node *qd_set_open_row(QdSet *set, const QdIndexRow *row, Fault *fault);

/* volumes.c. A volume is borrowed; an entry's bytes, tail included, are the caller's to release. */
Source *qd_set_volume(QdSet *set, uint32_t number, Fault *fault);
Source *qd_set_entry_bytes(QdSet *set, const QdIndexRow *row, const char *path, Fault *fault);
void qd_set_close_volumes(QdSet *set);

/* names.c. The text lives as long as the set. NULL when it has none, or for a NULL set. */
const char *qd_set_name(QdSet *set, QdRef ref);
void qd_set_forget_names(QdSet *set);

/* Whether a file stands for a set, be it damaged or not. */
bool qd_is_set(Node *node);
/* Adds the sets of the game in this folder, one for each stem, the start-up set first. */
void qd_sets_in_game(Node *folder, QdNodes *out);
void qd_nodes_free(QdNodes *nodes);
/* The sets of the same game, this one first: index 0 up to the first NULL. */
QdSet *qd_set_in_game(QdSet *set, size_t index);

/* Where a communicator is stored. */
typedef struct {
    QdSet *set;
    const QdIndexRow *row; /* its own, or its container's */
    bool is_member;
    QdRef ref;
} QdPlace;

typedef ARRAY(QdPlace) QdPlaces;

/* These look in every set of the game. Finding a member first reads the list of each container in a set. */
bool qd_locate_entry(QdSet *set, QdRef ref, QdPlace *out);
bool qd_locate(QdSet *set, QdRef ref, QdPlace *out);
/* Reads one more of those lists, for a caller that must not stall. False when none is left. */
bool qd_locate_read_ahead(QdSet *set);
/* Adds every copy of every communicator of a type, those of one container together. */
void qd_locate_all(QdSet *set, uint32_t type, QdPlaces *out);
/* The game's first GameManager; NULL when it has none. */
Node *qd_open_game_manager(QdSet *set, QdRef *ref);
/* Opens what a reference leads to, trying the container that `from` is in first. NULL when it is absent or damaged. */
Node *qd_follow(Node *from, QdRef ref);

/* Whether a file of the same stem, with that extension, lies beside the node. */
bool qd_has_sibling(Node *node, const char *extension);
bool qd_is_volume(Node *node);

extern const Format qd_set_format, qd_volume_format, qd_names_format;
