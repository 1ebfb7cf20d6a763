#include "asset/batch/budget.h"

#include "base/text.h"

enum { GREATEST_RATIO = 1000 };

static const uint64_t always_allowed = (uint64_t)4 << 30;

void budget_add_origin(Budget *budget, Node *node) {
    while (!node->system_path && node->parent)
        node = node->parent;
    if (!node->stored)
        return;
    Fault ignored = {0};
    Node *folder = node_parent(node);
    const Entries *neighbours = folder ? node_entries(folder, &ignored) : NULL;
    char *stem = path_with_extension(node->entry.name, "");
    uint64_t total = 0;
    for (size_t i = 0; neighbours && i < neighbours->count; i++)
        if (text_starts_with(neighbours->items[i].name, stem))
            total += neighbours->items[i].size;
    budget->input += MAX(total, node->stored->size);
    free(stem);
}

bool budget_is_spent(const Budget *budget) {
    uint64_t output = budget->output;
    return !budget->unlimited && output > always_allowed && output / GREATEST_RATIO > budget->input;
}

bool budget_spend(Budget *budget, uint64_t bytes, const char *path, Fault *fault) {
    budget->output += bytes;
    return !budget_is_spent(budget) ||
           fault_in(fault, path,
                    "stopped at the limit on output, which is 4 GiB and 1,000 times the input; --force lifts it");
}

static bool write_spending(Sink *sink, const void *bytes, size_t count, Fault *fault) {
    BudgetSink *self = (BudgetSink *)sink;
    return budget_spend(self->budget, count, self->path, fault) && sink_write(self->inner, bytes, count, fault);
}

static bool patch_inner(Sink *sink, uint64_t offset, const void *bytes, size_t count, Fault *fault) {
    Sink *inner = ((BudgetSink *)sink)->inner;
    return inner->patch(inner, offset, bytes, count, fault);
}

BudgetSink budget_sink(Budget *budget, Sink *inner, const char *path) {
    Sink sink = {.write = write_spending, .patch = inner->patch ? patch_inner : NULL, .written = inner->written};
    return (BudgetSink){sink, inner, budget, path};
}
