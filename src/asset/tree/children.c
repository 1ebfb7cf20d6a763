/* Listing, finding and opening a node's children. */
#include "asset/tree/tree.h"

#include "base/text.h"

#include <string.h>

/* A shorter list is quicker to scan than to sort. */
enum { SORTED_FROM = 64 };

Entry *node_add_entry(Node *node, Entry entry) {
    entry.name = arena_text(&node->arena, entry.name);
    entry.label = entry.label && *entry.label ? arena_text(&node->arena, entry.label) : NULL;
    ARRAY_PUSH(&node->entries, entry);
    return &node->entries.items[node->entries.count - 1];
}

const Entries *node_entries(Node *node, Fault *fault) {
    const Format *format = node_format(node, fault);
    if (!format)
        return NULL;
    if (node->listed || !format->list)
        return &node->entries;
    node->listed = true;
    Fault failure;
    if (format->list(node, tree_fresh_fault(&failure)))
        return &node->entries;
    tree_remember_failure(node, &failure, fault);
    return NULL;
}

static int compare_by_name(const void *left, const void *right) {
    const Entry *a = *(const Entry *const *)left;
    const Entry *b = *(const Entry *const *)right;
    int order = text_compare(a->name, b->name);
    return order ? order : (a > b) - (a < b);
}

static void sort_by_name(Node *node) {
    size_t count = node->entries.count;
    node->by_name = ARENA_NEW(&node->arena, const Entry *, count);
    for (size_t i = 0; i < count; i++)
        node->by_name[i] = &node->entries.items[i];
    qsort(node->by_name, count, sizeof(const Entry *), compare_by_name);
}

static size_t first_not_before(const Node *node, const char *name) {
    size_t low = 0;
    for (size_t high = node->entries.count; low < high;) {
        size_t middle = low + (high - low) / 2;
        if (text_compare(node->by_name[middle]->name, name) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static const Entry *find_by_name(Node *node, const char *name) {
    /* One look-up, as on the way down a path, does not repay sorting. */
    if (!node->by_name && node->searched && node->entries.count >= SORTED_FROM)
        sort_by_name(node);
    node->searched = true;
    const Entry *loose = NULL;
    for (size_t i = node->by_name ? first_not_before(node, name) : 0; i < node->entries.count; i++) {
        const Entry *entry = node->by_name ? node->by_name[i] : &node->entries.items[i];
        bool same = text_same(entry->name, name);
        if (same && strcmp(entry->name, name) == 0)
            return entry;
        if (same && !loose)
            loose = entry;
        if (!same && node->by_name)
            break;
    }
    return loose;
}

static const Entry *find_by_label(const Node *node, const char *name) {
    ARRAY_EACH (const Entry, entry, &node->entries)
        if (entry->label && text_same(entry->label, name))
            return entry;
    return NULL;
}

const Entry *node_lookup(Node *node, const char *name) {
    Fault ignored = {0};
    if (!node_entries(node, &ignored))
        return NULL;
    const Entry *entry = find_by_name(node, name);
    if (!entry && node->format->alias)
        entry = node->format->alias(node, name);
    return entry ? entry : find_by_label(node, name);
}

static bool open_slice(Node *node, Node *child, Fault *fault) {
    Source *whole = node_source(node, fault);
    child->stored = whole ? source_slice(whole, child->entry.offset, child->entry.size, child->path, fault) : NULL;
    return child->stored != NULL;
}

Node *node_open_entry(Node *node, const Entry *entry, Fault *fault) {
    const Format *format = node_format(node, fault);
    if (!format)
        return NULL;
    char *path = path_join(node->path, entry->name);
    Node *child = tree_new_node(node->catalog, node, path, entry);
    free(path);
    if (format->open_child ? format->open_child(node, child, fault) : open_slice(node, child, fault))
        return child;
    node_release(child);
    return NULL;
}
