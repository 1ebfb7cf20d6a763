/* One record of an ISO 9660 folder. */
#pragma once
#include "asset/formats/iso9660.h"
#include "base/reader.h"

enum { ISO_IS_FOLDER = 2, ISO_IS_RESOURCE_FORK = 4, ISO_CONTINUES = 0x80 };

typedef struct {
    uint64_t offset;
    uint32_t size;
    unsigned flags;
    Bytes name, system_use;
} IsoRecord;

bool iso_read_record(Reader *r, IsoRecord *out);
/* Replaces `out` with the best name that the record has, as UTF-8 without its ";1". */
void iso_record_name(const IsoFolder *folder, const IsoRecord *record, Buffer *out);
