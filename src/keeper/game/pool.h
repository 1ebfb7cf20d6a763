/* Growing stores of creatures, things and shots. An item begins with its Ref and never moves in memory, so a pointer
 * stays good while others are added. State keeps Refs, never pointers: a Ref to an item that has gone finds nothing,
 * even when its place is used again. */
#pragma once
#include "base/array.h"

/* The id is the generation: it is given once in a game, and is what reports and orders show. 0 is no item. */
typedef struct {
    int index, id;
} Ref;

#define NO_REF ((Ref){0, 0})

typedef struct {
    ARRAY(Ref *) places;
    size_t first_free; /* no place below this is free */
    int count;         /* of live items */
} Pool;

/* A zeroed item in the lowest free place. */
void *pool_add(Pool *pool, size_t item_size, int id);
/* The item's other members stay readable until the next pool_add. */
void pool_remove(Pool *pool, Ref *item);
/* Gives an empty pool that many free places, for a save to fill; then call pool_recount. */
void pool_reserve(Pool *pool, size_t item_size, size_t places);
void pool_recount(Pool *pool);
/* A search through the whole pool. */
void *pool_find_id(const Pool *pool, int id);
void pool_free(Pool *pool);

static inline void *pool_get(const Pool *pool, Ref ref) {
    if (ref.id == 0 || (size_t)ref.index >= pool->places.count)
        return NULL;
    Ref *item = pool->places.items[ref.index];
    return item->id == ref.id ? item : NULL;
}

/* The first live item at or after an index. */
static inline void *pool_next(const Pool *pool, int index) {
    for (size_t at = (size_t)index; at < pool->places.count; at++)
        if (pool->places.items[at]->id)
            return pool->places.items[at];
    return NULL;
}

/* Asks the processor for the first bytes of an item that a walk through the pool will soon reach. A small pool is in
 * the cache anyway. */
static inline void pool_prefetch(const Pool *pool, int index, size_t bytes) {
    enum { AHEAD = 4, CACHE_LINE = 64, SMALL_POOL = 512 };
    if (pool->places.count <= SMALL_POOL || (size_t)index + AHEAD >= pool->places.count)
        return;
    for (size_t at = 0; at < bytes; at += CACHE_LINE)
        __builtin_prefetch((const char *)pool->places.items[index + AHEAD] + at);
}

/* The body may add and remove items. */
/* NOLINTBEGIN(bugprone-macro-parentheses) */
#define POOL_EACH(Type, item, pool)                                                                                    \
    for (Type *item = pool_next(pool, 0); item; item = pool_next(pool, item->ref.index + 1))
/* NOLINTEND(bugprone-macro-parentheses) */
