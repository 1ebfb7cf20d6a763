#include "codec/deflate.h"
#include "codec/inflate_source.h"

typedef struct {
    Source source;
    Source *plain;
    uint32_t expected, crc;
    uint64_t summed; /* how many bytes `crc` covers */
} CrcSource;

static bool crc_read(Source *source, uint64_t offset, void *out, size_t count, Fault *fault) {
    CrcSource *self = (CrcSource *)source;
    if (!source_read(self->plain, offset, out, count, fault))
        return false;
    uint64_t end = offset + count;
    if (offset <= self->summed && end > self->summed) {
        size_t known = (size_t)(self->summed - offset);
        self->crc = deflate_crc32(self->crc, (Bytes){(const uint8_t *)out + known, count - known});
        self->summed = end;
    }
    if (end == source->size && self->summed == end && self->crc != self->expected)
        return fault_at(fault, source->name, end, "the checksum up to here is %08x, but the archive says %08x",
                        (unsigned)self->crc, (unsigned)self->expected);
    return true;
}

static void crc_close(Source *source) {
    source_release(((CrcSource *)source)->plain);
}

Source *crc_source_open(Source *plain, uint32_t crc) {
    static const SourceType type = {crc_read, crc_close};
    CrcSource *self = source_new(sizeof *self, &type, plain->name, plain->size);
    self->plain = source_retain(plain);
    self->expected = crc;
    return &self->source;
}
