#include "codec/smacker/decode.h"

#include <string.h>

enum { COLOURS = 256, COMMAND_KEEP = 0x80, COMMAND_COPY = 0x40, LEVEL_MASK = 0x3F };

static uint8_t widen(unsigned level) {
    level &= LEVEL_MASK;
    return (uint8_t)(level << 2 | level >> 4);
}

bool smacker_decode_palette(Reader *chunk, uint8_t palette[256][3]) {
    /* A copy often names entries that this chunk has already replaced, and means their old colours. */
    uint8_t old[COLOURS][3];
    memcpy(old, palette, sizeof old);
    for (size_t at = 0; at < COLOURS && reader_ok(chunk);) {
        unsigned command = reader_u8(chunk);
        if (command & COMMAND_KEEP) {
            at += command - COMMAND_KEEP + 1;
        } else if (command & COMMAND_COPY) {
            size_t count = MIN(command - COMMAND_COPY + 1, COLOURS - at);
            size_t from = reader_u8(chunk);
            if (from + count > COLOURS)
                return reader_fail(chunk, "the palette copies %zu colours from entry %zu of 256", count, from);
            memcpy(palette + at, old + from, count * sizeof old[0]);
            at += count;
        } else {
            palette[at][0] = widen(command);
            palette[at][1] = widen(reader_u8(chunk));
            palette[at][2] = widen(reader_u8(chunk));
            at++;
        }
    }
    return reader_ok(chunk);
}
