#include "dreamfactory/formats/container.h"
#include "base/endian.h"
#include "base/memory.h"

enum { HEAD_SIZE = DF_TYPE_CODES + DF_TYPE_CODES_LENGTH, STATED_SIZE = 0x04, ID_COUNT = 0x14, MOST_IDS = 1 << 20 };

static uint32_t load_word(const uint8_t *bytes, bool big_endian) {
    return big_endian ? load_u32be(bytes) : load_u32le(bytes);
}

bool df_file_recognise(Bytes head) {
    if (head.size < HEAD_SIZE)
        return false;
    bool big_endian = load_u32be(head.data) == DF_FILE_MAGIC;
    return load_word(head.data, big_endian) == DF_FILE_MAGIC &&
           load_word(head.data + STATED_SIZE, big_endian) >= DF_FILE_TABLE;
}

/* Windows' tools stored each code as a little-endian number. */
static void read_type_codes(DfFile *file, const uint8_t *stored) {
    for (size_t i = 0; i < DF_TYPE_CODES_LENGTH; i++) {
        uint8_t letter = stored[file->big_endian ? i : i ^ 3];
        file->type_codes[i] = (char)(letter >= ' ' && letter <= '~' ? letter : ' ');
    }
}

static bool read_table(DfFile *file, uint32_t count, Fault *fault) {
    if (count > MOST_IDS)
        return fault_at(fault, file->source->name, ID_COUNT, "%u containers are more than the limit of %d", count,
                        MOST_IDS);
    Arena scratch = {0};
    Bytes table;
    if (source_load(file->source, DF_FILE_TABLE, (uint64_t)count * 4, &scratch, &table, fault)) {
        file->count = (int)count;
        file->slots = NEW_ARRAY(DfSlot, count);
        for (size_t id = 0; id < count; id++)
            file->slots[id].offset = load_word(table.data + id * 4, file->big_endian);
    }
    arena_free(&scratch);
    return !fault->failed;
}

DfFile *df_file_open(Source *source, Fault *fault) {
    uint8_t head[HEAD_SIZE];
    if (!source_read(source, 0, head, sizeof head, fault))
        return NULL;
    if (!df_file_recognise((Bytes){head, sizeof head})) {
        fault_at(fault, source->name, 0, "not a DreamFactory file");
        return NULL;
    }
    DfFile *file = NEW(DfFile);
    file->source = source_retain(source);
    file->references = 1;
    file->big_endian = load_u32be(head) == DF_FILE_MAGIC;
    file->stated_size = load_word(head + STATED_SIZE, file->big_endian);
    read_type_codes(file, head + DF_TYPE_CODES);
    if (read_table(file, load_word(head + ID_COUNT, file->big_endian), fault))
        return file;
    df_file_release(file);
    return NULL;
}

DfFile *df_file_retain(DfFile *file) {
    file->references++;
    return file;
}

void df_file_release(DfFile *file) {
    if (!file || --file->references > 0)
        return;
    source_release(file->source);
    free(file->slots);
    free(file);
}

bool df_file_check_length(const DfFile *file, Fault *fault) {
    return file->source->size >= file->stated_size ||
           fault_at(fault, file->source->name, file->source->size, "the file is cut short: its header says %u bytes",
                    file->stated_size);
}

/* The table entry of a free number holds the next free number, so only the record itself proves an entry. */
static bool check_slot(DfFile *file, int64_t id, Fault *fault) {
    DfSlot *slot = &file->slots[id];
    uint64_t payload = (uint64_t)slot->offset + DF_CONTAINER_HEADER;
    DfSlot found = {.checked = true};
    if (slot->offset >= DF_FILE_TABLE && payload <= MIN(file->source->size, UINT32_MAX)) {
        uint8_t header[DF_CONTAINER_HEADER];
        if (!source_read(file->source, slot->offset, header, sizeof header, fault))
            return false;
        found.size = load_word(header + 4, file->big_endian);
        if (load_word(header, file->big_endian) == id && payload + found.size <= file->source->size)
            found.offset = (uint32_t)payload;
    }
    *slot = found;
    return true;
}

const DfSlot *df_file_slot(DfFile *file, int64_t id, Fault *fault) {
    if (id < 0 || id >= file->count)
        return NULL;
    if (!file->slots[id].checked && !check_slot(file, id, fault))
        return NULL;
    return file->slots[id].offset ? &file->slots[id] : NULL;
}

Reader df_file_read_start(DfFile *file, int64_t id, size_t limit, Arena *arena, Fault *fault) {
    const DfSlot *slot = df_file_slot(file, id, fault);
    Bytes payload = {0};
    if (!slot || !source_load(file->source, slot->offset, MIN(slot->size, limit), arena, &payload, fault))
        payload = (Bytes){(const uint8_t *)"", 0};
    Reader reader = reader_over(payload, file->source->name, fault);
    reader.origin = slot ? slot->offset : 0;
    reader.big_endian = file->big_endian;
    return reader;
}

Reader df_file_read(DfFile *file, int64_t id, Arena *arena, Fault *fault) {
    return df_file_read_start(file, id, SIZE_MAX, arena, fault);
}
