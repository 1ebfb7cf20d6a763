#include "base/memory.h"

#include "base/buffer.h"

#include <stdio.h>
#include <string.h>

void *memory_or_exit(void *memory) {
    if (memory)
        return memory;
    /* Not through the log, which allocates. */
    fputs("oldhaunt: out of memory\n", stderr);
    fflush(NULL);
    _Exit(1);
}

void *memory_alloc(size_t count, size_t item_size) {
    return memory_or_exit(calloc(MAX(count, 1), MAX(item_size, 1)));
}

void *memory_resize(void *items, size_t count, size_t item_size) {
    size_t size = 0;
    bool overflows = __builtin_mul_overflow(count, item_size, &size);
    return memory_or_exit(overflows ? NULL : realloc(items, MAX(size, 1)));
}

void *memory_copy(const void *bytes, size_t size) {
    void *copy = memory_resize(NULL, size, 1);
    return size ? memcpy(copy, bytes, size) : copy;
}

char *memory_text(const char *text) {
    return memory_copy(text, strlen(text) + 1);
}

char *memory_format(const char *format, ...) {
    Buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vformat(&text, format, arguments);
    va_end(arguments);
    return (char *)text.data;
}
