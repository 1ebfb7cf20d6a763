/* Following references across the sets of a game. */
#include "quantic/formats/archive/set.h"

#include "base/log.h"
#include "base/text.h"
#include "quantic/formats/archive/container.h"

#include <string.h>

/* Where Heavy Rain keeps its further sets, beside the start-up one. */
static const char *const set_folders[] = {"GameData", "LanguageData"};
/* What may stand for a set, best first. */
static const char *const set_extensions[] = {"idx", "idm", "sdat", "edat", "dat"};

static bool has_stem(const Node *node, const char *name) {
    char *renamed = path_with_extension(name, path_extension(node->entry.name));
    bool same = text_same(renamed, node->entry.name);
    free(renamed);
    return same;
}

bool qd_is_set(Node *node) {
    uint8_t bytes[QD_MAGIC_SIZE];
    Fault unreadable = {0};
    Bytes head = {bytes, node->stored ? (size_t)MIN(node->stored->size, sizeof bytes) : 0};
    return node->stored && source_read(node->stored, 0, bytes, head.size, &unreadable) &&
           qd_set_format.recognise(node, head);
}

static void consider_file(Node *folder, const Entry *entry, size_t first, QdNodes *out) {
    for (size_t i = first; i < out->count; i++)
        if (has_stem(out->items[i], entry->name))
            return;
    Fault unreadable = {0};
    Node *node = node_open_entry(folder, entry, &unreadable);
    if (node && qd_is_set(node))
        ARRAY_PUSH(out, node);
    else
        node_release(node);
}

/* A shorter name comes first, since Beyond's speech packs add a language to the name of the main set. */
static int compare_sets(const void *a, const void *b) {
    const char *left = (*(Node *const *)a)->entry.name;
    const char *right = (*(Node *const *)b)->entry.name;
    int order = text_starts_with(right, "BigFile") - text_starts_with(left, "BigFile");
    if (order == 0)
        order = (int)strlen(left) - (int)strlen(right);
    return order ? order : text_compare(left, right);
}

static void add_sets_in_folder(Node *folder, QdNodes *out) {
    Fault unreadable = {0};
    const Entries *entries = node_kind(folder) == KIND_DATA ? NULL : node_entries(folder, &unreadable);
    size_t first = out->count;
    for (size_t i = 0; entries && i < COUNT_OF(set_extensions); i++)
        ARRAY_EACH (const Entry, entry, entries)
            if (text_same(path_extension(entry->name), set_extensions[i]))
                consider_file(folder, entry, first, out);
    if (out->count > first)
        qsort(out->items + first, out->count - first, sizeof(Node *), compare_sets);
}

void qd_sets_in_game(Node *folder, QdNodes *out) {
    add_sets_in_folder(folder, out);
    for (size_t i = 0; i < COUNT_OF(set_folders); i++) {
        Node *below = node_find(folder, set_folders[i]);
        if (below)
            add_sets_in_folder(below, out);
        node_release(below);
    }
}

void qd_nodes_free(QdNodes *nodes) {
    for (size_t i = 0; i < nodes->count; i++)
        node_release(nodes->items[i]);
    ARRAY_FREE(nodes);
}

static void open_others(QdSet *set) {
    Node *folder = node_parent(set->node);
    if (folder && text_find(folder->entry.name, set_folders, COUNT_OF(set_folders)) >= 0 && node_parent(folder))
        folder = node_parent(folder);
    QdNodes all = {0};
    if (folder)
        qd_sets_in_game(folder, &all);
    for (size_t i = 0; i < all.count; i++) {
        if (has_stem(all.items[i], set->node->entry.name))
            continue;
        Fault fault = {0};
        if (node_format(all.items[i], &fault) == &qd_set_format)
            ARRAY_PUSH(&set->others, node_retain(all.items[i]));
        else if (fault.failed)
            log_warning("%s", fault.message);
    }
    qd_nodes_free(&all);
}

QdSet *qd_set_in_game(QdSet *set, size_t index) {
    if (index == 0)
        return set;
    if (!set->has_others)
        open_others(set);
    set->has_others = true;
    return index <= set->others.count ? set->others.items[index - 1]->state : NULL;
}

/* A damaged container adds nothing here; `check` is what reports it. */
static void add_members(QdSet *set, size_t place) {
    Fault damaged = {0};
    Node *node = qd_set_open_row(set, &set->index.rows.items[place], &damaged);
    Source *source = node ? node_source(node, &damaged) : NULL;
    QdContainer container = {0};
    if (source)
        qd_container_read_list(source, &container, &damaged);
    ARRAY_EACH (const QdMember, member, &container.members)
        ARRAY_PUSH(&set->members.rows, (QdIndexRow){.ref = member->ref, .offset = (uint32_t)place});
    qd_container_free(&container);
    node_release(node);
}

/* Reads the list of one more container. False when none is left. */
static bool add_more_members(QdSet *set) {
    if (set->has_members || set->index.kind == QD_INDEX_FAHRENHEIT)
        return false;
    size_t place = qd_index_lower_bound(&set->index, (QdRef){QD_TYPE_DATA_CONTAINER, 0}) + set->containers_read++;
    set->has_members =
        place == set->index.rows.count || set->index.rows.items[place].ref.type != QD_TYPE_DATA_CONTAINER;
    if (set->has_members)
        qd_index_sort(&set->members);
    else
        add_members(set, place);
    return !set->has_members;
}

static const QdIndex *members_of(QdSet *set) {
    while (add_more_members(set))
        continue;
    return &set->members;
}

bool qd_locate_read_ahead(QdSet *set) {
    QdSet *other = NULL;
    for (size_t i = 0; (other = qd_set_in_game(set, i)); i++)
        if (add_more_members(other))
            return true;
    return false;
}

bool qd_locate_entry(QdSet *set, QdRef ref, QdPlace *out) {
    QdSet *other = NULL;
    for (size_t i = 0; (other = qd_set_in_game(set, i)); i++) {
        /* Scanned entries do not have their true ids. */
        const QdIndexRow *row = other->index.kind == QD_INDEX_SCANNED ? NULL : qd_index_find(&other->index, ref);
        if (row) {
            *out = (QdPlace){other, row, false, ref};
            return true;
        }
    }
    return false;
}

bool qd_locate(QdSet *set, QdRef ref, QdPlace *out) {
    if (qd_locate_entry(set, ref, out))
        return true;
    QdSet *other = NULL;
    for (size_t i = 0; ref.type != QD_TYPE_DATA_CONTAINER && (other = qd_set_in_game(set, i)); i++) {
        const QdIndexRow *member = qd_index_find(members_of(other), ref);
        if (member) {
            *out = (QdPlace){other, &other->index.rows.items[member->offset], true, ref};
            return true;
        }
    }
    return false;
}

static void add_places(QdSet *set, const QdIndex *index, uint32_t type, QdPlaces *out) {
    bool are_members = index == &set->members;
    for (size_t i = qd_index_lower_bound(index, (QdRef){type, 0}); i < index->rows.count; i++) {
        const QdIndexRow *row = &index->rows.items[i];
        if (row->ref.type != type)
            break;
        ARRAY_PUSH(out, (QdPlace){set, are_members ? &set->index.rows.items[row->offset] : row, are_members, row->ref});
    }
}

static int compare_places(const void *a, const void *b) {
    const QdPlace *left = a;
    const QdPlace *right = b;
    if (left->row != right->row)
        return left->row < right->row ? -1 : 1;
    return (left->ref.id > right->ref.id) - (left->ref.id < right->ref.id);
}

void qd_locate_all(QdSet *set, uint32_t type, QdPlaces *out) {
    QdSet *other = NULL;
    for (size_t i = 0; (other = qd_set_in_game(set, i)); i++) {
        size_t first = out->count;
        add_places(other, &other->index, type, out);
        add_places(other, members_of(other), type, out);
        if (out->count > first)
            qsort(out->items + first, out->count - first, sizeof(QdPlace), compare_places);
    }
}

Node *qd_open_game_manager(QdSet *set, QdRef *ref) {
    QdSet *other = NULL;
    for (size_t i = 0; (other = qd_set_in_game(set, i)); i++) {
        const QdIndex *index = &other->index;
        size_t at = qd_index_lower_bound(index, (QdRef){QD_TYPE_GAME_MANAGER, 0});
        if (at == index->rows.count || index->rows.items[at].ref.type != QD_TYPE_GAME_MANAGER)
            continue;
        Fault fault = {0};
        Node *node = qd_set_open_row(other, &index->rows.items[at], &fault);
        *ref = index->rows.items[at].ref;
        if (node)
            return node;
        log_warning("%s", fault.message);
    }
    return NULL;
}

Node *qd_follow(Node *from, QdRef ref) {
    Fault damaged = {0};
    QdSet *set = qd_set_of(from, &damaged);
    QdPlace place;
    if (set && qd_locate_entry(set, ref, &place))
        return qd_set_open_row(place.set, place.row, &damaged);
    Node *container = qd_container_around(from);
    Node *found = container ? qd_container_open_member(container, ref, &damaged) : NULL;
    if (found || !set || !qd_locate(set, ref, &place))
        return found;
    container = qd_set_open_row(place.set, place.row, &damaged);
    found = container ? qd_container_open_member(container, ref, &damaged) : NULL;
    node_release(container);
    return found;
}
