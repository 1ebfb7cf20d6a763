/* Memory that shares one lifetime. An Arena starts zeroed, grows without moving what it has handed out, and is released
 * all at once. Like base/memory.h it never returns NULL. */
#pragma once
#include "base/common.h"

typedef struct {
    struct ArenaBlock *newest;
} Arena;

/* Zeroed room for count items. */
void *arena_alloc(Arena *arena, size_t count, size_t item_size) __attribute__((returns_nonnull));
/* The copy is followed by a zero byte, so this also makes a string of part of another. */
void *arena_copy(Arena *arena, const void *bytes, size_t size) __attribute__((returns_nonnull));
char *arena_text(Arena *arena, const char *text) __attribute__((returns_nonnull));
char *arena_format(Arena *arena, const char *format, ...) PRINTF_LIKE(2, 3) __attribute__((returns_nonnull));
/* Leaves the arena empty and usable. */
void arena_free(Arena *arena);

#define ARENA_NEW(arena, Type, count) ((Type *)arena_alloc(arena, count, sizeof(Type)))
