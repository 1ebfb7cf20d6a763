#include "common/rnc_writer.h"

#include "base/array.h"
#include "base/endian.h"
#include "codec/rnc.h"

enum { SHORTEST_MATCH = 3, HASH_SIZE = 1 << 14, LONGEST_RUN = 0x7FFF, STEPS_A_CHUNK = 4096 };

/* Literal bytes, then a match unless its length is 0. */
typedef struct {
    size_t literals, distance, length;
} Step;

typedef ARRAY(Step) Steps;

static Steps find_matches(Bytes plain, size_t furthest, size_t longest) {
    Steps steps = {0};
    size_t *latest = NEW_ARRAY(size_t, HASH_SIZE);
    Step step = {0};
    for (size_t at = 0; at < plain.size;) {
        const uint8_t *here = plain.data + at;
        if (plain.size - at >= SHORTEST_MATCH) {
            size_t *slot = &latest[(load_u16le(here) * 31U + here[2] * 7919U) % HASH_SIZE];
            step.distance = at - *slot;
            while (step.distance > 0 && step.distance <= furthest && step.length < MIN(longest, plain.size - at) &&
                   here[step.length] == (here - step.distance)[step.length])
                step.length++;
            *slot = at;
        }
        if (step.length < SHORTEST_MATCH) {
            step.length = 0;
            step.literals++;
        }
        at += MAX(step.length, 1);
        if (step.length || step.literals == LONGEST_RUN || at == plain.size) {
            ARRAY_PUSH(&steps, step);
            step = (Step){0};
        }
    }
    free(latest);
    return steps;
}

/* Bits are gathered in a unit that takes its place among the bytes when its first bit is written. */
typedef struct {
    Buffer bytes;
    size_t unit;
    unsigned spare;
    const uint8_t *plain;
} Packer;

static void put_low_first(Packer *p, size_t value, unsigned count) {
    for (unsigned i = 0; i < count; i++, p->spare--) {
        if (p->spare == 0) {
            p->unit = p->bytes.size;
            p->spare = 16;
            buffer_u16le(&p->bytes, 0);
        }
        unsigned place = 16 - p->spare;
        p->bytes.data[p->unit + place / 8] |= (uint8_t)((value >> i & 1) << place % 8);
    }
}

static void put_high_first(Packer *p, size_t value, unsigned count) {
    while (count-- > 0) {
        if (p->spare == 0) {
            p->unit = p->bytes.size;
            p->spare = 8;
            buffer_u8(&p->bytes, 0);
        }
        p->bytes.data[p->unit] |= (uint8_t)((value >> count & 1) << --p->spare);
    }
}

static void put_literals(Packer *p, size_t count) {
    buffer_append(&p->bytes, p->plain, count);
    p->plain += count;
}

/* Each of the sixteen symbols has a code of four bits, which is its own number. */
static void put_value(Packer *p, size_t value) {
    unsigned symbol = 0;
    while (value >> symbol)
        symbol++;
    for (unsigned bit = 4; bit-- > 0;)
        put_low_first(p, symbol >> bit, 1);
    put_low_first(p, value, symbol < 2 ? 0 : symbol - 1);
}

/* A chunk ends with literals, if only with none. */
static const Step *put_chunk(Packer *p, const Step *first, const Step *end) {
    const Step *last = first;
    while (last < end && last->length && last - first < STEPS_A_CHUNK)
        last++;
    for (int table = 0; table < 3; table++) {
        put_low_first(p, 16, 5);
        for (int symbol = 0; symbol < 16; symbol++)
            put_low_first(p, 4, 4);
    }
    put_low_first(p, (size_t)(last - first) + 1, 16);
    for (const Step *step = first; step < last; step++) {
        put_value(p, step->literals);
        put_literals(p, step->literals);
        put_value(p, step->distance - 1);
        put_value(p, step->length - 2);
        p->plain += step->length;
    }
    bool has_tail = last < end && !last->length;
    put_value(p, has_tail ? last->literals : 0);
    put_literals(p, has_tail ? last->literals : 0);
    return last + has_tail;
}

static void put_far_distance(Packer *p, size_t distance) {
    static const uint8_t codes[16] = {0x00, 0x06, 0x08, 0x09, 0x15, 0x17, 0x1D, 0x1F,
                                      0x28, 0x29, 0x2C, 0x2D, 0x38, 0x39, 0x3C, 0x3D};
    static const uint8_t lengths[16] = {1, 3, 4, 4, 5, 5, 5, 5, 6, 6, 6, 6, 6, 6, 6, 6};
    size_t page = (distance - 1) / 256;
    put_high_first(p, codes[page], lengths[page]);
    buffer_u8(&p->bytes, (int64_t)distance - 1);
}

static void put_bytewise_step(Packer *p, const Step *step) {
    static const uint8_t codes[] = {[3] = 0x0E, 0x08, 0x0A, 0x12, 0x13, 0x16, 0x0F};
    for (size_t left = step->literals; left > 0;) {
        size_t run = left < 12 ? 1 : MIN(left / 4 * 4, 72);
        put_high_first(p, run == 1 ? 0 : 0x170 | (run - 12) / 4, run == 1 ? 1 : 9);
        put_literals(p, run);
        left -= run;
    }
    if (!step->length)
        return;
    put_high_first(p, codes[MIN(step->length, 9)], step->length >= 6 && step->length <= 8 ? 5 : 4);
    if (step->length > 8)
        buffer_u8(&p->bytes, (int64_t)step->length - 8);
    put_far_distance(p, step->distance);
    p->plain += step->length;
}

/* Appends a header and the packed bytes, with checksums that fit. */
static void rnc_wrap(Bytes packed, Bytes plain, int method, Buffer *out) {
    buffer_text(out, "RNC");
    buffer_u8(out, method);
    buffer_u32be(out, (int64_t)plain.size);
    buffer_u32be(out, (int64_t)packed.size);
    buffer_u16be(out, rnc_checksum(plain));
    buffer_u16be(out, rnc_checksum(packed));
    buffer_u16be(out, 0);
    buffer_append(out, packed.data, packed.size);
}

void rnc_pack(Bytes plain, int method, Buffer *out) {
    Steps steps = method == 1 ? find_matches(plain, LONGEST_RUN, LONGEST_RUN) : find_matches(plain, 4096, 263);
    Packer p = {.plain = plain.data};
    if (method == 1) {
        put_low_first(&p, 0, 2);
        for (size_t done = 0; done < steps.count;)
            done = (size_t)(put_chunk(&p, steps.items + done, steps.items + steps.count) - steps.items);
    } else {
        put_high_first(&p, 0, 2);
        ARRAY_EACH (const Step, step, &steps)
            put_bytewise_step(&p, step);
    }
    rnc_wrap(buffer_bytes(&p.bytes), plain, method, out);
    buffer_free(&p.bytes);
    ARRAY_FREE(&steps);
}
