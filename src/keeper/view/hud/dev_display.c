/* For map makers and the curious: the fog's frontier and rays, and the script's points, flags and timers. */
#include "keeper/game/script/script.h"
#include "keeper/view/controls/dev_keys.h"
#include "keeper/view/hud/parts.h"
#include "keeper/view/hud/tracing.h"

enum { CIRCLE_SEGMENTS = 32 };
static const float RAY_HEIGHT = FLOOR_HEIGHT + 1;

static void draw_rays(const Hud *hud, Point eye) {
    const World *world = hud->seat->world;
    SlabBox box = map_box_around(&world->map, eye, FOG_SIGHT_SLABS);
    for (int y = box.top; y <= box.bottom; y++) {
        for (int x = box.left; x <= box.right; x++) {
            int slab = map_index(&world->map, x, y);
            if (!fog_is_frontier(world, hud->seat->player, slab))
                continue;
            Point end = fog_ray_end(&world->map, eye, slab);
            trace_line(hud, place_of_point(eye, RAY_HEIGHT), place_of_point(end, RAY_HEIGHT), 1, 0xFFE060B0);
        }
    }
}

static void draw_fog(const Hud *hud) {
    const Seat *seat = hud->seat;
    const Map *map = &seat->world->map;
    int count = 0;
    for (int slab = 0; slab < map->count; slab++) {
        if (!fog_is_frontier(seat->world, seat->player, slab))
            continue;
        SlabBox box = {map_x(map, slab), map_y(map, slab), map_x(map, slab), map_y(map, slab)};
        trace_fill(hud, box, trace_height(hud, slab), 0x30C0FF70);
        count++;
    }
    EACH_CREATURE (creature, seat->world)
        if (creature->owner == seat->player && creature_is_afoot(creature) &&
            lens_sees(&seat->scene.lens, place_of_point(creature->at, FLOOR_HEIGHT), FOG_SIGHT_SLABS * SLAB_SIDE))
            draw_rays(hud, creature->at);
    hud_plate(hud, hud->view.x + hud->view.w / 2, hud->view.h * 0.12F, 15, INK_MAGIC,
              short_text("Fog frontier (F3): %d slabs", count).text);
}

static void draw_action_point(const Hud *hud, const LevelActionPoint *point, bool is_reached) {
    Vec3 centre = place_of_units(point->x, point->y, FLOOR_HEIGHT * SUBTILE_UNITS);
    float radius = MAX((float)point->radius / SUBTILE_UNITS, 0.5F);
    Colour colour = is_reached ? INK_GOOD : INK_MAGIC;
    for (int i = 0; i < CIRCLE_SEGMENTS; i++) {
        Vec3 from = direction_of_heading((float)i * FULL_TURN / CIRCLE_SEGMENTS);
        Vec3 to = direction_of_heading((float)(i + 1) * FULL_TURN / CIRCLE_SEGMENTS);
        trace_line(hud, vec3_along(centre, from, radius), vec3_along(centre, to, radius), 1.5F, colour);
    }
    ScreenPoint at = lens_project(&hud->seat->scene.lens, centre);
    if (rect_contains(hud->view, at.x, at.y))
        hud_plate(hud, at.x, at.y, 14, colour, short_text("Point %d", point->number).text);
}

static void add_line(const Hud *hud, float *y, Colour colour, const char *text) {
    TextStyle style = {12 * hud->small_scale, colour, .align = ALIGN_RIGHT, .shadow = true};
    font_draw(hud->seat->host->font, hud->canvas, &style, hud->window.w - style.size / 2, *y, text);
    *y += style.size;
}

static void list_variables(const Hud *hud, float *y, Owner owner) {
    const World *world = hud->seat->world;
    const Script *script = world->script;
    for (int i = 0; i < SCRIPT_FLAG_COUNT; i++) {
        if (script->flags[owner][i])
            add_line(hud, y, INK_GOLD,
                     short_text("%s FLAG%d = %d", owner_names[owner], i, script->flags[owner][i]).text);
        if (script->running_timers[owner] >> i & 1)
            add_line(hud, y, INK_MAGIC,
                     short_text("%s TIMER%d = %d", owner_names[owner], i, script_timer(world, owner, i)).text);
    }
}

static void draw_listing(const Hud *hud) {
    const Seat *seat = hud->seat;
    const Map *map = &seat->world->map;
    float y = 4;
    for (const char *const *line = dev_keys_help; *line; line++)
        add_line(hud, &y, INK_DIM, *line);
    add_line(hud, &y, INK_PLAIN,
             short_text("Turn %d, spawning %s", seat->world->turn, creature_names[seat->dev.spawn]).text);
    add_line(hud, &y, INK_PLAIN,
             seat->aim.slab == NO_SLAB
                 ? ""
                 : short_text("Slab %d %d", map_x(map, seat->aim.slab), map_y(map, seat->aim.slab)).text);
    for (Owner owner = 0; owner < OWNER_COUNT; owner++)
        list_variables(hud, &y, owner);
}

void dev_display_draw(Hud *hud) {
    const Seat *seat = hud->seat;
    const Script *script = seat->world->script;
    bool is_overhead = !seat_is_possessing(seat);
    if (seat->dev.shows_fog && is_overhead)
        draw_fog(hud);
    if (!seat->dev.shows_script)
        return;
    for (size_t i = 0; is_overhead && i < script->setting.points.count; i++)
        draw_action_point(hud, &script->setting.points.items[i], script->reached.items[i] >> seat->player & 1);
    draw_listing(hud);
}
