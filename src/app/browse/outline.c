#include "app/browse/outline.h"

#include "asset/format.h"
#include "base/text.h"
#include "system/clock.h"

#include <string.h>

enum { MOST_SEARCHED_BRANCHES = 20000 };

typedef struct {
    Branch *branch;
    uint8_t kind;
    bool has_children;
} Twig;

struct Branch {
    Node *node;
    OutlineRow place;
    int depth;
    bool is_open;
    const Entry *entries;
    size_t count;
    Twig *twigs; /* one for each entry */
};

/* Takes the node. One that cannot be listed has no entries; its preview tells why. */
static Branch *add_branch(Outline *outline, Node *node, OutlineRow place) {
    const Entries *entries = node_entries(node, &(Fault){0});
    Branch *branch = NEW(Branch);
    *branch = (Branch){node, place, place.parent ? place.parent->depth + 1 : 0};
    branch->entries = entries ? entries->items : NULL;
    branch->count = entries ? entries->count : 0;
    branch->twigs = NEW_ARRAY(Twig, branch->count);
    ARRAY_PUSH(&outline->branches, branch);
    return branch;
}

static Branch *branch_at(const Outline *outline, OutlineRow row) {
    return row.parent ? row.parent->twigs[row.index].branch : outline->top;
}

static Node *open_row(const Outline *outline, OutlineRow row, Fault *fault) {
    const Branch *branch = branch_at(outline, row);
    return branch ? node_retain(branch->node)
                  : node_open_entry(row.parent->node, &row.parent->entries[row.index], fault);
}

static Branch *grow_branch(Outline *outline, OutlineRow row) {
    Node *node = branch_at(outline, row) ? NULL : open_row(outline, row, &(Fault){0});
    if (node)
        row.parent->twigs[row.index].branch = add_branch(outline, node, row);
    return branch_at(outline, row);
}

static bool matches(const Entry *entry, const char *filter) {
    if (strpbrk(filter, "*?"))
        return text_matches_glob(entry->name, filter);
    return text_contains(entry->name, filter) || (entry->label && text_contains(entry->label, filter));
}

/* Below an open row that matches, everything shows. */
static void add_rows(Outline *outline, Branch *branch, const char *filter) {
    for (uint32_t i = 0; i < branch->count; i++) {
        Branch *child = branch->twigs[i].branch;
        bool is_wanted = !*filter || matches(&branch->entries[i], filter);
        if (!is_wanted && !child)
            continue;
        ARRAY_PUSH(&outline->rows, (OutlineRow){branch, i});
        size_t count = outline->rows.count;
        if (child && (child->is_open || *filter))
            add_rows(outline, child, is_wanted && child->is_open ? "" : filter);
        outline->rows.count -= !is_wanted && outline->rows.count == count;
    }
}

static size_t find_row(const Outline *outline, OutlineRow wanted) {
    for (size_t i = 0; i < outline->rows.count; i++)
        if (outline->rows.items[i].parent == wanted.parent && outline->rows.items[i].index == wanted.index)
            return i;
    return wanted.parent ? find_row(outline, wanted.parent->place) : 0;
}

static void rebuild(Outline *outline, OutlineRow chosen) {
    outline->rows.count = 0;
    ARRAY_PUSH(&outline->rows, (OutlineRow){0});
    if (outline->top->is_open || *outline->filter)
        add_rows(outline, outline->top, outline->filter);
    outline->chosen = find_row(outline, chosen);
}

void outline_open(Outline *outline, Node *top) {
    *outline = (Outline){0};
    outline->top = add_branch(outline, node_retain(top), (OutlineRow){0});
    outline->top->is_open = true;
    rebuild(outline, (OutlineRow){0});
}

void outline_close(Outline *outline) {
    ARRAY_EACH (Branch *, branch, &outline->branches) {
        node_release((*branch)->node);
        free((*branch)->twigs);
        free(*branch);
    }
    ARRAY_FREE(&outline->branches);
    ARRAY_FREE(&outline->rows);
}

RowLook outline_look(const Outline *outline, size_t row) {
    OutlineRow place = outline->rows.items[row];
    const Branch *branch = branch_at(outline, place);
    const Entry *entry = place.parent ? &place.parent->entries[place.index] : &branch->node->entry;
    const Twig *twig = place.parent ? &place.parent->twigs[place.index] : NULL;
    return (RowLook){
        .name = entry->name,
        .label = entry->label,
        .size = entry->size,
        .depth = place.parent ? place.parent->depth + 1 : 0,
        .kind = branch ? node_kind(branch->node) : twig->kind,
        .has_children = branch ? branch->count > 0 : twig->has_children,
        .is_open = branch && row + 1 < outline->rows.count && outline->rows.items[row + 1].parent == branch,
    };
}

void outline_examine(Outline *outline, size_t row) {
    OutlineRow place = outline->rows.items[row];
    if (!place.parent)
        return;
    Node *node = open_row(outline, place, &(Fault){0});
    Twig *twig = &place.parent->twigs[place.index];
    twig->kind = (uint8_t)(node ? node_kind(node) : KIND_DATA);
    twig->has_children = node && node->format && node->format->list;
    /* Listing a folder or archive may be slow, and they are seldom empty. */
    if (twig->has_children && twig->kind != KIND_FOLDER && twig->kind != KIND_ARCHIVE)
        twig->has_children = node_entries(node, &(Fault){0}) && node->entries.count > 0;
    node_release(node);
}

Node *outline_node(const Outline *outline, size_t row, Fault *fault) {
    return open_row(outline, outline->rows.items[row], fault);
}

size_t outline_parent_row(const Outline *outline, size_t row) {
    const Branch *parent = outline->rows.items[row].parent;
    return parent ? find_row(outline, parent->place) : 0;
}

void outline_set_open(Outline *outline, size_t row, bool open) {
    Branch *branch = grow_branch(outline, outline->rows.items[row]);
    if (branch)
        branch->is_open = open;
    rebuild(outline, outline->rows.items[outline->chosen]);
}

static void open_way_to(OutlineRow row) {
    for (Branch *above = row.parent; above; above = above->place.parent)
        above->is_open = true;
}

/* A name may also lead to an entry that is not listed, and so has no row. */
static bool step_down(Outline *outline, OutlineRow *row, const char *name) {
    Branch *branch = grow_branch(outline, *row);
    const Entry *entry = branch ? node_lookup(branch->node, name) : NULL;
    size_t index = entry ? ((uintptr_t)entry - (uintptr_t)branch->entries) / sizeof *entry : 0;
    if (!entry || index >= branch->count)
        return false;
    *row = (OutlineRow){branch, (uint32_t)index};
    return true;
}

bool outline_reveal(Outline *outline, const char *path) {
    const char *top = outline->top->node->path;
    size_t length = strcmp(top, ".") == 0 ? 0 : strlen(top);
    if (strncmp(path, top, length) != 0)
        return false;
    char *steps = memory_text(path + length);
    OutlineRow row = {0};
    bool found = true;
    for (char *name = steps, *next = NULL; found && *name; name = next) {
        next = name + strcspn(name, "/");
        if (*next)
            *next++ = '\0';
        found = !*name || step_down(outline, &row, name);
    }
    free(steps);
    if (found) {
        *outline->filter = '\0';
        open_way_to(row);
        rebuild(outline, row);
    }
    return found;
}

void outline_refilter(Outline *outline) {
    OutlineRow chosen = outline->rows.items[outline->chosen];
    if (!*outline->filter)
        open_way_to(chosen);
    rebuild(outline, chosen);
}

static bool has_more_to_search(const Outline *outline) {
    return *outline->filter && outline->searched_branches < outline->branches.count &&
           outline->branches.count < MOST_SEARCHED_BRANCHES;
}

bool outline_search(Outline *outline, double deadline) {
    size_t before = outline->branches.count;
    while (has_more_to_search(outline)) {
        Branch *branch = outline->branches.items[outline->searched_branches];
        size_t next = outline->searched_entries++;
        if (next >= branch->count) {
            outline->searched_branches++;
            outline->searched_entries = 0;
        } else if (branch->entries[next].kind == KIND_FOLDER) {
            grow_branch(outline, (OutlineRow){branch, (uint32_t)next});
            if (clock_seconds() > deadline)
                break;
        }
    }
    if (outline->branches.count > before)
        rebuild(outline, outline->rows.items[outline->chosen]);
    return has_more_to_search(outline);
}
