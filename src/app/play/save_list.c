#include "app/play/save_list.h"

#include "base/text.h"
#include "system/clock.h"
#include "system/file.h"

#include <string.h>

typedef struct {
    const char *folder;
    SaveList *list;
} Listing;

static void add_save(void *context, const char *name) {
    const Listing *listing = context;
    if (!text_ends_with(name, ".sav"))
        return;
    Arena *arena = &listing->list->arena;
    ListedSave *save = ARRAY_ADD(&listing->list->saves);
    save->path = arena_format(arena, "%s/%s", listing->folder, name);
    save->modified = file_status(save->path).modified;

    Arena scratch = {0};
    Bytes file = {0};
    Fault fault = {0};
    save->damaged =
        !file_load(save->path, &scratch, &file, &fault) || !save_decode(file, name, false, &save->header, &fault);
    arena_free(&scratch);

    char time[64];
    clock_format(time, sizeof time, "%d %b %Y, %H:%M", save->modified);
    const char *sort = text_starts_with(name, "auto")    ? "Autosave"
                       : text_starts_with(name, "quick") ? "Quick save"
                                                         : "Saved";
    save->detail = save->damaged ? arena_text(arena, fault.message) : arena_format(arena, "%s, %s", sort, time);
}

static int newest_first(const void *left, const void *right) {
    const ListedSave *a = left;
    const ListedSave *b = right;
    return a->modified != b->modified ? (a->modified < b->modified) - (a->modified > b->modified)
                                      : strcmp(b->path, a->path);
}

void save_list_read(const char *folder, SaveList *out) {
    *out = (SaveList){0};
    if (folder)
        folder_list(folder, add_save, &(Listing){folder, out}, &(Fault){0});
    if (out->saves.count)
        qsort(out->saves.items, out->saves.count, sizeof(ListedSave), newest_first);
}

void save_list_free(SaveList *list) {
    ARRAY_EACH (ListedSave, save, &list->saves) {
        save_free(&save->header);
        gpu_texture_free(save->picture);
    }
    ARRAY_FREE(&list->saves);
    arena_free(&list->arena);
}

GpuTexture *save_list_picture(ListedSave *save, Canvas *canvas) {
    Picture picture = {0};
    if (save->header.thumbnail.size &&
        picture_from_png(buffer_bytes(&save->header.thumbnail), save->path, &picture, &(Fault){0}))
        canvas_upload(canvas, &save->picture, &picture, true);
    picture_free(&picture);
    buffer_free(&save->header.thumbnail);
    return save->picture;
}
