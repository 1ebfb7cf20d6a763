/* Asking a node's format for its contents. */
#include "asset/format.h"

static bool is_not(const Node *node, const char *wanted, Fault *fault) {
    return fault_in(fault, node->path, "is not %s (it is: %s)", wanted, node->format->title);
}

bool node_picture(Node *node, Picture *out, Fault *fault) {
    *out = (Picture){0};
    const Format *format = node_format(node, fault);
    if (format && (format->picture ? format->picture(node, out, fault) : is_not(node, "a picture", fault)))
        return true;
    picture_free(out);
    return false;
}

Sound *node_sound(Node *node, Fault *fault) {
    const Format *format = node_format(node, fault);
    return format && (format->sound || is_not(node, "a sound", fault)) ? format->sound(node, fault) : NULL;
}

Movie *node_movie(Node *node, Fault *fault) {
    const Format *format = node_format(node, fault);
    return format && (format->movie || is_not(node, "a movie", fault)) ? format->movie(node, fault) : NULL;
}

bool node_text(Node *node, Buffer *out, Fault *fault) {
    const Format *format = node_format(node, fault);
    return format && (format->text ? format->text(node, out, fault) : is_not(node, "text", fault));
}
