#include "base/arena.h"

#include "base/buffer.h"
#include "base/memory.h"

#include <stdalign.h>
#include <string.h>

/* Under AddressSanitizer every allocation gets a block of its own, so that overruns are seen. */
#ifdef OLDHAUNT_SANITIZED
enum { SHARE_BLOCKS = false };
#else
enum { SHARE_BLOCKS = true };
#endif
enum { FIRST_BLOCK = 256, LARGEST_BLOCK = 256 * 1024 };

typedef struct ArenaBlock {
    struct ArenaBlock *older;
    size_t capacity, used;
    alignas(max_align_t) uint8_t bytes[];
} Block;

static Block *add_block(Arena *arena, size_t needed) {
    size_t usual = arena->newest ? MIN(arena->newest->capacity * 2, (size_t)LARGEST_BLOCK) : FIRST_BLOCK;
    size_t capacity = SHARE_BLOCKS ? MAX(needed, usual) : needed;
    Block *block = memory_alloc(1, capacity > SIZE_MAX - sizeof(Block) ? SIZE_MAX : sizeof(Block) + capacity);
    block->older = arena->newest;
    block->capacity = capacity;
    arena->newest = block;
    return block;
}

static void *take(Arena *arena, size_t size, size_t alignment) {
    Block *block = arena->newest;
    size_t start = block ? block->used + -block->used % alignment : 0;
    if (!block || start > block->capacity || size > block->capacity - start) {
        block = add_block(arena, size);
        start = 0;
    }
    block->used = start + size;
    return block->bytes + start;
}

void *arena_alloc(Arena *arena, size_t count, size_t item_size) {
    size_t size = 0;
    if (__builtin_mul_overflow(count, item_size, &size))
        size = SIZE_MAX;
    return take(arena, size, alignof(max_align_t));
}

void *arena_copy(Arena *arena, const void *bytes, size_t size) {
    void *copy = arena_alloc(arena, size + 1, 1);
    return size ? memcpy(copy, bytes, size) : copy;
}

char *arena_text(Arena *arena, const char *text) {
    size_t size = strlen(text) + 1;
    return memcpy(take(arena, size, 1), text, size);
}

char *arena_format(Arena *arena, const char *format, ...) {
    Buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vformat(&text, format, arguments);
    va_end(arguments);
    char *copy = arena_text(arena, buffer_string(&text));
    buffer_free(&text);
    return copy;
}

void arena_free(Arena *arena) {
    while (arena->newest) {
        Block *older = arena->newest->older;
        free(arena->newest);
        arena->newest = older;
    }
}
