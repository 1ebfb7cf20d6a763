#include "quantic/pack.h"

#include "base/text.h"
#include "system/file.h"
#include "system/output.h"

#include <string.h>

/* The retail game may well take an offset for signed. */
enum { FULL_VOLUME = 1 << 30, LARGEST_COPIED_SET = 256 << 20 };

typedef struct {
    char *path;
    Output *output;
} NewFile;

typedef struct {
    QdSet *set;
    QdPacking *packing;
    Fault *fault;
    ARRAY(QdIndexRow) moved;
    ARRAY(NewFile) files; /* none is put in place until all are written */
    uint32_t volume;
    Sink *sink; /* of that volume, once it is begun */
} Packer;

/* Takes the name. NULL on a fault. */
static Sink *add_file(Packer *packer, char *name) {
    NewFile file = {path_join(packer->packing->folder, name), NULL};
    free(name);
    if (!packer->packing->overwrites && file_status(file.path).type != FILE_ABSENT)
        fault_in(packer->fault, file.path, "exists already; --force replaces it");
    if (!packer->fault->failed && folder_make(packer->packing->folder, packer->fault))
        file.output = output_open(file.path, OUTPUT_DURABLE, packer->fault);
    ARRAY_PUSH(&packer->files, file);
    return file.output ? output_sink(file.output) : NULL;
}

static void write_padded(Packer *packer, Buffer *bytes) {
    size_t padding = (QD_ENTRY_ALIGNMENT - bytes->size % QD_ENTRY_ALIGNMENT) % QD_ENTRY_ALIGNMENT;
    memset(buffer_extend(bytes, padding), '-', padding);
    sink_write(packer->sink, bytes->data, bytes->size, packer->fault);
}

static bool begin_volume(Packer *packer) {
    if (++packer->volume >= QD_VOLUME_COUNT)
        return fault_in(packer->fault, packer->set->node->path, "has no volume number left for the changes");
    packer->sink = add_file(packer, qd_volume_name(packer->set->stem, packer->volume));
    Buffer header = {0};
    buffer_text(&header, QD_IDX_MAGIC);
    buffer_u32be(&header, packer->set->index.kind == QD_INDEX_IDX ? packer->set->index.version : QD_INDEX_HEAVY_RAIN);
    if (packer->sink)
        write_padded(packer, &header);
    buffer_free(&header);
    return !packer->fault->failed;
}

static void move_entry(Packer *packer, QdIndexRow row, Buffer *entry) {
    if ((!packer->sink || packer->sink->written >= FULL_VOLUME) && !begin_volume(packer))
        return;
    row.volume = packer->volume;
    row.offset = (uint32_t)packer->sink->written;
    row.size = (uint32_t)entry->size;
    ARRAY_PUSH(&packer->moved, row);
    write_padded(packer, entry);
}

static void write_entries(Packer *packer, QdOverrides *overrides) {
    const QdIndex *index = &packer->set->index;
    ARRAY_EACH (const QdIndexRow, row, &index->rows)
        packer->volume = MAX(packer->volume, row->volume);
    while (packer->volume + 1 < QD_VOLUME_COUNT && qd_set_volume(packer->set, packer->volume + 1, &(Fault){0}))
        packer->volume++;
    Buffer entry = {0};
    for (const QdIndexRow *row = index->rows.items; row < index->rows.items + index->rows.count; row++) {
        buffer_truncate(&entry, 0);
        if (qd_index_find(index, row->ref) != row)
            continue;
        if (packer->fault->failed || !qd_rewrite_entry(packer->set, row, overrides, &entry, packer->fault))
            break;
        if (entry.size > 0)
            move_entry(packer, *row, &entry);
    }
    buffer_free(&entry);
}

static void copy_small_set(Packer *packer) {
    Source *volumes[QD_VOLUME_COUNT];
    uint64_t total = 0;
    for (uint32_t i = 0; i < QD_VOLUME_COUNT; i++) {
        volumes[i] = qd_set_volume(packer->set, i, &(Fault){0});
        total += volumes[i] ? volumes[i]->size : 0;
    }
    packer->packing->is_whole = total <= LARGEST_COPIED_SET;
    for (uint32_t i = 0; i < QD_VOLUME_COUNT && packer->packing->is_whole; i++) {
        Sink *sink = volumes[i] ? add_file(packer, qd_volume_name(packer->set->stem, i)) : NULL;
        if (sink)
            source_copy(volumes[i], sink, packer->fault);
    }
}

typedef struct {
    const char *extension;
    bool (*read)(Bytes file, const char *path, QdIndex *out, Fault *fault);
    void (*make)(const QdIndex *index, Buffer *out); /* where a set in Heavy Rain's style lacks it; or NULL */
} IndexFile;

/* The original with only the moved rows changed, so that what we do not understand in it is kept. */
static void write_index(Packer *packer, const IndexFile *kind) {
    const QdSet *set = packer->set;
    char *name = memory_format("%s.%s", set->stem, kind->extension);
    Node *original = node_sibling(set->node, name);
    Buffer file = {0};
    Sink into_file = sink_to_buffer(&file);
    if (original && original->stored)
        source_copy(original->stored, &into_file, packer->fault);
    else if (kind->make && (set->index.kind == QD_INDEX_IDM || set->index.version == QD_INDEX_HEAVY_RAIN))
        kind->make(&set->index, &file);
    QdIndex index = {0};
    if (file.size > 0 && kind->read(buffer_bytes(&file), original ? original->path : name, &index, packer->fault)) {
        ARRAY_EACH (const QdIndexRow, row, &packer->moved)
            qd_index_patch(&index, file.data, row);
        Sink *sink = add_file(packer, memory_text(original ? original->entry.name : name));
        if (sink)
            sink_write(sink, file.data, file.size, packer->fault);
    }
    ARRAY_FREE(&index.rows);
    buffer_free(&file);
    node_release(original);
    free(name);
}

static bool check_request(QdSet *set, const char *folder, Fault *fault) {
    if (set->index.kind == QD_INDEX_SCANNED)
        return fault_in(fault, set->node->path, "has no plain index, so none can be written for it");
    if (set->index.kind == QD_INDEX_FAHRENHEIT)
        return fault_in(fault, set->node->path, "the layout of Fahrenheit's text is not known");
    const Node *home = node_parent(set->node);
    FileStatus target = file_status(folder);
    if (home && home->system_path && target.type != FILE_ABSENT &&
        target.identity == file_status(home->system_path).identity)
        return fault_in(fault, folder, "is the game's own folder, which is never written to; name another with -o");
    return true;
}

static bool has_used_row(const QdOverrides *overrides) {
    bool has = false;
    ARRAY_EACH (const QdOverride, row, &overrides->rows)
        has |= row->used;
    return has;
}

bool qd_pack(QdSet *set, QdOverrides *overrides, QdPacking *packing, Fault *fault) {
    static const IndexFile indexes[] = {{"dbg", qd_index_read_names, NULL},
                                        {"pdbg", qd_index_read_names, NULL},
                                        {"idx", qd_index_read, qd_index_write_idx},
                                        {"idm", qd_index_read, qd_index_write_idm}};
    if (!check_request(set, packing->folder, fault))
        return false;
    Packer packer = {set, packing, .fault = fault};
    write_entries(&packer, overrides);
    if (!has_used_row(overrides))
        fault_in(fault, set->node->path, "has none of the lines that the overrides name");
    if (!fault->failed)
        copy_small_set(&packer);
    for (size_t i = 0; i < COUNT_OF(indexes) && !fault->failed; i++)
        write_index(&packer, &indexes[i]);
    ARRAY_EACH (NewFile, file, &packer.files) {
        if (file->output)
            output_close(file->output, fault);
        free(file->path);
    }
    packing->changed_entries = packer.moved.count;
    ARRAY_FREE(&packer.files);
    ARRAY_FREE(&packer.moved);
    return !fault->failed;
}
