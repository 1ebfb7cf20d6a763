#include "asset/batch/extract.h"

#include "asset/batch/file_names.h"
#include "asset/batch/verify.h"
#include "base/text.h"
#include "system/file.h"
#include "system/output.h"

typedef struct {
    Batch *batch;
    const Extraction *extraction;
    const char *const *names;
    atomic_size_t written;
} Extractor;

/* Makes the folder for what lies in a job. A link that is already there could lead out of the output folder. */
static bool make_folder(const Extractor *extractor, size_t job, Fault *fault) {
    if (job == 0)
        return true;
    char *path = path_join(extractor->extraction->folder, extractor->names[job]);
    if (make_folder(extractor, extractor->batch->jobs.items[job].parent, fault)) {
        FileStatus status = file_status(path);
        if (status.is_link)
            fault_in(fault, path, "is a link, and nothing is written through one");
        else if (status.type != FILE_FOLDER)
            folder_make(path, fault);
    }
    free(path);
    return !fault->failed;
}

static bool may_write(const Extraction *extraction, const char *path, Fault *fault) {
    FileStatus status = file_status(path);
    if (status.type == FILE_FOLDER || status.type == FILE_OTHER)
        return fault_in(fault, path, "is in the way, and is not a plain file");
    if ((status.type != FILE_ABSENT || status.is_link) && !extraction->overwrites)
        return fault_in(fault, path, "exists already; --force overwrites it");
    return true;
}

static void write_file(Extractor *extractor, Node *node, const Form *form, const char *path, Fault *fault) {
    Output *output = may_write(extractor->extraction, path, fault) ? output_open(path, OUTPUT_QUICK, fault) : NULL;
    if (!output)
        return;
    BudgetSink spending = budget_sink(&extractor->batch->budget, output_sink(output), node->path);
    export_node(&(Export){node, extractor->extraction->track, &spending.sink, fault}, form);
    /* Sprite banks keep places with pictures of no size, which no picture file can hold. */
    bool is_unwanted = spending.sink.written == 0 && node_kind(node) == KIND_PICTURE && !export_is_verbatim(form);
    if (output_close(output, is_unwanted ? &(Fault){.failed = true} : fault))
        extractor->written++;
}

static const Form *choose_form(const Extraction *extraction, const Job *job, Node *node) {
    const Form *form = extraction->form ? extraction->form : export_usual_form(node);
    if (!form || !export_offers(node, form))
        return NULL;
    /* An archive with contents of its own, such as an object that holds scripts, is more than its children. */
    bool is_unpacked_below = job->kind == KIND_ARCHIVE && node->format && node->format->list && !node->format->text;
    return export_is_verbatim(form) && is_unpacked_below && !extraction->writes_archives ? NULL : form;
}

static void extract_job(void *context, size_t number, Node *node, Fault *fault) {
    Extractor *extractor = context;
    const Extraction *extraction = extractor->extraction;
    const Job *job = &extractor->batch->jobs.items[number];
    if (job->kind == KIND_FOLDER && !extraction->form)
        make_folder(extractor, number, fault);
    const Form *form = choose_form(extraction, job, node);
    if (!form && job->has_children)
        node_verify_checksum(node, &extractor->batch->budget, fault);
    if (!form || !make_folder(extractor, job->parent, fault))
        return;
    char *name = memory_format("%s.%s", extractor->names[number], form->extension);
    char *path = path_join(extraction->folder, name);
    write_file(extractor, node, form, path, fault);
    free(path);
    free(name);
}

size_t extract_batch(Batch *batch, const Extraction *extraction) {
    Extractor extractor = {batch, extraction, file_names_plan(batch), 0};
    batch_run(batch, &(BatchWork){extract_job, &extractor, extraction->workers, extraction->progress});
    return extractor.written;
}
