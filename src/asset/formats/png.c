#include "asset/formats/formats.h"

#include <string.h>

static bool png_recognise(Node *node, Bytes head) {
    (void)node;
    return head.size >= 8 && memcmp(head.data, "\x89PNG\r\n\x1A\n", 8) == 0;
}

static bool png_picture(Node *node, Picture *out, Fault *fault) {
    Bytes png;
    return node_bytes(node, &png, fault) && picture_from_png(png, node->path, out, fault);
}

const Format png_format = {
    .name = "png",
    .title = "PNG picture",
    .kind = KIND_PICTURE,
    .recognise = png_recognise,
    .picture = png_picture,
};
