#include "quantic/formats/archive/type_folder.h"

#include "base/text.h"
#include "quantic/formats/archive/container.h"
#include "quantic/formats/archive/segs.h"

void qd_type_folder_add(Node *node, uint32_t type) {
    node_add_entry(node, (Entry){.name = qd_type_name(type).text, .id = type, .kind = KIND_FOLDER});
}

static const Entry *folder_of_type(Node *node, uint32_t type, Fault *fault) {
    const Entries *entries = node_entries(node, fault);
    for (size_t i = 0; entries && i < entries->count; i++)
        if (entries->items[i].id == type)
            return &entries->items[i];
    return NULL;
}

const Entry *qd_type_folder_alias(Node *node, const char *name) {
    uint32_t type = 0;
    Fault told_when_listing = {0};
    return qd_type_from_name(name, &type) ? folder_of_type(node, type, &told_when_listing) : NULL;
}

void qd_type_folder_add_entry(Node *folder, QdSet *set, QdRef ref, uint64_t size, size_t place, Kind kind) {
    char name[TEXT_NUMBER_SIZE];
    Entry *entry = node_add_entry(folder, (Entry){text_of_number(ref.id, name), NULL, size, place, ref.id, kind});
    /* The set outlives the folder, so half a million names need no copies. */
    entry->label = qd_set_name(set, ref);
}

Node *qd_type_folder_open(Node *node, QdSet *set, QdRef ref, uint64_t size, size_t place, Fault *fault) {
    const Entry *listed = folder_of_type(node, ref.type, fault);
    Node *folder = listed ? node_open_entry(node, listed, fault) : NULL;
    if (!folder)
        return NULL;
    char name[TEXT_NUMBER_SIZE];
    Entry entry = {text_of_number(ref.id, name), qd_set_name(set, ref), size, place, ref.id, KIND_UNKNOWN};
    Node *child = node_open_entry(folder, &entry, fault);
    node_release(folder);
    return child;
}

Node *qd_set_open_row(QdSet *set, const QdIndexRow *row, Fault *fault) {
    return qd_type_folder_open(set->node, set, row->ref, row->size, (size_t)(row - set->index.rows.items), fault);
}

/* Fahrenheit's entries share only their framing with the later games. */
static const Format fahrenheit_entry_format = {
    .name = "fahrenheit-entry", .title = "Fahrenheit entry (layout not known)", .kind = KIND_DATA};

static Kind kind_of_entries(const QdSet *set, uint32_t type) {
    if (set->index.kind == QD_INDEX_FAHRENHEIT)
        return KIND_DATA;
    return type == QD_TYPE_DATA_CONTAINER ? KIND_ARCHIVE : qd_kind_of_type(type);
}

static bool list_entries(Node *folder, Fault *fault) {
    (void)fault;
    QdSet *set = folder->parent->state;
    uint32_t type = folder->entry.id;
    Kind kind = kind_of_entries(set, type);
    for (size_t i = qd_index_lower_bound(&set->index, (QdRef){type, 0}); i < set->index.rows.count; i++) {
        const QdIndexRow *row = &set->index.rows.items[i];
        if (row->ref.type != type)
            break;
        if (i == 0 || !qd_ref_same(row[-1].ref, row->ref))
            qd_type_folder_add_entry(folder, set, row->ref, row->size, i, kind);
    }
    return true;
}

/* A segs stream knows its own end, but anything else would run on into the tail. */
static bool cut_off_tail(Node *child, uint32_t tail, Fault *fault) {
    uint8_t head[QD_SEGS_HEADER_SIZE];
    uint64_t size = child->stored->size - tail;
    Bytes bytes = {head, (size_t)MIN(size, sizeof head)};
    if (!source_read(child->stored, 0, head, bytes.size, fault) || qd_wrapper_of(bytes) == QD_WRAPPER_SEGS)
        return !fault->failed;
    Source *body = source_slice(child->stored, 0, size, child->path, fault);
    bool is_qzip = body && qd_wrapper_of(bytes) == QD_WRAPPER_QZIP;
    child->unpacked = is_qzip ? qd_qzip_format.unpack(body, fault) : source_retain(body);
    source_release(body);
    return child->unpacked != NULL;
}

static bool open_entry(Node *folder, Node *child, Fault *fault) {
    QdSet *set = folder->parent->state;
    const QdIndexRow *row = &set->index.rows.items[child->entry.offset];
    child->stored = qd_set_entry_bytes(set, row, child->path, fault);
    if (!child->stored || (row->tail && !cut_off_tail(child, row->tail, fault)))
        return false;
    if (set->index.kind == QD_INDEX_FAHRENHEIT)
        child->format = &fahrenheit_entry_format;
    else if (row->ref.type == QD_TYPE_DATA_CONTAINER)
        qd_container_prepare(child, row->tail);
    else
        qd_object_prepare(child, (QdObject){.ref = row->ref});
    return true;
}

const Format qd_entry_folder_format = {.name = "bigfile-type",
                                       .title = "Entries of one type",
                                       .kind = KIND_FOLDER,
                                       .list = list_entries,
                                       .open_child = open_entry};
