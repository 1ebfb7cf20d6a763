#include "base/buffer.h"

#include "base/endian.h"
#include "base/memory.h"

#include <stdio.h>
#include <string.h>

/* The added bytes are left for the caller to fill. */
static uint8_t *grow(Buffer *buffer, size_t count) {
    if (count >= buffer->capacity - buffer->size) {
        size_t needed = count < SIZE_MAX - buffer->size ? buffer->size + count + 1 : SIZE_MAX;
        buffer->capacity = MAX(needed, buffer->capacity + buffer->capacity / 2 + 64);
        buffer->data = memory_resize(buffer->data, buffer->capacity, 1);
    }
    uint8_t *added = buffer->data + buffer->size;
    buffer->size += count;
    added[count] = 0;
    return added;
}

uint8_t *buffer_extend(Buffer *buffer, size_t count) {
    return memset(grow(buffer, count), 0, count);
}

void buffer_append(Buffer *buffer, const void *bytes, size_t count) {
    uint8_t *added = grow(buffer, count);
    if (count)
        memcpy(added, bytes, count);
}

void buffer_text(Buffer *buffer, const char *text) {
    buffer_append(buffer, text, strlen(text));
}

void buffer_vformat(Buffer *buffer, const char *format, va_list arguments) {
    char usual[256];
    va_list again;
    va_copy(again, arguments);
    int printed = vsnprintf(usual, sizeof usual, format, arguments);
    size_t length = (size_t)MAX(printed, 0);
    if (length < sizeof usual)
        buffer_append(buffer, usual, length);
    else
        vsnprintf((char *)grow(buffer, length), length + 1, format, again);
    va_end(again);
}

void buffer_format(Buffer *buffer, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    buffer_vformat(buffer, format, arguments);
    va_end(arguments);
}

void buffer_align(Buffer *buffer, size_t alignment) {
    buffer_extend(buffer, (alignment - buffer->size % alignment) % alignment);
}

void buffer_u8(Buffer *buffer, int64_t value) {
    *grow(buffer, 1) = (uint8_t)value;
}

void buffer_u16le(Buffer *buffer, int64_t value) {
    store_u16le(grow(buffer, 2), (uint16_t)value);
}

void buffer_u16be(Buffer *buffer, int64_t value) {
    store_u16be(grow(buffer, 2), (uint16_t)value);
}

void buffer_u32le(Buffer *buffer, int64_t value) {
    store_u32le(grow(buffer, 4), (uint32_t)value);
}

void buffer_u32be(Buffer *buffer, int64_t value) {
    store_u32be(grow(buffer, 4), (uint32_t)value);
}

void buffer_u64le(Buffer *buffer, uint64_t value) {
    buffer_u32le(buffer, (uint32_t)value);
    buffer_u32le(buffer, (uint32_t)(value >> 32));
}

void buffer_u64be(Buffer *buffer, uint64_t value) {
    buffer_u32be(buffer, (uint32_t)(value >> 32));
    buffer_u32be(buffer, (uint32_t)value);
}

static uint32_t float_bits(float value) {
    uint32_t bits = 0;
    memcpy(&bits, &value, sizeof bits);
    return bits;
}

void buffer_f32le(Buffer *buffer, float value) {
    buffer_u32le(buffer, float_bits(value));
}

void buffer_f32be(Buffer *buffer, float value) {
    buffer_u32be(buffer, float_bits(value));
}

Bytes buffer_bytes(const Buffer *buffer) {
    return (Bytes){(const uint8_t *)buffer_string(buffer), buffer->size};
}

const char *buffer_string(const Buffer *buffer) {
    return buffer->data ? (const char *)buffer->data : "";
}

void buffer_truncate(Buffer *buffer, size_t size) {
    if (size < buffer->size) {
        buffer->size = size;
        buffer->data[size] = 0;
    }
}

void buffer_free(Buffer *buffer) {
    free(buffer->data);
    *buffer = (Buffer){0};
}
