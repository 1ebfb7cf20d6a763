#include "asset/batch/batch.h"

#include "asset/format.h"
#include "base/text.h"
#include "system/clock.h"
#include "system/thread.h"

/* Workers take jobs in runs, because neighbours share a parent, and a picture may build on the one before. */
enum { LONGEST_RUN = 64, RUNS_FOR_EACH_WORKER = 16 };

static const double seconds_between_reports = 0.1;

typedef struct {
    Batch *batch;
    ARRAY(size_t) parents; /* the job at each depth */
} Planner;

static bool add_job(void *context, const WalkStep *step) {
    Planner *planner = context;
    Batch *batch = planner->batch;
    ARRAY_RESIZE(&planner->parents, (size_t)step->depth + 2);
    planner->parents.items[step->depth + 1] = batch->jobs.count;
    ARRAY_PUSH(&batch->jobs,
               (Job){arena_text(&batch->arena, step->path), planner->parents.items[step->depth], step->index,
                     step->kind, step->is_selected, step->has_children, step->fault ? memory_text(step->fault) : NULL});
    return true;
}

void batch_plan(Batch *batch, Node *root, const Selection *selection) {
    batch->root = root;
    Job job = {.path = root->entry.name, .kind = node_kind(root)};
    job.is_selected = (selection->kind == KIND_UNKNOWN || selection->kind == job.kind) &&
                      (!selection->glob || text_matches_glob(job.path, selection->glob));
    ARRAY_PUSH(&batch->jobs, job);
    Planner planner = {batch, {0}};
    Fault fault = {0};
    if (!root->format || !root->format->list || (job.kind == KIND_SOUND && selection->reach == REACH_ASSETS))
        budget_add_origin(&batch->budget, root);
    else if (walk_below(root, selection, &batch->budget, add_job, &planner, &fault))
        batch->jobs.items[0].has_children = root->entries.count > 0;
    else
        batch->jobs.items[0].fault = memory_text(fault.message);
    ARRAY_FREE(&planner.parents);
}

void batch_plan_alone(Batch *batch, Node *root) {
    batch->root = root;
    ARRAY_PUSH(&batch->jobs, (Job){.path = root->entry.name, .kind = node_kind(root), .is_selected = true});
    budget_add_origin(&batch->budget, root);
}

void batch_free(Batch *batch) {
    ARRAY_EACH (Job, job, &batch->jobs)
        free(job->fault);
    ARRAY_FREE(&batch->jobs);
    arena_free(&batch->arena);
}

typedef struct {
    Batch *batch;
    const BatchWork *work;
    size_t run_length;
    atomic_size_t next, done;
} Crew;

/* The nodes from the root down to the last job's. */
typedef struct {
    size_t job;
    Node *node;
} Link;

typedef ARRAY(Link) Chain;

static void shorten(Chain *chain, size_t length) {
    while (chain->count > length)
        node_release(chain->items[--chain->count].node);
}

static Node *open_child(Node *parent, size_t index, Fault *fault) {
    const Entries *entries = node_entries(parent, fault);
    if (entries && index < entries->count)
        return node_open_entry(parent, &entries->items[index], fault);
    fault_in(fault, parent->path, "changed while it was being read");
    return NULL;
}

/* Borrowed from the chain. */
static Node *reach_job(const Batch *batch, Chain *chain, size_t number, Fault *fault) {
    for (size_t length = chain->count; length > 0; length--) {
        if (chain->items[length - 1].job == number) {
            shorten(chain, length);
            return chain->items[length - 1].node;
        }
    }
    const Job *job = &batch->jobs.items[number];
    Node *parent = number > 0 ? reach_job(batch, chain, job->parent, fault) : NULL;
    Node *node = number == 0 ? node_open(batch->root->catalog, batch->root->path, fault)
                 : parent    ? open_child(parent, job->index, fault)
                             : NULL;
    if (node)
        ARRAY_PUSH(chain, (Link){number, node});
    return node;
}

static void do_job(Crew *crew, Chain *chain, size_t number) {
    Job *job = &crew->batch->jobs.items[number];
    if (!job->is_selected || job->fault || budget_is_spent(&crew->batch->budget))
        return;
    Fault fault = {0};
    Node *node = reach_job(crew->batch, chain, number, &fault);
    if (node)
        crew->work->run(crew->work->context, number, node, &fault);
    if (fault.failed)
        job->fault = memory_text(fault.message);
}

static void work_through_jobs(void *context, int worker) {
    Crew *crew = context;
    size_t total = crew->batch->jobs.count;
    const Progress *progress = &crew->work->progress;
    Chain chain = {0};
    if (worker == 0)
        ARRAY_PUSH(&chain, (Link){0, node_retain(crew->batch->root)});
    double last_report = clock_seconds();
    for (size_t first; (first = atomic_fetch_add(&crew->next, crew->run_length)) < total;) {
        for (size_t number = first; number < MIN(first + crew->run_length, total); number++) {
            do_job(crew, &chain, number);
            crew->done++;
            if (worker == 0 && progress->report && clock_seconds() - last_report > seconds_between_reports) {
                if (!progress->report(progress->context, crew->done, total))
                    crew->next = total;
                last_report = clock_seconds();
            }
        }
    }
    shorten(&chain, 0);
    ARRAY_FREE(&chain);
}

void batch_run(Batch *batch, const BatchWork *work) {
    size_t total = batch->jobs.count;
    size_t workers = MIN((size_t)(work->workers > 0 ? work->workers : thread_core_count()), total);
    Crew crew = {batch, work, CLAMP(total / (workers * RUNS_FOR_EACH_WORKER), 1, LONGEST_RUN), 0, 0};
    thread_run((int)workers, work_through_jobs, &crew);
    if (work->progress.report)
        work->progress.report(work->progress.context, total, total);
}
