/* Following paths down the tree, and up it. */
#include "asset/tree/tree.h"

#include "base/text.h"
#include "system/file.h"

#include <string.h>

static Node *step_down(Node *node, const char *name, Fault *fault) {
    if (strcmp(name, ".") == 0 || !*name)
        return node_retain(node);
    if (!node_entries(node, fault))
        return NULL;
    const Entry *entry = strcmp(name, "..") == 0 ? NULL : node_lookup(node, name);
    if (entry)
        return node_open_entry(node, entry, fault);
    char *path = path_join(node->path, name);
    fault_in(fault, path, node->system_path && !node->stored ? "no such file or folder" : "no such entry");
    free(path);
    return NULL;
}

Node *node_walk(Node *node, const char *path, Fault *fault) {
    char *steps = memory_text(path);
    node_retain(node);
    for (char *name = steps; node && name;) {
        char *slash = strchr(name, '/');
        if (slash)
            *slash = '\0';
        Node *child = step_down(node, name, fault);
        node_release(node);
        node = child;
        name = slash ? slash + 1 : NULL;
    }
    free(steps);
    return node;
}

Node *node_find(Node *node, const char *path) {
    Fault ignored = {0};
    return node ? node_walk(node, path, &ignored) : NULL;
}

static bool is_dots(const char *name) {
    return strcmp(name, ".") == 0 || strcmp(name, "..") == 0;
}

static Node *open_system(const Catalog *catalog, const char *path, Fault *fault) {
    char *absolute = is_dots(path_name(path)) ? path_absolute(path) : NULL;
    Node *node = tree_new_node(catalog, NULL, path, &(Entry){.name = path_name(absolute ? absolute : path)});
    free(absolute);
    if (tree_attach_to_system(node, fault))
        return node;
    node_release(node);
    return NULL;
}

/* Cuts off the last step, in place. The path has room for two characters. */
static void cut_last_step(char *path) {
    char *slash = strrchr(path, '/');
    if (!slash)
        text_copy(path, 2, ".");
    else
        slash[slash == path] = '\0';
}

/* Opens as much of the path as the system knows, and leaves the rest in *rest. */
static Node *open_real_part(const Catalog *catalog, const char *path, const char **rest, Fault *fault) {
    char *real = memory_text(path);
    *rest = "";
    while (strlen(real) > 1 && text_ends_with(real, "/"))
        cut_last_step(real);
    while (file_status(real).type == FILE_ABSENT && strcmp(real, ".") != 0 && strcmp(real, "/") != 0) {
        *rest = path + (path_name(real) - real);
        cut_last_step(real);
    }
    Node *node = open_system(catalog, real, fault);
    free(real);
    return node;
}

static Node *open_built_in(const Catalog *catalog, const char *path, const char **rest) {
    ARRAY_EACH (const BuiltInFile, file, &catalog->built_in) {
        size_t length = strlen(file->name);
        if (!text_starts_with(path, file->name) || (path[length] != '\0' && path[length] != '/'))
            continue;
        *rest = path + length;
        Source *source = source_of_bytes(file->bytes, file->name);
        Node *node = node_of_source(catalog, source);
        source_release(source);
        return node;
    }
    return NULL;
}

Node *node_open(const Catalog *catalog, const char *path, Fault *fault) {
    if (!*path) {
        fault_set(fault, "the path is empty");
        return NULL;
    }
    const char *rest = "";
    Node *top = open_built_in(catalog, path, &rest);
    if (!top)
        top = open_real_part(catalog, path, &rest, fault);
    Node *node = top ? node_walk(top, rest, fault) : NULL;
    node_release(top);
    return node;
}

Node *node_parent(Node *node) {
    if (node->parent || !node->system_path)
        return node->parent;
    char *path = is_dots(path_name(node->path)) ? path_absolute(node->path) : memory_text(node->path);
    if (path && *path_name(path) && !text_ends_with(path, ":")) {
        Fault ignored = {0};
        cut_last_step(path);
        node->parent = open_system(node->catalog, path, &ignored);
    }
    free(path);
    return node->parent;
}

Node *node_sibling(Node *node, const char *name) {
    return node_find(node_parent(node), name);
}
