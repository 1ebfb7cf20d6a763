#include "keeper/game/map/fog.h"

#include "keeper/game/map/terrain.h"
#include "keeper/game/powers/power.h"
#include "keeper/game/world.h"

enum { WORD_BITS = 64 };

static bool touches_seen_ground(const Map *map, Owner player, int x, int y) {
    for (int row = MAX(y - 1, 0); row <= MIN(y + 1, map->height - 1); row++) {
        for (int column = MAX(x - 1, 0); column <= MIN(x + 1, map->width - 1); column++) {
            int slab = map_index(map, column, row);
            if (map_is_open(map, slab) && map_is_seen(map, slab, player))
                return true;
        }
    }
    return false;
}

static void mark_frontier(World *world, Owner player, int x, int y, bool is_frontier) {
    uint64_t *word = &world->fog.frontier[y][player][x / WORD_BITS];
    uint64_t bit = (uint64_t)1 << x % WORD_BITS;
    *word = is_frontier ? *word | bit : *word & ~bit;
}

static void update_frontier_around(World *world, Owner player, int slab) {
    const Map *map = &world->map;
    bool is_seen_ground = map_is_open(map, slab) && map_is_seen(map, slab, player);
    int x = map_x(map, slab);
    int y = map_y(map, slab);
    for (int row = MAX(y - 1, 0); row <= MIN(y + 1, map->height - 1); row++) {
        for (int column = MAX(x - 1, 0); column <= MIN(x + 1, map->width - 1); column++) {
            bool is_frontier = !map_is_seen(map, map_index(map, column, row), player) &&
                               (is_seen_ground || touches_seen_ground(map, player, column, row));
            mark_frontier(world, player, column, row, is_frontier);
        }
    }
}

void fog_open(World *world) {
    const Map *map = &world->map;
    world->fog.frontier = memory_alloc((size_t)map->height, sizeof *world->fog.frontier);
    for (int slab = 0; slab < map->count; slab++)
        for (Owner player = 0; map_is_open(map, slab) && owner_is_keeper(player); player++)
            if (map_is_seen(map, slab, player))
                update_frontier_around(world, player, slab);
}

void fog_close(Fog *fog) {
    free(fog->frontier);
}

void fog_slab_changed(World *world, int slab) {
    for (Owner player = 0; owner_is_keeper(player); player++)
        if (map_is_seen(&world->map, slab, player))
            update_frontier_around(world, player, slab);
}

void fog_reveal(World *world, Owner player, int slab) {
    Map *map = &world->map;
    if (!owner_is_keeper(player) || map_is_seen(map, slab, player))
        return;
    map->slabs[slab].seen |= (uint8_t)(1U << player);
    world->players[player].tasks.is_stale = true;
    if (map_is_open(map, slab))
        update_frontier_around(world, player, slab);
    else
        mark_frontier(world, player, map_x(map, slab), map_y(map, slab), false);
    if (map_is_tagged(map, slab, player) && !terrain_can_dig(world, slab, player))
        terrain_tag(world, slab, player, false);
}

void fog_conceal(World *world, Owner player, int slab) {
    if (!owner_is_keeper(player))
        return;
    world->map.slabs[slab].seen &= (uint8_t) ~(1U << player);
    update_frontier_around(world, player, slab);
}

void fog_reveal_all(World *world, Owner player) {
    for (int slab = 0; slab < world->map.count; slab++)
        fog_reveal(world, player, slab);
}

/* An open slab, and those of its eight neighbours that `which` bars select; 0 selects all. */
static void reveal_with_ring(World *world, Owner player, int slab, unsigned which) {
    const Map *map = &world->map;
    fog_reveal(world, player, slab);
    for (int dy = -1; dy <= 1; dy++) {
        for (int dx = -1; dx <= 1; dx++) {
            int neighbour = slab + dy * map->width + dx;
            if (!which || map->bars[neighbour] & which)
                fog_reveal(world, player, neighbour);
        }
    }
}

void fog_reveal_area(World *world, Owner player, int slab) {
    const Map *map = &world->map;
    unsigned borders = BARS_SOLID | (unsigned)BARS_ENEMY << player;
    fog_reveal(world, player, slab);
    int region = router_region(world->router, borders, slab);
    for (int other = 0; region && other < map->count; other++)
        if (!(map->bars[other] & borders) && router_region(world->router, borders, other) == region)
            reveal_with_ring(world, player, other, borders);
}

void fog_reveal_start(World *world, Owner player) {
    const Map *map = &world->map;
    for (int slab = 0; slab < map->count; slab++) {
        const Slab *s = &map->slabs[slab];
        if (s->kind == SLAB_ROCK || s->kind == SLAB_GOLD || s->kind == SLAB_GEMS || s->owner == player)
            fog_reveal(world, player, slab);
        else if (s->kind == SLAB_ENTRANCE && s->owner == OWNER_NEUTRAL && map_is_open(map, slab))
            reveal_with_ring(world, player, slab, 0);
    }
    if (world->players[player].heart.id)
        fog_reveal_area(world, player, map_slab_at(map, world->players[player].home));
}

/* A wall is seen by its nearest face or corner, so the ray stops just short; ground must be seen into. */
Point fog_ray_end(const Map *map, Point eye, int slab) {
    return map_keep_inside(map, slab, eye, map->bars[slab] & BARS_SIGHT ? -1 : SUBTILE_UNITS / 4);
}

static bool ray_reaches(const Map *map, Point eye, int slab) {
    return map_step_is_clear(map, eye, fog_ray_end(map, eye, slab), BARS_SIGHT);
}

/* The frontier of one row from column `left` on, as bits. */
static uint64_t frontier_from(const World *world, Owner player, int y, int left) {
    const uint64_t *words = world->fog.frontier[y][player];
    unsigned word = (unsigned)left / WORD_BITS;
    unsigned shift = (unsigned)left % WORD_BITS;
    uint64_t bits = words[word] >> shift;
    return shift && word + 1 < FOG_ROW_WORDS ? bits | words[word + 1] << (WORD_BITS - shift) : bits;
}

/* Says whether it revealed open ground, which moves the frontier. */
static bool cast_rays(World *world, Owner player, Point eye, int reach) {
    const Map *map = &world->map;
    int left = MAX(eye.x / SLAB_UNITS - reach, 0);
    int bottom = MIN(eye.y / SLAB_UNITS + reach, map->height - 1);
    uint64_t columns = ((uint64_t)2 << 2 * reach) - 1;
    bool has_opened = false;
    for (int y = MAX(eye.y / SLAB_UNITS - reach, 0); y <= bottom; y++) {
        for (uint64_t bits = frontier_from(world, player, y, left) & columns; bits; bits &= bits - 1) {
            int x = left + __builtin_ctzll(bits);
            int slab = map_index(map, x, y);
            Point centre = {x * SLAB_UNITS + HALF_SLAB, y * SLAB_UNITS + HALF_SLAB};
            if (point_within(eye, centre, reach * SLAB_UNITS + HALF_SLAB) && ray_reaches(map, eye, slab)) {
                fog_reveal(world, player, slab);
                has_opened |= map_is_open(map, slab);
            }
        }
    }
    return has_opened;
}

void fog_look(World *world, Owner player, Point eye, int reach) {
    if (!owner_is_keeper(player))
        return;
    fog_reveal(world, player, map_slab_at(&world->map, eye));
    while (cast_rays(world, player, eye, reach)) {
    }
}

bool fog_is_frontier(const World *world, Owner player, int slab) {
    return owner_is_keeper(player) &&
           frontier_from(world, player, map_y(&world->map, slab), map_x(&world->map, slab)) & 1;
}

int fog_next_frontier(const World *world, Owner player, int slab) {
    const Map *map = &world->map;
    for (int y = map_y(map, slab), x = map_x(map, slab); y < map->height; y++, x = 0) {
        for (; x < map->width; x += WORD_BITS) {
            uint64_t bits = frontier_from(world, player, y, x);
            if (bits)
                return map_index(map, x + __builtin_ctzll(bits), y);
        }
    }
    return NO_SLAB;
}

bool fog_is_visible(const World *world, Owner player, int slab) {
    if (!owner_is_keeper(player) || map_is_seen(&world->map, slab, player))
        return true;
    int radius = power_sight_radius(world, player);
    return radius > 0 && point_within(map_centre(&world->map, slab), world->players[player].sight.at, radius);
}
