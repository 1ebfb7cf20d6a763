/* DirectDraw Surface files that hold DXT blocks. The picture is the top level of the first face. */
#include "asset/format.h"
#include "asset/model.h"
#include "base/limits.h"
#include "base/reader.h"

#include <string.h>

enum { HEIGHT_AT = 12, MIP_COUNT_AT = 28, FORMAT_AT = 84, HEADER_SIZE = 128 };

static bool dds_recognise(Node *node, Bytes head) {
    (void)node;
    return head.size >= 8 && memcmp(head.data, "DDS |\0\0\0", 8) == 0;
}

static bool read_format(Reader *r, DxtFormat *out) {
    reader_seek(r, FORMAT_AT);
    for (*out = DXT1; *out < DXT_FORMAT_COUNT && reader_has(r, 1, 4); (*out)++)
        if (memcmp(r->data + r->pos, dxt_name(*out), 4) == 0)
            return true;
    return reader_fail(r, "the pixels are not DXT1, DXT3 or DXT5");
}

static bool dds_open(Node *node, Fault *fault) {
    Bytes bytes;
    if (!node_bytes(node, &bytes, fault))
        return false;
    Reader r = reader_over(bytes, node->path, fault);
    ModelTexture *texture = node->state = ARENA_NEW(&node->arena, ModelTexture, 1);
    reader_seek(&r, HEIGHT_AT);
    uint32_t height = reader_u32le(&r);
    uint32_t width = reader_u32le(&r);
    reader_seek(&r, MIP_COUNT_AT);
    uint32_t levels = reader_u32le(&r);
    if (!read_format(&r, &texture->format) || !limit_picture(width, height, node->path, fault))
        return false;
    if (width == 0 || height == 0)
        return fault_at(fault, node->path, HEIGHT_AT, "the picture has a side of 0 pixels");
    texture->name = node->path;
    texture->width = (int)width;
    texture->height = (int)height;
    texture->level_count = (int)CLAMP(levels, 1, MODEL_TEXTURE_LEVELS);
    reader_seek(&r, HEADER_SIZE);
    texture->levels[0] = reader_take(&r, dxt_size(texture->format, texture->width, texture->height));
    return reader_ok(&r);
}

static bool dds_picture(Node *node, Picture *out, Fault *fault) {
    return model_texture_picture(node->state, out, fault);
}

static bool dds_facts(Node *node, Facts *facts, Fault *fault) {
    (void)fault;
    const ModelTexture *texture = node->state;
    facts_text(facts, "compression", "%s", dxt_name(texture->format));
    facts_number(facts, "levels", texture->level_count);
    return true;
}

const Format dds_format = {
    .name = "dds",
    .title = "DirectDraw surface",
    .kind = KIND_PICTURE,
    .recognise = dds_recognise,
    .open = dds_open,
    .picture = dds_picture,
    .facts = dds_facts,
};
