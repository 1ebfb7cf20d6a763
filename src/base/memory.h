/* The heap. Nothing here returns NULL: when memory runs out the program says so and ends with status 1, which loses
 * nothing because files are replaced whole. A size that comes from game data must first be checked against the bytes
 * left or base/limits.h. Release with free(). */
#pragma once
#include "base/common.h"

#include <stdlib.h>

/* Zeroed room for count items. */
void *memory_alloc(size_t count, size_t item_size) __attribute__((returns_nonnull));
/* As realloc; added room is not zeroed. */
void *memory_resize(void *items, size_t count, size_t item_size) __attribute__((returns_nonnull));
void *memory_copy(const void *bytes, size_t size) __attribute__((returns_nonnull));
char *memory_text(const char *text) __attribute__((returns_nonnull));
char *memory_format(const char *format, ...) PRINTF_LIKE(1, 2) __attribute__((returns_nonnull));
/* The same policy for what a library allocates. */
void *memory_or_exit(void *memory) __attribute__((returns_nonnull));

#define NEW(Type) ((Type *)memory_alloc(1, sizeof(Type)))
#define NEW_ARRAY(Type, count) ((Type *)memory_alloc(count, sizeof(Type)))
