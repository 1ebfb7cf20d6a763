/* What is written over the dungeon: flowers and thoughts, rooms' flags, prices, and the slabs under the pointer. */
#include "keeper/view/controls/gestures.h"
#include "keeper/view/hud/parts.h"
#include "keeper/view/hud/tracing.h"
#include "keeper/view/scene/figures.h"

enum { SPRITE_CLOUD = 70, SPRITE_FLOWERS = 81, SPRITE_LEVELS = 184, PETALS = 8, FLOWER_COLOURS = 5 };
enum { HURT_SHOWN_TURNS = 80, THOUGHT_TURNS = 50, THOUGHT_GAP = 150 };
static const float MARK_PIXELS_A_SUBTILE = 22; /* marks have their own size at this zoom */

static float mark_scale(const Hud *hud, float pixels_a_subtile) {
    return CLAMP(pixels_a_subtile / MARK_PIXELS_A_SUBTILE, hud->small_scale * 0.6F, hud->small_scale * 1.5F);
}

static void draw_mark(const Hud *hud, int id, Rect box, float scale) {
    sheet_draw_in(&hud->seat->art->dialogs, hud->canvas, id, box, scale, COLOUR_WHITE);
}

static void draw_flower(const Hud *hud, const Creature *creature, Rect box, float scale) {
    const World *world = hud->seat->world;
    int colour = MIN(world->players[creature->owner].colour, FLOWER_COLOURS - 1);
    /* A neutral creature's flower runs through the keepers' colours. */
    if (creature->owner == OWNER_NEUTRAL)
        colour = world->turn / 4 % KEEPER_COUNT;
    int64_t health = creature_max_health(world, creature);
    int64_t lost = (health - creature->health) * PETALS / MAX(health, 1);
    draw_mark(hud, SPRITE_FLOWERS + colour * PETALS + (int)CLAMP(lost, 0, PETALS - 1), box, scale);
    draw_mark(hud, SPRITE_LEVELS + creature->level - 1, box, scale);
}

/* What it wants shows now and then; what it is at, only under the pointer. */
static int thought_shown(const Seat *seat, const Creature *creature, bool is_pointed_at) {
    static const uint8_t wants[] = {[THOUGHT_PAY] = 52,  [THOUGHT_SLEEP] = 54,  [THOUGHT_ANGRY] = 55,
                                    [THOUGHT_LAIR] = 58, [THOUGHT_HUNGRY] = 59, [THOUGHT_FIGHT] = 63};
    static const uint8_t doings[ACTIVITY_COUNT] = {
        [ACTIVITY_GUARD] = 50,  [ACTIVITY_FLEE] = 53,     [ACTIVITY_RESEARCH] = 56,
        [ACTIVITY_TRAIN] = 57,  [ACTIVITY_RALLY] = 62,    [ACTIVITY_TORTURED] = 65,
        [ACTIVITY_JAILED] = 66, [ACTIVITY_SCAVENGE] = 69, [ACTIVITY_MANUFACTURE] = 67,
    };
    if (creature->owner != seat->player)
        return 0;
    Thought thought = creature_thought(seat->world, creature);
    if (is_pointed_at)
        return thought == THOUGHT_NONE ? doings[creature->activity] : wants[thought];
    bool is_due = (seat->world->turn + creature->ref.index * 37) % THOUGHT_GAP < THOUGHT_TURNS;
    return is_due && thought != THOUGHT_FIGHT ? wants[thought] : 0;
}

static bool wears_flower(const Seat *seat, const Creature *creature) {
    bool is_hurt = creature->hurt_turn && seat->world->turn - creature->hurt_turn < HURT_SHOWN_TURNS;
    return is_hurt || creature->owner != seat->player || creature_occupation(creature) == OCCUPATION_FIGHTING;
}

/* Over its head as it stands, so that the marks do not bob with every frame. */
static bool find_head(const Scene *scene, const Creature *creature, float between, ScreenPoint *head) {
    const Lens *lens = &scene->lens;
    Vec3 feet = figure_place(scene->world, &scene->voxels, creature, between);
    SpritePose pose = figure_creature_pose(scene->world, creature, 0);
    Billboard standing;
    pose = (SpritePose){animation_of_pose(creature->kind, POSE_STAND), .size = pose.size};
    if (!lens_sees(lens, feet, 1) || !billboard_of_sprite(&scene->art->sprites, lens, pose, &standing))
        return false;
    *head = lens_project(lens, feet);
    head->y += standing.box.y * head->scale;
    return !lens->perspective || (head->depth > 1 && map_line_is_clear(&scene->world->map, point_of_place(lens->eye),
                                                                       creature->at, BARS_SIGHT));
}

static void draw_creature_marks(const Hud *hud, const Creature *creature) {
    const Seat *seat = hud->seat;
    bool is_pointed_at =
        seat->held[KEY_ALT] || creature->ref.id == seat->aim.figure || creature->ref.id == seat->panel.queried.id;
    bool has_flower = is_pointed_at || wears_flower(seat, creature);
    int thought = thought_shown(seat, creature, is_pointed_at);
    ScreenPoint head;
    if ((!has_flower && !thought) || !find_head(&seat->scene, creature, seat->between, &head))
        return;
    float scale = mark_scale(hud, head.scale);
    Rect box = {head.x - 14 * scale, head.y - 22 * scale, 28 * scale, 22 * scale};
    if (has_flower) {
        draw_flower(hud, creature, box, scale);
        box.y -= box.h;
    }
    if (thought) {
        draw_mark(hud, SPRITE_CLOUD, box, scale);
        draw_mark(hud, thought, box, scale);
    }
}

static void draw_flag(const Hud *hud, const Room *room, ScreenPoint at) {
    const Seat *seat = hud->seat;
    float unit = mark_scale(hud, at.scale) * 0.8F;
    Rect cloth = {roundf(at.x), roundf(at.y - 58 * unit), 46 * unit, 22 * unit};
    canvas_fill(hud->canvas, (Rect){cloth.x - 2 * unit, cloth.y - 2 * unit, 2 * unit, 60 * unit}, 0x8C7048FF);
    canvas_fill(hud->canvas, cloth, 0x281410D0);
    canvas_outline(hud->canvas, cloth, MAX(floorf(unit), 1), colour_of_player(seat->world, room->owner));
    sheet_draw_in(&seat->art->panel, hud->canvas, look_of_room((int)room->kind)->icon,
                  (Rect){cloth.x, cloth.y, cloth.h, cloth.h}, unit, COLOUR_WHITE);
    Rect bar = {cloth.x + 23 * unit, cloth.y + 2.5F * unit, 20 * unit, 5 * unit};
    hud_bar(hud, bar, room_health(seat->world, room), WHOLE, INK_BAD);
    bar.y += 6 * unit;
    hud_bar(hud, bar, room->used, room->capacity, INK_GOLD);
    bar.y += 6 * unit;
    hud_bar(hud, bar, room->efficiency, WHOLE, INK_GOOD);
}

static void draw_flags(const Hud *hud) {
    const Seat *seat = hud->seat;
    EACH_ROOM (room, seat->world) {
        Vec3 foot = place_of_point(map_centre(&seat->world->map, room->centre), FLOOR_HEIGHT);
        if (room->owner == seat->player && look_of_room((int)room->kind)->icon && room->kind != ROOM_BRIDGE &&
            lens_sees(&seat->scene.lens, foot, SLAB_SIDE))
            draw_flag(hud, room, lens_project(&seat->scene.lens, foot));
    }
}

static void draw_prices(const Hud *hud) {
    const Scene *scene = &hud->seat->scene;
    ARRAY_EACH (const RecentEffect, effect, &scene->effects.recent) {
        const Cue *cue = &effect->cue;
        float age = (float)(scene_time(scene, hud->seat->between) - effect->turn) / EFFECT_TURNS;
        Vec3 place = place_of_point(cue->at, FLOOR_HEIGHT + 1 + 3 * age);
        if (cue->number != EFFECT_PRICE || !cue->detail || !voxels_is_seen(&scene->voxels, (int)place.x, (int)place.y))
            continue;
        ScreenPoint at = lens_project(&scene->lens, place);
        TextStyle style = hud_style(hud, 16, ALIGN_CENTRE, colour_fade(INK_GOLD, 3 * (1 - age)));
        lettering_draw(&hud->font, hud->canvas, &style, at.x, at.y, short_text("%+d", cue->detail).text);
    }
}

static void fill_slabs_that_change(const Hud *hud, const Order *order, SlabBox box, float height, Colour colour) {
    for (int y = box.top; y <= box.bottom; y++) {
        for (int x = box.left; x <= box.right; x++) {
            Order one = *order;
            one.x = one.x2 = x;
            one.y = one.y2 = y;
            if (seat_may(hud->seat, one))
                trace_fill(hud, (SlabBox){x, y, x, y}, height, colour_fade(colour, 0.22F));
        }
    }
}

static void draw_selection(const Hud *hud) {
    const Seat *seat = hud->seat;
    Plan plan = gesture_plan(seat);
    const Order *order = &plan.order;
    if (!plan.exists || order->id || order->verb == ORDER_DISMISS || order->verb == ORDER_GRAB_GOLD ||
        (order->verb == ORDER_CAST && order->kind != POWER_DESTROY_WALLS))
        return;
    SlabBox box = gesture_box(order);
    float height = trace_height(hud, map_index(&seat->world->map, order->x, order->y));
    bool removes = order->verb == ORDER_UNDIG || order->verb == ORDER_SELL;
    Colour colour = !plan.is_allowed ? INK_BAD : removes ? INK_GOLD : INK_GOOD;
    fill_slabs_that_change(hud, order, box, height, colour);
    trace_outline(hud, box, height, 1.5F, colour);
}

void marks_draw(Hud *hud) {
    const Seat *seat = hud->seat;
    if (!seat_is_possessing(seat)) {
        draw_selection(hud);
        draw_flags(hud);
    }
    EACH_CREATURE (creature, seat->world)
        if (figure_is_shown(seat->world, seat->player, &seat->scene.voxels, creature))
            draw_creature_marks(hud, creature);
    if (!seat_is_possessing(seat))
        draw_prices(hud);
}
