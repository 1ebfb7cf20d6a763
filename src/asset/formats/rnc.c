/* RNC ProPack as a packing: any file of any name may be packed. */
#include "codec/rnc.h"
#include "asset/format.h"

static bool recognise(Node *node, Bytes head) {
    (void)node;
    return rnc_is_packed(head);
}

static Source *unpack(Source *packed, Fault *fault) {
    Arena arena = {0};
    Bytes file = {0};
    Buffer plain = {0};
    Source *unpacked = NULL;
    if (source_load(packed, 0, packed->size, &arena, &file, fault) && rnc_unpack(file, packed->name, &plain, fault))
        unpacked = source_of_buffer(&plain, packed->name);
    buffer_free(&plain);
    arena_free(&arena);
    return unpacked;
}

const Format rnc_format = {
    .name = "rnc",
    .title = "RNC ProPack",
    .kind = KIND_DATA,
    .recognise = recognise,
    .unpack = unpack,
};
