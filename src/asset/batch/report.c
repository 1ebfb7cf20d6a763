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
static void add_tally(Checker *checker, Tallies *tallies, const char *what) {
    mutex_lock(checker->mutex);
    if (tallies->count > 0 && strcmp(tallies->items[tallies->count - 1].what, what) == 0)
        tallies->items[tallies->count - 1].count++;
    else
        ARRAY_PUSH(tallies, (Tally){arena_text(&checker->report->arena, what), 1});
    mutex_unlock(checker->mutex);
}

static void add_unknown(Lint *lint, const char *what) {
    add_tally((Checker *)lint, &((Checker *)lint)->report->unknown_kinds, what);
}

static void add_ours(Lint *lint, const char *what) {
    add_tally((Checker *)lint, &((Checker *)lint)->report->own_layouts, what);
}

static void leave_untallied(Lint *lint, const char *what) {
    (void)lint, (void)what;
}

/* What was asked for by name is no repeat, so only the nodes between the root and this one count. */
static bool is_repeat(const Batch *batch, size_t job, const Node *node) {
    while ((job = batch->jobs.items[job].parent) > 0) {
        node = node->parent;
        if (node->format->repeats_sibling && node->format->repeats_sibling(node))
            return true;
    }
    return false;
}

/* A repeat is still decoded, since the way to it may be damaged. */
static void check_job(void *context, size_t job, Node *node, Fault *fault) {
    Checker *checker = context;
    checker->checked += checker->batch->jobs.items[job].kind != KIND_FOLDER;
    Checker untallied = {
        {add_warning, leave_untallied, leave_untallied}, checker->report, checker->batch, checker->mutex, 0};
    Lint *lint = is_repeat(checker->batch, job, node) ? &untallied.lint : &checker->lint;
    node_verify(node, lint, &checker->batch->budget, fault);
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

static void sort_tallies(Tallies *list) {
    Tally *tallies = list->items;
    if (!tallies)
        return;
    qsort(tallies, list->count, sizeof *tallies, compare_tallies);
    size_t kept = 1;
    for (size_t i = 1; i < list->count; i++) {
        if (compare_tallies(&tallies[kept - 1], &tallies[i]) == 0)
            tallies[kept - 1].count += tallies[i].count;
        else
            tallies[kept++] = tallies[i];
    }
    list->count = kept;
}

void report_check(Report *report, Batch *batch, int workers, Progress progress) {
    *report = (Report){0};
    ARRAY_EACH (const Job, job, &batch->jobs)
        report->checked += job->fault && job->kind != KIND_FOLDER;
    Checker checker = {{add_warning, add_unknown, add_ours}, report, batch, mutex_open(), 0};
    batch_run(batch, &(BatchWork){check_job, &checker, workers, progress});
    mutex_close(checker.mutex);
    report->checked += checker.checked;
    sort_warnings(report);
    sort_tallies(&report->unknown_kinds);
    sort_tallies(&report->own_layouts);
    ARRAY_EACH (const Tally, tally, &report->unknown_kinds)
        report->unknown += tally->count;
}

void report_free(Report *report) {
    ARRAY_FREE(&report->warnings);
    ARRAY_FREE(&report->unknown_kinds);
    ARRAY_FREE(&report->own_layouts);
    arena_free(&report->arena);
}
