#include "keeper/formats/sound_bank.h"

#include "base/endian.h"

#include <string.h>

enum {
    RECORD_SIZE = 32,
    AT_OFFSET = 18,
    AT_LENGTH = 26,
    TAIL_HEADER_SIZE = 18,
    SLOT_SIZE = 16,
    SLOT_16_BIT_22_KHZ = 2,
    MAX_SOUNDS = 1 << 16,
};

typedef struct {
    uint64_t table_offset, base, table_size;
} Directory;

static bool read_directory(Directory *out, Source *source, Fault *fault) {
    uint8_t last[4];
    if (source->size < sizeof last)
        return fault_at(fault, source->name, source->size, "too short for a sound bank");
    uint64_t last_offset = source->size - sizeof last;
    if (!source_read(source, last_offset, last, sizeof last, fault))
        return false;
    uint8_t slot[SLOT_SIZE];
    uint64_t slot_offset = (uint64_t)load_u32le(last) + TAIL_HEADER_SIZE + (uint64_t)SLOT_16_BIT_22_KHZ * SLOT_SIZE;
    if (slot_offset + sizeof slot > source->size)
        return fault_at(fault, source->name, last_offset, "the sound bank's directory lies outside the file");
    if (!source_read(source, slot_offset, slot, sizeof slot, fault))
        return false;
    *out = (Directory){load_u32le(slot), load_u32le(slot + 4), load_u32le(slot + 8)};
    if (out->table_size < RECORD_SIZE || out->table_size / RECORD_SIZE > MAX_SOUNDS ||
        out->table_offset + out->table_size > source->size)
        return fault_at(fault, source->name, slot_offset, "the sound bank's directory names no table of sounds");
    return true;
}

bool sound_bank_read(SoundBank *bank, Source *source, Arena *arena, Fault *fault) {
    Directory directory = {0};
    Bytes table = {0};
    if (!read_directory(&directory, source, fault) ||
        !source_load(source, directory.table_offset, directory.table_size, arena, &table, fault))
        return false;
    bank->count = table.size / RECORD_SIZE;
    bank->sounds = ARENA_NEW(arena, BankSound, bank->count);
    for (size_t id = 1; id < bank->count; id++) {
        const uint8_t *record = table.data + id * RECORD_SIZE;
        BankSound *sound = &bank->sounds[id];
        memcpy(sound->name, record, SOUND_NAME_SIZE);
        sound->offset = directory.base + load_u32le(record + AT_OFFSET);
        sound->size = load_u32le(record + AT_LENGTH);
        /* A length may be rounded up; an offset that is wrong fails when that sound is opened. */
        if (sound->offset < source->size)
            sound->size = MIN(sound->size, source->size - sound->offset);
    }
    return true;
}
