#include "keeper/view/hud/chart.h"

#include "base/endian.h"
#include "keeper/view/art/looks.h"

typedef struct {
    Colour unknown, rock, earth, path, tag;
    Colour wall, floor, room; /* each is mixed with its owner's colour */
} Inks;

static const Inks inks[] = {
    [CHART_DARK] = {0x2A1E16FF, 0x0A0808FF, 0x4C3622FF, 0x948068FF, 0xF0E8A0FF, 0x201814FF, 0x70645CFF, 0xFFFFFFFF},
    [CHART_INKED] = {0x00000000, 0x30200E90, 0x60401C60, 0xFFF4D8B0, 0xFFFFB0F0, 0x281808E0, 0xFFE8C8E0, 0x503828F0},
};

static Colour blend(Colour from, Colour to, unsigned percent) {
    Colour mixed = from & UINT8_MAX;
    for (int shift = 8; shift < 32; shift += 8)
        mixed |= ((from >> shift & UINT8_MAX) * (100 - percent) + (to >> shift & UINT8_MAX) * percent) / 100 << shift;
    return mixed;
}

static Colour colour_of_slab(const World *world, const Slab *slab, const Inks *ink) {
    Colour owner = colour_of_player(world, (Owner)slab->owner);
    switch (slab->kind) {
    case SLAB_GOLD: return 0xE0B028FF;
    case SLAB_GEMS: return 0xD888F8FF;
    case SLAB_LAVA: return 0xF06010FF;
    case SLAB_WATER: return 0x3868B0FF;
    case SLAB_PATH: return ink->path;
    case SLAB_CLAIMED: return blend(ink->floor, owner, 50);
    default: break;
    }
    if (slab_is_earth(slab->kind))
        return ink->earth;
    if (slab_is_wall(slab->kind) || slab_is_door(slab->kind))
        return blend(ink->wall, owner, slab_is_door(slab->kind) ? 55 : 22);
    return slab_is_solid(slab->kind) ? ink->rock : blend(ink->room, owner, 80);
}

GpuTexture *chart_paint(Chart *chart, Canvas *canvas, const World *world, Owner player, ChartStyle style) {
    const Map *map = &world->map;
    if (!chart->picture.rgba)
        picture_create(&chart->picture, map->width, map->height, PLANE_RGBA, "the map", &(Fault){0});
    const Inks *ink = &inks[style];
    for (int slab = 0; slab < map->count; slab++) {
        Colour colour = map_is_tagged(map, slab, player)       ? ink->tag
                        : map_is_edge(map, slab)               ? ink->rock
                        : !fog_is_visible(world, player, slab) ? ink->unknown
                                                               : colour_of_slab(world, &map->slabs[slab], ink);
        store_u32be(chart->picture.rgba + (size_t)slab * sizeof colour, colour);
    }
    canvas_upload(canvas, &chart->texture, &chart->picture, false);
    return chart->texture;
}

void chart_free(Chart *chart) {
    gpu_texture_free(chart->texture);
    picture_free(&chart->picture);
}

Colour chart_dot(const World *world, Owner player, const Creature *creature, bool blink) {
    if (creature->activity == ACTIVITY_HELD || !fog_is_visible(world, player, creature->slab) ||
        !creature_is_visible_to(world, creature, player))
        return 0;
    if (blink && creature_occupation(creature) == OCCUPATION_FIGHTING)
        return 0xFFFF40FF;
    return creature->owner == player ? COLOUR_BLACK : colour_of_player(world, creature->owner);
}
