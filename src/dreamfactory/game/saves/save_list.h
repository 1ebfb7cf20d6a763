/* The .ti files that a player may want: those in our own folder, and those that the original left beside the game. */
#pragma once
#include "dreamfactory/game/files.h"

typedef struct {
    char label[DF_TEXT_SIZE];
    const char *path; /* as node_open takes it */
    int64_t modified; /* 0 when not known */
} DfSaveRow;

typedef struct {
    ARRAY(DfSaveRow) rows; /* newest first */
    Arena arena;
} DfSaveList;

void df_save_list_fill(const DfGame *game, DfSaveList *out);
void df_save_list_free(DfSaveList *list);
