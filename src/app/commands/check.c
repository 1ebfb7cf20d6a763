#include "app/asset_options.h"
#include "asset/batch/report.h"
#include "base/unicode.h"
#include "codec/json.h"

#include <string.h>

/* From the root, as `list` gives it, where the path lies below that. */
static const char *listed_path(const Batch *batch, const char *path) {
    size_t length = strlen(batch->root->path);
    return strncmp(path, batch->root->path, length) == 0 && path[length] == '/' ? path + length + 1 : path;
}

static void json_faults(Json *json, const Batch *batch) {
    json_open_array(json, "faults");
    ARRAY_EACH (const Job, job, &batch->jobs) {
        if (!job->fault)
            continue;
        json_open_object(json, NULL);
        json_text(json, "path", job->path);
        json_text(json, "message", job->fault);
        json_close_object(json);
    }
    json_close_array(json);
}

static void json_warnings(Json *json, const Batch *batch, const Report *report) {
    json_open_array(json, "warnings");
    ARRAY_EACH (const Warning, warning, &report->warnings) {
        json_open_object(json, NULL);
        json_text(json, "path", listed_path(batch, warning->path));
        json_integer(json, "line", warning->line);
        json_text(json, "message", warning->message);
        json_close_object(json);
    }
    json_close_array(json);
}

static void json_tallies(Json *json, const char *name, const Tallies *tallies) {
    json_open_object(json, name);
    ARRAY_EACH (const Tally, tally, tallies)
        json_integer(json, tally->what, (int64_t)tally->count);
    json_close_object(json);
}

static void write_json(const Batch *batch, const Report *report, Buffer *out) {
    Json json = {.out = out};
    json_open_object(&json, NULL);
    json_integer(&json, "checked", (int64_t)report->checked);
    json_integer(&json, "unknown", (int64_t)report->unknown);
    json_tallies(&json, "unknown_kinds", &report->unknown_kinds);
    json_tallies(&json, "own_layouts", &report->own_layouts);
    json_faults(&json, batch);
    json_warnings(&json, batch, report);
    json_close_object(&json);
    buffer_text(out, "\n");
}

/* Takes the line. */
static void add_line(Buffer *out, char *line) {
    unicode_make_printable(out, line);
    buffer_text(out, "\n");
    free(line);
}

static void write_text(const Batch *batch, const Report *report, size_t faults, Buffer *out) {
    ARRAY_EACH (const Warning, warning, &report->warnings)
        add_line(out, warning->line
                          ? memory_format("warning: %s: line %d: %s", warning->path, warning->line, warning->message)
                          : memory_format("warning: %s: %s", warning->path, warning->message));
    ARRAY_EACH (const Job, job, &batch->jobs)
        if (job->fault)
            add_line(out, memory_format("fault: %s", job->fault));
    ARRAY_EACH (const Tally, tally, &report->unknown_kinds)
        add_line(out, memory_format("layout not known: %s (%zu)", tally->what, tally->count));
    ARRAY_EACH (const Tally, tally, &report->own_layouts)
        add_line(out, memory_format("our own layout: %s (%zu)", tally->what, tally->count));
    size_t warnings = report->warnings.count;
    buffer_format(out, "%zu checked, %zu unknown, %zu fault%s, %zu warning%s\n", report->checked, report->unknown,
                  faults, faults == 1 ? "" : "s", warnings, warnings == 1 ? "" : "s");
}

static bool check_below(Node *root, const Arguments *arguments, Fault *fault) {
    Batch batch = {.budget = {.unlimited = arguments->force}};
    Report report;
    batch_plan(&batch, root, &(Selection){.reach = REACH_ASSETS});
    report_check(&report, &batch, (int)arguments->jobs, (Progress){show_progress});
    size_t faults = 0;
    ARRAY_EACH (const Job, job, &batch.jobs)
        faults += job->fault != NULL;
    Buffer out = {0};
    if (arguments->json)
        write_json(&batch, &report, &out);
    else
        write_text(&batch, &report, faults, &out);
    bool is_clean = command_print(&out, fault) && faults == 0;
    buffer_free(&out);
    report_free(&report);
    batch_free(&batch);
    return is_clean;
}

static Status run_check(const Arguments *arguments, const Catalog *catalog, Fault *fault) {
    Node *root = node_open(catalog, arguments->operands.items[0], fault);
    bool is_clean = root && check_below(root, arguments, fault);
    node_release(root);
    return is_clean ? STATUS_DONE : STATUS_FAILED;
}

const Command check_command = {
    .name = "check",
    .operands = "PATH",
    .summary = "Decode everything below a path and report what is wrong",
    .flags = "json force jobs",
    .least_operands = 1,
    .most_operands = 1,
    .run = run_check,
    .details = "The report holds no game content, so it can go in a bug report. Level scripts are linted too.",
};
