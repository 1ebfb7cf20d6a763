/* Finding a node's packing and format among the catalog's rows. */
#include "asset/tree/tree.h"

#include "base/limits.h"

static const Format data_format = {.name = "data", .title = "Data", .kind = KIND_DATA};

void catalog_add(Catalog *catalog, const Format *const *formats) {
    for (; formats && *formats; formats++)
        ARRAY_PUSH(&catalog->formats, *formats);
}

void catalog_free(Catalog *catalog) {
    ARRAY_FREE(&catalog->formats);
    ARRAY_FREE(&catalog->built_in);
}

/* *out stays as it is when no row recognises the bytes. */
static bool find_row(Node *node, Source *source, bool packing, const Format **out, Fault *fault) {
    uint8_t head[FORMAT_HEAD_SIZE] = {0};
    size_t size = (size_t)MIN(source->size, sizeof head);
    if (!source_read(source, 0, head, size, fault))
        return false;
    for (size_t i = 0; i < node->catalog->formats.count; i++) {
        const Format *row = node->catalog->formats.items[i];
        if (row->recognise && (row->unpack != NULL) == packing && row->recognise(node, (Bytes){head, size})) {
            *out = row;
            break;
        }
    }
    return true;
}

Source *node_source(Node *node, Fault *fault) {
    if (!node->stored)
        fault_in(fault, node->path, "is a folder, with no bytes of its own");
    else if (!node->unpacked && find_row(node, node->stored, true, &node->packing, fault))
        node->unpacked = node->packing ? node->packing->unpack(node->stored, fault) : source_retain(node->stored);
    return node->unpacked;
}

/* Settles node->format without opening it. */
static bool tree_recognise(Node *node, Fault *fault) {
    if (node->format)
        return true;
    const Format *format = &data_format;
    Source *source = node_source(node, fault);
    if (!source || !find_row(node, source, false, &format, fault))
        return false;
    node->format = format;
    return true;
}

bool tree_remember_failure(Node *node, const Fault *failure, Fault *fault) {
    if (!node->failure) {
        node->failure = ARENA_NEW(&node->arena, Fault, 1);
        if (failure->failed)
            fault_set(node->failure, "%s", failure->message);
        fault_in(node->failure, node->path, "cannot be read");
    }
    return fault_set(fault, "%s", node->failure->message);
}

static bool within_nesting_limit(const Node *node, Fault *fault) {
    int depth = 0;
    for (const Node *above = node; above; above = above->parent)
        depth += above->format && above->format->kind == KIND_ARCHIVE;
    return depth <= LIMIT_ARCHIVE_DEPTH ||
           fault_in(fault, node->path, "archives are nested over the limit of %d deep", LIMIT_ARCHIVE_DEPTH);
}

static bool open_format(Node *node, Fault *fault) {
    if (!tree_recognise(node, fault) || !within_nesting_limit(node, fault))
        return false;
    node->opened = true;
    return !node->format->open || node->format->open(node, fault);
}

const Format *node_format(Node *node, Fault *fault) {
    if (node->opened && !node->failure)
        return node->format;
    Fault failure;
    if (!node->failure && open_format(node, tree_fresh_fault(&failure)))
        return node->format;
    tree_remember_failure(node, &failure, fault);
    return NULL;
}

Kind node_kind(Node *node) {
    Fault ignored;
    return tree_recognise(node, tree_fresh_fault(&ignored)) ? node->format->kind : KIND_DATA;
}

Kind node_entry_kind(Node *node, const Entry *entry) {
    if (entry->kind != KIND_UNKNOWN)
        return entry->kind;
    Fault ignored = {0};
    Node *child = node_open_entry(node, entry, &ignored);
    Kind kind = child ? node_kind(child) : KIND_DATA;
    node_release(child);
    return kind;
}
