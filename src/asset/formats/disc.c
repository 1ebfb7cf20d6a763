/* Disc images in one file, known by their contents whatever their name. */
#include "asset/formats/formats.h"
#include "asset/formats/iso9660.h"
#include "asset/formats/sectors.h"
#include "base/text.h"

#include <string.h>

/* NULL if the node holds no volume. An image with subcodes has 96 more bytes after each sector. */
static Source *open_volume(Node *node, bool is_raw) {
    static const size_t plain_sizes[] = {SECTOR_DATA_SIZE, 0};
    static const size_t raw_sizes[] = {SECTOR_RAW_SIZE, SECTOR_SUBCODE_SIZE, 0};
    Source *image = node_source(node, &(Fault){0});
    for (const size_t *size = is_raw ? raw_sizes : plain_sizes; image && *size; size++) {
        Source *sectors = sectors_open(image, *size);
        if (iso_is_volume(sectors))
            return sectors;
        source_release(sectors);
    }
    return NULL;
}

static bool holds_volume(Node *node, bool is_raw) {
    Source *sectors = open_volume(node, is_raw);
    source_release(sectors);
    return sectors != NULL;
}

/* An image starts with zeros, so one that is cut short or damaged is still told from a file that is only named so. */
static bool iso_recognise(Node *node, Bytes head) {
    static const uint8_t zeros[FORMAT_HEAD_SIZE];
    bool looks_so = text_ends_with(node->entry.name, ".iso") && memcmp(head.data, zeros, head.size) == 0;
    return looks_so || holds_volume(node, false);
}

static bool raw_recognise(Node *node, Bytes head) {
    return sector_has_sync(head) && holds_volume(node, true);
}

static bool disc_open(Node *node, Fault *fault) {
    IsoFolder *root = node->state = ARENA_NEW(&node->arena, IsoFolder, 1);
    Source *sectors = open_volume(node, node->format == &raw_disc_format);
    return sectors ? iso_open_root(sectors, &node->arena, root, fault)
                   : fault_at(fault, node->path, (uint64_t)ISO_FIRST_DESCRIPTOR * SECTOR_DATA_SIZE,
                              "no ISO 9660 volume is here: the image is cut short, damaged or of another kind");
}

static void disc_close(Node *node) {
    source_release(((IsoFolder *)node->state)->sectors);
}

const Format iso_format = {
    .name = "iso",
    .title = "ISO 9660 disc image",
    .kind = KIND_ARCHIVE,
    .recognise = iso_recognise,
    .open = disc_open,
    .close = disc_close,
    .list = iso_list,
    .open_child = iso_open_child,
    .alias = iso_alias,
    .facts = iso_facts,
};

const Format raw_disc_format = {
    .name = "raw-disc",
    .title = "Disc image in raw sectors",
    .kind = KIND_ARCHIVE,
    .recognise = raw_recognise,
    .open = disc_open,
    .close = disc_close,
    .list = iso_list,
    .open_child = iso_open_child,
    .alias = iso_alias,
    .facts = iso_facts,
};
