#include "base/text.h"
#include "dreamfactory/game/game.h"
#include "system/file.h"

#include <stdio.h>
#include <string.h>

static bool is_listed(const DfSaveList *list, const char *path) {
    ARRAY_EACH (const DfSaveRow, row, &list->rows)
        if (!strcmp(row->path, path))
            return true;
    return false;
}

/* `where` tells saves of one name apart. */
static void add_folder(DfSaveList *list, Node *folder, const char *where) {
    const Entries *entries = folder ? node_entries(folder, &(Fault){0}) : NULL;
    for (size_t i = 0; entries && i < entries->count && list->rows.count < DF_MOST_RECORDS; i++) {
        const char *name = entries->items[i].name;
        Node *file =
            df_kind_of_name(name) == DF_KIND_SAVE ? node_open_entry(folder, &entries->items[i], &(Fault){0}) : NULL;
        if (file && file->stored && !is_listed(list, file->path)) {
            DfSaveRow *row = ARRAY_ADD(&list->rows);
            const char *label = arena_format(&list->arena, "%.*s%s", (int)(strlen(name) - strlen(".ti")), name, where);
            text_copy(row->label, sizeof row->label, label);
            row->path = arena_text(&list->arena, file->path);
            row->modified = file->system_path ? file_status(file->system_path).modified : 0;
        }
        node_release(file);
    }
}

/* The original let players save anywhere, and collections of saves come sorted into folders. `place` may be empty. */
static void add_tree(DfSaveList *list, Node *top, const char *place, int depth) {
    const Entries *entries = top && depth > 0 ? node_entries(top, &(Fault){0}) : NULL;
    add_folder(list, top, arena_format(&list->arena, " (%s)", *place ? place : "game folder"));
    for (size_t i = 0; entries && i < entries->count; i++) {
        const Entry *entry = &entries->items[i];
        Node *folder = entry->kind == KIND_FOLDER ? node_open_entry(top, entry, &(Fault){0}) : NULL;
        if (folder)
            add_tree(list, folder, arena_format(&list->arena, "%s%s%s", place, *place ? "/" : "", entry->name),
                     depth - 1);
        node_release(folder);
    }
}

static void add_beside(DfSaveList *list, Node *disc) {
    Node *parent = node_parent(disc);
    Node *collection = parent && node_lookup(parent, "save") ? node_find(parent, "save") : NULL;
    add_folder(list, parent, " (beside the discs)");
    add_tree(list, collection, "beside the discs/save", 1);
    node_release(collection);
}

static int newest_first(const void *first, const void *second) {
    const DfSaveRow *a = first;
    const DfSaveRow *b = second;
    return a->modified != b->modified ? (a->modified < b->modified ? 1 : -1) : strcmp(a->path, b->path);
}

void df_save_list_fill(const DfGame *game, DfSaveList *out) {
    const DfInstall *install = &game->install;
    if (!install->home)
        return;
    Node *own = game->save_folder ? node_open(install->home->catalog, game->save_folder, &(Fault){0}) : NULL;
    add_folder(out, own, "");
    node_release(own);
    add_tree(out, install->home_is_on_disc ? install->discs[0] : install->home, "", 2);
    if (install->home_is_on_disc)
        add_beside(out, install->discs[0]);
    if (out->rows.count > 0)
        qsort(out->rows.items, out->rows.count, sizeof *out->rows.items, newest_first);
}

void df_save_list_free(DfSaveList *list) {
    ARRAY_FREE(&list->rows);
    arena_free(&list->arena);
}
