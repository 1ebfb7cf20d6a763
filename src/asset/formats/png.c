#include "asset/formats/formats.h"

static bool png_recognise(Node *node, Bytes head) {
    (void)node;
    return bytes_start_with(head, "\x89PNG\r\n\x1A\n");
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
