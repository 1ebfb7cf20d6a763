/* Bytes or text being written. A Buffer starts zeroed and grows. Once anything was written, a zero byte follows the
 * contents, so text needs no closing. */
#pragma once
#include "base/common.h"

#include <stdarg.h>

typedef struct {
    uint8_t *data;
    size_t size, capacity;
} Buffer;

/* Appends count zero bytes and returns the first. */
uint8_t *buffer_extend(Buffer *buffer, size_t count);
void buffer_append(Buffer *buffer, const void *bytes, size_t count);
void buffer_text(Buffer *buffer, const char *text);
void buffer_format(Buffer *buffer, const char *format, ...) PRINTF_LIKE(2, 3);
void buffer_vformat(Buffer *buffer, const char *format, va_list arguments) PRINTF_LIKE(2, 0);
/* Pads with zeros to a multiple of `alignment`. */
void buffer_align(Buffer *buffer, size_t alignment);

/* Each writes the low bits of its value, so that signed and size_t values need no cast. */
void buffer_u8(Buffer *buffer, int64_t value);
void buffer_u16le(Buffer *buffer, int64_t value);
void buffer_u16be(Buffer *buffer, int64_t value);
void buffer_u32le(Buffer *buffer, int64_t value);
void buffer_u32be(Buffer *buffer, int64_t value);
void buffer_u64le(Buffer *buffer, uint64_t value);
void buffer_u64be(Buffer *buffer, uint64_t value);
void buffer_f32le(Buffer *buffer, float value);
void buffer_f32be(Buffer *buffer, float value);

Bytes buffer_bytes(const Buffer *buffer);
/* The contents as a string; "" when empty. */
const char *buffer_string(const Buffer *buffer);
/* Keeps the first `size` bytes and the memory. */
void buffer_truncate(Buffer *buffer, size_t size);
void buffer_free(Buffer *buffer);
