/* A BigFile set in memory, for the scene's tests, fuzz target and benchmark. */
#pragma once
#include "quantic/archive.h"
#include "quantic/formats/formats.h"
#include "quantic/formats/registry.h"

typedef struct {
    Catalog catalog;
    Node *index;
    QdRegistry *registry;
} MemorySet;

/* Takes the files. */
static inline void memory_set_of_files(MemorySet *set, DemoSet *files) {
    static const Format folder_format = {.name = "memory", .title = "Files in memory", .kind = KIND_ARCHIVE};
    *set = (MemorySet){0};
    catalog_add(&set->catalog, qd_formats);
    Entry volume = {"Set.dat", NULL, files->volume.size, files->idx.size};
    Entry index = {"Set.idx", NULL, files->idx.size, 0};
    buffer_append(&files->idx, files->volume.data, files->volume.size);
    Source *source = source_of_buffer(&files->idx, "memory");
    Node *folder = node_of_source(&set->catalog, source);
    folder->format = &folder_format;
    folder->listed = true;
    node_add_entry(folder, volume);
    node_add_entry(folder, index);
    set->index = node_find(folder, index.name);
    set->registry = qd_registry_open(set->index, &(Fault){0});
    node_release(folder);
    source_release(source);
    demo_set_free(files);
}

/* Takes the archive. */
static inline void memory_set_open(MemorySet *set, DemoArchive *archive) {
    DemoSet files;
    demo_archive_finish(archive, &files);
    memory_set_of_files(set, &files);
}

static inline void memory_set_close(MemorySet *set) {
    qd_registry_close(set->registry);
    node_release(set->index);
    catalog_free(&set->catalog);
}
