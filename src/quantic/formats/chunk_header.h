/* The header of a chunk that has a size, as those of an entry that stands alone do. */
#pragma once
#include "base/source.h"

enum { QD_TAG_SIZE = 8, QD_CHUNK_HEADER_SIZE = 16 };

typedef struct {
    char tag[QD_TAG_SIZE + 1];
    uint32_t version, size;
    bool big_endian;
} QdChunkHeader;

/* Whether these eight bytes can be a tag. */
bool qd_is_tag(const uint8_t *bytes);

/* False where no chunk starts. No index says which byte order its entries have, so the first chunk decides it; for
 * later ones header->big_endian is kept. */
bool qd_chunk_header_parse(const uint8_t bytes[QD_CHUNK_HEADER_SIZE], bool is_first, QdChunkHeader *header);
/* The same from a source; false also at its end, and where it cannot be read. */
bool qd_chunk_header_peek(Source *source, uint64_t offset, bool is_first, QdChunkHeader *header);
