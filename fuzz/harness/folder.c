/* A folder in memory, for the formats that look at a file's neighbours. */
#include "fuzz/harness/fuzz.h"

static bool list_files(Node *node, Fault *fault) {
    const FuzzFile *files = node->state;
    for (uint32_t i = 0; files[i].name; i++)
        node_add_entry(node, (Entry){.name = files[i].name, .id = i, .size = files[i].bytes.size});
    return !fault->failed;
}

static bool open_file(Node *node, Node *child, Fault *fault) {
    const FuzzFile *files = node->state;
    child->stored = source_of_bytes(files[child->entry.id].bytes, child->path);
    return !fault->failed;
}

Node *fuzz_folder(const Catalog *catalog, FuzzFile *files) {
    static const Format format = {"folder", "Folder", KIND_ARCHIVE, .list = list_files, .open_child = open_file};
    Source *nothing = source_of_bytes((Bytes){0}, "folder");
    Node *folder = node_of_source(catalog, nothing);
    source_release(nothing);
    folder->format = &format;
    folder->state = files;
    return folder;
}
