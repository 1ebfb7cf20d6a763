#include "asset/batch/extract.h"
#include "app/asset_options.h"
#include "base/log.h"
#include "system/file.h"

static size_t report_faults(const Batch *batch) {
    size_t count = 0;
    ARRAY_EACH (const Job, job, &batch->jobs) {
        if (job->fault) {
            log_error("%s", job->fault);
            count++;
        }
    }
    return count;
}

static bool extract_below(Node *root, const Selection *selection, const Extraction *extraction, Fault *fault) {
    Batch batch = {.budget = {.unlimited = extraction->overwrites}};
    batch_plan(&batch, root, selection);
    size_t written = folder_make(extraction->folder, fault) ? extract_batch(&batch, extraction) : 0;
    size_t failed = report_faults(&batch);
    batch_free(&batch);
    if (failed > 0)
        return fault_in(fault, root->path, "%zu extracted, %zu failed", written, failed);
    if (written == 0 && (selection->glob || selection->kind != KIND_UNKNOWN || extraction->form))
        return fault_in(fault, root->path, "nothing here matches what was asked for");
    if (!fault->failed)
        log_note("Extracted %zu file%s to %s", written, written == 1 ? "" : "s", extraction->folder);
    return !fault->failed;
}

static Status run_extract(const Arguments *arguments, const Catalog *catalog, Fault *fault) {
    Selection selection = {.reach = REACH_ASSETS, .takes_contents = true};
    Extraction extraction = {
        .folder = arguments->output,
        .track = (int)MAX(arguments->track, 0),
        .overwrites = arguments->force,
        .workers = (int)arguments->jobs,
        .progress = {show_progress},
    };
    if (!arguments->output || !*arguments->output)
        fault_set(fault, "extract needs a folder to write into: -o DIR");
    if (fault->failed || !options_selection(arguments, &selection, fault) ||
        !options_form(arguments, &extraction.form, fault))
        return STATUS_USAGE;
    extraction.writes_archives = selection.kind == KIND_ARCHIVE;
    Node *root = node_open(catalog, arguments->operands.items[0], fault);
    bool extracted = root && extract_below(root, &selection, &extraction, fault);
    node_release(root);
    return extracted ? STATUS_DONE : STATUS_FAILED;
}

const Command extract_command = {
    .name = "extract",
    .operands = "PATH [GLOB]",
    .summary = "Write everything below a path out as ordinary files",
    .flags = "output as kind track force jobs",
    .least_operands = 1,
    .most_operands = 2,
    .run = run_extract,
    .details =
        "Each file is named by its listed path plus an extension. Without --as, pictures become PNG, sounds WAV,\n"
        "models glTF and movies lossless Matroska. \"oldhaunt cat --help\" lists the forms.",
};
