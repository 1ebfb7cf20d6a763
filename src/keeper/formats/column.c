#include "keeper/formats/column.h"

#include "base/endian.h"

/* The rest of a record is a use count and summaries of the cubes. */
enum { AT_GROUND = 5, AT_CUBES = 8 };

bool column_table_read(Reader *r, uint32_t count, Column table[COLUMN_TABLE_SIZE]) {
    count = MIN(count, COLUMN_TABLE_SIZE);
    const uint8_t *record = reader_take(r, (size_t)count * COLUMN_RECORD_SIZE);
    if (!reader_ok(r))
        return false;
    for (uint32_t i = 0; i < count; i++, record += COLUMN_RECORD_SIZE) {
        table[i].ground = load_u16le(record + AT_GROUND);
        for (size_t cube = 0; cube < COLUMN_CUBES; cube++)
            table[i].cubes[cube] = load_u16le(record + AT_CUBES + 2 * cube);
    }
    return true;
}
