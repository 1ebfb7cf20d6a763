#include "quantic/formats/archive/set.h"

#include "base/log.h"
#include "base/text.h"
#include "quantic/formats/archive/type_folder.h"

bool qd_has_sibling(Node *node, const char *extension) {
    char *name = path_with_extension(node->entry.name, extension);
    Node *sibling = node_sibling(node, name);
    bool found = sibling != NULL;
    node_release(sibling);
    free(name);
    return found;
}

static bool has_extension(const Node *node, const char *extension) {
    return text_same(path_extension(node->entry.name), extension);
}

static bool is_encrypted(const Node *node, Bytes head) {
    bool named_so = has_extension(node, "sdat") || has_extension(node, "edat");
    return !bytes_start_with(head, QD_IDM_MAGIC) && (named_so || bytes_start_with(head, "NPD"));
}

/* Volumes and lists of names begin with the index's magic too. A first volume stands for a set with no index. */
static bool recognise_set(Node *node, Bytes head) {
    bool named_as_set = text_starts_with(node->entry.name, "BigFile");
    if (is_encrypted(node, head))
        return named_as_set;
    if (has_extension(node, "dat"))
        return (bytes_start_with(head, QD_IDX_MAGIC) || (named_as_set && text_contains(node->entry.name, "_PS3"))) &&
               !qd_has_sibling(node, "idx") && !qd_has_sibling(node, "idm");
    if (named_as_set && (has_extension(node, "idx") || has_extension(node, "idm")))
        return true;
    const char *extension = path_extension(node->entry.name);
    bool is_companion = text_matches_glob(extension, "d??") || text_same(extension, "pdbg");
    return bytes_start_with(head, QD_IDM_MAGIC) || (bytes_start_with(head, QD_IDX_MAGIC) && !is_companion);
}

static bool scan_volumes(QdSet *set, Fault *fault) {
    set->index.kind = QD_INDEX_SCANNED;
    for (uint32_t number = 0; number < QD_VOLUME_COUNT; number++) {
        Fault missing = {0};
        Source *volume = qd_set_volume(set, number, &missing);
        if (volume && !qd_index_scan(&set->index, volume, number, fault))
            return false;
    }
    qd_index_sort(&set->index);
    return true;
}

static bool open_encrypted(QdSet *set, Fault *fault) {
    if (!scan_volumes(set, fault))
        return false;
    if (set->index.rows.count == 0)
        return fault_in(fault, set->node->path,
                        "this index is encrypted, and oldhaunt does not decrypt. Put the volumes (%s.dat, .d01 and so "
                        "on) beside it to have them scanned, or use a plain .idm",
                        set->stem);
    log_warning("%s: this index is encrypted, so the volumes were scanned instead and entries are numbered as found. "
                "A plain .idm gives their true ids",
                set->node->path);
    return true;
}

static bool read_index(QdSet *set, Source *source, Fault *fault) {
    Arena arena = {0};
    Bytes file;
    bool read = source_load(source, 0, source->size, &arena, &file, fault) &&
                qd_index_read(file, set->node->path, &set->index, fault);
    arena_free(&arena);
    return read;
}

/* The games on PC have both indexes, and the first volume beside an encrypted index opens as a set too. */
static bool is_second_way_in(Node *node) {
    if (has_extension(node, "dat"))
        return qd_has_sibling(node, "sdat") || qd_has_sibling(node, "edat");
    return has_extension(node, "idm") && qd_has_sibling(node, "idx");
}

static bool repeats_sibling(const Node *node) {
    return ((const QdSet *)node->state)->is_second_way_in;
}

static bool open_set(Node *node, Fault *fault) {
    QdSet *set = node->state = ARENA_NEW(&node->arena, QdSet, 1);
    set->node = node;
    char *stem = path_stem(node->entry.name);
    set->stem = arena_text(&node->arena, stem);
    free(stem);
    set->is_second_way_in = is_second_way_in(node);

    uint8_t magic[QD_MAGIC_SIZE];
    Source *source = node_source(node, fault);
    Bytes head = {magic, source ? (size_t)MIN(source->size, sizeof magic) : 0};
    if (!source || !source_read(source, 0, magic, head.size, fault))
        return false;
    if (is_encrypted(node, head))
        return open_encrypted(set, fault);
    return has_extension(node, "dat") ? scan_volumes(set, fault) : read_index(set, source, fault);
}

static void close_set(Node *node) {
    QdSet *set = node->state;
    qd_set_close_volumes(set);
    qd_set_forget_names(set);
    ARRAY_FREE(&set->index.rows);
    ARRAY_FREE(&set->members.rows);
    qd_nodes_free(&set->others);
}

static bool list_set(Node *node, Fault *fault) {
    (void)fault;
    const QdSet *set = node->state;
    ARRAY_EACH (const QdIndexRow, row, &set->index.rows)
        if (row == set->index.rows.items || row[-1].ref.type != row->ref.type)
            qd_type_folder_add(node, row->ref.type);
    return true;
}

static bool open_type_folder(Node *node, Node *child, Fault *fault) {
    (void)node, (void)fault;
    child->format = &qd_entry_folder_format;
    return true;
}

static bool add_facts(Node *node, Facts *facts, Fault *fault) {
    (void)fault;
    static const char *const kinds[] = {[QD_INDEX_IDX] = "idx",
                                        [QD_INDEX_IDM] = "idm",
                                        [QD_INDEX_FAHRENHEIT] = "Fahrenheit's idm",
                                        [QD_INDEX_SCANNED] = "none: the volumes were scanned"};
    const QdSet *set = node->state;
    facts_text(facts, "index", "%s", kinds[set->index.kind]);
    if (set->index.kind != QD_INDEX_SCANNED)
        facts_number(facts, "version", set->index.version);
    facts_number(facts, "entries", (double)set->index.rows.count);
    return true;
}

const Format qd_set_format = {
    .name = "bigfile",
    .title = "Quantic Dream BigFile set",
    .kind = KIND_ARCHIVE,
    .recognise = recognise_set,
    .open = open_set,
    .close = close_set,
    .list = list_set,
    .open_child = open_type_folder,
    .alias = qd_type_folder_alias,
    .facts = add_facts,
    .repeats_sibling = repeats_sibling,
};

QdSet *qd_set_of(Node *node, Fault *fault) {
    for (Node *at = node; at; at = at->parent) {
        const Format *format = at->format ? at->format : node_format(at, fault);
        if (format == &qd_set_format)
            return node_format(at, fault) ? at->state : NULL;
    }
    fault_in(fault, node->path, "not part of a BigFile set");
    return NULL;
}
