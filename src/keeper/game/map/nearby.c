#include "keeper/game/map/nearby.h"

#include "keeper/game/world.h"

#include <string.h>

enum { CELL_UNITS = 2 * SLAB_UNITS, NO_CREATURE = -1 };

void nearby_open(CreatureGrid *grid, const Map *map) {
    grid->width = map->width * SLAB_UNITS / CELL_UNITS + 1;
    grid->height = map->height * SLAB_UNITS / CELL_UNITS + 1;
    size_t cells = (size_t)grid->width * (size_t)grid->height;
    grid->owners = NEW_ARRAY(uint8_t, cells);
    grid->first = memory_alloc(cells, sizeof *grid->first);
}

void nearby_close(CreatureGrid *grid) {
    free(grid->owners);
    free(grid->first);
    ARRAY_FREE(&grid->entries);
}

void nearby_clear(World *world) {
    CreatureGrid *grid = &world->grid;
    memset(grid->owners, 0, (size_t)grid->width * (size_t)grid->height);
    ARRAY_RESIZE(&grid->entries, world->creatures.places.count);
}

void nearby_add(World *world, const Creature *creature) {
    CreatureGrid *grid = &world->grid;
    unsigned cell =
        (unsigned)creature->at.y / CELL_UNITS * (unsigned)grid->width + (unsigned)creature->at.x / CELL_UNITS;
    unsigned bit = 1U << creature->owner;
    int *first = &grid->first[cell][creature->owner];
    grid->entries.items[creature->ref.index] = (GridEntry){creature->at, grid->owners[cell] & bit ? *first : NO_CREATURE};
    grid->owners[cell] |= (uint8_t)bit;
    *first = creature->ref.index;
}

Nearby nearby_search(const World *world, Point centre, int radius, unsigned owners) {
    const CreatureGrid *grid = &world->grid;
    /* Creatures may have taken a step since the grid was filled. */
    int reach = radius + TOP_SPEED;
    SlabBox cells = {MAX(centre.x - reach, 0) / CELL_UNITS, MAX(centre.y - reach, 0) / CELL_UNITS,
                     MIN((centre.x + reach) / CELL_UNITS, grid->width - 1),
                     MIN((centre.y + reach) / CELL_UNITS, grid->height - 1)};
    return (Nearby){world, centre, radius, owners, 0, cells, cells.left - 1, cells.top, NO_CREATURE};
}

static bool enter_next_cell(Nearby *search) {
    const CreatureGrid *grid = &search->world->grid;
    int x = search->x + 1;
    for (int y = search->y; y <= search->cells.bottom; y++, x = search->cells.left) {
        const uint8_t *row = grid->owners + (ptrdiff_t)y * grid->width;
        for (; x <= search->cells.right; x++) {
            if (row[x] & search->owners) {
                search->x = x;
                search->y = y;
                search->owners_left = row[x] & search->owners;
                return true;
            }
        }
    }
    search->y = search->cells.bottom + 1;
    return false;
}

static bool enter_next_list(Nearby *search) {
    if (!search->owners_left && !enter_next_cell(search))
        return false;
    const CreatureGrid *grid = &search->world->grid;
    search->next = grid->first[search->y * grid->width + search->x][__builtin_ctz(search->owners_left)];
    search->owners_left &= search->owners_left - 1;
    return true;
}

Creature *nearby_next(Nearby *search) {
    const World *world = search->world;
    while (search->next != NO_CREATURE || enter_next_list(search)) {
        int index = search->next;
        const GridEntry *entry = &world->grid.entries.items[index];
        search->next = entry->next;
        if (!point_within(entry->at, search->centre, search->radius + TOP_SPEED))
            continue;
        Creature *creature = (Creature *)world->creatures.places.items[index];
        if (point_within(creature->at, search->centre, search->radius) && creature->ref.id &&
            search->owners >> creature->owner & 1)
            return creature;
    }
    return NULL;
}
