/* Writes a set's overridden text as new volumes, with indexes that lead to them. The old volumes stay as they are, so
 * the new files can be laid over a copy of the game. */
#pragma once
#include "quantic/formats/text/rewrite.h"

typedef struct {
    const char *folder;
    bool overwrites;

    /* What was done. */
    size_t changed_entries;
    bool is_whole; /* the set was small, so its old volumes were copied too */
} QdPacking;

bool qd_pack(QdSet *set, QdOverrides *overrides, QdPacking *packing, Fault *fault);
