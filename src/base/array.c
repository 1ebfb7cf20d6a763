#include "base/array.h"

#include <string.h>

void array_grow(void *items_address, size_t *capacity, size_t count, size_t wanted, size_t item_size) {
    uint8_t *items = NULL;
    memcpy(&items, items_address, sizeof items);
    if (wanted > *capacity) {
        *capacity = MAX(wanted, *capacity + *capacity / 2 + 4);
        items = memory_resize(items, *capacity, item_size);
        memcpy(items_address, &items, sizeof items);
    }
    if (wanted > count)
        memset(items + count * item_size, 0, (wanted - count) * item_size);
}

void array_close_gap(void *items, size_t *count, size_t index, size_t item_size) {
    uint8_t *gap = (uint8_t *)items + index * item_size;
    --*count;
    memmove(gap, gap + item_size, (*count - index) * item_size);
}
