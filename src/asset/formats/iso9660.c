#include "asset/formats/iso9660.h"

#include "asset/formats/iso_record.h"
#include "asset/formats/sectors.h"
#include "base/endian.h"
#include "base/text.h"

#include <ctype.h>
#include <string.h>

enum {
    MOST_DESCRIPTORS = 32,
    DESCRIPTOR_PRIMARY = 1,
    DESCRIPTOR_SUPPLEMENTARY = 2,
    DESCRIPTOR_END = 255,
    VOLUME_NAME_AT = 40,
    VOLUME_NAME_SIZE = 32,
    ESCAPES_AT = 88,
    BLOCK_SIZE_AT = 128,
    ROOT_RECORD_AT = 156,
};

static bool has_signature(const uint8_t *descriptor) {
    return memcmp(descriptor + 1, "CD001", 5) == 0;
}

bool iso_is_volume(Source *sectors) {
    uint8_t start[6];
    return sectors->size > (uint64_t)ISO_FIRST_DESCRIPTOR * SECTOR_DATA_SIZE &&
           source_read(sectors, (uint64_t)ISO_FIRST_DESCRIPTOR * SECTOR_DATA_SIZE, start, sizeof start, &(Fault){0}) &&
           has_signature(start);
}

static bool is_joliet(const uint8_t *descriptor) {
    const uint8_t *escape = descriptor + ESCAPES_AT;
    return descriptor[0] == DESCRIPTOR_SUPPLEMENTARY && escape[0] == '%' && escape[1] == '/' &&
           (escape[2] == '@' || escape[2] == 'C' || escape[2] == 'E');
}

static bool take_root(const uint8_t *descriptor, uint64_t at, IsoFolder *root, Fault *fault) {
    if (load_u16le(descriptor + BLOCK_SIZE_AT) != SECTOR_DATA_SIZE)
        return fault_at(fault, root->sectors->name, at + BLOCK_SIZE_AT, "only blocks of 2,048 bytes are read");
    Reader r = reader_over((Bytes){descriptor, SECTOR_DATA_SIZE}, root->sectors->name, fault);
    r.origin = at;
    IsoRecord record;
    if (!reader_seek(&r, ROOT_RECORD_AT) || !iso_read_record(&r, &record))
        return false;
    root->offset = record.offset;
    root->size = record.size;
    root->is_joliet = is_joliet(descriptor);
    return true;
}

/* Joliet's tree has the same files under better names, so it wins where there is one. */
bool iso_open_root(Source *sectors, Arena *arena, IsoFolder *out, Fault *fault) {
    *out = (IsoFolder){.sectors = sectors};
    uint8_t descriptor[SECTOR_DATA_SIZE];
    for (uint64_t i = 0; i < MOST_DESCRIPTORS && !out->is_joliet; i++) {
        uint64_t at = (ISO_FIRST_DESCRIPTOR + i) * SECTOR_DATA_SIZE;
        if (!source_read(sectors, at, descriptor, sizeof descriptor, fault))
            return false;
        if (!has_signature(descriptor) || descriptor[0] == DESCRIPTOR_END)
            break;
        if (descriptor[0] == DESCRIPTOR_PRIMARY)
            out->volume_name = text_trim(arena_copy(arena, descriptor + VOLUME_NAME_AT, VOLUME_NAME_SIZE));
        if ((descriptor[0] == DESCRIPTOR_PRIMARY || is_joliet(descriptor)) && !take_root(descriptor, at, out, fault))
            return false;
    }
    return out->size > 0 || fault_at(fault, sectors->name, (uint64_t)ISO_FIRST_DESCRIPTOR * SECTOR_DATA_SIZE,
                                     "no ISO 9660 volume is here");
}

typedef struct {
    Node *node;
    Buffer name;
    bool last_continues;
} Lister;

/* A file of over 4 GiB has a record for each part. */
static bool add_record(Lister *lister, const IsoRecord *record, Reader *r) {
    bool is_self_or_parent = record->name.size == 1 && record->name.data[0] <= 1;
    if (is_self_or_parent || record->flags & ISO_IS_RESOURCE_FORK)
        return true;
    Node *node = lister->node;
    iso_record_name(node->state, record, &lister->name);
    Entry entry = {.name = buffer_string(&lister->name), .size = record->size, .offset = record->offset};
    if (record->flags & ISO_IS_FOLDER)
        entry = (Entry){.name = entry.name, .offset = record->offset, .id = record->size, .kind = KIND_FOLDER};
    Entry *last = lister->last_continues ? &node->entries.items[node->entries.count - 1] : NULL;
    lister->last_continues = record->flags & ISO_CONTINUES;
    if (!last)
        node_add_entry(node, entry);
    else if (last->offset + last->size == entry.offset)
        last->size += entry.size;
    else
        return reader_fail(r, "the parts of %s do not lie together", last->name);
    return true;
}

/* No record crosses into the next sector; zeros fill the rest. */
bool iso_list(Node *node, Fault *fault) {
    const IsoFolder *folder = node->state;
    Lister lister = {.node = node};
    uint8_t sector[SECTOR_DATA_SIZE];
    for (uint64_t at = 0; at < folder->size && !fault->failed; at += sizeof sector) {
        Reader r =
            reader_over((Bytes){sector, (size_t)MIN(folder->size - at, sizeof sector)}, folder->sectors->name, fault);
        r.origin = folder->offset + at;
        IsoRecord record;
        bool goes_on = source_read(folder->sectors, r.origin, sector, r.size, fault);
        while (goes_on && reader_left(&r) > 0 && sector[r.pos] != 0)
            goes_on = iso_read_record(&r, &record) && add_record(&lister, &record, &r);
    }
    buffer_free(&lister.name);
    return !fault->failed;
}

static const Format iso_folder_format = {
    .name = "iso-folder",
    .title = "Folder on a disc",
    .kind = KIND_FOLDER,
    .list = iso_list,
    .open_child = iso_open_child,
    .alias = iso_alias,
};

bool iso_open_child(Node *node, Node *child, Fault *fault) {
    const IsoFolder *folder = node->state;
    const Entry *entry = &child->entry;
    if (entry->kind != KIND_FOLDER) {
        child->stored = source_slice(folder->sectors, entry->size ? entry->offset : 0, entry->size, child->path, fault);
        return child->stored != NULL;
    }
    for (const IsoFolder *outer = folder; outer; outer = outer->outer)
        if (outer->offset == entry->offset)
            return fault_at(fault, child->path, entry->offset, "this folder holds itself, which makes a cycle");
    IsoFolder inner = {folder->sectors, folder->is_joliet, entry->offset, entry->id, folder, NULL};
    child->state = arena_copy(&child->arena, &inner, sizeof inner);
    child->format = &iso_folder_format;
    return true;
}

/* Strict mastering turns every character but letters, digits and the dot into an underscore: GUI2_0_0.DAT. */
const Entry *iso_alias(Node *node, const char *name) {
    char *strict = memory_text(name);
    for (char *at = strict; *at; at++)
        if (!isalnum((uint8_t)*at) && *at != '.')
            *at = '_';
    const Entry *entry = strcmp(strict, name) != 0 ? node_lookup(node, strict) : NULL;
    free(strict);
    return entry;
}

bool iso_facts(Node *node, Facts *facts, Fault *fault) {
    (void)fault;
    const IsoFolder *root = node->state;
    if (root->volume_name)
        facts_text(facts, "volume", "%s", root->volume_name);
    return true;
}
