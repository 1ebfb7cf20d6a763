#include "asset/formats/iso_record.h"

#include "asset/formats/sectors.h"
#include "base/endian.h"
#include "base/unicode.h"

#include <string.h>

enum { FIELD_HEADER_SIZE = 4, CONTINUATION_SIZE = 28, MOST_CONTINUATIONS = 4 };

/* Numbers are stored twice, little-endian first. */
bool iso_read_record(Reader *r, IsoRecord *out) {
    size_t length = reader_u8(r);
    Reader record = reader_part(r, MAX(length, 1) - 1);
    uint64_t attribute_sectors = reader_u8(&record);
    out->offset = (reader_u32le(&record) + attribute_sectors) * SECTOR_DATA_SIZE;
    reader_skip(&record, 4);
    out->size = reader_u32le(&record);
    reader_skip(&record, 4 + 7); /* and the date */
    out->flags = reader_u8(&record);
    reader_skip(&record, 6); /* interleaving and volume */
    out->name.size = reader_u8(&record);
    out->name.data = reader_take(&record, out->name.size);
    reader_skip(&record, MIN(1 - out->name.size % 2, reader_left(&record)));
    out->system_use.size = reader_left(&record);
    out->system_use.data = reader_take(&record, out->system_use.size);
    return reader_ok(r);
}

/* Rock Ridge keeps a name in NM fields, which may go on in an area that a CE field points to. */
static void append_rock_ridge_name(Source *sectors, Bytes area, int continuations, Buffer *out) {
    const uint8_t *continuation = NULL;
    for (size_t at = 0; at + FIELD_HEADER_SIZE <= area.size;) {
        const uint8_t *field = area.data + at;
        size_t size = field[2];
        if (size < FIELD_HEADER_SIZE || size > area.size - at)
            break;
        if (memcmp(field, "NM", 2) == 0 && size > FIELD_HEADER_SIZE)
            buffer_append(out, field + FIELD_HEADER_SIZE + 1, size - FIELD_HEADER_SIZE - 1);
        if (memcmp(field, "CE", 2) == 0 && size >= CONTINUATION_SIZE)
            continuation = field;
        at += size;
    }
    if (!continuation || continuations == MOST_CONTINUATIONS)
        return;
    uint8_t more[SECTOR_DATA_SIZE];
    uint64_t offset = (uint64_t)load_u32le(continuation + 4) * SECTOR_DATA_SIZE + load_u32le(continuation + 12);
    size_t size = MIN(load_u32le(continuation + 20), sizeof more);
    if (source_read(sectors, offset, more, size, &(Fault){0}))
        append_rock_ridge_name(sectors, (Bytes){more, size}, continuations + 1, out);
}

/* A name with no extension is stored with a closing dot. */
static void drop_version(Buffer *name) {
    size_t size = name->size;
    while (size > 0 && name->data[size - 1] >= '0' && name->data[size - 1] <= '9')
        size--;
    size = size > 0 && name->data[size - 1] == ';' ? size - 1 : name->size;
    buffer_truncate(name, size > 0 && name->data[size - 1] == '.' ? size - 1 : size);
}

void iso_record_name(const IsoFolder *folder, const IsoRecord *record, Buffer *out) {
    buffer_truncate(out, 0);
    if (!folder->is_joliet)
        append_rock_ridge_name(folder->sectors, record->system_use, 0, out);
    if (out->size == 0) {
        if (folder->is_joliet)
            unicode_from_utf16(out, record->name, true);
        else if (utf8_valid(record->name))
            buffer_append(out, record->name.data, record->name.size);
        else
            unicode_from_code_page(out, record->name, CODE_PAGE_850);
        drop_version(out);
    }
    bool is_all_dots = strspn(buffer_string(out), ".") == out->size;
    for (size_t i = 0; i < out->size; i++)
        if (is_all_dots || out->data[i] == '/' || out->data[i] == 0)
            out->data[i] = '_';
    if (out->size == 0)
        buffer_text(out, "_");
}
