#include "asset/batch/walk.h"

#include "asset/format.h"
#include "base/text.h"

enum { DEEPEST = 128 };

typedef struct {
    const Selection *selection;
    Budget *budget;
    WalkVisit visit;
    void *context;
    Fault *fault;
    Buffer path;
} Walker;

/* Whether the glob's plain beginning leaves room for anything below the path. */
static bool may_match_below(const char *path, const char *glob) {
    for (; *path; path++, glob++) {
        if (*glob == '*' || *glob == '?')
            return true;
        if (text_lower_char(*path) != text_lower_char(*glob))
            return false;
    }
    return *glob == '/' || *glob == '*' || *glob == '?';
}

static bool is_container(Kind kind) {
    return kind == KIND_FOLDER || kind == KIND_ARCHIVE;
}

static bool list_children(Node *child, const Selection *selection, WalkStep *step, Fault *fault) {
    if (!child->format || !child->format->list || (step->kind == KIND_SOUND && selection->reach == REACH_ASSETS))
        return false;
    if (step->depth + 1 == DEEPEST)
        return fault_in(fault, child->path, "folders are nested over the limit of %d deep", DEEPEST);
    const Entries *entries = node_entries(child, fault);
    return entries && entries->count > 0;
}

/* Fills in the step's kind and has_children. Returns the child, if it had to be opened. */
static Node *examine(Walker *walker, Node *parent, WalkStep *step, bool looks_inside, Fault *fault) {
    if (step->kind != KIND_UNKNOWN && !(looks_inside && (is_container(step->kind) || step->entry->has_parts)))
        return NULL;
    Node *child = node_open_entry(parent, step->entry, fault);
    if (step->kind == KIND_UNKNOWN)
        step->kind = child ? node_kind(child) : KIND_DATA;
    if (child && child->system_path && child->stored)
        walker->budget->input += child->stored->size;
    step->has_children = child && looks_inside && list_children(child, walker->selection, step, fault);
    return child;
}

static bool walk_entries(Walker *walker, Node *node, int depth, bool all_match);

static bool walk_entry(Walker *walker, Node *node, WalkStep step, bool all_match) {
    const Selection *selection = walker->selection;
    bool matches = all_match || text_matches_glob(step.path, selection->glob);
    bool contents_match = all_match || (matches && selection->takes_contents);
    bool looks_inside =
        selection->reach != REACH_CHILDREN && (contents_match || may_match_below(step.path, selection->glob));
    if (!matches && !looks_inside)
        return true;
    Fault failure;
    failure.failed = false;
    Node *child = examine(walker, node, &step, looks_inside, &failure);
    step.fault = failure.failed && looks_inside ? failure.message : NULL;
    step.is_selected = matches && (selection->kind == KIND_UNKNOWN || selection->kind == step.kind);
    bool goes_on = budget_spend(walker->budget, BUDGET_ENTRY_COST, node->path, walker->fault);
    if (goes_on && (step.is_selected || step.has_children || step.fault))
        goes_on = walker->visit(walker->context, &step);
    if (goes_on && step.has_children)
        goes_on = walk_entries(walker, child, step.depth + 1, all_match || (contents_match && is_container(step.kind)));
    node_release(child);
    return goes_on;
}

static bool walk_entries(Walker *walker, Node *node, int depth, bool all_match) {
    size_t length = walker->path.size;
    for (size_t i = 0; i < node->entries.count; i++) {
        const Entry *entry = &node->entries.items[i];
        buffer_truncate(&walker->path, length);
        buffer_text(&walker->path, depth > 0 ? "/" : "");
        buffer_text(&walker->path, entry->name);
        if (!walk_entry(walker, node, (WalkStep){buffer_string(&walker->path), entry, i, depth, entry->kind},
                        all_match))
            return false;
    }
    return true;
}

bool walk_below(Node *root, const Selection *selection, Budget *budget, WalkVisit visit, void *context, Fault *fault) {
    if (!node_entries(root, fault))
        return false;
    Walker walker = {selection, budget, visit, context, fault, {0}};
    budget_add_origin(budget, root);
    bool finished = walk_entries(&walker, root, 0, !selection->glob);
    buffer_free(&walker.path);
    return finished;
}
