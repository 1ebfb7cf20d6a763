#include "common/package.h"

#include "base/array.h"
#include "base/log.h"
#include "base/memory.h"
#include "base/text.h"
#include "codec/deflate.h"
#include "system/file.h"
#include "system/output.h"
#include "system/thread.h"

#include <stdatomic.h>
#include <stdio.h>
#include <string.h>

enum { ZIP_VERSION = 20, ZIP_STORED = 0, ZIP_DEFLATED = 8, ZIP_FIRST_DAY = 0x21 };
/* The first level that searches for the best matches: it saves half a megabyte, and higher ones little more. */
enum { PACKING_LEVEL = 10 };

typedef struct {
    char *path;
    int method;
    uint32_t crc;
    size_t size;
    Buffer stored;
} Member;

struct Package {
    const char *folder; /* for loose files; NULL for an archive */
    ARRAY(Member) members;
    Fault fault;
};

/* The fields that a member's own header and its directory row have in common. */
static void write_description(Buffer *out, const Member *member) {
    buffer_u16le(out, ZIP_VERSION);
    buffer_u16le(out, 0); /* flags */
    buffer_u16le(out, member->method);
    buffer_u16le(out, 0); /* a fixed time and date keep the archive the same from build to build */
    buffer_u16le(out, ZIP_FIRST_DAY);
    buffer_u32le(out, member->crc);
    buffer_u32le(out, (int64_t)member->stored.size);
    buffer_u32le(out, (int64_t)member->size);
    buffer_u16le(out, (int64_t)strlen(member->path));
    buffer_u16le(out, 0); /* extra field */
}

static void add_member(Package *package, const char *path, Bytes bytes) {
    Member member = {memory_text(path), ZIP_DEFLATED, deflate_crc32(0, bytes), bytes.size};
    deflate_pack(&member.stored, bytes, DEFLATE_RAW, PACKING_LEVEL);
    if (member.stored.size >= bytes.size - bytes.size / 8) {
        member.method = ZIP_STORED;
        buffer_truncate(&member.stored, 0);
        buffer_append(&member.stored, bytes.data, bytes.size);
    }
    ARRAY_PUSH(&package->members, member);
}

/* Frees the member. */
static void write_member(Member *member, Buffer *out, Buffer *directory) {
    buffer_text(directory, "PK\1\2");
    buffer_u16le(directory, ZIP_VERSION);
    write_description(directory, member);
    buffer_extend(directory, 10); /* comment, disc, attributes */
    buffer_u32le(directory, (int64_t)out->size);
    buffer_text(directory, member->path);

    buffer_text(out, "PK\3\4");
    write_description(out, member);
    buffer_text(out, member->path);
    buffer_append(out, member->stored.data, member->stored.size);
    buffer_free(&member->stored);
    free(member->path);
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

void package_fail(const char *format, ...) {
    Buffer message = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vformat(&message, format, arguments);
    va_end(arguments);
    log_error("%s", buffer_string(&message));
    exit(EXIT_FAILURE);
}

void package_read_input(const char *path, Buffer *out) {
    Arena arena = {0};
    Bytes file = {0};
    if (!file_load(path, &arena, &file, &(Fault){0}) || out->size + file.size == 0)
        package_fail("%s: the demo is made from this file, which cannot be read", path);
    buffer_append(out, file.data, file.size);
    arena_free(&arena);
}

typedef struct {
    const PackageMaker *makers;
    Package *parts;
    size_t count;
    atomic_size_t next;
} Workshop;

static void make_parts(void *context, int worker) {
    (void)worker;
    Workshop *workshop = context;
    for (size_t i = workshop->next++; i < workshop->count; i = workshop->next++)
        workshop->makers[i](&workshop->parts[i]);
}

void package_make_parts(Package *package, const PackageMaker *makers, size_t count) {
    Workshop workshop = {makers, NEW_ARRAY(Package, count), count, 0};
    for (size_t i = 0; i < count; i++)
        workshop.parts[i].folder = package->folder;
    thread_run(MIN(thread_core_count(), (int)count), make_parts, &workshop);
    for (Package *part = workshop.parts; part < workshop.parts + count; part++) {
        ARRAY_EACH (Member, member, &part->members)
            ARRAY_PUSH(&package->members, *member);
        ARRAY_FREE(&part->members);
        if (!package->fault.failed)
            package->fault = part->fault;
    }
    free(workshop.parts);
}

static void write_archive(Package *package, const char *path) {
    Buffer out = {0};
    Buffer directory = {0};
    ARRAY_EACH (Member, member, &package->members)
        write_member(member, &out, &directory);
    size_t directory_start = out.size;
    buffer_append(&out, directory.data, directory.size);
    buffer_text(&out, "PK\5\6");
    buffer_u32le(&out, 0); /* discs */
    buffer_u16le(&out, (int64_t)package->members.count);
    buffer_u16le(&out, (int64_t)package->members.count);
    buffer_u32le(&out, (int64_t)directory.size);
    buffer_u32le(&out, (int64_t)directory_start);
    buffer_u16le(&out, 0); /* comment */
    output_write_file(path, buffer_bytes(&out), OUTPUT_QUICK, &package->fault);
    buffer_free(&directory);
    buffer_free(&out);
}

int package_main(int argc, char **argv, PackageMaker make) {
    if (argc != 2) {
        log_note("usage: %s OUT.zip | FOLDER", argv[0]);
        return 2;
    }
    Package package = {.folder = text_ends_with(argv[1], ".zip") ? NULL : argv[1]};
    make(&package);
    if (!package.folder)
        write_archive(&package, argv[1]);
    ARRAY_FREE(&package.members);
    if (package.fault.failed)
        log_error("%s", package.fault.message);
    return package.fault.failed;
}
