#include "app/asset_options.h"

static Status run_cat(const Arguments *arguments, const Catalog *catalog, Fault *fault) {
    const Form *form = export_form_named("bytes");
    if (!options_form(arguments, &form, fault))
        return STATUS_USAGE;
    Node *node = node_open(catalog, arguments->operands.items[0], fault);
    bool written = node && export_to_file(node, form, (int)MAX(arguments->track, 0), "-", fault);
    node_release(node);
    return written ? STATUS_DONE : STATUS_FAILED;
}

const Command cat_command = {
    .name = "cat",
    .operands = "PATH",
    .summary = "Write one asset to standard output",
    .flags = "as track",
    .least_operands = 1,
    .most_operands = 1,
    .run = run_cat,
    .details = "Forms:\n"
               "  bytes, stored                    unpacked (the default); as it lies in its parent\n"
               "  png, wav, mp3, mkv, gltf, glsl   the usual files\n"
               "  text                             UTF-8\n"
               "  indexed, mask, depth             one byte a pixel\n"
               "  rgb24, rgba, yuv420p, s16le      raw, as FFmpeg names them",
};
