/* Containers in the asset tree. */
#include "quantic/formats/archive/container.h"

#include "base/log.h"
#include "quantic/formats/archive/type_folder.h"

#include <string.h>

static QdSet *set_around(Node *node) {
    Fault stands_alone = {0};
    return qd_set_of(node, &stands_alone);
}

static bool list_members(Node *folder, Fault *fault) {
    (void)fault;
    const QdContainer *container = folder->parent->state;
    QdSet *set = set_around(folder);
    ARRAY_EACH (const QdIndexRow, row, &container->by_ref.rows) {
        bool repeats = row > container->by_ref.rows.items && qd_ref_same(row[-1].ref, row->ref);
        if (row->ref.type == folder->entry.id && !repeats)
            qd_type_folder_add_entry(folder, set, row->ref, container->members.items[row->offset].size, row->offset,
                                     KIND_UNKNOWN);
    }
    return true;
}

static bool open_member(Node *folder, Node *child, Fault *fault) {
    const QdContainer *container = folder->parent->state;
    const QdMember *member = &container->members.items[child->entry.offset];
    Source *source = node_source(folder->parent, fault);
    child->stored = source ? source_slice(source, member->object_at, member->size, child->path, fault) : NULL;
    if (!child->stored)
        return false;
    qd_object_prepare(child,
                      (QdObject){.ref = member->ref,
                                 .big_endian = container->big_endian,
                                 .is_member = true,
                                 .parts = member->part_count ? &container->parts.items[member->first_part] : NULL,
                                 .part_count = member->part_count,
                                 .tail = container->tail});
    return true;
}

static const Format member_folder_format = {.name = "container-type",
                                            .title = "Members of one type",
                                            .kind = KIND_FOLDER,
                                            .list = list_members,
                                            .open_child = open_member};

static bool recognise_container(Node *node, Bytes head) {
    (void)node;
    return head.size >= QD_CHUNK_HEADER_SIZE && memcmp(head.data, "DC_INFO ", QD_TAG_SIZE) == 0;
}

static bool open_container(Node *node, Fault *fault) {
    if (!node->state)
        node->state = ARENA_NEW(&node->arena, QdContainer, 1);
    QdContainer *container = node->state;
    Source *source = node_source(node, fault);
    if (!source)
        return false;
    uint64_t tail_at = node->stored->size - container->tail_size;
    container->tail = source_slice(node->stored, tail_at, container->tail_size, node->path, fault);
    return container->tail && qd_container_read(source, container, fault);
}

static void close_container(Node *node) {
    if (node->state)
        qd_container_free(node->state);
}

static bool list_container(Node *node, Fault *fault) {
    (void)fault;
    const QdContainer *container = node->state;
    if (container->unknown[0])
        log_warning("%s: members are left out: the layout of %s is not known", node->path, container->unknown);
    ARRAY_EACH (const QdIndexRow, row, &container->by_ref.rows)
        if (row == container->by_ref.rows.items || row[-1].ref.type != row->ref.type)
            qd_type_folder_add(node, row->ref.type);
    return true;
}

static bool open_member_folder(Node *node, Node *child, Fault *fault) {
    (void)node, (void)fault;
    child->format = &member_folder_format;
    return true;
}

static bool add_facts(Node *node, Facts *facts, Fault *fault) {
    (void)fault;
    const QdContainer *container = node->state;
    facts_number(facts, "members", (double)container->members.count);
    facts_number(facts, "tail", container->tail_size);
    facts_text(facts, "byte_order", container->big_endian ? "big-endian" : "little-endian");
    if (container->unknown[0])
        facts_text(facts, "layout", "%s: layout not known", container->unknown);
    else
        facts_text(facts, "layout", "retail");
    return true;
}

static bool lint_container(Node *node, Lint *lint, Fault *fault) {
    (void)fault;
    const QdContainer *container = node->state;
    if (container->unknown[0])
        lint->unknown(lint, container->unknown);
    return true;
}

const Format qd_container_format = {
    .name = "data-container",
    .title = "Quantic Dream DataContainer",
    .kind = KIND_ARCHIVE,
    .recognise = recognise_container,
    .open = open_container,
    .close = close_container,
    .list = list_container,
    .open_child = open_member_folder,
    .alias = qd_type_folder_alias,
    .facts = add_facts,
    .lint = lint_container,
};

void qd_container_prepare(Node *node, uint32_t tail_size) {
    QdContainer *container = node->state = ARENA_NEW(&node->arena, QdContainer, 1);
    container->tail_size = tail_size;
    node->format = &qd_container_format;
}

const QdContainer *qd_container_of(Node *node, Fault *fault) {
    return node_format(node, fault) == &qd_container_format ? node->state : NULL;
}

Node *qd_container_around(Node *member) {
    return member->parent && member->parent->format == &member_folder_format ? member->parent->parent : NULL;
}

Node *qd_container_open_member(Node *node, QdRef ref, Fault *fault) {
    const QdContainer *container = qd_container_of(node, fault);
    const QdIndexRow *row = container ? qd_index_find(&container->by_ref, ref) : NULL;
    if (!row)
        return NULL;
    return qd_type_folder_open(node, set_around(node), ref, container->members.items[row->offset].size, row->offset,
                               fault);
}
