/* Arrays that grow: `typedef ARRAY(Room) Rooms;` starts zeroed. Growing moves the items, so keep indices and not
 * pointers. The macros evaluate `array` more than once. */
#pragma once
#include "base/memory.h"

#define ARRAY(Type)                                                                                                    \
    struct {                                                                                                           \
        Type *items;                                                                                                   \
        size_t count, capacity;                                                                                        \
    }

/* Makes room for `wanted` items and zeroes those from `count` up to it. items_address points at the items member. */
void array_grow(void *items_address, size_t *capacity, size_t count, size_t wanted, size_t item_size);
void array_close_gap(void *items, size_t *count, size_t index, size_t item_size);

/* NOLINTBEGIN(bugprone-macro-parentheses,bugprone-sizeof-expression) */
#define ARRAY_GROW(array, wanted)                                                                                      \
    array_grow(&(array)->items, &(array)->capacity, (array)->count, wanted, sizeof *(array)->items)
/* Appends a zeroed item and gives its address. */
#define ARRAY_ADD(array) (ARRAY_GROW(array, (array)->count + 1), &(array)->items[(array)->count++])
/* The value must not read the array's count. */
#define ARRAY_PUSH(array, ...) (ARRAY_GROW(array, (array)->count + 1), (array)->items[(array)->count++] = (__VA_ARGS__))
/* Added items are zeroed. */
#define ARRAY_RESIZE(array, size) (ARRAY_GROW(array, size), (array)->count = (size))
/* Keeps the order of the rest. */
#define ARRAY_REMOVE(array, index) array_close_gap((array)->items, &(array)->count, index, sizeof *(array)->items)
#define ARRAY_FREE(array) (free((array)->items), (array)->items = NULL, (array)->count = (array)->capacity = 0)
/* ARRAY_EACH(Room, room, &rooms) { room->... }. The body must not add to the array. */
#define ARRAY_EACH(Type, item, array)                                                                                  \
    for (Type *item = (array)->items; item && item < (array)->items + (array)->count; item++)
/* NOLINTEND(bugprone-macro-parentheses,bugprone-sizeof-expression) */
