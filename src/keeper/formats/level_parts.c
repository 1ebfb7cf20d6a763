#include "keeper/formats/level_parts.h"

#include "base/text.h"

#include <string.h>

char *keeper_part_name(const Node *node, const char *extension) {
    const char *own = path_extension(node->entry.name);
    char *part = path_with_extension(node->entry.name, extension);
    /* Only for messages, as look-ups ignore case. */
    if (own[0] >= 'A' && own[0] <= 'Z')
        text_upper(part + strlen(part) - strlen(extension));
    return part;
}

Node *keeper_part(Node *node, const char *extension) {
    char *name = keeper_part_name(node, extension);
    Node *part = node_sibling(node, name);
    free(name);
    return part;
}

bool keeper_has_part(Node *node, const char *extension) {
    Node *part = keeper_part(node, extension);
    bool found = part != NULL;
    node_release(part);
    return found;
}

bool keeper_reader(Node *node, Reader *out, Fault *fault) {
    Bytes bytes = {0};
    bool ok = node_bytes(node, &bytes, fault);
    *out = reader_over(bytes, node->path, fault);
    return ok;
}
