/* A node's life and its bytes. */
#include "asset/tree/tree.h"

#include "base/text.h"

#include <string.h>

static const char *const kind_names[KIND_COUNT] = {
    [KIND_FOLDER] = "folder", [KIND_ARCHIVE] = "archive", [KIND_PICTURE] = "picture", [KIND_SOUND] = "sound",
    [KIND_MOVIE] = "movie",   [KIND_MODEL] = "model",     [KIND_LEVEL] = "level",     [KIND_SCRIPT] = "script",
    [KIND_TEXT] = "text",     [KIND_DATA] = "data",
};

const char *kind_name(Kind kind) {
    return kind_names[kind == KIND_UNKNOWN ? KIND_DATA : kind];
}

Kind kind_from_name(const char *name) {
    int kind = text_find(name, kind_names, KIND_COUNT);
    return kind < 0 ? KIND_UNKNOWN : (Kind)kind;
}

Node *tree_new_node(const Catalog *catalog, Node *parent, const char *path, const Entry *entry) {
    Node *node = memory_resize(NULL, 1, sizeof *node);
    *node = (Node){.catalog = catalog, .entry = *entry, .parent = parent ? node_retain(parent) : NULL, .references = 1};
    node->path = arena_text(&node->arena, path);
    node->entry.name = arena_text(&node->arena, entry->name);
    return node;
}

Node *node_of_source(const Catalog *catalog, Source *source) {
    Node *node =
        tree_new_node(catalog, NULL, source->name, &(Entry){.name = path_name(source->name), .size = source->size});
    node->stored = source_retain(source);
    return node;
}

Node *node_retain(Node *node) {
    node->references++;
    return node;
}

static void destroy(Node *node) {
    if (node->opened && node->format->close)
        node->format->close(node);
    source_release(node->unpacked);
    source_release(node->stored);
    ARRAY_FREE(&node->entries);
    arena_free(&node->arena);
    free(node);
}

void node_release(Node *node) {
    while (node && --node->references == 0) {
        Node *parent = node->parent;
        destroy(node);
        node = parent;
    }
}

bool node_bytes(Node *node, Bytes *out, Fault *fault) {
    Source *source = node_source(node, fault);
    bool ok = source && (node->bytes.data || source_in_memory(source, &node->bytes) ||
                         source_load(source, 0, source->size, &node->arena, &node->bytes, fault));
    *out = node->bytes;
    return ok;
}

bool node_load(Node *folder, const char *path, Arena *arena, Bytes *out, Fault *fault) {
    *out = (Bytes){0};
    Node *node = node_walk(folder, path, fault);
    Source *source = node ? node_source(node, fault) : NULL;
    bool ok = source && source_load(source, 0, source->size, arena, out, fault);
    node_release(node);
    return ok;
}
