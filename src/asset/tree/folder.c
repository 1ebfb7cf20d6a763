/* Real files and folders as nodes. */
#include "asset/tree/tree.h"

#include "base/text.h"
#include "system/file.h"

#include <string.h>

static void add_name(void *context, const char *name) {
    Node *folder = context;
    char *path = path_join(folder->path, name);
    FileStatus status = file_status(path);
    node_add_entry(
        folder,
        (Entry){.name = name, .size = status.size, .kind = status.type == FILE_FOLDER ? KIND_FOLDER : KIND_UNKNOWN});
    free(path);
}

static int compare_entries(const void *left, const void *right) {
    const Entry *a = left;
    const Entry *b = right;
    int order = text_compare(a->name, b->name);
    return order ? order : strcmp(a->name, b->name);
}

static bool list_folder(Node *node, Fault *fault) {
    if (!folder_list(node->path, add_name, node, fault))
        return false;
    if (node->entries.count)
        qsort(node->entries.items, node->entries.count, sizeof(Entry), compare_entries);
    return true;
}

/* Whether the child is a link to a folder that holds any of the folders on the way to it. */
static bool leads_back_up(const Node *child) {
    FileStatus status = file_status(child->path);
    if (status.type != FILE_FOLDER || !status.is_link)
        return false;
    char *target = path_absolute(child->path);
    bool found = false;
    for (const Node *above = child->parent; target && above && !found; above = above->parent) {
        char *real = path_absolute(above->path);
        size_t length = strlen(target);
        found =
            real && strncmp(real, target, length) == 0 && (real[length] == '\0' || real[length] == '/' || length == 1);
        free(real);
    }
    free(target);
    return found;
}

static bool open_member(Node *node, Node *child, Fault *fault) {
    (void)node;
    if (leads_back_up(child))
        return fault_in(fault, child->path, "is a link to a folder that holds it, which makes a cycle");
    return tree_attach_to_system(child, fault);
}

static const Format folder_format = {
    .name = "folder", .title = "Folder", .kind = KIND_FOLDER, .list = list_folder, .open_child = open_member};

bool tree_attach_to_system(Node *node, Fault *fault) {
    node->system_path = node->path;
    if (file_status(node->path).type == FILE_FOLDER) {
        node->format = &folder_format;
        node->entry.kind = KIND_FOLDER;
        return true;
    }
    node->stored = file_open(node->path, fault);
    node->entry.size = node->stored ? node->stored->size : 0;
    return node->stored != NULL;
}
