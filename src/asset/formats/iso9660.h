/* The file system of a CD, with Joliet and Rock Ridge names. These are the parts of a format's row; disc images and cue
 * sheets differ only in where the sectors come from. A folder's entry has the offset of its records, and the id of
 * their length. */
#pragma once
#include "asset/format.h"

enum { ISO_FIRST_DESCRIPTOR = 16 };

typedef struct IsoFolder {
    Source *sectors; /* borrowed */
    bool is_joliet;
    uint64_t offset;
    uint32_t size;
    const struct IsoFolder *outer;
    const char *volume_name; /* of the root */
} IsoFolder;

/* `sectors` are of 2,048 bytes. */
bool iso_is_volume(Source *sectors);
bool iso_open_root(Source *sectors, Arena *arena, IsoFolder *out, Fault *fault);

/* For a node whose state begins with an IsoFolder. */
bool iso_list(Node *node, Fault *fault);
bool iso_open_child(Node *node, Node *child, Fault *fault);
const Entry *iso_alias(Node *node, const char *name);
bool iso_facts(Node *node, Facts *facts, Fault *fault);
