/* The files that belong to an index: volumes and lists of names. Their contents are reached through the index. */
#include "quantic/formats/archive/set.h"

#include "base/text.h"

#include <string.h>

static bool has_index_beside(Node *node) {
    return qd_has_sibling(node, "idx") || qd_has_sibling(node, "idm") || qd_has_sibling(node, "sdat") ||
           qd_has_sibling(node, "edat");
}

bool qd_is_volume(Node *node) {
    const char *extension = path_extension(node->entry.name);
    bool is_numbered = text_matches_glob(extension, "d??") && strspn(extension + 1, "0123456789") == 2;
    bool is_named_so = text_contains(node->entry.name, "BigFile") || text_contains(node->entry.name, "Data_");
    return (is_numbered || text_same(extension, "dat")) && is_named_so && has_index_beside(node);
}

static bool is_volume(Node *node, Bytes head) {
    (void)head;
    return qd_is_volume(node);
}

static bool describe_volume(Node *node, Facts *facts, Fault *fault) {
    (void)node, (void)fault;
    facts_text(facts, "contents", "open the index of the same name");
    return true;
}

static bool is_list_of_names(Node *node, Bytes head) {
    return text_ends_with(node->entry.name, "dbg") && bytes_start_with(head, QD_IDX_MAGIC);
}

static bool count_names(Node *node, Facts *facts, Fault *fault) {
    Bytes file;
    QdIndex names = {0};
    if (node_bytes(node, &file, fault) && qd_index_read_names(file, node->path, &names, fault))
        facts_number(facts, "names", (double)names.rows.count);
    ARRAY_FREE(&names.rows);
    return !fault->failed;
}

const Format qd_volume_format = {.name = "bigfile-volume",
                                 .title = "BigFile volume",
                                 .kind = KIND_DATA,
                                 .recognise = is_volume,
                                 .facts = describe_volume};
const Format qd_names_format = {.name = "bigfile-names",
                                .title = "BigFile list of names",
                                .kind = KIND_DATA,
                                .recognise = is_list_of_names,
                                .facts = count_names};
