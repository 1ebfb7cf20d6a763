#include "quantic/formats/scene/shader/phrases.h"

#include "base/bits.h"

#include <string.h>

enum { HEADER_SIZE = 8, BYTE_CODES = 256 };

/* Every phrase already lies in the output, so the dictionary holds only where each code's bytes began. */
static bool expand(BitReader *bits, uint8_t *out, size_t size) {
    size_t *starts = NEW_ARRAY(size_t, size + 1);
    size_t at = 0;
    for (size_t count = 0; at < size; count++) {
        starts[count] = at;
        size_t code = bits_read(bits, qd_phrase_code_width(count));
        if (bits_overrun(bits) || code >= BYTE_CODES + count)
            break;
        if (code < BYTE_CODES)
            out[at++] = (uint8_t)code;
        else
            for (size_t from = starts[code - BYTE_CODES]; from <= starts[code - BYTE_CODES + 1] && at < size; from++)
                out[at++] = out[from];
    }
    free(starts);
    return at == size;
}

static bool phrases_recognise(Node *node, Bytes head) {
    (void)node;
    return head.size >= HEADER_SIZE && memcmp(head.data, QD_PHRASES_MAGIC, 4) == 0;
}

static Source *phrases_unpack(Source *packed, Fault *fault) {
    Arena arena = {0};
    Buffer plain = {0};
    Bytes bytes;
    if (source_load(packed, 0, packed->size, &arena, &bytes, fault)) {
        size_t size = load_u32be(bytes.data + 4);
        BitReader bits = {bytes.data + HEADER_SIZE, bytes.size - HEADER_SIZE, 0};
        if (size > QD_PHRASES_MOST_BYTES)
            fault_at(fault, packed->name, 4, "a program may unpack to at most %d bytes", QD_PHRASES_MOST_BYTES);
        else if (!expand(&bits, buffer_extend(&plain, size), size))
            fault_at(fault, packed->name, HEADER_SIZE + bits.position / 8, "the packed program is damaged");
    }
    Source *source = fault->failed ? NULL : source_of_buffer(&plain, packed->name);
    buffer_free(&plain);
    arena_free(&arena);
    return source;
}

const Format qd_phrases_format = {
    .name = "phrases",
    .title = "Packed shader program (our own format)",
    .kind = KIND_DATA,
    .recognise = phrases_recognise,
    .unpack = phrases_unpack,
};
