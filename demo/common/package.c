#include "common/package.h"

#include "base/log.h"
#include "base/memory.h"
#include "base/text.h"
#include "codec/deflate.h"
#include "system/file.h"
#include "system/output.h"

#include <stdio.h>
#include <string.h>

enum { ZIP_VERSION = 20, ZIP_STORED = 0, ZIP_DEFLATED = 8, ZIP_FIRST_DAY = 0x21, PACKING_LEVEL = 6 };

struct Package {
    const char *folder; /* for loose files; NULL for an archive */
    Buffer members, directory;
    int count;
    Fault fault;
};

typedef struct {
    const char *path;
    int method;
    uint32_t crc;
    size_t stored_size, size;
} Member;

/* The fields that a member's own header and its directory row have in common. */
static void write_description(Buffer *out, const Member *member) {
    buffer_u16le(out, ZIP_VERSION);
    buffer_u16le(out, 0); /* flags */
    buffer_u16le(out, member->method);
    buffer_u16le(out, 0); /* a fixed time and date keep the archive the same from build to build */
    buffer_u16le(out, ZIP_FIRST_DAY);
    buffer_u32le(out, member->crc);
    buffer_u32le(out, (int64_t)member->stored_size);
    buffer_u32le(out, (int64_t)member->size);
    buffer_u16le(out, (int64_t)strlen(member->path));
    buffer_u16le(out, 0); /* extra field */
}

static void add_member(Package *package, const char *path, Bytes bytes) {
    Buffer packed = {0};
    deflate_pack(&packed, bytes, DEFLATE_RAW, PACKING_LEVEL);
    bool worth_packing = packed.size < bytes.size - bytes.size / 8;
    Bytes stored = worth_packing ? buffer_bytes(&packed) : bytes;
    Member member = {path, worth_packing ? ZIP_DEFLATED : ZIP_STORED, deflate_crc32(0, bytes), stored.size, bytes.size};

    buffer_text(&package->directory, "PK\1\2");
    buffer_u16le(&package->directory, ZIP_VERSION);
    write_description(&package->directory, &member);
    buffer_extend(&package->directory, 10); /* comment, disc, attributes */
    buffer_u32le(&package->directory, (int64_t)package->members.size);
    buffer_text(&package->directory, path);

    buffer_text(&package->members, "PK\3\4");
    write_description(&package->members, &member);
    buffer_text(&package->members, path);
    buffer_append(&package->members, stored.data, stored.size);
    package->count++;
    buffer_free(&packed);
}

static void add_loose_file(Package *package, const char *path, Bytes bytes) {
    char *file = path_join(package->folder, path);
    if (folder_make_for(file, &package->fault))
        output_write_file(file, bytes, OUTPUT_QUICK, &package->fault);
    free(file);
}

void package_add(Package *package, const char *path, Bytes bytes) {
    if (package->folder)
        add_loose_file(package, path, bytes);
    else
        add_member(package, path, bytes);
}

static bool read_whole(const char *path, Buffer *out) {
    FILE *file = fopen(path, "rb");
    if (!file)
        return false;
    uint8_t block[1 << 14];
    size_t size = sizeof block;
    while (size == sizeof block) {
        size = fread(block, 1, sizeof block, file);
        buffer_append(out, block, size);
    }
    return fclose(file) == 0 && out->size > 0;
}

void package_read_input(const char *path, Buffer *out) {
    if (!read_whole(path, out)) {
        log_error("%s: the demo is made from this file, which cannot be read", path);
        exit(EXIT_FAILURE);
    }
}

static void write_archive(Package *package, const char *path) {
    Buffer *out = &package->members;
    size_t directory_start = out->size;
    buffer_append(out, package->directory.data, package->directory.size);
    buffer_text(out, "PK\5\6");
    buffer_u32le(out, 0); /* discs */
    buffer_u16le(out, package->count);
    buffer_u16le(out, package->count);
    buffer_u32le(out, (int64_t)package->directory.size);
    buffer_u32le(out, (int64_t)directory_start);
    buffer_u16le(out, 0); /* comment */
    output_write_file(path, buffer_bytes(out), OUTPUT_QUICK, &package->fault);
}

int package_main(int argc, char **argv, void (*make)(Package *package)) {
    if (argc != 2) {
        log_note("usage: %s OUT.zip | FOLDER", argv[0]);
        return 2;
    }
    Package package = {.folder = text_ends_with(argv[1], ".zip") ? NULL : argv[1]};
    make(&package);
    if (!package.folder)
        write_archive(&package, argv[1]);
    buffer_free(&package.members);
    buffer_free(&package.directory);
    if (package.fault.failed)
        log_error("%s", package.fault.message);
    return package.fault.failed;
}
