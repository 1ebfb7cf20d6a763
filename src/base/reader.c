#include "base/reader.h"

#include "base/endian.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

Reader reader_over(Bytes bytes, const char *file, Fault *fault) {
    return (Reader){
        .data = bytes.data ? bytes.data : (const uint8_t *)"", .size = bytes.size, .file = file, .fault = fault};
}

Reader reader_part(Reader *r, size_t size) {
    Reader part = *r;
    part.origin += r->pos;
    part.data += r->pos;
    part.pos = 0;
    part.size = reader_take(r, size) ? size : 0;
    return part;
}

bool reader_fail(Reader *r, const char *format, ...) {
    char cause[400];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    return fault_at(r->fault, r->file, r->origin + r->pos, "%s", cause);
}

bool reader_has(Reader *r, uint64_t count, size_t record_size) {
    if (record_size && count > reader_left(r) / record_size)
        return reader_fail(r, "needs %" PRIu64 " records of %zu bytes, %zu bytes left", count, record_size,
                           reader_left(r));
    return reader_ok(r);
}

bool reader_seek(Reader *r, uint64_t pos) {
    if (pos > r->size)
        return reader_fail(r, "points to 0x%" PRIx64 ", past the end at 0x%" PRIx64, r->origin + pos,
                           r->origin + r->size);
    r->pos = (size_t)pos;
    return reader_ok(r);
}

const uint8_t *reader_take(Reader *r, size_t count) {
    if (count > reader_left(r))
        reader_fail(r, "needs %zu bytes, %zu left", count, reader_left(r));
    if (!reader_ok(r))
        return NULL;
    const uint8_t *bytes = r->data + r->pos;
    r->pos += count;
    return bytes;
}

void reader_skip(Reader *r, size_t count) {
    reader_take(r, count);
}

static const uint8_t *take_number(Reader *r, size_t size) {
    static const uint8_t zeros[8] = {0};
    const uint8_t *bytes = reader_take(r, size);
    return bytes ? bytes : zeros;
}

uint8_t reader_u8(Reader *r) {
    return *take_number(r, 1);
}

uint16_t reader_u16le(Reader *r) {
    return load_u16le(take_number(r, 2));
}

uint16_t reader_u16be(Reader *r) {
    return load_u16be(take_number(r, 2));
}

int16_t reader_i16le(Reader *r) {
    return (int16_t)reader_u16le(r);
}

uint32_t reader_u32le(Reader *r) {
    return load_u32le(take_number(r, 4));
}

uint32_t reader_u32be(Reader *r) {
    return load_u32be(take_number(r, 4));
}

uint64_t reader_u64le(Reader *r) {
    return load_u64le(take_number(r, 8));
}

uint16_t reader_u16(Reader *r) {
    return r->big_endian ? reader_u16be(r) : reader_u16le(r);
}

int16_t reader_i16(Reader *r) {
    return (int16_t)reader_u16(r);
}

uint32_t reader_u32(Reader *r) {
    return r->big_endian ? reader_u32be(r) : reader_u32le(r);
}

int32_t reader_i32(Reader *r) {
    return (int32_t)reader_u32(r);
}

uint64_t reader_u64(Reader *r) {
    return r->big_endian ? load_u64be(take_number(r, 8)) : reader_u64le(r);
}

float reader_f32(Reader *r) {
    uint32_t bits = reader_u32(r);
    float value = 0;
    memcpy(&value, &bits, sizeof value);
    return value;
}

double reader_f64(Reader *r) {
    uint64_t bits = reader_u64(r);
    double value = 0;
    memcpy(&value, &bits, sizeof value);
    return value;
}
