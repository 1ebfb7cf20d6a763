/* RNC method 2: fixed codes, whose bits come from single bytes among the literals, highest first. */
#include "codec/rnc_stream.h"

enum { LENGTH_MEANING_LITERALS = 9 };

typedef struct {
    RncStream *stream;
    unsigned byte, left;
} Bits;

static unsigned read_byte(Bits *bits) {
    return *bits->stream->in++;
}

static unsigned read_bit(Bits *bits) {
    if (bits->left == 0) {
        bits->byte = read_byte(bits);
        bits->left = 8;
    }
    return bits->byte >> --bits->left & 1;
}

static unsigned append_bits(Bits *bits, unsigned value, int count) {
    while (count-- > 0)
        value = value << 1 | read_bit(bits);
    return value;
}

static unsigned read_distance_page(Bits *bits) {
    if (!read_bit(bits))
        return 0;
    unsigned first = read_bit(bits);
    if (!read_bit(bits))
        return first ? 1 : append_bits(bits, 1, 1);
    unsigned page = append_bits(bits, 2 + first, 1);
    return read_bit(bits) ? page : append_bits(bits, page, 1);
}

static bool copy_far_match(Bits *bits, size_t length) {
    size_t page = read_distance_page(bits);
    return rnc_copy_match(bits->stream, page * 256 + read_byte(bits) + 1, length);
}

/* After 10. */
static bool decode_middling(Bits *bits) {
    unsigned first = read_bit(bits);
    if (!read_bit(bits))
        return copy_far_match(bits, 4 + first);
    unsigned length = 6 + append_bits(bits, first, 1);
    if (length == LENGTH_MEANING_LITERALS)
        return rnc_copy_literals(bits->stream, 12 + 4 * (size_t)append_bits(bits, 0, 4));
    return copy_far_match(bits, length);
}

static bool decode_step(Bits *bits) {
    if (!read_bit(bits))
        return rnc_copy_literals(bits->stream, 1);
    if (!read_bit(bits))
        return decode_middling(bits);
    if (!read_bit(bits))
        return rnc_copy_match(bits->stream, read_byte(bits) + 1, 2);
    if (!read_bit(bits))
        return copy_far_match(bits, 3);
    unsigned length = read_byte(bits);
    if (length)
        return copy_far_match(bits, length + 8);
    read_bit(bits); /* ends a chunk */
    return true;
}

const char *rnc_decode_bytewise(RncStream *stream) {
    Bits bits = {.stream = stream};
    append_bits(&bits, 0, 2);
    while (stream->out < stream->out_end) {
        if (!decode_step(&bits))
            return "a copy lies outside the data";
        if (stream->in > stream->in_end)
            return "it ends too soon";
    }
    return NULL;
}
