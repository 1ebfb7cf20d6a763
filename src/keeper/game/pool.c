#include "keeper/game/pool.h"

#include <string.h>

static void add_place(Pool *pool, size_t item_size) {
    Ref *item = memory_alloc(1, item_size);
    item->index = (int)pool->places.count;
    ARRAY_PUSH(&pool->places, item);
}

void *pool_add(Pool *pool, size_t item_size, int id) {
    while (pool->first_free < pool->places.count && pool->places.items[pool->first_free]->id)
        pool->first_free++;
    if (pool->first_free == pool->places.count)
        add_place(pool, item_size);
    Ref *item = pool->places.items[pool->first_free];
    memset(item, 0, item_size);
    *item = (Ref){(int)pool->first_free, id};
    pool->count++;
    return item;
}

void pool_remove(Pool *pool, Ref *item) {
    item->id = 0;
    pool->first_free = MIN(pool->first_free, (size_t)item->index);
    pool->count--;
}

void pool_reserve(Pool *pool, size_t item_size, size_t places) {
    while (pool->places.count < places)
        add_place(pool, item_size);
}

void pool_recount(Pool *pool) {
    pool->count = 0;
    pool->first_free = 0;
    for (size_t at = 0; at < pool->places.count; at++)
        pool->count += pool->places.items[at]->id != 0;
}

void *pool_find_id(const Pool *pool, int id) {
    for (size_t at = 0; id != 0 && at < pool->places.count; at++)
        if (pool->places.items[at]->id == id)
            return pool->places.items[at];
    return NULL;
}

void pool_free(Pool *pool) {
    for (size_t at = 0; at < pool->places.count; at++)
        free(pool->places.items[at]);
    ARRAY_FREE(&pool->places);
    *pool = (Pool){0};
}
