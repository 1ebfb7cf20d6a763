#include "quantic/formats/chunk_header.h"

#include "quantic/formats/order.h"

#include <string.h>

static bool is_letter(uint8_t c) {
    return c >= 'A' && c <= 'Z';
}

bool qd_is_tag(const uint8_t *bytes) {
    for (size_t i = 1; i < QD_TAG_SIZE; i++)
        if (!is_letter(bytes[i]) && !(bytes[i] >= '0' && bytes[i] <= '9') && bytes[i] != '_' && bytes[i] != ' ')
            return false;
    return is_letter(bytes[0]);
}

/* Versions are small, so the order that makes one smaller is right. Version 0 leaves it to the size. */
static bool looks_big_endian(const uint8_t *numbers) {
    const uint8_t *telling = load_u32be(numbers) ? numbers : numbers + 4;
    return load_u32be(telling) <= load_u32le(telling);
}

bool qd_chunk_header_parse(const uint8_t bytes[QD_CHUNK_HEADER_SIZE], bool is_first, QdChunkHeader *header) {
    if (!qd_is_tag(bytes))
        return false;
    memcpy(header->tag, bytes, QD_TAG_SIZE);
    header->tag[QD_TAG_SIZE] = '\0';
    if (is_first)
        header->big_endian = looks_big_endian(bytes + QD_TAG_SIZE);
    header->version = qd_load_u32(bytes + QD_TAG_SIZE, header->big_endian);
    header->size = qd_load_u32(bytes + QD_TAG_SIZE + 4, header->big_endian);
    return true;
}

bool qd_chunk_header_peek(Source *source, uint64_t offset, bool is_first, QdChunkHeader *header) {
    uint8_t bytes[QD_CHUNK_HEADER_SIZE];
    return offset + sizeof bytes <= source->size && source_read(source, offset, bytes, sizeof bytes, &(Fault){0}) &&
           qd_chunk_header_parse(bytes, is_first, header);
}
