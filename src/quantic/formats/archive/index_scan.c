/* Finding entries without an index. Each starts at a multiple of 2048 with a wrapper or a chunk, and its chunks tell
 * its length and, for a few, its type. */
#include "quantic/formats/archive/index.h"

#include "quantic/formats/archive/segs.h"
#include "quantic/formats/chunk_header.h"

#include <string.h>

enum { TYPE_COMMUNICATOR = 1 };

/* A later chunk overrules an earlier one. */
static const struct {
    const char *tag;
    uint32_t type;
} telling_chunks[] = {
    {"DC_INFO ", QD_TYPE_DATA_CONTAINER}, {"PARTITIO", QD_TYPE_SOUND_DATA},   {"PARTOFFS", QD_TYPE_SPEECH},
    {"LOADZONE", QD_TYPE_LOADING_ZONE},   {"SCRIPT  ", QD_TYPE_GAME_MANAGER}, {"OH_SCRPT", QD_TYPE_GAME_MANAGER},
    {"LOCALIZ_", QD_TYPE_LOCALIZATION},
};

static bool begins_an_entry(const char *tag) {
    return strcmp(tag, "PARTITIO") == 0 || strcmp(tag, "COM_CONT") == 0;
}

static void note_type(const char *tag, uint32_t *type) {
    for (size_t i = 0; i < COUNT_OF(telling_chunks); i++)
        if (strcmp(tag, telling_chunks[i].tag) == 0)
            *type = telling_chunks[i].type;
}

/* Where the chunks that start at `start` end, by their own sizes. `origin` is where the source lies in its volume. */
static uint64_t walk_chunks(Source *source, uint64_t origin, uint64_t start, uint32_t *type) {
    uint64_t at = start;
    QdChunkHeader header = {0};
    while (qd_chunk_header_peek(source, at, at == start, &header)) {
        bool on_boundary = at > start && (origin + at) % QD_ENTRY_ALIGNMENT == 0;
        if (on_boundary && begins_an_entry(header.tag))
            break;
        note_type(header.tag, type);
        at += QD_CHUNK_HEADER_SIZE + (uint64_t)header.size;
    }
    return at;
}

/* A container's last chunk counts the tail too, so what the stream falls short by is the tail. */
static uint64_t measure_segs(Source *rest, QdIndexRow *row) {
    Fault not_an_entry = {0};
    Source *segs = qd_segs_open(rest, 1, &not_an_entry);
    if (!segs)
        return 0;
    uint64_t end = walk_chunks(segs, 1, 0, &row->ref.type);
    if (end > segs->size && row->ref.type == QD_TYPE_DATA_CONTAINER)
        row->tail = (uint32_t)(end - segs->size);
    uint64_t size = end ? qd_segs_stored_size(segs) + row->tail : 0;
    source_release(segs);
    return size;
}

/* 0 where no entry starts. */
static uint64_t measure_entry(Source *volume, uint64_t offset, Bytes head, QdIndexRow *row, Fault *fault) {
    QdWrapper wrapper = qd_wrapper_of(head);
    if (wrapper == QD_WRAPPER_NONE && memcmp(head.data, "PARTITIO", 8) != 0 && memcmp(head.data, "COM_CONT", 8) != 0)
        return 0;
    Source *rest = source_slice(volume, offset, volume->size - offset, volume->name, fault);
    if (!rest)
        return 0;
    uint64_t start = wrapper == QD_WRAPPER_QZIP ? QD_QZIP_PREFIX_SIZE : 0;
    uint64_t size =
        wrapper == QD_WRAPPER_SEGS ? measure_segs(rest, row) : walk_chunks(rest, offset, start, &row->ref.type);
    source_release(rest);
    return size;
}

bool qd_index_scan(QdIndex *index, Source *volume, uint32_t number, Fault *fault) {
    uint8_t head[QD_SEGS_HEADER_SIZE];
    uint64_t end = MIN(volume->size, (uint64_t)UINT32_MAX);
    for (uint64_t offset = 0; offset + sizeof head <= end;) {
        if (!source_read(volume, offset, head, sizeof head, fault))
            return false;
        QdIndexRow row = {{TYPE_COMMUNICATOR, (uint32_t)index->rows.count}, (uint32_t)offset, .volume = number};
        uint64_t size = measure_entry(volume, offset, (Bytes){head, sizeof head}, &row, fault);
        row.size = (uint32_t)MIN(size, UINT32_MAX);
        if (size)
            ARRAY_PUSH(&index->rows, row);
        /* An entry that claims more than the volume has must not hide those after it. */
        uint64_t step = size && offset + size <= end ? size : 1;
        offset += (step + QD_ENTRY_ALIGNMENT - 1) / QD_ENTRY_ALIGNMENT * QD_ENTRY_ALIGNMENT;
    }
    return !fault->failed;
}
