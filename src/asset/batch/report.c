#include "asset/batch/report.h"

#include "asset/batch/verify.h"
#include "system/thread.h"

#include <string.h>

typedef struct {
    Lint lint;
    Report *report;
    Batch *batch;
    Mutex *mutex;
    atomic_size_t checked;
} Checker;

static void add_warning(Lint *lint, const char *path, int line, const char *message) {
    Checker *checker = (Checker *)lint;
    Report *report = checker->report;
    mutex_lock(checker->mutex);
    ARRAY_PUSH(&report->warnings,
               (Warning){arena_text(&report->arena, path), line, arena_text(&report->arena, message)});
    mutex_unlock(checker->mutex);
}

/* Repeats come in runs, so most are counted here and the rest when the list is sorted. */
static void add_unknown(Lint *lint, const char *what) {
    Checker *checker = (Checker *)lint;
    Report *report = checker->report;
    mutex_lock(checker->mutex);
    size_t count = report->unknown_kinds.count;
    if (count > 0 && strcmp(report->unknown_kinds.items[count - 1].what, what) == 0)
        report->unknown_kinds.items[count - 1].count++;
    else
        ARRAY_PUSH(&report->unknown_kinds, (Tally){arena_text(&report->arena, what), 1});
    report->unknown++;
    mutex_unlock(checker->mutex);
}

static void check_job(void *context, size_t job, Node *node, Fault *fault) {
    Checker *checker = context;
    checker->checked += checker->batch->jobs.items[job].kind != KIND_FOLDER;
    node_verify(node, &checker->lint, &checker->batch->budget, fault);
}

static int compare_warnings(const void *left, const void *right) {
    const Warning *a = left;
    const Warning *b = right;
    int order = strcmp(a->path, b->path);
    order = order ? order : (a->line > b->line) - (a->line < b->line);
    return order ? order : strcmp(a->message, b->message);
}

static int compare_tallies(const void *left, const void *right) {
    return strcmp(((const Tally *)left)->what, ((const Tally *)right)->what);
}

/* Two files of one level may both lint its script. */
static void sort_warnings(Report *report) {
    Warning *warnings = report->warnings.items;
    if (!warnings)
        return;
    qsort(warnings, report->warnings.count, sizeof *warnings, compare_warnings);
    size_t kept = 1;
    for (size_t i = 1; i < report->warnings.count; i++)
        if (compare_warnings(&warnings[kept - 1], &warnings[i]) != 0)
            warnings[kept++] = warnings[i];
    report->warnings.count = kept;
}

static void sort_tallies(Report *report) {
    Tally *tallies = report->unknown_kinds.items;
    if (!tallies)
        return;
    qsort(tallies, report->unknown_kinds.count, sizeof *tallies, compare_tallies);
    size_t kept = 1;
    for (size_t i = 1; i < report->unknown_kinds.count; i++) {
        if (compare_tallies(&tallies[kept - 1], &tallies[i]) == 0)
            tallies[kept - 1].count += tallies[i].count;
        else
            tallies[kept++] = tallies[i];
    }
    report->unknown_kinds.count = kept;
}

void report_check(Report *report, Batch *batch, int workers, Progress progress) {
    *report = (Report){0};
    ARRAY_EACH (const Job, job, &batch->jobs)
        report->checked += job->fault && job->kind != KIND_FOLDER;
    Checker checker = {{add_warning, add_unknown}, report, batch, mutex_open(), 0};
    batch_run(batch, &(BatchWork){check_job, &checker, workers, progress});
    mutex_close(checker.mutex);
    report->checked += checker.checked;
    sort_warnings(report);
    sort_tallies(report);
}

void report_free(Report *report) {
    ARRAY_FREE(&report->warnings);
    ARRAY_FREE(&report->unknown_kinds);
    arena_free(&report->arena);
}
