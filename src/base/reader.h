/* Checked reading of bytes in memory. Reading past the end sets the fault, with file and offset; from then on every
 * read yields zeros. So a parser reads a whole record and checks once, and a loop driven by file data checks on every
 * turn. */
#pragma once
#include "base/fault.h"

typedef struct {
    const uint8_t *data;
    size_t size, pos; /* pos never passes size */
    const char *file;
    uint64_t origin; /* where data starts in file */
    bool big_endian; /* the order of the reads that name none */
    Fault *fault;
} Reader;

Reader reader_over(Bytes bytes, const char *file, Fault *fault);
/* Takes the next `size` bytes as a reader of their own. */
Reader reader_part(Reader *r, size_t size);

static inline bool reader_ok(const Reader *r) {
    return !r->fault->failed;
}
static inline size_t reader_left(const Reader *r) {
    return r->size - r->pos;
}

/* Sets the fault at the current offset. Always false. */
bool reader_fail(Reader *r, const char *format, ...) PRINTF_LIKE(2, 3);
/* Whether count records of that size are left; a fault if not. Call it before allocating for a count. */
bool reader_has(Reader *r, uint64_t count, size_t record_size);
bool reader_seek(Reader *r, uint64_t pos);
void reader_skip(Reader *r, size_t count);
/* NULL after a fault. */
const uint8_t *reader_take(Reader *r, size_t count);

uint8_t reader_u8(Reader *r);
uint16_t reader_u16le(Reader *r);
uint16_t reader_u16be(Reader *r);
int16_t reader_i16le(Reader *r);
uint32_t reader_u32le(Reader *r);
uint32_t reader_u32be(Reader *r);
uint64_t reader_u64le(Reader *r);

uint16_t reader_u16(Reader *r);
int16_t reader_i16(Reader *r);
uint32_t reader_u32(Reader *r);
int32_t reader_i32(Reader *r);
uint64_t reader_u64(Reader *r);
float reader_f32(Reader *r);
double reader_f64(Reader *r);
