/* What sets and containers share in the asset tree: a folder for each type, named by the type or its number, whose
 * entries are named by id. */
#pragma once
#include "quantic/formats/archive/set.h"

void qd_type_folder_add(Node *node, uint32_t type);
const Entry *qd_type_folder_alias(Node *node, const char *name);
/* `place` comes back as entry.offset. The set, if there is one, gives the label. */
void qd_type_folder_add_entry(Node *folder, QdSet *set, QdRef ref, uint64_t size, size_t place, Kind kind);
/* Opens such an entry from the set's or container's node, without listing a folder that may have 100,000. */
Node *qd_type_folder_open(Node *node, QdSet *set, QdRef ref, uint64_t size, size_t place, Fault *fault);

/* The folders of a set. */
extern const Format qd_entry_folder_format;
