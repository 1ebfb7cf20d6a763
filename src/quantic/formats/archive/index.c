#include "quantic/formats/archive/index.h"

#include "base/endian.h"

#include <inttypes.h>

enum {
    IDX_COUNT_AT = 0x64,
    IDX_ROW_SIZE = 28,
    IDM_TYPE_SIZE = 12,
    IDM_ROW_SIZE = 20,
    FAHRENHEIT_VERSION = 85,
    FAHRENHEIT_ROW_SIZE = 16,
    SMALLEST_NAME_ROW = 40,
};

static void add_row(QdIndex *index, Reader *r, QdIndexRow row) {
    if (row.volume >= QD_VOLUME_COUNT)
        reader_fail(r, "%s is in volume %" PRIu32 ", but the last there can be is %d", qd_ref_name(row.ref).text,
                    row.volume, QD_VOLUME_COUNT - 1);
    else if (row.size != 0 || row.tail != 0)
        ARRAY_PUSH(&index->rows, row);
}

static void read_place(Reader *r, QdIndexRow *row) {
    row->stated_at = (uint32_t)r->pos;
    row->offset = reader_u32(r);
    row->size = reader_u32(r);
}

static QdRef read_idx_ref(Reader *r) {
    QdRef ref = {.type = reader_u32(r)};
    reader_skip(r, 4);
    ref.id = reader_u32(r);
    return ref;
}

static bool read_idx(Reader *r, QdIndex *index) {
    index->kind = QD_INDEX_IDX;
    uint32_t version = index->version = reader_u32(r);
    if (version != QD_INDEX_HEAVY_RAIN && version != QD_INDEX_BEYOND && version != QD_INDEX_DETROIT)
        return reader_fail(r, "unknown index version %" PRIu32 "; the known versions are 13, 17 and 18", version);
    reader_seek(r, IDX_COUNT_AT + (version == QD_INDEX_DETROIT));
    uint32_t count = reader_u32(r);
    if (!reader_has(r, count, IDX_ROW_SIZE))
        return false;
    ARRAY_GROW(&index->rows, count);
    for (uint32_t i = 0; i < count && reader_ok(r); i++) {
        QdIndexRow row = {.ref = read_idx_ref(r)};
        read_place(r, &row);
        row.tail = reader_u32(r);
        row.volume = reader_u32(r);
        add_row(index, r, row);
    }
    return reader_ok(r);
}

static void read_idm_block(Reader *r, QdIndex *index, uint32_t type, uint32_t count) {
    bool fahrenheit = index->kind == QD_INDEX_FAHRENHEIT;
    if (!fahrenheit)
        reader_skip(r, QD_IDM_BUCKETS * sizeof(uint32_t));
    reader_has(r, count, fahrenheit ? FAHRENHEIT_ROW_SIZE : IDM_ROW_SIZE);
    for (uint32_t i = 0; i < count && reader_ok(r); i++) {
        QdIndexRow row = {.ref = {type, reader_u32(r)}};
        read_place(r, &row);
        row.tail = fahrenheit ? 0 : reader_u32(r);
        row.volume = reader_u8(r);
        reader_skip(r, 3);
        add_row(index, r, row);
    }
}

static bool read_idm(Reader *r, QdIndex *index) {
    bool fahrenheit = reader_left(r) >= 4 && load_u32le(r->data + r->pos) == FAHRENHEIT_VERSION;
    index->kind = fahrenheit ? QD_INDEX_FAHRENHEIT : QD_INDEX_IDM;
    r->big_endian = !fahrenheit;
    index->version = reader_u32(r);
    uint32_t types = reader_u32(r);
    reader_skip(r, fahrenheit ? 0 : 4);
    reader_has(r, types, IDM_TYPE_SIZE);
    uint64_t rows = 0;
    for (uint32_t i = 0; i < types && reader_ok(r); i++) {
        uint32_t type = reader_u32(r);
        uint32_t count = reader_u32(r);
        uint64_t offset = reader_u32(r);
        Reader block = *r;
        rows += count;
        if (rows > r->size / FAHRENHEIT_ROW_SIZE)
            return reader_fail(r, "the index is cut short: it counts more entries than it could hold");
        if (reader_seek(&block, QD_MAGIC_SIZE + offset))
            read_idm_block(&block, index, type, count);
    }
    return reader_ok(r);
}

static Reader reader_after_magic(Bytes file, const char *path, Fault *fault) {
    Reader r = reader_over(file, path, fault);
    r.big_endian = true;
    reader_skip(&r, QD_MAGIC_SIZE);
    return r;
}

bool qd_index_read(Bytes file, const char *path, QdIndex *out, Fault *fault) {
    if (!bytes_start_with(file, QD_IDX_MAGIC) && !bytes_start_with(file, QD_IDM_MAGIC))
        return fault_at(fault, path, 0,
                        "a BigFile index has its signature here, so this one is cut short, damaged or encrypted. "
                        "Move it away to have the other index used, or the volumes scanned");
    Reader r = reader_after_magic(file, path, fault);
    if (!(bytes_start_with(file, QD_IDX_MAGIC) ? read_idx(&r, out) : read_idm(&r, out)))
        return false;
    qd_index_sort(out);
    return true;
}

bool qd_index_read_names(Bytes file, const char *path, QdIndex *out, Fault *fault) {
    if (!bytes_start_with(file, QD_IDX_MAGIC))
        return fault_in(fault, path, "not a BigFile list of names");
    Reader r = reader_after_magic(file, path, fault);
    out->kind = QD_INDEX_NAMES;
    out->version = reader_u32(&r);
    bool later = out->version == QD_INDEX_BEYOND;
    if (!later && out->version != QD_INDEX_HEAVY_RAIN)
        return reader_fail(&r, "unknown version %" PRIu32 " of a list of names", out->version);
    reader_skip(&r, later ? 4 : 0);
    uint32_t count = reader_u32(&r);
    reader_has(&r, count, SMALLEST_NAME_ROW);
    for (uint32_t i = 0; i < count && reader_ok(&r); i++) {
        QdIndexRow row = {.ref = read_idx_ref(&r)};
        reader_skip(&r, later ? 8 : 0);
        row.name_at = (uint32_t)r.pos;
        qd_read_sized(&r);
        read_place(&r, &row);
        row.tail = reader_u32(&r);
        reader_skip(&r, 12);
        if (reader_ok(&r))
            ARRAY_PUSH(&out->rows, row);
    }
    qd_index_sort(out);
    return reader_ok(&r);
}

static bool is_sorted(const QdIndex *index) {
    for (size_t i = 1; i < index->rows.count; i++)
        if (qd_ref_key(index->rows.items[i - 1].ref) > qd_ref_key(index->rows.items[i].ref))
            return false;
    return true;
}

/* One pass of a radix sort, by the byte of the key at that shift. */
static void distribute(const QdIndexRow *from, QdIndexRow *to, size_t count, unsigned shift) {
    size_t starts[UINT8_MAX + 2] = {0};
    for (size_t i = 0; i < count; i++)
        starts[(uint8_t)(qd_ref_key(from[i].ref) >> shift) + 1]++;
    for (size_t i = 1; i <= UINT8_MAX; i++)
        starts[i] += starts[i - 1];
    for (size_t i = 0; i < count; i++)
        to[starts[(uint8_t)(qd_ref_key(from[i].ref) >> shift)]++] = from[i];
}

void qd_index_sort(QdIndex *index) {
    if (is_sorted(index))
        return;
    uint64_t varying = 0;
    ARRAY_EACH (const QdIndexRow, row, &index->rows)
        varying |= qd_ref_key(row->ref) ^ qd_ref_key(index->rows.items[0].ref);
    QdIndexRow *spare = memory_resize(NULL, index->rows.count, sizeof *spare);
    for (unsigned shift = 0; shift < 64; shift += 8) {
        if ((uint8_t)(varying >> shift) == 0)
            continue;
        QdIndexRow *from = index->rows.items;
        distribute(from, spare, index->rows.count, shift);
        index->rows.items = spare;
        spare = from;
    }
    index->rows.capacity = index->rows.count;
    free(spare);
}

size_t qd_index_lower_bound(const QdIndex *index, QdRef ref) {
    size_t low = 0;
    size_t high = index->rows.count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (qd_ref_key(index->rows.items[middle].ref) < qd_ref_key(ref))
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

const QdIndexRow *qd_index_find(const QdIndex *index, QdRef ref) {
    size_t at = qd_index_lower_bound(index, ref);
    return at < index->rows.count && qd_ref_same(index->rows.items[at].ref, ref) ? &index->rows.items[at] : NULL;
}

char *qd_volume_name(const char *stem, uint32_t volume) {
    return volume ? memory_format("%s.d%02" PRIu32, stem, volume) : memory_format("%s.dat", stem);
}
