/* The saves in a folder, newest first, as the overlay and the launcher show them. */
#pragma once
#include "base/arena.h"
#include "base/array.h"
#include "engine/save.h"
#include "media/canvas.h"

typedef struct {
    const char *path;
    const char *detail; /* what sort of save it is, and when it was made */
    int64_t modified;
    bool damaged;
    Save header;
    GpuTexture *picture;
} ListedSave;

typedef struct {
    Arena arena;
    ARRAY(ListedSave) saves;
} SaveList;

/* A NULL or absent folder gives an empty list. */
void save_list_read(const char *folder, SaveList *out);
void save_list_free(SaveList *list);
/* NULL when the save has none. */
GpuTexture *save_list_picture(ListedSave *save, Canvas *canvas);
