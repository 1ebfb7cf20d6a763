#include "quantic/formats/archive/index.h"

#include "base/endian.h"

enum { HEAVY_RAIN_MARK = 65535, IDX_FILLER_COUNT = 24, IDM_HEADER_SIZE = 12, IDM_TYPE_SIZE = 12 };

static void put_place(Buffer *out, const QdIndexRow *row) {
    buffer_u32be(out, row->offset);
    buffer_u32be(out, row->size);
    buffer_u32be(out, row->tail);
}

void qd_index_write_idx(const QdIndex *index, Buffer *out) {
    buffer_text(out, QD_IDX_MAGIC);
    buffer_u32be(out, QD_INDEX_HEAVY_RAIN);
    buffer_u32be(out, HEAVY_RAIN_MARK);
    for (int i = 0; i < IDX_FILLER_COUNT; i++)
        buffer_text(out, "ZEP");
    buffer_u32be(out, (int64_t)index->rows.count);
    ARRAY_EACH (const QdIndexRow, row, &index->rows) {
        buffer_u32be(out, row->ref.type);
        buffer_u32be(out, 1);
        buffer_u32be(out, row->ref.id);
        put_place(out, row);
        buffer_u32be(out, row->volume);
    }
}

/* The rows of one type go in buckets by the low byte of the id, after a table of each bucket's first row. */
static void put_block(Buffer *out, const QdIndexRow *rows, size_t count) {
    size_t table = out->size;
    buffer_extend(out, QD_IDM_BUCKETS * sizeof(uint32_t));
    uint32_t written = 0;
    for (size_t bucket = 0; bucket < QD_IDM_BUCKETS; bucket++) {
        store_u32be(out->data + table + bucket * sizeof(uint32_t), written);
        for (const QdIndexRow *row = rows; row < rows + count; row++) {
            if (row->ref.id % QD_IDM_BUCKETS != bucket)
                continue;
            buffer_u32be(out, row->ref.id);
            put_place(out, row);
            buffer_u32le(out, row->volume);
            written++;
        }
    }
}

static size_t type_end(const QdIndex *index, size_t first) {
    size_t end = first;
    while (end < index->rows.count && index->rows.items[end].ref.type == index->rows.items[first].ref.type)
        end++;
    return end;
}

void qd_index_write_idm(const QdIndex *index, Buffer *out) {
    size_t types = 0;
    for (size_t first = 0; first < index->rows.count; first = type_end(index, first))
        types++;
    buffer_text(out, QD_IDM_MAGIC);
    buffer_u32be(out, HEAVY_RAIN_MARK);
    buffer_u32be(out, (int64_t)types);
    buffer_u32be(out, 0);

    Buffer blocks = {0};
    for (size_t first = 0; first < index->rows.count; first = type_end(index, first)) {
        size_t count = type_end(index, first) - first;
        buffer_u32be(out, index->rows.items[first].ref.type);
        buffer_u32be(out, (int64_t)count);
        buffer_u32be(out, (int64_t)(IDM_HEADER_SIZE + types * IDM_TYPE_SIZE + blocks.size));
        put_block(&blocks, &index->rows.items[first], count);
    }
    buffer_append(out, blocks.data, blocks.size);
    buffer_free(&blocks);
}

void qd_index_patch(const QdIndex *index, uint8_t *file, const QdIndexRow *moved) {
    size_t at = qd_index_lower_bound(index, moved->ref);
    for (; at < index->rows.count && qd_ref_same(index->rows.items[at].ref, moved->ref); at++) {
        uint8_t *place = file + index->rows.items[at].stated_at;
        store_u32be(place, moved->offset);
        store_u32be(place + 4, moved->size);
        store_u32be(place + 8, moved->tail);
        if (index->kind == QD_INDEX_IDX)
            store_u32be(place + 12, moved->volume);
        else if (index->kind == QD_INDEX_IDM)
            place[12] = (uint8_t)moved->volume;
    }
}
