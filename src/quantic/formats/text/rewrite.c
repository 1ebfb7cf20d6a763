#include "quantic/formats/text/rewrite.h"

#include "quantic/formats/archive/container.h"
#include "quantic/formats/archive/segs.h"
#include "quantic/formats/order.h"

/* The unpacked entry, being copied from front to back with some stretches replaced. */
typedef struct {
    Node *node;
    QdOverrides *overrides;
    Fault *fault;
    Bytes original;
    size_t copied;
    Buffer result;
    bool big_endian;
} Rewrite;

static void copy_up_to(Rewrite *rewrite, size_t end) {
    buffer_append(&rewrite->result, rewrite->original.data + rewrite->copied, end - rewrite->copied);
    rewrite->copied = end;
}

static void add_to_size(Rewrite *rewrite, size_t at, int64_t growth) {
    uint8_t *size = rewrite->result.data + at;
    qd_store_u32(size, rewrite->big_endian, (size_t)(qd_load_u32(size, rewrite->big_endian) + growth));
}

/* The object lies at `origin`, and the size that covers its text at `size_at`, which for an entry that stands alone is
 * just before the text. */
static void replace_texts(Rewrite *rewrite, const QdObject *object, uint64_t origin, uint64_t size_at) {
    const QdTexts *texts = qd_object_data(object, "texts");
    Arena arena = {0};
    QdTexts changed;
    if (texts && qd_overrides_apply(rewrite->overrides, object->ref.id, texts, &arena, &changed) &&
        node_bytes(rewrite->node, &rewrite->original, rewrite->fault)) {
        const QdChunk *chunk = qd_object_chunk(object, "LOCALIZ_");
        rewrite->big_endian = object->big_endian;
        copy_up_to(rewrite, (size_t)(object->is_member ? size_at : chunk->offset - sizeof(uint32_t)));
        size_t size_place = rewrite->result.size;
        copy_up_to(rewrite, (size_t)(origin + chunk->offset));
        size_t start = rewrite->result.size;
        qd_write_texts(&changed, object->big_endian, &rewrite->result);
        rewrite->copied += (size_t)chunk->size;
        add_to_size(rewrite, size_place, (int64_t)(rewrite->result.size - start) - (int64_t)chunk->size);
    }
    arena_free(&arena);
}

static void rewrite_container(Rewrite *rewrite) {
    const QdContainer *container = qd_container_of(rewrite->node, rewrite->fault);
    for (size_t i = 0; container && i < container->members.count && !rewrite->fault->failed; i++) {
        const QdMember *member = &container->members.items[i];
        bool is_text =
            member->ref.type == QD_TYPE_LOCALIZATION && qd_index_find(&container->by_ref, member->ref)->offset == i;
        Node *node = is_text ? qd_container_open_member(rewrite->node, member->ref, rewrite->fault) : NULL;
        if (node)
            replace_texts(rewrite, qd_object_of(node, rewrite->fault), member->object_at, member->frame_at);
        node_release(node);
    }
    if (container && rewrite->copied > 0)
        add_to_size(rewrite, (size_t)container->frames_at + QD_CHUNK_HEADER_SIZE - sizeof(uint32_t),
                    (int64_t)rewrite->result.size - (int64_t)rewrite->copied);
}

/* In the wrapper that it had, and then its tail. */
static void wrap(Rewrite *rewrite, uint32_t tail, Buffer *out) {
    Source *stored = rewrite->node->stored;
    uint8_t head[QD_SEGS_HEADER_SIZE];
    if (!source_read(stored, 0, head, sizeof head, rewrite->fault))
        return;
    QdWrapper wrapper = qd_wrapper_of((Bytes){head, sizeof head});
    buffer_append(out, head, wrapper == QD_WRAPPER_QZIP ? QD_QZIP_PREFIX_SIZE : 0);
    if (wrapper == QD_WRAPPER_SEGS)
        qd_segs_pack(out, buffer_bytes(&rewrite->result), head[4] == 0);
    else
        buffer_append(out, rewrite->result.data, rewrite->result.size);
    source_read(stored, stored->size - tail, buffer_extend(out, tail), tail, rewrite->fault);
}

/* The list is at the front, so a container with no text need not be unpacked. */
static bool holds_text(Node *node, Fault *fault) {
    Source *source = node_source(node, fault);
    QdContainer list = {0};
    bool holds = false;
    if (source && qd_container_read_list(source, &list, fault))
        ARRAY_EACH (const QdMember, member, &list.members)
            holds |= member->ref.type == QD_TYPE_LOCALIZATION;
    qd_container_free(&list);
    return holds;
}

bool qd_rewrite_entry(QdSet *set, const QdIndexRow *row, QdOverrides *overrides, Buffer *out, Fault *fault) {
    if (row->ref.type != QD_TYPE_LOCALIZATION && row->ref.type != QD_TYPE_DATA_CONTAINER)
        return true;
    Rewrite rewrite = {qd_set_open_row(set, row, fault), overrides, .fault = fault};
    if (rewrite.node && row->ref.type == QD_TYPE_LOCALIZATION)
        replace_texts(&rewrite, qd_object_of(rewrite.node, fault), 0, 0);
    else if (rewrite.node && holds_text(rewrite.node, fault))
        rewrite_container(&rewrite);
    if (rewrite.copied > 0 && !fault->failed) {
        copy_up_to(&rewrite, rewrite.original.size);
        wrap(&rewrite, row->tail, out);
    }
    buffer_free(&rewrite.result);
    node_release(rewrite.node);
    return !fault->failed;
}
