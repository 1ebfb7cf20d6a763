/* The setup header. Each function follows one part of it as the Vorbis specification lays it out, and widens or puts
 * back what Wwise has narrowed or dropped. Whether the values make sense is for the decoder to say. */
#include "codec/wwise.h"

#include "base/bits.h"

enum { CODEBOOK_SYNC = 0x564342, FLOOR_CLASSES = 16, MOST_PARTITIONS = 31 };

typedef struct {
    BitReader in;
    BitWriter *out;
} Copy;

static uint32_t widen(Copy *c, unsigned stored_bits, unsigned bits) {
    uint32_t value = bits_read(&c->in, stored_bits);
    bits_write(c->out, value, bits);
    return value;
}

static uint32_t keep(Copy *c, unsigned bits) {
    return widen(c, bits, bits);
}

static void keep_many(Copy *c, uint32_t count, unsigned bits) {
    for (uint32_t i = 0; i < count; i++)
        keep(c, bits);
}

static unsigned bits_for(uint32_t value) {
    return value ? 32 - (unsigned)__builtin_clz(value) : 0;
}

/* The greatest number whose power does not pass the entries. */
static uint32_t lookup_size(uint32_t entries, uint32_t dimensions) {
    for (uint32_t size = 0;; size++) {
        uint64_t power = 1;
        for (uint32_t i = 0; i < dimensions && power <= entries; i++)
            power *= size + 1;
        if (power > entries || dimensions == 0)
            return size;
    }
}

static void copy_word_lengths(Copy *c, uint32_t entries) {
    bool is_ordered = keep(c, 1);
    if (is_ordered) {
        keep(c, 5);
        for (uint32_t done = 0; done < entries && !bits_overrun(&c->in);)
            done += keep(c, bits_for(entries - done));
        return;
    }
    unsigned length_bits = bits_read(&c->in, 3);
    bool is_sparse = keep(c, 1);
    for (uint32_t i = 0; i < entries; i++)
        if (!is_sparse || keep(c, 1))
            widen(c, length_bits, 5);
}

/* The library ends in the offset of each codebook, and last that of this table. */
static bool copy_codebook(Bytes library, uint32_t number, BitWriter *out) {
    uint64_t row = library.size < 4 ? 0 : load_u32le(library.data + library.size - 4) + (uint64_t)number * 4;
    if (row + 8 > library.size)
        return false;
    uint32_t start = load_u32le(library.data + row);
    uint32_t end = load_u32le(library.data + row + 4);
    if (start >= end || end > library.size)
        return false;
    Copy c = {{library.data + start, end - start, 0}, out};
    bits_write(out, CODEBOOK_SYNC, 24);
    uint32_t dimensions = widen(&c, 4, 16);
    uint32_t entries = widen(&c, 14, 24);
    copy_word_lengths(&c, entries);
    if (widen(&c, 1, 4)) {
        keep_many(&c, 2, 32); /* least value and step */
        unsigned value_bits = keep(&c, 4) + 1;
        keep(&c, 1);
        keep_many(&c, lookup_size(entries, dimensions), value_bits);
    }
    return !bits_overrun(&c.in);
}

static void copy_floor(Copy *c) {
    uint32_t class_of[MOST_PARTITIONS];
    uint32_t dimensions[FLOOR_CLASSES];
    uint32_t classes = 0;
    bits_write(c->out, 1, 16); /* type */
    uint32_t partitions = keep(c, 5);
    for (uint32_t i = 0; i < partitions; i++) {
        class_of[i] = keep(c, 4);
        classes = MAX(classes, class_of[i] + 1);
    }
    for (uint32_t i = 0; i < classes; i++) {
        dimensions[i] = keep(c, 3) + 1;
        uint32_t subclass_bits = keep(c, 2);
        keep_many(c, (subclass_bits > 0) + (1U << subclass_bits), 8);
    }
    keep(c, 2); /* multiplier */
    unsigned range_bits = keep(c, 4);
    for (uint32_t i = 0; i < partitions; i++)
        keep_many(c, dimensions[class_of[i]], range_bits);
}

static void copy_residue(Copy *c) {
    widen(c, 2, 16);     /* type */
    keep_many(c, 3, 24); /* start, end and size of a partition */
    uint32_t classes = keep(c, 6) + 1;
    keep(c, 8);
    uint32_t books = 0;
    for (uint32_t i = 0; i < classes; i++) {
        books += (uint32_t)__builtin_popcount(keep(c, 3));
        books += keep(c, 1) ? (uint32_t)__builtin_popcount(keep(c, 5)) : 0;
    }
    keep_many(c, books, 8);
}

static void copy_mapping(Copy *c, uint32_t channels) {
    bits_write(c->out, 0, 16); /* type */
    uint32_t submaps = keep(c, 1) ? keep(c, 4) + 1 : 1;
    uint32_t couplings = keep(c, 1) ? keep(c, 8) + 1 : 0;
    keep_many(c, 2 * couplings, bits_for(channels - 1));
    keep(c, 2); /* reserved */
    keep_many(c, submaps > 1 ? channels : 0, 4);
    keep_many(c, 3 * submaps, 8);
}

static void copy_modes(Copy *c, WwiseVorbis *wwise) {
    uint32_t last = keep(c, 6);
    wwise->mode_bits = bits_for(last);
    for (uint32_t mode = 0; mode <= last; mode++) {
        wwise->long_modes |= (uint64_t)keep(c, 1) << mode;
        bits_write(c->out, 0, 32); /* window and transform */
        keep(c, 8);
    }
}

static const char *copy_setup(Copy *c, WwiseVorbis *wwise, Bytes library) {
    for (uint32_t left = keep(c, 8) + 1; left > 0; left--)
        if (!copy_codebook(library, bits_read(&c->in, 10), c->out))
            return "the Wwise setup names a codebook that the library lacks, or has damaged";
    bits_write(c->out, 0, 6 + 16); /* one time transform, of type 0 */
    for (uint32_t left = keep(c, 6) + 1; left > 0; left--)
        copy_floor(c);
    for (uint32_t left = keep(c, 6) + 1; left > 0; left--)
        copy_residue(c);
    for (uint32_t left = keep(c, 6) + 1; left > 0; left--)
        copy_mapping(c, (uint32_t)wwise->headers.channels);
    copy_modes(c, wwise);
    bits_write(c->out, 1, 1); /* the closing mark */
    return bits_overrun(&c->in) ? "the Wwise setup is cut short" : NULL;
}

const char *wwise_restore_setup(WwiseVorbis *wwise, Bytes packed, Bytes library) {
    BitWriter out = {0};
    const char *flaw = copy_setup(&(Copy){{packed.data, packed.size, 0}, &out}, wwise, library);
    wwise->setup = out.bytes;
    return flaw;
}
