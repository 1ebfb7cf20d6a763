#include "keeper/game/map/nearby.h"

#include "keeper/game/world.h"

#include <string.h>

void nearby_open(CreatureGrid *grid, const Map *map) {
    grid->width = map->width * SLAB_UNITS / GRID_CELL_UNITS + 1;
    grid->height = map->height * SLAB_UNITS / GRID_CELL_UNITS + 1;
    size_t cells = (size_t)grid->width * (size_t)grid->height;
    grid->owners = NEW_ARRAY(uint8_t, cells);
    grid->lists = NEW_ARRAY(GridList, cells * OWNER_COUNT);
}

void nearby_close(CreatureGrid *grid) {
    free(grid->owners);
    free(grid->lists);
    ARRAY_FREE(&grid->added);
    ARRAY_FREE(&grid->sorted);
}

void nearby_clear(World *world) {
    CreatureGrid *grid = &world->grid;
    memset(grid->owners, 0, (size_t)grid->width * (size_t)grid->height);
    ARRAY_RESIZE(&grid->added, world->creatures.places.count);
    ARRAY_RESIZE(&grid->sorted, world->creatures.places.count);
    grid->count = 0;
}

void nearby_sort(World *world) {
    CreatureGrid *grid = &world->grid;
    int placed = 0;
    for (int i = 0; i < grid->count; i++) {
        GridList *list = &grid->lists[grid->added.items[i].list];
        if (list->first == GRID_UNPLACED) {
            list->first = placed;
            placed += list->count;
            list->count = 0;
        }
        grid->sorted.items[list->first + list->count++] = grid->added.items[i];
    }
}

Nearby nearby_search(const World *world, Point centre, int radius, unsigned owners) {
    const CreatureGrid *grid = &world->grid;
    /* Creatures may have taken a step since the grid was filled. */
    int reach = radius + TOP_SPEED;
    SlabBox cells = {MAX(centre.x - reach, 0) / GRID_CELL_UNITS, MAX(centre.y - reach, 0) / GRID_CELL_UNITS,
                     MIN((centre.x + reach) / GRID_CELL_UNITS, grid->width - 1),
                     MIN((centre.y + reach) / GRID_CELL_UNITS, grid->height - 1)};
    return (Nearby){world, centre, radius, owners, 0, cells, cells.left - 1, cells.top};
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
    GridList list =
        grid->lists[(search->y * grid->width + search->x) * OWNER_COUNT + __builtin_ctz(search->owners_left)];
    search->next = grid->sorted.items + list.first;
    search->end = search->next + list.count;
    search->owners_left &= search->owners_left - 1;
    return true;
}

Creature *nearby_next(Nearby *search) {
    const Point centre = search->centre;
    const int reach = search->radius + TOP_SPEED;
    do {
        for (const GridEntry *entry = search->next, *end = search->end; entry != end; entry++) {
            if (!point_within(entry->at, centre, reach))
                continue;
            Creature *creature = (Creature *)search->world->creatures.places.items[entry->creature];
            if (point_within(creature->at, centre, search->radius) && creature->ref.id &&
                search->owners >> creature->owner & 1) {
                search->next = entry + 1;
                return creature;
            }
        }
        search->next = search->end;
    } while (enter_next_list(search));
    return NULL;
}
