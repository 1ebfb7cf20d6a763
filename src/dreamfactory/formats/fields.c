#include "dreamfactory/formats/fields.h"
#include "base/text.h"

#include <string.h>

int df_u8_at(Reader r, size_t offset) {
    reader_seek(&r, offset);
    return reader_u8(&r);
}

int df_i16_at(Reader r, size_t offset) {
    reader_seek(&r, offset);
    return reader_i16(&r);
}

int32_t df_i32_at(Reader r, size_t offset) {
    reader_seek(&r, offset);
    return reader_i32(&r);
}

DfPoint df_point_at(Reader r, size_t offset) {
    return (DfPoint){.y = df_i16_at(r, offset), .x = df_i16_at(r, offset + 2)};
}

DfRect df_rect_field(Reader r, size_t offset) {
    DfPoint from = df_point_at(r, offset);
    DfPoint to = df_point_at(r, offset + 4);
    return (DfRect){from.x, from.y, to.x, to.y};
}

DfPlace df_place_at(Reader r, size_t offset) {
    return (DfPlace){df_i16_at(r, offset), df_i16_at(r, offset + 2), df_i16_at(r, offset + 4)};
}

void df_string_at(Reader r, size_t offset, char *out, size_t size) {
    reader_seek(&r, offset);
    size_t length = reader_u8(&r);
    length = MIN(length, size - 1);
    const uint8_t *bytes = reader_take(&r, length);
    memset(out, 0, size);
    if (bytes)
        memcpy(out, bytes, length);
}

DfTable df_table_at(Reader r, size_t offset, int64_t count, size_t record_size) {
    DfTable table = {.from_first = r, .record_size = record_size};
    if (count == 0 || !reader_seek(&r, offset))
        return table;
    if (count < 0 || (uint64_t)(count - 1) * record_size >= reader_left(&r)) {
        reader_fail(&r, "%lld records of %zu bytes do not fit in their container", (long long)count, record_size);
        return table;
    }
    table.from_first = reader_part(&r, reader_left(&r));
    table.count = (int)count;
    return table;
}

Reader df_record(const DfTable *table, int index) {
    Reader r = table->from_first;
    reader_seek(&r, (size_t)index * table->record_size);
    return reader_part(&r, reader_left(&r));
}

int df_find_name(const char *name, const void *items, size_t count, size_t item_size, size_t name_offset) {
    for (size_t i = 0; i < count; i++)
        if (text_same(name, (const char *)items + i * item_size + name_offset))
            return (int)i;
    return -1;
}

void df_copy_string(char *out, size_t size, const char *text) {
    size_t length = strlen(text);
    length = MIN(length, size - 1);
    memmove(out, text, length);
    out[length] = '\0';
}
