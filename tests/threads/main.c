/* Runs what uses threads, for ThreadSanitizer to watch: checking and extracting each archive named, and `segs`. */
#include "asset/batch/extract.h"
#include "asset/batch/report.h"
#include "asset/formats/formats.h"
#include "base/log.h"
#include "dreamfactory/formats/rows.h"
#include "keeper/formats/rows.h"
#include "quantic/formats/archive/segs.h"
#include "quantic/formats/formats.h"
#include "system/file.h"

#include <string.h>

enum { WORKERS = 4, SEGS_SIZE = 4 << 20 };

static bool check_and_extract(const Catalog *catalog, const char *path, const char *folder, Fault *fault) {
    Node *root = node_open(catalog, path, fault);
    if (!root)
        return false;
    Batch batch = {0};
    Report report;
    batch_plan(&batch, root, &(Selection){.reach = REACH_ASSETS});
    report_check(&report, &batch, WORKERS, (Progress){0});
    Extraction extraction = {
        .folder = folder, .form = export_form_named("s16le"), .overwrites = true, .workers = WORKERS};
    if (extract_batch(&batch, &extraction) == 0)
        fault_in(fault, path, "no sound was extracted");
    ARRAY_EACH (const Job, job, &batch.jobs)
        if (job->fault)
            fault_set(fault, "%s", job->fault);
    report_free(&report);
    batch_free(&batch);
    node_release(root);
    return !fault->failed;
}

static void unpack_segs(Fault *fault) {
    Buffer plain = {0};
    Buffer packed = {0};
    while (plain.size < SEGS_SIZE)
        buffer_u32le(&plain, (int64_t)plain.size / 64);
    qd_segs_pack(&packed, buffer_bytes(&plain), true);
    Source *stored = source_of_buffer(&packed, "segs");
    Source *segs = qd_segs_open(stored, WORKERS, fault);
    Arena arena = {0};
    Bytes unpacked;
    if (segs && source_load(segs, 0, SEGS_SIZE, &arena, &unpacked, fault) &&
        memcmp(unpacked.data, plain.data, SEGS_SIZE) != 0)
        fault_set(fault, "segs unpacks to other bytes");
    arena_free(&arena);
    source_release(segs);
    source_release(stored);
    buffer_free(&plain);
}

/* threads FOLDER ARCHIVE... */
int main(int argc, char **argv) {
    Catalog catalog = {0};
    catalog_add(&catalog, keeper_formats);
    catalog_add(&catalog, df_formats);
    catalog_add(&catalog, qd_formats);
    catalog_add(&catalog, asset_formats);
    Fault fault = {0};
    folder_make(argv[1], &fault);
    unpack_segs(&fault);
    for (int i = 2; i < argc && check_and_extract(&catalog, argv[i], argv[1], &fault); i++)
        log_note("%s: no race", argv[i]);
    if (fault.failed)
        log_error("%s", fault.message);
    catalog_free(&catalog);
    return fault.failed;
}
