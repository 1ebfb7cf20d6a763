/* Zip archives, read in place. The archive's node owns the index, and each folder in it is a range of that index. */
#include "asset/formats/formats.h"
#include "asset/formats/zip_index.h"
#include "base/endian.h"
#include "codec/inflate_source.h"

#include <string.h>

enum { METHOD_STORED = 0, METHOD_DEFLATE = 8, FLAG_ENCRYPTED = 1, LOCAL_HEADER_SIZE = 30 };

typedef struct {
    Source *source;
    ZipIndex index;
} Zip;

typedef struct {
    Zip *zip;
    size_t first, end;
    size_t prefix; /* the length of the folder's own part of those members' paths */
} ZipFolder;

static bool zip_recognise(Node *node, Bytes head) {
    (void)node;
    return bytes_start_with(head, "PK\3\4") || bytes_start_with(head, "PK\5\6");
}

static bool zip_open(Node *node, Fault *fault) {
    ZipFolder *root = node->state = ARENA_NEW(&node->arena, ZipFolder, 1);
    Zip *zip = root->zip = ARENA_NEW(&node->arena, Zip, 1);
    zip->source = node_source(node, fault);
    if (!zip->source || !zip_read_index(zip->source, &node->arena, &zip->index, fault))
        return false;
    root->end = zip->index.count;
    return true;
}

static void zip_close(Node *node) {
    ZipFolder *root = node->state;
    ARRAY_FREE(&root->zip->index);
}

/* The inner folder that begins with the member `first`. */
static ZipFolder inner_folder(const ZipFolder *outer, size_t first) {
    const ZipMember *members = outer->zip->index.items;
    const char *path = members[first].path;
    ZipFolder inner = {outer->zip, first, first, outer->prefix + strcspn(path + outer->prefix, "/") + 1};
    while (inner.end < outer->end && strncmp(members[inner.end].path, path, inner.prefix) == 0)
        inner.end++;
    return inner;
}

static bool zip_list(Node *node, Fault *fault) {
    (void)fault;
    const ZipFolder *folder = node->state;
    for (size_t i = folder->first; i < folder->end;) {
        const ZipMember *member = &folder->zip->index.items[i];
        const char *name = member->path + folder->prefix;
        const char *slash = strchr(name, '/');
        if (slash) {
            name = arena_copy(&node->arena, name, (size_t)(slash - name));
            node_add_entry(node, (Entry){.name = name, .offset = i, .kind = KIND_FOLDER});
        } else if (*name) {
            node_add_entry(node, (Entry){.name = name, .size = member->size, .offset = i});
        }
        i = slash ? inner_folder(folder, i).end : i + 1;
    }
    return true;
}

static Source *stored_bytes(Source *zip, const ZipMember *member, const char *name, Fault *fault) {
    uint8_t header[LOCAL_HEADER_SIZE];
    if (!source_read(zip, member->header_at, header, sizeof header, fault))
        return NULL;
    if (memcmp(header, "PK\3\4", 4) != 0) {
        fault_at(fault, zip->name, member->header_at, "no zip member starts here, where %s should", member->path);
        return NULL;
    }
    uint64_t start = member->header_at + sizeof header + load_u16le(header + 26) + load_u16le(header + 28);
    return source_slice(zip, start, member->stored_size, name, fault);
}

static bool open_member(Source *zip, const ZipMember *member, Node *child, Fault *fault) {
    if (member->flags & FLAG_ENCRYPTED)
        return fault_in(fault, child->path, "this zip member is encrypted; unpack the archive with its password first");
    if (member->method != METHOD_STORED && member->method != METHOD_DEFLATE)
        return fault_in(fault, child->path, "zip method %u is not read, only stored and deflated members are",
                        member->method);
    Source *stored = stored_bytes(zip, member, child->path, fault);
    if (!stored)
        return false;
    Source *plain = member->method == METHOD_DEFLATE ? inflate_source_open(stored, member->size, child->path, fault)
                                                     : source_retain(stored);
    if (plain)
        child->stored = crc_source_open(plain, member->crc);
    child->has_checksum = true;
    source_release(plain);
    source_release(stored);
    return child->stored != NULL;
}

static bool zip_open_child(Node *node, Node *child, Fault *fault);

static const Format zip_folder_format = {
    .name = "zip-folder",
    .title = "Folder in a zip archive",
    .kind = KIND_FOLDER,
    .list = zip_list,
    .open_child = zip_open_child,
};

static bool zip_open_child(Node *node, Node *child, Fault *fault) {
    const ZipFolder *folder = node->state;
    size_t first = (size_t)child->entry.offset;
    if (child->entry.kind != KIND_FOLDER)
        return open_member(folder->zip->source, &folder->zip->index.items[first], child, fault);
    ZipFolder inner = inner_folder(folder, first);
    child->state = arena_copy(&child->arena, &inner, sizeof inner);
    child->format = &zip_folder_format;
    return true;
}

const Format zip_format = {
    .name = "zip",
    .title = "Zip archive",
    .kind = KIND_ARCHIVE,
    .recognise = zip_recognise,
    .open = zip_open,
    .close = zip_close,
    .list = zip_list,
    .open_child = zip_open_child,
};
