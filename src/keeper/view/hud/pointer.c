/* The pointer: the keeper's hand with what it holds, or the picture of the tool. */
#include "keeper/game/dungeon/gold.h"
#include "keeper/game/powers/power.h"
#include "keeper/view/controls/gestures.h"
#include "keeper/view/hud/parts.h"
#include "keeper/view/scene/figures.h"

enum { POINTER_ARROW = 1, POINTER_PICK, POINTER_SELL, POINTER_QUERY, POINTER_FORBIDDEN = 15, POINTER_CHARGE };
enum { HAND_WITH_GOLD = 781, HAND_HOVERING, HAND_GRABBING, HAND_HOLDING, HAND_SLAPPING = 786 };
/* In the hand's own pixels: its ground point from the pointer, and how far below the pointer things hang. */
static const float HAND_RIGHT = 30;
static const float HAND_DOWN = 20;
static const float GRIP_DOWN = 2;
static const float HAND_HEIGHT = 66; /* on the screen, before small_scale, whatever the size of its art */

static void draw_picture(const Hud *hud, int id) {
    static const struct {
        int first, last;
        float x, y;
    } hot_spots[] = {{3, 3, 17, 29}, {5, 14, 12, 38}, {16, 24, 20, 20}, {25, 38, 12, 38}, {1, 15, 12, 15}};
    size_t row = 0;
    while (row + 1 < COUNT_OF(hot_spots) && (id < hot_spots[row].first || id > hot_spots[row].last))
        row++;
    float scale = hud->small_scale;
    sheet_draw_at(&hud->seat->art->pointers, hud->canvas, id, hud->x - hot_spots[row].x * scale,
                  hud->y - hot_spots[row].y * scale, scale, COLOUR_WHITE);
}

static bool sprite_of(const Hud *hud, SpritePose pose, Billboard *out) {
    const Scene *scene = &hud->seat->scene;
    return scene->sprite_renderer && billboard_of_sprite(&scene->art->sprites, &(Lens){0}, pose, out);
}

static float pixels_a_subtile(const Hud *hud) {
    Billboard hand;
    return sprite_of(hud, (SpritePose){HAND_HOVERING}, &hand) ? HAND_HEIGHT * hud->small_scale / hand.box.h : 0;
}

static SpritePose pose_of_held(const Seat *seat, Target held) {
    const Creature *creature = target_creature(seat->world, held);
    const Thing *thing = target_thing(seat->world, held);
    double turns = scene_time(&seat->scene, seat->between);
    if (creature)
        return figure_creature_pose(seat->world, creature, turns);
    return thing ? figure_thing_pose(seat->world, thing, turns) : (SpritePose){NO_ANIMATION};
}

/* It hangs by its top from x, y. */
static void draw_hanging(const Hud *hud, Target held, float x, float y, float scale) {
    Billboard sprite;
    if (sprite_of(hud, pose_of_held(hud->seat, held), &sprite))
        sprite_renderer_draw_flat(hud->seat->scene.sprite_renderer, hud->canvas, &sprite,
                                  x - (sprite.box.x + sprite.box.w / 2) * scale, y - sprite.box.y * scale, scale);
}

/* All that it holds, the next to be dropped first. */
static void draw_handful(const Hud *hud) {
    const Seat *seat = hud->seat;
    const Player *player = seat_player(seat);
    float side = 22 * hud->small_scale;
    for (int i = 0; i < player->held_count; i++) {
        Target held = player->hand[player->held_count - 1 - i];
        int row = i / 4;
        Rect box = {hud->x + side * (1.6F + (float)(i % 4)), hud->y + side * (0.8F + (float)row), side, side};
        const Creature *creature = target_creature(seat->world, held);
        canvas_rounded(hud->canvas, box, side / 5, colour_fade(INK_SHADE, 0.7F));
        if (!creature) {
            draw_hanging(hud, held, box.x + side / 2, box.y + side / 8, side * 0.6F);
            continue;
        }
        hud_icon(hud, look_of_creature((int)creature->kind)->icon, box);
        TextStyle style = hud_style(hud, 11, ALIGN_RIGHT, INK_PLAIN);
        lettering_draw(&hud->font, hud->canvas, &style, box.x + side, box.y + side - style.size,
                       short_text("%d", creature->level).text);
    }
}

static int frames_of(const Seat *seat, int animation) {
    const WorldSprites *sprites = &seat->art->sprites;
    return (size_t)animation < sprites->animation_count ? sprites->animations[animation].frames : 0;
}

/* NO_ANIMATION once the move is over. */
static SpritePose pose_of_move(const Seat *seat) {
    OrderVerb verb = seat->hand.verb;
    bool grabs = verb == ORDER_GRAB || verb == ORDER_GRAB_GOLD;
    int animation = grabs ? HAND_GRABBING : verb == ORDER_SLAP ? HAND_SLAPPING : NO_ANIMATION;
    int64_t frame = seat->host->tick - seat->hand.since;
    return (SpritePose){frame < frames_of(seat, animation) ? animation : NO_ANIMATION, frame};
}

static SpritePose pose_of_hand(const Seat *seat) {
    const Player *player = seat_player(seat);
    SpritePose move = pose_of_move(seat);
    if (move.animation != NO_ANIMATION)
        return move;
    const Thing *thing = player->held_count ? target_thing(seat->world, player->hand[player->held_count - 1]) : NULL;
    int animation = !player->held_count                  ? HAND_HOVERING
                    : thing && thing->sort == THING_GOLD ? HAND_WITH_GOLD
                                                         : HAND_HOLDING;
    return (SpritePose){animation, seat->host->tick / 3};
}

static void draw_hand(const Hud *hud) {
    const Player *player = seat_player(hud->seat);
    SpritePose pose = pose_of_hand(hud->seat);
    float unit = pixels_a_subtile(hud) * SPRITE_PIXEL;
    Billboard hand;
    if (pose.animation == HAND_HOLDING)
        draw_hanging(hud, player->hand[player->held_count - 1], hud->x, hud->y + GRIP_DOWN * unit,
                     pixels_a_subtile(hud));
    if (unit > 0 && sprite_of(hud, pose, &hand))
        sprite_renderer_draw_flat(hud->seat->scene.sprite_renderer, hud->canvas, &hand, hud->x + HAND_RIGHT * unit,
                                  hud->y + HAND_DOWN * unit, pixels_a_subtile(hud));
    else
        draw_picture(hud, POINTER_ARROW);
}

static void draw_price(const Hud *hud, const Plan *plan) {
    const Seat *seat = hud->seat;
    SlabBox box = gesture_box(&plan->order);
    int price = gesture_price(seat, &plan->order);
    bool is_area = box.right > box.left || box.bottom > box.top;
    ShortText size =
        is_area ? short_text("%d x %d", box.right - box.left + 1, box.bottom - box.top + 1) : (ShortText){""};
    ShortText text = price ? short_text("%s%s%d", size.text, is_area ? ": " : "", price) : size;
    Colour colour = price > gold_money(seat->world, seat->player) ? INK_BAD : price ? INK_GOLD : INK_PLAIN;
    if (text.text[0])
        hud_plate(hud, hud->x, hud->y + 24 * hud->small_scale, 16, colour, text.text);
}

static void draw_spell(const Hud *hud, const Plan *plan) {
    const ItemLook *look = look_of_power(hud->seat->tool.item);
    float side = 26 * hud->small_scale;
    draw_picture(hud, plan->is_allowed ? POINTER_CHARGE + plan->order.amount : POINTER_FORBIDDEN);
    hud_icon(hud, look->icon + !plan->is_allowed, (Rect){hud->x + side * 0.6F, hud->y - side * 1.3F, side, side});
}

static void draw_tool(const Hud *hud, const Plan *plan) {
    const Seat *seat = hud->seat;
    bool tags = plan->exists && (plan->order.verb == ORDER_DIG || plan->order.verb == ORDER_UNDIG);
    bool is_busy = seat_player(seat)->held_count > 0 || pose_of_move(seat).animation != NO_ANIMATION;
    switch (seat->tool.kind) {
    case TOOL_ROOM: draw_picture(hud, look_of_room(seat->tool.item)->pointer); break;
    case TOOL_WARE: draw_picture(hud, look_of_ware(seat->tool.item)->pointer); break;
    case TOOL_SELL: draw_picture(hud, POINTER_SELL); break;
    case TOOL_QUERY: draw_picture(hud, POINTER_QUERY); break;
    case TOOL_POWER: draw_spell(hud, plan); break;
    case TOOL_HAND:
        if (tags && !is_busy)
            draw_picture(hud, plan->is_allowed ? POINTER_PICK : POINTER_ARROW);
        else
            draw_hand(hud);
        break;
    }
}

void pointer_draw(Hud *hud) {
    Plan plan = gesture_plan(hud->seat);
    if (hud->is_covered)
        draw_picture(hud, POINTER_ARROW);
    else
        draw_tool(hud, &plan);
    if (plan.exists)
        draw_price(hud, &plan);
    if (!hud->seat->dialog.kind && !hud->seat->shows_parchment)
        draw_handful(hud);
}
